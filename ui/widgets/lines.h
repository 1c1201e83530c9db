#pragma once

#include "ui/text.h"

#include <QPlainTextEdit>

namespace mw::ui {

/// Returns an editor for a list with one entry on each line.
inline QPlainTextEdit* makeLinesEdit(const QString& name, const QString& placeholder) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setTabChangesFocus(true);
    return edit;
}

inline void setLines(QPlainTextEdit& edit, const std::vector<std::string>& lines) {
    QStringList all;
    for (const std::string& line : lines)
        all << toQString(line);
    edit.setPlainText(all.join('\n'));
}

/// Returns the non-blank lines of `edit`, trimmed.
inline std::vector<std::string> getLines(const QPlainTextEdit& edit) {
    std::vector<std::string> lines;
    for (const QString& line : edit.toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    return lines;
}

} // namespace mw::ui

#pragma once

#include <QLabel>
#include <QLineEdit>

namespace mw::ui {

/// Returns a word-wrapping label that never interprets its text as HTML.
inline QLabel* makePlainLabel(const char* name, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// Sets the placeholder and the accessible name of a line edit that has no label.
inline void setPlaceholder(QLineEdit& edit, const QString& text) {
    edit.setPlaceholderText(text);
    edit.setAccessibleName(text);
}

inline QLabel* makeMutedLabel(const char* name, const QString& text) {
    QLabel* label = makePlainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

inline QLabel* makeHeadingLabel(const char* name, const QString& text = {}, double scale = 1) {
    QLabel* label = makePlainLabel(name, text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

} // namespace mw::ui

#pragma once

#include <QFileDialog>

#include <functional>

namespace mw::ui {

enum class FileDialogMode : std::uint8_t { Files, File, Directory, NewFile, AnyFile };

/// Converts the user's input `text` to an absolute path. It expands "~/", and resolves a relative path against `base`.
inline QString resolveTypedPath(const QString& text, const QString& base) {
    const QString typed = text.trimmed();
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : QDir(base).absoluteFilePath(typed);
}

/// Opens a file dialog without a nested event loop, and passes the selected paths to the callback. With `NewFile`, the
/// dialog asks for confirmation before it accepts an existing file.
inline QFileDialog* chooseFiles(QWidget* parent, FileDialogMode mode, const QString& title, const QString& initialPath,
                                const QString& filter, std::function<void(const QStringList&)> onSelected) {
    constexpr std::array modes{QFileDialog::ExistingFiles, QFileDialog::ExistingFile, QFileDialog::Directory,
                               QFileDialog::AnyFile, QFileDialog::AnyFile};
    auto* dialog = new QFileDialog(parent, title, initialPath, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(modes.at(static_cast<std::size_t>(mode)));
    dialog->setAcceptMode(mode == FileDialogMode::NewFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(onSelected));
    dialog->open();
    return dialog;
}

/// Opens a save dialog for a report. The file extension selects HTML or JSON.
inline void chooseReportFile(QWidget* parent, const QString& title, const QString& stem,
                             const std::function<void(const QString&)>& onSelected) {
    QFileDialog* dialog =
        chooseFiles(parent, FileDialogMode::NewFile, title, stem + ".html", "HTML (*.html);;JSON (*.json)",
                    [onSelected](const QStringList& paths) { onSelected(paths.value(0)); });
    dialog->setDefaultSuffix("html");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.first(4).toLower()); });
}

} // namespace mw::ui

#include "ui/workspace_actions.h"

#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"

#include <QAction>

namespace mw::ui {
namespace {

void chooseWorkspace(QWidget* window, FileDialogMode mode, const QString& title,
                     const std::function<void(QString)>& callback) {
    chooseFiles(window, mode, QString(title).remove("…"), {},
                WorkspaceDocument::tr("Workspaces (*.mwspace);;All files (*)"), [callback](const QStringList& paths) {
                    const QString path = paths.value(0);
                    const bool lacksExtension = !QFileInfo::exists(path) && QFileInfo(path).suffix().isEmpty();
                    const QString pathWithExtension = path + toQString(WorkspaceFile::extension);
                    callback(lacksExtension && !QFileInfo::exists(pathWithExtension) ? pathWithExtension : path);
                });
}

void saveWorkspaceAs(WorkspaceDocument& document, QWidget* window) {
    chooseWorkspace(window, FileDialogMode::NewFile, WorkspaceDocument::tr("Save the workspace as…"),
                    [&document](const QString& path) { document.saveAs(toNativePath(path)); });
}

} // namespace

QList<QAction*> makeWorkspaceActions(WorkspaceDocument& document, QWidget* window,
                                     const std::function<void(const QString&)>& openWindow) {
    QList<QAction*> actions;
    const auto add = [&](const char* name, const QString& text, const auto& handler) {
        auto* action = actions.emplace_back(new QAction(text, window));
        action->setObjectName(name);
        QObject::connect(action, &QAction::triggered, window, [handler, text] { handler(text); });
    };
    add("newWorkspace", WorkspaceDocument::tr("New workspace…"),
        [=](const QString& title) { chooseWorkspace(window, FileDialogMode::AnyFile, title, openWindow); });
    add("openWorkspace", WorkspaceDocument::tr("Open a workspace…"),
        [=](const QString& title) { chooseWorkspace(window, FileDialogMode::File, title, openWindow); });
    add("saveWorkspaceAs", WorkspaceDocument::tr("Save the workspace as…"),
        [&document, window](const QString&) { saveWorkspaceAs(document, window); });
    return actions;
}

Banner* makeSaveErrorBanner(WorkspaceDocument& document, QWidget* window) {
    auto* banner = new Banner("storeBanner", false);
    QObject::connect(&document.store(), &WorkspaceStore::changed, banner, [&document, window, banner] {
        banner->hide();
        if (const std::optional<Error>& error = document.store().error()) {
            banner->showWarning(WorkspaceDocument::tr("Your work in this window is not being saved. %1")
                                    .arg(toQString(error->render())));
            banner->setButton(WorkspaceDocument::tr("Save it elsewhere…"),
                              [&document, window] { saveWorkspaceAs(document, window); });
        }
    });
    return banner;
}

} // namespace mw::ui

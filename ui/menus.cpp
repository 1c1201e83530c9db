#include "ui/menus.h"

#include "ui/import_export_actions.h"
#include "ui/jobs/erase_dialog.h"
#include "ui/jobs/table_jobs.h"
#include "ui/mode_boxes.h"
#include "ui/page_stack.h"
#include "ui/review/review_page.h"
#include "ui/settings/appearance.h"
#include "ui/settings/key_dialog.h"
#include "ui/settings/preferences.h"
#include "ui/sources/source_actions.h"
#include "ui/widgets/actions.h"
#include "ui/workspace_actions.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QToolBar>

namespace mw::ui {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(mw::ui::Menus)

public:
    Menus(QMainWindow& window, const MenuTargets& targets) : window_(&window), targets_(targets) {}

    void populateWindow() const {
        const QList<QAction*> importActions = makeImportActions();
        const QList<QAction*> exportActions = makeExportActions();
        const QList<QAction*> undoActions = makeUndoActions();
        QAction* hideOriginalsAction = makeHideOriginalsAction();
        requireCurrentTable(&targets_.run, true);
        addMenu(tr("&File"), {targets_.sources.openActions(),
                              makeWorkspaceActions(targets_.document, window_,
                                                   [&sources = targets_.sources](const QString& path) {
                                                       emit sources.workspaceRequested(path);
                                                   }),
                              importActions,
                              exportActions,
                              {&targets_.run},
                              {makeWindowAction({"quit", tr("Quit"), Qt::CTRL | Qt::Key_Q},
                                                [window = window_] { window->close(); })}});
        addMenu(tr("&Source"), {targets_.sources.currentSourceActions()});
        addMenu(tr("&Decide"), {undoActions, targets_.area.reviewPage().decisionActions()});
        addMenu(tr("&View"),
                {targets_.area.pageActions() << makeWindowAction({"goToSources", tr("Go to the sources"), Qt::Key_F6},
                                                                 [&tree = targets_.tree] { tree.setFocus(); }),
                 targets_.area.reviewPage().viewActions(),
                 {hideOriginalsAction},
                 makeAppearanceActions()});
        addMenu(tr("&Key and tokens"), {makeKeyActions()});
        addMenu(tr("&Help"),
                {{makeWindowAction({"about", tr("About Maskwright")}, [window = window_] { showAbout(window); })}});

        QToolBar* bar = window_->addToolBar(tr("Main"));
        bar->setMovable(false);
        bar->setIconSize({18, 18});
        bar->toggleViewAction()->setVisible(false);
        bar->addWidget(makeMenuButton(tr("Open"), loadIcon("open"), targets_.sources.openActions()));
        bar->addWidget(makeMenuButton(tr("Source"), loadIcon("settings"), targets_.sources.currentSourceActions()));
        bar->addWidget(makeMenuButton(tr("Import"), loadIcon("import"), importActions));
        bar->addWidget(makeMenuButton(tr("Export"), loadIcon("export"), exportActions));
        bar->addSeparator();
        bar->addActions(undoActions);
        bar->addSeparator();
        bar->addWidget(makeActionButton(hideOriginalsAction));
        addRunControls(*bar);
    }

private:
    QAction* makeWindowAction(const ActionSpec& spec, const std::function<void()>& handler) const {
        return makeAction(window_, spec, handler);
    }

    /// Enables `action` only while a table is current and, if `requiresScan` is true, has an up-to-date scan.
    QAction* requireCurrentTable(QAction* action, bool requiresScan) const {
        const auto updateEnabled = [action, requiresScan, &navigation = targets_.navigation] {
            action->setEnabled(navigation.currentTable() != nullptr &&
                               (!requiresScan || navigation.currentTable()->hasCurrentScan()));
        };
        QObject::connect(&targets_.navigation, &NavigationModel::currentTableChanged, action, updateEnabled);
        QObject::connect(&targets_.document, &WorkspaceDocument::decisionsChanged, action, updateEnabled);
        updateEnabled();
        return action;
    }

    [[nodiscard]] QAction* makeImportExportAction(const ActionSpec& spec,
                                                  void (ImportExportActions::*handler)()) const {
        return makeWindowAction(spec, [handler, &importExport = targets_.importExport] { (importExport.*handler)(); });
    }

    void addMenu(const QString& title, const std::vector<QList<QAction*>>& groups) const {
        QMenu* menu = window_->menuBar()->addMenu(title);
        for (const QList<QAction*>& group : groups) {
            menu->addActions(group);
            menu->addSeparator();
        }
    }

    [[nodiscard]] QList<QAction*> makeImportActions() const {
        return {requireCurrentTable(
                    makeImportExportAction({"import", tr("Import an assignment or a plan…"), Qt::CTRL | Qt::Key_I},
                                           &ImportExportActions::chooseImportFile),
                    false),
                requireCurrentTable(
                    makeImportExportAction({"paste", tr("Paste an assignment"), Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                                           &ImportExportActions::importClipboard),
                    true)};
    }

    [[nodiscard]] QList<QAction*> makeExportActions() const {
        return {requireCurrentTable(makeImportExportAction(
                                        {"copyAssignment", tr("Copy the assignment"), Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                                        &ImportExportActions::copyAssignment),
                                    true),
                requireCurrentTable(
                    makeImportExportAction({"exportAssignment", tr("Export the assignment…"), Qt::CTRL | Qt::Key_E},
                                           &ImportExportActions::exportAssignment),
                    true),
                requireCurrentTable(makeImportExportAction({"exportDataFactory", tr("Export for Azure Data Factory…")},
                                                           &ImportExportActions::exportForDataFactory),
                                    true),
                requireCurrentTable(makeImportExportAction({"exportPlan", tr("Export the plan…"), QKeySequence::Save},
                                                           &ImportExportActions::exportPlan),
                                    true),
                requireCurrentTable(makeImportExportAction({"exportReview", tr("Export the review report…")},
                                                           &ImportExportActions::exportReview),
                                    false),
                requireCurrentTable(makeWindowAction({"exportFindings", tr("Export the findings in text…")},
                                                     [targets = targets_, window = window_] {
                                                         openFindingsDialog(targets.document, targets.navigation,
                                                                            targets.keyStore, targets.jobs, window);
                                                     }),
                                    true),
                makeImportExportAction({"exportCatalogue", tr("Export the data catalog…")},
                                       &ImportExportActions::exportCatalog)};
    }

    [[nodiscard]] QList<QAction*> makeKeyActions() const {
        return {
            makeWindowAction(
                {"key", tr("Manage the secret key…"), {}, "key"},
                [targets = targets_, window = window_] { (new KeyDialog(targets.keyStore, window))->open(); }),
            requireCurrentTable(makeWindowAction({"restore", tr("Restore tokens…")},
                                                 [targets = targets_, window = window_] {
                                                     openRestoreDialog(targets.document, targets.navigation,
                                                                       targets.keyStore, targets.notifications,
                                                                       targets.jobs, window);
                                                 }),
                                true),
            makeWindowAction({"eraseValues", tr("Erase values from a vault…")}, [targets = targets_, window = window_] {
                (new EraseDialog(targets.keyStore, window))->open();
            })};
    }

    [[nodiscard]] QList<QAction*> makeUndoActions() const {
        QAction* undo = targets_.document.undoStack().createUndoAction(window_);
        undo->setShortcuts(QKeySequence::Undo);
        QAction* redo = targets_.document.undoStack().createRedoAction(window_);
        redo->setShortcuts(QKeySequence::Redo);
        for (const auto& [action, name] : {std::pair{undo, "undo"}, {redo, "redo"}}) {
            action->setObjectName(name);
            action->setIcon(loadIcon(name));
        }
        return {undo, redo};
    }

    [[nodiscard]] QAction* makeHideOriginalsAction() const {
        Preferences& preferences = Preferences::instance();
        QAction* action =
            makeWindowAction({"hideOriginals", tr("Hide original values"), Qt::CTRL | Qt::Key_H, "hide"},
                             [&preferences] { preferences.setHidesOriginals(!preferences.hidesOriginals()); });
        action->setToolTip(tr("Hide all source values, for screen sharing (Ctrl+H)"));
        action->setCheckable(true);
        action->setChecked(preferences.hidesOriginals());
        QObject::connect(&preferences, &Preferences::hidesOriginalsChanged, action,
                         [action, &preferences] { action->setChecked(preferences.hidesOriginals()); });
        return action;
    }

    QAction* makeChoiceMenu(const QString& title, const std::vector<std::pair<QString, QString>>& choices,
                            const QString& selectedValue, const std::function<void(const QString&)>& onSelected) const {
        auto* menu = new QMenu(title, window_);
        auto* group = new QActionGroup(menu);
        for (const auto& [value, text] : choices) {
            QAction* action = group->addAction(menu->addAction(text, [onSelected, value] { onSelected(value); }));
            action->setObjectName(value);
            action->setCheckable(true);
            action->setChecked(value == selectedValue);
        }
        return menu->menuAction();
    }

    [[nodiscard]] QList<QAction*> makeAppearanceActions() const {
        return {makeChoiceMenu(tr("Theme"), {{"", tr("System default")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
                               Preferences::theme(),
                               [](const QString& name) {
                                   Preferences::setTheme(name);
                                   applyTheme();
                               }),
                makeChoiceMenu(tr("Language"), {{"", tr("System default")}, {"en", "English"}, {"es", "Español"}},
                               Preferences::language(), [&notifications = targets_.notifications](const QString& code) {
                                   Preferences::setLanguage(code);
                                   // In both languages, because the user may not understand the current one.
                                   notifications.reportInfo(
                                       "The language changes when Maskwright is next started.\n"
                                       "El idioma cambiará la próxima vez que se inicie Maskwright.");
                               })};
    }

    void addRunControls(QToolBar& bar) const {
        auto* spacer = new QWidget;
        spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar.addWidget(spacer);
        bar.addWidget(makeTargetBox(targets_.document));
        bar.addWidget(makeEnvironmentBox(targets_.document));
        auto* button = new QPushButton(targets_.run.icon(), targets_.run.text());
        button->setObjectName("runButton");
        button->setFont(QFont(bar.font().family(), bar.font().pointSize(), QFont::Bold));
        button->setEnabled(targets_.run.isEnabled());
        QObject::connect(button, &QPushButton::clicked, &targets_.run, &QAction::trigger);
        QObject::connect(&targets_.run, &QAction::enabledChanged, button, &QWidget::setEnabled);
        bar.addWidget(button);
    }

    static void showAbout(QWidget* window) {
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Maskwright"), "Maskwright " MW_VERSION,
                                    QMessageBox::Close, window);
        box->setIconPixmap(loadIcon("maskwright").pixmap({64, 64}, window->devicePixelRatio()));
        box->setInformativeText(tr("Finds personal data in files and databases, and writes masked copies.\n\n"
                                   "Free software under the GNU General Public License, version 3, with no warranty."));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }

    QMainWindow* window_;
    MenuTargets targets_;
};

} // namespace

void addMenus(QMainWindow& window, const MenuTargets& targets) {
    Menus(window, targets).populateWindow();
}

} // namespace mw::ui

#include "ui/sources/source_actions.h"

#include "core/common/resource.h"
#include "core/connectors/connector_registry.h"
#include "core/platform/output_file.h"
#include "ui/connect/connection_dialog.h"
#include "ui/data_directory.h"
#include "ui/import/import_dialog.h"
#include "ui/rules/rules_dialog.h"
#include "ui/sources/foreign_keys_dialog.h"
#include "ui/sources/source_settings_dialog.h"
#include "ui/text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"

namespace mw::ui {

SourceActions::SourceActions(WorkspaceDocument& document, const NavigationModel& navigation,
                             ScanScheduler& scanScheduler, NotificationCenter& notifications, Banner& keychainBanner,
                             QWidget* window)
    : document_(&document),
      navigation_(&navigation),
      scanScheduler_(&scanScheduler),
      notifications_(&notifications),
      keychainBanner_(&keychainBanner),
      window_(window),
      importOptions_(makeAction(window, {"importOptions", tr("Import options…")}, [this] { editImportOptions(); })),
      foreignKeys_(makeAction(window, {"foreignKeys", tr("Foreign keys…")},
                              [this] { (new ForeignKeysDialog(*document_, *navigation_, window_))->open(); })),
      relocate_(makeAction(window, {"relocate", tr("Relocate source…")}, [this] { chooseNewLocation(); })),
      openActions_{
          makeAction(window, {"open", tr("Open files…"), QKeySequence::Open, "file"}, [this] { chooseSource(false); }),
          makeAction(window, {"openDirectory", tr("Open a directory…"), {}, "open"}, [this] { chooseSource(true); }),
          makeAction(window, {"connect", tr("Connect to a database…"), Qt::CTRL | Qt::Key_D, "database"},
                     [this] { chooseDatabase(); }),
          makeAction(window, {"openSample", tr("Try the sample"), {}, "table"}, [this] { openSample(); })},
      currentSourceActions_{
          importOptions_,
          makeAction(window, {"settings", tr("Provider and detection…")},
                     [this] { (new SourceSettingsDialog(*document_, *navigation_, window_))->open(); }),
          foreignKeys_,
          makeAction(window, {"rules", tr("Custom classifiers…")}, [this] { editRules(); }),
          makeAction(window, {"scan", tr("Scan again"), Qt::Key_F5, "again"},
                     [this] { scanScheduler_->rescanCurrentSource(); }),
          relocate_,
          makeAction(window, {"removeSource", tr("Remove the source from the workspace")},
                     [this] { removeSource(); })} {
    connect(&scanScheduler, &ScanScheduler::loginRequired, this, &SourceActions::openConnectionDialog);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &SourceActions::updateState);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &SourceActions::updateState);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, [this](TableId id) {
        // Open the import options if a newly opened file cannot be read with the current ones.
        const WorkspaceTable& table = document_->workspace().table(id);
        if (id == navigation_->currentTableId() && std::exchange(offersImportOptions_, false) && table.scanError &&
            isImportError(*table.scanError))
            editImportOptions();
    });
    updateState();
}

void SourceActions::updateState() {
    const WorkspaceTable* table = navigation_->currentTable();
    for (QAction* action : currentSourceActions_)
        action->setEnabled(table != nullptr);
    if (table == nullptr)
        return;
    importOptions_->setEnabled(!ConnectorRegistry::getForTable(table->ref, {}).traits().options.empty());
    foreignKeys_->setEnabled(table->hasCurrentScan());
    relocate_->setEnabled(navigation_->currentSource().redactedLocations.size() == 1 &&
                          !db::isServer(table->ref.location));
}

void SourceActions::openSample() {
    const QString path = ensureDataDirectory("sample") + "/customers.csv";
    worker_.post(
        [path](Progress&) {
            return saveFile(toNativePath(path), getResource("samples/customers.csv"), {.overwrite = true});
        },
        [this, path](const Status& saved) { saved ? openPaths({path}) : notifications_->reportError(saved.error()); });
}

void SourceActions::removeSource() {
    document_->editSource(tr("remove source"), navigation_->currentTable()->source,
                          [](SourceSettings& settings) { settings.isRemoved = true; });
    notifications_->reportInfo(
        tr("The source and its decisions were removed. You can undo this until you close the window."));
}

void SourceActions::chooseSource(bool isDirectory) {
    chooseFiles(window_, isDirectory ? FileDialogMode::Directory : FileDialogMode::Files,
                isDirectory ? tr("Open a directory") : tr("Open files"), {},
                tr("Tables (%1);;All files (*)").arg(toQString(ConnectorRegistry::getFileDialogPatterns())),
                [this](const QStringList& paths) { openPaths(paths); });
}

void SourceActions::chooseNewLocation() {
    const bool isDirectory =
        navigation_->currentTable()->ref.location != navigation_->currentSource().redactedLocations[0];
    chooseFiles(
        window_, isDirectory ? FileDialogMode::Directory : FileDialogMode::File, tr("New location of the source"),
        navigation_->getDialogDirectory(), {},
        [this](const QStringList& paths) { scanScheduler_->relocateCurrentSource(toNativePath(paths.value(0))); });
}

void SourceActions::chooseDatabase() {
    const WorkspaceTable* table = navigation_->currentTable();
    if (table == nullptr || !table->ref.metadata) {
        openConnectionDialog({}, {});
        return;
    }
    const WorkspaceSource& source = navigation_->currentSource();
    openConnectionDialog((source.locations.empty() ? source.redactedLocations : source.locations)[0], source.selection);
}

void SourceActions::openConnectionDialog(const std::string& location, const TableSelection& selection) {
    auto* dialog = new ConnectionDialog(location, selection, *keychainBanner_, window_);
    connect(dialog, &ConnectionDialog::connectionSelected, this,
            [this](const std::string& selectedLocation, const TableSelection& selectedTables) {
                scanScheduler_->openSource({selectedLocation}, selectedTables);
            });
    dialog->open();
}

void SourceActions::openPaths(const QStringList& paths) {
    if (paths.size() == 1 && paths[0].endsWith(".json", Qt::CaseInsensitive) &&
        navigation_->currentTable() != nullptr) {
        emit importRequested(paths[0]);
        return;
    }
    if (paths.size() == 1 && WorkspaceFile::isWorkspace(toNativePath(paths[0]))) {
        emit workspaceRequested(paths[0]);
        return;
    }
    std::vector<std::string> locations;
    for (const QString& path : paths)
        locations.push_back(toNativePath(
            db::isServer(toNativePath(path)) ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath())));
    offersImportOptions_ = true;
    scanScheduler_->openSource(locations);
}

void SourceActions::editImportOptions() {
    const std::vector<TableId> tables = navigation_->currentSource().tables;
    auto* dialog = new ImportDialog(*navigation_->currentTable(), tables.size() > 1, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, tables, current = navigation_->currentTableId()] {
        const Result<ReadOptions> readOptions = dialog->readOptions();
        Edit edit;
        for (const TableId id : tables) {
            const TableSettings& settings = document_->workspace().table(id).settings;
            if (readOptions && settings.readOptions != *readOptions && (id == current || dialog->appliesToAllFiles()))
                (edit.tables[id] = settings).readOptions = *readOptions;
        }
        document_->pushEdit(tr("change import options"), std::move(edit));
    });
    dialog->open();
}

void SourceActions::editRules() {
    auto* dialog = new RulesDialog(document_->workspace().detectionRules(), document_->workspace().catalog(), window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->rules() != document_->workspace().detectionRules())
            document_->pushEdit(tr("change custom classifiers"), {.detectionRules = dialog->rules()});
    });
    dialog->open();
}

} // namespace mw::ui

#include "ui/import_export_actions.h"

#include "core/common/limits.h"
#include "core/io/text_stream.h"
#include "core/plan/assignment.h"
#include "core/plan/column_rules.h"
#include "core/platform/output_file.h"
#include "core/reporting/html_page.h"
#include "core/workspace/edits.h"
#include "core/workspace/review_report.h"
#include "core/workspace/tags.h"
#include "ui/data_factory_dialog.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

#include <filesystem>

namespace mw::ui {
namespace {

QString joinSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

ImportExportActions::ImportExportActions(WorkspaceDocument& document, const NavigationModel& navigation,
                                         const KeyStore& keyStore, Banner& banner, QWidget* window)
    : document_(&document), navigation_(&navigation), keyStore_(&keyStore), banner_(&banner), window_(window) {}

QString ImportExportActions::describeTableScope(const NavigationModel& navigation) {
    if (navigation.listTablesIn(navigation.reviewScope()).size() <= 1)
        return {};
    return tr("This covers only the table %1. To cover another table, select it first.")
        .arg(renderMessage(quoteName(navigation.currentTable()->ref.name)));
}

QString ImportExportActions::describeSourceScope() const {
    if (navigation_->listTablesIn(navigation_->reviewScope()).size() <=
        navigation_->listTablesIn(ReviewScope::Source).size())
        return {};
    return tr("This covers only the source %1. To cover another source, select it first.")
        .arg(renderMessage(quoteName(navigation_->currentSource().title())));
}

void ImportExportActions::chooseImportFile() {
    chooseFiles(window_, FileDialogMode::File, tr("Import an assignment or a plan"), navigation_->getDialogDirectory(),
                tr("JSON (*.json);;All files (*)"), [this](const QStringList& paths) { importFile(paths.value(0)); });
}

void ImportExportActions::importFile(const QString& path) {
    worker_.post([file = toNativePath(path)](Progress&) { return readTextFile(file, limits::maxDocumentBytes); },
                 [this, path](const Result<std::string>& text) {
                     if (text)
                         importText(*text, QFileInfo(path).fileName());
                     else
                         banner_->showWarning(text.error());
                 });
}

void ImportExportActions::importClipboard() {
    importText(QGuiApplication::clipboard()->text().left(limits::maxDocumentBytes).toStdString(), tr("Clipboard"));
}

void ImportExportActions::importText(const std::string& text, const QString& origin) {
    Result<Edit> edit = addErrorContext(origin.toStdString(),
                                        importDecisions(document_->workspace(), navigation_->currentTableId(), text));
    const bool hasUnknownName =
        !edit && edit.error().code() == ErrorCode::AlgorithmUnknown &&
        parseAssignment(text, document_->workspace().catalog()).error().code() != ErrorCode::AssignmentIsPlan;
    applyImport(std::move(edit), origin);
    if (hasUnknownName) {
        banner_->setButton(tr("Declare as external algorithms"), [this, text, origin] {
            applyImport(importWithExternalNames(document_->workspace(), navigation_->currentTableId(), text), origin);
        });
    }
}

void ImportExportActions::applyImport(Result<Edit> edit, const QString& origin) {
    if (!edit) {
        banner_->showWarning(edit.error());
        return;
    }
    const QString message =
        tr("%1: imported. Decisions changed: %2.").arg(origin, QString::number(edit->columns.size()));
    // Only a plan has settings for its source.
    const QString scope = edit->sources.empty() ? describeTableScope(*navigation_) : describeSourceScope();
    document_->pushEdit(tr("import"), std::move(*edit));
    reportSuccess(message, scope);
}

ColumnRules ImportExportActions::getColumnRules(TableId id) const {
    const Workspace& workspace = document_->workspace();
    const auto& scan = workspace.table(id).scan;
    return scan ? scan->makeDelphixRules(workspace.getDecisions(id).columns, workspace.catalog()) : ColumnRules();
}

std::string ImportExportActions::getDateFormats(TableId id) const {
    const std::string line = formatDateFormatHeader(getColumnRules(id));
    return document_->workspace().target() == TargetPlatform::Delphix && line != "{}" ? line : "";
}

QString ImportExportActions::getAssignmentWarning(TableId id) const {
    const WorkspaceTable& table = document_->workspace().table(id);
    std::vector<Message> missing;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        if (table.needsDecision(column) && !table.getDecision(column).masks() &&
            table.getColumnScan(column).finding.isPersonal())
            missing.emplace_back(quoteName(table.getColumnName(column)));
    }
    QStringList warningTexts;
    if (!table.isScanned())
        warningTexts << tr("The table was not scanned, so its other columns may also contain personal data.");
    if (document_->workspace().isAnalysisPending(table.source))
        warningTexts << tr("The search for copies has not finished, so other columns may also need an algorithm.");
    if (!missing.empty())
        warningTexts << tr("It omits personal columns that are still undecided: %1.")
                            .arg(renderMessage(Message::join(std::move(missing))));
    for (const Message& warningText :
         getAssignmentWarnings(getColumnRules(id), table.getIdColumn().has_value(), document_->workspace().catalog()))
        warningTexts << renderMessage(warningText);
    return warningTexts.join(' ');
}

void ImportExportActions::reportSuccess(const QString& message, const QString& warningText) {
    if (warningText.isEmpty())
        banner_->showInfo(message);
    else
        banner_->showWarning(message + " " + warningText);
}

void ImportExportActions::copyAssignment() {
    const TableId id = navigation_->currentTableId();
    QGuiApplication::clipboard()->setText(toQString(formatAssignment(getColumnRules(id))));
    const QString formats = toQString(getDateFormats(id));
    reportSuccess(tr("The assignment is on the clipboard.") +
                      (formats.isEmpty() ? "" : " " + tr("Its Field-Date-Format is %1.").arg(formats)),
                  joinSentences({describeTableScope(*navigation_), getAssignmentWarning(id)}));
    if (!formats.isEmpty()) {
        banner_->setButton(tr("Copy the date formats"), [this, formats] {
            QGuiApplication::clipboard()->setText(formats);
            banner_->showInfo(tr("The date formats are on the clipboard."));
        });
    }
}

void ImportExportActions::exportAssignment() {
    if (navigation_->listTablesIn(navigation_->reviewScope()).size() > 1) {
        exportAllAssignments();
        return;
    }
    const TableId id = navigation_->currentTableId();
    saveExport(tr("Export the assignment"), ".assignment.json",
               {formatAssignment(getColumnRules(id)) + "\n", getDateFormats(id)}, getAssignmentWarning(id));
}

void ImportExportActions::exportAllAssignments() {
    const Workspace& workspace = document_->workspace();
    std::vector<TableAssignment> tables;
    std::vector<std::string> omittedTables;
    std::vector<Message> tableWarnings;
    for (const TableId id : navigation_->listTablesIn(navigation_->reviewScope())) {
        const WorkspaceTable& table = workspace.table(id);
        if (table.isExcluded() || !table.scan) {
            omittedTables.push_back(table.ref.name);
            continue;
        }
        tables.push_back({workspace.sources()[table.source].title(), table.ref.name,
                          formatAssignment(getColumnRules(id)), getDateFormats(id)});
        if (const QString warningText = getAssignmentWarning(id); !warningText.isEmpty())
            tableWarnings.push_back(Message::join({quoteName(table.ref.name), warningText.toStdString()}, ": "));
    }
    QStringList warningTexts;
    if (!omittedTables.empty())
        warningTexts << tr("Not exported, because they are excluded or not scanned yet: %1.")
                            .arg(renderMessage(formatQuotedList(omittedTables)));
    constexpr std::size_t maxListedWarnings = 3;
    if (!tableWarnings.empty())
        warningTexts << renderMessage(Message::join(std::move(tableWarnings), "\n", maxListedWarnings));
    chooseFiles(window_, FileDialogMode::Directory, tr("Export the assignment of each table to a directory"),
                navigation_->getDialogDirectory(), {},
                [this, tables, warningText = warningTexts.join('\n')](const QStringList& paths) {
                    writeAssignments(paths.value(0), tables, warningText, false);
                });
}

void ImportExportActions::writeAssignments(const QString& directory, const std::vector<TableAssignment>& tables,
                                           const QString& warningText, bool overwrite) {
    worker_.post([path = toNativePath(directory), tables,
                  inputs = listProtectedFiles(*document_, *navigation_, *keyStore_),
                  overwrite](Progress&) { return saveAssignments(path, tables, inputs, overwrite); },
                 [=, this](const Status& saved) {
                     if (saved) {
                         reportSuccess(tr("Assignments saved in %1, one for each table: %2.")
                                           .arg(directory, formatNumberText(tables.size())),
                                       warningText);
                     } else if (saved.error().code() == ErrorCode::OutputExists && !overwrite) {
                         banner_->showWarning(tr("Nothing was exported: %1").arg(toQString(saved.error().render())));
                         banner_->setButton(tr("Overwrite existing files"),
                                            [=, this] { writeAssignments(directory, tables, warningText, true); });
                     } else {
                         banner_->showWarning(saved.error());
                     }
                 });
}

void ImportExportActions::exportForDataFactory() {
    const TableId id = navigation_->currentTableId();
    (new DataFactoryDialog(*navigation_, getColumnRules(id),
                           joinSentences({describeTableScope(*navigation_), getAssignmentWarning(id)}), window_))
        ->open();
}

void ImportExportActions::exportPlan() {
    const Result<Plan> plan = document_->workspace().buildPlan(navigation_->currentTable()->source);
    if (!plan) {
        banner_->showWarning(plan.error());
        return;
    }
    const std::size_t undecidedCount =
        document_->workspace().countUndecidedColumns(navigation_->currentTable()->source);
    saveExport(
        tr("Export the plan"), ".plan.json", {plan->toText()},
        joinSentences({describeSourceScope(),
                       undecidedCount == 0
                           ? QString()
                           : tr("A job will fail because these columns are undecided: %1.").arg(undecidedCount)}));
}

void ImportExportActions::writeFile(const QString& path, std::function<std::string()> text) {
    worker_.post(
        [file = toNativePath(path), inputs = listProtectedFiles(*document_, *navigation_, *keyStore_),
         text = std::move(text)](Progress&) -> Status {
            MW_TRY(checkNotAnInput(file, inputs));
            return saveFile(file, text(), {.overwrite = true});
        },
        [this, path](const Status& saved) {
            saved ? banner_->showInfo(tr("Saved %1.").arg(path)) : banner_->showWarning(saved.error());
        });
}

void ImportExportActions::exportCatalog() {
    chooseFiles(window_, FileDialogMode::NewFile, tr("Export the data catalog"),
                QDir(navigation_->getDialogDirectory()).filePath("catalogue.csv"),
                tr("CSV or JSON (*.csv *.json);;All files (*)"), [this](const QStringList& paths) {
                    const bool isJson = paths.value(0).endsWith(".json", Qt::CaseInsensitive);
                    writeFile(paths.value(0), [text = (isJson ? exportCatalogJson : exportCatalogCsv)(
                                                   document_->workspace())] { return text; });
                });
}

void ImportExportActions::exportReview() {
    chooseReportFile(window_, tr("Export the review report"),
                     QDir(navigation_->getDialogDirectory()).filePath("review"), [this](const QString& path) {
                         const auto report = std::make_shared<ReviewReport>(
                             document_->workspace(),
                             navigation_->listTablesIn(std::max(navigation_->reviewScope(), ReviewScope::Source)));
                         writeFile(path, [report, isHtml = HtmlPage::hasHtmlExtension(toNativePath(path))] {
                             return isHtml ? report->toHtml() : report->toJson();
                         });
                     });
}

void ImportExportActions::saveExport(const QString& title, const QString& suffix, const ExportContent& texts,
                                     const QString& warningText) {
    // An assignment covers only one of a source's tables.
    const QString stem = suffix == ".plan.json"
                             ? QFileInfo(toQString(navigation_->currentSource().title())).completeBaseName()
                             : QFileInfo(toQString(navigation_->currentTable()->ref.relativePath)).completeBaseName();
    const auto writeBoth = [this, inputs = listProtectedFiles(*document_, *navigation_, *keyStore_), texts,
                            warningText](const QStringList& selectedPaths) {
        QStringList paths{selectedPaths.value(0)};
        if (!texts.dateFormats.empty())
            paths << QString(paths[0]).remove(QRegularExpression("(\\.assignment)?\\.json$")) + ".date-formats.json";
        const auto task = [path = toNativePath(paths[0]), formatsPath = toNativePath(paths.value(1)), inputs,
                           texts](Progress&) -> Status {
            MW_TRY(checkNotAnInput(path, inputs));
            // The user confirmed overwriting only the assignment, so the date formats are overwritten only if that file
            // exists.
            if (std::error_code error; !formatsPath.empty())
                MW_TRY(saveFile(formatsPath, texts.dateFormats + "\n",
                                {.overwrite = std::filesystem::exists(path, error)}));
            return saveFile(path, texts.document, {.overwrite = true});
        };
        worker_.post(task, [this, paths, warningText](const Status& saved) {
            if (!saved) {
                banner_->showWarning(saved.error());
                return;
            }
            reportSuccess(paths.size() == 1 ? tr("Saved %1.").arg(paths[0])
                                            : tr("Saved %1, and its Field-Date-Format as %2.").arg(paths[0], paths[1]),
                          warningText);
        });
    };
    chooseFiles(window_, FileDialogMode::NewFile, title,
                QDir(navigation_->getDialogDirectory()).filePath(stem + suffix), tr("JSON (*.json);;All files (*)"),
                writeBoth);
}

} // namespace mw::ui

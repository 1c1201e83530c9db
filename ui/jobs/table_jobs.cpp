#include "ui/jobs/table_jobs.h"

#include "ui/import_export_actions.h"
#include "ui/jobs/run_dialog.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"

#include <QSpinBox>

namespace mw::ui {
namespace {

JobSpec makeCurrentTableJob(const WorkspaceDocument& document, const NavigationModel& navigation,
                            const KeyStore& keyStore) {
    const WorkspaceTable& table = *navigation.currentTable();
    TableSelection selection = navigation.currentSource().selection;
    if (table.ref.metadata && selection.query.empty())
        selection.tables = {table.ref.name};
    return {
        .source = {.locations =
                       table.ref.metadata ? navigation.currentSource().locations : std::vector{table.ref.location},
                   .selection = selection,
                   .readOptions = table.settings.readOptions,
                   .language = document.workspace().getDetectionSettings(navigation.currentTableId()).dataLanguage()},
        .destination = {.protectedFiles = listProtectedFiles(document, navigation, keyStore)},
        .plan = {.detection = document.workspace().detectionRules()}};
}

QString appendTableScope(const QString& summary, const NavigationModel& navigation) {
    return QString(summary + '\n' + ImportExportActions::describeTableScope(navigation)).trimmed();
}

} // namespace

RunDialog* openFindingsDialog(const WorkspaceDocument& document, const NavigationModel& navigation,
                              const KeyStore& keyStore, JobQueue& queue, QWidget* window) {
    const WorkspaceTable& table = *navigation.currentTable();
    std::vector<bool> isFreeText;
    auto percent = static_cast<int>(100 * defaultTextThreshold);
    for (const Decision& proposal : document.workspace().getProposedDecisions(navigation.currentTableId()).columns) {
        isFreeText.push_back(document.workspace().catalog().getTraits(proposal.algorithm).readsFreeText);
        percent = proposal.thresholdPercent > 0 ? proposal.thresholdPercent : percent;
    }
    JobSpec copy = makeCurrentTableJob(document, navigation, keyStore);
    copy.operation = EntityRequest();
    auto* dialog = new RunDialog(
        queue,
        {RunDialog::tr("Listing the findings in %1").arg(toDisplayLine(table.ref.name)),
         copy,
         SecretKey({}),
         {table.storageId}},
        appendTableScope(RunDialog::tr("The copy is not masked. Two columns are added for each selected column: its "
                                       "findings as JSON, and the error if a cell could not be read."),
                         navigation),
        "findings", window);
    dialog->addColumnsOption(table.schema(), isFreeText, [](JobSpec& job, std::vector<std::string> names) {
        std::get<EntityRequest>(job.operation).columns = std::move(names);
    });
    auto* threshold = new QSpinBox;
    threshold->setObjectName("threshold");
    threshold->setRange(1, 99);
    threshold->setSuffix("%");
    threshold->setValue(percent);
    dialog->addOption(RunDialog::tr("&Minimum score:"), threshold, [threshold](JobSpec& job) {
        std::get<EntityRequest>(job.operation).threshold = threshold->value() / 100.0;
        return true;
    });
    dialog->open();
    return dialog;
}

RunDialog* openRestoreDialog(const WorkspaceDocument& document, const NavigationModel& navigation, KeyStore& keyStore,
                             NotificationCenter& notifications, JobQueue& queue, QWidget* window) {
    if (!keyStore.key()) {
        notifications.reportError(keyStore.key().error());
        return nullptr;
    }
    const WorkspaceTable& table = *navigation.currentTable();
    std::vector<bool> holdsTokens;
    for (std::size_t column = 0; column < table.columnCount(); ++column)
        holdsTokens.push_back(table.getColumnScan(column).containsTokens);
    JobSpec copy = makeCurrentTableJob(document, navigation, keyStore);
    copy.operation = RestoreRequest();
    auto* dialog = new RunDialog(
        queue,
        {RunDialog::tr("Restoring %1").arg(toDisplayLine(table.ref.name)), copy, *keyStore.key(), {table.storageId}},
        appendTableScope(
            RunDialog::tr("The copy has the original values instead of the tokens, so it contains personal data."),
            navigation),
        "restored", window);
    dialog->addColumnsOption(table.schema(), holdsTokens, [](JobSpec& job, std::vector<std::string> names) {
        std::get<RestoreRequest>(job.operation).columns = std::move(names);
    });
    dialog->addVaultOption(keyStore);
    dialog->addFlagOption("--keep-other-values", RunDialog::tr("Copy non-token values unchanged"),
                          [](JobSpec& job) { std::get<RestoreRequest>(job.operation).keepsOtherValues = true; });
    dialog->addFlagOption("--keep-erased", RunDialog::tr("Copy the tokens of erased values unchanged"),
                          [](JobSpec& job) { std::get<RestoreRequest>(job.operation).keepsErased = true; });
    dialog->open();
    return dialog;
}

} // namespace mw::ui

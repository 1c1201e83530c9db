#include "ui/jobs/run_action.h"

#include "core/workspace/edits.h"
#include "core/workspace/source_job.h"
#include "ui/jobs/run_dialog.h"
#include "ui/jobs/table_jobs.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/icons.h"

namespace mw::ui {
namespace {

void addProdOptions(RunDialog& dialog, bool hasSeveralIdColumns) {
    dialog.addFlagOption("--allow-no-match", RunAction::tr("Continue if the customer list matches no row"),
                         [](JobSpec& run) { run.mask().scope.allowsNoMatch = true; });
    dialog.addFlagOption("--allow-personal-id", RunAction::tr("Continue if the ID column contains personal data"),
                         [](JobSpec& run) { run.mask().scope.allowsPersonalId = true; });
    if (hasSeveralIdColumns)
        dialog.addFlagOption("--allow-mixed-ids",
                             RunAction::tr("Continue if the tables' ID columns have different names"),
                             [](JobSpec& run) { run.mask().scope.allowsMixedIds = true; });
}

QString formatKeyNote(const Workspace& workspace, const std::string& fingerprint) {
    const auto last = std::ranges::find_last_if(workspace.jobs(), [](const JobRecord& job) {
        return job.outcome == JobRecord::Outcome::Done && !job.keyFingerprint.empty();
    });
    if (last.empty() || last.front().keyFingerprint == fingerprint)
        return RunAction::tr("Key fingerprint %1. The same key always gives the same values.")
            .arg(toQString(fingerprint));
    return RunAction::tr(
               "⚠ Key fingerprint %1, but this workspace's last job used %2. The two copies cannot be joined.")
        .arg(toQString(fingerprint), toQString(last.front().keyFingerprint));
}

} // namespace

RunAction::RunAction(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
                     KeyStore& keyStore, NotificationCenter& notifications, JobQueue& queue, Banner& banner,
                     QWidget* window)
    : QAction(tr("Run masking…"), window),
      document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      notifications_(&notifications),
      queue_(&queue),
      banner_(&banner),
      window_(window) {
    setObjectName("run");
    setShortcut(Qt::CTRL | Qt::Key_R);
    connect(this, &QAction::triggered, this, [this] { openRunDialog({}, false); });
    setIcon(ui::loadIcon("run"));
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, &RunAction::resumeRerun);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &RunAction::resumeRerun, Qt::QueuedConnection);
    connect(&scanScheduler, &ScanScheduler::sourceAnalyzed, this, &RunAction::resumeRun);
}

void RunAction::resumeRun() {
    if (!pendingRun_ || document_->workspace().isAnalysisPending(pendingRun_->source))
        return;
    const PendingRun run = std::exchange(pendingRun_, std::nullopt).value_or({});
    // The banner is hidden as soon as the user does something else, who then no longer expects the dialog.
    if (!banner_->isHidden() && navigation_->currentTable() != nullptr &&
        navigation_->currentTable()->source == run.source)
        openRunDialog(run.previousJob, run.isWatch);
}

void RunAction::rerunJob(const JobRecord& job) {
    const Workspace& workspace = document_->workspace();
    const std::vector<TableId> tables = navigation_->listTablesIn(ReviewScope::Workspace);
    const auto table =
        std::ranges::find(tables, job.origin.tableStorageId, [&](TableId id) { return workspace.table(id).storageId; });
    if (table == tables.end()) {
        banner_->showWarning(tr("That job's source is no longer in the workspace."));
        return;
    }
    navigation_->setCurrentTable(*table);
    pendingRerun_ = job;
    resumeRerun();
    if (pendingRerun_)
        banner_->showInfo(tr("The job's options will appear after its source has been read again."));
}

void RunAction::resumeRerun() {
    if (!pendingRerun_)
        return;
    if (navigation_->currentTable() == nullptr ||
        navigation_->currentTable()->storageId != pendingRerun_->origin.tableStorageId) {
        pendingRerun_.reset();
        return;
    }
    const auto isScanPending = [this](TableId id) {
        const WorkspaceTable& table = document_->workspace().table(id);
        return !table.isExcluded() && !table.scanError && !table.hasCurrentScan();
    };
    if (std::ranges::any_of(navigation_->currentSource().tables, isScanPending))
        return;
    const JobRecord job = std::exchange(pendingRerun_, std::nullopt).value_or({});
    banner_->hide();
    if (job.hasKind(JobKind::Mask)) {
        openRunDialog(job, job.isWatch());
    } else if (navigation_->currentTable()->hasCurrentScan()) {
        if (RunDialog* dialog =
                job.hasKind(JobKind::Entities)
                    ? openFindingsDialog(*document_, *navigation_, *keyStore_, *queue_, window_)
                    : openRestoreDialog(*document_, *navigation_, *keyStore_, *notifications_, *queue_, window_))
            dialog->restoreOptions(job);
    }
}

bool RunAction::ensureDecided(const std::optional<JobRecord>& previousJob, bool isWatch) {
    const std::size_t undecidedCount =
        document_->workspace().countUndecidedColumns(navigation_->currentTable()->source);
    if (undecidedCount == 0)
        return true;
    const auto hasUndecided = [this](TableId id) { return document_->workspace().table(id).undecidedCount() > 0; };
    navigation_->setCurrentTable(hasUndecided(navigation_->currentTableId())
                                     ? navigation_->currentTableId()
                                     : *std::ranges::find_if(navigation_->currentSource().tables, hasUndecided));
    emit reviewRequired();
    if (acceptAllSuggestions(document_->workspace(), navigation_->currentSource().tables).empty()) {
        banner_->showWarning(tr("Columns without a usable suggestion, because they need a scan or a date format: %1.")
                                 .arg(undecidedCount));
        return false;
    }
    banner_->showWarning(
        tr("Every column must be reviewed before masking. Columns still to decide: %1.").arg(undecidedCount));
    banner_->setButton(tr("Accept their suggestions"), [this, previousJob, isWatch] {
        document_->pushEdit(tr("accept all"),
                            acceptAllSuggestions(document_->workspace(), navigation_->currentSource().tables));
        openRunDialog(previousJob, isWatch);
    });
    return false;
}

void RunAction::openRunDialog(const std::optional<JobRecord>& previousJob, bool isWatch) {
    const SourceId source = navigation_->currentTable()->source;
    Result<Plan> plan = document_->workspace().buildPlan(source);
    if (!plan && plan.error().code() == ErrorCode::WorkspaceUnscanned &&
        document_->workspace().isAnalysisPending(source)) {
        pendingRun_ = {source, previousJob, isWatch};
        banner_->showInfo(tr("%1 is still being scanned and searched for copies of its identifiers. The job's options "
                             "will appear afterwards.")
                              .arg(toDisplayLine(navigation_->currentSource().title())));
        return;
    }
    if (!plan || !keyStore_->key()) {
        emit failed(plan ? keyStore_->key().error() : plan.error());
        return;
    }
    if (!ensureDecided(previousJob, isWatch))
        return;
    const Result<CustomerSettings> customers = resolveCustomerSettings(document_->workspace(), previousJob);
    if (!customers) {
        banner_->showWarning(customers.error());
        return;
    }
    const MaskingScope scope = customers->scope();
    if (const Status ready = scope.validate(); !ready) {
        emit customersRequired();
        banner_->showWarning(ready.error());
        return;
    }
    banner_->hide();
    const QString title = plan->tables.size() == 1 ? tr("Masking %1").arg(toDisplayLine(plan->tables[0].name))
                                                   : tr("Masking %1 tables").arg(plan->tables.size());
    const bool hasCustomEncoding =
        std::ranges::any_of(plan->tables, [](const TablePlan& table) { return !table.readOptions.encoding.empty(); });
    JobSpec job = createSourceJob(document_->workspace(), navigation_->currentSource(), std::move(*plan), scope);
    job.destination.protectedFiles = listProtectedFiles(*document_, *navigation_, *keyStore_);
    const QString baseTitle = isWatch ? tr("Watching a directory") : title;
    const JobQueue::Entry entry{
        scope.isProd() ? tr("%1 in PROD").arg(baseTitle) : baseTitle,
        job,
        *keyStore_->key(),
        {navigation_->currentTable()->storageId, scope.isProd() ? customers->lists[customers->currentIndex].name : ""}};
    auto* dialog = isWatch ? new RunDialog(queue_->watches(), entry, formatSummary(*customers, job), window_)
                           : new RunDialog(*queue_, entry, formatSummary(*customers, job),
                                           scope.isProd() ? "prod-partly-masked" : "masked", window_);
    if (usesTokenization(job.plan))
        dialog->addVaultOption(*keyStore_);
    if (scope.isProd())
        addProdOptions(*dialog,
                       !isWatch && job.plan.tables.size() > 1 && !navigation_->getCustomerRows().value_or(nullptr));
    dialog->addFlagOption("--strict", tr("Stop at the first non-conforming value"),
                          [](JobSpec& run) { run.mask().strict = true; });
    if (navigation_->currentTable()->ref.metadata && !isWatch)
        dialog->addFlagOption("--allow-schema-findings",
                              tr("Continue if a view, a default or a comment contains personal data"),
                              [](JobSpec& run) { run.destination.allowsSchemaFindings = true; });
    if (hasCustomEncoding)
        dialog->addFlagOption("--output-encoding=utf-8", tr("Write UTF-8 instead of the source's encoding"),
                              [](JobSpec& run) { run.destination.encoding = "utf-8"; });
    if (scope.environment != document_->workspace().customers().environment)
        dialog->addNote("otherEnvironment",
                        tr("⚠ Like the original job, this job runs in %1.")
                            .arg(toQString(environmentNames.at(std::to_underlying(scope.environment)))));
    dialog->addNote("keyFingerprint", formatKeyNote(document_->workspace(), keyStore_->key()->fingerprint()));
    if (previousJob) {
        dialog->restoreOptions(*previousJob);
        if (previousJob->planText() != job.plan.toText())
            dialog->addNote(
                "planChanged",
                tr("⚠ The decisions have changed since the original job. This job uses the current decisions."));
    }
    dialog->open();
}

QString RunAction::formatSummary(const CustomerSettings& customers, const JobSpec& job) const {
    int masked = 0;
    int kept = 0;
    std::vector<Message> unscanned;
    for (const TableId id : navigation_->currentSource().tables) {
        const WorkspaceTable& table = document_->workspace().table(id);
        if (!table.isExcluded() && !table.isScanned())
            unscanned.emplace_back(quoteName(table.ref.name));
        for (std::size_t column = 0; column < (table.isExcluded() ? 0 : table.columnCount()); ++column)
            ++(table.getDecision(column).masks() ? masked : kept);
    }
    QString counts = tr("Columns to mask: %1. To keep: %2.").arg(masked).arg(kept);
    if (customers.environment == Environment::Prod)
        counts +=
            "\n" +
            tr("⚠ PROD masks only the customers on the list %1 (IDs: %2). The output still contains personal data.")
                .arg(toQString(quoteName(customers.lists[customers.currentIndex].name)),
                     formatNumberText(customers.list().distinctCount()));
    if (!unscanned.empty())
        counts += "\n" + tr("⚠ Not scanned: %1.").arg(renderMessage(Message::join(std::move(unscanned), ", ", 8)));
    if (!job.mask().keptPersonalColumns.empty())
        counts += "\n" + tr("⚠ Kept although classified as personal: %1.")
                             .arg(renderMessage(formatQuotedList(job.mask().keptPersonalColumns)));
    return counts;
}

} // namespace mw::ui

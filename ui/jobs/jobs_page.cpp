#include "ui/jobs/jobs_page.h"

#include "ui/text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/lines.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QTreeWidget>

namespace mw::ui {
namespace {

bool isUnfinished(const JobRecord& job) {
    return job.outcome == JobRecord::Outcome::Running;
}

bool hasReport(const JobRecord& job) {
    return !job.compressedReport.empty();
}

bool canRerun(const JobRecord& job) {
    return job.origin.tableStorageId != 0;
}

bool hasCommand(const JobRecord& job) {
    return !job.arguments.empty();
}

} // namespace

JobsPage::JobsPage(const WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                   NotificationCenter& notifications, JobQueue& queue)
    : document_(&document),
      queue_(&queue),
      artifacts_(document, navigation, keyStore, notifications, this),
      list_(new QTreeWidget),
      summaryView_(makeLinesEdit("jobDetails", tr("No job has run from this workspace yet."))) {
    list_->setObjectName("jobHistory");
    list_->setAccessibleName(tr("Jobs"));
    list_->setHeaderLabels({tr("Started"), tr("Job"), tr("Status"), tr("Rows"), tr("Seconds"), tr("Environment"),
                            tr("User"), tr("Destination")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setResizeContentsPrecision(30);
    summaryView_->setAccessibleName(tr("Job details"));
    summaryView_->setReadOnly(true);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("jobPanes");
    splitter->addWidget(list_);
    splitter->addWidget(summaryView_);
    splitter->setSizes({400, 150});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeButtons());
    layout->addWidget(splitter, 1);
    setFocusProxy(list_);
    progressTimer_.setInterval(200);

    connect(&document, &WorkspaceDocument::historyChanged, this, [this](std::size_t recordIndex) {
        addNewRows();
        if (recordIndex < document_->workspace().jobs().size())
            updateRow(recordIndex);
        updateDetails();
    });
    connect(&queue, &JobQueue::changed, this, &JobsPage::updateRunningRow);
    connect(&progressTimer_, &QTimer::timeout, this, &JobsPage::updateRunningRow);
    connect(list_, &QTreeWidget::currentItemChanged, this, &JobsPage::updateDetails);
    updateDetails();
}

QLayout* JobsPage::makeButtons() {
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const ActionSpec& look, bool (*isApplicable)(const JobRecord&), auto handler) {
        QAction* action = makeAction(this, look, [this, handler] {
            if (const auto recordIndex = selectedRecordIndex())
                handler(JobRecord(document_->workspace().jobs()[*recordIndex]));
        });
        actions_.emplace_back(action, isApplicable);
        list_->addAction(action);
        buttons->addWidget(makeActionButton(action));
    };
    buttons->addWidget(makeActionButton(makeAction(this, {"watchDirectory", tr("Watch a directory…"), {}, "import"},
                                                   [this] { emit watchRequested(); })));
    buttons->addSpacing(12);
    add({"runAgain", tr("Run again…"), {}, "again"}, canRerun, [this](const auto& job) { emit rerunRequested(job); });
    add({"openJobDirectory", tr("Show the directory"), {}, "open"}, JobArtifacts::hasOutputDirectory,
        JobArtifacts::openOutputDirectory);
    add({"showReport", tr("Show the report"), {}, "file"}, hasReport,
        [this](const auto& job) { artifacts_.showReport(job); });
    add({"saveReport", tr("Save the report…"), {}, "export"}, hasReport,
        [this](const auto& job) { artifacts_.saveReport(job); });
    add({"copyCommand", tr("Copy as a command"), {}, "copy"}, hasCommand,
        [this](const auto& job) { artifacts_.copyCommandLine(job); });
    buttons->addStretch();
    add({"cancelSelected", tr("Cancel"), {}, "cancel"}, isUnfinished,
        [this](const auto&) { queue_->cancel(selectedRecordIndex().value_or(0)); });
    return buttons;
}

std::optional<std::size_t> JobsPage::selectedRecordIndex() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? std::optional<std::size_t>(list_->topLevelItemCount() - 1 - index.row()) : std::nullopt;
}

void JobsPage::addNewRows() {
    const std::size_t previousCount = list_->topLevelItemCount();
    for (std::size_t recordIndex = previousCount; recordIndex < document_->workspace().jobs().size(); ++recordIndex) {
        list_->insertTopLevelItem(0, new QTreeWidgetItem);
        updateRow(recordIndex);
    }
    // The records that a watch adds for its files must not change the user's selection.
    if (std::cmp_less(previousCount, list_->topLevelItemCount()) &&
        (previousCount == 0 || canRerun(document_->workspace().jobs().back())))
        list_->setCurrentItem(list_->topLevelItem(0));
}

void JobsPage::updateRow(std::size_t recordIndex) {
    const JobRecord& job = document_->workspace().jobs()[recordIndex];
    QStringList outcomes{tr("Queued"), tr("✓ Done"), tr("⚠ Failed"), tr("Cancelled"), tr("⚠ Interrupted")};
    if (job.isWatch())
        outcomes = {tr("Watching"), {}, tr("⚠ Failed"), tr("Stopped"), tr("Stopped")};
    const bool isDone = job.outcome == JobRecord::Outcome::Done;
    std::uint64_t rows = job.rowCount;
    const bool isRunning = !queue_->entries().empty() && queue_->entries().front().recordIndex == recordIndex;
    if (isRunning) {
        const Progress& progress = *queue_->entries().front().progress;
        outcomes[0] = progress.total > 0
                          ? tr("Running, %1%").arg(std::min<std::uint64_t>(100, 100 * progress.done / progress.total))
                          : tr("Running");
        rows = progress.rows;
    }
    const QStringList cells{formatLocalTime(job.started.timestamp),
                            toDisplayLine(job.title),
                            outcomes[std::to_underlying(job.outcome)],
                            isDone || isRunning ? formatNumberText(rows) : QString(),
                            isDone ? QLocale().toString(job.seconds, 'f', 1) : QString(),
                            toQString(job.environment),
                            toDisplayLine(job.started.userName),
                            toDisplayLine(job.destination)};
    QTreeWidgetItem& item = *list_->topLevelItem(list_->topLevelItemCount() - 1 - static_cast<int>(recordIndex));
    for (int column = 0; column < cells.size(); ++column)
        item.setText(column, cells[column]);
}

void JobsPage::updateRunningRow() {
    if (queue_->entries().empty()) {
        progressTimer_.stop();
        return;
    }
    progressTimer_.start();
    updateRow(queue_->entries().front().recordIndex);
}

void JobsPage::updateDetails() {
    const std::optional<std::size_t> recordIndex = selectedRecordIndex();
    for (const auto& [action, isApplicable] : actions_)
        action->setEnabled(recordIndex && isApplicable(document_->workspace().jobs()[*recordIndex]));
    if (!recordIndex)
        return;
    const JobRecord& job = document_->workspace().jobs()[*recordIndex];
    QStringList lines{toQString(job.summary)};
    if (job.isWatch() && job.outcome != JobRecord::Outcome::Failed)
        lines = {tr("Each file that the watch has processed is listed as a separate job.")};
    else if (job.outcome == JobRecord::Outcome::Interrupted)
        lines = {tr("The application exited before the job finished.")};
    else if (isUnfinished(job))
        lines = {tr("The job has not finished yet.")};
    if (!job.keyFingerprint.empty())
        lines << tr("Key fingerprint %1.").arg(toQString(job.keyFingerprint));
    if (!job.runId.empty())
        lines << tr("Run ID %1.").arg(toQString(job.runId));
    summaryView_->setPlainText(lines.join('\n').trimmed());
}

} // namespace mw::ui

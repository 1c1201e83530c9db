#include "ui/risk/risk_page.h"

#include "core/execution/throughput_estimator.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QSplitter>
#include <QTreeWidget>

namespace mw::ui {
namespace {

qreal computeDisplayPercent(std::uint64_t part, std::uint64_t total) {
    const qreal exact = 100.0 * static_cast<qreal>(part) / static_cast<qreal>(total);
    // Rounding must not turn a partial share into 0% or 100%.
    return part == 0 || part == total ? exact : std::clamp(std::round(10 * exact) / 10, 0.1, 99.9);
}

QString formatShare(std::uint64_t part, std::uint64_t total) {
    return RiskPage::tr("%1 (%2%)").arg(formatNumberText(part), QLocale().toString(computeDisplayPercent(part, total)));
}

BarChart::Bars makeRiskBars(const RiskResult& risk) {
    BarChart::Bars bars{
        .series = {{RiskPage::tr("Before masking"), getMutedColor}, {RiskPage::tr("After masking"), getAccentColor}},
        .unit = "%"};
    const auto& bands = GroupSizes::bucketMinimums;
    for (std::size_t band = 0; band < bands.size(); ++band) {
        QString label = QString::number(bands.at(band));
        if (band + 1 == bands.size())
            label += "+";
        else if (bands.at(band + 1) > bands.at(band) + 1)
            label += "–" + QString::number(bands.at(band + 1) - 1);
        bars.labels << label;
        bars.series[0].values << computeDisplayPercent(risk.before.rowCountByBucket.at(band), risk.before.rowCount);
        bars.series[1].values << computeDisplayPercent(risk.after.rowCountByBucket.at(band), risk.after.rowCount);
    }
    return bars;
}

} // namespace

RiskPage::RiskPage(WorkspaceDocument& document, const NavigationModel& navigation, const ScanScheduler& scanScheduler,
                   const KeyStore& keyStore, IndexStore& indexStore)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      indexStore_(&indexStore),
      columnList_(new QListWidget),
      resetButton_(makeButton("suggestQuasiIdentifiers", tr("Reset to suggested"),
                              [this] {
                                  document_->editTable(
                                      tr("select quasi-identifiers"), navigation_->currentTableId(),
                                      [](TableSettings& settings) { settings.quasiIdentifiers.reset(); });
                              })),
      verdictLabel_(makeHeadingLabel("riskSummary", {}, 1.15)),
      errorBanner_(new Banner("riskBanner", false)),
      metrics_(new QTreeWidget) {
    auto* splitter = new QSplitter;
    splitter->setObjectName("riskPanes");
    splitter->addWidget(makeColumnPane());
    splitter->addWidget(makeResultPane());
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({300, 760});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(columnList_);
    progressTimer_.setInterval(200);

    connect(columnList_, &QListWidget::itemChanged, this, &RiskPage::commitSelection);
    connect(&scanScheduler, &ScanScheduler::tableReloaded, this, [this](TableId id) {
        if (lastRequest_ && lastRequest_->table == id)
            lastRequest_.reset();
    });
    connect(&document, &WorkspaceDocument::customersChanged, this, [this] { lastRequest_.reset(); });
    connect(&indexStore, &IndexStore::indexFinished, this, &RiskPage::refresh);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &RiskPage::refresh);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &RiskPage::refresh);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, [this](TableId id) {
        if (id == navigation_->currentTableId())
            refresh();
    });
}

QWidget* RiskPage::makeColumnPane() {
    columnList_->setObjectName("quasiIdentifiers");
    columnList_->setAccessibleName(tr("Quasi-identifiers"));
    columnList_->setSpacing(1);
    columnList_->setUniformItemSizes(true);
    columnList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(makeHeadingLabel("quasiHeading", tr("Quasi-identifiers")));
    layout->addWidget(makeMutedLabel(
        "quasiHint",
        tr("Select the columns that an outsider could know about a person, such as birth date, postcode or gender.")));
    layout->addWidget(columnList_, 1);
    layout->addWidget(resetButton_);
    return pane;
}

QWidget* RiskPage::makeResultPane() {
    metrics_->setObjectName("riskMetrics");
    metrics_->setAccessibleName(tr("Risk before and after masking"));
    metrics_->setHeaderLabels({{}, tr("Before masking"), tr("After masking")});
    metrics_->setRootIsDecorated(false);
    metrics_->setSelectionMode(QAbstractItemView::NoSelection);
    metrics_->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const QString& name : {tr("Smallest group (k)"), tr("Unique rows"), tr("Groups")})
        metrics_->addTopLevelItem(new QTreeWidgetItem({name}));
    metrics_->setFixedHeight(metrics_->header()->sizeHint().height() + (3 * metrics_->sizeHintForRow(0)) + 6);

    auto* pane = new QWidget;
    results_ = new QVBoxLayout(pane);
    results_->setContentsMargins(8, 0, 0, 0);
    results_->addWidget(verdictLabel_);
    results_->addWidget(errorBanner_);
    results_->addWidget(metrics_);
    results_->addWidget(makePlainLabel("chartTitle", tr("Share of the rows, by the size of their group")));
    results_->addWidget(makePlainLabel(
        "riskExplanation",
        tr("Rows with equal values in every selected column form a group. A unique row is the easiest to re-identify. "
           "One-to-one masking changes the values but preserves the groups. Generalization merges them: try mw:Year "
           "Only, mw:Band or mw:Keep Prefix. Undecided columns are measured with their suggestions.")));
    return pane;
}

void RiskPage::showEvent(QShowEvent* /*event*/) {
    if (chart_ == nullptr) {
        chart_ = new BarChart("groupSizes", tr("Group sizes"), BarChart::ChartType::ColumnPairs, false);
        results_->insertWidget(results_->count() - 1, chart_, 1);
    }
    refresh();
}

void RiskPage::refresh() {
    const WorkspaceTable* table = navigation_->currentTable();
    if (!isVisible() || chart_ == nullptr || table == nullptr || !table->scan) {
        if (progressTimer_.isActive())
            clearResults({});
        return;
    }
    populateColumnList();
    RiskRequest request{navigation_->currentTableId(), table->quasiIdentifiers(),
                        document_->workspace().getProposedDecisions(navigation_->currentTableId()),
                        keyStore_->maskerCache()};
    std::vector<Decision> measuredDecisions;
    for (const std::size_t column : request.columns)
        measuredDecisions.push_back(request.decisions.columns[column]);
    const IndexStore::State indexState = indexStore_->requestIndex(request.table, measuredDecisions);
    request.index = indexState.index;
    if (request.columns.empty())
        clearResults(tr("No column of %1 is selected as a quasi-identifier.").arg(toDisplayLine(table->ref.title())));
    else if (!table->hasCurrentScan() || !request.maskerCache)
        clearResults(tr("The risk is measured once the table has been read, and the key loaded."));
    else if (indexState.isPending)
        clearResults(tr("Indexing the source's identifiers…"));
    else if (indexState.error)
        showError(*indexState.error);
    else if (lastRequest_ != request)
        startMeasurement(request);
}

void RiskPage::populateColumnList() {
    const WorkspaceTable& table = *navigation_->currentTable();
    const std::vector<std::size_t> selectedColumns = table.quasiIdentifiers();
    const QSignalBlocker blocker(columnList_);
    if (std::cmp_not_equal(columnList_->count(), table.columnCount())) {
        columnList_->clear();
        columnList_->addItems(QStringList(static_cast<qsizetype>(table.columnCount())));
    }
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        const Decision decision = document_->workspace().getProposedDecision(navigation_->currentTableId(), column);
        const bool isSelected = std::ranges::contains(selectedColumns, column);
        QListWidgetItem& item = *columnList_->item(static_cast<int>(column));
        const QString actionText = decision.masks() ? shortenAlgorithmName(decision.algorithm) : tr("kept");
        item.setText(formatColumnName(table.getColumnName(column)) + (isSelected ? "  →  " + actionText : ""));
        item.setCheckState(isSelected ? Qt::Checked : Qt::Unchecked);
    }
    resetButton_->setEnabled(table.settings.quasiIdentifiers.has_value());
}

void RiskPage::commitSelection() {
    std::vector<std::string> names;
    for (int row = 0; row < columnList_->count(); ++row) {
        if (columnList_->item(row)->checkState() == Qt::Checked)
            names.push_back(navigation_->currentTable()->getColumnName(row));
    }
    document_->editTable(tr("select quasi-identifiers"), navigation_->currentTableId(),
                         [&](TableSettings& settings) { settings.quasiIdentifiers = names; });
}

void RiskPage::clearResults(const QString& message) {
    worker_.cancelAll();
    lastRequest_.reset();
    progressTimer_.stop();
    progressTimer_.disconnect();
    verdictLabel_->setText(message);
    errorBanner_->hide();
    chart_->setBars({});
    for (int row = 0; row < metrics_->topLevelItemCount(); ++row) {
        for (const int side : {1, 2})
            metrics_->topLevelItem(row)->setText(side, {});
    }
}

void RiskPage::startMeasurement(const RiskRequest& request) {
    clearResults(tr("Reading every row… %1").arg(""));
    lastRequest_ = request;
    const auto progress = std::make_shared<Progress>();
    progressTimer_.callOnTimeout(this, [this, progress, estimator = ThroughputEstimator(*progress)] {
        verdictLabel_->setText(tr("Reading every row… %1").arg(renderMessage(estimator.formatStatus())));
    });
    progressTimer_.start();
    const WorkspaceTable& table = *navigation_->currentTable();
    PreviewContext masking = makePreviewMasking(*document_, *navigation_, *keyStore_, request.decisions);
    if (request.index)
        request.index->applyTo(masking, request.table);
    worker_.post(
        [progress, ref = table.ref, readOptions = table.settings.readOptions, columns = request.columns,
         masking = std::move(masking)](Progress& cancellation) {
            progress->parent = &cancellation;
            return measureRisk(ref, readOptions, masking, columns, *progress);
        },
        [this](const Result<RiskResult>& risk) {
            progressTimer_.stop();
            if (risk) {
                showRisk(*risk);
                return;
            }
            verdictLabel_->setText(tr("The risk cannot be measured."));
            errorBanner_->showWarning(risk.error());
        });
}

void RiskPage::showError(const Error& error) {
    clearResults(tr("The risk cannot be measured."));
    errorBanner_->showWarning(error);
}

void RiskPage::showRisk(const RiskResult& risk) {
    const QString name = toDisplayLine(document_->workspace().table(lastRequest_.value_or({}).table).ref.title());
    const GroupSizes& after = risk.after;
    if (after.rowCount == 0) {
        verdictLabel_->setText(tr("The table has no rows."));
        return;
    }
    verdictLabel_->setText(after.minGroupSize == 1 ? tr("Unique rows of %3 after masking: %1 of %2.")
                                                         .arg(formatNumberText(after.uniqueRowCount()),
                                                              formatNumberText(after.rowCount), name)
                                                   : tr("After masking, each row of %1 is in a group of at least %2.")
                                                         .arg(name, formatNumberText(after.minGroupSize)));
    for (const auto& [side, sizes] : {std::pair{1, risk.before}, {2, risk.after}}) {
        metrics_->topLevelItem(0)->setText(side, formatNumberText(sizes.minGroupSize));
        metrics_->topLevelItem(1)->setText(side, formatShare(sizes.uniqueRowCount(), sizes.rowCount));
        metrics_->topLevelItem(2)->setText(side, formatNumberText(sizes.groupCount));
    }
    chart_->setBars(makeRiskBars(risk));
}

} // namespace mw::ui

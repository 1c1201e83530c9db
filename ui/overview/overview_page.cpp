#include "ui/overview/overview_page.h"

#include "ui/text.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <numeric>
#include <ranges>

namespace mw::ui {
namespace {

constexpr std::size_t maxChartRows = 10;
constexpr std::array statusColors{getAccentColor, getMutedColor, getUndecidedColor, getWarningColor, getFaintColor};

struct BarData {
    QString label;
    ReviewCounts::CountsByStatus counts{};
    ColumnFilter filter;
};

std::vector<BarData> selectLargestBars(std::vector<BarData> barList) {
    std::ranges::stable_sort(barList, std::greater(), [](const BarData& barData) {
        return std::reduce(barData.counts.begin(), barData.counts.end());
    });
    barList.resize(std::min(barList.size(), maxChartRows));
    return barList;
}

std::vector<BarData> groupByCategory(const ReviewCounts& reviewCounts) {
    std::vector<BarData> barList;
    for (const auto& [code, entry] : reviewCounts.byCategory)
        barList.push_back({renderMessage(entry.first), entry.second, {.category = code}});
    return selectLargestBars(std::move(barList));
}

std::vector<BarData> groupByTable(const ReviewCounts& reviewCounts, const Workspace& workspace) {
    std::vector<BarData> barList;
    for (const auto& [id, counts] : reviewCounts.byTable)
        barList.push_back({toDisplayLine(workspace.table(id).ref.title()),
                           counts,
                           {.scope = ColumnFilter::Scope::Personal, .table = id}});
    return selectLargestBars(std::move(barList));
}

std::vector<BarData> groupByStatus(const ReviewCounts& reviewCounts) {
    std::vector<BarData> barList;
    for (std::size_t i = 0; i < reviewStatusCount; ++i) {
        const auto reviewStatus = static_cast<ReviewStatus>(i);
        barList
            .emplace_back(renderMessage(getStatusLabel(reviewStatus)), ReviewCounts::CountsByStatus(),
                          ColumnFilter{.status = reviewStatus})
            .counts.at(i) = reviewCounts.byStatus.at(i);
    }
    return barList;
}

} // namespace

OverviewPage::OverviewPage(const WorkspaceDocument& document, NavigationModel& navigation,
                           const ScanScheduler& scanScheduler)
    : document_(&document),
      navigation_(&navigation),
      refreshThrottle_([this] { refresh(); }, 300),
      drawThrottle_([this] { drawNextChart(); }, 15, 0) {
    connect(&navigation, &NavigationModel::currentTableChanged, this, &OverviewPage::refresh);
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, &OverviewPage::refresh);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &OverviewPage::refresh);
    connect(&scanScheduler, &ScanScheduler::allTablesScanned, &refreshThrottle_, &Throttle::flush);
    connect(&scanScheduler, &ScanScheduler::tableScanned, &refreshThrottle_, &Throttle::request);
}

void OverviewPage::makePanels() {
    auto* layout = new QGridLayout(this);
    summary_ = makeHeadingLabel("overviewSummary", {}, 1.15);
    layout->addWidget(summary_, 0, 0, 1, 2);
    const auto add = [&](const char* name, const QString& title, BarChart::ChartType form) {
        const auto index = static_cast<int>(panels_.size());
        const Panel& panel =
            panels_.emplace_back(title, makePlainLabel("chartTitle", title), new BarChart(name, title, form, true));
        layout->addWidget(panel.heading, 1 + (2 * (index / 2)), index % 2);
        layout->addWidget(panel.chart, 2 + (2 * (index / 2)), index % 2);
        connect(panel.chart, &BarChart::barActivated, this, [this, index](int bar) {
            const ColumnFilter filter = panels_[index].filters[bar];
            const QString label = panels_[index].chart->bars().labels[bar];
            navigation_->setReviewScope(chartScope());
            emit filterSelected(filter,
                                filter.confidenceDecile ? tr("%1 to %2%").arg(10 * bar).arg((10 * bar) + 9) : label);
        });
    };
    add("byCategory", tr("Personal columns by category"), BarChart::ChartType::Rows);
    add("byTable", tr("Personal columns by table"), BarChart::ChartType::Rows);
    add("byConfidence", tr("Columns by probability of being personal, in percent"), BarChart::ChartType::Columns);
    add("byReviewStatus", tr("Review progress"), BarChart::ChartType::Rows);
    layout->addWidget(makeMutedLabel("overviewHint", tr("Click a bar to review its columns.")), 5, 0, 1, 2);
    layout->setRowStretch(2, 3);
    layout->setRowStretch(4, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    setFocusProxy(panels_[0].chart);
}

void OverviewPage::showEvent(QShowEvent* /*event*/) {
    if (panels_.empty())
        makePanels();
    refresh();
}

void OverviewPage::refresh() {
    if (!isVisible() || panels_.empty())
        return;
    const Workspace& workspace = document_->workspace();
    const std::vector<TableId> tables = navigation_->listTablesIn(chartScope());
    const ReviewCounts reviewCounts = ReviewCounts::compute(workspace, listColumns(workspace, tables));
    QString summary = tr("%1 of %2 columns are classified as personal. Still to decide: %3.")
                          .arg(formatNumberText(reviewCounts.personalCount), formatNumberText(reviewCounts.columnCount),
                               formatNumberText(reviewCounts.undecidedCount()));
    const auto unscanned = std::ranges::count_if(
        tables, [&](TableId id) { return !workspace.table(id).isScanned() && !workspace.table(id).isExcluded(); });
    if (unscanned > 0)
        summary += " " + tr("Tables not scanned: %1.").arg(formatNumberText(unscanned));
    summary_->setText(summary);
    for (const auto& [panel, count] :
         std::views::zip(panels_, std::array{reviewCounts.byCategory.size(), reviewCounts.byTable.size()})) {
        panel.heading->setText(
            count > maxChartRows
                ? tr("%1: top %2 of %3").arg(panel.title, formatNumberText(maxChartRows), formatNumberText(count))
                : panel.title);
    }

    const auto makeStackedChart = [](const std::vector<BarData>& barList) {
        ChartData chartData;
        for (std::size_t i = 0; i < reviewStatusCount; ++i) {
            const BarChart::Series series{renderMessage(getStatusLabel(static_cast<ReviewStatus>(i))),
                                          statusColors.at(i),
                                          barList | std::views::transform([i](const BarData& barData) {
                                              return static_cast<qreal>(barData.counts.at(i));
                                          }) | std::ranges::to<QList<qreal>>()};
            if (std::ranges::any_of(series.values, std::identity()))
                chartData.bars.series.push_back(series);
        }
        for (const BarData& barData : barList) {
            chartData.bars.labels << barData.label;
            chartData.filters.push_back(barData.filter);
        }
        return chartData;
    };
    ChartData histogram{
        {.series = {{tr("Not personal"), getMutedColor}, {tr("Personal"), getAccentColor}}, .hasLegend = false}};
    for (const auto& [band, count] : std::views::enumerate(reviewCounts.byConfidence)) {
        histogram.bars.labels << QString::number(10 * band) + "+";
        histogram.bars.series[0].values << static_cast<qreal>(band < 5 ? count : 0);
        histogram.bars.series[1].values << static_cast<qreal>(band < 5 ? 0 : count);
        histogram.filters.push_back({.confidenceDecile = band});
    }
    pendingCharts_ = {makeStackedChart(groupByCategory(reviewCounts)),
                      makeStackedChart(groupByTable(reviewCounts, workspace)), histogram,
                      makeStackedChart(groupByStatus(reviewCounts))};
    pendingCharts_.back().bars.hasLegend = false;
    drawThrottle_.request();
}

void OverviewPage::drawNextChart() {
    Panel& panel = panels_[pendingCharts_.size() - 1];
    panel.chart->setBars(std::move(pendingCharts_.back().bars));
    panel.filters = std::move(pendingCharts_.back().filters);
    pendingCharts_.pop_back();
    if (!pendingCharts_.empty())
        drawThrottle_.request();
}

} // namespace mw::ui

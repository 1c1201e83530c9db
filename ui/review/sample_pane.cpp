#include "ui/review/sample_pane.h"

#include "ui/text.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QStackedLayout>
#include <QTabBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mw::ui {

SamplePane::SamplePane(SampleEvaluator& sampleEvaluator)
    : sampleEvaluator_(&sampleEvaluator),
      tabs_(new QTabBar),
      views_(new QStackedLayout),
      examples_(new QTreeWidget),
      indexNotice_(makeMutedLabel("indexNotice", {})) {
    tabs_->setObjectName("sampleTabs");
    tabs_->setAccessibleName(tr("Views of the sample"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title : {tr("Examples"), tr("Patterns"), tr("Top values")})
        tabs_->addTab(title);
    examples_->setObjectName("examples");
    examples_->setAccessibleName(tr("Examples"));
    examples_->setHeaderLabels({tr("Before"), tr("After")});
    examples_->setRootIsDecorated(false);
    examples_->setSelectionMode(QAbstractItemView::NoSelection);
    examples_->header()->setSectionResizeMode(QHeaderView::Stretch);
    examples_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    views_->addWidget(examples_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addLayout(views_, 1);
    layout->addWidget(indexNotice_);
    setMinimumHeight(13 * fontMetrics().height());
    connect(tabs_, &QTabBar::currentChanged, this, [this] { setColumn(column_); });
}

void SamplePane::setColumn(std::optional<ColumnRef> column) {
    constexpr std::size_t maxBars = 4;
    const bool isColumnChanged = std::exchange(column_, column) != column;
    setVisible(column.has_value());
    examples_->clear();
    if (!column)
        return;
    indexNotice_->setText(sampleEvaluator_->getIndexNotice(*column));
    indexNotice_->setHidden(indexNotice_->text().isEmpty());
    if (tabs_->currentIndex() != Examples) {
        if (chart_ == nullptr)
            views_->addWidget(chart_ = new BarChart("sampleChart", tr("The sample before and after"),
                                                    BarChart::ChartType::Rows, false));
        if (isColumnChanged || views_->currentWidget() != chart_)
            chart_->setBars({});
        views_->setCurrentWidget(chart_);
        sampleEvaluator_->computeDistribution(
            *column, maxBars, [this](const ValueDistribution& distribution) { showDistribution(distribution); });
        return;
    }
    views_->setCurrentWidget(examples_);
    const SampleResult* sampleResult = sampleEvaluator_->getResult(*column);
    if (sampleResult == nullptr)
        return;
    for (const auto& [before, after] : sampleResult->examples) {
        auto* item =
            new QTreeWidgetItem(examples_, {formatOriginalValue(before),
                                            sampleResult->error ? QString() : formatMaskedValue(before, after)});
        for (const int side : {0, 1})
            item->setToolTip(side, makePlainTooltip(item->text(side)));
    }
}

void SamplePane::showDistribution(const ValueDistribution& distribution) {
    const bool showsPatterns = tabs_->currentIndex() == Patterns;
    BarChart::Bars bars{.series = {{tr("Before"), getMutedColor}, {tr("After"), getAccentColor}}};
    const auto add = [&](const ValueDistribution::Frequencies& side, int series) {
        for (const auto& [text, count] : showsPatterns ? side.patterns : side.values) {
            // A masked value can equal its original, so it is hidden with the originals.
            bars.labels << fontMetrics().elidedText(showsPatterns ? toDisplayLine(text) : formatOriginalValue(text),
                                                    Qt::ElideRight, width() * 2 / 5);
            bars.series[series].values << static_cast<qreal>(count);
            bars.series[1 - series].values << 0;
        }
    };
    add(distribution.before, 0);
    if (distribution.after)
        add(*distribution.after, 1);
    else
        bars.series.pop_back();
    chart_->setBars(std::move(bars));
}

} // namespace mw::ui

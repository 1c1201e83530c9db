#include "ui/widgets/bar_chart.h"

#include "ui/text.h"
#include "ui/widgets/colors.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <cmath>

namespace mw::ui {
namespace {

/// Returns a round tick interval, such that at most five ticks cover `maxValue`.
qreal computeTickInterval(qreal maxValue) {
    const qreal power = std::pow(10, std::floor(std::log10(std::max(1.0, maxValue / 5))));
    for (const qreal factor : {1, 2, 5}) {
        if (5 * factor * power >= maxValue)
            return factor * power;
    }
    return 10 * power;
}

QAbstractBarSeries* makeSeries(BarChart::ChartType chartType) {
    if (chartType == BarChart::ChartType::Rows)
        return new QHorizontalStackedBarSeries;
    return chartType == BarChart::ChartType::Columns ? new QStackedBarSeries
                                                     : static_cast<QAbstractBarSeries*>(new QBarSeries);
}

QString formatBarValue(qreal value) {
    return value == std::floor(value) ? formatNumberText(static_cast<std::uint64_t>(value))
                                      : QLocale().toString(value, 'f', 1);
}

} // namespace

BarChart::BarChart(const char* name, const QString& accessibleName, ChartType chartType, bool isInteractive)
    : chartType_(chartType), isInteractive_(isInteractive) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(isInteractive ? Qt::StrongFocus : Qt::NoFocus);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({4, 6, 10, 2});
    chart()->setMinimumSize(1, 1);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide();
}

void BarChart::setBars(Bars bars) {
    if (bars == bars_)
        return;
    bars_ = std::move(bars);
    highlightedBar_ = std::min(highlightedBar_, static_cast<int>(bars_.labels.size()) - 1);
    QStringList lines;
    for (int bar = 0; bar < bars_.labels.size(); ++bar)
        lines << describeBar(bar);
    setAccessibleDescription(lines.join('\n'));
    rebuildChart();
}

qreal BarChart::getBarTotal(int bar) const {
    qreal total = 0;
    for (const Series& series : bars_.series)
        total = chartType_ == ChartType::ColumnPairs ? std::max(total, series.values[bar]) : total + series.values[bar];
    return total;
}

void BarChart::rebuildChart() {
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    const bool isRows = chartType_ == ChartType::Rows;
    QAbstractBarSeries* barSeries = makeSeries(chartType_);
    barSeries->setBarWidth(isRows ? std::min(0.7, 0.14 * static_cast<qreal>(bars_.labels.size())) : 0.7);
    for (const Series& series : bars_.series) {
        auto* set = new QBarSet(series.name.toHtmlEscaped());
        // Rows are drawn from the bottom up.
        set->append(isRows ? QList<qreal>(series.values.rbegin(), series.values.rend()) : series.values);
        set->setColor(series.getColor(palette()));
        set->setPen(Qt::NoPen);
        barSeries->append(set);
    }
    QStringList texts;
    qreal maxValue = 1;
    for (int bar = 0; bar < bars_.labels.size(); ++bar) {
        // Qt Charts interprets a label as HTML and drops duplicates, so each is escaped and padded with zero-width
        // spaces.
        texts.insert(isRows ? 0 : bar,
                     fontMetrics()
                             .elidedText(bars_.labels[bar], Qt::ElideMiddle, 30 * fontMetrics().averageCharWidth())
                             .toHtmlEscaped() +
                         QString(bar + 1, QChar(0x200B)));
        maxValue = std::max(maxValue, getBarTotal(bar));
    }
    auto* labels = new QBarCategoryAxis;
    labels->append(texts);
    labels->setGridLineVisible(false);
    auto* scale = new QValueAxis;
    scale->setRange(0, maxValue * 1.18);
    scale->setTickType(QValueAxis::TicksDynamic);
    scale->setTickInterval(computeTickInterval(maxValue));
    scale->setLabelFormat("%d" + bars_.unit);
    scale->setGridLineColor(blendColors(palette().base().color(), palette().text().color(), 0.1F));
    scale->setLineVisible(false);
    chart()->addSeries(barSeries);
    chart()->addAxis(labels, isRows ? Qt::AlignLeft : Qt::AlignBottom);
    chart()->addAxis(scale, isRows ? Qt::AlignBottom : Qt::AlignLeft);
    for (QAbstractAxis* axis : std::initializer_list<QAbstractAxis*>{labels, scale}) {
        axis->setLabelsFont(font());
        axis->setLabelsColor(axis == labels ? palette().text().color() : getMutedTextColor(palette()));
        axis->setLinePenColor(getFaintColor(palette()));
        axis->setTruncateLabels(false);
        barSeries->attachAxis(axis);
    }
    chart()->legend()->setVisible(bars_.hasLegend);
    chart()->legend()->setFont(font());
    chart()->legend()->setLabelColor(palette().text().color());
}

QString BarChart::describeBar(int bar) const {
    QStringList parts;
    for (const Series& series : bars_.series) {
        if (series.values[bar] > 0 || bars_.series.size() == 1)
            parts << (series.name + " " + formatBarValue(series.values[bar]) + bars_.unit).trimmed();
    }
    return bars_.labels[bar] + ": " + (parts.isEmpty() ? "0" : parts.join("; "));
}

QRectF BarChart::getBarRect(int bar) const {
    const QRectF plot = chart()->plotArea();
    const auto count = static_cast<qreal>(bars_.labels.size());
    return chartType_ == ChartType::Rows
               ? QRectF(2, plot.top() + (bar * plot.height() / count), plot.right(), plot.height() / count)
               : QRectF(plot.left() + (bar * plot.width() / count), plot.top(), plot.width() / count, plot.height());
}

int BarChart::findBarAt(QPointF position) const {
    for (int bar = 0; bar < bars_.labels.size(); ++bar) {
        if (getBarRect(bar).contains(position))
            return bar;
    }
    return -1;
}

void BarChart::setHighlightedBar(int bar) {
    if (std::exchange(highlightedBar_, bar) == bar)
        return;
    viewport()->setCursor(isInteractive_ && bar >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(bar >= 0 ? makePlainTooltip(describeBar(bar)) : QString());
    viewport()->update();
}

/// Draws the totals, because Qt Charts can label only the segments of a stack.
void BarChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    painter->setFont(font());
    painter->setPen(palette().text().color());
    const auto drawValue = [&](QPointF anchor, qreal value) {
        const QString text = formatBarValue(value);
        const QPointF offset = chartType_ == ChartType::Rows
                                   ? QPointF(5, fontMetrics().capHeight() / 2.0)
                                   : QPointF(-fontMetrics().horizontalAdvance(text) / 2.0, -4);
        if (value > 0)
            painter->drawText(anchor + offset, text);
    };
    for (int bar = 0; bar < bars_.labels.size(); ++bar) {
        const QRectF barRect = getBarRect(bar);
        const auto mapValue = [&](qreal value) { return chart()->mapToPosition({value, value}); };
        if (chartType_ == ChartType::Rows)
            drawValue({mapValue(getBarTotal(bar)).x(), barRect.center().y()}, getBarTotal(bar));
        else if (chartType_ == ChartType::Columns)
            drawValue({barRect.center().x(), mapValue(getBarTotal(bar)).y()}, getBarTotal(bar));
        for (int side = 0; chartType_ == ChartType::ColumnPairs && side < 2; ++side) {
            const qreal value = bars_.series[side].values[bar];
            drawValue({barRect.center().x() + ((side - 0.5) * 0.35 * barRect.width()), mapValue(value).y()}, value);
        }
    }
    if (isInteractive_ && (highlightedBar_ >= 0 || (hasFocus() && !bars_.labels.isEmpty()))) {
        painter->setPen(getAccentColor(palette()));
        painter->drawRoundedRect(getBarRect(std::max(highlightedBar_, 0)), 3, 3);
    }
}

void BarChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !bars_.labels.isEmpty())
        rebuildChart();
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int last = static_cast<int>(bars_.labels.size()) - 1;
    const int bar = std::max(highlightedBar_, 0);
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Right)
        setHighlightedBar(std::min(bar + 1, last));
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Left)
        setHighlightedBar(std::min(std::max(bar - 1, 0), last));
    else if (QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()) && last >= 0)
        emit barActivated(bar);
    else
        event->ignore();
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    setHighlightedBar(findBarAt(event->position()));
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (const int bar = findBarAt(event->position()); bar >= 0 && event->button() == Qt::LeftButton)
        emit barActivated(bar);
}

void BarChart::leaveEvent(QEvent* /*event*/) {
    setHighlightedBar(-1);
}

} // namespace mw::ui

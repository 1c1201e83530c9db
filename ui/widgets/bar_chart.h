#pragma once

#include <QChartView>

namespace mw::ui {

/// A bar chart in the palette's colors, with plain-text labels. A bar is activated by a click anywhere in its row or
/// column, or with the arrow keys and Enter.
class BarChart : public QChartView {
    Q_OBJECT

public:
    enum class ChartType : std::uint8_t { Rows, Columns, ColumnPairs };

    struct Series {
        QString name;
        QColor (*getColor)(const QPalette&);
        QList<qreal> values;

        bool operator==(const Series&) const = default;
    };
    struct Bars {
        QStringList labels;
        std::vector<Series> series; ///< Stacked, except in pairs.
        QString unit;
        bool hasLegend = true;

        bool operator==(const Bars&) const = default;
    };

    BarChart(const char* name, const QString& accessibleName, ChartType chartType, bool isInteractive);

    void setBars(Bars bars);
    [[nodiscard]] const Bars& bars() const { return bars_; }
    /// Returns the row or column of `bar`, in viewport coordinates.
    [[nodiscard]] QRectF getBarRect(int bar) const;

signals:
    void barActivated(int bar);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void rebuildChart();
    void setHighlightedBar(int bar);
    [[nodiscard]] int findBarAt(QPointF position) const;
    [[nodiscard]] QString describeBar(int bar) const;
    [[nodiscard]] qreal getBarTotal(int bar) const;

    ChartType chartType_;
    bool isInteractive_;
    Bars bars_;
    int highlightedBar_ = -1;
};

} // namespace mw::ui

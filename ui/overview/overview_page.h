#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/throttle.h"

class QLabel;

namespace mw::ui {

/// The Overview page: charts of the columns of the current source, or of all sources if the review scope is the
/// workspace.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(const WorkspaceDocument& document, NavigationModel& navigation,
                          const ScanScheduler& scanScheduler);

signals:
    /// The user activated a bar. `filter` selects its columns, and `title` describes them.
    void filterSelected(const mw::ColumnFilter& filter, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct ChartData {
        BarChart::Bars bars;
        std::vector<ColumnFilter> filters; ///< One for each bar.
    };
    struct Panel {
        QString title;
        QLabel* heading;
        BarChart* chart;
        std::vector<ColumnFilter> filters;
    };

    void makePanels();
    void refresh();
    void drawNextChart();
    [[nodiscard]] ReviewScope chartScope() const { return std::max(navigation_->reviewScope(), ReviewScope::Source); }

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    QLabel* summary_ = nullptr;
    std::vector<Panel> panels_;
    std::vector<ChartData> pendingCharts_; ///< Pending data of the first panels, drawn one for each timer tick.
    Throttle refreshThrottle_;
    Throttle drawThrottle_;
};

} // namespace mw::ui

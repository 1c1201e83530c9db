#pragma once

#include "core/analysis/risk.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QTreeWidget;
class QVBoxLayout;

namespace mw::ui {

class Banner;
class BarChart;

/// The Risk page: measures the k-anonymity of the current table's quasi-identifiers, before and after masking. This
/// reads the whole table, so it runs only while the page is visible.
class RiskPage : public QWidget {
    Q_OBJECT

public:
    explicit RiskPage(WorkspaceDocument& document, const NavigationModel& navigation,
                      const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All inputs of a measurement. An equal request is not measured again.
    struct RiskRequest {
        TableId table = 0;
        std::vector<std::size_t> columns;
        TableDecisions decisions;
        std::shared_ptr<MaskerCache> maskerCache;
        std::shared_ptr<const PreviewIndex> index;

        bool operator==(const RiskRequest&) const = default;
    };

    QWidget* makeColumnPane();
    QWidget* makeResultPane();
    void refresh();
    void populateColumnList();
    void commitSelection();
    void startMeasurement(const RiskRequest& request);
    void showRisk(const RiskResult& risk);
    void showError(const Error& error);
    void clearResults(const QString& message);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    IndexStore* indexStore_;
    QListWidget* columnList_;
    QWidget* resetButton_;
    QLabel* verdictLabel_;
    Banner* errorBanner_;
    QTreeWidget* metrics_;
    QVBoxLayout* results_ = nullptr;
    BarChart* chart_ = nullptr; ///< Created on first use.
    std::optional<RiskRequest> lastRequest_;
    QTimer progressTimer_;
    Worker worker_;
};

} // namespace mw::ui

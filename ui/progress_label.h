#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"
#include "ui/widgets/throttle.h"

#include <QLabel>

namespace mw::ui {

/// Shows the scan and review progress of the tables under review.
class ProgressLabel : public QLabel {
    Q_OBJECT

public:
    explicit ProgressLabel(const WorkspaceDocument& document, const NavigationModel& navigation,
                           const ScanScheduler& scanScheduler);

private:
    void refresh();
    static QString formatScanStatus(const WorkspaceTable& table);
    [[nodiscard]] QString formatScanStatus(const std::vector<TableId>& tables) const;

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    Throttle refreshThrottle_;
};

} // namespace mw::ui

#pragma once

#include "ui/preview/preview_model.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace mw::ui {

class Banner;

/// The Preview page: shows the original rows beside the masked rows, with synchronized scrolling.
class SideBySidePage : public QWidget {
    Q_OBJECT

public:
    explicit SideBySidePage(WorkspaceDocument& document, const NavigationModel& navigation,
                            const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore);

    void showRow(std::uint64_t row);

private:
    static void synchronizeViews(QTableView* from, QTableView* to);
    void updateState();
    void goToRow();

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    PreviewRowCache rows_;
    PreviewModel originalModel_;
    PreviewModel maskedModel_;
    QTableView* original_;
    QTableView* masked_;
    QLabel* originalHeading_;
    QLabel* maskedHeading_;
    QLabel* summary_;
    QLineEdit* rowEdit_;
    Banner* banner_;
    std::uint64_t firstRow_ = 0;
    bool needsColumnResize_ = true;
};

} // namespace mw::ui

#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"
#include "ui/widgets/banner.h"

namespace mw::ui {

class SourceActions;

/// Shows the current table's problem or status, with a button for the fix.
class TableBanner : public Banner {
    Q_OBJECT

public:
    TableBanner(const char* name, WorkspaceDocument& document, const NavigationModel& navigation,
                SourceActions& sources)
        : Banner(name, false), document_(&document), navigation_(&navigation), sourceActions_(&sources) {}

    void showStatus(const WorkspaceTable& table);

private:
    void setSkipped(bool isSkipped);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    SourceActions* sourceActions_;
};

} // namespace mw::ui

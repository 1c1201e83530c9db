#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"
#include "ui/widgets/throttle.h"

#include <QTreeWidget>

namespace mw::ui {

/// A tree of providers, sources and tables, with their tags and their numbers of undecided columns. Selecting a table
/// makes it current. Selecting a source puts all of its tables under review.
class SourceTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Section : std::uint8_t { Name, Tags, Pending };

    explicit SourceTree(const WorkspaceDocument& document, NavigationModel& navigation,
                        const ScanScheduler& scanScheduler);

private:
    /// The ID, provider, title and tables of each source.
    using Outline = std::vector<std::tuple<SourceId, std::string, std::string, std::vector<TableId>>>;

    void onSourcesChanged();
    void onItemSelected(const QTreeWidgetItem* item);
    void refreshItems();
    void rebuild();
    void addSource(QTreeWidgetItem& provider, SourceId id);
    void updateGroupItems();
    void syncCurrentItem();

    const WorkspaceDocument* document_;
    NavigationModel* navigation_;
    std::map<TableId, QTreeWidgetItem*> tables_;
    std::map<SourceId, QTreeWidgetItem*> sources_; ///< Excludes single-file sources.
    std::map<std::string, QTreeWidgetItem*> providers_;
    std::set<SourceId> collapsed_;
    bool isSelecting_ = false;
    Outline outline_;
    Throttle groupThrottle_;
};

} // namespace mw::ui

#include "ui/sources/source_tree.h"

#include "core/workspace/tags.h"
#include "ui/text.h"
#include "ui/widgets/icons.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <ranges>

namespace mw::ui {
namespace {

QString formatTags(const AggregatedTags& tagSummary) {
    if (tagSummary.tags.empty())
        return tagSummary.unscannedCount > 0 ? SourceTree::tr("unscanned") : SourceTree::tr("clean");
    return (tagSummary.tags.size() == 1 ? "PII" : QString("PII +%1").arg(tagSummary.tags.size() - 1)) +
           (tagSummary.unscannedCount > 0 ? " ?" : "");
}

QString formatTagsTooltip(const QTreeWidgetItem& item, const AggregatedTags& tagSummary, QStringList details) {
    for (const std::string& tag : tagSummary.tags)
        details << "• " + toQString(tag);
    if (tagSummary.unscannedCount > 0)
        details << (item.childCount() == 0 ? SourceTree::tr("Not scanned: it may contain personal data.")
                                           : SourceTree::tr("Tables not scanned: %1.").arg(tagSummary.unscannedCount));
    return makePlainTooltip(details.join('\n'));
}

void setItemTags(QTreeWidgetItem& item, const AggregatedTags& tagSummary, const QStringList& details) {
    item.setText(SourceTree::Tags, formatTags(tagSummary));
    for (const int section : {SourceTree::Name, SourceTree::Tags})
        item.setToolTip(section, formatTagsTooltip(item, tagSummary, details));
}

/// Reads its data from the workspace on demand, so that items outside the viewport cost nothing.
class TableItem : public QTreeWidgetItem {
public:
    TableItem(QTreeWidgetItem* parent, const Workspace& workspace, TableId id)
        : QTreeWidgetItem(parent, {toDisplayLine(workspace.table(id).ref.title())}), workspace_(&workspace), id_(id) {}

    [[nodiscard]] QVariant data(int section, int role) const override {
        if (role == Qt::UserRole)
            return static_cast<qulonglong>(id_);
        if (role == Qt::TextAlignmentRole && section == SourceTree::Pending)
            return Qt::AlignCenter;
        if (role == Qt::DisplayRole && section == SourceTree::Pending)
            return formatPendingCount();
        if (role == Qt::DisplayRole && section == SourceTree::Tags)
            return table().isMissing ? "" : formatTags(tags());
        if (role == Qt::ToolTipRole && section != SourceTree::Pending)
            return formatTagsTooltip(*this, tags(), getDetails());
        return QTreeWidgetItem::data(section, role);
    }

private:
    [[nodiscard]] const WorkspaceTable& table() const { return workspace_->table(id_); }
    [[nodiscard]] AggregatedTags tags() const { return getTableTags(*workspace_, {&id_, 1}); }

    [[nodiscard]] QString formatPendingCount() const {
        if (table().isExcluded())
            return table().isMissing ? SourceTree::tr("missing") : "–";
        if (table().scanError || !table().scan)
            return table().scanError ? "⚠" : "…";
        if (const std::size_t undecidedCount = table().undecidedCount() + table().findMissingColumns().size();
            undecidedCount > 0)
            return QString::number(undecidedCount);
        const auto breaksForeignKey = [](const KeyRole& role) { return role.problem.has_value(); };
        return std::ranges::any_of(table().keyRoles | std::views::values, breaksForeignKey) ? "⚠" : "✓";
    }

    [[nodiscard]] QStringList getDetails() const {
        QStringList lines{toQString(table().ref.location)};
        if (table().isExcluded())
            lines << (table().isMissing ? SourceTree::tr("No longer in its source")
                                        : SourceTree::tr("Excluded from the job"));
        else if (const std::optional<Error>& failure = table().scanError)
            lines << toQString(failure->render());
        return lines;
    }

    const Workspace* workspace_;
    TableId id_;
};

} // namespace

SourceTree::SourceTree(const WorkspaceDocument& document, NavigationModel& navigation,
                       const ScanScheduler& scanScheduler)
    : document_(&document), navigation_(&navigation), groupThrottle_([this] { updateGroupItems(); }) {
    setObjectName("sourceTree");
    setAccessibleName(tr("Sources"));
    setHeaderLabels({tr("Source"), tr("Tags"), tr("To do")});
    headerItem()->setToolTip(Pending, tr("Columns still to decide"));
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(9);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setColumnWidth(Pending, fontMetrics().horizontalAdvance(tr("To do")) + 6);

    connect(&document, &WorkspaceDocument::sourcesChanged, this, &SourceTree::onSourcesChanged);
    connect(&scanScheduler, &ScanScheduler::allTablesScanned, &groupThrottle_, &Throttle::flush);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, &SourceTree::refreshItems);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &SourceTree::refreshItems);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &SourceTree::syncCurrentItem);
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, &SourceTree::syncCurrentItem);
    connect(this, &QTreeWidget::currentItemChanged, this, &SourceTree::onItemSelected);
    connect(this, &QTreeWidget::itemClicked, this, &SourceTree::onItemSelected);
}

void SourceTree::onItemSelected(const QTreeWidgetItem* item) {
    if (item == nullptr || !item->data(Name, Qt::UserRole).isValid())
        return;
    const std::size_t id = item->data(Name, Qt::UserRole).toULongLong();
    const QScopedValueRollback selectingGuard(isSelecting_, true);
    if (item->childCount() > 0) {
        navigation_->selectSource(id);
        return;
    }
    navigation_->setReviewScope(ReviewScope::Table);
    navigation_->setCurrentTable(id);
}

void SourceTree::syncCurrentItem() {
    if (isSelecting_)
        return;
    const QSignalBlocker blocker(this);
    const WorkspaceTable* table = navigation_->currentTable();
    if (table != nullptr && navigation_->reviewScope() != ReviewScope::Table && sources_.contains(table->source))
        setCurrentItem(sources_.at(table->source));
    else
        setCurrentItem(table != nullptr && tables_.contains(navigation_->currentTableId())
                           ? tables_.at(navigation_->currentTableId())
                           : nullptr);
}

void SourceTree::refreshItems() {
    viewport()->update();
    groupThrottle_.request();
}

void SourceTree::onSourcesChanged() {
    const Workspace& workspace = document_->workspace();
    Outline outline;
    for (const auto& [provider, sources] : workspace.groupSourcesByProvider()) {
        for (const SourceId id : sources)
            outline.emplace_back(id, provider, workspace.sources()[id].title(), workspace.getTableIds(id));
    }
    if (std::exchange(outline_, outline) == outline)
        refreshItems();
    else
        rebuild();
}

void SourceTree::rebuild() {
    const QSignalBlocker blocker(this);
    collapsed_.clear();
    for (const auto& [id, item] : sources_) {
        if (!item->isExpanded())
            collapsed_.insert(id);
    }
    clear();
    tables_.clear();
    sources_.clear();
    providers_.clear();
    for (const auto& [name, sources] : document_->workspace().groupSourcesByProvider()) {
        QTreeWidgetItem* provider = providers_[name] = new QTreeWidgetItem(this, {toDisplayLine(name)});
        provider->setFlags(Qt::ItemIsEnabled);
        provider->setFont(Name, QFont(font().family(), font().pointSize(), QFont::Bold));
        provider->setExpanded(true);
        for (const SourceId id : sources)
            addSource(*provider, id);
    }
    updateGroupItems();
    syncCurrentItem();
}

void SourceTree::addSource(QTreeWidgetItem& provider, SourceId id) {
    const Workspace& workspace = document_->workspace();
    const std::vector<TableId> tables = workspace.getTableIds(id);
    QTreeWidgetItem* parent = &provider;
    if (tables.size() != 1 || workspace.table(tables[0]).ref.metadata) {
        parent = sources_[id] = new QTreeWidgetItem(&provider, {toDisplayLine(workspace.sources()[id].title())});
        parent->setData(Name, Qt::UserRole, tables.empty() ? QVariant() : static_cast<qulonglong>(id));
        parent->setIcon(Name,
                        loadIcon(!tables.empty() && workspace.table(tables[0]).ref.metadata ? "database" : "open"));
        parent->setExpanded(!collapsed_.contains(id));
    }
    for (const TableId table : tables)
        tables_[table] = new TableItem(parent, workspace, table);
}

void SourceTree::updateGroupItems() {
    const Workspace& workspace = document_->workspace();
    for (const auto& [id, item] : sources_) {
        const WorkspaceSource& source = workspace.sources()[id];
        setItemTags(*item, getTableTags(workspace, source.tables), {toQString(source.redactedLocations[0])});
    }
    QString widest = "PII +99";
    for (const auto& [name, sources] : workspace.groupSourcesByProvider()) {
        const AggregatedTags tagSummary = getProviderTags(workspace, sources);
        setItemTags(*providers_.at(name), tagSummary, {});
        widest = tagSummary.unscannedCount > 0 ? tr("unscanned") : widest;
    }
    setColumnWidth(Tags, fontMetrics().horizontalAdvance(widest) + 8);
}

} // namespace mw::ui

#include "ui/preview/preview_row_cache.h"

#include "ui/session/session_queries.h"
#include "ui/settings/preferences.h"

namespace mw::ui {
namespace {

constexpr std::size_t maxCachedPages = 12;
/// While the user drags the scroll bar, only the most recently requested pages are fetched.
constexpr std::size_t maxPendingPages = 6;

} // namespace

PreviewRowCache::PreviewRowCache(const WorkspaceDocument& document, const NavigationModel& navigation,
                                 const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore)
    : document_(&document), navigation_(&navigation), keyStore_(&keyStore), indexStore_(&indexStore) {
    connect(&navigation, &NavigationModel::currentTableChanged, this, &PreviewRowCache::resetCache);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &PreviewRowCache::invalidatePages);
    connect(&indexStore, &IndexStore::indexFinished, this, [this](SourceId source) {
        if (navigation_->currentTable() != nullptr && navigation_->currentTable()->source == source)
            invalidatePages();
    });
    connect(&Preferences::instance(), &Preferences::hidesOriginalsChanged, this, &PreviewRowCache::changed);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, [this](TableId id) {
        if (id == navigation_->currentTableId())
            invalidatePages();
    });
}

std::span<const PageStart> PreviewRowCache::pages() const {
    const WorkspaceTable* table = navigation_->currentTable();
    return table != nullptr && table->scan ? table->scan->pages : std::span<const PageStart>();
}

std::uint64_t PreviewRowCache::rowCount() const {
    const WorkspaceTable* table = navigation_->currentTable();
    if (table == nullptr || !table->scan)
        return 0;
    return table->isStale ? firstPageRows_ : table->scan->scannedRowCount.value_or(firstPageRows_);
}

void PreviewRowCache::resetCache() {
    cache_.clear();
    firstPageRows_ = 0;
    indexNotice_.clear();
    emit tableReplaced();
    invalidatePages();
}

void PreviewRowCache::invalidatePages() {
    worker_.cancelAll();
    fetchingPage_.reset();
    pendingPages_.clear();
    error_.reset();
    isUnreadable_ = false;
    for (CachedPage& cached : cache_)
        cached.isStale = true;
    requestPage(cache_.empty() ? 0 : cache_.front().pageIndex);
    emit changed();
}

bool PreviewRowCache::isRowSelected(std::uint64_t row) const {
    return std::ranges::any_of(cache_, [&](const CachedPage& cached) {
        const std::uint64_t index = row - (cached.pageIndex < pages().size() ? pages()[cached.pageIndex].firstRow : 0);
        const std::vector<bool>& selectedRows = cached.page->batch.selectedRows;
        return index < selectedRows.size() && selectedRows[index];
    });
}

PreviewRowCache::Row PreviewRowCache::getRow(std::uint64_t row) {
    const std::span<const PageStart> starts = pages();
    const std::size_t pageIndex =
        starts.empty() ? 0 : std::ranges::upper_bound(starts, row, {}, &PageStart::firstRow) - starts.begin() - 1;
    const auto cached = std::ranges::find(cache_, pageIndex, &CachedPage::pageIndex);
    if (cached == cache_.end() || cached->isStale)
        requestPage(pageIndex);
    if (cached == cache_.end())
        return {};
    cache_.splice(cache_.begin(), cache_, cached);
    const std::size_t index = row - (starts.empty() ? 0 : starts[pageIndex].firstRow);
    return index < cached->page->batch.rowCount ? Row{cached->page, index} : Row();
}

void PreviewRowCache::requestPage(std::size_t pageIndex) {
    const WorkspaceTable* table = navigation_->currentTable();
    if (table == nullptr || !table->hasCurrentScan() || !keyStore_->maskerCache() || isUnreadable_ ||
        pageIndex == fetchingPage_ || std::ranges::count(pendingPages_, pageIndex) > 0)
        return;
    if (pendingPages_.size() == maxPendingPages)
        pendingPages_.erase(pendingPages_.begin());
    pendingPages_.push_back(pageIndex);
    fetchNextPage();
}

void PreviewRowCache::fetchNextPage() {
    if (fetchingPage_ || pendingPages_.empty())
        return;
    const std::size_t pageIndex = pendingPages_.back();
    pendingPages_.pop_back();
    fetchingPage_ = pageIndex;
    const WorkspaceTable& table = *navigation_->currentTable();
    const auto position = pageIndex < pages().size() ? std::optional(pages()[pageIndex].position) : std::nullopt;
    const TableId id = navigation_->currentTableId();
    PreviewContext masking =
        makePreviewMasking(*document_, *navigation_, *keyStore_, document_->workspace().getDecisions(id));
    const IndexStore::State indexState = indexStore_->requestIndex(id, masking.decisions.columns);
    indexState.applyTo(masking, id);
    worker_.post([ref = table.ref, readOptions = table.settings.readOptions, position, masking = std::move(masking)](
                     Progress& progress) { return readPreviewPage(ref, readOptions, position, masking, progress); },
                 [this, pageIndex, notice = indexState.formatNotice()](const auto& page) {
                     indexNotice_ = notice;
                     onPageFetched(pageIndex, page);
                 });
}

void PreviewRowCache::onPageFetched(std::size_t pageIndex, const Result<std::shared_ptr<const PreviewPage>>& page) {
    fetchingPage_.reset();
    cache_.remove_if([&](const CachedPage& cached) { return cached.pageIndex == pageIndex; });
    if (page) {
        cache_.push_front({pageIndex, *page});
        cache_.resize(std::min(cache_.size(), maxCachedPages));
        if (pageIndex == 0)
            firstPageRows_ = (*page)->batch.rowCount;
        if ((*page)->selectionError)
            error_ = (*page)->selectionError;
        if (const auto columnError = (*page)->columnErrors.begin(); columnError != (*page)->columnErrors.end()) {
            error_ = columnError->second;
            error_->subject = (*page)->schema[columnError->first].name;
        }
    } else {
        error_ = page.error();
        isUnreadable_ = true;
        cache_.clear();
        pendingPages_.clear();
    }
    emit changed();
    fetchNextPage();
}

} // namespace mw::ui

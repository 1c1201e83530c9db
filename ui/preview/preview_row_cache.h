#pragma once

#include "core/analysis/preview.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"

#include <list>

namespace mw::ui {

/// Provides the original and masked rows of the current table. Pages are fetched on demand and kept in an LRU cache.
class PreviewRowCache : public QObject {
    Q_OBJECT

public:
    struct Row {
        std::shared_ptr<const PreviewPage> page; ///< Null until the page is fetched.
        std::size_t index = 0;
    };

    explicit PreviewRowCache(const WorkspaceDocument& document, const NavigationModel& navigation,
                             const ScanScheduler& scanScheduler, const KeyStore& keyStore, IndexStore& indexStore);

    /// Returns the table's row count, or that of the first page until the full scan is complete.
    [[nodiscard]] std::uint64_t rowCount() const;
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    /// Says why the cached values may differ from a job's. Empty if they do not.
    [[nodiscard]] const QString& indexNotice() const { return indexNotice_; }
    /// Returns `row` from the cache, and requests its page if that is missing or was masked with earlier decisions.
    Row getRow(std::uint64_t row);
    /// True if `row` is in a cached page and PROD selects it.
    [[nodiscard]] bool isRowSelected(std::uint64_t row) const;

signals:
    /// The table or its columns changed.
    void tableReplaced();
    /// Cell values or the row count changed.
    void changed();

private:
    struct CachedPage {
        std::size_t pageIndex = 0;
        std::shared_ptr<const PreviewPage> page;
        bool isStale = false;
    };

    void resetCache();
    void invalidatePages();
    void requestPage(std::size_t pageIndex);
    void fetchNextPage();
    void onPageFetched(std::size_t pageIndex, const Result<std::shared_ptr<const PreviewPage>>& page);
    [[nodiscard]] std::span<const PageStart> pages() const;

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    IndexStore* indexStore_;
    std::list<CachedPage> cache_; ///< The most recently used first.
    std::vector<std::size_t> pendingPages_;
    std::optional<std::size_t> fetchingPage_;
    std::uint64_t firstPageRows_ = 0;
    std::optional<Error> error_;
    QString indexNotice_;
    bool isUnreadable_ = false;
    Worker worker_;
};

} // namespace mw::ui

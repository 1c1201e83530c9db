#pragma once

#include "core/workspace/preview_index.h"
#include "ui/session/key_store.h"
#include "ui/session/scan_scheduler.h"

namespace mw::ui {

/// Builds each source's `PreviewIndex` in the background when a preview first needs it, and caches it until its inputs
/// change. UI thread only.
class IndexStore : public QObject {
    Q_OBJECT

public:
    /// At most one of the members is set.
    struct State {
        std::shared_ptr<const PreviewIndex> index;
        bool isPending = false;
        std::optional<Error> error;

        /// Makes `masking`, which is for table `id`, use the index if there is one.
        void applyTo(PreviewContext& masking, TableId id) const {
            if (index)
                index->applyTo(masking, id);
        }
        /// Returns the notice for values that were masked without the index that they need, or an empty string.
        [[nodiscard]] QString formatNotice() const;
    };

    /// Construct it before the views, so that it is the first to be notified of a change.
    IndexStore(const WorkspaceDocument& document, const ScanScheduler& scanScheduler, const KeyStore& keyStore);
    ~IndexStore() override;

    /// Returns the index of the source of table `id`, and starts to build it if necessary. Returns an empty state if
    /// none of `decisions` depends on it.
    State requestIndex(TableId id, std::span<const Decision> decisions);

signals:
    /// The index of `source` is no longer pending.
    void indexFinished(mw::SourceId source);

private:
    struct Entry {
        State state{.isPending = true};
        std::size_t inputHash = 0;
        std::shared_ptr<MaskerCache> maskerCache;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    };

    void removeOutdatedEntries();
    void startBuild(SourceId source);

    const WorkspaceDocument* document_;
    const KeyStore* keyStore_;
    std::map<SourceId, Entry> entries_;
    Worker worker_;
};

} // namespace mw::ui

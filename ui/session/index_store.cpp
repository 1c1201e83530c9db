#include "ui/session/index_store.h"

#include "ui/text.h"

#include <ranges>

namespace mw::ui {

QString IndexStore::State::formatNotice() const {
    if (error)
        return tr("The source's identifiers cannot be indexed, so a job's values may differ from these. %1")
            .arg(toQString(error->render()));
    return isPending
               ? tr("Indexing the source's identifiers… Until then, values that depend on other rows are provisional.")
               : QString();
}

IndexStore::IndexStore(const WorkspaceDocument& document, const ScanScheduler& scanScheduler, const KeyStore& keyStore)
    : document_(&document), keyStore_(&keyStore) {
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &IndexStore::removeOutdatedEntries);
    connect(&document, &WorkspaceDocument::sourcesChanged, this, &IndexStore::removeOutdatedEntries);
    connect(&scanScheduler, &ScanScheduler::sourceAnalyzed, this, &IndexStore::indexFinished);
}

IndexStore::~IndexStore() {
    for (const Entry& entry : entries_ | std::views::values)
        entry.progress->cancelled = true;
}

void IndexStore::removeOutdatedEntries() {
    const Workspace& workspace = document_->workspace();
    std::erase_if(entries_, [&](const auto& item) {
        const auto& [source, entry] = item;
        const bool isOutdated = workspace.sources()[source].settings.isRemoved ||
                                entry.maskerCache != keyStore_->maskerCache() ||
                                entry.inputHash != hashIndexInputs(workspace, source);
        entry.progress->cancelled = isOutdated;
        return isOutdated;
    });
}

IndexStore::State IndexStore::requestIndex(TableId id, std::span<const Decision> decisions) {
    const Workspace& workspace = document_->workspace();
    if (std::ranges::none_of(decisions,
                             [&](const Decision& decision) { return dependsOnIndex(workspace, id, decision); }))
        return {};
    const SourceId source = workspace.table(id).source;
    const std::optional<Status>& analysisStatus = workspace.sources()[source].analysisStatus;
    if (!analysisStatus || !keyStore_->maskerCache())
        return {.isPending = workspace.isAnalysisPending(source)};
    if (!*analysisStatus)
        return {.error = analysisStatus->error()};
    if (!entries_.contains(source))
        startBuild(source);
    return entries_.at(source).state;
}

void IndexStore::startBuild(SourceId source) {
    const Workspace& workspace = document_->workspace();
    const Entry& entry =
        entries_[source] = {.inputHash = hashIndexInputs(workspace, source), .maskerCache = keyStore_->maskerCache()};
    const auto task = std::make_shared<PreviewIndexTask>(workspace, source, entry.maskerCache,
                                                         workspace.customers().environment == Environment::Prod
                                                             ? document_->getCustomerRows(source)
                                                             : Result<std::shared_ptr<LinkedCustomerRows>>());
    worker_.post([task, progress = entry.progress](Progress&) { return task->run(*progress); },
                 [this, source, progress = entry.progress](const Result<std::shared_ptr<const PreviewIndex>>& index) {
                     if (progress->cancelled)
                         return;
                     entries_.at(source).state = index ? State{.index = *index} : State{.error = index.error()};
                     emit indexFinished(source);
                 });
}

} // namespace mw::ui

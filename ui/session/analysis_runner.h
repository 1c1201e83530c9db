#pragma once

#include "core/workspace/workspace.h"
#include "ui/worker.h"

namespace mw::ui {

/// Analyzes the fully scanned sources of a workspace in the background, one at a time.
class AnalysisRunner {
public:
    using ResultCallback = std::function<void(SourceId, Result<std::vector<AnalyzedTable>>)>;

    /// `callback` receives only current results, and must store them in `workspace`.
    AnalysisRunner(const Workspace& workspace, ResultCallback callback)
        : workspace_(&workspace), callback_(std::move(callback)) {}

    /// Cancels the running analysis if its inputs have changed, and starts the next one. Call it after every change.
    void scheduleNext();

private:
    struct RunningAnalysis {
        SourceId source = 0;
        std::uint64_t revision = 0;
    };

    [[nodiscard]] bool isRunningAnalysisCurrent() const;

    const Workspace* workspace_;
    ResultCallback callback_;
    std::optional<RunningAnalysis> running_;
    Worker worker_;
};

} // namespace mw::ui

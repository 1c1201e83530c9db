#include "ui/session/analysis_runner.h"

namespace mw::ui {

bool AnalysisRunner::isRunningAnalysisCurrent() const {
    return running_ && workspace_->isAnalysisPending(running_->source) &&
           workspace_->sources()[running_->source].analysisRevision == running_->revision;
}

void AnalysisRunner::scheduleNext() {
    if (isRunningAnalysisCurrent())
        return;
    worker_.cancelAll();
    running_.reset();
    for (SourceId source = 0; source < workspace_->sources().size(); ++source) {
        if (!workspace_->canStartAnalysis(source))
            continue;
        running_ = {source, workspace_->sources()[source].analysisRevision};
        worker_.post([task = std::make_shared<AnalysisTask>(workspace_->createAnalysisTask(source))](
                         Progress& progress) { return task->run(progress); },
                     [this, source](Result<std::vector<AnalyzedTable>> analysis) {
                         if (isRunningAnalysisCurrent())
                             callback_(source, std::move(analysis));
                         scheduleNext();
                     });
        return;
    }
}

} // namespace mw::ui

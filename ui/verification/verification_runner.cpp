#include "ui/verification/verification_runner.h"

#include "core/analysis/verification/verifier.h"
#include "core/workspace/source_job.h"

#include <ranges>

namespace mw::ui {

VerificationRunner::VerificationRunner(const WorkspaceDocument& document, const ScanScheduler& scanScheduler)
    : document_(&document) {
    connect(&scanScheduler, &ScanScheduler::sourceAnalyzed, this, &VerificationRunner::resume);
    // A stored source that cannot be opened again is never analyzed.
    connect(&scanScheduler, &ScanScheduler::tableScanned, this, [this](TableId id) {
        if (const WorkspaceTable& table = document_->workspace().table(id); table.scanError)
            resume(table.source);
    });
}

VerificationRunner::~VerificationRunner() {
    for (const Verification& verification : verifications_ | std::views::values)
        verification.progress->cancelled = true;
}

const VerificationRunner::Verification* VerificationRunner::findVerification(SourceId source) const {
    const auto found = verifications_.find(source);
    return found == verifications_.end() ? nullptr : &found->second;
}

void VerificationRunner::start(SourceId source, const std::string& location) {
    discard(source);
    verifications_[source].location = location;
    resume(source);
}

void VerificationRunner::discard(SourceId source) {
    if (const auto node = verifications_.extract(source)) {
        node.mapped().progress->cancelled = true;
        emit changed();
    }
}

void VerificationRunner::resume(SourceId source) {
    const auto found = verifications_.find(source);
    if (found == verifications_.end() || found->second.state != Verification::State::WaitingForScan)
        return;
    Verification& verification = found->second;
    const Workspace& workspace = document_->workspace();
    if (Result<Plan> plan = workspace.buildPlan(source, true)) {
        JobSpec job = createSourceJob(workspace, workspace.sources()[source], std::move(*plan), {});
        job.destination.location = verification.location;
        verification.state = Verification::State::Running;
        worker_.post(
            [job = std::move(job), progress = verification.progress](Progress&) { return verifyCopy(job, *progress); },
            [this, source, progress = verification.progress](Result<VerificationReport> report) {
                if (progress->cancelled)
                    return;
                Verification& finished = verifications_.at(source);
                finished.state = report ? Verification::State::Done : Verification::State::Failed;
                if (report)
                    finished.report = std::make_shared<VerificationReport>(std::move(*report));
                else
                    finished.error = report.error();
                emit changed();
            });
    } else if (plan.error().code() != ErrorCode::WorkspaceUnscanned) {
        verification.state = Verification::State::Failed;
        verification.error = plan.error();
    }
    emit changed();
}

} // namespace mw::ui

#pragma once

#include "core/analysis/verification/verification_report.h"
#include "ui/session/scan_scheduler.h"

namespace mw::ui {

/// Compares copies with their sources in the background, and holds the latest result of each source. UI thread only.
class VerificationRunner : public QObject {
    Q_OBJECT

public:
    struct Verification {
        enum class State : std::uint8_t { WaitingForScan, Running, Failed, Done };

        State state = State::WaitingForScan;
        std::string location; ///< Of the copy. It may include secrets.
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        Error error;                                      ///< Set if `state` is `Failed`.
        std::shared_ptr<const VerificationReport> report; ///< Set if `state` is `Done`.

        [[nodiscard]] bool isActive() const { return state == State::WaitingForScan || state == State::Running; }
    };

    VerificationRunner(const WorkspaceDocument& document, const ScanScheduler& scanScheduler);
    ~VerificationRunner() override;

    /// Verifies the copy at `location` once `source` is analyzed. Undecided columns count with their suggestions.
    void start(SourceId source, const std::string& location);
    /// Cancels the verification of `source`, or discards its result.
    void discard(SourceId source);
    /// Null if `source` has no verification.
    [[nodiscard]] const Verification* findVerification(SourceId source) const;

signals:
    void changed();

private:
    void resume(SourceId source);

    const WorkspaceDocument* document_;
    std::map<SourceId, Verification> verifications_;
    Worker worker_;
};

} // namespace mw::ui

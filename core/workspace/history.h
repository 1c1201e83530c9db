#pragma once

#include "core/execution/job_spec.h"

namespace mw {

/// The workspace state from which a job was started.
struct JobOrigin {
    std::int64_t tableStorageId = 0; ///< The `storageId` of the table that was current.
    std::string customerList;        ///< In PROD, the name of the customer list.
};

/// A history entry for a job that was started from the workspace. It contains no cell value and no secret.
struct JobRecord {
    enum class Outcome : std::uint8_t {
        Running,
        Done,
        Failed,
        Cancelled,
        Interrupted ///< The program exited before the job finished.
    };

    /// The first element of `arguments` for a job that watches a directory.
    static constexpr std::string_view watchCommand = "watch";

    std::string title;
    AuditInfo started;
    std::string destination;
    std::string environment;
    std::string keyFingerprint; ///< Empty if the job masks nothing.
    Outcome outcome = Outcome::Running;
    double seconds = 0;
    std::uint64_t rowCount = 0;
    std::string summary; ///< The summary or error message that was shown when the job ended.

    bool leavesPersonalData = false; ///< Whether the output is known to contain personal data. Not stored.
    std::string runId;               ///< Set when the job has succeeded.
    JobOrigin origin;
    std::vector<std::string> arguments; ///< See `buildCommandArguments`.
    // Compressed, because the plan and the report of a database can be several megabytes.
    std::string compressedPlan;
    std::string compressedReport;

    static JobRecord create(std::string title, const JobSpec& job, const SecretKey& key, JobOrigin origin = {});
    void finish(const Result<JobReport>& report);

    /// Returns the job's plan as JSON.
    [[nodiscard]] std::string planText() const;
    /// Returns the report as JSON. Empty unless `outcome` is `Done`.
    [[nodiscard]] std::string reportText() const;
    /// Returns the value of the option `name`, such as `--vault`, in `arguments`. Empty if it is absent.
    [[nodiscard]] std::string getOption(std::string_view name) const;
    [[nodiscard]] bool isWatch() const { return !arguments.empty() && arguments[0] == watchCommand; }
    [[nodiscard]] bool hasKind(JobKind kind) const {
        return isWatch() ? kind == JobKind::Mask
                         : !arguments.empty() && arguments[0] == jobKindNames.at(std::to_underlying(kind));
    }
};

} // namespace mw

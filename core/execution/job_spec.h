#pragma once

#include "core/common/progress.h"
#include "core/connectors/dataset.h"
#include "core/execution/entities.h"
#include "core/execution/job_report.h"
#include "core/plan/plan.h"
#include "core/plan/scope.h"

#include <set>
#include <variant>

namespace mw {

class MaskerCache;
class Profiler;

/// Thread-safe objects that are expensive to construct, and that jobs with the same plan and key can share.
struct JobResources {
    std::shared_ptr<const Profiler> profiler;
    std::shared_ptr<MaskerCache> maskerCache;

    static Result<std::shared_ptr<JobResources>> create(const Plan& plan, const SecretKey& key);
};

/// How much of a table a source contains.
enum class SourceExtent : std::uint8_t {
    Whole,
    SeriesMember, ///< One of a series of files. All must parse dates identically, so no date order is inferred.
    Partition     ///< An arbitrary partition, so no result may depend on other rows.
};

/// What a job reads.
struct JobSource {
    std::vector<std::string> locations; ///< Files, directories, `-` or a database.
    TableSelection selection;
    std::string password;    ///< For a server whose location has none. If empty, the driver uses its default lookup.
    ReadOptions readOptions; ///< Overrides the plan's read options.
    std::optional<Language> language;
    SourceExtent extent = SourceExtent::Whole;
    std::shared_ptr<const std::string> buffer; ///< JSON Lines in memory. If set, `locations` is ignored.
    /// `buffer` omits fields that are null in every row, so an assignment or a date format may name an absent field.
    bool allowsAbsentFields = false;
};

/// Where a job writes.
struct JobDestination {
    std::string location; ///< A file, `-`, a directory that mirrors the sources, or a database.
    std::string password; ///< See `JobSource::password`.
    std::string encoding; ///< Empty for the source's encoding.
    bool overwrite = false;
    bool reload = false;               ///< Truncate and refill the database's existing tables instead of creating them.
    bool allowsSchemaFindings = false; ///< Copy SQL definitions even if they contain an identifier.
    /// Files other than the sources that the output must never replace, such as the key file.
    std::vector<std::string> protectedFiles;
    std::string* buffer = nullptr; ///< If set, receives JSON Lines instead of `location`. It must outlive the job.
};

/// Masks the columns that the plan or `assignment` names.
struct MaskOperation {
    /// Replaces the plan's tables. An unassigned column is copied only if it is classified as non-personal.
    std::optional<ColumnRules> assignment;
    MaskingScope scope;
    std::optional<std::string> idColumn;
    std::string customerTable; ///< Overrides the plan's customer table.

    std::vector<std::string> keptColumns; ///< Columns to copy unchanged, whatever is detected in them.
    bool keepUnassigned = false;
    std::vector<std::pair<std::string, std::string>> dateFormats; ///< Pairs of column name and pattern.
    bool strict = false;                                          ///< Fail at a non-conforming value.

    /// For the report: the columns that the user kept although they are classified as personal.
    std::vector<std::string> keptPersonalColumns;
};

/// The alternatives are in the order of `JobKind`.
using JobOperation = std::variant<MaskOperation, EntityRequest, RestoreRequest>;

/// Settings that do not affect a job's output.
struct RunOptions {
    unsigned threadCount = 0;                ///< 0 for one thread per core.
    std::shared_ptr<JobResources> resources; ///< Created for this plan and key. If null, the job creates its own.
};

/// The complete description of a job: what to read, what to do with it, and where to write.
struct JobSpec {
    JobSource source;
    JobDestination destination;
    Plan plan;
    JobOperation operation;
    std::string vaultPath; ///< The path of the token vault, which masking writes and restoring reads.
    RunOptions options;

    [[nodiscard]] JobKind kind() const { return static_cast<JobKind>(operation.index()); }

    /// Requires `kind()` to be `JobKind::Mask`.
    [[nodiscard]] MaskOperation& mask() { return std::get<MaskOperation>(operation); }
    /// For another kind of job, returns the defaults: DEV, with no assignment and no column options.
    [[nodiscard]] const MaskOperation& mask() const;
    /// Null for another kind of job.
    [[nodiscard]] const EntityRequest* entities() const { return std::get_if<EntityRequest>(&operation); }
    /// Null for another kind of job.
    [[nodiscard]] const RestoreRequest* restore() const { return std::get_if<RestoreRequest>(&operation); }
};

/// Validates every table, then processes them. It blocks; another thread can observe or cancel it through `progress`.
/// A failure leaves no output, except for a mirrored directory's committed files and what standard output has received.
Result<JobReport> runJob(const JobSpec& job, const SecretKey& key, Progress& progress);

} // namespace mw

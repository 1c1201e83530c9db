#pragma once

#include "core/execution/full_scan.h"
#include "core/execution/leak_report.h"
#include "core/masking/column_masker.h"
#include "core/masking/vault/vault_reader.h"
#include "core/plan/decision.h"
#include "core/plan/plan.h"
#include "core/plan/scope.h"
#include "core/platform/audit_info.h"
#include "core/selection/row_selector.h"

namespace mw {

enum class JobKind : std::uint8_t { Mask, Entities, Restore };
/// The command name of each `JobKind`.
constexpr std::array<std::string_view, 3> jobKindNames{"mask", "entities", "restore"};

struct ColumnReport {
    std::string name;
    Decision decision;
    MaskCounts counts;
    bool isComputed = false;     ///< The destination generates the column, so the job wrote nothing to it.
    bool isKeptPersonal = false; ///< Not masked, although it is classified as personal or contains an identifier.
};

struct TableReport {
    std::string name;
    std::uint64_t rowCount = 0;
    std::uint64_t maskedRowCount = 0; ///< Rows in which an algorithm replaced a cell.
    RestoreCounts tokens;
    std::vector<ColumnReport> columns;
    SkippedLines skipped;
    std::vector<Message> notes;
};

/// The result of a finished job. It contains no cell value.
struct JobReport {
    std::string runId;
    AuditInfo started;
    std::string finishedAt;
    std::string keyFingerprint;
    std::vector<std::string> sources;
    std::string destination;
    double seconds = 0;
    std::vector<TableReport> tables;
    std::vector<Message> notes;
    JobKind kind = JobKind::Mask;
    Environment environment = Environment::Dev;
    CustomerCounts customers; ///< Only in PROD.
    std::string vaultPath;    ///< The path of the vault, if the job recorded tokens.

    LeakReport leakCheck;
    std::vector<std::string> keptPersonalColumns;
    Plan plan; ///< The effective plan, including the job's options and what was inferred from the samples.

    [[nodiscard]] Verdict verdict() const {
        return {kind != JobKind::Mask || environment == Environment::Prod || !keptPersonalColumns.empty() ||
                !leakCheck.acceptedCopies.empty()};
    }
    [[nodiscard]] Message formatHeadline() const;
    /// Returns the verdict as one line, or none if the headline already says that the output is not masked.
    [[nodiscard]] std::vector<Message> describeVerdict() const;
    /// Returns the notes for the user, such as skipped lines and non-conforming or unchanged values.
    [[nodiscard]] std::vector<Message> collectNotes() const;
    /// Returns the headline, the notes and the verdict, one per line.
    [[nodiscard]] Message formatSummary() const;
};

} // namespace mw

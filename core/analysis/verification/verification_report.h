#pragma once

#include "core/execution/leak_report.h"
#include "core/platform/audit_info.h"
#include "core/table/table_metadata.h"

namespace mw {

/// The comparison of a copy with its source. It contains no cell value.
struct VerificationReport {
    /// A column that should be masked, or that is kept although it is personal.
    struct ColumnComparison {
        std::string table;
        std::string column;
        std::uint64_t comparedCount = 0; ///< The values whose row was paired with its original.
        std::uint64_t equalCount = 0;
        bool isUnmasked = false; ///< More are equal than chance or the algorithm's design explains.
    };
    struct RowCounts {
        std::string table;
        std::optional<std::uint64_t> source; ///< Unset if only the copy has the table.
        std::optional<std::uint64_t> copy;   ///< Unset if only the source has it.
    };
    struct ForeignKeyResult {
        ForeignKey key;
        std::uint64_t orphanCount = 0;       ///< The distinct values in the copy that have no parent row.
        std::uint64_t sourceOrphanCount = 0; ///< The same in the source. Counted only if the copy has any.

        [[nodiscard]] bool isIntact() const { return orphanCount <= sourceOrphanCount; }
    };
    /// An identifier that is recognized by its format, and that the copy has unchanged.
    struct UnchangedIdentifiers {
        std::string table;
        std::string column;
        Message description; ///< See `describeIdentifier`.
        std::uint64_t rowCount = 0;
    };
    struct KeptKey {
        std::string table;
        std::string column;
    };

    /// One line of the summary that every interface shows.
    struct Check {
        enum class Outcome : std::uint8_t { Passed, Warning, Failed };
        struct Detail {
            Message text;
            std::string table; ///< The table and the column that `text` is about; empty if there is none.
            std::string column;
        };

        MessageTemplate title;
        Outcome outcome = Outcome::Passed;
        Message result;
        std::vector<Detail> details;
    };

    AuditInfo started;
    double seconds = 0;
    std::vector<std::string> sources; ///< Without passwords, like `copy`.
    std::string copy;
    std::uint64_t indexedKeyCount = 0;
    std::uint64_t checkedCellCount = 0;

    std::vector<ReportedCopy> copies;
    std::vector<UnchangedIdentifiers> unchangedIdentifiers;
    std::vector<ReportedCopy>
        nameCopies; ///< In table names, column names and SQL definitions. Only the source is named.
    std::vector<ColumnComparison> columns;
    std::vector<RowCounts> rowCounts;
    std::vector<ForeignKeyResult> foreignKeys;
    std::vector<KeptKey> keptKeys;
    std::vector<Message> limitations; ///< What the comparison could not see.

    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] std::vector<Check> summarizeChecks() const;
};

} // namespace mw

#pragma once

#include "core/execution/identifier_search.h"
#include "core/execution/leak_report.h"
#include "core/execution/prepared_table.h"

namespace mw {

/// Checks that the identifiers which a job masks occur nowhere else in its output. Where it can, it runs inside the
/// pass that writes, so that the source is read once.
class LeakCheck {
public:
    /// The arguments must outlive the check.
    LeakCheck(const JobSpec& job, std::span<const PreparedTable> tables, std::span<const ForeignKey> foreignKeys,
              MaskerCache& maskerCache, Progress& progress);

    /// Builds the index if an algorithm needs it. If `releasesOutputEarly`, also completes the check, unless the source
    /// is a stream.
    Status runBeforeWriting(bool releasesOutputEarly);
    [[nodiscard]] KnownIdentifiers getKnownIdentifiers(const PreparedTable& table) const;
    /// Returns the step that must follow the masking of each batch that is written, or an empty function.
    BatchStep createOperator(const PreparedTable& table);
    /// Replaces the known identifiers in the literals and comments of `sql`, a copied definition of `engine`.
    Status maskDefinition(std::string& sql, db::Engine engine);
    /// Runs after the last row and before the last commit. Fails if the output would contain an identifier.
    Status finish();

    /// Valid after `finish`.
    [[nodiscard]] const LeakReport& report() const { return report_; }

private:
    Status searchWithoutWriting();
    [[nodiscard]] std::size_t findSearchIndex(const PreparedTable& table) const;

    std::span<const PreparedTable> tables_;
    std::vector<std::size_t> copiedTables_; ///< For each table of `search_`, its index in `tables_`.
    MaskerCache* maskerCache_;
    Progress* progress_;
    bool canReread_;
    IdentifierSearch search_;
    bool isFinished_ = false;
    LeakReport report_;
};

/// Returns the error for identifiers in the name of `copy.table` or of its columns. It does not repeat that name.
Failure makeNameCopyError(const IdentifierSearch& search, const IdentifierCopy& copy);

} // namespace mw

#include "core/execution/constraint_check.h"

#include "core/connectors/sql/sql_text.h"
#include "core/plan/constraints.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

/// Whether one of the first rows of `sample` violates `check`. False if it cannot be evaluated: the load then enforces
/// it.
bool violatesCheck(const CheckConstraint& check, const TableMetadata& metadata, const std::vector<std::size_t>& columns,
                   db::Connection& connection, const Batch& sample, bool usesMaskedValues) {
    constexpr std::size_t maxRows = 400;
    constexpr std::size_t maxBytes = std::size_t{1} << 20;
    std::string rows;
    for (std::size_t row = 0; row < std::min(sample.rowCount, maxRows) && rows.size() < maxBytes; ++row) {
        rows += row == 0 ? "SELECT " : " UNION ALL SELECT ";
        rows += db::joinStrings(columns, [&](std::size_t column) {
            const Cell& cell = (usesMaskedValues ? sample.outputCells(column) : sample.originalCells(column))[row];
            return connection.formatLiteral(metadata.columns[column], cell) + " AS " +
                   connection.quote(metadata.columns[column].name);
        });
    }
    const Result<std::string> violationCount =
        connection.queryValue("SELECT count(*) FROM (" + rows + ") AS " + connection.quote(metadata.unqualifiedName) +
                              " WHERE NOT (" + check.expression + ")");
    return violationCount ? parseUnsigned(*violationCount) > 0
                          : violationCount.error().code() == ErrorCode::DatabaseRefused;
}

void evaluateChecks(const TableMetadata& metadata, db::Database& database, const Batch& sample,
                    std::map<std::size_t, Message>& violations) {
    std::unique_ptr<db::Database::Lease> lease;
    for (const CheckConstraint& check : metadata.checks) {
        std::vector<std::size_t> columns;
        std::vector<std::size_t> masked;
        for (const std::string& name : check.columns) {
            if (const auto column = findColumnIndex(metadata.columns, name)) {
                columns.push_back(*column);
                if (sample.columns[*column].isMasked)
                    masked.push_back(*column);
            }
        }
        if (masked.empty() ||
            std::ranges::any_of(masked, [&](std::size_t column) { return violations.contains(column); }))
            continue;
        if (!lease)
            lease = database.acquireConnection(nullptr).value_or(nullptr);
        if (!lease || !violatesCheck(check, metadata, columns, **lease, sample, true) ||
            violatesCheck(check, metadata, columns, **lease, sample, false))
            continue;
        if (const Column& column = metadata.columns[masked[0]];
            check.isTypeConstraint && column.syntax >= TextSyntax::Time) {
            violations[masked[0]] =
                appendSuggestedFix({ErrorCode::ConstraintType, MessageTemplate::tr("It is not made for the type %1."),
                                    column.declaredType},
                                   column, {});
            continue;
        }
        const MessageTemplate fix =
            masked.size() < columns.size() || masked.size() > 1
                ? MessageTemplate::tr(
                      "Mask all of its columns alike, as mw:Date Shift does for dates, or keep them all.")
                : MessageTemplate::tr("mw:Pick From Column, or a lookup of your own, gives only values that pass.");
        for (const std::size_t column : masked)
            violations[column] = {
                ErrorCode::ConstraintCheck, MessageTemplate::tr("In the sample, its results fail the check %1. %2"),
                check.name.empty() ? Message(MessageTemplate::tr("on this column")) : quoteName(check.name), fix};
    }
}

} // namespace

std::map<std::size_t, Message> findConstraintViolations(const TableMetadata& metadata, db::Database* database,
                                                        const Batch& sample, std::span<const Decision> decisions,
                                                        std::span<const MaskCounts> counts,
                                                        const AlgorithmCatalog& catalog) {
    std::map<std::size_t, Message> violations;
    for (std::size_t column = 0; column < decisions.size(); ++column) {
        const AlgorithmDefinition* algorithm =
            decisions[column].masks() ? catalog.find(decisions[column].algorithm).value_or(nullptr) : nullptr;
        if (algorithm == nullptr ||
            (metadata.columns[column].isGenerated && hasMaskedInput(metadata.columns, column, decisions)))
            continue;
        // If every value was non-conforming, the output is not representative of the algorithm.
        const std::span<const Cell> masked =
            counts[column].masked > counts[column].nonConforming ? sample.outputCells(column) : std::span<const Cell>();
        if (auto violation = validateColumnConstraints(metadata.columns[column], catalog.resolve(*algorithm),
                                                       decisions[column], sample.originalCells(column), masked))
            violations[column] = std::move(*violation);
    }
    if (database != nullptr && sample.rowCount > 0)
        evaluateChecks(metadata, *database, sample, violations);
    return violations;
}

} // namespace mw

#pragma once

#include "core/connectors/dataset.h"
#include "core/detection/finding.h"
#include "core/execution/table_masker.h"
#include "core/plan/scope.h"
#include "core/selection/linked_customer_rows.h"
#include "core/table/table_reader.h"

// A preview runs a job's masking steps on the calling thread, and writes nothing.
namespace mw {

struct PreviewPage {
    Schema schema;
    std::vector<Message> notes;
    Batch batch;
    std::map<std::size_t, Error> columnErrors; ///< By column index: why masking failed.
    std::optional<Error> selectionError;       ///< In PROD, the error with which row selection would fail.
};

/// A table's scanned schema and everything that is needed to mask it.
struct PreviewContext {
    Schema schema;
    TableDecisions decisions;
    std::shared_ptr<MaskerCache> maskerCache;
    // `maskSample` ignores the next two members.
    MaskingScope scope;
    std::optional<Result<std::shared_ptr<LinkedCustomerRows>>>
        customerRows;                      ///< Set in PROD if the tables have foreign keys.
    std::optional<KnownIdentifiers> known; ///< From a `PreviewIndex`. If unset, only each row's own are known.

    [[nodiscard]] TableMasker createMasker() const { return {schema, decisions, *maskerCache, known}; }
    /// Opens `table`, fails if its columns differ from `schema`, and samples the codes that `decisions` need.
    Result<std::unique_ptr<TableReader>> openReader(const TableRef& table, const ReadOptions& readOptions,
                                                    const Progress& progress);
    /// Requires `scope` to be PROD.
    [[nodiscard]] Result<CustomerMatcher> createCustomerMatcher(const TableRef& table, const Progress& progress) const;
};

/// Reads the batch at `position`, or the first batch if `position` is unset. Masks it if `masking` is set.
Result<std::shared_ptr<const PreviewPage>> readPreviewPage(const TableRef& table, const ReadOptions& readOptions,
                                                           std::optional<ReadPosition> position,
                                                           std::optional<PreviewContext> masking,
                                                           const Progress& progress = {});

/// A free-text cell, split into segments at the findings of its algorithm.
struct FreeTextPreview {
    struct Segment {
        std::string text;
        Message label;   ///< The label of the finding's category.
        int percent = 0; ///< The finding's score, or 0 for the text between findings.
    };
    std::vector<Segment> original;
    std::string masked;
};

/// Masks the cell at `row` and `column` of `rows`. Requires the column's algorithm to be a free-text algorithm.
Result<FreeTextPreview> previewFreeText(const Batch& rows, std::size_t row, std::size_t column,
                                        const PreviewContext& masking);

/// The result of applying a decision to a column's sample.
struct SampleResult {
    /// Pairs of original and masked value, for a few distinct originals.
    std::vector<std::pair<std::string, std::string>> examples;
    MaskCounts counts;
    std::optional<Error> error;
    /// The type or constraint of the source database that the masked values would violate.
    std::optional<Message> constraintViolation;
};

/// Masks `sample` and returns a result for each column index in `requestedColumns`. For a database table, also checks
/// the masked values against its constraints.
std::map<std::size_t, SampleResult> maskSample(const TableRef& table, Batch& sample, PreviewContext masking,
                                               const std::map<std::size_t, Finding>& requestedColumns);

} // namespace mw

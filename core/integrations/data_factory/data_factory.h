#pragma once

#include "core/connectors/dataset.h"
#include "core/plan/decision.h"

// The expressions with which an Azure Data Factory data flow sends a table's masked columns to Delphix or to
// `runServeCommand`.

namespace mw {

constexpr std::string_view dataFactoryBatchId = "DELPHIX_COMPLIANCE_SERVICE_BATCH_ID";

struct DataFactoryExport {
    struct Expression {
        std::string name; ///< The member name in `toJson`.
        MessageTemplate title;
        std::string text; ///< In the data flow's expression language.
    };

    std::vector<Expression> expressions;
    std::uint64_t rowCount = 0;
    std::uint64_t byteCount = 0; ///< The total size of all requests.
    std::uint64_t batchCount = 1;

    /// Reads all rows of `table` to compute the batch count. `columnRules` must be in Delphix form, with every date
    /// format set.
    static Result<DataFactoryExport> create(const TableRef& table, const ReadOptions& readOptions,
                                            const ColumnRules& columnRules, Progress& progress);

    /// Describes the row count, the byte count and the resulting batch count.
    [[nodiscard]] Message describeSize() const;
    [[nodiscard]] std::string toText() const;
    [[nodiscard]] std::string toJson() const;
};

} // namespace mw

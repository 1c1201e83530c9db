#pragma once

#include "core/connectors/csv/layout.h"
#include "core/io/transcoding_stream.h"
#include "core/table/table_writer.h"

namespace mw {

/// Writes one delimited file in the dialect of its first table. Later tables must have the same columns, in any order.
class CsvWriter final : public TableWriter {
public:
    /// If `encoding` is unset, the first table's encoding is used. `delimiter` applies if the first table is not
    /// delimited text.
    CsvWriter(std::unique_ptr<OutputStream> output, std::optional<Encoding> encoding, char delimiter = ',')
        : output_(std::move(output)), encoding_(std::move(encoding)), delimiter_(delimiter) {}

    /// For each column of `first`, its index in `later`. Fails if they do not have the same columns.
    static Result<std::vector<std::size_t>> matchColumns(const Schema& first, const Schema& later);

    Status begin(const TableReader& source, const ColumnChanges& changes) override;
    Status encode(Batch& batch) const override;
    Status write(const Batch& batch) override;
    Status commit() override;

private:
    void rebuildHeader();
    void encodeInPlace(Batch& batch) const;
    void encodeByCell(Batch& batch) const;
    Status writeHeader();
    Status writeText(std::string_view text);

    TranscodingOutputStream output_;
    std::optional<Encoding> encoding_;
    char delimiter_;
    csv::Layout layout_;
    std::vector<std::size_t> columnOrder_; ///< For each output column, its index in the current table.
    std::vector<bool> dropped_;
    bool canCopySourceBytes_ =
        false; ///< The current table has the output's dialect and column order, so its bytes can be copied.
    bool isHeaderWritten_ = false;
    bool endsWithNewline_ = true;
};

} // namespace mw

#pragma once

#include "core/io/transcoding_stream.h"
#include "core/table/table_writer.h"

namespace mw {

/// Writes one JSON Lines file. JSON records keep their bytes except for replaced values, which keep their JSON type
/// where possible. Rows of other tables become flat objects.
class JsonlWriter final : public TableWriter {
public:
    /// If `encoding` is unset, it is that of the first table if that is JSON Lines, and otherwise UTF-8.
    JsonlWriter(std::unique_ptr<OutputStream> output, std::optional<Encoding> encoding)
        : output_(std::move(output)), encoding_(std::move(encoding)) {}

    Status begin(const TableReader& source, const ColumnChanges& changes) override;
    Status encode(Batch& batch) const override;
    Status write(const Batch& batch) override;
    Status commit() override { return output_.commit(); }

private:
    void encodeInPlace(Batch& batch) const;
    void encodeByCell(Batch& batch) const;
    void appendAddedColumns(Batch& batch, std::size_t firstRow, std::size_t endRow) const;

    TranscodingOutputStream output_;
    std::optional<Encoding> encoding_;
    ColumnChanges changes_;
    std::vector<std::pair<Column, std::size_t>> columns_;
    bool canCopySourceBytes_ = false;
    bool hasStarted_ = false;
    bool endsWithNewline_ = true;
};

} // namespace mw

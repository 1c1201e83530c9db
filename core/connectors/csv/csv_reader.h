#pragma once

#include "core/connectors/csv/layout.h"
#include "core/connectors/text_table_reader.h"

namespace mw {

/// Reads delimited text from a file, a pipe or standard input.
class CsvReader final : public TextTableReader {
public:
    /// `progress`, if not null, must outlive the reader; cancelling it interrupts a blocking read.
    static Result<std::unique_ptr<CsvReader>> open(const std::string& path, const ReadOptions& options,
                                                   const Progress* progress = nullptr);

    [[nodiscard]] const csv::Layout& layout() const { return layout_; }
    /// For tests: a batch ends with the last row that ends within `maxBytes` bytes.
    void setBatchBytes(std::size_t bytes) { batchBytes_ = bytes; }

    [[nodiscard]] const Schema& schema() const override { return layout_.schema; }
    [[nodiscard]] std::vector<Message> notes() const override;
    Result<bool> read(Batch& batch) override;
    Status decode(Batch& batch) const override;
    Result<TableSample> sample() override;

private:
    CsvReader(std::unique_ptr<TextStream> stream, csv::Layout layout, bool skipBadRows);

    Result<std::vector<Batch>> peekBatches(std::size_t minRows, std::size_t maxBytes, bool& isWholeTable);
    [[nodiscard]] bool decodeRowsNear(std::uint64_t offset, std::size_t bytes, Batch& batch) const;

    csv::Layout layout_;
    bool skipBadRows_;
    std::size_t batchBytes_;
};

} // namespace mw

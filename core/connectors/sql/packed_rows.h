#pragma once

#include "core/common/limits.h"
#include "core/connectors/sql/connection.h"

#include <bit>

namespace mw::db {

/// Stores a driver's values in a batch without conversion, which `decodePackedRows` does on a worker thread.
class RowPacker {
public:
    /// `DeclaredType` is text in the column's declared type.
    enum class Tag : std::uint8_t { Null, Text, DeclaredType, Bytes, Integer, Real };

    explicit RowPacker(Batch& batch) : batch_(&batch) {}

    [[nodiscard]] bool isFull() const {
        return batch_->rowCount >= maxBatchRows || batch_->bytes.size() >= maxBatchBytes;
    }

    void addNull() { batch_->marks.push_back(static_cast<std::uint64_t>(Tag::Null)); }
    void add(Tag tag, std::string_view bytes) {
        batch_->marks.push_back((bytes.size() << 8) | static_cast<std::uint64_t>(tag));
        rowBytes_ += bytes.size();
        if (rowBytes_ <= limits::maxRowBytes)
            batch_->bytes.append(bytes);
    }
    void add(std::int64_t number) { addNumber(Tag::Integer, static_cast<std::uint64_t>(number)); }
    void add(double number) { addNumber(Tag::Real, std::bit_cast<std::uint64_t>(number)); }
    /// Returns false if the row exceeds the row size limit.
    [[nodiscard]] bool endRow() {
        ++batch_->rowCount;
        return std::exchange(rowBytes_, 0) <= limits::maxRowBytes;
    }

private:
    void addNumber(Tag tag, std::uint64_t bits) {
        batch_->marks.push_back(static_cast<std::uint64_t>(tag));
        batch_->marks.push_back(bits);
    }

    Batch* batch_;
    std::size_t rowBytes_ = 0;
};

Status decodePackedRows(const Schema& schema, Batch& batch);

/// The kind of a value that has its column's declared type.
CellKind getCellKind(const Column& column);

/// In a delimited file, only its quotes tell an empty text from a null.
inline Cell makeTextCell(std::string_view text, CellKind kind) {
    return {text.data(), static_cast<std::uint32_t>(text.size()), kind,
            text.empty() ? Quoting::Always : Quoting::AsNeeded};
}

} // namespace mw::db

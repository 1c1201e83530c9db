#pragma once

#include "core/table/table_reader.h"

namespace mw {

/// How the output's columns differ from the source's.
struct ColumnChanges {
    std::vector<bool> dropped;
    std::vector<std::string> added; ///< The names of added columns. In each batch, they follow the source's columns.

    /// The output columns for the source `schema`, each with its column index in a batch.
    [[nodiscard]] std::vector<std::pair<Column, std::size_t>> applyTo(const Schema& schema) const {
        std::vector<std::pair<Column, std::size_t>> columns;
        for (std::size_t column = 0; column < schema.size(); ++column) {
            if (!dropped[column])
                columns.emplace_back(schema[column], column);
        }
        for (std::size_t addedIndex = 0; addedIndex < added.size(); ++addedIndex)
            columns.emplace_back(Column{added[addedIndex]}, schema.size() + addedIndex);
        return columns;
    }
};

/// Writes any number of tables in sequence. No output is visible before `commit`, and a writer that is destroyed
/// without it leaves nothing behind.
class TableWriter {
public:
    virtual ~TableWriter() = default;

    /// Starts the next table.
    virtual Status begin(const TableReader& reader, const ColumnChanges& changes) = 0;
    /// Fills `batch.encoded`. May run on many threads at once, concurrently with one call to `write`.
    virtual Status encode(Batch& batch) const = 0;
    /// Writes an encoded batch. Batches must be passed in source order.
    virtual Status write(const Batch& batch) = 0;
    virtual Status commit() = 0;
    /// Notes for the user on the output. Valid after `commit`.
    [[nodiscard]] virtual std::vector<Message> notes() const { return {}; }
};

} // namespace mw

#pragma once

#include "core/connectors/sql/database.h"
#include "core/table/table_reader.h"

namespace mw::db {

/// A table, a view or a query. It holds a connection only from its first `read` to its last.
class DatabaseReader final : public TableReader {
public:
    /// `progress`, if given, outlives the source and can cancel a wait for the engine.
    DatabaseReader(std::shared_ptr<Database> database, std::shared_ptr<const TableMetadata> metadata,
                   const Progress* progress)
        : database_(std::move(database)), table_(std::move(metadata)), progress_(progress) {
        if (!table_->rowIdName.empty())
            (schemaWithRowId_ = schema()).emplace_back();
    }

    [[nodiscard]] const Schema& schema() const override { return table_->columns; }
    [[nodiscard]] std::vector<Message> notes() const override { return table_->notes; }
    /// The engine's estimate of the row count.
    [[nodiscard]] std::optional<std::uint64_t> size() const override { return table_->estimatedRows; }
    [[nodiscard]] bool canReopen() const override { return true; }
    [[nodiscard]] bool canSeek() const override { return true; }
    Result<bool> read(Batch& batch) override;
    Status decode(Batch& batch) const override;
    Result<TableSample> sample() override;
    Status seek(ReadPosition position) override;

private:
    [[nodiscard]] bool supportsClauses() const;
    [[nodiscard]] std::string makeSelect(const Connection& connection) const;
    Status start();
    Result<std::vector<Batch>> fetch(Connection& connection, const std::string& clauses, std::size_t maxBytes,
                                     bool& isComplete) const;
    Status sampleByKey(Connection& connection, const std::string& key, Batch& sample) const;

    std::shared_ptr<Database> database_;
    std::shared_ptr<const TableMetadata> table_;
    const Progress* progress_;
    Schema schemaWithRowId_; ///< The selected columns if the last one is an implicit rowid; otherwise empty.
    std::unique_ptr<Database::Lease> lease_;
    std::unique_ptr<RowStream> stream_;
    std::uint64_t nextRow_ = 0;
    std::uint64_t seekRow_ = 0; ///< After `seek`, the index of the first row to return.
    bool isFinished_ = false;
};

} // namespace mw::db

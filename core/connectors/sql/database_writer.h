#pragma once

#include "core/connectors/sql/load.h"

namespace mw::db {

/// The metadata of one table in the destination, and the batch columns that fill it.
struct DestinationTable {
    enum class Origin : std::uint8_t {
        Copied,     ///< Created from the source's own definition.
        Translated, ///< Created from the source's columns and keys, with mapped types.
        Existing
    };

    Origin origin = Origin::Translated;
    const LoadedTable* loaded = nullptr;
    TableMetadata metadata;                ///< Has only the columns that are written.
    std::vector<std::size_t> batchColumns; ///< For each written column, its index in a batch.
    bool isFromOtherEngine = false;        ///< Also true if the source is a file.

    [[nodiscard]] std::vector<std::string> columnNames() const;
    [[nodiscard]] bool isMasked(const std::string& column) const;
    /// If true, the table's stored counter is the largest original key, and must not be kept.
    [[nodiscard]] bool hasMaskedAutoIncrement() const;
};

/// The base of every driver's writer. It maps batch columns to destination columns and validates the cells.
class DatabaseWriter : public TableWriter {
public:
    Status open(LoadSpec load);

    Status begin(const TableReader& source, const ColumnChanges& changes) final;
    Status encode(Batch& batch) const final;
    Status commit() final;
    [[nodiscard]] std::vector<Message> notes() const final { return notes_; }

protected:
    using TypeName = std::function<std::string(const Column&)>;

    /// The returned connection lives as long as the writer.
    virtual Result<std::unique_ptr<Connection>> connect() = 0;
    /// Creates the tables, or deletes their rows for a reload.
    virtual Status prepare() = 0;
    virtual Status beginTable() = 0;
    /// Appends to the emptied `batch.encoded`.
    virtual void encodeRows(Batch& batch) const = 0;
    virtual Status endTable() { return {}; }
    /// Whatever follows the rows and can still be cancelled: indexes, constraints, sequences.
    virtual Status complete() = 0;
    virtual Status publish() = 0;

    [[nodiscard]] const LoadSpec& load() const { return load_; }
    [[nodiscard]] Connection& connection() const { return *connection_; }
    [[nodiscard]] std::vector<DestinationTable>& targets() { return targets_; }
    [[nodiscard]] const DestinationTable& currentTarget() const { return targets_[startedTableCount_ - 1]; }
    [[nodiscard]] const DestinationTable* findTarget(const std::string& name) const;
    [[nodiscard]] bool copiesDefinitions() const;
    /// Whether the copy omits a table or a column, so that a dependent definition may fail.
    [[nodiscard]] bool omitsTablesOrColumns() const;
    void recordOmission(Message what) { omittedObjects_.push_back(std::move(what)); }
    /// The snapshot connection of the source; null for files, and for a database of another dialect.
    [[nodiscard]] Result<std::unique_ptr<Database::Lease>> acquireSameDialectSource() const;
    void addNote(Message note) { notes_.push_back(std::move(note)); }
    /// A subclass calls this first in its destructor, and before it closes the connection.
    void stopCancellationThread() { cancellationThread_ = {}; }
    void disconnect();

    // SQL fragments for tables whose origin is `Translated`.
    [[nodiscard]] std::string makeColumnClauses(const TableMetadata& metadata, const TypeName& getTypeName) const;
    [[nodiscard]] std::vector<std::string> makeKeyClauses(const TableMetadata& metadata) const;
    [[nodiscard]] std::string makeForeignKeyClause(const ForeignKey& foreignKey) const;
    /// The statements that give a copied table its dropped and added columns.
    [[nodiscard]] std::vector<std::string> makeColumnAlterations(const DestinationTable& copied,
                                                                 const std::string& textType) const;

    /// Fails if a foreign key has more orphan rows than it has in the source. For engines that do not validate loaded
    /// rows.
    Status checkForeignKeys();
    /// Fails if `existing` contains one of the job's tables.
    [[nodiscard]] Status checkTablesAreAbsent(const std::vector<TableMetadata>& existing) const;
    /// Fails if a table in `existing` that is outside the job refers to one of the job's tables.
    [[nodiscard]] Status checkNoExternalReferences(const std::vector<TableMetadata>& existing) const;

private:
    [[nodiscard]] Result<DestinationTable> makeTarget(const LoadedTable& table) const;
    void removeImpossibleForeignKeys();
    void matchKeyTypes();
    [[nodiscard]] Status checkCells(const Batch& batch) const;

    LoadSpec load_;
    std::vector<DestinationTable> targets_;
    std::size_t startedTableCount_ = 0;
    std::vector<Message> omittedObjects_;
    std::vector<Message> notes_;
    std::unique_ptr<Connection> connection_;
    std::jthread cancellationThread_;
};

/// The error for a reload of `table` that would fire triggers, which could copy the old rows elsewhere.
Failure makeTriggerError(const std::string& table, const Message& advice);

/// Converts the Boolean `text` to '1' or '0'.
inline char toBooleanDigit(std::string_view text) {
    return !text.empty() && std::string_view("tT1").contains(text[0]) ? '1' : '0';
}

} // namespace mw::db

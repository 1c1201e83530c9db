#include "core/connectors/sql/odbc/odbc_writer.h"

#include "core/connectors/sql/odbc/odbc_connection.h"
#include "core/connectors/sql/sql_text.h"
#include "core/text/hex.h"

#include <QStringDecoder>
#include <sqlext.h>

#include <bit>
#include <ranges>
#include <set>

namespace mw::db {
namespace {

/// One column's values for one execution, as text that the engine converts, or as bytes.
class ParameterArray {
public:
    Status bind(const OdbcHandle& statement, std::size_t number, const Column& column, std::span<const Cell> cells,
                std::string_view utcOffsetSuffix) {
        constexpr std::size_t maxShortLength = 4000;
        const bool isBinary = column.type == ColumnType::Binary;
        const std::size_t maxSize =
            std::max<std::size_t>(std::ranges::max(cells, {}, &Cell::size).size, 1) + utcOffsetSuffix.size();
        const std::size_t stride = 2 * (maxSize + 1);
        values_.resize(cells.size() * stride / 2);
        sizes_.resize(cells.size());
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            QChar* const begin = values_.data() + (row * stride / 2);
            std::string_view text = cells[row].text();
            if (column.type == ColumnType::Boolean)
                text = toBooleanDigit(text) == '1' ? "1" : "0";
            std::string extended;
            if (!utcOffsetSuffix.empty() && text.ends_with("+00"))
                text = extended.append(text).append(utcOffsetSuffix);
            if (cells[row].kind == CellKind::Null)
                sizes_[row] = SQL_NULL_DATA;
            else if (isBinary)
                sizes_[row] = decodeHexText(reinterpret_cast<char*>(begin), text) - reinterpret_cast<char*>(begin);
            else
                sizes_[row] = 2 * (decoder.appendToBuffer(begin, text) - begin);
        }
        const std::array<std::array<SQLSMALLINT, 2>, 2> types{
            {{SQL_WVARCHAR, SQL_WLONGVARCHAR}, {SQL_VARBINARY, SQL_LONGVARBINARY}}};
        return statement.check(SQLBindParameter(
            statement.get(), static_cast<SQLUSMALLINT>(number), SQL_PARAM_INPUT, isBinary ? SQL_C_BINARY : SQL_C_WCHAR,
            types.at(isBinary ? 1 : 0).at(maxSize > maxShortLength ? 1 : 0), maxSize, 0, values_.data(),
            static_cast<SQLLEN>(stride), sizes_.data()));
    }

private:
    std::vector<QChar> values_;
    std::vector<SQLLEN> sizes_;
};

class OdbcWriter final : public DatabaseWriter {
public:
    ~OdbcWriter() override {
        stopCancellationThread();
        insertion_.reset();
        if (createdTables_.empty() || hasTransactionalDefinitions_)
            return;
        disconnect();
        const auto server = OdbcConnection::connect(load().destination, Access::ReadWrite);
        for (auto table = createdTables_.rbegin(); server && table != createdTables_.rend(); ++table)
            static_cast<void>((*server)->endTransaction((*server)->execute("DROP TABLE " + *table).has_value()));
    }

    /// A parameter array sizes each row by its longest value, so long rows are sent in smaller groups.
    Status write(const Batch& batch) override {
        constexpr std::size_t maxBytes = std::size_t{4} << 20;
        const std::vector<std::size_t>& from = currentTarget().batchColumns;
        for (std::size_t begin = 0, end = 0; begin < batch.rowCount; begin = end) {
            std::vector<std::size_t> maxSize(from.size());
            for (std::size_t rowBytes = 0; end < batch.rowCount; ++end) {
                for (std::size_t written = 0; written < from.size(); ++written) {
                    const std::size_t size =
                        std::max<std::size_t>(maxSize[written], batch.outputCells(from[written])[end].size);
                    rowBytes += size - std::exchange(maxSize[written], size);
                }
                if (end > begin && rowBytes * (end + 1 - begin) > maxBytes)
                    break;
            }
            MW_TRY(insert(batch, begin, end - begin));
        }
        return {};
    }

private:
    Result<std::unique_ptr<Connection>> connect() override {
        auto server = MW_TRY(OdbcConnection::connect(load().destination, Access::ReadWrite));
        server_ = server.get();
        hasTransactionalDefinitions_ =
            (server_->getNumberInfo(SQL_TXN_CAPABLE) & 0xFFFF) == SQL_TC_ALL && !server_->dialect().commitsOnDefinition;
        return server;
    }

    Status prepare() override {
        if (load().reloadedDatabase)
            return emptyTables();
        const std::vector<TableMetadata> existing = MW_TRY(server_->describeTables());
        if (Status free = checkTablesAreAbsent(existing); !free) {
            if (!load().overwrite)
                return free;
            if (!hasTransactionalDefinitions_)
                return makeError(
                    ErrorCode::DatabaseNoReplace,
                    MessageTemplate::tr("%1 cannot replace a table atomically. Reload it, or drop it first."),
                    server_->product());
            MW_TRY(dropTables(existing));
        }
        return createTables();
    }

    [[nodiscard]] const OdbcAdapter& adapter() const { return server_->adapter(); }

    Status emptyTables() {
        // The deletion could cascade to another table's rows.
        if (!server_->dialect().revalidatesForeignKeys)
            MW_TRY(checkNoExternalReferences(load().reloadedDatabase->tables()));
        reloadSteps_ = MW_TRY(adapter().emptyTables(*server_, targets()));
        return {};
    }

    Status dropTables(const std::vector<TableMetadata>& existing) {
        std::vector<std::string> names;
        for (const DestinationTable& each : targets() | std::views::reverse) {
            if (const auto found = std::ranges::find(existing, each.metadata.name, &TableMetadata::name);
                found != existing.end())
                names.push_back(found->sql);
        }
        return adapter().dropTables(*server_, names);
    }

    /// Otherwise they are declared with the table, and the rows must arrive parents first.
    [[nodiscard]] bool canAddForeignKeys() const {
        if (const std::optional<bool> canAdd = server_->dialect().canAddForeignKeys)
            return *canAdd;
        return (server_->getNumberInfo(SQL_ALTER_TABLE) & (SQL_AT_ADD_TABLE_CONSTRAINT | SQL_AT_ADD_CONSTRAINT)) != 0;
    }

    [[nodiscard]] bool isDeferredKey(const TableMetadata& metadata, const std::vector<std::string>& key) const {
        return adapter().hasUniqueNulls() && std::ranges::any_of(metadata.columns, [&](const Column& column) {
                   return column.nullable && std::ranges::contains(key, column.name);
               });
    }

    Status createTables() {
        OdbcTypes types(
            MW_TRY(server_->queryCatalog([](void* statement) { return SQLGetTypeInfoW(statement, SQL_ALL_TYPES); })));
        adapter().correctTypeNames(types);
        std::set<std::string> schemas{""};
        for (const DestinationTable& each : targets()) {
            TableMetadata metadata = each.metadata;
            if (schemas.insert(metadata.schemaName).second)
                MW_TRY(addErrorContext(metadata.name, adapter().createSchema(*server_, metadata.schemaName)));
            std::string sql =
                "CREATE TABLE " + metadata.sql + " (" + makeColumnClauses(metadata, [&](const Column& column) {
                    return adapter().getTypeName(column, metadata.isKeyColumn(column.name), types);
                });
            std::erase_if(metadata.uniqueKeys, [&](const auto& key) { return isDeferredKey(metadata, key); });
            for (const std::string& clause : makeKeyClauses(metadata))
                sql += ", " + clause;
            for (const ForeignKey& foreignKey :
                 canAddForeignKeys() ? std::span<const ForeignKey>() : metadata.foreignKeys)
                sql += ", " + makeForeignKeyClause(foreignKey);
            MW_TRY(addErrorContext(metadata.name, server_->execute(sql + ")")));
            createdTables_.push_back(metadata.sql);
        }
        return {};
    }

    Status allowIdentityValues(bool isAllowed) {
        const std::string statement = adapter().getIdentityInsert(currentTarget(), isAllowed);
        return statement.empty() ? Status() : server_->execute(statement);
    }

    Status beginTable() override {
        const TableMetadata& metadata = currentTarget().metadata;
        MW_TRY(allowIdentityValues(true));
        insertion_ = MW_TRY(server_->newStatement());
        parameters_.assign(metadata.columns.size(), {});
        const std::string sql =
            "INSERT INTO " + metadata.sql + " (" + server_->quoteAll(currentTarget().columnNames()) + ") " +
            std::string(adapter().insertOptions()) + "VALUES (" +
            joinStrings(metadata.columns,
                        [this](const Column& column) {
                            return adapter().getParameter(column, load().reloadedDatabase != nullptr);
                        }) +
            ")";
        return insertion_->check(SQLPrepareW(insertion_->get(), WideText(sql).data(), SQL_NTS));
    }

    /// Nothing to encode: `write` builds the column-wise parameter arrays.
    void encodeRows(Batch& /*batch*/) const override {}

    Status insert(const Batch& batch, std::size_t begin, std::size_t count) {
        for (std::size_t written = 0; written < parameters_.size(); ++written)
            MW_TRY(parameters_[written].bind(
                *insertion_, written + 1, currentTarget().metadata.columns[written],
                batch.outputCells(currentTarget().batchColumns[written]).subspan(begin, count),
                currentTarget().metadata.columns[written].hasTimeZone ? adapter().utcOffsetSuffix() : ""));
        states_.assign(count, SQL_PARAM_SUCCESS);
        MW_TRY(insertion_->check(
            SQLSetStmtAttrW(insertion_->get(), SQL_ATTR_PARAMSET_SIZE, std::bit_cast<SQLPOINTER>(count), 0)));
        MW_TRY(insertion_->check(SQLSetStmtAttrW(insertion_->get(), SQL_ATTR_PARAM_STATUS_PTR, states_.data(), 0)));
        MW_TRY(insertion_->check(SQLExecute(insertion_->get())));
        // A driver may report success although some rows of the array failed.
        if (std::ranges::count(states_, SQL_PARAM_ERROR) > 0)
            return insertion_->check(SQL_ERROR);
        return insertion_->check(SQLFreeStmt(insertion_->get(), SQL_CLOSE));
    }

    Status endTable() override {
        insertion_.reset();
        return allowIdentityValues(false);
    }

    Status addDeferredKey(const TableMetadata& table, const std::vector<std::string>& key) {
        const auto refersToKey = [&](const ForeignKey& foreignKey) {
            return foreignKey.parentTable == table.name && std::ranges::is_permutation(foreignKey.parentColumns, key);
        };
        const bool isReferenced = std::ranges::any_of(targets(), [&](const DestinationTable& each) {
            return std::ranges::any_of(each.metadata.foreignKeys, refersToKey);
        });
        if (MW_TRY(adapter().addNullableKey(*server_, table, key, isReferenced)))
            return {};
        for (DestinationTable& each : targets()) {
            if (std::erase_if(each.metadata.foreignKeys, refersToKey) > 0)
                recordOmission({MessageTemplate::tr("the foreign key from %1 to %2"), quoteName(each.metadata.name),
                                quoteName(table.name)});
        }
        return {};
    }

    Status addConstraints() {
        for (const DestinationTable& each : targets()) {
            for (const std::vector<std::string>& key : each.metadata.uniqueKeys) {
                if (isDeferredKey(each.metadata, key))
                    MW_TRY(addErrorContext(each.metadata.name, addDeferredKey(each.metadata, key)));
            }
        }
        for (const DestinationTable& each : targets()) {
            for (const ForeignKey& foreignKey :
                 canAddForeignKeys() ? each.metadata.foreignKeys : std::span<const ForeignKey>())
                MW_TRY(addErrorContext(
                    each.metadata.name,
                    server_->execute("ALTER TABLE " + each.metadata.sql + " ADD " + makeForeignKeyClause(foreignKey))));
        }
        return {};
    }

    Status complete() override {
        if (!load().reloadedDatabase)
            MW_TRY(addConstraints());
        if (!server_->dialect().revalidatesForeignKeys)
            MW_TRY(checkForeignKeys());
        for (const std::string& statement : reloadSteps_.afterRows)
            MW_TRY(server_->execute(statement));
        const auto source = load().reloadedDatabase ? MW_TRY(acquireSameDialectSource()) : nullptr;
        return adapter().finishLoad(*server_, targets(), source ? &**source : nullptr);
    }

    Status publish() override {
        MW_TRY(server_->endTransaction(true));
        createdTables_.clear();
        for (const std::string& statement : reloadSteps_.afterCommit)
            MW_TRY(server_->execute(statement));
        return {};
    }

    OdbcConnection* server_ = nullptr;
    bool hasTransactionalDefinitions_ = false;
    std::vector<std::string> createdTables_;
    OdbcAdapter::ReloadSteps reloadSteps_;
    std::vector<ParameterArray> parameters_;
    std::vector<SQLUSMALLINT> states_;
    OdbcConnection::Statement insertion_;
};

} // namespace

std::unique_ptr<DatabaseWriter> makeOdbcWriter() {
    return std::make_unique<OdbcWriter>();
}

} // namespace mw::db

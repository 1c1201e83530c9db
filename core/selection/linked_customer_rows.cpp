#include "core/selection/linked_customer_rows.h"

#include "core/connectors/connector_registry.h"
#include "core/table/pipeline.h"

namespace mw {
namespace {

/// The columns of the referenced `key` determine how both sides are compared. `key` is empty for the key itself.
Result<KeyColumns> findKeyColumns(const Schema& schema, const std::vector<std::string>& names, const Schema& key) {
    KeyColumns columns;
    for (std::size_t part = 0; part < names.size(); ++part) {
        const std::size_t index = MW_TRY(getIdColumnIndex(schema, names[part]));
        const Column& referenceColumn = key.empty() ? schema[index] : key[part];
        columns.indexes.push_back(index);
        columns.ignoresCase.push_back(referenceColumn.ignoresCase);
        columns.isNumber.push_back(referenceColumn.type == ColumnType::Integer ||
                                   referenceColumn.type == ColumnType::Decimal ||
                                   referenceColumn.type == ColumnType::Real);
    }
    return columns;
}

} // namespace

Result<LinkedCustomerRows::SelectedKeys> LinkedCustomerRows::collectSelectedKeys(const ForeignKey& foreignKey,
                                                                                 const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    if (const auto cached = keys_.find({foreignKey.parentTable, foreignKey.parentColumns}); cached != keys_.end())
        return cached->second;
    const PlannedTable& parent =
        *std::ranges::find(tables_, foreignKey.parentTable, [](const auto& table) { return table.ref.name; });
    const auto reader = MW_TRY(createTableReader(parent.ref, parent.plan.readOptions, &progress));
    if (!reader->canReopen())
        return makeError(ErrorCode::ProdStream,
                         MessageTemplate::tr("PROD has to read this table twice, so it cannot be a stream."));
    const CustomerMatcher matcher = MW_TRY(createMatcher(foreignKey.parentTable, reader->schema(), progress));
    const KeyColumns columns = MW_TRY(findKeyColumns(reader->schema(), foreignKey.parentColumns, {}));
    IdList allKeys;
    const auto step = [&](Batch& batch) -> Result<OrderedStep> {
        MW_TRY(matcher.selectRows(batch));
        IdList batchKeys;
        std::string storage;
        for (std::size_t row = 0; row < batch.rowCount; ++row) {
            if (const std::string_view key =
                    batch.selectedRows[row] ? columns.getNormalizedKey(batch, row, storage) : "";
                !key.empty())
                batchKeys.add(key);
        }
        return [&allKeys, batchKeys = std::move(batchKeys)] {
            allKeys.append(batchKeys);
            return Status();
        };
    };
    Progress scanProgress{.parent = &progress};
    MW_TRY(runPipeline(*reader, scanProgress, step));
    SelectedKeys& keys = keys_[{foreignKey.parentTable, foreignKey.parentColumns}] = {
        .values = std::make_shared<CustomerList>(std::move(allKeys))};
    for (const std::size_t index : columns.indexes)
        keys.columns.push_back(reader->schema()[index]);
    return keys;
}

Result<CustomerMatcher> LinkedCustomerRows::createMatcher(const std::string& table, const Schema& schema,
                                                          const Progress& progress) {
    if (table == paths_.customerTable())
        return CustomerMatcher::create(scope_, schema, paths_.idColumn());
    MW_TRY(scope_.validate());
    const TableMetadata* metadata =
        std::ranges::find(tables_, table, [](const auto& candidate) { return candidate.ref.name; })->ref.metadata.get();
    std::vector<CustomerMatcher::ForeignKeyFilter> filters;
    for (const ForeignKey& foreignKey : paths_.getRoute(table).selectedKeys) {
        const SelectedKeys keys =
            MW_TRY(addErrorContext(foreignKey.parentTable, collectSelectedKeys(foreignKey, progress)));
        KeyColumns columns = MW_TRY(findKeyColumns(schema, foreignKey.columns, keys.columns));
        filters.push_back({std::move(columns), keys.values,
                           metadata == nullptr || std::ranges::count(metadata->foreignKeys, foreignKey) == 0});
    }
    return CustomerMatcher(scope_, std::move(filters));
}

} // namespace mw

#include "core/connectors/sql/free_sequences.h"

#include <charconv>
#include <format>

namespace mw::db {
namespace {

Result<std::optional<std::int64_t>> readLargestNumber(Connection& connection, const TableMetadata& table,
                                                      const Column& column) {
    const std::string name = connection.quote(column.name);
    const std::string text = MW_TRY(connection.queryValue(std::format(
        "SELECT max({}) FROM {}",
        column.type == ColumnType::Integer ? name : connection.dialect().makeLastNumberExpression(name), table.sql)));
    std::int64_t number = 0;
    return std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() ? std::optional(number)
                                                                                             : std::nullopt;
}

} // namespace

Result<std::vector<ManualKey>> readManualKeys(Connection& destination, Connection& source,
                                              std::span<const DestinationTable> targets) {
    std::vector<ManualKey> keys;
    for (const DestinationTable& target : targets) {
        const TableMetadata& original = target.loaded->metadata;
        for (const Column& column : target.metadata.columns) {
            const bool isInteger = column.type == ColumnType::Integer;
            const bool isMasked = target.isMasked(column.name);
            const bool isMaskedText = isMasked && column.syntax == TextSyntax::Free &&
                                      (column.type == ColumnType::Text || column.type == ColumnType::Decimal);
            if (column.isAutoIncrement || !target.metadata.isSingleColumnKey(column.name) ||
                (!isInteger && !isMaskedText))
                continue;
            ManualKey key;
            if (isInteger)
                key.largest = MW_TRY(readLargestNumber(destination, target.metadata, column)).value_or(0);
            if (const auto index = findColumnIndex(original.columns, column.name);
                index && isMasked && original.kind == TableMetadata::Kind::Table)
                key.largestOriginal = MW_TRY(readLargestNumber(source, original, original.columns[*index]));
            keys.push_back(key);
        }
    }
    return keys;
}

std::optional<SequenceValue> concealSequenceValue(SequenceValue next, SequenceValue maxDistance,
                                                  std::span<const ManualKey> keys) {
    std::optional<SequenceValue> bound;
    for (const ManualKey& key : keys) {
        if (key.largestOriginal && next > *key.largestOriginal && next - *key.largestOriginal <= maxDistance)
            bound = std::max({bound.value_or(next), SequenceValue{key.largest}});
    }
    return bound.transform([](SequenceValue exceeded) {
        SequenceValue power = 1;
        while (power <= exceeded)
            power *= 10;
        return power;
    });
}

} // namespace mw::db

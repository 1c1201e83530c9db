#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace mw {

/// The type that the source declares for a column. Columns of files are `Undeclared`.
enum class ColumnType : std::uint8_t { Undeclared, Text, Integer, Decimal, Real, Boolean, Date, Timestamp, Binary };

/// The syntax that a text-valued type requires.
enum class TextSyntax : std::uint8_t { Free, Uuid, JsonDocument, IpAddress, Time, SearchVector, Other };

struct Column {
    std::string name; ///< Exactly as in the source, so it may be empty or duplicated.
    ColumnType type = ColumnType::Undeclared;
    std::uint32_t maxLength = 0; ///< The maximum, in characters, or in bytes for a binary type; 0 for no limit.
    bool nullable = true;

    std::string declaredType; ///< The engine's name for the type.
    TextSyntax syntax = TextSyntax::Free;
    std::vector<std::string> enumValues; ///< The values of an enumeration type.
    std::uint32_t precision = 0;         ///< Of a decimal type; 0 for no limit.
    std::uint32_t scale = 0;
    std::uint8_t bitWidth = 64; ///< The width of an integer type.
    bool isUnsigned = false;
    bool hasTimeZone = false;
    bool ignoresCase = false;
    bool isAutoIncrement = false; ///< The engine assigns the next number to a new row.
    bool isUnique = false;        ///< Unique by itself, or part of a composite unique key.
    bool hasUniqueNull = false;   ///< Its unique key treats nulls as equal, as in SQL Server.
    bool isGenerated = false;
    std::vector<std::string> generatedFrom; ///< The columns that it is generated from.

    bool operator==(const Column&) const = default;
};

using Schema = std::vector<Column>;

/// Returns `schema` without the columns whose element of `isRemoved` is true.
Schema removeColumns(const Schema& schema, const std::vector<bool>& isRemoved);

/// The index of the first column named exactly `name`.
std::optional<std::size_t> findColumnIndex(const Schema& schema, std::string_view name);

/// Case-folds `name` and removes its whitespace, hyphens and underscores.
std::string normalizeName(std::string_view name);

/// Resolves column names given by the user against a schema, which must outlive the finder.
class ColumnFinder {
public:
    explicit ColumnFinder(const Schema& schema);

    /// The indexes of the columns named exactly `requestedName`; else of the columns of the only name that is equal to
    /// it after `normalizeName`; else empty.
    [[nodiscard]] std::vector<std::size_t> find(const std::string& requestedName) const;
    /// The most similar column names, to suggest when `find` returns nothing.
    [[nodiscard]] std::vector<std::string> findSimilarNames(const std::string& requestedName) const;

private:
    const Schema* schema_;
    std::unordered_map<std::string, std::vector<std::size_t>> indexesByName_;
    std::unordered_map<std::string, std::vector<std::size_t>> indexesByNormalizedName_;
};

} // namespace mw

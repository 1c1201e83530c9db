#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Parses English and Spanish table and column names for foreign-key inference.
namespace mw {

/// Splits `name` into folded words and runs of digits.
[[nodiscard]] std::vector<std::string> splitIdentifier(std::string_view name);

/// Returns a form that the singular and the plural of `word` share.
[[nodiscard]] std::string stemNoun(std::string_view word);

/// Returns the one or two forms under which `words` are indexed and looked up. `order_items`, `OrderItem` and
/// `orderitems` have a form in common.
[[nodiscard]] std::vector<std::string> makeLookupForms(std::span<const std::string> words);

/// A column name, as the name of a key or of a reference to one.
struct KeyName {
    enum class Marker : std::uint8_t {
        None,
        Id,  ///< For example `id`, `fk` or `uuid`.
        Code ///< For example `no`, `code` or `ref`, which columns that are no keys also have.
    };
    enum class Role : std::uint8_t {
        None,
        Parent,   ///< Another row of the same table.
        Manager,  ///< Another row of a table of people, or else an employee.
        Employee, ///< For example `sales_rep`.
        User      ///< For example `author` or `created_by`.
    };

    explicit KeyName(std::string_view name);

    std::string normalized;         ///< All words, concatenated.
    std::vector<std::string> words; ///< Without markers, digits and articles.
    Marker marker = Marker::None;
    bool hasLeadingMarker = false; ///< As in `id_cliente` and `fk_user_author`, where the noun precedes its role.
    Role role = Role::None;
};

} // namespace mw

#pragma once

#include "core/detection/identifiers/identifier_index.h"

namespace mw {

/// What is known of the people whom a row is about: the values that identify nobody elsewhere, such as a lone surname.
/// It holds hashes and masked values, and no original.
class PersonScope {
public:
    enum class ItemType : std::uint8_t {
        Word,        ///< A word of a name, or a user name.
        BirthDate,   ///< Eight digits, in one order of day, month and year.
        SharedValue, ///< The value of a column that another one names in `sameAs`.
        PersonKey,   ///< `masked` is the row's element of `Batch::personKeys`.
        Link,        ///< `hash` is that of a parent row's key in the index.
        PersonLink,  ///< A link to the row that has this row's person key.
        Identifier   ///< `hash` is that of a key whose owner may be a row about the same person.
    };

    struct Item {
        std::uint64_t hash;
        IdentifierSourceId source;
        ItemType type;
        std::string_view masked; ///< Empty if the index has no masked values.
    };

    /// Appends `item` to the serialized scope `bytes`.
    static void appendItem(std::string& bytes, const Item& item);

    /// Replaces the items with those of the serialized scope `bytes`, and of the rows in `index` that it links to.
    void assign(std::string_view bytes, const IdentifierIndex& index);
    /// Adds the scope of the row that owns `entry`.
    void addOwner(const IdentifierIndex::Entry& entry, const IdentifierIndex& index);

    [[nodiscard]] bool empty() const { return items_.empty(); }
    /// Returns the first item with `type` and `hash`, or null. It is valid until the scope changes.
    [[nodiscard]] const Item* find(ItemType type, std::uint64_t hash) const;

    /// Returns the person key of the row whose key has `linkHash`, or an empty string if there is no such row.
    static std::string findPersonKey(std::uint64_t linkHash, const IdentifierIndex& index);

private:
    void addItems(std::string_view bytes, const IdentifierIndex& index, int remainingDepth);

    std::vector<Item> items_;
    Arena arena_;
};

} // namespace mw

#include "core/detection/identifiers/person_scope.h"

namespace mw {
namespace {

constexpr int maxLinkDepth = 3;

PersonScope::Item consumeItem(std::string_view& bytes) {
    PersonScope::Item item{.hash = consumeBytes<std::uint64_t>(bytes),
                           .source = consumeBytes<IdentifierSourceId>(bytes),
                           .type = consumeBytes<PersonScope::ItemType>(bytes)};
    const auto size = consumeBytes<std::uint8_t>(bytes);
    item.masked = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return item;
}

} // namespace

void PersonScope::appendItem(std::string& bytes, const Item& item) {
    const std::string_view masked = item.masked.size() <= UINT8_MAX ? item.masked : "";
    appendBytes(bytes, item.hash);
    appendBytes(bytes, item.source);
    appendBytes(bytes, item.type);
    appendBytes(bytes, static_cast<std::uint8_t>(masked.size()));
    bytes += masked;
}

void PersonScope::assign(std::string_view bytes, const IdentifierIndex& index) {
    items_.clear();
    arena_.clear();
    addItems(bytes, index, maxLinkDepth);
}

void PersonScope::addOwner(const IdentifierIndex::Entry& entry, const IdentifierIndex& index) {
    addItems(index.readPayload(index.readPayload(entry.payload).parent).bytes, index, 0);
}

void PersonScope::addItems(std::string_view bytes, const IdentifierIndex& index, int remainingDepth) {
    // Bounds the time that a cell with many names, or a row with many foreign keys, takes.
    constexpr std::size_t maxItemCount = 200;
    if (bytes.empty() || items_.size() > maxItemCount)
        return;
    for (bytes = asStringView(arena_.copy(bytes)); !bytes.empty();) {
        const Item item = consumeItem(bytes);
        if (item.type < ItemType::Link) {
            items_.push_back(item);
        } else if (const auto entry = remainingDepth > 0 ? index.find(item.hash) : std::nullopt) {
            if (item.type == ItemType::Identifier)
                addOwner(*entry, index);
            else
                addItems(index.readPayload(entry->payload).bytes, index, remainingDepth - 1);
        }
    }
}

const PersonScope::Item* PersonScope::find(ItemType type, std::uint64_t hash) const {
    const auto found =
        std::ranges::find_if(items_, [&](const Item& item) { return item.hash == hash && item.type == type; });
    return found == items_.end() ? nullptr : &*found;
}

std::string PersonScope::findPersonKey(std::uint64_t linkHash, const IdentifierIndex& index) {
    // The limit ends a cycle of references.
    constexpr int maxPathLength = 16;
    for (int length = 0; length < maxPathLength; ++length) {
        const std::optional<IdentifierIndex::Entry> entry = index.find(linkHash);
        if (!entry)
            break;
        const std::string payload = index.readPayload(entry->payload).bytes;
        for (std::string_view bytes = payload; !bytes.empty();) {
            const Item item = consumeItem(bytes);
            if (item.type == ItemType::PersonKey)
                return std::string(item.masked);
            if (item.type == ItemType::PersonLink)
                linkHash = item.hash;
        }
    }
    return {};
}

} // namespace mw

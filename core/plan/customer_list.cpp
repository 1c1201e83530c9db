#include "core/plan/customer_list.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <bit>

namespace mw {
namespace {

std::string_view stripZeroFraction(std::string_view id) {
    const std::size_t point = id.find_last_not_of('0');
    const bool hasZeroFraction =
        point != std::string_view::npos && point > 0 && point + 1 < id.size() && isOneOf(id[point], ".,");
    return hasZeroFraction && isDigit(id[point - 1]) ? id.substr(0, point) : id;
}

std::string_view stripLeadingZeros(std::string_view id) {
    return id.empty() ? id : id.substr(std::min(id.find_first_not_of('0'), id.size() - 1));
}

/// Returns `id` without the changes that spreadsheets and exports make. The result may point into `storage`.
std::string_view normalizeCustomerId(std::string_view id, std::string& storage) {
    id = stripLeadingZeros(stripZeroFraction(stripFormulaWrapper(id)));
    if (std::ranges::none_of(id, [](char c) { return isUpper(c) || isNonAscii(c); }))
        return id;
    if (isAscii(id)) {
        storage = id;
        std::ranges::transform(storage, storage.begin(), toLower);
    } else {
        storage = foldCase(normalizeNfc(id, storage));
    }
    return storage;
}

constexpr std::hash<std::string_view> hashCustomerId;

} // namespace

bool isRoundedNumber(std::string_view id) {
    const std::size_t end = isOneOf(charAt(id, 1), ".,") ? skipWhile(id, 2, isDigit) : 1;
    return id.size() == end + 4 && isDigit(id.front()) && equalsIgnoringCase(id.substr(end, 2), "E+") &&
           skipWhile(id, end + 2, isDigit) == id.size();
}

std::string_view stripFormulaWrapper(std::string_view id) {
    return id.size() > 2 && id.starts_with("=\"") && id.ends_with('"') ? id.substr(2, id.size() - 3) : id;
}

CustomerList::CustomerList(IdList ids) : ids_(std::move(ids)), slots_(std::bit_ceil((3 * ids_.size() / 2) + 2)) {
    constexpr std::size_t prefetchDistance = 16;
    std::string storage;
    firstOccurrences_.reserve(ids_.size());
    for (std::uint32_t entry = 0; entry < ids_.size(); ++entry) {
        // For a long list, the cache miss on each slot costs more than hashing twice to prefetch it.
        if (entry + prefetchDistance < ids_.size())
            __builtin_prefetch(&slots_[hashCustomerId(normalizeCustomerId(ids_[entry + prefetchDistance], storage)) &
                                       (slots_.size() - 1)]);
        std::size_t slot = 0;
        std::uint32_t hash = 0;
        if (const auto earlier = probe(ids_[entry], slot, hash); earlier && earlier->isExact) {
            firstOccurrences_.push_back(earlier->entry);
        } else {
            firstOccurrences_.push_back(entry);
            slots_[slot] = {hash, entry + 1};
            ++distinctCount_;
        }
    }
}

std::optional<CustomerList::Match> CustomerList::probe(std::string_view id, std::size_t& slot,
                                                       std::uint32_t& hash) const {
    thread_local std::string storage;
    const std::string_view normalized = normalizeCustomerId(id, storage);
    const std::size_t fullHash = hashCustomerId(normalized);
    hash = static_cast<std::uint32_t>(fullHash >> 32);
    std::optional<Match> inexactMatch;
    const std::size_t mask = slots_.size() - 1;
    for (slot = fullHash & mask; slots_[slot].entryPlusOne != 0; slot = (slot + 1) & mask) {
        if (slots_[slot].hash != hash)
            continue;
        const std::uint32_t entry = slots_[slot].entryPlusOne - 1;
        if (ids_[entry] == id)
            return Match{entry, true};
        if (std::string other; !inexactMatch && normalizeCustomerId(ids_[entry], other) == normalized)
            inexactMatch = Match{entry, false};
    }
    return inexactMatch;
}

std::optional<CustomerList::Match> CustomerList::find(std::string_view id) const {
    std::size_t slot = 0;
    std::uint32_t hash = 0;
    return probe(id, slot, hash);
}

MessageTemplate CustomerList::describeDifference(std::string_view a, std::string_view b) {
    if (a != stripFormulaWrapper(a))
        return MessageTemplate::tr("the formula around it");
    if (a.size() - stripLeadingZeros(a).size() != b.size() - stripLeadingZeros(b).size())
        return MessageTemplate::tr("leading zeros");
    if (a.size() - stripZeroFraction(a).size() != b.size() - stripZeroFraction(b).size())
        return MessageTemplate::tr("a trailing .0");
    return MessageTemplate::tr("letter case");
}

} // namespace mw

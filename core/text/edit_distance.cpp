#include "core/text/edit_distance.h"

#include <algorithm>
#include <numeric>

namespace mw {
namespace {

std::size_t computeEditDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::vector<std::size_t> findNearestNames(std::string_view name, std::span<const std::string> candidates) {
    constexpr std::size_t maxComparedSize = 64;
    std::vector<std::pair<std::size_t, std::size_t>> ranked;
    for (const std::string_view candidate : candidates) {
        const bool contains = candidate.contains(name);
        ranked.emplace_back(
            contains ? 1 : computeEditDistance(name.substr(0, maxComparedSize), candidate.substr(0, maxComparedSize)),
            ranked.size());
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> nearest;
    for (std::size_t i = 0; i < std::min<std::size_t>(3, ranked.size()); ++i)
        nearest.push_back(ranked[i].second);
    return nearest;
}

bool isLikelyMisspelling(std::string_view name, std::string_view candidate) {
    constexpr std::size_t maxComparedSize = 64;
    const auto [shorterSize, longerSize] = std::minmax({name.size(), candidate.size()});
    const std::size_t maxEdits = std::min<std::size_t>(shorterSize / 2, 2);
    return longerSize <= maxComparedSize && longerSize - shorterSize <= maxEdits &&
           computeEditDistance(name, candidate) <= maxEdits;
}

} // namespace mw

#include "core/analysis/key_containment.h"

#include <array>

namespace mw {
namespace {

/// The ratio of the integers in the range of `parent` that it has; 0 for text.
double computeKeyDensity(const KeySummary& parent) {
    return parent.isInteger()
               ? parent.estimateDistinctCount() / (static_cast<double>(parent.maxInteger - parent.minInteger) + 1)
               : 0;
}

/// Whether the range of `child` is within that of `parent`, extended by `tolerance` times its width at each end.
bool isWithinKeyRange(const KeySummary& child, const KeySummary& parent, double tolerance) {
    if (!parent.isInteger())
        return !child.isInteger() && child.minLength >= parent.minLength && child.maxLength <= parent.maxLength;
    const auto margin =
        static_cast<std::int64_t>(tolerance * static_cast<double>(parent.maxInteger - parent.minInteger));
    return child.isInteger() && child.minInteger >= parent.minInteger - margin &&
           child.maxInteger <= parent.maxInteger + margin;
}

} // namespace

bool hasSmallIntegers(const KeySummary& summary) {
    return 2 * summary.integerCount > summary.valueCount && summary.minInteger <= 1001;
}

bool isContainedInKey(const KeySummary& child, const KeySummary& parent, NameEvidence evidence) {
    const auto comparable =
        std::span(child.sketch.begin(), std::ranges::upper_bound(child.sketch, parent.getHashLimit()));
    const auto matchCount = static_cast<std::size_t>(std::ranges::count_if(
        comparable, [&](std::uint64_t hash) { return std::ranges::binary_search(parent.sketch, hash); }));
    const double density = computeKeyDensity(parent);
    // The sketch of a large parent covers few values of a small child, so their ranges decide.
    if (comparable.size() < std::min(child.sketch.size(), 4UZ)) {
        const bool isExact = evidence == NameEvidence::Exact;
        return isWithinKeyRange(child, parent, isExact ? 0.1 : 0) && (isExact || matchCount == comparable.size()) &&
               (isExact || matchCount > 0 || density >= 0.5);
    }
    if (matchCount == 0)
        return false;
    const double containment = static_cast<double>(matchCount) / static_cast<double>(comparable.size());
    constexpr std::array minContainments{0.9, 0.7, 0.5};
    if (containment >= minContainments.at(static_cast<std::size_t>(evidence)))
        return true;
    // Long codes and sparse numbers do not match by chance.
    if (matchCount >= 3 && parent.minLength >= 5 && containment >= 20 * density)
        return containment >= (evidence == NameEvidence::Weak ? 0.3 : 0.02);
    if (evidence != NameEvidence::Exact || matchCount < 3 || !parent.isInteger() || !child.isInteger())
        return false;
    // The parent is a sample: of rows throughout its range, or of its first rows.
    return isWithinKeyRange(child, parent, 0.1) ? containment >= density / 2
                                                : containment >= 0.2 && 2 * matchCount >= parent.sketch.size();
}

} // namespace mw

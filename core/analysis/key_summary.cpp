#include "core/analysis/key_summary.h"

#include "core/analysis/key_names.h"
#include "core/common/uint128.h"
#include "core/text/ascii.h"
#include "core/text/simd.h"

#include <array>
#include <bit>
#include <optional>
#include <utility>

namespace mw {
namespace {

using KeyHalves = std::array<std::uint64_t, 2>;

std::uint64_t multiplyAndFold(std::uint64_t left, std::uint64_t right) {
    const Uint128 product = Uint128{left} * right;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

/// Hashes the non-empty `text` one vector at a time.
std::uint64_t hashKeyText(PaddedView text) {
    std::uint64_t hash = 0x9E3779B97F4A7C15;
    for (std::size_t offset = 0; offset < text.size(); offset += sizeof(ByteVector)) {
        const auto [low, high] = std::bit_cast<KeyHalves>(
            loadVector(text, offset) & makePrefixMask(std::min(text.size() - offset, sizeof(ByteVector))));
        hash = multiplyAndFold(low ^ hash, high ^ 0xBF58476D1CE4E5B9);
    }
    return multiplyAndFold(hash, 0x94D049BB133111EB);
}

std::optional<std::int64_t> parseCanonicalInteger(PaddedView text) {
    // Most keys have up to eight digits, which are converted in parallel.
    if (text.size() <= 8 && text[0] > '0') {
        std::uint64_t digits = (std::bit_cast<KeyHalves>(loadVector(text))[0] ^ 0x3030303030303030)
                               << (64 - (8 * text.size()));
        if (((digits | (digits + 0x7676767676767676)) & 0x8080808080808080) != 0)
            return std::nullopt;
        digits = ((digits * 10) + (digits >> 8)) & 0x00FF00FF00FF00FF;
        digits = ((digits * 100) + (digits >> 16)) & 0x0000FFFF0000FFFF;
        return static_cast<std::int64_t>(((digits * 10'000) + (digits >> 32)) & 0xFFFFFFFF);
    }
    const bool isNegative = text[0] == '-';
    const std::string_view digits = std::string_view(text).substr(isNegative ? 1 : 0);
    if (digits.empty() || digits.size() > 18 || (digits[0] == '0' && digits.size() > 1) ||
        !std::ranges::all_of(digits, isDigit))
        return std::nullopt;
    const auto magnitude = static_cast<std::int64_t>(parseUnsigned(digits));
    return isNegative ? -magnitude : magnitude;
}

bool isNullMarker(std::string_view text) {
    return text.size() <= 4 && isOneOf(text[0], "Nn\\") && isInWordList(text, "NULL null \\N NA N/A n/a None NaN nan");
}

bool hasDateOrDecimalForm(std::string_view text) {
    const auto separatorCount = std::ranges::count_if(text, [](char c) { return isOneOf(c, ".,"); });
    return matchesLayout(text, 0, "9999-99-99") || matchesLayout(text, 0, "99/99/99") ||
           (separatorCount == 1 && std::ranges::all_of(text, [](char c) { return isDigit(c) || isOneOf(c, "-.,"); }));
}

} // namespace

std::uint64_t KeySummary::getHashLimit() const {
    return sketch.size() < maxSketchSize ? std::numeric_limits<std::uint64_t>::max() : sketch.back();
}

double KeySummary::estimateDistinctCount() const {
    if (!hasDuplicates)
        return static_cast<double>(valueCount);
    const auto sketchSize = static_cast<double>(sketch.size());
    return sketch.size() < maxSketchSize ? sketchSize : (sketchSize - 1) * 0x1p64 / static_cast<double>(sketch.back());
}

KeySummary KeySummaryBuilder::summarizeBatch(std::span<const Cell> cells) {
    KeySummary summary;
    std::vector<std::uint64_t> hashes(cells.size());
    std::size_t hashCount = 0;
    // A direct-mapped cache drops most repeated hashes here, before the serial step.
    std::array<std::uint64_t, 512> recentHashes{};
    for (const Cell& cell : cells) {
        if (!cell.hasValue())
            continue;
        if (const std::optional<std::int64_t> integer = parseCanonicalInteger(cell.paddedText())) {
            if (*integer == 0 || *integer == -1)
                continue;
            ++summary.integerCount;
            summary.minInteger = std::min(summary.minInteger, *integer);
            summary.maxInteger = std::max(summary.maxInteger, *integer);
        } else if (isNullMarker(cell.text())) {
            continue;
        }
        ++summary.valueCount;
        summary.minLength = std::min(summary.minLength, cell.size);
        summary.maxLength = std::max(summary.maxLength, cell.size);
        const std::uint64_t hash = hashKeyText(cell.paddedText());
        hashes[hashCount] = hash;
        hashCount += std::exchange(recentHashes[hash % recentHashes.size()], hash) == hash ? 0 : 1;
    }
    summary.hasDuplicates = hashCount < summary.valueCount;
    hashes.resize(hashCount);
    summary.sketch = std::move(hashes);
    return summary;
}

void KeySummaryBuilder::append(const KeySummary& batchSummary) {
    constexpr std::uint64_t maxReferenceValueCount = 100'000;
    if (isComplete())
        return;
    totals_.valueCount += batchSummary.valueCount;
    totals_.integerCount += batchSummary.integerCount;
    totals_.minInteger = std::min(totals_.minInteger, batchSummary.minInteger);
    totals_.maxInteger = std::max(totals_.maxInteger, batchSummary.maxInteger);
    totals_.minLength = std::min(totals_.minLength, batchSummary.minLength);
    totals_.maxLength = std::max(totals_.maxLength, batchSummary.maxLength);
    totals_.hasDuplicates |= batchSummary.hasDuplicates;
    for (const std::uint64_t hash : batchSummary.sketch) {
        if (hash <= hashLimit_ && !hashes_.insert(hash).second)
            totals_.hasDuplicates = true;
    }
    isComplete_ = totals_.hasDuplicates && totals_.valueCount >= maxReferenceValueCount;
    if (hashes_.size() > 2 * KeySummary::maxSketchSize) {
        const std::vector<std::uint64_t> lowestHashes = getLowestHashes();
        hashes_ = {lowestHashes.begin(), lowestHashes.end()};
        hashLimit_ = lowestHashes.back();
    }
}

std::vector<std::uint64_t> KeySummaryBuilder::getLowestHashes() const {
    std::vector<std::uint64_t> hashes(hashes_.begin(), hashes_.end());
    std::ranges::sort(hashes);
    hashes.resize(std::min(hashes.size(), KeySummary::maxSketchSize));
    hashes.shrink_to_fit();
    return hashes;
}

KeySummary KeySummaryBuilder::build() const {
    KeySummary summary = totals_;
    summary.sketch = getLowestHashes();
    return summary;
}

bool isKeyLikeColumn(const Column& column, std::span<const Cell> sample) {
    if (column.type >= ColumnType::Real && column.type != ColumnType::Binary)
        return false;
    const KeyName name(column.name);
    const bool isNamedAsKey =
        column.isUnique || name.marker != KeyName::Marker::None || name.role != KeyName::Role::None;
    std::size_t valueCount = 0;
    std::size_t tokenCount = 0;
    std::size_t codeCount = 0;
    const std::span<const Cell> cells = sample.first(std::min(sample.size(), 200UZ));
    for (const Cell& cell : cells) {
        if (!cell.hasValue())
            continue;
        const std::string_view text = cell.text();
        const bool isToken = text.size() <= 80 && (isNamedAsKey || !text.contains(' ')) && !hasDateOrDecimalForm(text);
        ++valueCount;
        tokenCount += isToken ? 1 : 0;
        codeCount += isToken && std::ranges::any_of(text, [](char c) { return isDigit(c) || c == '@'; }) ? 1 : 0;
    }
    if (10 * tokenCount < 9 * valueCount)
        return false;
    return isNamedAsKey ||
           (valueCount > 0 && (2 * codeCount > valueCount || !KeySummaryBuilder::summarizeBatch(cells).hasDuplicates));
}

} // namespace mw

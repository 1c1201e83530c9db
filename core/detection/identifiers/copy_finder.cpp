#include "core/detection/identifiers/copy_finder.h"

#include "core/common/parallel.h"
#include "core/common/target_clones.h"
#include "core/detection/identifiers/copy_statistics.h"
#include "core/text/hex.h"

#include <ranges>

namespace mw {
namespace {

constexpr std::size_t maxDeferredMemoryBytes = std::size_t{24} << 20;

/// Precedes a value's text and scope in a serialized list.
struct ValueHeader {
    std::uint64_t hash; ///< 0 if the occurrences of the value are not counted.
    std::uint32_t textSize;
    std::uint32_t scopeSize : 31;
    std::uint32_t isBinary : 1;
};

void forEachValue(std::string_view values, auto visit) {
    while (!values.empty()) {
        const auto header = consumeBytes<ValueHeader>(values);
        visit(header, values.substr(0, header.textSize), values.substr(header.textSize, header.scopeSize));
        values.remove_prefix(header.textSize + header.scopeSize);
    }
}

/// Rejects the most common values without an identifier: short numbers, amounts, timestamps and UUIDs.
[[gnu::always_inline]] inline bool mayContainKey(const Cell& cell, std::size_t minDigitCount, bool searchesDates) {
    const PaddedView text = cell.paddedText();
    if (cell.kind == CellKind::Null || text.size() < 3)
        return false;
    if (isAlpha(text[0]) && !hasUuidHyphens(text))
        return true;
    if (!hasAnyByte(text, [](ByteVector lanes) { return ~matchDigitLanes(lanes); }))
        return text.size() >= minDigitCount;
    if (hasUuidHyphens(text))
        return hasAnyByte(text, [](ByteVector lanes) {
            return ~(matchDigitLanes(lanes) | (lanes == '-') | (((lanes | 0x20) >= 'a') & ((lanes | 0x20) <= 'f')));
        });
    if (hasAnyByte(text, [](ByteVector lanes) {
            return ((lanes > '9') & (lanes != ':') & (lanes != 'T') & (lanes != 'Z')) | (lanes < 0);
        }))
        return true;
    if (text.size() <= 32 && matchesLayout(text, 0, "9999-99-99") && !isDigit(charAt(text, 10)))
        return searchesDates && (text.size() == 10 || text.substr(11).starts_with("00:00:00"));
    const std::size_t point = skipWhile(text, text[0] == '-' ? 1 : 0, isDigit);
    return text.size() >= minNumberDigits &&
           (charAt(text, point) != '.' || text.ends_with(".0") || skipWhile(text, point + 1, isDigit) < text.size());
}

/// Replaces `rows` with the nonzero hashes of the `cells` that may contain a key.
MW_HOT void hashCells(std::span<const Cell> cells, std::size_t minDigitCount, bool searchesDates,
                      CopyStatistics::HashedRows& rows) {
    rows.resize(cells.size());
    auto* next = rows.data();
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (mayContainKey(cells[row], minDigitCount, searchesDates))
            *next++ = {hashKey(cells[row].paddedText()) | 1, row};
    }
    rows.resize(next - rows.data());
}

} // namespace

CopyFinder::CopyFinder(std::size_t columnCount, const IdentifierSchema& schema, const AllowList& allowList)
    : schema_(&schema),
      allowList_(&allowList),
      sourceForms_(schema.collectKeyForms() & key_form::allInCells),
      hasBirthDates_(std::ranges::contains(schema.sources, IdentifierKind::BirthDate, &IdentifierSource::kind)),
      deferred_(maxDeferredMemoryBytes) {
    constexpr std::size_t maxTotalValues = 1'000'000;
    for (std::size_t column = 0; column < columnCount; ++column)
        columns_.push_back(std::make_unique<CopyStatistics>(std::clamp(maxTotalValues / columnCount, 200UZ, 25'000UZ)));
}

CopyFinder::~CopyFinder() = default;

void CopyFinder::setIndex(std::shared_ptr<const IdentifierIndex> index, KeyForms forms) {
    index_ = std::move(index);
    indexForms_ = forms;
    for (std::size_t digitCount = 0; digitCount < numberDensities_.size(); ++digitCount)
        numberDensities_.at(digitCount) =
            std::max(numberDensities_.at(digitCount), index_->getNumberDensity(digitCount));
}

KeyForms CopyFinder::detectCellForms(std::span<const Cell> cells) {
    KeyForms forms = 0;
    for (const Cell& cell : cells)
        forms |= mayContainKey(cell, minNumberDigits, true) ? detectKeyForms(cell.text()) : 0;
    return forms;
}

Status CopyFinder::addCells(std::size_t column, const Cells& cells) {
    const std::size_t minDigitCount =
        (sourceForms_ & key_form::shortNumber) != 0 ? minNumberDigits : minLongNumberDigits;
    thread_local CopyStatistics::HashedRows hashedRows;
    hashCells(cells.cells, minDigitCount, hasBirthDates_ && cells.appendScope, hashedRows);
    if (hashedRows.empty())
        return {};
    CopyStatistics& state = *columns_[column];
    state.countOccurrences(hashedRows);
    std::string readyValues;
    std::string deferredValues;
    std::string scope;
    KeyForms allForms = 0;
    for (const auto& [hash, row] : hashedRows) {
        const Cell& cell = cells.cells[row];
        const KeyForms forms = detectKeyForms(cell.text());
        allForms |= forms;
        if ((forms & sourceForms_) == 0)
            continue;
        scope.clear();
        if (cells.appendScope && ((forms & key_form::text) != 0 || hasBirthDates_))
            cells.appendScope(row, scope);
        std::string& values = (forms & sourceForms_ & ~indexForms_) == 0 ? readyValues : deferredValues;
        appendBytes(values, ValueHeader{hash, cell.size, static_cast<std::uint32_t>(scope.size()) & INT32_MAX,
                                        cell.kind == CellKind::Binary ? 1U : 0U});
        values.append(cell.text()).append(scope);
    }
    if ((allForms & key_form::text) != 0) {
        const std::scoped_lock lock(state.mutex);
        state.hasLetters = true;
    }
    if (!readyValues.empty())
        searchValues(column, readyValues);
    if (!deferredValues.empty()) {
        const std::scoped_lock lock(deferredMutex_);
        const std::size_t size = deferredValues.size();
        segments_.emplace_back(column, MW_TRY(deferred_.append(std::move(deferredValues))), size);
        deferredForms_ |= allForms & sourceForms_;
    }
    return {};
}

void CopyFinder::searchValues(std::size_t column, std::string_view values) {
    IdentifierMatcher matcher(*schema_, *index_, *allowList_);
    std::vector<std::pair<std::uint64_t, CopyHit>> hits;
    forEachValue(values, [&](const ValueHeader& header, std::string_view text, std::string_view scope) {
        if (const auto matches = matcher.findMatches(text, scope, header.isBinary); !matches.empty())
            hits.emplace_back(header.hash, CopyHit::fromMatches(matches));
    });
    CopyStatistics& state = *columns_[column];
    const std::scoped_lock lock(state.mutex);
    state.addLookups(matcher.numberLookupCounts());
    for (const auto& [hash, hit] : hits)
        state.addHit(hash, hit);
}

std::optional<HashFilter> CopyFinder::collectDeferredKeys() const {
    constexpr std::size_t maxBytes = std::size_t{4} << 20;
    if (deferred_.size() > maxBytes ||
        std::ranges::any_of(schema_->tables, [](const auto& table) { return !table.foreignKeys.empty(); }))
        return std::nullopt;
    std::vector<std::uint64_t> hashes;
    std::string storage;
    for (const Segment& segment : segments_) {
        forEachValue(deferred_.read(segment.offset, segment.size, storage),
                     [&](const ValueHeader&, std::string_view text, std::string_view) {
                         IdentifierMatcher::forEachCandidate(text, [&](std::uint64_t hash) { hashes.push_back(hash); });
                     });
    }
    HashFilter filter(2 * hashes.size());
    for (const std::uint64_t hash : hashes)
        filter.add(hash);
    return filter;
}

Status CopyFinder::searchDeferred(const Progress& progress) {
    constexpr std::size_t minParallelBytes = 100'000;
    const ThreadLimit limit(deferred_.size() < minParallelBytes ? 1 : 0);
    MW_TRY(forEachInParallel(segments_.size(), [&](std::size_t index) -> Status {
        if (progress.isCancelled())
            return makeCancelledError();
        std::string storage;
        searchValues(segments_[index].column, deferred_.read(segments_[index].offset, segments_[index].size, storage));
        return {};
    }));
    segments_.clear();
    deferred_ = SpillBuffer(maxDeferredMemoryBytes);
    deferredForms_ = 0;
    return {};
}

std::vector<CopyFinding> CopyFinder::collectFindings() {
    std::vector<CopyFinding> findings;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        columns_[column]->mergeShards();
        columns_[column]->appendFindings(column, numberDensities_, findings);
    }
    return findings;
}

} // namespace mw

#include "core/analysis/verification/table_comparison.h"

#include "core/table/cell_text.h"
#include "core/text/hex.h"

#include <cmath>
#include <ranges>

namespace mw {
namespace {

bool isKnownAddress(IdentifierKind kind, const Cell& cell, const IdentifierIndex& index) {
    thread_local Buffer key;
    key.clear();
    return kind == IdentifierKind::Email && index.find(hashKey(appendKey(getTrimmedText(cell), key))).has_value();
}

/// An identifier that is unchanged is counted as equal. A changed one may contain its original, or keep its start, as
/// an e-mail address does if only its domain was replaced.
bool mayHaveResidue(const Cell& original, const Cell& copy, bool isEqual, bool isIdentifier) {
    constexpr std::size_t prefixBytes = 5;
    if (!isIdentifier)
        return isEqual || !hasUuidHyphens(original.text());
    const bool keepsPrefix = original.size > prefixBytes && !isDigit(original.data[0]) &&
                             copy.text().starts_with(original.text().substr(0, prefixBytes));
    return !isEqual && (keepsPrefix || (copy.size > original.size && copy.text().contains(original.text())));
}

/// If `comparesKeys`, a change of case or punctuation does not count as masking.
bool areValuesEqual(PaddedView original, PaddedView copy, bool comparesKeys) {
    constexpr std::size_t maxComparedBytes = 200;
    if (original == copy || !comparesKeys)
        return original == copy && !original.empty();
    // Most masked values already differ in their last character.
    const auto isLetterOrDigit = [](char c) { return c >= '0' && c <= 'z' && (c <= '9' || (c | 0x20) >= 'a'); };
    if (copy.empty() || original.size() > maxComparedBytes || copy.size() > maxComparedBytes ||
        (isLetterOrDigit(original.back()) && isLetterOrDigit(copy.back()) &&
         (original.back() | 0x20) != (copy.back() | 0x20)))
        return false;
    thread_local Buffer originalKey;
    thread_local Buffer copyKey;
    originalKey.clear();
    copyKey.clear();
    return appendKey(original, originalKey) == appendKey(copy, copyKey) && originalKey.size() > 0;
}

} // namespace

TableComparison::TableComparison(const ComparedTable& table, const ExpectedMasking* expected, IdentifierSearch& search,
                                 std::size_t searchIndex)
    : table_(&table), expected_(expected), search_(&search), searchIndex_(searchIndex), counts_(table.schema.size()) {
    const IdentifierSchema& schema = search.schema();
    const auto findCopyColumn = [&](IdentifierSourceId source) {
        return static_cast<std::size_t>(std::ranges::find(table.sourceColumns, schema.sources[source].column) -
                                        table.sourceColumns.begin());
    };
    for (const IdentifierSourceId source :
         table.source ? schema.tables[*table.source].sources : std::vector<IdentifierSourceId>()) {
        const std::optional<IdentifierSourceId> givenName = schema.sources[source].givenName;
        if (givenName && std::max(findCopyColumn(source), findCopyColumn(*givenName)) < table.schema.size())
            givenNameColumns_[findCopyColumn(source)] = findCopyColumn(*givenName);
    }
}

Status TableComparison::compareColumn(const Batch& batch, const PairedRows& paired, std::size_t column,
                                      ColumnCounts& counts, std::vector<bool>& isEqual) {
    // A shuffled column shows in any few thousand rows.
    constexpr std::uint64_t maxShuffleRowCount = 5000;
    const std::span<const Cell> cells = batch.originalCells(column);
    const std::optional<std::size_t> sourceColumn = table_->sourceColumns[column];
    if (!sourceColumn || !table_->source)
        return search_->searchCells(searchIndex_, column, cells, nullptr);
    const bool isPersonal = expected_->columns[*sourceColumn].isPersonal;
    const IdentifierKind kind = expected_->table.identifierKinds[*sourceColumn];
    const bool isIdentifier = kind != IdentifierKind::None;
    const bool searchesChanged = startedRowCount_ < maxShuffleRowCount + batch.rowCount || !table_->pairing.anchor;
    thread_local Arena arena;
    thread_local std::vector<Cell> residues;
    thread_local std::vector<Cell> wholeCells;
    arena.clear();
    residues.assign(cells.size(), {});
    wholeCells.clear();
    isEqual.assign(cells.size(), false);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const Cell& original = paired.rows.originalCells(*sourceColumn)[row];
        // Without an anchor, a difference in a kept column may mean that the rows do not correspond.
        const bool isPaired =
            paired.isPaired[row] && (isPersonal || table_->pairing.anchor || original.text() == cells[row].text());
        if (isPaired && original.hasValue()) {
            ++counts.comparedCount;
            isEqual[row] = areValuesEqual(getTrimmedText(original), getTrimmedText(cells[row]), isIdentifier);
            counts.equalCount += isEqual[row] ? 1 : 0;
        }
        if (isPersonal && !isEqual[row] &&
            (searchesChanged || !isPaired || isKnownAddress(kind, cells[row], *search_->index())))
            wholeCells.push_back(cells[row]);
        if (isPaired && mayHaveResidue(original, cells[row], isEqual[row], isIdentifier))
            residues[row] = extractResidue(original, cells[row], arena);
        else if (!isPaired && !isPersonal)
            residues[row] = cells[row];
    }
    counts.searchedWholeCount = std::ranges::count_if(wholeCells, &Cell::hasValue);
    MW_TRY(search_->searchCells(searchIndex_, column, wholeCells, nullptr));
    const LeakScanner& scanner = expected_->leakScanners[*sourceColumn];
    for (auto match = scanner.find(residues); match; match = scanner.find(residues, match->row + 1))
        counts.unchangedPatterns.entries.at(std::to_underlying(match->identifier)).rowCount +=
            paired.isPaired[match->row] ? 1 : 0;
    return search_->searchCells(*table_->source, *sourceColumn, residues, isIdentifier ? nullptr : &paired.rows);
}

Result<OrderedStep> TableComparison::compareBatch(const Batch& batch) {
    const auto paired = std::static_pointer_cast<const PairedRows>(batch.sharedCache);
    startedRowCount_ += batch.rowCount;
    std::vector<ColumnCounts> counts(counts_.size());
    std::vector<std::vector<bool>> isEqual(counts_.size());
    for (std::size_t column = 0; column < counts.size(); ++column)
        MW_TRY(compareColumn(batch, *paired, column, counts[column], isEqual[column]));
    for (const auto& [surname, givenName] : givenNameColumns_) {
        for (std::size_t row = 0; counts[surname].equalCount > 0 && row < batch.rowCount; ++row)
            counts[surname].equalNameCount += isEqual[surname][row] && isEqual[givenName][row] ? 1 : 0;
    }
    return [this, &batch, paired = paired.get(), counts = std::move(counts)] {
        rowCount_ += batch.recordCount();
        unpairedCount_ += std::ranges::count(paired->isPaired, false);
        for (auto [total, added] : std::views::zip(counts_, counts)) {
            total.comparedCount += added.comparedCount;
            total.equalCount += added.equalCount;
            total.equalNameCount += added.equalNameCount;
            total.searchedWholeCount += added.searchedWholeCount;
            total.unchangedPatterns.append(added.unchangedPatterns);
        }
        return Status();
    };
}

bool TableComparison::isUnmasked(std::size_t column) const {
    const ColumnCounts& counts = counts_[column];
    const std::size_t sourceColumn = table_->sourceColumns[column].value_or(0);
    const ExpectedMasking::Column& expectation = expected_->columns[sourceColumn];
    const IdentifierKind kind = expected_->table.identifierKinds[sourceColumn];
    const auto compared = static_cast<double>(counts.comparedCount);
    if (counts.equalCount == 0 || expectation.mayStayEqual)
        return false;
    if (const auto givenName = givenNameColumns_.find(column);
        givenName != givenNameColumns_.end() && counts.equalNameCount > 0) {
        // Replacements from lists equal a given name and a surname independently.
        const auto countAlone = [&](const ColumnCounts& part) {
            return static_cast<double>(part.equalCount - counts.equalNameCount);
        };
        if (exceedsChance(counts.equalNameCount,
                          countAlone(counts) * countAlone(counts_[givenName->second]) / compared))
            return true;
    }
    // A permutation leaves one value unchanged on average, whatever the size of its domain.
    constexpr double fixedPointChance = 1e-5;
    if (kind >= IdentifierKind::FullName && kind != IdentifierKind::BirthDate)
        return exceedsChance(counts.equalCount, kind == IdentifierKind::ShortNumber || kind == IdentifierKind::FullName
                                                    ? compared * fixedPointChance
                                                    : 0);
    if (counts.equalCount == counts.comparedCount)
        return std::pow(expectation.equalityChance, compared) < 1e-3 ||
               !expected_->table.decisions.columns[sourceColumn].masks();
    // An algorithm that picks from a short list, or that rounds, leaves some values equal.
    constexpr double minEqualityChance = 0.2;
    return exceedsChance(counts.equalCount,
                         compared * std::min(1.0, minEqualityChance + (2 * expectation.equalityChance)));
}

bool TableComparison::isShuffled(const IdentifierCopy& copy) const {
    const std::optional<std::size_t> sourceColumn = table_->sourceColumns[copy.column];
    if (!sourceColumn)
        return true;
    const bool isEmail =
        search_->tables()[copy.sourceTable].identifierKinds[copy.sourceColumn] == IdentifierKind::Email;
    // A generated name or number may be someone else's by chance, but an e-mail address is too long for that.
    return isEmail || (copy.rowCount > 1 && 2 * copy.rowCount > counts_[copy.column].searchedWholeCount);
}

void TableComparison::reportColumn(std::size_t column, VerificationReport& report) const {
    const std::optional<std::size_t> sourceColumn = table_->sourceColumns[column];
    if (!sourceColumn)
        return;
    const ColumnCounts& counts = counts_[column];
    const std::string& tableName = expected_->table.name;
    const std::string& name = expected_->table.schema[*sourceColumn].name;
    const ExpectedMasking::Column& expectation = expected_->columns[*sourceColumn];
    if (expectation.isPersonal)
        report.columns.emplace_back(tableName, name, counts.comparedCount, counts.equalCount, isUnmasked(column));
    for (const auto& [type, entry] : std::views::enumerate(counts.unchangedPatterns.entries)) {
        if (entry.rowCount > 0)
            report.unchangedIdentifiers.emplace_back(
                tableName, name, describeIdentifier(static_cast<IdentifierType>(type)), entry.rowCount);
    }
    const bool isAnchor = table_->pairing.anchor && table_->pairing.anchor->copyColumn == column;
    const bool isKey =
        isAnchor || (expected_->table.ref.metadata && expected_->table.ref.metadata->isSingleColumnKey(name));
    if (isKey && expectation.isUnique && counts.equalCount > 0 && counts.equalCount == counts.comparedCount &&
        std::ranges::any_of(expected_->columns, &ExpectedMasking::Column::isPersonal))
        report.keptKeys.emplace_back(tableName, name);
}

Status TableComparison::run(Progress& progress, VerificationReport& report) {
    std::unique_ptr<TableReader> source;
    if (expected_ != nullptr)
        source = MW_TRY(createTableReader(expected_->table.ref, expected_->table.readOptions, &progress));
    PairedReader reader(MW_TRY(createTableReader(table_->ref, table_->readOptions, &progress)), std::move(source),
                        table_->pairing, progress);
    if (!std::ranges::equal(reader.schema(), table_->schema, {}, &Column::name, &Column::name))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
    MW_TRY(runPipeline(reader, progress, [this](const Batch& batch) { return compareBatch(batch); }));
    report.checkedCellCount += rowCount_ * table_->schema.size();
    if (expected_ == nullptr) {
        report.rowCounts.emplace_back(table_->ref.name, std::nullopt, rowCount_);
        return {};
    }
    report.rowCounts.emplace_back(expected_->table.name, MW_TRY(reader.countSourceRows()), rowCount_);
    for (std::size_t column = 0; column < counts_.size(); ++column)
        reportColumn(column, report);
    if (unpairedCount_ > 0)
        report.limitations.emplace_back(
            MessageTemplate::tr("%1: %2 rows could not be paired with their originals. In their personal columns, only "
                                "e-mail addresses and a majority of original values are noticed."),
            quoteName(expected_->table.name), formatInteger(unpairedCount_));
    return {};
}

} // namespace mw

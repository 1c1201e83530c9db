#include "core/execution/leak_check.h"

#include "core/execution/schema_leak_check.h"
#include "core/masking/algorithms/known_matches.h"
#include "core/text/ascii.h"

#include <ranges>

namespace mw {
namespace {

SearchMode selectSearchMode(const PreparedTable& table, std::size_t column, const AlgorithmCatalog& catalog,
                            bool canReread) {
    const Decision& decision = table.decisions.columns[column];
    if (!decision.masks())
        return table.generatedColumns.contains(column) ? SearchMode::None : SearchMode::Original;
    // With a complete index, a text algorithm replaces whatever the search would find.
    const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
    return traits.keepsLetters || traits.keepsUnmatchedText || (traits.readsFreeText && !canReread)
               ? SearchMode::Residue
               : SearchMode::None;
}

std::vector<std::size_t> listCopiedTables(std::span<const PreparedTable> tables) {
    return {std::from_range, std::views::iota(0UZ, tables.size()) |
                                 std::views::filter([&](std::size_t index) { return !tables[index].schemaOnly; })};
}

std::vector<SearchedTable> listSearchedTables(std::span<const PreparedTable> tables, const AlgorithmCatalog& catalog,
                                              bool canReread) {
    std::vector<SearchedTable> searchedTables;
    for (const std::size_t index : listCopiedTables(tables)) {
        const PreparedTable& table = tables[index];
        SearchedTable& searched = searchedTables.emplace_back(
            IdentifiedTable{table.table.name, table.schema, table.decisions, table.identifierKinds}, table.table,
            table.readOptions);
        searched.selectRows = table.selectRows;
        searched.size = table.size.value_or(0);
        for (std::size_t column = 0; column < table.schema.size(); ++column)
            searched.searchModes.push_back(selectSearchMode(table, column, catalog, canReread));
    }
    return searchedTables;
}

bool selectsRows(std::span<const PreparedTable> tables) {
    return std::ranges::any_of(tables, [](const PreparedTable& table) { return static_cast<bool>(table.selectRows); });
}

/// Returns the key forms to index: those that the samples need. A stream cannot be indexed again, so it gets all that
/// are cheap to compute.
KeyForms selectKeyForms(std::span<const PreparedTable> tables, bool canReread) {
    KeyForms forms = canReread && !selectsRows(tables) ? 0 : key_form::allInCells & ~key_form::digest;
    for (const PreparedTable& table : tables)
        forms |= table.sampleKeyForms | (table.table.metadata ? key_form::surname : 0);
    return forms;
}

bool needsMaskedValues(const IdentifierSearch& search, const AlgorithmCatalog& catalog) {
    for (const auto& [table, columns] : std::views::zip(search.tables(), search.schema().tables)) {
        const bool followsPerson = std::ranges::any_of(columns.foreignKeys, &LinkedKey::leadsToPerson);
        const auto usesIndex = [&](const Decision& decision) {
            const AlgorithmTraits& traits = catalog.getTraits(decision.algorithm);
            return (traits.readsFreeText && !search.schema().sources.empty()) || (traits.readsId && followsPerson);
        };
        if (!columns.sameAsSources.empty() || std::ranges::any_of(table.decisions.columns, usesIndex))
            return true;
    }
    return false;
}

/// Whether the SQL literal or comment `text` is worth a pass over the source to build the index.
bool mayNamePerson(std::string_view text) {
    KeyText keyText;
    keyText.assign(text);
    const auto isName = [&](std::size_t piece) {
        const std::string_view key = keyText.getKey(piece, piece);
        return isUpper(keyText.getText(piece, piece)[0]) && key.size() >= minTextKeyBytes && !isOrdinaryWord(key);
    };
    return (detectKeyForms(text) & key_form::longNumber) != 0 ||
           std::ranges::any_of(std::views::iota(0UZ, keyText.pieces().size()), isName);
}

} // namespace

Failure makeNameCopyError(const IdentifierSearch& search, const IdentifierCopy& copy) {
    return makeDecisionError(
        ErrorCode::LeakName,
        MessageTemplate::tr(
            "The name of table number %1, or of one of its columns, contains a value of the masked column "
            "%2. Names are copied unmasked: rename it, or add the value to the allow list."),
        copy.table + 1, quoteName(search.tables()[copy.sourceTable].schema[copy.sourceColumn].name));
}

LeakCheck::LeakCheck(const JobSpec& job, std::span<const PreparedTable> tables, std::span<const ForeignKey> foreignKeys,
                     MaskerCache& maskerCache, Progress& progress)
    : tables_(tables),
      copiedTables_(listCopiedTables(tables)),
      maskerCache_(&maskerCache),
      progress_(&progress),
      canReread_(std::ranges::all_of(tables, &PreparedTable::canReopen)),
      search_(listSearchedTables(tables, job.plan.catalog, canReread_), foreignKeys, job.plan.detection.allowList,
              selectKeyForms(tables, canReread_)) {}

Status LeakCheck::runBeforeWriting(bool releasesOutputEarly) {
    if (!canReread_)
        return {};
    // Without an index, the search stores the distinct values that it must check later. That must not be most of a
    // large source.
    constexpr std::uint64_t maxDeferredBytes = std::uint64_t{512} << 20;
    const bool defersMuch =
        selectsRows(tables_) ||
        std::ranges::fold_left(tables_ | std::views::transform(&PreparedTable::estimatedSearchedBytes), 0ULL,
                               std::plus()) > maxDeferredBytes;
    if (needsMaskedValues(search_, maskerCache_->catalog()))
        MW_TRY(search_.buildIndex(maskerCache_, *progress_));
    else if (defersMuch && !search_.schema().sources.empty())
        MW_TRY(search_.buildIndex(nullptr, *progress_));
    return releasesOutputEarly ? searchWithoutWriting() : Status();
}

Status LeakCheck::searchWithoutWriting() {
    std::vector<TableMasker> maskers;
    std::vector<std::vector<std::size_t>> residueColumns;
    for (const auto& [index, table] : std::views::enumerate(search_.tables())) {
        maskers.emplace_back(table.schema, table.decisions, *maskerCache_, search_.getKnownIdentifiers(index));
        residueColumns.emplace_back(std::from_range, std::views::iota(0UZ, table.schema.size()) |
                                                         std::views::filter([&](std::size_t column) {
                                                             return table.searchModes[column] == SearchMode::Residue;
                                                         }));
    }
    const auto prepareBatch = [&](std::size_t table, Batch& batch) -> Status {
        MW_TRY(maskers[table].checkKeptColumns(batch, tables_[copiedTables_[table]].leakScanners));
        return maskers[table].maskColumns(batch, residueColumns[table]);
    };
    MW_TRY(search_.searchAllTables(prepareBatch, *progress_));
    return finish();
}

KnownIdentifiers LeakCheck::getKnownIdentifiers(const PreparedTable& table) const {
    return search_.getKnownIdentifiers(findSearchIndex(table));
}

std::size_t LeakCheck::findSearchIndex(const PreparedTable& table) const {
    return std::ranges::lower_bound(copiedTables_, static_cast<std::size_t>(&table - tables_.data())) -
           copiedTables_.begin();
}

BatchStep LeakCheck::createOperator(const PreparedTable& table) {
    return isFinished_ ? BatchStep() : search_.createOperator(findSearchIndex(table));
}

Status LeakCheck::maskDefinition(std::string& sql, db::Engine engine) {
    if (search_.schema().sources.empty())
        return {};
    const Scrambler scrambler(maskerCache_->deriveKey(key_label::definition));
    std::vector<TextEdit> edits;
    for (const db::Token& token : findDataTokens(sql, engine)) {
        // A quoted name cannot change, because the rows are written by name.
        const bool canChange = token.kind != db::Token::Kind::QuotedName;
        if (canChange && !search_.getKnownIdentifiers(0).index && mayNamePerson(token.text))
            MW_TRY(search_.buildIndex(maskerCache_, *progress_));
        if (!canChange || !search_.getKnownIdentifiers(0).index) {
            MW_TRY(search_.searchDefinition(token.text));
            continue;
        }
        IdentifierMatcher matcher(search_.schema(), *search_.index(), search_.allowList(),
                                  createMatchScrambler(scrambler));
        std::vector<IdentifierMatch> matches = matcher.findMatches(token.text, "");
        if (auto surname = matches.empty() ? matcher.findLoneSurname(token.text) : std::nullopt)
            matches.push_back(std::move(*surname));
        const auto offset = static_cast<std::uint32_t>(token.text.data() - sql.data());
        for (IdentifierMatch& match : matches) {
            std::erase_if(match.edit.replacement, [](char c) { return isOneOf(c, "'\"`\\$*\n"); });
            if (match.strength == MatchStrength::Strong &&
                (match.numberShape == 0 || match.numberShape >= 2 * minLongNumberDigits))
                edits.push_back({offset + match.edit.begin, offset + match.edit.end, match.edit.replacement});
        }
    }
    report_.maskedDefinitionCount += edits.empty() ? 0 : 1;
    sql = applyTextEdits(sql, std::move(edits));
    return {};
}

Status LeakCheck::finish() {
    if (std::exchange(isFinished_, true))
        return {};
    report_.indexedColumnCount = search_.schema().sources.size();
    std::vector<Message> leaks;
    for (const IdentifierCopy& copy : MW_TRY(search_.finish(canReread_, *progress_))) {
        const SearchedTable& source = search_.tables()[copy.sourceTable];
        if (copy.location == IdentifierCopy::Location::Names)
            return makeNameCopyError(search_, copy);
        if (copy.location == IdentifierCopy::Location::Definitions)
            return makeDecisionError(
                ErrorCode::LeakSchema,
                MessageTemplate::tr(
                    "A definition contains a value of the masked column %1, and would be copied unmasked."),
                quoteName(source.name + "." + source.schema[copy.sourceColumn].name));
        if (copy.location == IdentifierCopy::Location::UnselectedRows)
            report_.remainingCopies.push_back(search_.describeCopy(copy));
        else if (search_.tables()[copy.table].decisions.columns[copy.column].action == Decision::Action::KeepAnyway)
            report_.acceptedCopies.push_back(search_.describeCopy(copy));
        else
            leaks.push_back(search_.describeCopy(copy).describe());
    }
    if (leaks.empty())
        return {};
    return Failure(
        {ErrorKind::NeedsDecision,
         {ErrorCode::LeakCopy, MessageTemplate::tr("Values that the job masks would remain in other columns:")},
         std::move(leaks)});
}

} // namespace mw

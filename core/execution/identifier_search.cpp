#include "core/execution/identifier_search.h"

#include "core/common/logging.h"
#include "core/execution/table_scheduler.h"
#include "core/text/hex.h"

#include <ranges>

namespace mw {
namespace {

std::shared_ptr<const IdentifierSchema> createSchema(const std::vector<SearchedTable>& tables,
                                                     std::span<const ForeignKey> foreignKeys) {
    std::vector<const IdentifiedTable*> pointers;
    for (const SearchedTable& table : tables)
        pointers.push_back(&table);
    return std::make_shared<IdentifierSchema>(buildIdentifierSchema(pointers, foreignKeys));
}

std::vector<std::size_t> assignFinderColumns(const std::vector<SearchedTable>& tables) {
    std::vector<std::size_t> firstColumns{0};
    for (const SearchedTable& table : tables)
        firstColumns.push_back(firstColumns.back() + 1 + (table.schema.size() * (table.selectRows ? 2 : 1)));
    return firstColumns;
}

void forEachWord(std::string_view text, auto visit) {
    const auto isWordByte = [](char c) { return isAlnum(c) || isNonAscii(c); };
    for (std::size_t begin = 0; begin < text.size();) {
        const bool isWord = isWordByte(text[begin]);
        const std::size_t end = skipWhile(text, begin, [&](char c) {
            return isWordByte(c) == isWord && (!isWord || isDigit(c) == isDigit(text[begin]));
        });
        visit(text.substr(begin, end - begin), isWord);
        begin = end;
    }
}

} // namespace

Cell extractResidue(const Cell& original, const Cell& masked, Arena& arena) {
    constexpr std::size_t maxUnsortedWords = 16;
    if (!masked.hasValue() || masked.text() == original.text())
        return masked;
    thread_local std::vector<std::string_view> words;
    words.clear();
    forEachWord(original.text(), [&](std::string_view word, bool isWord) {
        if (isWord)
            words.push_back(word);
    });
    const bool isSorted = words.size() > maxUnsortedWords;
    if (isSorted)
        std::ranges::sort(words);
    char* out = arena.reserveBytes(masked.size);
    bool hasKeptWord = false;
    forEachWord(masked.text(), [&](std::string_view word, bool isWord) {
        const bool isKept =
            isWord && (isSorted ? std::ranges::binary_search(words, word) : std::ranges::contains(words, word));
        hasKeptWord |= isKept;
        out = std::ranges::copy(isKept || !isWord ? word : "\x01", out).out;
    });
    if (!hasKeptWord)
        return {};
    const std::span<char> residue = arena.commitBytes(out);
    return {residue.data(), static_cast<std::uint32_t>(residue.size()), CellKind::Text};
}

IdentifierSearch::IdentifierSearch(std::vector<SearchedTable> tables, std::span<const ForeignKey> foreignKeys,
                                   const std::vector<std::string>& allowList, KeyForms forms)
    : tables_(std::move(tables)),
      schema_(createSchema(tables_, foreignKeys)),
      allowList_(allowList),
      forms_(forms | key_form::text),
      firstFinderColumns_(assignFinderColumns(tables_)),
      finder_(firstFinderColumns_.back() + 1, *schema_, allowList_) {}

Status IdentifierSearch::readTables(bool onlyIndexed, const std::function<BatchStep(std::size_t)>& createStep,
                                    Progress& progress) const {
    std::vector<std::size_t> indexes;
    for (std::size_t table = 0; table < tables_.size(); ++table) {
        if (onlyIndexed && !schema_->tables[table].isIndexed())
            continue;
        indexes.push_back(table);
        progress.total += tables_[table].size;
    }
    const auto readTable = [&](std::size_t index) -> Status {
        const SearchedTable& table = tables_[index];
        const auto reader = MW_TRY(createTableReader(table.ref, table.readOptions, &progress));
        if (!std::ranges::equal(reader->schema(), table.schema, {}, &Column::name, &Column::name))
            return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
        return runPipeline(*reader, progress, [&, step = createStep(index)](Batch& batch) -> Result<OrderedStep> {
            if (table.selectRows)
                MW_TRY(table.selectRows(batch));
            return step(batch);
        });
    };
    // A pass of its own is not a part of the rows that the job reports.
    const std::uint64_t previousRowCount = progress.rows;
    const auto getTable = [&](std::size_t i) -> const TableRef& { return tables_[indexes[i]].ref; };
    MW_TRY(forEachTable(indexes.size(), getTable, true,
                        [&](std::size_t i) { return addErrorContext(getTable(i).label(), readTable(indexes[i])); }));
    progress.rows = previousRowCount;
    return {};
}

OrderedStep IdentifierSearch::indexBatch(std::size_t table, const Batch& batch, bool withMaskedValues) const {
    return
        [builder = builder_.get(), entries = schema_->extractEntries(table, batch, forms_, withMaskedValues)] mutable {
            return builder->add(std::move(entries));
        };
}

Status IdentifierSearch::finishIndex(const HashFilter* requiredKeys, const Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    index_ = MW_TRY(std::move(*builder_).build(requiredKeys, progress));
    builder_.reset();
    finder_.setIndex(index_, forms_);
    logEvent(LogCategory::Job, "identifiers indexed",
             {{"columns", schema_->sources.size()}, LogField::fromElapsedTime(start)});
    return {};
}

Status IdentifierSearch::buildIndex(MaskerCache* maskerCache, Progress& progress) {
    MW_TRY(readIdentifiers(maskerCache, progress));
    return finishIndex(nullptr, progress);
}

Status IdentifierSearch::readIdentifiers(MaskerCache* maskerCache, Progress& progress) {
    index_.reset();
    finder_.releaseIndex();
    builder_ = std::make_unique<IdentifierIndexBuilder>();
    if (maskerCache != nullptr)
        forms_ |= key_form::allInCells;
    const auto createStep = [&](std::size_t table) -> BatchStep {
        if (maskerCache == nullptr)
            return [this, table](Batch& batch) -> Result<OrderedStep> { return indexBatch(table, batch, false); };
        std::vector<std::size_t> columns;
        for (const IdentifierSourceId source : schema_->tables[table].sources)
            columns.push_back(schema_->sources[source].column);
        const auto masker = std::make_shared<TableMasker>(tables_[table].schema, tables_[table].decisions, *maskerCache,
                                                          KnownIdentifiers{schema_, table});
        return [this, table, masker, columns](Batch& batch) -> Result<OrderedStep> {
            masker->assignPersonKeys(batch);
            masker->tryMaskColumns(batch, columns);
            return indexBatch(table, batch, true);
        };
    };
    hasMaskedValues_ = maskerCache != nullptr;
    return readTables(true, createStep, progress);
}

Status IdentifierSearch::searchCells(std::size_t table, std::size_t column, std::span<const Cell> cells,
                                     const Batch* batch) {
    CopyFinder::Cells searched{cells};
    if (batch != nullptr && schema_->tables[table].hasScope())
        searched.appendScope = [&](std::size_t row, std::string& bytes) {
            schema_->appendScope(table, *batch, row, false, bytes);
        };
    return finder_.addCells(firstFinderColumns_[table] + 1 + column, searched);
}

Status IdentifierSearch::searchBatch(std::size_t table, const Batch& batch) {
    const std::vector<SearchMode>& modes = tables_[table].searchModes;
    thread_local std::vector<Cell> cells;
    thread_local Arena arena;
    for (std::size_t column = 0; column < modes.size(); ++column) {
        const std::span<const Cell> originals = batch.originalCells(column);
        if (modes[column] == SearchMode::Original && batch.selectedRows.empty()) {
            MW_TRY(searchCells(table, column, originals, &batch));
        } else if (modes[column] != SearchMode::None) {
            arena.clear();
            cells.clear();
            for (std::size_t row = 0; row < batch.rowCount; ++row) {
                if (const Cell cell = batch.isSelected(row) && !hasUuidHyphens(originals[row].text())
                                          ? extractResidue(originals[row], batch.outputCells(column)[row], arena)
                                          : Cell();
                    cell.hasValue()) {
                    cells.resize(row);
                    cells.push_back(cell);
                }
            }
            MW_TRY(searchCells(table, column, cells, &batch));
        }
        if (!tables_[table].selectRows)
            continue;
        cells.assign_range(originals);
        for (std::size_t row = 0; row < batch.rowCount; ++row)
            cells[row] = batch.isSelected(row) ? Cell() : cells[row];
        MW_TRY(searchCells(table, modes.size() + column, cells, nullptr));
    }
    return {};
}

BatchStep IdentifierSearch::createOperator(std::size_t table) {
    return [this, table, indexes = !index_ && schema_->tables[table].isIndexed()](Batch& batch) -> Result<OrderedStep> {
        if (schema_->sources.empty())
            return OrderedStep();
        MW_TRY(searchBatch(table, batch));
        return indexes ? indexBatch(table, batch, false) : OrderedStep();
    };
}

Status IdentifierSearch::searchAllTables(const std::function<Status(std::size_t, Batch&)>& prepareBatch,
                                         Progress& progress) {
    const auto createStep = [&](std::size_t table) -> BatchStep {
        return [&prepareBatch, table, search = createOperator(table)](Batch& batch) -> Result<OrderedStep> {
            if (prepareBatch)
                MW_TRY(prepareBatch(table, batch));
            return search(batch);
        };
    };
    return readTables(false, createStep, progress);
}

Status IdentifierSearch::searchTexts(std::size_t finderColumn, const std::vector<std::string>& texts) {
    thread_local Arena arena;
    arena.clear();
    std::vector<Cell> cells;
    for (const std::string& text : texts)
        cells.push_back({arena.copy(text).data(), static_cast<std::uint32_t>(text.size()), CellKind::Text});
    return finder_.addCells(finderColumn, {cells});
}

Status IdentifierSearch::searchDefinition(std::string_view text) {
    return searchTexts(firstFinderColumns_.back(), {std::string(text)});
}

IdentifierCopy IdentifierSearch::toCopy(const CopyFinding& finding) const {
    const IdentifierSource& source = schema_->sources[finding.source];
    IdentifierCopy copy{.sourceTable = source.table,
                        .sourceColumn = source.column,
                        .rowCount = finding.rowCount,
                        .isWholeColumn = finding.isWholeColumn};
    if (finding.column == firstFinderColumns_.back()) {
        copy.location = IdentifierCopy::Location::Definitions;
        return copy;
    }
    copy.table = std::ranges::upper_bound(firstFinderColumns_, finding.column) - firstFinderColumns_.begin() - 1;
    if (finding.column == firstFinderColumns_[copy.table]) {
        copy.location = IdentifierCopy::Location::Names;
        return copy;
    }
    const std::size_t offset = finding.column - firstFinderColumns_[copy.table] - 1;
    const std::size_t columnCount = tables_[copy.table].schema.size();
    copy.column = offset % columnCount;
    copy.location = offset < columnCount ? IdentifierCopy::Location::Cells : IdentifierCopy::Location::UnselectedRows;
    return copy;
}

ReportedCopy IdentifierSearch::describeCopy(const IdentifierCopy& copy) const {
    const SearchedTable& source = tables_[copy.sourceTable];
    ReportedCopy reported{
        .sourceTable = source.name, .sourceColumn = source.schema[copy.sourceColumn].name, .rowCount = copy.rowCount};
    if (copy.location == IdentifierCopy::Location::Cells || copy.location == IdentifierCopy::Location::UnselectedRows) {
        reported.table = tables_[copy.table].name;
        reported.column = tables_[copy.table].schema[copy.column].name;
    }
    return reported;
}

Result<std::vector<IdentifierCopy>> IdentifierSearch::finish(bool canReread, Progress& progress) {
    if (schema_->sources.empty())
        return {};
    if ((finder_.deferredForms() & ~forms_) != 0 && canReread) {
        forms_ |= finder_.deferredForms();
        MW_TRY(readIdentifiers(nullptr, progress));
    }
    // A name alone is not worth another pass, and `openSampledTable` rejects one with an e-mail address.
    for (std::size_t table = 0; table < tables_.size(); ++table) {
        std::vector<std::string> names{tables_[table].name};
        names.append_range(tables_[table].schema | std::views::transform(&Column::name));
        MW_TRY(searchTexts(firstFinderColumns_[table], names));
    }
    if (!index_) {
        // The counts of shared keys need every key, and only a source of several tables has a use for them.
        const std::optional<HashFilter> requiredKeys =
            tables_.size() == 1 ? finder_.collectDeferredKeys() : std::nullopt;
        MW_TRY(finishIndex(requiredKeys ? &*requiredKeys : nullptr, progress));
    }
    MW_TRY(finder_.searchDeferred(progress));
    return std::vector(std::from_range,
                       finder_.collectFindings() |
                           std::views::transform([this](const CopyFinding& finding) { return toCopy(finding); }));
}

} // namespace mw

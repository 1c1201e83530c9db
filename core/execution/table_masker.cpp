#include "core/execution/table_masker.h"

#include "core/detection/recognizers/recognizers.h"
#include "core/execution/person_keys.h"
#include "core/plan/identifier_columns.h"
#include "core/table/cell_text.h"
#include "core/table/column_constraints.h"
#include "core/text/unicode.h"

#include <ranges>

namespace mw {
namespace {

std::optional<PatternMatch> findInSelectedRows(const LeakScanner& leakScanner, const Batch& batch, std::size_t column) {
    const std::span<const Cell> cells = batch.originalCells(column);
    if (batch.selectedRows.empty())
        return leakScanner.find(cells);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (const auto match = batch.selectedRows[row] ? leakScanner.find(cells.first(row + 1), row) : std::nullopt)
            return match;
    }
    return std::nullopt;
}

/// Finds a footer such as `Exported by Mira Voss,,,`, which a spreadsheet has padded to the table's width.
/// `LeakScanner` does not detect names, so a footer is a row with only a first cell, which contains spaces while the
/// other rows' first cells do not.
std::optional<std::size_t> findFooterWithName(const Batch& batch, Language language) {
    const auto hasOnlyFirstCell = [&](std::size_t row) {
        return std::ranges::none_of(batch.columns | std::views::drop(1),
                                    [&](const BatchColumn& column) { return column.cells[row].size > 0; });
    };
    const std::span<const Cell> cells = batch.originalCells(0);
    const auto hasSpaces = [&](std::size_t row) { return getTrimmedText(cells[row]).contains(' '); };
    const auto rows = std::views::iota(0UZ, batch.columns.size() > 2 ? batch.rowCount : 0);
    for (const std::size_t row : rows) {
        if (!hasOnlyFirstCell(row) || !hasSpaces(row) || !batch.isSelected(row) ||
            !std::ranges::contains(findInFreeText(cells[row].text(), language), "PERSON", &TextFinding::category))
            continue;
        const auto isDataRowWithSpaces = [&](std::size_t other) {
            return hasSpaces(other) && !hasOnlyFirstCell(other);
        };
        return std::ranges::any_of(rows, isDataRowWithSpaces) ? std::nullopt : std::optional(row);
    }
    return std::nullopt;
}

MaskCounts countKeptCells(const Batch& batch, std::size_t column) {
    std::uint64_t empty = 0;
    for (const auto& [row, cell] : std::views::enumerate(batch.originalCells(column)))
        empty += getTrimmedText(cell).empty() && batch.isSelected(row) ? 1 : 0;
    return {.empty = empty, .kept = batch.selectedCount() - empty};
}

/// Restores the special values of a typed column: they identify nobody, and no replacement would fit the type.
void restoreSpecialValues(Batch& batch, std::size_t column, MaskedColumn& masked) {
    BatchColumn& cells = batch.columns[column];
    for (std::size_t row = 0; row < batch.rowCount && masked.counts.nonConforming > 0; ++row) {
        if (cells.masked[row].isReplaced && isSpecialValue(cells.cells[row].text())) {
            cells.masked[row] = cells.cells[row];
            --masked.counts.nonConforming;
            ++masked.counts.kept;
        }
    }
    if (masked.counts.nonConforming == 0)
        masked.firstNonConformingRow.reset();
}

KnownIdentifiers createLocalIdentifiers(const Schema& schema, const TableDecisions& decisions,
                                        const AlgorithmCatalog& catalog) {
    IdentifiedTable table{"", schema, decisions};
    for (const Decision& decision : decisions.columns)
        table.identifierKinds.push_back(getImpliedIdentifierKind(catalog.getTraits(decision.algorithm)));
    const IdentifiedTable* const pointer = &table;
    return {std::make_shared<IdentifierSchema>(buildIdentifierSchema({&pointer, 1}, {}))};
}

} // namespace

Result<std::shared_ptr<const ColumnMasker>> MaskerCache::getMasker(const std::string& algorithm,
                                                                   const ColumnContext& context) {
    const std::scoped_lock lock(mutex_);
    // Bounds the cache, which HTTP clients could otherwise grow without limit. Maskers in use stay valid.
    constexpr std::size_t maxEntries = 1000;
    if (maskers_.size() > maxEntries)
        maskers_.clear();
    std::shared_ptr<const ColumnMasker>& masker = maskers_[{algorithm, context}];
    if (!masker)
        masker = MW_TRY(ColumnMasker::bind(catalog_, algorithm, key_, context));
    return masker;
}

TableMasker::TableMasker(const Schema& schema, const TableDecisions& decisions, MaskerCache& maskerCache,
                         std::optional<KnownIdentifiers> known)
    : language_(decisions.language),
      known_(known ? std::move(*known) : createLocalIdentifiers(schema, decisions, maskerCache.catalog())) {
    if (decisions.idColumn && !decisions.entity.empty()) {
        if (const std::vector<std::size_t> found = ColumnFinder(schema).find(*decisions.idColumn); !found.empty())
            entity_.emplace(decisions.entity, found[0], maskerCache.deriveKey(key_label::entity));
    }
    const std::vector<Result<ColumnContext>> contexts = decisions.buildContexts(maskerCache.catalog(), schema);
    for (std::size_t column = 0; column < schema.size(); ++column) {
        const Decision& decision = decisions.columns[column];
        ColumnStep& step =
            steps_.emplace_back(ColumnStep{schema[column].name, schema[column].type, decision.algorithm,
                                           !decision.masks() && decision.action != Decision::Action::KeepAnyway});
        if (!decision.masks())
            continue;
        step.masker = contexts[column] ? maskerCache.getMasker(decision.algorithm, *contexts[column])
                                       : Failure(contexts[column].error());
        const AlgorithmTraits& traits = maskerCache.catalog().getTraits(decision.algorithm);
        step.stage = traits.maskingStage();
        step.readsId = traits.readsId;
        step.readsRow = traits.usesCodes || (contexts[column] && contexts[column]->referencesOtherColumns());
        maskOrder_.push_back(column);
    }
    std::ranges::stable_sort(maskOrder_, {}, [this](std::size_t column) { return steps_[column].stage; });
}

Status TableMasker::validateMaskers() const {
    for (const ColumnStep& step : steps_) {
        if (!step.masker)
            return makeColumnError(step.masker.error().kind, step.name, step.algorithm, step.masker.error().message);
    }
    return {};
}

void TableMasker::assignPersonKeys(Batch& batch) const {
    if (entity_ && batch.personKeys.empty())
        mw::assignPersonKeys(batch, entity_->idColumn, entity_->name, entity_->key, known_);
}

Result<MaskedColumn> TableMasker::maskColumn(Batch& batch, std::size_t column) const {
    batch.knownIdentifiers = &known_;
    if (steps_[column].readsId)
        assignPersonKeys(batch);
    const auto& masker = steps_[column].masker;
    Result<MaskedColumn> masked = masker ? (*masker)->mask(batch, column) : Failure(masker.error());
    if (masked && steps_[column].type != ColumnType::Undeclared && steps_[column].type != ColumnType::Text)
        restoreSpecialValues(batch, column, *masked);
    const auto& sameAsSources = known_.schema->tables[known_.table].sameAsSources;
    if (const auto source = sameAsSources.find(column); masked && known_.index && source != sameAsSources.end())
        copySharedValues(batch, column, source->second, !steps_[column].readsRow, known_);
    return masked;
}

std::vector<std::size_t> TableMasker::listRequiredColumns(std::span<const std::size_t> columns) const {
    int lastStage = 0;
    std::vector<bool> isRequested(steps_.size());
    for (const std::size_t column : columns) {
        lastStage = std::max(lastStage, steps_[column].stage);
        isRequested[column] = true;
    }
    return {std::from_range, maskOrder_ | std::views::filter([&](std::size_t column) {
                                 return isRequested[column] || steps_[column].stage < lastStage;
                             })};
}

Status TableMasker::maskColumns(Batch& batch, std::span<const std::size_t> columns) const {
    for (const std::size_t column : listRequiredColumns(columns)) {
        if (const Result<MaskedColumn> masked = maskColumn(batch, column);
            !masked && std::ranges::contains(columns, column))
            return makeColumnError(masked.error().kind, steps_[column].name, steps_[column].algorithm,
                                   masked.error().message);
    }
    return {};
}

void TableMasker::tryMaskColumns(Batch& batch, std::span<const std::size_t> columns) const {
    for (const std::size_t column : listRequiredColumns(columns))
        static_cast<void>(maskColumn(batch, column));
}

Result<std::vector<MaskCounts>> TableMasker::maskBatch(Batch& batch, std::span<const LeakScanner> leakScanners,
                                                       bool strict) const {
    std::vector<MaskCounts> counts(steps_.size());
    for (const std::size_t column : maskOrder_) {
        const ColumnStep& step = steps_[column];
        const Result<MaskedColumn> masked = maskColumn(batch, column);
        if (!masked)
            return makeColumnError(masked.error().kind, step.name, step.algorithm, masked.error().message);
        if (const auto row = masked->firstNonConformingRow; strict && row) {
            return makeDecisionError(
                ErrorCode::MaskNonConforming,
                MessageTemplate::tr(
                    "On line %1, the column %2 has a value with the pattern %3, which is non-conforming for %4."),
                batch.lineNumbers[*row], quoteName(step.name),
                quoteName(toCharacterPattern(batch.originalCells(column)[*row].text())), step.algorithm);
        }
        counts[column] = masked->counts;
    }
    for (std::size_t column = 0; column < steps_.size(); ++column) {
        if (steps_[column].algorithm.empty())
            counts[column] = countKeptCells(batch, column);
    }
    MW_TRY(checkKeptColumns(batch, leakScanners));
    return counts;
}

Status TableMasker::checkKeptColumns(const Batch& batch, std::span<const LeakScanner> leakScanners) const {
    std::vector<Message> leaks;
    for (std::size_t column = 0; column < steps_.size(); ++column) {
        if (const auto match =
                steps_[column].isLeakScanned ? findInSelectedRows(leakScanners[column], batch, column) : std::nullopt) {
            leaks.emplace_back(MessageTemplate::tr("%1 has %2 on line %3"), quoteName(steps_[column].name),
                               describeIdentifier(match->identifier), batch.lineNumbers[match->row]);
        }
    }
    if (const auto row =
            !steps_.empty() && steps_[0].isLeakScanned ? findFooterWithName(batch, language_) : std::nullopt) {
        leaks.emplace_back(MessageTemplate::tr("%1 has %2 on line %3"), quoteName(steps_[0].name),
                           MessageTemplate::tr("a name in what looks like a footer"), batch.lineNumbers[*row]);
    }
    if (leaks.empty())
        return {};
    return Failure(
        {ErrorKind::NeedsDecision,
         {ErrorCode::LeakFound, MessageTemplate::tr("There is personal data in a column that is not masked:")},
         std::move(leaks)});
}

} // namespace mw

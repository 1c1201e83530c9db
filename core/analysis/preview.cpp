#include "core/analysis/preview.h"

#include "core/execution/constraint_check.h"
#include "core/execution/sampled_table.h"
#include "core/plan/placeholder_dates.h"
#include "core/plan/preflight.h"
#include "core/table/cell_text.h"

namespace mw {
namespace {

void collectExamples(const Batch& sample, std::size_t column, SampleResult& result) {
    constexpr std::size_t maxExampleCount = 8;
    constexpr std::size_t maxExampleBytes = 400;
    for (std::size_t row = 0; row < sample.rowCount && result.examples.size() < maxExampleCount; ++row) {
        const Cell& cell = sample.originalCells(column)[row];
        const std::string_view originalText = cell.text().substr(0, maxExampleBytes);
        const auto isSame = [&](const auto& example) { return example.first == originalText; };
        if (!getTrimmedText(cell).empty() && std::ranges::none_of(result.examples, isSame))
            result.examples.emplace_back(originalText,
                                         sample.outputCells(column)[row].text().substr(0, maxExampleBytes));
    }
}

Status selectPreviewRows(const TableRef& table, Batch& batch, const PreviewContext& masking, const Progress& progress) {
    batch.selectedRows.assign(batch.rowCount, false);
    MW_TRY(MW_TRY(masking.createCustomerMatcher(table, progress)).selectRows(batch));
    const std::shared_ptr<LinkedCustomerRows> linkedRows =
        masking.customerRows ? MW_TRY(*masking.customerRows) : nullptr;
    if (linkedRows && std::ranges::any_of(masking.decisions.columns, &Decision::masks)) {
        if (const auto& problem = linkedRows->paths().getRoute(table.name).error)
            return Failure(*problem);
    }
    return {};
}

} // namespace

Result<std::unique_ptr<TableReader>> PreviewContext::openReader(const TableRef& table, const ReadOptions& readOptions,
                                                                const Progress& progress) {
    auto reader = MW_TRY(createTableReader(table, readOptions, &progress));
    if (!std::ranges::equal(schema, reader->schema(), {}, &Column::name, &Column::name))
        return makeError(ErrorCode::InputChanged, MessageTemplate::tr("The file changed while it was being read."));
    if (const AlgorithmCatalog& catalog = maskerCache->catalog();
        decisions.needsCodes(catalog) || needsPlaceholderDates(decisions, catalog)) {
        const TableSample sample = MW_TRY(reader->sample());
        decisions.collectCodes(catalog, schema, sample.rows);
        decisions.placeholderDates = findPlaceholderDates(decisions, catalog, schema, sample.rows);
    }
    return reader;
}

Result<CustomerMatcher> PreviewContext::createCustomerMatcher(const TableRef& table, const Progress& progress) const {
    const std::shared_ptr<LinkedCustomerRows> linkedRows = customerRows ? MW_TRY(*customerRows) : nullptr;
    return linkedRows ? linkedRows->createMatcher(table.name, schema, progress)
                      : CustomerMatcher::create(scope, schema, decisions.idColumn);
}

Result<std::shared_ptr<const PreviewPage>> readPreviewPage(const TableRef& table, const ReadOptions& readOptions,
                                                           std::optional<ReadPosition> position,
                                                           std::optional<PreviewContext> masking,
                                                           const Progress& progress) {
    const auto reader = MW_TRY(masking ? masking->openReader(table, readOptions, progress)
                                       : createTableReader(table, readOptions, &progress));
    if (position)
        MW_TRY(reader->seek(*position));
    auto page = std::make_shared<PreviewPage>(PreviewPage{reader->schema(), reader->notes()});
    Batch& batch = page->batch;
    batch.reset(page->schema.size(), 0);
    while (batch.rowCount == 0 && MW_TRY(reader->read(batch)))
        MW_TRY(reader->decode(batch));
    if (!masking)
        return page;
    if (const Status selectionStatus =
            masking->scope.isProd() ? selectPreviewRows(table, batch, *masking, progress) : Status();
        !selectionStatus)
        page->selectionError = selectionStatus.error();
    const TableMasker masker(page->schema, masking->decisions, *masking->maskerCache, masking->known);
    for (const std::size_t column : masker.maskedColumns()) {
        if (const auto masked = masker.maskColumn(batch, column); !masked)
            page->columnErrors.emplace(column, masked.error());
    }
    return page;
}

Result<FreeTextPreview> previewFreeText(const Batch& rows, std::size_t row, std::size_t column,
                                        const PreviewContext& masking) {
    Batch batch;
    batch.reset(masking.schema.size(), 1);
    batch.copyRow(rows, row);
    batch.selectedRows = {rows.isSelected(row)};
    // The other columns keep the masked values that the page shows, because the masked text may reuse them.
    for (std::size_t other = 0; other < masking.schema.size(); ++other) {
        batch.columns[other].masked = {rows.outputCells(other)[row]};
        batch.columns[other].isMasked = true;
    }
    const TableMasker masker = masking.createMasker();
    MW_TRY(masker.maskColumn(batch, column));
    FreeTextPreview preview{.masked = std::string(batch.outputCells(column)[0].text())};
    const std::string_view text = batch.originalCells(column)[0].text();
    std::size_t copiedEnd = 0;
    for (const TextFinding& finding : masker.findMasker(column)->detectFindings(batch, column, 0)) {
        const Category* category = findBuiltInCategory(finding.category);
        preview.original.push_back({std::string(text.substr(copiedEnd, finding.begin - copiedEnd))});
        preview.original.push_back({std::string(finding.slice(text)),
                                    category != nullptr ? category->label : finding.category, finding.percent()});
        copiedEnd = finding.end;
    }
    preview.original.push_back({std::string(text.substr(copiedEnd))});
    return preview;
}

std::map<std::size_t, SampleResult> maskSample(const TableRef& table, Batch& sample, PreviewContext masking,
                                               const std::map<std::size_t, Finding>& requestedColumns) {
    const AlgorithmCatalog& catalog = masking.maskerCache->catalog();
    TableDecisions& decisions = masking.decisions;
    decisions.collectCodes(catalog, masking.schema, sample);
    decisions.placeholderDates = findPlaceholderDates(decisions, catalog, masking.schema, sample);
    for (BatchColumn& column : sample.columns)
        column.isMasked = false;
    sample.personKeys.clear();
    int lastStage = 0;
    for (const auto& [column, finding] : requestedColumns)
        lastStage = std::max(lastStage, catalog.getTraits(decisions.columns[column].algorithm).maskingStage());

    std::map<std::size_t, SampleResult> results;
    std::vector<MaskCounts> counts(masking.schema.size());
    const TableMasker masker = masking.createMasker();
    for (const std::size_t column : masker.maskedColumns()) {
        // A requested column may depend on any column of an earlier stage.
        if (!requestedColumns.contains(column) && !table.metadata &&
            catalog.getTraits(decisions.columns[column].algorithm).maskingStage() >= lastStage)
            continue;
        const Result<MaskedColumn> masked = masker.maskColumn(sample, column);
        if (masked)
            counts[column] = masked->counts;
        if (requestedColumns.contains(column))
            results[column] = masked ? SampleResult{.counts = masked->counts} : SampleResult{.error = masked.error()};
    }
    const std::map<std::size_t, Message> violations =
        table.metadata ? findConstraintViolations(*table.metadata, table.database.get(), sample, decisions.columns,
                                                  counts, catalog)
                       : std::map<std::size_t, Message>();
    for (const auto& [column, finding] : requestedColumns) {
        if (const auto problem = violations.find(column); problem != violations.end())
            results[column].constraintViolation = problem->second;
        const Decision& decision = decisions.columns[column];
        auto validationError =
            validateAlgorithm(catalog.getTraits(decision.algorithm), finding, sample.originalCells(column));
        if (!validationError)
            validationError = validateDateFormat(decision.dateFormat, sample.originalCells(column));
        if (validationError)
            results[column] = {.error = Error{ErrorKind::NeedsDecision, *validationError}};
        collectExamples(sample, column, results[column]);
    }
    return results;
}

} // namespace mw

#include "core/execution/batch_operators.h"

#include "core/execution/leak_check.h"
#include "core/execution/mask_operator.h"

namespace mw {
namespace {

/// Reports each keep-anyway column in which some row contains an identifier.
BatchStep createMonitorOperator(const PreparedTable& table, TableReport& report) {
    const auto hasIdentifier = std::make_shared<std::vector<std::atomic<bool>>>(table.schema.size());
    return [&table, &report, hasIdentifier](const Batch& batch) -> Result<OrderedStep> {
        for (const std::size_t column : table.monitoredColumns) {
            if (!(*hasIdentifier)[column] && table.leakScanners[column].find(batch.originalCells(column)))
                (*hasIdentifier)[column] = true;
        }
        return [&table, &report, flags = hasIdentifier.get()] {
            for (const std::size_t column : table.monitoredColumns)
                report.columns[column].isKeptPersonal = (*flags)[column];
            return Status();
        };
    };
}

BatchStep createEntitiesOperator(const EntityColumns& entities) {
    return [&entities](Batch& batch) -> Result<OrderedStep> {
        entities.appendColumns(batch);
        return OrderedStep();
    };
}

BatchStep createRestoreOperator(const PreparedTable& table, VaultReader& vault, TableReport& report) {
    return [&table, &vault, &report](Batch& batch) -> Result<OrderedStep> {
        RestoreCounts counts;
        for (const std::size_t column : table.tokenColumns)
            counts += MW_TRY(vault.restore(batch, table.schema, column));
        return [&report, counts] {
            report.tokens += counts;
            return Status();
        };
    };
}

BatchStep createRowCountOperator(TableReport& report) {
    return [&report](const Batch& batch) -> Result<OrderedStep> {
        return [&report, &batch] {
            report.rowCount += batch.recordCount();
            report.skipped.add(batch);
            return Status();
        };
    };
}

BatchStep createTokenRecordOperator(const PreparedTable& table, VaultWriter& vault) {
    return [&table, &vault](const Batch& batch) -> Result<OrderedStep> {
        return [&table, &vault, &batch]() -> Status {
            for (const std::size_t column : table.tokenColumns)
                MW_TRY(vault.add(batch, column));
            return {};
        };
    };
}

BatchStep createWriteOperator(TableWriter& writer) {
    return [&writer](Batch& batch) -> Result<OrderedStep> {
        MW_TRY(writer.encode(batch));
        return [&writer, &batch] { return writer.write(batch); };
    };
}

} // namespace

std::vector<BatchStep> createBatchOperators(const PreparedTable& table, const ExecutionContext& context,
                                            TableWriter* writer, TableReport& report) {
    std::vector<BatchStep> operators;
    if (table.selectRows)
        operators.push_back(table.selectRows);
    operators.push_back(createMaskOperator(table, context, report));
    if (BatchStep search =
            context.leakCheck != nullptr && writer != nullptr ? context.leakCheck->createOperator(table) : nullptr)
        operators.push_back(std::move(search));
    if (!table.monitoredColumns.empty())
        operators.push_back(createMonitorOperator(table, report));
    if (table.entities)
        operators.push_back(createEntitiesOperator(*table.entities));
    if (context.vaultReader != nullptr)
        operators.push_back(createRestoreOperator(table, *context.vaultReader, report));
    operators.push_back(createRowCountOperator(report));
    if (context.vaultWriter != nullptr)
        operators.push_back(createTokenRecordOperator(table, *context.vaultWriter));
    if (writer != nullptr)
        operators.push_back(createWriteOperator(*writer));
    return operators;
}

Result<OrderedStep> applyBatchOperators(std::span<const BatchStep> operators, Batch& batch) {
    std::vector<OrderedStep> orderedSteps;
    orderedSteps.reserve(operators.size());
    for (const BatchStep& batchOperator : operators) {
        if (OrderedStep step = MW_TRY(batchOperator(batch)))
            orderedSteps.push_back(std::move(step));
    }
    return [orderedSteps = std::move(orderedSteps)]() -> Status {
        for (const OrderedStep& step : orderedSteps)
            MW_TRY(step());
        return {};
    };
}

} // namespace mw

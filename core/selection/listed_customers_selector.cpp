#include "core/selection/listed_customers_selector.h"

#include "core/plan/column_error.h"
#include "core/plan/column_rules.h"
#include "core/selection/prod_checks.h"

namespace mw {

Status ListedCustomersSelector::planTables(std::vector<PlannedTable>& tables, std::span<const ForeignKey> foreignKeys,
                                           std::vector<Message>& notes) {
    if (!CustomerPaths::areRequired(tables, foreignKeys))
        return {};
    CustomerPaths paths = MW_TRY(CustomerPaths::create(tables, foreignKeys, options_.customerTable, options_.idColumn));
    for (PlannedTable& table : tables) {
        if (table.ref.name == paths.customerTable()) {
            table.plan.idColumn = table.plan.idColumn ? table.plan.idColumn : paths.idColumn();
        } else if (table.plan.customerPath && table.plan.customerPath->empty()) {
            // No row of this table changes, so its keys' algorithms must not propagate.
            for (ColumnRule& rule : table.plan.columns)
                rule.decision = {Decision::Action::KeepAnyway};
        }
    }
    notes.emplace_back(MessageTemplate::tr("The customer table is %1."), quoteName(paths.customerTable()));
    linkedRows_ = std::make_unique<LinkedCustomerRows>(options_.scope, std::move(paths), tables);
    return {};
}

Status ListedCustomersSelector::validatePlans(std::span<const PlannedTable> tables,
                                              std::span<const ForeignKey> foreignKeys) const {
    return linkedRows_ ? checkCustomerPaths(linkedRows_->paths(), tables, foreignKeys) : Status();
}

Result<BatchStep> ListedCustomersSelector::prepareTable(const DecidedTable& table, const Progress& progress) {
    const TableDecisions& decisions = table.decisions;
    if (!linkedRows_ && !decisions.idColumn && std::ranges::none_of(decisions.columns, &Decision::masks))
        return BatchStep();
    CustomerMatcher matcher =
        MW_TRY(linkedRows_ ? linkedRows_->createMatcher(table.ref.name, table.schema, progress)
                           : CustomerMatcher::create(options_.scope, table.schema, decisions.idColumn));
    const std::optional<std::size_t> idColumn = matcher.idColumnIndex();
    if (idColumn && !options_.scope.allowsPersonalId)
        MW_TRY(checkIdIsNotPersonal(table, *idColumn));
    const Message reason(ErrorCode::ProdKey,
                         MessageTemplate::tr("It seems to be a key or unique, and in PROD one of its masked values "
                                             "would equal the value in another customer's row."));
    const std::vector<std::size_t> uniqueColumns = MW_TRY(findCollisionProneColumns(table, idColumn));
    for (const std::size_t column : uniqueColumns) {
        const std::string& name = table.schema[column].name;
        const Failure collision =
            makeColumnError(ErrorKind::NeedsDecision, name, decisions.columns[column].algorithm, reason);
        guards_.insert_or_assign(normalizeName(name), KeyCollisionGuard(collision.error()));
    }
    tables_.push_back({table.ref.name, table.schema, decisions, std::move(matcher)});
    return [this, state = &tables_.back()](Batch& batch) { return selectRows(*state, batch); };
}

/// One list must not be matched against customer IDs in one table and, for example, employee IDs in another.
Status ListedCustomersSelector::checkIdColumnsAgree() const {
    const TableState* first = nullptr;
    for (const TableState& table : tables_) {
        if (std::ranges::none_of(table.decisions.columns, &Decision::masks))
            continue;
        first = first != nullptr ? first : &table;
        const std::string expected = first->decisions.idColumn.value_or("");
        const std::string actual = table.decisions.idColumn.value_or("");
        if (normalizeName(actual) != normalizeName(expected))
            return makeDecisionError(
                ErrorCode::ProdMixedIds,
                MessageTemplate::tr("The list would be matched against %1 in %2, but against %3 in %4. These may "
                                    "be different people."),
                quoteName(expected), first->name, quoteName(actual), table.name);
    }
    return {};
}

Status ListedCustomersSelector::finishPreparation(bool canRereadTables) {
    canRereadTables_ = canRereadTables;
    // A column that is unique in one table is guarded in every table that masks a column of that name.
    for (TableState& table : tables_) {
        for (std::size_t column = 0; column < table.schema.size(); ++column) {
            const auto guard = guards_.find(normalizeName(table.schema[column].name));
            if (guard != guards_.end() && table.decisions.columns[column].masks())
                table.guardedColumns.emplace_back(column, &guard->second);
        }
    }
    return linkedRows_ || options_.scope.allowsMixedIds ? Status() : checkIdColumnsAgree();
}

bool ListedCustomersSelector::needsValidationPass(bool releasesOutputEarly) const {
    return canRereadTables_ && (releasesOutputEarly || !guards_.empty());
}

Result<OrderedStep> ListedCustomersSelector::selectRows(const TableState& table, Batch& batch) {
    MW_TRY(checkNoHiddenRows(table.schema, table.decisions.columns, batch));
    std::vector<std::uint32_t> matchedEntries = MW_TRY(table.matcher.selectRows(batch));
    return [this, &table, &batch, matchedEntries = std::move(matchedEntries)]() -> Status {
        for (const std::uint32_t entry : matchedEntries)
            isEntryMatched_[entry] = true;
        for (const auto& [column, guard] : table.guardedColumns)
            MW_TRY(guard->addBatch(batch, column, !canRereadTables_));
        return {};
    };
}

Status ListedCustomersSelector::finishPass() const {
    if (const CustomerCounts counts = getCustomerCounts(); counts.matched == 0 && !options_.scope.allowsNoMatch)
        return makeDecisionError(
            ErrorCode::ProdNoMatch,
            MessageTemplate::tr("The customer list has %1, and no row matches: nothing would be masked."),
            formatCount(counts.listed, MessageTemplate::tr("%1 ID"), MessageTemplate::tr("%1 IDs")));
    for (const auto& [name, guard] : guards_)
        MW_TRY(guard.checkRecordedValues());
    return {};
}

CustomerCounts ListedCustomersSelector::getCustomerCounts() const {
    return {options_.scope.customers->distinctCount(),
            static_cast<std::uint64_t>(std::ranges::count(isEntryMatched_, true))};
}

} // namespace mw

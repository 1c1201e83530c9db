#include "core/selection/customer_matcher.h"

#include "core/plan/column_rules.h"
#include "core/table/cell_text.h"
#include "core/text/unicode.h"

namespace mw {

Result<std::size_t> getIdColumnIndex(const Schema& schema, const std::optional<std::string>& name) {
    if (!name)
        return makeDecisionError(ErrorCode::ProdNoId,
                                 MessageTemplate::tr("PROD needs the column of customers' IDs, and none is named."));
    const std::vector<std::size_t> columns = MW_TRY(findColumnsByName(*name, ColumnFinder(schema)));
    if (columns.size() > 1)
        return makeDecisionError(
            ErrorCode::ProdRepeatedId,
            MessageTemplate::tr("%1 columns are named %2, so it is unclear which holds the customer's ID."),
            columns.size(), quoteName(*name));
    return columns.front();
}

Result<CustomerMatcher> CustomerMatcher::create(const MaskingScope& scope, const Schema& schema,
                                                const std::optional<std::string>& idColumn) {
    MW_TRY(scope.validate());
    CustomerMatcher matcher(scope, {});
    matcher.idColumnIndex_ = MW_TRY(getIdColumnIndex(schema, idColumn));
    return matcher;
}

std::string_view KeyColumns::getNormalizedKey(const Batch& batch, std::size_t row, std::string& storage) const {
    storage.clear();
    std::string folded;
    for (std::size_t part = 0; part < indexes.size(); ++part) {
        const Cell& cell = batch.originalCells(indexes[part])[row];
        std::string_view text = getTrimmedText(cell);
        if (cell.kind == CellKind::Null)
            return {};
        if (isNumber[part] && text.contains('.') && text.find_first_of("eE") == std::string_view::npos) {
            text = text.substr(0, text.find_last_not_of('0') + 1);
            text.remove_suffix(text.ends_with('.') ? 1 : 0);
        }
        while (isNumber[part] && text.size() > 1 && text[0] == '0' && text[1] != '.')
            text.remove_prefix(1);
        (storage += part == 0 ? "" : "\x1F") += ignoresCase[part] ? fold(text, folded) : text;
    }
    return storage;
}

Result<std::vector<std::uint32_t>> CustomerMatcher::selectRows(Batch& batch) const {
    batch.selectedRows.assign(batch.rowCount, false);
    Result<std::vector<std::uint32_t>> matchedEntries;
    if (idColumnIndex_)
        matchedEntries = selectListedRows(batch, *idColumnIndex_);
    for (const ForeignKeyFilter& filter : filters_)
        MW_TRY(selectReferencingRows(batch, filter));
    // A record that spans several rows is selected if any of them is.
    for (std::size_t row = 0; row < batch.recordFirstRows.size(); ++row)
        batch.selectedRows[batch.recordFirstRows[row]] =
            batch.selectedRows[batch.recordFirstRows[row]] || batch.selectedRows[row];
    for (std::size_t row = 0; row < batch.recordFirstRows.size(); ++row)
        batch.selectedRows[row] = batch.selectedRows[batch.recordFirstRows[row]];
    return matchedEntries;
}

Status CustomerMatcher::selectReferencingRows(Batch& batch, const ForeignKeyFilter& filter) const {
    std::string storage;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const std::string_view key = filter.columns.getNormalizedKey(batch, row, storage);
        const std::optional<CustomerList::Match> match = filter.keys->find(key);
        if (!match ||
            (!match->isExact && (!filter.isUserDeclared || scope_.inexactIdPolicy == InexactIdPolicy::Ignore)))
            continue;
        if (!match->isExact && scope_.inexactIdPolicy == InexactIdPolicy::Stop)
            return makeDecisionError(
                ErrorCode::ProdNearId,
                MessageTemplate::tr(
                    "The reference on line %1 differs from the key of a listed customer's row only in %2. It "
                    "may mean that row, or another."),
                batch.lineNumbers[row], CustomerList::describeDifference(key, filter.keys->ids()[match->entry]));
        batch.selectedRows[row] = true;
    }
    return {};
}

Result<std::vector<std::uint32_t>> CustomerMatcher::selectListedRows(Batch& batch, std::size_t column) const {
    const CustomerList& list = *scope_.customers;
    Result<std::vector<std::uint32_t>> matchedEntries;
    for (std::size_t row = 0; row < batch.rowCount; ++row) {
        const std::string_view id = getTrimmedText(batch.originalCells(column)[row]);
        const std::optional<CustomerList::Match> match = list.find(id);
        if (!match && matchedEntries && scope_.inexactIdPolicy != InexactIdPolicy::Ignore && isRoundedNumber(id))
            matchedEntries = makeDecisionError(
                ErrorCode::ProdRoundedId,
                MessageTemplate::tr("The ID on line %1 has the pattern %2: a spreadsheet has rounded it, so it "
                                    "may be a listed customer's."),
                batch.lineNumbers[row], quoteName(toCharacterPattern(id)));
        if (!match)
            continue;
        if (match->isExact || scope_.inexactIdPolicy == InexactIdPolicy::Match) {
            batch.selectedRows[row] = true;
            if (matchedEntries)
                matchedEntries->push_back(match->entry);
        } else if (matchedEntries && scope_.inexactIdPolicy == InexactIdPolicy::Stop) {
            matchedEntries = makeDecisionError(
                ErrorCode::ProdNearId,
                MessageTemplate::tr("The ID on line %1 differs from number %2 on the customer list only in "
                                    "%3. It may be the same customer, or another."),
                batch.lineNumbers[row], match->entry + 1,
                CustomerList::describeDifference(id, list.ids()[match->entry]));
        }
    }
    return matchedEntries;
}

} // namespace mw

#include "core/analysis/verification/verification_report.h"

#include <algorithm>

namespace mw {
namespace {

using Check = VerificationReport::Check;

Message quoteColumn(const std::string& table, const std::string& column) {
    return quoteName(table + "." + column);
}

/// Sets the outcome and the result of `check` by whether it has details.
Check concludeCheck(Check check, Check::Outcome outcomeWithDetails, Message resultWithoutDetails,
                    MessageTemplate resultWithDetails) {
    check.outcome = check.details.empty() ? Check::Outcome::Passed : outcomeWithDetails;
    check.result = check.details.empty() ? std::move(resultWithoutDetails)
                                         : Message(resultWithDetails, formatInteger(check.details.size()));
    return check;
}

Check summarizeIdentifiers(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Names, e-mail addresses, phone and ID numbers")};
    for (const ReportedCopy& copy : report.copies)
        check.details.emplace_back(copy.describe(), copy.table, copy.column);
    for (const auto& [table, column, description, rowCount] : report.unchangedIdentifiers)
        check.details.push_back(
            {{MessageTemplate::tr("%1 has %2, unchanged, in %3"), quoteColumn(table, column), description,
              formatCount(rowCount, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows"))},
             table,
             column});
    return concludeCheck(std::move(check), Check::Outcome::Failed,
                         MessageTemplate::tr("None occurs in another column or row, in plain, encoded or hashed form"),
                         MessageTemplate::tr("Findings: %1"));
}

Check summarizeColumns(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Personal columns")};
    for (const auto& [table, column, comparedCount, equalCount, isUnmasked] : report.columns) {
        if (isUnmasked)
            check.details.push_back(
                {{MessageTemplate::tr("%1: %2 of %3 values equal their originals"), quoteColumn(table, column),
                  formatInteger(equalCount), formatInteger(comparedCount)},
                 table,
                 column});
    }
    return concludeCheck(std::move(check), Check::Outcome::Failed,
                         {MessageTemplate::tr("Compared: %1. None equals its original more often than chance explains"),
                          formatInteger(report.columns.size())},
                         MessageTemplate::tr("Columns with original values: %1"));
}

Check summarizeNames(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Table names, headers, views and comments")};
    for (const ReportedCopy& copy : report.nameCopies)
        check.details.push_back({{MessageTemplate::tr("A name or a definition has a value of %1"),
                                  quoteColumn(copy.sourceTable, copy.sourceColumn)}});
    return concludeCheck(std::move(check), Check::Outcome::Failed, MessageTemplate::tr("No finding"),
                         MessageTemplate::tr("Findings: %1"));
}

Check summarizeRowCounts(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Row counts")};
    for (const auto& [table, source, copy] : report.rowCounts) {
        if (!source || !copy)
            check.details.push_back({{source ? MessageTemplate::tr("%1 is not in the copy")
                                             : MessageTemplate::tr("%1 is not in the source"),
                                      quoteName(table)},
                                     table});
        else if (*source != *copy)
            check.details.push_back({{MessageTemplate::tr("%1 has %2 rows in the source and %3 in the copy"),
                                      quoteName(table), formatInteger(*source), formatInteger(*copy)},
                                     table});
    }
    return concludeCheck(std::move(check), Check::Outcome::Warning, MessageTemplate::tr("Equal in every table"),
                         MessageTemplate::tr("Tables that differ: %1"));
}

Check summarizeForeignKeys(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Foreign keys")};
    for (const VerificationReport::ForeignKeyResult& result : report.foreignKeys) {
        const ForeignKey& key = result.key;
        if (!result.isIntact())
            check.details.push_back(
                {{MessageTemplate::tr("Values of %1 without a row in %2: %3 in the copy, %4 in the source"),
                  quoteColumn(key.table, key.columns[0]), quoteName(key.parentTable), formatInteger(result.orphanCount),
                  formatInteger(result.sourceOrphanCount)},
                 key.table,
                 key.columns[0]});
    }
    return concludeCheck(std::move(check), Check::Outcome::Warning,
                         {MessageTemplate::tr("Intact: %1 of %1"), formatInteger(report.foreignKeys.size())},
                         MessageTemplate::tr("Broken: %1"));
}

Check summarizeKeptKeys(const VerificationReport& report) {
    Check check{MessageTemplate::tr("Kept keys")};
    for (const auto& [table, column] : report.keptKeys)
        check.details.push_back(
            {{MessageTemplate::tr("%1 links each row back to the source"), quoteColumn(table, column)}, table, column});
    return concludeCheck(std::move(check), Check::Outcome::Warning,
                         MessageTemplate::tr("None in a table with personal data"),
                         MessageTemplate::tr("Keys that link back to the source: %1"));
}

} // namespace

Verdict VerificationReport::verdict() const {
    return {!copies.empty() || !unchangedIdentifiers.empty() || !nameCopies.empty() ||
            std::ranges::any_of(columns, &ColumnComparison::isUnmasked)};
}

std::vector<Check> VerificationReport::summarizeChecks() const {
    return {summarizeIdentifiers(*this), summarizeColumns(*this),     summarizeNames(*this),
            summarizeRowCounts(*this),   summarizeForeignKeys(*this), summarizeKeptKeys(*this)};
}

} // namespace mw

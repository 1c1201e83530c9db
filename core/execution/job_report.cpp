#include "core/execution/job_report.h"

namespace mw {

Message JobReport::formatHeadline() const {
    std::uint64_t rows = 0;
    std::uint64_t masked = 0;
    std::uint64_t restored = 0;
    for (const TableReport& table : tables) {
        rows += table.rowCount;
        masked += table.maskedRowCount;
        restored += table.tokens.restored;
    }
    const Message destinationName =
        destination == "-" ? Message(MessageTemplate::tr("standard output")) : Message(destination);
    const Message rowCount = formatCount(rows, MessageTemplate::tr("%1 row"), MessageTemplate::tr("%1 rows"));
    if (kind == JobKind::Entities)
        return {MessageTemplate::tr("Copied %1 into %2, with their findings. It is not masked."), rowCount,
                destinationName};
    if (kind == JobKind::Restore)
        return {MessageTemplate::tr("Restored %3 in %1 into %2. It contains personal data again."), rowCount,
                destinationName,
                formatCount(restored, MessageTemplate::tr("%1 value"), MessageTemplate::tr("%1 values"))};
    if (environment == Environment::Prod)
        return {MessageTemplate::tr(
                    "PROD: masked %3 of %1 into %2. The output still contains personal data: every other row is "
                    "copied unchanged."),
                rowCount, destinationName, formatInteger(masked)};
    if (tables.size() == 1)
        return {MessageTemplate::tr("Masked %1 into %2."), rowCount, destinationName};
    return {MessageTemplate::tr("Masked %1 of %3 tables into %2."), rowCount, destinationName,
            formatInteger(tables.size())};
}

std::vector<Message> JobReport::collectNotes() const {
    std::vector<Message> allNotes = notes;
    if (environment == Environment::Prod)
        allNotes.emplace_back(MessageTemplate::tr("Customer IDs: %1 listed, %2 matched, %3 unmatched."),
                              formatInteger(customers.listed), formatInteger(customers.matched),
                              formatInteger(customers.listed - customers.matched));
    if (!keptPersonalColumns.empty())
        allNotes.emplace_back(MessageTemplate::tr("Kept although they are classified as personal: %1."),
                              formatQuotedList(keptPersonalColumns));
    for (const ReportedCopy& copy : leakCheck.acceptedCopies)
        allNotes.emplace_back(MessageTemplate::tr("Kept on request: %1."), copy.describe());
    for (const ReportedCopy& copy : leakCheck.remainingCopies)
        allNotes.emplace_back(
            MessageTemplate::tr("Identifiers from the listed customers' rows remain in other rows: %1."),
            copy.describe());
    if (leakCheck.maskedDefinitionCount > 0)
        allNotes.emplace_back(
            MessageTemplate::tr("SQL definitions and comments in which identifiers were replaced: %1."),
            formatInteger(leakCheck.maskedDefinitionCount));
    if (!vaultPath.empty())
        allNotes.emplace_back(MessageTemplate::tr("The tokens' originals are in %1. Restoring needs it and the key."),
                              vaultPath);
    for (const TableReport& table : tables) {
        const auto addTableNote = [&](Message note) {
            allNotes.push_back(tables.size() == 1 ? std::move(note)
                                                  : Message::join({table.name, std::move(note)}, ": "));
        };
        std::ranges::for_each(table.notes, addTableNote);
        if (table.tokens.otherValues > 0)
            addTableNote({MessageTemplate::tr("Non-token values copied unchanged: %1."),
                          formatInteger(table.tokens.otherValues)});
        if (table.tokens.erased > 0)
            addTableNote({ErrorCode::RestoreErased,
                          MessageTemplate::tr("Tokens of erased values copied unchanged: %1."),
                          formatInteger(table.tokens.erased)});
        for (const ColumnReport& column : table.columns) {
            const MaskCounts& counts = column.counts;
            if (counts.nonConforming > 0) {
                addTableNote(
                    {MessageTemplate::tr("Column %1: %2 of %3 values are non-conforming for %4, so their letters and "
                                         "digits were replaced."),
                     quoteName(column.name), formatInteger(counts.nonConforming), formatInteger(counts.masked),
                     column.decision.algorithm});
            }
            if (counts.unchanged > 0) {
                addTableNote({MessageTemplate::tr("Column %1: %2 of %3 masked values equal their input."),
                              quoteName(column.name), formatInteger(counts.unchanged), formatInteger(counts.masked)});
            }
        }
    }
    return allNotes;
}

std::vector<Message> JobReport::describeVerdict() const {
    return kind == JobKind::Mask && environment != Environment::Prod ? std::vector<Message>{verdict().describe()}
                                                                     : std::vector<Message>();
}

Message JobReport::formatSummary() const {
    std::vector<Message> lines = collectNotes();
    lines.insert(lines.begin(), formatHeadline());
    lines.append_range(describeVerdict());
    return Message::join(std::move(lines), "\n");
}

} // namespace mw

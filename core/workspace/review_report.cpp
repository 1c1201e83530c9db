#include "core/workspace/review_report.h"

#include "core/reporting/html_page.h"
#include "core/text/json.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace mw {
namespace {

bool inheritsKeyDecision(const WorkspaceTable& table, std::size_t column) {
    return table.getKeyRole(column).inheritedDecision.masks();
}

bool isKeptPersonal(const WorkspaceTable& table, std::size_t column) {
    const Decision& decision = table.getDecision(column);
    return !table.isExcluded() && decision.isDecided() && !decision.masks() &&
           table.getColumnScan(column).finding.isPersonal();
}

Json makeColumnJson(const WorkspaceTable& table, std::size_t column) {
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    const Finding& finding = table.getColumnScan(column).finding;
    const ColumnRecord& record = table.getRecord(column);
    const AuditInfo auditInfo = inheritsKeyDecision(table, column) ? AuditInfo() : record.auditInfo;
    return {
        {"name", table.getColumnName(column)},
        {"pii", table.isClassified(column) ? Json(finding.isPersonal()) : Json()},
        {"category", finding.category ? Json(finding.category->code) : Json()},
        {"confidence", table.isClassified(column) ? Json(finding.percent() / 100.0) : Json()},
        {"evidence", std::vector(std::from_range, finding.evidence | std::views::transform(&Message::render))},
        {"corrected", record.correction.has_value()},
        {"decision", table.getDecision(column).displayName()},
        {"needsDecision", table.needsDecision(column)},
        {"followsKey", inheritsKeyDecision(table, column) ? Json(table.getKeyRole(column).referencedColumn) : Json()},
        {"decidedBy", orNull(auditInfo.userName)},
        {"decidedAt", orNull(auditInfo.timestamp)},
        {"note", orNull(record.note)}};
}

Message describeFinding(const WorkspaceTable& table, std::size_t column) {
    const Finding& finding = table.getColumnScan(column).finding;
    if (!table.isClassified(column))
        return MessageTemplate::tr("not scanned");
    return {MessageTemplate::tr("%1, %2% likely to be personal"),
            finding.category ? finding.label : MessageTemplate::tr("Nothing found"), finding.percent()};
}

Message describeDecision(const WorkspaceTable& table, std::size_t column) {
    const Decision& decision = table.getDecision(column);
    const std::array<Message, 4> words{MessageTemplate::tr("Undecided"), MessageTemplate::tr("Keep"),
                                       MessageTemplate::tr("Keep anyway"), decision.algorithm};
    const Message& word = words.at(std::to_underlying(decision.action));
    if (decision.isDecided() && table.needsDecision(column))
        return {MessageTemplate::tr("%1, but needs a new decision"), word};
    return table.isExcluded() ? MessageTemplate::tr("Excluded") : word;
}

HtmlPage::Row makeColumnRow(const WorkspaceTable& table, std::size_t column) {
    const ColumnRecord& record = table.getRecord(column);
    Message author = record.decision.isDecided()
                         ? Message::join({record.auditInfo.userName, record.auditInfo.timestamp}, "\n")
                         : Message();
    if (inheritsKeyDecision(table, column))
        author = {MessageTemplate::tr("Follows %1"), table.getKeyRole(column).referencedColumn};
    return {{table.getColumnName(column), describeFinding(table, column),
             Message::join(table.getColumnScan(column).finding.evidence, "\n"), describeDecision(table, column), author,
             record.note},
            table.needsDecision(column) || isKeptPersonal(table, column)};
}

} // namespace

ReviewReport::ReviewReport(const Workspace& workspace, std::span<const TableId> tables) {
    for (const TableId id : tables) {
        if (const WorkspaceTable& table = workspace.table(id); !table.isMissing)
            entries_.emplace_back(workspace.sources()[table.source].title(), table);
    }
}

std::string ReviewReport::toJson() const {
    Json tables = Json::array();
    for (const auto& [source, table] : entries_) {
        Json columns = Json::array();
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            columns.push_back(makeColumnJson(table, column));
        const std::optional<std::uint64_t> scannedRowCount = table.scan.and_then(&TableScan::scannedRowCount);
        tables.push_back({{"source", source},
                          {"name", table.ref.name},
                          {"leftOut", table.isExcluded()},
                          {"scannedAt", table.isScanned() ? Json(table.scannedAt) : Json()},
                          {"rowsSwept", scannedRowCount ? Json(*scannedRowCount) : Json()},
                          {"columns", std::move(columns)}});
    }
    return dumpIndentedJson({{"program", "Maskwright " MW_VERSION},
                             {"by", auditInfo_.userName},
                             {"madeAt", auditInfo_.timestamp},
                             {"tables", std::move(tables)}});
}

std::string ReviewReport::toHtml() const {
    std::size_t columns = 0;
    std::size_t personalCount = 0;
    std::size_t undecidedCount = 0;
    std::size_t keptPersonalCount = 0;
    for (const auto& [source, table] : entries_) {
        columns += table.columnCount();
        personalCount += table.personalCount();
        undecidedCount += table.undecidedCount();
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            keptPersonalCount += isKeptPersonal(table, column) ? 1 : 0;
    }
    HtmlPage page(MessageTemplate::tr("Review report"));
    page.addDefinitionList({{MessageTemplate::tr("Created"), auditInfo_.timestamp},
                            {MessageTemplate::tr("Created by"), auditInfo_.userName},
                            {MessageTemplate::tr("Program"), "Maskwright " MW_VERSION},
                            {MessageTemplate::tr("Tables"), formatInteger(entries_.size())},
                            {MessageTemplate::tr("Columns"), formatInteger(columns)},
                            {MessageTemplate::tr("Personal columns"), formatInteger(personalCount)},
                            {MessageTemplate::tr("Personal, but kept"), formatInteger(keptPersonalCount)},
                            {MessageTemplate::tr("Still to decide"), formatInteger(undecidedCount)}});
    page.addParagraph(MessageTemplate::tr("Shaded rows are undecided, or are kept although classified as personal."));
    for (const auto& [source, table] : entries_) {
        page.addHeading(source == table.ref.title() ? source : Message::join({source, table.ref.title()}, ": "));
        if (!table.scan || !table.isScanned())
            page.addWarning(MessageTemplate::tr("This table was not scanned, and may hold personal data."));
        else if (!table.scan->scannedRowCount)
            page.addWarning(MessageTemplate::tr("Only a sample of this table was read."));
        else
            page.addParagraph({MessageTemplate::tr("Scanned %1. Rows fully scanned: %2."), table.scannedAt,
                               formatInteger(*table.scan->scannedRowCount)});
        std::vector<HtmlPage::Row> rows;
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            rows.push_back(makeColumnRow(table, column));
        page.addTable({MessageTemplate::tr("Column"), MessageTemplate::tr("Classification"),
                       MessageTemplate::tr("Evidence"), MessageTemplate::tr("Decision"),
                       MessageTemplate::tr("Decided by"), MessageTemplate::tr("Note")},
                      rows);
    }
    return page.toHtml();
}

} // namespace mw

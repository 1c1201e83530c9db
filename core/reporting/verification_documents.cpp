#include "core/reporting/verification_documents.h"

#include "core/reporting/html_page.h"
#include "core/reporting/report_format.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <ranges>

namespace mw {
namespace {

MessageTemplate describeOutcome(VerificationReport::Check::Outcome outcome) {
    constexpr std::array labels{MessageTemplate::tr("Passed"), MessageTemplate::tr("Warning"),
                                MessageTemplate::tr("Failed")};
    return labels.at(std::to_underlying(outcome));
}

Json serializeList(const auto& elements, auto serialize) {
    Json list = Json::array();
    for (const auto& element : elements)
        list.push_back(serialize(element));
    return list;
}

std::string formatVerificationHtml(const VerificationReport& report) {
    HtmlPage page(MessageTemplate::tr("Verification report"));
    if (report.verdict().hasOriginals)
        page.addWarning(report.verdict().describe());
    else
        page.addParagraph(report.verdict().describe());
    page.addDefinitionList(
        {{MessageTemplate::tr("Source"), Message::join({std::from_range, report.sources}, "\n", SIZE_MAX)},
         {MessageTemplate::tr("Masked copy"), report.copy},
         {MessageTemplate::tr("Started"), report.started.timestamp},
         {MessageTemplate::tr("Run by"), report.started.userName},
         {MessageTemplate::tr("Identifier forms searched for"), formatInteger(report.indexedKeyCount)},
         {MessageTemplate::tr("Cells checked"), formatInteger(report.checkedCellCount)},
         {MessageTemplate::tr("Program"), "Maskwright " MW_VERSION}});
    page.addHeading(MessageTemplate::tr("Checks"));
    std::vector<HtmlPage::Row> rows;
    for (const auto& [title, outcome, result, details] : report.summarizeChecks()) {
        std::vector<Message> lines{result};
        lines.append_range(details | std::views::transform(&VerificationReport::Check::Detail::text));
        rows.push_back({{title, describeOutcome(outcome), Message::join(std::move(lines), "\n", SIZE_MAX)},
                        outcome == VerificationReport::Check::Outcome::Failed});
    }
    page.addTable({MessageTemplate::tr("Check"), MessageTemplate::tr("Status"), MessageTemplate::tr("Result")}, rows);
    page.addHeading(MessageTemplate::tr("Not covered by this check"));
    for (const Message& limitation : report.limitations)
        page.addParagraph(limitation);
    page.addHeading(MessageTemplate::tr("Personal columns"));
    rows.clear();
    for (const auto& [table, column, comparedCount, equalCount, isUnmasked] : report.columns)
        rows.push_back({{table, column, formatInteger(comparedCount), formatInteger(equalCount)}, isUnmasked});
    page.addTable({MessageTemplate::tr("Table"), MessageTemplate::tr("Column"), MessageTemplate::tr("Compared"),
                   MessageTemplate::tr("Equal to the original")},
                  rows, 2);
    return page.toHtml();
}

} // namespace

Json serializeCopies(std::span<const ReportedCopy> copies) {
    return serializeList(copies, [](const ReportedCopy& copy) -> Json {
        return {{"table", copy.table},
                {"column", copy.column},
                {"sourceTable", copy.sourceTable},
                {"sourceColumn", copy.sourceColumn},
                {"rows", copy.rowCount}};
    });
}

std::string formatVerificationJson(const VerificationReport& report) {
    const auto orNull = [](std::optional<std::uint64_t> count) { return count ? Json(*count) : Json(); };
    return dumpIndentedJson(
        {{"verdict", report.verdict().name()},
         {"summary", Message(report.verdict().describe()).render()},
         {"program", "Maskwright " MW_VERSION},
         {"by", report.started.userName},
         {"startedAt", report.started.timestamp},
         {"seconds", std::round(1000 * report.seconds) / 1000},
         {"sources", report.sources},
         {"copy", report.copy},
         {"keysIndexed", report.indexedKeyCount},
         {"cellsChecked", report.checkedCellCount},
         {"identifiersFound", serializeCopies(report.copies)},
         {"identifiersInNames", serializeCopies(report.nameCopies)},
         {"unchangedIdentifiers", serializeList(report.unchangedIdentifiers,
                                                [](const auto& found) -> Json {
                                                    return {{"table", found.table},
                                                            {"column", found.column},
                                                            {"identifier", found.description.render()},
                                                            {"rows", found.rowCount}};
                                                })},
         {"columns", serializeList(report.columns,
                                   [](const auto& column) -> Json {
                                       return {{"table", column.table},
                                               {"column", column.column},
                                               {"compared", column.comparedCount},
                                               {"equal", column.equalCount},
                                               {"unmasked", column.isUnmasked}};
                                   })},
         {"rowCounts", serializeList(report.rowCounts,
                                     [&](const auto& counts) -> Json {
                                         return {{"table", counts.table},
                                                 {"source", counts.copy ? orNull(counts.source) : Json()},
                                                 {"copy", orNull(counts.copy)}};
                                     })},
         {"foreignKeys",
          serializeList(report.foreignKeys,
                        [](const auto& result) -> Json {
                            return {{"table", result.key.table},        {"columns", result.key.columns},
                                    {"parent", result.key.parentTable}, {"parentColumns", result.key.parentColumns},
                                    {"orphans", result.orphanCount},    {"intact", result.isIntact()}};
                        })},
         {"keptKeys",
          serializeList(report.keptKeys,
                        [](const auto& key) -> Json { return {{"table", key.table}, {"column", key.column}}; })},
         {"notCovered",
          serializeList(report.limitations, [](const Message& limitation) -> Json { return limitation.render(); })}});
}

std::string formatVerificationText(const VerificationReport& report) {
    std::string text = report.verdict().describe().translated() + "\n\n";
    for (const auto& [title, outcome, result, details] : report.summarizeChecks()) {
        text += "[" + describeOutcome(outcome).translated() + "] " + title.translated() + ". " + result.render() + "\n";
        for (const VerificationReport::Check::Detail& detail : details)
            text += "  " + detail.text.render() + "\n";
    }
    text += "\n" + MessageTemplate::tr("Not covered by this check").translated() + ":\n";
    for (const Message& limitation : report.limitations)
        text += "  " + limitation.render() + "\n";
    return text;
}

Result<std::string> formatVerificationFile(const VerificationReport& report, const std::string& path) {
    return formatReportFile(path, formatVerificationJson(report),
                            [&] { return Result<std::string>(formatVerificationHtml(report)); });
}

} // namespace mw

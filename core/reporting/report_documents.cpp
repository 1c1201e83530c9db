#include "core/reporting/report_documents.h"

#include "core/reporting/html_page.h"
#include "core/reporting/verification_documents.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <ranges>

namespace mw {
namespace {

Json serializeColumnReport(const ColumnReport& column) {
    const Decision& decision = column.decision;
    Json json{{"name", column.name}, {"decision", decision.masks() ? "mask" : decision.displayName()}};
    if (decision.masks())
        json["algorithm"] = decision.algorithm;
    if (column.isComputed)
        json["computed"] = true;
    else
        json.update({{"masked", column.counts.masked},
                     {"empty", column.counts.empty},
                     {"nonConforming", column.counts.nonConforming},
                     {"unchanged", column.counts.unchanged + column.counts.kept}});
    return json;
}

Json serializeTableReport(const TableReport& table, JobKind kind) {
    Json columns = Json::array();
    for (const ColumnReport& column : kind == JobKind::Mask ? table.columns : std::span<const ColumnReport>())
        columns.push_back(serializeColumnReport(column));
    Json lines = Json::array();
    for (const auto& [first, last] : table.skipped.ranges()) {
        for (std::uint64_t line = first; line <= last; ++line)
            lines.push_back(line);
    }
    return {{"name", table.name},
            {"rowsIn", table.rowCount + table.skipped.rowCount()},
            {"rowsOut", table.rowCount},
            {"rowsMasked", table.maskedRowCount},
            {"skippedLines", std::move(lines)},
            {"columns", std::move(columns)}};
}

Message getStringMember(const Json& json, const char* name) {
    return json.at(name).get<std::string>();
}

Message formatCountMember(const Json& json, const char* name) {
    return json.contains(name) ? formatInteger(json.at(name).get<std::uint64_t>()) : "";
}

HtmlPage::Row buildColumnRow(const Json& column) {
    Message decision =
        column.at("decision") == "keep" ? MessageTemplate::tr("Keep") : MessageTemplate::tr("Keep anyway");
    if (column.contains("algorithm"))
        decision = getStringMember(column, "algorithm");
    if (column.contains("computed"))
        decision = MessageTemplate::tr("Computed by the destination");
    return {{getStringMember(column, "name"), decision, formatCountMember(column, "masked"),
             formatCountMember(column, "empty"), formatCountMember(column, "nonConforming"),
             formatCountMember(column, "unchanged")},
            column.value("nonConforming", 0ULL) > 0 ||
                (column.at("decision") == "keep-anyway" && !column.contains("computed"))};
}

void addTables(HtmlPage& page, const Json& tables) {
    page.addHeading(MessageTemplate::tr("Rows"));
    std::vector<HtmlPage::Row> rows;
    for (const Json& table : tables)
        rows.push_back({{getStringMember(table, "name"), formatCountMember(table, "rowsIn"),
                         formatCountMember(table, "rowsOut"), formatCountMember(table, "rowsMasked")},
                        table.at("rowsIn") != table.at("rowsOut")});
    page.addTable({MessageTemplate::tr("Table"), MessageTemplate::tr("Rows in"), MessageTemplate::tr("Rows out"),
                   MessageTemplate::tr("Rows masked")},
                  rows, 1);
    for (const Json& table : tables) {
        if (table.at("columns").empty())
            continue;
        page.addHeading({MessageTemplate::tr("Columns of %1"), getStringMember(table, "name")});
        page.addTable({MessageTemplate::tr("Column"), MessageTemplate::tr("Decision"), MessageTemplate::tr("Masked"),
                       MessageTemplate::tr("Empty"), MessageTemplate::tr("Non-conforming"),
                       MessageTemplate::tr("Unchanged")},
                      {std::from_range, table.at("columns") | std::views::transform(buildColumnRow)}, 2);
    }
}

std::string renderReportPage(const Json& report) {
    HtmlPage page(MessageTemplate::tr("Job report"));
    page.addParagraph(getStringMember(report, "summary"));
    if (report.at("stillHoldsPersonalData") == true)
        page.addWarning(Verdict{true}.describe());
    else if (report.contains("verdict")) // A stored report may be older than the leak check.
        page.addParagraph(Verdict{false}.describe());
    const auto sources = report.at("sources").get<std::vector<std::string>>();
    page.addDefinitionList({{MessageTemplate::tr("Run ID"), getStringMember(report, "runId")},
                            {MessageTemplate::tr("Started"), getStringMember(report, "startedAt")},
                            {MessageTemplate::tr("Finished"), getStringMember(report, "finishedAt")},
                            {MessageTemplate::tr("Seconds"), report.at("seconds").dump()},
                            {MessageTemplate::tr("Run by"), getStringMember(report, "by")},
                            {MessageTemplate::tr("Environment"), getStringMember(report, "environment")},
                            {MessageTemplate::tr("Key fingerprint"), getStringMember(report, "keyFingerprint")},
                            {MessageTemplate::tr("Source"), Message::join({std::from_range, sources}, "\n", SIZE_MAX)},
                            {MessageTemplate::tr("Destination"), getStringMember(report, "destination")},
                            {MessageTemplate::tr("Program"), getStringMember(report, "program")}});
    if (!report.at("notes").empty())
        page.addHeading(MessageTemplate::tr("Notes"));
    for (const Json& note : report.at("notes"))
        page.addParagraph(note.get<std::string>());
    addTables(page, report.at("tables"));
    if (report.at("kind") != "mask")
        return page.toHtml();
    page.addHeading(MessageTemplate::tr("How to read the counts"));
    page.addParagraph(MessageTemplate::tr(
        "The counts cover the cells that were written; in PROD, only those in the listed customers' rows. Masked cells "
        "had a value and were processed by the algorithm. Among them, non-conforming cells did not match its input "
        "format, and had their letters and digits replaced. Unchanged cells equal their input."));
    page.addHeading(MessageTemplate::tr("The plan"));
    page.addCodeBlock(dumpIndentedJson(report.at("plan")));
    return page.toHtml();
}

} // namespace

std::string formatReportJson(const JobReport& report) {
    Json tables = Json::array();
    for (const TableReport& table : report.tables)
        tables.push_back(serializeTableReport(table, report.kind));
    Json notes = Json::array();
    for (const Message& note : report.collectNotes())
        notes.push_back(note.render());
    const bool masks = report.kind == JobKind::Mask;
    const bool isProd = report.environment == Environment::Prod;
    const Json ids{{"listed", report.customers.listed},
                   {"matched", report.customers.matched},
                   {"unmatched", report.customers.listed - report.customers.matched}};
    return dumpIndentedJson({{"keyFingerprint", report.kind == JobKind::Entities ? "" : report.keyFingerprint},
                             {"runId", report.runId},
                             {"kind", jobKindNames.at(std::to_underlying(report.kind))},
                             {"summary", report.formatHeadline().render()},
                             {"program", "Maskwright " MW_VERSION},
                             {"by", report.started.userName},
                             {"startedAt", report.started.timestamp},
                             {"finishedAt", report.finishedAt},
                             {"seconds", std::round(1000 * report.seconds) / 1000},
                             {"environment", environmentNames.at(std::to_underlying(report.environment))},
                             {"stillHoldsPersonalData", report.verdict().hasOriginals},
                             {"verdict", report.verdict().name()},
                             {"identifiersFound", serializeCopies(report.leakCheck.acceptedCopies)},
                             {"identifiersInOtherRows", serializeCopies(report.leakCheck.remainingCopies)},
                             {"customers", isProd ? ids : Json()},
                             {"sources", report.sources},
                             {"destination", report.destination},
                             {"tables", std::move(tables)},
                             {"notes", std::move(notes)},
                             {"plan", masks ? report.plan.toJson() : Json()}});
}

Result<std::string> formatReportHtml(std::string_view json) {
    const Json report = MW_TRY(parseJson(json));
    try {
        return renderReportPage(report);
    } catch (const Json::exception&) {
        return makeError(ErrorCode::ReportDamaged, MessageTemplate::tr("The report is damaged."));
    }
}

bool isReportText(std::string_view text) {
    return text.starts_with("{\n  \"keyFingerprint\": ") || text.starts_with("{\n  \"verdict\": ") ||
           HtmlPage::isGeneratedPage(text);
}

} // namespace mw

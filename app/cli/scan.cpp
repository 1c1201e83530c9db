#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/analysis/job_analysis.h"
#include "core/common/parallel.h"
#include "core/execution/table_name_check.h"
#include "core/integrations/data_factory/data_factory.h"
#include "core/io/key_file.h"
#include "core/plan/assignment.h"
#include "core/plan/column_rules.h"
#include "core/platform/output_file.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace mw::cli {
namespace {

struct ScanOptions {
    JobSpec job;
    SourceOptions source;
    bool asJson = false;
    std::string assignmentOutput;
    std::string planOutput;
    std::string dateFormatsOutput;
    std::string dataFactoryOutput;
    std::string target;

    [[nodiscard]] std::vector<std::string> outputPaths() const {
        return {assignmentOutput, dateFormatsOutput, dataFactoryOutput, planOutput};
    }
    [[nodiscard]] bool writesAssignment() const {
        return !(assignmentOutput + dateFormatsOutput + dataFactoryOutput).empty();
    }
};

std::string formatScan(const TableScan& table, TargetPlatform target) {
    const auto personalCount = std::ranges::count_if(table.columns, &Finding::isPersonal, &ColumnScan::finding);
    const Message heading(
        MessageTemplate::tr(
            "%1: %2 of %3 columns are classified as personal. Rows sampled: %4. Rows fully scanned: %5."),
        table.name, personalCount, table.columns.size(), formatInteger(table.sampledRowCount),
        formatInteger(table.scannedRowCount.value_or(0)));
    std::vector<std::vector<std::string>> rows{translateHeaderRow(
        {MessageTemplate::tr("Column"), MessageTemplate::tr("Classification"), MessageTemplate::tr("Confidence"),
         MessageTemplate::tr("Suggestion"), MessageTemplate::tr("Evidence")})};
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const Finding& finding = table.columns[i].finding;
        const Decision& suggestion = table.columns[i].suggestion(target);
        rows.push_back({table.schema[i].name, finding.category ? finding.label.render() : "-",
                        std::to_string(finding.getClassificationPercent()) + "%",
                        suggestion.masks() ? suggestion.algorithm : "keep",
                        finding.isPersonal() ? Message::join(finding.evidence, "; ").render() : ""});
    }
    std::string text = heading.render() + "\n\n" + formatTable(rows);
    for (const ForeignKey& key : table.inferredForeignKeys)
        text += Message(MessageTemplate::tr("Inferred foreign key: %1 references %2."), quoteName(key.columns[0]),
                        quoteName(key.parentTable + "." + key.parentColumns[0]))
                    .render() +
                "\n";
    return text;
}

Status checkOutputs(const ScanOptions& options, const Dataset& sourceCatalog) {
    if (options.writesAssignment() && sourceCatalog.tables.size() > 1)
        return makeUsageError(
            ErrorCode::Usage,
            MessageTemplate::tr("An assignment covers one table, and this source has %1. Use --write-plan."),
            sourceCatalog.tables.size());
    std::vector<std::string> inputs{getDefaultKeyPath()};
    for (const TableRef& table : sourceCatalog.tables)
        inputs.push_back(table.location);
    for (const std::string& path : options.outputPaths()) {
        if (path.empty())
            continue;
        if (std::ranges::count_if(options.outputPaths(),
                                  [&](const std::string& other) { return isSameFile(path, other); }) > 1)
            return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("Each --write option needs a separate file."));
        MW_TRY(checkNotAnInput(path, inputs));
        MW_TRY(OutputFile::checkAvailable(path, {.overwrite = options.job.destination.overwrite}));
    }
    return {};
}

Result<std::vector<TableScan>> scanWithProgressBar(const JobAnalysis& analysis) {
    Progress progress{.parent = &getInterruptibleProgress()};
    const ProgressBar bar(progress);
    return analysis.scanSource(progress);
}

Status printScans(const ScanOptions& options, const std::vector<TableScan>& scans) {
    if (std::ranges::contains(options.outputPaths(), "-"))
        return {};
    if (options.asJson)
        return printOutput(dumpIndentedJson(makeScanJson(scans, options.job.plan.target)));
    std::string text;
    for (const TableScan& scan : scans)
        text += (text.empty() ? "" : "\n") + formatScan(scan, options.job.plan.target);
    return printOutput(text);
}

/// Writes the requested Delphix exports. An input assignment is written unchanged, except that it uses the table's
/// exact column names.
Status writeAssignment(const ScanOptions& options, const TableRef& table, const TableScan& scan,
                       const TablePlan& planned) {
    const JobSpec& job = options.job;
    const ColumnRules columnRules = scan.makeDelphixRules(
        MW_TRY(resolveColumnRules(job.mask().assignment ? *job.mask().assignment : planned.columns, scan.schema)),
        job.plan.catalog);
    if (const std::string& path = options.dataFactoryOutput; !path.empty()) {
        if (!table.metadata && isStream(table.location))
            return makeUsageError(
                ErrorCode::Usage,
                MessageTemplate::tr("--write-data-factory reads the table twice, so the source cannot be a stream."));
        const DataFactoryExport flow =
            MW_TRY(addErrorContext(table.label(), DataFactoryExport::create(table, planned.readOptions, columnRules,
                                                                            getInterruptibleProgress())));
        MW_TRY(saveFile(path, path.ends_with(".json") || options.asJson ? flow.toJson() : flow.toText(),
                        {.overwrite = job.destination.overwrite}));
    }
    if (!options.assignmentOutput.empty())
        MW_TRY(saveFile(options.assignmentOutput, formatAssignment(columnRules) + "\n",
                        {.overwrite = job.destination.overwrite}));
    if (!options.dateFormatsOutput.empty())
        MW_TRY(saveFile(options.dateFormatsOutput, formatDateFormatHeader(columnRules) + "\n",
                        {.overwrite = job.destination.overwrite}));
    else if (!options.assignmentOutput.empty() && job.plan.target == TargetPlatform::Delphix &&
             formatDateFormatHeader(columnRules) != "{}")
        printMessage("Field-Date-Format: " + formatDateFormatHeader(columnRules));
    std::ranges::for_each(getAssignmentWarnings(columnRules, planned.idColumn.has_value(), job.plan.catalog),
                          printMessage);
    return {};
}

Status runScanCommand(ScanOptions& options) {
    JobSpec& job = options.job;
    MW_TRY(options.source.applyTo(job));
    if (!options.target.empty() && !parseTargetPlatform(options.target))
        return makeUsageError(ErrorCode::Usage,
                              MessageTemplate::tr("There is no target %1. Choose maskwright or delphix."),
                              quoteName(options.target));
    job.plan.target = parseTargetPlatform(options.target).value_or(job.plan.target);
    Dataset sourceCatalog = MW_TRY(openDataset(job.source.locations, job.source.selection, {job.source.password}));
    if (!job.destination.allowsSchemaFindings)
        MW_TRY(checkTableNames(sourceCatalog, job.plan.detection));
    MW_TRY(checkOutputs(options, sourceCatalog));
    std::ranges::for_each(sourceCatalog.notes, printMessage);
    const ThreadLimit limit(job.options.threadCount);

    const JobAnalysis analysis(job, sourceCatalog);
    const std::vector<TableScan> scans = MW_TRY(scanWithProgressBar(analysis));
    for (std::size_t i = 0; i < scans.size(); ++i) {
        for (const Message& note : scans[i].notes)
            printMessage(Message::join({sourceCatalog.tables[i].label(), note}, ": "));
    }
    if (options.planOutput.empty() && !options.writesAssignment())
        return printScans(options, scans);

    const Plan draft = MW_TRY(analysis.suggestPlan(scans, printMessage));
    if (!options.planOutput.empty())
        MW_TRY(saveFile(options.planOutput, draft.toText(), {.overwrite = job.destination.overwrite}));
    if (options.writesAssignment())
        MW_TRY(writeAssignment(options, sourceCatalog.tables[0], scans[0], draft.tables[0]));
    return printScans(options, scans);
}

} // namespace

Command declareScanCommand(CLI::App& app) {
    app.description("Show which columns hold personal data, and why");
    app.footer(
        R"(Each column is classified from its name, the adjacent columns and a sample of the whole table. Then every row
is scanned for identifiers such as e-mail addresses and card numbers. No cell value is printed or stored.

Examples:
  maskwright-cli scan customers.csv
  maskwright-cli scan customers.csv --write-plan plan.json             # review it, then: mask --plan
  maskwright-cli scan customers.csv --target delphix --write-assignment -  # a Delphix header
  maskwright-cli scan new.csv --plan plan.json --write-plan next.json  # keep decisions, suggest the rest)");
    auto options = std::make_shared<ScanOptions>();
    app.add_option("SOURCE", options->job.source.locations, sourceHelp)->required()->type_name("");
    app.add_flag("--json", options->asJson, "Print the report as JSON");
    app.add_option("--write-assignment", options->assignmentOutput,
                   "Write the personal columns' algorithms as Delphix's JSON")
        ->type_name("FILE");
    app.add_option("--write-plan", options->planOutput, "Write a plan with a decision for every column")
        ->type_name("FILE");
    app.add_option("--target", options->target, "delphix: suggest only the algorithms that Delphix has")
        ->type_name("NAME");
    app.add_option("--write-date-formats", options->dateFormatsOutput,
                   "Write Delphix's Field-Date-Format JSON for the assignment")
        ->type_name("FILE");
    app.add_option("--write-data-factory", options->dataFactoryOutput,
                   "Write the expressions of an Azure Data Factory data flow: text, or JSON if FILE ends in .json")
        ->type_name("FILE");
    CLI::Option* assignment =
        app.add_option("--assignment", options->source.assignmentFile, "Start from this assignment's decisions")
            ->type_name("FILE");
    app.add_option("--plan", options->source.planFile,
                   "Start from this plan's decisions, custom classifiers and allow list")
        ->type_name("FILE")
        ->excludes(assignment);
    app.add_option("--threads", options->job.options.threadCount, "Default: one for each core")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    app.add_flag("--overwrite", options->job.destination.overwrite, "Replace an existing plan or assignment");
    app.add_flag("--allow-schema-findings", options->job.destination.allowsSchemaFindings,
                 "Continue if a table or file name looks personal");
    // Scripts pass one set of options to every command.
    app.add_option("--key-file", "Not needed for a scan")->group("");
    options->source.declareOptions(app);
    return [options] { return runScanCommand(*options); };
}

} // namespace mw::cli

#include "app/cli/commands.h"
#include "core/connectors/connector_registry.h"
#include "core/connectors/csv/dialect.h"
#include "core/io/encoding.h"
#include "core/plan/assignment.h"

#include <CLI/CLI.hpp>
#include <QByteArray>

namespace mw::cli {

void SourceOptions::declareOptions(CLI::App& app) {
    CLI::App& database = *app.add_option_group(
        "Database",
        "A password comes from MASKWRIGHT_SOURCE_PASSWORD or MASKWRIGHT_DESTINATION_PASSWORD, or else from\n"
        "the driver's own variable or file");
    CLI::Option* tables =
        database.add_option("--table", selection.tables, "Only these tables or views. Default: every table")
            ->type_name("NAME");
    database.add_option("--query", selection.query, "The rows of this SELECT, in place of tables")
        ->type_name("SQL")
        ->excludes(tables)
        ->check([](const std::string& text) { return text.empty() ? "needs a SELECT" : ""; });
    CLI::App& group = *app.add_option_group("Reading", "Detected from the file unless specified");
    group.add_option("--language", language, "The language of the data: english (default) or spanish")
        ->type_name("NAME");
    group.add_option("--id-column", idColumn, "The customer's ID, for PROD and for algorithms such as mw:Date Shift")
        ->type_name("COLUMN");
    group
        .add_option("--format", format,
                    ConnectorRegistry::describeFormatNames().render() + ". Default: by the file extension, else " +
                        ConnectorRegistry::getDefaultConnector().traits().name)
        ->type_name("NAME");
    group.add_option("--delimiter", delimiter, "The character between fields, or \"tab\"")->type_name("CHAR");
    group
        .add_option("--encoding", readOptions.encoding,
                    "Such as windows-1252. Default: UTF-8, or what a byte-order mark says")
        ->type_name("NAME");
    CLI::Option* noHeader = group.add_flag_callback(
        "--no-header", [this] { readOptions.header = false; }, "The first row is data; columns are named 1, 2, ...");
    group
        .add_flag_callback(
            "--header", [this] { readOptions.header = true; },
            "The first row is the header, even if it looks like data")
        ->excludes(noHeader);
    group
        .add_option_function<std::uint64_t>(
            "--skip-rows", [this](std::uint64_t lines) { readOptions.skipRows = lines; },
            "Skip this many lines before the table")
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{0}, std::int64_t{1} << 40).description(""));
    group.add_flag("--skip-bad-rows", readOptions.skipBadRows,
                   "Skip malformed rows (wrong field count or unclosed quote), and list their line numbers");
}

Status SourceOptions::applyTo(JobSpec& job) const {
    if (!format.empty() && ConnectorRegistry::findByName(format) == nullptr)
        return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("There is no format %1. Choose %2."),
                              quoteName(format), ConnectorRegistry::describeFormatNames());
    job.source.language = parseLanguage(language);
    if (!language.empty() && !job.source.language)
        return makeUsageError(ErrorCode::Usage,
                              MessageTemplate::tr("There is no language %1. Choose english or spanish."),
                              quoteName(language));
    if (!idColumn.empty())
        job.mask().idColumn = idColumn;
    job.source.readOptions = readOptions;
    job.source.readOptions.format = format;
    job.source.selection = selection;
    job.source.password = qgetenv("MASKWRIGHT_SOURCE_PASSWORD").toStdString();
    job.destination.password = qgetenv("MASKWRIGHT_DESTINATION_PASSWORD").toStdString();
    MW_TRY(Encoding::fromName(readOptions.encoding));
    if (!delimiter.empty())
        job.source.readOptions.delimiter = MW_TRY(csv::parseDelimiter(delimiter));
    if (!planFile.empty())
        job.plan = MW_TRY(Plan::load(planFile));
    if (!assignmentFile.empty())
        job.mask().assignment = MW_TRY(loadAssignment(assignmentFile, job.plan.catalog));
    return {};
}

} // namespace mw::cli

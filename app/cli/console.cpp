#include "app/cli/console.h"

#include "core/execution/throughput_estimator.h"
#include "core/platform/output_file.h"
#include "core/platform/terminal.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <map>
#include <mutex>
#include <ranges>

namespace mw::cli {
namespace {

void writeStandardError(const std::string& text) {
    static_cast<void>(std::fputs(text.c_str(), stderr));
}

MessageTemplate getAdvice(ErrorCode code) {
    constexpr MessageTemplate malformedRowsAdvice =
        MessageTemplate::tr("A value in the wrong column could be copied unmasked. Correct the file, or skip malformed "
                            "rows with --skip-bad-rows. If the table starts on a later line or uses another delimiter, "
                            "see --skip-rows and --delimiter.");
    constexpr MessageTemplate unassignedAdvice =
        MessageTemplate::tr("Assign an algorithm to each column, or copy it unmasked with --keep COLUMN.");
    constexpr MessageTemplate idColumnAdvice =
        MessageTemplate::tr("Specify the ID column with --id-column COLUMN, or as \"idColumn\" in the plan.");
    static const std::map<ErrorCode, MessageTemplate> advice{
        {ErrorCode::AlgorithmUnknown,
         MessageTemplate::tr("\"maskwright-cli algorithms\" lists them all. A name that only your Delphix "
                             "account has can be declared in a plan, with the framework \"external\".")},
        {ErrorCode::AssignmentIsPlan, MessageTemplate::tr("Pass it with --plan.")},
        {ErrorCode::CsvEncoding,
         MessageTemplate::tr(
             "Name the file's encoding with --encoding, such as --encoding windows-1252 or --encoding utf-16le.")},
        {ErrorCode::CsvFieldCount, malformedRowsAdvice},
        {ErrorCode::CsvNoHeader,
         MessageTemplate::tr("Pass --no-header if the file has no header, --skip-rows N if the header is on a later "
                             "line, or --header if this row is the header.")},
        {ErrorCode::CsvOpenQuote, malformedRowsAdvice},
        {ErrorCode::CsvTitle,
         MessageTemplate::tr(
             "Pass --skip-rows N with the number of lines above the header, or --no-header if there is none.")},
        {ErrorCode::CsvUnnamedColumn,
         MessageTemplate::tr(
             "Name the column in the file, or pass --header to take every field of the header as a column.")},
        {ErrorCode::DateFormat, MessageTemplate::tr("Correct the format in --date-format or in the plan.")},
        {ErrorCode::DateOrder,
         MessageTemplate::tr("Give the format with --date-format COLUMN=dd/MM/yyyy or COLUMN=MM/dd/yyyy, or as "
                             "\"dateFormat\" in the plan.")},
        {ErrorCode::DatabaseExists,
         MessageTemplate::tr(
             "Pass --overwrite to replace the existing tables, or --reload to truncate and refill them.")},
        {ErrorCode::DatabasePassword,
         MessageTemplate::tr("Set MASKWRIGHT_SOURCE_PASSWORD or MASKWRIGHT_DESTINATION_PASSWORD, or use the "
                             "driver's own file, such as ~/.pgpass or ~/.my.cnf.")},
        {ErrorCode::EncodingOutput, MessageTemplate::tr("Write it in another encoding with --output-encoding utf-8.")},
        {ErrorCode::FieldMissing,
         MessageTemplate::tr("If the header was misread, see --delimiter, --skip-rows and --no-header.")},
        {ErrorCode::ConstraintMasked,
         MessageTemplate::tr("Assign an algorithm whose results satisfy the column's type and constraints, such as "
                             "\"dlpx-core:CM Alpha-Numeric\" for text or \"dlpx-core:CM Numeric\" for numbers.")},
        {ErrorCode::JobOneTable, MessageTemplate::tr("Select one table with --table or --query, or use a plan.")},
        {ErrorCode::JobUnassigned, unassignedAdvice},
        {ErrorCode::JobUndecided,
         MessageTemplate::tr("Add each one to the plan, with an algorithm or \"keep\". \"scan --plan OLD "
                             "--write-plan NEW\" suggests them.")},
        {ErrorCode::JobUnknownTable, MessageTemplate::tr("Add each one to the plan, with its columns or as \"skip\".")},
        {ErrorCode::JsonlRecord,
         MessageTemplate::tr("JSON Lines requires one object on each line. --skip-bad-rows skips other lines.")},
        {ErrorCode::JsonlName,
         MessageTemplate::tr(
             "Export such a map as an array of objects. If the member name is not personal data, pass --header.")},
        {ErrorCode::JsonlNewPath,
         MessageTemplate::tr("Scan the data as a file, which finds every path, and add the new ones to the plan.")},
        {ErrorCode::ServeTls, MessageTemplate::tr("Pass --tls-certificate and --tls-key.")},
        {ErrorCode::WatchSettingsChanged,
         MessageTemplate::tr("Choose another output directory, or pass --overwrite to mask all files again.")},
        {ErrorCode::KeyMissing, MessageTemplate::tr("Generate a new key with \"maskwright-cli keygen FILE\". Its "
                                                    "masked values will differ from those of any earlier key.")},
        {ErrorCode::MaskNonConforming,
         MessageTemplate::tr(
             "Without --strict, a non-conforming value has its letters and digits replaced, and is counted.")},
        {ErrorCode::MaskExternal, MessageTemplate::tr("Set the algorithm's \"standIn\" in the plan.")},
        {ErrorCode::MaskNoCodes,
         MessageTemplate::tr(
             "A custom lookup, or a built-in one such as \"dlpx-core:Gender SL\", works on any number of rows.")},
        {ErrorCode::MaskNoId, idColumnAdvice},
        {ErrorCode::MaskSharedId, MessageTemplate::tr("Choose a column with one value for each person with --id-column "
                                                      "COLUMN, or remove \"idColumn\" from the plan.")},
        {ErrorCode::NameColumn, MessageTemplate::tr("Rename it in the source. If it is not personal data, add it to "
                                                    "the plan's \"allowList\", or pass --header.")},
        {ErrorCode::NameTable, MessageTemplate::tr("Rename it in the source. If it is not personal data, add it to the "
                                                   "plan's \"allowList\", or pass --allow-schema-findings.")},
        {ErrorCode::MaskNoPart, MessageTemplate::tr("Set the column's \"part\" in the plan.")},
        {ErrorCode::MaskNoSex, MessageTemplate::tr("Set the column's \"sexColumn\" in the plan.")},
        {ErrorCode::MaskPersonalLetters, MessageTemplate::tr("\"dlpx-core:CM Alpha-Numeric\" masks letters too.")},
        {ErrorCode::OutputExists, MessageTemplate::tr("Pass --overwrite to replace it.")},
        {ErrorCode::PlanNotAPlan, MessageTemplate::tr("If it is an assignment, pass it with --assignment.")},
        {ErrorCode::ProdDrop,
         MessageTemplate::tr("\"dlpx-core:Null Secure Lookup\" empties it in the listed customers' rows.")},
        {ErrorCode::ProdJoinedRows, MessageTemplate::tr("Correct the quotes in the file.")},
        {ErrorCode::ProdKey,
         MessageTemplate::tr("Keep the column, or use \"mw:Hash\", a token or \"dlpx-core:Null Secure Lookup\".")},
        {ErrorCode::ProdMixedIds,
         MessageTemplate::tr("If they all hold the same customers' IDs, pass --allow-mixed-ids.")},
        {ErrorCode::ProdNearId,
         MessageTemplate::tr("Pass --near-ids match to mask such rows too, or --near-ids ignore to leave them.")},
        {ErrorCode::ProdNoId, idColumnAdvice},
        {ErrorCode::ProdNoList, MessageTemplate::tr("Specify the customer list with --customers FILE.")},
        {ErrorCode::ProdNoMatch,
         MessageTemplate::tr("Check the list and the ID column. If this is expected, pass --allow-no-match.")},
        {ErrorCode::ProdNoTable,
         MessageTemplate::tr(
             "Specify the customer table with --customer-table NAME, or as \"customerTable\" in the plan.")},
        {ErrorCode::ProdPath,
         MessageTemplate::tr("In the plan, set the table's \"customerPath\" to the foreign key columns that lead to "
                             "the customer table, or to [] to leave all its rows unchanged. Add foreign keys that the "
                             "source does not declare under \"links\".")},
        {ErrorCode::ProdPersonalId,
         MessageTemplate::tr("Choose another with --id-column, or pass --allow-personal-id.")},
        {ErrorCode::ProdRoundedId,
         MessageTemplate::tr(
             "Export the table again with its IDs as text, or pass --near-ids ignore to leave such rows.")},
        {ErrorCode::RestoreErased, MessageTemplate::tr("Pass --keep-erased to leave such tokens in place.")},
        {ErrorCode::RestoreNotAToken,
         MessageTemplate::tr("Check --column, or pass --keep-other-values to copy such values.")},
        {ErrorCode::RestoreUnknown,
         MessageTemplate::tr("The token was recorded in another vault, or has been modified.")},
        {ErrorCode::VaultKey, MessageTemplate::tr("Specify the vault's key with --key-file.")},
        {ErrorCode::VaultRequired,
         MessageTemplate::tr("Specify a vault with --vault FILE. It is created if it does not exist.")},
        {ErrorCode::LeakSchema,
         MessageTemplate::tr(
             "Remove the value from the source, add it to the plan's \"allowList\", or pass --allow-schema-findings.")},
        {ErrorCode::LeakCopy,
         MessageTemplate::tr(
             "Mask each column like the one that it copies, or with \"mw:Replace Matches\"; \"scan --write-plan\" "
             "suggests which. To copy it unmasked, use --keep COLUMN, \"keep-anyway\" or the plan's \"allowList\".")},
        {ErrorCode::JobKeptPersonal,
         MessageTemplate::tr(
             "Assign an algorithm to each column. If its classification is wrong, or you accept it, use "
             "\"keep-reviewed\" in the plan or --keep COLUMN.")},
        {ErrorCode::LeakFound, MessageTemplate::tr("Assign an algorithm to the column, or copy it unmasked with --keep "
                                                   "COLUMN or \"keep-anyway\" in the plan.")},
    };
    const auto found = advice.find(code);
    return found == advice.end() ? MessageTemplate() : found->second;
}

void drawProgress(const std::stop_token& stop, const Progress& progress) {
    constexpr std::size_t width = 24;
    const ThroughputEstimator estimator(progress);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopCondition;
    while (!stopCondition.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
        std::string bar;
        if (const auto fraction = estimator.fraction()) {
            const auto filled = static_cast<std::size_t>(*fraction * width);
            bar = "[" + std::string(filled, '#') + std::string(width - filled, '.') + "] ";
        }
        writeStandardError("\r" + bar + estimator.formatStatus().render() + "\x1B[K");
    }
    writeStandardError("\r\x1B[K");
}

} // namespace

void printMessage(const Message& message) {
    writeStandardError(message.render() + "\n");
}

Status printOutput(std::string_view text) {
    return saveFile("-", text, {});
}

int reportFailure(const Error& error) {
    writeStandardError("maskwright-cli: " + error.render() + "\n");
    if (const MessageTemplate advice = getAdvice(error.code()); !advice.empty())
        printMessage(advice);
    if (error.kind == ErrorKind::NeedsDecision)
        return 3;
    return error.kind == ErrorKind::Usage ? 2 : 1;
}

std::vector<std::string> translateHeaderRow(const std::vector<MessageTemplate>& titles) {
    return {std::from_range, titles | std::views::transform(&MessageTemplate::translated)};
}

std::string formatTable(const std::vector<std::vector<std::string>>& rows) {
    constexpr std::size_t maxColumnWidth = 40;
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(maxColumnWidth, countCodePoints(row[i])));
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += escapeControlCharacters(row[i]) +
                    std::string(2 + widths[i] - std::min(widths[i], countCodePoints(row[i])), ' ');
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

Progress& getInterruptibleProgress() {
    static Progress processProgress;
    platform::setFlagOnInterrupt(processProgress.cancelled);
    return processProgress;
}

ProgressBar::ProgressBar(const Progress& progress) {
    if (platform::isStandardErrorTerminal())
        drawThread_ = std::jthread(drawProgress, std::cref(progress));
}

} // namespace mw::cli

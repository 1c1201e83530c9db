#include "core/execution/command_line.h"

#include "core/connectors/sql/address.h"
#include "core/text/ascii.h"

#include <format>

namespace mw {
namespace {

class ArgumentList : public std::vector<std::string> {
public:
    void addFlag(const char* name, bool isEnabled) {
        if (isEnabled)
            emplace_back(name);
    }
    void addOption(const char* name, std::string_view value) {
        if (!value.empty())
            push_back(std::format("{}={}", name, value));
    }
};

void addScopeArguments(ArgumentList& arguments, const MaskingScope& scope) {
    arguments.addOption("--environment", environmentNames.at(std::to_underlying(scope.environment)));
    if (!scope.isProd())
        return;
    arguments.addOption("--near-ids", std::array{"", "match", "ignore"}.at(std::to_underlying(scope.inexactIdPolicy)));
    arguments.addFlag("--allow-no-match", scope.allowsNoMatch);
    arguments.addFlag("--allow-personal-id", scope.allowsPersonalId);
    arguments.addFlag("--allow-mixed-ids", scope.allowsMixedIds);
}

void addReadArguments(ArgumentList& arguments, const ReadOptions& readOptions) {
    if (readOptions.delimiter)
        arguments.addOption("--delimiter",
                            readOptions.delimiter == '\t' ? "tab" : std::string(1, *readOptions.delimiter));
    arguments.addOption("--encoding", readOptions.encoding);
    arguments.addFlag(readOptions.header == true ? "--header" : "--no-header", readOptions.header.has_value());
    arguments.addOption("--skip-rows", readOptions.skipRows ? std::to_string(*readOptions.skipRows) : "");
    arguments.addFlag("--skip-bad-rows", readOptions.skipBadRows);
}

} // namespace

std::vector<std::string> buildCommandArguments(const JobSpec& job) {
    ArgumentList arguments;
    arguments.emplace_back(jobKindNames.at(std::to_underlying(job.kind())));
    for (const std::string& source : job.source.locations)
        arguments.push_back(db::removeSecrets(source));
    arguments.addOption("--output", db::removeSecrets(job.destination.location));
    for (const std::string& table : job.source.selection.tables)
        arguments.addOption("--table", table);
    arguments.addOption("--query", job.source.selection.query);
    addReadArguments(arguments, job.source.readOptions);
    arguments.addOption("--language", job.source.language ? getLanguageName(*job.source.language) : "");
    arguments.addOption("--output-encoding", job.destination.encoding);
    arguments.addOption("--vault", job.vaultPath);
    arguments.addFlag("--overwrite", job.destination.overwrite);
    arguments.addFlag("--reload", job.destination.reload);
    arguments.addFlag("--allow-schema-findings", job.destination.allowsSchemaFindings);
    if (job.entities() != nullptr) {
        for (const std::string& column : job.entities()->columns)
            arguments.addOption("--column", column);
        arguments.addOption("--threshold", std::format("{}", job.entities()->threshold));
    } else if (job.restore() != nullptr) {
        for (const std::string& column : job.restore()->columns)
            arguments.addOption("--column", column);
        arguments.addFlag("--keep-other-values", job.restore()->keepsOtherValues);
        arguments.addFlag("--keep-erased", job.restore()->keepsErased);
    } else {
        addScopeArguments(arguments, job.mask().scope);
        arguments.addFlag("--strict", job.mask().strict);
    }
    return arguments;
}

std::string formatShellCommand(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "" : " ";
        if (!word.empty() && std::ranges::all_of(word, [](char c) { return isAlnum(c) || isOneOf(c, "-_./:=@,+"); })) {
            line += word;
            continue;
        }
        line += '\'';
        for (const char c : word)
            line += c == '\'' ? R"('\'')" : std::string(1, c);
        line += '\'';
    }
    return line;
}

} // namespace mw

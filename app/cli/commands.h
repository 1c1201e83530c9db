#pragma once

#include "core/execution/job_spec.h"

#include <functional>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace mw::cli {

/// Runs a command with the options that were parsed into it.
using Command = std::function<Status()>;

// Each function declares its options and help text on the subcommand `app`.
Command declareEntitiesCommand(CLI::App& app);
Command declareKeygenCommand(CLI::App& app);
Command declareAlgorithmsCommand(CLI::App& app);
Command declareScanCommand(CLI::App& app);
Command declareMaskCommand(CLI::App& app);
Command declareVerifyCommand(CLI::App& app);
Command declareRestoreCommand(CLI::App& app);
Command declareEraseCommand(CLI::App& app);
Command declareMergeVaultsCommand(CLI::App& app);
Command declareServeCommand(CLI::App& app);
Command declareWatchCommand(CLI::App& app);

constexpr const char* sourceHelp = "Delimited or JSON Lines files, directories of them, - for standard input; or one "
                                   "database: a SQLite file, postgresql://…, mysql://… or odbc:…";

/// Declares the options of every command that copies tables: the sources, the destination and the thread count.
void declareCopyOptions(CLI::App& app, JobSpec& job);
/// Declares only the output encoding and the thread count.
void declareOutputOptions(CLI::App& app, JobSpec& job);
/// Declares an option whose value is a file path. An empty value is rejected, so that an unset shell variable cannot
/// select a default.
CLI::Option* declareFileOption(CLI::App& app, const std::string& name, std::string& path, const std::string& help);
void declareKeyFileOption(CLI::App& app, std::string& path);
/// Runs `job` with a progress bar, and prints a summary to standard error.
Result<JobReport> runJobWithProgress(const JobSpec& job, const SecretKey& key);

/// The options that specify how sources are read, and the plan or assignment to apply.
struct SourceOptions {
    std::string assignmentFile;
    std::string planFile;
    std::string language;
    std::string idColumn;
    std::string format;
    std::string delimiter;
    ReadOptions readOptions;
    TableSelection selection;

    void declareOptions(CLI::App& app);
    /// Sets the plan, assignment, language, read options, table selection and passwords of `job`.
    Status applyTo(JobSpec& job) const;
};

} // namespace mw::cli

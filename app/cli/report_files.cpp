#include "app/cli/report_files.h"

#include "core/common/limits.h"
#include "core/io/text_stream.h"
#include "core/reporting/report_documents.h"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <ranges>

namespace mw::cli {
namespace {

Result<OutputFile> createReportFile(const std::string& path, const JobSpec& job) {
    const auto isSame = [&](const std::string& other) { return isSameFile(path, other); };
    if (path == job.destination.location || isSame(job.destination.location) || isSame(job.vaultPath) ||
        std::ranges::any_of(job.source.locations, isSame) ||
        std::ranges::any_of(job.destination.protectedFiles, isSame))
        return makeUsageError(
            ErrorCode::Usage,
            MessageTemplate::tr("The report needs a separate file: %1 is already an input or output of the job."),
            path);
    std::error_code error;
    const bool replacesReport = std::filesystem::is_regular_file(path, error) &&
                                isReportText(readTextFile(path, limits::maxDocumentBytes).value_or(""));
    return OutputFile::create(path, {.overwrite = job.destination.overwrite || replacesReport});
}

} // namespace

void ReportFiles::declareOption(CLI::App& app) {
    app.add_option("--report", paths_,
                   "Write the report: HTML or PDF if FILE ends in .html or .pdf, otherwise JSON; repeatable")
        ->type_name("FILE")
        ->allow_extra_args(false);
}

Status ReportFiles::create(JobSpec& job) {
    std::erase(paths_, "");
    for (const std::string& path : paths_) {
        files_.push_back(MW_TRY(createReportFile(path, job)));
        job.destination.protectedFiles.push_back(path);
    }
    return {};
}

Status ReportFiles::write(const std::function<Result<std::string>(const std::string& path)>& format) {
    for (auto [file, path] : std::views::zip(files_, paths_)) {
        MW_TRY(file.write(MW_TRY(format(path))));
        MW_TRY(file.commit());
    }
    return {};
}

} // namespace mw::cli

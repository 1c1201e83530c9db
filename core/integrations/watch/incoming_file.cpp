#include "core/integrations/watch/incoming_file.h"

#include "core/connectors/dataset.h"
#include "core/platform/file_activity.h"
#include "core/text/ascii.h"

#include <filesystem>
#include <format>
#include <ranges>

namespace mw {
namespace {

/// Removes a trailing date or number from `name`: `orders_2027-01-04T09` becomes `orders`.
std::string removeSerialSuffix(const std::string& name) {
    for (std::size_t offset = 1; offset < name.size(); ++offset) {
        if (isOneOf(name[offset - 1], "_-. ") && isDigit(name[offset]))
            return name.substr(0, offset - 1);
    }
    return name;
}

} // namespace

std::optional<FileState> FileState::read(const std::string& path) {
    const std::optional<platform::FileChange> change = platform::getLastFileChange(path);
    if (!change)
        return std::nullopt;
    return FileState{std::format("{} {}", change->size, change->time.count()), change->size,
                     std::chrono::system_clock::time_point(change->time)};
}

bool isFileComplete(const std::string& path, const FileState& state, std::chrono::milliseconds quietPeriod) {
    return std::chrono::abs(std::chrono::system_clock::now() - state.changeTime) >= quietPeriod &&
           !platform::hasFileWriter(path);
}

Result<std::vector<std::string>> listIncomingFiles(const std::string& directory) {
    namespace fs = std::filesystem;
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(directory, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        // Spark and Hadoop write under _temporary first.
        if (const std::string name = entry->path().filename(); name.starts_with('.') || name == "_temporary")
            entry.disable_recursion_pending();
        else if (isTableFile(name))
            files.push_back(entry->path().lexically_relative(directory));
    }
    if (error)
        return makeError(ErrorCode::InputRead, MessageTemplate::tr("Cannot read the directory %1: %2."), directory,
                         error.message());
    std::ranges::sort(files);
    return files;
}

Result<TablePlan> findTableForFile(const Plan& plan, const std::string& relativePath) {
    const std::filesystem::path path = std::filesystem::path(relativePath).replace_extension();
    if (const TablePlan* exactMatch =
            plan.findTable(plan.findTableByName(relativePath) != nullptr ? relativePath : path.string()))
        return *exactMatch;
    std::vector<std::string> names{path.filename(), removeSerialSuffix(path.filename())};
    for (std::filesystem::path parentPath = path.parent_path(); !parentPath.empty();
         parentPath = parentPath.parent_path())
        names.push_back(parentPath.filename());
    for (const std::string& name : names) {
        // A plan that was generated from an input directory has earlier dates in its table names.
        auto matches = plan.tables | std::views::filter([&](const TablePlan& table) {
                           const std::string baseName = std::filesystem::path(table.name).filename();
                           return normalizeName(baseName) == normalizeName(name) ||
                                  normalizeName(removeSerialSuffix(baseName)) == normalizeName(name);
                       });
        if (matches.empty())
            continue;
        const TablePlan& first = matches.front();
        for (const TablePlan& other : matches) {
            if (other.columns != first.columns || other.mode != first.mode || other.idColumn != first.idColumn)
                return makeDecisionError(
                    ErrorCode::WatchTable,
                    MessageTemplate::tr("The file name matches the plan's tables %1 and %2, which differ."),
                    quoteName(first.name), quoteName(other.name));
        }
        return first;
    }
    return makeDecisionError(
        ErrorCode::WatchTable,
        MessageTemplate::tr("No table of the plan matches the name of the file or of a parent directory."));
}

} // namespace mw

#include "ui/assignment_export.h"

#include "core/platform/output_file.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace mw::ui {
namespace {

/// A table's name may contain path separators, which must not lead out of the directory.
std::string toFileStem(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return c == '/' || c == '\\' || static_cast<unsigned char>(c) < ' '; }, '_');
    return name.empty() || name.starts_with('.') ? "_" + name : name;
}

/// Returns a stem for each table. No two of their files have the same name, even on a case-insensitive file system.
std::vector<std::string> chooseFileStems(std::span<const TableAssignment> tables) {
    std::map<std::string, int> nameCounts;
    for (const TableAssignment& table : tables)
        ++nameCounts[table.tableName];
    std::set<std::string> usedStems;
    std::vector<std::string> stems;
    for (const TableAssignment& table : tables) {
        const std::string base =
            toFileStem((nameCounts[table.tableName] > 1 ? table.sourceName + "." : "") + table.tableName);
        std::string stem = base;
        for (int number = 2; usedStems.contains(foldCase(stem)) || usedStems.contains(foldCase(stem) + ".date-formats");
             ++number)
            stem = base + "-" + std::to_string(number);
        usedStems.insert({foldCase(stem), foldCase(stem) + ".date-formats"});
        stems.push_back(std::move(stem));
    }
    return stems;
}

} // namespace

Status saveAssignments(const std::string& directory, std::span<const TableAssignment> tables,
                       const std::vector<std::string>& inputFiles, bool overwrite) {
    const std::vector<std::string> stems = chooseFileStems(tables);
    std::map<std::string, std::string> contentByPath;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const std::string stemPath = std::filesystem::path(directory) / stems[index];
        contentByPath[stemPath + ".json"] = tables[index].assignment;
        if (!tables[index].dateFormats.empty())
            contentByPath[stemPath + ".date-formats.json"] = tables[index].dateFormats;
    }
    for (const auto& [path, content] : contentByPath)
        MW_TRY(checkNotAnInput(path, inputFiles));
    for (const auto& [path, content] : contentByPath)
        MW_TRY(OutputFile::checkAvailable(path, {.overwrite = overwrite}));
    for (const auto& [path, content] : contentByPath)
        MW_TRY(saveFile(path, content + "\n", {.overwrite = overwrite}));
    return {};
}

} // namespace mw::ui

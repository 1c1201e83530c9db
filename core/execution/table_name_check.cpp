#include "core/execution/table_name_check.h"

#include "core/detection/object_name.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <filesystem>

namespace mw {
namespace {

/// Returns the names that identify `table`: its own, and that of the source directory that contains it.
std::vector<std::string> listTableNames(const TableRef& table, bool hasDirectory) {
    std::vector<std::string> names;
    forEachSplit(table.name, table.metadata ? "" : "/", [&](std::string_view name) { names.emplace_back(name); });
    if (hasDirectory && table.location.ends_with("/" + table.relativePath)) {
        const std::filesystem::path directory =
            std::filesystem::path(table.location.substr(0, table.location.size() - table.relativePath.size()))
                .parent_path();
        // A home directory is named after the user who runs the job.
        if (!isInWordList(directory.parent_path().filename().native(), "home Users"))
            names.push_back(directory.filename());
    }
    return names;
}

} // namespace

Status checkTableNames(Dataset& dataset, const DetectionRules& rules) {
    const AllowList allowList(rules.allowList);
    for (std::size_t index = 0; index < dataset.tables.size(); ++index) {
        for (const std::string& name : listTableNames(dataset.tables[index], dataset.hasDirectory)) {
            if (const std::optional<Message> type = findPersonInObjectName(name, allowList))
                return makeDecisionError(ErrorCode::NameTable,
                                         MessageTemplate::tr("The name or path of table %1 of %2, with the pattern %3, "
                                                             "appears to contain %4. Only values can be masked."),
                                         index + 1, dataset.tables.size(), quoteName(toCharacterPattern(name)), *type);
        }
    }
    for (Message& note : dataset.notes) {
        if (findPersonInObjectName(note.render(), allowList))
            note = MessageTemplate::tr("Some files or objects are skipped. They are not listed, because a name appears "
                                       "to contain personal data.");
    }
    return {};
}

} // namespace mw

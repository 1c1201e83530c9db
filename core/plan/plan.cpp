#include "core/plan/plan.h"

#include "core/common/limits.h"
#include "core/io/text_stream.h"
#include "core/text/ascii.h"

namespace mw {

std::vector<std::string> TablePlan::columnNames() const {
    std::vector<std::string> names;
    std::ranges::transform(columns, std::back_inserter(names), &ColumnRule::name);
    return names;
}

Result<Plan> Plan::load(const std::string& path) {
    const std::string text = MW_TRY(readTextFile(path, limits::maxDocumentBytes));
    return addErrorContext(path, parse(text));
}

Status Plan::addTable(TablePlan table) {
    if (std::ranges::find(tables, table.name, &TablePlan::name) != tables.end())
        return makeError(ErrorCode::PlanSameName,
                         MessageTemplate::tr("Two tables are named %1, so one plan cannot distinguish them."),
                         quoteName(table.name));
    tables.push_back(std::move(table));
    return {};
}

void Plan::removeDanglingForeignKeys() {
    std::erase_if(foreignKeys, [this](const ForeignKey& foreignKey) {
        return findTableByName(foreignKey.table) == nullptr || findTableByName(foreignKey.parentTable) == nullptr;
    });
}

const TablePlan* Plan::findTable(const std::string& table) const {
    return tables.size() == 1 ? tables.data() : findTableByName(table);
}

const TablePlan* Plan::findTableByName(const std::string& table) const {
    if (const auto exact = std::ranges::find(tables, table, &TablePlan::name); exact != tables.end())
        return &*exact;
    // A file moved out of its directory still matches its plan, unless another table has the same file name.
    const std::string normalizedName = normalizeName(table);
    const auto matches = [&](const TablePlan& plan) {
        const std::string name = normalizeName(plan.name);
        return name == normalizedName || name.ends_with("/" + normalizedName) || normalizedName.ends_with("/" + name);
    };
    return std::ranges::count_if(tables, matches) == 1 ? &*std::ranges::find_if(tables, matches) : nullptr;
}

std::string_view getLanguageName(Language language) {
    return language == Language::Spanish ? "spanish" : "english";
}

std::optional<Language> parseLanguage(std::string_view name) {
    for (const Language language : {Language::English, Language::Spanish}) {
        if (equalsIgnoringCase(name, getLanguageName(language)))
            return language;
    }
    return std::nullopt;
}

std::optional<TargetPlatform> parseTargetPlatform(std::string_view name) {
    if (equalsIgnoringCase(name, "delphix"))
        return TargetPlatform::Delphix;
    return equalsIgnoringCase(name, "maskwright") ? std::optional(TargetPlatform::Maskwright) : std::nullopt;
}

} // namespace mw

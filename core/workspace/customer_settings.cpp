#include "core/workspace/customer_settings.h"

#include <algorithm>

namespace mw {

MaskingScope CustomerSettings::scope() const {
    const bool usesList = environment == Environment::Prod && list().ids().size() > 0;
    return {environment, usesList ? lists[currentIndex].list : nullptr, nearIds};
}

void CustomerSettings::selectList(std::size_t index) {
    currentIndex = index;
    nearIds = InexactIdPolicy::Stop;
}

void CustomerSettings::addList(const std::string& name) {
    lists.emplace_back();
    selectList(lists.size() - 1);
    renameList(name);
}

void CustomerSettings::renameList(const std::string& name) {
    const std::string baseName = name.empty() ? CustomerSettings().lists.front().name : name;
    std::string uniqueName = baseName;
    lists[currentIndex].name.clear();
    for (int number = 2; std::ranges::count(lists, uniqueName, &List::name) > 0; ++number)
        uniqueName = baseName + " " + std::to_string(number);
    lists[currentIndex].name = uniqueName;
}

void CustomerSettings::removeList() {
    lists.erase(lists.begin() + static_cast<std::ptrdiff_t>(currentIndex));
    if (lists.empty())
        lists = CustomerSettings().lists;
    selectList(std::min(currentIndex, lists.size() - 1));
}

void CustomerSettings::setIds(IdList ids) {
    lists[currentIndex].list = std::make_shared<CustomerList>(std::move(ids));
}

void CustomerSettings::addIds(const IdList& newIds) {
    IdList all = list().ids();
    all.append(newIds);
    setIds(std::move(all));
    // The user's choice about near matches applied only to the previous IDs.
    nearIds = InexactIdPolicy::Stop;
}

void CustomerSettings::removeIds(const std::vector<bool>& entries) {
    IdList remainingIds;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        if (!entries[entry])
            remainingIds.add(list().ids()[entry]);
    }
    setIds(std::move(remainingIds));
}

void CustomerSettings::removeDuplicates() {
    std::vector<bool> isDuplicate;
    for (std::size_t entry = 0; entry < list().ids().size(); ++entry)
        isDuplicate.push_back(list().getFirstOccurrence(entry) != entry);
    removeIds(isDuplicate);
}

} // namespace mw

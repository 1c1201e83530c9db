#pragma once

#include "core/plan/scope.h"

namespace mw {

/// The user's customer lists, and the environment, which determines whether they apply. Copies share the immutable
/// lists.
struct CustomerSettings {
    struct List {
        std::string name;
        std::shared_ptr<const CustomerList> list = std::make_shared<CustomerList>();
    };

    Environment environment = Environment::Dev;
    std::vector<List> lists{{MessageTemplate::tr("Customers").translated()}}; ///< Never empty.
    std::size_t currentIndex = 0;
    InexactIdPolicy nearIds = InexactIdPolicy::Stop;

    [[nodiscard]] const CustomerList& list() const { return *lists[currentIndex].list; }
    [[nodiscard]] MaskingScope scope() const;

    void selectList(std::size_t index);
    /// Adds an empty list and makes it current.
    void addList(const std::string& name);
    /// Renames the current list. A number is appended if `name` is in use.
    void renameList(const std::string& name);
    void removeList();

    // The following functions modify the current list.
    void addIds(const IdList& newIds);
    void removeIds(const std::vector<bool>& entries);
    void removeDuplicates();

private:
    void setIds(IdList ids);
};

} // namespace mw

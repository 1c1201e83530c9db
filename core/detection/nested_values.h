#pragma once

#include "core/table/batch.h"
#include "core/text/json.h"

#include <map>
#include <set>

namespace mw {

/// The nested values of a column, grouped by key, so that each key can be classified like a column.
class NestedValues {
public:
    struct Member {
        std::string key;
        std::vector<Cell> values; ///< Valid for the lifetime of this object.
    };

    /// Collects from the `cells` that contain JSON, XML, or a PostgreSQL array or hstore. `subject` is the entity that
    /// the column describes, such as "product", or empty. Array elements get `name` as their key.
    NestedValues(const std::string& name, const std::string& subject, std::span<const Cell> cells);
    /// Collects from an entity-attribute-value table, where `keys` has the attribute name for each of `values`.
    NestedValues(std::span<const Cell> keys, std::span<const Cell> values);

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    /// The distinct names of JSON and hstore members, at any depth.
    [[nodiscard]] const std::set<std::string>& memberNames() const { return memberNames_; }

private:
    void add(const std::string& key, std::string_view value);
    void addMemberName(const std::string& name);
    void collectJson(const Json& json, const std::string& key);
    void collectXml(std::string_view text, const std::string& subject);

    std::vector<Member> members_;
    std::map<std::string, std::size_t> indexes_;
    std::set<std::string> memberNames_;
    Arena arena_;
};

} // namespace mw

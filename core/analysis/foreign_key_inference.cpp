#include "core/analysis/foreign_key_inference.h"

#include "core/analysis/key_catalog.h"
#include "core/analysis/key_containment.h"
#include "core/detection/header_words.h"
#include "core/detection/lexicon.h"
#include "core/text/ascii.h"

#include <set>

namespace mw {
namespace {

using KeyWords = std::span<const std::string>;
using KeyTables = std::span<const KeyTable* const>;
/// Unset if a rule does not apply to a name. Null if it applies, but the values confirm no single parent.
using ParentMatch = std::optional<const KeyColumn*>;

/// Whether `word` turns a noun into another entity, as `type` does in `customer_type_id`.
bool isClassifierWord(std::string_view word) {
    return isInWordList(word, "type kind status state category class group level role tipo estado categoria clase "
                              "grupo nivel rol");
}

bool hasPersonNames(const KeyTable& table) {
    return std::ranges::any_of(table.scan->columns, [](const ColumnScan& column) {
        return column.finding.isPersonal() && isInWordList(column.finding.kind, "given-name surname full-name");
    });
}

std::string concatenateWords(KeyWords words) {
    return std::ranges::fold_left(words, std::string(), std::plus());
}

/// Finds the parent of the columns of one table.
class ParentFinder {
public:
    ParentFinder(const KeyCatalog& catalog, const KeyTable& table) : catalog_(&catalog), table_(&table) {
        for (const Column& column : table.scan->schema)
            siblingNames_.insert(concatenateWords(KeyName(column.name).words));
    }

    /// Returns null if `child` has no parent.
    [[nodiscard]] const KeyColumn* findParent(const KeyColumn& child) const {
        const KeyWords words = child.name.words;
        const bool isExternal = std::ranges::any_of(
            words, [](const std::string& word) { return isInWordList(word, "external ext legacy remote externo"); });
        if (words.empty() || isExternal || isPolymorphic(child))
            return nullptr;
        // The first rule that applies to the name decides.
        for (const auto rule :
             {&ParentFinder::matchTableName, &ParentFinder::matchTableAndColumnName, &ParentFinder::matchKeyName,
              &ParentFinder::matchQualifiedName, &ParentFinder::matchRole, &ParentFinder::matchAbbreviation}) {
            if (const ParentMatch match = (this->*rule)(child))
                return *match;
        }
        return nullptr;
    }

private:
    /// Whether another column names the table to which each value of `child` refers.
    [[nodiscard]] bool isPolymorphic(const KeyColumn& child) const {
        const std::string noun = concatenateWords(child.name.words);
        const auto hasSibling = [&](std::string_view suffixes) {
            bool isFound = false;
            forEachSplit(suffixes, " ", [&](std::string_view suffix) {
                isFound |= siblingNames_.contains(noun + std::string(suffix)) ||
                           siblingNames_.contains(std::string(suffix) + noun);
            });
            return isFound;
        };
        if (hasSibling("table tablename tabla") || (noun == "object" && siblingNames_.contains("contenttype")))
            return true;
        // `customer_type` beside `customer_id` is an attribute of the customer.
        const bool isGeneric = isInWordList(noun, "entity object item record resource target source subject owner "
                                                  "parent element model entidad objeto");
        return hasSibling("type kind class model module tipo") &&
               (isGeneric || catalog_->findTables(child.name.words, *table_).empty());
    }

    [[nodiscard]] static const KeyColumn* findKeyInTable(const KeyColumn& child, const KeyTable& parent,
                                                         NameEvidence evidence) {
        const auto isParent = [&](const KeyColumn& key, NameEvidence keyEvidence) {
            return key.isCandidateKey && &key != &child && isContainedInKey(*child.summary, *key.summary, keyEvidence);
        };
        for (const KeyColumn& key : parent.columns) {
            if (key.isCandidateKey && key.name.normalized == child.name.normalized && &key != &child)
                return isParent(key, evidence) ? &key : nullptr;
        }
        const bool hasIdMarker = child.name.marker == KeyName::Marker::Id;
        const KeyColumn* primaryKey = parent.primaryKey;
        if (primaryKey != nullptr &&
            isParent(*primaryKey, hasIdMarker || !hasSmallIntegers(*child.summary) ? evidence : NameEvidence::Weak))
            return primaryKey;
        const KeyColumn* match = nullptr;
        for (const KeyColumn& key : parent.columns) {
            const bool isReference = key.name.marker == KeyName::Marker::Id && !key.name.words.empty() &&
                                     !parent.words.empty() &&
                                     stemNoun(key.name.words.back()) != stemNoun(parent.words.back());
            if (!isReference && !hasSmallIntegers(*key.summary) && isParent(key, evidence) &&
                std::exchange(match, &key) != nullptr)
                return nullptr;
        }
        return match;
    }

    /// Returns the key of the only element of `parents` that has the values of `child`.
    [[nodiscard]] ParentMatch matchTables(const KeyColumn& child, KeyTables parents, NameEvidence evidence) const {
        if (parents.empty())
            return std::nullopt;
        if (parents.size() > KeyCatalog::maxCandidateCount)
            return nullptr;
        const KeyColumn* match = nullptr;
        for (const KeyTable* parent : parents) {
            if (parent == table_ && &child == table_->primaryKey)
                return nullptr;
            const KeyColumn* key = findKeyInTable(child, *parent, evidence);
            if (key != nullptr && std::exchange(match, key) != nullptr)
                return nullptr;
        }
        return match;
    }

    /// `customer_id` and `id_cliente`; `status_id` in `orders` for `order_statuses`.
    [[nodiscard]] ParentMatch matchTableName(const KeyColumn& child) const {
        const KeyName& name = child.name;
        const std::string& noun = name.words.back();
        // Without an ID marker, `orders` and `num_orders` are counts, and `order` is a position.
        if (name.marker != KeyName::Marker::Id && !name.normalized.starts_with("cod") &&
            hasSmallIntegers(*child.summary) &&
            ((noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us") && !noun.ends_with("is")) ||
             (name.marker == KeyName::Marker::None &&
              isInWordList(noun, "order orden position rank level page line rating score version stock"))))
            return nullptr;
        std::vector<std::string> ownedName = table_->words;
        ownedName.append_range(name.words);
        KeyTables parents = catalog_->findTables(ownedName, *table_);
        // In `orders`, `status_id` refers to `order_statuses`, but `item_id` refers to `items` if that table exists.
        if (const KeyTables named = catalog_->findTables(name.words, *table_);
            parents.empty() || (!named.empty() && !isClassifierWord(noun)))
            parents = named;
        // A second unique ID that is named for its own table is a business key.
        if (std::ranges::contains(parents, table_) && !child.summary->hasDuplicates &&
            !name.normalized.starts_with("fk"))
            return nullptr;
        return matchTables(child, parents,
                           name.marker == KeyName::Marker::None ? NameEvidence::Weak : NameEvidence::Exact);
    }

    /// `patient_mrn` for `patients.mrn`.
    [[nodiscard]] ParentMatch matchTableAndColumnName(const KeyColumn& child) const {
        const KeyWords words = child.name.words;
        for (std::size_t wordCount = 1; wordCount < words.size() && !child.name.hasLeadingMarker; ++wordCount) {
            const KeyTables parents = catalog_->findTables(words.first(wordCount), *table_);
            if (parents.size() != 1 || parents[0] == table_)
                continue;
            for (const KeyColumn& key : parents[0]->columns) {
                if (key.isCandidateKey && key.name.marker != KeyName::Marker::Id &&
                    std::ranges::equal(key.name.words, words.subspan(wordCount)) &&
                    isContainedInKey(*child.summary, *key.summary, NameEvidence::Weak))
                    return &key;
            }
        }
        return std::nullopt;
    }

    /// `mrn` or `emp_no`, where that is the name of another table's key.
    [[nodiscard]] ParentMatch matchKeyName(const KeyColumn& child) const {
        const std::span<const KeyColumn* const> keys = catalog_->findKeys(child);
        const bool isGeneric = isInWordList(concatenateWords(child.name.words),
                                            "name nombre title type tipo status estado value index row line seq "
                                            "sequence serial record entry year anio month day rank position version "
                                            "unnamed column col field c");
        // Unrelated tables number their rows alike, as WordPress's do in `meta_id`.
        const bool isSmallInteger = hasSmallIntegers(*child.summary);
        if (isGeneric || keys.size() > KeyCatalog::maxCandidateCount ||
            (isSmallInteger && &child == table_->primaryKey))
            return std::nullopt;
        // Of tables that share a key, the parent has the most values, or else has the people.
        const auto rankKey = [](const KeyColumn* key) {
            return std::tuple(key == key->table->primaryKey, key->summary->valueCount, hasPersonNames(*key->table));
        };
        std::vector<const KeyColumn*> matches;
        for (const KeyColumn* key : keys) {
            const bool isPrimary = key == key->table->primaryKey;
            const bool isDeclared = key->table->scan->schema[key->index].isUnique;
            const bool isKey = isPrimary || isDeclared || (!isSmallInteger && key->summary->valueCount >= 10);
            const bool isExact = isPrimary && (child.name.marker != KeyName::Marker::None || !isSmallInteger);
            if (key == &child || (isKey && isContainedInKey(*child.summary, *key->summary,
                                                            isExact ? NameEvidence::Exact : NameEvidence::Weak)))
                matches.push_back(key);
        }
        std::ranges::sort(matches, std::greater(), rankKey);
        if (matches.empty() || matches[0] == &child)
            return std::nullopt;
        const bool isAmbiguous = matches.size() > 1 && (isSmallInteger || rankKey(matches[0]) == rankKey(matches[1]));
        return isAmbiguous ? nullptr : matches[0];
    }

    /// `billing_contact_id`, `fk_user_author` and `id_cliente_envio`.
    [[nodiscard]] ParentMatch matchQualifiedName(const KeyColumn& child) const {
        const KeyWords words = child.name.words;
        if (child.name.marker == KeyName::Marker::None || &child == table_->primaryKey)
            return std::nullopt;
        const NameEvidence evidence =
            child.name.marker == KeyName::Marker::Id ? NameEvidence::Qualified : NameEvidence::Weak;
        for (std::size_t wordCount = words.size() - 1; wordCount > 0; --wordCount) {
            const bool isNounFirst = child.name.hasLeadingMarker;
            const KeyWords noun = isNounFirst ? words.first(wordCount) : words.last(wordCount);
            const KeyWords role = isNounFirst ? words.subspan(wordCount) : words.first(words.size() - wordCount);
            const KeyTables parents = catalog_->findTables(noun, *table_);
            // `payment_type_id` does not refer to a table of all `types`, nor `fk_product_type` to `products`.
            const bool isOtherEntity =
                (wordCount == 1 && isClassifierWord(noun[0]) && !std::ranges::contains(parents, table_) &&
                 !isInWordList(role[0], "old new from to previous prev next default primary current parent billing "
                                        "shipping assigned owner")) ||
                (isNounFirst && (isClassifierWord(role.back()) || header::isObjectWord(role.back())));
            if (!isOtherEntity && !parents.empty())
                return matchTables(child, parents, evidence);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<const KeyTable*> findTablesNamed(std::string_view nouns) const {
        std::vector<const KeyTable*> tables;
        forEachSplit(nouns, " ", [&](std::string_view noun) {
            const KeyTables named = catalog_->findTables(std::array{std::string(noun)}, *table_);
            tables.append_range(named.first(std::min(named.size(), KeyCatalog::maxCandidateCount + 1)));
        });
        return tables;
    }

    /// `parent_id`, `manager_id`, `post_author` and `created_by`.
    [[nodiscard]] ParentMatch matchRole(const KeyColumn& child) const {
        using enum KeyName::Role;
        const KeyName::Role role = child.name.role;
        // A flag such as `is_owner` has the value 1, as the first user has.
        const bool isFlagOrCount =
            isInWordList(child.name.words.front(), "is has can allow notify show hide num max es");
        if (role == None || isFlagOrCount || isClassifierWord(child.name.words.back()) || &child == table_->primaryKey)
            return std::nullopt;
        const std::vector<const KeyTable*> users = findTablesNamed("user usuario");
        const std::vector<const KeyTable*> employees = findTablesNamed("employee emp staff empleado trabajador");
        if (role == Parent || (role == Manager && (std::ranges::contains(employees, table_) ||
                                                   (employees.empty() && std::ranges::contains(users, table_)) ||
                                                   (employees.empty() && users.empty() && hasPersonNames(*table_)))))
            return matchTables(child, {&table_, 1}, NameEvidence::Weak);
        if (!employees.empty() && (role != User || users.empty()))
            return matchTables(child, employees, NameEvidence::Weak);
        return matchTables(child, users.empty() ? findTablesNamed("person persona member") : users, NameEvidence::Weak);
    }

    /// `cust_id` for `customers`.
    [[nodiscard]] ParentMatch matchAbbreviation(const KeyColumn& child) const {
        const std::string& word = child.name.words.front();
        const std::uint32_t wordRank = Lexicon::get().words.find(word);
        if (child.name.marker != KeyName::Marker::Id || child.name.words.size() > 1 || word.size() < 3 ||
            (wordRank != 0 && wordRank < 10'000) || &child == table_->primaryKey)
            return std::nullopt;
        return matchTables(child, catalog_->findAbbreviatedTables(word), NameEvidence::Weak);
    }

    const KeyCatalog* catalog_;
    const KeyTable* table_;
    std::set<std::string> siblingNames_; ///< The `KeyName::words` of every column, concatenated.
};

} // namespace

std::vector<ForeignKey> inferForeignKeys(std::span<const TableScan* const> scans,
                                         std::span<const ForeignKey> knownKeys) {
    using ColumnName = std::pair<std::string_view, std::string_view>;
    std::map<ColumnName, ColumnName> parents;
    for (const ForeignKey& key : knownKeys) {
        for (std::size_t i = 0; i < key.columns.size(); ++i) {
            parents[{key.table, key.columns[i]}] = {key.parentTable, i < key.parentColumns.size() ? key.parentColumns[i]
                                                                                                  : std::string_view()};
        }
    }
    const auto getName = [](const KeyColumn& column) {
        return ColumnName(column.table->scan->name, column.table->scan->schema[column.index].name);
    };
    const KeyCatalog catalog(scans);
    std::vector<ForeignKey> keys;
    for (const KeyTable& table : catalog.tables()) {
        const ParentFinder finder(catalog, table);
        for (const KeyColumn& column : table.columns) {
            const ColumnName child = getName(column);
            const KeyColumn* parentColumn = parents.contains(child) ? nullptr : finder.findParent(column);
            if (parentColumn == nullptr)
                continue;
            const ColumnName parent = getName(*parentColumn);
            if (const auto reverse = parents.find(parent); reverse != parents.end() && reverse->second == child)
                continue;
            parents[child] = parent;
            keys.push_back({std::string(child.first),
                            {std::string(child.second)},
                            std::string(parent.first),
                            {std::string(parent.second)}});
        }
    }
    return keys;
}

} // namespace mw

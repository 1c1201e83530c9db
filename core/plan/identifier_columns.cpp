#include "core/plan/identifier_columns.h"

#include "core/plan/column_rules.h"
#include "core/plan/column_settings.h"
#include "core/plan/foreign_key_graph.h"
#include "core/plan/id_column.h"
#include "core/table/cell_text.h"
#include "core/text/hex.h"

namespace mw {
namespace {

IdentifierKind getRecognizedKind(const Finding& finding) {
    static const std::map<std::string_view, IdentifierKind> kinds{
        {"given-name", IdentifierKind::GivenName}, {"surname", IdentifierKind::Surname},
        {"full-name", IdentifierKind::FullName},   {"email", IdentifierKind::Email},
        {"us-phone", IdentifierKind::Phone},       {"phone", IdentifierKind::Phone},
        {"user-name", IdentifierKind::UserName},   {"street", IdentifierKind::Street},
        {"birth-date", IdentifierKind::BirthDate}};
    if (const auto found = kinds.find(finding.kind); found != kinds.end())
        return found->second;
    // Many people share a routing number, and a security code is too short.
    if (!finding.category || isInWordList(finding.kind, "routing-number security-code json attributes opaque"))
        return IdentifierKind::None;
    const std::string& code = finding.category->code;
    const bool isCode = findBuiltInCategory(code) == nullptr || isInWordList(code, "CREDIT_CARD IBAN_CODE CRYPTO") ||
                        std::ranges::contains(getIdentifierCategories(), code);
    return isCode ? IdentifierKind::Code : IdentifierKind::None;
}

/// Whether more than half of the values in `sample` satisfy `predicate`.
bool holdsForMostValues(std::span<const Cell> sample, auto predicate) {
    return 2 * std::ranges::count_if(
                   sample, [&](const Cell& cell) { return cell.hasValue() && predicate(getTrimmedText(cell)); }) >
           std::ranges::count_if(sample, &Cell::hasValue);
}

class IdentifierSchemaBuilder {
public:
    IdentifierSchemaBuilder(std::span<const IdentifiedTable* const> tables, std::span<const ForeignKey> foreignKeys)
        : tables_(tables), graph_(ForeignKeyGraph::create(tables, &IdentifiedTable::name, foreignKeys)) {
        schema_.tables.resize(tables.size());
        for (const IdentifiedTable* table : tables) {
            for (const Decision& decision : table->decisions.columns) {
                if (decision.masks() && decision.settings.contains("sameAs"))
                    sharedSources_[decision.getSetting("sameAs")];
            }
        }
    }

    IdentifierSchema build() && {
        std::vector<std::size_t> order = graph_.sortParentsFirst();
        std::ranges::stable_partition(order, [this](std::size_t table) {
            return std::ranges::any_of(std::views::iota(0UZ, tables_[table]->schema.size()),
                                       [&](std::size_t column) { return isShared(table, column); });
        });
        for (const std::size_t table : order) {
            addSources(table);
            pairNames(table);
        }
        for (std::size_t table = 0; table < tables_.size(); ++table)
            resolveSameAs(table);
        addLinks();
        return std::move(schema_);
    }

private:
    [[nodiscard]] std::string getQualifiedName(std::size_t table, std::size_t column) const {
        return formatSameAs(tables_[table]->name, tables_[table]->schema[column].name);
    }

    [[nodiscard]] bool isShared(std::size_t table, std::size_t column) const {
        return !sharedSources_.empty() && tables_[table]->decisions.columns[column].masks() &&
               sharedSources_.contains(getQualifiedName(table, column));
    }

    void addSources(std::size_t table) {
        for (std::size_t column = 0; column < tables_[table]->schema.size(); ++column) {
            const IdentifierSource source{table, column, tables_[table]->identifierKinds[column],
                                          isShared(table, column)};
            if (source.kind == IdentifierKind::None && !source.isShared)
                continue;
            const IdentifierSourceId id = schema_.addSource(source);
            if (source.isShared)
                sharedSources_[getQualifiedName(table, column)] = id;
        }
    }

    /// Pairs the first given name of each run of given names with the surname after it, or else the one before it.
    void pairNames(std::size_t table) {
        std::optional<IdentifierSourceId> givenName;
        IdentifierSource* surname = nullptr;
        for (const IdentifierSourceId id : schema_.tables[table].sources) {
            IdentifierSource& source = schema_.sources[id];
            const std::string name = normalizeName(tables_[table]->schema[source.column].name);
            if (source.kind == IdentifierKind::GivenName && !givenName && !name.contains("middle") &&
                !name.contains("initial"))
                givenName = id;
            else if (source.kind == IdentifierKind::Surname && (surname == nullptr || surname->givenName || givenName))
                surname = &source;
            if (givenName && surname != nullptr && !surname->givenName)
                surname->givenName = std::exchange(givenName, std::nullopt);
        }
    }

    void resolveSameAs(std::size_t table) {
        for (const auto& [column, decision] : std::views::enumerate(tables_[table]->decisions.columns)) {
            const auto found =
                decision.masks() ? sharedSources_.find(decision.getSetting("sameAs")) : sharedSources_.end();
            if (found != sharedSources_.end() && found->second)
                schema_.tables[table].sameAsSources.emplace(column, found->second.value_or(0));
        }
    }

    /// Returns whether each table's rows are about people, directly or through foreign keys.
    [[nodiscard]] std::vector<bool> findTablesAboutPeople() const {
        std::vector<bool> isAboutPeople(tables_.size());
        std::vector<std::size_t> pending;
        for (std::size_t table = 0; table < tables_.size(); ++table) {
            if (!schema_.tables[table].scopeSources.empty())
                pending.push_back(table);
        }
        while (!pending.empty()) {
            const std::size_t table = pending.back();
            pending.pop_back();
            if (!isAboutPeople[table])
                pending.append_range(graph_.getChildren(table));
            isAboutPeople[table] = true;
        }
        return isAboutPeople;
    }

    void addLinks() {
        const std::vector<bool> isAboutPeople = findTablesAboutPeople();
        std::map<std::pair<std::size_t, std::vector<std::size_t>>, std::uint64_t> keyIds;
        for (const auto& [key, child, parent] : graph_.edges()) {
            const auto childColumns = findKeyColumnIndexes(tables_[child]->schema, key.columns);
            const auto parentColumns = findKeyColumnIndexes(tables_[parent]->schema, key.parentColumns);
            const TableDecisions& decisions = tables_[child]->decisions;
            const TableDecisions& parentDecisions = tables_[parent]->decisions;
            const bool leadsToPerson = isIdColumn(decisions.idColumn, key.columns) &&
                                       decisions.entity == tables_[parent]->name && !parentDecisions.entity.empty() &&
                                       (parentDecisions.entity != decisions.entity ||
                                        !isIdColumn(parentDecisions.idColumn, key.parentColumns));
            if (!childColumns || !parentColumns || (!isAboutPeople[parent] && !leadsToPerson))
                continue;
            const auto [entry, isNew] = keyIds.try_emplace({parent, *parentColumns}, keyIds.size() + 1);
            if (isNew)
                schema_.tables[parent].referencedKeys.push_back({*parentColumns, entry->second});
            schema_.tables[child].foreignKeys.push_back({*childColumns, entry->second, leadsToPerson});
        }
    }

    std::span<const IdentifiedTable* const> tables_;
    ForeignKeyGraph graph_;
    IdentifierSchema schema_;
    std::map<std::string, std::optional<IdentifierSourceId>> sharedSources_; ///< By `sameAs` setting.
};

} // namespace

IdentifierKind getImpliedIdentifierKind(const AlgorithmTraits& traits) {
    constexpr std::array nameKinds{IdentifierKind::None, IdentifierKind::GivenName, IdentifierKind::Surname,
                                   IdentifierKind::FullName};
    if (traits.valueCategory == "EMAIL_ADDRESS")
        return IdentifierKind::Email;
    if (traits.valueCategory == "PHONE_NUMBER")
        return IdentifierKind::Phone;
    if (traits.usesCategory || isInWordList(traits.valueCategory, "CREDIT_CARD IBAN_CODE"))
        return IdentifierKind::Code;
    return nameKinds.at(std::to_underlying(traits.outputNamePart));
}

IdentifierKind classifyIdentifierColumn(const Finding& finding, const AlgorithmTraits& traits,
                                        std::span<const Cell> sample) {
    if (traits.readsFreeText || holdsForMostValues(sample, hasUuidHyphens))
        return IdentifierKind::None;
    IdentifierKind kind = getImpliedIdentifierKind(traits);
    if (kind == IdentifierKind::None && finding.isPersonal())
        kind = getRecognizedKind(finding);
    // The user masks an unrecognized column of distinct values one-to-one because people are known by them.
    if (kind == IdentifierKind::None && !finding.category && traits.isOneToOne && areDistinct(sample, 2))
        kind = IdentifierKind::Code;
    Buffer storage;
    const auto isShortNumber = [&](PaddedView text) {
        storage.clear();
        const PaddedView key = appendKey(text, storage);
        const std::size_t digitCount =
            stripLeadingZeros(std::ranges::all_of(key, isDigit) ? key : findDigitCore(key)).size();
        return digitCount >= minNumberDigits && digitCount < minLongNumberDigits;
    };
    const bool isNumber = kind == IdentifierKind::Code || kind == IdentifierKind::Phone;
    return isNumber && holdsForMostValues(sample, isShortNumber) ? IdentifierKind::ShortNumber : kind;
}

IdentifierSchema buildIdentifierSchema(std::span<const IdentifiedTable* const> tables,
                                       std::span<const ForeignKey> foreignKeys) {
    return IdentifierSchemaBuilder(tables, foreignKeys).build();
}

} // namespace mw

#pragma once

#include "core/workspace/workspace.h"

#include <nlohmann/json.hpp>

// The JSON in a workspace file. The keys are the stored format and never change; a missing key reads as its default.
// NOLINTBEGIN(readability-identifier-naming, misc-const-correctness)
template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& stored, const std::optional<T>& value) { stored = value ? json(*value) : json(); }
    static void from_json(const json& stored, std::optional<T>& value) {
        value = stored.is_null() ? std::nullopt : std::optional(stored.get<T>());
    }
};

namespace mw {

inline void to_json(nlohmann::json& stored, const Message& message) {
    stored = message.render();
}
inline void from_json(const nlohmann::json& stored, Message& message) {
    message = stored.get<std::string>();
}

template <class T, class... Members>
void storeMembers(nlohmann::json& stored, const T& value, std::pair<const char*, Members T::*>... members) {
    ((stored[members.first] = value.*members.second), ...);
}

template <class T, class... Members>
void loadMembers(const nlohmann::json& stored, T& value, std::pair<const char*, Members T::*>... members) {
    const T defaults{};
    ((value.*members.second = stored.value(members.first, defaults.*members.second)), ...);
}

/// Defines the JSON form of `Type` from pairs of a key and a pointer to a member.
#define MW_STORED(Type, ...)                                                                                           \
    inline void to_json(nlohmann::json& stored, const Type& value) {                                                   \
        storeMembers(stored, value, __VA_ARGS__);                                                                      \
    }                                                                                                                  \
    inline void from_json(const nlohmann::json& stored, Type& value) {                                                 \
        loadMembers(stored, value, __VA_ARGS__);                                                                       \
    }

// Arrays that are indexed by these enumerations are stored in their order. Add new enumerators at the end.
static_assert(std::ranges::equal(std::array{IdentifierType::Email, IdentifierType::Card, IdentifierType::Ssn,
                                            IdentifierType::Iban, IdentifierType::Nif, IdentifierType::JoinedRows},
                                 std::array{0, 1, 2, 3, 4, 5}, {}, std::to_underlying<IdentifierType>));
static_assert(std::to_underlying(TargetPlatform::Maskwright) == 0 && std::to_underlying(TargetPlatform::Delphix) == 1);

// NOLINTBEGIN(modernize-avoid-c-arrays, modernize-type-traits, modernize-use-ranges)
NLOHMANN_JSON_SERIALIZE_ENUM(Language, {{Language::English, "english"}, {Language::Spanish, "spanish"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Environment,
                             {{Environment::Dev, "DEV"}, {Environment::Uat, "UAT"}, {Environment::Prod, "PROD"}})
NLOHMANN_JSON_SERIALIZE_ENUM(InexactIdPolicy, {{InexactIdPolicy::Stop, "stop"},
                                               {InexactIdPolicy::Match, "match"},
                                               {InexactIdPolicy::Ignore, "ignore"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Decision::Action, {{Decision::Action::Undecided, "undecided"},
                                                {Decision::Action::Keep, "keep"},
                                                {Decision::Action::KeepAnyway, "keep-anyway"},
                                                {Decision::Action::Mask, "mask"}})
// A running job is stored as interrupted, which is correct if the program exits before the record is updated.
NLOHMANN_JSON_SERIALIZE_ENUM(JobRecord::Outcome, {{JobRecord::Outcome::Interrupted, "interrupted"},
                                                  {JobRecord::Outcome::Done, "done"},
                                                  {JobRecord::Outcome::Failed, "failed"},
                                                  {JobRecord::Outcome::Cancelled, "cancelled"}})
// NOLINTEND(modernize-avoid-c-arrays, modernize-type-traits, modernize-use-ranges)

MW_STORED(ForeignKey, std::pair("table", &ForeignKey::table), std::pair("columns", &ForeignKey::columns),
          std::pair("parent", &ForeignKey::parentTable), std::pair("parentColumns", &ForeignKey::parentColumns))
MW_STORED(TableSelection, std::pair("tables", &TableSelection::tables), std::pair("query", &TableSelection::query))
MW_STORED(DetectionSettings, std::pair("piiDetectionEnabled", &DetectionSettings::piiDetectionEnabled),
          std::pair("language", &DetectionSettings::language))
MW_STORED(SourceSettings, std::pair("provider", &SourceSettings::provider),
          std::pair("detection", &SourceSettings::detection), std::pair("links", &SourceSettings::foreignKeys),
          std::pair("customerTable", &SourceSettings::customerTable),
          std::pair("removedLinks", &SourceSettings::removedForeignKeys))
MW_STORED(ReadOptions, std::pair("delimiter", &ReadOptions::delimiter), std::pair("encoding", &ReadOptions::encoding),
          std::pair("header", &ReadOptions::header), std::pair("skipRows", &ReadOptions::skipRows),
          std::pair("skipBadRows", &ReadOptions::skipBadRows))
MW_STORED(TableSettings, std::pair("reading", &TableSettings::readOptions),
          std::pair("detection", &TableSettings::detection), std::pair("idColumn", &TableSettings::idColumn),
          std::pair("customerPath", &TableSettings::customerPath),
          std::pair("quasiIdentifiers", &TableSettings::quasiIdentifiers),
          std::pair("isSkipped", &TableSettings::isSkipped), std::pair("entity", &TableSettings::entity),
          std::pair("hasImportedLinks", &TableSettings::hasImportedLinks))
MW_STORED(TableLinks, std::pair("idColumn", &TableLinks::idColumn), std::pair("entity", &TableLinks::entity),
          std::pair("links", &TableLinks::foreignKeys))
MW_STORED(TableMetadata, std::pair("name", &TableMetadata::name), std::pair("primaryKey", &TableMetadata::primaryKey),
          std::pair("uniqueKeys", &TableMetadata::uniqueKeys), std::pair("links", &TableMetadata::foreignKeys))
MW_STORED(Column, std::pair("name", &Column::name), std::pair("declared", &Column::declaredType),
          std::pair("nullable", &Column::nullable), std::pair("isGenerated", &Column::isGenerated))
MW_STORED(Decision, std::pair("action", &Decision::action), std::pair("algorithm", &Decision::algorithm),
          std::pair("dateFormat", &Decision::dateFormat), std::pair("settings", &Decision::settings),
          std::pair("thresholdPercent", &Decision::thresholdPercent))
inline void to_json(nlohmann::json& stored, const Category& category) {
    stored = {{"code", category.code}, {"label", category.label}};
}
/// A built-in category gets its label in the current language, so that stored tags and new tags match.
inline void from_json(const nlohmann::json& stored, Category& category) {
    const Category* builtIn = findBuiltInCategory(stored.at("code").get<std::string>());
    category = builtIn != nullptr ? *builtIn : Category{stored.at("code"), stored.at("label").get<Message>()};
}
MW_STORED(Finding, std::pair("confidence", &Finding::confidence), std::pair("category", &Finding::category),
          std::pair("inside", &Finding::nestedCategories), std::pair("kind", &Finding::kind),
          std::pair("label", &Finding::label), std::pair("algorithm", &Finding::algorithm),
          std::pair("evidence", &Finding::evidence))
MW_STORED(MatchCounts::Entry, std::pair("rows", &MatchCounts::Entry::rowCount),
          std::pair("firstLine", &MatchCounts::Entry::firstLine))
MW_STORED(MatchCounts, std::pair("entries", &MatchCounts::entries))
MW_STORED(ColumnSettings, std::pair("category", &ColumnSettings::category), std::pair("part", &ColumnSettings::part),
          std::pair("owner", &ColumnSettings::owner), std::pair("address", &ColumnSettings::address))
MW_STORED(ColumnScan, std::pair("finding", &ColumnScan::finding), std::pair("sightings", &ColumnScan::matchCounts),
          std::pair("dateFormat", &ColumnScan::dateFormat), std::pair("needsDateOrder", &ColumnScan::needsDateOrder),
          std::pair("holdsTokens", &ColumnScan::containsTokens), std::pair("profiledAs", &ColumnScan::sampleCategory),
          std::pair("dateSpelling", &ColumnScan::explicitDateFormat), std::pair("settings", &ColumnScan::settings),
          std::pair("suggestions", &ColumnScan::suggestions), std::pair("hasCopies", &ColumnScan::hasCopies))
MW_STORED(TableScan, std::pair("idColumn", &TableScan::idColumn), std::pair("rowsSampled", &TableScan::sampledRowCount),
          std::pair("rowsSwept", &TableScan::scannedRowCount), std::pair("isScanned", &TableScan::isScanned))
MW_STORED(AuditInfo, std::pair("by", &AuditInfo::userName), std::pair("at", &AuditInfo::timestamp))
MW_STORED(ColumnRecord, std::pair("decision", &ColumnRecord::decision), std::pair("made", &ColumnRecord::auditInfo),
          std::pair("note", &ColumnRecord::note), std::pair("correction", &ColumnRecord::correction),
          std::pair("lookedPersonal", &ColumnRecord::wasPersonalAtDecision),
          std::pair("seenType", &ColumnRecord::typeAtDecision),
          std::pair("seenCategory", &ColumnRecord::categoryAtDecision),
          std::pair("seenTags", &ColumnRecord::tagsAtDecision),
          std::pair("lacksDateFormat", &ColumnRecord::lacksDateFormat), std::pair("drifted", &ColumnRecord::hasDrifted),
          std::pair("precedesAnalysis", &ColumnRecord::precedesAnalysis),
          std::pair("isSuggestionRevised", &ColumnRecord::isSuggestionRevised))
MW_STORED(JobOrigin, std::pair("table", &JobOrigin::tableStorageId),
          std::pair("customerList", &JobOrigin::customerList))
MW_STORED(JobRecord, std::pair("title", &JobRecord::title), std::pair("started", &JobRecord::started),
          std::pair("destination", &JobRecord::destination), std::pair("environment", &JobRecord::environment),
          std::pair("keyFingerprint", &JobRecord::keyFingerprint), std::pair("outcome", &JobRecord::outcome),
          std::pair("seconds", &JobRecord::seconds), std::pair("rows", &JobRecord::rowCount),
          std::pair("account", &JobRecord::summary), std::pair("runId", &JobRecord::runId),
          std::pair("origin", &JobRecord::origin), std::pair("arguments", &JobRecord::arguments),
          std::pair("packedPlan", &JobRecord::compressedPlan), std::pair("packedReport", &JobRecord::compressedReport))
MW_STORED(CustomerSettings, std::pair("environment", &CustomerSettings::environment),
          std::pair("current", &CustomerSettings::currentIndex), std::pair("nearIds", &CustomerSettings::nearIds))
#undef MW_STORED

/// The key of a table's `TableLinks` in its stored scan. Null before the first analysis, and absent in version 0.1.0.
constexpr const char* storedLinksKey = "analysis";

} // namespace mw
// NOLINTEND(readability-identifier-naming, misc-const-correctness)

#include "core/detection/profiler.h"

#include "core/common/parallel.h"
#include "core/detection/header_check.h"
#include "core/detection/nested_values.h"
#include "core/detection/object_name.h"
#include "core/detection/opaque_columns.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/detection/schema_findings.h"
#include "core/detection/table_context.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace mw {
namespace {

std::vector<const Recognizer*> listRecognizers(const std::vector<Recognizer>& customRecognizers) {
    std::vector<const Recognizer*> recognizers;
    for (const std::vector<Recognizer>* group : {&customRecognizers, &getBuiltInRecognizers()}) {
        for (const Recognizer& recognizer : *group)
            recognizers.push_back(&recognizer);
    }
    return recognizers;
}

/// Whether `value` is a placeholder for a missing value.
bool isPlaceholder(const ValueFeatures& value) {
    return value.letterCount + value.digitCount == 0 ||
           (value.folded.size() <= 11 &&
            isInWordList(value.folded, "null none nil na n/a n/d nan unknown tbd missing desconocido ninguno"));
}

void addNestedCategory(Finding& finding, const Category& category) {
    if (finding.category && finding.category->code != category.code &&
        std::ranges::count(finding.nestedCategories, category.code, &Category::code) == 0)
        finding.nestedCategories.push_back(category);
}

void addFreeTextCategories(Finding& finding, std::span<const Cell> cells, Language language) {
    std::map<std::string_view, std::size_t> counts;
    for (const Cell& cell : cells) {
        for (const TextFinding& found : findInFreeText(ValueFeatures(cell.text(), language).text, language))
            ++counts[found.category];
    }
    std::vector<Message> parts;
    for (const auto& [code, count] : counts) {
        addNestedCategory(finding, *findBuiltInCategory(code));
        parts.push_back(Message::join({findBuiltInCategory(code)->label, "(" + formatInteger(count) + ")"}, " "));
    }
    finding.evidence.emplace_back(MessageTemplate::tr("the sample has: %1"), Message::join(std::move(parts)));
}

std::vector<std::size_t> findPersonalDateColumns(std::span<const std::vector<ScoredCandidate>> candidates) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < candidates.size(); ++column) {
        const ScoredCandidate& best = findBestCandidate(candidates[column], true);
        if (best.confidence() >= 0.5 && best.recognizer().category == "DATE_TIME")
            columns.push_back(column);
    }
    return columns;
}

/// Runs `task` for each column, in parallel unless `sample` is too small to justify threads.
void forEachColumn(const Batch& sample, const std::function<void(std::size_t)>& task) {
    const ThreadLimit limit(sample.rowCount * sample.columns.size() < 500 ? 1 : 0);
    const Status status = forEachInParallel(sample.columns.size(), [&](std::size_t column) {
        task(column);
        return Status();
    });
    if (!status && status.error().code() == ErrorCode::OutOfMemory)
        throw std::bad_alloc();
    if (!status)
        throw std::runtime_error(status.error().render());
}

} // namespace

Category getCategory(const Recognizer& recognizer) {
    const Category* builtIn = findBuiltInCategory(recognizer.category);
    return builtIn != nullptr ? *builtIn : Category{recognizer.category, recognizer.label};
}

Profiler::Profiler(std::vector<Recognizer> customRecognizers, const std::vector<std::string>& allowList)
    : customRecognizers_(std::move(customRecognizers)),
      recognizers_(listRecognizers(customRecognizers_)),
      nameAnalyzer_(recognizers_),
      allowList_(allowList) {}

Result<std::shared_ptr<const Profiler>> Profiler::create(const DetectionRules& rules) {
    if (rules == DetectionRules()) {
        static const std::shared_ptr<const Profiler> defaultProfiler(new Profiler({}, {}));
        return defaultProfiler;
    }
    std::vector<Recognizer> customRecognizers;
    for (const CustomClassifier& category : rules.categories) {
        if (std::ranges::count(rules.categories, category.name, &CustomClassifier::name) > 1)
            return makeError(ErrorCode::CategoryInvalid, MessageTemplate::tr("Two custom classifiers are named %1."),
                             quoteName(category.name));
        Recognizer recognizer = MW_TRY(category.toRecognizer());
        customRecognizers.push_back(std::move(recognizer));
    }
    return std::shared_ptr<const Profiler>(new Profiler(std::move(customRecognizers), rules.allowList));
}

ColumnFeatures Profiler::extractFeatures(std::string_view name, std::span<const Cell> cells, Language language) const {
    ColumnFeatures features{.name = nameAnalyzer_.analyze(name)};
    boost::unordered_flat_map<std::string_view, std::size_t, std::hash<std::string_view>> indexes;
    indexes.reserve(cells.size());
    for (const Cell& cell : cells) {
        const std::string_view text = cell.hasValue() && cell.kind != CellKind::Binary ? trimSpaces(cell.text()) : "";
        if (text.empty())
            continue;
        if (const auto [entry, isNew] = indexes.try_emplace(text, features.values.size()); isNew)
            features.values.emplace_back(text, language);
        else
            ++features.values[entry->second].occurrenceCount;
    }
    const std::size_t allowedCount =
        std::erase_if(features.values, [&](const ValueFeatures& value) { return allowList_.allows(value.text); });
    std::erase_if(features.values, isPlaceholder);
    if (allowedCount > 0 && features.values.empty())
        features.name = {};
    for (const ValueFeatures& value : features.values)
        features.valueCount += value.occurrenceCount;
    return features;
}

std::vector<ScoredCandidate> Profiler::scoreCandidates(const ColumnFeatures& features) const {
    std::vector<ScoredCandidate> candidates;
    candidates.reserve(recognizers_.size());
    for (const Recognizer* recognizer : recognizers_)
        candidates.emplace_back(*recognizer, features);
    return candidates;
}

Finding Profiler::makeFinding(const std::vector<ScoredCandidate>& candidates) const {
    const ScoredCandidate* best = &findBestCandidate(candidates, true);
    // A custom classifier is more specific than a built-in recognizer, so it takes precedence.
    for (const ScoredCandidate& custom : std::span(candidates).first(customRecognizers_.size())) {
        if (custom.confidence() >= 0.9 && (best->recognizer().category != custom.recognizer().id &&
                                           findBuiltInCategory(best->recognizer().category) != nullptr))
            best = &custom;
    }
    Finding finding{.confidence = best->confidence()};
    if (const ScoredCandidate& harmless = findBestCandidate(candidates, false);
        !finding.isPersonal() && harmless.confidence() >= 0.5)
        best = &harmless;
    if (best->confidence() >= 0.5) {
        finding.category = getCategory(best->recognizer());
        finding.kind = best->recognizer().id;
        finding.label = best->recognizer().label;
        finding.algorithm = best->recognizer().customAlgorithm;
    }
    if (best->confidence() >= 0.1)
        finding.evidence = best->evidence();
    return finding;
}

std::optional<Finding> Profiler::classifyMembers(const NestedValues& members, Finding columnFinding,
                                                 Language language) const {
    for (const NestedValues::Member& member : members.members()) {
        const Finding memberFinding =
            makeFinding(scoreCandidates(extractFeatures(member.key, member.values, language)));
        if (!memberFinding.isPersonal() || !memberFinding.category)
            continue;
        if (!columnFinding.category)
            columnFinding.category = memberFinding.category;
        addNestedCategory(columnFinding, *memberFinding.category);
        columnFinding.confidence = std::max(columnFinding.confidence, memberFinding.confidence);
        columnFinding.evidence.emplace_back(MessageTemplate::tr("one of its members is %1: %2"), memberFinding.label,
                                            Message::join(memberFinding.evidence, "; "));
    }
    for (const std::string& name : members.memberNames()) {
        if (const std::optional<Message> type = findPersonInObjectName(name, allowList_)) {
            columnFinding.category = columnFinding.category.value_or(*findBuiltInCategory("PERSON"));
            columnFinding.confidence = std::max(columnFinding.confidence, 0.9);
            columnFinding.evidence.emplace_back(MessageTemplate::tr("a member's name appears to contain %1"), *type);
            break;
        }
    }
    if (columnFinding.category && !columnFinding.nestedCategories.empty()) {
        columnFinding.nestedCategories.insert(columnFinding.nestedCategories.begin(), *columnFinding.category);
        columnFinding.category = *findBuiltInCategory("FREE_TEXT");
        std::erase_if(columnFinding.nestedCategories,
                      [](const Category& category) { return category.code == "FREE_TEXT"; });
    }
    return columnFinding.category ? std::optional(std::move(columnFinding)) : std::nullopt;
}

std::optional<Finding> Profiler::classifyNested(const Table& table, std::size_t column,
                                                const NameAnalysis& name) const {
    const std::span<const Cell> cells = table.sample.originalCells(column);
    if (const auto keys = findAttributeNameColumn(table.schema, column)) {
        if (auto found = classifyMembers(
                {table.sample.originalCells(*keys), cells},
                {.kind = "attributes", .label = MessageTemplate::tr("Attributes with personal data")}, table.language))
            return found;
    }
    return classifyMembers(
        {table.schema[column].name, name.objectWord.empty() ? name.personWord : name.objectWord, cells},
        {.kind = "json", .label = MessageTemplate::tr("Nested personal data")}, table.language);
}

std::vector<Finding> Profiler::profile(const Table& table, const std::vector<bool>& requestedColumns) const {
    const std::size_t columnCount = table.schema.size();
    const auto isRequested = [&](std::size_t column) { return requestedColumns.empty() || requestedColumns[column]; };
    std::vector<ColumnCandidates> columnCandidates(columnCount);
    forEachColumn(table.sample, [&](std::size_t column) {
        // A column that is only context needs few values.
        const std::span<const Cell> cells = table.sample.originalCells(column);
        ColumnFeatures features = extractFeatures(
            table.schema[column].name,
            isRequested(column) ? cells : cells.first(std::min<std::size_t>(cells.size(), 20)), table.language);
        features.type = table.schema[column].type;
        columnCandidates[column] = {features.name, scoreCandidates(features)};
    });

    const NameAnalysis tableName = nameAnalyzer_.analyze(table.name);
    const auto candidates = scoreInTableContext(columnCandidates, tableName, table.sample);
    const bool isPersonal = std::ranges::any_of(
        candidates, [](const auto& all) { return findBestCandidate(all, true).confidence() >= 0.5; });
    const bool isLookupTable = isReferenceTable(table.schema, nameAnalyzer_, tableName, candidates);
    std::vector<Finding> findings(columnCount);
    forEachColumn(table.sample, [&](std::size_t column) {
        if (!isRequested(column))
            return;
        findings[column] = makeFinding(candidates[column]);
        if (isLookupTable && findings[column].isPersonal())
            findings[column] = {
                .confidence = 0.2,
                .evidence = {MessageTemplate::tr("the table is a lookup table that describes no person")}};
        if (auto opaque = classifyOpaqueColumn(table.schema[column], columnCandidates[column].name, isPersonal))
            findings[column] = std::move(*opaque);
        if (findings[column].kind == "prose")
            addFreeTextCategories(findings[column], table.sample.originalCells(column), table.language);
        if (auto nestedFinding = classifyNested(table, column, columnCandidates[column].name))
            findings[column] = std::move(*nestedFinding);
    });
    classifyUnreadableColumns(table, nameAnalyzer_, isPersonal && !isLookupTable, findPersonalDateColumns(candidates),
                              findings);
    for (std::size_t column = 0; column < columnCount; ++column) {
        if (!isRequested(column))
            findings[column] = {};
    }
    return findings;
}

std::optional<std::size_t> Profiler::findValueInHeader(const Schema& schema, const Batch& sample) const {
    return mw::findValueInHeader(schema, sample, nameAnalyzer_);
}

void addMatchCounts(Finding& finding, const MatchCounts& matchCounts, std::uint64_t rowCount, bool isFreeText) {
    const auto* const mostFrequent = std::ranges::max_element(matchCounts.entries, {}, &MatchCounts::Entry::rowCount);
    if (mostFrequent->rowCount == 0)
        return;
    const auto getIdentifierType = [&](const MatchCounts::Entry& entry) {
        return static_cast<IdentifierType>(&entry - matchCounts.entries.data());
    };
    if (!finding.isPersonal()) {
        const Recognizer& recognizer = isFreeText
                                           ? *std::ranges::find(getBuiltInRecognizers(), "prose", &Recognizer::id)
                                           : getRecognizer(getIdentifierType(*mostFrequent));
        finding = {.category = getCategory(recognizer), .kind = recognizer.id, .label = recognizer.label};
    }
    for (const MatchCounts::Entry& entry : matchCounts.entries) {
        if (entry.rowCount == 0)
            continue;
        const IdentifierType identifier = getIdentifierType(entry);
        const bool isConfident =
            identifier == IdentifierType::Email || identifier == IdentifierType::Iban || entry.rowCount > 2;
        finding.confidence = std::max(finding.confidence, isConfident ? 0.97 : 0.8);
        addNestedCategory(finding, getCategory(getRecognizer(identifier)));
        const MessageTemplate text =
            entry.firstLine > 0 ? MessageTemplate::tr("the full scan found %1 in %2 of %3 rows, first on line %4")
                                : MessageTemplate::tr("the scan found %1 in %2 of %3 sampled rows");
        finding.evidence.emplace_back(text, describeIdentifier(identifier), formatInteger(entry.rowCount),
                                      formatInteger(rowCount), entry.firstLine);
    }
}

bool isFreeText(std::span<const Cell> sample) {
    const auto valueCount = std::ranges::count_if(sample, &Cell::hasValue);
    const auto multiWordCount = std::ranges::count_if(sample, [](const Cell& cell) {
        const std::string_view start = cell.text().substr(0, 200);
        return std::ranges::count(start, ' ') >= 1 &&
               2 * std::ranges::count_if(start, isDigit) < std::ssize(start) - std::ranges::count(start, ' ');
    });
    return 2 * multiWordCount > valueCount;
}

} // namespace mw

#include "core/detection/opaque_columns.h"

#include "core/table/cell_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"
#include "core/text/well_known_binary.h"

#include <re2/re2.h>

#include <ranges>
#include <set>

namespace mw {
namespace {

bool containsListedWord(std::span<const std::string> words, std::string_view wordList) {
    return std::ranges::any_of(words, [&](std::string_view word) {
        return isInWordList(word, wordList) ||
               (word.ends_with('s') && isInWordList(word.substr(0, word.size() - 1), wordList));
    });
}

/// The leading non-blank values of a column.
class LeadingValues {
public:
    explicit LeadingValues(std::span<const Cell> cells) {
        for (std::size_t row = 0; row < cells.size() && values_.size() < 50; ++row) {
            if (const std::string_view text = getTrimmedText(cells[row]); !text.empty())
                values_.push_back(text);
        }
    }

    [[nodiscard]] std::span<const std::string_view> values() const { return values_; }
    [[nodiscard]] bool mostSatisfy(auto predicate) const {
        return 2 * std::ranges::count_if(values_, predicate) > std::ssize(values_);
    }
    [[nodiscard]] bool mostMatch(const RE2& pattern) const {
        return mostSatisfy(
            [&](std::string_view text) { return RE2::PartialMatch({text.data(), text.size()}, pattern); });
    }

private:
    std::vector<std::string_view> values_;
};

/// Whether `hex`, a binary value, is text, which the leak check reads.
bool isEncodedText(std::string_view hex) {
    std::string bytes;
    for (std::size_t offset = 2; offset + 1 < hex.size() && bytes.size() < 4096; offset += 2)
        bytes += static_cast<char>(std::stoi(std::string(hex.substr(offset, 2)), nullptr, 16));
    while (hex.size() > 2 * (bytes.size() + 1) && !bytes.empty() && isNonAscii(bytes.back()))
        bytes.pop_back();
    bytes.erase(bytes.find_last_not_of('\0') + 1);
    return isValidUtf8(bytes) && !bytes.starts_with("%PDF") && std::ranges::none_of(bytes, [](char c) {
               return static_cast<unsigned char>(c) < ' ' && !isOneOf(c, "\t\r\n");
           });
}

bool isOpaqueBinary(const Column& column, const LeadingValues& values, const NameAnalysis& name) {
    const bool isShort =
        std::ranges::all_of(values.values(), [](std::string_view hex) { return hex.size() <= 2 + 40; });
    const bool isKeyOrVersion = column.isUnique || isInWordList(column.declaredType, "rowversion timestamp") ||
                                containsListedWord(name.words, "id uuid guid rowguid version rowversion flag mask");
    return !(isShort && isKeyOrVersion) && values.mostSatisfy([](std::string_view hex) {
        return hex.starts_with("\\x") && hex.size() > 2 + 6 && std::ranges::all_of(hex.substr(2, 8194), isHex) &&
               !isEncodedText(hex);
    });
}

/// Whether a range or an interval in `column` is an age, or starts at a personal date of its row.
bool revealsBirthDate(const Profiler::Table& table, std::size_t column, const LeadingValues& values,
                      const NameAnalysis& name, std::span<const std::size_t> personalDateColumns) {
    static const RE2 dateRange(R"(^\{?[\[(](?:"?\d{4}-\d\d-\d\d[^,]*,[^,]*|,"?\d{4}-\d\d-\d\d[^,]*)[\])])");
    static const RE2 exactAge(R"(^(?:@ )?(?:\d\d+ years?(?: \d+ (?:mons?|days?))+|\d{4,} days)\b|^P\d\d+Y\d+[MD])");
    const std::string& type = table.schema[column].declaredType;
    const bool isDateRange = values.mostMatch(dateRange);
    if (values.mostMatch(exactAge) ||
        ((isDateRange || type.starts_with("interval") || type.ends_with("range")) &&
         containsListedWord(name.words, "age life lifespan lifetime alive birth born dob edad vida nacimiento")))
        return true;
    if (!isDateRange)
        return false;
    const auto containsPersonalDate = [&](std::size_t row) {
        return std::ranges::any_of(personalDateColumns, [&](std::size_t dateColumn) {
            const std::string_view date = table.sample.originalCells(dateColumn)[row].text().substr(0, 10);
            return dateColumn != column && date.size() == 10 &&
                   table.sample.originalCells(column)[row].text().contains(date);
        });
    };
    return 2 * std::ranges::count_if(std::views::iota(0UZ, table.sample.rowCount), containsPersonalDate) >
           std::ranges::count_if(table.sample.originalCells(column), &Cell::hasValue);
}

/// Whether `column` is an `ltree` with words that identify its rows, unlike the paths of a few categories.
bool isIdentifyingLabelPath(const Column& column, const LeadingValues& values) {
    if (!column.declaredType.ends_with("ltree"))
        return false;
    std::set<std::string> words;
    for (const std::string_view path : values.values())
        words.insert_range(NameAnalyzer::splitWords(path));
    return 4 * words.size() > values.values().size() + 3;
}

Finding makeOpaqueFinding(std::string_view category, std::string kind, Message label) {
    return {.confidence = unlinkedOpaqueConfidence,
            .category = *findBuiltInCategory(category),
            .kind = std::move(kind),
            .label = std::move(label)};
}

/// Returns the finding of a column that is personal if its table is linked to people.
std::optional<Finding> classifyByValueType(const Column& column, const LeadingValues& values,
                                           const NameAnalysis& name) {
    static const RE2 searchVector(R"(^'[^']+':\d+[A-D]?(?:,\d+[A-D]?)*(?: '|$))");
    const std::string& type = column.declaredType;
    if (values.mostSatisfy([](std::string_view text) { return findWkbCoordinates(text).has_value(); }) ||
        (column.syntax == TextSyntax::Other && (type.contains("geometry") || type.contains("geography") ||
                                                isInWordList(type, "point polygon path circle box"))))
        return makeOpaqueFinding("LOCATION", column.type == ColumnType::Binary ? "opaque" : "derived",
                                 MessageTemplate::tr("Geometry"));
    if (column.syntax == TextSyntax::SearchVector || values.mostMatch(searchVector))
        return makeOpaqueFinding("FREE_TEXT", "derived", MessageTemplate::tr("Search index"));
    const bool isEmbedding =
        column.syntax == TextSyntax::Other && (type.contains("vector(") || type.contains("halfvec"));
    if (isEmbedding || isIdentifyingLabelPath(column, values) ||
        (column.type == ColumnType::Binary && isOpaqueBinary(column, values, name)))
        return makeOpaqueFinding("SENSITIVE_ATTRIBUTE", "opaque", MessageTemplate::tr("Opaque data"));
    return std::nullopt;
}

/// Whether the name of `table`, or that of a column such as `user_id`, links its rows to people.
bool isNamedAsLinkedToPeople(const Profiler::Table& table, const NameAnalyzer& names) {
    const NameAnalysis tableName = names.analyze(table.name);
    return !tableName.personWord.empty() ||
           containsListedWord(tableName.words, "attachment upload message mail email session audit signature adjunto "
                                               "mensaje") ||
           std::ranges::any_of(table.schema, [&](const Column& column) {
               const NameAnalysis name = names.analyze(column.name);
               return (!name.personWord.empty() && containsListedWord(name.words, "id fk uuid key")) ||
                      (name.words.size() > 1 && name.words.back() == "by");
           });
}

/// Whether `table` has a text column from which the search vector in `column` may have been computed.
bool hasSearchSource(const Profiler::Table& table, std::size_t column) {
    const std::span<const Cell> vectors = table.sample.originalCells(column);
    std::size_t valueCount = 0;
    std::size_t explainedCount = 0;
    for (std::size_t row = 0; row < std::min(vectors.size(), 50UZ); ++row) {
        std::string rowText;
        for (std::size_t other = 0; other < table.schema.size(); ++other)
            rowText += other == column ? "" : fold(table.sample.originalCells(other)[row].text().substr(0, 20'000));
        forEachSplit(vectors[row].text().substr(0, 2000), "' ", [&](std::string_view lexeme) {
            if (isAlpha(lexeme.front())) {
                ++valueCount;
                explainedCount += rowText.contains(lexeme.substr(0, 3)) ? 1 : 0;
            }
        });
    }
    return 10 * explainedCount >= 8 * valueCount;
}

} // namespace

bool isUnlinkedOpaqueFinding(const Finding& finding) {
    return !finding.isPersonal() && isInWordList(finding.kind, "opaque derived");
}

void markLinkedToPeople(Finding& finding) {
    finding.confidence = 0.8;
    finding.evidence = {
        MessageTemplate::tr("its values cannot be checked, and the table is about people or refers to them")};
}

void classifyUnreadableColumns(const Profiler::Table& table, const NameAnalyzer& names, bool hasPersonalColumn,
                               std::span<const std::size_t> personalDateColumns, std::span<Finding> findings) {
    // A product's image is about nobody, even if the table records who uploaded it.
    const std::vector<std::string> tableWords = NameAnalyzer::splitWords(table.name);
    const bool isCatalog =
        !hasPersonalColumn && !tableWords.empty() &&
        containsListedWord(std::span(tableWords).last(std::min(tableWords.size(), 2UZ)),
                           "product category categories brand film movie album book country countries "
                           "region city cities icon logo font theme producto categoria pais");
    std::optional<bool> isLinked;
    const auto isLinkedToPeople = [&] {
        if (!isLinked)
            isLinked = hasPersonalColumn || isNamedAsLinkedToPeople(table, names);
        return *isLinked;
    };
    for (std::size_t column = 0; column < findings.size() && !isCatalog; ++column) {
        const Column& declared = table.schema[column];
        Finding& finding = findings[column];
        if ((declared.type > ColumnType::Text && declared.type != ColumnType::Binary) || finding.kind == "opaque")
            continue;
        const LeadingValues values(table.sample.originalCells(column));
        const NameAnalysis name{.words = NameAnalyzer::splitWords(declared.name)};
        if (std::optional<Finding> opaque = classifyByValueType(declared, values, name)) {
            const bool wasPersonal = finding.isPersonal();
            const bool isSearchIndex = opaque->category && opaque->category->code == "FREE_TEXT";
            finding = std::move(*opaque);
            if (wasPersonal || isLinkedToPeople())
                markLinkedToPeople(finding);
            if (isSearchIndex && !finding.isPersonal() && !hasSearchSource(table, column)) {
                finding.confidence = 0.8;
                finding.evidence = {
                    MessageTemplate::tr("it holds words from outside its table, which cannot be checked")};
            }
        } else if (revealsBirthDate(table, column, values, name, personalDateColumns)) {
            finding = makeOpaqueFinding("DATE_TIME", "derived", MessageTemplate::tr("Age or life span"));
            if (isLinkedToPeople()) {
                finding.confidence = 0.9;
                finding.evidence = {MessageTemplate::tr("its values can reveal a birth date")};
            }
        }
    }
}

} // namespace mw

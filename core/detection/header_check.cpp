#include "core/detection/header_check.h"

#include "core/detection/lexicon.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/table/cell_text.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <ranges>

namespace mw {
namespace {

/// `isLikelyData` says that the header's row resembles the other rows, so that a rare name is sufficient.
bool matchesHeaderAndValues(const Recognizer& recognizer, const ValueFeatures& header, std::span<const Cell> cells,
                            bool isLikelyData) {
    const bool isSingleName = recognizer.category == "PERSON" && header.splitWords().size() == 1;
    const Lexicon& lexicon = Lexicon::get();
    const bool isListedName = lexicon.isUnambiguousName(header.folded) ||
                              (header.folded.size() > 5 && lexicon.words.find(header.folded) == 0);
    if (isLikelyData ? recognizer.test(header) < MatchLevel::Possible
                     : recognizer.test(header) != MatchLevel::Valid || (isSingleName && !isListedName))
        return false;
    std::size_t possibleCount = 0;
    std::size_t validCount = 0;
    for (const Cell& cell : cells) {
        const std::string_view text = getTrimmedText(cell);
        const MatchLevel level =
            text.empty() ? MatchLevel::No : recognizer.test(ValueFeatures(text, Language::English));
        possibleCount += level >= MatchLevel::Possible ? 1 : 0;
        validCount += level == MatchLevel::Valid ? 1 : 0;
    }
    return 2 * possibleCount >= cells.size() && 4 * validCount >= cells.size();
}

/// Whether `name` is an explicit column name such as "email" or "Last name". One such name proves that the row is a
/// header.
bool isExplicitColumnName(const std::string& name, const NameAnalyzer& nameAnalyzer) {
    return NameAnalyzer::splitWords(name).size() <= 2 && std::ranges::none_of(name, isDigit) &&
           std::ranges::any_of(nameAnalyzer.analyze(name).mentions, [](const NameAnalysis::Mention& mention) {
               return mention.support == NameAnalysis::Support::Explicit && mention.recognizer->category != "LOCATION";
           });
}

/// Whether `name` is a meaningful word while all of `cells` are numbers or dates.
bool isWordOverNumericColumn(const std::string& name, std::span<const Cell> cells, const NameAnalyzer& nameAnalyzer) {
    const auto hasDigit = [](const Cell& cell) { return std::ranges::any_of(cell.text().substr(0, 40), isDigit); };
    return std::ranges::none_of(name, isDigit) && !cells.empty() && std::ranges::all_of(cells, hasDigit) &&
           nameAnalyzer.analyze(name).isMeaningful;
}

bool isHeaderCheckApplicable(HeaderCheck check, const ValueFeatures& header, const NameAnalyzer& nameAnalyzer) {
    if (check == HeaderCheck::AddressLine)
        return isDigit(header.folded.front()) || header.splitWords().size() > 2;
    return check == HeaderCheck::UnknownName && nameAnalyzer.analyze(header.text).mentions.empty();
}

/// Whether at least half of the column names recur as values of their columns, outside repeated header rows.
bool recursInColumns(const Schema& schema, const Batch& sample) {
    std::vector<bool> recurs(schema.size());
    for (std::size_t row = 0; row < std::min(sample.rowCount, 200UZ); ++row) {
        const auto equalsName = [&](std::size_t column) {
            return !schema[column].name.empty() && sample.originalCells(column)[row].text() == schema[column].name;
        };
        const auto columns = std::views::iota(0UZ, schema.size());
        if (!std::ranges::all_of(columns, equalsName)) {
            for (const std::size_t column : columns | std::views::filter(equalsName))
                recurs[column] = true;
        }
    }
    return 2 * std::ranges::count(recurs, true) >= std::ssize(schema);
}

/// Whether the only column's `name` is the first line of a log or a letter: a sentence with personal data in it.
bool isPersonalSentence(const std::string& name) {
    return std::ranges::count(name, ' ') >= 3 &&
           std::ranges::any_of(findInFreeText(name, Language::English), [](const TextFinding& finding) {
               return isInWordList(finding.category, "PERSON IP_ADDRESS PHONE_NUMBER EMAIL_ADDRESS");
           });
}

} // namespace

std::optional<std::size_t> findValueInHeader(const Schema& schema, const Batch& sample,
                                             const NameAnalyzer& nameAnalyzer) {
    if (schema.size() == 1 && isPersonalSentence(schema[0].name))
        return 0;
    if (std::ranges::any_of(schema,
                            [&](const Column& column) { return isExplicitColumnName(column.name, nameAnalyzer); }))
        return std::nullopt;
    const auto getLeadingCells = [&](std::size_t column) {
        return sample.originalCells(column).first(std::min<std::size_t>(sample.rowCount, 50));
    };
    const bool isLikelyData = recursInColumns(schema, sample);
    std::size_t numericHeaderCount = 0;
    for (std::size_t column = 0; column < schema.size(); ++column)
        numericHeaderCount +=
            isWordOverNumericColumn(schema[column].name, getLeadingCells(column), nameAnalyzer) ? 1 : 0;
    for (std::size_t column = 0; column < schema.size() && numericHeaderCount < 2; ++column) {
        const ValueFeatures header(trimSpaces(schema[column].name), Language::English);
        if (header.folded.empty())
            continue;
        if (containsPersonName(header.text))
            return column;
        for (const Recognizer& recognizer : getBuiltInRecognizers()) {
            if (recognizer.headerCheck != HeaderCheck::None &&
                matchesHeaderAndValues(recognizer, header, getLeadingCells(column),
                                       isLikelyData && recognizer.headerCheck != HeaderCheck::AddressLine) &&
                isHeaderCheckApplicable(recognizer.headerCheck, header, nameAnalyzer))
                return column;
        }
    }
    return std::nullopt;
}

} // namespace mw

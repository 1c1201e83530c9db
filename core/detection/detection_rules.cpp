#include "core/detection/detection_rules.h"

#include "core/detection/column_name.h"
#include "core/text/unicode.h"

#include <re2/re2.h>

#include <memory>

namespace mw {
namespace {

std::string joinPhrase(std::span<const std::string_view> words) {
    std::string phrase;
    for (const std::string_view word : words)
        phrase.append(word).push_back(' ');
    return phrase;
}

/// Whether `listed` contains `value`, or a run of up to four of its words.
bool hasListedPhrase(const ValueFeatures& value, const std::unordered_set<std::string>& listed) {
    const std::vector<std::string_view> words = listed.empty() ? std::vector<std::string_view>() : value.splitWords();
    for (std::size_t first = 0; first < words.size(); ++first) {
        for (std::size_t count = 1; count <= std::min<std::size_t>(4, words.size() - first); ++count) {
            if (listed.contains(joinPhrase(std::span(words).subspan(first, count))))
                return true;
        }
    }
    return listed.contains(joinPhrase(words));
}

} // namespace

Result<Recognizer> CustomClassifier::toRecognizer() const {
    if (trimSpaces(name).empty())
        return makeError(ErrorCode::CategoryInvalid, MessageTemplate::tr("A custom classifier needs a name."));
    if (findBuiltInCategory(name) != nullptr)
        return makeError(ErrorCode::CategoryInvalid,
                         MessageTemplate::tr("The category %1 is built in. Choose another name."), quoteName(name));
    if (headerWords.empty() && pattern.empty() && words.empty())
        return makeError(ErrorCode::CategoryInvalid,
                         MessageTemplate::tr("The custom classifier %1 needs header words, a pattern or a word list."),
                         quoteName(name));

    std::shared_ptr<const RE2> expression;
    if (!pattern.empty()) {
        // Compile the pattern without the boundaries too, so that an error quotes what the user wrote.
        const RE2 barePattern(pattern, RE2::Quiet);
        expression = std::make_shared<const RE2>(R"((?:^|[^\pL\pN])(?:)" + pattern + R"()(?:$|[^\pL\pN]))", RE2::Quiet);
        if (!barePattern.ok() || !expression->ok()) {
            return makeError(ErrorCode::CategoryPattern,
                             MessageTemplate::tr("The pattern of the custom classifier %1 is not valid RE2: %2."),
                             quoteName(name), (barePattern.ok() ? *expression : barePattern).error());
        }
        if (RE2::FullMatch("", barePattern))
            return makeError(ErrorCode::CategoryPattern,
                             MessageTemplate::tr("The pattern of the custom classifier %1 matches empty text."),
                             quoteName(name));
    }
    auto listed = std::make_shared<std::unordered_set<std::string>>();
    for (const std::string& word : words)
        listed->insert(joinPhrase(ValueFeatures(word, Language::English).splitWords()));
    listed->erase("");

    Recognizer recognizer{.id = name,
                          .category = name,
                          .label = name,
                          .validValuesLabel = MessageTemplate::tr("a match for the custom classifier"),
                          .weights = {0.05, 0.4, 9, 12}};
    for (const std::string& header : headerWords) {
        for (const std::string& word : NameAnalyzer::splitWords(header))
            recognizer.columnNames += word;
        recognizer.columnNames += ' ';
    }
    recognizer.test = [expression, listed](const ValueFeatures& value) {
        const bool matches =
            hasListedPhrase(value, *listed) ||
            (expression && RE2::PartialMatch(re2::StringPiece(value.text.data(), value.text.size()), *expression));
        return matches ? MatchLevel::Valid : MatchLevel::Unlikely;
    };
    recognizer.customAlgorithm = algorithm;
    return recognizer;
}

AllowList::AllowList(const std::vector<std::string>& entries) {
    for (const std::string& entry : entries)
        entries_.insert(fold(entry));
}

bool AllowList::allows(std::string_view value) const {
    if (entries_.empty() || value.size() > ValueFeatures::maxLength)
        return false;
    const std::string folded = fold(value);
    const std::size_t atSign = folded.find('@');
    const bool isOneAddress = atSign != std::string::npos && folded.find_first_of(" ,;") == std::string::npos;
    return entries_.contains(folded) || (isOneAddress && entries_.contains(folded.substr(atSign)));
}

} // namespace mw

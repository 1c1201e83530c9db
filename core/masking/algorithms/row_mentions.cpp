#include "core/masking/algorithms/row_mentions.h"

#include "core/detection/lexicon.h"
#include "core/masking/algorithms/title.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {

RowMentions::RowMentions(const ColumnContext& context, const ColumnChunk& chunk) : context_(&context), chunk_(&chunk) {
    if (!context.hasOtherFreeText)
        return;
    batchCache_ = std::static_pointer_cast<BatchCache>(chunk.batch.sharedCache);
    if (!batchCache_ || batchCache_->masked != context.maskedSiblings) {
        batchCache_ =
            std::make_shared<BatchCache>(BatchCache{context.maskedSiblings, std::vector<Row>(chunk.batch.rowCount)});
        chunk.batch.sharedCache = batchCache_;
    }
}

void RowMentions::Row::addMention(std::string_view original, std::string_view masked, std::string_view category) {
    // A title identifies nobody, but any other value in a title column is treated as a name.
    if (category == "TITLE" && isTitle(original))
        return;
    category = category == "TITLE" ? "PERSON" : category;
    // An initial, an age or a code such as M would match too often.
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(original, isDigit));
    const bool isDistinctive = category == "PERSON" ? original.size() > (original.ends_with('.') ? 2U : 1U)
                                                    : original.size() > (digits == original.size() ? 3U : 2U);
    if (isDistinctive && original.size() <= 400) {
        phrases.add(original, mentions.size());
        mentions.push_back({{.category = category, .score = 1, .isPatternMatch = true}, masked, original});
    }
}

void RowMentions::addNameParts(std::string_view original, std::string_view masked, Row& row) {
    auto& [originalWords, maskedWords] = words_;
    parseName(original.substr(0, 200), context_->language, nameLists_, originalWords);
    parseName(masked.substr(0, 200), context_->language, nameLists_, maskedWords);
    for (std::size_t i = 0; i < originalWords.size(); ++i) {
        if (originalWords[i].role != NameWord::Role::Given && originalWords[i].role != NameWord::Role::Surname)
            continue;
        const std::string_view maskedWord = originalWords.size() == maskedWords.size() ? maskedWords[i].text : "";
        row.addMention(originalWords[i].text, maskedWord, "PERSON");
        forEachSplit(originalWords[i].text, " -", [&](std::string_view word) {
            if (word.size() > 3 && word.size() < originalWords[i].text.size())
                row.addMention(word, maskedWord, "PERSON");
        });
    }
}

void RowMentions::indexRow(const ChunkValue& value, Row& row) {
    row.phrases.clear();
    row.mentions.clear();
    for (const auto& [column, category] : batchCache_ ? batchCache_->masked : context_->maskedSiblings) {
        // The masked text is trimmed only on a match, because it is no longer in the processor's cache.
        if (const Cell& cell = chunk_->batch.outputCells(column)[chunk_->batch.findValueRow(column, value.row)];
            cell.isReplaced)
            row.addMention(chunk_->getOriginalText(column, value), cell.hasValue() ? cell.text() : "", category);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds to the vector.
    for (std::size_t i = 0, fullValueCount = row.mentions.size(); i < fullValueCount; ++i) {
        const Mention fullValue = row.mentions[i];
        if (fullValue.finding.category == "PERSON" && fullValue.original.find_first_of(" -,") != std::string_view::npos)
            addNameParts(fullValue.original, trimSpaces(fullValue.masked), row);
    }
    row.phrases.sort();
    row.isIndexed = true;
}

std::span<const RowMentions::Mention> RowMentions::find(const ChunkValue& value, std::span<const Token> tokens) {
    Row& row = batchCache_ ? batchCache_->rows[value.row] : currentRow_;
    if (!batchCache_ || !row.isIndexed)
        indexRow(value, row);
    occurrences_.clear();
    row.phrases.find(value.text, tokens, occurrences_);
    mentions_.clear();
    for (const auto& [begin, end, tag] : occurrences_) {
        // In mixed-case text, a common lower-case word such as "will" does not match the name Will.
        constexpr std::uint32_t maxCommonWordRank = 400;
        const std::string_view text = value.text.substr(begin, end - begin);
        const std::uint32_t rank =
            isLower(text[0]) && !isLower(row.mentions[tag].original[0]) ? Lexicon::get().words.find(text) : 0;
        const auto token = std::ranges::lower_bound(tokens, begin + 1, {}, &Token::end);
        if (rank != 0 && rank < maxCommonWordRank && token->casing == Token::Casing::Mixed)
            continue;
        Mention& mention = mentions_.emplace_back(row.mentions[tag]);
        mention.masked = trimSpaces(mention.masked);
        // A leading parenthesis or plus sign belongs to the mention.
        const char sign = charAt(value.text, begin - 1);
        mention.finding.begin = begin - (sign == '(' ? static_cast<int>(text.contains(')'))
                                                     : static_cast<int>(sign == '+' && isDigit(text[0])));
        mention.finding.end = end;
    }
    return mentions_;
}

} // namespace mw

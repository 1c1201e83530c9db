#include "core/detection/email.h"
#include "core/detection/leak_scanner.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/known_matches.h"
#include "core/masking/algorithms/letter_case.h"
#include "core/masking/algorithms/row_mentions.h"
#include "core/masking/algorithms/surrogates.h"
#include "core/text/hex.h"
#include "core/text/unicode.h"

#include <ranges>

namespace mw {
namespace {

using EditsByEnd = std::map<std::uint32_t, TextEdit>;

/// Adds `edit` in place of the shorter elements of `edits` that it contains, such as a known name in an unknown
/// address. Does nothing if another element overlaps it.
void addEdit(TextEdit edit, EditsByEnd& edits) {
    const auto first = edits.upper_bound(edit.begin);
    const auto last = edits.upper_bound(edit.end);
    const bool endsInside = last != edits.end() && last->second.begin < edit.end;
    const bool startsInside = first != last && (first->second.begin < edit.begin ||
                                                (first->second.begin == edit.begin && first->first == edit.end));
    if (endsInside || startsInside)
        return;
    edits.erase(first, last);
    const std::uint32_t end = edit.end;
    edits.emplace(end, std::move(edit));
}

/// Replaces the source's known identifiers, the values of the row's masked columns, and the identifiers that
/// `LeakScanner` recognizes by their format.
class MatchReplacement final : public Algorithm {
public:
    MatchReplacement(const BindArguments& arguments, Surrogates surrogates)
        : context_(arguments.context),
          allowList_(arguments.context.rules.allowList),
          scrambler_(arguments.key),
          surrogates_(std::move(surrogates)) {}

    Status mask(ColumnChunk& chunk) const override {
        KnownMatches known = MW_TRY(KnownMatches::create(chunk.batch, allowList_, scrambler_));
        RowMentions rowMentions(context_, chunk);
        for (ChunkValue& value : chunk.values) {
            const bool isBinary = isHexText(value.text);
            EditsByEnd editsByEnd;
            for (IdentifierMatch& match : known.find(value.text, value.row, isBinary))
                addEdit(std::move(match.edit), editsByEnd);
            if (!isBinary) {
                addMentions(value, rowMentions, chunk.arena, editsByEnd);
                MW_TRY(addPatternMatches(value, chunk, editsByEnd));
            }
            std::vector<TextEdit> edits(std::from_range, editsByEnd | std::views::values | std::views::as_rvalue);
            if (edits.empty()) {
                value.setResult(value.text, MaskOutcome::Kept);
                continue;
            }
            std::string result = applyTextEdits(value.text, edits);
            if (context_.maxLength > 0 && !isBinary && countCodePoints(result) > context_.maxLength) {
                for (TextEdit& edit : edits)
                    edit.replacement = resizeText(
                        edit.replacement, countCodePoints(value.text.substr(edit.begin, edit.end - edit.begin)));
                result = applyTextEdits(value.text, edits);
            }
            value.setResult(asStringView(chunk.arena.copy(result)));
        }
        return {};
    }

    [[nodiscard]] std::vector<TextFinding> detectFindings(const ChunkValue& value,
                                                          const ColumnChunk& chunk) const override {
        std::vector<TextFinding> findings;
        if (auto known = KnownMatches::create(chunk.batch, allowList_, scrambler_)) {
            for (const IdentifierMatch& match : known->find(value.text, value.row, isHexText(value.text)))
                findings.push_back({match.edit.begin, match.edit.end, known->getCategory(match), 1, true});
        }
        return findings;
    }

private:
    /// Adds the values of the row's other masked columns.
    void addMentions(const ChunkValue& value, RowMentions& rowMentions, Arena& arena, EditsByEnd& edits) const {
        thread_local std::vector<Token> tokens;
        tokenize(value.text, tokens);
        for (const RowMentions::Mention& mention : rowMentions.find(value, tokens)) {
            const std::string_view text = mention.finding.slice(value.text);
            // The index has rated a lone word of a name, which may be an ordinary word here.
            if (allowList_.allows(text) || (mention.finding.category == "PERSON" && isOrdinaryWord(fold(text))))
                continue;
            const LetterCase letterCase = detectLetterCase(text);
            addEdit(
                {mention.finding.begin, mention.finding.end,
                 mention.masked.empty()
                     ? createMatchScrambler(scrambler_)(text)
                     : std::string(applyLetterCase(
                           mention.masked,
                           letterCase == detectLetterCase(mention.original) ? LetterCase::Mixed : letterCase, arena))},
                edits);
        }
    }

    /// Adds a surrogate for each e-mail address and validated number in `value`.
    Status addPatternMatches(const ChunkValue& value, ColumnChunk& chunk, EditsByEnd& edits) const {
        std::vector<std::pair<IdentifierType, std::string_view>> patterns = findValidatedNumbers(value.text);
        for (std::string_view rest = value.text, address; !(address = findEmailAddress(rest)).empty();) {
            patterns.emplace_back(IdentifierType::Email, address);
            rest = {address.end(), rest.end()};
        }
        for (const auto& [type, text] : patterns) {
            if (allowList_.allows(text))
                continue;
            ChunkValue part{.text = value.text.narrowTo(text), .row = value.row};
            ColumnChunk partChunk{{&part, 1}, chunk.batch, chunk.arena, {}};
            MW_TRY(surrogates_.maskers()[surrogates_.findMaskerIndex(getRecognizer(type).category, text)]->maskValues(
                partChunk));
            const auto begin = static_cast<std::uint32_t>(text.data() - value.text.data());
            addEdit({begin, static_cast<std::uint32_t>(begin + text.size()), std::string(part.masked)}, edits);
        }
        return {};
    }

    ColumnContext context_;
    AllowList allowList_;
    Scrambler scrambler_;
    Surrogates surrogates_;
};

} // namespace

Framework createMatchReplacementFramework() {
    return {
        "match replacement",
        MessageTemplate::tr("Replaces the identifiers of the source's other masked columns with their masked values. "
                            "The remaining text is unchanged."),
        {},
        [](const Parameters&) {
            return AlgorithmTraits{.columnTypes = {ColumnType::Text, ColumnType::Binary},
                                   .keepsLayout = true,
                                   .readsFreeText = true,
                                   .usesMaxLength = true};
        },
        [](const BindArguments& arguments) -> Result<std::unique_ptr<Algorithm>> {
            return std::make_unique<MatchReplacement>(arguments, MW_TRY(Surrogates::bind(arguments)));
        }};
}

} // namespace mw

#include "core/detection/text/text_detector.h"
#include "core/masking/algorithms/known_matches.h"
#include "core/masking/algorithms/letter_case.h"
#include "core/masking/algorithms/row_mentions.h"
#include "core/masking/algorithms/surrogates.h"

#include <ranges>

namespace mw {
namespace {

using Mentions = std::span<const RowMentions::Mention>;

std::string_view formatCategoryLabel(std::string_view category, Arena& arena) {
    char* out = arena.reserveBytes(category.size() + 2);
    *out++ = '<';
    out = std::ranges::copy(category, out).out;
    *out++ = '>';
    return asStringView(arena.commitBytes(out));
}

class TextMasking final : public Algorithm {
public:
    TextMasking(const BindArguments& arguments, std::shared_ptr<const TextDetector> detector, Surrogates surrogates,
                AllowList allowList)
        : context_(arguments.context),
          allowList_(std::move(allowList)),
          scrambler_(arguments.key),
          detector_(std::move(detector)),
          surrogates_(std::move(surrogates)),
          usesLabels_(arguments.parameters.getText("with") != "an X for each character") {}

    Status mask(ColumnChunk& chunk) const override {
        ValueAssembler assembler(surrogates_.maskers());
        DetectionState state{RowMentions(context_, chunk),
                             MW_TRY(KnownMatches::create(chunk.batch, allowList_, scrambler_))};
        for (ChunkValue& value : chunk.values) {
            if (!TextDetector::isText(value.text))
                continue;
            detect(value, state, chunk.arena);
            if (state.findings.empty())
                value.setResult(value.text, MaskOutcome::Kept);
            else
                rewriteValue(value, state.findings, state.mentions, assembler, chunk.arena);
        }
        return assembler.finish(chunk);
    }

    [[nodiscard]] std::vector<TextFinding> detectFindings(const ChunkValue& value,
                                                          const ColumnChunk& chunk) const override {
        DetectionState state{RowMentions(context_, chunk),
                             KnownMatches::create(chunk.batch, allowList_, scrambler_).value_or(KnownMatches())};
        detect(value, state, chunk.arena);
        return state.findings;
    }

private:
    /// Reused across values to avoid allocations.
    struct DetectionState {
        RowMentions row;
        KnownMatches known;
        std::vector<Token> tokens;
        std::vector<TextFinding> findings;
        std::vector<RowMentions::Mention> mentions;
    };

    void detect(const ChunkValue& value, DetectionState& state, Arena& arena) const {
        detector_->find(value.text, state.tokens, state.findings);
        state.mentions.assign_range(state.row.find(value, state.tokens));
        for (const RowMentions::Mention& mention : state.mentions)
            state.findings.push_back(mention.finding);
        if (!state.mentions.empty())
            mergeOverlaps(state.findings);
        addKnownMatches(value, state, arena);
    }

    /// Adds the known identifiers of which the findings would leave a letter or digit.
    static void addKnownMatches(const ChunkValue& value, DetectionState& state, Arena& arena) {
        std::vector<RowMentions::Mention> added;
        for (const IdentifierMatch& match : state.known.find(value.text, value.row)) {
            const auto& [begin, end, replacement] = match.edit;
            std::size_t offset = begin;
            for (auto finding = std::ranges::upper_bound(state.findings, begin, {}, &TextFinding::end);
                 finding != state.findings.end() && offset < end &&
                 !hasLetterOrDigit(value.text.substr(offset, std::max<std::size_t>(finding->begin, offset) - offset));
                 ++finding)
                offset = finding->end;
            if (offset < end)
                added.push_back({{begin, end, state.known.getCategory(match), 1, true},
                                 asStringView(arena.copy(replacement)),
                                 value.text.substr(begin, end - begin)});
        }
        if (added.empty())
            return;
        const auto getEnd = [](const RowMentions::Mention& mention) { return mention.finding.end; };
        std::erase_if(state.mentions, [&](const RowMentions::Mention& mention) {
            const auto next = std::ranges::upper_bound(added, mention.finding.begin, {}, getEnd);
            return next != added.end() && next->finding.begin < mention.finding.end;
        });
        state.mentions.append_range(added);
        std::ranges::sort(state.mentions, {}, getEnd);
        state.findings.append_range(added | std::views::transform(&RowMentions::Mention::finding));
        mergeOverlaps(state.findings);
    }

    void rewriteValue(ChunkValue& value, std::span<const TextFinding> findings, Mentions mentions,
                      ValueAssembler& assembler, Arena& arena) const {
        assembler.beginValue(value);
        std::size_t copied = 0;
        for (const TextFinding& finding : findings) {
            assembler.appendLiteral(value.text.substr(copied, finding.begin - copied));
            copied = finding.end;
            const auto mentionCount = std::ranges::find_if(mentions,
                                                           [&](const RowMentions::Mention& mention) {
                                                               return mention.finding.begin >= finding.end;
                                                           }) -
                                      mentions.begin();
            if (!surrogates_.maskers().empty()) {
                replaceFinding(value.text, finding, mentions.first(mentionCount), assembler, arena);
            } else if (usesLabels_) {
                assembler.appendLiteral(formatCategoryLabel(finding.category, arena));
            } else {
                const std::size_t length = countCodePoints(finding.slice(value.text));
                assembler.appendLiteral(
                    asStringView(arena.commitBytes(std::fill_n(arena.reserveBytes(length), length, 'X'))));
            }
            mentions = mentions.subspan(mentionCount);
        }
        assembler.appendLiteral(value.text.substr(copied));
    }

    /// Replaces each of `mentions` with its column's masked value, and the rest of `finding` with a surrogate.
    void replaceFinding(std::string_view text, const TextFinding& finding, Mentions mentions, ValueAssembler& assembler,
                        Arena& arena) const {
        const std::string_view whole = finding.slice(text);
        // A name inside an e-mail address or URL is not replaced separately.
        if (whole.find_first_of("@/") != std::string_view::npos && !whole.contains(' ') &&
            (mentions.size() != 1 || mentions[0].finding.slice(text) != whole)) {
            const std::string_view category = whole.contains('@') ? "EMAIL_ADDRESS" : "DOMAIN_NAME";
            addSurrogate(whole, mentions.empty() ? finding.category : category, assembler, arena);
            return;
        }
        std::size_t copied = finding.begin;
        for (const RowMentions::Mention& mention : mentions) {
            addSurrogate(text.substr(copied, mention.finding.begin - copied), finding.category, assembler, arena);
            const LetterCase letterCase = detectLetterCase(mention.finding.slice(text));
            assembler.appendLiteral(
                mention.masked.empty()
                    ? formatCategoryLabel(mention.finding.category, arena)
                    : applyLetterCase(mention.masked,
                                      letterCase == detectLetterCase(mention.original) ? LetterCase::Mixed : letterCase,
                                      arena));
            copied = mention.finding.end;
        }
        addSurrogate(text.substr(copied, finding.end - copied), finding.category, assembler, arena);
    }

    void addSurrogate(std::string_view text, std::string_view category, ValueAssembler& assembler, Arena& arena) const {
        if (!hasLetterOrDigit(text)) {
            assembler.appendLiteral(text);
            return;
        }
        const std::size_t begin = text.find_first_not_of(" ,-");
        const std::size_t end = text.find_last_not_of(" ,-") + 1;
        const std::string_view inner = text.substr(begin, end - begin);
        assembler.appendLiteral(text.substr(0, begin));
        assembler.appendMaskedPart(surrogates_.findMaskerIndex(category, inner), inner,
                                   formatCategoryLabel(category, arena));
        assembler.appendLiteral(text.substr(end));
    }

    ColumnContext context_;
    AllowList allowList_;
    Scrambler scrambler_;
    std::shared_ptr<const TextDetector> detector_;
    Surrogates surrogates_; ///< Empty unless findings are replaced with surrogates.
    bool usesLabels_;
};

TextOptions buildTextOptions(const Parameters& parameters, const ColumnContext& context) {
    TextOptions options{context.language,
                        context.thresholdPercent > 0 ? context.thresholdPercent / 100.0
                                                     : parameters.getNumber("threshold"),
                        parameters.getList("categories"), context.rules};
    std::ranges::copy(parameters.getList("allowList"), std::back_inserter(options.rules.allowList));
    return options;
}

Result<std::unique_ptr<Algorithm>> bindText(const BindArguments& arguments) {
    const TextOptions options = buildTextOptions(arguments.parameters, arguments.context);
    auto detector = MW_TRY(TextDetector::create(options));
    Surrogates surrogates;
    if (arguments.parameters.getText("with") == "a surrogate")
        surrogates = MW_TRY(Surrogates::bind(arguments));
    return std::make_unique<TextMasking>(arguments, std::move(detector), std::move(surrogates),
                                         AllowList(options.rules.allowList));
}

} // namespace

Framework createTextFramework() {
    const std::vector<std::string> none;
    return {
        "text redaction",
        MessageTemplate::tr("Replaces personal data in free text, including the values of the row's other masked "
                            "columns. The remaining text is unchanged."),
        {Parameter::createChoice("with", MessageTemplate::tr("Replace with"),
                                 MessageTemplate::tr("The replacement for each finding."),
                                 {"an X for each character", "its category", "a surrogate"}),
         {"threshold",
          Parameter::Type::Number,
          MessageTemplate::tr("Threshold"),
          MessageTemplate::tr("The minimum score of a finding. A lower value finds more, with more false positives."),
          defaultTextThreshold,
          {},
          0.01,
          1},
         {"categories", Parameter::Type::Words, MessageTemplate::tr("Categories"),
          MessageTemplate::tr("Such as PERSON or EMAIL_ADDRESS. Empty for all."), none},
         {"allowList", Parameter::Type::Words, MessageTemplate::tr("Allow list"),
          MessageTemplate::tr("Words and values that stay, besides those of the plan's list."), none}},
        [](const Parameters& parameters) {
            return AlgorithmTraits{.columnTypes = {ColumnType::Text},
                                   .keepsLayout = true,
                                   .readsId = parameters.getText("with") == "a surrogate",
                                   .readsFreeText = true};
        },
        bindText};
}

} // namespace mw

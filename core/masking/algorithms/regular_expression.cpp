#include "core/masking/algorithms/capture_pattern.h"
#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/value_assembler.h"

#include <re2/re2.h>

namespace mw {
namespace {

class RegularExpression final : public Algorithm {
public:
    /// `maskers` has one entry for each capturing group; null keeps the group.
    RegularExpression(CapturePattern pattern, InnerMaskers maskers)
        : pattern_(std::move(pattern)), expression_(pattern_.pattern, RE2::Quiet), maskers_(std::move(maskers)) {}

    Status mask(ColumnChunk& chunk) const override {
        ValueAssembler assembler(maskers_);
        std::vector<re2::StringPiece> submatches(pattern_.groupCount + 1);
        std::vector<re2::StringPiece> groups(maskers_.size());
        for (ChunkValue& value : chunk.values) {
            const std::string_view text = value.text;
            if (!expression_.Match({text.data(), text.size()}, 0, text.size(), RE2::ANCHOR_BOTH, submatches.data(),
                                   static_cast<int>(submatches.size())))
                continue;
            // Groups that lie within others, or in a repetition with several iterations, cannot each be replaced.
            const char* copied = text.data();
            bool hasMaskedGroup = false;
            bool isReplaceable = true;
            for (std::size_t i = 0; i < maskers_.size(); ++i) {
                groups[i] = submatches[pattern_.captures[i].index];
                if (!maskers_[i] || groups[i].data() == nullptr)
                    continue;
                isReplaceable &= !hasEarlierIterations(pattern_.captures[i], submatches);
                if (!groups[i].empty()) {
                    isReplaceable &= groups[i].data() >= std::exchange(copied, groups[i].end());
                    hasMaskedGroup = true;
                }
            }
            if (hasMaskedGroup && isReplaceable)
                appendGroups(value, groups, assembler);
        }
        return assembler.finish(chunk);
    }

private:
    /// Whether a repetition around `capture` matched text before its last iteration.
    static bool hasEarlierIterations(const CapturePattern::Capture& capture,
                                     std::span<const re2::StringPiece> submatches) {
        return std::ranges::any_of(capture.enclosingRepetitions, [&](const CapturePattern::Repetition& repetition) {
            const re2::StringPiece run = submatches[repetition.runIndex];
            const re2::StringPiece lastIteration = submatches[repetition.lastIterationIndex];
            return run.data() != lastIteration.data() || run.size() != lastIteration.size();
        });
    }

    void appendGroups(ChunkValue& value, std::span<const re2::StringPiece> groups, ValueAssembler& assembler) const {
        assembler.beginValue(value);
        const char* copied = value.text.data();
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if (maskers_[i] && !groups[i].empty()) {
                assembler.appendLiteral({std::exchange(copied, groups[i].end()), groups[i].data()});
                assembler.appendMaskedPart(i, {groups[i].data(), groups[i].size()});
            }
        }
        assembler.appendLiteral({copied, value.text.data() + value.text.size()});
    }

    CapturePattern pattern_;
    RE2 expression_;
    InnerMaskers maskers_;
};

Result<CapturePattern> rewritePattern(const Parameters& parameters) {
    if (std::optional<CapturePattern> pattern = CapturePattern::rewrite(parameters.getText("pattern")))
        return std::move(*pattern);
    return makeError(ErrorCode::AlgorithmParameter,
                     MessageTemplate::tr("The pattern repeats a group, and only the last iteration would be masked. "
                                         "Put the repetition inside the group."));
}

Result<std::unique_ptr<Algorithm>> bindRegularExpression(const BindArguments& arguments) {
    InnerMaskers maskers;
    for (const std::string& name : arguments.parameters.getList("algorithms")) {
        maskers.emplace_back();
        if (name != "keep")
            maskers.back() = MW_TRY(arguments.bindInner(name, arguments.context));
    }
    CapturePattern pattern = MW_TRY(rewritePattern(arguments.parameters));
    return std::make_unique<RegularExpression>(std::move(pattern), std::move(maskers));
}

Status validateRegularExpression(const Parameters& parameters) {
    const RE2 expression(parameters.getText("pattern"), RE2::Quiet);
    const std::vector<std::string>& names = parameters.getList("algorithms");
    if (!expression.ok())
        return makeError(ErrorCode::AlgorithmParameter, MessageTemplate::tr("The pattern is not valid RE2: %1."),
                         expression.error());
    if (std::ssize(names) != expression.NumberOfCapturingGroups())
        return makeError(ErrorCode::AlgorithmParameter,
                         MessageTemplate::tr("The pattern has %1 groups, and algorithms are specified for %2."),
                         expression.NumberOfCapturingGroups(), names.size());
    MW_TRY(rewritePattern(parameters));
    if (std::ranges::count(names, "keep") == std::ssize(names) || std::ranges::count(names, "") > 0)
        return makeError(
            ErrorCode::AlgorithmParameter,
            MessageTemplate::tr("Each group needs an algorithm or \"keep\", and at least one an algorithm."));
    return {};
}

} // namespace

Framework createRegularExpressionFramework() {
    return {"regular expression",
            MessageTemplate::tr(
                "Each group of a pattern through its own algorithm. The rest stays; a value that does not match "
                "is scrambled."),
            {{"pattern", Parameter::Type::Pattern, MessageTemplate::tr("Pattern"),
              MessageTemplate::tr("RE2, for the whole value, such as (\\w+)-(\\d+).")},
             {"algorithms", Parameter::Type::Algorithms, MessageTemplate::tr("Algorithms"),
              MessageTemplate::tr("For each group in turn, an algorithm's name or \"keep\".")}},
            // The union of the context that the groups' algorithms may need.
            [](const Parameters&) {
                return AlgorithmTraits{.columnTypes = {ColumnType::Text},
                                       .keepsLayout = true,
                                       .keepsUnmatchedText = true,
                                       .usesDateFormat = true,
                                       .readsId = true};
            },
            bindRegularExpression,
            validateRegularExpression};
}

} // namespace mw

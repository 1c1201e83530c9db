#include "core/detection/scoring.h"

#include "core/text/ascii.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mw {
namespace {

using Support = NameAnalysis::Support;

// Log-odds. A column is personal if their sum is at least zero.
constexpr double priorLogOdds = -4;
constexpr double explicitNameWeight = 5.5;
constexpr double hintedNameWeight = 2.2;
constexpr double personWordWeight = 0.6;
constexpr double qualifiedNameWeight = 0.5;
constexpr double matchingShapeWeight = 1.2;
constexpr double mismatchedShapeWeight = -7;
constexpr double unrelatedNameWeight = -1.5;
constexpr double objectWordWeight = -3.5;
constexpr double matchingContextWeight = 1.6;
constexpr double mismatchedContextWeight = -1.5;
constexpr double adjacentAddressWeight = 5;
constexpr double emailOverlapWeight = 6;
constexpr double incompatibleTypeWeight = -5;

/// Returns 0 for a `value` up to `from`, 1 from `to`, and interpolates linearly between them.
double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// Whether a column of the declared `type` can contain what `recognizer` detects.
bool isCompatibleType(ColumnType type, const Recognizer& recognizer) {
    switch (type) {
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return recognizer.category == "DATE_TIME";
    case ColumnType::Boolean:
        return recognizer.category == "SENSITIVE_ATTRIBUTE";
    case ColumnType::Real:
        return recognizer.category == "SENSITIVE_ATTRIBUTE" || recognizer.id == "coordinates";
    case ColumnType::Integer:
    case ColumnType::Decimal:
        return recognizer.category != "PERSON" && recognizer.category != "EMAIL_ADDRESS" && recognizer.id != "street" &&
               recognizer.id != "city" && recognizer.id != "user-name";
    default:
        return true;
    }
}

} // namespace

ScoredCandidate::ScoredCandidate(const Recognizer& recognizer, const ColumnFeatures& features)
    : recognizer_(&recognizer), nameIsMeaningful_(features.name.isMeaningful) {
    logOdds_ += priorLogOdds;
    scoreName(features.name);
    matchValues(features);
    scoreValues(features);
    if (!isCompatibleType(features.type, recognizer))
        addEvidence(incompatibleTypeWeight,
                    MessageTemplate::tr("its declared type is incompatible with this classification"));
}

void ScoredCandidate::addEvidence(double weight, Message reason) {
    logOdds_ += weight;
    evidence_.push_back(std::move(reason));
}

void ScoredCandidate::scoreName(const NameAnalysis& name) {
    const NameAnalysis::Mention* mention = name.findMention(*recognizer_);
    const NameAnalysis::Mention role{recognizer_, Support::Hint, name.personWord};
    if (mention == nullptr && !name.personWord.empty() && name.mentions.empty() && recognizer_->category == "PERSON" &&
        recognizer_->id != "initial")
        mention = &role;
    if (mention == nullptr)
        return;
    if (!name.qualifierWord.empty()) {
        addEvidence(qualifiedNameWeight, {MessageTemplate::tr("the name says %1, but also %2"),
                                          quoteName(mention->phrase), quoteName(name.qualifierWord)});
        return;
    }
    nameSupport_ = mention->support;
    if (nameSupport_ == Support::Explicit)
        addEvidence(explicitNameWeight, {MessageTemplate::tr("the name says %1"), quoteName(mention->phrase)});
    else
        addEvidence(hintedNameWeight + (name.personWord.empty() ? 0 : personWordWeight),
                    {MessageTemplate::tr("the name has %1"), quoteName(mention->phrase)});
}

void ScoredCandidate::matchValues(const ColumnFeatures& features) {
    // Most recognizers match no value of a column, so probe evenly spaced values first and return early.
    constexpr std::size_t probeCount = 48;
    if (nameSupport_ == Support::None && features.values.size() > 2 * probeCount) {
        MatchLevel best = MatchLevel::No;
        for (std::size_t i = 0; i < probeCount && best != MatchLevel::Valid; ++i)
            best = std::max(best, recognizer_->test(features.values[i * features.values.size() / probeCount]));
        const bool dependsOnContext = recognizer_->contextGroup == ContextGroup::Addresses ||
                                      recognizer_->category == "PERSON" || recognizer_->id == "user-name";
        // Free text is personal even if only a few percent of its values name a person.
        const MatchLevel requiredLevel = recognizer_->id == "prose" ? MatchLevel::Unlikely : MatchLevel::Valid;
        if (best < (dependsOnContext && !nameIsMeaningful_ ? MatchLevel::Possible : requiredLevel)) {
            matchCounts_[0] = features.valueCount;
            return;
        }
    }
    for (const ValueFeatures& value : features.values) {
        const MatchLevel level = recognizer_->test(value);
        matchCounts_.at(static_cast<std::size_t>(level)) += value.occurrenceCount;
        // A single free-text match may be a false positive of the tagger, but one that many rows repeat counts twice.
        distinctValidCount_ += level == MatchLevel::Valid
                                   ? 1 + static_cast<int>(recognizer_->id == "prose" && value.occurrenceCount > 2)
                                   : 0;
    }
}

std::size_t ScoredCandidate::countMatches(MatchLevel minLevel) const {
    return std::accumulate(matchCounts_.begin() + static_cast<int>(minLevel), matchCounts_.end(), std::size_t{0});
}

double ScoredCandidate::getMatchRate(MatchLevel minLevel) const {
    return static_cast<double>(countMatches(minLevel)) /
           static_cast<double>(std::max<std::size_t>(1, countMatches(MatchLevel::No)));
}

void ScoredCandidate::scoreValues(const ColumnFeatures& features) {
    if (features.valueCount == 0) {
        if (nameSupport_ != Support::None)
            addEvidence(0, MessageTemplate::tr("the sample has no values to check"));
        return;
    }
    const EvidenceWeights& weights = recognizer_->weights;
    valueWeight_ = std::min(weights.maxWeight, weights.weightPerValue * static_cast<double>(distinctValidCount_)) *
                   ramp(getMatchRate(MatchLevel::Valid), weights.baselineRate, weights.saturationRate);
    if (valueWeight_ > 0 && recognizer_->testDistribution != nullptr && !recognizer_->testDistribution(features.values))
        valueWeight_ = 0;
    const double valueWeight = valueWeight_;
    const auto formatMatchCount = [&](MessageTemplate text, MatchLevel minLevel) {
        return Message(text, formatInteger(countMatches(minLevel)), formatInteger(features.valueCount),
                       recognizer_->validValuesLabel);
    };
    if (valueWeight > 0)
        addEvidence(valueWeight, formatMatchCount(MessageTemplate::tr("%1 of %2 values are %3"), MatchLevel::Valid));

    if (nameSupport_ != Support::None) {
        const MatchLevel requiredLevel =
            nameSupport_ == Support::Explicit ? MatchLevel::Unlikely : MatchLevel::Possible;
        const double weight =
            mismatchedShapeWeight + ((matchingShapeWeight - mismatchedShapeWeight) *
                                     (nameSupport_ == Support::Explicit ? ramp(getMatchRate(requiredLevel), 0.02, 0.45)
                                                                        : ramp(getMatchRate(requiredLevel), 0.2, 0.7)));
        if (weight < 0 && valueWeight == 0)
            addEvidence(weight, formatMatchCount(MessageTemplate::tr("only %1 of %2 values match the expected format"),
                                                 requiredLevel));
        else if (valueWeight == 0)
            addEvidence(weight, formatMatchCount(MessageTemplate::tr("%1 of %2 values match the expected format"),
                                                 requiredLevel));
        else
            logOdds_ += std::max(weight, 0.0);
    }
    // The column name does not penalize conclusive values.
    if (nameSupport_ != Support::Explicit && (weights.maxWeight < 10 || valueWeight == 0) && recognizer_->isPersonal &&
        logOdds_ > priorLogOdds)
        applyPenalties(features);
}

void ScoredCandidate::applyPenalties(const ColumnFeatures& features) {
    if (!features.name.objectWord.empty())
        addEvidence(
            objectWordWeight + (nameSupport_ == Support::None ? unrelatedNameWeight : 0),
            {MessageTemplate::tr("the name has %1, which is not about a person"), quoteName(features.name.objectWord)});
    else if (nameSupport_ == Support::None && nameIsMeaningful_ && recognizer_->id != "prose")
        logOdds_ += unrelatedNameWeight;

    if (recognizer_->category != "PERSON")
        return;
    const bool hasLatinLetters =
        std::ranges::any_of(features.values, [](const ValueFeatures& value) { return !value.compact.empty(); });
    if (nameSupport_ == Support::Hint && features.values.size() >= 8 && getMatchRate(MatchLevel::Valid) < 0.12 &&
        hasLatinLetters)
        addEvidence(-hintedNameWeight, MessageTemplate::tr("very few of its values are known names"));
    else if (!features.name.objectWord.empty() || (features.name.hasOtherWord && features.name.personWord.empty()))
        penalizePersonNames(
            MessageTemplate::tr("things are named after people too, and many of its values are not known names"));
    else if (features.values.size() <= 12 && features.valueCount >= 3 * features.values.size())
        penalizePersonNames(MessageTemplate::tr("it has few distinct values, and many of them are not known names"));
}

/// Products and places are also named after people, but their columns have a lower rate of valid names.
void ScoredCandidate::penalizePersonNames(Message reason) {
    const double penalty = std::exchange(valueWeight_, 0) * (1 - ramp(getMatchRate(MatchLevel::Valid), 0.5, 0.8));
    if (penalty > 0)
        addEvidence(-penalty, std::move(reason));
}

void ScoredCandidate::scorePersonContext(const TableContext& context) {
    const bool isName = recognizer_->category == "PERSON" && recognizer_->id != "initial";
    const bool isPlausible = countMatches(MatchLevel::No) > 0 && getMatchRate(MatchLevel::Possible) >= 0.7;
    if (isPlausible && (isName ? context.isInEmail : recognizer_->id == "user-name" && context.isEmailUser))
        addEvidence(emailOverlapWeight, MessageTemplate::tr("its values are in the row's e-mail address"));
    // A single repeated name is not evidence.
    const bool hasValueEvidence =
        valueWeight_ > 0 && (distinctValidCount_ > 1 || countMatches(MatchLevel::No) < 3 || !isName);
    if (nameSupport_ != Support::Hint && (nameSupport_ == Support::Explicit || !hasValueEvidence || nameIsMeaningful_))
        return;
    const bool hasPersonContext =
        context.isAboutPeople || (context.hasPersonColumn && recognizer_->category == "SENSITIVE_ATTRIBUTE");
    if (hasPersonContext && (isPlausible || hasValueEvidence)) {
        addEvidence(matchingContextWeight, MessageTemplate::tr("the table is about people"));
    } else if (context.isAboutObjects && !hasPersonContext) {
        addEvidence(mismatchedContextWeight, MessageTemplate::tr("the table is about things, not people"));
        if (isName)
            penalizePersonNames(MessageTemplate::tr("many of its values are not known names"));
    }
}

void ScoredCandidate::scoreAddressContext(const TableContext& context) {
    const std::string& id = recognizer_->id;
    if (countMatches(MatchLevel::No) > 0 && getMatchRate(MatchLevel::Possible) < (id == "postcode" ? 0.55 : 0.7))
        return;
    // An address has each part once, and in a usual order.
    const std::string& before = context.precedingAddressParts;
    const std::string& after = context.followingAddressPart;
    const bool isMissingPart = !isInWordList(id, before) && id != after;
    const bool isInExpectedPosition =
        (id == "postcode" && (before.contains(' ') || (!before.empty() && !after.empty()) || before == "city")) ||
        (id == "city" && (isInWordList("street", before) || before == "postcode") &&
         (!after.empty() || getMatchRate(MatchLevel::Valid) > 0.15)) ||
        (id == "region" && before.ends_with("city") && (!after.empty() || getMatchRate(MatchLevel::Valid) > 0.15));
    if (nameSupport_ == Support::None && !nameIsMeaningful_ && countMatches(MatchLevel::No) > 0 && isMissingPart &&
        isInExpectedPosition)
        addEvidence(adjacentAddressWeight,
                    MessageTemplate::tr("it has the expected format and is next to an address column"));
    else if (id == "coordinates" && context.isCoordinatePair &&
             (nameSupport_ == Support::Hint ||
              (!nameIsMeaningful_ && (context.hasAddressColumn || context.isAboutPeople))))
        addEvidence(adjacentAddressWeight,
                    MessageTemplate::tr("it and an adjacent column form a latitude and longitude pair"));
    else if (context.hasAddressColumn && (nameSupport_ == Support::Hint ||
                                          (nameSupport_ == Support::None && valueWeight_ > 0 && !nameIsMeaningful_)))
        addEvidence(matchingContextWeight, MessageTemplate::tr("other columns are parts of an address"));
}

void ScoredCandidate::scoreWithSexColumn() {
    if (recognizer_->id != "title" || getMatchRate(MatchLevel::Valid) < 0.5 || getMatchRate(MatchLevel::Possible) < 0.9)
        return;
    logOdds_ = 0;
    evidence_.clear();
    addEvidence(matchingContextWeight, MessageTemplate::tr("its titles reveal the sex in another column"));
}

ScoredCandidate ScoredCandidate::withContext(const TableContext& context) const {
    ScoredCandidate scored = *this;
    if (recognizer_->contextGroup == ContextGroup::People)
        scored.scorePersonContext(context);
    else if (recognizer_->contextGroup == ContextGroup::Addresses)
        scored.scoreAddressContext(context);
    return scored;
}

double ScoredCandidate::confidence() const {
    return std::clamp(1 / (1 + std::exp(-logOdds_)), 0.01, 0.99);
}

double ScoredCandidate::rank() const {
    // Prefer an explicitly named recognizer: countries in a "nationality" column are nationalities.
    const double nameBonus =
        nameSupport_ == Support::Explicit && getMatchRate(MatchLevel::Possible) >= 0.7 && logOdds_ > 0 ? 3 : 0;
    return logOdds_ + nameBonus +
           (logOdds_ > priorLogOdds ? (std::round(20 * getMatchRate(MatchLevel::Valid)) +
                                       (0.5 * std::round(20 * getMatchRate(MatchLevel::Possible)))) /
                                          20
                                    : 0);
}

std::vector<Message> ScoredCandidate::evidence() const {
    return evidence_;
}

} // namespace mw

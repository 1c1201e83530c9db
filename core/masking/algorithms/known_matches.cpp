#include "core/masking/algorithms/known_matches.h"

#include "core/text/ascii.h"

namespace mw {

IdentifierMatcher::Scramble createMatchScrambler(const Scrambler& scrambler) {
    return [&scrambler](std::string_view match) {
        Arena arena;
        const std::span<char> text = arena.copy(match);
        scrambler.scramble({&text, 1}, std::ranges::all_of(match, isHex) ? Scrambler::CharacterSet::PreserveHex
                                                                         : Scrambler::CharacterSet::LettersAndDigits);
        return std::string(asStringView(text));
    };
}

Result<KnownMatches> KnownMatches::create(const Batch& batch, const AllowList& allowList, const Scrambler& scrambler) {
    KnownMatches matches;
    const KnownIdentifiers* const known = batch.knownIdentifiers;
    if (known == nullptr || known->schema->sources.empty())
        return matches;
    matches.batch_ = &batch;
    matches.index_ = known->index;
    if (!matches.index_) {
        IdentifierIndexBuilder builder;
        MW_TRY(builder.add(known->schema->extractEntries(known->table, batch, key_form::allInCells, true)));
        matches.index_ = MW_TRY(std::move(builder).build(nullptr, {}));
    }
    matches.matcher_ = std::make_unique<IdentifierMatcher>(*known->schema, *matches.index_, allowList,
                                                           createMatchScrambler(scrambler));
    return matches;
}

std::vector<IdentifierMatch> KnownMatches::find(std::string_view text, std::size_t row, bool isBinary) {
    if (!matcher_)
        return {};
    scope_.clear();
    batch_->knownIdentifiers->schema->appendScope(batch_->knownIdentifiers->table, *batch_, row, true, scope_);
    return matcher_->findMatches(text, scope_, isBinary);
}

std::string_view KnownMatches::getCategory(const IdentifierMatch& match) const {
    switch (batch_->knownIdentifiers->schema->sources[match.source].kind) {
    case IdentifierKind::GivenName:
    case IdentifierKind::Surname:
    case IdentifierKind::FullName:
        return "PERSON";
    case IdentifierKind::Email:
        return "EMAIL_ADDRESS";
    case IdentifierKind::Phone:
        return "PHONE_NUMBER";
    case IdentifierKind::UserName:
        return "CREDENTIAL";
    case IdentifierKind::Street:
        return "LOCATION";
    case IdentifierKind::BirthDate:
        return "DATE_TIME";
    default:
        return "OTHER_ID";
    }
}

} // namespace mw

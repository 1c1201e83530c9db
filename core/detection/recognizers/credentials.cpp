#include "core/detection/email.h"
#include "core/detection/lexicon.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

bool startsWithAny(std::string_view text, std::string_view prefixes) {
    bool found = false;
    forEachSplit(prefixes, " ", [&](std::string_view prefix) { found |= text.starts_with(prefix); });
    return found;
}

bool mixesCasesAndDigits(const ValueFeatures& value) {
    return value.digitCount > 0 && std::ranges::any_of(value.text, isUpper) && std::ranges::any_of(value.text, isLower);
}

MatchLevel matchSecret(const ValueFeatures& value) {
    if (value.isBoolean() || value.text.size() < 4 || (value.isDate() && !value.isNumber()))
        return MatchLevel::No;
    const bool hasKnownPrefix =
        value.text.size() >= 20 &&
        startsWithAny(value.text,
                      "$2a$ $2b$ $2y$ $argon2 $1$ $5$ $6$ $y$ $P$ $pbkdf2 $scrypt pbkdf2_ pbkdf2: scrypt: {SSHA} {SHA} "
                      "eyJ AKIA ASIA sk_live_ sk_test_ sk- ghp_ github_pat_ glpat- xoxb- xoxp- AIza -----BEGIN");
    if (hasKnownPrefix)
        return MatchLevel::Valid;
    const bool looksRandom =
        value.text.size() >= 8 && !value.layout.contains(' ') && value.digitCount > 0 &&
        (std::ranges::any_of(value.text, isLower) || (value.letterCount > 0 && value.text.size() >= 20));
    return looksRandom ? MatchLevel::Possible : MatchLevel::Unlikely;
}

/// Padded Base64, as hashes and salts are stored.
MatchLevel matchDigest(const ValueFeatures& value) {
    const bool isBase64 =
        value.text.size() >= 8 && value.text.size() <= 128 && value.text.size() % 4 == 0 && value.hasOnly("+/=");
    return toMatchLevel(isBase64 && value.letterCount > 0,
                        value.text.ends_with('=') && (mixesCasesAndDigits(value) || value.text.size() < 16));
}

/// Matches mixed-case letters with digits or symbols. Words, uppercase codes and hashes are not valid.
MatchLevel matchPasswordLike(const ValueFeatures& value) {
    const std::string_view text = value.text;
    if (text.size() < 6 || text.size() > 64 || text.find_first_of(" \\") != std::string_view::npos ||
        text.contains("://") || !findEmailAddress(text).empty())
        return MatchLevel::No;
    const bool hasSymbol = text.find_first_of("!#$%^&*?") != std::string_view::npos;
    const bool isMixedCase = std::ranges::any_of(text.substr(1), isUpper) && std::ranges::any_of(text, isLower);
    return toMatchLevel(true, (isMixedCase && value.digitCount > 0 && value.hasOnly("!#$%^&*?@_+/=")) ||
                                  (hasSymbol && value.letterCount > 3) ||
                                  (isMixedCase && value.hasOnly("") && std::ranges::count_if(text, isUpper) > 2));
}

/// Generated keys share a length or a prefix, and passwords do not. Strings of 30 or more bytes may share a length.
bool differFromGeneratedKeys(std::span<const ValueFeatures> values) {
    const auto [shortest, longest] =
        std::ranges::minmax_element(values, {}, [](const ValueFeatures& value) { return value.text.size(); });
    const auto hasSamePrefix = [&](const ValueFeatures& value) {
        return value.text.starts_with(values[0].text.substr(0, 2));
    };
    return (longest->text.size() >= shortest->text.size() + 2 || longest->text.size() >= 30) &&
           2 * std::ranges::count_if(values, hasSamePrefix) <= std::ssize(values);
}

/// Whether `value` is a name with a prefix or suffix, such as `mvoss`, `mira.voss` or `Voss82`.
bool isBuiltFromName(const ValueFeatures& value) {
    const Lexicon& lexicon = Lexicon::get();
    const std::string_view text = value.folded;
    const std::size_t end = skipWhile(text, 0, isAlpha);
    const std::string_view word = text.substr(0, end);
    if (end < text.size()) {
        const std::string_view next = text.substr(end + 1, skipWhile(text, end + 1, isAlpha) - end - 1);
        if (lexicon.isUnambiguousName(word) || (isOneOf(text[end], "._") && lexicon.isUnambiguousName(next)))
            return true;
    }
    return word.size() > 4 && lexicon.words.find(word) == 0 && lexicon.surnames.find(word) == 0 &&
           lexicon.givenNames.find(word) == 0 && lexicon.isUnambiguousName(word.substr(1));
}

MatchLevel matchUserName(const ValueFeatures& value) {
    if (value.letterCount < 2 || value.isBoolean() || value.isDate() || value.layout.size() > 64 || value.isUuid())
        return MatchLevel::No;
    if (!value.hasOnly("._-\\@") || value.layout.find('@', 1) != std::string::npos)
        return MatchLevel::Unlikely;
    const bool hasDomainPrefix = std::ranges::count(value.layout, '\\') == 1 && value.layout.starts_with("AA");
    if (hasDomainPrefix || value.layout.starts_with("@A") || isBuiltFromName(value))
        return MatchLevel::Valid;
    return value.digitCount > value.letterCount || Lexicon::get().words.find(value.folded) != 0 ? MatchLevel::Unlikely
                                                                                                : MatchLevel::Possible;
}

} // namespace

std::vector<Recognizer> createCredentialRecognizers() {
    const std::string secretNames =
        "password passwd pwd passphrase passcode passwordhash passhash pwhash passwordsalt secret secretkey apikey "
        "apitoken accesskey accesstoken authtoken refreshtoken sessiontoken resettoken privatekey activationkey "
        "securityanswer "
        "contrasena claveacceso";
    const std::string secretHints = "pass pw token salt clave otp credential";
    return {
        {.id = "secret",
         .category = "CREDENTIAL",
         .label = MessageTemplate::tr("Password or secret"),
         .validValuesLabel = MessageTemplate::tr("password hashes, keys or tokens"),
         .columnNames = secretNames + " pin",
         .columnNameHints = secretHints,
         .test = matchSecret,
         .weights = weight_presets::conclusive,
         .contextGroup = ContextGroup::People,
         .suggestionVariants = {{"hex", {"UUID,Hex", genericAlgorithm}}}},
        {.id = "secret",
         .category = "CREDENTIAL",
         .label = MessageTemplate::tr("Password or secret"),
         .validValuesLabel = MessageTemplate::tr("in encoded hash format"),
         .columnNames = secretNames,
         .columnNameHints = secretHints + " hash",
         .test = matchDigest,
         .weights = weight_presets::suggestive,
         .contextGroup = ContextGroup::People},
        {.id = "secret",
         .category = "CREDENTIAL",
         .label = MessageTemplate::tr("Password or secret"),
         .validValuesLabel = MessageTemplate::tr("mixed characters typical of passwords"),
         .test = matchPasswordLike,
         .weights = {0.35, 0.65, 1.2, 3.6},
         .contextGroup = ContextGroup::People,
         .testDistribution = differFromGeneratedKeys},
        {.id = "user-name",
         .category = "CREDENTIAL",
         .label = MessageTemplate::tr("User name"),
         .validValuesLabel = MessageTemplate::tr("in user name format"),
         .columnNames = "username uname login loginid loginname logon screenname samaccountname nombreusuario",
         .columnNameHints = "user userid usuario handle alias nick createdby modifiedby updatedby",
         .test = matchUserName,
         .weights = {0.35, 0.7, 2.4, 8},
         .contextGroup = ContextGroup::People,
         .headerCheck = HeaderCheck::UnknownName},
    };
}

} // namespace mw

#include "core/detection/email.h"
#include "core/detection/lexicon.h"
#include "core/detection/phone.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/platform/ip_address.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

MatchLevel matchEmail(const ValueFeatures& value) {
    const bool isWholeValue = std::ranges::count(value.layout, ' ') <= 3 * std::ranges::count(value.layout, '@');
    if (!value.layout.contains('@'))
        return value.letterCount > 3 && !value.isBoolean() && value.hasOnly("._") &&
                       Lexicon::get().words.find(value.folded) == 0
                   ? MatchLevel::Unlikely
                   : MatchLevel::No;
    return toMatchLevel(isWholeValue, !findEmailAddress(value.text).empty() && !value.folded.contains("://"));
}

/// Whether the digits of `number` have a grouping that only phone numbers use, in any country.
bool isGroupedLikePhone(const PhoneDigits& number, const ValueFeatures& value) {
    const std::string_view text = value.folded;
    const bool isGrouped = number.end - number.digitOffsets[0] > number.digitCount;
    const char first = text[number.digitOffsets[0]];
    if (number.hasPlus || text.substr(0, number.end).contains(')'))
        return number.digitCount >= 8;
    if (first == '0')
        return isGrouped && number.digitCount >= 9 && number.digitCount <= 13 &&
               (text[number.digitOffsets[1]] != '0' ||
                (number.digitCount >= 11 && text[number.digitOffsets[2]] != '0'));
    if (number.digitCount == 9)
        return first >= '6' && (isGrouped ? text[number.digitOffsets[2] + 1] == ' '
                                          : value.language == Language::Spanish && first != '8');
    return number.digitCount >= 10 && number.hasSeparatorBefore(4) &&
           (number.hasSeparatorBefore(7) || number.hasSeparatorBefore(8)) &&
           (number.digitCount == 10 || (first == '1' && number.hasSeparatorBefore(10)));
}

MatchLevel matchPhone(const ValueFeatures& value) {
    if (value.digitCount < 5 || value.digitCount > 32 || value.letterCount > value.digitCount + 8 ||
        (value.isDate() && value.digitCount < value.layout.size()))
        return MatchLevel::No;
    const std::string_view text = std::string_view(value.folded).substr(0, value.layout.size());
    const PhoneDigits number = PhoneDigits::parse(text, 0);
    const bool isDecimal = value.isNumber() && value.layout.find_first_of(".,-") != std::string::npos;
    if (number.digitCount < 5 || isDecimal || isIpAddress(text))
        return MatchLevel::No;
    const std::size_t extension = skipExtensionLabel(text, number.end);
    const bool isWholeValue =
        text.find_first_not_of("+( ") == number.digitOffsets[0] &&
        (number.end == text.size() || (extension > number.end && skipWhile(text, extension, isDigit) == text.size()));
    if (!isWholeValue || number.digitCount < 7)
        return MatchLevel::Unlikely;
    return toMatchLevel(true, isGroupedLikePhone(number, value));
}

/// Matches unformatted digits that a numbering plan allows. Over half of all numbers match, so only a whole column is
/// evidence.
MatchLevel matchUnformattedPhone(const ValueFeatures& value) {
    std::string_view digits = value.compact;
    if (value.digitCount != value.layout.size() || digits.size() < 10 || digits.size() > 12)
        return MatchLevel::No;
    digits.remove_prefix(digits.size() == 11 && digits[0] == '1' ? 1 : 0);
    const bool isNorthAmerican = digits.size() == 10 && digits[0] >= '2' && digits[1] != '9' && digits[3] >= '2';
    const bool isNational = digits.size() <= 11 && digits[0] == '0' && digits[1] != '0';
    const bool isInternational = digits.size() == 11
                                     ? isInWordList(digits.substr(0, 3), "346 347 336 337 614")
                                     : digits.size() == 12 && isInWordList(digits.substr(0, 3), "447 917 918 919 393");
    return toMatchLevel(true, isNorthAmerican || isNational || isInternational);
}

/// Distinguishes IP addresses from version numbers, whose first components are small.
bool differFromVersionNumbers(std::span<const ValueFeatures> values) {
    const auto versionLikeCount = std::ranges::count_if(values, [](const ValueFeatures& value) {
        const std::vector<std::string_view> parts = value.splitWords();
        return value.letterCount == 0 && parts.size() >= 2 && value.hasOnly(".") && parseUnsigned(parts[0]) <= 30 &&
               parseUnsigned(parts[1]) <= 40;
    });
    const auto privateAddressCount =
        std::ranges::count_if(values, [](const ValueFeatures& value) { return value.text.starts_with("10."); });
    return versionLikeCount < std::ssize(values) || 2 * privateAddressCount > std::ssize(values);
}

MatchLevel matchUsPhone(const ValueFeatures& value) {
    const auto number = value.digitCount >= 7 ? parseUsPhone(value.text) : std::nullopt;
    const bool isNorthAmerican =
        number && (number->digitCount == 7 || number->digitCount == 10 || value.text[number->digitOffsets[0]] == '1');
    return isNorthAmerican ? matchPhone(value) : MatchLevel::No;
}

MatchLevel matchDomain(const ValueFeatures& value) {
    std::string_view host = value.folded;
    const std::size_t scheme = host.find("://");
    const bool isUrl = scheme <= 5;
    host.remove_prefix(isUrl ? scheme + 3 : 0);
    host = host.substr(0, host.find_first_of("/:?#"));
    const std::size_t dot = host.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || value.folded.contains(' ') ||
        !std::ranges::all_of(host, [](char c) { return isAlnum(c) || isNonAscii(c) || c == '.' || c == '-'; }))
        return MatchLevel::No;
    const std::string_view topLevelDomain = host.substr(dot + 1);
    // Some countries' domains are better known as file extensions.
    const bool isCountry = topLevelDomain.size() == 2 &&
                           (topLevelDomain == "uk" || Lexicon::get().countries.find(topLevelDomain) != 0) &&
                           !isInWordList(topLevelDomain, "py sh md rs ps cc so ai pm tf");
    const bool isKnownDomain =
        isCountry ||
        isInWordList(topLevelDomain,
                     "com org net edu gov mil int eu info biz name app dev xyz online site shop tech cloud cat");
    return toMatchLevel(topLevelDomain.size() >= 2 && isAlpha(topLevelDomain[0]),
                        isUrl || host.starts_with("www.") || isKnownDomain);
}

} // namespace

bool isIpAddress(std::string_view text) {
    const bool hasPort = std::ranges::count(text, ':') == 1;
    const std::string address(text.substr(0, text.find_first_of(hasPort ? ":/" : "/%")));
    return platform::parseIpv4Address(address.c_str()).has_value() ||
           (address.size() > 2 && platform::parseIpv6Address(address.c_str()).has_value());
}

std::vector<Recognizer> createContactRecognizers() {
    const std::string phoneNames =
        "phone telephone tel phoneno phonenumber telno mobile mobileno cellphone fax msisdn "
        "whatsapp landline contactnumber contactno telefono tlf tfno telf tlfno tfn movil celular";
    const std::string phoneHints = "cell mob ph hp handphone fono contact contacto fijo caller callee ani";
    constexpr EvidenceWeights phoneWeights{0.15, 0.6, 3, 8};
    return {
        {.id = "email",
         .category = "EMAIL_ADDRESS",
         .label = MessageTemplate::tr("Email address"),
         .validValuesLabel = MessageTemplate::tr("e-mail addresses"),
         .columnNames = "email emailaddress emailaddr mailaddress correoelectronico direccioncorreo direccionemail",
         .columnNameHints = "mail correo eml",
         .test = matchEmail,
         .weights = weight_presets::conclusive,
         .suggestions = {"Email SL,Email Unique", "Email SL,Email Unique"}},
        {.id = "us-phone",
         .category = "PHONE_NUMBER",
         .label = MessageTemplate::tr("US phone number"),
         .validValuesLabel = MessageTemplate::tr("in US phone number format"),
         .columnNames = phoneNames,
         .columnNameHints = phoneHints,
         .test = matchUsPhone,
         .weights = phoneWeights,
         .contextGroup = ContextGroup::People,
         .checksMemberNames = true,
         .suggestions = {"Phone US,Phone", "Phone US,Phone Unique"}},
        {.id = "phone",
         .category = "PHONE_NUMBER",
         .label = MessageTemplate::tr("Phone number"),
         .validValuesLabel = MessageTemplate::tr("in phone number format"),
         .columnNames = phoneNames,
         .columnNameHints = phoneHints,
         .test = matchPhone,
         .weights = phoneWeights,
         .contextGroup = ContextGroup::People,
         .checksMemberNames = true,
         .suggestions = {"Phone", "Phone Unique"}},
        {.id = "phone",
         .category = "PHONE_NUMBER",
         .label = MessageTemplate::tr("Phone number"),
         .validValuesLabel = MessageTemplate::tr("numbers that could be dialled"),
         .test = matchUnformattedPhone,
         .weights = {0.85, 0.97, 0.25, 3.6},
         .contextGroup = ContextGroup::People,
         .checksMemberNames = true,
         .testDistribution = haveDistinctPrefixes},
        {.id = "ip-address",
         .category = "IP_ADDRESS",
         .label = MessageTemplate::tr("IP address"),
         .validValuesLabel = MessageTemplate::tr("IP addresses"),
         .columnNames = "ip ipaddress ipaddr ipv direccionip remoteaddr",
         .columnNameHints = "host srcaddr dstaddr",
         .test =
             [](const ValueFeatures& value) {
                 return toMatchLevel(value.text.size() < 64 &&
                                         value.text.find_first_of(".:") != std::string_view::npos &&
                                         isIpAddress(value.text),
                                     true);
             },
         .weights = weight_presets::shape,
         .testDistribution = differFromVersionNumbers,
         .suggestions = {"IP Address", genericAlgorithm}},
        {.id = "domain",
         .category = "DOMAIN_NAME",
         .label = MessageTemplate::tr("Domain or web address"),
         .validValuesLabel = MessageTemplate::tr("domain names or web addresses"),
         .columnNames = "domain domainname dominio website homepage webaddress sitioweb paginaweb linkedin fqdn",
         .columnNameHints = "url web site host hostname profile blog",
         .test = matchDomain,
         .weights = weight_presets::shape,
         .suggestions = {"URL", "WebURLsLookup"}},
    };
}

} // namespace mw

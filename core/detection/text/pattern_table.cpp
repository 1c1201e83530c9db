#include "core/detection/text/pattern_table.h"

#include "core/detection/check_rules.h"
#include "core/detection/lexicon.h"
#include "core/detection/phone.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/detection/wallet.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"
#include "core/text/unicode.h"

#include <array>

namespace mw {
namespace {

template <const check::CheckRule& Rule>
bool passesRule(std::string_view /*text*/, std::string_view code) {
    return Rule(code);
}

template <std::size_t MinDigits, std::size_t MaxDigits>
bool hasDigits(std::string_view /*text*/, std::string_view code) {
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(code, isDigit));
    return digits >= MinDigits && digits <= MaxDigits;
}

/// Whether `text` has `MinDigits` to `MaxDigits` digits, excluding an extension.
template <std::size_t MinDigits, std::size_t MaxDigits>
bool hasPhoneDigits(std::string_view text, std::string_view /*code*/) {
    const std::size_t digits = PhoneDigits::parse(text, 0).digitCount;
    return digits >= MinDigits && digits <= MaxDigits;
}

bool isNumericDate(std::string_view text, std::string_view /*code*/) {
    const auto parsed = parseLeadingDate(text, DateOrder::Unknown);
    // With dots and a two-digit year, it may be a version number.
    return parsed && parsed->end == text.size() &&
           (text.find('.') > 4 || std::ranges::count(text, '.') != 2 || text.size() >= 8);
}

/// Returns the value after a label such as `password:` in `match`. Without `:` or `=`, a dictionary word is taken as
/// part of the sentence and rejected.
std::string_view extractLabeledValue(std::string_view match) {
    const std::size_t operatorOffset = match.find_first_of(":=");
    const std::size_t lastSpace = match.ends_with('"') ? std::string_view::npos : match.rfind(' ');
    const bool isAssigned = operatorOffset != std::string_view::npos &&
                            (lastSpace == std::string_view::npos || operatorOffset < lastSpace ||
                             match.substr(0, operatorOffset).find_first_of("0123456789") == std::string_view::npos);
    std::string_view value =
        trimSpaces(match.substr(isAssigned ? operatorOffset + 1 : match.find_last_of(' ', match.find('"')) + 1));
    while (value.starts_with('<') && value.find('>') < value.size() - 1 &&
           std::ranges::all_of(value.substr(1, value.find('>') - 1), isAlpha))
        value.remove_prefix(value.find('>') + 1);
    if (isOneOf(charAt(value, 0), "\"'"))
        return value.substr(1, value.find(value[0], 1) - 1);
    value = value.substr(0, std::min({value.find("</"), value.find("<br"), value.find("\\n")}));
    while (!value.empty() && isOneOf(value.back(), ".,;:)<\"'"))
        value.remove_suffix(1);
    const std::string word = fold(value.substr(0, value.find_last_not_of("!?") + 1));
    const std::uint32_t rank = Lexicon::get().words.find(word);
    const bool isStatusWord =
        rank != 0 && (rank < 2500 || word.ends_with("ed") || word.ends_with("ing") || word.ends_with("ado") ||
                      word.ends_with("ada") || isInWordList(word, "invalid incorrect incorrecta incorrecto reset"));
    const bool hasCopula = match.contains(" is ") || match.contains(" es ");
    const bool isHyphenatedWord = std::ranges::all_of(word, [](char c) { return isLower(c) || isOneOf(c, "-/'"); }) &&
                                  word.find_first_of("-/'") != std::string::npos;
    const bool isOrdinaryWord = isAssigned ? isInWordList(word, "null none true false yes no the see not reset unknown")
                                           : isStatusWord || isHyphenatedWord || (rank != 0 && !hasCopula);
    return isOrdinaryWord || value.size() < 3 || !hasLetterOrDigit(value) ? std::string_view() : value;
}

/// Rejects a person's name after `user`, because the tagger detects those.
std::string_view extractLabeledUser(std::string_view match) {
    const std::string_view value = extractLabeledValue(match);
    const bool isName = value.size() > 1 && isUpper(value[0]) &&
                        std::ranges::all_of(value.substr(1), [](char c) { return isLower(c) || isNonAscii(c); });
    const bool isAcronym = value.size() <= 4 && std::ranges::all_of(value, isUpper);
    return isName || isAcronym || std::ranges::all_of(value, isDigit) || Lexicon::get().words.find(fold(value)) != 0
               ? std::string_view()
               : value;
}

std::string_view trimTrailingPunctuation(std::string_view match) {
    return match.substr(0, match.find_last_not_of(".,;:!?)]'") + 1);
}

// If a pattern starts with a word, `mayStartPattern` must accept that word.
#define MW_EXTENSION R"((?:,? ?(?i:x|ext\.?|extension|extensi\xC3\xB3n):? ?\d{1,6})?)"
#define MW_CODE R"([A-Za-z]{0,4}-?\d[0-9A-Za-z]{0,23}(?:[ ./-]\d[0-9A-Za-z]{0,11}){0,5})"
#define MW_MONTH                                                                                                       \
    "(?i:jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|sep|sept|september|oct|"        \
    "october|"                                                                                                         \
    "nov|november|dec|december|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|"        \
    "diciembre)"
#define MW_VALUE R"((?:["']? ?[:=] *|(?: is| es)?:? +)(?:"[^"\n]{1,80}"|[^\s]{1,200}))"
#define MW_PHONE_WORDS                                                                                                 \
    "phone tel telephone call called calling cell mobile mob fax ph ring dial reach text sms whatsapp callback cb "    \
    "telefono "                                                                                                        \
    "telefonos tlf tfno telf tlfno tfn movil celular cel llamar llame llamo llama llamad llamen llamada llamadme "     \
    "llamame contacto"

constexpr auto patternRows = std::to_array<TextPattern>({
    {"CREDIT_CARD", R"(\d{4}(?:[ -]?\d{3,6}){2,4})", 0.9F, 0.99F, "card cc visa mastercard amex tarjeta",
     [](std::string_view, std::string_view code) { return code.size() > 13 && check::isCardNumber(code); }},
    {"CREDIT_CARD", R"(\d{4}(?:[ -]?\d{3,6}){2,4})", 0, 0.8F, "card cc visa mastercard amex tarjeta", hasDigits<13, 19>},
    {"CREDIT_CARD", R"(\d{4}(?:\.\d{4,6}){2,3})", 0, 0.8F, "card cc visa mastercard amex tarjeta", hasDigits<14, 16>},
    {"CREDIT_CARD", R"([3-6]\d{3}(?:[ -]\d{4}){3})", 0.45F},
    {"US_ITIN", R"(9\d\d-\d\d-\d{4})", 0.86F, 0.98F, "itin", [](std::string_view, std::string_view code) { return check::isUsItin(code); }},
    {"US_SSN", R"(\d{3}-\d\d-\d{4})", 0.85F, 0.97F, "ssn social ss"},
    {"US_SSN", R"(\d{3}-\d\d-\d{4}[A-Za-z]\d?)", 0.4F, 0.9F, "ssn social ss medicare hicn"},
    {"US_SSN", R"([0-8]\d\d \d\d \d{4})", 0.5F},
    {"US_SSN", R"(\d{3}[ .]?\d\d[ .]?\d{4})", 0, 0.9F, "ssn social ss itin tin"},
    {"IBAN_CODE", R"([A-Za-z]{2}\d\d(?:[ -]?[0-9A-Za-z]{4}){2,7}(?:[ -]?[0-9A-Za-z]{1,3})?)", 0.99F, 0.99F, "", passesRule<check::iban>},
    {"IBAN_CODE", R"([A-Z]{2}\d\d(?: ?[0-9A-Z]{4}){2,7}(?: ?[0-9A-Z]{1,3})?)", 0.6F, 0.9F, "iban account cuenta",
     [](std::string_view, std::string_view code) { return check::getIbanLength(code.substr(0, 2)) == code.size(); }},
    {"ES_NIF", R"((?:[XYZxyz]-?\d{7}|\d\d\.?\d{3}\.?\d{3})[ -]?[A-Za-z])", 0.9F, 0.99F, "dni nif nie",
     [](std::string_view text, std::string_view code) { return check::esNif(code) && (isUpper(text.back()) || text[text.size() - 2] != ' '); }},
    {"ES_NIF", R"((?:[XYZxyz]-?\d{7}|\d\d\.?\d{3}\.?\d{3})-?[A-Za-z])", 0.3F, 0.9F, "dni nif nie"},
    {"SG_NRIC_FIN", R"([STFGM]\d{7}[A-Z])", 0.5F, 0.9F, "nric fin"},
    {"UK_NHS", R"(\d{3}[ -]?\d{3}[ -]?\d{4})", 0, 0.96F, "nhs"},
    {"AU_ABN", R"(\d\d ?\d{3} ?\d{3} ?\d{3})", 0, 0.95F, "abn"},
    {"AU_ABN", R"(\d\d \d{3} \d{3} \d{3})", 0.7F, 0, "", passesRule<check::auAbn>},
    {"AU_ACN", R"(\d{3} ?\d{3} ?\d{3})", 0, 0.95F, "acn"},
    {"AU_TFN", R"(\d{3} ?\d{3} ?\d{3})", 0, 0.95F, "tfn", passesRule<check::auTfn>},
    {"AU_MEDICARE", R"([2-6]\d{3} ?\d{5} ?\d(?:[ /-]?\d)?)", 0, 0.95F, "medicare"},
    {"MEDICAL_LICENSE", R"([A-Z][A-Z9]\d{7})", 0.4F, 0.95F, "dea", passesRule<check::usDea>},
    {"MEDICAL_LICENSE", MW_CODE, 0, 0.8F, "dea npi colegiado ncol col", hasDigits<5, 12>},
    {"US_PASSPORT", MW_CODE, 0, 0.8F, "passport pasaporte", hasDigits<6, 10>},
    {"US_DRIVER_LICENSE", MW_CODE, 0, 0.7F, "license licence dl licencia carnet", hasDigits<5, 16>},
    {"US_BANK_NUMBER", R"(\d[0-9 -]{4,22}\d)", 0, 0.65F, "account acct checking savings routing aba sort cuenta", hasDigits<6, 20>},
    {"OTHER_ID", MW_CODE, 0, 0.7F, "mrn nhc nass nss naf nuss cip cipa cpf curp rfc rut cuit cedula dni nif nino medicaid medicare imei", hasDigits<4, 18>},
    {"OTHER_ID", R"(\d{3,4})", 0, 0.85F, "cvv cvc cv2 cvv2"},
    {"OTHER_ID", R"([A-CEGHJ-PR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D])", 0.7F},
    {"OTHER_ID", R"((?:[0-9A-Fa-f]{2}:){5}[0-9A-Fa-f]{2})", 0.8F},

    {"PHONE_NUMBER", R"((?:\(?\+ ?|00)\d{1,3}\)?[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d{1,5}(?:[ .-]?\d{2,5}){1,5})" MW_EXTENSION, 0.85F, 0.97F, MW_PHONE_WORDS,
     [](std::string_view text, std::string_view code) { return text[0] == '0' ? hasPhoneDigits<11, 14>(text, code) && text[2] != '0' && text.size() > code.size() : hasPhoneDigits<8, 15>(text, code); }},
    {"PHONE_NUMBER", R"((?:1[ .-]?)?(?:\(\d{3}\)[ -]?|\d{3}[ ./-])\d{3}[ .-]\d{4})" MW_EXTENSION, 0.8F, 0.95F, MW_PHONE_WORDS},
    {"PHONE_NUMBER", R"([2-9]\d\d-\d{4})" MW_EXTENSION, 0.4F, 0.9F, MW_PHONE_WORDS, [](std::string_view text, std::string_view) { return text.substr(5, 3) != "000"; }},
    {"PHONE_NUMBER", R"(\(?0[1-9]\d{0,3}\)?[ .-]?\d{2,4}(?:[ .-]?\d{2,4}){1,3})" MW_EXTENSION, 0.55F, 0.9F, MW_PHONE_WORDS,
     [](std::string_view text, std::string_view code) { return hasPhoneDigits<10, 11>(text, code) && !parseLeadingDate(text, DateOrder::Unknown); }},
    {"PHONE_NUMBER", R"([6-9]\d\d?(?:[ -]\d{2,3}){2,3})" MW_EXTENSION, 0.6F, 0.95F, MW_PHONE_WORDS, hasPhoneDigits<9, 9>},
    {"PHONE_NUMBER", R"(\(?[2-9]\d\)?[ -]\d{4}[ -]\d{4})" MW_EXTENSION, 0.5F, 0.9F, MW_PHONE_WORDS},
    {"PHONE_NUMBER", R"((?:[67]\d|9[1-8])\d{7}|[2-9][0-8]\d[2-9]\d{6})", 0.33F},
    {"PHONE_NUMBER", R"(\(?\d{1,12}\)?(?:[ ./-]{1,2}\d{1,10}){0,5})" MW_EXTENSION, 0, 0.75F, MW_PHONE_WORDS,
     [](std::string_view text, std::string_view code) { return hasPhoneDigits<7, 13>(text, code) && (code.size() > 8 || !parseLeadingDate(text, DateOrder::Unknown)); }},
    {"PHONE_NUMBER", R"((?i:ext\.?|extension|extensi\xC3\xB3n):? ?\d{3,6}|x\d{4,5})", 0.6F},

    {"IP_ADDRESS", R"(\d{1,3}(?:\.\d{1,3}){3}|[0-9A-Fa-f]{1,4}(?::[0-9A-Fa-f]{0,4}){2,7})", 0.8F, 0.95F, "ip host from",
     [](std::string_view text, std::string_view code) { return isIpAddress(text) && (code.size() > 4 || text.starts_with("10.")) && text.back() != ':'; }},
    {"CRYPTO", "0x[0-9A-Fa-f]{40}|(?:bc1|[13])[0-9A-Za-z]{25,60}", 0.95F, 0, "", [](std::string_view text, std::string_view) { return isWalletAddress(text); }},
    {"DOMAIN_NAME", R"((?i:https?://|www\.)[^\s<>"\\]{3,}|(?:[a-z0-9-]{2,40}\.){1,4}(?:com|org|net|edu|gov|io|es|co\.uk)\b(?:/[^\s<>"\\]*)?)", 0.6F, 0, "", nullptr, trimTrailingPunctuation},
    {"CREDENTIAL", R"((?i:password|passwd|pwd|pw|passcode|passphrase|pin|otp|secret|token|api[ _-]?key|access[ _-]?key|contrase(?:n|\xC3\xB1|\xC3\x91)a|clave)(?: (?:reset |changed |set )?to| temporal| nueva)?)" MW_VALUE, 0.85F, 0, "", nullptr, extractLabeledValue},
    {"CREDENTIAL", R"((?i:user[ _]?name|user[ _]?id|user|login|logon|usuario))" MW_VALUE, 0.75F, 0, "", nullptr, extractLabeledUser},
    {"CREDENTIAL", R"((?:eyJ|AKIA|ASIA|sk_live_|sk_test_|sk-|ghp_|github_pat_|glpat-|xox[bp]-|AIza)[0-9A-Za-z_.-]{16,}|\$(?:2[aby]|argon2id?|[156])\$[^\s"]{20,})", 0.95F},
    {"CREDENTIAL", R"(\d{4,8})", 0, 0.6F, "door gate alarm keysafe safe lockbox keypad passcode pin portal alarma"},
    {"CREDENTIAL", R"(@[A-Za-z][0-9A-Za-z_]{2,29})", 0.5F},

    {"DATE_TIME", R"(\d{1,4}[./-]\d\d?[./-]\d{2,4}(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?Z?)?)", 0.9F, 0, "", isNumericDate},
    {"DATE_TIME", R"(\d\d?(?:st|nd|rd|th)?(?: de | of |[ /-]))" MW_MONTH R"((?:\.?,? | del? |[/-])(?:19|20)?\d\d\b|)" MW_MONTH R"(\.? \d\d?(?:st|nd|rd|th)?,? (?:19|20)\d\d)", 0.95F},
    {"DATE_TIME", R"((?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?(?i:[ap]m|[ap]\. ?m\.|hs?))?|(?:1[0-2]|[1-9]) ?(?i:[ap]m|o'clock))", 0.4F},
    {"DATE_TIME", R"((?:19|20)\d{6})", 0, 0.8F, "dob born birth birthdate nacimiento", isNumericDate},
    {"LOCATION", R"(\d{1,6}[A-Z]? (?:[A-Z][A-Za-z'.]{0,20} |\d{1,3}(?:st|nd|rd|th) ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Terrace|Crescent|Parkway|Pkwy|Highway|Hwy|Parade)\b)", 0.8F},
    {"LOCATION", R"((?:Av\.|Avda\.|Avenida|Calle|Calzada|Privada|Cerrada|Pasaje|Jir\xC3\xB3n|Jr\.|Blvd\.) (?:[A-Z][A-Za-z\x80-\xFF.]{1,20} |de |del |la |las |los ){1,4}(?:No\. ?|#)?\d{1,5})", 0.8F},
    {"LOCATION", R"((?:Calle|Carrera|Cra\.?|Cl\.|Diagonal|Transversal) \d{1,3}[A-Z]? (?:No\.|#) ?\d{1,3}[A-Z]?-\d{1,3})", 0.85F},
    {"LOCATION", R"((?:Col\.|Fracc\.|Urb\.)(?: [A-Z][A-Za-z\x80-\xFF]{1,20}){1,3}(?:, (?:C\.P\. )?\d{5})?)", 0.5F},
    {"LOCATION", R"((?i:p\.? ?o\.? box|apartado de correos) \d{1,6})", 0.8F},
    {"LOCATION", R"([A-PR-UWYZ][A-HK-Y]?\d[0-9A-Z]? \d[ABD-HJLNP-UW-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)", 0.6F},
    {"LOCATION", R"(\d{5}(?:-\d{4})?)", 0, 0.85F, "zip zipcode postcode postal cp"},
    {"LOCATION", R"(-?\d\d?\.\d{4,}, ?-?\d{1,3}\.\d{4,})", 0.7F},
});

#undef MW_EXTENSION
#undef MW_CODE
#undef MW_MONTH
#undef MW_VALUE
#undef MW_PHONE_WORDS

} // namespace

std::span<const TextPattern> getTextPatterns() {
    return patternRows;
}

bool mayStartPattern(std::string_view text, std::size_t begin, std::size_t end) {
    static const std::string packed = WordTable::pack(
        "password\npasswd\npwd\npw\npasscode\npassphrase\npin\notp\nsecret\ntoken\napi\napikey\naccess\naccesskey\n"
        "contrase\ncontrasena\nclave\nuser\nusername\nuserid\nlogin\nlogon\nusuario\nextensi\np\npo\napartado\n"
        "av\navda\navenida\ncalle\ncalzada\nprivada\ncerrada\npasaje\njir\njr\nblvd\ncol\nfracc\nurb");
    static const WordTable leadingWords(packed);
    constexpr std::size_t maxLeadingWordLength = 12;
    const char next = charAt(text, end);
    // A code, a month before its day, or a web address.
    if (isDigit(next) || isDigit(charAt(text, end + 1)) || isDigit(charAt(text, end + 2)) ||
        (isOneOf(next, ".:") && charAt(text, end + 1) > ' '))
        return true;
    if (end - begin > maxLeadingWordLength || isOneOf(next, "-_")) {
        // A key, or a host name with a hyphen.
        const std::string_view start = text.substr(begin, 41);
        if (isInWordList(start.substr(0, 3), "eyJ AKI ASI sk_ sk- ghp git glp xox AIz") ||
            start.substr(0, start.find(' ')).contains('.'))
            return true;
    }
    if (end - begin > maxLeadingWordLength)
        return false;
    std::array<char, maxLeadingWordLength> lower{};
    for (std::size_t i = 0; i < lower.size(); ++i)
        lower[i] = toLower(charAt(text, begin + i));
    return leadingWords.find({lower.data(), end - begin}) != 0;
}

} // namespace mw

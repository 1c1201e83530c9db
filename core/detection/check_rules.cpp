#include "core/detection/check_rules.h"

#include "core/text/ascii.h"

#include <array>

namespace mw::check {
namespace {

using OptionalCheckField = std::optional<CheckField>;

bool areDigits(std::string_view text, std::size_t count) {
    return text.size() == count && std::ranges::all_of(text, isDigit);
}

int computeWeightedSum(std::string_view digits, std::initializer_list<int> weights) {
    int sum = 0;
    const char* digit = digits.data();
    for (const int weight : weights)
        sum += weight * (*digit++ - '0');
    return sum;
}

/// Returns the digit that makes `sum` a multiple of ten.
int complementToTen(int sum) {
    return (10 - (sum % 10)) % 10;
}

/// Returns -1 if `value` is 10, a modulus 11 result that has no check digit.
int rejectTen(int value) {
    return value == 10 ? -1 : value;
}

int computeLuhnSum(std::string_view payload) {
    int sum = 0;
    bool isDoubled = payload.size() % 2 == 1;
    for (const char c : payload) {
        const int value = (c - '0') * (isDoubled ? 2 : 1);
        sum += value > 9 ? value - 9 : value;
        isDoubled = !isDoubled;
    }
    return sum;
}

OptionalCheckField computeLuhnField(std::string_view text) {
    if (text.size() < 12 || text.size() > 19 || !areDigits(text, text.size()))
        return std::nullopt;
    return CheckField{text.size() - 1, 1, complementToTen(computeLuhnSum(text.substr(0, text.size() - 1)))};
}

OptionalCheckField computeIbanField(std::string_view text) {
    if (text.size() < 15 || text.size() > 34 || !isUpper(text[0]) || !isUpper(text[1]) ||
        !areDigits(text.substr(2, 2), 2))
        return std::nullopt;
    std::uint64_t number = 0;
    for (const std::string_view part : {text.substr(4), text.substr(0, 2)}) {
        for (const char c : part) {
            number = isDigit(c) ? (number * 10) + (c - '0') : (number * 100) + (c - 'A' + 10);
            number = number >> 56 == 0 ? number : number % 97;
        }
    }
    if (text.size() != getIbanLength(text.substr(0, 2)))
        return CheckField{2, 2};
    const int expected = 98 - static_cast<int>(number * 100 % 97);
    return CheckField{.offset = 2, .size = 2, .expected = expected, .alternative = expected == 2 ? 99 : expected - 97};
}

OptionalCheckField computeDeaField(std::string_view text) {
    if (text.size() != 9 || !isUpper(text[0]) || !areDigits(text.substr(2), 7))
        return std::nullopt;
    return CheckField{
        8, 1, isUpper(text[1]) || text[1] == '9' ? computeWeightedSum(text.substr(2), {1, 2, 1, 2, 1, 2}) % 10 : -1};
}

OptionalCheckField computeNpiField(std::string_view text) {
    constexpr int sumOfPrefix = 24; // 80840
    return areDigits(text, 10)
               ? OptionalCheckField({9, 1, complementToTen(sumOfPrefix + computeLuhnSum(text.substr(0, 9)))})
               : std::nullopt;
}

OptionalCheckField computeRoutingField(std::string_view text) {
    return areDigits(text, 9)
               ? OptionalCheckField({8, 1, complementToTen(computeWeightedSum(text, {3, 7, 1, 3, 7, 1, 3, 7}))})
               : std::nullopt;
}

OptionalCheckField computeNhsField(std::string_view text) {
    if (!areDigits(text, 10))
        return std::nullopt;
    return CheckField{9, 1, rejectTen((11 - (computeWeightedSum(text, {10, 9, 8, 7, 6, 5, 4, 3, 2}) % 11)) % 11)};
}

OptionalCheckField computeNifField(std::string_view text) {
    if (text.size() < 8 || text.size() > 9)
        return std::nullopt;
    const bool isForeigner = text.size() == 9 && isOneOf(text[0], "XYZ");
    const std::string_view digits = text.substr(0, text.size() - 1).substr(isForeigner ? 1 : 0);
    if (!areDigits(digits, digits.size()))
        return std::nullopt;
    const std::uint64_t number = parseUnsigned(digits) + (isForeigner ? (text[0] - 'X') * 10'000'000 : 0);
    return CheckField{text.size() - 1, 1, static_cast<int>(number % 23), "TRWAGMYFPDXBNJZSQVHLCKE"};
}

OptionalCheckField computeNricField(std::string_view text) {
    if (text.size() != 9 || !isOneOf(text[0], "STFGM") || !areDigits(text.substr(1, 7), 7))
        return std::nullopt;
    const int sum = computeWeightedSum(text.substr(1), {2, 7, 6, 5, 4, 3, 2}) + (isOneOf(text[0], "TG") ? 4 : 0);
    if (text[0] == 'M')
        return CheckField{8, 1, (sum + 3) % 11, "XWUTRQPNJLK"};
    return CheckField{8, 1, sum % 11, isOneOf(text[0], "ST") ? "JZIHGFEDCBA" : "XWUTRQPNMLK"};
}

OptionalCheckField computeAbnField(std::string_view text) {
    if (!areDigits(text, 11))
        return std::nullopt;
    const int expected = 99 - (computeWeightedSum(text.substr(2), {3, 5, 7, 9, 11, 13, 15, 17, 19}) % 89);
    return CheckField{.size = 2, .expected = expected, .alternative = expected == 99 ? 10 : -1};
}

OptionalCheckField computeAcnField(std::string_view text) {
    return areDigits(text, 9)
               ? OptionalCheckField({8, 1, complementToTen(computeWeightedSum(text, {8, 7, 6, 5, 4, 3, 2, 1}))})
               : std::nullopt;
}

OptionalCheckField computeTfnField(std::string_view text) {
    return areDigits(text, 9)
               ? OptionalCheckField({8, 1, rejectTen(computeWeightedSum(text, {1, 4, 3, 7, 5, 8, 6, 9}) % 11)})
               : std::nullopt;
}

OptionalCheckField computeMedicareField(std::string_view text) {
    if (!areDigits(text, 10) && !areDigits(text, 11))
        return std::nullopt;
    return CheckField{8, 1,
                      text[0] >= '2' && text[0] <= '6' ? computeWeightedSum(text, {1, 3, 7, 9, 1, 3, 7, 9}) % 10 : -1};
}

/// Returns both Brazilian check digits. The second includes the first with weight 2.
int computeBrazilianCheckDigits(int firstSum, int secondSum) {
    const int first = firstSum * 10 % 11 % 10;
    return (10 * first) + ((secondSum + (2 * first)) * 10 % 11 % 10);
}

OptionalCheckField computeCpfField(std::string_view text) {
    if (!areDigits(text, 11))
        return std::nullopt;
    return CheckField{9, 2,
                      computeBrazilianCheckDigits(computeWeightedSum(text, {10, 9, 8, 7, 6, 5, 4, 3, 2}),
                                                  computeWeightedSum(text, {11, 10, 9, 8, 7, 6, 5, 4, 3}))};
}

/// The first 12 characters may be letters, whose value is their ASCII code minus that of `0`.
OptionalCheckField computeCnpjField(std::string_view text) {
    if (text.size() != 14 || !areDigits(text.substr(12), 2))
        return std::nullopt;
    return CheckField{12, 2,
                      computeBrazilianCheckDigits(computeWeightedSum(text, {5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3, 2}),
                                                  computeWeightedSum(text, {6, 5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3}))};
}

} // namespace

const CheckRule luhn{computeLuhnField};
const CheckRule iban{computeIbanField};
const CheckRule usDea{computeDeaField};
const CheckRule usNpi{computeNpiField};
const CheckRule usRouting{computeRoutingField};
const CheckRule ukNhs{computeNhsField};
const CheckRule esNif{computeNifField};
const CheckRule sgNric{computeNricField};
const CheckRule auAbn{computeAbnField};
const CheckRule auAcn{computeAcnField};
const CheckRule auTfn{computeTfnField};
const CheckRule auMedicare{computeMedicareField};
const CheckRule brCpf{computeCpfField};
const CheckRule brCnpj{computeCnpjField};

int CheckField::readValue(std::string_view text) const {
    return size == 2 ? static_cast<int>(parseUnsigned(text.substr(offset, 2)))
                     : static_cast<int>(static_cast<std::ptrdiff_t>(alphabet.find(text[offset])));
}

bool CheckField::passes(std::string_view text) const {
    const int value = readValue(text);
    return value >= 0 && (value == expected || value == alternative);
}

bool hasCardIssuer(std::string_view digits) {
    struct IssuerRange {
        std::uint64_t firstPrefix, lastPrefix;
        std::size_t minLength, maxLength;
    };
    static constexpr std::array<IssuerRange, 14> ranges{{
        {4000, 4999, 13, 13},
        {4000, 4999, 16, 16},
        {4000, 4999, 19, 19}, // Visa
        {5100, 5599, 16, 16},
        {2200, 2720, 16, 16}, // Mastercard, Mir
        {3400, 3499, 15, 15},
        {3700, 3799, 15, 15}, // American Express
        {3000, 3099, 14, 16},
        {3600, 3699, 14, 16},
        {3800, 3999, 14, 16}, // Diners Club
        {3500, 3599, 16, 19}, // JCB
        {5000, 5099, 12, 19},
        {5600, 5899, 12, 19},
        {6000, 6799, 12, 19}, // Maestro, Discover, UnionPay
    }};
    const std::uint64_t prefix = parseUnsigned(digits.substr(0, 4));
    return std::ranges::any_of(ranges, [&](const IssuerRange& range) {
        return prefix >= range.firstPrefix && prefix <= range.lastPrefix && digits.size() >= range.minLength &&
               digits.size() <= range.maxLength;
    });
}

bool isCardNumber(std::string_view digits) {
    return hasCardIssuer(digits) && luhn(digits);
}

std::size_t getIbanLength(std::string_view country) {
    constexpr std::string_view lengths =
        "AD24AE23AL28AT20AZ28BA20BE16BG22BH22BI27BR29BY28CH21CR22CY28CZ24DE22DJ27DK18DO28EE20EG29ES24FI18FK18FO18FR27"
        "GB22GE22GI23GL18GR27GT28HN28HR21HU28IE22IL23IQ23IS26IT27JO30KW30KZ20LB28LC32LI21LT20LU20LV21LY25MC27MD24ME22"
        "MK19MN20MR27MT31MU30NI28NL18NO15OM23PK24PL28PS29PT25QA29RO24RS22RU33SA24SC31SD18SE24SI19SK24SM27SO23ST25SV28"
        "TL23TN24TR26UA29VA22VG24XK20YE30";
    static constexpr auto byCountry = [lengths] {
        std::array<std::uint8_t, std::size_t{26} * 26> table{};
        for (std::size_t offset = 0; offset < lengths.size(); offset += 4)
            table.at((26 * (lengths[offset] - 'A')) + (lengths[offset + 1] - 'A')) =
                static_cast<std::uint8_t>(parseUnsigned(lengths.substr(offset + 2, 2)));
        return table;
    }();
    const bool isCode = country.size() == 2 && isUpper(country[0]) && isUpper(country[1]);
    return isCode ? byCountry.at((26 * (country[0] - 'A')) + (country[1] - 'A')) : 0;
}

bool isUsSsn(std::string_view digits) {
    return areDigits(digits, 9) && !digits.starts_with("000") && !digits.starts_with("666") &&
           digits.substr(3, 2) != "00" && !digits.ends_with("0000");
}

bool isUsItin(std::string_view digits) {
    if (!areDigits(digits, 9) || digits[0] != '9')
        return false;
    const std::uint64_t group = parseUnsigned(digits.substr(3, 2));
    return (group >= 50 && group <= 65) || (group >= 70 && group != 89 && group != 93);
}

} // namespace mw::check

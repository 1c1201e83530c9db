#include "core/detection/check_rules.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/detection/wallet.h"
#include "core/text/ascii.h"

#include <set>
#include <utility>

namespace mw {
namespace {

using IdentifierValidator = std::function<bool(std::string_view)>;
using ValueMatcher = std::function<MatchLevel(const ValueFeatures&)>;

constexpr SuggestedAlgorithms identifierAlgorithms{"National ID", genericAlgorithm};

/// Returns a matcher for `minDigits` to `maxDigits` digits that `rule` validates. Up to two digits fewer or one more
/// gives `MatchLevel::Unlikely`.
ValueMatcher makeDigitsMatcher(const IdentifierValidator& rule, std::size_t minDigits, std::size_t maxDigits) {
    return [=](const ValueFeatures& value) {
        if (value.isDigitCode(minDigits, maxDigits))
            return toMatchLevel(true, rule(value.compact));
        return value.isDigitCode(minDigits - 2, maxDigits + 1) ? MatchLevel::Unlikely : MatchLevel::No;
    };
}

/// Whether `value` is an alphanumeric code of `minLength` to `maxLength` characters with at least `minDigits` digits.
bool isCode(const ValueFeatures& value, std::size_t minDigits, std::size_t minLength, std::size_t maxLength) {
    return value.digitCount >= minDigits && value.compact.size() >= minLength && value.compact.size() <= maxLength &&
           value.hasOnly(" -./*#_") &&
           (value.digitCount == value.layout.size() || (!value.isDate() && !value.isNumber()));
}

ValueMatcher makeCodeMatcher(const IdentifierValidator& rule, std::size_t minDigits, std::size_t minLength,
                             std::size_t maxLength) {
    return [=](const ValueFeatures& value) {
        return toMatchLevel(isCode(value, minDigits, minLength, maxLength),
                            rule != nullptr && value.compact.size() >= minLength && rule(value.compact));
    };
}

MatchLevel matchCard(const ValueFeatures& value) {
    if (value.isDigitCode(12, 19))
        return toMatchLevel(true, check::isCardNumber(value.compact));
    // Partly redacted, as in **** **** **** 4471.
    const bool isPartlyRedacted = value.digitCount >= 4 && value.layout.size() >= 12 && value.layout.size() <= 23 &&
                                  value.folded.find_first_not_of("0123456789*x# -") == std::string::npos &&
                                  value.digitCount < value.layout.size();
    return isPartlyRedacted ? MatchLevel::Unlikely : MatchLevel::No;
}

MatchLevel matchSsn(const ValueFeatures& value) {
    if (value.layout == "999-99-9999" || value.layout == "999 99 9999")
        return check::isUsItin(value.compact) ? MatchLevel::Possible : MatchLevel::Valid;
    // An SSN stored as a number has no leading zeros.
    if (value.digitCount == value.layout.size() && value.digitCount <= 9 &&
        std::cmp_greater_equal(value.digitCount, (value.language == Language::English ? 6 : 9)))
        return MatchLevel::Possible;
    return value.isDigitCode(4, 9) || value.layout == "AAA-AA-9999" || value.layout == "***-**-9999"
               ? MatchLevel::Unlikely
               : MatchLevel::No;
}

/// Matches other countries' identifiers that have a distinctive format or check digit.
MatchLevel matchNationalId(const ValueFeatures& value) {
    if (!isCode(value, 4, 5, 20))
        return MatchLevel::No;
    std::string layout = value.layout;
    std::erase(layout, ' ');
    const bool valid = isInWordList(layout, "AA999999A AAAAAA99A99A999A AAAA999999AAAAAA99 AAAAA9999A 99.999.999-9 "
                                            "99.999.999-A 999.9999.9999.99 99-99999999-9 99/99999999/99") ||
                       (layout.size() == 13 && layout.starts_with("AAAA999999")) || layout == "999.999.999-99" ||
                       check::brCpf(value.compact) || (value.letterCount == 0 && check::brCnpj(value.compact));
    return toMatchLevel(true, valid);
}

MatchLevel matchNif(const ValueFeatures& value) {
    if (!isCode(value, 6, 8, 9))
        return MatchLevel::No;
    // A company's NIF starts with its letter.
    const bool hasControlLetter =
        isAlpha(value.compact.back()) || (value.language == Language::Spanish && value.letterCount == 1);
    return hasControlLetter ? toMatchLevel(true, check::esNif(value.compact)) : MatchLevel::Unlikely;
}

/// Ignores the check letter, which is usually wrong in test data.
MatchLevel matchNifShape(const ValueFeatures& value) {
    const bool isNie = isOneOf(charAt(value.compact, 0), "XYZ") && value.digitCount == 7 && value.letterCount == 2;
    return toMatchLevel(value.compact.size() == 9 && isAlpha(value.compact[8]) && value.hasOnly(" -."),
                        isNie || value.digitCount == 8);
}

/// Ignores the check digit, which is usually wrong in test data.
MatchLevel matchCardShape(const ValueFeatures& value) {
    const bool isGrouped = value.layout == "9999-9999-9999-9999" || value.layout == "9999 9999 9999 9999";
    return toMatchLevel(value.isDigitCode(14, 16),
                        value.digitCount >= 14 && (isGrouped || check::hasCardIssuer(value.compact)));
}

MatchLevel matchMacAddress(const ValueFeatures& value) {
    const bool hex = value.compact.size() == 12 && std::ranges::all_of(value.compact, isHex);
    return toMatchLevel(hex, value.layout.size() == 17 && isOneOf(value.layout[2], ":-") &&
                                 value.layout[2] == value.layout[14]);
}

} // namespace

bool haveDistinctPrefixes(std::span<const ValueFeatures> values) {
    std::set<std::string_view> prefixes;
    for (const ValueFeatures& value : values)
        prefixes.insert(std::string_view(value.compact).substr(0, 6));
    return 2 * prefixes.size() > values.size();
}

std::vector<Recognizer> createIdentifierRecognizers() {
    const Message checkDigitLabel = MessageTemplate::tr("valid by their check digit");
    const Message shapeLabel = MessageTemplate::tr("in this identifier's format");
    const std::string nationalIdNames =
        " nationalid nationalidnumber taxid tin taxpayerid taxnumber governmentid govid";
    const auto makeChecked = [&](const char* id, const char* category, std::string names, std::string hints,
                                 ValueMatcher test) {
        return Recognizer{.id = id,
                          .category = category,
                          .label = findBuiltInCategory(category)->label,
                          .validValuesLabel = checkDigitLabel,
                          .columnNames = std::move(names),
                          .columnNameHints = std::move(hints),
                          .test = std::move(test),
                          .weights = weight_presets::checkDigit,
                          .contextGroup = ContextGroup::People,
                          .suggestions = identifierAlgorithms};
    };
    const auto makeUnchecked = [&](const char* id, const char* category, Message label, std::string names,
                                   std::string hints, ValueMatcher test,
                                   SuggestedAlgorithms suggestions = identifierAlgorithms) {
        return Recognizer{.id = id,
                          .category = category,
                          .label = std::move(label),
                          .validValuesLabel = shapeLabel,
                          .columnNames = std::move(names),
                          .columnNameHints = std::move(hints),
                          .test = std::move(test),
                          .weights = weight_presets::supporting,
                          .contextGroup = ContextGroup::People,
                          .suggestions = suggestions};
    };
    return {
        {.id = "card",
         .category = "CREDIT_CARD",
         .label = MessageTemplate::tr("Card number"),
         .validValuesLabel = MessageTemplate::tr("valid card numbers"),
         .columnNames = "cardnumber cardno creditcard debitcard paymentcard ccnumber ccnum ccno ccn pan tarjeta",
         .columnNameHints = "card cc",
         .test = matchCard,
         .weights = {0.35, 0.7, 4.5, 10.5},
         .contextGroup = ContextGroup::People,
         .suggestions = {"Credit Card", "Credit Card"}},
        {.id = "card",
         .category = "CREDIT_CARD",
         .label = MessageTemplate::tr("Card number"),
         .validValuesLabel = MessageTemplate::tr("in card number format"),
         .columnNameHints = "card cc",
         .test = matchCardShape,
         .weights = weight_presets::suggestive,
         .contextGroup = ContextGroup::People,
         .testDistribution = haveDistinctPrefixes},
        {.id = "iban",
         .category = "IBAN_CODE",
         .label = MessageTemplate::tr("IBAN"),
         .validValuesLabel = MessageTemplate::tr("valid IBANs"),
         .columnNames = "iban",
         .columnNameHints = "account bankaccount cuenta cuentabancaria",
         .test =
             [](const ValueFeatures& value) {
                 return toMatchLevel(isCode(value, 8, 15, 34) && value.layout.starts_with("AA99"),
                                     check::iban(value.compact));
             },
         .weights = weight_presets::conclusive,
         .contextGroup = ContextGroup::People,
         .suggestions = {"IBAN", "IBAN"}},
        {.id = "iban",
         .category = "IBAN_CODE",
         .label = MessageTemplate::tr("IBAN"),
         .validValuesLabel = MessageTemplate::tr("of the IBAN length for their country"),
         .test =
             [](const ValueFeatures& value) {
                 return toMatchLevel(isCode(value, 8, 15, 34) && value.layout.starts_with("AA99"),
                                     check::getIbanLength(value.compact.substr(0, 2)) == value.compact.size());
             },
         .weights = weight_presets::shape},
        {.id = "crypto-address",
         .category = "CRYPTO",
         .label = MessageTemplate::tr("Crypto wallet"),
         .validValuesLabel = MessageTemplate::tr("valid wallet addresses"),
         .columnNames =
             "wallet walletaddress bitcoin btc btcaddress bitcoinaddress ethereum eth ethaddress cryptoaddress "
             "crypto monedero billetera",
         .test =
             [](const ValueFeatures& value) {
                 return toMatchLevel(value.compact.size() >= 26 && value.hasOnly(""), isWalletAddress(value.text));
             },
         .weights = weight_presets::conclusive,
         .suggestions = identifierAlgorithms},
        {.id = "ssn",
         .category = "US_SSN",
         .label = MessageTemplate::tr("Social Security number"),
         .validValuesLabel = MessageTemplate::tr("in Social Security number format"),
         .columnNames = "ssn ssnum ssno socialsecurity socsec" + nationalIdNames,
         .columnNameHints = "social ss soc",
         .test = matchSsn,
         .weights = {0.2, 0.6, 5, 9},
         .contextGroup = ContextGroup::People,
         .suggestions = identifierAlgorithms},
        {.id = "itin",
         .category = "US_ITIN",
         .label = MessageTemplate::tr("ITIN"),
         .validValuesLabel = MessageTemplate::tr("valid ITINs"),
         .columnNames = "itin",
         .columnNameHints = nationalIdNames,
         .test =
             [](const ValueFeatures& value) {
                 return toMatchLevel(value.isDigitCode(9, 9), check::isUsItin(value.compact) &&
                                                                  (value.layout.size() == 9 || value.layout[6] != '9'));
             },
         .weights = {0.7, 0.95, 2.2, 9},
         .contextGroup = ContextGroup::People,
         .suggestions = identifierAlgorithms},
        makeChecked("nif", "ES_NIF", "nif dni nie", "documento document cif" + nationalIdNames, matchNif),
        {.id = "nif",
         .category = "ES_NIF",
         .label = findBuiltInCategory("ES_NIF")->label,
         .validValuesLabel = MessageTemplate::tr("eight digits and a letter"),
         .test = matchNifShape,
         .weights = weight_presets::circumstantial,
         .contextGroup = ContextGroup::People},
        makeChecked("nhs-number", "UK_NHS", "nhs nhsnumber nhsno", "", makeDigitsMatcher(check::ukNhs, 10, 10)),
        makeChecked("nric", "SG_NRIC_FIN", "nric", "fin ic" + nationalIdNames, makeCodeMatcher(check::sgNric, 7, 9, 9)),
        makeChecked("abn", "AU_ABN", "abn australianbusinessnumber", "businessnumber",
                    makeDigitsMatcher(check::auAbn, 11, 11)),
        makeChecked("acn", "AU_ACN", "acn australiancompanynumber", "companynumber",
                    makeDigitsMatcher(check::auAcn, 9, 9)),
        makeChecked("tfn", "AU_TFN", "tfn taxfilenumber taxfileno", nationalIdNames,
                    makeDigitsMatcher(check::auTfn, 8, 9)),
        makeChecked("medicare-number", "AU_MEDICARE", "medicare", "", makeDigitsMatcher(check::auMedicare, 10, 11)),
        makeChecked("npi", "MEDICAL_LICENSE", "npi nationalprovideridentifier", "provider prescriber",
                    makeDigitsMatcher(check::usNpi, 10, 10)),
        makeChecked(
            "dea-number", "MEDICAL_LICENSE",
            "dea medicallicense medicallicence medlicense physicianlicense colegiado licenciamedica cedulamedico "
            "cedulaprofesional",
            "", makeCodeMatcher(check::usDea, 4, 5, 14)),
        {.id = "routing-number",
         .category = "US_BANK_NUMBER",
         .label = MessageTemplate::tr("Routing number"),
         .validValuesLabel = checkDigitLabel,
         .columnNames = "routing routingnumber aba",
         .test = makeDigitsMatcher(check::usRouting, 9, 9),
         .weights = weight_presets::checkDigit,
         .suggestions = {"ABARoutingNumber SL", "ABARoutingNumber SL"}},
        makeUnchecked("bank-account", "US_BANK_NUMBER", MessageTemplate::tr("Bank account"),
                      "bankaccount banknumber checkingaccount savingsaccount achaccount payoutaccount depositaccount "
                      "cuentabancaria "
                      "cuentacorriente numerocuenta numbercuenta ccc clabe sortcode bsb",
                      "accountnumber accountno dda ddaaccount",
                      [](const ValueFeatures& value) { return toMatchLevel(value.isDigitCode(6, 20), false); }),
        makeUnchecked("passport", "US_PASSPORT", MessageTemplate::tr("Passport number"), "passport pasaporte",
                      "traveldocument ppt", makeCodeMatcher(nullptr, 3, 6, 12)),
        makeUnchecked(
            "driving-licence", "US_DRIVER_LICENSE", MessageTemplate::tr("Driver's licence"),
            "driverlicense driverslicense driverlicence driverslicence drivinglicense drivinglicence driverlic "
            "driverslic dlnumber dlno dlnum "
            "dln carnetconducir permisoconducir licenciaconducir permisoconduccion",
            "license licence lic dl licencia drivers", makeCodeMatcher(nullptr, 3, 5, 20)),
        {.id = "national-id",
         .category = "OTHER_ID",
         .label = MessageTemplate::tr("National or tax number"),
         .validValuesLabel = shapeLabel,
         .columnNames =
             "nino nationalinsurance ninumber socialinsurance idcard identitycard identitynumber citizenid "
             "personalid personnummer bsn "
             "pesel cpf cnpj curp rfc rut cuit cuil cedula aadhaar aadhar codicefiscale steuerid seguridadsocial "
             "segsocial nss nuss naf numberss numeross numberafiliacion numeroafiliacion "
             "socialsecurity ssn dni nif documentoidentidad voterid" +
             nationalIdNames,
         .columnNameHints = "sin pan idnumber numberid documento documentnumber numberdocument numerodocumento",
         .test = matchNationalId,
         .weights = weight_presets::shape,
         .contextGroup = ContextGroup::People,
         .suggestions = identifierAlgorithms},
        makeUnchecked("patient-number", "OTHER_ID", MessageTemplate::tr("Patient or insurance number"),
                      "mrn medicalrecord patientnumber patientno hospitalnumber healthcard insurancenumber insuranceid "
                      "medicaid medicare mbi "
                      "nhc historiaclinica numhistoria numerohistoria tarjetasanitaria",
                      "policynumber policyno poliza subscriberid cip expediente", makeCodeMatcher(nullptr, 3, 4, 24)),
        makeUnchecked("security-code", "OTHER_ID", MessageTemplate::tr("Card security code"),
                      "cvv cvc csc securitycode codigoseguridad codigoseg", "",
                      [](const ValueFeatures& value) { return toMatchLevel(value.isDigitCode(2, 4), false); }, {}),
        makeUnchecked("number-plate", "OTHER_ID", MessageTemplate::tr("Vehicle number"),
                      "licenseplate licenceplate numberplate platenumber vin", "plate matricula",
                      makeCodeMatcher(nullptr, 1, 5, 17)),
        {.id = "device",
         .category = "OTHER_ID",
         .label = MessageTemplate::tr("Device number"),
         .validValuesLabel = checkDigitLabel,
         .columnNames = "imei imsi idfa advertisingid",
         .test = makeCodeMatcher(
             [](std::string_view text) {
                 return text.size() == 15 && isInWordList(text.substr(0, 2), "01 35 86 99") && check::luhn(text);
             },
             6, 14, 32),
         .weights = weight_presets::checkDigit,
         .suggestions = identifierAlgorithms},
        {.id = "device",
         .category = "OTHER_ID",
         .label = MessageTemplate::tr("Device number"),
         .validValuesLabel = MessageTemplate::tr("MAC addresses"),
         .columnNames = "mac macaddress macaddr",
         .test = matchMacAddress,
         .weights = weight_presets::shape},
    };
}

} // namespace mw

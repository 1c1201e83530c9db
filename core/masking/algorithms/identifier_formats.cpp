#include "core/detection/wallet.h"
#include "core/masking/algorithms/identifier.h"
#include "core/text/ascii.h"

#include <bit>

namespace mw {
namespace {

using Formats = std::vector<IdentifierFormat>;

constexpr IdentifierFormat genericFormat{
    .matches = [](std::string_view code) { return std::ranges::any_of(code, isDigit); }};
constexpr IdentifierFormat cardFormat{&check::luhn, 6};
constexpr IdentifierFormat ibanFormat{&check::iban, 2};
constexpr IdentifierFormat routingFormat{&check::usRouting, 2};

/// Also matches numbers whose leading zeros were dropped.
constexpr IdentifierFormat socialSecurityFormat{
    .matches =
        [](std::string_view code) {
            return code.size() >= 7 && code.size() <= 9 && std::ranges::all_of(code, isDigit);
        },
    .classify = [](std::string_view code) { return check::isUsSsn(code) ? 1 : 0; }};
/// Area 9xx contains the ITINs and much test data.
constexpr IdentifierFormat areaNineFormat{
    .keepFirst = 1,
    .matches =
        [](std::string_view code) { return code.size() == 9 && code[0] == '9' && std::ranges::all_of(code, isDigit); },
    .classify = [](std::string_view code) { return (check::isUsSsn(code) ? 1 : 0) + (check::isUsItin(code) ? 2 : 0); }};

const std::vector<std::pair<std::string, Formats>>& getFormatsByCategory() {
    static const std::vector<std::pair<std::string, Formats>> all{
        {"AU_ABN", {{&check::auAbn}}},
        {"AU_ACN", {{&check::auAcn}}},
        {"AU_MEDICARE",
         {{&check::auMedicare, 1, 1, [](std::string_view code) { return code.size() == 10; }},
          {&check::auMedicare, 1, 2}}},
        {"AU_TFN", {{&check::auTfn}}},
        {"CREDIT_CARD", {cardFormat}},
        {"CRYPTO", {}},
        {"ES_NIF", {{&check::esNif, 1, 0, [](std::string_view code) { return isUpper(code[0]); }}, {&check::esNif}}},
        {"IBAN_CODE", {ibanFormat}},
        {"MEDICAL_LICENSE", {{&check::usNpi, 1}, {&check::usDea, 1}, genericFormat}},
        {"OTHER_ID", {{&check::brCpf}, {&check::brCnpj}, {&check::luhn, 2}, genericFormat}},
        {"SG_NRIC_FIN", {{&check::sgNric, 1}}},
        {"UK_NHS", {{&check::ukNhs}}},
        {"US_BANK_NUMBER", {routingFormat, genericFormat}},
        {"US_DRIVER_LICENSE", {genericFormat}},
        {"US_ITIN", {areaNineFormat, socialSecurityFormat}},
        {"US_PASSPORT", {genericFormat}},
        {"US_SSN", {areaNineFormat, socialSecurityFormat}}};
    return all;
}

/// A wallet address is itself a hash, so a keyed hash is as collision-resistant as a permutation.
class WalletMapping final : public Algorithm {
public:
    explicit WalletMapping(const SecretKey& key) : keys_{key.derive(key_label::low), key.derive(key_label::high)} {}

    Status mask(ColumnChunk& chunk) const override {
        for (ChunkValue& value : chunk.values) {
            const std::array halves{keys_[0].hash128(value.text), keys_[1].hash128(value.text)};
            if (const auto maskedAddress =
                    makeWalletAddress(value.text, std::bit_cast<std::array<unsigned char, 32>>(halves)))
                value.setResult(asStringView(chunk.arena.copy(*maskedAddress)));
        }
        return {};
    }

private:
    std::array<SecretKey, 2> keys_;
};

Result<std::unique_ptr<Algorithm>> bindNationalId(const BindArguments& arguments) {
    const std::string& configuredCategory = arguments.parameters.getText("category");
    const std::string& category =
        configuredCategory == "the column's" ? arguments.context.category : configuredCategory;
    if (category == "CRYPTO")
        return std::make_unique<WalletMapping>(arguments.key);
    const auto& all = getFormatsByCategory();
    const auto found = std::ranges::find(all, category, [](const auto& entry) { return entry.first; });
    if (found == all.end())
        return makeDecisionError(
            ErrorCode::MaskNoCategory,
            MessageTemplate::tr("The algorithm requires the identifier's category, which is one of %1."),
            formatQuotedList(getIdentifierCategories()));
    return std::make_unique<IdentifierMapping>(arguments.key, found->second);
}

Result<std::unique_ptr<Algorithm>> bindCheckedNumber(const BindArguments& arguments) {
    const std::string& rule = arguments.parameters.getText("rule");
    Formats formats;
    for (const auto& [name, format] : {std::pair{"IBAN", ibanFormat},
                                       {"routing number", routingFormat},
                                       {"CPF", {&check::brCpf}},
                                       {"CNPJ", {&check::brCnpj}}}) {
        if (rule.contains(name))
            formats.push_back(format);
    }
    return std::make_unique<IdentifierMapping>(arguments.key, std::move(formats));
}

AlgorithmTraits getIdentifierTraits(const Parameters& /*parameters*/) {
    return {.isOneToOne = true,
            .columnTypes = {ColumnType::Text, ColumnType::Integer, ColumnType::Decimal},
            .keepsLayout = true};
}

} // namespace

std::vector<std::string> getIdentifierCategories() {
    std::vector<std::string> names;
    for (const auto& [name, formats] : getFormatsByCategory())
        names.push_back(name);
    return names;
}

Framework createPaymentCardFramework() {
    return {
        "payment card",
        MessageTemplate::tr(
            "Another card number with the same first digits and layout, one-to-one. It is valid if the original is."),
        {Parameter::createCount("keepFirst", MessageTemplate::tr("Keep the first"),
                                MessageTemplate::tr("How many digits stay at the start. The issuer has six or eight."),
                                6, 0, 8),
         Parameter::createCount("keepLast", MessageTemplate::tr("Keep the last"),
                                MessageTemplate::tr("How many stay at the end."), 0, 0, 4)},
        [](const Parameters& parameters) {
            AlgorithmTraits traits = getIdentifierTraits(parameters);
            traits.valueCategory = "CREDIT_CARD";
            return traits;
        },
        [](const BindArguments& arguments) -> Result<std::unique_ptr<Algorithm>> {
            return std::make_unique<IdentifierMapping>(
                arguments.key, Formats{{&check::luhn, arguments.parameters.getCount("keepFirst"),
                                        arguments.parameters.getCount("keepLast")}});
        }};
}

Framework createCheckedNumberFramework() {
    return {
        "checked number",
        MessageTemplate::tr(
            "Another number with the same layout and country or prefix, one-to-one. It is valid if the original is."),
        {Parameter::createChoice("rule", MessageTemplate::tr("Number"),
                                 MessageTemplate::tr("The identifier type whose check digits are recomputed."),
                                 {"IBAN", "routing number", "CPF", "CNPJ", "CPF or CNPJ"})},
        getIdentifierTraits,
        bindCheckedNumber};
}

Framework createNationalIdFramework() {
    std::vector<std::string> choices = getIdentifierCategories();
    choices.insert(choices.begin(), "the column's");
    return {"national id",
            MessageTemplate::tr("Another identifier of the same category, one-to-one. It is valid if the original is."),
            {Parameter::createChoice("category", MessageTemplate::tr("Category"),
                                     MessageTemplate::tr("The identifier category whose validation rules apply."),
                                     std::move(choices))},
            [](const Parameters& parameters) {
                AlgorithmTraits traits = getIdentifierTraits(parameters);
                traits.usesCategory = parameters.getText("category") == "the column's";
                return traits;
            },
            bindNationalId};
}

} // namespace mw

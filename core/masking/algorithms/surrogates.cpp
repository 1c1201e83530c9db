#include "core/masking/algorithms/surrogates.h"

#include "core/detection/lexicon.h"
#include "core/detection/phone.h"
#include "core/masking/algorithms/postcode.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

namespace mw {
namespace {

std::string_view classifyLocation(std::string_view text) {
    if (std::ranges::any_of(text, isDigit))
        return isPostcode(text) ? "postcode" : "street";
    const Lexicon& lexicon = Lexicon::get();
    const std::string folded = fold(text);
    if (text.size() == 2 && folded != "uk" && folded != "us")
        return "region code";
    if (lexicon.countries.find(folded) != 0)
        return "country";
    return lexicon.regions.find(folded) != 0 && lexicon.cities.find(folded) == 0 ? "region" : "LOCATION";
}

} // namespace

Result<Surrogates> Surrogates::bind(const BindArguments& arguments) {
    const bool isSpanish = arguments.context.language == Language::Spanish;
    const auto selectByLanguage = [&](const char* english, const char* spanish) {
        return isSpanish ? spanish : english;
    };
    std::map<std::string, std::string> algorithms{
        {"PERSON", selectByLanguage(algorithm_name::fullName, algorithm_name::spanishFullName)},
        {"LOCATION", selectByLanguage(algorithm_name::usCity, algorithm_name::spanishCity)},
        {"street", selectByLanguage(algorithm_name::usAddress, algorithm_name::spanishAddress)},
        {"region", selectByLanguage(algorithm_name::usState, algorithm_name::spanishCity)},
        {"region code", algorithm_name::usStateCode},
        {"country", algorithm_name::countries},
        {"postcode", algorithm_name::postalCode},
        {"DATE_TIME", algorithm_name::dateShift},
        {"NRP", algorithm_name::nationalOrigin},
        {"EMAIL_ADDRESS", algorithm_name::email},
        {"PHONE_NUMBER", algorithm_name::phone},
        {"US phone", algorithm_name::usPhone},
        {"extension", algorithm_name::digits},
        {"CREDIT_CARD", algorithm_name::creditCard},
        {"IBAN_CODE", algorithm_name::iban},
        {"IP_ADDRESS", algorithm_name::ipAddress},
        {"DOMAIN_NAME", algorithm_name::url},
        {"CREDENTIAL", algorithm_name::alphanumeric}};
    for (const std::string& category : getIdentifierCategories())
        algorithms.try_emplace(category, algorithm_name::nationalId);

    Surrogates surrogates;
    for (const auto& [kind, algorithm] : algorithms) {
        // Free text has no date format, so the language determines the order of day and month.
        auto masker = MW_TRY(arguments.bindInner(algorithm, {.dateFormat = selectByLanguage("M/d/yyyy", "d/M/yyyy"),
                                                             .language = arguments.context.language,
                                                             .category = kind,
                                                             .idColumn = arguments.context.idColumn}));
        surrogates.indexes_[kind] = surrogates.maskers_.size();
        surrogates.maskers_.push_back(std::move(masker));
    }
    return surrogates;
}

std::size_t Surrogates::findMaskerIndex(std::string_view category, std::string_view text) const {
    if (category == "LOCATION")
        category = classifyLocation(text);
    else if (category == "PHONE_NUMBER" && skipExtensionLabel(text, 0) > 0 &&
             std::ranges::all_of(text.substr(skipExtensionLabel(text, 0)), isDigit))
        category = "extension";
    else if (category == "PHONE_NUMBER" && parseUsPhone(text) && (!text.starts_with('+') || text.starts_with("+1")))
        category = "US phone";
    const auto found = indexes_.find(category);
    return (found != indexes_.end() ? found : indexes_.find("CREDENTIAL"))->second;
}

} // namespace mw

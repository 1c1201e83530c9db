#include "core/masking/algorithms/gazetteer.h"

#include "core/common/resource.h"
#include "core/masking/algorithms/postcode.h"

namespace mw {

const Gazetteer& Gazetteer::get() {
    static const Gazetteer gazetteer;
    return gazetteer;
}

Gazetteer::Gazetteer()
    : countryNames_(getResource("lists/country-names")),
      cityCountries_(getResource("lists/city-countries")),
      regionCountries_(getResource("lists/region-countries")),
      placeRangeByCountry_(resolveCountry("ZZ") + 1) {
    for (std::string_view rest = getResource("lists/places.tsv"); !rest.empty();) {
        const auto readField = [&](char end) {
            const std::string_view text = rest.substr(0, rest.find(end));
            rest.remove_prefix(text.size() + 1);
            return text;
        };
        auto& [first, count] = placeRangeByCountry_[resolveCountry(readField('\t'))];
        first = count++ == 0 ? places_.size() : first;
        places_.push_back({readField('\t'), readField('\t'), readField('\t'), readField('\n')});
    }
}

Gazetteer::Country Gazetteer::resolveCountry(const Address& address, Language language) const {
    // Flags stored with a city's country: a smaller city of the same name exists in the US or in Spain.
    constexpr std::uint32_t alsoInUs = 1024;
    constexpr std::uint32_t alsoInSpain = 2048;
    if (const Country namedCountry = findCountryByName(address.country))
        return namedCountry;
    if (const Country postcodeCountry = resolveCountry(inferPostcodeCountry(address.postcode)))
        return postcodeCountry;
    const bool isSpanish = language == Language::Spanish;
    const std::uint32_t entry = cityCountries_.find(address.city);
    const Country cityCountry = entry % alsoInUs;
    if (isSpanish && (entry & alsoInSpain) != 0)
        return resolveCountry("ES");
    // Region codes are shared by many countries, so a city known to be in another country takes precedence.
    const Country regionCountry = regionCountries_.find(address.region);
    const bool mayBeInUs = (entry & alsoInUs) != 0;
    if (regionCountry != 0 &&
        (cityCountry == 0 || address.region.size() > 3 || regionCountry != resolveCountry("US") || mayBeInUs))
        return regionCountry;
    if (cityCountry != 0)
        return cityCountry;
    return resolveCountry(isSpanish ? "ES" : "US");
}

std::span<const Gazetteer::Place> Gazetteer::getPlaces(Country country) const {
    const auto [first, count] = placeRangeByCountry_[country];
    return count == 0 ? std::span(places_) : std::span(places_).subspan(first, count);
}

} // namespace mw

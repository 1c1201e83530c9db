#pragma once

#include "core/detection/category.h"
#include "core/text/word_table.h"

#include <span>

namespace mw {

/// The frozen list of real cities from which masked addresses are drawn. Immutable and thread-safe.
class Gazetteer {
public:
    /// A numeric encoding of an ISO 3166 alpha-2 code; 0 if unknown.
    using Country = std::uint32_t;

    struct Place {
        std::string_view city;
        std::string_view region;
        std::string_view regionCode;
        std::string_view postcodePrefix; ///< Known for the US, Canada, Australia and Spain.
    };

    /// All members except `postcode` are folded. A member is empty if the row lacks it.
    struct Address {
        std::string_view city;
        std::string_view region;
        std::string_view postcode;
        std::string_view country;
    };

    static const Gazetteer& get();
    static constexpr Country resolveCountry(std::string_view code) {
        return code.empty() ? 0 : (26 * (code[0] - 'A')) + (code[1] - 'A') + 1;
    }

    [[nodiscard]] Country findCountryByName(std::string_view folded) const { return countryNames_.find(folded); }
    /// Returns `address.country`, or else the country inferred from the other members. Masked values depend on this.
    [[nodiscard]] Country resolveCountry(const Address& address, Language language) const;
    /// Returns the places of `country`, or all places if it has none.
    [[nodiscard]] std::span<const Place> getPlaces(Country country) const;

private:
    Gazetteer();

    WordTable countryNames_;
    WordTable cityCountries_;
    WordTable regionCountries_;
    std::vector<Place> places_;
    std::vector<std::pair<std::size_t, std::size_t>> placeRangeByCountry_; ///< The first index and the count.
};

} // namespace mw

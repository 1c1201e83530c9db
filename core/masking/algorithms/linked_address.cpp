#include "core/masking/algorithms/frameworks.h"
#include "core/masking/algorithms/gazetteer.h"
#include "core/masking/algorithms/letter_case.h"
#include "core/masking/algorithms/postcode.h"

namespace mw {
namespace {

/// Each column of an address derives the same place from the row's original values, and outputs its own part.
class LinkedAddress final : public Algorithm {
public:
    explicit LinkedAddress(const BindArguments& arguments)
        : key_(arguments.key.derive(key_label::pick)), scrambler_(arguments.key), context_(arguments.context) {}

    Status mask(ColumnChunk& chunk) const override {
        Storage storage;
        std::vector<std::span<char>> postcodes;
        std::vector<std::pair<std::string_view, std::string_view>> prefixesAndOriginals;
        for (ChunkValue& value : chunk.values) {
            if (context_.addressPart == AddressPart::Country) {
                const std::string_view name = stripParenthetical(value.text, storage[0]);
                if (gazetteer_->findCountryByName(fold(name, storage[0])) != 0)
                    value.setResult(name, name == value.text ? MaskOutcome::Kept : MaskOutcome::Masked);
            } else if (context_.addressPart == AddressPart::Postcode) {
                if (!isPostcode(value.text))
                    continue;
                value.setResult(asStringView(postcodes.emplace_back(chunk.copyText(value))));
                prefixesAndOriginals.emplace_back(selectPlace(value, chunk, storage).postcodePrefix, value.text);
            } else if (hasLetterOrDigit(value.text)) {
                const Gazetteer::Place& place = selectPlace(value, chunk, storage);
                const bool isCode = context_.addressPart == AddressPart::Region && value.text.size() <= 3;
                const std::string_view name = context_.addressPart == AddressPart::City ? place.city : place.region;
                value.setResult(
                    applyLetterCase(isCode ? place.regionCode : name, detectLetterCase(value.text), chunk.arena));
            }
        }
        scrambler_.scramble(postcodes);
        for (std::size_t i = 0; i < postcodes.size(); ++i)
            applyPostcodePrefix(prefixesAndOriginals[i].first, prefixesAndOriginals[i].second, postcodes[i]);
        return {};
    }

private:
    using Storage = std::array<std::string, 4>;

    /// Returns `Cyprus` for `Cyprus (north)`.
    std::string_view stripParenthetical(std::string_view country, std::string& storage) const {
        const bool hasParenthetical =
            country.ends_with(')') && gazetteer_->findCountryByName(fold(country, storage)) == 0;
        return hasParenthetical ? trimSpaces(country.substr(0, country.find('('))) : country;
    }

    static bool equalsFolded(std::string_view name, std::string_view folded, std::string& storage) {
        return isAscii(name) ? equalsIgnoringCase(name, folded)
                             : countCodePoints(name) == folded.size() && fold(name, storage) == folded;
    }

    /// Keyed only on the city if there is one, so that tables with different address columns get the same place.
    const Gazetteer::Place& selectPlace(const ChunkValue& value, const ColumnChunk& chunk, Storage& storage) const {
        const auto part = [&](AddressPart addressPart) {
            return chunk.getOriginalText(context_.addressColumns.at(static_cast<std::size_t>(addressPart)), value);
        };
        const auto folded = [](std::string_view text, std::string& buffer) {
            return text.empty() ? text : fold(text, buffer);
        };
        const Gazetteer::Address address{
            folded(part(AddressPart::City), storage[0]), folded(part(AddressPart::Region), storage[1]),
            part(AddressPart::Postcode),
            folded(stripParenthetical(part(AddressPart::Country), storage[2]), storage[3])};
        const std::span places = gazetteer_->getPlaces(gazetteer_->resolveCountry(address, context_.language));
        const std::string_view fallbackKey = address.region.empty() ? address.postcode : address.region;
        std::uint64_t hash = key_.hash(address.city.empty() ? fallbackKey : address.city);
        std::size_t index = drawIndex(hash, static_cast<std::uint32_t>(places.size()));
        // Prefers a different region, if one of the next 30 places has one.
        const auto staysInRegion = [&](const Gazetteer::Place& place) {
            return equalsIgnoringCase(place.regionCode, address.region) ||
                   equalsFolded(place.region, address.region, storage[2]);
        };
        for (int attempt = 0; attempt < 30 && staysInRegion(places[index]); ++attempt)
            index = (index + 1) % places.size();
        return places[equalsFolded(places[index].city, address.city, storage[2]) ? (index + 1) % places.size() : index];
    }

    /// Overwrites the start of `postcode` with `prefix` if its layout allows, and ensures that it differs from
    /// `original`.
    static void applyPostcodePrefix(std::string_view prefix, std::string_view original, std::span<char> postcode) {
        const std::size_t digits = skipWhile(original, 0, isDigit);
        const bool isLettered = !prefix.empty() && isAlpha(prefix[0]);
        const bool acceptsPrefix =
            isLettered ? inferPostcodeCountry(original) == "CA" : digits >= 4 && digits > prefix.size() + 1;
        if (!acceptsPrefix || prefix.empty())
            return;
        // A code of four digits in the US or Spain has lost its leading zero.
        prefix.remove_prefix(digits == 4 && prefix.size() == 3 && prefix[0] == '0' ? 1 : 0);
        std::ranges::transform(prefix, postcode.begin(), [&](char c) { return isLower(original[0]) ? toLower(c) : c; });
        if (asStringView(postcode).substr(0, 5) == original.substr(0, 5)) {
            char& digit = postcode[isLettered ? 1 : std::min<std::size_t>(digits, 5) - 1];
            digit = digit == '9' ? '0' : static_cast<char>(digit + 1);
        }
    }

    SecretKey key_;
    PostcodeScrambler scrambler_;
    ColumnContext context_;
    const Gazetteer* gazetteer_ = &Gazetteer::get();
};

} // namespace

Framework createLinkedAddressFramework() {
    return {"linked address",
            MessageTemplate::tr(
                "Over a row's city, region, postcode and country: another real city of that country, with its own "
                "region and a postcode to match."),
            {},
            [](const Parameters&) {
                return AlgorithmTraits{.maxOutputLength = 30,
                                       .columnTypes = {ColumnType::Text},
                                       .valueCategory = "LOCATION",
                                       .readsAddress = true};
            },
            [](const BindArguments& arguments) -> Result<std::unique_ptr<Algorithm>> {
                if (std::ranges::none_of(arguments.context.addressColumns, &ColumnContext::OptionalColumn::has_value))
                    return makeDecisionError(ErrorCode::MaskNoPart,
                                             MessageTemplate::tr("The algorithm requires the column's address part: "
                                                                 "the city, the region, the postcode or the country."));
                return bindAs<LinkedAddress>(arguments);
            }};
}

} // namespace mw

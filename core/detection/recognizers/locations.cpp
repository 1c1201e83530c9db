#include "core/detection/lexicon.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <charconv>

namespace mw {
namespace {

constexpr std::string_view streetWords =
    "street st avenue ave av road rd boulevard blvd lane ln drive dr court ct place pl way terrace ter circle cir "
    "highway "
    "hwy parkway pkwy freeway square sq trail trl crescent close loop alley plaza pike route row walk mews gardens "
    "grove "
    "broadway blk block box suite ste apt apartment flat unit floor calle c cl avenida avda paseo po pza plza camino "
    "carretera "
    "ctra "
    "ronda travesia carrer rambla glorieta urbanizacion poligono apartado piso carrera cra kr diagonal dg transversal "
    "pasaje jiron rua praca travessa estrada rue "
    "chemin allee quai impasse via viale piazza corso vicolo ul ulica utca jalan marg nagar strasse str platz weg";
constexpr std::string_view streetEndings = "strasse str weg gasse platz allee damm straat laan gracht plein gatan "
                                           "vagen gata gate veien vei vej gade katu tie braut";
constexpr std::string_view regionCodes =
    "al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh nj nm ny nc nd oh ok or "
    "pa "
    "pr ri sc sd tn tx ut vt va wa wv wi wy ab bc mb nb nl ns nt nu on pe qc sk yt nsw qld vic tas act sa";

bool isStreetWord(std::string_view word) {
    bool found = isInWordList(word, streetWords);
    if (!found && word.size() > 6)
        forEachSplit(streetEndings, " ", [&](std::string_view ending) { found |= word.ends_with(ending); });
    return found;
}

/// Matches a number and a name, such as `4120 Kuhic Rapids`. No list has all street suffixes, but few other values have
/// this format.
bool isNumberAndName(const ValueFeatures& value, std::span<const std::string_view> words) {
    return words.size() >= 3 && words.size() <= 5 && words[0].size() >= 3 && std::ranges::all_of(words[0], isDigit) &&
           !words[0].starts_with("19") && !words[0].starts_with("20") && value.hasOnly(" .'") &&
           value.digitCount == words[0].size() && isUpper(charAt(value.text, words[0].size() + 1)) &&
           words[1].size() > 3;
}

/// Matches an address's last line, such as `Dayton, OH 45402` or `28013 Madrid`.
bool isLastAddressLine(const ValueFeatures& value, std::span<const std::string_view> words) {
    const auto isCode = [](std::string_view word) {
        return word.size() >= 4 && word.size() <= 5 && std::ranges::all_of(word, isDigit);
    };
    if (words.size() < 2 || words.size() > 6)
        return false;
    if (isCode(words.front()) && words.size() <= 4)
        return Lexicon::get().cities.find(std::string_view(value.folded).substr(words[0].size() + 1)) != 0 &&
               !isStreetWord(words.back());
    const auto region = std::find_if(words.begin() + 1, words.end(),
                                     [](std::string_view word) { return isInWordList(word, regionCodes); });
    return region != words.end() && region + 1 != words.end() && isCode(region[1]) && isAlpha(words[0][0]);
}

MatchLevel matchStreet(const ValueFeatures& value) {
    if (value.letterCount < 2 || value.layout.size() > 160 || value.isBoolean() || value.isDate() || value.isUuid() ||
        value.layout.contains('@'))
        return MatchLevel::No;
    const std::vector<std::string_view> words = value.splitWords();
    if (isLastAddressLine(value, words))
        return MatchLevel::Valid;
    // The column name "Dirección" also means a management department or a car's steering.
    const auto isOrdinary = [](std::string_view word) {
        return Lexicon::get().words.find(word) != 0 && !isStreetWord(word);
    };
    if (value.language == Language::Spanish && words.size() <= 2 && std::ranges::all_of(words, isOrdinary))
        return MatchLevel::No;
    if (words.size() < 2 || words.size() > 18)
        return MatchLevel::Unlikely;
    const auto isHouseNumber = [](std::string_view word) { return isDigit(word[0]) && word.size() <= 6; };
    const auto number = std::ranges::find_if(words, isHouseNumber);
    const auto street = std::ranges::find_if(words, isStreetWord);
    if (street == words.end() && number == words.begin() && isNumberAndName(value, words))
        return MatchLevel::Valid;
    if (number == words.end() || street == words.end())
        return street != words.end() || isHouseNumber(words.front()) || isHouseNumber(words.back())
                   ? MatchLevel::Possible
                   : MatchLevel::Unlikely;
    // 12 Elm Street, Calle Mayor 12, Hauptstrasse 12; not a sentence that happens to have a number and "way".
    const bool hasAddressOrder = number == words.begin() || street == words.begin() || number == street + 1;
    if (hasAddressOrder && std::abs(street - number) <= 6 && (street->size() > 1 || value.folded.starts_with("c/")))
        return MatchLevel::Valid;
    return MatchLevel::Possible;
}

/// Matches a second address line, such as `Apt 24`, `#126` or `3º B`.
MatchLevel matchSecondLine(const ValueFeatures& value) {
    const std::vector<std::string_view> words = value.splitWords();
    if (words.empty() || words.size() > 6 || value.isBoolean() || value.isDate())
        return MatchLevel::No;
    const bool isUnit = words.size() >= 2 && words.size() <= 4 && words[1].size() <= 4 &&
                        isInWordList(words[0], "apt apartment suite ste unit flat floor piso puerta planta depto");
    if (isUnit || (value.layout.starts_with('#') && value.compact.size() <= 3 && value.letterCount <= 1))
        return MatchLevel::Valid;
    return matchStreet(value) == MatchLevel::Valid ? MatchLevel::Unlikely : MatchLevel::Possible;
}

MatchLevel matchListedPlace(const ValueFeatures& value, const WordTable& places) {
    if (value.letterCount < 2 || value.digitCount > 2 || value.layout.size() > 60 || value.isBoolean())
        return MatchLevel::No;
    const Lexicon& lexicon = Lexicon::get();
    const std::string_view name = std::string_view(value.folded).substr(0, value.folded.find_first_of(",("));
    const std::uint32_t rank = places.find(trimSpaces(name));
    const bool isOrdinaryWord = lexicon.words.find(name) != 0;
    if (rank == 0) {
        const auto words = value.splitWords();
        return value.digitCount > 0 ||
                       std::ranges::all_of(words, [&](std::string_view word) { return lexicon.words.find(word) != 0; })
                   ? MatchLevel::Unlikely
                   : MatchLevel::Possible;
    }
    constexpr std::uint32_t maxMajorPlaceRank = 2500;
    constexpr std::uint32_t maxFrequentRank = 600;
    if (name.size() <= 3 ||
        (isOrdinaryWord && (rank > maxMajorPlaceRank || lexicon.words.find(name) < maxFrequentRank)))
        return MatchLevel::Possible;
    const std::uint32_t zeroBasedNameRank =
        std::min(lexicon.givenNames.find(name) - 1, lexicon.surnames.find(name) - 1);
    return rank > maxMajorPlaceRank && zeroBasedNameRank < maxFrequentRank ? MatchLevel::Possible : MatchLevel::Valid;
}

MatchLevel matchRegionCode(const ValueFeatures& value) {
    return toMatchLevel(value.layout == "AA" || value.layout == "AAA", isInWordList(value.folded, regionCodes));
}

MatchLevel matchCountryCode(const ValueFeatures& value) {
    return toMatchLevel(value.layout == "AA" || value.layout == "AAA",
                        Lexicon::get().countries.find(value.folded) != 0);
}

MatchLevel matchRegion(const ValueFeatures& value) {
    if (isInWordList(value.folded,
                     "north south east west central northeast northwest southeast southwest midwest northern southern "
                     "eastern western norte sur este oeste centro emea apac latam amer europe asia"))
        return MatchLevel::Unlikely;
    if (value.layout == "AA" && isUpper(value.text[0]) && isUpper(value.text[1]))
        return MatchLevel::Possible;
    return matchListedPlace(value, Lexicon::get().regions);
}

MatchLevel matchPostcode(const ValueFeatures& value) {
    if (value.digitCount == 0 || value.compact.size() < 3 || value.layout.size() > 10 || !value.hasOnly(" -") ||
        value.letterCount > 5)
        return MatchLevel::No;
    std::string layout = value.layout;
    std::ranges::replace(layout, ' ', '_');
    const bool isDistinctive = isInWordList(
        layout, "99999-9999 A9A_9A9 A9_9AA A99_9AA AA9_9AA AA99_9AA A9A_9AA AA9A_9AA 9999_AA 99999-999 9999-999");
    // A round number is more often an amount, and a word with a number after it is some other code.
    const bool isRound =
        value.letterCount == 0 && value.layout.size() == value.digitCount && value.compact.ends_with("00");
    const bool isOtherCode = value.layout.contains("AAA") || (value.letterCount == 0 && value.digitCount > 7);
    return !isDistinctive && (value.compact.size() < 4 || isRound || isOtherCode) ? MatchLevel::Unlikely
                                                                                  : toMatchLevel(true, isDistinctive);
}

bool isDegrees(std::string_view text, std::size_t minDecimals) {
    text = trimSpaces(text);
    std::string number(text.substr(text.starts_with('+') ? 1 : 0));
    std::ranges::replace(number, ',', '.');
    double degrees = 0;
    const char* end = number.data() + number.size();
    const std::size_t point = std::min(number.find('.'), number.size() - 1);
    return !number.empty() && std::from_chars(number.data(), end, degrees).ptr == end && std::abs(degrees) <= 180 &&
           number.size() - 1 - point >= minDecimals;
}

MatchLevel matchCoordinates(const ValueFeatures& value) {
    if (value.digitCount < 2 || value.layout.size() > 64)
        return MatchLevel::No;
    if (value.folded.starts_with("point") || (value.text.contains("°") && value.text.contains('\'')))
        return MatchLevel::Valid;
    std::string_view pair = value.folded;
    if (isOneOf(pair.front(), "(["))
        pair = pair.substr(1, pair.size() - 2);
    const std::size_t middle = pair.find_first_of(",; ");
    if (middle != std::string_view::npos && isDegrees(pair.substr(0, middle), 3) &&
        isDegrees(pair.substr(middle + 1), 3))
        return MatchLevel::Valid;
    if (!isDegrees(value.folded, 0))
        return MatchLevel::No;
    return isDegrees(value.folded, 3) ? MatchLevel::Possible : MatchLevel::Unlikely;
}

} // namespace

std::vector<Recognizer> createLocationRecognizers() {
    const std::string regionNames =
        "stateprovince province county statecode statename provincia comunidadautonoma ccaa prefecture";
    const std::string regionHints = "state st region estado prov district distrito departamento comunidad territory";
    const std::string countryNames = "country countrycode countryname countryregion ctry cntry pais nation";
    const std::string locationHints = " location place ubicacion lugar origin destination origen destino";
    constexpr EvidenceWeights codeWeights{0.6, 0.9, 0.9, 7};
    return {
        {.id = "street",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Street address"),
         .validValuesLabel = MessageTemplate::tr("street addresses"),
         .columnNames =
             "address addr addressline street streetaddress streetname direccion domicilio calle adresse strasse "
             "stras endereco",
         .columnNameHints = "line dir residence residencia shipto billto" + locationHints,
         .test = matchStreet,
         .weights = {0.2, 0.5, 3, 8},
         .contextGroup = ContextGroup::Addresses,
         .headerCheck = HeaderCheck::AddressLine,
         .suggestions = {"AddrLookup", "AddrLookup", "Spanish Address"}},
        {.id = "second-line",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Second address line"),
         .validValuesLabel = MessageTemplate::tr("numbers of flats or suites"),
         .columnNames = "secondaryaddress",
         .columnNameHints = "apartment apt suite piso",
         .test = matchSecondLine,
         .weights = weight_presets::shape,
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"AddrLine2Lookup", "AddrLine2Lookup", "Spanish Address Line 2"}},
        {.id = "city",
         .category = "LOCATION",
         .label = MessageTemplate::tr("City"),
         .validValuesLabel = MessageTemplate::tr("known cities"),
         .columnNames =
             "city cityname town hometown suburb municipality locality birthplace placebirth ciudad municipio "
             "localidad lugarnacimiento comuna colonia cidade ville",
         .columnNameHints =
             "poblacion village borough neighborhood neighbourhood barrio ort parroquia canton delegacion partido" +
             locationHints,
         .test = [](const ValueFeatures& value) { return matchListedPlace(value, Lexicon::get().cities); },
         .weights = weight_presets::listed,
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"Linked Address,UsCitiesLookup", "UsCitiesLookup", "Spanish City"}},
        {.id = "region",
         .category = "LOCATION",
         .label = MessageTemplate::tr("State or region"),
         .validValuesLabel = MessageTemplate::tr("known states or regions"),
         .columnNames = regionNames,
         .columnNameHints = regionHints,
         .test = matchRegion,
         .weights = weight_presets::listed,
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"Linked Address", "USStatesLookup"},
         .suggestionVariants = {{"region-code", {"Linked Address", "USStateCodesLookup"}},
                                {"county", {"UsCountiesLookup", "UsCountiesLookup"}}}},
        {.id = "region",
         .category = "LOCATION",
         .label = MessageTemplate::tr("State or region"),
         .validValuesLabel = MessageTemplate::tr("codes of states or provinces"),
         .columnNames = regionNames,
         .columnNameHints = regionHints,
         .test = matchRegionCode,
         .weights = codeWeights,
         .contextGroup = ContextGroup::Addresses},
        {.id = "country",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Country"),
         .validValuesLabel = MessageTemplate::tr("countries"),
         .columnNames = countryNames,
         .columnNameHints = locationHints,
         .test =
             [](const ValueFeatures& value) {
                 return isInWordList(value.folded, "usa uk") ? MatchLevel::Valid
                                                             : matchListedPlace(value, Lexicon::get().countries);
             },
         .weights = {0.25, 0.6, 5, 8.5},
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"Countries SL", "Countries SL"},
         .suggestionVariants = {{"country-code", {"Pick From Column", genericAlgorithm}}}},
        {.id = "country",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Country"),
         .validValuesLabel = MessageTemplate::tr("country codes"),
         .columnNames = countryNames,
         .test = matchCountryCode,
         .weights = codeWeights,
         .contextGroup = ContextGroup::Addresses},
        {.id = "postcode",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Postcode"),
         .validValuesLabel = MessageTemplate::tr("in postcode format"),
         .columnNames =
             "postalcode postcode zipcode zip postal pincode eircode codigopostal codpostal cpostal codpos plz "
             "pstlz cep",
         .columnNameHints = "cp pcode",
         .test = matchPostcode,
         .weights = weight_presets::shape,
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"Postal Code", genericAlgorithm}},
        {.id = "coordinates",
         .category = "LOCATION",
         .label = MessageTemplate::tr("Coordinates"),
         .validValuesLabel = MessageTemplate::tr("coordinates"),
         .columnNames =
             "latitude longitude latitud lat lng latlong latlon coordinates coords coordenadas geolocation gps",
         .columnNameHints = "lon long longitud geo position" + locationHints,
         .test = matchCoordinates,
         .weights = weight_presets::shape,
         .contextGroup = ContextGroup::Addresses,
         .suggestions = {"mw:Coordinates", "Lat_Long Coordinates"}},
    };
}

} // namespace mw

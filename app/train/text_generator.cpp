#include "app/train/text_generator.h"

#include "core/common/resource.h"
#include "core/detection/lexicon.h"
#include "core/detection/text/tagged_spans.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <cmath>

namespace mw::train {
namespace {

using namespace tagger;

/// A slot that expands to another template, in which `#` is any digit, `^` a nonzero digit and `~` an uppercase letter.
struct Slot {
    std::string_view name;
    LabelSet labels; ///< 0 if its parts have their own labels.
    std::string_view english;
    std::string_view spanish;
};

constexpr LabelSet outsideLabels = toLabelSet(Outside);

constexpr auto templateSlots = std::to_array<Slot>({
    {"name", toLabelSet(Person),
     "[{given} {surname}|{given} {surname}|{given} {surname}|{given} {surname}|{given} {surname}|{given} ~. "
     "{surname}|~. {surname}|{given} {given} {surname}|{given} {surname}-{surname}|{given} ~|{given} {particle} "
     "{surname}|{given} O'{surname}]",
     "[{given} {surname}|{given} {surname}|{given} {surname} {surname}|{given} {surname} {surname}|{given} {given} "
     "{surname} {surname}|~. {surname}|{given} {particle} {surname}]"},
    {"particle", 0, "[de|van|van der|von|al|da|bin]", "[de|de la|del]"},
    {"given", toLabelSet(Person), "{givenNames}", "[{givenNames}|{spanishWomen}|{spanishMen}]"},
    {"surname", toLabelSet(Person), "{surnames}", "[{surnames}|{spanishSurnames}|{spanishSurnames}]"},
    {"city", toLabelSet(Location), "[{cities}|{cities}|{usCities}]", "[{cities}|{spanishCities}|{spanishCities}]"},
    {"region", toLabelSet(Location), "[{usStates}|{usStateCodes}|{usStateCodes}|{regions}]",
     "[{regions}|{spanishCities}]"},
    {"country", toLabelSet(Location), "[{countries}|{countries}|{countries}|UK|USA]", "{countries}"},
    {"postcode", toLabelSet(Location), "[#####|#####|#####-####|~~^ #~~|~^# #~~|~#~ #~#|^###]",
     "[#####|#####|#####|^###]"},
    {"road", 0,
     "[{surnames}|{surnames}|{cities}|Elm|Oak|Maple|Main|High|Church|Park|Mill|Station|Lake "
     "View|Green|Market|Spring|Sunset|King|Queen's|^#th|^th]",
     "[{spanishSurnames}|{spanishMen} {spanishSurnames}|{spanishCities}|de {spanishCities}|Mayor|Real|del Sol|de la "
     "Paz|San {spanishMen}|Santa {spanishWomen}|de la Constitución|Nueva|los Olivos|^#]"},
    {"way", 0,
     "[Street|St|St.|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Ct|Way|Place|Close|Crescent|Terrace|"
     "Parkway|Gardens|Square]",
     "[Calle|calle|C/|c/|Avenida|Avda.|Av.|Plaza|Pza.|Paseo|Camino|Carrera|Ctra.|Ronda|Carrer]"},
    {"house", 0, "[^|^#|^#|^##|^##|^###|^###|^####|^#~]", "[ ^|, ^#| ^#|, ^##| nº ^#|, s/n| # ^#-^#]"},
    {"flat", 0, "[||||||, Apt ^#| Apt. ^~|, Suite ^##| Unit ^|, Flat ^]",
     "[||||, ^º ~| ^º izda.|, piso ^|, bajo|, ^º ^ª]"},
    {"abroad", 0,
     "[{surnames}strasse ^#|{surnames}straße ^|{surnames}straat ^##|{surnames}gade ^#|{surnames}vej ^|{surnames}gatan "
     "^#|{surnames}weg ^|{surnames}gracht ^##|^# rue {surnames}|^ avenue {givenNames} {surnames}|Via {surnames} ^#|Rua "
     "{surnames} ^##|Calle {spanishSurnames} ^#|ul. {surnames} ^#|{surnames}katu ^#|{surnames} ^#]",
     ""},
    {"street", toLabelSet(Location),
     "[{house} {road} {way}{flat}|{house} {road} {way}{flat}|{house} {road} {way}{flat}|{house} {road} "
     "{way}{flat}|{house} N {road} {way}|{house} West {road} {way}|Flat ^, {house} {road} {way}|PO Box ^###|{abroad}]",
     "{way} {road}{house}{flat}"},
    {"address", toLabelSet(Location),
     "[{street}, {city}, {region} {postcode}|{street}, {city} {region} {postcode}|{street}, {city}|{street}, {city} "
     "{postcode}|{street} {city} {region}]",
     "[{street}, {postcode} {city}|{street}, {city}|{street}, {postcode} {city} ({region})|{street} de {city}]"},
    {"month", 0,
     "[January|February|March|April|May|June|July|August|September|October|November|December|Jan|Feb|Mar|Apr|Jun|Jul|"
     "Aug|Sept|Oct|Nov|Dec]",
     "[enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre]"},
    {"day", 0, "[^|1#|2#|30]", ""},
    {"year", 0, "[19##|200#|201#|202#]", ""},
    {"date", toLabelSet(Date),
     "[{day} {month} {year}|{month} {day}, {year}|{month} {day}|{day} {month}|{month} {day}th|{day}th of "
     "{month}|{month} {year}|^/{day}/{year}|0^/{day}/##|{year}-0^-1#|^/{day}]",
     "[{day} de {month} de {year}|{day} de {month}|{month} de "
     "{year}|{day}/0^/{year}|{day}-0^-##|{year}-0^-1#|{day}/0^]"},
    {"time", toLabelSet(Date), "[^:30|1#:15|^ pm|^am|^:45 PM|10:05 a.m.]", "[^:30|1#:15|1#:00|1#.45]"},
    {"weekday", toLabelSet(Date), "[Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Mon|Tues|Wed|Thurs|Fri]",
     "[lunes|martes|miércoles|jueves|viernes|sábado|domingo]"},
    {"nrp", toLabelSet(Group), "{groups}", ""},
    {"org", toLabelSet(Organization),
     "[{surnames}|{words}|{words} {words}|{surnames} & {surnames}] "
     "[Inc|Ltd|LLC|Group|Logistics|Holdings|Systems|Bank|Insurance|Partners|Health|GmbH]",
     "[{surnames} S.L.|{words} S.A.|Grupo {words}|Transportes {spanishSurnames}|Banco {words}|{words} "
     "Servicios|Seguros {words}]"},
    {"email", outsideLabels | toLabelSet(Person),
     "[{smallName}.{smallName}|{smallName}|{smallName}##]@[example.com|mail.example.org|{smallName}.example]", ""},
    {"phone", outsideLabels, "[(^##) ^##-####|^##-^##-####|+44 7### ######|0^### ######|^#########]",
     "[6## ### ###|6########|+34 9## ## ## ##|9# ### ## ##]"},
    {"number", outsideLabels, "[^|^#|^#|^##|^###|^####|^######|^########]", ""},
    {"code", outsideLabels, "[~~~-#####|~~######|~^###|~~-####-##|^#######]", ""},
    {"money", outsideLabels, "[$^##.##|£^#|^,###.##|^## USD|$^,###]", "[^## €|^#,## €|^.### euros|$^###]"},
});

std::string capitalizeWords(std::string text) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (offset == 0 || isOneOf(text[offset - 1], " -"))
            text[offset] = toUpper(text[offset]);
    }
    return text;
}

} // namespace

TextGenerator::TextGenerator(Language language, const WordVectors& vectors, RandomGenerator& rng)
    : language_(language), vectors_(&vectors), rng_(&rng) {
    const Lexicon& lexicon = Lexicon::get();
    // The last argument limits the word vector rank, which restricts a multilingual list to this language.
    constexpr std::size_t noRankLimit = 0;
    addList("givenNames", lexicon.givenNames, noRankLimit);
    addList("surnames", lexicon.surnames, noRankLimit);
    addList("cities", lexicon.cities, noRankLimit);
    addList("words", lexicon.words, 20'000);
    addList("regions", lexicon.regions, 60'000);
    addList("countries", lexicon.countries, 25'000);
    addList("groups", lexicon.groups, 60'000);
    std::erase_if(lists_["groups"], [&](const std::string& group) { return lexicon.groups.find(fold(group)) > 1; });
    // Words that are neither names nor places in any letter case.
    std::ranges::copy_if(lists_["words"], std::back_inserter(lists_["thing"]), [&](const std::string& entry) {
        const std::string word = fold(entry);
        const auto isIn = [&](const WordTable* list) { return list->find(word) != 0; };
        return std::ranges::none_of(std::array{&lexicon.givenNames, &lexicon.cities, &lexicon.regions,
                                               &lexicon.countries, &lexicon.groups},
                                    isIn) &&
               lexicon.surnames.find(word) - 1 > 20'000 && !isTimeWord(word);
    });
    for (const auto& [slot, name] : {std::pair{"usCities", "us-cities"},
                                     {"usStates", "us-states"},
                                     {"usStateCodes", "us-state-codes"},
                                     {"spanishCities", "spanish-cities"},
                                     {"spanishWomen", "spanish-female-names"},
                                     {"spanishMen", "spanish-male-names"},
                                     {"spanishSurnames", "spanish-surnames"}}) {
        const WordTable list(getResource(std::string("lists/") + name));
        for (std::uint32_t i = 0; i < list.size(); ++i)
            lists_[slot].emplace_back(list[i]);
    }
    for (const std::string& name : std::span(lists_["surnames"]).first(5000))
        lists_["smallName"].push_back(fold(name));
    for (std::string& group : language == Language::Spanish ? std::span(lists_["groups"]) : std::span<std::string>())
        group = fold(group);
}

void TextGenerator::addList(const char* slot, const WordTable& list, std::size_t maxRank) {
    std::vector<std::pair<std::uint32_t, std::string_view>> ranked;
    for (std::uint32_t i = 0; i < list.size(); ++i) {
        bool isKnown = list[i].size() > 3 || maxRank == 0;
        forEachSplit(list[i], " -", [&](std::string_view word) {
            isKnown &= maxRank == 0 || vectors_->find(computeVectorKey(word)) < maxRank;
        });
        if (isKnown && isAscii(list[i]) && list[i].size() < 24)
            ranked.emplace_back(list.find(list[i]), list[i]);
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, word] : ranked)
        lists_[slot].push_back(capitalizeWords(std::string(word)));
}

Status TextGenerator::fillSlot(std::string_view name, LabeledText& out) {
    if (const auto list = lists_.find(name); list != lists_.end()) {
        // In a long ranked list, bias the choice toward frequent entries.
        const std::vector<std::string>& words = list->second;
        const float quantile = std::pow(rng_->nextFloat(), words.size() > 10'000 ? 3.0F : 1.0F);
        out.text +=
            words[std::min(static_cast<std::size_t>(quantile * static_cast<float>(words.size())), words.size() - 1)];
        return {};
    }
    const auto* slot = std::ranges::find(templateSlots, name, &Slot::name);
    if (slot == templateSlots.end())
        return makeError(ErrorCode::TrainSlot, MessageTemplate::tr("A template has the unknown slot %1."),
                         quoteName(name));
    std::string pattern(language_ == Language::Spanish && !slot->spanish.empty() ? slot->spanish : slot->english);
    for (char& c : pattern) {
        if (c == '#' || c == '^')
            c = static_cast<char>('9' - rng_->nextIndex(c == '#' ? 10 : 9));
        else if (c == '~')
            c = static_cast<char>('A' + rng_->nextIndex(26));
    }
    const std::size_t begin = out.text.size();
    const std::size_t spans = out.spans.size();
    MW_TRY(expandPattern(pattern, out));
    if (slot->labels != 0) {
        out.spans.resize(spans);
        out.spans.push_back({begin, out.text.size(), slot->labels});
    }
    return {};
}

Status TextGenerator::expandPattern(std::string_view pattern, LabeledText& out) {
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        const std::size_t word = skipWhile(pattern, offset + 1, isAlpha);
        const std::size_t close = pattern[offset] == '[' ? pattern.find(']', offset) : std::string_view::npos;
        if (pattern[offset] == '{' && word > offset + 1 && charAt(pattern, word) == '}') {
            MW_TRY(fillSlot(pattern.substr(offset + 1, word - offset - 1), out));
            offset = word;
        } else if (close != std::string_view::npos && pattern.find('|', offset) < close) {
            std::string_view choices = pattern.substr(offset + 1, close - offset - 1);
            for (std::size_t skip = rng_->nextIndex(std::ranges::count(choices, '|') + 1); skip > 0; --skip)
                choices.remove_prefix(choices.find('|') + 1);
            MW_TRY(expandPattern(choices.substr(0, choices.find('|')), out));
            offset = close;
        } else if (pattern.substr(offset).starts_with("\\n")) {
            out.text += '\n';
            ++offset;
        } else {
            out.text += pattern[offset];
        }
    }
    return {};
}

Result<LabeledText> TextGenerator::substituteEntities(const LabeledText& original) {
    LabeledText out{.defaultLabels = original.defaultLabels};
    std::vector<LabeledText::Span> spans = original.spans;
    std::ranges::sort(spans, {}, &LabeledText::Span::begin);
    std::size_t copied = 0;
    for (const auto& [begin, end, labels] : spans) {
        if (begin < copied)
            continue;
        out.text.append(original.text, copied, begin - copied);
        copied = end;
        const std::string_view mention = std::string_view(original.text).substr(begin, end - begin);
        const bool isOneWord = !mention.contains(' ');
        if (labels == toLabelSet(Person) && isUpper(charAt(mention, 0))) {
            MW_TRY(expandPattern(isOneWord ? "[{given}|{surname}]" : "{name}", out));
        } else if (labels == toLabelSet(Location) && Lexicon::get().cities.find(fold(mention)) != 0) {
            MW_TRY(fillSlot("city", out));
        } else {
            out.spans.push_back({out.text.size(), out.text.size() + mention.size(), labels});
            out.text += mention;
        }
    }
    out.text.append(original.text, copied);
    return out;
}

Result<LabeledText> TextGenerator::generate(std::string_view pattern) {
    // The templates do not label companies or products.
    LabeledText out{.defaultLabels = toLabelSet(Outside) | toLabelSet(Organization)};
    MW_TRY(expandPattern(pattern, out));
    return out;
}

} // namespace mw::train

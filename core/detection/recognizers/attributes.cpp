#include "core/detection/lexicon.h"
#include "core/detection/recognizers/recognizers.h"
#include "core/detection/text/text_detector.h"
#include "core/text/ascii.h"
#include "core/text/dates/date_parser.h"

namespace mw {
namespace {

MatchLevel matchBirthDate(const ValueFeatures& value) {
    const auto parsed = value.digitCount >= 3 ? parseLeadingDate(value.text, DateOrder::Unknown) : std::nullopt;
    if (!parsed)
        return value.digitCount >= 4 && value.digitCount <= 8 && value.letterCount <= 9 ? MatchLevel::Unlikely
                                                                                        : MatchLevel::No;
    // Business dates are rarely this old, and a birth date has no time of day.
    const std::size_t dateEnd = std::max(parsed->year.end, parsed->day.end);
    const bool atMidnight = value.text.substr(dateEnd).find_first_of("13456789") == std::string_view::npos;
    return toMatchLevel(true, value.isDate() && atMidnight && parsed->date.year >= 1905 && parsed->date.year <= 2008);
}

/// Birth dates span decades, whereas one company's business dates span a few years.
bool haveWideYearRange(std::span<const ValueFeatures> values) {
    std::vector<int> years;
    for (const ValueFeatures& value : values) {
        if (const auto parsed = value.isDate() ? parseLeadingDate(value.text, DateOrder::Unknown) : std::nullopt)
            years.push_back(parsed->date.year);
    }
    std::ranges::sort(years);
    return !years.empty() && years[years.size() / 2] <= 2000 &&
           (years.front() < 1985 || years.back() - years.front() >= std::min<int>(12, static_cast<int>(years.size())));
}

/// Accepts any short text or code, which is sufficient if the column name identifies the attribute.
MatchLevel matchShortValue(const ValueFeatures& value) {
    return toMatchLevel(!value.isDate() && !value.isUuid() && value.layout.size() <= 200, false);
}

MatchLevel matchHealth(const ValueFeatures& value) {
    const WordTable& conditions = Lexicon::get().conditions;
    const std::vector<std::string_view> words = value.splitWords();
    const bool isIcdCode = isInWordList(value.layout, "A99.9 A99.99 A99.999");
    const auto isCondition = [&](std::string_view word) { return conditions.find(word) != 0; };
    return isIcdCode || isCondition(value.folded) || (words.size() <= 6 && std::ranges::any_of(words, isCondition))
               ? MatchLevel::Valid
               : std::min(MatchLevel::Unlikely, matchShortValue(value));
}

std::function<MatchLevel(const ValueFeatures&)> makeListMatcher(std::string_view values) {
    return [values](const ValueFeatures& value) {
        return isInWordList(value.folded, values) ? MatchLevel::Valid
                                                  : std::min(MatchLevel::Unlikely, matchShortValue(value));
    };
}

MatchLevel matchGroup(const ValueFeatures& value) {
    const Lexicon& lexicon = Lexicon::get();
    if (lexicon.groups.find(value.folded) != 0)
        return MatchLevel::Valid;
    const bool isPossible =
        lexicon.countries.find(value.folded) != 0 || isInWordList(value.folded, "white black asian other");
    return isPossible ? MatchLevel::Possible : std::min(MatchLevel::Unlikely, matchShortValue(value));
}

MatchLevel matchAmount(const ValueFeatures& value) {
    return toMatchLevel(value.digitCount >= 2 && value.letterCount <= 14 && !value.isDate(), false);
}

MatchLevel matchAge(const ValueFeatures& value) {
    return toMatchLevel(value.isDigitCode(1, 3) && parseUnsigned(value.compact) <= 120, false);
}

MatchLevel matchFreeText(const ValueFeatures& value) {
    const Lexicon& lexicon = Lexicon::get();
    if (std::ranges::count(value.layout, ' ') < 2)
        return MatchLevel::No;
    const std::vector<std::string_view> words = value.splitWords();
    if (std::ranges::count_if(
            words, [&](std::string_view word) { return word.size() > 1 && lexicon.words.find(word) != 0; }) < 2)
        return MatchLevel::No;
    // In title case, a name is probably part of the title of a work.
    std::size_t lowercaseWordCount = 0;
    forEachSplit(value.text, " ",
                 [&](std::string_view word) { lowercaseWordCount += word.size() > 3 && isLower(word[0]) ? 1 : 0; });
    const bool isSentence = lowercaseWordCount > 0 || (words.size() > 6 && std::ranges::none_of(value.text, isLower));
    return std::ranges::any_of(findInFreeText(value.text, value.language),
                               [&](const TextFinding& finding) {
                                   if (finding.category == "PERSON")
                                       return isSentence && finding.score >= 0.9F;
                                   // A place, a date or a URL alone does not identify a person.
                                   if (finding.category == "LOCATION")
                                       return isSentence && finding.end - finding.begin > 12 &&
                                              std::ranges::any_of(finding.slice(value.text), isDigit);
                                   return !isInWordList(finding.category, "DATE_TIME NRP DOMAIN_NAME");
                               })
               ? MatchLevel::Valid
               : MatchLevel::Unlikely;
}

} // namespace

std::vector<TextFinding> findInFreeText(std::string_view text, Language language) {
    constexpr double threshold = 0.6;
    static const std::array detectors{TextDetector::create({Language::English, threshold}).value(),
                                      TextDetector::create({Language::Spanish, threshold}).value()};
    return detectors.at(static_cast<std::size_t>(language))->find(text);
}

std::vector<Recognizer> createAttributeRecognizers() {
    const Message validValuesLabel = MessageTemplate::tr("usual values of that attribute");
    const auto makeAttribute = [&](const char* id, MessageTemplate label, std::string names, std::string hints,
                                   std::function<MatchLevel(const ValueFeatures&)> test, EvidenceWeights weights,
                                   SuggestedAlgorithms suggestions = {}) {
        return Recognizer{.id = id,
                          .category = "SENSITIVE_ATTRIBUTE",
                          .label = label,
                          .validValuesLabel = validValuesLabel,
                          .columnNames = std::move(names),
                          .columnNameHints = std::move(hints),
                          .test = std::move(test),
                          .weights = weights,
                          .contextGroup = ContextGroup::People,
                          .suggestions = suggestions};
    };
    constexpr EvidenceWeights distinctiveValueWeights{0.5, 0.8, 3, 7};
    return {
        {.id = "birth-date",
         .category = "DATE_TIME",
         .label = MessageTemplate::tr("Birth or death date"),
         .validValuesLabel = MessageTemplate::tr("plausible birth dates, with no time of day"),
         .columnNames = "birthdate birthday datebirth dob bday bdate born birth birthyear yob deathdate datedeath "
                        "dod died deceased "
                        "nacimiento fecnac fechanac fnac fnacimiento cumpleanos defuncion fallecimiento obito gbdat",
         .columnNameHints = "nac death",
         .test = matchBirthDate,
         .weights = {0.3, 0.65, 1.2, 3.8},
         .contextGroup = ContextGroup::People,
         .testDistribution = haveWideYearRange,
         .suggestions = {"Date Shift", "Date Shift Variable"}},
        {.id = "date",
         .category = "DATE_TIME",
         .label = MessageTemplate::tr("Date"),
         .validValuesLabel = MessageTemplate::tr("dates"),
         .test = [](const ValueFeatures& value) { return toMatchLevel(value.isDate(), true); },
         .weights = {0.5, 0.8, 8, 8},
         .isPersonal = false},
        {.id = "group",
         .category = "NRP",
         .label = MessageTemplate::tr("Nationality, religion or politics"),
         .validValuesLabel = MessageTemplate::tr("nationalities, ethnic groups, religions or political leanings"),
         .columnNames = "nationality citizenship ethnicity ethnic ethnicgroup religion religious politicalparty "
                        "politicalaffiliation "
                        "partyaffiliation politicalview nrp nacionalidad etnia confesion partidopolitico ideologia "
                        "afiliacionpolitica",
         .columnNameHints = "race raza faith party partido politics denomination caste",
         .test = matchGroup,
         .weights = {0.4, 0.75, 2.4, 8.5},
         .contextGroup = ContextGroup::People,
         .suggestions = {"Pick From Column,NationalOrigin SL", "NationalOrigin SL"},
         .suggestionVariants = {{"ethnicity", {"Pick From Column,Ethnicity SL", "Ethnicity SL"}},
                                {"religion", {"Pick From Column,ReligiousOrientation SL", "ReligiousOrientation SL"}},
                                {"politics", {"Pick From Column,PoliticalOrientation SL", "PoliticalOrientation SL"}}}},
        makeAttribute(
            "sex", MessageTemplate::tr("Sex or gender"), "gender sex sexo geschlecht gesch", "genero",
            makeListMatcher("m f h male female man woman nonbinary non-binary hombre mujer varon masculino femenino"),
            {0.7, 0.9, 2.6, 5.2}, {"Pick From Column,Gender SL", "Gender SL"}),
        makeAttribute(
            "marital-status", MessageTemplate::tr("Marital status"), "maritalstatus marital civilstatus estadocivil",
            "",
            makeListMatcher(
                "single married divorced widowed separated soltero soltera casado casada divorciado divorciada "
                "viudo viuda"),
            distinctiveValueWeights, {"Pick From Column,MaritalStatus SL", "MaritalStatus SL"}),
        makeAttribute("orientation", MessageTemplate::tr("Sexual orientation"), "sexualorientation orientacionsexual",
                      "",
                      makeListMatcher("heterosexual straight gay lesbian bisexual homosexual asexual queer lesbiana"),
                      distinctiveValueWeights, {"Pick From Column,SexualOrientation SL", "SexualOrientation SL"}),
        makeAttribute("blood-type", MessageTemplate::tr("Blood type"), "bloodtype bloodgroup gruposanguineo tiposangre",
                      "blood", makeListMatcher("a+ a- b+ b- ab+ ab- o+ o- 0+ 0-"), {0.8, 0.95, 1.2, 7},
                      {"Pick From Column,BloodType SL", "BloodType SL"}),
        makeAttribute("health", MessageTemplate::tr("Health or private life"),
                      "diagnosis diagnoses icd allergy allergies disability medicalcondition medicalhistory pregnant "
                      "pregnancy hiv smoker smoking "
                      "criminalrecord conviction unionmember diagnostico alergia discapacidad enfermedad "
                      "fumador antecedentes",
                      "condition reason cause problem complaint causa motivo", matchHealth,
                      weight_presets::circumstantial, {"Pick From Column,Noise,Constant", "RandomValueLookup"}),
        makeAttribute("health", MessageTemplate::tr("Health or private life"), "",
                      "medication medicacion disease symptom treatment tratamiento bmi dx diag tobacco",
                      matchShortValue, weight_presets::supporting),
        makeAttribute(
            "income", MessageTemplate::tr("Income"),
            "salary annualincome householdincome monthlyincome wage grosspay netpay basepay "
            "hourlypay creditscore networth remuneracion salario sueldo rentaanual ingresosanuales ingresosmensuales",
            "income payrate hourlyrate bonus compensation ingresos inc ing rem sal earnings nomina", matchAmount,
            weight_presets::supporting, {"Noise,Pick From Column", "CM Numeric"}),
        makeAttribute("age", MessageTemplate::tr("Age"), "", "age edad", matchAge, weight_presets::supporting,
                      {"Noise", "Age SL"}),
        {.id = "prose",
         .category = "FREE_TEXT",
         .label = MessageTemplate::tr("Text with personal data"),
         .validValuesLabel = MessageTemplate::tr("texts with a name, an address or an identifier in them"),
         .test = matchFreeText,
         .weights = {0.002, 0.03, 2.8, 7},
         .suggestions = {"Redact Text", "CommentLookup"}},
    };
}

} // namespace mw

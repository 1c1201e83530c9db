#include "core/detection/check_rules.h"
#include "core/detection/wallet.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"
#include "tests/support/fixtures.h"

#include <ranges>
#include <set>

namespace mw::test {
namespace {

/// `#` is any digit, `?` any capital and `x` any hex digit.
std::string fillPattern(std::string_view shape, std::mt19937_64& rng) {
    std::string value;
    for (const char c : shape) {
        const std::string_view choices = c == '#' ? "0123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        value += !std::string_view("#?x").contains(c) ? std::string(1, c)
                                                      : makeRandomText(rng, c == 'x' ? "0123456789abcdef" : choices, 1);
    }
    return value;
}

/// Returns distinct values of every type, dense enough that a defect would cause a collision.
Strings makeMixedValues() {
    auto rng = makeSeededRng(2);
    std::set<std::string> values{std::string(3000, '7'), "李伟", "Иван 12", "José Ñuño", "-", "1,234.50 €"};
    for (int i = 0; i < 600; ++i) {
        for (const char* shape : {"#",
                                  "###",
                                  "-##",
                                  "#.#",
                                  "0##.#0",
                                  "?#-?",
                                  "#####",
                                  "0#####",
                                  "+3# 0####",
                                  "###-##-####",
                                  "########?",
                                  "4000 1234 5678 9###",
                                  "GB## TEST 0000 0012 3456 7#",
                                  "20#0-0#-##",
                                  "10.0.#.###",
                                  "2##.1.1.#",
                                  "?#? #?#",
                                  "??@example.org",
                                  "Mira ?ss",
                                  "00000000-0000-4000-8000-0000000000xx",
                                  "1##.###.###-##",
                                  "1#:##"})
            values.insert(fillPattern(shape, rng));
    }
    return {values.begin(), values.end()};
}

/// The built-in algorithms that mask a whole value, and whose result depends on nothing but its column.
std::vector<AlgorithmDefinition> listContextFreeAlgorithms() {
    const AlgorithmCatalog algorithmCatalog;
    std::vector<AlgorithmDefinition> all;
    std::ranges::copy_if(algorithmCatalog.all(), std::back_inserter(all), [](const AlgorithmDefinition& definition) {
        if (definition.traits.readsFreeText || definition.name == "mw:Token Unique")
            return false;
        const Result<MaskedValues> masked = maskValues(definition.name, {"7"}, "US_SSN");
        // Only an algorithm that needs other rows or columns is excluded.
        if (!masked && !isInWordList(getResultCode(masked),
                                     "mask.shuffle mask.no-id mask.no-sex mask.no-part mask.no-name mask.no-codes"))
            failTest(definition.name + " failed: " + masked.error().render());
        return masked.has_value();
    });
    return all;
}

/// Excludes the values that a letter-preserving algorithm must reject.
Result<MaskedValues> maskMixed(const AlgorithmDefinition& definition, Strings& values,
                               const SecretKey& key = makeTestKey()) {
    if (definition.traits.keepsLetters)
        std::erase_if(values, [&](const std::string& value) {
            return getResultCode(maskValues(definition.name, {value})) == "mask.personal-letters";
        });
    return maskValues(definition.name, values, definition.traits.usesCategory ? "US_SSN" : "yyyy-MM-dd", key);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    static void algorithmsSatisfyDeclaredTraits() {
        const Strings mixed = makeMixedValues();
        QVERIFY(listContextFreeAlgorithms().size() >= 75);
        for (const AlgorithmDefinition& definition : listContextFreeAlgorithms()) {
            const char* name = definition.name.c_str();
            Strings values = mixed;
            const Result<MaskedValues> masked = maskMixed(definition, values);
            MW_VERIFY_SUCCESS(masked);
            QVERIFY2(!definition.traits.isOneToOne || countDistinctValues(masked->values) == values.size(), name);
            for (std::size_t i = 0; i < values.size(); i += 41) {
                // Each result is independent of the other values in the batch.
                Strings alone{values[i]};
                const MaskedValues one = maskMixed(definition, alone).value();
                MW_COMPARE(name + one.values[0], name + masked->values[i]);
                const std::size_t longest = definition.traits.maxOutputLength;
                QVERIFY2(longest == 0 || one.counts.nonConforming > 0 || countCodePoints(one.values[0]) <= longest,
                         name);
                QVERIFY2(isValidUtf8(one.values[0]) && (!isFormula(one.values[0]) || isFormula(values[i])), name);
            }
        }
    }

    static void cachedResultMatchesUncached() {
        Strings some;
        std::ranges::sample(makeMixedValues(), std::back_inserter(some), 400, makeSeededRng(3));
        some.append_range(
            Strings{"", "  ", " Mira ", "Mira", "Jose\u0301", std::string(31, 'a'), std::string(32, 'a')});
        for (const AlgorithmDefinition& definition : listContextFreeAlgorithms()) {
            Strings values = some;
            const MaskedValues once = maskMixed(definition, values).value();
            const ColumnContext context{.dateFormat = definition.traits.usesCategory ? "" : "yyyy-MM-dd",
                                        .category = definition.traits.usesCategory ? "US_SSN" : ""};
            const auto masker = ColumnMasker::bind({}, definition.name, makeTestKey(), context).value();
            Batch batch = makeTextBatch({std::from_range, values | std::views::transform([](const std::string& value) {
                                                              return Strings{value};
                                                          })});
            MaskCounts counts;
            for (int round = 0; round < 20; ++round)
                counts = masker->mask(batch, 0).value().counts;
            QVERIFY2(std::ranges::equal(batch.outputCells(0), once.values, {}, &Cell::text) && counts == once.counts,
                     definition.name.c_str());
        }
    }

    static void caseFoldingUsesWholeText() {
        // A character above U+FFFF selects the ICU code path.
        auto rng = makeSeededRng(4);
        for (int round = 0; round < 20'000; ++round) {
            QString text;
            while (text.size() < 5)
                text +=
                    QChar(static_cast<char16_t>(rng() % std::array{0x30, 0x80, 0x500, 0x3400, 0xD800}.at(rng() % 5)));
            const std::string whole = fold(text.toStdString() + "x😀");
            MW_COMPARE(fold(text.toStdString() + "x") + "😀", whole);
        }
    }

    static void differentKeyChangesOutput() {
        for (const AlgorithmDefinition& definition : listContextFreeAlgorithms()) {
            Strings values{"Mira", "C-1001", "713-853-5926", "1984-03-12 10:00", "1991-07-30", "52", "4000", "x", "y",
                           "z",    "7"};
            const bool isKeyless = QStringList{"null", "drop column", "constant", "empty value", "redaction"}.contains(
                QString::fromStdString(definition.framework->name));
            QVERIFY2(isKeyless ||
                         maskMixed(definition, values, makeTestKey(1))->values != maskMixed(definition, values)->values,
                     definition.name.c_str());
        }
    }

    static void outputContainsNoOriginalName() {
        for (const AlgorithmDefinition& definition : listContextFreeAlgorithms()) {
            if (definition.traits.keepsLetters)
                continue;
            for (const char* value :
                 {"Hannah Zebrowski", "713-853-5926 Zebrowski", "1984-03-12 Zebrowski", "12.5 Zebrowski",
                  "10:30 Zebrowski", "Zebrowski 45402", "a.org/Zebrowski", "4000123456789017 Zebrowski"}) {
                const std::string masked = maskValue(definition.name, value, "US_SSN");
                QVERIFY2(!foldCase(masked).contains("zebrowski"), definition.name.c_str());
            }
        }
    }

    static void checksumValidityIsPreserved() {
        struct Case {
            const char* algorithm;
            const char* category;
            const char* shape;
            std::function<bool(std::string_view)> rule;
        };
        const std::vector<Case> cases{{"Credit Card", "", "4###############", check::isCardNumber},
                                      {"Credit Card", "", "37#############", check::isCardNumber},
                                      {"IBAN", "", "GB##????##############", check::iban},
                                      {"ABARoutingNumber SL", "", "0########", check::usRouting},
                                      {"Brazil CPF", "", "###########", check::brCpf},
                                      {"BR - Financial ID", "", "##############", check::brCnpj},
                                      {"National ID", "US_SSN", "#########", check::isUsSsn},
                                      {"National ID", "US_ITIN", "9########", check::isUsItin},
                                      {"National ID", "UK_NHS", "##########", check::ukNhs},
                                      {"National ID", "ES_NIF", "########?", check::esNif},
                                      {"National ID", "ES_NIF", "Y#######?", check::esNif},
                                      {"National ID", "SG_NRIC_FIN", "T#######?", check::sgNric},
                                      {"National ID", "AU_ABN", "###########", check::auAbn},
                                      {"National ID", "AU_ACN", "#########", check::auAcn},
                                      {"National ID", "AU_TFN", "#########", check::auTfn},
                                      {"National ID", "AU_MEDICARE", "##########", check::auMedicare},
                                      {"National ID", "MEDICAL_LICENSE", "B?#######", check::usDea},
                                      {"National ID", "MEDICAL_LICENSE", "1#########", check::usNpi}};
        auto rng = makeSeededRng(5);
        for (const auto& [algorithm, category, shape, rule] : cases) {
            Strings values(4000);
            std::ranges::generate(values, [&rng, form = shape] { return fillPattern(form, rng); });
            const MaskedValues masked = maskValues(algorithm, values, category).value();
            QVERIFY2(std::ranges::count_if(values, rule) > 10 &&
                         std::ranges::equal(values, masked.values, {}, rule, rule),
                     shape);
            QCOMPARE(countDistinctValues(masked.values), countDistinctValues(values));
            QCOMPARE(masked.counts.unchanged, std::uint64_t{0});
        }
        for (const char* address : {"1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa", "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4",
                                    "0x52908400098527886E0F7030069857D2E4169EE7"}) {
            const std::string masked = maskValue("National ID", address, "CRYPTO");
            QVERIFY2(isWalletAddress(masked) && masked != address && masked[0] == address[0], masked.c_str());
        }
    }

    static void integerRangeIsPreserved() {
        Strings values;
        for (const int bits : {7, 8, 15, 16, 31, 32, 63}) {
            for (std::uint64_t near = (1ULL << bits) - 3; near < (1ULL << bits) + 3; ++near)
                values.insert(values.end(), {std::to_string(near), "-" + std::to_string(near)});
        }
        const auto typeOf = [](const std::string& text) {
            const QByteArray bytes = QByteArray::fromStdString(text);
            const qint64 number = bytes.toLongLong();
            return std::tuple(text.size(), text[0] == '-', number == 0, std::in_range<std::int8_t>(number),
                              std::in_range<std::uint8_t>(number), std::in_range<std::int16_t>(number),
                              std::in_range<std::uint16_t>(number), std::in_range<std::int32_t>(number),
                              std::in_range<std::uint32_t>(number));
        };
        QVERIFY(std::ranges::equal(values, maskValues("CM Numeric", values)->values, {}, typeOf, typeOf));
    }

    static void dateShiftIsNonzeroAndWithinYear() {
        Strings days;
        for (QDate day(1999, 1, 1); day.year() < 2004; day = day.addDays(1))
            days.push_back(day.toString("dddd, MMMM d, yyyy").toStdString());
        const Strings moved = maskValues("Date Shift", days, "EEEE, MMMM d, yyyy")->values;
        for (std::size_t i = 0; i < days.size(); ++i) {
            const QDate date = QDate::fromString(QString::fromStdString(moved[i]), "dddd, MMMM d, yyyy");
            const qint64 distance = std::abs(QDate(1999, 1, 1).addDays(static_cast<qint64>(i)).daysTo(date));
            QVERIFY2(distance >= 1 && distance <= 365, moved[i].c_str());
        }
    }
};

MW_TEST(PropertiesTest)

} // namespace mw::test

#include "properties_test.moc"

#include "core/masking/algorithms/name_lists.h"
#include "core/text/dates/date_parser.h"
#include "core/text/unicode.h"
#include "tests/support/fixtures.h"

#include <unordered_set>

namespace mw::test {

class AlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    static void spellingDoesNotChangeTheResult() {
        MW_COMPARE(maskValue("FirstName", " Jose\u0301\u00A0"), maskValue("FirstName", "Jose"));
        MW_COMPARE(maskValue("FirstName", "JOSÉ"),
                   convertLetterCase(maskValue("FirstName", "José"), LetterCase::Upper));
        MW_COMPARE(maskValue("Legacy FirstNameLookup", "Iris"), maskValue("FirstName", "Iris"));
        MW_COMPARE(maskValue("CM Alpha-Numeric", "Jose\u0301"), maskValue("CM Alpha-Numeric", "José"));
        std::string dashed = maskValue("CM Digits", "536-90-4399");
        std::erase(dashed, '-');
        MW_COMPARE(dashed, maskValue("CM Digits", "536904399"));
        MW_COMPARE(maskValue("Phone US", "+1 (713) 853-5926").substr(13),
                   maskValue("Phone US", "7138535926").substr(6));
        MW_COMPARE(maskValue("Date Shift Variable", "12/03/1984", "dd/MM/yyyy").substr(0, 2),
                   maskValue("Date Shift Variable", "1984-03-12 10:00").substr(8, 2));
    }

    static void nameChangesAndKeepsGender() {
        const NameLists lists;
        QVERIFY(lists.female.size() + lists.male.size() >= 2000 && lists.surnames.size() >= 2000);
        for (const WordTable* list : {&lists.female, &lists.male, &lists.surnames}) {
            Strings names;
            for (std::uint32_t i = 0; i < list->size(); ++i)
                names.emplace_back((*list)[i]);
            for (unsigned char key = 0; key < 4; ++key) {
                const MaskedValues masked =
                    maskValues(list == &lists.surnames ? "LastName" : "FirstName", names, {}, makeTestKey(key)).value();
                QCOMPARE(masked.counts.unchanged, std::uint64_t{0});
                QVERIFY(std::ranges::all_of(masked.values, [&](const std::string& name) {
                    return list->find(name) != 0 && name.size() <= NameLists::maxLength;
                }));
            }
        }
    }

    static void millionAddressesStayDistinct() {
        Strings addresses{"mira@example.org", "mira@example.net"};
        while (addresses.size() < 1'000'000)
            addresses.push_back("u" + std::to_string(addresses.size()) + "@example.org");
        const Strings masked = maskValues("Email SL", addresses)->values;
        QCOMPARE(std::unordered_set<std::string>(masked.begin(), masked.end()).size(), addresses.size());
        QVERIFY(std::ranges::all_of(masked, [](const std::string& address) { return address.size() <= 50; }));
    }

    static void caseVariantAddressesStayDistinct() {
        Strings spellings;
        for (unsigned capitals = 0; capitals < 512; ++capitals) {
            std::string& address = spellings.emplace_back("mi.rav@ab.de");
            unsigned bits = capitals;
            for (char& c : address) {
                if (c >= 'a') {
                    c = static_cast<char>(c - ((bits & 1) != 0 ? 32 : 0));
                    bits >>= 1;
                }
            }
        }
        const Strings masked = maskValues("Email SL", spellings)->values;
        QCOMPARE(countDistinctValues(masked), spellings.size());
        QVERIFY(
            std::ranges::all_of(masked, [&](const std::string& address) { return foldCase(address) == masked[0]; }));
    }

    static void longValueHasFullDiffusion() {
        const std::string text(5000, '4');
        const std::string first = maskValue("CM Digits", text + "1");
        const std::string second = maskValue("CM Digits", text + "2");
        QCOMPARE(first.size(), text.size() + 1);
        for (std::size_t position = 0; position < text.size(); position += 20)
            QVERIFY(first.substr(position, 20) != second.substr(position, 20) &&
                    first.substr(position, 20) != text.substr(position, 20));
    }

    static void masksLettersAndDigitsOfEveryScript() {
        Strings characters;
        for (char32_t point = 0x30; point < 0x32400; ++point) {
            std::array<char, 4> bytes{};
            const std::string character(
                bytes.data(), point >= 0xD800 && point < 0xE000 ? bytes.data() : encodeCodePoint(bytes.data(), point));
            if (hasLetterOrDigit(character))
                characters.push_back(character);
        }
        const MaskedValues masked = maskValues("CM Alpha-Numeric", characters).value();
        Strings unchanged;
        for (std::size_t i = 0; i < characters.size(); ++i) {
            if (masked.values[i] == characters[i] && !matchesRegex(characters[i], "\\p{M}"))
                unchanged.push_back(characters[i]);
        }
        MW_COMPARE(joinValues(unchanged), "");
    }

    static void dateShiftKeepsMonthAndWeekday() {
        Strings days;
        for (QDate day(1899, 11, 1); day.year() < 1905; day = day.addDays(1))
            days.push_back(day.toString("ddd, dd MMM yyyy").toStdString());
        const MaskedValues masked = maskValues("Date Shift Variable", days).value();
        QCOMPARE(masked.counts.unchanged + masked.counts.nonConforming, std::uint64_t{0});
        for (std::size_t i = 0; i < days.size(); ++i) {
            const std::string& moved = masked.values[i];
            MW_COMPARE(moved.substr(moved.size() - 8), days[i].substr(8));
            const CivilDate date = parseLeadingDate(moved, DateOrder::Unknown).value_or(ParsedDate()).date;
            MW_COMPARE(moved.substr(0, 3), QDate(date.year, date.month, date.day).toString("ddd").toStdString());
        }
    }

    static void digitMaskingRejectsPersonalLetters() {
        for (const char* value : {"mira7@example.org", "555-0142 (ask for Hannah)", "1009 JOHN DOE", "JohnSmith42"})
            MW_COMPARE(getResultCode(maskValues("CM Digits", {value})), "mask.personal-letters");
        MW_VERIFY_CONTAINS(maskValue("CM Digits", "Order 12 of 15-Jan-2024"), "-Jan-");
    }

    static void unknownGenderGetsNeutralName() {
        const NameLists lists;
        for (const char* name : {"Xqzzy", "Robin", "Jamie"})
            QVERIFY(lists.unisex.find(maskValue("FirstName", name)) != 0);
        QVERIFY(lists.spanishFemale.find(maskValue("Spanish FirstName", "María José")) != 0);
        QVERIFY(lists.spanishMale.find(maskValue("Spanish FirstName", "José María")) != 0);
    }

    static void fullNameMatchesSeparateColumns() {
        const std::string given = maskValue("FirstName", "Mira");
        MW_COMPARE(maskValue("FullName", "Mira Voss"), given + " " + maskValue("LastName", "Voss"));
        MW_COMPARE(maskValue("FullName", "van der Berg, Mira"), maskValue("LastName", "van der Berg") + ", " + given);
        MW_COMPARE(maskValue("FullName", "Mira García López"),
                   given + " " + maskValue("LastName", "García") + " " + maskValue("LastName", "López"));
        MW_COMPARE(maskValue("FullName", "Mira Ann Voss"),
                   given + " " + maskValue("FirstName", "Ann") + " " + maskValue("LastName", "Voss"));
        MW_COMPARE(maskValue("LastCommaFirstLookup", "Mira Voss"), maskValue("FullName", "Voss, Mira"));
        MW_COMPARE(maskValue("Spanish FullName", "Ana Belén Roig Soler"),
                   maskValue("Spanish FirstName", "Ana Belén") + " " + maskValue("Spanish LastName", "Roig Soler"));
    }

    static void numberMaskingIgnoresFormatting() {
        MW_COMPARE(maskValue("Phone", "+34612345678"), "+34" + maskValue("Phone", "612345678"));
        MW_COMPARE(maskValue("Postal Code", "45402-6789").substr(0, 5), maskValue("Postal Code", "45402"));
        MW_COMPARE(maskValue("CM Numeric", "417.0") + maskValue("CM Numeric", "0417"),
                   maskValue("CM Numeric", "417") + ".00" + maskValue("CM Numeric", "417"));
        MW_COMPARE(maskValue("CM Numeric", "0"), "0");
    }
};

MW_TEST(AlgorithmsTest)

} // namespace mw::test

#include "algorithms_test.moc"

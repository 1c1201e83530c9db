#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

void addCase(const char* algorithm, const char* input, const char* pattern, int nonConformingCount = 0) {
    QTest::addRow("%s: %s", algorithm, input)
        << std::string(algorithm) << std::string(input) << QString(pattern) << nonConformingCount;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    static void outputMatchesExpectedPattern_data() {
        QTest::addColumn<std::string>("algorithm");
        QTest::addColumn<std::string>("input");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("nonConformingCount");
        addCase("FirstName", "Mira", "[A-Z][a-z]+");
        addCase("FirstName", "MARÍA JOSÉ", "[A-Z]{3,}");
        addCase("FirstName", "amélie", "[a-z]{3,}");
        addCase("FirstName", "伟", "[A-Z][a-z]+");
        addCase("FirstName", "N.", "[A-MO-Z]\\.");
        addCase("FirstName", "é", "[a-df-z]");
        addCase("FirstName", "J. R.", "[^J]\\. [^R]\\.");
        addCase("LastName", "12345", "\\d{5}", 1);
        addCase("Email SL", "mira@example.org", "[a-z]+\\.[a-z]+\\.[a-z]{11}@example\\.com");
        addCase("Email SL", "Mira.Voss@example.org", "[A-Z][a-z]+\\.[A-Z][a-z]+\\.[a-z]+@example\\.com");
        addCase("Email SL", "MIRA@EXAMPLE.ORG", "[A-Z.]+@EXAMPLE\\.COM");
        addCase("Email SL", "a@x.org; b@y.org", "[a-z.]+@example\\.com; [a-z.]+@example\\.com");
        addCase("Email SL", "Mira Voss <mira@example.org>", "(?!Mira)\\w{4} (?!Voss)\\w{4} <[a-z.]+@example\\.com>", 1);
        addCase("Email SL", "ask Mira", "[a-z]{3} (?!Mira)[A-Z][a-z]{3}", 1);
        addCase("Phone US", "(713) 853-5926", "\\(713\\) 555-(?!5926)\\d{4}");
        addCase("Phone US", "+1 713.853.5926 x35926", "\\+1 713\\.555\\.\\d{4} x(?!35926)\\d{5}");
        addCase("Phone US", "7138535926", "713555\\d{4}");
        addCase("Phone US", "1 (11) 500 555-0113", "1 \\(11\\) 500 555-(?!0113)\\d{4}");
        addCase("Phone US", "555-0142 (ask for Mira)",
                "555-(?!0142)\\d{4} \\((?!ask for)\\w{3} \\w{3} (?!Mira)\\w{4}\\)", 1);
        addCase("Phone US", "Mira 713-853-5926", "(?!Mira)\\w{4} 713-555-\\d{4}", 1);
        addCase("Phone US", "+49 0711 2842222", "\\+\\d\\d (?!0711)\\d{4} \\d{7}", 1);
        addCase("Phone US", "7138535926.0", "713555\\d{4}\\.0");
        addCase("CM Digits", "李伟 123", "[^李伟]{2} \\d{3}", 1);
        addCase("Date Shift Variable", "2024-01-15 3 PM America/New_York", "2024-01-\\d\\d 3 PM America/New_York");
        addCase("Date Shift Variable", "19800512-1234", "198005\\d\\d-(?!1234)\\d{4}", 1);
        addCase("Phone US", "Mira", "[A-Z][a-z]{3}", 1);
        addCase("CM Digits", "INV-0042", "INV-\\d{4}");
        addCase("CM Digits", " 7 ", " \\d ");
        addCase("CM Digits", "3F5AE95E-B87D-4AED-95B4-C3797AFCB74F",
                "(?!3F5A)[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}");
        addCase("CM Digits", "id7:{deadbeef-b87d-4aed-95b4-c3797afcb74f}",
                "id[^7]:\\{(?!dead)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\\}");
        addCase("CM Digits", "Mira", "[A-Z][a-z]{3}", 1);
        addCase("CM Digits", "１２３４", "[０-９]{4}", 1);
        addCase("CM Alpha-Numeric", "C-1001", "[A-Z]-\\d{4}");
        addCase("CM Alpha-Numeric", "José Ñuño", "[A-Z][a-z]{2}[à-ÿ] [À-Þ][a-z][à-ÿ][a-z]");
        addCase("CM Alpha-Numeric", "李伟", "[^李伟]{2}", 1);
        addCase("CM Alpha-Numeric", "Иван", "[А-Я][а-я]{3}", 1);
        addCase("Date Shift Variable", "2005-08-01 13:45:10.250", "2005-08-\\d\\d 13:45:10\\.250");
        addCase("Date Shift Variable", "2024-02-29T23:59:59+05:30", "2024-02-[012]\\dT23:59:59\\+05:30");
        addCase("Date Shift Variable", "19840312", "198403\\d\\d");
        addCase("Date Shift Variable", "05-JAN-24", "\\d\\d-JAN-24");
        addCase("Date Shift Variable", "March 3rd, 1984 4:05 PM", "March [1-9]\\d?(st|nd|rd|th), 1984 4:05 PM");
        addCase("Date Shift Variable", "12 de marzo de 1984", "[1-9]\\d? de marzo de 1984");
        addCase("Date Shift Variable", "1984-03-12 (Mira)", "1984-03-\\d\\d \\((?!Mira)\\w{4}\\)", 1);
        addCase("Date Shift Variable", "soon", "[a-z]{4}", 1);
        addCase("Date Shift Variable", "2023-02-30", "(?!2023)\\d{4}-\\d\\d-\\d\\d", 1);
        addCase("FullName", "Dr. Mira J. van der Berg Jr.", "Dr\\. (?!Mira)\\w+ [^J]\\. (?!van)\\w+ Jr\\.");
        addCase("FullName", "VOSS, MIRA", "(?!VOSS)[A-Z]+, (?!MIRA)[A-Z]+");
        addCase("FullName", "Don Smith (Donny) 4471", "(?!Don )\\w+ (?!Smith)\\w+ \\((?!Donny)\\w+\\) (?!4471)\\d{4}",
                1);
        addCase("LastCommaFirstLookup", "Mr Teo Voss", "\\w+, \\w+");
        addCase("Spanish FullName", "José María García López", "\\w+ \\w+ \\w+");
        addCase("Spanish LastName", "GARCÍA LÓPEZ", "\\p{Lu}+ \\p{Lu}+");
        addCase("Email Unique", "mira@example.org", "[b-z]{15}@example\\.com");
        addCase("Email SL", "MiraVoss@example.org", "[A-Z][a-z]+\\.[a-z]+\\.[a-z]{3}[A-Z][a-z]{7}@example\\.com");
        addCase("Phone Unique", "+1 (713) 853-5926", "\\+1 \\(713\\) \\d{3}-\\d{4}");
        addCase("Phone", "+34 612 345 678 ext. 21", "\\+34 6\\d\\d \\d{3} \\d{3} ext\\. (?!21)\\d\\d");
        addCase("Phone", "+420 (0)2 4172 5555", "\\+420 \\(0\\)2 \\d{4} \\d{4}");
        addCase("Phone", "0044 7700 900123", "0044 7\\d{3} \\d{6}");
        addCase("Phone Unique", "415-867-5309 650-253-0000", "(?!415-867)[-0-9 ]+", 1);
        addCase("Phone", "000-000-0000", "000-000-\\d{4}");
        addCase("Phone", "4471", "\\d{4}", 1);
        addCase("CM Numeric", "-1,234.50", "-[1-9],\\d{3}\\.[1-9]0");
        addCase("CM Numeric", "00417", "00[2-9]\\d\\d");
        addCase("CM Numeric", "12 apples", "\\d\\d (?!apples)[a-z]{6}", 1);
        addCase("Credit Card", "4000\u202F1234\u00A05678\u20119017", "4000\u202F1240\u00A04277\u20115288");
        addCase("Credit Card", "4000-1234-5678-9017", "4000-12\\d\\d-\\d{4}-\\d{4}");
        addCase("Credit Card", "**** 4471", "\\*{4} (?!4471)\\d{4}", 1);
        addCase("IBAN", "gb21 test 0000 0012 3456 78", "gb\\d\\d [a-z]{4}( \\d{4}){3} \\d\\d");
        addCase("Date Shift Fixed", "2024-02-29 10:00", "2024-02-\\d\\d 10:00");
        addCase("Date Shift Discrete", "March 3, 1984", "March \\d+, 1984");
        addCase("Date Shift", "Monday, 12 March 1984", "[A-Z][a-z]+day, \\d+ [A-Z][a-z]{2,} 198[345]");
        addCase("Date Shift", "12 de marzo de 1984", "\\d+ de [a-z]{4,} de 198[345]");
        addCase("Date Shift", "05-MAY-24", "\\d\\d-[A-Z]{3}-2[345]");
        addCase("Date Shift", "2998-06-15", "299[7-9]-\\d\\d-\\d\\d");
        addCase("Date Shift", "1984", "198[35]");
        addCase("Year Only", "1984-03-12T14:30:05.25+02:00", "1984-01-01T00:00:00\\.00\\+02:00");
        addCase("Year Only", "Mon Mar 12 2:30 PM 1984", "Sun Jan 1 \\d:00 AM 1984");
        addCase("TimeRange", "2024-01-15 14:30:05Z", "2024-01-15 ([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\dZ");
        addCase("TimeRange", "09:15 pm", "(0[1-9]|1[012]):[0-5]\\d [ap]m");
        addCase("TimeRange", "2024-01-15", "(?!2024)\\d{4}-\\d\\d-\\d\\d", 1);
        addCase("Redact Digits-Zero", "INV-0042", "INV-0000");
        addCase("Repeat First Digit", "45402-6789", "45402-6666");
        addCase("Repeat First Digit", "45402", "\\d{5}", 1);
        addCase("Keep Last Four", "4000 1234 5678 9017", "(\\*{4} ){3}9017");
        addCase("Keep Last Four", "4471", "\\d{4}", 1);
        addCase("Keep Prefix", "Ñuñoa 12", "Ñuñ\\*\\* \\*\\*");
        addCase("Lat_Long Coordinates", "-26.220960", "-2[56]\\.\\d{6}");
        addCase("Lat_Long Coordinates", "POINT(179.99 0.01)", "POINT\\(179\\.\\d\\d 0\\.\\d\\d\\)");
        addCase("Lat_Long Coordinates", "40,4168", "(39|40),\\d{4}");
        addCase("Lat_Long Coordinates", "37°36'37.8\"N", "37°(?!36)\\d+'(?!37\\.8)\\d+\\.\\d\"N");
        addCase("Lat_Long Coordinates", "near Dayton 39.7", "(?!near)\\w{4} \\w{6} \\d\\d\\.\\d", 1);
        addCase("Band", "$37.50", "\\$30\\.00");
        addCase("Band", "-3", "-10");
        addCase("Noise", "52,000 USD", "(4[6-9]|5[0-7]),\\d{3} USD");
        addCase("Noise", "3", "[24]");
        addCase("Postal Code", "SW1A 2AA", "[A-PR-UWYZ][A-HK-Y][1-9][A-Z] \\d[ABD-HJLNP-UW-Z]{2}");
        addCase("Postal Code", "k1a 0b1", "[a-z]\\d[a-z] \\d[a-z]\\d");
        addCase("Postal Code", "28013", "([1-4]\\d|5[012])\\d{3}");
        addCase("UUID", "{3F5AE95E-B87D-4AED-95B4-C3797AFCB74F}",
                "\\{(?!3F5A)[0-9A-F]{8}-[0-9A-F]{4}-4[0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}\\}");
        addCase("Hex", "00:1a:2B:3c:4d:5e", "([0-9a-fA-F]{2}:){5}[0-9a-f]{2}");
        addCase("IP Address", "192.168.1.20:8080", "192\\.168\\.\\d+\\.\\d+:8080");
        addCase("IP Address", "2001:db8::1/64", "2\\w{3}(:\\w{1,4}){7}/64");
        addCase("IP Address", "999.1.1.1", "\\d{3}\\.\\d\\.\\d\\.\\d", 1);
        addCase("URL", "https://www.voss.example/mira?q=%2F",
                "https://www\\.[a-z]+-[a-z]{12}\\.example\\.com/(?!mira)\\w{4}\\?\\w=%\\d[A-F]");
        addCase("URL", "ask Mira", "\\w{3} (?!Mira)\\w{4}", 1);
        addCase("AddrLookup", "1400 ELM ST", "\\d+ [A-Z]+ [A-Z]+");
        addCase("Spanish Address", "Calle Mayor, 1", "(Calle|Avenida|Plaza|Paseo) \\w+ \\w+, \\d+");
        addCase("SwiftCode SL", "BUKBGB22", "[A-Z]{7}\\d");
        addCase("Age SL", "7", "[1-9]\\d");
        addCase("Hash", "Mira", "[0-9a-f]{32}");
        addCase("Constant", "Mira", "REDACTED");
        addCase("NullValueLookup", "Mira", "");
    }
    static void outputMatchesExpectedPattern() {
        QFETCH(const std::string, algorithm);
        QFETCH(const std::string, input);
        QFETCH(const QString, pattern);
        QFETCH(const int, nonConformingCount);
        const auto masked = maskValues(algorithm, {"", input, "  "});
        MW_VERIFY_SUCCESS(masked);
        QVERIFY2(matchesRegex(masked->values[1], pattern) && masked->values[1] != input, masked->values[1].c_str());
        MW_COMPARE(masked->values[0] + "|" + masked->values[2], "|  ");
        QCOMPARE(masked->counts.nonConforming, static_cast<std::uint64_t>(nonConformingCount));
        QCOMPARE(masked->counts.empty, std::uint64_t{2});
    }
};

MW_TEST(ShapesTest)

} // namespace mw::test

#include "shapes_test.moc"

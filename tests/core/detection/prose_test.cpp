#include "core/detection/text/text_detector.h"
#include "core/text/unicode.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

namespace mw::test {
namespace {

/// The text with each finding as `[CATEGORY its words]`.
std::string annotateFindings(std::string_view text, TextOptions options = {}) {
    const auto detector = TextDetector::create(std::move(options));
    if (!detector)
        return getResultCode(detector);
    std::string result;
    std::size_t copied = 0;
    for (const TextFinding& finding : (*detector)->find(text)) {
        result.append(text.substr(copied, finding.begin - copied)).append("[").append(finding.category);
        result.append(" ").append(finding.slice(text)).append("]");
        copied = finding.end;
    }
    return result.append(text.substr(copied));
}

std::string stripAnnotations(const char* text) {
    return QString(text).remove(QRegularExpression("\\[[A-Z_]+ |\\]")).toStdString();
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT

private slots:
    static void findsExpectedSpans() {
        for (const char* text :
             {"Her social is [US_SSN 536-90-4399]",
              "Call [PHONE_NUMBER (713) 853-5926 x35926] or [PHONE_NUMBER ext. 4471]",
              "login [CREDENTIAL mvoss], password: [CREDENTIAL Tr0ub4dor&3]",
              "talked to [PERSON mira voss], she lives at [LOCATION 1400 Elm St, Dayton OH 45402]",
              "👩‍💻 Call [PERSON Mira Voss]",
              "[EMAIL_ADDRESS mira@example.org] [EMAIL_ADDRESS teo@example.net]",
              "CUSTOMER [PERSON HANNAH O'BRIEN-SMITH] CALLED RE INVOICE 4471",
              "From: [PERSON Voss], [PERSON Mira]\nSubject: Revised Master Agreement",
              "<p><b>[PERSON Anna Berg]</b><br/>Tel: [PHONE_NUMBER +49 (0)30 1234 5678]</p>",
              "Your one-time password is <code>[CREDENTIAL vR8-mq2]</code>.",
              "Born on [DATE_TIME 12 March 1984], she is [NRP Muslim] and grew up in [LOCATION Lagos].",
              "Card [CREDIT_CARD 4000 1234 5678 9017], paid from [IBAN_CODE GB21 TEST 0000 0012 3456 78].",
              "Signed in from [IP_ADDRESS 203.0.113.7] with passport [US_PASSPORT 912803456]",
              "Key safe code [CREDENTIAL 2958], and the account <b>[CREDENTIAL mvoss_82]</b>",
              "Sent [CREDENTIAL sk-notarealkeyatallreally] and [CREDENTIAL eyJnotarealtokenatallreally] by mistake",
              "See [DOMAIN_NAME a-rather-long-hyphenated-name.org] for more",
              "Ring [PHONE_NUMBER 713\u00A0853\u00A05926] about [US_SSN 536\u201390\u20114399], as agreed",
              "Ring [PHONE_NUMBER ７１３－８５３－５９２６] now",
              "Use [IBAN_CODE GB21\u202FTEST\u202F0000\u200B00123456\u00A078] then",
              "Spoke to [PERSON Han\u00ADnah Ba\u200Bker] about it",
              R"(Details:\n[US_SSN 536-90-4399]\n[PHONE_NUMBER 713-853-5926]\n[EMAIL_ADDRESS mira@example.org])",
              "paid by x[CREDIT_CARD 4000123456789017] or [CREDIT_CARD 4000.1234.5678.9017], and ssn[US_SSN 536904399]",
              "dni[ES_NIF 12000345A], iban[IBAN_CODE GB21TEST00000012345678] and tel[PHONE_NUMBER 7138535926]",
              "her social is [US_SSN 536-90-4399A], ph[PHONE_NUMBER 713-853-5926]",
              "Spoke to [PERSON 李伟] and [PERSON Иван Петров]"})
            MW_COMPARE(annotateFindings(stripAnnotations(text)), text);
    }

    static void ignoresNonSensitiveText() {
        for (const char* text : {"Deal 1204596 for 20010 units, ticket 448812903", "Forward it to Risk Management West",
                                 "The password reset link has expired, and the user is unable to log in.",
                                 "Error in main.cpp line 20 of version 1.2.3.4; total $1,234.56", "", "…",
                                 "<p>Reset your password now.</p>", "It fails on build 10.0.19045.3803"})
            MW_COMPARE(annotateFindings(text), text);
    }

    static void readsSpanish() {
        for (const char* text :
             {"Llama [PERSON María José Ortega Ruiz] desde el [PHONE_NUMBER 612 345 678], con DNI [ES_NIF 12000345A].",
              "vive en [LOCATION calle mayor 12, 28013 madrid] desde el [DATE_TIME 3 de mayo de 2019]"})
            MW_COMPARE(annotateFindings(stripAnnotations(text), {.language = Language::Spanish}), text);
    }

    static void mergesOverlappingFindings() {
        std::vector<TextFinding> findings{{8, 20, "PERSON", 0.99F},
                                          {0, 10, "EMAIL_ADDRESS", 0.9F, true},
                                          {18, 25, "LOCATION", 0.4F},
                                          {25, 30, "NRP", 0.5F}};
        mergeOverlaps(findings);
        QCOMPARE(findings.size(), std::size_t{2});
        QVERIFY(findings[0].begin == 0 && findings[0].end == 25 && findings[0].category == "EMAIL_ADDRESS");
    }

    static void findsSelectedCategoryInOverlap() {
        MW_VERIFY_CONTAINS(annotateFindings("password: Mira Voss rang"), "[CREDENTIAL Mira");
        MW_COMPARE(annotateFindings("password: Mira Voss rang", {.categories = {"PERSON"}}),
                   "password: [PERSON Mira Voss] rang");
    }

    static void allowedAddressSuppressesNestedName() {
        const std::string text = "John Smith wrote to john.smith@example.com";
        MW_VERIFY_CONTAINS(annotateFindings(text, {.categories = {"PERSON"}}), "[PERSON john.smith]");
        for (const char* entry : {"john.smith@example.com", "@example.com"})
            MW_COMPARE(annotateFindings(text, {.categories = {"PERSON"}, .rules = {.allowList = {entry}}}),
                       "[PERSON John Smith] wrote to john.smith@example.com");
    }

    static void appliesDetectionOptions() {
        const std::string text = "Mira Voss of Dayton, EMP-104233, wrote to help@example.com from 555-0142";
        MW_COMPARE(annotateFindings(text, {.categories = {"PERSON"}}), "[PERSON Mira Voss]" + text.substr(9));
        MW_COMPARE(annotateFindings(text, {.categories = {"PEOPLE"}}), "category.unknown");
        MW_VERIFY_CONTAINS(annotateFindings(text), "[PHONE_NUMBER 555-0142]");
        MW_VERIFY_CONTAINS(annotateFindings(text, {.threshold = 0.6}), "from 555-0142");
        const DetectionRules rules{.categories = {{.name = "Staff", .pattern = "EMP-\\d{6}"}},
                                   .allowList = {"DAYTON", "@example.com"}};
        MW_VERIFY_CONTAINS(annotateFindings(text, {.rules = rules}),
                           "of Dayton, [Staff EMP-104233], wrote to help@example.com");
    }

    static void findingsAreOrderedAndCharacterAligned() {
        const Strings pieces{"Mira", "de", " ",    " ",  "\n",  "-",        "'",   "/",        "@",  ".", ":", "1984",
                             "713",  "é",  "李伟", "👩", "<b>", "&eacute;", "\\n", "password", "\"", "(", "+", "May"};
        const auto detector = TextDetector::create({.threshold = 0.01}).value();
        auto rng = makeSeededRng(3);
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            for (std::size_t count = rng() % 14; count > 0; --count)
                text += pieces[rng() % pieces.size()];
            std::size_t last = 0;
            for (const TextFinding& finding : detector->find(text)) {
                QVERIFY2(last <= finding.begin && finding.begin < finding.end && finding.end <= text.size() &&
                             isValidUtf8(finding.slice(text)),
                         text.c_str());
                last = finding.end;
            }
        }
    }
};

MW_TEST(ProseTest)

} // namespace mw::test

#include "prose_test.moc"

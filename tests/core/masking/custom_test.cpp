#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

Result<std::string> maskWithCustomAlgorithm(const std::string& definition, const std::string& value) {
    return tryMaskWithPlan(R"("columns":{"ref":"Own"})", "ref\n" + value + "\n",
                           R"("Own":{"framework":)" + definition + "}");
}

} // namespace

class CustomTest : public QObject {
    Q_OBJECT

private slots:
    static void frameworkAppliesParameters_data() {
        QTest::addColumn<std::string>("definition");
        QTest::addColumn<std::string>("input");
        QTest::addColumn<QString>("pattern");
        const auto add = [](const char* definition, const char* input, const char* pattern) {
            QTest::newRow(definition) << std::string(definition) << std::string(input) << QString(pattern);
        };
        add(R"("character mapping","keepFirst":2,"keepLast":1)", "AB-12345", "AB-(?!1234)\\d{4}5");
        add(R"("character mapping","keepFirst":9)", "AB-12345", "(?!AB-12345)[A-Z]{2}-\\d{5}");
        add(R"("date shift","days":2)", "2024-03-12", "2024-03-1[0134]");
        add(R"("payment card","keepFirst":4,"keepLast":4)", "4000123456789017", "4000(?!12345678)\\d{8}9017");
        add(R"("constant","value":"n, a")", "Mira", "\"n, a\"");
        add(R"("band","width":0.25)", "3.99", "3\\.75");
        add(R"("noise","percent":1)", "1000", "(99\\d|100[1-9]|1010)");
        add(R"("hash","length":8)", "Mira", "[0-9a-f]{8}");
        add(R"("composition","templates":["{A}-{001-020} {red|blue}"])", "Mira", "[A-Z]-0[012]\\d (red|blue)");
        add(R"("regular expression","pattern":"(\\w+)/(\\w+)-(\\d+)$","algorithms":["keep","FirstName","CM Digits"])",
            "hr/Mira-4471", "hr/(?!Mira)[A-Z][a-z]+-(?!4471)\\d{4}");
        add(R"("regular expression","pattern":"x-(\\d+)$","algorithms":["CM Digits"])", "Mira-4471",
            "(?!Mira)\\w{4}-(?!4471)\\d{4}");
        add(R"("external","standIn":"Keep Last Four")", "123456", "\\*\\*3456");
    }
    static void frameworkAppliesParameters() {
        QFETCH(const std::string, definition);
        QFETCH(const std::string, input);
        QFETCH(const QString, pattern);
        const Result<std::string> output = maskWithCustomAlgorithm(definition, input);
        MW_VERIFY_SUCCESS(output);
        QVERIFY2(matchesRegex(*output, "ref\n" + pattern + "\n"), output->c_str());

        const std::string plan =
            Plan::parse(R"({"version":1,"algorithms":{"Own":{"framework":)" + definition + "}}}")->toText();
        MW_COMPARE(Plan::parse(plan)->toText(), plan);
    }

    static void invalidDefinitionIsRejected() {
        const std::vector<std::pair<const char*, const char*>> faults{
            {R"("band","width":0)", "a number from"},
            {R"("hash","length":7.5)", "a whole number from 4 to 32"},
            {R"("constant","value":"=A1")", "formula"},
            {R"("redaction","with":"=")", "one ASCII character"},
            {R"("composition","templates":["{cities}"])", "us-cities"},
            {"\"composition\",\"templates\":[\"{1-9\"]", "never closed"},
            {R"("regular expression","pattern":"*a","algorithms":["Hash"])", "not valid RE2"},
            {R"("regular expression","pattern":"(a)(b)$","algorithms":["Hash"])", "2 groups"},
            {R"("regular expression","pattern":"(a)$","algorithms":["Own"])", "cannot be nested"},
            {R"("external","standIn":"Own")", "cannot be nested"},
            {R"("external","standIn":"Frist Name")", "dlpx-core:FirstName"},
            {R"("external")", "mask.external"}};
        for (const auto& [definition, cause] : faults) {
            const Result<std::string> output = maskWithCustomAlgorithm(definition, "7");
            MW_VERIFY_CONTAINS(getResultCode(output) + " " + getResultError(output), cause);
        }
    }
};

MW_TEST(CustomTest)

} // namespace mw::test

#include "custom_test.moc"

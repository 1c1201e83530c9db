#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

/// Masks `value` under `pattern`, whose only capturing group becomes a constant.
std::string maskWithPattern(const QString& pattern, const QString& value) {
    const nlohmann::json definition{
        {"framework", "regular expression"}, {"pattern", pattern.toStdString()}, {"algorithms", {"Constant"}}};
    return parseCsvRows(maskWithPlan(R"("columns":{"ref":"Own"})", "ref\n\"" + value.toStdString() + "\"\n",
                                     "\"Own\":" + definition.dump()))
        .at(1)
        .at(0);
}

} // namespace

class RegularExpressionTest : public QObject {
    Q_OBJECT

private slots:
    static void repeatedGroupMasksAllIterations_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {R"(([[:alpha:])]+ ?)+)", R"(([])\w]+ ?)+)", R"(([^])\s]+ ?)*)",
                                    R"((\w+\Q[\E{0}\s?){1,5})", R"((\w+(?:\Q)\E)? ?)+?)", R"((?P<word>\w+ ?)\Q\E+)",
                                    R"(([+-[:a-z:]+ ?)+)", R"(([\pL-[:digit:])]+ ?){2})"})
            QTest::newRow(pattern) << pattern;
    }
    static void repeatedGroupMasksAllIterations() {
        QFETCH(const QString, pattern);
        MW_COMPARE(maskWithPattern("id:" + pattern, "id:Mira Voss"), "id:REDACTED");
    }

    static void flagBeforeAQuantifierKeepsItsScope() {
        MW_COMPARE(maskWithPattern(R"((\d)(?i)+x)", "471X"), "REDACTEDX");
    }

    static void nestedGroupWithOneIterationIsReplaced() {
        MW_COMPARE(maskWithPattern(R"((?:<(\w+)>)+)", "<Mira>"), "<REDACTED>");
    }

    static void nestedGroupWithSeveralIterationsIsScrambled() {
        for (const char* pattern :
             {R"((?:<(\w+)>)+)", R"((?:(?:<(\w+)>)+)+)", R"((?:(?:<(\w+)>){1}){2})", R"((?:[])<](\w+)>)*)"}) {
            const std::string masked = maskWithPattern(pattern, "<Mira><Voss>");
            QVERIFY2(matchesRegex(masked, R"(<(?!Mira)\w{4}><(?!Voss)\w{4}>)"), masked.c_str());
        }
    }
};

MW_TEST(RegularExpressionTest)

} // namespace mw::test

#include "regular_expression_test.moc"

#include "tests/support/fixtures.h"

namespace mw::test {

class NameParserTest : public QObject {
    Q_OBJECT

private slots:
    static void nameThatResemblesAnAffixIsMasked_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("name");
        for (const char* name : {"Naosuke Ii", "NAOSUKE II", "Mr Naosuke II", "Rahman Md", "Abdur Rahman Md",
                                 "RAHMAN, MD", "Sokha Iv", "Iv", "Sra, Harpreet", "Miss, Anna", "H. Sra Singh"}) {
            for (const char* algorithm : {"FullName", "Spanish FullName"})
                QTest::addRow("%s: %s", algorithm, name) << algorithm << name;
        }
        for (const char* name : {"Don Johnson", "Dona Smith", "Don Martin", "Dona Marie Smith", "Johnson, Don A"})
            QTest::newRow(name) << "Spanish FullName" << name;
    }
    static void nameThatResemblesAnAffixIsMasked() {
        QFETCH(const QString, algorithm);
        QFETCH(const QString, name);
        const std::string masked = maskValue(algorithm.toStdString(), name.toStdString());
        QVERIFY2(matchesRegex(masked, R"((?i)(?!.*\b(ii|iv|md|sra|miss|don|dona)\b).+)"), masked.c_str());
    }

    static void affixKeepsItsReleasedResult() {
        MW_COMPARE(
            joinValues(maskValues("FullName", {"John Smith II", "John Smith, MD", "Smith Jr", "Smith, John IV",
                                               "Dr. Smith MD", "Smith Jr MD", "Miss Anna Baker"})
                           .value()
                           .values),
            "Gage Reddy II|Gage Reddy, MD|Cedrick Jr|Reddy, Gage IV|Dr. Reddy MD|Cedrick Jr MD|Miss Marlee Reeves");
        MW_COMPARE(
            joinValues(maskValues("Spanish FullName", {"Don Juan Pérez", "Don Pedro", "Doña Smith", "Dona María López",
                                                       "Sra García", "Pérez, Don Juan", "Don Eustaquio Zubizarreta"})
                           .value()
                           .values),
            "Don Iker Fajardo|Don Villegas|Doña Garay|Dona Blanca Araña|Sra Serrano|Fajardo, Don Iker|Don David Yago");
    }

    static void textOmitsARowsNameThatResemblesASuffix() {
        const Rows rows = parseCsvRows(maskWithPlan(R"("columns":{"name":"FullName","note":"Redact Text"})",
                                                    "name,note\nNaosuke Ii,the parcel for Ii was returned\n"));
        MW_VERIFY_LACKS(rows.at(1).at(1), "Ii");
    }
};

MW_TEST(NameParserTest)

} // namespace mw::test

#include "name_parser_test.moc"

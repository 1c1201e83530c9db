#include "tests/support/fixtures.h"

#include <format>

namespace mw::test {
namespace {

/// Returns 60 rows whose first column, `idName`, has `idCount` values, about `personCount` people.
std::string makePeopleCsv(const std::string& idName, int idCount, int personCount) {
    const Strings surnames{"Voss", "Hansen", "Garcia", "Nguyen", "Kowalski", "Johnson", "Okafor"};
    std::string text = idName + ",last_name,birth_date\n";
    for (int row = 0; row < 60; ++row) {
        const int person = row % personCount;
        text += std::format("{},{},{}-03-{}\n", 1 + (row % idCount), surnames[person % 7], 1940 + person,
                            10 + (person % 17));
    }
    return text;
}

} // namespace

class IdColumnTest : public QObject {
    Q_OBJECT

private slots:
    static void idColumnDistinguishesPeople_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<bool>("isAccepted");
        QTest::newRow("constant") << makePeopleCsv("tenant_id", 1, 60) << false;
        QTest::newRow("constant, named for a person") << makePeopleCsv("owner_id", 1, 60) << false;
        QTest::newRow("a few organizations") << makePeopleCsv("tenant_id", 6, 60) << false;
        QTest::newRow("one person") << makePeopleCsv("patient_id", 1, 1) << true;
        QTest::newRow("several rows for each person") << makePeopleCsv("patient_id", 6, 6) << true;
        QTest::newRow("tenants of a building") << makePeopleCsv("tenant_id", 20, 20) << true;
    }
    static void idColumnDistinguishesPeople() {
        QFETCH(const std::string, text);
        QFETCH(const bool, isAccepted);
        const TemporaryDirectory directory;
        directory.write("in.csv", text);
        runCliExpecting(0, directory, "scan in.csv --write-plan plan.json");
        QCOMPARE(directory.read("plan.json").contains("idColumn"), isAccepted);
        const std::string mask =
            "mask in.csv --plan plan.json --overwrite -o out.csv --key-file " + writeTestKey(directory);
        runCliExpecting(0, directory, mask);
        const CliResult result =
            runCliExpecting(isAccepted ? 0 : 3, directory, mask + " --id-column " + text.substr(0, text.find(',')));
        QCOMPARE(result.err.contains("does not distinguish people"), !isAccepted);
    }
};

MW_TEST(IdColumnTest)

} // namespace mw::test

#include "id_column_test.moc"

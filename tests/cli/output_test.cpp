#include "tests/support/databases.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

/// Masks with `arguments`, and returns the JSON report.
nlohmann::json maskWithReport(const TemporaryDirectory& directory, const std::string& arguments) {
    runCliExpecting(0, directory, "mask " + arguments + " --report report.json");
    return nlohmann::json::parse(directory.read("report.json"));
}

} // namespace

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    static void totalsRowIsOmittedAndReported_data() {
        QTest::addColumn<QString>("row");
        for (const char* row : {"Sum,604918273", "Total: 604918273", "\"Grand total\",\"604,918.27\"",
                                "Total: 3 okafor", "(2 rows affected),604918273", "Row count: 604918273"})
            QTest::newRow(row) << row;
    }
    static void totalsRowIsOmittedAndReported() {
        QFETCH(const QString, row);
        const TemporaryDirectory directory;
        directory.write("in.csv", "id,name,n\n1,Mira,5\n2,Teo,6\n" + row.toStdString() + "\n(2 rows affected)\n");
        directory.write("a.json", R"({"name":"Constant"})");
        const auto report = maskWithReport(directory, "in.csv -o out.csv --assignment a.json --strict");
        MW_COMPARE(directory.read("out.csv"), "id,name,n\n1,REDACTED,5\n2,REDACTED,6\n(2 rows affected)\n");
        MW_COMPARE(report["tables"][0]["skippedLines"].dump(), "[4]");
        MW_VERIFY_CONTAINS(report["notes"].dump(), "1 totals row is skipped, on line 4");
    }

    static void everyCommandReportsAnOmittedTotalsRow() {
        const TemporaryDirectory directory;
        directory.write("in/t.csv", "id,name,n\n1,Mira,5\n2,Teo,6\nSum,604918273");
        directory.write("list.csv", "id\n1\n");
        directory.write(
            "plan.json",
            R"({"version":1,"tables":{"t":{"idColumn":"id","columns":{"id":"keep","name":"Token Consistent","n":"keep"}}}})");
        for (const char* command :
             {"mask in/t.csv -o - --plan plan.json --vault v --environment PROD --customers list.csv",
              "restore in/t.csv -o - --vault v --column name --keep-other-values",
              "entities in/t.csv -o - --column name", "scan in/t.csv",
              "watch in -o out --plan plan.json --vault v --once --quiet-seconds 0"}) {
            const CliResult result = runCliExpecting(0, directory, command);
            MW_VERIFY_CONTAINS(result.out + result.err, "1 totals row is skipped, on line 4");
            MW_VERIFY_LACKS(result.out + result.err, "604918273");
        }
    }

    static void unsupportedExtensionIsAUsageError() {
        const TemporaryDirectory directory;
        directory.write("in/t.csv", "name\nMira\n");
        directory.write("plan.json",
                        R"({"version":1,"tables":{"t":{"columns":{"name":"Constant"}},"u":"schema-only"}})");
        const TestDatabase database(Engine::Sqlite, "CREATE TABLE t (name text);\nCREATE TABLE u (n int);\n");
        for (const std::string& command :
             Strings{"mask in/t.csv --plan plan.json", "mask in --plan plan.json",
                     "mask " + database.location() + " --plan plan.json", "restore in/t.csv --vault v --column name",
                     "entities in/t.csv --column name", "watch in --plan plan.json --once --quiet-seconds 0"}) {
            for (const char* name : {"x.csv.zst", "x.sql", "x.JSON", "x.xml", "x.bz2", "x.xz", "x.html", "x.xlsx"}) {
                MW_VERIFY_CONTAINS(runCliExpecting(2, directory, command + " -o " + name).err,
                                   "file cannot be written");
                QVERIFY(!directory.exists(name));
            }
        }
    }

    static void neutralExtensionIsAccepted() {
        const TemporaryDirectory directory;
        directory.write("in.json", "{\"name\":\"Mira\"}\n");
        directory.write("a.json", R"({"name":"Constant"})");
        for (const std::string name : {"x.out", "x.tmp", "x", "x.json", "x.sql/"}) {
            runCliExpecting(0, directory, "mask in.json --format jsonl --assignment a.json -o " + name);
            MW_COMPARE(directory.read(name.ends_with('/') ? name + "in.json" : name), "{\"name\":\"REDACTED\"}\n");
        }
    }

    static void keptPersonalColumnIsReported_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"--assignment a.json --keep-unassigned", "--assignment a.json --keep surname", "--plan keep-anyway.json"})
            QTest::newRow(options) << options;
    }
    static void keptPersonalColumnIsReported() {
        QFETCH(const QString, options);
        const TemporaryDirectory directory;
        directory.write("in.csv", "surname,size\nOkafor,S\nLindqvist,M\nBaker,L\n");
        directory.write("a.json", "{}");
        const QString plan = R"({"version":1,"tables":{"t":{"columns":{"size":"keep","surname":"%1"}}}})";
        directory.write("keep-anyway.json", plan.arg("keep-anyway").toStdString());
        const auto report = maskWithReport(directory, "in.csv -o out.csv " + options.toStdString());
        QVERIFY(report["stillHoldsPersonalData"] == true);
        MW_COMPARE(report["notes"].back().get<std::string>(),
                   "Kept although they are classified as personal: \"surname\".");
    }

    static void lateIdentifierInAKeptColumnIsReported() {
        const TemporaryDirectory directory;
        directory.write("a.json", "{}");
        const std::string harmlessRows = "size,status\n" + QByteArray("S,paid\n").repeated(60'000).toStdString();
        for (const bool hasIdentifier : {false, true}) {
            runCliExpecting(0, directory, "mask - -o - --assignment a.json --keep-unassigned --report report.json",
                            harmlessRows + (hasIdentifier ? "S,iris@example.org\n" : ""));
            const auto report = nlohmann::json::parse(directory.read("report.json"));
            QCOMPARE(report["stillHoldsPersonalData"].get<bool>(), hasIdentifier);
            QCOMPARE(report["notes"].dump().contains("status"), hasIdentifier);
        }
    }

    static void prodCountsOnlyRowsWithAMaskedCell() {
        const TemporaryDirectory directory;
        const TestDatabase source(Engine::Sqlite,
                                  "CREATE TABLE people (id integer PRIMARY KEY, name text);\n"
                                  "CREATE TABLE visits (person integer REFERENCES people (id), n integer);\n"
                                  "INSERT INTO people VALUES (1, 'Mira'), (2, NULL), (3, 'Teo');\n"
                                  "INSERT INTO visits VALUES (1, 5), (1, 6), (2, 7);\n");
        directory.write("list.csv", "id\n1\n2\n");
        directory.write(
            "plan.json",
            R"({"version":1,"tables":{"people":{"idColumn":"id","columns":{"id":"keep","name":"Constant"}},)"
            R"("visits":{"columns":{"person":"keep","n":"keep"}}}})");
        const auto report = maskWithReport(
            directory, source.location() + " -o out.sqlite --plan plan.json --environment PROD --customers list.csv");
        MW_VERIFY_CONTAINS(report["summary"].get<std::string>(), "masked 1 of 6 rows");
        QVERIFY(report["tables"][0]["rowsMasked"] == 1 && report["tables"][1]["rowsMasked"] == 0);
    }

    static void preciseLocationKeyIsMaskedInBothTables_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QStringList>("values");
        QTest::addColumn<bool>("isMasked");
        QTest::newRow("street") << "street_address" << QStringList{"14 Alder Street", "9 Quay Road", "220 Park Avenue"}
                                << true;
        QTest::newRow("postcode") << "postcode" << QStringList{"SW1A 2AB", "M4 5JD", "EH7 4QT"} << true;
        QTest::newRow("coordinates") << "coordinates"
                                     << QStringList{"40.7128, -74.0061", "51.5072, -0.1276", "48.8566, 2.3522"} << true;
        QTest::newRow("country") << "country" << QStringList{"France", "Spain", "Canada"} << false;
    }
    static void preciseLocationKeyIsMaskedInBothTables() {
        QFETCH(const QString, column);
        QFETCH(const QStringList, values);
        QFETCH(const bool, isMasked);
        const TemporaryDirectory directory;
        const TestDatabase source(
            Engine::Sqlite, QString("CREATE TABLE premises (%1 text PRIMARY KEY);\n"
                                    "CREATE TABLE customers (email text, %1 text REFERENCES premises (%1));\n"
                                    "INSERT INTO premises VALUES ('%2');\n"
                                    "INSERT INTO customers SELECT 'p' || rowid || '@example.org', %1 FROM premises;\n")
                                .arg(column, values.join("'), ('"))
                                .toStdString());
        const TestDatabase copy(Engine::Sqlite);
        runCliExpecting(0, directory, "scan " + source.location() + " --write-plan plan.json");
        runCliExpecting(0, directory, "mask " + source.location() + " --plan plan.json -o " + copy.location());
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM customers NATURAL JOIN premises"), "3");
        MW_COMPARE(copy.queryAsText(QString("SELECT count(*) FROM premises WHERE %1 IN ('%2')")
                                        .arg(column, values.join("', '"))
                                        .toStdString()),
                   isMasked ? "0" : "3");
    }

    static void suggestedPlanKeepsExponentNumbersNumeric() {
        const TemporaryDirectory directory;
        directory.write("in.jsonl", "{\"salary\":1.25e+06,\"latitude\":4.07128E1,\"longitude\":-1.276e-05}\n"
                                    "{\"salary\":5E10,\"latitude\":5.15072E1,\"longitude\":2.3522e-04}\n"
                                    "{\"salary\":1.23456789E7,\"latitude\":1.0E-5,\"longitude\":-7.40061e+01}\n");
        runCliExpecting(0, directory, "scan in.jsonl --write-plan plan.json");
        const CliResult result = runCliExpecting(0, directory, "mask in.jsonl -o - --plan plan.json --strict");
        const QByteArrayList inputLines = QByteArray::fromStdString(directory.read("in.jsonl")).split('\n');
        const QByteArrayList outputLines = QByteArray::fromStdString(result.out).split('\n');
        for (int line = 0; line < 3; ++line) {
            const auto original = nlohmann::json::parse(inputLines[line].toStdString());
            const auto masked = nlohmann::json::parse(outputLines.value(line).toStdString());
            for (const char* field : {"salary", "latitude", "longitude"})
                QVERIFY2(masked[field].is_number() && masked[field] != original[field], result.out.c_str());
        }
    }
};

MW_TEST(OutputTest)

} // namespace mw::test

#include "output_test.moc"

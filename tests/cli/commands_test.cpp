#include "core/io/key_file.h"
#include "core/text/json.h"
#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

/// Creates in.csv, a.json and a key in the directory.
void prepare(const TemporaryDirectory& directory, std::size_t rows = 50) {
    directory.write("in.csv", makeCustomersCsv(rows));
    directory.write("a.json", customersAssignment);
    directory.write("key", "maskwright-key-1:" + std::string(64, '7') + "\r\n");
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void helpDescribesUsage() {
        const TemporaryDirectory directory;
        for (const std::string command : {"", "scan", "mask", "keygen"}) {
            const CliResult help = invokeCli(directory, command + " --help");
            QCOMPARE(help.status, 0);
            MW_VERIFY_CONTAINS(help.out, "  maskwright-cli " + command);
        }
    }

    static void exitStatusMatchesOutcome_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString& arguments, int status, const QString& message) {
            QTest::newRow(qPrintable(arguments)) << arguments << status << message;
        };
        const QString mask = "mask in.csv -o out.csv --key-file key ";
        add("", 2, "scan");
        add("frobnicate", 2, "frobnicate");
        add(mask, 2, "--assignment");
        add(mask + "--assignment a.json --plan a.json", 2, "--plan");
        add(mask + "--assignment a.json --threads 0", 2, "--threads");
        add("mask in.csv -o out.XLSX --assignment a.json", 2, "A .xlsx file cannot be written");
        add(mask + "--assignment a.json --date-format born", 2, "COLUMN=PATTERN");
        add(mask + "--assignment a.json --keep email", 2, "both kept and assigned");
        add(mask + "--assignment a.json --report in.csv", 2, "needs a separate file");
        add(mask + "--assignment a.json --keep nots", 1, "\"note\"");
        add(mask + "--plan a.json", 1, "--assignment");
        add(mask + "--assignment none.json", 3, "--keep");
        add("mask in.csv -o out.csv --assignment a.json --key-file lost", 1, "lost does not exist");
        add("mask in.csv --format jsonl -o a.json --assignment a.json --key-file key --overwrite", 1, "inputs");
        add("mask in.csv -o latin.csv --assignment a.json --key-file key", 1, "--overwrite");
        add("mask in.csv -o no/out.csv --assignment a.json --key-file key", 1, "No such file or directory");
        add("keygen key", 1, "never replaced");
        add("scan missing.csv", 1, "missing.csv");
        add("scan latin.csv", 1, "--encoding");
        add("scan bare.csv", 1, "--no-header");
        add("scan in.csv --write-plan none.json", 1, "--overwrite");
        add("scan in.csv --language latin", 2, "spanish");
    }
    static void exitStatusMatchesOutcome() {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const TemporaryDirectory directory;
        prepare(directory);
        directory.write("none.json", "{}");
        directory.write("latin.csv", "name\nJos\xE9\n");
        directory.write("bare.csv", "7,mira@example.org\n");
        const std::string before = directory.listFiles();
        const CliResult exit = invokeCli(directory, arguments.toStdString());
        MW_VERIFY_CONTAINS(exit.err, message.toStdString());
        QCOMPARE(exit.status, status);
        MW_COMPARE(exit.out + directory.listFiles(), before);
    }

    static void scansAndMasksSample() {
        const TemporaryDirectory directory;
        directory.write("customers.csv", readFile(getProjectPath("resources/samples/customers.csv")));
        const CliResult scan =
            invokeCli(directory, "scan customers.csv --json --write-plan plan.json --write-assignment a.json");
        QCOMPARE(scan.status, 0);
        const Json table = parseJson(scan.out).value()["tables"][0];
        Strings found;
        for (const Json& column : table["columns"])
            found.push_back(column["pii"].get<bool>() ? column["category"].get<std::string>() : "-");
        MW_COMPARE(joinValues(found, " "),
                   "- PERSON PERSON PERSON EMAIL_ADDRESS PHONE_NUMBER LOCATION LOCATION LOCATION "
                   "LOCATION DATE_TIME US_SSN CREDIT_CARD CREDENTIAL - - - FREE_TEXT -");
        MW_COMPARE(table["columns"][5]["tags"].dump() + table["rowsSwept"].dump(), R"(["PII","Phone number"]200)");
        MW_VERIFY_CONTAINS(directory.read("plan.json"), R"("dateFormat": "MM/dd/yyyy")");

        const CliResult mask =
            invokeCli(directory, "mask customers.csv -o by-plan.csv --plan plan.json --report report.json");
        QCOMPARE(mask.status, 0);
        QCOMPARE(invokeCli(directory,
                           "mask customers.csv -o by-assignment.csv --assignment a.json --id-column CustomerId "
                           "--report report.json")
                     .status,
                 0);
        QVERIFY(directory.read("by-plan.csv") == directory.read("by-assignment.csv"));
        MW_COMPARE(parseJson(directory.read("report.json")).value()["keyFingerprint"].get<std::string>(),
                   loadKeyFile({})->fingerprint());

        const std::string everything = scan.out + scan.err + mask.out + mask.err + directory.read("plan.json") +
                                       directory.read("report.json") + directory.read("by-plan.csv");
        const Rows rows = readTable(directory.path("customers.csv")).value();
        for (const Strings& row : std::span(rows).subspan(1)) {
            for (const std::size_t column : {4, 6, 11, 12, 13})
                QVERIFY2(!everything.contains(row[column]), row[column].c_str());
        }
    }

    static void streamOutputMatchesFileOutput() {
        const TemporaryDirectory directory;
        prepare(directory, 30'000);
        QCOMPARE(invokeCli(directory, "mask in.csv -o out.csv --assignment a.json --key-file key").status, 0);
        const CliResult streamed =
            invokeCli(directory, "mask - -o - --assignment a.json --key-file key", directory.read("in.csv"));
        QCOMPARE(streamed.status, 0);
        QVERIFY(streamed.out == directory.read("out.csv"));
        MW_VERIFY_CONTAINS(invokeCli(directory, "scan - --json", directory.read("in.csv")).out,
                           "\"rowsSampled\": 10000,\n      \"rowsSwept\": 30000");
    }

    static void streamRejectsUnscannedBatchAndAmbiguousDate() {
        const TemporaryDirectory directory;
        prepare(directory);
        const std::string command = "mask - -o - --assignment a.json --key-file key";
        const CliResult leak = invokeCli(
            directory, command, makeCustomersCsv(30'000) + "1,Teo,t@example.org,1984-03-12,see mira@example.net\n");
        QCOMPARE(leak.status, 3);
        QVERIFY(!leak.out.contains("mira@"));

        const std::string dated = "id,first,email,born\n1,Teo,t@example.org,31/01/1984\n";
        const CliResult unsettled = invokeCli(directory, command, dated);
        MW_COMPARE(std::to_string(unsettled.status) + unsettled.out, "3");
        MW_VERIFY_CONTAINS(invokeCli(directory, command + " --date-format born=dd/MM/yyyy", dated).out, "/01/1984\n");
    }

    static void planKeepsReadOptionsAndDecisions() {
        const TemporaryDirectory directory;
        directory.write("in.csv", "7;Jos\xE9;jose@example.org\n");
        directory.write("a.json", R"({"1":"cm digits"})");
        QCOMPARE(invokeCli(directory,
                           "scan in.csv --no-header --encoding windows-1252 --assignment a.json --write-plan p.json "
                           "--write-assignment b.json")
                     .status,
                 0);
        MW_COMPARE(directory.read("b.json"), "{\"1\":\"dlpx-core:CM Digits\"}\n");
        MW_VERIFY_CONTAINS(directory.read("p.json"), R"("1": "dlpx-core:CM Digits")");
        MW_VERIFY_CONTAINS(invokeCli(directory, "mask in.csv -o - --plan p.json").out, "@example.com\n");
    }

    static void algorithmsAreListedWithTheirDeclarations() {
        const TemporaryDirectory directory;
        const Json listed = parseJson(invokeCli(directory, "algorithms --json").out).value();
        const std::string text = invokeCli(directory, "algorithms").out;
        QCOMPARE(listed["algorithms"].size(), AlgorithmCatalog().all().size());
        for (const Json& algorithm : listed["algorithms"])
            MW_VERIFY_CONTAINS(text, algorithm["name"].get<std::string>());
        MW_COMPARE(listed["frameworks"][0]["parameters"][0]["name"].get<std::string>(), "width");
    }

    static void terminalControlCharactersAreEscaped() {
        const TemporaryDirectory directory;
        directory.write("in.csv", "e\x1B[2Jmail,n\nmira@example.org,1\n");
        directory.write("a.json", "{}");
        for (const std::string& output : {runCliExpecting(0, directory, "scan in.csv").out,
                                          runCliExpecting(3, directory, "mask in.csv -o - --assignment a.json").err}) {
            MW_VERIFY_CONTAINS(output, "mail");
            MW_VERIFY_LACKS(output, '\x1B');
        }
    }
};

MW_TEST(CommandsTest)

} // namespace mw::test

#include "commands_test.moc"

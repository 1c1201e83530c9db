#include "tests/support/fixtures.h"

namespace mw::test {

class EnvironmentsTest : public QObject {
    Q_OBJECT

private slots:
    static void environmentSelectsMaskedRows() {
        const TemporaryDirectory directory;
        directory.write("in.csv", pipedCustomers);
        directory.write("list.csv", "Id\n8\n12\n");
        QCOMPARE(invokeCli(directory, "scan in.csv --write-plan plan.json").status, 0);
        const std::string mask = "mask in.csv -o - --plan plan.json ";
        MW_COMPARE(listChangedPipedRows(invokeCli(directory, mask).out), "7 8 9 8");
        MW_COMPARE(listChangedPipedRows(invokeCli(directory, mask + "--environment uat --customers list.csv").out),
                   "7 8 9 8");
        const CliResult prod =
            invokeCli(directory, mask + "--environment PROD --customers list.csv --report report.json");
        MW_COMPARE(listChangedPipedRows(prod.out), "8 8");
        MW_VERIFY_CONTAINS(prod.err, "still contains personal data");
        MW_VERIFY_CONTAINS(directory.read("report.json"), "\"unmatched\": 1");
        MW_COMPARE(
            invokeCli(directory, "mask - -o - --plan plan.json --environment PROD --customers list.csv", pipedCustomers)
                .out,
            prod.out);

        QCOMPARE(invokeCli(directory, mask + "--environment LIVE").status, 2);
        MW_VERIFY_CONTAINS(invokeCli(directory, mask + "--environment PROD").err, "--customers");
    }

    static void stoppedJobWritesNothingAndSuggestsOption() {
        const TemporaryDirectory directory;
        directory.write("in.csv", pipedCustomers);
        QCOMPARE(invokeCli(directory, "scan in.csv --write-plan plan.json").status, 0);
        const std::string mask = "mask in.csv -o - --plan plan.json --environment PROD --customers - ";
        for (const auto& [id, option] : {std::pair("007", "--near-ids match"), {"12", "--allow-no-match"}}) {
            const CliResult stopped = invokeCli(directory, mask, id);
            QCOMPARE(stopped.status, 3);
            MW_COMPARE(stopped.out, "");
            MW_VERIFY_CONTAINS(stopped.err, option);
            QCOMPARE(invokeCli(directory, mask + option, id).status, 0);
        }
    }

    static void streamDetectsCollisionWithEarlierRows() {
        const TemporaryDirectory directory;
        directory.write("a.json", R"({"seat":"CM Digits"})");
        directory.write("list.csv", "99\n");
        std::string input = "id,seat\n";
        for (int row = 0; row < 100; ++row)
            input += std::to_string(row) + "," + std::to_string(100 + row).substr(1) + "\n";
        const CliResult stopped = invokeCli(
            directory,
            "mask - -o out.csv --assignment a.json --environment PROD --customers list.csv --id-column id --key-file " +
                writeTestKey(directory),
            input);
        MW_VERIFY_CONTAINS(stopped.err, "would equal");
        MW_COMPARE(directory.listFiles(), "a.json key list.csv");
    }
};

MW_TEST(EnvironmentsTest)

} // namespace mw::test

#include "environments_test.moc"

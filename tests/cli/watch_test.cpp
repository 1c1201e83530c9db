#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

#include <QFile>

#include <format>

namespace mw::test {
namespace {

constexpr std::string_view twoTables =
    R"({"version":1,"tables":{"people":{"idColumn":"id","columns":{"id":"keep","surname":"LastName"}},"audit":"skip"}})";

} // namespace

class WatchTest : public QObject {
    Q_OBJECT

private slots:

    static void processesFilesOnceAndSkipsFailures() {
        const TemporaryDirectory directory;
        writeTestKey(directory);
        directory.write("plan.json", twoTables);
        directory.write("in/1/2027/01/04/people_20270104.csv", "id,surname\n1,Voss\n");
        directory.write("in/1/2027/01/04/audit.csv", "x\n1\n");
        directory.write("in/people/a-drifted.csv", "id,surname,email\n1,Voss,mira@example.org\n");
        directory.write("in/people/b-bad.csv", "id,surname\n1,Voss\n2,Lane,x\n");
        directory.write("in/people/c.jsonl", "{\"id\":1,\"surname\":\"Voss\"}\n");
        directory.write("in/people/d.csv.part", "id,surname\n1,Voss\n");
        directory.write("in/unknown.csv", "id,surname\n1,Voss\n");
        directory.write("in/people/theirs.csv", "id,surname\n1,Voss\n");
        directory.write("out/people/theirs.csv", "someone's own");
        const std::string watch = "watch in -o out --plan plan.json --key-file key --quiet-seconds 0.1";
        const CliResult first = invokeCli(directory, watch + " --once --reports reports");
        MW_VERIFY_CONTAINS(first.err, "Files masked: 2. Not masked: 4.");
        QCOMPARE(first.status, 1);
        const std::string masked = maskValue("LastName", "Voss");
        MW_COMPARE(directory.read("out/1/2027/01/04/people_20270104.csv"), "id,surname\n1," + masked + "\n");
        MW_VERIFY_CONTAINS(directory.read("reports/people/c.jsonl.report.json"), "\"rowsOut\": 1");
        MW_COMPARE(directory.read("out/people/theirs.csv"), "someone's own");
        QVERIFY(!directory.exists("out/people/a-drifted.csv") && !directory.exists("out/people/b-bad.csv"));
        MW_VERIFY_CONTAINS(invokeCli(directory, watch + " --once").err, "Files masked: 0.");

        CliProcess running(directory, watch);
        QFile slow(directory.path("in/people/slow.csv").c_str());
        QVERIFY(slow.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && slow.write("id,surname\n1,Voss\n") > 0);
        directory.write("in/people/z.csv", "id,surname\n1,Voss\n");
        QTRY_VERIFY(running.readStandardError().contains("into out/people/z.csv"));
        MW_VERIFY_CONTAINS(invokeCli(directory, watch + " --once").err, "Another job is writing");
        directory.write("in/people/b-bad.csv", "id,surname\n2,Voss\n");
        QTRY_COMPARE(directory.waitAndRead("out/people/b-bad.csv"), "id,surname\n2," + masked + "\n");
        MW_VERIFY_LACKS(directory.listFiles(), "out/people/slow.csv");
        slow.write("2,Voss\n");
        slow.close();
        QTRY_COMPARE(directory.waitAndRead("out/people/slow.csv"), std::format("id,surname\n1,{0}\n2,{0}\n", masked));
        QCOMPARE(running.stop(), 0);
        MW_VERIFY_LACKS(running.readStandardError(), "Voss");
        MW_VERIFY_CONTAINS(invokeCli(directory, "watch in -o out --plan plan.json --once").err,
                           "were masked with the environment and key");
        QCOMPARE(invokeCli(directory, "watch in -o in/out --plan plan.json --once").status, 2);
    }

    static void followsTheCustomerList() {
        const TemporaryDirectory directory;
        writeTestKey(directory);
        directory.write("plan.json", twoTables);
        directory.write("in/people.csv", "id,surname\n1,Voss\n2,Voss\n");
        directory.write("list.csv", "Id\n1\n");
        CliProcess running(directory,
                           "watch in -o out --plan plan.json --key-file key --quiet-seconds 0.1 --environment "
                           "PROD --customers list.csv");
        const std::string masked = maskValue("LastName", "Voss");
        QTRY_COMPARE(directory.waitAndRead("out/people.csv"), "id,surname\n1," + masked + "\n2,Voss\n");
        QFile::remove(directory.path("list.csv").c_str());
        QTRY_VERIFY(running.readStandardError().contains("list.csv"));
        directory.write("in/people_2.csv", "id,surname\n1,Voss\n2,Voss\n");
        directory.write("list.csv", "Id\n1\n2\n");
        QTRY_VERIFY(running.readStandardError().contains("masked 2 of 2 rows into out/people_2.csv"));
        QTRY_VERIFY(!directory.waitAndRead("out/people.csv").contains("Voss"));
        MW_VERIFY_LACKS(running.readStandardError(), "masked 1 of 2 rows into out/people_2.csv");
    }

    static void overwritesOnlyItsOutputs() {
        const TemporaryDirectory directory;
        directory.write("plan.json", twoTables);
        const auto watchAfter = [&](const char* rows) {
            directory.write("in/people.csv", std::string("id,surname\n") + rows);
            return invokeCli(directory, "watch in -o out --plan plan.json --once --quiet-seconds 0");
        };
        QCOMPARE(watchAfter("1,Voss\n").status, 0);
        QCOMPARE(watchAfter("1,Voss\n2,Lane\n").status, 0);
        QCOMPARE(watchAfter("1,Voss\n2,Lane,bad\n").status, 1);
        directory.write("out/people.csv", "someone's own");
        MW_VERIFY_CONTAINS(watchAfter("3,Voss\n").err, "already exists");
        MW_COMPARE(directory.read("out/people.csv"), "someone's own");
    }

    static void noDateOrderIsInferredFromOneFileOrPartition() {
        const TemporaryDirectory directory;
        directory.write("plan.json", R"({"version":1,"tables":{"t":{"columns":{"born":"Date Shift Variable"}}}})");
        directory.write("in/a.csv", "born\n01/02/1984\n25/02/1984\n");
        QCOMPARE(invokeCli(directory, "mask in/a.csv -o - --plan plan.json").status, 0);
        QCOMPARE(invokeCli(directory, "mask in/a.csv -o - --plan plan.json --partial").status, 3);
        QCOMPARE(invokeCli(directory, "watch in -o out --plan plan.json --once --quiet-seconds 0").status, 3);
        QCOMPARE(invokeCli(directory,
                           "watch in -o out --plan plan.json --once --quiet-seconds 0 --date-format born=dd/MM/yyyy")
                     .status,
                 0);
    }
};

MW_TEST(WatchTest)

} // namespace mw::test

#include "watch_test.moc"

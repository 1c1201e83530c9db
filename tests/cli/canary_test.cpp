#include "tests/cli/service.h"
#include "tests/support/canaries.h"

#include <QStringEncoder>

#include <csignal>
#include <format>

namespace mw::test {

/// A canary source, and a separate directory for all program output, including temporary files.
struct CanaryFixture {
    explicit CanaryFixture(std::uint64_t seed, std::size_t rows = 60) : table(seed, rows) {
        writeTestKey(work);
        work.write("plan.json", table.makePlan());
        qputenv("TMPDIR", QByteArray::fromStdString(work.path()));
    }
    ~CanaryFixture() { qunsetenv("TMPDIR"); }

    /// Returns the location of a source (if `isSource`) or destination database of type `kind`.
    std::string makeLocation(const QString& kind, bool isSource) {
        if (kind.contains("SQL") || kind.contains("MariaDB")) {
            const Engine server = kind.contains("Postgre") ? Engine::Postgres : Engine::Mysql;
            // A SQLite source must be outside the searched directory.
            qunsetenv("TMPDIR");
            const TestDatabase& database =
                databases.emplace_back(kind == "SQLite" ? Engine::Sqlite : server, isSource ? table.toSql() : "");
            qputenv("TMPDIR", QByteArray::fromStdString(work.path()));
            return '"' + (kind.contains("ODBC") ? database.odbcLocation() : database.location()) + '"';
        }
        if (kind == "JSON Lines")
            return isSource ? source.write("t.jsonl", table.toJson()) : "out.jsonl";
        if (kind == "UTF-16") {
            const QByteArray bytes = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString::fromStdString(table.toCsv()));
            return isSource ? source.write("t.csv", bytes.toStdString()) : "out.csv --output-encoding utf-16le";
        }
        const std::string file = isSource ? source.write("t.csv", table.toCsv()) : "out.csv";
        if (kind == "directory")
            return isSource ? source.path() : "out/";
        return kind == "stream" ? "-" : file;
    }

    /// Runs a command and records its output. Returns the exit status, followed by the end of its messages if non-zero.
    std::string run(const std::string& arguments) {
        const CliResult exit = invokeCli(work, arguments, table.toCsv());
        printed += exit.out + exit.err;
        return std::to_string(exit.status) +
               (exit.status == 0 ? "" : " " + exit.err.substr(exit.err.size() - std::min(exit.err.size(), 300UZ)));
    }

    [[nodiscard]] std::string findLeak() const {
        return table.findCanaryInBytes(printed) + table.findCanaryInDirectory(work.path()) +
               table.findCanaryInDirectory(qgetenv("XDG_CONFIG_HOME").toStdString());
    }

    CanaryTable table;
    TemporaryDirectory source;
    TemporaryDirectory work;
    std::list<TestDatabase> databases;
    std::string printed;
};

constexpr const char* underPlan = " --plan plan.json --key-file key --vault vault";

class CanaryTest : public QObject {
    Q_OBJECT

private slots:
    static void sinkOutputContainsNoCanary_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const QStringList kinds{"CSV",    "UTF-16",     "JSON Lines", "stream",          "directory",
                                "SQLite", "PostgreSQL", "MariaDB",    "ODBC PostgreSQL", "ODBC MariaDB"};
        // Each source type is written to the same type (a raw copy) and to two other types.
        for (qsizetype i = 0; i < kinds.size(); ++i) {
            for (const qsizetype step : {0, 3, 5}) {
                const QString& to = kinds[(i + step) % kinds.size()];
                if (!testsOnlyMysql() || (kinds[i] + to).contains("MariaDB"))
                    QTest::newRow(qPrintable(kinds[i] + " to " + to)) << kinds[i] << to;
            }
        }
    }
    static void sinkOutputContainsNoCanary() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        CanaryFixture canaries(qChecksum((from + to).toUtf8()));
        const std::string source = canaries.makeLocation(from, true);
        const std::string mask = "mask " + source + " -o " + canaries.makeLocation(to, false) + underPlan;
        const auto leak = [&] {
            const bool isDatabase = to.contains("SQL") || to.contains("MariaDB");
            const TestDatabase* copy = isDatabase ? &canaries.databases.back() : nullptr;
            return canaries.findLeak() +
                   canaries.table.findCanaryInBytes(copy ? copy->queryAsText("SELECT * FROM " + copy->listTables())
                                                         : "") +
                   canaries.table.findCanaryInBytes(to == "SQLite" ? readFile(copy->location()) : "");
        };
        MW_COMPARE(canaries.run(mask + " --report report.json --report report.html --verbose"), "0");
        MW_VERIFY_CONTAINS(canaries.printed, "maskwright.job: table written");
        MW_VERIFY_CONTAINS(canaries.work.read("report.json"), "\"rowsOut\": 60");
        MW_COMPARE(leak(), "");

        // Positive control: the search must detect a deliberate leak.
        canaries.work.write("plan.json", canaries.table.makePlan(canaries.table.header()[7]));
        MW_COMPARE(canaries.run(mask + (to.contains("ODBC") ? " --reload" : " --overwrite")), "0");
        QVERIFY(!leak().empty());
    }

    static void scanAndMessagesContainNoCanary() {
        CanaryFixture canaries(1);
        const std::string source = canaries.makeLocation("CSV", true);
        MW_COMPARE(canaries.run("scan " + source + " --verbose"), "0");
        MW_COMPARE(canaries.run("scan " + source +
                                " --json --write-plan p.json --write-assignment a.json --write-date-formats d.json "
                                "--write-data-factory flow.txt"),
                   "0");
        const std::string mask = "mask " + source + " -o out.csv --key-file key --vault vault";
        MW_COMPARE(canaries.run(mask + " --plan plan.json --strict").substr(0, 2), "3 ");
        MW_COMPARE(canaries.run(mask + " --assignment " + canaries.work.write("one.json", R"({"c3":"LastName"})"))
                       .substr(0, 2),
                   "3 ");
        const QByteArray kept = QByteArray::fromStdString(canaries.table.makePlan("c2")).replace("keep-anyway", "keep");
        MW_COMPARE(canaries.run(mask + " --plan " + canaries.work.write("kept.json", kept.toStdString())).substr(0, 2),
                   "3 ");

        const std::string csv = canaries.table.toCsv();
        const std::string json = canaries.table.toJson();
        const std::string undecodable = csv + "\xFF" + csv;
        for (const std::string& broken : {canaries.source.write("short.csv", csv.substr(0, csv.size() - 500)),
                                          canaries.source.write("headless.csv", csv.substr(csv.find('\n') + 1)),
                                          canaries.source.write("bytes.csv", undecodable),
                                          canaries.source.write("short.jsonl", json.substr(0, json.size() - 500))})
            MW_COMPARE(canaries.run(std::format("mask {} -o out.csv{}", broken, underPlan)).substr(0, 2), "1 ");

        const TestDatabase narrow(Engine::Postgres,
                                  "CREATE TABLE t (" + joinValues(canaries.table.header(), " int, ") + " int)");
        QVERIFY(canaries.run("mask " + source + " -o " + narrow.location() + " --reload" + underPlan) != "0");
        MW_COMPARE(canaries.findLeak(), "");
    }

    static void killedJobLeavesNoCanary() {
        const CanaryFixture canaries(2, 1000);
        CliProcess job(canaries.work, std::string("mask - -o out.csv") + underPlan);
        const std::string csv = canaries.table.toCsv();
        job.writeInput(csv);
        for (int copy = 1; copy < 12; ++copy)
            job.writeInput(csv.substr(csv.find('\n') + 1));
        QTRY_VERIFY2(canaries.work.listFiles().starts_with(".maskwright-"), job.readStandardError().c_str());
        job.sendSignal(SIGKILL);
        job.waitForExit();
        MW_COMPARE(canaries.findLeak() + canaries.table.findCanaryInBytes(job.readStandardError()), "");
    }

    static void watchAndProdOutputContainNoCanary() {
        CanaryFixture canaries(3);
        const std::string directoryPath = canaries.makeLocation("directory", true);
        MW_COMPARE(
            canaries.run("watch " + directoryPath + " -o out --once --quiet-seconds 0 --reports reports" + underPlan),
            "0");
        // PROD drops no column.
        canaries.work.write("plan.json", QByteArray::fromStdString(canaries.table.makePlan())
                                             .replace("mw:Drop Column", "Null Secure Lookup")
                                             .toStdString());
        std::string everyone;
        for (int id = 1; id <= 60; ++id)
            everyone += std::to_string(id) + "\n";
        MW_COMPARE(canaries.run("mask " + directoryPath + " -o prod/ --environment PROD --customers " +
                                canaries.work.write("list.csv", everyone) + underPlan),
                   "0");
        MW_COMPARE(canaries.run("merge-vaults vault --vault merged --key-file key"), "0");
        MW_COMPARE(canaries.findLeak(), "");
        MW_COMPARE(canaries.run("restore out/t.csv -o back.csv --vault merged --key-file key --column " +
                                canaries.table.tokenColumn()),
                   "0");
        MW_VERIFY_CONTAINS(canaries.findLeak(), "back.csv");
    }

    static void serviceOutputContainsNoCanary() {
        CanaryFixture canaries(4);
        const CanaryTable& table = canaries.table;
        ServiceFixture service("--plan " + canaries.work.path("plan.json") + " --vault " + canaries.work.path("vault"));
        const std::string items = "{\"items\":[" + table.toJson(",") + "]}";
        std::string statuses;
        for (const std::string& reply :
             {service.post(maskPath, items), service.post("/v1/masking/batchMaskByColumn", table.toColumnarJson()),
              service.post("/v1/discovery/profileByColumn", table.toColumnarJson()),
              service.post(maskPath, items, {"Fail-On-Non-Conformant-Data: true"}),
              service.post(maskPath, items.substr(0, items.size() / 2)),
              service.post(maskPath, items, {R"(Field-Algorithm-Assignment: {"c3":"LastName"})"})}) {
            statuses += reply.substr(0, 4);
            canaries.printed += reply;
        }
        MW_COMPARE(statuses, "200 200 200 400 400 400 ");
        MW_COMPARE(canaries.findLeak() + table.findCanaryInBytes(service.cli.readStandardError()), "");
    }
};

MW_TEST(CanaryTest)

} // namespace mw::test

#include "canary_test.moc"

#include "tests/support/databases.h"

#include <QElapsedTimer>

#include <csignal>
#include <filesystem>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace mw::test {
namespace {

constexpr const char* replaceOut = " -o out.csv --overwrite --assignment a.json";

/// A directory with a customer file and an existing output file.
struct FaultFixture : TemporaryDirectory {
    explicit FaultFixture(std::size_t rows) {
        writeTestKey(*this);
        write("a.json", customersAssignment);
        write("in.csv", makeCustomersCsv(rows));
        write("out.csv", "earlier");
    }
    [[nodiscard]] bool isUnchanged() const {
        return listFiles() == "a.json in.csv key out.csv" && read("out.csv") == "earlier";
    }
};

/// Returns the contents of the destination `name` as text.
std::string readDestination(const FaultFixture& fixture, const std::string& name) {
    if (!name.ends_with(".sqlite"))
        return fixture.read(name);
    return runCliExpecting(0, fixture, "mask " + name + " -o - --assignment none.json --keep-unassigned").out;
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    static void signalPreservesExistingOutput_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("interrupt") << SIGINT;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("kill") << SIGKILL;
    }
    static void signalPreservesExistingOutput() {
        QFETCH(const int, signal);
        const FaultFixture fixture(1);
        CliProcess job(fixture, std::string("mask -") + replaceOut);
        // The pipe stays open, so the job is still running when the signal comes.
        job.writeInput(makeCustomersCsv(30'000));
        QTRY_VERIFY(fixture.listFiles().starts_with(".maskwright-"));
        MW_VERIFY_CONTAINS(invokeCli(fixture, std::string("mask in.csv") + replaceOut).err, "Another job is writing");

        job.sendSignal(signal);
        QCOMPARE(job.waitForExit(), signal == SIGKILL ? -1 : 1);
        MW_COMPARE(fixture.read("out.csv"), "earlier");
        if (signal == SIGKILL)
            QCOMPARE(invokeCli(fixture, std::string("mask in.csv") + replaceOut).status, 0);
        MW_COMPARE(fixture.listFiles(), "a.json in.csv key out.csv");
    }

    static void outputIsAtomicUnderKill_data() {
        QTest::addColumn<QString>("output");
        for (const char* output : {"new.csv", "new.jsonl", "new.sqlite"})
            QTest::newRow(output) << output;
    }
    static void outputIsAtomicUnderKill() {
        QFETCH(const QString, output);
        const std::string name = output.toStdString();
        const FaultFixture fixture(20'000);
        fixture.write("none.json", "{}");
        fixture.write("a.json", R"({"first":"FirstName","email":"mw:Token Consistent","born":"Date Shift Variable"})");
        const std::string mask = "mask in.csv -o " + name + " --assignment a.json --key-file key --vault vault";
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(invokeCli(fixture, mask).status, 0);
        const auto wholeTime = static_cast<std::uint64_t>(clock.elapsed());
        const std::string whole = readDestination(fixture, name);
        const std::string files = fixture.listFiles();
        QVERIFY(whole.size() > 1'000'000);

        auto rng = makeSeededRng(whole.size());
        for (int round = 0; round < 12; ++round) {
            std::filesystem::remove(fixture.path(name));
            // Every second job reuses the vault of a killed job.
            for (const char* part : {"vault", "vault-journal", "vault-wal", "vault-shm"}) {
                if (round % 2 == 0)
                    std::filesystem::remove(fixture.path(part));
            }
            CliProcess job(fixture, mask);
            QThread::msleep(rng() % (wholeTime * 6 / 5));
            job.sendSignal(SIGKILL);
            const int status = job.waitForExit();
            QVERIFY2(status <= 0, job.readStandardError().c_str());
            QVERIFY(fixture.exists(name) ? readDestination(fixture, name) == whole : status != 0);
            // No token is written before its original is stored in the vault.
            if (fixture.exists(name))
                QCOMPARE(
                    invokeCli(fixture, "restore " + name + " -o /dev/null --vault vault --key-file key --column email")
                        .status,
                    0);
        }
        QCOMPARE(invokeCli(fixture, mask + " --overwrite").status, 0);
        MW_COMPARE(fixture.listFiles(), files);
    }

    static void fullDiskPreservesExistingOutput() {
        const FaultFixture fixture(30'000);
        for (const char* output : {"out.csv", "new.jsonl", "new.sqlite", "directory/"}) {
            CliProcess job(fixture, std::string("mask in.csv --overwrite --assignment a.json -o ") + output, [] {
                const rlimit limit{300'000, 300'000};
                ::setrlimit(RLIMIT_FSIZE, &limit);
            });
            QCOMPARE(job.waitForExit(), 1);
            QVERIFY2(matchesRegex(job.readStandardError(), "(?s).*(File too large|disk).*"),
                     job.readStandardError().c_str());
            QVERIFY2(fixture.isUnchanged(), fixture.listFiles().c_str());
        }
        MW_VERIFY_CONTAINS(invokeCli(fixture, "mask in.csv -o /dev/full --assignment a.json").err,
                           "No space left on device");
    }

    static void errorNamesUnwritableOutput() {
        const FaultFixture fixture(10);
        std::filesystem::create_directory(fixture.path("locked"));
        std::filesystem::permissions(fixture.path("locked"), std::filesystem::perms(0555));
        for (const char* output : {"locked/a.csv", "locked/a.sqlite", "locked/new/", "in.csv/a.csv",
                                   "new.csv --report locked/report.json"}) {
            // Without this capability, file permissions also apply to root.
            CliProcess job(fixture, std::string("mask in.csv --assignment a.json -o ") + output,
                           [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
            QCOMPARE(job.waitForExit(), 1);
            QVERIFY2(
                matchesRegex(job.readStandardError(), "(?s).*Cannot write .*(Permission denied|Not a directory).*"),
                job.readStandardError().c_str());
            QVERIFY2(fixture.isUnchanged(), fixture.listFiles().c_str());
        }
    }

    static void truncatedSourceFailsJob_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("CSV") << "in.csv";
        QTest::newRow("JSON Lines") << "in.jsonl";
    }
    static void truncatedSourceFailsJob() {
        QFETCH(const QString, name);
        const FaultFixture fixture(100'000);
        fixture.write("none.json", "{}");
        QCOMPARE(invokeCli(fixture, "mask in.csv -o in.jsonl --assignment none.json --keep-unassigned").status, 0);
        // The job blocks until its pipe is read, so the truncation occurs while it runs.
        QCOMPARE(::mkfifo(fixture.path("pipe").c_str(), 0600), 0);
        CliProcess job(fixture, "mask " + name.toStdString() + " -o pipe --assignment a.json --threads 2");
        QFile pipe(fixture.path("pipe").c_str());
        QVERIFY(pipe.open(QIODevice::ReadOnly) && !pipe.read(100).isEmpty());
        const std::string text = fixture.read(name.toStdString());
        std::filesystem::resize_file(fixture.path(name.toStdString()),
                                     text.find('\n', text.rfind("paid", text.size() * 3 / 4)) + 1);
        pipe.readAll();
        QCOMPARE(job.waitForExit(), 1);
        MW_VERIFY_CONTAINS(job.readStandardError(), "The file changed while it was being read");
    }

    static void concurrentJobsCommitOneOutput_data() { addEngineRows(); }
    static void concurrentJobsCommitOneOutput() {
        QFETCH(const Engine, engine);
        const TemporaryDirectory directory;
        directory.write("none.json", "{}");
        for (const char* team : {"red", "blue"})
            directory.write(std::string(team) + "/t.csv",
                            "team,n\n" + QByteArray(team).append(",1\n").repeated(50'000).toStdString());
        for (const char* replacing : {"", " --overwrite"}) {
            const TestDatabase copy(engine);
            const std::string rest = "/t.csv --assignment none.json -o " + copy.location() + replacing;
            CliProcess firstJob(directory, "mask red" + rest);
            CliProcess secondJob(directory, "mask blue" + rest);
            const std::array statuses{firstJob.waitForExit(), secondJob.waitForExit()};
            const std::string rows = copy.queryAsText("SELECT team, count(*) FROM t GROUP BY team");
            const std::string errorOutput = firstJob.readStandardError() + secondJob.readStandardError();
            QVERIFY2(statuses[rows == "red|50000" ? 0 : 1] == 0 && matchesRegex(rows, "(red|blue)\\|50000"),
                     (rows + errorOutput).c_str());
            // The later job overwrites the earlier output only on request.
            QVERIFY2(statuses[0] + statuses[1] == 0 ? *replacing != 0
                                                    : matchesRegex(errorOutput, "(?s).*(Another job|already).*"),
                     errorOutput.c_str());
            MW_COMPARE(copy.listTables(), "t");
        }
    }
};

MW_TEST(FaultsTest)

} // namespace mw::test

#include "faults_test.moc"

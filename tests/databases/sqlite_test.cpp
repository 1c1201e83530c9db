#include "tests/support/databases.h"

#include <linux/capability.h>
#include <sys/prctl.h>

#include <filesystem>

namespace mw::test {
namespace {

constexpr const char* collatedScript = R"(
CREATE TABLE people (surname text COLLATE NOCASE);
CREATE INDEX by_surname ON people (surname);
CREATE TABLE tags (code text COLLATE NOCASE PRIMARY KEY) WITHOUT ROWID;
INSERT INTO people VALUES ('Voss');
INSERT INTO tags VALUES ('red');
PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(sql, 'NOCASE', 'LOCALIZED'))";

} // namespace

class SqliteTest : public QObject {
    Q_OBJECT

private slots:
    static void walDatabaseInReadOnlyDirectoryIsRead_data() {
        QTest::addColumn<bool>("hasLog");
        QTest::newRow("checkpointed") << false;
        QTest::newRow("rows in the log") << true;
    }
    static void walDatabaseInReadOnlyDirectoryIsRead() {
        QFETCH(const bool, hasLog);
        const TestDatabase source(Engine::Sqlite,
                                  "PRAGMA journal_mode = WAL;\nCREATE TABLE t (n int);\nINSERT INTO t VALUES (1)");
        const auto writer = db::Connection::open({Engine::Sqlite, source.location()}, db::Access::ReadWrite).value();
        MW_VERIFY_SUCCESS(writer->execute("INSERT INTO t VALUES (2)"));
        const TemporaryDirectory directory;
        directory.write("read only/a?b.db", readFile(source.location()));
        if (hasLog)
            directory.write("read only/a?b.db-wal", readFile(source.location() + "-wal"));
        directory.write("a.json", "{}");
        std::filesystem::permissions(directory.path("read only"), std::filesystem::perms(0555));
        const auto restore = qScopeGuard(
            [&] { std::filesystem::permissions(directory.path("read only"), std::filesystem::perms(0755)); });
        // Without this capability, file permissions also apply to root.
        CliProcess job(directory, "mask \"read only/a?b.db\" --assignment a.json -o out.csv",
                       [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
        QVERIFY2(job.waitForExit() == 0, job.readStandardError().c_str());
        QCOMPARE(parseCsvRows(directory.read("out.csv")).size(), hasLog ? 3 : 2);
    }

    static void implicitRowIdsAreKept() {
        const std::string script =
            "CREATE TABLE t (surname text, _rowid_ text);\nCREATE INDEX covering ON t (surname, _rowid_);\n"
            "INSERT INTO t (rowid, surname) VALUES (-4, 'Voss'), (9000000000, 'Lane')";
        const TestDatabase source(Engine::Sqlite, script);
        const TestDatabase copy(Engine::Sqlite);
        JobSpec job = makeSuggestedJob(source.location(), copy.location());
        for (const bool reloads : {false, true}) {
            job.destination.reload = reloads;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy.queryAsText("SELECT rowid, surname FROM t ORDER BY 1"),
                       "-4|" + maskValue("LastName", "Voss") + " 9000000000|" + maskValue("LastName", "Lane"));
        }
    }

    static void rowIdsDoNotRevealMaskedKey() {
        const TestDatabase source(
            Engine::Sqlite, "CREATE TABLE t (id int PRIMARY KEY);\nINSERT INTO t (rowid, id) VALUES (482113, 482113)");
        const TestDatabase copy(Engine::Sqlite);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location(), "t.id=CM Numeric")));
        MW_COMPARE(copy.queryAsText("SELECT rowid FROM t"), "1");
    }

    static void applicationCollationDoesNotStopJob() {
        const TestDatabase source(Engine::Sqlite, collatedScript);
        const TestDatabase copy(Engine::Sqlite);
        const std::string remarks = runAndGetRemarks(makeSuggestedJob(source.location(), copy.location()));
        MW_VERIFY_CONTAINS(remarks, "REINDEX");
        MW_VERIFY_CONTAINS(remarks, "index \"by_surname\"");
        MW_COMPARE(copy.queryAsText("SELECT surname, code FROM people, tags"), maskValue("LastName", "Voss") + "|red");
        MW_VERIFY_CONTAINS(copy.queryAsText("SELECT sql FROM sqlite_master WHERE name = 'people'"),
                           "COLLATE LOCALIZED");
    }

    static void queryDoesNotCompareUnderSubstituteCollation() {
        const TestDatabase source(Engine::Sqlite, collatedScript);
        MW_VERIFY_CONTAINS(
            runCliExpecting(1, TemporaryDirectory(),
                            "scan " + source.location() + " --query \"SELECT * FROM people WHERE surname = 'voss'\"")
                .err,
            "no such collation sequence: LOCALIZED");
    }
};

MW_TEST(SqliteTest)

} // namespace mw::test

#include "sqlite_test.moc"

#include "core/execution/sampled_table.h"
#include "tests/support/databases.h"

#include <format>

namespace mw::test {
namespace {

constexpr const char* peopleScript = "CREATE TABLE people (surname varchar(40));\nINSERT INTO people VALUES ('Voss')";

void addReplicaRows() {
    QTest::addColumn<std::string>("primaryVariable");
    QTest::addColumn<std::string>("replicaVariable");
    QTest::newRow("PostgreSQL") << std::string("MW_TEST_POSTGRES") << std::string("MW_TEST_POSTGRES_STANDBY");
    QTest::newRow("MySQL") << std::string("MW_TEST_MYSQL") << std::string("MW_TEST_MYSQL_REPLICA");
}

} // namespace

class ReplicationTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() {
        const TestDatabase primary = TestDatabase::create("MW_TEST_MYSQL", peopleScript, "cloned");
        const TestDatabase replica = TestDatabase::open("MW_TEST_MYSQL_REPLICA", "mysql");
        const db::ServerLocation server = primary.server();
        MW_COMPARE(replica.execute(std::vformat(
                       replica.isOracleMysql()
                           ? "CHANGE REPLICATION SOURCE TO SOURCE_HOST = '{}', SOURCE_PORT = {}, SOURCE_USER "
                             "= '{}', SOURCE_PASSWORD = '{}', SOURCE_SSL = 1;\nSTART REPLICA"
                           : "CHANGE MASTER TO MASTER_HOST = '{}', MASTER_PORT = {}, MASTER_USER = '{}', "
                             "MASTER_PASSWORD = '{}';\nSTART REPLICA",
                       std::make_format_args(server.host, server.port, server.user, server.password))),
                   "");
        QTRY_COMPARE_WITH_TIMEOUT(
            replica.queryAsText("SELECT count(*) FROM information_schema.tables WHERE table_schema = 'cloned'"),
            std::string("1"), 30'000); // NOLINT(readability-math-missing-parentheses): in Qt's macro.
        QTRY_COMPARE(replica.queryAsText("SELECT surname FROM cloned.people"), std::string("Voss"));
        TestDatabase::create("MW_TEST_MYSQL_CLONE", peopleScript, "cloned");
    }

    static void primaryOfSourceIsRefused_data() { addReplicaRows(); }
    static void primaryOfSourceIsRefused() {
        QFETCH(const std::string, primaryVariable);
        QFETCH(const std::string, replicaVariable);
        const TestDatabase primary = TestDatabase::open(primaryVariable.c_str(), "cloned");
        const TestDatabase replica = TestDatabase::open(replicaVariable.c_str(), "cloned");
        for (const auto& [source, destination] :
             {std::pair{replica.location(), primary.location()}, {replica.odbcLocation(), primary.odbcLocation()}}) {
            JobSpec job = makeSuggestedJob(source, destination);
            for (const bool reloads : {true, false}) {
                job.destination.reload = reloads;
                job.destination.overwrite = !reloads;
                MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
            }
        }
        MW_COMPARE(primary.queryAsText("SELECT surname FROM people"), "Voss");
    }

    static void cloneOfSourceIsAllowed_data() { addReplicaRows(); }
    static void cloneOfSourceIsAllowed() {
        QFETCH(const std::string, primaryVariable);
        QFETCH(const std::string, replicaVariable);
        const TestDatabase clone = TestDatabase::open((primaryVariable + "_CLONE").c_str(), "cloned");
        // Its log position is then ahead of the replica's, like that of a primary.
        MW_COMPARE(clone.execute("CREATE TABLE filler AS SELECT * FROM information_schema.columns"), "");
        if (clone.server().engine == Engine::Postgres)
            MW_COMPARE(clone.execute("SELECT pg_switch_wal();\nDELETE FROM filler;\nSELECT pg_switch_wal()"), "");
        for (const std::string& variable : {replicaVariable, primaryVariable}) {
            JobSpec job = makeSuggestedJob(TestDatabase::open(variable.c_str(), "cloned").location(), clone.location());
            job.destination.reload = variable == replicaVariable;
            job.destination.overwrite = !job.destination.reload;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(clone.queryAsText("SELECT surname FROM people"), maskValue("LastName", "Voss"));
        }
    }

    static void standbyIsCopiedToAnotherDatabaseOfItsPrimary() {
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(
            makeSuggestedJob(TestDatabase::open("MW_TEST_POSTGRES_STANDBY", "cloned").location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT surname FROM people"), maskValue("LastName", "Voss"));
    }

    static void unprivilegedUsersCannotOverwriteThePrimary_data() { addReplicaRows(); }
    static void unprivilegedUsersCannotOverwriteThePrimary() {
        QFETCH(const std::string, primaryVariable);
        QFETCH(const std::string, replicaVariable);
        const TestDatabase primary = TestDatabase::open(primaryVariable.c_str(), "cloned");
        const std::string destination = primary.createUser("GRANT ALL ON people TO {0}");
        db::ServerLocation source = db::ServerLocation::parse(destination);
        source.port = TestDatabase::open(replicaVariable.c_str(), "cloned").server().port;
        QTRY_VERIFY(openDataset({source.toText()}).has_value() &&
                    createTableReader(openDataset({source.toText()})->tables[0], {}).value()->sample().has_value());
        JobSpec job = makeSuggestedJob(source.toText(), destination);
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
    }

    static void publisherOfSourceIsRefused() {
        const TestDatabase publisher(Engine::Postgres,
                                     peopleScript + std::string(";\nCREATE PUBLICATION everything FOR ALL TABLES"));
        const TestDatabase subscriber =
            TestDatabase::create("MW_TEST_POSTGRES_CLONE",
                                 "CREATE TABLE people (surname varchar(40));\nCREATE SUBSCRIPTION feed CONNECTION '" +
                                     publisher.location() + "' PUBLICATION everything");
        JobSpec job = makeCopyJob(subscriber.location(), publisher.location());
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
    }

    /// With a binary log, creating a trigger needs SUPER.
    static void reloadKeepsTriggersThatItCannotRecreate() {
        const TestDatabase source(Engine::Mysql, peopleScript);
        const TestDatabase copy(
            Engine::Mysql,
            peopleScript + std::string(";\nCREATE TRIGGER noting AFTER INSERT ON people FOR EACH ROW SET @n = 1"));
        const std::string before = copy.dump();
        JobSpec job = makeSuggestedJob(source.location(), copy.createUser("GRANT ALL ON * TO {0}"));
        job.destination.reload = true;
        const Result<JobReport> report = runTestJob(job);
        MW_COMPARE(copy.dump(), before);
        MW_COMPARE(getResultCode(report), "db.triggers");
        MW_VERIFY_CONTAINS(getResultError(report), "SUPER");
    }
};

MW_TEST(ReplicationTest)

} // namespace mw::test

#include "replication_test.moc"

#include "tests/support/databases.h"

#include <csignal>
#include <format>

namespace mw::test {
namespace {

constexpr const char* surnamesScript =
    "CREATE TABLE people (id int PRIMARY KEY, surname varchar(40));\nINSERT INTO people VALUES (1, 'Voss')";
constexpr const char* auditScript =
    ";\nCREATE TABLE audit (surname varchar(40));\n"
    "CREATE TRIGGER auditing BEFORE DELETE ON people FOR EACH ROW INSERT INTO audit VALUES (OLD.surname)";

} // namespace

class MysqlTest : public QObject {
    Q_OBJECT

private slots:
    static void reloadDoesNotFireUnseenTriggers() {
        const TestDatabase source(Engine::Mysql, surnamesScript);
        const TestDatabase copy(Engine::Mysql, std::string(surnamesScript) + auditScript);
        const std::string before = copy.dump();
        JobSpec job = makeSuggestedJob(source.location(), copy.createUser("GRANT SELECT, INSERT, DELETE ON * TO {0}"));
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "db.triggers");
        MW_COMPARE(copy.dump(), before);
    }

    static void reloadDoesNotChangeTriggerDefiner() {
        const TestDatabase source(Engine::Mysql, surnamesScript);
        const TestDatabase copy(Engine::Mysql, std::string(surnamesScript) + auditScript);
        const std::string before = copy.dump();
        JobSpec job = makeSuggestedJob(source.location(), copy.createUser("GRANT ALL ON * TO {0}"));
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "db.triggers");
        MW_COMPARE(copy.dump(), before);
    }

    static void odbcReloadDoesNotFireTriggers() {
        const TestDatabase source(Engine::Mysql, surnamesScript);
        const TestDatabase copy(Engine::Mysql, std::string(surnamesScript) + auditScript);
        JobSpec job = makeSuggestedJob(source.location(), copy.odbcLocation());
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "db.triggers");
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM audit"), "0");
    }

    static void reloadWithoutTriggersNeedsNoDefinitionPrivilege() {
        const TestDatabase source(Engine::Mysql, surnamesScript);
        const TestDatabase copy(Engine::Mysql, surnamesScript);
        JobSpec job =
            makeSuggestedJob(source.location(), copy.createUser("GRANT SELECT, INSERT, DELETE, TRIGGER ON * TO {0}"));
        job.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText("SELECT surname FROM people"), maskValue("LastName", "Voss"));
    }

    static void replacementKeepsNamesOfConstraintsAndTriggers() {
        const std::string script = std::string(surnamesScript) + auditScript + R"(;
CREATE TRIGGER second BEFORE DELETE ON people FOR EACH ROW SET @n = 1;
CREATE TABLE pets (owner int, vet int, age int, CONSTRAINT pet_owner FOREIGN KEY (owner) REFERENCES people (id),
    FOREIGN KEY (vet) REFERENCES people (id), CONSTRAINT is_born CHECK (age >= 0), CHECK (age < 99)))";
        const TestDatabase source(Engine::Mysql, script);
        const TestDatabase copy(Engine::Mysql, script);
        const auto readDefinitions = [&] {
            return copy.queryAsText("SHOW CREATE TABLE pets") +
                   copy.queryAsText("SELECT trigger_name, event_object_table, action_order, definer FROM "
                                    "information_schema.triggers "
                                    "WHERE trigger_schema = database() ORDER BY 1");
        };
        const std::string before = readDefinitions();
        JobSpec job = makeCopyJob(source.location(), copy.location());
        for (const bool reloads : {true, false}) {
            job.destination.reload = reloads;
            job.destination.overwrite = !reloads;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(readDefinitions(), before);
            MW_COMPARE(copy.listTables(), "audit people pets");
            MW_COMPARE(copy.queryAsText("SELECT count(*) FROM audit"), "0");
        }
    }

    static void lateCheckViolationKeepsOldCopy() {
        const std::string table =
            "CREATE TABLE t (n int, code int, CONSTRAINT is_even CHECK (n < 999 OR code = 123456));\n";
        std::string rows = "INSERT INTO t VALUES (0, 1)";
        for (int row = 1; row < 1000; ++row)
            rows += std::format(", ({}, 123456)", row);
        const TestDatabase source(Engine::Mysql, table + rows);
        const TestDatabase copy(Engine::Mysql, table + "INSERT INTO t VALUES (5, 5)");
        const std::string before = copy.dump();
        JobSpec job = makeSuggestedJob(source.location(), copy.location(), "t.code=CM Numeric");
        job.destination.overwrite = true;
        const Result<JobReport> report = runTestJob(job);
        MW_COMPARE(getResultCode(report), "db.failed");
        const std::string message = report.error().message.render();
        MW_VERIFY_CONTAINS(message, copy.isOracleMysql() ? "'is_even'" : ".`t`");
        QVERIFY2(!message.contains("maskwright_"), message.c_str());
        MW_COMPARE(copy.dump(), before);
    }

    static void impossibleForeignKeyKeepsOldCopy() {
        const std::string reference = " (id int, CONSTRAINT taken FOREIGN KEY (id) REFERENCES ";
        const TestDatabase source(Engine::Mysql,
                                  "CREATE TABLE a (id int PRIMARY KEY);\nCREATE TABLE b" + reference + "a (id))");
        const TestDatabase copy(Engine::Mysql, "CREATE TABLE a (id int);\nINSERT INTO a VALUES (5);\n"
                                               "CREATE TABLE c (id int PRIMARY KEY);\nCREATE TABLE d" +
                                                   reference + "c (id))");
        const std::string before = copy.dump();
        JobSpec job = makeCopyJob(source.location(), copy.location());
        job.destination.overwrite = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "db.failed");
        MW_COMPARE(copy.dump(), before);
    }

    static void keysThatDifferInTrailingSpacesStayDistinct() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE TABLE t (code text PRIMARY KEY);\nINSERT INTO t VALUES ('a'), ('a ')");
        const TestDatabase copy(Engine::Mysql);
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT count(DISTINCT code) FROM t"), "2");
    }

    static void statementTimeoutIsCleared() {
        const TestDatabase source(Engine::Mysql);
        const std::string variable = source.isOracleMysql() ? "max_execution_time" : "max_statement_time";
        MW_COMPARE(source.execute("SET GLOBAL " + variable + " = 5000"), "");
        const auto restore = qScopeGuard([&] { MW_COMPARE(source.execute("SET GLOBAL " + variable + " = 0"), ""); });
        for (const std::string& location : {source.location(), source.odbcLocation()}) {
            const auto connection =
                db::Connection::open(db::Address::parseSource(location).value_or({}), db::Access::ReadOnly).value();
            MW_COMPARE(connection->queryValue("SELECT @@" + variable + " = 0").value(), "1");
        }
    }

    static void cancelledQueryStopsOnTheServer() {
        const TestDatabase source(Engine::Mysql);
        const TemporaryDirectory directory;
        CliProcess scan(directory,
                        "scan " + source.location() + " --query \"SELECT benchmark(9000000000, sha2('a', 512)) AS n\"");
        const auto countQueries = [&] {
            return source.queryAsText(
                "SELECT count(*) FROM information_schema.processlist WHERE db = database() AND info "
                "LIKE 'SELECT bench%'");
        };
        QTRY_COMPARE(countQueries(), std::string("1"));
        scan.sendSignal(SIGINT);
        QCOMPARE(scan.waitForExit(), 1);
        QTRY_COMPARE(countQueries(), std::string("0"));
    }

    static void failedReadIsNotReportedAsRefusedRow() {
        const TestDatabase source(Engine::Mysql, "CREATE TABLE t (n int);\nINSERT INTO t VALUES (1), (2)");
        const TemporaryDirectory directory;
        MW_VERIFY_CONTAINS(
            runCliExpecting(1, directory, "scan " + source.location() + " --query \"SELECT (SELECT n FROM t) AS n\"")
                .err,
            "could not read the rows (error 1242");
    }

    static void keylessTableIsCopiedWhereKeysAreRequired() {
        const TestDatabase source(Engine::Mysql,
                                  "CREATE TABLE t (n int);\nINSERT INTO t VALUES (1), (1);\n"
                                  "CREATE TABLE u (n int AUTO_INCREMENT, KEY (n));\nINSERT INTO u VALUES (4), (4)");
        const TestDatabase copy(Engine::Mysql);
        const std::string setting =
            copy.isOracleMysql() ? "SET GLOBAL sql_require_primary_key = " : "SET GLOBAL innodb_force_primary_key = ";
        MW_COMPARE(copy.execute(setting + "ON"), "");
        const auto restore = qScopeGuard([&] { MW_COMPARE(copy.execute(setting + "OFF"), ""); });
        MW_VERIFY_CONTAINS(runAndGetRemarks(makeCopyJob(source.location(), copy.location())), "maskwright_row_id");
        MW_COMPARE(copy.queryAsText("SELECT * FROM t UNION ALL SELECT * FROM u"), "1 1 4 4");
    }

    static void eventsAreCopiedDisabled() {
        const TestDatabase source(
            Engine::Mysql,
            std::string(surnamesScript) +
                ";\nCREATE EVENT nightly ON SCHEDULE EVERY 1 DAY STARTS '2037-01-01' DO DELETE FROM people");
        const TestDatabase copy(Engine::Mysql);
        MW_VERIFY_CONTAINS(runAndGetRemarks(makeCopyJob(source.location(), copy.location())), "disabled: \"nightly\"");
        MW_COMPARE(copy.queryAsText("SELECT status FROM information_schema.events WHERE event_schema = database()"),
                   "DISABLED");
        const TestDatabase other(Engine::Mysql);
        MW_VERIFY_CONTAINS(
            runAndGetRemarks(makeCopyJob(source.createUser("GRANT SELECT ON * TO {0}"), other.location())),
            "any triggers, any routines, any events");
    }

    static void collationsAreMappedBetweenProducts() {
        const TestDatabase mysql(Engine::Mysql);
        if (!mysql.isOracleMysql())
            QSKIP("Needs MySQL: run ./do test-servers.");
        const std::string script =
            "CREATE TABLE t (loose varchar(9), exact varchar(9) COLLATE {} UNIQUE, j json) COLLATE {};\n"
            "INSERT INTO t (loose, exact) VALUES ('é', 'a'), ('E', 'A');\nCREATE VIEW v AS SELECT loose FROM t";
        const TestDatabase fromMysql(
            Engine::Mysql, std::vformat(script, std::make_format_args("utf8mb4_0900_as_cs", "utf8mb4_0900_ai_ci")));
        const TestDatabase mariaDb = TestDatabase::create("MW_TEST_MARIADB");
        MW_VERIFY_CONTAINS(runAndGetRemarks(makeCopyJob(fromMysql.location(), mariaDb.location())),
                           "utf8mb4_0900_ai_ci → ");
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(mariaDb.location(), mysql.location())));
        for (const TestDatabase* copy : {&mariaDb, &mysql})
            MW_COMPARE(copy->queryAsText(
                           "SELECT count(DISTINCT loose), count(DISTINCT exact), (SELECT count(*) FROM v) FROM t"),
                       "1|2|2");
    }

    static void vectorColumnIsCopied() {
        const TestDatabase source(Engine::Mysql);
        if (!source.isOracleMysql() || source.queryAsText("SELECT version()").starts_with("8."))
            QSKIP("Needs MySQL 9: run ./do test-servers.");
        MW_COMPARE(source.execute("CREATE TABLE t (v vector(3));\nINSERT INTO t VALUES (string_to_vector('[1,2,3]'))"),
                   "");
        const TestDatabase copy(Engine::Mysql);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT hex(v) FROM t"), "0000803F0000004000004040");

        const TestDatabase mariaDb = TestDatabase::create("MW_TEST_MARIADB");
        // MariaDB has the type from version 11.7.
        if (const auto report = runTestJob(makeSuggestedJob(source.location(), mariaDb.location())); !report)
            MW_VERIFY_CONTAINS(report.error().render(), "The column \"v\" has the type vector(3), which MariaDB");
    }
};

MW_TEST(MysqlTest)

} // namespace mw::test

#include "mysql_test.moc"

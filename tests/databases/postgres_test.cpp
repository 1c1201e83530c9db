#include "tests/support/databases.h"

namespace mw::test {

class PostgresTest : public QObject {
    Q_OBJECT

private slots:
    static void largeObjectsAreReported() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE TABLE t (scan oid);\nINSERT INTO t VALUES (lo_from_bytea(0, 'Mira Voss'))");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_CONTAINS(runAndGetRemarks(makeCopyJob(source.location(), copy.location())),
                           "\"scan\" may refer to large objects");
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM pg_largeobject_metadata"), "0");
    }

    static void unusedUntrustedExtensionIsOmitted() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE EXTENSION pg_buffercache;\nCREATE TABLE t AS SELECT 4 AS n");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_CONTAINS(
            runAndGetRemarks(makeCopyJob(source.location(), copy.createUser("GRANT ALL ON SCHEMA public TO {0}"))),
            "extension \"pg_buffercache\"");
        MW_COMPARE(copy.queryAsText("SELECT n FROM t"), "4");
    }

    static void neededExtensionIsNamed() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE EXTENSION earthdistance CASCADE;\nCREATE TABLE t (place earth)");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_CONTAINS(getResultError(runTestJob(
                               makeCopyJob(source.location(), copy.createUser("GRANT ALL ON SCHEMA public TO {0}")))),
                           "only a superuser may create them");
        MW_COMPARE(copy.listTables(), "");
    }

    static void maskedPartitionKeyIsCheckedInPreflight() {
        const TestDatabase source(Engine::Postgres, "CREATE TABLE t (code int) PARTITION BY RANGE (code);\n"
                                                    "CREATE TABLE low PARTITION OF t FOR VALUES FROM (123456) TO "
                                                    "(123458);\nINSERT INTO t VALUES (123456), (123457)");
        const TestDatabase copy(Engine::Postgres);
        const Result<JobReport> report =
            runTestJob(makeSuggestedJob(source.location(), copy.location(), "t.code=CM Numeric"));
        MW_COMPARE(getResultCode(report), "job.preflight");
        MW_VERIFY_CONTAINS(getResultError(report), "PARTITION BY");
    }

    static void timeoutsAreCleared() {
        const TestDatabase source(Engine::Postgres);
        std::string grants = "ALTER ROLE {0} SET statement_timeout = 200";
        if (source.queryAsText("SELECT count(*) FROM pg_settings WHERE name = 'transaction_timeout'") == "1")
            grants += ";\nALTER ROLE {0} SET transaction_timeout = 200";
        MW_VERIFY_CONTAINS(
            runCliExpecting(0, TemporaryDirectory(),
                            "scan " + source.createUser(grants) + " --query \"SELECT 1 AS n FROM pg_sleep(0.5)\"")
                .out,
            "0 of 1");
    }

    static void exhaustedLockTableGetsAdvice() {
        const TestDatabase source(Engine::Postgres);
        const auto connection =
            db::Connection::open(db::Address::parseSource(source.location()).value_or({}), db::Access::ReadWrite)
                .value();
        MW_VERIFY_CONTAINS(
            getResultError(connection->execute("SELECT pg_advisory_xact_lock(n) FROM generate_series(1, 10000000) n")),
            "Raise max_locks_per_transaction");
    }

    static void odbcCopyKeepsSchemas() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE SCHEMA crm;\nCREATE TABLE crm.a (id int PRIMARY KEY);\n"
                                  "CREATE TABLE a (id int REFERENCES crm.a);\nINSERT INTO crm.a VALUES (3)");
        const TestDatabase native(Engine::Postgres);
        const TestDatabase viaOdbc(Engine::Postgres);
        for (const auto& [copy, location] :
             {std::pair{&native, native.location()}, {&viaOdbc, viaOdbc.odbcLocation()}}) {
            JobSpec job = makeCopyJob(source.odbcLocation(), location);
            MW_VERIFY_SUCCESS(runTestJob(job));
            job.destination.overwrite = true;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy->queryAsText("SELECT id FROM crm.a"), "3");
            MW_VERIFY_CONTAINS(copy->execute("INSERT INTO public.a VALUES (4)"), "foreign key");
        }
    }
};

MW_TEST(PostgresTest)

} // namespace mw::test

#include "postgres_test.moc"

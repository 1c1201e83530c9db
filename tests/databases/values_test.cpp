#include "tests/support/databases.h"

namespace mw::test {
namespace {

std::string awkwardValues() {
    return readFile(getProjectPath("tests/databases/awkward.sql"));
}

constexpr const char* awkwardRows =
    "SELECT replace(t::text, 'long', '') || length(t::text) FROM \"odd \"\"one\" t ORDER BY id";

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    static void keptValuesRoundTripAcrossEngines_data() {
        QTest::addColumn<Engine>("engine");
        QTest::newRow("SQLite") << Engine::Sqlite;
        QTest::newRow("PostgreSQL") << Engine::Postgres;
        QTest::newRow("MySQL") << Engine::Mysql;
        QTest::newRow("ODBC") << Engine::Odbc;
    }
    static void keptValuesRoundTripAcrossEngines() {
        QFETCH(const Engine, engine);
        const TestDatabase first(Engine::Postgres, awkwardValues());
        const TestDatabase middle(engine);
        const TestDatabase last(Engine::Postgres, awkwardValues());
        const std::string intermediateLocation = engine == Engine::Odbc ? middle.odbcLocation() : middle.location();
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(first.location(), intermediateLocation)));
        JobSpec back = makeCopyJob(intermediateLocation, last.location());
        back.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(back));
        MW_COMPARE(last.queryAsText(awkwardRows), first.queryAsText(awkwardRows));
    }

    static void keptValuesRoundTripThroughFile() {
        const TestDatabase first(Engine::Postgres, awkwardValues());
        const TestDatabase last(Engine::Postgres, awkwardValues());
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(first.location(), directory.path("odd \"one.csv"))));
        JobSpec back = makeCopyJob(directory.path("odd \"one.csv"), last.location());
        back.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(back));
        MW_COMPARE(last.queryAsText(awkwardRows), first.queryAsText(awkwardRows));
    }

    static void sqliteCellsKeepTheirStorageClass() {
        const TestDatabase source(Engine::Sqlite,
                                  "CREATE TABLE t (v, n INTEGER);\nINSERT INTO t VALUES (7, 'seven'), ('7', 7.5), "
                                  "(x'37', x''), (0.1 + 0.2, ''), "
                                  "(NULL, -9223372036854775808), ('a' || char(0) || 'b', 1e999), (7.0, NULL)");
        const TestDatabase copy(Engine::Sqlite);
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(source.location(), copy.location())));
        const std::string exact = "SELECT typeof(v), hex(v), v = 0.1 + 0.2, typeof(n), quote(n) FROM t";
        MW_COMPARE(copy.queryAsText(exact), source.queryAsText(exact));
        MW_VERIFY_CONTAINS(copy.queryAsText(exact), "|1|text|''");
    }

    static void mariaDbTypesArePreserved() {
        const TestDatabase source(Engine::Mysql, R"(
CREATE TABLE t (u bigint unsigned, f float, b bit(9), y year, e enum('a', 'b'), s set('x', 'y'), j json, t time(3), d datetime(6),
    z timestamp(6) NULL, l varchar(9) CHARACTER SET latin1, v varbinary(9), p point, zero int AUTO_INCREMENT PRIMARY KEY);
INSERT INTO t VALUES (18446744073709551615, 1.2345678, b'101010101', 1999, 'b', 'x,y', '{"a": 1}', '-800:00:00.125',
    '0000-00-00', '2024-03-31 01:30:00.000001', 'é', x'00ff5c27', point(1, 2), 5);
UPDATE t SET zero = 0;
)");
        const TestDatabase copy(Engine::Mysql);
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT * FROM t"), source.queryAsText("SELECT * FROM t"));
        MW_COMPARE(copy.select("CHECKSUM TABLE t")[0].back(), source.select("CHECKSUM TABLE t")[0].back());
    }

    static void mariaDbValuesRoundTripThroughOdbcAndFiles() {
        const std::string script =
            "CREATE TABLE t (id int PRIMARY KEY, f float, z timestamp NULL, b bit(8), d datetime);\n"
            "INSERT INTO t VALUES (1, 1234567, '2024-03-31 12:00:00', 5, '0000-00-00')";
        const TestDatabase source(Engine::Mysql, script);
        const TestDatabase copy(Engine::Mysql, script);
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(source.location(), directory.path("t.csv"))));
        for (const auto& [from, to] : {std::pair{source.odbcLocation(), copy.location()},
                                       {source.location(), copy.odbcLocation()},
                                       {directory.path("t.csv"), copy.location()}}) {
            JobSpec job = makeCopyJob(from, to);
            job.destination.reload = true;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy.queryAsText("SELECT f = 1234567, z, b + 0, d FROM t"),
                       "1|2024-03-31 12:00:00|5|0000-00-00 00:00:00");
        }
    }

    static void sqliteDynamicTypesAreAccepted() {
        const TestDatabase source(Engine::Sqlite,
                                  "CREATE TABLE users (id integer PRIMARY KEY, full_name varchar(10));\n"
                                  "CREATE TABLE notes (user_id REFERENCES users);\n"
                                  "INSERT INTO users VALUES (1, 'Mary Kowalczyk'), (2, 'John Smith'), (3, 'Ann "
                                  "Lee');\nINSERT INTO notes VALUES (2)");
        for (const Engine engine : {Engine::Sqlite, Engine::Postgres, Engine::Mysql}) {
            const TestDatabase copy(engine);
            MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
            MW_COMPARE(copy.queryAsText("SELECT full_name FROM users JOIN notes ON user_id = id"),
                       maskValue("FullName", "John Smith"));
        }
    }

    static void collationDependentJoinIsNotSilentlyLost() {
        const TestDatabase source(Engine::Mysql, "CREATE TABLE tags (code varchar(9) PRIMARY KEY);\nCREATE TABLE uses "
                                                 "(code varchar(9) REFERENCES tags (code));\n"
                                                 "INSERT INTO tags VALUES ('cafe');\nINSERT INTO uses VALUES ('CAFE')");
        const TestDatabase copy(Engine::Sqlite);
        JobSpec job = makeCopyJob(source.location(), copy.location());
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM tags JOIN uses USING (code)"), "1");
        MW_COMPARE(source.execute("INSERT INTO uses VALUES ('café')"), "");
        job.destination.overwrite = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "db.orphans");
    }

    static void timestampMaskingIgnoresTimeZone() {
        const TestDatabase source(
            Engine::Postgres,
            "CREATE TABLE t (born timestamptz);\nINSERT INTO t VALUES ('1984-03-12 23:30:00.25-05'), ('infinity')");
        const TestDatabase copy(Engine::Postgres);
        JobSpec job = makeJobWithPlan(R"("tables":{"t":{"columns":{"born":"Date Shift Variable"}}})", source.location(),
                                      copy.location());
        job.mask().strict = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText("SELECT * FROM t"),
                   maskValue("Date Shift Variable", "1984-03-13 04:30:00.25") + "+00 infinity");
    }

    static void lossyDestinationConversionStopsJob() {
        const TestDatabase source(Engine::Sqlite, "CREATE TABLE t (amount);\nINSERT INTO t VALUES ('1.239')");
        for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
            const TestDatabase target(engine, "CREATE TABLE t (amount decimal(6, 2));\nINSERT INTO t VALUES (5)");
            JobSpec job = makeCopyJob(source.location(), target.location());
            job.destination.reload = true;
            const std::string error = getResultError(runTestJob(job));
            MW_VERIFY_CONTAINS(error, "\"amount\"");
            MW_VERIFY_LACKS(error, "239");
            MW_COMPARE(target.queryAsText("SELECT * FROM t"), "5.00");
        }
    }
};

MW_TEST(ValuesTest)

} // namespace mw::test

#include "values_test.moc"

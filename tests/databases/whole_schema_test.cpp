#include "tests/support/databases.h"

namespace mw::test {
namespace {

constexpr const char* maskedKeys =
    "customers.customer_id=CM Numeric,staff.staff_id=CM Numeric,orders.order_id=CM Numeric";
constexpr const char* joinCounts =
    "SELECT (SELECT count(*) FROM orders JOIN customers USING (customer_id)), "
    "(SELECT count(*) FROM customers JOIN staff ON rep = staff_id), "
    "(SELECT count(*) FROM staff a JOIN staff b ON a.boss = b.staff_id), "
    "(SELECT count(*) FROM customers a JOIN customers b ON a.referrer = b.customer_id), "
    "(SELECT count(*) FROM shipments JOIN items USING (order_id, line) JOIN orders USING (order_id))";

} // namespace

class WholeSchemaTest : public QObject {
    Q_OBJECT

private slots:
    static void preservesJoinsAndConstraints_data() { addEngineRows(); }
    static void preservesJoinsAndConstraints() {
        QFETCH(const Engine, engine);
        const TestDatabase shop(engine, makeShopScript(engine));
        const TestDatabase copy(engine);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(shop.location(), copy.location(), maskedKeys)));
        MW_COMPARE(copy.listTables(), shop.listTables());
        MW_COMPARE(copy.queryAsText(joinCounts), "60|30|3|1|60");
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM mailing WHERE email LIKE '%shop.example.org'"), "0");
        MW_COMPARE(
            copy.queryAsText("SELECT count(*), count(middle_name), count(nullif(middle_name, '')) FROM customers"),
            "30|20|10");
        QVERIFY(copy.queryAsText("SELECT customer_id FROM orders ORDER BY 1") !=
                shop.queryAsText("SELECT customer_id FROM orders ORDER BY 1"));
        MW_COMPARE(copy.queryAsText("SELECT * FROM products ORDER BY sku"), "DESK|240.25 LAMP|19.99");

        const std::string largest = copy.queryAsText("SELECT max(customer_id) FROM customers");
        MW_COMPARE(copy.execute("INSERT INTO customers (first_name, email) VALUES ('New', 'new')"), "");
        MW_COMPARE(copy.queryAsText("SELECT email FROM customers WHERE customer_id > " + largest), "new");
        for (const char* broken : {"INSERT INTO customers (first_name, email) VALUES ('New', 'new')",
                                   "INSERT INTO products VALUES ('FREE', 0)", "INSERT INTO shipments VALUES (1, 7, '')",
                                   "UPDATE staff SET boss = 999"})
            QVERIFY2(!copy.execute(broken).empty(), broken);
    }

    static void outputMatchesAcrossConnectors() {
        Strings results;
        for (const Engine from : {Engine::Sqlite, Engine::Postgres, Engine::Mysql}) {
            const TestDatabase shop(from, makeShopScript(from));
            JobSpec job = makeSuggestedJob(shop.location(), "", maskedKeys);
            for (const Engine to : {Engine::Sqlite, Engine::Postgres, Engine::Mysql}) {
                const TestDatabase copy(to);
                job.destination.location = copy.location();
                MW_VERIFY_SUCCESS(runTestJob(job));
                MW_COMPARE(copy.queryAsText(joinCounts), "60|30|3|1|60");
                results.push_back(copy.queryAsText("SELECT * FROM customers ORDER BY 1") +
                                  copy.queryAsText("SELECT * FROM shipments ORDER BY 1"));
                MW_COMPARE(results.back(), results.front());
                QVERIFY(!copy.execute("UPDATE orders SET customer_id = 999").empty());
                MW_COMPARE(copy.execute("INSERT INTO staff (last_name) VALUES ('New')"), "");
            }
            const TemporaryDirectory directoryPath;
            job.destination.location = directoryPath.path("out/");
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(
                directoryPath.listFiles(),
                "out/customers.csv out/items.csv out/orders.csv out/products.csv out/shipments.csv out/staff.csv");
            MW_VERIFY_CONTAINS(results.front(), joinValues(parseCsvRows(directoryPath.read("out/customers.csv"))[5]));
        }
    }

    static void overwriteAndReloadRequireOption_data() { addEngineRows(); }
    static void overwriteAndReloadRequireOption() {
        QFETCH(const Engine, engine);
        const TestDatabase shop(engine, makeShopScript(engine));
        const TestDatabase copy(engine,
                                makeShopScript(engine) + "CREATE TABLE own (n int);\nINSERT INTO own VALUES (5);\n");
        JobSpec job = makeSuggestedJob(shop.location(), copy.location(), maskedKeys);
        MW_VERIFY_CONTAINS(getResultCode(runTestJob(job)), ".exists");
        job.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText(joinCounts), "60|30|3|1|60");
        MW_COMPARE(copy.queryAsText("SELECT n, (SELECT count(*) FROM mailing WHERE email LIKE 'buyer%') FROM own"),
                   "5|0");
        MW_COMPARE(copy.execute("INSERT INTO customers (first_name, email) VALUES ('New', 'new')"), "");
        job.destination.reload = false;
        job.destination.overwrite = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM mailing"), "30");
        job.destination.location = shop.location();
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
    }

    static void failedJobLeavesDestinationUnchanged_data() { addEngineRows(); }
    static void failedJobLeavesDestinationUnchanged() {
        QFETCH(const Engine, engine);
        const TestDatabase shop(engine, makeShopScript(engine));
        const TestDatabase fresh(engine);
        const TestDatabase earlier(engine, makeShopScript(engine));
        JobSpec job = makeSuggestedJob(shop.location(), fresh.location(), "shipments.street=keep");
        MW_COMPARE(shop.execute("UPDATE shipments SET street = 'c/o mira@example.org' WHERE order_id = 60"), "");
        MW_COMPARE(getResultCode(runTestJob(job)), "sweep.found");
        MW_COMPARE(fresh.listTables(), "");
        job.destination.location = earlier.location();
        for (const bool reloads : {true, false}) {
            job.destination.reload = reloads;
            job.destination.overwrite = !reloads;
            MW_COMPARE(getResultCode(runTestJob(job)), "sweep.found");
            MW_COMPARE(earlier.listTables(), shop.listTables());
            MW_COMPARE(earlier.queryAsText("SELECT count(*) FROM mailing WHERE email LIKE 'buyer%'"), "30");
        }
    }

    static void readsSelectedTablesAndQueries_data() { addEngineRows(); }
    static void readsSelectedTablesAndQueries() {
        QFETCH(const Engine, engine);
        const TestDatabase shop(engine, makeShopScript(engine));
        const TemporaryDirectory directory;
        directory.write("a.json", R"({"email":"Email Unique"})");
        const std::string mask = "mask " + shop.location() + " -o - --assignment a.json ";
        const CliResult queried =
            invokeCli(directory, mask + "--query \"SELECT rep, email FROM customers WHERE customer_id = 3;\"");
        QVERIFY2(matchesRegex(queried.out, "rep,email\r?\n3,(?!buyer)\\S+@\\S+\r?\n"),
                 (queried.out + queried.err).c_str());
        MW_VERIFY_CONTAINS(invokeCli(directory, mask + "--table mailing").err, "first_name");
        MW_VERIFY_CONTAINS(invokeCli(directory, mask + "--table custmers").err, "\"customers\"");
        QCOMPARE(invokeCli(directory, mask).status, 2);
        for (const char* query :
             {"DELETE FROM shipments RETURNING street AS email", "SELECT 1 AS email; DELETE FROM shipments"})
            QCOMPARE(invokeCli(directory, mask + "--query \"" + query + "\"").status, 1);
        MW_COMPARE(shop.queryAsText("SELECT count(*) FROM shipments"), "60");

        const TestDatabase part(engine);
        JobSpec job = makeSuggestedJob(shop.location(), part.location(), maskedKeys);
        job.source.selection.tables = {"orders", "items"};
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(part.listTables(), "items orders");
        MW_COMPARE(part.queryAsText("SELECT count(*) FROM orders JOIN items USING (order_id)"), "120");
        QVERIFY(part.queryAsText("SELECT max(customer_id) FROM orders") != "30");
    }

    static void circularForeignKeysStayConsistent_data() { addEngineRows(); }
    static void circularForeignKeysStayConsistent() {
        QFETCH(const Engine, engine);
        const std::string script =
            engine == Engine::Sqlite
                ? "CREATE TABLE teams (code varchar(9) PRIMARY KEY, captain int REFERENCES players (id));\n"
                : "CREATE TABLE teams (code varchar(9) PRIMARY KEY, captain int);\n";
        const TestDatabase league(
            engine,
            script + "CREATE TABLE players (id int PRIMARY KEY, team varchar(9) REFERENCES teams (code));\n" +
                (engine == Engine::Sqlite ? ""
                                          : "ALTER TABLE teams ADD FOREIGN KEY (captain) REFERENCES players (id);\n") +
                "INSERT INTO teams VALUES ('RED-1', NULL);\nINSERT INTO players VALUES (4711, 'RED-1');\nUPDATE teams "
                "SET captain = 4711");
        const TestDatabase copy(engine);
        MW_VERIFY_SUCCESS(runTestJob(
            makeSuggestedJob(league.location(), copy.location(), "teams.code=CM Alpha-Numeric,players.id=CM Numeric")));
        MW_COMPARE(copy.queryAsText("SELECT code, id FROM teams JOIN players ON code = team AND captain = id"),
                   maskValue("CM Alpha-Numeric", "RED-1") + "|" + maskValue("CM Numeric", "4711"));
    }

    static void triggersAreCopiedAndDoNotFire_data() { addEngineRows(); }
    static void triggersAreCopiedAndDoNotFire() {
        QFETCH(const Engine, engine);
        const std::array<std::string, 3> triggers{
            "CREATE TRIGGER noting AFTER INSERT ON people BEGIN INSERT INTO log VALUES (1); END",
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO log VALUES (1); RETURN NEW; "
            "END';\n"
            "CREATE TRIGGER noting AFTER INSERT ON people FOR EACH ROW EXECUTE FUNCTION note()",
            "CREATE TRIGGER noting AFTER INSERT ON people FOR EACH ROW INSERT INTO log VALUES (1)"};
        const TestDatabase source(engine, "CREATE TABLE log (n int);\nCREATE TABLE people (surname varchar(40));\n"
                                          "INSERT INTO people VALUES ('Voss');\n" +
                                              triggers.at(std::to_underlying(engine)));
        const TestDatabase copy(engine);
        JobSpec job = makeSuggestedJob(source.location(), copy.location());
        for (const bool reloads : {false, true}) {
            job.destination.reload = reloads;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy.queryAsText("SELECT count(*) FROM log"), "0");
            MW_COMPARE(copy.execute("INSERT INTO people VALUES ('Lane')"), "");
            MW_COMPARE(copy.queryAsText("SELECT count(*) FROM log"), "1");
        }
    }

    static void schemaIsScannedForLeaks_data() { addEngineRows(); }
    static void schemaIsScannedForLeaks() {
        QFETCH(const Engine, engine);
        for (const char* definition : {"CREATE VIEW boss AS SELECT * FROM t WHERE code = 'mira@example.org'",
                                       "CREATE TABLE u (owner varchar(40) DEFAULT 'mira@example.org')"}) {
            const TestDatabase source(engine, std::string("CREATE TABLE t (code varchar(40));\n") + definition);
            const TestDatabase copy(engine);
            JobSpec job = makeCopyJob(source.location(), copy.location());
            const Result<JobReport> stopped = runTestJob(job);
            MW_COMPARE(getResultCode(stopped), "sweep.schema");
            QCOMPARE(stopped.error().kind, ErrorKind::NeedsDecision);
            MW_VERIFY_LACKS(getResultError(stopped), "mira");
            job.destination.allowsSchemaFindings = true;
            MW_VERIFY_SUCCESS(runTestJob(job));
        }
    }
};

MW_TEST(WholeSchemaTest)

} // namespace mw::test

#include "whole_schema_test.moc"

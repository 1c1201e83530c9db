#include "tests/support/databases.h"

namespace mw::test {

class RemnantsTest : public QObject {
    Q_OBJECT

private slots:
    static void sqliteFileRetainsNoOriginal() {
        const TestDatabase shop(Engine::Sqlite, makeShopScript(Engine::Sqlite) + R"(
CREATE VIRTUAL TABLE search USING fts5(email, content = customers, content_rowid = customer_id);
INSERT INTO search (search) VALUES ('rebuild');
CREATE VIRTUAL TABLE notes USING fts5(email);
INSERT INTO notes SELECT email FROM customers;
ANALYZE;
)");
        const TestDatabase fresh(Engine::Sqlite);
        const TestDatabase reloaded(Engine::Sqlite);
        QVERIFY(QFile::copy(QString::fromStdString(shop.location()), QString::fromStdString(reloaded.location())));
        for (const TestDatabase* copy : {&fresh, &reloaded}) {
            JobSpec job = makeSuggestedJob(shop.location(), copy->location());
            job.destination.reload = copy == &reloaded;
            MW_VERIFY_SUCCESS(runTestJob(job));
            QVERIFY(!readFile(copy->location()).contains("buyer"));
            MW_COMPARE(copy->queryAsText(
                           "SELECT count(*) FROM customers c WHERE customer_id IN (SELECT rowid FROM search('\"' "
                           "|| c.email || '\"'))"),
                       "30");
            MW_COMPARE(copy->queryAsText("PRAGMA integrity_check"), "ok");
        }
    }

    static void postgresViewsAndStatisticsAreRebuilt() {
        const std::string script =
            makeShopScript(Engine::Postgres) + "CREATE MATERIALIZED VIEW kept AS SELECT email FROM mailing;\nANALYZE";
        const TestDatabase shop(Engine::Postgres, script);
        const TestDatabase fresh(Engine::Postgres);
        const TestDatabase reloaded(Engine::Postgres, script);
        for (const TestDatabase* copy : {&fresh, &reloaded}) {
            JobSpec job = makeSuggestedJob(shop.location(), copy->location());
            job.destination.reload = copy == &reloaded;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy->queryAsText(
                           "SELECT count(*) FROM kept JOIN customers USING (email) WHERE email NOT LIKE 'buyer%'"),
                       "30");
            MW_COMPARE(copy->queryAsText(
                           "SELECT count(*) FROM pg_stats s WHERE schemaname = 'public' AND s::text LIKE '%buyer%'"),
                       "0");
        }
    }

    static void postgresReadsEachStoredRowOnce() {
        const TestDatabase source(Engine::Postgres, R"(
CREATE SCHEMA crm;
CREATE TYPE crm.tier AS ENUM ('gold', 'plain');
CREATE TABLE crm.people (surname text, tier crm.tier, tags text[]);
CREATE TABLE crm.heirs (share int) INHERITS (crm.people);
CREATE TABLE visits (id int GENERATED ALWAYS AS IDENTITY, year int, surname text) PARTITION BY LIST (year);
CREATE TABLE visits_old PARTITION OF visits FOR VALUES IN (2020);
CREATE TABLE visits_new PARTITION OF visits DEFAULT;
INSERT INTO crm.people VALUES ('Voss', 'gold', '{a,"b c"}');
INSERT INTO crm.heirs VALUES ('Lane', 'plain', NULL, 1);
INSERT INTO visits (year, surname) VALUES (2020, 'Voss'), (2027, 'Lane');
)");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        const std::string voss = maskValue("LastName", "Voss");
        const std::string lane = maskValue("LastName", "Lane");
        MW_COMPARE(copy.queryAsText("SELECT tableoid::regclass, * FROM crm.people"),
                   "crm.people|" + voss + "|gold|{a,\"b c\"} crm.heirs|" + lane + "|plain|");
        MW_COMPARE(copy.execute("INSERT INTO visits (year) VALUES (2028)"), "");
        MW_COMPARE(copy.queryAsText("SELECT tableoid::regclass, id, surname FROM visits ORDER BY id"),
                   "visits_old|1|" + voss + " visits_new|2|" + lane + " visits_new|3|");
    }

    static void rowSecurityFilteringIsAnError() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE TABLE t (n int);\nINSERT INTO t VALUES (1), (2);\n"
                                  "ALTER TABLE t ENABLE ROW LEVEL SECURITY;\nCREATE POLICY p ON t USING (n = 1)");
        db::ServerLocation reader = source.server();
        reader.user = reader.database;
        reader.password = "p@ss:/w?rd";
        MW_COMPARE(
            source.execute("CREATE ROLE " + reader.user + " LOGIN PASSWORD 'p@ss:/w?rd';\nGRANT SELECT ON t TO PUBLIC"),
            "");
        const TemporaryDirectory directory;
        MW_VERIFY_CONTAINS(getResultError(runTestJob(makeCopyJob(reader.toText(), directory.path("t.csv")))),
                           "row-level security");
        MW_COMPARE(directory.listFiles(), "");
    }

    static void detectsKeyedValuesAndKeepsLocationLists() {
        const TestDatabase source(Engine::Postgres, R"(
CREATE EXTENSION hstore;
CREATE TABLE people (surnames text[], emails text[] NOT NULL, colours text[], extra hstore, bio xml, network cidr);
INSERT INTO people VALUES (ARRAY['Voss', 'de la Cruz'], '{mira@example.org}', '{red,green}', hstore('last_name', 'Voss'), '<p><surname>Voss</surname></p>', '203.0.113.0/24');
CREATE TABLE user_meta (meta_key text, meta_value text);
INSERT INTO user_meta VALUES ('last_name', 'Voss'), ('theme', 'dark'), ('billing_phone', '713-853-5926');
CREATE TABLE options (option_name text, option_value text);
INSERT INTO options VALUES ('theme', 'dark'), ('page_size', '20');
CREATE TABLE country (id int, country text UNIQUE);
INSERT INTO country VALUES (1, 'Spain'), (2, 'Peru'), (3, 'Japan');
)");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT surnames, emails, colours, extra, bio FROM people"), "|{}|{red,green}||");
        MW_VERIFY_LACKS(copy.queryAsText("SELECT * FROM user_meta"), "Voss");
        for (const std::string kept : {"options", "country"})
            MW_COMPARE(copy.queryAsText("SELECT * FROM " + kept), source.queryAsText("SELECT * FROM " + kept));
    }

    static void searchVectorsAndPhotosAreNotKept() {
        const TestDatabase source(Engine::Postgres, R"(
CREATE TABLE users (id int, surname text, search tsvector NOT NULL, photo bytea, password_hash bytea NOT NULL, checksum bytea);
INSERT INTO users SELECT n, name, to_tsvector('simple', name), '\xffd8ffe000104a464946', sha256(name::bytea), '\x01'
    FROM unnest('{Voss,Lane,Okafor}'::text[]) WITH ORDINALITY AS given(name, n);
)");
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText(
                       "SELECT search @@ 'voss', photo IS NULL, password_hash = sha256('Voss'), checksum FROM users "
                       "WHERE id = 1"),
                   "f|t|f|\\x01");
    }
};

MW_TEST(RemnantsTest)

} // namespace mw::test

#include "remnants_test.moc"

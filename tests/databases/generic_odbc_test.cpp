#include "tests/support/databases.h"

namespace mw::test {

class GenericOdbcTest : public QObject {
    Q_OBJECT

private slots:
    static void catalogHasKeysAndForeignKeys() {
        const TestDatabase source(Engine::Sqlite, R"(
CREATE TABLE people (id integer PRIMARY KEY AUTOINCREMENT, login text UNIQUE);
CREATE TABLE lines (a int, b int, PRIMARY KEY (a, b));
CREATE TABLE mail (sender int REFERENCES people (id), receiver int REFERENCES people (id), a int, b int,
    FOREIGN KEY (a, b) REFERENCES lines (a, b)))");
        const Dataset listing = openDataset({source.odbcLocation()}).value();
        Strings found;
        for (const ForeignKey& foreignKey : listing.foreignKeys())
            found.push_back(joinValues(foreignKey.columns, ",") + ">" + foreignKey.parentTable + "." +
                            joinValues(foreignKey.parentColumns, ","));
        std::ranges::sort(found);
        MW_COMPARE(joinValues(found), "a,b>lines.a,b|receiver>people.id|sender>people.id");
        QCOMPARE(listing.tables.size(), 3);
        MW_COMPARE(joinValues(listing.database->find("lines")->primaryKey), "a|b");
        QVERIFY(listing.database->find("people")->isSingleColumnKey("login"));
    }

    static void wholeSchemaIsCopiedWithForeignKeys() {
        const TestDatabase shop(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        const TestDatabase native(Engine::Sqlite);
        const TestDatabase copy(Engine::Sqlite);
        MW_VERIFY_SUCCESS(
            runTestJob(makeSuggestedJob(shop.location(), native.location(), "customers.customer_id=CM Numeric")));
        JobSpec job = makeSuggestedJob(shop.odbcLocation(), copy.odbcLocation(), "customers.customer_id=CM Numeric");
        const std::string query = "SELECT * FROM customers JOIN orders USING (customer_id) JOIN items USING (order_id) "
                                  "JOIN products USING (sku) ORDER BY order_id, line";
        for (const auto& [reloads, overwrites] : {std::pair{false, false}, {true, false}, {false, true}}) {
            job.destination.reload = reloads;
            job.destination.overwrite = overwrites;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(copy.queryAsText(query), native.queryAsText(query));
            MW_VERIFY_CONTAINS(copy.execute("UPDATE orders SET customer_id = 999"), "FOREIGN KEY");
        }
    }

    static void keptValuesStayExact() {
        const TestDatabase source(Engine::Sqlite, "CREATE TABLE t (n integer, r real, t text, b blob);\n"
                                                  "INSERT INTO t VALUES (9223372036854775807, 0.1 + 0.2, 'é' || "
                                                  "printf('%.9000c', 'x'), x'00ff'), (NULL, NULL, '', NULL)");
        const TestDatabase copy(Engine::Sqlite);
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(source.odbcLocation(), copy.odbcLocation())));
        const std::string query = "SELECT quote(n), quote(r), quote(t), quote(b) FROM t";
        MW_COMPARE(copy.queryAsText(query), source.queryAsText(query));
    }

    static void reloadDoesNotFireTriggers() {
        const std::string script = "CREATE TABLE people (surname text);\nINSERT INTO people VALUES ('Voss')";
        const TestDatabase source(Engine::Sqlite, script);
        const TestDatabase copy(
            Engine::Sqlite,
            script +
                ";\nCREATE TABLE audit (surname text);\n"
                "CREATE TRIGGER auditing AFTER DELETE ON people BEGIN INSERT INTO audit VALUES (old.surname); END");
        JobSpec job = makeSuggestedJob(source.location(), copy.odbcLocation());
        job.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_VERIFY_LACKS(copy.dump(), "Voss");
        MW_VERIFY_CONTAINS(copy.dump(), "auditing");
    }

    static void reloadRebuildsFullTextIndex() {
        const std::string script =
            "CREATE TABLE people (id integer PRIMARY KEY, surname text);\nINSERT INTO people VALUES (1, 'Voss');\n"
            "CREATE VIRTUAL TABLE search USING fts5(surname, content = people, content_rowid = id);\n"
            "INSERT INTO search (search) VALUES ('rebuild')";
        const TestDatabase source(Engine::Sqlite, script);
        const TestDatabase copy(Engine::Sqlite, script);
        JobSpec job = makeSuggestedJob(source.location(), copy.odbcLocation());
        job.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_VERIFY_LACKS(copy.dump(), "voss");
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM search('" + maskValue("LastName", "Voss") + "')"), "1");
    }

    static void sourceIsRefusedAsDestination() {
        const TestDatabase source(Engine::Sqlite,
                                  "CREATE TABLE people (surname text);\nINSERT INTO people VALUES ('Voss')");
        JobSpec job = makeSuggestedJob(source.location(), source.odbcLocation());
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
    }
};

MW_TEST(GenericOdbcTest)

} // namespace mw::test

#include "generic_odbc_test.moc"

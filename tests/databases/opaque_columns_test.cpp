#include "tests/support/databases.h"

namespace mw::test {
namespace {

constexpr const char* pointEwkb = "0101000020E6100000000000000000274000000000001C4840";

} // namespace

class OpaqueColumnsTest : public QObject {
    Q_OBJECT

private slots:
    static void postgresDerivedValuesAreRemoved_data() {
        QTest::addColumn<QString>("constraint");
        QTest::newRow("nullable") << "";
        QTest::newRow("not null") << "NOT NULL";
    }
    static void postgresDerivedValuesAreRemoved() {
        QFETCH(const QString, constraint);
        const QString script = R"(CREATE EXTENSION ltree;
CREATE TABLE people (id int PRIMARY KEY, last_name text, birth_date date, node ltree %1, elapsed interval %1,
    span daterange %1, home point %1, shift interval, contract daterange);
INSERT INTO people SELECT n, s, d, ('staff.' || s)::ltree, age('2026-01-01', d), daterange(d, NULL), point(11.5, 48.2),
    '8 hours', '[2024-01-01,2025-01-01)' FROM (VALUES (1, 'Lindgren', date '1984-03-12'), (2, 'Hansen', '1961-07-23'),
    (3, 'Garcia', '1975-10-04')) v (n, s, d);
CREATE TABLE cases (id int PRIMARY KEY, about int REFERENCES people, spot text %1);
INSERT INTO cases VALUES (1, 1, '%2');
CREATE TABLE exhibits (of int REFERENCES cases, body bytea %1, trace_id bytea);
INSERT INTO exhibits VALUES (1, '\x89504e470d0a1a0a0000000d', '\x00112233445566778899aabbccddeeff');
CREATE TABLE lookup (id int, terms tsvector %1);
INSERT INTO lookup VALUES (1, to_tsvector('simple', 'Hannah Lindgren'));
CREATE TABLE products (id int, created_by int REFERENCES people, body bytea);
INSERT INTO products VALUES (1, 1, '\x89504e470d0a1a0a0000000d'))";
        const TestDatabase source(Engine::Postgres, script.arg(constraint, pointEwkb).toStdString());
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        const auto isCopied = [&](const std::string& query) {
            return source.queryAsText("SELECT " + query) == copy.queryAsText("SELECT " + query);
        };
        for (const char* query : {"node FROM people", "elapsed FROM people", "span FROM people", "home FROM people",
                                  "spot FROM cases", "body FROM exhibits", "terms FROM lookup"})
            QVERIFY2(!isCopied(query), query);
        for (const char* query : {"shift, contract FROM people", "trace_id FROM exhibits", "body FROM products"})
            QVERIFY2(isCopied(query), query);
    }

    static void mysqlGeometryStaysValid() {
        const TestDatabase source(Engine::Mysql, "CREATE TABLE visits (user_id int, spot point NOT NULL);\n"
                                                 "INSERT INTO visits VALUES (1, POINT(11.5, 48.2))");
        const TestDatabase copy(Engine::Mysql);
        MW_VERIFY_SUCCESS(runTestJob(makeSuggestedJob(source.location(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT ST_AsText(spot) FROM visits"), "POINT(0 0)");
    }

    static void emptyValueKeepsSyntax() {
        MW_COMPARE(maskValue("mw:Empty Value", pointEwkb), "0101000020E6100000" + std::string(32, '0'));
        MW_COMPARE(maskValue("mw:Empty Value", "[0.25,-1.5e-3,4]"), "[0,0,0]");
    }
};

MW_TEST(OpaqueColumnsTest)

} // namespace mw::test

#include "opaque_columns_test.moc"

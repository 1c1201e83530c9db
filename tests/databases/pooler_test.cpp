#include "tests/support/databases.h"

#include <libpq-fe.h>

namespace mw::test {
namespace {

constexpr std::size_t poolSize = 4;

/// The process ID, changed settings, prepared statements and locks of each server connection, sorted. All are held in a
/// transaction at once, so each client gets another one.
Strings readPoolState(const TestDatabase& pooled) {
    std::vector<std::unique_ptr<PGconn, void (*)(PGconn*)>> clients;
    Strings states;
    while (states.size() < poolSize) {
        PGconn* client = clients.emplace_back(PQconnectdb(pooled.location().c_str()), PQfinish).get();
        const std::unique_ptr<PGresult, void (*)(PGresult*)> result(
            PQexec(client, R"(BEGIN; SELECT concat(pg_backend_pid(),
            (SELECT array_agg(name || '=' || setting ORDER BY name) FROM pg_settings WHERE setting <> reset_val),
            (SELECT array_agg(name) FROM pg_prepared_statements), (SELECT array_agg(name) FROM pg_cursors),
            (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())))"),
            PQclear);
        if (PQntuples(result.get()) != 1) {
            failTest(PQerrorMessage(client));
            return {};
        }
        states.emplace_back(PQgetvalue(result.get(), 0, 0));
    }
    for (const auto& client : clients)
        PQclear(PQexec(client.get(), "ROLLBACK"));
    std::ranges::sort(states);
    return states;
}

} // namespace

class PoolerTest : public QObject {
    Q_OBJECT

private slots:
    static void defaultFlowLeavesPoolUnchanged_data() {
        QTest::addColumn<bool>("usesOdbc");
        QTest::newRow("libpq") << false;
        QTest::newRow("ODBC") << true;
    }
    static void defaultFlowLeavesPoolUnchanged() {
        QFETCH(const bool, usesOdbc);
        const TestDatabase shop(Engine::Postgres,
                                makeShopScript(Engine::Postgres) + "CREATE FUNCTION one() RETURNS int RETURN 1");
        const TestDatabase copy(Engine::Postgres);
        const TestDatabase pooledShop = TestDatabase::open("MW_TEST_PGBOUNCER", shop.server().database);
        const TestDatabase pooledCopy = TestDatabase::open("MW_TEST_PGBOUNCER", copy.server().database);
        const Strings shopBefore = readPoolState(pooledShop);
        const Strings copyBefore = readPoolState(pooledCopy);
        QCOMPARE(countDistinctValues(shopBefore), poolSize);

        JobSpec job = usesOdbc ? makeSuggestedJob(pooledShop.odbcLocation(), pooledCopy.odbcLocation())
                               : makeSuggestedJob(pooledShop.location(), pooledCopy.location());
        for (const bool reloads : {false, true}) {
            job.destination.reload = reloads;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_COMPARE(joinValues(readPoolState(pooledShop)), joinValues(shopBefore));
            MW_COMPARE(joinValues(readPoolState(pooledCopy)), joinValues(copyBefore));
        }
        MW_COMPARE(copy.queryAsText(std::string("SELECT count(*) FROM ") + (usesOdbc ? "customers" : "mailing") +
                                    " WHERE email NOT LIKE 'buyer%'"),
                   "30");
        MW_COMPARE(pooledShop.execute("INSERT INTO staff (last_name) VALUES ('New')"), "");
    }

    static void readOnlyTransactionRejectsWrites() {
        const TestDatabase source(Engine::Postgres, "CREATE SEQUENCE s");
        for (const std::string& location : {source.location(), source.odbcLocation()}) {
            const auto connection =
                db::Connection::open(db::Address::parseSource(location).value_or({}), db::Access::ReadOnly).value();
            // The second statement runs after the first has aborted its transaction.
            for (int attempt = 0; attempt < 2; ++attempt)
                MW_VERIFY_CONTAINS(getResultError(connection->queryValue("SELECT nextval('s')")), "read-only");
        }
    }
};

MW_TEST(PoolerTest)

} // namespace mw::test

#include "pooler_test.moc"

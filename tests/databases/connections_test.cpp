#include "core/execution/sampled_table.h"
#include "tests/support/databases.h"

#include <QProcess>

#include <csignal>

namespace mw::test {
namespace {

void addServerRows() {
    QTest::addColumn<Engine>("engine");
    QTest::newRow("PostgreSQL") << Engine::Postgres;
    QTest::newRow("MySQL") << Engine::Mysql;
}

std::string certificates() {
    return qgetenv("MW_TEST_CERTIFICATES").toStdString();
}

int openssl(const TemporaryDirectory& directory, const std::string& arguments) {
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(directory.path()));
    process.start("openssl", QProcess::splitCommand(QString::fromStdString(arguments)));
    return process.waitForFinished() ? process.exitCode() : -1;
}

} // namespace

class ConnectionsTest : public QObject {
    Q_OBJECT

private slots:
    static void environmentPasswordsAreNotShown_data() { addServerRows(); }
    static void environmentPasswordsAreNotShown() {
        QFETCH(const Engine, engine);
        const TestDatabase source(engine, "CREATE TABLE t (surname varchar(40));\nINSERT INTO t VALUES ('Voss')");
        const TemporaryDirectory directory;
        db::ServerLocation wrong = source.server();
        wrong.password = "guess@work";
        const CliResult refused = invokeCli(directory, "scan " + wrong.toText());
        QCOMPARE(refused.status, 1);
        MW_VERIFY_CONTAINS(refused.err, "MASKWRIGHT_SOURCE_PASSWORD");
        MW_VERIFY_LACKS(refused.err, "guess");

        const std::string password = source.server().password;
        const TestDatabase copy(engine);
        directory.write("a.json", R"({"surname":"LastName"})");
        qputenv("MASKWRIGHT_SOURCE_PASSWORD", password.c_str());
        const CliResult done = invokeCli(directory, "mask " + db::removeSecrets(source.location()) +
                                                        " --assignment a.json --report r.json -o " + copy.location());
        qunsetenv("MASKWRIGHT_SOURCE_PASSWORD");
        QVERIFY2(done.status == 0, done.err.c_str());
        MW_VERIFY_LACKS(done.out + done.err + directory.read("r.json"), password);
    }

    static void readsDriverPasswordFiles() {
        const TemporaryDirectory directory;
        const TestDatabase postgres(Engine::Postgres, "CREATE TABLE t (n int)");
        const TestDatabase mariadb(Engine::Mysql, "CREATE TABLE t (n int)");
        QFile::setPermissions(
            QString::fromStdString(directory.write("pgpass", "*:*:*:*:" + postgres.server().password)),
            QFile::ReadOwner);
        directory.write("my.cnf", "[client]\npassword=" + mariadb.server().password + "\n");
        MW_VERIFY_CONTAINS(
            invokeCli(directory, "scan " + db::removeSecrets(postgres.location()) + "?passfile=pgpass").out,
            "t: 0 of 1");
        MW_VERIFY_CONTAINS(
            invokeCli(directory, "scan " + db::removeSecrets(mariadb.location()) + "?defaults-file=./my.cnf").out,
            "t: 0 of 1");
    }

    static void tlsVerifiesTheServer_data() { addServerRows(); }
    static void tlsVerifiesTheServer() {
        QFETCH(const Engine, engine);
        const TestDatabase source(engine, "CREATE TABLE t (n int)");
        const std::string verifying =
            source.location() +
            (engine == Engine::Postgres ? "?sslmode=verify-full&sslrootcert=" : "?ssl-mode=verify-identity&ssl-ca=");
        MW_VERIFY_SUCCESS(openDataset({verifying + certificates() + "/server.crt"}));
        const TemporaryDirectory directory;
        QCOMPARE(
            openssl(directory, "req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout other.key -out other.crt"),
            0);
        MW_COMPARE(getResultCode(openDataset({verifying + directory.path("other.crt")})), "db.connect");
    }

    static void verifyCaIgnoresTheHostName() {
        db::ServerLocation server = TestDatabase(Engine::Mysql, "CREATE TABLE t (n int)").server();
        server.host = "localhost";
        const std::string location = server.toText() + "?ssl-ca=" + certificates() + "/server.crt&ssl-mode=";
        MW_VERIFY_SUCCESS(openDataset({location + "verify-ca"}));
        MW_COMPARE(getResultCode(openDataset({location + "verify-identity"})), "db.connect");
    }

    static void verifyCaRejectsAnotherAuthority() {
        const TestDatabase source(Engine::Mysql, "CREATE TABLE t (n int)");
        const TemporaryDirectory directory;
        QCOMPARE(
            openssl(directory, "req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout other.key -out other.crt"),
            0);
        for (const std::string& authority : {"&ssl-ca=" + directory.path("other.crt"), std::string()})
            MW_COMPARE(getResultCode(openDataset({source.location() + "?ssl-mode=verify-ca" + authority})),
                       "db.connect");
    }

    static void encryptedClientKeyAuthenticates() {
        const TestDatabase source(Engine::Postgres,
                                  "CREATE TABLE t (n int);\nINSERT INTO t VALUES (4);\nGRANT SELECT ON t TO "
                                  "PUBLIC;\nDROP ROLE IF EXISTS certified;\nCREATE ROLE certified LOGIN");
        const TemporaryDirectory directory;
        QCOMPARE(openssl(directory, "req -x509 -newkey rsa:2048 -passout pass:open-sesame -subj /CN=certified -keyout "
                                    "own.key -out own.crt -CA " +
                                        certificates() + "/server.crt -CAkey " + certificates() + "/server.key"),
                 0);
        db::ServerLocation login = source.server();
        login.user = "certified";
        login.password.clear();
        login.userSettings = {{"sslcert", directory.path("own.crt")},
                              {"sslkey", directory.path("own.key")},
                              {"sslpassword", "open-sesame"}};
        const TestDatabase copy(Engine::Postgres);
        MW_VERIFY_SUCCESS(runTestJob(makeCopyJob(login.toText(), copy.location())));
        MW_COMPARE(copy.queryAsText("SELECT * FROM t"), "4");
        MW_VERIFY_LACKS(db::removeSecrets(login.toText()), "sesame");
        MW_COMPARE(db::removeLogin(login.toText()), "postgresql://127.0.0.1:" + login.port + "/" + login.database);
    }

    static void interruptedJobLeavesNoOutput_data() {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"source", "destination", "cancel", "kill"}) {
            QTest::addRow("PostgreSQL, %s", fault) << Engine::Postgres << fault;
            QTest::addRow("MySQL, %s", fault) << Engine::Mysql << fault;
        }
    }
    static void interruptedJobLeavesNoOutput() {
        QFETCH(const Engine, engine);
        QFETCH(const QString, fault);
        const bool isPostgres = engine == Engine::Postgres;
        const TestDatabase source(
            engine, "CREATE TABLE d (seq int);\nINSERT INTO d VALUES (1), (2), (3), (4), (5), (6), (7), (8)");
        const TestDatabase copy(engine);
        const TemporaryDirectory directory;
        directory.write("a.json", R"({"n":"CM Numeric"})");
        const std::string mask =
            "mask " + source.location() + " -o " + copy.location() + " --assignment a.json --query ";
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(directory.path()));
        process.start(QString::fromStdString(getCliPath()),
                      QProcess::splitCommand(QString::fromStdString(mask))
                          << (isPostgres ? "SELECT generate_series(1, 9000000000) AS n"
                                         : "SELECT /*+ NO_BNL() */ seq.seq AS n FROM d seq, d b, d c, d e, d f, d g, d "
                                           "h, d i, d j, d k, d l"));
        const auto sessions = [&](const TestDatabase& database, const std::string& activityFilter) {
            return database.queryAsText(
                isPostgres ? "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND state = 'active' "
                             "AND pid <> pg_backend_pid() AND query LIKE '" +
                                 activityFilter + "%'"
                           : "SELECT id FROM information_schema.processlist WHERE db = database() AND info LIKE '" +
                                 activityFilter + "%'");
        };
        std::string writer;
        std::string readers;
        const auto isUnderWay = [&] {
            // A writer session is visible only during a statement, and the sampling session may still be open.
            writer = matchesRegex(writer, "\\d+") ? writer : sessions(copy, isPostgres ? "COPY%STDIN" : "INSERT");
            readers = sessions(source, isPostgres ? "COPY (SELECT gen" : "SELECT /*");
            return matchesRegex(writer + " " + readers, "\\d+( \\d+)+");
        };
        QVERIFY(QTest::qWaitFor(isUnderWay, 20'000));
        if (fault == "cancel" || fault == "kill") {
            ::kill(static_cast<pid_t>(process.processId()), fault == "kill" ? SIGKILL : SIGINT);
        } else {
            int ended = 0;
            for (const QString& session :
                 QString::fromStdString(fault == "destination" ? writer : readers).split(' ')) {
                const QString kill = isPostgres ? "DO 'BEGIN PERFORM pg_terminate_backend(%1); END'" : "KILL %1";
                ended += source.execute(kill.arg(session).toStdString()).empty() ? 1 : 0;
            }
            QVERIFY(ended > 0);
        }
        QVERIFY(process.waitForFinished());
        if (fault != "kill") {
            QCOMPARE(process.exitCode(), 1);
            const std::string errorOutput = process.readAllStandardError().toStdString();
            MW_VERIFY_CONTAINS(errorOutput, fault == "cancel" ? "Cancelled" : "connection to the database was lost");
            MW_COMPARE(copy.listTables(), "");
        }
        // The server closes a killed job's session after a delay.
        QVERIFY(QTest::qWaitFor([&] { return invokeCli(directory, mask + "\"SELECT 5 AS n\"").status == 0; }));
        MW_COMPARE(copy.listTables(), "query");
    }

    static void jobReadsOneSnapshot_data() { addEngineRows(); }
    static void jobReadsOneSnapshot() {
        QFETCH(const Engine, engine);
        const TestDatabase source(engine, std::string(engine == Engine::Sqlite ? "PRAGMA journal_mode = WAL;\n" : "") +
                                              "CREATE TABLE t (n int);\nINSERT INTO t VALUES (1)");
        const Dataset listing =
            openDataset({source.location()}, {}, {.view = db::Database::ReadMode::Snapshot}).value();
        MW_COMPARE(source.execute("INSERT INTO t VALUES (2)"), "");
        const auto table = createTableReader(listing.tables[0], {}).value();
        Batch batch;
        QVERIFY(table->read(batch).value());
        QCOMPARE(batch.rowCount, 1);
    }

    static void odbcReloadPreservesOtherTables_data() { addServerRows(); }
    static void odbcReloadPreservesOtherTables() {
        QFETCH(const Engine, engine);
        const std::string script =
            "CREATE TABLE users (id int PRIMARY KEY, surname varchar(40));\n"
            "CREATE TABLE orders (who int, FOREIGN KEY (who) REFERENCES users (id) ON DELETE CASCADE);\n"
            "INSERT INTO users VALUES (1, 'Voss');\nINSERT INTO orders VALUES (1);\n";
        const TestDatabase source(engine, script);
        const TestDatabase copy(
            engine, script + (engine == Engine::Postgres ? "CREATE MATERIALIZED VIEW kept AS TABLE users" : ""));
        JobSpec job = makeSuggestedJob(source.location(), copy.odbcLocation());
        job.source.selection.tables = {"users"};
        job.destination.reload = true;
        MW_COMPARE(getResultCode(runTestJob(job)), engine == Engine::Postgres ? "ok" : "db.referred");
        MW_COMPARE(copy.queryAsText("SELECT count(*) FROM orders"), "1");
        if (engine == Engine::Postgres)
            MW_COMPARE(copy.queryAsText("SELECT surname FROM kept"), maskValue("LastName", "Voss"));
    }

    static void odbcMasksAWholeSchema() {
        const TestDatabase shop(Engine::Postgres, makeShopScript(Engine::Postgres));
        const TestDatabase native(Engine::Postgres);
        const TestDatabase copy(Engine::Postgres);
        JobSpec job = makeSuggestedJob(shop.odbcLocation(), copy.odbcLocation(), "customers.customer_id=CM Numeric");
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_VERIFY_SUCCESS(
            runTestJob(makeSuggestedJob(shop.location(), native.location(), "customers.customer_id=CM Numeric")));
        const std::string joined = "SELECT * FROM customers JOIN orders USING (customer_id) ORDER BY order_id";
        MW_COMPARE(copy.queryAsText(joined), native.queryAsText(joined));
        QVERIFY(!copy.execute("UPDATE orders SET customer_id = 999").empty());
        MW_COMPARE(getResultCode(runTestJob(job)), "db.exists");
        job.destination.reload = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText(joined), native.queryAsText(joined));
        job.destination.location = shop.odbcLocation();
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
    }
};

MW_TEST(ConnectionsTest)

} // namespace mw::test

#include "connections_test.moc"

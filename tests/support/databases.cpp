#include "tests/support/databases.h"

#include "core/connectors/sql/sqlite/sqlite_connection.h"
#include "core/text/ascii.h"

#include <QRegularExpression>
#include <QUuid>
#include <libpq-fe.h>
#include <sqlite3.h>

#include <format>
#include <fstream>
#include <ranges>

namespace mw::test {
namespace {

Result<std::unique_ptr<db::Connection>> openTestConnection(const std::string& location) {
    if (!db::isServer(location))
        std::ofstream(location, std::ios::app).flush();
    return db::Connection::open(db::Address::parseDestination(location).value_or({}), db::Access::ReadWrite);
}

/// Through libpq itself, because the product's connections run everything in a transaction.
Status executeInPostgres(const std::string& location, const Strings& statements) {
    const std::unique_ptr<PGconn, void (*)(PGconn*)> connection(PQconnectdb(location.c_str()), PQfinish);
    PQsetNoticeReceiver(connection.get(), [](void*, const PGresult*) {}, nullptr);
    for (const std::string& statement : statements) {
        const std::unique_ptr<PGresult, void (*)(PGresult*)> result(PQexec(connection.get(), statement.c_str()),
                                                                    PQclear);
        if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR)
            return addErrorContext(statement, Status(Failure({ErrorKind::Failed, PQerrorMessage(connection.get())})));
    }
    return {};
}

/// MySQL before 9.0 ignores a column's own REFERENCES clause.
std::string moveReferencesToTable(const std::string& statement) {
    static const QRegularExpression reference(R"((\w+) ((?:int|varchar\(\d+\))(?: NOT NULL)?) REFERENCES)");
    return QString::fromStdString(statement).replace(reference, R"(\1 \2, FOREIGN KEY (\1) REFERENCES)").toStdString();
}

Status executeAt(const std::string& location, const std::string& script) {
    Strings statements;
    for (const auto part : std::views::split(script, std::string_view(";\n"))) {
        if (!QByteArray(part.data(), std::ssize(part)).trimmed().isEmpty())
            statements.emplace_back(std::from_range, part);
    }
    if (location.starts_with("postgresql:"))
        return executeInPostgres(location, statements);
    const auto connection = MW_TRY(openTestConnection(location));
    if (connection->engine() == Engine::Mysql) {
        MW_TRY(connection->execute("SET foreign_key_checks = 1"));
        std::ranges::transform(statements, statements.begin(), moveReferencesToTable);
    }
    if (auto* file = dynamic_cast<db::SqliteConnection*>(connection.get())) {
        sqlite3_db_config(file->handle(), SQLITE_DBCONFIG_ENABLE_TRIGGER, 1, nullptr);
        MW_TRY(connection->execute("PRAGMA foreign_keys = ON"));
    }
    for (const std::string& statement : statements)
        MW_TRY(addErrorContext(statement, connection->execute(statement)));
    return {};
}

std::string makeRandomName() {
    return "test_" + QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString();
}

std::string getAdministratorUrl(const char* variable) {
    if (!qEnvironmentVariableIsSet(variable))
        qFatal("%s is not set: run the test through ./do test.", variable);
    return qgetenv(variable).toStdString();
}

std::string makeUrl(const char* variable, const std::string& database) {
    db::ServerLocation server = db::ServerLocation::parse(getAdministratorUrl(variable));
    server.database = database;
    return server.toText();
}

std::string createDatabase(const char* variable, const std::string& name) {
    if (const Status created = executeAt(getAdministratorUrl(variable), "CREATE DATABASE " + name); !created)
        failTest(created.error().render());
    return makeUrl(variable, name);
}

} // namespace

TestDatabase::TestDatabase(Engine engine, const std::string& script)
    : engine_(engine),
      location_(
          engine == Engine::Sqlite
              ? temporaryDirectory_->path("test.sqlite")
              : createDatabase(engine == Engine::Mysql ? "MW_TEST_MYSQL" : "MW_TEST_POSTGRES", makeRandomName())) {
    if (!script.empty())
        MW_COMPARE(execute(script), "");
}

TestDatabase TestDatabase::open(const char* variable, const std::string& name) {
    TestDatabase database;
    database.location_ = makeUrl(variable, name);
    database.engine_ = database.server().engine;
    return database;
}

TestDatabase TestDatabase::create(const char* variable, const std::string& script, const std::string& name) {
    TestDatabase database = open(variable, name.empty() ? makeRandomName() : name);
    createDatabase(variable, database.server().database);
    if (const std::string error = database.execute(script); !error.empty())
        failTest(error);
    return database;
}

std::string TestDatabase::odbcLocation() const {
    if (engine_ == Engine::Sqlite)
        return "odbc:Driver=SQLite3;Database=" + location_;
    const db::ServerLocation own = server();
    return std::format("odbc:Driver={{{} Unicode}};Server={};Port={};Database={};UID={};PWD={}",
                       own.engine == Engine::Mysql ? "MariaDB" : "PostgreSQL", own.host, own.port, own.database,
                       own.user, own.password);
}

std::string TestDatabase::createUser(const std::string& grants) const {
    db::ServerLocation login = server();
    login.user = makeRandomName();
    login.password = "user-password";
    const std::string script =
        std::string(engine_ == Engine::Mysql ? "CREATE USER {0} IDENTIFIED BY" : "CREATE ROLE {0} LOGIN PASSWORD") +
        " 'user-password';\n" + grants;
    if (const std::string error = execute(std::vformat(script, std::make_format_args(login.user))); !error.empty())
        failTest(error);
    return login.toText();
}

bool TestDatabase::isOracleMysql() const {
    return engine_ == Engine::Mysql && !queryAsText("SELECT version()").contains("MariaDB");
}

std::string TestDatabase::dump() const {
    if (engine_ == Engine::Sqlite)
        return readFile(location_) + queryAsText("SELECT * FROM sqlite_master") +
               (listTables().empty() ||
                        queryAsText("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").empty()
                    ? ""
                    : queryAsText("SELECT * FROM sqlite_sequence"));
    if (engine_ == Engine::Postgres) {
        QProcess process;
        process.start("pg_dump", {QString::fromStdString(location_)});
        if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            failTest("pg_dump failed: " + process.readAllStandardError().toStdString());
        return process.readAllStandardOutput().toStdString();
    }
    std::string text = queryAsText("SHOW TRIGGERS") + queryAsText("SHOW EVENTS");
    for (const Strings& table : select("SHOW TABLES"))
        text += queryAsText("SHOW CREATE TABLE `" + table[0] + "`") + queryAsText("SELECT * FROM `" + table[0] + "`");
    return text;
}

std::string TestDatabase::execute(const std::string& script) const {
    return getResultError(executeAt(location_, script));
}

Rows TestDatabase::select(const std::string& sql) const {
    const auto connection = openTestConnection(location_);
    const Result<Rows> found = connection ? (*connection)->query(sql) : Failure(connection.error());
    if (!found)
        failTest(sql + ": " + found.error().render());
    return found.value_or(Rows{Strings{""}});
}

std::string TestDatabase::queryAsText(const std::string& sql) const {
    return joinValues(
        {std::from_range, select(sql) | std::views::transform([](const Strings& row) { return joinValues(row); })},
        " ");
}

std::string TestDatabase::listTables() const {
    Strings names(std::from_range, openTestConnection(location_).value()->describeTables().value() |
                                       std::views::transform(&TableMetadata::name));
    std::ranges::sort(names);
    return joinValues(names, " ");
}

bool testsOnlyMysql() {
    return qEnvironmentVariableIsSet("MW_TEST_ONLY_MYSQL");
}

void addEngineRows() {
    QTest::addColumn<Engine>("engine");
    if (!testsOnlyMysql()) {
        QTest::newRow("SQLite") << Engine::Sqlite;
        QTest::newRow("PostgreSQL") << Engine::Postgres;
    }
    QTest::newRow("MySQL") << Engine::Mysql;
}

std::string runAndGetRemarks(const JobSpec& job) {
    const Result<JobReport> report = runTestJob(job);
    if (!report)
        failTest(report.error().render());
    return report ? report->formatSummary().render() : "";
}

std::string makeShopScript(Engine engine) {
    constexpr std::array keys{"INTEGER PRIMARY KEY AUTOINCREMENT", "serial PRIMARY KEY",
                              "int PRIMARY KEY AUTO_INCREMENT"};
    std::string script = std::format(R"(
CREATE TABLE staff (staff_id {0}, last_name varchar(30) NOT NULL, boss int REFERENCES staff (staff_id));
CREATE TABLE customers (customer_id {0}, first_name varchar(30) NOT NULL, middle_name varchar(30),
    email varchar(80) NOT NULL UNIQUE, birth_date date, rep int REFERENCES staff (staff_id),
    referrer int REFERENCES customers (customer_id));
CREATE TABLE products (sku varchar(12) PRIMARY KEY, price numeric(8, 2) NOT NULL CHECK (price > 0));
CREATE TABLE orders (order_id {0}, customer_id int NOT NULL REFERENCES customers (customer_id), phone varchar(20));
CREATE TABLE items (order_id int REFERENCES orders (order_id), line int, sku varchar(12) REFERENCES products (sku),
    PRIMARY KEY (order_id, line));
CREATE TABLE shipments (order_id int, line int, street varchar(60),
    FOREIGN KEY (order_id, line) REFERENCES items (order_id, line));
CREATE INDEX orders_by_phone ON orders (phone);
CREATE VIEW mailing AS SELECT first_name, email FROM customers;
INSERT INTO products VALUES ('LAMP', 19.99), ('DESK', 240.25);
INSERT INTO staff (last_name, boss) VALUES ('Okafor', NULL), ('Lindqvist', 1), ('Moreno', 1), ('Tanaka', 3);
)",
                                     keys.at(std::to_underlying(engine)));
    constexpr std::array names{"Mira", "Teo", "Amélie", "Luc", "Iris", "Dario", "Hannah"};
    constexpr std::array middles{"NULL", "''", "'Iris'"};
    for (int id = 1; id <= 30; ++id)
        script +=
            std::format("INSERT INTO customers (first_name, middle_name, email, birth_date, rep, referrer) VALUES "
                        "('{}', {}, 'buyer{}@shop.example.org', '{}-03-{}', {}, {});\n",
                        names.at(id % 7), middles.at(id % 3), id, 1950 + id, 10 + (id % 19), 1 + ((id + 3) % 4),
                        id == 9 ? "3" : "NULL");
    for (int id = 1; id <= 60; ++id)
        script += std::format("INSERT INTO orders (customer_id, phone) VALUES ({1}, '713-853-{2}');\n"
                              "INSERT INTO items VALUES ({0}, 1, 'LAMP'), ({0}, 2, 'DESK');\n"
                              "INSERT INTO shipments VALUES ({0}, 2, '{0} Alder Street');\n",
                              id, 1 + ((id - 1) % 30), 5900 + id);
    return script;
}

JobSpec makeJobWithPlan(const std::string& members, const std::string& source, const std::string& destination) {
    Result<Plan> plan = Plan::parse(R"({"version":1,)" + members + "}");
    if (!plan)
        qFatal("%s", getResultError(plan).c_str());
    return {.source = {.locations = {source}}, .destination = {.location = destination}, .plan = std::move(*plan)};
}

JobSpec makeSuggestedJob(const std::string& source, const std::string& destination, const std::string& decisions) {
    const CliResult scanned = invokeCli(TemporaryDirectory(), "scan \"" + source + "\" --write-plan -");
    if (scanned.status != 0)
        qFatal("%s", scanned.err.c_str());
    JobSpec job{.source = {.locations = {source}},
                .destination = {.location = destination},
                .plan = Plan::parse(scanned.out).value()};
    forEachSplit(decisions, ",", [&](std::string_view text) {
        const QStringList parts = QString::fromUtf8(text).replace('=', '.').split('.');
        TablePlan& table = *std::ranges::find(job.plan.tables, parts[0].toStdString(), &TablePlan::name);
        std::ranges::find(table.columns, parts[1].toStdString(), &ColumnRule::name)->decision =
            parts[2] == "keep" ? Decision::createReviewedKeep()
                               : Decision::createMask(job.plan.catalog.find(parts[2].toStdString()).value()->name);
    });
    return job;
}

JobSpec makeCopyJob(const std::string& source, const std::string& destination) {
    JobSpec job{.source = {.locations = {source}},
                .destination = {.location = destination},
                .operation = MaskOperation{.keepUnassigned = true}};
    for (const TableRef& table : openDataset({source}).value_or({}).tables)
        job.plan.tables.push_back({table.name});
    return job;
}

} // namespace mw::test

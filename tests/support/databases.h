#pragma once

#include "core/connectors/sql/login.h"
#include "tests/support/fixtures.h"

Q_DECLARE_METATYPE(mw::db::Engine)

namespace mw::test {

using db::Engine;

/// An isolated database: a SQLite file, or a database on a server started by `tests/support/with-servers`.
class TestDatabase {
public:
    /// A SQLite file is not created until the first statement runs.
    explicit TestDatabase(Engine engine, const std::string& script = {});
    /// The existing database `name` on the server whose administrator's URL is in the environment variable `variable`.
    static TestDatabase open(const char* variable, const std::string& name);
    /// Like `open`, but creates the database. An empty `name` stands for a random one.
    static TestDatabase create(const char* variable, const std::string& script = {}, const std::string& name = {});

    /// The location, including the password.
    [[nodiscard]] const std::string& location() const { return location_; }
    [[nodiscard]] db::ServerLocation server() const { return db::ServerLocation::parse(location_); }
    /// The same database through its ODBC driver.
    [[nodiscard]] std::string odbcLocation() const;
    /// Creates a login and returns the database's URL for it. `{0}` in the script `grants` stands for the login.
    [[nodiscard]] std::string createUser(const std::string& grants) const;
    /// Whether the server is MySQL itself, and not MariaDB.
    [[nodiscard]] bool isOracleMysql() const;
    /// All definitions, counters and rows, as text or as SQLite's bytes.
    [[nodiscard]] std::string dump() const;

    /// Runs `script`, whose statements each end in a semicolon and a newline. Returns the first error, or an empty
    /// string.
    [[nodiscard]] std::string execute(const std::string& script) const;
    /// An error fails the test.
    [[nodiscard]] Rows select(const std::string& sql) const;
    /// Like `select`, formatted as `a|b c|d`.
    [[nodiscard]] std::string queryAsText(const std::string& sql) const;
    /// Returns the names of the tables and views.
    [[nodiscard]] std::string listTables() const;

private:
    TestDatabase() = default;

    Engine engine_ = Engine::Sqlite;
    std::shared_ptr<TemporaryDirectory> temporaryDirectory_ = std::make_shared<TemporaryDirectory>();
    std::string location_;
};

/// Whether to omit the data rows that do not use MySQL, as in the second pass of `./do test-servers`.
bool testsOnlyMysql();

/// Adds the column `engine`, with a row for SQLite, PostgreSQL and MySQL, which is MariaDB by default.
void addEngineRows();

/// Runs `job` and returns the report's remarks, one per line. An error fails the test.
std::string runAndGetRemarks(const JobSpec& job);

/// Returns the SQL of a synthetic schema in the dialect of `engine`: self-referencing `staff` and `customers`,
/// `orders`, `items`, `shipments` (with a composite foreign key to `items`) and `products`.
std::string makeShopScript(Engine engine);

/// Creates a SQLite file at `path` with `listTables` tables of 15 columns and 200 rows of sample data. Each later table
/// has a foreign key to the first.
void makeWarehouse(const std::string& path, int tables);

/// Returns a job whose plan has the JSON `members`, such as `"listTables":{…}`.
JobSpec makeJobWithPlan(const std::string& members, const std::string& source, const std::string& destination);
/// Returns a job with the suggested plan, overridden by `decisions`: comma-separated `Table.Column=Algorithm` entries.
JobSpec makeSuggestedJob(const std::string& source, const std::string& destination, const std::string& decisions = {});
/// Returns a job that keeps every column, including sensitive ones.
JobSpec makeCopyJob(const std::string& source, const std::string& destination);

} // namespace mw::test

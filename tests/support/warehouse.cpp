#include "core/io/sqlite_database.h"
#include "core/platform/output_file.h"
#include "tests/support/databases.h"

#include <format>

namespace mw::test {
namespace {

constexpr std::array warehouseAreas{"crm",     "billing",  "support", "hr",     "web",
                                    "loyalty", "shipping", "claims",  "events", "archive"};
constexpr std::array warehouseSubjects{"contacts", "accounts", "orders",   "invoices", "payments", "tickets", "visits",
                                       "leads",    "returns",  "consents", "messages", "quotes",   "plans",   "reviews",
                                       "devices",  "credits",  "alerts",   "exports",  "batches",  "targets"};
constexpr std::array personalColumns{"FirstName AS first_name",
                                     "LastName AS last_name",
                                     "Email AS email",
                                     "Phone AS phone",
                                     "Street AS street",
                                     "City AS city",
                                     "PostalCode AS postal_code",
                                     "BirthDate AS birth_date",
                                     "Notes AS notes",
                                     "SSN AS tax_id",
                                     "FirstName || ' ' || LastName AS approved_by",
                                     "Username AS login",
                                     "Email AS reply_to",
                                     "State AS state",
                                     "CardNumber AS card_number",
                                     "iif(rowid % 3, 'desk ' || rowid % 7, LastName) AS owner",
                                     "rowid % 60 + 18 AS age",
                                     "'Aisle ' || rowid % 9 AS location",
                                     "10000000 + rowid * 7919 AS account_no"};
constexpr std::array harmlessColumns{"Tier AS tier",
                                     "Balance AS amount",
                                     "SignedUp AS created_on",
                                     "RowGuid AS row_guid",
                                     "rowid % 5 AS priority",
                                     "iif(rowid % 3, 'open', 'closed') AS status",
                                     "'USD' AS currency",
                                     "rowid * 37 % 100 AS score",
                                     "'SKU-' || rowid * 7919 % 9000 AS sku",
                                     "rowid % 2 AS is_active",
                                     "date(SignedUp, '+40 days') AS updated_on",
                                     "rowid % 12 + 1 AS quantity",
                                     "iif(rowid % 4, 'web', 'shop') AS channel",
                                     "rowid % 3 + 1 AS version",
                                     "rowid * 13 % 70 / 10.0 AS weight_kg",
                                     "'B' || rowid % 20 AS batch",
                                     "rowid * 104729 % 1000000007 AS reference"};

} // namespace

void makeWarehouse(const std::string& path, int tables) {
    const Rows sample = readTable(getProjectPath("resources/samples/customers.csv")).value();
    saveFile(path, "", {}).value();
    const Progress progress;
    sqlite::Database database = sqlite::Database::open(path, progress).value();
    database.execute("BEGIN; CREATE TEMP TABLE people(" + joinValues(sample[0], ",") + ")").value();
    sqlite::Statement insert =
        database
            .prepare(("INSERT INTO people VALUES (" + joinValues(Strings(sample[0].size(), "?"), ",") + ")").c_str())
            .value();
    for (const Strings& row : std::span(sample).subspan(1))
        insert.executeWithTexts(row).value();
    for (std::size_t table = 0; std::cmp_less(table, tables); ++table) {
        const std::size_t personal = table == 0 ? 10 : table * 7 % 6;
        Strings values;
        Strings declarations{table == 0 ? "id INTEGER PRIMARY KEY, parent_id INTEGER"
                                        : "id INTEGER PRIMARY KEY, contact_id INTEGER REFERENCES crm_contacts"};
        for (std::size_t column = 0; column < 13; ++column) {
            const std::string& value = values.emplace_back(
                column < personal ? personalColumns.at(((3 * table) + column) % personalColumns.size())
                                  : harmlessColumns.at((table + column) % harmlessColumns.size()));
            declarations.push_back(value.substr(value.rfind(' ') + 1) + " TEXT");
        }
        database
            .execute(std::format(
                "CREATE TABLE {0}_{1}({2}); INSERT INTO {0}_{1} SELECT rowid, rowid * 7 % 200 + 1, {3} FROM people",
                warehouseAreas.at(table / warehouseSubjects.size()),
                warehouseSubjects.at(table % warehouseSubjects.size()), joinValues(declarations, ", "),
                joinValues(values, ", ")))
            .value();
    }
    database.execute("COMMIT").value();
}

} // namespace mw::test

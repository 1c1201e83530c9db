#include "tests/support/databases.h"

namespace mw::test {
namespace {

JobSpec makeProdJob(JobSpec job, std::string_view id) {
    IdList ids;
    ids.add(id);
    job.mask().scope = {Environment::Prod, std::make_shared<CustomerList>(std::move(ids))};
    return job;
}

TablePlan& makePlanMembers(JobSpec& job, const std::string& table) {
    return *std::ranges::find(job.plan.tables, table, &TablePlan::name);
}

/// The numbers of the rows that differ.
std::string listChangedKeys(const TestDatabase& before, const TestDatabase& after, const std::string& select) {
    Strings keys;
    const Rows old = before.select(select);
    const Rows masked = after.select(select);
    for (std::size_t row = 0; row < std::max(old.size(), masked.size()); ++row) {
        if (row >= std::min(old.size(), masked.size()) || old[row] != masked[row])
            keys.push_back(std::to_string(row + 1));
    }
    return joinValues(keys, " ");
}

} // namespace

class CustomerPathsTest : public QObject {
    Q_OBJECT

private slots:
    static void masksOnlyListedAndReferencingRows_data() { addEngineRows(); }
    static void masksOnlyListedAndReferencingRows() {
        QFETCH(const Engine, engine);
        const TestDatabase shop(engine, makeShopScript(engine));
        const TestDatabase copy(engine);
        JobSpec job = makeProdJob(makeSuggestedJob(shop.location(), copy.location()), "3");
        // The staff table has masked columns, and no row that belongs to a customer.
        MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), "No column of \"staff\" leads to \"customers\"");
        makePlanMembers(job, "staff").customerPath.emplace();
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(listChangedKeys(shop, copy, "SELECT * FROM customers ORDER BY 1"), "3");
        MW_COMPARE(listChangedKeys(shop, copy, "SELECT * FROM orders ORDER BY 1"), "3 33");
        MW_COMPARE(listChangedKeys(shop, copy, "SELECT * FROM shipments ORDER BY 1"), "3 33");
        MW_COMPARE(listChangedKeys(shop, copy, "SELECT * FROM staff ORDER BY 1"), "");
    }

    static void ambiguousPathRequiresDecision() {
        const TestDatabase bank(Engine::Sqlite, R"(
CREATE TABLE clients (client_id int PRIMARY KEY, surname text);
CREATE TABLE transfers (id int PRIMARY KEY, payer int REFERENCES clients, payee int REFERENCES clients, phone text);
INSERT INTO clients VALUES (7, 'Voss'), (8, 'Lane');
INSERT INTO transfers VALUES (1, 7, 8, '713-853-5926'), (2, 8, 7, '713-853-5927'), (3, 8, 8, '713-853-5928');
)");
        const TestDatabase copy(Engine::Sqlite);
        JobSpec job = makeProdJob(makeSuggestedJob(bank.location(), copy.location()), "7");
        job.destination.overwrite = true;
        MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), "Several columns of \"transfers\"");
        makePlanMembers(job, "transfers").customerPath = {"payee"};
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(listChangedKeys(bank, copy, "SELECT * FROM transfers ORDER BY 1"), "2");
        makePlanMembers(job, "transfers").customerPath = {"payee", "payer"};
        job.plan = Plan::parse(job.plan.toText()).value();
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(listChangedKeys(bank, copy, "SELECT * FROM transfers ORDER BY 1"), "1 2");
    }

    static void filesUseDeclaredForeignKeys() {
        const TemporaryDirectory directory;
        directory.write("in/people.csv", "no,surname\nC-7,Voss\nC-8,Lane\n");
        directory.write("in/visits.csv", "who,phone\nC-8,713-853-5926\nC-7,713-853-5927\n");
        const auto linked = [&](const std::string& key) {
            JobSpec job = makeJobWithPlan(
                R"("links":[{"table":"visits","columns":["who"],"parent":"people","parentColumns":["no"]}],
        "tables":{"people":{"idColumn":"no","columns":{"surname":"LastName","no":")" +
                    key + R"("}},
        "visits":{"columns":{"who":"keep","phone":"Phone US"}}})",
                directory.path("in"), directory.path("out/"));
            job.destination.overwrite = true;
            return job;
        };
        MW_VERIFY_SUCCESS(runTestJob(linked("CM Alpha-Numeric")));
        MW_COMPARE(parseCsvRows(directory.read("out/visits.csv"))[2][0], maskValue("CM Alpha-Numeric", "C-7"));
        MW_VERIFY_SUCCESS(runTestJob(makeProdJob(linked("keep"), "C-7")));
        MW_COMPARE(directory.read("out/visits.csv"),
                   "who,phone\nC-8,713-853-5926\nC-7," + maskValue("Phone US", "713-853-5927") + "\n");
    }
};

MW_TEST(CustomerPathsTest)

} // namespace mw::test

#include "customer_paths_test.moc"

#include "tests/support/databases.h"

namespace mw::test {

class PreflightTest : public QObject {
    Q_OBJECT

private slots:
    static void rejectsConstraintViolationWithAdvice_data() { addEngineRows(); }
    static void rejectsConstraintViolationWithAdvice() {
        QFETCH(const Engine, engine);
        const TestDatabase source(engine, R"(
CREATE TABLE t (surname varchar(20) NOT NULL, login varchar(60) UNIQUE, age int, grade varchar(2) CHECK (grade IN ('A', 'B')),
    loud varchar(20) GENERATED ALWAYS AS (upper(surname)) STORED);
INSERT INTO t (surname, login, age, grade) VALUES ('Voss', 'mira', 31, 'A'), ('Lane', 'iris', 45, 'B');
)");
        const TestDatabase copy(engine);
        const auto refusal = [&](const std::string& columns) {
            JobSpec job =
                makeJobWithPlan(R"("algorithms":{"Long":{"framework":"lookup","values":[")" + std::string(40, 'x') +
                                    R"(","y"]}},"tables":{"t":{"columns":{)" + columns + "}}}",
                                source.location(), copy.location());
            job.mask().keepUnassigned = true;
            const Result<JobReport> report = runTestJob(job);
            return report || report.error().kind != ErrorKind::NeedsDecision ? "not refused: " + getResultError(report)
                                                                             : getResultError(report);
        };
        MW_VERIFY_CONTAINS(refusal(R"("surname":"Null Secure Lookup")"), "NOT NULL. dlpx-core:CM Alpha-Numeric fits.");
        MW_VERIFY_CONTAINS(refusal(R"("surname":"Long")"),
                           "up to 40 characters, and the column holds 20. dlpx-core:CM Alpha-Numeric fits.");
        MW_VERIFY_CONTAINS(refusal(R"("login":"FirstName")"), "must be unique. dlpx-core:CM Alpha-Numeric fits.");
        MW_VERIFY_CONTAINS(refusal(R"("age":"Email SL")"), "dlpx-core:CM Numeric fits.");
        MW_VERIFY_CONTAINS(refusal(R"("grade":"CM Alpha-Numeric")"), "fail the check");
        MW_VERIFY_CONTAINS(refusal(R"("loud":"LastName")"), "generated from \"surname\"");
        MW_COMPARE(copy.listTables(), "");
    }

    static void generatedColumnIsRecomputedOrCleared_data() { addEngineRows(); }
    static void generatedColumnIsRecomputedOrCleared() {
        QFETCH(const Engine, engine);
        const TestDatabase source(
            engine,
            "CREATE TABLE t (surname varchar(40), loud varchar(40) GENERATED ALWAYS AS (upper(surname)) STORED);\n"
            "INSERT INTO t (surname) VALUES ('Voss')");
        const TestDatabase copy(engine);
        JobSpec job = makeSuggestedJob(source.location(), copy.location());
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(copy.queryAsText("SELECT surname FROM t WHERE loud = upper(surname)"),
                   maskValue("LastName", "Voss"));
        const TemporaryDirectory directory;
        job.destination.location = directory.path("t.csv");
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(joinValues(parseCsvRows(directory.read("t.csv"))[1]), maskValue("LastName", "Voss") + "|");
        // A query's result metadata does not mark generated columns.
        job.source.selection.query = "SELECT * FROM t";
        job.destination.location = directory.path("query.csv");
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("query.csv"), directory.read("t.csv"));
    }

    static void rejectsInconsistentKeyAlgorithms() {
        const TestDatabase shop(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        const TestDatabase copy(Engine::Sqlite);
        const auto errorUnder = [&](const char* decisions) {
            return getResultError(runTestJob(makeSuggestedJob(shop.location(), copy.location(), decisions)));
        };
        MW_VERIFY_CONTAINS(errorUnder("orders.customer_id=CM Numeric"),
                           "customers.customer_id, which is kept. Mask that key");
        MW_VERIFY_CONTAINS(errorUnder("customers.customer_id=CM Numeric,orders.customer_id=CM Digits"),
                           "Keep this column so that it inherits");
        MW_VERIFY_CONTAINS(errorUnder("products.sku=FirstName"), "one distinct value");
        JobSpec job = makeSuggestedJob(shop.location(), copy.location());
        std::ranges::find(job.plan.tables, "staff", &TablePlan::name)->mode = TablePlan::Mode::Skip;
        MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), "\"customers\" refers to \"staff\"");
    }

    static void unplannedTableStopsJob() {
        const TestDatabase shop(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        const TestDatabase copy(Engine::Sqlite);
        const JobSpec job = makeSuggestedJob(shop.location(), copy.location());
        MW_COMPARE(shop.execute("CREATE TABLE leads (name text)"), "");
        MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), "no decision for these tables:\n  \"leads\"");
    }
};

MW_TEST(PreflightTest)

} // namespace mw::test

#include "preflight_test.moc"

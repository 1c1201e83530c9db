#include "core/plan/customer_file.h"
#include "core/reporting/report_documents.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

JobSpec makeProdJob(const TemporaryDirectory& directory, std::string_view input, std::string_view assignment,
                    std::string_view ids) {
    JobSpec job = makeCsvJob(directory, input, assignment);
    job.mask().scope = {Environment::Prod, std::make_shared<CustomerList>(parseTypedCustomers(ids).value())};
    job.mask().idColumn = "id";
    job.destination.overwrite = true;
    return job;
}

constexpr std::string_view blankName = R"({"name":"Constant"})";

} // namespace

class ProdTest : public QObject {
    Q_OBJECT

private slots:
    static void listedRowsMatchDevOutput() {
        const TemporaryDirectory directory;
        const std::string input = makeCustomersCsv(40'000);
        JobSpec job = makeProdJob(directory, input, customersAssignment, "7,39000,7,99999");
        const JobReport report = runTestJob(job).value();
        const Rows prod = parseCsvRows(directory.read("out.csv"));
        job.mask().scope.environment = Environment::Uat;
        MW_VERIFY_SUCCESS(runTestJob(job));
        const Rows dev = parseCsvRows(directory.read("out.csv"));
        Rows expected = parseCsvRows(input);
        for (std::size_t row = 0; row < expected.size(); ++row) {
            if (expected[row][0] == "7" || expected[row][0] == "39000")
                expected[row] = dev[row];
        }
        QVERIFY(prod == expected && prod != parseCsvRows(input));
        MW_VERIFY_CONTAINS(report.formatHeadline().render(), "masked 2 of 40,000 rows");
        MW_VERIFY_CONTAINS(report.formatHeadline().render(), "still contains personal data");
        MW_VERIFY_CONTAINS(report.collectNotes()[0].render(), "3 listed, 2 matched, 1 unmatched");
        MW_VERIFY_CONTAINS(formatReportJson(report), "\"stillHoldsPersonalData\": true");
        QCOMPARE(report.tables[0].columns[1].counts.masked + report.tables[0].columns[1].counts.empty, 2U);
    }

    static void nearMatchRequiresDecision() {
        const TemporaryDirectory directory;
        for (const auto& [id, cause] :
             {std::pair("00417", "leading zeros"), {"417.0", "trailing .0"}, {"a7", "case"}, {"=\"417\"", "formula"}}) {
            const std::string input = std::string("id,name\n1,Iris\n") + id + ",Mira\n";
            JobSpec job = makeProdJob(directory, input, blankName, "1,417,A7");
            MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), cause);
            job.mask().scope.inexactIdPolicy = InexactIdPolicy::Match;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_VERIFY_LACKS(directory.read("out.csv"), "Mira");
            job.mask().scope.inexactIdPolicy = InexactIdPolicy::Ignore;
            MW_VERIFY_SUCCESS(runTestJob(job));
            MW_VERIFY_CONTAINS(directory.read("out.csv"), "Mira");
        }
    }

    static void roundedIdIsPossibleMatch() {
        const TemporaryDirectory directory;
        MW_COMPARE(getResultCode(runTestJob(
                       makeProdJob(directory, "id,name\n1,Iris\n1.23457E+11,Mira\n", blankName, "1,123456789012"))),
                   "prod.rounded-id");
    }

    static void noMatchAndPersonalIdRequireAcknowledgment() {
        const TemporaryDirectory directory;
        JobSpec job = makeProdJob(directory, "id,name\n1,Iris\n", blankName, "2");
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.no-match");
        MW_COMPARE(directory.listFiles(), "in.csv");
        job.mask().scope.allowsNoMatch = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"), directory.read("in.csv"));

        job = makeProdJob(directory, "id,name\nmira@example.org,Mira\nteo@example.org,Teo\n",
                          R"({"id":"Hash","name":"Constant"})", "teo@example.org");
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.personal-id");
        job.mask().scope.allowsPersonalId = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_VERIFY_LACKS(directory.read("out.csv"), "teo");
    }

    static void requiresListAndOneIdColumn() {
        const TemporaryDirectory directory;
        JobSpec job = makeProdJob(directory, "id,id,name\n1,2,Iris\n", blankName, "1");
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.repeated-id");
        job.mask().idColumn.reset();
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.no-id");
        job.mask().scope.customers.reset();
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.no-list");
    }

    static void maskedKeyNeverCollidesWithKeptKey() {
        const TemporaryDirectory directory;
        std::string input = "id,seat\n";
        for (int row = 10; row < 100; ++row)
            input += std::to_string(row) + "," + std::to_string(row) + "\n";
        MW_COMPARE(getResultCode(runTestJob(makeProdJob(directory, input, R"({"id":"CM Digits"})", "10"))), "prod.key");
        MW_COMPARE(getResultCode(runTestJob(makeProdJob(directory, input, R"({"seat":"CM Digits"})", "98,99"))),
                   "prod.key");
        MW_COMPARE(getResultCode(runTestJob(makeProdJob(directory, input, R"({"seat":"Drop Column"})", "10"))),
                   "prod.drop");
        MW_COMPARE(directory.listFiles(), "in.csv");
        MW_VERIFY_SUCCESS(runTestJob(makeProdJob(directory, input, R"({"seat":"Hash"})", "10")));

        JobSpec merged = makeProdJob(directory, input, R"({"seat":"CM Digits"})", "1,2");
        merged.source.locations.push_back(directory.write("more.csv", "id,seat\n1,98\n2,99\n"));
        MW_COMPARE(getResultCode(runTestJob(merged)), "prod.key");
    }

    static void leakScanCoversOnlyListedRows() {
        const TemporaryDirectory directory;
        const std::string input = "id,name,note\n1,Iris,late\n2,Mira,mira@example.org\n";
        JobSpec job = makeProdJob(directory, input, "{}", "1");
        job.mask().assignment.reset();
        job.plan =
            Plan::parse(R"({"version":1,"tables":{"t":{"columns":{"id":"keep","name":"Constant","note":"keep"}}}})")
                .value();
        MW_VERIFY_SUCCESS(runTestJob(job));
        directory.write("in.csv", input + "1,Iris,iris@example.org\n");
        MW_COMPARE(getResultCode(runTestJob(job)), "sweep.found");
        // Unbalanced quotes merge a listed customer's row into another row.
        directory.write("in.csv", "id,name,note\n1,Iris,late\n2,Mira,\"5 inch\n1,Iris,tall\"\n");
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.joined-rows");
    }

    static void directoryIsValidatedBeforeCommit() {
        const TemporaryDirectory directory;
        directory.write("in/customers.csv", "CustomerId,name\n7,Mira\n8,Teo\n");
        directory.write("in/orders.csv", "order,customer_id,name\n1,7,Mira\n2,8,Teo\n3,07,Iris\n");
        directory.write("in/products.csv", "code\n7\n");
        JobSpec job{.source = {.locations = {directory.path("in")}},
                    .destination = {.location = directory.path("out/")}};
        job.mask().scope = {Environment::Prod, std::make_shared<CustomerList>(parseTypedCustomers("7").value())};
        job.plan =
            Plan::parse(R"({"version":1,"tables":{"products":{"columns":{"code":"keep"}},)"
                        R"("customers":{"idColumn":"CustomerId","columns":{"CustomerId":"keep","name":"Constant"}},)"
                        R"("orders":{"idColumn":"order","columns":{"order":"keep","customer_id":"keep",)"
                        R"("name":"Constant"}}}})")
                .value();
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.mixed-ids");
        job.plan.tables.back().idColumn = "customer_id";
        MW_COMPARE(getResultCode(runTestJob(job)), "prod.near-id");
        MW_VERIFY_LACKS(directory.listFiles(), "out/");
        job.mask().scope.inexactIdPolicy = InexactIdPolicy::Ignore;
        directory.write("in/products.csv", "code\nmira@example.org\n");
        MW_COMPARE(getResultCode(runTestJob(job)), "sweep.found");
        directory.write("in/products.csv", "code\n7\n");
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(
            directory.read("out/customers.csv") + directory.read("out/orders.csv") + directory.read("out/products.csv"),
            "CustomerId,name\n7,REDACTED\n8,Teo\norder,customer_id,name\n1,7,REDACTED\n2,8,Teo\n3,07,Iris\ncode\n7\n");
    }
};

MW_TEST(ProdTest)

} // namespace mw::test

#include "prod_test.moc"

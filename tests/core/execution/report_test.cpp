#include "core/execution/command_line.h"
#include "core/reporting/report_documents.h"
#include "tests/support/databases.h"
#include "tests/support/fixtures.h"
#include "tests/support/runner.h"

#include <nlohmann/json.hpp>

namespace mw::test {

class ReportTest : public QObject {
    Q_OBJECT

private slots:

    static void countsMatchOutput() {
        const TemporaryDirectory directory;
        const std::string input = "phone,<b>size</b>,code\n713-853-5926,L,AB\nask Mira,,--\n, ,EF\n713-220-1187,M,CD\n";
        const Result<JobReport> done =
            runTestJob(makeCsvJob(directory, input, R"({"phone":"Phone US","code":"CM Alpha-Numeric"})"));
        MW_VERIFY_SUCCESS(done);
        const auto report = nlohmann::json::parse(formatReportJson(*done));
        const Rows before = parseCsvRows(input);
        const Rows after = readTable(directory.path("out.csv")).value();
        for (std::size_t column = 0; column < 3; ++column) {
            int empty = 0;
            int unchanged = 0;
            for (std::size_t row = 1; row < after.size(); ++row) {
                const bool isEmpty = after[row][column].find_first_not_of(' ') == std::string::npos;
                empty += isEmpty ? 1 : 0;
                unchanged += !isEmpty && after[row][column] == before[row][column] ? 1 : 0;
            }
            const nlohmann::json& counts = report["tables"][0]["columns"][column];
            QCOMPARE(counts["empty"].get<int>(), empty);
            QCOMPARE(counts["unchanged"].get<int>(), unchanged);
            QCOMPARE(counts["masked"].get<int>(), column == 1 ? 0 : 4 - empty);
        }
        QCOMPARE(report["tables"][0]["columns"][0]["nonConforming"].get<int>(), 1);
        QVERIFY(matchesRegex(report["runId"], "[0-9a-f-]{36}") && report["startedAt"] <= report["finishedAt"]);
        MW_COMPARE(report["keyFingerprint"].get<std::string>(), makeTestKey().fingerprint());

        // The plan in the report gives the same output again.
        JobSpec again = makeCsvJob(directory, input, "{}");
        again.mask().assignment.reset();
        again.plan = Plan::parse(report["plan"].dump()).value();
        again.destination.location = directory.path("again.csv");
        MW_VERIFY_SUCCESS(runTestJob(again));
        MW_COMPARE(directory.read("again.csv"), directory.read("out.csv"));

        const std::string page = formatReportHtml(formatReportJson(*done)).value();
        MW_VERIFY_CONTAINS(page, "&lt;b&gt;size");
        MW_VERIFY_CONTAINS(page, report["runId"].get<std::string>());
        for (const char* part : {"<b>", "Mira", "5926", "<script", "src=", "href="})
            MW_VERIFY_LACKS(page, part);
        MW_COMPARE(getResultCode(formatReportHtml("{}")), "report.damaged");
    }

    static void generatedColumnHasNoCounts() {
        const TestDatabase source(
            Engine::Sqlite,
            "CREATE TABLE t (surname TEXT, loud TEXT AS (upper(surname)));\nINSERT INTO t VALUES ('Voss');\n");
        const TestDatabase copy(Engine::Sqlite);
        const auto report = nlohmann::json::parse(
            formatReportJson(runTestJob(makeSuggestedJob(source.location(), copy.location())).value()));
        const nlohmann::json& generatedColumn = report["tables"][0]["columns"][1];
        QVERIFY(generatedColumn["computed"] == true && !generatedColumn.contains("unchanged"));
    }

    static void commandLineIsQuotedAndOmitsPassword() {
        const JobSpec job{.source = {.locations = {"postgresql://me:sesame@db/crm"}},
                          .destination = {.location = "/out/it's $HOME `x`.csv"},
                          .operation = MaskOperation{.strict = true}};
        MW_COMPARE(formatShellCommand(buildCommandArguments(job)),
                   "mask postgresql://me@db/crm '--output=/out/it'\\''s $HOME `x`.csv' --environment=DEV --strict");
    }
};

MW_TEST(ReportTest)

} // namespace mw::test

#include "report_test.moc"

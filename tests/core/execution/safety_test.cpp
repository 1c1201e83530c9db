#include "core/reporting/report_documents.h"
#include "tests/support/fixtures.h"

#include <filesystem>
#include <thread>

namespace mw::test {
namespace {

JobSpec makePlannedJob(const TemporaryDirectory& directory, std::string_view input, const std::string& columns) {
    JobSpec job = makeCsvJob(directory, input, "{}");
    job.mask().assignment.reset();
    job.plan = Plan::parse(R"({"version":1,"tables":{"any":{"columns":)" + columns + "}}}").value();
    return job;
}

/// Returns the message of a job that stopped for a decision without output; otherwise describes the actual outcome.
std::string getStopMessage(const TemporaryDirectory& directory, const JobSpec& job) {
    const Result<JobReport> report = runTestJob(job);
    if (report || report.error().kind != ErrorKind::NeedsDecision || directory.listFiles() != "in.csv")
        return "no clean stop";
    return report.error().render();
}

std::string repeatRow(const std::string& row, int repeatCount) {
    return QByteArray::fromStdString(row).repeated(repeatCount).toStdString();
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    static void undecidedColumnStopsJob() {
        const TemporaryDirectory directory;
        JobSpec job =
            makePlannedJob(directory, "id,email,mobile\n1,mira@example.org,\n", R"({"id":"keep","email":"Email SL"})");
        MW_VERIFY_CONTAINS(getStopMessage(directory, job), "\"mobile\"");
        job.mask().keptColumns = {"Mobile"};
        MW_VERIFY_SUCCESS(runTestJob(job));
    }

    static void unassignedPersonalColumnStopsJob() {
        const TemporaryDirectory directory;
        JobSpec job =
            makeCsvJob(directory,
                       "email,search,c3,total\nmira@example.org,'mira@example.org':1,HANNAH,2\nt@example.org,x,LUC,"
                       "3\nu@example.org,y,MARÍA JOSÉ,4\n",
                       R"({"email":"Email SL"})");
        const std::string message = getStopMessage(directory, job);
        MW_VERIFY_CONTAINS(message, "\"search\"");
        MW_VERIFY_CONTAINS(message, "\"c3\"");
        MW_VERIFY_LACKS(message, "total");
        MW_VERIFY_LACKS(message, "mira");
        job.mask().keepUnassigned = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
    }

    static void leakScanCoversEveryRow_data() {
        QTest::addColumn<QString>("note");
        for (const char* note :
             {"write to mira@example.org", "https://x.test/?u=mira%40example.org", "card 4000 1234 5678 9017",
              "card 4000\u00A01234\u00A05678\u00A09017", "536\u201390\u20134399", "５３６－９０－４３９９",
              "mira@exam\u200Bple.org", "4000123456789017", "Her social is 536-90-4399", "GB21 TEST 0000 0012 3456 78",
              "DNI 12000345A", "DNI12000345A", R"(hello\n536-90-4399)", "IBANGB21TEST00000012345678",
              "4000.1234.5678.9017"})
            QTest::newRow(note) << note;
    }
    static void leakScanCoversEveryRow() {
        QFETCH(const QString, note);
        const TemporaryDirectory directory;
        const std::string filler = repeatRow("1,Deal 1204596 for 20010 units at 0.4000123456789017\n", 60'000);
        const std::string input = "id,note\n" + filler + "2," + note.toStdString() + "\n" + filler;
        MW_VERIFY_CONTAINS(
            getStopMessage(directory, makePlannedJob(directory, input, R"({"id":"keep","note":"keep"})")),
            " on line 60002");
        MW_VERIFY_SUCCESS(runTestJob(makePlannedJob(directory, input, R"({"id":"keep","note":"keep-anyway"})")));
    }

    static void paddedFooterWithNameStopsJob() {
        const TemporaryDirectory directory;
        const std::string rows = "id,size,n\n1,S,4\n2,,\nTotal of all orders,,\n";
        const std::string plan = R"({"id":"keep","size":"keep","n":"keep"})";
        MW_VERIFY_SUCCESS(runTestJob(makePlannedJob(directory, rows, plan)));
        const TemporaryDirectory other;
        MW_VERIFY_CONTAINS(getStopMessage(other, makePlannedJob(other, rows + "Exported by Karen Halvorsen,,\n", plan)),
                           "footer on line 5");
    }

    static void chanceChecksumMatchDoesNotStopJob() {
        auto rng = makeSeededRng(3);
        std::string input = "order_no,created_ms,guid,digest\n";
        for (int i = 0; i < 150'000; ++i) {
            const auto hex = [&](std::size_t size) {
                return makeRandomText(rng, "0123456789abcdef0123456789be", size);
            };
            input +=
                joinValues({"4" + makeRandomText(rng, "0123456789", 15), "17" + makeRandomText(rng, "0123456789", 11),
                            joinValues({hex(8), hex(4), hex(4), hex(4), hex(12)}, "-"), "f" + hex(15 + (i % 3 * 8))},
                           ",") +
                "\n";
        }
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(runTestJob(makeCsvJob(directory, input, "{}")));
    }

    static void rowsJoinedByStrayQuotesAreCaught() {
        const TemporaryDirectory directory;
        const JobSpec job = makePlannedJob(directory, "id,email,note\n1,a@x.org,\"5 inch\n2,mira@example.org,tall\"\n",
                                           R"({"id":"keep","email":"Email SL","note":"keep"})");
        MW_VERIFY_CONTAINS(getStopMessage(directory, job), "\"note\" has an e-mail address on line 2");
        directory.write("in.csv", "id,email,note\n1,a@x.org,\"5 inch\n2,Mira Voss,tall\"\n");
        MW_VERIFY_CONTAINS(getStopMessage(directory, job), "joined by stray quotes");
    }

    static void strictModeReportsOnlyValuePattern() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "id,born\n1,1984-03-12\n2,Mira-417\n", R"({"born":"Date Shift Variable"})");
        job.mask().strict = true;
        MW_VERIFY_CONTAINS(getStopMessage(directory, job),
                           "On line 3, the column \"born\" has a value with the pattern \"Aa-999\"");
        job.mask().strict = false;
        const auto report = runTestJob(job);
        QCOMPARE(report->tables[0].columns[1].counts.nonConforming, std::uint64_t{1});
        MW_VERIFY_LACKS(formatReportJson(*report) + directory.read("out.csv"), "Mira");
    }

    static void digitMaskingIsRejectedForAddresses() {
        const TemporaryDirectory directory;
        MW_VERIFY_CONTAINS(
            getStopMessage(directory, makeCsvJob(directory, "id,a\n1,12 Elm Street\n2,9 Oak Road\n3,100 High St\n",
                                                 R"({"a":"CM Digits"})")),
            "letters are personal data");
    }

    static void firstDataRowIsNotOutputAsHeader() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "Hannah,Okafor\nTeo,Lindqvist\nDario,Navarro\n", "{}");
        job.mask().keepUnassigned = true;
        MW_COMPARE(getResultCode(runTestJob(job)), "csv.no-header");
        MW_VERIFY_LACKS(getResultError(runTestJob(job)), "Hannah");
    }

    static void dateOrderComesFromAllRowsOrOption() {
        const TemporaryDirectory directory;
        const std::string unclear = "id,born\n" + repeatRow("1,01/02/1984\n", 200'000);
        JobSpec job = makeCsvJob(directory, unclear, R"({"born":"Date Shift Variable"})");
        MW_VERIFY_CONTAINS(getStopMessage(directory, job), "day or the month first");
        job.mask().dateFormats = {{"born", "MM/dd/yyyy"}};
        directory.write("in.csv", "id,born\n1,25/12/1980\n2,13/04/1980\n");
        MW_VERIFY_CONTAINS(getStopMessage(directory, job), "can only be dd/MM/yyyy");
        directory.write("in.csv", unclear);
        MW_VERIFY_SUCCESS(runTestJob(job));
        const std::string monthFirst = directory.read("out.csv");
        MW_VERIFY_CONTAINS(monthFirst.substr(0, 21), "\n1,01/");

        job = makeCsvJob(directory, unclear + "2,01/31/1984\n" + repeatRow("3,\n", 9000),
                         R"({"born":"Date Shift Variable"})");
        job.destination.overwrite = true;
        MW_VERIFY_SUCCESS(runTestJob(job));
        QVERIFY(directory.read("out.csv").starts_with(monthFirst));
    }

    static void resultIsIndependentOfThreadCount() {
        const TemporaryDirectory directory;
        const std::string input = makeCustomersCsv(50'000);
        JobSpec job = makeCsvJob(directory, input, customersAssignment);
        job.destination.overwrite = true;
        std::string first;
        for (job.options.threadCount = 1; job.options.threadCount < 20; job.options.threadCount *= 3) {
            MW_VERIFY_SUCCESS(runTestJob(job));
            first = first.empty() ? directory.read("out.csv") : first;
            QVERIFY(directory.read("out.csv") == first);
        }
        QVERIFY(!first.contains("@example.org"));
        QCOMPARE(readTable(job.destination.location)->back()[0], std::string("50000"));

        directory.write("in.csv", input + "bad\n" + input.substr(25) + "worse\n");
        for (job.options.threadCount = 1; job.options.threadCount < 20; job.options.threadCount *= 3)
            MW_VERIFY_CONTAINS(getResultError(runTestJob(job)), "Line 60002 ");
        QVERIFY(directory.read("out.csv") == first);
        MW_COMPARE(directory.listFiles(), "in.csv out.csv");
    }

    static void canceledJobLeavesNoOutput() {
        const TemporaryDirectory directory;
        const JobSpec job = makeCsvJob(directory, "id,code\n" + repeatRow("1,abcdefghijklmnopqrstuvwxyz\n", 2'000'000),
                                       R"({"code":"CM Alpha-Numeric"})");
        Progress progress;
        const std::jthread canceller([&](const std::stop_token& stop) {
            while (progress.rows == 0 && !stop.stop_requested())
                std::this_thread::yield();
            progress.cancelled = true;
        });
        MW_COMPARE(getResultCode(runJob(job, makeTestKey(), progress)), "cancelled");
        MW_COMPARE(directory.listFiles(), "in.csv");
    }

    static void sourceIsRejectedAsDestination() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, makeCustomersCsv(3), customersAssignment);
        job.destination.overwrite = true;
        job.destination.protectedFiles = {directory.write("key", "secret")};
        std::filesystem::create_symlink("in.csv", directory.path("link.csv"));
        std::filesystem::create_hard_link(directory.path("in.csv"), directory.path("hard.csv"));
        for (const char* name : {"in.csv", "./in.csv", "link.csv", "hard.csv", "", "key"}) {
            job.destination.location = directory.path(name);
            MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
        }
        job.source.locations = {directory.path()};
        job.destination.location = directory.path("masked/");
        MW_COMPARE(getResultCode(runTestJob(job)), "output.is-source");
        MW_COMPARE(directory.read("in.csv"), makeCustomersCsv(3));
    }

    static void directoryIsValidatedBeforeWriting() {
        const TemporaryDirectory directory;
        JobSpec job{.source = {.locations = {directory.path("src")}},
                    .destination = {.location = directory.path("dst")}};
        for (const char* name : {"src/a.csv", "src/log.csv", "src/shape.csv", "src/z.csv"})
            directory.write(name, "email\nmira@example.org\n");
        const std::string tables =
            R"({"version":1,"tables":{"a":{"columns":{"email":"Email SL"}},"log":"skip","shape":"schema-only")";
        job.plan = Plan::parse(tables + "}}").value();
        MW_COMPARE(getResultCode(runTestJob(job)), "job.unknown-table");
        job.plan = Plan::parse(tables + R"(,"z":{"columns":{}}}})").value();
        MW_COMPARE(getResultCode(runTestJob(job)), "job.undecided");
        MW_VERIFY_LACKS(directory.listFiles(), "dst");
        job.plan = Plan::parse(tables + R"(,"z":"skip"}})").value();
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_VERIFY_CONTAINS(directory.listFiles(), "dst/a.csv dst/shape.csv src/");
        MW_COMPARE(directory.read("dst/shape.csv"), "email\n");
    }
};

MW_TEST(SafetyTest)

} // namespace mw::test

#include "safety_test.moc"

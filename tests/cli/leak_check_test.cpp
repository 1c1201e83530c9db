#include "tests/support/people.h"

#include <filesystem>

namespace mw::test {

class LeakCheckTest : public QObject {
    Q_OBJECT

    std::vector<Person> people_ = makePeople(3, 3000);

    /// The last row's `ref` has the phone number of the first row, outside any sample.
    [[nodiscard]] std::string makeLateCopyCsv(const std::string& copy) const {
        return formatPeopleCsv("id,phone,email,ref", people_, [&](const Person& p) {
            return joinValues({p.id, p.phone, p.email, p.id == "3000" ? copy : "ok"}, ",");
        });
    }

    static void writePlan(const TemporaryDirectory& directory, const std::string& decision,
                          const std::string& members = "") {
        constexpr std::string_view columns = R"("id":"keep","phone":"Phone US","email":"Email SL")";
        directory.write(
            "plan.json",
            std::format(R"({{"version":1,{}"tables":{{"in":{{"idColumn":"id","columns":{{{},"ref":"{}"}}}}}}}})",
                        members, columns, decision));
    }

private slots:
    static void copyStopsEveryKindOfJob_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("file") << "in.csv -o out.csv --plan plan.json";
        QTest::newRow("standard input") << "- -o out.csv --plan plan.json";
        QTest::newRow("standard output") << "in.csv -o - --plan plan.json";
        QTest::newRow("partition") << "in.csv -o out.csv --plan plan.json --partial";
        QTest::newRow("database") << "in.csv -o out.sqlite --plan plan.json";
        QTest::newRow("assignment") << "in.csv -o out.csv --assignment fields.json";
    }

    void copyStopsEveryKindOfJob() {
        QFETCH(const QString, arguments);
        const TemporaryDirectory directory;
        const std::string csv = makeLateCopyCsv("x/" + people_[0].phone);
        directory.write("in.csv", csv);
        directory.write("fields.json", R"({"phone":"Phone US","email":"Email SL"})");
        writePlan(directory, "keep");
        const CliResult result =
            runCliExpecting(3, directory, "mask " + arguments.toStdString(), arguments.startsWith("- ") ? csv : "");
        MW_VERIFY_CONTAINS(result.err, ".ref\" has values of");
        MW_VERIFY_LACKS(result.err, people_[0].phone);
        MW_COMPARE(result.out, "");
        MW_COMPARE(directory.listFiles(), "fields.json in.csv plan.json");
    }

    void keepAnywayIsReported() {
        const TemporaryDirectory directory;
        directory.write("in.csv", makeLateCopyCsv(people_[0].phone));
        writePlan(directory, "keep-anyway");
        MW_VERIFY_CONTAINS(
            runCliExpecting(0, directory, "mask in.csv -o out.csv --plan plan.json --report report.json").err,
            "Kept on request: \"in.ref\" has values of \"in.phone\" in 1 row");
        MW_VERIFY_CONTAINS(directory.read("report.json"), R"("verdict": "originals-found")");
        runCliExpecting(3, directory, "verify in.csv --masked out.csv --plan plan.json");
    }

    void allowListPasses() {
        const TemporaryDirectory directory;
        directory.write("in.csv", makeLateCopyCsv(people_[0].phone));
        writePlan(directory, "keep", "\"allowList\":[\"" + people_[0].phone + "\"],");
        runCliExpecting(0, directory, "mask in.csv -o out.csv --plan plan.json --report report.json");
        MW_VERIFY_CONTAINS(directory.read("report.json"), R"("verdict": "no-original-found")");
    }

    void replacementCoversUnknownAddresses() {
        const TemporaryDirectory directory;
        directory.write("in.csv", makeLateCopyCsv("cc stranger77@elsewhere.org or " + people_[0].phone));
        writePlan(directory, "mw:Replace Matches");
        runCliExpecting(0, directory, "mask in.csv -o out.csv --plan plan.json");
        const Rows rows = parseCsvRows(directory.read("out.csv"));
        QVERIFY2(matchesRegex(rows.back()[3], QString::fromStdString("cc \\S+@\\S+ or " + rows[1][1])),
                 rows.back()[3].c_str());
        MW_VERIFY_LACKS(rows.back()[3], "stranger77");
    }

    void keptColumnThatBecamePersonalStops() {
        const TemporaryDirectory directory;
        directory.write("monday.csv",
                        formatPeopleCsv("id,remark,total", people_, [](const Person& p) { return p.id + ",,9.5"; }));
        directory.write("tuesday.csv", formatPeopleCsv("id,remark,total", people_, [](const Person& p) {
                            return p.id + ",Call " + p.givenName + " Anderson on " + p.phone + ",9.5";
                        }));
        runCliExpecting(0, directory, "scan monday.csv --write-plan plan.json");
        MW_VERIFY_CONTAINS(runCliExpecting(3, directory, "mask tuesday.csv -o out.csv --plan plan.json").err,
                           "\"remark\"");
        directory.write(
            "reviewed.json",
            R"({"version":1,"tables":{"t":{"columns":{"id":"keep","remark":"keep-reviewed","total":"keep"}}}})");
        runCliExpecting(0, directory, "mask tuesday.csv -o out.csv --plan reviewed.json");
    }

    void keptAttributeThatHeaderNamesIsReported() {
        const TemporaryDirectory directory;
        directory.write("in.csv",
                        formatPeopleCsv("id,gender", people_, [](const Person& p) { return p.id + "," + p.sex; }));
        directory.write("plan.json", R"({"version":1,"tables":{"t":{"columns":{"id":"keep","gender":"keep"}}}})");
        MW_VERIFY_CONTAINS(runCliExpecting(0, directory, "mask in.csv -o out.csv --plan plan.json").err,
                           "Kept although");
    }

    void lettersThatAlgorithmKeepsAreChecked() {
        const TemporaryDirectory directory;
        directory.write("in.csv", formatPeopleCsv("username,ref", people_, [](const Person& p) {
                            return joinValues({p.login, p.id == "2999" ? p.login + "-7" : "A-" + p.id}, ",");
                        }));
        directory.write("fields.json", R"({"username":"CM Alpha-Numeric","ref":"CM Digits"})");
        MW_VERIFY_CONTAINS(runCliExpecting(3, directory, "mask in.csv -o out.csv --assignment fields.json").err,
                           "\"in.ref\" has values of \"in.username\"");
    }

    void headerWithKnownIdentifierStops() {
        const TemporaryDirectory directory;
        std::filesystem::create_directories(directory.path("in"));
        directory.write("in/customers.csv", formatCustomersCsv(people_));
        directory.write("in/hours.csv", "week,total_" + people_[5].login + "\n1,7\n2,8\n");
        const CliResult result = runCliExpecting(3, directory, "scan in --write-plan plan.json");
        MW_VERIFY_LACKS(result.out + result.err, people_[5].login);
        QVERIFY(!directory.exists("plan.json"));
    }

    void prodReportsListedIdentifiersInOtherRows() {
        const TemporaryDirectory directory;
        directory.write("in.csv", makeLateCopyCsv("referred by " + people_[0].phone));
        directory.write("list.csv", "Id\n1\n");
        writePlan(directory, "keep");
        MW_VERIFY_CONTAINS(
            runCliExpecting(0, directory,
                            "mask in.csv -o out.csv --plan plan.json --environment PROD --customers list.csv")
                .err,
            "remain in other rows: \"in.ref\" has values of \"in.phone\" in 1 row");
    }

    void overlappingSequencesAreNotCopies() {
        const TemporaryDirectory directory;
        directory.write("in.csv", formatPeopleCsv("mrn,invoice", people_, [](const Person& p) {
                            return std::format("{},{}", 48210000 + std::stoi(p.id), 48211000 + std::stoi(p.id));
                        }));
        directory.write("fields.json", R"({"mrn":"CM Numeric"})");
        runCliExpecting(0, directory, "mask in.csv -o out.csv --assignment fields.json");
    }
};

MW_TEST(LeakCheckTest)

} // namespace mw::test

#include "leak_check_test.moc"

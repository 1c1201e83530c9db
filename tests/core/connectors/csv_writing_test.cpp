#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

using namespace std::string_literals;

/// The input with `Mira` masked, in ASCII or in UTF-16.
std::string makeExpectedOutput(const std::string& bytes) {
    const std::string name = maskValue("FirstName", "Mira");
    std::string wide;
    for (const char c : name)
        wide += {c, '\0'};
    return QByteArray::fromStdString(bytes).replace("Mira", name).replace("M\0i\0r\0a\0"s, wide).toStdString();
}

} // namespace

class CsvWritingTest : public QObject {
    Q_OBJECT

private slots:
    static void changesOnlyTheMaskedCells_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::newRow("kept cells") << "name;a;b;c\nMira;\"\"\"Red\"\" house\";00417;1,50\n"s;
        QTest::newRow("quotes") << "\"name\"|\"a\"\r\n\"Mira\"|\"\"\r\nMira|\"x\r\ny\""s;
        QTest::newRow("spaces") << "a, name\n1, Mira\n2, \"Mira\"\n"s;
        QTest::newRow("BOM and sep") << "\uFEFFsep=;\r\nname;a\rMira;1\nMira;2\r\n"s;
        QTest::newRow("UTF-16") << "\xFF\xFEn\0a\0m\0e\0\t\0a\0\n\0M\0i\0r\0a\0\t\0\xE9\0\n\0"s;
        QTest::newRow("blank rows") << "name,a,b,\n\nMira,1,2,\n  \n,,,\nMira,3,4,\n(2 rows affected)\n\n"s;
        QTest::newRow("nulls") << "name,a\nNULL,1\n\\N,2\nN/A,3\nn/a,4\n#N/A,5\nNaN,6\n,7\n\"\",8\n  ,9\nMira,10\n"s;
        QTest::newRow("header only") << "name,a\n"s;
    }
    static void changesOnlyTheMaskedCells() {
        QFETCH(const std::string, bytes);
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(runTestJob(makeCsvJob(directory, bytes, R"({"name":"FirstName"})")));
        MW_COMPARE(directory.read("out.csv"), makeExpectedOutput(bytes));
    }

    static void keepsANamedEncoding() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "name,a\nMira,caf\xE9 \x80\nJos\xE9,b\n", R"({"name":"FirstName"})");
        job.source.readOptions.encoding = "windows-1252";
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"),
                   makeExpectedOutput("name,a\nMira,caf\xE9 \x80\n") + maskValue("FirstName", "José") + ",b\n");
    }

    static void masksAQuotedNullMarker() {
        const TemporaryDirectory directory;
        MW_VERIFY_SUCCESS(runTestJob(makeCsvJob(directory, "name,a\n\"NULL\",1\n", R"({"name":"LastName"})")));
        MW_COMPARE(directory.read("out.csv"), "name,a\n\"" + maskValue("LastName", "NULL") + "\",1\n");
    }

    static void quotesSpecialCharacters_data() {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("written");
        QTest::newRow("delimiter") << "a,b" << "\"a,b\"";
        QTest::newRow("quote") << R"(5\" nail)" << R"("5"" nail")";
        QTest::newRow("null marker") << "NaN" << "\"NaN\"";
    }
    static void quotesSpecialCharacters() {
        QFETCH(const QString, value);
        QFETCH(const QString, written);
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "x,y\nup,1\n", "{}");
        job.plan = Plan::parse(R"({"version":1,"algorithms":{"One":{"framework":"lookup","values":[")" +
                               value.toStdString() + R"("]}},"tables":{"t":{"columns":{"x":"One","y":"keep"}}}})")
                       .value();
        job.mask().assignment.reset();
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"), "x,y\n" + written.toStdString() + ",1\n");
    }

    static void omitsAndReportsTitlesAndMalformedRows() {
        const TemporaryDirectory directory;
        JobSpec job =
            makeCsvJob(directory, "Export for Teo Berg\n\nid,name,n\n1,Mira,2\n2,Berg,Teo,3\n3,\"Teo,4\n4,Mira,5\n",
                       R"({"name":"FirstName"})");
        job.source.readOptions.skipBadRows = true;
        const auto report = runTestJob(job);
        MW_VERIFY_SUCCESS(report);
        MW_COMPARE(directory.read("out.csv"), makeExpectedOutput("id,name,n\n1,Mira,2\n4,Mira,5\n"));
        MW_COMPARE(Message::join(report->collectNotes(), " ").render(),
                   "2 lines above the table are skipped. 2 malformed rows are skipped, on lines 5, 6.");
    }

    static void concatenatesFilesInFirstDialect() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "name,n\nMira,1", R"({"name":"FirstName"})");
        job.source.locations.push_back(directory.write("b.csv", "name,n\nMira,2"));
        job.source.locations.push_back(directory.write("c.csv", "\uFEFFN;Name\r\n3,5;Mira\r\n"));
        MW_VERIFY_SUCCESS(runTestJob(job));
        MW_COMPARE(directory.read("out.csv"), makeExpectedOutput("name,n\nMira,1\nMira,2\nMira,\"3,5\"\n"));

        job.destination.location = directory.path("other.csv");
        job.source.locations.push_back(directory.write("d.csv", "name,n,more\nMira,1,2\n"));
        MW_COMPARE(getResultCode(runTestJob(job)), "output.columns-differ");
        MW_VERIFY_LACKS(directory.listFiles(), "other");
    }

    static void mirrorsDirectory() {
        const TemporaryDirectory directory;
        JobSpec job = makeCsvJob(directory, "", R"({"name":"FirstName"})");
        directory.write("src/a.csv", "name,n\nMira,1\n");
        directory.write("src/2027/b.TSV", "name\tn\nMira\t2\n");
        directory.write("src/people.xlsx", "Mira");
        job.source.locations = {directory.path("src")};
        job.destination.location = directory.path("dst");
        const auto report = runTestJob(job);
        MW_VERIFY_SUCCESS(report);
        MW_COMPARE(directory.listFiles(), "dst/2027/b.TSV dst/a.csv in.csv src/2027/b.TSV src/a.csv src/people.xlsx");
        MW_COMPARE(directory.read("dst/2027/b.TSV"), makeExpectedOutput("name\tn\nMira\t2\n"));
        MW_VERIFY_CONTAINS(report->collectNotes().at(0).render(), "people.xlsx");
    }
};

MW_TEST(CsvWritingTest)

} // namespace mw::test

#include "csv_writing_test.moc"

#include "core/common/limits.h"
#include "core/connectors/csv/csv_reader.h"
#include "core/connectors/csv/row_scanner.h"
#include "core/connectors/text_file.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

namespace mw::test {
namespace {

using namespace std::string_literals;

/// Rows with `|` between cells and `/` between rows; or the error.
std::string readTableAsText(std::string_view bytes, const ReadOptions& options = {}, std::size_t batchBytes = 1 << 17) {
    const TemporaryDirectory directory;
    const Result<Rows> rows = readTable(directory.write("t.csv", bytes), options, batchBytes);
    if (!rows)
        return getResultCode(rows) + ": " + rows.error().render();
    Strings lines;
    for (const Strings& row : *rows)
        lines.push_back(joinValues(row));
    return joinValues(lines, "/");
}

std::string encodeUtf16(const QString& text, QStringConverter::Encoding encoding) {
    return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)).toStdString();
}

void addFile(const char* name, const std::string& bytes, const std::string& expected) {
    QTest::newRow(name) << bytes << expected;
}

std::string makeCsvField(std::mt19937_64& rng, std::string& value) {
    const bool quoted = rng() % 2 == 0;
    value = quoted ? makeRandomText(rng, "ab ,\"\n\r", rng() % 90) : "x" + makeRandomText(rng, "ab \"", rng() % 9);
    return quoted ? '"' + QByteArray::fromStdString(value).replace("\"", "\"\"").toStdString() + '"' : value;
}

} // namespace

class CsvReadingTest : public QObject {
    Q_OBJECT

private slots:
    static void parsesEquivalentInputs_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("expected");
        const std::string table = "id|name|city/1|José|Dayton/2|Mira|Austin";
        const std::string clean = "id,name,city\n1,José,Dayton\n2,Mira,Austin\n";
        addFile("comma", clean, table);
        addFile("semicolon", "id;name;city\n1;José;Dayton\n2;Mira;Austin\n", table);
        addFile("pipe", "id|name|city\n1|José|Dayton\n2|Mira|Austin\n", table);
        addFile("tab", "id\tname\tcity\n1\tJosé\tDayton\n2\tMira\tAustin\n", table);
        addFile("all quoted", "\"id\";\"name\";\"city\"\n\"1\";\"José\";\"Dayton\"\n\"2\";\"Mira\";\"Austin\"\n",
                table);
        addFile("spaced", "id, name, city\n1, José, \"Dayton\"\n2, Mira, Austin\n", table);
        addFile("sep line", "sep=:\r\nid:name:city\r\n1:José:Dayton\r\n2:Mira:Austin\r\n", table);
        addFile("UTF-8 mark", "\uFEFF" + clean, table);
        addFile("UTF-16LE", encodeUtf16(QString::fromStdString(clean), QStringConverter::Utf16LE), table);
        addFile("UTF-16BE", encodeUtf16(QString::fromStdString(clean), QStringConverter::Utf16BE), table);
        addFile("CR", "id,name,city\r1,José,Dayton\r2,Mira,Austin\r", table);
        addFile("mixed ends", "id,name,city\r\n1,José,Dayton\r2,Mira,Austin", table);
        addFile("title", "Customer export\n\n" + clean, table);
        addFile("padded title", "Customer export,,\n,,\n" + clean, table);
        addFile("export details", "Exported by,crm\nExported on,2027-01-04\nRows,2\n" + clean, table);
        addFile("details as wide", "Patient: Mira Voss,Ward: B,Bed: 7\n" + clean, table);
        addFile("comments", "# exported today\n# host, db, user\n" + clean, table);
        addFile("footers", clean + "\"\",\"\"\nTotal: 2 customers\nEND OF REPORT\n", table);
        addFile("an odd first value", "name,born\nMira,soon\nTeo,1984-03-12\n", "name|born/Mira|soon/Teo|1984-03-12");
        addFile("blank rows", "\nid,name,city\n\n1,José,Dayton\n   \n,,\n2,Mira,Austin\n,\n\n", table);
        addFile("trailing on all", "id,name,city,\n1,José,Dayton,\n2,Mira,Austin,\n", table);
        addFile("trailing on rows", "id,name,city\n1,José,Dayton,\n2,Mira,Austin,\n", table);
        addFile("trailing on header", "id,name,city,\n1,José,Dayton\n2,Mira,Austin\n", table);
        addFile("short totals", clean + "Total,2\n(2 rows affected)\n", table);
        addFile("full totals", clean + "Total,,2\n", table + "/Total||2");
        addFile("decimal commas", "a;b\n1,50;2,25\n3,10;4,00\n", "a|b/1,50|2,25/3,10|4,00");
        addFile("commas in a pipe file", "id|full, name\n1|Voss, Mira\n", "id|full, name/1|Voss, Mira");
        addFile("awkward headers", "Home Phone,\"Surname \",,Año,x,x\n1,2,3,4,5,6\n",
                "Home Phone|Surname ||Año|x|x/1|2|3|4|5|6");
        addFile("index column", ",a,b\n0,x,y\n1,x,z\n", "|a|b/0|x|y/1|x|z");
        addFile("years as headers", "country,2020,2025\nChad,1,2\n", "country|2020|2025/Chad|1|2");
        addFile("escaped quotes", "a,b\n1,\"say \"\"when\"\"\"\n\"\",\"\"\"\"\n", "a|b/1|say \"when\"/|\"");
        addFile("line breaks", "a,b\r\n\"one\r\ntwo\",\"\n\"\r\n", "a|b/one\r\ntwo|\n");
        addFile("plain quotes", "n,item,place\n7,5\" nail,37°36'37.8\"N\n", "n|item|place/7|5\" nail|37°36'37.8\"N");
        addFile("text after a quote", "a,b\n\"Red\" house,1\n", "a|b/\"Red\" house|1");
        addFile("one column", "word\nup\n\ndown", "word/up/down");
        addFile("header alone", "a,b", "a|b");
    }
    static void parsesEquivalentInputs() {
        QFETCH(const std::string, bytes);
        QFETCH(const std::string, expected);
        for (const std::size_t batchBytes : {1, 7, 1 << 17})
            MW_COMPARE(readTableAsText(bytes, {}, batchBytes), expected);
    }

    static void parseErrorNamesCause_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("expected");
        addFile("empty", "", "csv.empty");
        addFile("only blanks", "\uFEFF\n \n", "csv.empty");
        addFile("Windows-1252", "id,name\n1,\"a\nb\"\n2,Jos\xE9\n", "csv.encoding: Line 4 ");
        addFile("UTF-16 without a mark", "i\0d\0,\0x\0\n\0"s, "csv.encoding");
        addFile("broken UTF-16", encodeUtf16("a,b\n1,2\n", QStringConverter::Utf16LE) + "\x00\xDC,\0x\0"s,
                "csv.encoding: Line 3 ");
        addFile("no header", "7,mira@example.org\n8,teo@example.org\n", "csv.no-header: Line 1 ");
        addFile("no header, a date", "Mira,1984-03-12\n", "csv.no-header");
        addFile("too many", "a,b\n1,2\n\"x\ny\",2\n1,2,3\n", "csv.field-count: Line 5 has 3 fields");
        addFile("too few", "a,b,c\n1,2,3\n1,2\n", "csv.field-count: Line 3 has 2 fields");
        addFile("shifted into an empty field", "id,name,note\n1,Voss, Mira,\n2,Teo,x\n", "csv.field-count: Line 2 ");
        addFile("every row too wide", "name,city\nVoss,Mira,Dayton\nBerg,Teo,Austin\n", "csv.title");
        addFile("no totals row", "a,b,c\n1,2,3\nTotal,536-90-4399\n", "csv.field-count: Line 3 ");
        addFile("never closed", "a,b\n1,2\n3,\"four\n5,6\n", "csv.open-quote: The quote that opens on line 3 ");
        addFile("closed by another field", "a,b\n1,\"5 inch\n2,\"tall\"\n",
                "csv.open-quote: The quote that opens on line 2 ");
        addFile("Excel", "PK\x03\x04rest", "Excel");
        addFile("Parquet", "PAR1\x15\x04", "Parquet");
        addFile("JSON Lines", "{\"name\":\"Mira\",\"city\":\"Dayton\"}\n", "JSON");
        addFile("too wide", std::string(limits::maxColumns, ',') + "x\n", "limit.columns");
    }
    static void parseErrorNamesCause() {
        QFETCH(const std::string, bytes);
        QFETCH(const std::string, expected);
        for (const std::size_t batchBytes : {1, 7, 1 << 17}) {
            const std::string message = readTableAsText(bytes, {}, batchBytes);
            MW_VERIFY_CONTAINS(message, expected);
            MW_VERIFY_LACKS(message, "ira");
        }
    }

    static void keepsSurrogatePairsWholeAcrossReads() {
        const QString emoji = QString("x😀").repeated(70'000);
        QVERIFY(readTableAsText(encodeUtf16("a\n" + emoji, QStringConverter::Utf16LE)) == "a/" + emoji.toStdString());
    }

    static void followsOptions() {
        MW_COMPARE(readTableAsText("name\nJos\xE9 \x80\n", {.encoding = "windows-1252"}), "name/José €");
        MW_COMPARE(readTableAsText("7,mira@example.org\n", {.header = false}), "1|2/7|mira@example.org");
        MW_COMPARE(readTableAsText("7,9\nx,y\n", {.header = true}), "7|9/x|y");
        MW_COMPARE(readTableAsText("one,\"two\na,b\n1,2\n", {.skipRows = 1}), "a|b/1|2");
        MW_COMPARE(readTableAsText("a~b\n1,5~2\n", {.delimiter = '~'}), "a|b/1,5|2");
        MW_COMPARE(readTableAsText("a,b\n1,2\n1,2,3\n3,\"x\n4,\"y\"\n5,\"z\n6,7", {.skipBadRows = true}),
                   "a|b/1|2/4|y/6|7");
        MW_VERIFY_CONTAINS(readTableAsText("a\n", {.encoding = "klingon"}), "encoding.unknown");
    }

    static void readsRandomTablesAtAnyBatchSize() {
        auto rng = makeSeededRng(1);
        const TemporaryDirectory directory;
        for (int round = 0; round < 60; ++round) {
            Rows expected{{"a", "b", "c"}};
            std::string text = "a,b,c\n";
            for (int row = 0; row < 40; ++row) {
                Strings& cells = expected.emplace_back(3);
                text += joinValues(
                    {makeCsvField(rng, cells[0]), makeCsvField(rng, cells[1]), makeCsvField(rng, cells[2])}, ",");
                text += Strings{"\n", "\r\n", "\r"}[rng() % 3];
            }
            const std::uint64_t lines = countLineEnds(text);
            const ReadOptions options{.delimiter = ',', .skipRows = 0};
            const auto rows = readTable(directory.write("t.csv", text), options, 1 + (rng() % 300));
            MW_VERIFY_SUCCESS(rows);
            QVERIFY(*rows == expected);
            MW_VERIFY_CONTAINS(
                getResultError(readTable(directory.write("t.csv", text + "x"), options, 1 + (rng() % 900))),
                "Line " + std::to_string(lines + 1) + " ");
        }
    }

    static void rejectsOversizedRow() {
        MW_VERIFY_CONTAINS(readTableAsText("a,b\n1," + std::string(limits::maxRowBytes, 'x') + "\n2,3\n"),
                           "limit.row: The row at line 2 ");
    }

    static void samplingIsDeterministic() {
        const TemporaryDirectory directory;
        const std::string path = directory.write("t.csv", makeCustomersCsv(80'000));
        const auto idsOfSample = [&] {
            const TableSample sample = CsvReader::open(path, {}).value()->sample().value();
            std::vector<int> ids;
            for (const Cell& cell : sample.rows.originalCells(0))
                ids.push_back(std::stoi(std::string(cell.text())));
            return ids;
        };
        const std::vector<int> ids = idsOfSample();
        QCOMPARE(ids.size(), std::size_t{1000});
        QVERIFY(std::ranges::is_sorted(ids) && ids.front() < 1000 && ids.back() > 79'000);
        QVERIFY(ids == idsOfSample());
    }
};

MW_TEST(CsvReadingTest)

} // namespace mw::test

#include "csv_reading_test.moc"

#include "core/masking/algorithms/gazetteer.h"
#include "core/masking/algorithms/name_lists.h"
#include "tests/support/fixtures.h"

namespace mw::test {
namespace {

qint64 daysBetween(const Strings& row) {
    const auto date = [&](std::size_t column) {
        return QDate::fromString(QString::fromStdString(row[column]), Qt::ISODate);
    };
    return date(1).daysTo(date(2));
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

private slots:
    static void nameIsConsistentPerCustomer() {
        const std::string input = "id,first,last\n7,Mary,Voss\n8,Mary,Voss\n7,Maria,Vos\n";
        const std::string columns =
            R"("columns":{"id":"keep","first":"Forename By Customer","last":"Surname By Customer"})";
        const Rows rows = parseCsvRows(maskWithPlan(R"("idColumn":"id",)" + columns, input));
        QVERIFY(rows[1] == rows[3] && rows[1][1] != rows[2][1] && rows[1][2] != rows[2][2]);
        MW_COMPARE(getResultCode(tryMaskWithPlan(columns, input)), "mask.no-id");
    }

    static void dateOrderIsPreserved() {
        std::string input = "customer,placed,shipped\n";
        for (int i = 0; i < 200; ++i)
            input += std::to_string(i % 2) + "," + QDate(2024, 1, 1).addDays(i).toString(Qt::ISODate).toStdString() +
                     "," + QDate(2024, 1, 4).addDays(i).toString(Qt::ISODate).toStdString() + "\n";
        const std::string columns =
            R"("columns":{"customer":"CM Numeric","placed":"Date Shift","shipped":"Date Shift"})";
        const Rows byRow = parseCsvRows(maskWithPlan(columns, input));
        const Rows byCustomer = parseCsvRows(maskWithPlan(R"("idColumn":"customer",)" + columns, input));
        for (std::size_t row = 1; row < 199; ++row) {
            QCOMPARE(daysBetween(byRow[row]), 3);
            QCOMPARE(daysBetween({"", byCustomer[row][1], byCustomer[row + 2][2]}), 5);
        }
    }

    static void addressIsConsistentAcrossTables() {
        const std::string columns =
            R"("columns":{"city":"Linked Address","state":"Linked Address","zip":"Linked Address")";
        const Rows rows = parseCsvRows(maskWithPlan(columns + R"(,"country":"Linked Address"})",
                                                    "city,state,zip,country\nDayton,OH,45402,USA\nOTTAWA,ON,K1A "
                                                    "0B1,Canada\nGetafe,Madrid,28901,España\nAustin,,,Mira\n"));
        const std::array countries{"US", "CA", "ES"};
        for (std::size_t i = 0; i < countries.size(); ++i) {
            const Strings& row = rows[i + 1];
            QVERIFY2(std::ranges::any_of(Gazetteer::get().getPlaces(Gazetteer::resolveCountry(countries.at(i))),
                                         [&](const Gazetteer::Place& place) {
                                             return QString::fromStdString(row[0]).compare(
                                                        QString::fromStdString(std::string(place.city)),
                                                        Qt::CaseInsensitive) == 0 &&
                                                    row[1] == (i == 2 ? place.region : place.regionCode) &&
                                                    row[2].starts_with(place.postcodePrefix);
                                         }),
                     joinValues(row).c_str());
        }
        QVERIFY(rows[1][0] != "Dayton" && rows[1][1] != "OH" &&
                matchesRegex(rows[2][0] + rows[2][2], "\\P{Ll}+[A-Z]\\d[A-Z] \\d[A-Z]\\d"));
        MW_COMPARE(rows[1][3] + rows[3][3] + rows[4][1], "USAEspaña");
        QVERIFY(rows[4][3] != "Mira");
        const Rows other = parseCsvRows(maskWithPlan(columns + "}", "zip,city,state\n45402,Dayton,OH\n"));
        MW_COMPARE(joinValues(other[1]), joinValues({rows[1][2], rows[1][0], rows[1][1]}));
    }

    static void emailMatchesMaskedName() {
        const Rows rows =
            parseCsvRows(maskWithPlan(R"("columns":{"email":"Email From Name","name":"FullName"})",
                                      "email,name\na@example.org,\"Voss, Mira\"\nb@example.org,Mira Voss\n"));
        const std::string stem =
            QString::fromStdString(maskValue("FirstName", "Mira") + "." + maskValue("LastName", "Voss") + ".")
                .toLower()
                .toStdString();
        QVERIFY(rows[1][0].starts_with(stem) && rows[2][0].starts_with(stem) && rows[1][0] != rows[2][0]);
        MW_COMPARE(getResultCode(tryMaskWithPlan(R"("columns":{"email":"Email From Name"})", "email\na@example.org\n")),
                   "mask.no-name");
    }

    static void namesAndTitlesMatchMaskedGender() {
        std::string input = "id,title,first,sex\n0,Dr.,Teo,Zebrowski\n";
        for (int i = 1; i < 300; ++i)
            input += std::to_string(i) + (i % 2 == 0 ? ",Mr.,Peter,M\n" : ",Mrs.,Hannah,F\n");
        const Rows rows = parseCsvRows(maskWithPlan(
            R"("idColumn":"id","columns":{"id":"keep","sex":"Pick From Column",)"
            R"("title":{"algorithm":"Title","sexColumn":"sex"},"first":{"algorithm":"FirstName","sexColumn":"sex"}})",
            input));
        const NameLists lists;
        int changed = 0;
        for (std::size_t i = 2; i < rows.size(); ++i) {
            const bool isFemale = rows[i][3] == "F";
            MW_COMPARE(rows[i][1] + rows[i][3], isFemale ? "Ms.F" : "Mr.M");
            QVERIFY((isFemale ? lists.female : lists.male).find(rows[i][2]) != 0);
            changed += isFemale == (i % 2 == 1) ? 1 : 0;
        }
        QVERIFY(changed > 110 && changed < 190 && matchesRegex(rows[1][1] + rows[1][3], "Dr\\.[MF]"));
    }

    static void pickNeverOutputsPersonalValues() {
        MW_COMPARE(getResultCode(tryMaskWithPlan(R"("columns":{"surname":"Pick From Column"})",
                                                 "surname\nVoss\nVoss\nBaker\nBaker\n")),
                   "mask.no-codes");
        MW_COMPARE(
            getResultCode(tryMaskWithPlan(R"("columns":{"ref":"Pick From Column"})", "ref\nA-1001\nA-1002\nA-1003\n")),
            "mask.no-codes");
        const std::string note = "call Mira Voss 415-867-5309\n";
        MW_VERIFY_LACKS(maskWithPlan(R"("columns":{"c":"Pick From Column"})", "c\nA\nA\nA\nB\nB\nB\nB\n" + note + note),
                        "Voss");
        MW_COMPARE(getResultCode(tryMaskWithPlan(R"("columns":{"c":"Pick From Column"})", "c\nHIV\nHIV\n")),
                   "mask.no-codes");
        MW_COMPARE(getResultCode(tryMaskWithPlan(R"("columns":{"ref":"Shuffle"})", "ref\nA-1001\n")), "mask.shuffle");
    }

    static void scanInfersIdentifierCategory() {
        MW_COMPARE(maskWithPlan(R"("columns":{"dni":"National ID"})", "dni\n12000345A\n"),
                   "dni\n" + maskValue("National ID", "12000345A", "ES_NIF") + "\n");
    }

    static void droppedColumnIsOmitted_data() {
        QTest::addColumn<std::string>("dropped");
        QTest::addColumn<std::string>("output");
        QTest::newRow("first") << std::string("a") << std::string("sep=;\nb;c\r\n\"x;y\";7\" nail\r\n;\r\n");
        QTest::newRow("middle") << std::string("b") << std::string("sep=;\na;c\r\n1;7\" nail\r\n2;\r\n");
        QTest::newRow("last") << std::string("c") << std::string("sep=;\na;b\r\n1;\"x;y\"\r\n2;\r\n");
        QTest::newRow("all but one") << std::string("ac") << std::string("sep=;\nb\r\n\"x;y\"\r\n\"\"\r\n");
        QTest::newRow("all") << std::string("abc") << std::string("job.nothing");
    }
    static void droppedColumnIsOmitted() {
        QFETCH(const std::string, dropped);
        QFETCH(const std::string, output);
        Strings columns;
        for (const std::string name : {"a", "b", "c"})
            columns.push_back('"' + name + (!dropped.contains(name) ? R"(":"keep")" : R"(":"Drop Column")"));
        const Result<std::string> masked = tryMaskWithPlan(R"("columns":{)" + joinValues(columns, ",") + "}",
                                                           "sep=;\na;b;c\r\n1;\"x;y\";7\" nail\r\n2;;\r\n");
        MW_COMPARE(masked.value_or(getResultCode(masked)), output);
    }
};

MW_TEST(RowsTest)

} // namespace mw::test

#include "rows_test.moc"

#include "tests/support/fixtures.h"

#include <format>

namespace mw::test {
namespace {

std::string makeOrdinaryDate(int row) {
    return std::format("{}-{:02}-{:02}", 1950 + (row % 47), 2 + (row % 10), 13 + (row % 15));
}

/// Returns the masked rows of 200 people, every second of whom has `placeholder` in the first date column.
Rows maskWithPlaceholder(const std::string& placeholder, bool hasIdColumn) {
    std::string input = "id,left,born\n";
    for (int row = 0; row < 200; ++row)
        input += std::format("{},{},{}\n", row, row % 2 == 0 ? placeholder : makeOrdinaryDate(row + 5),
                             makeOrdinaryDate(row));
    return parseCsvRows(maskWithPlan(std::string(hasIdColumn ? R"("idColumn":"id",)" : "") +
                                         R"("columns":{"id":"keep","left":"mw:Date Shift","born":"mw:Date Shift"})",
                                     input));
}

int countDaysBetween(const std::string& from, const std::string& to) {
    const auto parse = [](const std::string& text) { return QDate::fromString(text.c_str(), Qt::ISODate); };
    return static_cast<int>(parse(from).daysTo(parse(to)));
}

} // namespace

class PlaceholderDatesTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsWellKnownPlaceholders() {
        for (const char* algorithm : {"mw:Date Shift", "Date Shift Fixed"}) {
            for (const char* date : {"1900-01-01", "9999-12-31", "1970-01-01 00:00:00", "0001-01-01", "1753-01-01",
                                     "1899-12-30", "2099-12-31T23:59:59Z"})
                MW_COMPARE(maskValue(algorithm, date), date);
            MW_COMPARE(maskValue(algorithm, "12/31/99", "MM/dd/yy"), "12/31/99");
            MW_VERIFY_LACKS(maskValue(algorithm, "1900-01-01 ask Mira"), "Mira");
            MW_VERIFY_LACKS(maskValue(algorithm, "1984-01-01"), "1984-01-01");
        }
    }

    static void fixedShiftStaysOneToOne() {
        Strings dates;
        for (int day = 1; day <= 31; ++day)
            dates.push_back(std::format("1970-01-{:02}", day));
        QCOMPARE(countDistinctValues(maskValues("Date Shift Fixed", dates)->values), dates.size());
    }

    static void placeholderRevealsNoOffset_data() {
        QTest::addColumn<std::string>("placeholder");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("well known") << std::string("1900-01-01") << true;
        QTest::newRow("the application's, round") << std::string("2000-01-01") << true;
        QTest::newRow("the application's, possibly real") << std::string("2011-06-17") << false;
    }
    static void placeholderRevealsNoOffset() {
        QFETCH(const std::string, placeholder);
        QFETCH(const bool, isKept);
        for (const bool hasIdColumn : {true, false}) {
            const Rows rows = maskWithPlaceholder(placeholder, hasIdColumn);
            std::set<std::string> results;
            std::set<int> offsets;
            for (int row = 0; row < 200; row += 2) {
                results.insert(rows.at(row + 1)[1]);
                offsets.insert(countDaysBetween(makeOrdinaryDate(row), rows.at(row + 1)[2]));
            }
            QCOMPARE(results.size(), 1UZ);
            QCOMPARE(results.contains(placeholder), isKept);
            QCOMPARE_GT(offsets.size(), 70UZ);
        }
    }

    static void repeatedBirthDateOfOnePersonIsShifted() {
        std::string input = "id,born,seen\n";
        for (int row = 0; row < 50; ++row)
            input += "7,1948-01-01," + makeOrdinaryDate(row) + "\n";
        const Rows rows = parseCsvRows(maskWithPlan(
            R"("idColumn":"id","columns":{"id":"keep","born":"mw:Date Shift","seen":"mw:Date Shift"})", input));
        QCOMPARE(countDaysBetween("1948-01-01", rows.at(1)[1]), countDaysBetween(makeOrdinaryDate(0), rows.at(1)[2]));
    }
};

MW_TEST(PlaceholderDatesTest)

} // namespace mw::test

#include "placeholder_dates_test.moc"

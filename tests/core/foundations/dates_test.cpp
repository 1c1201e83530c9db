#include "core/text/dates/date_format_detector.h"
#include "core/text/dates/date_pattern.h"
#include "tests/support/fixtures.h"

namespace mw::test {

class DatesTest : public QObject {
    Q_OBJECT

private slots:
    static void detectsDateFormat_data() {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<bool>("needsOrder");
        QTest::newRow("ISO") << "2024-01-02|2024-03-04T10:00:00Z|20240102" << "" << false;
        QTest::newRow("day first") << "01/02/2024|31/01/2024|soon" << "dd/MM/yyyy" << true;
        QTest::newRow("month first, bare") << "1/2/2024 9:05 PM|1/31/2024 10:00 AM" << "M/d/yyyy h:mm a" << true;
        QTest::newRow("dotted") << "13.02.24 10:15:00|01.02.24 09:00:00" << "dd.MM.yy HH:mm:ss" << true;
        QTest::newRow("compact") << "31011984|01021990" << "ddMMyyyy" << true;
        QTest::newRow("year first") << "84-03-12|05-03-12" << "yy-MM-dd" << true;
        QTest::newRow("names") << "05 Jan 2024|25 Feb 2024" << "dd MMM yyyy" << false;
        QTest::newRow("Spanish") << "5 de enero de 2024" << "d 'de' MMMM 'de' yyyy" << false;
        QTest::newRow("ambiguous") << "01/02/2024|03/04/2024" << "" << true;
        QTest::newRow("ambiguous with short years") << "24-01-31|25-02-15" << "" << true;
        QTest::newRow("contradictory") << "31/01/2024|01/31/2024" << "" << true;
        QTest::newRow("one outlier") << QString("31/01/2024|").repeated(30) + "01/31/2024" << "dd/MM/yyyy" << true;
    }
    static void detectsDateFormat() {
        QFETCH(const QString, values);
        QFETCH(const QString, pattern);
        QFETCH(const bool, needsOrder);
        DateFormatDetector whole;
        for (const QString& value : values.split('|')) {
            DateFormatDetector part;
            part.add(value.toStdString());
            whole.append(part);
        }
        MW_COMPARE(whole.pattern(), pattern.toStdString());
        QCOMPARE(whole.needsOrder(), needsOrder);
    }

    static void readsByPattern_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("date");
        QTest::newRow("day first") << "dd/MM/yyyy" << "01/02/2024" << 20240201;
        QTest::newRow("month first") << "MM/dd/yyyy" << "01/02/2024" << 20240102;
        QTest::newRow("unpadded") << "DD/MM/YYYY" << "01/02/2024" << 20240201;
        QTest::newRow("same order, other format") << "dd/MM/yyyy" << "1.2.24 10:30" << 20240201;
        QTest::newRow("ISO among them") << "MM/dd/yyyy" << "2024-02-01" << 20240201;
        QTest::newRow("literals") << "yyyy-MM-dd'T'HH:mm:ss'Z'" << "1984-03-12T10:00:00Z" << 19840312;
        QTest::newRow("time first") << "HH:mm dd|MM|yy" << "10:30 12|03|84" << 19840312;
        QTest::newRow("day in the middle") << "yyyyddMM" << "19841203" << 19840312;
        QTest::newRow("other order") << "dd/MM/yyyy" << "01/31/2024" << 0;
        QTest::newRow("no known order") << "yyyy-MM-dd" << "01/02/2024" << 0;
    }
    static void readsByPattern() {
        QFETCH(const QString, pattern);
        QFETCH(const QString, text);
        QFETCH(const int, date);
        const ParsedDate written =
            DatePattern::compile(pattern.toStdString()).value().parse(text.toStdString()).value_or(ParsedDate());
        QCOMPARE((written.date.year * 10'000) + (written.date.month * 100) + written.date.day, date);
        QCOMPARE(written.end, static_cast<std::size_t>(date == 0 ? 0 : text.size()));
    }

    static void refusesBadPatterns() {
        for (const char* pattern : {"dd/mm/yyyy", "MM/yyyy", "dd/MM/yyyy Q", "dd 'de MM yyyy", "dd/MM/yyyy dd"})
            MW_COMPARE(getResultCode(DatePattern::compile(pattern)), "date.pattern");
    }
};

MW_TEST(DatesTest)

} // namespace mw::test

#include "dates_test.moc"

#include "tests/support/fixtures.h"

#include <sys/resource.h>

namespace mw::test {
namespace {

std::string repeatText(const char* text, qsizetype count) {
    return QByteArray(text).repeated(count).toStdString();
}

void limitMemory() {
    // Sanitizer memory would count toward the limit.
#ifndef MW_SANITIZED
    const rlimit limit{500'000'000, 500'000'000};
    ::setrlimit(RLIMIT_DATA, &limit);
#endif
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    static void oversizedInputIsRejectedWithinMemoryLimit_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<int>("count");
        QTest::addColumn<QByteArray>("end");
        QTest::addColumn<QString>("limit");
        const auto add = [](const char* what, const char* file, const char* start, const char* part, int count,
                            const char* end, const char* limit) {
            QTest::newRow(what) << file << QByteArray(start) << QByteArray(part) << count << QByteArray(end) << limit;
        };
        add("a long row", "in.csv", "a,b\n1,2\n1,", "xxxxxxxxxx", 7'000'000, "\n", "limit of 64 MiB");
        add("a long header", "in.csv", "", "xxxxxxxxxx", 7'000'000, "\n1\n", "limit of 64 MiB");
        add("a row of delimiters", "in.csv", "a,b\n1,2\n", ",,,,,,,,,,", 7'000'000, "\n", "limit of 64 MiB");
        add("an open quote", "in.csv", "a,b\n1,2\n1,\"", "xxxxxxx,x\n", 7'000'000, "", "limit of 64 MiB");
        add("one column too many", "in.csv", "", "a,", 20'000, "b\n", "limit of 20,000");
        add("millions of columns", "in.csv", "", "a,", 20'000'000, "b\n", "limit of 20,000");
        add("a long record", "in.jsonl", "{\"a\":\"", "xxxxxxxxxx", 7'000'000, "\"}\n", "limit of 64 MiB");
        add("a deep record", "in.jsonl", "{\"a\":", "[", 1'000'000, "}\n", "limit of 64");
        add("a record of many cells", "in.jsonl", "{\"a\":[", "1,", 10'000'000, "1]}\n", "limit of 10,000,000");
        add("a long assignment", "a.json", "{", "          ", 1'700'000, "}", "limit of 16 MiB");
        add("a deep assignment", "a.json", "{\"a\":", "[", 10'000'000, "}", "limit of 64");
    }
    static void oversizedInputIsRejectedWithinMemoryLimit() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, start);
        QFETCH(const QByteArray, part);
        QFETCH(const int, count);
        QFETCH(const QByteArray, end);
        QFETCH(const QString, limit);
        const TemporaryDirectory directory;
        directory.write("in.csv", "a\n1\n");
        directory.write("a.json", "{}");
        directory.write(file.toStdString(), start.toStdString() + repeatText(part.data(), count) + end.toStdString());
        CliProcess job(directory,
                       "mask " + (file == "a.json" ? "in.csv" : file.toStdString()) +
                           " -o out --assignment a.json --threads 2",
                       limitMemory);
        QCOMPARE(job.waitForExit(), 1);
        MW_VERIFY_CONTAINS(job.readStandardError(), limit.toStdString());
        QVERIFY(!directory.exists("out"));
    }
};

MW_TEST(LimitsTest)

} // namespace mw::test

#include "limits_test.moc"

#include "tests/support/fixtures.h"

#include <QProcess>

namespace mw::test {
namespace {

void startTokenizing(QProcess& process, const TemporaryDirectory& directory, const QString& source,
                     const QString& destination) {
    if (!QFile::exists(QString::fromStdString(directory.path("tokens.json"))))
        directory.write("tokens.json", R"({"first":"Token Consistent","email":"Token Unique","born":"Token Unique"})");
    process.setWorkingDirectory(QString::fromStdString(directory.path()));
    process.start(QString::fromStdString(getCliPath()),
                  {"mask", source, "-o", destination, "--assignment", "tokens.json", "--vault", "vault"});
}

CliResult restoreCustomers(const TemporaryDirectory& directory, const std::string& source) {
    return invokeCli(directory, "restore " + source + " -o - --vault vault --column first email born");
}

} // namespace

class TokensTest : public QObject {
    Q_OBJECT

private slots:
    static void headerlessFileRoundTrips() {
        const std::string input = "1;Mira Voss;mira@example.org;00417\r\n"
                                  "2;\"Marín; Teo\";;5\" disk\r\n"
                                  "3; Jose\u0301 ;NULL;\"NULL\"\r\n"
                                  "4;\"two\nlines, \"\"quoted\"\"\";\"\";=1+1\r\n"
                                  "5;李伟;  ;00417";
        for (const char* mode : {"mw:Token Consistent", "mw:Token Unique"}) {
            const TemporaryDirectory directory;
            directory.write("in.csv", input);
            directory.write("a.json", QString(R"({"2":"%1","3":"%1","4":"%1"})").arg(mode).toStdString());
            QCOMPARE(invokeCli(directory, "mask in.csv --no-header -o out.csv --assignment a.json").status, 2);
            QCOMPARE(invokeCli(directory, "mask in.csv --no-header -o v --assignment a.json --vault v").status, 1);
            QCOMPARE(invokeCli(directory, "mask in.csv --no-header -o out.csv --assignment a.json --vault v").status,
                     0);
            QVERIFY(matchesRegex(directory.read("out.csv"), "(\\d(;\"?(tk_\\w{26}|NULL|  )?\"?){3}(\r\n)?){5}"));
            MW_COMPARE(invokeCli(directory, "restore out.csv --no-header -o - --vault v --column 2 3 4").out, input);

            MW_VERIFY_CONTAINS(
                invokeCli(directory, "erase --vault v --values -", "mira voss\r\n\"Marín; Teo\"\r\n").err,
                "contained 2 of them");
            const CliResult stopped =
                invokeCli(directory, "restore out.csv --no-header -o back.csv --vault v --column 2");
            QCOMPARE(stopped.status, 3);
            MW_VERIFY_CONTAINS(stopped.err, "--keep-erased");
            MW_COMPARE(directory.listFiles(), "a.json in.csv out.csv v");
        }
    }

    static void restoreAllowsTablesWithoutColumn() {
        const TemporaryDirectory directory;
        directory.write("a.json", R"({"name":"Token Unique"})");
        QCOMPARE(invokeCli(directory, "mask - -o people.csv --assignment a.json --vault v", "name\nMira\n").status, 0);
        directory.write("codes.csv", "code\nA\n");
        QCOMPARE(invokeCli(directory, "restore people.csv codes.csv -o back/ --vault v --column nome").status, 1);
        QCOMPARE(invokeCli(directory, "restore people.csv codes.csv -o back/ --vault v --column name").status, 0);
        MW_COMPARE(directory.read("back/people.csv") + directory.read("back/codes.csv"), "name\nMira\ncode\nA\n");
    }

    static void concurrentJobsShareVault() {
        const TemporaryDirectory directory;
        const std::string input = makeCustomersCsv(20'000);
        directory.write("in.csv", input);
        std::array<QProcess, 3> jobs;
        for (std::size_t i = 0; i < jobs.size(); ++i)
            startTokenizing(jobs.at(i), directory, "in.csv", QString::number(i) + ".csv");
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            QVERIFY(jobs.at(i).waitForFinished());
            QVERIFY2(restoreCustomers(directory, std::to_string(i) + ".csv").out == input,
                     jobs.at(i).readAllStandardError().constData());
        }
    }

    static void killedJobOutputIsRestorable() {
        const TemporaryDirectory directory;
        const std::string input = makeCustomersCsv(100'000);
        QProcess process;
        startTokenizing(process, directory, "-", "-");
        // The pipe stays open, so the job cannot finish first.
        process.write(QByteArray::fromStdString(input));
        QVERIFY(QTest::qWaitFor([&] { return process.bytesAvailable() > 1'500'000; }, 30'000));
        process.kill();
        QVERIFY(process.waitForFinished());
        const std::string written = process.readAllStandardOutput().toStdString();
        directory.write("part.csv", written.substr(0, written.rfind('\n') + 1));
        const CliResult back = restoreCustomers(directory, "part.csv");
        QCOMPARE(back.status, 0);
        QVERIFY(back.out.size() > 100'000 && input.starts_with(back.out));
    }
};

MW_TEST(TokensTest)

} // namespace mw::test

#include "tokens_test.moc"

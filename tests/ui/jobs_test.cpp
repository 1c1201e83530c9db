#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDBusConnection>
#include <QDesktopServices>
#include <QDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QProcess>
#include <QTreeWidget>

namespace mw::test {

/// A fake notification service on the test D-Bus session, and a fake file manager and browser.
class FakeDesktop : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    FakeDesktop() : bus_(QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop")) {
        bus_.registerObject("/org/freedesktop/Notifications", this, QDBusConnection::ExportAllSlots);
        bus_.registerService("org.freedesktop.Notifications");
        QDesktopServices::setUrlHandler("file", this, "open");
    }
    ~FakeDesktop() override { QDesktopServices::unsetUrlHandler("file"); }

    QStringList notices;
    QString opened;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming)
    uint Notify(const QString& /*program*/, uint /*replaces*/, const QString& /*icon*/, const QString& summary,
                const QString& body, const QStringList& /*actions*/, const QVariantMap& /*hints*/, int /*timeout*/) {
        notices << summary + " " + body;
        return 1;
    }
    void open(const QUrl& url) { opened = url.toLocalFile(); }

private:
    QDBusConnection bus_;
};

class JobsTest : public QObject {
    Q_OBJECT

private slots:

    static void jobIsReportedAndRepeatable() {
        const TemporaryDirectory directory;
        const std::string workspace = directory.path("work.mwspace");
        const std::string output = directory.path("it's $done.csv");
        FakeDesktop desktop;
        {
            MainWindowDriver driver(writeTestKey(directory), workspace);
            QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(30))));
            driver.click("acceptAllButton");
            driver.click("runButton");
            driver.typeText("destination", output);
            driver.click("--strict");
            driver.click("startJob");
            QTRY_VERIFY(desktop.notices.join(' ').contains("Masking in: done Masked 30 rows"));
            driver.findColumn("born");
            driver.pressKey(Qt::Key_C);
            driver.typeText("pickerSearch", "year only");
            driver.pressKey(Qt::Key_Return);
            driver.selectComboItem("environment", 2);
        }
        const MainWindowDriver later(writeTestKey(directory), workspace);
        later.selectTable("in.csv");
        later.showPage(Page::Jobs);
        later.click("openJobDirectoryButton");
        MW_COMPARE(desktop.opened.toStdString(), QFileInfo(output.c_str()).path().toStdString());
        later.click("showReportButton");
        QTRY_VERIFY(desktop.opened.endsWith(".html"));
        MW_VERIFY_CONTAINS(readFile(desktop.opened.toStdString()), makeTestKey().fingerprint());
        later.click("saveReportButton");
        later.chooseFile(directory.path("report.json"));
        QTRY_VERIFY(directory.waitAndRead("report.json").contains("\"rowsOut\": 30"));

        // The command line reflects the job's decisions at run time, not the current ones.
        const std::string written = readFile(output);
        QVERIFY(QFile::remove(output.c_str()));
        later.click("copyCommandButton");
        QTRY_VERIFY(later.hasText("banner", "on the clipboard"));
        QCOMPARE(QProcess::execute(
                     "sh", {"-c", QFileInfo(getCliPath().c_str()).path() + "/" + QGuiApplication::clipboard()->text()}),
                 0);
        QVERIFY(readFile(output) == written);

        // A repeated job uses the current decisions and the original environment.
        later.click("runAgainButton");
        QTRY_VERIFY(later.hasText("planChanged", "have changed"));
        MW_VERIFY_CONTAINS(later.getLabelText("otherEnvironment"), "runs in DEV");
        MW_COMPARE(later.find<QLineEdit>("destination")->text().toStdString(), output);
        QVERIFY(later.find<QCheckBox>("--strict")->isChecked() && !later.find<QCheckBox>("overwrite")->isChecked());
        later.click("overwrite");
        later.click("startJob");
        QTRY_VERIFY(waitAndReadFile(output).contains("-01-01,"));

        directory.write("in.csv", "other\n1\n");
        later.selectComboItem("environment", 0);
        later.startJob(directory.path("next.csv"));
        QTRY_VERIFY(desktop.notices.last().startsWith("Masking in stopped"));
    }

    static void watchUsesSourceDecisions() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.jsonl", "{\"id\":1,\"who\":{\"surname\":\"Voss\"}}\n")));
        driver.click("acceptAllButton");
        directory.write("landing/1/a.jsonl", "{\"id\":2,\"who\":{\"surname\":\"Lane\"}}\n");
        directory.write("landing/1/b.jsonl", "{\"id\":2,\"phone\":\"713-853-5926\"}\n");
        driver.showPage(Page::Jobs);
        driver.click("watchDirectoryButton");
        driver.typeText("inputDirectory", directory.path("landing"));
        driver.typeText("outputDirectory", directory.path("masked"));
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobFailure", "b.jsonl stopped"));
        MW_VERIFY_CONTAINS(directory.read("masked/1/a.jsonl"), maskValue("LastName", "Lane"));
        QVERIFY(!driver.window.close());
        driver.find<QDialog>()->reject();
        driver.click("cancelSelectedButton");
        auto* history = driver.find<QTreeWidget>("jobHistory");
        QTRY_COMPARE(history->topLevelItem(2)->text(2), "Stopped");

        // The CLI resumes from the window's watch state.
        directory.write("landing/1/b.jsonl", "{\"id\":3}\n");
        driver.click("copyCommandButton");
        QTRY_VERIFY(driver.hasText("banner", "on the clipboard"));
        MW_VERIFY_CONTAINS(invokeCli(directory, QGuiApplication::clipboard()->text().section(' ', 1).toStdString() +
                                                    " --once --quiet-seconds 0")
                               .err,
                           "Files masked: 1. Not masked: 0.");
    }

    static void exportsForDataFactory() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(30))));
        driver.click("delphixTarget");
        driver.click("acceptAllButton");
        driver.triggerAction("exportDataFactory");
        QTRY_VERIFY(driver.hasText("factoryState", "Rows: 30") && driver.find<QWidget>("aggregateCopy") != nullptr);
        driver.click("aggregateCopy");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("first = first, email = email, born = born))"));
    }

    static void queuedJobIsCancelable() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeSlowCsv())));
        driver.click("acceptAllButton");
        driver.showPage(Page::Jobs);
        driver.startJob(directory.path("first.csv"));
        driver.startJob(directory.path("second.csv"));
        auto* history = driver.find<QTreeWidget>("jobHistory");
        const auto outcome = [&](int row) { return history->topLevelItem(row)->text(2).toStdString(); };
        MW_COMPARE(outcome(0), "Queued");
        driver.click("cancelSelectedButton");
        MW_COMPARE(outcome(0), "Cancelled");
        QTRY_VERIFY(matchesRegex(outcome(1), "Running, \\d+%"));
        history->setCurrentItem(history->topLevelItem(1));
        driver.click("cancelSelectedButton");
        QTRY_COMPARE(outcome(1), std::string("Cancelled"));
        MW_COMPARE(directory.listFiles(), "in.csv");
    }
};

MW_TEST(JobsTest)

} // namespace mw::test

#include "jobs_test.moc"

// Captures the manual's screenshots by performing its tasks in the main window.

#include "tests/support/databases.h"
#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"
#include "ui/settings/appearance.h"
#include "ui/settings/preferences.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTabBar>

#include <iostream>

namespace mw::test {
namespace {

class ScreenshotSession {
public:
    /// The window displays file paths, so the files are in a directory with a readable name.
    explicit ScreenshotSession(const QString& images) : images_(images), work_(QDir::temp().filePath("extracts")) {}

    bool captureAll() {
        if (!QDir().mkdir(work_.path())) {
            std::cerr << "Move " << work_.path().toStdString() << " out of the way first.\n";
            return false;
        }
        captureFileWorkflow();
        captureDelphixWorkflow();
        captureDatabaseWorkflow();
        return work_.removeRecursively() && isWhole_;
    }

private:
    [[nodiscard]] std::string path(const char* name) const { return work_.filePath(name).toStdString(); }

    void saveScreenshot(const char* name) {
        QTest::qWait(700);
        isWhole_ &= QGuiApplication::primaryScreen()->grabWindow(0).save(images_.filePath(name) + ".png");
    }

    void waitFor(const MainWindowDriver& driver, const char* label, const std::string& text) {
        isWhole_ &= QTest::qWaitFor([&] { return driver.hasText(label, text); }, 30'000);
    }

    static void chooseOption(MainWindowDriver& driver, const std::string& column, const std::string& algorithm) {
        driver.findColumn(column);
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", algorithm);
        driver.pressKey(Qt::Key_Return);
    }

    void captureFileWorkflow() {
        QFile::copy(getProjectPath("resources/samples/customers.csv").c_str(), work_.filePath("customers.csv"));
        MainWindowDriver driver(key_, {}, false);
        saveScreenshot("welcome");
        isWhole_ &= driver.open(path("customers.csv"));
        for (int column = 0; column < 5; ++column)
            driver.pressKey(Qt::Key_A);
        saveScreenshot("review");
        driver.click("acceptAllButton");
        chooseOption(driver, "BirthDate", "year only");
        driver.showPage(Page::Preview);
        saveScreenshot("preview");
        driver.showPage(Page::Risk);
        driver.find<QListWidget>("quasiIdentifiers")->item(7)->setCheckState(Qt::Unchecked);
        driver.find<QListWidget>("quasiIdentifiers")->item(8)->setCheckState(Qt::Unchecked);
        driver.find<QListWidget>("quasiIdentifiers")->item(9)->setCheckState(Qt::Unchecked);
        saveScreenshot("risk");
        driver.showPage(Page::Jobs);
        driver.click("runButton");
        driver.click("startJob");
        waitFor(driver, "jobResult", "Masked");
        saveScreenshot("jobs");
    }

    void captureDelphixWorkflow() {
        MainWindowDriver driver(key_, {}, false);
        isWhole_ &= driver.open(path("customers.csv"));
        driver.click("delphixTarget");
        driver.click("acceptAllButton");
        driver.findColumn("Phone");
        driver.find<QTabBar>("sampleTabs")->setCurrentIndex(1);
        driver.triggerAction("copyAssignment");
        saveScreenshot("delphix");
        driver.selectComboItem("environment", 2);
        driver.showPage(Page::Customers);
        driver.typeText("customerSearch", "portland");
        isWhole_ &= QTest::qWaitFor([&] { return driver.find<QWidget>("addFound")->isEnabled(); });
        driver.click("addFound");
        saveScreenshot("customers");
        driver.showPage(Page::Algorithms);
        driver.typeText("algorithmSearch", "phone");
        driver.find<QPlainTextEdit>("tryValues")
            ->setPlainText("(713) 853-5926\n+1 415 774 2010\n555-0142 (ask for Mira)");
        saveScreenshot("algorithms");
    }

    void captureDatabaseWorkflow() {
        makeWarehouse(path("warehouse.sqlite"), 200);
        MainWindowDriver driver(key_, {}, false);
        isWhole_ &= driver.open(path("warehouse.sqlite"));
        driver.showPage(Page::Overview);
        saveScreenshot("overview");
        driver.showPage(Page::Review);
        driver.pressKey(Qt::Key_S);
        driver.pressKey(Qt::Key_U);
        driver.triggerAction("dark");
        saveScreenshot("undecided");
    }

    TemporaryDirectory home_;
    std::string key_ = writeTestKey(home_);
    QDir images_;
    QDir work_;
    bool isWhole_ = true;
};

} // namespace
} // namespace mw::test

int main(int argc, char** argv) {
    const mw::test::IsolatedHome home;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    mw::ui::Preferences::setTheme("light");
    mw::ui::setUpApplication();
    return arguments.size() == 2 && mw::test::ScreenshotSession(arguments[1]).captureAll() ? 0 : 1;
}

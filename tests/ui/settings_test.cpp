#include "core/io/key_file.h"
#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"
#include "ui/settings/preferences.h"

#include <QApplication>
#include <QComboBox>
#include <QSplitter>
#include <QTreeWidget>

namespace mw::test {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:

    static void welcomePageOffersSampleAndRecentFiles() {
        const TemporaryDirectory directory;
        {
            MainWindowDriver driver({}, directory.path("work.mwspace"));
            QVERIFY(driver.find<QTreeWidget>("recentWork") == nullptr);
            driver.click("openSampleButton");
            QTRY_VERIFY(driver.hasText("reviewProgress", "0 of 19 decided"));
            driver.pressKey(Qt::Key_A);
            driver.window.resize(1100, 640);
            driver.find<QSplitter>("reviewPanes")->setSizes({300, 500});
            driver.triggerAction("dark");
            QVERIFY(QApplication::palette().base().color().lightness() < 60);
            driver.triggerAction("light");
            QVERIFY(driver.window.close());
        }
        const MainWindowDriver later({}, directory.path("work.mwspace"));
        QCOMPARE(later.window.size(), QSize(1100, 640));
        QTRY_VERIFY(later.find<QTreeWidget>("recentWork") != nullptr);
        auto* recent = later.find<QTreeWidget>("recentWork");
        MW_COMPARE(recent->topLevelItem(0)->text(1).toStdString(), "1 of 19 decided");
        recent->setCurrentItem(recent->topLevelItem(0));
        QTest::keyClick(recent, Qt::Key_Return);
        QTRY_VERIFY(later.hasText("reviewProgress", "fully scanned 200"));
        QVERIFY(later.find<QSplitter>("reviewPanes")->sizes()[1] > 330);

        const MainWindowDriver other;
        QTRY_VERIFY(other.find<QTreeWidget>("recentWork") != nullptr);
        MW_COMPARE(other.find<QTreeWidget>("recentWork")->topLevelItem(0)->text(0).toStdString(), "work");
    }

    static void keyImportPreservesPreviousKey() {
        const TemporaryDirectory directory;
        const std::string own = loadKeyFile({})->fingerprint();
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(5))));
        driver.triggerAction("key");
        MW_COMPARE(driver.getLabelText("fingerprint"), own);
        driver.click("backUpKey");
        driver.chooseFile(writeTestKey(directory));
        QTRY_VERIFY(driver.hasText("keyBanner", "never replaced"));
        driver.click("backUpKey");
        driver.chooseFile(directory.path("backup.key"));
        QTRY_VERIFY(driver.hasText("keyBanner", "Saved"));
        MW_COMPARE(loadKeyFile(directory.path("backup.key"))->fingerprint(), own);
        QCOMPARE(QFile::permissions(directory.path("backup.key").c_str()) & (QFile::ReadGroup | QFile::ReadOther), 0);

        driver.click("importKey");
        driver.chooseFile(directory.path("in.csv"));
        QTRY_VERIFY(driver.hasText("keyBanner", "not a Maskwright key"));
        driver.click("importKey");
        driver.chooseFile(directory.path("key"));
        QTRY_VERIFY(driver.hasText("keyBanner", makeTestKey().fingerprint()));
        MW_COMPARE(loadKeyFile({})->fingerprint(), own);
        driver.click("bannerButton");
        QTRY_COMPARE(driver.getLabelText("fingerprint"), makeTestKey().fingerprint());
        MW_COMPARE(loadKeyFile({})->fingerprint(), makeTestKey().fingerprint());
        QTRY_VERIFY(driver.getCellText("reviewTable", 1, 6).ends_with(maskValue("FirstName", "Mira")));

        driver.selectComboItem("previousKeys", 0);
        QTRY_VERIFY(driver.hasText("keyBanner", own));
        driver.click("bannerButton");
        QTRY_COMPARE(driver.getLabelText("fingerprint"), own);
    }
};

MW_TEST(SettingsTest)

} // namespace mw::test

#include "settings_test.moc"

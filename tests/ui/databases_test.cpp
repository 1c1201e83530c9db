#include "tests/support/databases.h"
#include "tests/support/main_window_driver.h"
#include "ui/review/review_model.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeWidget>

namespace mw::test {
namespace {

void fillInLogin(const MainWindowDriver& driver, const TestDatabase& database) {
    const db::ServerLocation server = database.server();
    for (const auto& [field, text] : {std::pair{"host", server.host},
                                      {"port", server.port},
                                      {"database", server.database},
                                      {"user", server.user},
                                      {"password", server.password}})
        driver.typeText(field, text);
}

void chooseAlgorithm(MainWindowDriver& driver, int column, const char* name) {
    driver.selectColumn(column);
    driver.pressKey(Qt::Key_C);
    QTest::keyClicks(QApplication::focusWidget(), name);
    driver.pressKey(Qt::Key_Return);
}

} // namespace

class DatabasesTest : public QObject {
    Q_OBJECT

private slots:
    static void connectsReviewsAndMasksIntoAnotherServer() {
        const TestDatabase shop(Engine::Postgres, makeShopScript(Engine::Postgres));
        const TestDatabase copy(Engine::Mysql);
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        driver.click("connectButton");
        fillInLogin(driver, shop);
        driver.typeText("password", "wrong");
        driver.click("testConnection");
        QTRY_VERIFY(driver.hasText("connectionStatus", "Check the user and the password"));
        driver.typeText("password", shop.server().password);
        driver.click("testConnection");
        QTRY_VERIFY(driver.hasText("connectionStatus", "Tables: 6"));
        MW_COMPARE(driver.find<QTreeWidget>("databaseTables")->topLevelItem(0)->text(0).toStdString(), "public");
        driver.click("useConnection");

        driver.selectTable("customers");
        chooseAlgorithm(driver, 1, "Null Secure");
        QTRY_VERIFY(driver.hasText("inspectorWarning", "NOT NULL. dlpx-core:CM Alpha-Numeric fits."));
        driver.triggerAction("undo");
        driver.selectTable("orders");
        chooseAlgorithm(driver, 1, "CM Numeric");
        QTRY_VERIFY(driver.hasText("inspectorWarning", "customers.customer_id, which is kept"));
        driver.triggerAction("undo");
        driver.selectTable("customers");
        chooseAlgorithm(driver, 0, "CM Numeric");
        driver.selectTable("orders");
        MW_COMPARE(driver.getCellText("reviewTable", 1, ui::ReviewModel::DecisionText), "✓ CM Numeric, inherited");

        driver.selectTable("staff");
        driver.selectTable("shipments");
        driver.selectTable("products");
        driver.selectTable("items");
        driver.selectComboItem("reviewScope", 1);
        driver.click("acceptAllButton");
        driver.click("runButton");
        driver.click("chooseServer");
        driver.selectComboItem("engine", 1);
        fillInLogin(driver, copy);
        driver.click("useConnection");
        QTRY_VERIFY(driver.find<QLineEdit>("destination")->text().startsWith("mysql://admin@"));
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobResult", "Masked 276 rows of 6 tables"));
        MW_COMPARE(copy.queryAsText(
                       "SELECT count(*) FROM orders JOIN customers USING (customer_id) WHERE email NOT LIKE 'buyer%'"),
                   "60");
        driver.showPage(Page::Jobs);
        MW_COMPARE(driver.find<QTreeWidget>("jobHistory")->topLevelItem(0)->text(2).toStdString(), "✓ Done");
    }

    static void reopenedQueryPromptsForPassword() {
        const TestDatabase shop(Engine::Mysql, makeShopScript(Engine::Mysql));
        const TemporaryDirectory directory;
        {
            const MainWindowDriver driver({}, directory.path("work.mwspace"));
            driver.click("connectButton");
            driver.selectComboItem("engine", 1);
            fillInLogin(driver, shop);
            driver.click("testConnection");
            QTRY_VERIFY(driver.hasText("connectionStatus", "MariaDB"));
            driver.find<QTabWidget>("browser")->setCurrentIndex(1);
            driver.find<QPlainTextEdit>("query")->setPlainText("SELECT nonsense FROM staff");
            driver.click("previewQuery");
            QTRY_VERIFY(driver.hasText("connectionStatus", "nonsense"));
            driver.find<QPlainTextEdit>("query")->setPlainText("SELECT last_name FROM staff ORDER BY 1");
            driver.click("previewQuery");
            QTRY_COMPARE(driver.getCellText("queryPreview", 0, 0), std::string("Lindqvist"));
            driver.click("useConnection");
            driver.selectTable("query");
            driver.click("acceptAllButton");
        }
        const std::string logins = readFile(qgetenv("XDG_CONFIG_HOME").toStdString() + "/maskwright/connections.ini");
        MW_VERIFY_CONTAINS(logins, "admin@");
        QVERIFY(!(logins + directory.read("work.mwspace")).contains(shop.server().password));

        const MainWindowDriver later({}, directory.path("work.mwspace"));
        QTRY_COMPARE(later.getTreeSummary("query"), std::string("PII +1|✓"));
        later.find<QTreeWidget>("sourceTree")
            ->setCurrentItem(later.find<QTreeWidget>("sourceTree")->findItems("query", Qt::MatchRecursive).value(0));
        QTRY_VERIFY(later.find<QLineEdit>("password") != nullptr);
        MW_COMPARE(later.find<QLineEdit>("user")->text().toStdString(), "admin");
        later.typeText("password", shop.server().password);
        later.click("useConnection");
        QTRY_VERIFY(later.hasText("reviewProgress", "fully scanned 4   ·   1 of 1 decided"));
    }

    static void keychainStoresPassword() {
        QVERIFY2(qEnvironmentVariableIsSet("MW_TEST_KEYCHAIN"),
                 "Run it through ./do test, or tests/support/with-keychain.");
        const TestDatabase shop(Engine::Postgres, makeShopScript(Engine::Postgres));
        const TemporaryDirectory directory;
        {
            const MainWindowDriver driver({}, directory.path("work.mwspace"));
            driver.click("connectButton");
            fillInLogin(driver, shop);
            driver.click("keychain");
            driver.click("useConnection");
            driver.selectTable("staff");
            MW_COMPARE(driver.getLabelText("keychainBanner"), "");
        }
        const MainWindowDriver later({}, directory.path("work.mwspace"));
        later.selectTable("staff");
        QVERIFY(!readFile(qgetenv("XDG_CONFIG_HOME").toStdString() + "/maskwright/connections.ini")
                     .contains(shop.server().password));
    }

    static void prodPreviewFollowsFileForeignKeys() {
        const TemporaryDirectory directory;
        directory.write("in/customers.csv", "customer_id,surname\n7,Voss\n8,Lane\n");
        directory.write("in/visits.csv", "who,phone\n8,713-853-5926\n7,713-853-5927\n");
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.path("in")));
        driver.selectTable("visits.csv");
        driver.selectComboItem("reviewScope", 1);
        driver.click("acceptAllButton");
        driver.triggerAction("foreignKeys");
        driver.selectComboItem("parentTable", 0);
        driver.click("addForeignKey");
        driver.click("applyForeignKeys");
        driver.selectComboItem("environment", 2);
        driver.showPage(Page::Customers);
        MW_COMPARE(driver.find<QComboBox>("customerPath")->currentText().toStdString(), "through who, to customers");
        driver.typeText("idEntry", "7");
        driver.click("addIds");
        QTRY_VERIFY(driver.hasText("customerSummary", "1 matched"));
        driver.showPage(Page::Preview);
        const std::string masked = maskValue("Phone US", "713-853-5927");
        QTRY_COMPARE(driver.getCellText("maskedTable", 1, 1), masked);
        MW_COMPARE(driver.getCellText("maskedTable", 0, 1), "713-853-5926");
        driver.startJob(directory.path("out/"));
        QTRY_COMPARE(directory.waitAndRead("out/visits.csv"), "who,phone\n8,713-853-5926\n7," + masked + "\n");
    }
};

MW_TEST(DatabasesTest)

} // namespace mw::test

#include "databases_test.moc"

#include "tests/support/databases.h"
#include "tests/support/main_window_driver.h"
#include "ui/assignment_export.h"

#include <QClipboard>

namespace mw::test {
namespace {

/// Opens a database of two tables as a whole, and accepts all suggestions.
void openTwoTables(MainWindowDriver& driver, const TemporaryDirectory& directory) {
    makeWarehouse(directory.path("w.sqlite"), 2);
    QVERIFY(driver.open(directory.path("w.sqlite")));
    driver.click("acceptAllButton");
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    static void wholeDatabaseExportsEveryTable() {
        const TemporaryDirectory directory;
        const TemporaryDirectory output;
        MainWindowDriver driver;
        openTwoTables(driver, directory);
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.chooseFile(output.path());
        QTRY_VERIFY2(driver.hasText("banner", "one for each table: 2"), driver.getLabelText("banner").c_str());
        MW_COMPARE(output.listFiles(), "crm_accounts.json crm_contacts.json");
        MW_VERIFY_CONTAINS(output.read("crm_contacts.json"), "dlpx-core:Email");
    }

    static void existingFileIsReplacedOnlyOnRequest() {
        const TemporaryDirectory directory;
        const TemporaryDirectory output;
        output.write("crm_accounts.json", "earlier");
        MainWindowDriver driver;
        openTwoTables(driver, directory);
        driver.pressKey(Qt::CTRL | Qt::Key_E);
        driver.chooseFile(output.path());
        QTRY_VERIFY(driver.hasText("banner", "Nothing was exported"));
        MW_COMPARE(output.listFiles() + " " + output.read("crm_accounts.json"), "crm_accounts.json earlier");
        driver.click("bannerButton");
        QTRY_VERIFY(driver.hasText("banner", "one for each table: 2"));
        MW_VERIFY_LACKS(output.read("crm_accounts.json"), "earlier");
    }

    static void singleTableActionNamesItsTable_data() {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<QByteArray>("label");
        for (const auto& [action, label] : {std::pair{"copyAssignment", "banner"},
                                            {"paste", "banner"},
                                            {"exportDataFactory", "factoryWarning"},
                                            {"exportFindings", "runSummary"},
                                            {"restore", "runSummary"}})
            QTest::newRow(action) << QByteArray(action) << QByteArray(label);
    }
    static void singleTableActionNamesItsTable() {
        QFETCH(const QByteArray, action);
        QFETCH(const QByteArray, label);
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        openTwoTables(driver, directory);
        QGuiApplication::clipboard()->setText(R"({"phone":"mw:Constant"})");
        driver.triggerAction(action.constData());
        QTRY_VERIFY2(driver.hasText(label.constData(), "covers only the table \"crm_accounts\""),
                     driver.getLabelText(label.constData()).c_str());
    }

    static void fileNamesAreDistinctAndInsideTheDirectory() {
        const TemporaryDirectory output;
        const std::vector<ui::TableAssignment> tables{{"a", "t", "{}", "{}"},
                                                      {"b", "t", "{}", ""},
                                                      {"a", "../u", "{}", ""},
                                                      {"a", "v", "{}", ""},
                                                      {"a", "V", "{}", ""}};
        MW_VERIFY_SUCCESS(ui::saveAssignments(output.path(), tables, {}, false));
        MW_COMPARE(output.listFiles(), "V-2.json _.._u.json a.t.date-formats.json a.t.json b.t.json v.json");
    }

    static void inputIsNeverReplaced() {
        const TemporaryDirectory output;
        const std::vector<ui::TableAssignment> tables{{"a", "s", "{}", ""}, {"a", "t", "{}", ""}};
        MW_COMPARE(getResultCode(ui::saveAssignments(output.path(), tables, {output.write("t.json", "input")}, true)),
                   "output.is-source");
        MW_COMPARE(output.listFiles() + " " + output.read("t.json"), "t.json input");
    }

    static void workspacePlanExportNamesSource() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("a.csv", "n\n1\n")));
        driver.dropFile(directory.write("b.csv", "n\n2\n"));
        driver.selectTable("b.csv");
        driver.selectComboItem("reviewScope", static_cast<int>(ui::ReviewScope::Workspace));
        driver.triggerAction("exportPlan");
        driver.chooseFile(directory.path("plan.json"));
        QTRY_VERIFY2(driver.hasText("banner", "covers only the source"), driver.getLabelText("banner").c_str());
    }
};

MW_TEST(ExportTest)

} // namespace mw::test

#include "export_test.moc"

#include "tests/support/main_window_driver.h"
#include "tests/support/workspaces.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

#include <filesystem>

namespace mw::test {
namespace {

std::string exportPlanText(const MainWindowDriver& driver) {
    const TemporaryDirectory output;
    driver.triggerAction("exportPlan");
    driver.chooseFile(output.path("out.plan.json"));
    return output.waitAndRead("out.plan.json");
}

} // namespace

class WholeSourceTest : public QObject {
    Q_OBJECT

private slots:
    static void planEqualsTheCommandLines() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.click("acceptAllButton");
        const std::string plan = exportPlanText(driver);
        MW_VERIFY_CONTAINS(plan, "mw:Replace Matches");
        MW_VERIFY_CONTAINS(plan, "\"links\"");
        MW_COMPARE(plan, runCliExpecting(0, directory, "scan shop --write-plan -").out);
    }

    static void inferredForeignKeyIsRemovedAndRestored() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.triggerAction("foreignKeys");
        MW_COMPARE(driver.find<QListWidget>("foreignKeys")->item(0)->text().toStdString(),
                   "orders (customer_id)  →  customers (id) (inferred from names and values)");
        driver.click("removeForeignKey");
        driver.click("applyForeignKeys");
        QTRY_VERIFY(driver.isAnalyzed());
        MW_VERIFY_LACKS(exportPlanText(driver), "\"links\"");
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(driver.isAnalyzed());
        MW_VERIFY_CONTAINS(exportPlanText(driver), "\"links\"");
        driver.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QTRY_VERIFY(driver.isAnalyzed());
        driver.triggerAction("foreignKeys");
        QVERIFY(driver.find<QListWidget>("foreignKeys")->item(0)->text().endsWith("(inferred, not used)"));
        driver.click("useForeignKey");
        driver.click("applyForeignKeys");
        QTRY_VERIFY(driver.isAnalyzed());
        MW_VERIFY_CONTAINS(exportPlanText(driver), "\"links\"");
    }

    static void runWaitsForTheAnalysisAndReopensKeptCopies() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.findColumn("customers email");
        driver.pressKey(Qt::Key_X);
        QTRY_VERIFY(driver.isAnalyzed());
        driver.click("acceptAllButton");
        driver.findColumn("customers email");
        // No event is processed between these actions, so the analysis cannot end.
        driver.triggerAction("skipTable");
        driver.triggerAction("acceptAll");
        driver.triggerAction("run");
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "The job's options will appear afterwards");
        QTRY_VERIFY(driver.hasText("banner", "Columns still to decide"));
        driver.click("bannerButton");
        driver.typeText("destination", directory.path("out/"));
        driver.click("startJob");
        QTRY_VERIFY2(driver.hasText("jobResult", "No original identifier"), driver.getLabelText("jobFailure").c_str());
        MW_VERIFY_LACKS(directory.read("out/pages.csv"), "mira-okafor");
    }

    static void previewsShowWhatTheJobWrites() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.click("acceptAllButton");
        driver.startJob(directory.path("out/"));
        QTRY_VERIFY2(driver.hasText("jobResult", "of 3 tables"), driver.getLabelText("jobFailure").c_str());
        const std::string slug = parseCsvRows(directory.read("out/pages.csv"))[1][1];
        QVERIFY(slug.starts_with("gift-") && !slug.contains("okafor"));
        driver.findColumn("pages slug");
        const auto* examples = driver.find<QTreeWidget>("examples");
        QTRY_VERIFY(examples->topLevelItemCount() > 0 && examples->topLevelItem(0)->text(1).toStdString() == slug);
        MW_COMPARE(driver.getLabelText("indexNotice"), "");

        driver.showPage(Page::Preview);
        for (const QString table : {"orders.csv", "pages.csv"}) {
            driver.selectTable(table);
            const Rows rows = parseCsvRows(directory.read("out/" + table.toStdString()));
            for (int row = 0; row < 20; ++row) {
                for (int column = 0; std::cmp_less(column, rows[0].size()); ++column)
                    QTRY_COMPARE(driver.getCellText("maskedTable", row, column), rows[row + 1][column]);
            }
        }
        auto* masked = driver.find<QTableView>("maskedTable");
        masked->setCurrentIndex(masked->model()->index(0, 1));
        QTRY_COMPARE(driver.find<QPlainTextEdit>("freeTextMasked")->toPlainText().toStdString(), slug);
        QVERIFY(driver.find<QSlider>("threshold") == nullptr);
    }

    static void riskWaitsForTheIndex() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.selectTable("orders.csv");
        driver.showPage(Page::Risk);
        QTRY_VERIFY(driver.hasText("riskSummary", "in a group of at least 2"));
        driver.triggerAction("acceptAll");
        QVERIFY(driver.hasText("riskSummary", "in a group of at least 2"));
        driver.showPage(Page::Review);
        driver.findColumn("first_name");
        driver.showPage(Page::Risk);
        driver.triggerAction("keep");
        MW_COMPARE(driver.getLabelText("riskSummary"), "Indexing the source's identifiers…");
        QTRY_VERIFY(driver.hasText("riskSummary", "in a group of at least 2"));
    }

    static void stoppedJobLeadsToTheColumn() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(writeLinkedFiles(directory)));
        driver.click("acceptAllButton");
        driver.findColumn("orders first_name");
        driver.pressKey(Qt::Key_K);
        driver.showPage(Page::Jobs);
        driver.selectTable("customers.csv");
        driver.startJob(directory.path("out/"));
        QTRY_VERIFY(driver.hasText("jobFailure", "\"orders.first_name\" has values of"));
        driver.click("bannerButton");
        MW_COMPARE(driver.getLabelText("inspectorName"), "first_name");
        QVERIFY(driver.window.windowTitle().startsWith("orders") && driver.hasText("reviewProgress", "4 of 5 decided"));
        driver.pressKey(Qt::Key_K);
        driver.startJob(directory.path("out/"));
        QTRY_VERIFY2(driver.hasText("jobResult", "The copy contains original values"),
                     driver.getLabelText("jobFailure").c_str());
    }

    static void columnThatBecamePersonalIsScannedAgain() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", "n,value\n1,red\n2,green\n3,red\n4,blue\n")));
        driver.click("acceptAllButton");
        directory.write("in.csv", "n,value\n1,Mary Johnson\n2,Peter Novak\n3,Laura Garcia\n4,David Miller\n");
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobFailure", "classified as personal"));
        driver.click("bannerButton");
        QTRY_VERIFY(driver.isAnalyzed() && driver.hasText("reviewProgress", "1 of 2 decided"));
        MW_COMPARE(driver.getLabelText("inspectorName"), "value");
    }

    static void identifierInATableNameLeadsToTheAllowList() {
        const TemporaryDirectory directory;
        const std::string shop = writeLinkedFiles(directory);
        directory.write("shop/Mira Okafor.csv", "size,colour\n1,red\n2,green\n");
        MainWindowDriver driver;
        QVERIFY(driver.open(shop));
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "add the value to the allow list");
        driver.click("acceptAllButton");
        driver.click("runButton");
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "add the value to the allow list");
        driver.click("bannerButton");
        QVERIFY(driver.find<QDialog>()->inherits("mw::ui::RulesDialog"));
    }

    static void releasedWorkspaceGivesTheSameValues() {
        const TemporaryDirectory directory;
        std::filesystem::copy(getProjectPath("tests/released/0.1.0"), directory.path());
        const MainWindowDriver driver(directory.path("key"), directory.path("workspace.mwspace"));
        QTRY_VERIFY(!driver.getTreeSummary("leads.csv").empty());
        auto* tree = driver.find<QTreeWidget>("sourceTree");
        for (QTreeWidgetItem* item : tree->findItems("people", Qt::MatchRecursive | Qt::MatchStartsWith)) {
            if (item->childCount() == 0 && item->parent()->text(0) == "Files")
                tree->setCurrentItem(item);
        }
        QTRY_VERIFY(driver.hasText("tableBanner", "people.csv"));
        driver.click("bannerButton");
        driver.chooseFile(directory.path("people.csv"));
        QTRY_VERIFY(driver.isAnalyzed());
        driver.selectComboItem("environment", 0);
        driver.startJob(directory.path("again.csv"));
        QTRY_VERIFY2(driver.hasText("jobResult", "Masked 3 rows"), driver.getLabelText("jobFailure").c_str());
        const Rows expected = parseCsvRows(directory.read("masked.csv"));
        const Rows actual = parseCsvRows(directory.read("again.csv"));
        // The released plan, which wrote masked.csv, has the workspace's rules for these columns.
        for (const std::string name : {"surname", "born"}) {
            const auto column = std::ranges::find(expected[0], name) - expected[0].begin();
            for (std::size_t row = 1; row < expected.size(); ++row)
                MW_COMPARE(actual[row][column], expected[row][column]);
        }
    }
};

MW_TEST(WholeSourceTest)

} // namespace mw::test

#include "whole_source_test.moc"

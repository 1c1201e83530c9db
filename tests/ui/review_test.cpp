#include "tests/support/databases.h"
#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"
#include "ui/review/review_list.h"
#include "ui/widgets/bar_chart.h"

#include <QListWidget>
#include <QTabBar>
#include <QTreeWidget>

namespace mw::test {
namespace {

using Model = ui::ReviewModel;

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:

    static void reviewsDatabaseByKeyboard() {
        const TemporaryDirectory directory;
        makeWarehouse(directory.path("w.sqlite"), 12);
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.path("w.sqlite")));
        MW_VERIFY_CONTAINS(driver.getLabelText("reviewProgress"),
                           "12 of 12 tables fully scanned   ·   0 of 180 decided");
        auto* list = driver.find<ui::ReviewList>();

        // One command applies a decision to all columns of the same category, regardless of name.
        driver.findColumn("crm_contacts EMAIL");
        driver.pressKey(Qt::Key_U);
        MW_COMPARE(driver.getLabelText("inspectorName"), "email");
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", "email unique");
        driver.pressKey(Qt::Key_Return);
        driver.pressKey(Qt::Key_L);
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"),
                           "Applied Email Unique to columns similar to crm_contacts.email");
        driver.pressKey(Qt::Key_U);
        driver.typeText("search", "email address");
        const int addresses = list->model()->rowCount();
        QVERIFY(addresses > 2);
        for (int row = 0; row < addresses; ++row)
            MW_VERIFY_CONTAINS(driver.getCellText("reviewTable", row, Model::DecisionText), "✓ Email Unique");
        driver.pressKey(Qt::Key_Escape);
        list->setFocus();
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        MW_VERIFY_CONTAINS(driver.getLabelText("reviewProgress"), "1 of 180 decided");

        // High-confidence columns are accepted together. The cursor then visits the others, and undo restores its
        // position.
        driver.pressKey(Qt::Key_S);
        driver.pressKey(Qt::Key_U);
        const int undecidedCount = list->model()->rowCount();
        QVERIFY2(undecidedCount > 1 && undecidedCount < 30, std::to_string(undecidedCount).c_str());
        const auto first = list->currentColumn();
        driver.pressKey(Qt::Key_A);
        QVERIFY(list->model()->rowCount() == undecidedCount - 1 && list->currentColumn() != first);
        driver.pressKey(Qt::CTRL | Qt::Key_Z);
        QVERIFY(list->currentColumn() == first);
        driver.pressKey(Qt::CTRL | Qt::Key_A);
        driver.pressKey(Qt::Key_A);
        MW_VERIFY_CONTAINS(driver.getLabelText("reviewProgress"), "180 of 180 decided");

        driver.pressKey(Qt::Key_Escape);
        driver.findColumn("crm_orders contact_id");
        QTRY_VERIFY(driver.window.windowTitle().startsWith("crm_orders"));
        driver.pressKey(Qt::SHIFT | Qt::Key_K);
        MW_VERIFY_CONTAINS(driver.getLabelText("banner"), "Kept although classified as personal: crm_orders.");
        driver.pressKey(Qt::Key_X);
        QVERIFY(driver.getTreeSummary("crm_orders").ends_with("–"));
        driver.startJob(directory.path("out.sqlite"));
        QTRY_VERIFY(driver.hasText("jobResult", "of 11 tables"));

        driver.triggerAction("exportReview");
        driver.chooseFile(directory.path("review.html"));
        QTRY_VERIFY(directory.waitAndRead("review.html").contains("w.sqlite: crm_orders"));
    }

    static void sortsAndFiltersColumns() {
        const TemporaryDirectory directory;
        makeWarehouse(directory.path("w.sqlite"), 4);
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.path("w.sqlite")));
        auto* list = driver.find<ui::ReviewList>();
        driver.selectColumn(2);
        driver.pressKey(Qt::SHIFT | Qt::Key_Down);
        const std::set before(std::from_range, list->selectedColumns());
        for (int row = 0; row < list->model()->rowCount(); ++row)
            QCOMPARE_GE(std::stoi(driver.getCellText("reviewTable", row, Model::Confidence)), 50);
        list->sortByColumn(Model::Confidence, Qt::DescendingOrder);
        MW_COMPARE(driver.getCellText("reviewTable", 0, Model::Confidence), "99%");
        QVERIFY(before.size() == 2 && std::set(std::from_range, list->selectedColumns()) == before);

        driver.selectTable("crm_orders");
        for (const char* name : {"byCategory", "byTable", "byConfidence", "byReviewStatus"}) {
            driver.showPage(Page::Overview);
            QTRY_VERIFY(driver.find<ui::BarChart>(name) != nullptr);
            auto* chart = driver.find<ui::BarChart>(name);
            QTRY_VERIFY(!driver.find<ui::BarChart>("byCategory")->bars().labels.isEmpty());
            const int bar = name == std::string("byReviewStatus") ? 2 : 0;
            qreal columns = 0;
            for (const ui::BarChart::Series& series : chart->bars().series)
                columns += series.values[bar];
            QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->getBarRect(bar).center().toPoint());
            QVERIFY(list->isVisible() && columns > 0);
            QCOMPARE(list->model()->rowCount(), columns);
        }
        driver.click("selectedBar");
        QCOMPARE(list->model()->rowCount(), 60);
    }

    static void showsColumnAndRiskCharts() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write(
            "in.csv", "zip_code,birth_date,<i>n</"
                      "i>\n77002,1984-03-12,1\n77002,1984-03-12,1\n77003,1984-05-01,1\n77009,1984-11-30,2\n")));
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", "keep prefix");
        driver.pressKey(Qt::Key_Return);
        driver.find<QTabBar>("sampleTabs")->setCurrentIndex(1);
        const auto chart = [&](const char* name) {
            return driver.find<ui::BarChart>(name)->accessibleDescription().toStdString();
        };
        QTRY_COMPARE(chart("sampleChart"), std::string("99999: Before 4\n999**: After 4"));
        driver.find<QTabBar>("sampleTabs")->setCurrentIndex(2);
        QTRY_VERIFY(chart("sampleChart").starts_with("77002: Before 2") &&
                    chart("sampleChart").ends_with("770**: After 4"));

        driver.selectColumn(1);
        driver.pressKey(Qt::Key_C);
        driver.typeText("pickerSearch", "year only");
        driver.pressKey(Qt::Key_Return);
        driver.pressKey(Qt::CTRL | Qt::Key_4);
        QTRY_VERIFY(driver.hasText("riskSummary", "in a group of at least 4"));
        MW_COMPARE(driver.find<QTreeWidget>("riskMetrics")->topLevelItem(1)->text(1).toStdString(), "2 (50%)");
        MW_VERIFY_CONTAINS(chart("groupSizes"), "3–4: After masking 100%");
        driver.find<QListWidget>("quasiIdentifiers")->item(2)->setCheckState(Qt::Checked);
        QTRY_VERIFY(driver.hasText("riskSummary", "1 of 4"));
        driver.click("suggestQuasiIdentifiers");
        QTRY_VERIFY(driver.hasText("riskSummary", "at least 4"));
    }
};

MW_TEST(ReviewTest)

} // namespace mw::test

#include "review_test.moc"

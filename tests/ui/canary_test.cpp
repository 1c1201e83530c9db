#include "tests/support/canaries.h"
#include "tests/support/main_window_driver.h"

namespace mw::test {

class CanaryTest : public QObject {
    Q_OBJECT

private slots:
    static void windowOutputContainsNoCanary() {
        const CanaryTable table(5, 60);
        const TemporaryDirectory source;
        const TemporaryDirectory work;
        {
            MainWindowDriver driver(writeTestKey(work), work.path("work.mwspace"), false);
            QVERIFY(driver.open(source.write("t.csv", table.toCsv())));
            driver.dropFile(source.write("plan.json", table.makePlan()));
            QTRY_VERIFY(driver.hasText("banner", "imported"));
            for (const Page page : {Page::Overview, Page::Preview, Page::Risk, Page::Review})
                driver.showPage(page);
            driver.startJob(work.path("out.csv"));
            QVERIFY2(QTest::qWaitFor([&] { return driver.hasText("jobResult", "Masked 60 rows"); }, 30'000),
                     driver.getLabelText("jobFailure").c_str());
            for (const auto& [action, file] : {std::pair{"exportPlan", "plan.json"},
                                               {"exportAssignment", "assignment.json"},
                                               {"exportReview", "review.html"},
                                               {"exportCatalogue", "tags.csv"}}) {
                driver.triggerAction(action);
                driver.chooseFile(work.path(file));
                QTRY_VERIFY(work.listFiles().contains(file));
            }
            // An open workspace also has a journal file.
            MW_COMPARE(table.findCanaryInDirectory(work.path()) + table.findCanaryInDirectory(driver.home.path()), "");
        }
        MW_COMPARE(table.findCanaryInDirectory(work.path()) +
                       table.findCanaryInDirectory(qgetenv("XDG_DATA_HOME").toStdString()),
                   "");
        MW_VERIFY_CONTAINS(table.findCanaryInDirectory(source.path()), "t.csv");
    }
};

MW_TEST(CanaryTest)

} // namespace mw::test

#include "canary_test.moc"

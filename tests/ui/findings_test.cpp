#include "tests/support/main_window_driver.h"

#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>

namespace mw::test {
namespace {

constexpr std::string_view notes =
    "id,notes\n1,Mira Voss wrote <b>twice</b> from 555-0142\n2,Please ring Dario Keller about the late delivery\n";

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    static void thresholdUpdatesPreviewAndIsUndoable() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", notes)));
        driver.click("acceptAllButton");
        driver.showPage(Page::Preview);
        QTRY_COMPARE(driver.getCellText("maskedTable", 0, 1),
                     std::string("XXXXXXXXX wrote <b>twice</b> from XXXXXXXX"));
        QVERIFY(driver.find<QSlider>("threshold") == nullptr);

        auto* table = driver.find<QTableView>("originalTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        const auto prose = [&](const char* name) {
            return driver.find<QPlainTextEdit>(name)->toPlainText().toStdString();
        };
        QTRY_VERIFY(
            matchesRegex(prose("freeTextOriginal"),
                         "Mira Voss \\[Person \\d+%\\] wrote <b>twice</b> from 555-0142 \\[Phone number 40%\\]"));

        for (int step = 0; step < 3; ++step)
            QTest::keyClick(driver.find<QSlider>("threshold"), Qt::Key_PageUp);
        MW_COMPARE(driver.getLabelText("thresholdPercent"), "55%");
        QTRY_VERIFY(driver.getCellText("maskedTable", 0, 1).ends_with("555-0142") &&
                    prose("freeTextMasked").ends_with("555-0142"));
        driver.startJob(directory.path("out.csv"));
        QTRY_VERIFY(driver.hasText("jobResult", "Masked 2 rows"));
        MW_VERIFY_CONTAINS(directory.read("out.csv"), "XXXXXXXXX wrote <b>twice</b> from 555-0142");

        driver.find<QAction>("undo")->trigger();
        MW_COMPARE(driver.getLabelText("thresholdPercent"), "25%");
    }

    static void exportMatchesCli() {
        const TemporaryDirectory directory;
        MainWindowDriver driver(writeTestKey(directory));
        QVERIFY(driver.open(directory.write("in.csv", notes)));
        driver.find<QAction>("exportFindings")->trigger();
        driver.click("startJob");
        QTRY_VERIFY(driver.hasText("jobResult", "It is not masked"));
        MW_COMPARE(directory.read("in-findings.csv"), invokeCli(directory, "entities in.csv --column notes -o -").out);
    }
};

MW_TEST(FindingsTest)

} // namespace mw::test

#include "findings_test.moc"

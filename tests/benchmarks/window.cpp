// Times the window: `time_window PROGRAM LARGE.csv`, where the file is like the sample, or
// `time_window --shape TITLE SOURCE DESTINATION` for any source. It prints rows of a Markdown table.

#include "tests/support/databases.h"
#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"
#include "ui/review/review_model.h"
#include "ui/settings/appearance.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTableView>
#include <QTimer>

#include <filesystem>
#include <print>

namespace mw::test {
namespace {

double measureMilliseconds(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Runs the event loop until `condition` is true, and then once more so that changes are painted.
void runUntil(const std::function<bool()>& condition) {
    QEventLoop loop;
    QTimer poll;
    poll.setTimerType(Qt::PreciseTimer);
    poll.callOnTimeout([&] {
        if (condition())
            loop.quit();
    });
    poll.start(1);
    loop.exec();
    QCoreApplication::processEvents();
}

/// Calls `start`, and returns the longest interval in milliseconds between event loop iterations until `condition` is
/// true.
double measureLongestStall(const std::function<void()>& start, const std::function<bool()>& condition) {
    QElapsedTimer clock;
    clock.start();
    start();
    qint64 maxInterval = 0;
    runUntil([&] {
        maxInterval = std::max(maxInterval, clock.nsecsElapsed());
        const bool isDone = condition();
        clock.restart();
        return isDone;
    });
    return static_cast<double>(maxInterval) / 1e6;
}

void printResult(std::string_view description, double milliseconds) {
    std::println("| {} | {:.0f} |", description, milliseconds);
    static_cast<void>(std::fflush(stdout));
}

void waitUntilIdle() {
    QElapsedTimer clock;
    clock.start();
    runUntil([&] { return clock.elapsed() > 300; });
}

/// Polls the X server until the window of `program` is visible.
void timeStart(const QString& program) {
    std::vector<double> times;
    for (int round = 0; round < 11; ++round) {
        QProcess window;
        times.push_back(measureMilliseconds([&] {
            window.start(program);
            QProcess::execute(
                "sh", {"-c", "until xdotool search --onlyvisible --name Maskwright >/dev/null 2>&1; do :; done"});
        }));
        waitUntilIdle();
        window.kill();
        window.waitForFinished();
    }
    std::ranges::sort(times);
    printResult("From the start of the program until its window shows, median of 11", times[5]);
}

void timeDecisions(MainWindowDriver& driver, const std::string& subject, int row, int column) {
    const auto getPreviewCell = [&] { return driver.getCellText("maskedTable", 0, column); };
    driver.selectColumn(row);
    waitUntilIdle();
    driver.pressKey(Qt::Key_A);
    driver.showPage(Page::Preview);
    std::vector<double> times;
    for (int round = 0; round < 11; ++round) {
        waitUntilIdle();
        times.push_back(measureMilliseconds([&, before = getPreviewCell()] {
            driver.triggerAction(round % 2 == 0 ? "undo" : "redo");
            runUntil([&] { return getPreviewCell() != before; });
        }));
    }
    std::ranges::sort(times);
    printResult(subject + ": a changed decision reaches the preview, median of 11", times[5]);
    printResult(subject + ": the slowest of them", times.back());
    driver.showPage(Page::Review);
}

struct JobTimes {
    double total = 0;
    double stall = 0;
};

JobTimes timeJob(MainWindowDriver& driver, const std::string& destination) {
    driver.click("runButton");
    if (driver.find<QWidget>("destination") == nullptr)
        qFatal("The job cannot run: %s", driver.getLabelText("banner").c_str());
    driver.typeText("destination", destination);
    waitUntilIdle();
    JobTimes times;
    times.total = measureMilliseconds([&] {
        times.stall = measureLongestStall(
            [&] { driver.click("startJob"); },
            [&] { return !(driver.getLabelText("jobResult") + driver.getLabelText("jobFailure")).empty(); });
    });
    if (!driver.getLabelText("jobFailure").empty())
        std::println(stderr, "{}", driver.getLabelText("jobFailure"));
    return times;
}

void timeShape(const std::string& title, const std::string& source, const std::string& destination) {
    MainWindowDriver driver({}, {}, false);
    waitUntilIdle();
    double stall = 0;
    const auto waitFor = [&](const std::function<void()>& start, const std::function<bool()>& condition) {
        return measureMilliseconds([&] { stall = std::max(stall, measureLongestStall(start, condition)); });
    };
    const double firstFindingsTime =
        waitFor([&] { driver.dropFile(source); },
                [&] { return driver.getCellText("reviewTable", 1, ui::ReviewModel::Example).contains("→"); });
    if (std::filesystem::is_directory(source))
        driver.selectComboItem("reviewScope", 1);
    const double remainingTime = waitFor([] {}, [&] { return driver.isAnalyzed(); });
    waitUntilIdle();
    waitFor([&] { driver.triggerAction("acceptAll"); }, [] { return true; });
    const JobTimes job = timeJob(driver, destination);
    std::println("| {} | {:.0f} | {:.2f} | {:.2f} | {:.0f} |", title, firstFindingsTime,
                 (firstFindingsTime + remainingTime) / 1000, job.total / 1000, std::max(stall, job.stall));
}

void timeLargeFile(const std::string& path) {
    MainWindowDriver driver({}, {}, false);
    waitUntilIdle();
    printResult("Large file: its findings and first rows show", measureMilliseconds([&] {
                    driver.dropFile(path);
                    runUntil([&] {
                        return driver.getCellText("reviewTable", 1, ui::ReviewModel::Example).contains("→") &&
                               driver.getCellText("originalTable", 0, 1).size() > 3;
                    });
                }));
    printResult("Large file: longest stall during the scan",
                measureLongestStall([] {}, [&] { return driver.isAnalyzed(); }));
    timeDecisions(driver, "Large file", 1, 1);
    driver.click("acceptAllButton");
    printResult("Large file: longest stall during the job", timeJob(driver, "/dev/null").stall);
    driver.showPage(Page::Risk);
    printResult("Large file: its risk is measured",
                measureMilliseconds([&] { runUntil([&] { return driver.hasText("riskSummary", "After"); }); }));
}

void timeDatabase(Page page, const std::string& name) {
    const TemporaryDirectory directory;
    makeWarehouse(directory.path("w.sqlite"), 200);
    MainWindowDriver driver({}, {}, false);
    waitUntilIdle();
    double stall = 0;
    const double scan = measureMilliseconds([&] {
        stall = measureLongestStall([&] { driver.dropFile(directory.path("w.sqlite")); },
                                    [&] { return driver.find<QWidget>("pages") != nullptr; });
        driver.showPage(page);
        waitUntilIdle();
        stall = std::max(stall, measureLongestStall([] {}, [&] { return driver.isAnalyzed(); }));
    });
    printResult("3,000 columns: longest stall during the scan, on the " + name, stall);
    if (page != Page::Review)
        return;
    printResult("3,000 columns: the whole scan", scan);
    driver.selectTable("crm_contacts");
    driver.selectComboItem("reviewScope", 1);
    timeDecisions(driver, "3,000 columns", driver.find<QTableView>("reviewTable")->currentIndex().row() + 2, 2);
    const auto timeStep = [&](const std::string& description, const std::function<void()>& step) {
        waitUntilIdle();
        printResult("3,000 columns: " + description, measureLongestStall(step, [] { return true; }));
    };
    timeStep("a letter of a search", [&] { driver.typeText("search", "e"); });
    timeStep("clearing it", [&] { driver.triggerAction("clearFilters"); });
    timeStep("accepting all", [&] { driver.triggerAction("acceptAll"); });
    printResult("3,000 columns: longest stall during the job", timeJob(driver, directory.path("out.sqlite")).stall);
}

} // namespace
} // namespace mw::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const mw::test::IsolatedHome home;
    const QApplication application(argc, argv);
    mw::ui::setUpApplication();
    if (const std::vector<std::string> arguments(argv, argv + argc);
        arguments.size() == 5 && arguments[1] == "--shape") {
        mw::test::timeShape(arguments[2], arguments[3], arguments[4]);
        return 0;
    }
    mw::test::timeStart(QApplication::arguments().value(1));
    for (const QString& path : QApplication::arguments().mid(2))
        mw::test::timeLargeFile(path.toStdString());
    mw::test::timeDatabase(mw::ui::Page::Review, "Review page");
    mw::test::timeDatabase(mw::ui::Page::Overview, "Overview");
}

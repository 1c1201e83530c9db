#include "tests/support/main_window_driver.h"
#include "tests/support/workspaces.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>

#include <filesystem>

namespace mw::test {
namespace {

/// Returns the texts of the visible labels `name`, one per line.
std::string joinLabelTexts(const MainWindowDriver& driver, const char* name) {
    std::string texts;
    for (const QLabel* label : driver.window.findChildren<QLabel*>(name))
        texts += label->isVisible() ? label->text().toStdString() + "\n" : "";
    return texts;
}

void maskLinkedFiles(MainWindowDriver& driver, const TemporaryDirectory& directory) {
    QVERIFY(driver.open(writeLinkedFiles(directory)));
    driver.click("acceptAllButton");
    driver.startJob(directory.path("out/"));
    QTRY_VERIFY2(driver.hasText("jobResult", "No original identifier was found"),
                 driver.getLabelText("jobFailure").c_str());
}

} // namespace

class VerificationPageTest : public QObject {
    Q_OBJECT

private slots:
    static void finishedJobIsVerifiedAndReported() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        maskLinkedFiles(driver, directory);
        driver.click("bannerSecondButton");
        QTRY_COMPARE(driver.getLabelText("verdict"), std::string("No original identifier found in out"));
        QTRY_COMPARE(driver.getLabelText("identifiersFound"), std::string("0"));
        MW_COMPARE(driver.getLabelText("foreignKeysIntact"), "1 of 1");
        MW_VERIFY_CONTAINS(joinLabelTexts(driver, "checkDetail"), "\"customers.id\" links each row back");
        MW_VERIFY_CONTAINS(joinLabelTexts(driver, "limitation"), "free text");
        for (const auto& [name, part] :
             {std::pair{"report.json", "no-original-found"}, {"report.html", "<html"}, {"report.pdf", "%PDF-"}}) {
            driver.click("saveVerification");
            driver.chooseFile(directory.path(name));
            QTRY_VERIFY2(driver.hasText("banner", "Saved " + directory.path(name)),
                         driver.getLabelText("banner").c_str());
            QVERIFY2(directory.read(name).contains(part), name);
        }
    }

    static void leakInAnotherCopyLeadsToItsColumn() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        maskLinkedFiles(driver, directory);
        driver.showPage(Page::Verification);
        QVERIFY(driver.find<QLineEdit>("copyLocation")->text().toStdString().starts_with(directory.path("out")));
        driver.click("verifyCopy");
        QTRY_VERIFY(driver.hasText("verdict", "No original identifier"));

        std::filesystem::copy(directory.path("out"), directory.path("scripted"));
        directory.write("scripted/pages.csv", directory.read("shop/pages.csv") + "1,about\n");
        driver.click("verifyAnotherCopy");
        driver.click("chooseCopyDirectory");
        driver.chooseFile(directory.path("scripted"));
        driver.click("verifyCopy");
        QTRY_COMPARE(driver.getLabelText("verdict"), std::string("scripted contains original values"));
        QTRY_VERIFY(joinLabelTexts(driver, "checkDetail").contains("\"pages.slug\" has values of \"customers."));
        MW_VERIFY_CONTAINS(joinLabelTexts(driver, "checkDetail"), "40 rows in the source and 41 in the copy");
        driver.click("reviewColumn");
        MW_COMPARE(driver.getLabelText("inspectorName"), "slug");
    }

    static void undecidedDatabaseIsComparedWithItsSuggestions() {
        const TestDatabase source(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        const TestDatabase copy(Engine::Sqlite, makeShopScript(Engine::Sqlite));
        MainWindowDriver driver;
        QVERIFY(driver.open(source.location()));
        driver.showPage(Page::Verification);
        QVERIFY(driver.hasText("verdict", "Verify a copy of") &&
                !driver.find<QAbstractButton>("verifyCopy")->isEnabled());
        driver.typeText("copyLocation", copy.location());
        driver.pressKey(Qt::Key_Return);
        QTRY_VERIFY2(driver.hasText("verdict", "contains original values"),
                     driver.getLabelText("verificationError").c_str());
        QTRY_VERIFY(joinLabelTexts(driver, "checkDetail").contains("values equal their originals"));
    }

    static void failureAndCancellationGiveNoVerdict() {
        const TemporaryDirectory directory;
        MainWindowDriver driver;
        QVERIFY(driver.open(directory.write("in.csv", makeCustomersCsv(30))));
        driver.showPage(Page::Verification);
        driver.typeText("copyLocation", "absent.csv");
        driver.click("verifyCopy");
        QTRY_COMPARE(driver.getLabelText("verdict"), std::string("absent.csv could not be verified"));
        MW_VERIFY_CONTAINS(driver.getLabelText("verificationError"), "absent.csv");

        driver.click("chooseCopyFile");
        driver.chooseFile(directory.write("copy.csv", makeCustomersCsv(30)));
        // No event is processed between these clicks, so the result cannot arrive.
        driver.find<QAbstractButton>("verifyCopy")->click();
        MW_COMPARE(driver.getLabelText("verdict"), "Comparing copy.csv with in.csv…");
        driver.find<QAbstractButton>("cancelVerification")->click();
        MW_COMPARE(driver.getLabelText("verdict"), "Verify a copy of in.csv");
        driver.click("verifyCopy");
        QTRY_COMPARE(driver.getLabelText("verdict"), std::string("copy.csv contains original values"));
    }
};

MW_TEST(VerificationPageTest)

} // namespace mw::test

#include "verification_page_test.moc"

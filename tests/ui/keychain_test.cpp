#include "core/connectors/sql/login.h"
#include "tests/support/main_window_driver.h"
#include "ui/connect/logins.h"

#include <QSettings>
#include <qt6keychain/keychain.h>

namespace mw::test {
namespace {

/// Only a name for the keychain's entry: no test connects to it.
constexpr const char* serverLogin = "postgresql://iris:sesame@localhost/keychain_test";

QKeychain::Error readKeychainEntry() {
    QKeychain::ReadPasswordJob job("Maskwright");
    job.setAutoDelete(false);
    job.setKey(QString::fromStdString(db::removeLogin(serverLogin)));
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec();
    return job.error();
}

} // namespace

class KeychainTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() {
        QSettings(QSettings::IniFormat, QSettings::UserScope, "maskwright", "connections").clear();
    }

    static void forgottenSecretIsUnusedAndDeletedAtTheNextStart() {
        QVERIFY2(qEnvironmentVariableIsSet("MW_TEST_KEYCHAIN"), "Run it through tests/support/with-keychain.");
        QObject context;
        const auto onError = [](const QString& reason) { failTest(reason.toStdString()); };
        ui::saveLogin(serverLogin, true, &context, onError);
        ui::saveLogin(serverLogin, false, &context, onError);
        QCOMPARE(readKeychainEntry(), QKeychain::NoError);
        std::string recalled;
        ui::loadSavedLogin(db::removeLogin(serverLogin), &context,
                           [&](const std::string& location) { recalled = location; });
        MW_VERIFY_LACKS(recalled, "sesame");
        const MainWindowDriver driver;
        QCOMPARE(readKeychainEntry(), QKeychain::EntryNotFound);
        MW_COMPARE(driver.getLabelText("keychainBanner"), "");
    }

    static void failedDeletionIsShownAtEveryStart() {
        if (qEnvironmentVariableIsSet("MW_TEST_KEYCHAIN")) {
            // The session bus is chosen once for each process, so the test runs again in one that has none.
            const TemporaryDirectory directory;
            MW_VERIFY_CONTAINS(
                runShell(directory, "env -u MW_TEST_KEYCHAIN MW_TEST_NO_BUS=1 DBUS_SESSION_BUS_ADDRESS=unix:path=" +
                                        directory.path("missing") + " '" +
                                        QCoreApplication::applicationFilePath().toStdString() +
                                        "' keychain failedDeletionIsShownAtEveryStart"),
                " 0 failed");
            return;
        }
        QVERIFY2(qEnvironmentVariableIsSet("MW_TEST_NO_BUS"), "Run it through tests/support/with-keychain.");
        QObject context;
        for (const bool usesKeychain : {true, false})
            ui::saveLogin(serverLogin, usesKeychain, &context, [](const QString&) {});
        for (int start = 0; start < 2; ++start) {
            const MainWindowDriver driver;
            QTRY_VERIFY(driver.hasText("keychainBanner", "could not be deleted from the keychain"));
        }
    }
};

MW_TEST(KeychainTest)

} // namespace mw::test

#include "keychain_test.moc"

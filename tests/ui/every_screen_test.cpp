#include "tests/support/main_window_driver.h"
#include "tests/support/runner.h"
#include "ui/progress_label.h"
#include "ui/settings/appearance.h"
#include "ui/settings/preferences.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>
#include <QTranslator>

namespace mw::test {
namespace {

/// A fallback translator that records the texts that have no translation.
class MissingTranslationRecorder : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        if (context[0] != 'Q' || context == std::string("QObject"))
            sources << QString("%1: %2").arg(context, source);
        return {};
    }

    mutable QStringList sources;
};

bool fitsSmallScreen(const QWidget& screen) {
    return screen.minimumSizeHint().width() <= 1280 && screen.minimumSizeHint().height() <= 680;
}

QStringList collectTexts(const QWidget& screen) {
    QStringList texts;
    for (const QObject* object : screen.findChildren<QObject*>()) {
        if (const auto* widget = qobject_cast<const QWidget*>(object); widget != nullptr && !widget->isVisible())
            continue;
        for (const char* name :
             {"text", "plainText", "toolTip", "placeholderText", "accessibleName", "accessibleDescription"})
            texts << object->property(name).toString();
        const auto* view = qobject_cast<const QAbstractItemView*>(object);
        const QAbstractItemModel* model = view != nullptr ? view->model() : nullptr;
        for (int row = 0; model != nullptr && row < model->rowCount(); ++row) {
            for (int column = 0; model->hasIndex(row, column); ++column)
                texts << model->index(row, column).data().toString()
                      << model->index(row, column).data(Qt::ToolTipRole).toString();
        }
    }
    return texts;
}

/// Processes events until the background tasks, which take a few milliseconds, have updated the screen.
void waitForBackgroundWork() {
    QTest::qWait(150);
}

/// Shows the welcome, every page and every dialog.
void visitEveryScreen(const std::function<void(QWidget&)>& visit, bool hidesOriginals = false) {
    const TemporaryDirectory directory;
    MainWindowDriver driver;
    const auto inspectScreen = [&] {
        waitForBackgroundWork();
        visit(driver.window);
    };
    inspectScreen();
    driver.dropFile(directory.write(
        "in.csv", "customer_id,first_name,email,colour,birth_date,notes\n" +
                      QByteArray("C-90817,Zenobia,zq.quill@example.org,Heliotrope,1979-08-23,Leave the "
                                 "parcel with Zenobia Quill and call 713-853-5926 before it goes back.\n")
                          .repeated(2)
                          .toStdString()));
    QTRY_VERIFY(driver.find<QAction>("run")->isEnabled());
    const auto hasStatus = [&](const char* status) {
        return driver.hasText("reviewProgress", ui::ProgressLabel::tr(status).toStdString());
    };
    QTRY_VERIFY(!hasStatus("The search for copies is next") && !hasStatus("Searching for copies…"));
    driver.triggerAction("acceptAll");
    driver.startJob(directory.path("out.csv"));
    QTRY_VERIFY(!driver.getLabelText("jobResult").empty());
    driver.showPage(Page::Customers);
    driver.typeText("customerSearch", "quil");
    QTRY_VERIFY(driver.find<QWidget>("addFound")->isEnabled());
    driver.click("addFound");
    if (hidesOriginals)
        driver.pressKey(Qt::CTRL | Qt::Key_H);
    driver.typeText("customerSearch", "qui");
    waitForBackgroundWork();
    for (int page = 0; page <= std::to_underlying(Page::Jobs); ++page) {
        driver.showPage(static_cast<Page>(page));
        if (auto* masked = driver.find<QTableView>("maskedTable"))
            masked->setCurrentIndex(masked->model()->index(0, 5));
        inspectScreen();
    }
    driver.showPage(Page::Verification);
    driver.click("verifyCopy");
    QTRY_VERIFY(driver.find<QWidget>("verificationReport") != nullptr);
    inspectScreen();
    driver.showPage(Page::Review);
    for (const int tab : {0, 1, 2}) {
        driver.find<QTabBar>("sampleTabs")->setCurrentIndex(tab);
        driver.selectColumn(2 + tab);
        inspectScreen();
    }
    driver.showPage(Page::Algorithms);
    for (const char* action :
         {"connect", "importOptions", "settings", "foreignKeys", "rules", "exportFindings", "exportDataFactory",
          "watchDirectory", "restore", "eraseValues", "key", "about", "run", ""}) {
        *action != 0 ? driver.triggerAction(action) : driver.click("newAlgorithm");
        waitForBackgroundWork();
        auto* dialog = driver.find<QDialog>();
        QVERIFY2(dialog != nullptr, action);
        visit(*dialog);
        dialog->reject();
    }
}

} // namespace

class EveryScreenTest : public QObject {
    Q_OBJECT

private slots:

    static void cleanup() {
        ui::Preferences::instance().setHidesOriginals(false);
        ui::Preferences::setLanguage({});
        ui::setUpApplication();
    }

    static void hasAccessibleNamesAndFitsASmallScreen() {
        visitEveryScreen([](QWidget& screen) {
            QVERIFY2(fitsSmallScreen(screen), qPrintable(screen.windowTitle()));
            for (QWidget* widget : screen.findChildren<QWidget*>()) {
                if (!widget->isVisible() || widget->window() != &screen ||
                    (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
                    widget->inherits("QScrollArea") || widget->inherits("QTabBar"))
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                if (name.trimmed().isEmpty())
                    QTest::qFail(qPrintable(QString("%1 %2 in %3")
                                                .arg(widget->metaObject()->className(), widget->objectName(),
                                                     screen.windowTitle())),
                                 __FILE__, __LINE__);
            }
        });
    }

    static void everyScreenIsTranslated() {
        MissingTranslationRecorder misses;
        QCoreApplication::installTranslator(&misses);
        ui::Preferences::setLanguage("es");
        ui::setUpApplication();
        QStringList texts;
        visitEveryScreen([&](QWidget& screen) {
            QVERIFY2(fitsSmallScreen(screen), qPrintable(screen.windowTitle()));
            texts << collectTexts(screen);
        });
        MW_COMPARE(misses.sources.join('\n').toStdString(), "");
        QVERIFY(texts.contains("Cerrar") || texts.contains("&Cerrar"));
        texts.removeDuplicates();
        texts.removeIf([](const QString& text) { return text.contains("Zenobia") || text.contains("Leave the"); });
        MW_COMPARE(texts.filter(QRegularExpression("(^|\\s)([Tt]he|of|is|and|with|for|values|rows|[Cc]olumns?)\\s"))
                       .join('\n')
                       .toStdString(),
                   "");
    }

    static void hiddenOriginalsAreNotDisplayed_data() {
        QTest::addColumn<bool>("hides");
        QTest::newRow("shown") << false;
        QTest::newRow("hidden") << true;
    }

    static void hiddenOriginalsAreNotDisplayed() {
        QFETCH(const bool, hides);
        QStringList texts;
        visitEveryScreen([&](QWidget& screen) { texts << collectTexts(screen); }, hides);
        for (const char* original : {"Zenobia", "zq.quill", "C-90817", "Heliotrope", "1979-08-23", "parcel"})
            QVERIFY2(texts.filter(original).isEmpty() == hides, original);
    }
};

MW_TEST(EveryScreenTest)

} // namespace mw::test

#include "every_screen_test.moc"

#include "tests/support/main_window_driver.h"

#include "ui/review/review_model.h"
#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

namespace mw::test {

MainWindowDriver::MainWindowDriver(const std::string& keyFile, const std::string& workspaceFile, bool checksModels)
    : window(QString::fromStdString(keyFile),
             QString::fromStdString(workspaceFile.empty() ? home.path("own.mwspace") : workspaceFile)) {
    for (const QTableView* view : checksModels ? window.findChildren<QTableView*>() : QList<QTableView*>())
        new QAbstractItemModelTester(view->model(), view->model());
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void MainWindowDriver::dropFile(const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    const QPoint centre = window.rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop(centre, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &drop);
    QVERIFY(enter.isAccepted());
    QCOMPARE(drop.dropAction(), Qt::CopyAction);
}

bool MainWindowDriver::open(const std::string& path) {
    dropFile(path);
    return QTest::qWaitFor([this] { return isAnalyzed(); }, 30'000);
}

void MainWindowDriver::click(const char* name) const {
    auto* button = find<QAbstractButton>(name);
    QVERIFY2(button != nullptr && button->isEnabled(), name);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void MainWindowDriver::pressKey(QKeyCombination key) {
    if (QApplication::activePopupWidget() == nullptr) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
}

void MainWindowDriver::typeText(const char* name, const std::string& text) const {
    auto* widget = find<QWidget>(name);
    QVERIFY2(widget != nullptr, name);
    auto* edit = widget->inherits("QLineEdit") ? qobject_cast<QLineEdit*>(widget) : widget->findChild<QLineEdit*>();
    edit->setFocus();
    edit->selectAll();
    QTest::keyClicks(edit, QString::fromStdString(text));
}

void MainWindowDriver::selectComboItem(const char* name, int index) const {
    auto* box = find<QComboBox>(name);
    QVERIFY2(box != nullptr, name);
    for (int step = 0; step < box->count() && box->currentIndex() != index; ++step)
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    QCOMPARE(box->currentIndex(), index);
}

void MainWindowDriver::showPage(Page page) const {
    const int index = std::to_underlying(page);
    QTabBar* tabs = find<QTabWidget>("pages")->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void MainWindowDriver::selectColumn(int row) const {
    auto* view = find<QTableView>("reviewTable");
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, ui::ReviewModel::Name)).center());
}

void MainWindowDriver::findColumn(const std::string& searchText) {
    typeText("search", searchText);
    pressKey(Qt::Key_Return);
    pressKey(Qt::Key_Escape);
}

void MainWindowDriver::selectTable(const QString& name) const {
    QTRY_VERIFY(!getTreeSummary(name).empty());
    // A newly shown tree has not been laid out yet.
    QCoreApplication::processEvents();
    auto* tree = find<QTreeWidget>("sourceTree");
    const QRect row = tree->visualItemRect(tree->findItems(name, Qt::MatchRecursive).value(0));
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, row.center());
    QTRY_VERIFY2(
        window.windowTitle().startsWith(name) && isAnalyzed(),
        (window.windowTitle().toStdString() + " " + getLabelText("reviewProgress") + getLabelText("tableBanner"))
            .c_str());
}

std::string MainWindowDriver::getTreeSummary(const QString& name) const {
    const QTreeWidgetItem* item =
        window.findChild<QTreeWidget*>("sourceTree")->findItems(name, Qt::MatchRecursive).value(0);
    return item != nullptr ? QString(item->text(1) + "|" + item->text(2)).toStdString() : "";
}

void MainWindowDriver::triggerAction(const char* action) const {
    QVERIFY2(find<QAction>(action)->isEnabled(), action);
    find<QAction>(action)->trigger();
}

void MainWindowDriver::chooseFile(const std::string& path) const {
    QVERIFY(find<QFileDialog>() != nullptr);
    find<QLineEdit>("fileNameEdit")->setText(QString::fromStdString(path));
    static_cast<QDialog*>(find<QFileDialog>())->accept();
}

void MainWindowDriver::startJob(const std::string& destination) const {
    click("runButton");
    QTRY_VERIFY2(find<QWidget>("destination") != nullptr, getLabelText("banner").c_str());
    typeText("destination", destination);
    click("startJob");
}

std::string MainWindowDriver::getCellText(const char* view, int row, int column, int role) const {
    return window.findChild<QTableView*>(view)->model()->index(row, column).data(role).toString().toStdString();
}

std::string MainWindowDriver::getLabelText(const char* name) const {
    if (const auto* banner = find<ui::Banner>(name))
        return banner->text().toStdString();
    const auto* label = find<QLabel>(name);
    return label != nullptr ? label->text().toStdString() : "";
}

} // namespace mw::test

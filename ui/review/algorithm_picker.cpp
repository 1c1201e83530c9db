#include "ui/review/algorithm_picker.h"

#include "ui/text.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace mw::ui {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int descriptionRole = Qt::UserRole + 1;

} // namespace

AlgorithmPicker::AlgorithmPicker(QWidget* parent)
    : QFrame(parent, Qt::Popup),
      search_(new QLineEdit),
      list_(new QListWidget),
      description_(makePlainLabel("pickerDescription")) {
    setObjectName("algorithmPicker");
    setFrameShape(QFrame::StyledPanel);
    search_->setObjectName("pickerSearch");
    setPlaceholder(*search_, tr("Search the algorithms"));
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Algorithms"));
    list_->setFocusProxy(search_);
    description_->setAlignment(Qt::AlignTop);
    description_->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addWidget(description_);
    resize(56 * fontMetrics().averageCharWidth(), 20 * fontMetrics().lineSpacing());

    connect(search_, &QLineEdit::textChanged, this, &AlgorithmPicker::applyFilter);
    connect(search_, &QLineEdit::returnPressed, this, &AlgorithmPicker::selectCurrentItem);
    connect(list_, &QListWidget::itemClicked, this, &AlgorithmPicker::selectCurrentItem);
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        description_->setText(item != nullptr ? item->data(descriptionRole).toString()
                                              : tr("No algorithm name or description matches the search."));
    });
}

void AlgorithmPicker::showPopup(const Workspace& workspace, const std::string& current, QPoint position) {
    list_->clear();
    for (const AlgorithmDefinition& definition : workspace.catalog().all()) {
        if (!workspace.isAlgorithmAvailable(definition))
            continue;
        auto* item = new QListWidgetItem(shortenAlgorithmName(definition.name), list_);
        item->setData(nameRole, toQString(definition.name));
        item->setData(descriptionRole, toQString(definition.getDescription()));
        if (definition.name == current || list_->count() == 1)
            list_->setCurrentItem(item);
    }
    const QSignalBlocker blocker(search_);
    search_->clear();
    const QRect screenRect = parentWidget()->screen()->availableGeometry();
    move(std::min(position.x(), screenRect.right() - width()), std::min(position.y(), screenRect.bottom() - height()));
    show();
    search_->setFocus();
}

void AlgorithmPicker::applyFilter(const QString& search) {
    QListWidgetItem* bestItem = nullptr;
    qsizetype bestRank = 1001;
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        const bool inName =
            item->data(nameRole).toString().remove(' ').contains(QString(search).remove(' '), Qt::CaseInsensitive);
        item->setHidden(!inName && !item->data(descriptionRole).toString().contains(search, Qt::CaseInsensitive));
        // Select the shortest matching name. A match in the description ranks last.
        const qsizetype rank = inName ? item->text().size() : 1000;
        if (!item->isHidden() && rank < bestRank) {
            bestItem = item;
            bestRank = rank;
        }
    }
    list_->setCurrentItem(bestItem);
}

void AlgorithmPicker::selectCurrentItem() {
    if (const QListWidgetItem* item = list_->currentItem()) {
        hide();
        emit algorithmSelected(item->data(nameRole).toString());
    }
}

bool AlgorithmPicker::eventFilter(QObject* watched, QEvent* event) {
    // Disable the page's shortcuts while the pop-up has the focus.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr ||
        !QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(press->key()))
        return QFrame::eventFilter(watched, event);
    QApplication::sendEvent(list_, event);
    return true;
}

} // namespace mw::ui

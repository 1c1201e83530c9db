#include "ui/customers/customer_list_pane.h"

#include "core/plan/customer_file.h"
#include "core/platform/output_file.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace mw::ui {

CustomerListPane::CustomerListPane(WorkspaceDocument& document, const NavigationModel& navigation,
                                   const KeyStore& keyStore, Banner& banner)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      banner_(&banner),
      model_(document, navigation),
      idEdit_(new QLineEdit),
      view_(makeTableView("customerTable", tr("Listed IDs"))),
      summary_(makePlainLabel("customerSummary")),
      nearIds_(new QComboBox),
      removeButton_(makeButton("removeIds", tr("Remove"), [this] { removeSelected(); })),
      removeDuplicatesButton_(makeButton(
          "removeDuplicates", tr("Remove duplicates"),
          [this] { document_->editCustomers(tr("remove duplicates"), &CustomerSettings::removeDuplicates); })),
      exportButton_(makeButton("exportIds", tr("Export…"), [this] {
          const CustomerSettings& customers = document_->workspace().customers();
          const QString name = toQString(customers.lists[customers.currentIndex].name).replace('/', '-') + " IDs.csv";
          chooseFiles(this, FileDialogMode::NewFile, tr("Export the list"),
                      QDir(navigation_->getDialogDirectory()).filePath(name), {},
                      [this](const QStringList& paths) { exportFile(paths.value(0)); });
      })) {
    idEdit_->setObjectName("idEntry");
    setPlaceholder(*idEdit_, tr("Type or paste IDs"));
    idEdit_->setMaxLength(std::numeric_limits<int>::max());
    idEdit_->installEventFilter(this);
    setFocusProxy(idEdit_);
    view_->setModel(&model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->setColumnWidth(0, 24 * fontMetrics().averageCharWidth());
    view_->setToolTip(tr("Double-click an ID to see its first row in the preview."));
    view_->installEventFilter(this);
    nearIds_->setObjectName("nearIds");
    nearIds_->setAccessibleName(tr("Handling of near-match IDs"));
    nearIds_->addItems({tr("Near match, such as 00417 for 417: stop the job"),
                        tr("Near match: same customer, so mask the row"),
                        tr("Near match: different customer, so do not mask")});
    nearIds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const auto addTyped = [this] { addText(idEdit_->text()); };
    auto* top = new QHBoxLayout;
    top->addWidget(idEdit_, 1);
    top->addWidget(makeButton("addIds", tr("Add"), addTyped));
    top->addWidget(makeButton("importIds", tr("Import…"), [this] {
        chooseFiles(this, FileDialogMode::File, tr("Import IDs"), navigation_->getDialogDirectory(), {},
                    [this](const QStringList& paths) { importFile(paths.value(0)); });
    }));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(removeButton_);
    bottom->addWidget(removeDuplicatesButton_);
    bottom->addStretch(1);
    bottom->addWidget(exportButton_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(view_, 1);
    layout->addWidget(summary_);
    layout->addWidget(nearIds_);
    layout->addLayout(bottom);

    connect(idEdit_, &QLineEdit::returnPressed, this, addTyped);
    connect(&model_, &CustomerModel::rowsCounted, this, &CustomerListPane::updateState);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CustomerListPane::updateState);
    connect(view_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const EntryMatchCounts rows = model_.getEntryRows(index.row()); rows.exactCount + rows.inexactCount > 0)
            emit rowActivated(rows.firstRow);
    });
    connect(nearIds_, &QComboBox::activated, this, [this](int index) {
        document_->editCustomers(tr("change ID matching"), [index](CustomerSettings& customers) {
            customers.nearIds = static_cast<InexactIdPolicy>(index);
        });
    });
}

bool CustomerListPane::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && watched == view_ && key->matches(QKeySequence::Delete)) {
        removeSelected();
        return true;
    }
    if (key == nullptr || !key->matches(QKeySequence::Paste))
        return false;
    // Long or multi-line text bypasses the line edit, which would lay all of it out on one line.
    const QString text = QGuiApplication::clipboard()->text();
    const bool isHandled = watched == view_ || text.contains('\n') || text.size() > 1000;
    if (isHandled)
        addText(text);
    return isHandled;
}

void CustomerListPane::refresh() {
    model_.refresh();
    updateState();
}

void CustomerListPane::addIds(const IdList& ids) {
    const std::size_t before = document_->workspace().customers().list().distinctCount();
    if (ids.size() > 0)
        document_->editCustomers(tr("add IDs"), [&](CustomerSettings& customers) { customers.addIds(ids); });
    banner_->showInfo(tr("IDs added: %1, of which new: %2.")
                          .arg(formatNumberText(ids.size()),
                               formatNumberText(document_->workspace().customers().list().distinctCount() - before)));
    view_->scrollToBottom();
}

void CustomerListPane::addText(const QString& text) {
    worker_.post([text](Progress&) { return parseTypedCustomers(text.toStdString()); },
                 [this, text](const Result<IdList>& ids) {
                     if (!ids) {
                         banner_->showWarning(ids.error());
                         return;
                     }
                     if (idEdit_->text() == text)
                         idEdit_->clear();
                     addIds(*ids);
                 });
}

void CustomerListPane::importFile(const QString& path) {
    worker_.post([file = toNativePath(path)](Progress&) { return loadCustomers(file); },
                 [this](const Result<IdList>& ids) {
                     if (!ids) {
                         banner_->showWarning(ids.error());
                         return;
                     }
                     addIds(*ids);
                 });
}

void CustomerListPane::exportFile(const QString& path) {
    const CustomerSettings& customers = document_->workspace().customers();
    const auto list = customers.lists[customers.currentIndex].list;
    worker_.post(
        [file = toNativePath(path), inputs = listProtectedFiles(*document_, *navigation_, *keyStore_),
         list](Progress&) -> Status {
            MW_TRY(checkNotAnInput(file, inputs));
            return saveFile(file, formatCustomerList(*list), {.overwrite = true});
        },
        [this, path](const Status& saved) {
            if (!saved) {
                banner_->showWarning(saved.error());
                return;
            }
            banner_->showInfo(tr("Saved %1.").arg(path));
        });
}

void CustomerListPane::removeSelected() {
    const QItemSelection selection = view_->selectionModel()->selection();
    std::vector<bool> entries(static_cast<std::size_t>(model_.rowCount()));
    for (const QItemSelectionRange& range : selection)
        std::fill_n(entries.begin() + range.top(), range.height(), true);
    if (selection.isEmpty())
        return;
    const int first = selection.first().top();
    document_->editCustomers(tr("remove IDs"), [&](CustomerSettings& customers) { customers.removeIds(entries); });
    view_->scrollTo(model_.index(std::min(first, model_.rowCount() - 1), 0));
}

QString CustomerListPane::formatSummary() const {
    const std::uint64_t listedCount = document_->workspace().customers().list().distinctCount();
    const auto& totals = model_.totals();
    if (listedCount == 0)
        return tr("The list is empty. Type, paste or import IDs, or search the table for them.");
    if (const auto& error = model_.error())
        return error->code() == ErrorCode::ProdNoId ? tr("Choose the ID column to count rows.")
                                                    : toQString(error->render());
    if (!totals)
        return tr("IDs: %1 listed. Counting their rows…").arg(formatNumberText(listedCount));
    return tr("IDs: %1 listed, %2 matched, %3 unmatched. Rows: %4.")
        .arg(formatNumberText(listedCount), formatNumberText(totals->matched),
             formatNumberText(listedCount - totals->matched), formatNumberText(totals->rows));
}

void CustomerListPane::updateState() {
    const CustomerSettings& customers = document_->workspace().customers();
    const auto& totals = model_.totals();
    summary_->setText(formatSummary());
    nearIds_->setCurrentIndex(static_cast<int>(customers.nearIds));
    nearIds_->setVisible(customers.nearIds != InexactIdPolicy::Stop || (totals && totals->nearMatched > 0));
    removeButton_->setEnabled(view_->selectionModel()->hasSelection());
    removeDuplicatesButton_->setEnabled(customers.list().distinctCount() < customers.list().ids().size());
    exportButton_->setEnabled(customers.list().ids().size() > 0);
}

} // namespace mw::ui

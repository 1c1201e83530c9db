#include "ui/customers/customers_page.h"

#include "ui/customers/customer_list_pane.h"
#include "ui/customers/customer_path_bar.h"
#include "ui/customers/customer_search_pane.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/column_box.h"

#include <QInputDialog>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace mw::ui {

CustomersPage::CustomersPage(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore)
    : document_(&document),
      navigation_(&navigation),
      environmentBanner_(new Banner("environmentBanner", false)),
      banner_(new Banner("customersBanner", true)),
      lists_(new QComboBox),
      idColumn_(new QComboBox),
      pathBar_(new CustomerPathBar(document, navigation)),
      list_(new CustomerListPane(document, navigation, keyStore, *banner_)),
      search_(new CustomerSearchPane(document, navigation)) {
    lists_->setObjectName("customerLists");
    idColumn_->setObjectName("customerIdColumn");
    setFocusProxy(list_);
    auto* bar = new QHBoxLayout;
    const auto addBox = [bar](const QString& text, QComboBox* box) {
        box->setMinimumContentsLength(18);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* label = new QLabel(text);
        label->setBuddy(box);
        bar->addWidget(label);
        bar->addWidget(box);
    };
    addBox(tr("&List"), lists_);
    bar->addWidget(
        makeButton("newList", tr("New…"), [this] { promptForName(tr("New list"), {}, &CustomerSettings::addList); }));
    bar->addWidget(makeButton("renameList", tr("Rename…"), [this] {
        promptForName(tr("Rename the list"), lists_->currentText(), &CustomerSettings::renameList);
    }));
    bar->addWidget(makeButton("deleteList", tr("Delete"),
                              [this] { document_->editCustomers(tr("delete list"), &CustomerSettings::removeList); }));
    bar->addStretch(1);
    addBox(tr("&ID column"), idColumn_);
    auto* splitter = new QSplitter;
    splitter->setObjectName("customerPanes");
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->addWidget(list_);
    splitter->addWidget(search_);
    splitter->setSizes({400, 600});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(environmentBanner_);
    layout->addLayout(bar);
    layout->addWidget(pathBar_);
    layout->addWidget(splitter, 1);
    layout->addWidget(banner_);

    connect(lists_, &QComboBox::activated, this, [this](int index) {
        document_->editCustomers(tr("select list"),
                                 [index](CustomerSettings& customers) { customers.selectList(index); });
    });
    connect(idColumn_, &QComboBox::activated, this,
            [this] { document_->setIdColumn(navigation_->getCustomerTableId(), idColumn_->currentData().toString()); });
    connect(search_, &CustomerSearchPane::idsSelected, list_, &CustomerListPane::addIds);
    connect(list_, &CustomerListPane::rowActivated, this, &CustomersPage::rowActivated);
    connect(&document, &WorkspaceDocument::customersChanged, banner_, &QWidget::hide);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &CustomersPage::refresh);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &CustomersPage::refresh);
}

void CustomersPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CustomersPage::promptForName(const QString& title, const QString& name,
                                  const std::function<void(CustomerSettings&, std::string)>& callback) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("List name:"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, callback](const QString& text) {
        document_->editCustomers(
            tr("name list"), [&](CustomerSettings& customers) { callback(customers, text.trimmed().toStdString()); });
    });
    dialog->open();
}

void CustomersPage::refresh() {
    const WorkspaceTable* table = navigation_->currentTable();
    if (!isVisible() || table == nullptr || !table->scan)
        return;
    const CustomerSettings& customers = document_->workspace().customers();
    lists_->clear();
    for (const CustomerSettings::List& customerList : customers.lists)
        lists_->addItem(toDisplayLine(customerList.name));
    lists_->setCurrentIndex(static_cast<int>(customers.currentIndex));
    pathBar_->refresh();
    populateColumnBox(*idColumn_, document_->workspace().table(navigation_->getCustomerTableId()).schema(),
                      tr("(none)"), getCustomerTable(*document_, *navigation_).idColumn.value_or(""));
    if (customers.environment == Environment::Prod) {
        environmentBanner_->showWarning(
            tr("In PROD only the rows of the customers on this list are masked. The output still "
               "contains the personal data of all other customers."));
    } else {
        environmentBanner_->showInfo(
            tr("In DEV and UAT every row is masked. A customer list is used only in PROD, or for export."));
        environmentBanner_->setButton(tr("Switch to PROD"), [this] { document_->setEnvironment(Environment::Prod); });
    }
    list_->refresh();
    search_->refresh();
}

} // namespace mw::ui

#include "ui/customers/customer_path_bar.h"

#include "ui/text.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace mw::ui {

CustomerPathBar::CustomerPathBar(WorkspaceDocument& document, const NavigationModel& navigation)
    : document_(&document),
      navigation_(&navigation),
      table_(new QComboBox),
      pathLabel_(makePlainLabel("pathLabel")),
      path_(new QComboBox) {
    table_->setObjectName("customerTableBox");
    table_->setPlaceholderText(tr("(choose)"));
    path_->setObjectName("customerPath");
    path_->setPlaceholderText(tr("(choose)"));
    path_->setAccessibleName(tr("Path to the customer table"));
    pathLabel_->setWordWrap(false);
    auto* label = new QLabel(tr("C&ustomer table"));
    label->setBuddy(table_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(table_);
    layout->addSpacing(16);
    layout->addWidget(pathLabel_);
    layout->addWidget(path_);
    layout->addStretch(1);
    for (QComboBox* box : {table_, path_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    connect(table_, &QComboBox::textActivated, this, [this](const QString& name) {
        document_->editSource(tr("select customer table"), navigation_->currentTable()->source,
                              [&](SourceSettings& settings) { settings.customerTable = name.toStdString(); });
    });
    connect(path_, &QComboBox::activated, this, [this] {
        std::vector<std::string> path;
        for (const QString& foreignKey : path_->currentData().toStringList())
            path.push_back(foreignKey.toStdString());
        document_->editTable(tr("select customer path"), navigation_->currentTableId(),
                             [&](TableSettings& settings) { settings.customerPath = path; });
    });
}

void CustomerPathBar::refresh() {
    const Result<std::shared_ptr<LinkedCustomerRows>>& rows = navigation_->getCustomerRows();
    setVisible(!rows || *rows);
    if (isHidden())
        return;
    table_->clear();
    for (const TableId id : navigation_->currentSource().tables) {
        if (!document_->workspace().table(id).isExcluded())
            table_->addItem(toQString(document_->workspace().table(id).ref.name));
    }
    const CustomerPaths* paths = rows && *rows ? &(*rows)->paths() : nullptr;
    table_->setCurrentIndex(paths != nullptr ? table_->findText(toQString(paths->customerTable())) : -1);
    const WorkspaceTable& table = *navigation_->currentTable();
    const bool hasPath = paths != nullptr && !table.isExcluded() && table.ref.name != paths->customerTable();
    pathLabel_->setVisible(hasPath);
    path_->setVisible(hasPath);
    pathLabel_->setText(tr("Path from %1 to the customer table").arg(toDisplayLine(table.ref.name)));
    if (hasPath)
        populatePaths(paths->getRoute(table.ref.name));
}

void CustomerPathBar::populatePaths(const CustomerPaths::Route& route) {
    QStringList allKeyNames;
    path_->clear();
    for (const ForeignKey& foreignKey : route.candidateKeys) {
        allKeyNames << toQString(CustomerPaths::formatKeyName(foreignKey));
        path_->addItem(tr("through %1, to %2").arg(allKeyNames.last(), toDisplayLine(foreignKey.parentTable)),
                       QStringList{allKeyNames.last()});
    }
    if (allKeyNames.size() > 1)
        path_->addItem(tr("any of these paths"), allKeyNames);
    path_->addItem(tr("none: no row is masked in PROD"), QStringList());
    QStringList selectedKeyNames;
    for (const ForeignKey& foreignKey : route.selectedKeys)
        selectedKeyNames << toQString(CustomerPaths::formatKeyName(foreignKey));
    path_->setCurrentIndex(route.error ? -1 : path_->findData(selectedKeyNames));
}

} // namespace mw::ui

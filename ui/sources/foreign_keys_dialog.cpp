#include "ui/sources/foreign_keys_dialog.h"

#include "ui/text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>

#include <ranges>

namespace mw::ui {
namespace {

QString formatForeignKey(const ForeignKey& foreignKey) {
    return QString("%1 (%2)  →  %3 (%4)")
        .arg(toDisplayLine(foreignKey.table), toQString(CustomerPaths::formatKeyName(foreignKey)),
             toDisplayLine(foreignKey.parentTable),
             toQString(CustomerPaths::formatKeyName({.columns = foreignKey.parentColumns})));
}

} // namespace

ForeignKeysDialog::ForeignKeysDialog(WorkspaceDocument& document, const NavigationModel& navigation, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      navigation_(&navigation),
      customKeys_(navigation.currentSource().settings.foreignKeys),
      declaredKeys_(
          document.workspace().getForeignKeys(navigation.currentTable()->source, Workspace::InferredKeys::None)),
      list_(new QListWidget),
      from_(makeEndpoint("child")),
      to_(makeEndpoint("parent")),
      addButton_(makeButton("addForeignKey", tr("Add foreign key"),
                            [this] {
                                customKeys_.push_back(getEnteredKey());
                                populateList(customKeys_.size() - 1);
                            })),
      extendButton_(makeButton("extendForeignKey", tr("Add to selected key"),
                               [this] {
                                   selectedKey()->columns.append_range(getEnteredKey().columns);
                                   selectedKey()->parentColumns.append_range(getEnteredKey().parentColumns);
                                   populateList(list_->currentRow());
                               })),
      useButton_(makeButton("useForeignKey", tr("Use"), [this] { useSelectedKey(); })),
      removeButton_(makeButton("removeForeignKey", tr("Remove"), [this] { removeSelectedKey(); })) {
    const SourceId source = navigation.currentTable()->source;
    for (const ForeignKey& key :
         document.workspace().getUndeclaredForeignKeys(source) | std::views::drop(customKeys_.size()))
        inferredKeys_.emplace_back(key, true, true);
    for (const ForeignKey& key : document.workspace().getUnusedForeignKeys(source))
        inferredKeys_.emplace_back(key, false, false);
    setWindowTitle(tr("Foreign keys: %1").arg(toDisplayLine(navigation.currentSource().title())));
    setAttribute(Qt::WA_DeleteOnClose);
    std::erase_if(declaredKeys_,
                  [this](const ForeignKey& foreignKey) { return std::ranges::contains(customKeys_, foreignKey); });
    list_->setObjectName("foreignKeys");
    list_->setAccessibleName(tr("Foreign keys"));
    extendButton_->setToolTip(tr("Adds the column pair to a composite foreign key."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("applyForeignKeys");
    auto* form = new QFormLayout;
    for (const auto& [label, end] : {std::pair{tr("Referencing column"), from_}, {tr("Referenced key"), to_}}) {
        auto* row = new QHBoxLayout;
        row->addWidget(end.table, 1);
        row->addWidget(end.column, 1);
        form->addRow(label, row);
        connect(end.column, &QComboBox::currentIndexChanged, this, &ForeignKeysDialog::updateState);
    }
    auto* actions = new QHBoxLayout;
    actions->addWidget(addButton_);
    actions->addWidget(extendButton_);
    actions->addStretch(1);
    actions->addWidget(useButton_);
    actions->addWidget(removeButton_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makePlainLabel(
        "foreignKeysHelp", tr("A foreign key is masked like the key that it references, so joins keep working. In "
                              "PROD, foreign keys determine which rows belong to a customer.")));
    layout->addWidget(list_, 1);
    layout->addLayout(form);
    layout->addLayout(actions);
    layout->addWidget(buttons);
    resize(680, 460);
    populateList(0);

    connect(list_, &QListWidget::currentRowChanged, this, &ForeignKeysDialog::updateState);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [this] {
        document_->editSource(tr("change foreign keys"), navigation_->currentTable()->source,
                              [this](SourceSettings& settings) { applyChanges(settings); });
    });
}

ForeignKeysDialog::Endpoint ForeignKeysDialog::makeEndpoint(const QString& name) {
    const Endpoint end{new QComboBox, new QComboBox};
    end.table->setObjectName(name + "Table");
    end.table->setAccessibleName(tr("Table"));
    end.column->setObjectName(name + "Column");
    end.column->setAccessibleName(tr("Column"));
    connect(end.table, &QComboBox::currentIndexChanged, this, [this, end] {
        const WorkspaceTable& table = document_->workspace().table(end.table->currentData().toULongLong());
        end.column->clear();
        for (std::size_t column = 0; column < table.columnCount(); ++column)
            end.column->addItem(formatColumnName(table.getColumnName(column)), toQString(table.getColumnName(column)));
    });
    for (const TableId id : navigation_->currentSource().tables) {
        if (!document_->workspace().table(id).isMissing)
            end.table->addItem(toQString(document_->workspace().table(id).ref.name), static_cast<qulonglong>(id));
    }
    end.table->setCurrentText(toQString(navigation_->currentTable()->ref.name));
    return end;
}

ForeignKey ForeignKeysDialog::getEnteredKey() const {
    return {from_.table->currentText().toStdString(),
            {from_.column->currentData().toString().toStdString()},
            to_.table->currentText().toStdString(),
            {to_.column->currentData().toString().toStdString()}};
}

ForeignKey* ForeignKeysDialog::selectedKey() {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < customKeys_.size() ? &customKeys_[row] : nullptr;
}

ForeignKeysDialog::InferredKey* ForeignKeysDialog::selectedInferredKey() {
    const std::size_t index = static_cast<std::size_t>(list_->currentRow()) - customKeys_.size();
    return index < inferredKeys_.size() ? &inferredKeys_[index] : nullptr;
}

void ForeignKeysDialog::removeSelectedKey() {
    if (InferredKey* inferred = selectedInferredKey()) {
        inferred->isUsed = false;
        populateList(list_->currentRow());
    } else {
        customKeys_.erase(customKeys_.begin() + list_->currentRow());
        populateList(0);
    }
}

void ForeignKeysDialog::useSelectedKey() {
    selectedInferredKey()->isUsed = true;
    populateList(list_->currentRow());
}

void ForeignKeysDialog::applyChanges(SourceSettings& settings) const {
    settings.foreignKeys = customKeys_;
    for (const auto& [key, wasUsed, isUsed] : inferredKeys_) {
        if (wasUsed && !isUsed)
            settings.removedForeignKeys.push_back(key);
        else if (!wasUsed && isUsed && !std::ranges::contains(settings.foreignKeys, key))
            settings.foreignKeys.push_back(key);
    }
    // Otherwise a key that the user once confirmed would return as an inferred one.
    for (const ForeignKey& key : navigation_->currentSource().settings.foreignKeys) {
        if (!std::ranges::contains(settings.foreignKeys, key) &&
            !std::ranges::contains(settings.removedForeignKeys, key))
            settings.removedForeignKeys.push_back(key);
    }
}

void ForeignKeysDialog::populateList(std::size_t current) {
    list_->clear();
    for (const ForeignKey& foreignKey : customKeys_)
        list_->addItem(formatForeignKey(foreignKey));
    for (const InferredKey& inferred : inferredKeys_)
        list_->addItem((inferred.isUsed ? tr("%1 (inferred from names and values)") : tr("%1 (inferred, not used)"))
                           .arg(formatForeignKey(inferred.key)));
    for (const ForeignKey& foreignKey : declaredKeys_)
        (new QListWidgetItem(tr("%1 (declared in the database)").arg(formatForeignKey(foreignKey)), list_))
            ->setFlags(Qt::ItemIsEnabled);
    if (current < customKeys_.size() + inferredKeys_.size())
        list_->setCurrentRow(static_cast<int>(current));
    updateState();
}

void ForeignKeysDialog::updateState() {
    const ForeignKey foreignKey = getEnteredKey();
    const ForeignKey* keyToExtend = selectedKey();
    const bool isValid = from_.column->count() > 0 && to_.column->count() > 0 &&
                         (foreignKey.table != foreignKey.parentTable || foreignKey.columns != foreignKey.parentColumns);
    addButton_->setEnabled(isValid && !std::ranges::contains(customKeys_, foreignKey) &&
                           !std::ranges::contains(declaredKeys_, foreignKey) &&
                           !std::ranges::contains(inferredKeys_, foreignKey, &InferredKey::key));
    extendButton_->setEnabled(isValid && keyToExtend != nullptr && keyToExtend->table == foreignKey.table &&
                              keyToExtend->parentTable == foreignKey.parentTable &&
                              !std::ranges::contains(keyToExtend->columns, foreignKey.columns[0]));
    const InferredKey* inferred = selectedInferredKey();
    useButton_->setEnabled(inferred != nullptr && !inferred->isUsed);
    removeButton_->setEnabled(keyToExtend != nullptr || (inferred != nullptr && inferred->isUsed));
}

} // namespace mw::ui

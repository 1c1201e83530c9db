#include "ui/algorithms/algorithms_page.h"

#include "core/common/translation.h"
#include "core/workspace/edits.h"
#include "ui/algorithms/algorithm_dialog.h"
#include "ui/algorithms/algorithm_tester.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>

namespace mw::ui {
namespace {

QString formatTraits(const AlgorithmDefinition& definition, const AlgorithmTraits& traits) {
    QStringList descriptions{definition.isInDelphix() ? AlgorithmsPage::tr("Available in Delphix")
                                                      : AlgorithmsPage::tr("Not in Delphix"),
                             traits.isOneToOne ? AlgorithmsPage::tr("one-to-one, so keys stay unique")
                                               : AlgorithmsPage::tr("not one-to-one")};
    if (traits.maxOutputLength > 0)
        descriptions << AlgorithmsPage::tr("at most %1 characters").arg(traits.maxOutputLength);
    if (traits.readsId)
        descriptions << AlgorithmsPage::tr("uses the customer ID");
    if (traits.isReversible)
        descriptions << AlgorithmsPage::tr("reversible through a vault");
    if (definition.isExternal() && !definition.getReferencedNames().empty())
        descriptions << AlgorithmsPage::tr("fallback algorithm: %1")
                            .arg(shortenAlgorithmName(definition.getReferencedNames().front()));
    descriptions << AlgorithmsPage::tr("framework: %1").arg(toQString(translateKeyword(definition.framework->name)));
    return descriptions.join("   ·   ");
}

} // namespace

AlgorithmsPage::AlgorithmsPage(WorkspaceDocument& document, const KeyStore& keyStore)
    : document_(&document),
      keyStore_(&keyStore),
      search_(new QLineEdit),
      list_(new QListWidget),
      name_(makeHeadingLabel("algorithmTitle", {}, 1.3)),
      description_(makePlainLabel("algorithmDescription")),
      traitsLabel_(makeMutedLabel("algorithmTraits", {})),
      banner_(new Banner("algorithmsBanner", true)),
      tester_(new AlgorithmTester("try")),
      duplicateButton_(makeButton(
          "duplicateAlgorithm", tr("Duplicate…"),
          [this] {
              AlgorithmDefinition draft = *currentDefinition();
              draft.name = tr("My %1")
                               .arg(shortenAlgorithmName(draft.name).remove(algorithm_name::maskwrightPrefix))
                               .toStdString();
              draft.description.clear();
              openEditor(std::move(draft), {});
          })),
      editButton_(makeButton("editAlgorithm", tr("Edit…"),
                             [this] { openEditor(*currentDefinition(), currentDefinition()->name); })),
      removeButton_(makeButton("removeAlgorithm", tr("Remove"), [this] { removeCurrent(); })) {
    auto* splitter = new QSplitter;
    splitter->setObjectName("algorithmPanes");
    splitter->addWidget(makeList());
    splitter->addWidget(makeDetails());
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({280, 800});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(search_);

    const auto repopulate = [this] {
        populateList(list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole).toString().toStdString()
                                                     : "");
    };
    connect(search_, &QLineEdit::textChanged, this, repopulate);
    connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(&document, &WorkspaceDocument::catalogChanged, this, repopulate);
    // The key is loaded after the page is constructed, and `decisionsChanged` is emitted then.
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &AlgorithmsPage::showCurrent);
    connect(list_, &QListWidget::currentRowChanged, this, &AlgorithmsPage::showCurrent);
    connect(list_, &QListWidget::itemActivated, editButton_, &QPushButton::click);
    populateList({});
}

QWidget* AlgorithmsPage::makeList() {
    search_->setObjectName("algorithmSearch");
    setPlaceholder(*search_, tr("Search names and descriptions"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("algorithmList");
    list_->setAccessibleName(tr("Algorithms"));
    list_->setSpacing(1);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addWidget(makeButton("newAlgorithm", tr("New algorithm…"), [this] {
        openEditor({.name = tr("My algorithm").toStdString(),
                    .framework = &*std::ranges::find(getFrameworks(), framework_name::lookup, &Framework::name)},
                   {});
    }));
    return pane;
}

QWidget* AlgorithmsPage::makeDetails() {
    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    for (QPushButton* button : {duplicateButton_, editButton_, removeButton_})
        top->addWidget(button);
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{description_, traitsLabel_, banner_})
        layout->addWidget(widget);
    layout->addSpacing(12);
    layout->addWidget(tester_, 1);
    return details;
}

const AlgorithmDefinition* AlgorithmsPage::currentDefinition() const {
    const QListWidgetItem* item = list_->currentItem();
    return item == nullptr ? nullptr
                           : document_->workspace()
                                 .catalog()
                                 .find(item->data(Qt::UserRole).toString().toStdString())
                                 .value_or(nullptr);
}

void AlgorithmsPage::populateList(const std::string& selected) {
    const AlgorithmCatalog& catalog = document_->workspace().catalog();
    const QString search = search_->text().trimmed();
    const QSignalBlocker blocker(list_);
    list_->clear();
    // Custom algorithms are listed before built-in ones.
    for (const AlgorithmDefinition& definition : catalog.all()) {
        if (!toQString(definition.name).contains(search, Qt::CaseInsensitive) &&
            !toQString(definition.getDescription()).contains(search, Qt::CaseInsensitive))
            continue;
        auto* item = new QListWidgetItem(shortenAlgorithmName(definition.name));
        item->setData(Qt::UserRole, toQString(definition.name));
        if (!definition.isBuiltIn)
            item->setText(tr("%1   (custom)").arg(item->text()));
        list_->insertItem(definition.isBuiltIn ? list_->count() : 0, item);
        if (definition.name == selected)
            list_->setCurrentItem(item);
    }
    if (list_->currentItem() == nullptr)
        list_->setCurrentRow(0);
    showCurrent();
}

void AlgorithmsPage::showCurrent() {
    const AlgorithmDefinition* definition = currentDefinition();
    const bool isCustom = definition != nullptr && !definition->isBuiltIn;
    duplicateButton_->setEnabled(definition != nullptr && !definition->parameters.empty());
    editButton_->setEnabled(isCustom);
    removeButton_->setEnabled(isCustom);
    banner_->hide();
    tester_->setAlgorithm(definition != nullptr ? keyStore_->maskerCache() : nullptr,
                          definition != nullptr ? definition->name : "");
    if (definition == nullptr) {
        name_->setText(tr("No algorithm matches"));
        description_->setText(tr("Change the search, or create a custom algorithm."));
        traitsLabel_->clear();
        return;
    }
    name_->setText(toDisplayLine(definition->name));
    description_->setText(toQString(definition->getDescription()));
    traitsLabel_->setText(formatTraits(*definition, document_->workspace().catalog().getTraits(definition->name)));
}

void AlgorithmsPage::openEditor(AlgorithmDefinition draft, const std::string& oldName) {
    const std::string stem = draft.name;
    for (int number = 2; oldName.empty() && document_->workspace().catalog().find(draft.name); ++number)
        draft.name = stem + " " + std::to_string(number);
    auto* dialog = new AlgorithmDialog(*document_, *keyStore_, draft, oldName, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        search_->clear();
        populateList(dialog->name());
    });
    dialog->open();
}

void AlgorithmsPage::removeCurrent() {
    if (Result<Edit> edit = removeAlgorithm(document_->workspace(), currentDefinition()->name))
        document_->pushEdit(tr("remove algorithm"), std::move(*edit));
    else
        banner_->showWarning(edit.error());
}

} // namespace mw::ui

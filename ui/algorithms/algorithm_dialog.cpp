#include "ui/algorithms/algorithm_dialog.h"

#include "core/common/translation.h"
#include "core/workspace/edits.h"
#include "ui/algorithms/algorithm_tester.h"
#include "ui/algorithms/parameter_form.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <nlohmann/json.hpp>

namespace mw::ui {

AlgorithmDialog::AlgorithmDialog(WorkspaceDocument& document, const KeyStore& keyStore,
                                 const AlgorithmDefinition& draft, std::string oldName, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      keyStore_(&keyStore),
      oldName_(std::move(oldName)),
      name_(new QLineEdit(toQString(draft.name))),
      description_(new QLineEdit(toQString(draft.description))),
      framework_(new QComboBox),
      scrollArea_(new QScrollArea),
      tester_(new AlgorithmTester("draft")),
      banner_(new Banner("algorithmBanner", false)) {
    setWindowTitle(tr("Custom algorithm"));
    setAttribute(Qt::WA_DeleteOnClose);
    name_->setObjectName("algorithmName");
    name_->selectAll();
    description_->setPlaceholderText(tr("Optional"));
    framework_->setObjectName("framework");
    for (const Framework& framework : getFrameworks()) {
        // A framework without parameters cannot differ from its built-in algorithm.
        if (!framework.parameters.empty())
            framework_->addItem(toQString(translateKeyword(framework.name)), toQString(framework.name));
    }
    framework_->setCurrentIndex(framework_->findData(toQString(draft.framework->name)));
    framework_->setMaxVisibleItems(framework_->count());
    scrollArea_->setWidgetResizable(true);
    scrollArea_->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    saveButton_ = buttons->button(QDialogButtonBox::Save);
    saveButton_->setObjectName("saveAlgorithm");
    auto* headerForm = new QFormLayout;
    headerForm->addRow(tr("Name"), name_);
    headerForm->addRow(tr("Description"), description_);
    headerForm->addRow(tr("Framework"), framework_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(headerForm);
    layout->addWidget(scrollArea_, 5);
    layout->addWidget(banner_);
    layout->addWidget(tester_, 4);
    layout->addWidget(buttons);
    resize(800, 660);

    connect(buttons, &QDialogButtonBox::accepted, this, &AlgorithmDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, &AlgorithmDialog::validateDraft);
    connect(framework_, &QComboBox::currentIndexChanged, this, [this] { showFramework({}); });
    showFramework(draft.parameters);
}

std::string AlgorithmDialog::name() const {
    return name_->text().trimmed().toStdString();
}

void AlgorithmDialog::showFramework(const Parameters& values) {
    const Framework& framework =
        *std::ranges::find(getFrameworks(), framework_->currentData().toString().toStdString(), &Framework::name);
    form_ = new ParameterForm(framework, values, document_->workspace().catalog());
    scrollArea_->setWidget(form_);
    connect(form_, &ParameterForm::edited, this, &AlgorithmDialog::validateDraft);
    validateDraft();
}

Result<Edit> AlgorithmDialog::buildEdit() const {
    Json json{{"framework", framework_->currentData().toString().toStdString()},
              {"description", description_->text().trimmed().toStdString()}};
    form_->writeTo(json);
    AlgorithmDefinition definition = MW_TRY(AlgorithmDefinition::fromJson(name(), json));
    return saveAlgorithm(document_->workspace(), oldName_, std::move(definition));
}

void AlgorithmDialog::validateDraft() {
    const Result<Edit> draft = buildEdit();
    const std::optional<AlgorithmCatalog> catalog = draft ? draft->catalog : std::nullopt;
    saveButton_->setEnabled(draft.has_value());
    tester_->setAlgorithm(
        catalog && keyStore_->key() ? std::make_shared<MaskerCache>(*catalog, *keyStore_->key()) : nullptr, name());
    if (draft)
        banner_->hide();
    else
        banner_->showInfo(renderMessage(draft.error().message));
}

void AlgorithmDialog::accept() {
    if (Result<Edit> draft = buildEdit()) {
        document_->pushEdit(tr("custom algorithm"), std::move(*draft));
        QDialog::accept();
    }
}

} // namespace mw::ui

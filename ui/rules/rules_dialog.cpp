#include "ui/rules/rules_dialog.h"

#include "core/detection/profiler.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace mw::ui {

RulesDialog::RulesDialog(DetectionRules rules, const AlgorithmCatalog& catalog, QWidget* parent)
    : QDialog(parent),
      rules_(std::move(rules)),
      list_(new QListWidget),
      name_(new QLineEdit),
      headerWords_(makeLinesEdit("headerWords", tr("One per line, such as: staff number"))),
      pattern_(new QLineEdit),
      words_(makeLinesEdit("categoryWords", tr("One per line. Case and accents are ignored."))),
      algorithm_(new QComboBox),
      testValue_(new QLineEdit),
      verdictLabel_(makePlainLabel("categoryTestResult")),
      allowList_(makeLinesEdit("allowList", "support@example.com\n@example.org")),
      banner_(new Banner("rulesBanner", false)) {
    setWindowTitle(tr("Custom classifiers and allow list"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("rulesTabs");
    tabs->addTab(makeCategoriesTab(catalog), tr("Custom &classifiers"));
    tabs->addTab(makeAllowTab(), tr("Allow &list"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("applyRules");
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Apply and scan again"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs, 1);
    layout->addWidget(banner_);
    layout->addWidget(buttons);
    resize(780, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &RulesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const CustomClassifier& category : rules_.categories)
        list_->addItem(toQString(category.name));
    list_->setCurrentRow(0);
    showCategory(list_->currentRow());
}

QWidget* RulesDialog::makeCategoriesTab(const AlgorithmCatalog& catalog) {
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addCategory");
    auto* remove = new QPushButton(tr("Remove"));
    remove->setObjectName("removeCategory");
    remove->setEnabled(false);
    list_->setAccessibleName(tr("Custom classifiers"));
    list_->setMaximumWidth(28 * fontMetrics().averageCharWidth());
    form_ = makeForm(catalog);
    auto* tab = new QWidget;
    auto* layout = new QGridLayout(tab);
    layout->addWidget(list_, 0, 0, 1, 2);
    layout->addWidget(add, 1, 0);
    layout->addWidget(remove, 1, 1);
    layout->addWidget(form_, 0, 2, 2, 1);
    layout->setColumnStretch(2, 1);

    connect(list_, &QListWidget::currentRowChanged, this, &RulesDialog::showCategory);
    connect(list_, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    connect(add, &QPushButton::clicked, this, [this] {
        rules_.categories.push_back({.name = tr("New classifier").toStdString()});
        list_->addItem(tr("New classifier"));
        list_->setCurrentRow(list_->count() - 1);
        name_->setFocus();
        name_->selectAll();
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        const int row = list_->currentRow();
        list_->setCurrentRow(-1);
        rules_.categories.erase(rules_.categories.begin() + row);
        delete list_->takeItem(row);
        list_->setCurrentRow(std::min(row, list_->count() - 1));
    });
    return tab;
}

QWidget* RulesDialog::makeForm(const AlgorithmCatalog& catalog) {
    name_->setObjectName("categoryName");
    pattern_->setObjectName("categoryPattern");
    pattern_->setPlaceholderText(tr("RE2, such as: EMP-\\d{6}"));
    testValue_->setObjectName("categoryTestValue");
    algorithm_->addItem(tr("Scramble letters and digits"), QString());
    for (const AlgorithmDefinition& definition : catalog.all())
        algorithm_->addItem(shortenAlgorithmName(definition.name), toQString(definition.name));
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addRow(tr("Name"), name_);
    layout->addRow(tr("Header words"), headerWords_);
    layout->addRow(tr("Value pattern"), pattern_);
    layout->addRow(tr("Value list"), words_);
    layout->addRow(tr("Suggested algorithm"), algorithm_);
    layout->addRow(tr("Test value"), testValue_);
    layout->addRow(QString(), verdictLabel_);
    for (const QLineEdit* edit : {name_, pattern_})
        connect(edit, &QLineEdit::textChanged, this, &RulesDialog::commitCategory);
    for (const QPlainTextEdit* edit : {headerWords_, words_})
        connect(edit, &QPlainTextEdit::textChanged, this, &RulesDialog::commitCategory);
    connect(algorithm_, &QComboBox::currentIndexChanged, this, &RulesDialog::commitCategory);
    connect(testValue_, &QLineEdit::textChanged, this, &RulesDialog::testPattern);
    return form;
}

QWidget* RulesDialog::makeAllowTab() {
    allowList_->setAccessibleName(tr("Allow list"));
    setLines(*allowList_, rules_.allowList);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(makePlainLabel(
        "allowHelp", tr("Values that are not personal, one per line, such as your organization's address. "
                        "An entry that starts with @ allows a whole domain. These values produce no finding "
                        "and never stop a job. The list is stored in the plan.")));
    layout->addWidget(allowList_, 1);
    return tab;
}

void RulesDialog::showCategory(int row) {
    const CustomClassifier category = row >= 0 ? rules_.categories[row] : CustomClassifier();
    isPopulating_ = true;
    form_->setEnabled(row >= 0);
    name_->setText(toQString(category.name));
    setLines(*headerWords_, category.headerWords);
    pattern_->setText(toQString(category.pattern));
    setLines(*words_, category.words);
    algorithm_->setCurrentIndex(algorithm_->findData(toQString(category.algorithm)));
    isPopulating_ = false;
    testPattern();
}

void RulesDialog::commitCategory() {
    if (isPopulating_ || list_->currentRow() < 0)
        return;
    rules_.categories[list_->currentRow()] = {name_->text().trimmed().toStdString(), getLines(*headerWords_),
                                              pattern_->text().toStdString(), getLines(*words_),
                                              algorithm_->currentData().toString().toStdString()};
    list_->currentItem()->setText(name_->text());
    banner_->hide();
    testPattern();
}

void RulesDialog::testPattern() {
    if (list_->currentRow() < 0) {
        verdictLabel_->setText(
            tr("Add a classifier for personal data that is specific to your organization, such as a staff number."));
        return;
    }
    const Result<Recognizer> recognizer = rules_.categories[list_->currentRow()].toRecognizer();
    const std::string value = testValue_->text().trimmed().toStdString();
    if (!recognizer)
        verdictLabel_->setText(renderMessage(recognizer.error().message));
    else if (value.empty())
        verdictLabel_->clear();
    else
        verdictLabel_->setText(recognizer->test(ValueFeatures(value, Language::English)) == MatchLevel::Valid
                                   ? tr("✓ It matches.")
                                   : tr("✕ It does not match."));
}

void RulesDialog::accept() {
    rules_.allowList = getLines(*allowList_);
    if (const auto profiler = Profiler::create(rules_); !profiler)
        banner_->showWarning(profiler.error());
    else
        QDialog::accept();
}

} // namespace mw::ui

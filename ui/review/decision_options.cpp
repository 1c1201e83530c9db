#include "ui/review/decision_options.h"

#include "core/text/dates/date_pattern.h"
#include "core/workspace/edits.h"
#include "ui/widgets/column_box.h"

#include <QFormLayout>
#include <QLineEdit>

namespace mw::ui {

DecisionOptions::DecisionOptions(WorkspaceDocument& document)
    : document_(&document),
      form_(new QFormLayout(this)),
      dateFormat_(addBox("dateFormat", tr("Date format"))),
      idColumn_(addBox("idColumn", tr("Customer ID"))),
      category_(addBox("category", tr("Category"))),
      part_(addBox("part", tr("Address part"))),
      sexColumn_(addBox("sexColumn", tr("Match gender from"))) {
    form_->setContentsMargins({});
    dateFormat_->setEditable(true);
    dateFormat_->setInsertPolicy(QComboBox::NoInsert);
    dateFormat_->setCompleter(nullptr);
    dateFormat_->addItems({"dd/MM/yyyy", "MM/dd/yyyy", "d/M/yyyy", "M/d/yyyy", "dd.MM.yyyy", "yy-MM-dd", "yyyyMMdd"});
    dateFormat_->lineEdit()->setPlaceholderText(tr("Detect from the values"));
    for (const std::string& code : getIdentifierCategories())
        category_->addItem(renderMessage(findBuiltInCategory(code)->label), toQString(code));
    const std::array parts{tr("City"), tr("State or region"), tr("Postcode"), tr("Country")};
    for (std::size_t i = 0; i < parts.size(); ++i)
        part_->addItem(parts.at(i), toQString(addressPartNames.at(i)));
    idColumn_->setToolTip(
        tr("The column that identifies the customer of each row. This setting applies to the whole table."));
    sexColumn_->setToolTip(tr("A gender column. The masked name or title matches the masked value of that column."));

    connect(dateFormat_, &QComboBox::activated, this, &DecisionOptions::commitDateFormat);
    connect(dateFormat_->lineEdit(), &QLineEdit::editingFinished, this, &DecisionOptions::commitDateFormat);
    connect(idColumn_, &QComboBox::activated, this, [this] {
        if (column_)
            document_->setIdColumn(column_->table, idColumn_->currentData().toString());
    });
    for (QComboBox* box : {category_, part_, sexColumn_}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            editDecision(tr("change option"), [box](Decision& decision) {
                const std::string name = box->objectName().toStdString();
                decision.settings[name] = box->currentData().toString().toStdString();
                if (decision.settings[name].empty())
                    decision.settings.erase(name);
            });
        });
    }
}

QComboBox* DecisionOptions::addBox(const char* name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(label, box);
    return box;
}

void DecisionOptions::setColumn(std::optional<ColumnRef> column) {
    if (std::exchange(column_, column) != column)
        dateFormat_->lineEdit()->setModified(false);
    const Decision decision =
        column ? document_->workspace().getProposedDecision(column->table, column->column) : Decision();
    const AlgorithmTraits& traits = document_->workspace().catalog().getTraits(decision.algorithm);
    const bool showsSexColumn = traits.readsSex && document_->workspace().target() == TargetPlatform::Maskwright;
    form_->setRowVisible(dateFormat_, traits.usesDateFormat);
    form_->setRowVisible(idColumn_, traits.readsId);
    form_->setRowVisible(category_, traits.usesCategory);
    form_->setRowVisible(part_, traits.readsAddress);
    form_->setRowVisible(sexColumn_, showsSexColumn);
    if (!dateFormat_->lineEdit()->isModified())
        dateFormat_->setEditText(toQString(decision.dateFormat));
    if (!column)
        return;
    const WorkspaceTable& table = document_->workspace().table(column->table);
    if (traits.readsId)
        populateColumnBox(*idColumn_, table.schema(), tr("(none)"), table.getIdColumn().value_or(""));
    if (showsSexColumn)
        populateColumnBox(*sexColumn_, table.schema(), tr("(the original value)"), decision.getSetting("sexColumn"));
    category_->setCurrentIndex(category_->findData(toQString(decision.getSetting("category"))));
    part_->setCurrentIndex(part_->findData(toQString(decision.getSetting("part"))));
}

void DecisionOptions::editDecision(const QString& title, const std::function<void(Decision&)>& change) {
    if (!column_)
        return;
    const Decision before = document_->workspace().getProposedDecision(column_->table, column_->column);
    Decision decision = before;
    change(decision);
    if (decision != before)
        document_->pushEdit(
            title, decideColumns(document_->workspace(), column_->table, std::array{column_->column}, decision));
}

void DecisionOptions::commitDateFormat() {
    dateFormat_->lineEdit()->setModified(false);
    const std::string pattern = dateFormat_->currentText().trimmed().toStdString();
    if (const auto compiled = DatePattern::compile(pattern); !compiled && !pattern.empty())
        emit validationFailed(compiled.error());
    else if (dateFormat_->isVisible())
        editDecision(tr("change date format"), [&](Decision& decision) { decision.dateFormat = pattern; });
}

} // namespace mw::ui

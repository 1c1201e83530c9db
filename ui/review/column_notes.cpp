#include "ui/review/column_notes.h"

#include "core/workspace/corrections.h"
#include "core/workspace/edits.h"
#include "ui/text.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace mw::ui {

ColumnNotes::ColumnNotes(WorkspaceDocument& document)
    : document_(&document),
      classification_(new QComboBox),
      note_(new QLineEdit),
      auditLabel_(makeMutedLabel("decisionAuditInfo", {})) {
    classification_->setObjectName("correction");
    classification_->setToolTip(tr("Your classification overrides the scan's in the tags and in the suggestion."));
    classification_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    classification_->setMaxVisibleItems(20);
    note_->setObjectName("note");
    note_->setPlaceholderText(tr("Optional"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Classification"), classification_);
    form->addRow(tr("Note"), note_);
    form->addRow(auditLabel_);

    connect(classification_, &QComboBox::activated, this, [this](int index) {
        if (!column_)
            return;
        document_->pushEdit(
            tr("change classification"),
            annotateColumn(document_->workspace(), column_->table, column_->column, [&](ColumnRecord& record) {
                record.correction.reset();
                if (index > 0)
                    record.correction = classification_->itemData(index).toString().toStdString();
            }));
    });
    connect(note_, &QLineEdit::editingFinished, this, &ColumnNotes::commitNote);
}

void ColumnNotes::commitNote() {
    const bool isModified = note_->isModified();
    note_->setModified(false);
    if (!isModified || !column_)
        return;
    // Queued, because this may run inside a signal of the edit or scan that removes the column.
    const auto save = [document = document_, id = column_->table, name = name_,
                       text = note_->text().trimmed().toStdString()] {
        const WorkspaceTable& table = document->workspace().table(id);
        if (const auto column = table.scan ? findColumnIndex(table.schema(), name) : std::nullopt)
            document->pushEdit(tr("edit note"), annotateColumn(document->workspace(), id, *column,
                                                               [&](ColumnRecord& record) { record.note = text; }));
    };
    QMetaObject::invokeMethod(this, save, Qt::QueuedConnection);
}

void ColumnNotes::populateClassifications() {
    if (std::exchange(populatedRules_, document_->workspace().detectionRules()) ==
        document_->workspace().detectionRules())
        return;
    classification_->clear();
    classification_->addItem(tr("As detected by the scan"));
    classification_->addItem(tr("Not personal"), "");
    std::map<QString, QString> recognizerIds;
    for (const Recognizer& recognizer : listAssignableRecognizers(document_->workspace().detectionRules()))
        recognizerIds.try_emplace(renderMessage(recognizer.label), toQString(recognizer.id));
    for (const auto& [label, id] : recognizerIds)
        classification_->addItem(label, id);
}

void ColumnNotes::setColumn(std::optional<ColumnRef> column) {
    if (column != column_)
        commitNote();
    column_ = column;
    setVisible(column.has_value());
    if (!column)
        return;
    populateClassifications();
    const WorkspaceTable& table = document_->workspace().table(column->table);
    name_ = table.getColumnName(column->column);
    const ColumnRecord& record = table.getRecord(column->column);
    classification_->setCurrentIndex(record.correction ? classification_->findData(toQString(*record.correction)) : 0);
    if (!note_->isModified())
        note_->setText(toQString(record.note));
    auditLabel_->setVisible(record.decision.isDecided());
    auditLabel_->setText(
        tr("Decided by %1, %2")
            .arg(toDisplayLine(record.auditInfo.userName), formatLocalTime(record.auditInfo.timestamp)));
}

} // namespace mw::ui

#include "ui/review/column_inspector.h"

#include "ui/review/column_notes.h"
#include "ui/review/decision_options.h"
#include "ui/review/sample_pane.h"
#include "ui/text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>

namespace mw::ui {

ColumnInspector::ColumnInspector(WorkspaceDocument& document, SampleEvaluator& sampleEvaluator,
                                 const QList<QAction*>& actions)
    : document_(&document),
      sampleEvaluator_(&sampleEvaluator),
      name_(makeHeadingLabel("inspectorName", {}, 1.3)),
      classificationLabel_(makePlainLabel("classificationSummary")),
      evidence_(makePlainLabel("evidence")),
      decision_(makeHeadingLabel("inspectorDecision")),
      description_(makePlainLabel("description")),
      options_(new DecisionOptions(document)),
      notes_(new ColumnNotes(document)),
      warning_(new Banner("inspectorWarning", false)),
      sample_(new SamplePane(sampleEvaluator)) {
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(makeDetails());
    scrollArea->setWidgetResizable(true);
    scrollArea->widget()->setAutoFillBackground(false);
    scrollArea->viewport()->setAutoFillBackground(false);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        QToolButton* button = makeActionButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(2 * fontMetrics().height());
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(scrollArea, 1);
    layout->addLayout(buttons);

    connect(options_, &DecisionOptions::validationFailed, warning_, qOverload<const Error&>(&Banner::showWarning));
    setColumn(std::nullopt);
}

QWidget* ColumnInspector::makeDetails() {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{name_, classificationLabel_, evidence_})
        layout->addWidget(widget);
    layout->addSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{decision_, description_, options_, warning_})
        layout->addWidget(widget);
    layout->addWidget(sample_, 1);
    layout->addStretch();
    layout->addWidget(notes_);
    return details;
}

void ColumnInspector::setColumn(std::optional<ColumnRef> column) {
    options_->setColumn(column);
    notes_->setColumn(column);
    sample_->setColumn(column);
    warning_->hide();
    if (!column) {
        for (QLabel* label : {name_, evidence_, decision_, description_})
            label->clear();
        classificationLabel_->setText(tr("Select a column to see its classification and evidence."));
        return;
    }

    name_->setText(formatColumnName(document_->workspace().table(column->table).getColumnName(column->column)));
    showFinding(*column);
    showDecision(*column);
    showWarnings(*column);
}

void ColumnInspector::showFinding(ColumnRef ref) {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const Finding& finding = table.getColumnScan(ref.column).finding;
    if (!table.isClassified(ref.column)) {
        classificationLabel_->setText(tr("Not scanned"));
        evidence_->setText(tr("Detection is off for this table, so the column may contain personal data."));
        return;
    }
    const int percent = finding.getClassificationPercent();
    if (finding.isPersonal())
        classificationLabel_->setText(
            tr("%1, %2% confidence").arg(renderMessage(finding.label), QString::number(percent)));
    else
        classificationLabel_->setText(
            (percent >= 90 ? tr("Not personal, %1% confidence") : tr("Probably not personal, %1% confidence"))
                .arg(percent));
    QStringList reasons;
    for (const Message& reason : finding.evidence)
        reasons << "• " + renderMessage(reason);
    evidence_->setText(reasons.isEmpty() ? tr("Neither its name nor its values suggest personal data.")
                                         : reasons.join('\n'));
    if (const std::vector<std::string> tags = finding.tags(); !tags.empty())
        evidence_->setText(evidence_->text() + "\n" +
                           tr("Tags: %1").arg(renderMessage(Message::join({std::from_range, tags}))));
}

void ColumnInspector::showDecision(ColumnRef ref) {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const Decision decision = document_->workspace().getProposedDecision(ref.table, ref.column);
    const AlgorithmCatalog& catalog = document_->workspace().catalog();
    QString actionText = tr("keep");
    description_->setText(tr("Copied unchanged. The job stops if it finds an identifier in this column, such as an "
                             "e-mail address or a card number."));
    if (const auto definition = catalog.find(decision.algorithm); decision.masks() && definition) {
        actionText = shortenAlgorithmName(decision.algorithm);
        description_->setText(toQString((*definition)->getDescription()));
    } else if (decision.action == Decision::Action::KeepAnyway) {
        actionText = tr("keep anyway");
        description_->setText(tr("Copied unchanged, including the personal data that was found in it."));
    }
    if (decision.masks() && decision.settings.contains("sameAs"))
        description_->setText(
            description_->text() + " " +
            tr("A person's value gets the same result as in %1.").arg(toDisplayLine(decision.getSetting("sameAs"))));
    const KeyRole& role = table.getKeyRole(ref.column);
    if (!decision.isDecided()) {
        decision_->setText(tr("Undecided"));
        description_->clear();
    } else if (role.proposedDecision.masks()) {
        decision_->setText(tr("Inherited from %1: %2").arg(toDisplayLine(role.referencedColumn), actionText));
    } else {
        decision_->setText(
            (table.getDecision(ref.column).isDecided() ? tr("Decided: %1") : tr("Suggested: %1")).arg(actionText));
    }
}

void ColumnInspector::showWarnings(ColumnRef ref) {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const SampleResult* sampleResult = sampleEvaluator_->getResult(ref);
    QStringList warnings;
    if (table.getRecord(ref.column).isSuggestionRevised)
        warnings << tr("The suggestion was revised after you accepted it, so that this column agrees with the others. "
                       "Accept it again.");
    else if (table.getDrift(ref.column) == Drift::Changed)
        warnings << tr("The column's type or classification has changed since it was decided. Review it again.");
    else if (table.getDecision(ref.column).action == Decision::Action::Keep && table.needsDecision(ref.column))
        warnings << tr("Personal data was found in this column after it was kept. Accept the suggestion, or choose "
                       "Keep again to copy it unmasked.");
    if (const std::optional<Message> problem = sampleEvaluator_->getProblem(ref))
        warnings << renderMessage(*problem);
    if (sampleResult != nullptr && sampleResult->counts.nonConforming > 0)
        warnings << tr("%1 of %2 sampled values are non-conforming for this algorithm. Their letters and digits are "
                       "replaced.")
                        .arg(formatNumberText(sampleResult->counts.nonConforming),
                             formatNumberText(sampleResult->counts.masked));
    if (!warnings.isEmpty())
        warning_->showWarning(warnings.join('\n'));
    if (sampleResult != nullptr && sampleResult->error)
        warning_->showWarning(*sampleResult->error);
}

} // namespace mw::ui

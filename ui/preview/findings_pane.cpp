#include "ui/preview/findings_pane.h"

#include "core/workspace/edits.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>

#include <cmath>

namespace mw::ui {
namespace {

/// The maximum number of bytes to display. Laying out more would block the UI thread.
constexpr std::size_t maxTextBytes = 50'000;

QPlainTextEdit* makeTextView(const char* name, const QString& accessibleName) {
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setUndoRedoEnabled(false);
    view->setFixedHeight(8 * view->fontMetrics().lineSpacing());
    return view;
}

void renderSpans(QPlainTextEdit& view, std::span<const FreeTextPreview::Segment> textSpans) {
    const int scrollPosition = view.verticalScrollBar()->value();
    view.clear();
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    std::size_t remainingBytes = maxTextBytes;
    for (const FreeTextPreview::Segment& textSpan : textSpans) {
        QTextCharFormat format;
        if (textSpan.percent > 0)
            format.setBackground(getCategoryBackground(renderMessage(textSpan.label), view.palette()));
        cursor.insertText(toQString(std::string_view(textSpan.text).substr(0, remainingBytes)), format);
        if (textSpan.text.size() > remainingBytes) {
            cursor.insertText("…", {});
            break;
        }
        remainingBytes -= textSpan.text.size();
        format.setFontPointSize(view.font().pointSizeF() * 0.8);
        format.setFontItalic(true);
        if (textSpan.percent > 0)
            cursor.insertText(
                QString(" [%1 %2%]").arg(renderMessage(textSpan.label), QString::number(textSpan.percent)), format);
    }
    cursor.endEditBlock();
    view.verticalScrollBar()->setValue(scrollPosition);
}

} // namespace

FindingsPane::FindingsPane(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                           IndexStore& indexStore, PreviewRowCache& rows)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      indexStore_(&indexStore),
      rows_(&rows),
      heading_(makeHeadingLabel("findingsHeading")),
      percent_(makePlainLabel("thresholdPercent")),
      thresholdControls_(new QWidget),
      threshold_(new QSlider(Qt::Horizontal)),
      original_(makeTextView("freeTextOriginal", tr("The cell with its findings"))),
      masked_(makeTextView("freeTextMasked", tr("The cell, masked"))) {
    threshold_->setObjectName("threshold");
    threshold_->setRange(1, 99);
    threshold_->setToolTip(
        tr("The minimum score of a finding in this column. A lower threshold finds more, with more false positives."));
    percent_->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
    auto* label = new QLabel(tr("&Threshold"));
    label->setBuddy(threshold_);
    auto* slider = new QHBoxLayout(thresholdControls_);
    slider->setContentsMargins({});
    slider->addWidget(label);
    slider->addWidget(threshold_, 1);
    slider->addWidget(percent_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_, 0, 0);
    layout->addWidget(thresholdControls_, 0, 1);
    layout->addWidget(original_, 1, 0);
    layout->addWidget(masked_, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(threshold_, &QSlider::valueChanged, this, &FindingsPane::applyThreshold);
    connect(&rows, &PreviewRowCache::changed, this, &FindingsPane::refresh);
    connect(&rows, &PreviewRowCache::tableReplaced, this, [this] { showCell(0, std::nullopt); });
    hide();
}

void FindingsPane::showCell(std::uint64_t row, std::optional<std::size_t> column) {
    row_ = row;
    column_ = column;
    refresh();
}

void FindingsPane::refresh() {
    worker_.cancelAll();
    const Workspace& workspace = document_->workspace();
    const WorkspaceTable* table = navigation_->currentTable();
    const std::size_t column = column_.value_or(0);
    const bool hasCell = column_ && table != nullptr && column < table->columnCount() && keyStore_->maskerCache();
    const Decision proposal =
        hasCell ? workspace.getProposedDecision(navigation_->currentTableId(), column) : Decision();
    const bool isFreeText = proposal.masks() && workspace.catalog().getTraits(proposal.algorithm).readsFreeText;
    // Masked free text still consists mostly of original words, so it is hidden with the originals.
    setVisible(isFreeText && !Preferences::instance().hidesOriginals());
    if (isHidden())
        return;

    const AlgorithmDefinition* definition = workspace.catalog().find(proposal.algorithm).value();
    const Parameters& parameters = workspace.catalog().resolve(*definition).parameters;
    const bool hasThreshold = parameters.contains("threshold");
    const double defaultThreshold = hasThreshold ? parameters.getNumber("threshold") : 0;
    thresholdControls_->setVisible(hasThreshold);
    const QSignalBlocker blocker(threshold_);
    threshold_->setValue(proposal.thresholdPercent > 0 ? proposal.thresholdPercent
                                                       : static_cast<int>(std::lround(100 * defaultThreshold)));
    percent_->setText(QString("%1%").arg(threshold_->value()));
    heading_->setText(
        (table->getDecision(column).masks() ? tr("%1, row %2") : tr("%1, row %2, if its suggestion is accepted"))
            .arg(formatColumnName(table->getColumnName(column)), formatNumberText(row_ + 1)));
    const PreviewRowCache::Row row = rows_->getRow(row_);
    if (!row.page)
        return;
    TableDecisions decisions = workspace.getDecisions(navigation_->currentTableId());
    decisions.columns[column] = proposal;
    PreviewContext masking = makePreviewMasking(*document_, *navigation_, *keyStore_, std::move(decisions));
    const IndexStore::State indexState = indexStore_->requestIndex(navigation_->currentTableId(), {&proposal, 1});
    indexState.applyTo(masking, navigation_->currentTableId());
    if (indexState.isPending)
        heading_->setText(tr("%1 (provisional)").arg(heading_->text()));
    worker_.post([row, column, masking = std::move(masking)](
                     Progress&) { return previewFreeText(row.page->batch, row.index, column, masking); },
                 [this](const Result<FreeTextPreview>& textPreview) { showTextPreview(textPreview); });
}

void FindingsPane::showTextPreview(const Result<FreeTextPreview>& textPreview) {
    renderSpans(*original_, textPreview ? textPreview->original : std::vector<FreeTextPreview::Segment>());
    renderSpans(*masked_,
                std::array{FreeTextPreview::Segment{textPreview ? textPreview->masked : textPreview.error().render()}});
}

void FindingsPane::applyThreshold(int percent) {
    const std::size_t column = column_.value_or(0);
    Decision decision = document_->workspace().getProposedDecision(navigation_->currentTableId(), column);
    decision.thresholdPercent = percent;
    document_->pushMergeableEdit(
        tr("change threshold"),
        decideColumns(document_->workspace(), navigation_->currentTableId(), std::array{column}, decision));
}

} // namespace mw::ui

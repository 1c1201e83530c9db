#include "ui/verification/report_view.h"

#include "core/workspace/stopped_columns.h"
#include "ui/text.h"
#include "ui/verification/card.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace mw::ui {
namespace {

constexpr int cardSpacing = 10;

QWidget* makeFigure(const char* name, const QString& title, const QString& value, const QString& note) {
    auto* card = new Card("figure");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 9, 14, 9);
    layout->setSpacing(0);
    layout->addWidget(makeMutedLabel("figureTitle", title));
    layout->addWidget(makeHeadingLabel(name, value, 1.8));
    layout->addWidget(makeMutedLabel("figureNote", note));
    layout->addStretch();
    return card;
}

QString formatRatio(std::size_t part, std::size_t total) {
    return ReportView::tr("%1 of %2").arg(formatNumberText(part), formatNumberText(total));
}

StatusKind toStatusKind(VerificationReport::Check::Outcome outcome) {
    constexpr std::array kinds{StatusKind::Passed, StatusKind::Warning, StatusKind::Failed};
    return kinds.at(std::to_underlying(outcome));
}

} // namespace

ReportView::ReportView(const Workspace& workspace) : workspace_(&workspace) {
    setObjectName("verificationReport");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void ReportView::setReport(std::shared_ptr<const VerificationReport> report, SourceId source) {
    if (report == report_)
        return;
    report_ = std::move(report);
    checks_ = report_->summarizeChecks();
    source_ = source;
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing);
    layout->addLayout(makeFigures());
    layout->addWidget(makeChecks());
    layout->addWidget(makeLimitations());
    layout->addStretch(1);
    setWidget(content);
    content->setAutoFillBackground(false);
}

QLayout* ReportView::makeFigures() const {
    const VerificationReport& report = *report_;
    std::set<std::pair<std::string, std::string>> leakingColumns;
    for (const ReportedCopy& copy : report.copies)
        leakingColumns.emplace(copy.table, copy.column);
    for (const auto& found : report.unchangedIdentifiers)
        leakingColumns.emplace(found.table, found.column);
    const auto copiedTableCount =
        std::ranges::count_if(report.rowCounts, [](const auto& counts) { return counts.copy.has_value(); });
    std::size_t maskedCount = 0;
    for (const VerificationReport::ColumnComparison& column : report.columns) {
        if (column.isUnmasked)
            leakingColumns.emplace(column.table, column.column);
        maskedCount += leakingColumns.contains({column.table, column.column}) ? 0 : 1;
    }
    const auto intactCount = std::ranges::count_if(report.foreignKeys, &VerificationReport::ForeignKeyResult::isIntact);
    auto* layout = new QHBoxLayout;
    layout->setSpacing(cardSpacing);
    for (QWidget* figure :
         {makeFigure("identifiersFound", tr("Columns with original values"), formatNumberText(leakingColumns.size()),
                     tr("Forms searched for: %1").arg(formatNumberText(report.indexedKeyCount))),
          makeFigure("cellsChecked", tr("Cells checked"), formatNumberText(report.checkedCellCount),
                     tr("Tables read in full: %1").arg(formatNumberText(copiedTableCount))),
          makeFigure("columnsMasked", tr("Personal columns masked"), formatRatio(maskedCount, report.columns.size()),
                     tr("Compared with their originals")),
          makeFigure("foreignKeysIntact", tr("Foreign keys intact"),
                     report.foreignKeys.empty() ? "–" : formatRatio(intactCount, report.foreignKeys.size()),
                     report.foreignKeys.empty() ? tr("The source has none") : tr("Declared and inferred"))})
        layout->addWidget(figure, 1);
    return layout;
}

QWidget* ReportView::makeChecks() {
    auto* card = new Card("checks");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (std::size_t index = 0; index < checks_.size(); ++index) {
        const VerificationReport::Check& check = checks_[index];
        auto* summary = new QHBoxLayout;
        summary->setSpacing(cardSpacing);
        summary->addWidget(makeHeadingLabel("checkTitle", toQString(check.title.translated())), 2);
        summary->addWidget(makeMutedLabel("checkResult", renderMessage(check.result)), 3);
        auto* grid = new QGridLayout;
        grid->setContentsMargins(13, 8, 13, 8);
        grid->setHorizontalSpacing(cardSpacing);
        grid->setVerticalSpacing(4);
        grid->setColumnStretch(1, 1);
        grid->addWidget(new StatusIcon(toStatusKind(check.outcome), 1), 0, 0);
        grid->addLayout(summary, 0, 1, 1, 2);
        if (index > 0)
            layout->addWidget(new CardSeparator);
        layout->addLayout(grid);
        addDetails(*grid, index, 0);
    }
    return card;
}

void ReportView::addDetails(QGridLayout& grid, std::size_t checkIndex, std::size_t firstIndex) {
    const VerificationReport::Check& check = checks_[checkIndex];
    const std::size_t pageSize =
        firstIndex == 0 && check.outcome != VerificationReport::Check::Outcome::Failed ? 3 : 25;
    const std::size_t endIndex = std::min(check.details.size(), firstIndex + pageSize);
    for (const auto& [text, table, column] : std::span(check.details).subspan(firstIndex, endIndex - firstIndex)) {
        const int row = grid.rowCount();
        QLabel* label = makePlainLabel("checkDetail", renderMessage(text));
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid.addWidget(label, row, 1);
        if (column.empty() || !findColumnRef(*workspace_, source_, table, column))
            continue;
        // A later scan may move or remove the column, so it is looked up again.
        QPushButton* button = makeButton("reviewColumn", tr("Review the column"), [this, table, column, label] {
            if (const std::optional<ColumnRef> ref = findColumnRef(*workspace_, source_, table, column))
                emit reviewRequested(*ref);
            else
                label->setText(tr("%1 is no longer in the source.")
                                   .arg(toDisplayLine(quoteName(std::string(table).append(".").append(column)))));
        });
        button->setAccessibleDescription(label->text());
        grid.addWidget(button, row, 2);
    }
    if (endIndex == check.details.size())
        return;
    auto* more = new QPushButton(tr("Show more (%1)").arg(formatNumberText(check.details.size() - endIndex)));
    more->setObjectName("showMoreDetails");
    grid.addWidget(more, grid.rowCount(), 1, Qt::AlignLeft);
    connect(more, &QPushButton::clicked, this, [this, &grid, more, checkIndex, endIndex] {
        more->hide();
        addDetails(grid, checkIndex, endIndex);
    });
}

QWidget* ReportView::makeLimitations() const {
    auto* card = new Card("limitations");
    auto* layout = new QGridLayout(card);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(makeHeadingLabel("limitationsHeading", tr("Not covered by this check")), 0, 0, 1, 2);
    for (const Message& limitation : report_->limitations) {
        const int row = layout->rowCount();
        layout->addWidget(makeMutedLabel("bullet", "•"), row, 0, Qt::AlignTop);
        layout->addWidget(makeMutedLabel("limitation", renderMessage(limitation)), row, 1);
    }
    return card;
}

} // namespace mw::ui

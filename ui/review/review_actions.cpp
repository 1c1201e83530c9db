#include "ui/review/review_actions.h"

#include "core/workspace/edits.h"
#include "ui/review/algorithm_picker.h"
#include "ui/text.h"
#include "ui/widgets/actions.h"

#include <ranges>

namespace mw::ui {
namespace {

Message formatColumnNames(const Workspace& workspace, const ColumnRefs& columns) {
    std::vector<Message> names;
    for (const auto [table, column] : columns)
        names.emplace_back(workspace.table(table).ref.name + "." + workspace.table(table).getColumnName(column));
    return Message::join(std::move(names), ", ", 5);
}

} // namespace

ReviewActions::ReviewActions(WorkspaceDocument& document, const NavigationModel& navigation,
                             NotificationCenter& notifications, const ReviewModel& model, ReviewList& list,
                             QWidget* page)
    : QObject(page),
      document_(&document),
      navigation_(&navigation),
      notifications_(&notifications),
      model_(&model),
      list_(&list),
      picker_(new AlgorithmPicker(page)),
      accept_(
          makeAction(this, {"accept", tr("Accept"), Qt::Key_A, "accept"},
                     [this] { applyDecision(tr("accept"), buildEdit(list_->selectedColumns(), acceptSuggestions)); })),
      keep_(makeAction(this, {"keep", tr("Keep"), Qt::Key_K, "keep"},
                       [this] { applyDecision(tr("keep"), buildEdit(list_->selectedColumns(), keepColumns)); })),
      change_(makeAction(this, {"change", tr("Change…"), Qt::Key_C, "change"}, [this] { openAlgorithmPicker(); })),
      acceptHighConfidence_(
          makeAction(this, {"acceptHighConfidence", {}, Qt::Key_S, "accept"}, [this] { acceptHighConfidence(); })),
      acceptAll_(makeAction(this, {"acceptAll", {}, Qt::SHIFT | Qt::Key_A, "list"},
                            [this] {
                                document_->pushEdit(tr("accept all"),
                                                    buildEdit(getListedColumns({ReviewStatus::HighConfidence,
                                                                                ReviewStatus::LowConfidence}),
                                                              acceptSuggestions));
                            })),
      applyToSimilar_(makeAction(this, {"applyToSimilar", tr("Apply to similar columns"), Qt::Key_L, "copy"},
                                 [this] { applyToSimilar(); })),
      keepTables_(makeAction(this, {"keepTable", tr("Keep the whole table"), Qt::SHIFT | Qt::Key_K, "table"},
                             [this] { keepTables(); })),
      skipTables_(makeAction(this, {"skipTable", {}, Qt::Key_X, "cancel"}, [this] { skipTables(); })),
      next_(makeAction(this, {"next", tr("Next undecided"), Qt::Key_N}, [this] { list_->goToNextUndecided(); })) {
    for (QAction* action : selectionActions() + bulkActions() + otherActions()) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        page->addAction(action);
    }
    accept_->setToolTip(tr("Accept the suggestion (A)"));
    keep_->setToolTip(tr("Copy the column unchanged (K)"));
    change_->setToolTip(tr("Choose an algorithm (C)"));
    acceptHighConfidence_->setToolTip(
        tr("Mask the listed columns that are at least 90% likely to be personal, and keep those "
           "that are at most 10% (S)"));
    acceptAll_->setToolTip(tr("Accept the suggestion for every listed column that is undecided (Shift+A)"));
    applyToSimilar_->setToolTip(
        tr("An algorithm is applied to the columns with the same classification. Keep is applied only "
           "to those that also have the same name."));
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    list.addActions(selectionActions() + otherActions());

    connect(picker_, &AlgorithmPicker::algorithmSelected, this, [this](const QString& name) {
        list_->setFocus();
        applyDecision(tr("change algorithm"),
                      editColumns(list_->selectedColumns(),
                                  [&](TableId table, auto columns) {
                                      return decideColumns(document_->workspace(), table, columns,
                                                           Decision::createMask(name.toStdString()));
                                  }),
                      false);
    });
    connect(&list, &QTableView::doubleClicked, change_, &QAction::trigger);
    connect(list.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ReviewActions::updateSelectionActions);
    connect(&model, &ReviewModel::refreshed, this, &ReviewActions::updateCounts);
    updateCounts();
}

Edit ReviewActions::buildEdit(const ColumnRefs& columns, TableEdit change) const {
    return editColumns(columns, [&](TableId table, auto columnIndexes) {
        return change(document_->workspace(), table, columnIndexes);
    });
}

ColumnRefs ReviewActions::getListedColumns(std::initializer_list<ReviewStatus> reviewStatuses) const {
    ColumnRefs columns = model_->rows();
    std::erase_if(columns, [&](ColumnRef ref) {
        return !model_->hasColumn(ref) ||
               !std::ranges::contains(reviewStatuses, getReviewStatus(document_->workspace(), ref));
    });
    return columns;
}

std::vector<TableId> ReviewActions::selectedTables() const {
    const std::set tables(std::from_range, list_->selectedColumns() | std::views::transform(&ColumnRef::table));
    return {std::from_range, tables};
}

bool ReviewActions::areSelectedTablesSkipped() const {
    const std::vector<TableId> tables = selectedTables();
    return !tables.empty() && std::ranges::all_of(tables, [this](TableId id) {
        return document_->workspace().table(id).settings.isSkipped;
    });
}

void ReviewActions::applyDecision(const QString& title, Edit edit, bool advancesCursor) {
    const std::optional<ColumnRef> before = list_->currentColumn();
    document_->pushEdit(title, std::move(edit));
    // If the filter removed the decided row, the cursor has already advanced.
    if (advancesCursor && list_->currentColumn() == before)
        list_->goToNextUndecided();
    lastDecision_ = before.transform([this](ColumnRef decided) { return std::pair(decided, list_->currentColumn()); });
}

void ReviewActions::acceptHighConfidence() {
    document_->pushEdit(tr("accept high-confidence"),
                        buildEdit(getListedColumns({ReviewStatus::HighConfidence}), acceptSuggestions));
    if (const auto ref = list_->currentColumn();
        ref && !document_->workspace().table(ref->table).needsDecision(ref->column))
        list_->goToNextUndecided();
}

void ReviewActions::applyToSimilar() {
    const Workspace& workspace = document_->workspace();
    const bool hasJustAdvanced =
        lastDecision_ && lastDecision_->second == list_->currentColumn() && model_->hasColumn(lastDecision_->first);
    const std::optional<ColumnRef> referenceColumn = hasJustAdvanced ? lastDecision_->first : list_->currentColumn();
    if (!referenceColumn || workspace.table(referenceColumn->table).needsDecision(referenceColumn->column)) {
        notifications_->reportInfo(tr("Decide a column first. Its decision can then be applied to similar columns."));
        return;
    }
    const QString name = renderMessage(formatColumnNames(workspace, {*referenceColumn}));
    const ColumnRefs similarColumns = findSimilarColumns(
        workspace, *referenceColumn,
        listColumns(workspace, navigation_->listTablesIn(std::max(navigation_->reviewScope(), ReviewScope::Source))));
    if (similarColumns.empty()) {
        notifications_->reportInfo(tr("No remaining column is similar to %1.").arg(name));
        return;
    }
    const Decision decision = workspace.getProposedDecision(referenceColumn->table, referenceColumn->column);
    document_->pushEdit(tr("apply to similar columns"),
                        decideSimilarColumns(workspace, *referenceColumn, similarColumns));
    if (const auto ref = list_->currentColumn(); ref && !workspace.table(ref->table).needsDecision(ref->column))
        list_->goToNextUndecided();
    lastDecision_.emplace(*referenceColumn, list_->currentColumn());
    notifications_->reportInfo(tr("Applied %1 to columns similar to %2: %3.")
                                   .arg(decision.masks() ? shortenAlgorithmName(decision.algorithm) : tr("Keep"), name,
                                        renderMessage(formatColumnNames(workspace, similarColumns))));
}

void ReviewActions::keepTables() {
    const Workspace& workspace = document_->workspace();
    ColumnRefs columns = listColumns(workspace, selectedTables());
    applyDecision(tr("keep table"), buildEdit(columns, keepColumns));
    std::erase_if(columns, [&](ColumnRef ref) {
        const WorkspaceTable& table = workspace.table(ref.table);
        return !table.getColumnScan(ref.column).finding.isPersonal() || table.getDecision(ref.column).masks();
    });
    if (!columns.empty())
        notifications_->reportWarning(
            tr("Kept although classified as personal: %1.").arg(renderMessage(formatColumnNames(workspace, columns))));
}

void ReviewActions::skipTables() {
    const bool includesTables = areSelectedTablesSkipped();
    Edit edit;
    for (const TableId id : selectedTables())
        (edit.tables[id] = document_->workspace().table(id).settings).isSkipped = !includesTables;
    if (includesTables)
        document_->pushEdit(tr("include table"), std::move(edit));
    else
        applyDecision(tr("exclude table"), std::move(edit));
}

void ReviewActions::openAlgorithmPicker() {
    if (const auto ref = list_->currentColumn()) {
        const QRect cell = list_->visualRect(list_->currentIndex().siblingAtColumn(ReviewModel::DecisionText));
        picker_->showPopup(document_->workspace(),
                           document_->workspace().getProposedDecision(ref->table, ref->column).algorithm,
                           list_->viewport()->mapToGlobal(cell.bottomLeft()));
    }
}

void ReviewActions::updateSelectionActions() {
    for (QAction* action : selectionActions() + QList{keepTables_, skipTables_})
        action->setEnabled(list_->selectionModel()->hasSelection());
    skipTables_->setText(areSelectedTablesSkipped() ? tr("Include the table") : tr("Exclude the table"));
}

void ReviewActions::updateCounts() {
    std::size_t highConfidenceCount = 0;
    std::size_t undecidedCount = 0;
    for (const ColumnRef ref : model_->rows()) {
        const ReviewStatus reviewStatus =
            model_->hasColumn(ref) ? getReviewStatus(document_->workspace(), ref) : ReviewStatus::Excluded;
        highConfidenceCount += reviewStatus == ReviewStatus::HighConfidence ? 1 : 0;
        undecidedCount +=
            reviewStatus == ReviewStatus::HighConfidence || reviewStatus == ReviewStatus::LowConfidence ? 1 : 0;
    }
    acceptHighConfidence_->setText(tr("Accept high-confidence (%1)").arg(formatNumberText(highConfidenceCount)));
    acceptHighConfidence_->setEnabled(highConfidenceCount > 0);
    acceptAll_->setText(tr("Accept all (%1)").arg(formatNumberText(undecidedCount)));
    acceptAll_->setEnabled(undecidedCount > 0);
    next_->setEnabled(undecidedCount > 0);
    updateSelectionActions();
}

} // namespace mw::ui

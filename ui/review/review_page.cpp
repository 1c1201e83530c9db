#include "ui/review/review_page.h"

#include "ui/review/column_inspector.h"
#include "ui/review/filter_bar.h"
#include "ui/review/review_actions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>

namespace mw::ui {

ReviewPage::ReviewPage(WorkspaceDocument& document, NavigationModel& navigation, const ScanScheduler& scanScheduler,
                       const KeyStore& keyStore, IndexStore& indexStore, NotificationCenter& notifications)
    : document_(&document),
      navigation_(&navigation),
      sampleEvaluator_(document, navigation, scanScheduler, keyStore, indexStore, notifications),
      model_(document, navigation, scanScheduler, sampleEvaluator_),
      filters_(new FilterBar(document, navigation, model_)),
      list_(new ReviewList(document, navigation, model_)),
      actions_(new ReviewActions(document, navigation, notifications, model_, *list_, this)) {
    auto* inspector = new ColumnInspector(document, sampleEvaluator_, actions_->selectionActions());
    auto* splitter = new QSplitter;
    splitter->setObjectName("reviewPanes");
    splitter->addWidget(makeListPane());
    splitter->addWidget(inspector);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({800, 280});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(list_);
    makeViewActions();

    const auto inspect = [this, inspector] { inspector->setColumn(list_->currentColumn()); };
    connect(list_, &ReviewList::cursorMoved, inspector, inspect);
    connect(&model_, &ReviewModel::dataChanged, inspector, inspect);
    connect(filters_, &FilterBar::searchConfirmed, list_, [this] {
        list_->goToRow(0);
        list_->setFocus();
    });
    connect(&model_, &ReviewModel::refreshed, this, [this] {
        const bool isDone =
            model_.filter().scope == ColumnFilter::Scope::Undecided && model_.columnCounts().undecidedCount() == 0;
        list_->setEmptyText(isDone ? tr("Every column is decided.") : tr("No column matches. Esc clears the filters."));
    });
}

QWidget* ReviewPage::makeListPane() {
    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions_->bulkActions())
        buttons->addWidget(makeActionButton(action));
    buttons->addWidget(makeMenuButton(tr("More"), {}, actions_->otherActions()));
    buttons->addStretch();

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(filters_);
    layout->addWidget(list_);
    layout->addWidget(makeMutedLabel("shortcutHint", tr("A accept  ·  K keep  ·  C change  ·  L similar  ·  N next")));
    layout->addLayout(buttons);
    return pane;
}

void ReviewPage::makeViewActions() {
    const auto toggleScope = [this](ColumnFilter::Scope scope) {
        return [this, scope] {
            ColumnFilter filter = model_.filter();
            filter.scope = filter.scope == scope ? ColumnFilter::Scope::All : scope;
            model_.setFilter(filter);
        };
    };
    viewActions_ = {
        makeAction(this, {"find", tr("Search the columns"), QKeySequence::Find}, [this] { filters_->setFocus(); }),
        makeAction(this, {"allTables", tr("This table, or all tables"), Qt::Key_T},
                   [this] {
                       navigation_->setReviewScope(
                           navigation_->reviewScope() == ReviewScope::Table ? ReviewScope::Source : ReviewScope::Table);
                   }),
        makeAction(this, {"onlyPersonal", tr("Only personal columns, or all"), Qt::Key_P},
                   toggleScope(ColumnFilter::Scope::Personal)),
        makeAction(this, {"onlyUndecided", tr("Only undecided columns, or all"), Qt::Key_U},
                   toggleScope(ColumnFilter::Scope::Undecided)),
        makeAction(this, {"clearFilters", tr("Clear the filters"), Qt::Key_Escape}, [this] { applyFilter({}, {}); })};
    for (QAction* action : viewActions_)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addActions(viewActions_);

    auto* sortMenu = new QMenu(tr("Sort by"), this);
    for (int section = 0; section <= ReviewModel::DecisionText; ++section) {
        sortMenu->addAction(model_.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString(), [this, section] {
            const QHeaderView& header = *list_->horizontalHeader();
            const bool isReversed =
                header.sortIndicatorSection() == section && header.sortIndicatorOrder() == Qt::AscendingOrder;
            list_->sortByColumn(section, isReversed ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    sortMenu->addAction(tr("Source order"), [this] { list_->sortByColumn(-1, Qt::AscendingOrder); });
    viewActions_ << sortMenu->menuAction();
}

QList<QAction*> ReviewPage::decisionActions() const {
    return actions_->selectionActions() + actions_->bulkActions() + actions_->otherActions();
}

void ReviewPage::applyFilter(const ColumnFilter& filter, const QString& title) {
    filters_->applyFilter(filter, title);
    if (!title.isEmpty())
        list_->goToRow(0);
    list_->setFocus();
}

void ReviewPage::showColumn(ColumnRef column) {
    applyFilter({}, {});
    list_->goToColumn(column);
}

void ReviewPage::showUndecided() {
    applyFilter({}, {});
    if (const auto ref = list_->currentColumn();
        !ref || !document_->workspace().table(ref->table).needsDecision(ref->column))
        list_->goToNextUndecided();
}

} // namespace mw::ui

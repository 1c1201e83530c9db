#include "ui/review/filter_bar.h"

#include "ui/text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace mw::ui {

FilterBar::FilterBar(const WorkspaceDocument& document, NavigationModel& navigation, ReviewModel& model)
    : document_(&document),
      navigation_(&navigation),
      model_(&model),
      search_(new QLineEdit),
      chartFilterButton_(new QToolButton),
      filterButtons_(new QButtonGroup(this)),
      reviewScopeBox_(new QComboBox) {
    setFocusProxy(search_);
    search_->setObjectName("search");
    setPlaceholder(*search_, tr("Search the columns"));
    search_->setClearButtonEnabled(true);
    chartFilterButton_->setObjectName("selectedBar");
    chartFilterButton_->setIcon(loadIcon("cancel"));
    chartFilterButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    chartFilterButton_->setToolTip(tr("Clear this filter"));
    chartFilterButton_->hide();
    reviewScopeBox_->setObjectName("reviewScope");
    reviewScopeBox_->setAccessibleName(tr("Review scope"));
    reviewScopeBox_->addItems({tr("This table"), tr("All tables"), tr("All sources")});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(search_, 1);
    row->addWidget(chartFilterButton_);
    for (int scope = 0; scope < 3; ++scope) {
        auto* button = new QToolButton;
        button->setObjectName(QString("scope%1").arg(scope));
        button->setCheckable(true);
        button->setAutoRaise(true);
        filterButtons_->addButton(button, scope);
        row->addWidget(button);
    }
    row->addWidget(reviewScopeBox_);

    connect(search_, &QLineEdit::textChanged, &model, &ReviewModel::setSearch);
    connect(search_, &QLineEdit::returnPressed, this, &FilterBar::searchConfirmed);
    connect(chartFilterButton_, &QToolButton::clicked, this, [this] { applyFilter({}, {}); });
    connect(filterButtons_, &QButtonGroup::idClicked, this, [this](int scope) {
        ColumnFilter filter = model_->filter();
        filter.scope = static_cast<ColumnFilter::Scope>(scope);
        model_->setFilter(filter);
    });
    connect(reviewScopeBox_, &QComboBox::activated, this,
            [this](int index) { navigation_->setReviewScope(static_cast<ReviewScope>(index)); });
    // A chart filter is valid only for the review scope in which it was selected.
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, [this] {
        if (!chartFilterButton_->isHidden())
            applyFilter({}, {});
    });
    connect(&model, &ReviewModel::refreshed, this, &FilterBar::updateState);
    updateState();
}

void FilterBar::applyFilter(const ColumnFilter& filter, const QString& title) {
    search_->clear();
    chartFilterButton_->setText(fontMetrics().elidedText(title, Qt::ElideRight, 150).replace('&', "&&"));
    chartFilterButton_->setVisible(!title.isEmpty());
    model_->setFilter(filter);
}

void FilterBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        emit searchConfirmed();
    else
        QWidget::keyPressEvent(event);
}

void FilterBar::updateState() {
    const ReviewCounts& reviewCounts = model_->columnCounts();
    const QString lowerBoundText =
        reviewCounts.personalCount > 0 ? formatNumberText(reviewCounts.personalCount) + "+" : "?";
    filterButtons_->button(0)->setText(tr("All %1").arg(formatNumberText(reviewCounts.columnCount)));
    filterButtons_->button(1)->setText(
        tr("Personal %1")
            .arg(reviewCounts.unscannedCount > 0 ? lowerBoundText : formatNumberText(reviewCounts.personalCount)));
    filterButtons_->button(2)->setText(tr("Undecided %1").arg(formatNumberText(reviewCounts.undecidedCount())));
    filterButtons_->button(std::to_underlying(model_->filter().scope))->setChecked(true);
    reviewScopeBox_->setCurrentIndex(std::to_underlying(navigation_->reviewScope()));
    reviewScopeBox_->setVisible(document_->workspace().tableCount() > 1);
}

} // namespace mw::ui

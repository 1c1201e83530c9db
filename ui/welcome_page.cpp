#include "ui/welcome_page.h"

#include "ui/text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QTreeWidget>

#include <ranges>

namespace mw::ui {

WelcomePage::WelcomePage(const WorkspaceDocument& document, NavigationModel& navigation,
                         const QList<QAction*>& startActions)
    : document_(&document),
      navigation_(&navigation),
      recentHeading_(makeHeadingLabel("recentHeading", tr("Recent work"))),
      recent_(new QTreeWidget) {
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch(2);
    QLabel* logo = makePlainLabel("mark");
    logo->setPixmap(loadIcon("maskwright").pixmap({64, 64}, devicePixelRatio()));
    for (QLabel* label :
         {logo, makeHeadingLabel("headline", tr("Drop a CSV file, a directory or a SQLite database here"), 1.6),
          makePlainLabel("explanation", tr("Find the columns that contain personal data, review each one, and write a "
                                           "masked copy.\nNo data leaves this machine."))}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : startActions) {
        QToolButton* button = makeActionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({24, 24});
        button->setMinimumSize(button->sizeHint() + QSize(0, 16));
        buttons->addWidget(button);
    }
    buttons->addStretch();
    column->addLayout(buttons);
    column->addWidget(recentHeading_);
    column->addWidget(recent_, 3);
    column->addStretch(2);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 5);
    layout->addStretch(1);

    recent_->setObjectName("recentWork");
    recent_->setAccessibleName(tr("Recent work"));
    recent_->setColumnCount(3);
    recent_->setHeaderHidden(true);
    recent_->setRootIsDecorated(false);
    recent_->setIconSize({22, 22});
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->header()->setSectionResizeMode(QHeaderView::Stretch);
    setFocusProxy(findChild<QToolButton*>());
    // Queued, because opening an item refills the list, which must not happen inside the list's own signal.
    const auto onActivated = [this](const QModelIndex& index) {
        const QVariant itemData = index.siblingAtColumn(0).data(Qt::UserRole);
        QMetaObject::invokeMethod(
            this,
            [this, itemData] {
                if (itemData.typeId() == QMetaType::QString)
                    emit workspaceRequested(itemData.toString());
                else if (itemData.isValid())
                    navigation_->selectSource(itemData.toULongLong());
            },
            Qt::QueuedConnection);
    };
    connect(recent_, &QTreeWidget::activated, this, onActivated);
    connect(&document, &WorkspaceDocument::sourcesChanged, this, &WelcomePage::refresh);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WelcomePage::refresh() {
    if (!isVisible())
        return;
    const Workspace& workspace = document_->workspace();
    std::multimap<std::string, QTreeWidgetItem*, std::greater<>> byTime;
    for (const SourceId id : workspace.groupSourcesByProvider() | std::views::values | std::views::join) {
        const std::vector<TableId> tables = workspace.getTableIds(id);
        const ReviewCounts reviewCounts = ReviewCounts::compute(workspace, listColumns(workspace, tables));
        std::string latest;
        for (const TableId table : tables)
            latest = std::max(latest, workspace.table(table).scannedAt);
        auto* item =
            new QTreeWidgetItem({toDisplayLine(workspace.sources()[id].title()),
                                 tr("%1 of %2 decided")
                                     .arg(formatNumberText(reviewCounts.columnCount - reviewCounts.undecidedCount()),
                                          formatNumberText(reviewCounts.columnCount)),
                                 formatLocalTime(latest)});
        item->setIcon(0, loadIcon(!tables.empty() && workspace.table(tables[0]).ref.metadata ? "database" : "file"));
        item->setToolTip(0, makePlainTooltip(fromNativePath(workspace.sources()[id].redactedLocations[0])));
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(id));
        byTime.emplace(latest, item);
    }
    recent_->clear();
    recent_->addTopLevelItems(byTime | std::views::values | std::ranges::to<QList<QTreeWidgetItem*>>());
    for (const QString& path : Preferences::recentWorkspaces()) {
        if (const QFileInfo file(path); file.exists() && file != QFileInfo(fromNativePath(document_->store().path()))) {
            auto* item = new QTreeWidgetItem(recent_, {file.completeBaseName(), tr("Another workspace"), file.path()});
            item->setIcon(0, loadIcon("open"));
            item->setData(0, Qt::UserRole, path);
        }
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{recentHeading_, recent_})
        widget->setVisible(recent_->topLevelItemCount() > 0);
}

} // namespace mw::ui

#include "ui/preview/preview_model.h"

#include "ui/text.h"
#include "ui/widgets/colors.h"

#include <QFont>
#include <QGuiApplication>

namespace mw::ui {

PreviewModel::PreviewModel(const NavigationModel& navigation, PreviewRowCache& rows, Side side)
    : navigation_(&navigation), rows_(&rows), side_(side) {
    connect(&rows, &PreviewRowCache::tableReplaced, this, [this] { setWindowStart(0); });
    connect(&rows, &PreviewRowCache::changed, this, &PreviewModel::onRowsChanged);
}

int PreviewModel::countWindowRows() const {
    return static_cast<int>(std::min(maxWindowRows, rows_->rowCount() - std::min(firstRow_, rows_->rowCount())));
}

void PreviewModel::setWindowStart(std::uint64_t firstRow) {
    beginResetModel();
    firstRow_ = firstRow;
    rowCount_ = countWindowRows();
    columnCount_ =
        navigation_->currentTable() != nullptr ? static_cast<int>(navigation_->currentTable()->columnCount()) : 0;
    endResetModel();
}

void PreviewModel::onRowsChanged() {
    const int rows = countWindowRows();
    if (rows < rowCount_) {
        setWindowStart(0);
    } else if (rows > rowCount_) {
        beginInsertRows({}, rowCount_, rows - 1);
        rowCount_ = rows;
        endInsertRows();
    }
    if (columnCount_ > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount_ - 1);
    if (columnCount_ > 0 && rowCount_ > 0) {
        emit headerDataChanged(Qt::Vertical, 0, rowCount_ - 1);
        emit dataChanged(index(0, 0), index(rowCount_ - 1, columnCount_ - 1));
    }
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.column());
    const PreviewRowCache::Row row = index.isValid() ? rows_->getRow(firstRow_ + index.row()) : PreviewRowCache::Row();
    if (row.page == nullptr)
        return role == Qt::DisplayRole && index.isValid() ? QVariant("…") : QVariant();
    if (side_ == Side::Masked && row.page->columnErrors.contains(column))
        return role == Qt::DisplayRole ? QVariant("⚠") : QVariant();

    const std::string_view before = row.page->batch.originalCells(column)[row.index].text();
    const std::string_view after = row.page->batch.outputCells(column)[row.index].text();
    const bool changed = before != after;
    switch (role) {
    case Qt::DisplayRole:
        return side_ == Side::Original ? formatOriginalValue(before) : formatMaskedValue(before, after);
    case Qt::ToolTipRole:
        return makePlainTooltip(changed ? formatOriginalValue(before) + "  →  " + formatMaskedValue(before, after)
                                        : formatOriginalValue(before));
    case Qt::BackgroundRole:
        return changed ? QVariant(getHighlightBackground(QGuiApplication::palette())) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(changed && side_ == Side::Masked);
        return font;
    }
    case changedRole:
        return changed;
    default:
        return {};
    }
}

QString PreviewModel::formatSubtitle(std::size_t column) const {
    const WorkspaceTable& table = *navigation_->currentTable();
    if (side_ == Side::Original) {
        const Finding& finding = table.getColumnScan(column).finding;
        return finding.isPersonal() ? "(" + renderMessage(finding.label) + ")" : " ";
    }
    const Decision decision = table.getDecision(column);
    if (decision.masks())
        return "→ " + shortenAlgorithmName(decision.algorithm);
    return table.needsDecision(column) ? tr("(undecided)") : tr("(kept)");
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto column = static_cast<std::size_t>(section);
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return toQString(formatInteger(firstRow_ + column + 1) +
                         (rows_->isRowSelected(firstRow_ + column) ? " ●" : ""));
    if (navigation_->currentTable() == nullptr || column >= navigation_->currentTable()->columnCount())
        return {};
    return QString(formatColumnName(navigation_->currentTable()->getColumnName(column)) + "\n" +
                   formatSubtitle(column));
}

} // namespace mw::ui

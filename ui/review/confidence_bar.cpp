#include "ui/review/confidence_bar.h"

#include "ui/review/review_model.h"
#include "ui/widgets/colors.h"

#include <QPainter>

namespace mw::ui {

void ConfidenceBar::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text += "   ";
    option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
}

void ConfidenceBar::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    constexpr double height = 7;
    const QRectF cell = option.rect;
    QRectF bar(cell.left() + 6, cell.center().y() - (height / 2),
               cell.width() - option.fontMetrics.horizontalAdvance("100%   ") - 10, height);
    const QPalette& palette = option.palette;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor background = selected ? palette.highlight().color() : palette.base().color();
    QColor foreground = index.data(ReviewModel::PersonalRole).toBool()
                            ? palette.color(QPalette::Active, QPalette::Highlight)
                            : getMutedTextColor(palette);
    if (selected)
        foreground = palette.highlightedText().color();

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(blendColors(background, foreground, 0.2F));
    painter->drawRoundedRect(bar, 2, 2);
    bar.setWidth(bar.width() * index.data(ReviewModel::PercentRole).toInt() / 100);
    painter->setBrush(foreground);
    painter->drawRoundedRect(bar, 2, 2);
    painter->restore();
}

} // namespace mw::ui

#pragma once

#include <QStyledItemDelegate>

namespace mw::ui {

/// Draws a column's confidence as a bar beside its percentage.
class ConfidenceBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace mw::ui

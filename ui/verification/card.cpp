#include "ui/verification/card.h"

#include "ui/widgets/colors.h"

#include <QPainter>
#include <QPainterPath>

namespace mw::ui {
namespace {

bool isDarkPalette(const QPalette& palette) {
    return palette.base().color().lightness() < 128;
}

QColor getStatusColor(StatusKind status, const QPalette& palette) {
    const bool isDark = isDarkPalette(palette);
    switch (status) {
    case StatusKind::Passed:
        return isDark ? QColor(0x4CC27A) : QColor(0x15803D);
    case StatusKind::Warning:
        return isDark ? QColor(0xF0B040) : QColor(0xB86E00);
    case StatusKind::Failed:
        return isDark ? QColor(0xF47067) : QColor(0xC62828);
    default:
        return getAccentColor(palette);
    }
}

QColor getCardBorderColor(const QPalette& palette) {
    return blendColors(palette.window().color(), palette.text().color(), 0.14F);
}

} // namespace

void Card::setStatus(StatusKind status) {
    status_ = status;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setPen(getCardBorderColor(palette()));
    // In a dark theme, an input field is distinguished from its surroundings only by its darker fill.
    painter.setBrush(isDarkPalette(palette()) ? blendColors(palette().window().color(), palette().text().color(), 0.05F)
                                              : palette().base().color());
    painter.drawPath(outline);
    if (status_ == StatusKind::None)
        return;
    painter.setClipRect(0, 0, 5, height());
    painter.fillPath(outline, getStatusColor(status_, palette()));
}

StatusIcon::StatusIcon(StatusKind status, double scale) {
    const int side = qRound(scale * fontMetrics().height());
    setFixedSize(side, side);
    setStatus(status);
}

void StatusIcon::setStatus(StatusKind status) {
    const std::array names{QString(), QString(), QObject::tr("Passed"), QObject::tr("Warning"), QObject::tr("Failed")};
    status_ = status;
    setAccessibleName(names.at(std::to_underlying(status)));
    setToolTip(accessibleName());
    update();
}

void StatusIcon::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / 24.0, height() / 24.0);
    painter.setPen(QPen(getStatusColor(status_, palette()), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (status_ == StatusKind::Passed) {
        painter.drawPolyline(QPolygon({{4, 13}, {10, 18}, {20, 6}}));
    } else if (status_ == StatusKind::Failed) {
        painter.drawLine(6, 6, 18, 18);
        painter.drawLine(18, 6, 6, 18);
    } else if (status_ == StatusKind::Warning) {
        painter.drawLine(12, 4, 12, 14);
        painter.drawPoint(12, 20);
    } else if (status_ == StatusKind::Neutral) {
        painter.drawEllipse(QPoint(10, 10), 6, 6);
        painter.drawLine(15, 15, 20, 20);
    }
}

void CardSeparator::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), getCardBorderColor(palette()));
}

} // namespace mw::ui

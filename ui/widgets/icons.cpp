#include "ui/widgets/icons.h"

#include "core/common/resource.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mw::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(std::string name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color = QGuiApplication::palette()
                                  .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                         mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text)
                                  .name();
        const int side = std::min(size.width(), size.height());
        const QString key = name_.c_str() + color + "/" + QString::number(side);
        QPixmap rendered;
        if (QPixmapCache::find(key, &rendered) || side <= 0)
            return rendered;
        rendered = QPixmap(side, side);
        rendered.fill(Qt::transparent);
        const std::string_view svg = getResource("icons/" + name_ + ".svg");
        QPainter painter(&rendered);
        QSvgRenderer(QByteArrayView(svg).toByteArray().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, rendered);
        return rendered;
    }

private:
    std::string name_;
};

} // namespace

QIcon loadIcon(const char* name) {
    return QIcon(new ThemedIconEngine(name));
}

} // namespace mw::ui

#include "ui/settings/appearance.h"

#include "core/common/translation.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

#include <clocale>

namespace mw::ui {
namespace {

/// Fusion outlines an empty check box in a darker shade of the window, which a dark theme hides.
class OutlinedStyle : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || option->palette.base().color().lightness() > 127)
            return;
        painter->save();
        painter->setPen(getMutedColor(option->palette));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette makePalette(const QColor& window, const QColor& base, const QColor& text, const QColor& accent) {
    QPalette palette(blendColors(window, base, 0.3F), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blendColors(text, window, 0.55F));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, base);
    palette.setColor(QPalette::AlternateBase, blendColors(base, text, 0.035F));
    palette.setColor(QPalette::PlaceholderText, blendColors(text, base, 0.4F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyTheme() {
    // A palette with an empty resolve mask selects the desktop's palette.
    QPalette palette;
    palette.setResolveMask(0);
    if (Preferences::theme() == "dark")
        palette = makePalette(QColor(0x2E3136), QColor(0x1E2024), QColor(0xE6E8EB), QColor(0x2F76B8));
    else if (Preferences::theme() == "light")
        palette = makePalette(QColor(0xF0F1F3), Qt::white, QColor(0x16181B), QColor(0x2A72B5));
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

void setUpApplication() {
    // Qt has set the user's locale, in which C libraries might write a decimal comma.
    static_cast<void>(std::setlocale(LC_NUMERIC, "C")); // NOLINT(concurrency-mt-unsafe)
    QApplication::setApplicationName("Maskwright");
    QApplication::setApplicationVersion(MW_VERSION);
    QApplication::setDesktopFileName("maskwright");
    QApplication::setWindowIcon(loadIcon("maskwright"));
    QApplication::setStyle(new OutlinedStyle);
    applyTheme();

    installTranslation(Preferences::language().isEmpty() ? QLocale::system() : QLocale(Preferences::language()));
    static QTranslator qtTranslator;
    const bool isTranslated = !getTranslator().isEmpty();
    QLocale::setDefault(isTranslated ? QLocale(getTranslator().language()) : QLocale::c());
    if (isTranslated && qtTranslator.load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtTranslator);
    else
        QApplication::removeTranslator(&qtTranslator);
    QApplication::removeTranslator(&getTranslator());
    QApplication::installTranslator(&getTranslator());
}

} // namespace mw::ui

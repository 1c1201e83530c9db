#pragma once

#include <QPalette>

// All colors are derived from the palette, so that they suit both light and dark themes.
namespace mw::ui {

inline QColor blendColors(const QColor& from, const QColor& to, float amount) {
    const auto mix = [&](float a, float b) { return a + ((b - a) * amount); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

/// A faint background in the highlight's hue.
inline QColor getHighlightBackground(const QPalette& palette) {
    return blendColors(palette.base().color(), palette.color(QPalette::Active, QPalette::Highlight), 0.18F);
}

/// A faint amber background.
inline QColor getWarningBackground(const QPalette& palette) {
    return blendColors(palette.base().color(), QColor::fromHsv(38, 230, 240), 0.25F);
}

/// Returns a background color whose hue is a hash of `name`.
inline QColor getCategoryBackground(const QString& name, const QPalette& palette) {
    constexpr int hues = 12;
    const auto hue = static_cast<int>(qChecksum(name.toUtf8()) % hues) * (360 / hues);
    return blendColors(palette.base().color(), QColor::fromHsv(hue, 220, 235), 0.3F);
}

// Chart colors.
inline QColor getAccentColor(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Highlight);
}
inline QColor getMutedColor(const QPalette& palette) {
    return blendColors(palette.text().color(), palette.base().color(), 0.55F);
}
inline QColor getFaintColor(const QPalette& palette) {
    return blendColors(palette.text().color(), palette.base().color(), 0.82F);
}
inline QColor getUndecidedColor(const QPalette& palette) {
    return blendColors(palette.base().color(), QColor::fromHsv(42, 200, 245), 0.85F);
}
inline QColor getWarningColor(const QPalette& palette) {
    return blendColors(palette.base().color(), QColor::fromHsv(18, 220, 215), 0.95F);
}

inline QColor getMutedTextColor(const QPalette& palette) {
    return blendColors(palette.text().color(), palette.base().color(), 0.4F);
}

} // namespace mw::ui

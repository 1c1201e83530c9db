#include "ui/settings/preferences.h"

#include <QHeaderView>
#include <QSettings>
#include <QSplitter>

namespace mw::ui {
namespace {

QSettings& getPreferenceSettings() {
    static QSettings settings(QSettings::IniFormat, QSettings::UserScope, "maskwright", "window");
    return settings;
}

void forEachPane(const QWidget& window, auto visit) {
    const auto visitNamed = [&](const auto& panes) {
        for (auto* pane : panes) {
            if (!pane->objectName().isEmpty() && pane->window() == &window)
                visit(*pane, "layout/" + pane->objectName());
        }
    };
    visitNamed(window.findChildren<QSplitter*>());
    visitNamed(window.findChildren<QHeaderView*>());
}

// Only the widths are saved: `QHeaderView::saveState` would also restore the sort order and the hidden sections.
QVariant savePaneState(const QHeaderView& header) {
    QStringList widths;
    for (int section = 0; section + 1 < header.count(); ++section)
        widths << QString::number(header.sectionSize(section));
    return widths;
}

void restorePaneState(QHeaderView& header, const QVariant& state) {
    const QStringList widths = state.toStringList();
    for (int section = 0; widths.size() + 1 == header.count() && section < widths.size(); ++section) {
        if (widths[section].toInt() > 0)
            header.resizeSection(section, widths[section].toInt());
    }
}

QVariant savePaneState(const QSplitter& splitter) {
    return splitter.saveState();
}

void restorePaneState(QSplitter& splitter, const QVariant& state) {
    splitter.restoreState(state.toByteArray());
}

} // namespace

Preferences::Preferences() : hidesOriginals_(getPreferenceSettings().value("hidesOriginals").toBool()) {}

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

void Preferences::setHidesOriginals(bool hides) {
    if (std::exchange(hidesOriginals_, hides) == hides)
        return;
    getPreferenceSettings().setValue("hidesOriginals", hides);
    emit hidesOriginalsChanged();
}

QString Preferences::theme() {
    return getPreferenceSettings().value("theme").toString();
}

void Preferences::setTheme(const QString& name) {
    getPreferenceSettings().setValue("theme", name);
}

QString Preferences::language() {
    return getPreferenceSettings().value("language").toString();
}

void Preferences::setLanguage(const QString& code) {
    getPreferenceSettings().setValue("language", code);
}

QStringList Preferences::recentWorkspaces() {
    return getPreferenceSettings().value("recentWorkspaces").toStringList();
}

void Preferences::addRecentWorkspace(const QString& path) {
    constexpr qsizetype maxRecentWorkspaces = 8;
    QStringList paths = recentWorkspaces();
    paths.prepend(path);
    paths.removeDuplicates();
    if (paths != recentWorkspaces())
        getPreferenceSettings().setValue("recentWorkspaces", paths.mid(0, maxRecentWorkspaces));
}

void Preferences::saveLayout(const QWidget& window) {
    getPreferenceSettings().setValue("layout/window", window.saveGeometry());
    forEachPane(window, [](const auto& pane, const QString& key) {
        getPreferenceSettings().setValue(key, savePaneState(pane));
    });
    getPreferenceSettings().sync();
}

void Preferences::restoreLayout(QWidget& window) {
    window.restoreGeometry(getPreferenceSettings().value("layout/window").toByteArray());
    forEachPane(window,
                [](auto& pane, const QString& key) { restorePaneState(pane, getPreferenceSettings().value(key)); });
}

} // namespace mw::ui

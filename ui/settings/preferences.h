#pragma once

#include <QObject>
#include <QStringList>

class QWidget;

namespace mw::ui {

/// The user's interface settings, stored in their configuration directory and shared by all windows. UI thread only.
class Preferences : public QObject {
    Q_OBJECT

public:
    static Preferences& instance();

    [[nodiscard]] bool hidesOriginals() const { return hidesOriginals_; }
    void setHidesOriginals(bool hides);
    /// "light", "dark", or empty for the desktop's theme.
    [[nodiscard]] static QString theme();
    static void setTheme(const QString& name);
    /// A language code, or empty for the desktop's language.
    [[nodiscard]] static QString language();
    static void setLanguage(const QString& code);
    /// The most recent is first.
    [[nodiscard]] static QStringList recentWorkspaces();
    static void addRecentWorkspace(const QString& path);

    // The layout is the geometry of `window` and the state of its named splitters and table headers.
    static void saveLayout(const QWidget& window);
    static void restoreLayout(QWidget& window);

signals:
    void hidesOriginalsChanged();
    /// The user's default key was replaced.
    void defaultKeyChanged();

private:
    Preferences();

    bool hidesOriginals_;
};

} // namespace mw::ui

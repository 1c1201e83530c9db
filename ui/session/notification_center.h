#pragma once

#include "core/common/result.h"

#include <QObject>

namespace mw::ui {

/// Forwards messages from any part of a window to the banner that displays them. UI thread only.
class NotificationCenter : public QObject {
    Q_OBJECT

public:
    void reportError(const Error& error);
    void reportWarning(const QString& text);
    void reportInfo(const QString& text);

signals:
    void errorReported(const mw::Error& error);
    void warningReported(const QString& text);
    void infoReported(const QString& text);
};

} // namespace mw::ui

#include "ui/session/notification_center.h"

namespace mw::ui {

void NotificationCenter::reportError(const Error& error) {
    emit errorReported(error);
}

void NotificationCenter::reportWarning(const QString& text) {
    emit warningReported(text);
}

void NotificationCenter::reportInfo(const QString& text) {
    emit infoReported(text);
}

} // namespace mw::ui

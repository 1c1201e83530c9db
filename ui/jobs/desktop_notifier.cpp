#include "ui/jobs/desktop_notifier.h"

#include "ui/text.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

namespace mw::ui {

DesktopNotifier::DesktopNotifier(const WorkspaceDocument& document, const JobQueue& queue, QWidget* window)
    : window_(window) {
    connect(&queue, &JobQueue::succeeded, this, [this, &document](std::size_t recordIndex) {
        const JobRecord& job = document.workspace().jobs()[recordIndex];
        sendNotification(tr("%1: done").arg(toDisplayLine(job.title)), toQString(job.summary));
    });
    connect(&queue, &JobQueue::failed, this, [this](const QString& title, const Error& error) {
        if (error.kind != ErrorKind::Cancelled)
            sendNotification(tr("%1 stopped").arg(title), toQString(error.render()));
    });
}

void DesktopNotifier::sendNotification(const QString& summary, const QString& body) {
    QApplication::alert(window_);
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", "Notify");
    // The notification server may interpret the body as markup, so it is escaped.
    call.setArguments({"Maskwright", 0U, "maskwright", summary, body.section('\n', 0, 0).toHtmlEscaped(), QStringList(),
                       QVariantMap{{"desktop-entry", "maskwright"}}, -1});
    // Connecting to the session bus can block.
    worker_.post([call](Progress&) -> Result<bool> { return QDBusConnection::sessionBus().send(call); },
                 [this](const Result<bool>& sent) {
                     if (!sent)
                         emit failed(sent.error());
                 });
}

} // namespace mw::ui

#pragma once

#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/notification_center.h"
#include "ui/session/workspace_document.h"

namespace mw::ui {

/// Opens or exports a job's output directory, report and command line. Results are reported to `NotificationCenter`.
class JobArtifacts : public QObject {
    Q_OBJECT

public:
    JobArtifacts(const WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                 NotificationCenter& notifications, QWidget* window)
        : document_(&document),
          navigation_(&navigation),
          keyStore_(&keyStore),
          notifications_(&notifications),
          window_(window) {}

    static bool hasOutputDirectory(const JobRecord& job);
    static void openOutputDirectory(const JobRecord& job);
    // These two functions require a job that has a report.
    void showReport(const JobRecord& job);
    void saveReport(const JobRecord& job);
    /// Copies the equivalent command line to the clipboard. The plan and customer list files that it references are
    /// written to the user's data directory.
    void copyCommandLine(const JobRecord& job);

private:
    void writeReport(const JobRecord& job, const QString& path, std::function<void()> onSaved);

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    NotificationCenter* notifications_;
    QWidget* window_;
    Worker worker_;
};

} // namespace mw::ui

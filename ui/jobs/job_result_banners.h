#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

namespace mw::ui {

class Banner;

/// Shows job results as banners. A failure banner stays until it is dismissed or a job with the same title is queued.
class JobResultBanners : public QWidget {
    Q_OBJECT

public:
    JobResultBanners(WorkspaceDocument& document, JobQueue& queue);

signals:
    /// `location` is the destination of a job that masked the source of `table`.
    void verificationRequested(mw::TableId table, const std::string& location);
    void reviewRequested(mw::ColumnRef column);
    /// The source of the current table has changed since its scan. Follows `reviewRequested`.
    void rescanRequested();
    void allowListRequested();

private:
    void showReport(const JobRecord& job);
    void showFailure(const QString& title, const Error& error);
    /// Adds the button that leads to the fix, if the leak check stopped the job `title`.
    void offerFix(Banner& banner, const QString& title, const Error& error);

    WorkspaceDocument* document_;
    Banner* latestBanner_;
    std::map<QString, Banner*> failureBanners_;
};

} // namespace mw::ui

#pragma once

#include "ui/jobs/job_queue.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace mw::ui {

class Banner;

/// Edits a job's destination: a file, a directory or a database. The default is an unused path beside the job's source,
/// with `nameSuffix` appended to the name.
class DestinationField : public QWidget {
    Q_OBJECT

public:
    DestinationField(const JobSpec& job, const QString& nameSuffix, const JobQueue& queue);

    [[nodiscard]] bool isDirectory() const { return isDirectory_; }
    /// True if a destination is entered, and it is not an existing file or the user has allowed replacing its contents.
    [[nodiscard]] bool isReady() const;
    /// If `location` is a server, it is completed with the user's saved login.
    void setLocation(const std::string& location);
    void applyTo(JobSpec& job) const;

signals:
    void changed();

private:
    [[nodiscard]] QString path() const;
    void chooseServer();
    void setServer(const std::string& location);
    void updateOptions();

    QString baseDirectory_; ///< The base directory of a relative path.
    QLineEdit* path_;
    QCheckBox* overwrite_;
    QCheckBox* reload_;
    Banner* keychainBanner_;
    std::string server_; ///< The last selected server location, including its secrets.
    bool isDirectory_;
};

} // namespace mw::ui

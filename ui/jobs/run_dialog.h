#pragma once

#include "ui/jobs/job_queue.h"
#include "ui/session/key_store.h"

#include <QDialog>

class QFormLayout;

namespace mw::ui {

class DestinationField;
class WatchManager;

/// Asks for a job's options and destination, and queues the job.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    /// `nameSuffix` is appended to the name of the default destination.
    RunDialog(JobQueue& queue, JobQueue::Entry entry, const QString& summary, const QString& nameSuffix,
              QWidget* parent);
    /// Asks for an input directory and an output directory, and adds the job to `watches`.
    RunDialog(WatchManager& watches, JobQueue::Entry entry, const QString& summary, QWidget* parent);

    /// `apply` copies the value of `field` into the job, and returns whether that value is valid.
    void addOption(const QString& label, QWidget* field, std::function<bool(JobSpec&)> apply);
    /// Adds a check box, initially unchecked. Its object name is the command-line option `flag`.
    void addFlagOption(const char* flag, const QString& text, std::function<void(JobSpec&)> enable);
    /// Adds a list of the columns in `schema`, of which at least one must be checked. `isChecked` gives the initial
    /// states.
    void addColumnsOption(const Schema& schema, const std::vector<bool>& isChecked,
                          std::function<void(JobSpec&, std::vector<std::string>)> callback);
    void addVaultOption(KeyStore& keyStore);
    void addNote(const char* name, const QString& text);
    /// Sets the options to those of the job `previousJob`, except for overwriting. Call it after all options are added.
    void restoreOptions(const JobRecord& previousJob);
    /// Updates the Run button. Call it when the field of an option changes.
    void updateState();

private:
    RunDialog(JobQueue::Entry entry, const QString& summary, const QString& buttonText, QWidget* parent,
              std::function<void(JobQueue::Entry)> start);
    void addDirectoryOption(const char* name, const QString& label,
                            std::function<void(JobSpec&, std::string)> callback);
    /// Applies the options to `job`, and returns whether all are valid.
    bool applyOptions(JobSpec& job) const;

    JobQueue::Entry entry_;
    QFormLayout* form_;
    DestinationField* destination_ = nullptr; ///< Null for a watch.
    std::vector<std::function<bool(JobSpec&)>> options_;
    QPushButton* runButton_ = nullptr;
};

} // namespace mw::ui

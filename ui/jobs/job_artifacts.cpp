#include "ui/jobs/job_artifacts.h"

#include "core/execution/command_line.h"
#include "core/plan/customer_file.h"
#include "core/platform/output_file.h"
#include "core/reporting/html_page.h"
#include "core/reporting/report_documents.h"
#include "ui/data_directory.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/widgets/file_chooser.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QDesktopServices>
#include <QGuiApplication>

namespace mw::ui {
namespace {

/// Saves `text` in the user's data directory and returns the path. The file name is a hash of `text`, so a command line
/// that was copied earlier keeps its meaning.
Result<std::string> saveCommandInput(const std::string& text, const char* suffix) {
    const QByteArray name =
        QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().first(12);
    std::string path = toNativePath(ensureDataDirectory("jobs") + "/" + name + suffix);
    MW_TRY(saveFile(path, text, {.overwrite = true, .ownerOnly = true}));
    return path;
}

Result<std::string> buildCommandLine(const JobRecord& job, const std::string& keyFile,
                                     const std::shared_ptr<const CustomerList>& customers) {
    std::vector<std::string> arguments{"maskwright-cli"};
    arguments.append_range(job.arguments);
    if (!job.hasKind(JobKind::Restore))
        arguments.push_back("--plan=" + MW_TRY(saveCommandInput(job.planText(), ".plan.json")));
    if (customers)
        arguments.push_back("--customers=" +
                            MW_TRY(saveCommandInput(formatCustomerList(*customers), ".customers.csv")));
    if (!keyFile.empty() && !job.hasKind(JobKind::Entities))
        arguments.push_back("--key-file=" + toNativePath(QFileInfo(fromNativePath(keyFile)).absoluteFilePath()));
    return formatShellCommand(arguments);
}

} // namespace

bool JobArtifacts::hasOutputDirectory(const JobRecord& job) {
    return (job.outcome == JobRecord::Outcome::Done || job.isWatch()) && !db::isServer(job.destination);
}

void JobArtifacts::openOutputDirectory(const JobRecord& job) {
    const QFileInfo target(fromNativePath(job.destination));
    QDesktopServices::openUrl(QUrl::fromLocalFile(target.isDir() ? target.absoluteFilePath() : target.absolutePath()));
}

void JobArtifacts::writeReport(const JobRecord& job, const QString& path, std::function<void()> onSaved) {
    std::vector<std::string> inputs = listProtectedFiles(*document_, *navigation_, *keyStore_);
    inputs.push_back(job.destination);
    inputs.append_range(job.arguments);
    worker_.post(
        [job, inputs, file = toNativePath(path)](Progress&) -> Status {
            MW_TRY(checkNotAnInput(file, inputs));
            const std::string json = job.reportText();
            return saveFile(file, HtmlPage::hasHtmlExtension(file) ? MW_TRY(formatReportHtml(json)) : json,
                            {.overwrite = true});
        },
        [this, onSaved = std::move(onSaved)](const Status& saved) {
            saved ? onSaved() : notifications_->reportError(saved.error());
        });
}

void JobArtifacts::showReport(const JobRecord& job) {
    const QString path =
        ensureDataDirectory("jobs") + "/report-" + QUrl::toPercentEncoding(toQString(job.runId)) + ".html";
    writeReport(job, path, [this, path] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            notifications_->reportWarning(tr("No browser could be started. The report is in %1.").arg(path));
    });
}

void JobArtifacts::saveReport(const JobRecord& job) {
    const QString directory =
        hasOutputDirectory(job) ? QFileInfo(QDir::cleanPath(fromNativePath(job.destination))).path() : QDir::homePath();
    chooseReportFile(
        window_, tr("Save the job's report"), QDir(directory).filePath("report-" + toQString(job.runId).left(8)),
        [this, job](const QString& path) {
            writeReport(job, path, [this, path] { notifications_->reportInfo(tr("Saved %1.").arg(path)); });
        });
}

void JobArtifacts::copyCommandLine(const JobRecord& job) {
    const std::vector<CustomerSettings::List>& lists = document_->workspace().customers().lists;
    const auto list = std::ranges::find(lists, job.origin.customerList, &CustomerSettings::List::name);
    const bool isProd = job.hasKind(JobKind::Mask) && job.environment == "PROD";
    QStringList notes{tr("The command line is on the clipboard.")};
    if (isProd)
        notes << (list == lists.end() ? tr("The job's customer list no longer exists: add --customers FILE.")
                                      : tr("The command refers to a copy of the current customer list."));
    if (db::isServer(job.destination) || (job.arguments.size() > 1 && db::isServer(job.arguments[1])))
        notes << tr(
            "The command contains no password: set MASKWRIGHT_SOURCE_PASSWORD or MASKWRIGHT_DESTINATION_PASSWORD.");
    if (const auto& key = keyStore_->key();
        key && !job.keyFingerprint.empty() && key->fingerprint() != job.keyFingerprint)
        notes << tr("The job used a different key, with the fingerprint %1: specify it with --key-file.")
                     .arg(toQString(job.keyFingerprint));
    worker_.post(
        [job, keyFile = keyStore_->keyFile(), customers = isProd && list != lists.end() ? list->list : nullptr](
            Progress&) { return buildCommandLine(job, keyFile, customers); },
        [this, notes](const Result<std::string>& line) {
            if (!line) {
                notifications_->reportError(line.error());
                return;
            }
            QGuiApplication::clipboard()->setText(toQString(*line));
            notifications_->reportInfo(notes.join(' '));
        });
}

} // namespace mw::ui

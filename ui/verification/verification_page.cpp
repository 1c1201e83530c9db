#include "ui/verification/verification_page.h"

#include "core/connectors/sql/login.h"
#include "core/platform/output_file.h"
#include "core/reporting/verification_documents.h"
#include "core/workspace/source_job.h"
#include "ui/connect/logins.h"
#include "ui/session/session_queries.h"
#include "ui/text.h"
#include "ui/verification/copy_field.h"
#include "ui/verification/report_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QProgressBar>

namespace mw::ui {
namespace {

QString formatCopyName(const std::string& location) {
    return toDisplayLine(WorkspaceSource{.redactedLocations = {db::removeLogin(location)}}.title());
}

} // namespace

VerificationPage::VerificationPage(const WorkspaceDocument& document, const NavigationModel& navigation,
                                   const ScanScheduler& scanScheduler, const KeyStore& keyStore,
                                   NotificationCenter& notifications, const JobQueue& jobs)
    : document_(&document),
      navigation_(&navigation),
      keyStore_(&keyStore),
      notifications_(&notifications),
      runner_(document, scanScheduler),
      verdictCard_(new Card("verdictCard")),
      verdictIcon_(new StatusIcon(StatusKind::Neutral, 1.7)),
      headline_(makeHeadingLabel("verdict", {}, 1.3)),
      explanation_(makeMutedLabel("verdictExplanation", {})),
      copyField_(new CopyField),
      verifyButton_(makeButton("verifyCopy", tr("Verify"), [this] { startVerification(); })),
      cancelButton_(makeButton("cancelVerification", tr("Cancel"), [this] { runner_.discard(source_.value_or(0)); })),
      anotherButton_(makeButton("verifyAnotherCopy", tr("Verify another copy…"),
                                [this] {
                                    isChoosingCopy_ = true;
                                    updateState();
                                    copyField_->setFocus();
                                })),
      saveButton_(makeButton("saveVerification", tr("Save the report…"), [this] { chooseReportPath(); })),
      progressBar_(new QProgressBar),
      errorBanner_(new Banner("verificationError", false)),
      reportView_(new ReportView(document.workspace())) {
    setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(makeVerdictCard());
    layout->addWidget(errorBanner_);
    layout->addWidget(reportView_, 1);
    layout->addStretch();
    progressTimer_.setInterval(200);

    connect(&progressTimer_, &QTimer::timeout, this, &VerificationPage::updateProgress);
    connect(&runner_, &VerificationRunner::changed, this, &VerificationPage::updateState);
    connect(copyField_, &CopyField::changed, this,
            [this] { verifyButton_->setEnabled(!copyField_->location().empty()); });
    connect(copyField_, &CopyField::returnPressed, this, &VerificationPage::startVerification);
    connect(reportView_, &ReportView::reviewRequested, this, &VerificationPage::reviewRequested);
    connect(&navigation, &NavigationModel::currentTableChanged, this, &VerificationPage::onCurrentTableChanged);
    connect(&jobs, &JobQueue::succeeded, this, &VerificationPage::onJobSucceeded);
}

QWidget* VerificationPage::makeVerdictCard() {
    progressBar_->setObjectName("verificationProgress");
    progressBar_->setAccessibleName(tr("Verification"));
    progressBar_->setTextVisible(false);
    progressBar_->setFixedHeight(8);
    verifyButton_->setEnabled(false);
    for (QPushButton* button : {verifyButton_, saveButton_})
        button->setDefault(true);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(headline_);
    texts->addWidget(explanation_);
    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    top->addLayout(texts, 1);
    for (QPushButton* button : {cancelButton_, anotherButton_, saveButton_})
        top->addWidget(button);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(6);
    bottom->addWidget(copyField_, 1);
    bottom->addWidget(verifyButton_, 0, Qt::AlignTop);
    bottom->addWidget(progressBar_, 1);
    auto* layout = new QGridLayout(verdictCard_);
    layout->setContentsMargins(18, 12, 14, 12);
    layout->setHorizontalSpacing(12);
    layout->addWidget(verdictIcon_, 0, 0);
    layout->addLayout(top, 0, 1);
    layout->addLayout(bottom, 1, 1);
    return verdictCard_;
}

const VerificationRunner::Verification* VerificationPage::currentVerification() const {
    return source_ ? runner_.findVerification(*source_) : nullptr;
}

void VerificationPage::onCurrentTableChanged() {
    const WorkspaceTable* table = navigation_->currentTable();
    if (table == nullptr) {
        source_.reset();
    } else if (std::exchange(source_, table->source) != table->source) {
        const Verification* verification = currentVerification();
        copyField_->setBaseDirectory(navigation_->getDialogDirectory());
        copyField_->setLocation(verification != nullptr ? verification->location
                                                        : findLastDestination(document_->workspace(), table->source));
        isChoosingCopy_ = false;
    }
    updateState();
}

void VerificationPage::onJobSucceeded(std::size_t recordIndex) {
    const Workspace& workspace = document_->workspace();
    const JobRecord& job = workspace.jobs()[recordIndex];
    const std::optional<TableId> table = findOriginTable(workspace, job);
    if (!table || !job.hasKind(JobKind::Mask))
        return;
    // The job may have replaced the copy that the report describes.
    const SourceId source = workspace.table(*table).source;
    runner_.discard(source);
    if (source == source_)
        copyField_->setLocation(job.destination);
}

void VerificationPage::verifyLocation(const std::string& location) {
    copyField_->setLocation(location);
    startVerification();
}

void VerificationPage::startVerification() {
    const std::string location = copyField_->location();
    if (!source_ || location.empty())
        return;
    isChoosingCopy_ = false;
    const auto start = [this, source = *source_](const std::string& copy) { runner_.start(source, copy); };
    if (db::isServer(location))
        loadSavedLogin(location, this, start);
    else
        start(location);
}

void VerificationPage::chooseReportPath() {
    const Verification& verification = *currentVerification();
    const QString directory = db::isServer(verification.location)
                                  ? QDir::homePath()
                                  : QFileInfo(QDir::cleanPath(fromNativePath(verification.location))).path();
    std::vector<std::string> inputs = listProtectedFiles(*document_, *navigation_, *keyStore_);
    inputs.push_back(verification.location);
    const auto saveReport = [this, inputs, report = verification.report](const QStringList& paths) {
        saveWorker_.post(
            [inputs, report, file = toNativePath(paths.value(0))](Progress&) -> Status {
                MW_TRY(checkNotAnInput(file, inputs));
                return saveFile(file, MW_TRY(formatVerificationFile(*report, file)), {.overwrite = true});
            },
            [this, paths](const Status& saved) {
                saved ? notifications_->reportInfo(tr("Saved %1.").arg(paths.value(0)))
                      : notifications_->reportError(saved.error());
            });
    };
    QFileDialog* dialog = chooseFiles(this, FileDialogMode::NewFile, tr("Save the verification report"),
                                      QDir(directory).filePath("verification.pdf"),
                                      "PDF (*.pdf);;HTML (*.html);;JSON (*.json)", saveReport);
    dialog->setDefaultSuffix("pdf");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section(' ', 0, 0).toLower()); });
}

void VerificationPage::updateState() {
    const Verification* verification = currentVerification();
    const bool isActive = verification != nullptr && verification->isActive();
    const bool hasReport = verification != nullptr && verification->report;
    const bool showsField = !isActive && (!hasReport || isChoosingCopy_);
    copyField_->setVisible(showsField);
    verifyButton_->setVisible(showsField);
    progressBar_->setVisible(isActive);
    cancelButton_->setVisible(isActive);
    anotherButton_->setVisible(hasReport && !isChoosingCopy_);
    saveButton_->setVisible(hasReport);
    reportView_->setVisible(hasReport);
    errorBanner_->hide();
    isActive ? progressTimer_.start() : progressTimer_.stop();
    if (source_)
        showVerdict(verification);
}

void VerificationPage::setVerdict(StatusKind status, const QString& headline, const QString& explanation) {
    verdictCard_->setStatus(status);
    verdictIcon_->setStatus(status);
    headline_->setText(headline);
    explanation_->setText(explanation);
}

void VerificationPage::showVerdict(const Verification* verification) {
    const SourceId source = source_.value_or(0);
    const QString sourceName = toDisplayLine(document_->workspace().sources()[source].title());
    if (verification == nullptr) {
        setVerdict(
            StatusKind::Neutral, tr("Verify a copy of %1").arg(sourceName),
            tr("Every cell of the copy is searched for the source's identifiers. Masked values, row counts and foreign "
               "keys are compared with the source. Any tool may have made the copy, and nothing is written."));
        return;
    }
    const QString copyName = formatCopyName(verification->location);
    if (verification->isActive()) {
        setVerdict(StatusKind::Neutral, tr("Comparing %1 with %2…").arg(copyName, sourceName), {});
        updateProgress();
    } else if (const std::shared_ptr<const VerificationReport>& report = verification->report) {
        const bool hasOriginals = report->verdict().hasOriginals;
        setVerdict(
            hasOriginals ? StatusKind::Failed : StatusKind::Passed,
            (hasOriginals ? tr("%1 contains original values") : tr("No original identifier found in %1")).arg(copyName),
            (hasOriginals ? tr("Compared with %1 on %2. Treat the copy as personal data.")
                          : tr("Compared with %1 on %2. The copy is pseudonymized, not anonymous."))
                .arg(sourceName, formatLocalTime(report->started.timestamp)));
        reportView_->setReport(report, source);
    } else {
        setVerdict(StatusKind::Warning, tr("%1 could not be verified").arg(copyName),
                   tr("Nothing is known about the copy's safety."));
        errorBanner_->showWarning(verification->error);
        if (verification->error.code() == ErrorCode::DatabasePassword && db::isServer(verification->location))
            errorBanner_->setButton(tr("Connect…"), [this] { copyField_->chooseServer(); });
    }
}

void VerificationPage::updateProgress() {
    const Verification* verification = currentVerification();
    if (verification == nullptr || verification->state != Verification::State::Running) {
        explanation_->setText(tr("The comparison starts when the source has been scanned."));
        progressBar_->setRange(0, 0);
        return;
    }
    if (!estimator_ || monitoredProgress_ != verification->progress) {
        monitoredProgress_ = verification->progress;
        estimator_.emplace(*monitoredProgress_);
    }
    const std::optional<double> fraction = estimator_->fraction();
    explanation_->setText(tr("Reading every row… %1").arg(renderMessage(estimator_->formatStatus())));
    progressBar_->setRange(0, fraction ? 1000 : 0);
    progressBar_->setValue(static_cast<int>(1000 * fraction.value_or(0)));
}

} // namespace mw::ui

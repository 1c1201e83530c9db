#include "ui/jobs/destination_field.h"

#include "core/connectors/sql/login.h"
#include "ui/connect/connection_dialog.h"
#include "ui/connect/logins.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace mw::ui {
namespace {

/// Returns the job's first source as a file. A server maps to a SQLite file of the same name in the home directory.
QFileInfo getSourceFileInfo(const JobSpec& job) {
    const std::string& source = job.source.locations.front();
    if (db::isServer(source))
        return QFileInfo(QDir::home(),
                         toQString(db::ServerLocation::parse(source).title()).replace('/', '-') + ".sqlite");
    return QFileInfo(QDir::cleanPath(QFileInfo(toQString(source)).absoluteFilePath()));
}

QString suggestDestination(const JobSpec& job, const QString& nameSuffix, const JobQueue& queue) {
    const QFileInfo first = getSourceFileInfo(job);
    QString stem = first.absolutePath() + "/" + nameSuffix;
    QString suffix = "/";
    if (job.source.locations.size() == 1 && first.isDir()) {
        stem = first.absoluteFilePath() + "-" + nameSuffix;
    } else if (job.source.locations.size() == 1) {
        stem = first.absolutePath() + "/" + first.completeBaseName() + "-" + nameSuffix;
        suffix = "." + (first.suffix().isEmpty() ? "csv" : first.suffix());
        if (!job.source.selection.query.empty())
            suffix = ".csv";
        else if (db::Address::parseSource(job.source.locations.front()) &&
                 !db::Address::parseDestination(toNativePath(stem + suffix)))
            suffix = ".sqlite";
    }
    if (!QFileInfo(first.absolutePath()).isWritable())
        stem = QDir::home().filePath(QFileInfo(stem).fileName());
    QString path = stem + suffix;
    const auto isQueued = [&](const JobQueue::Entry& entry) {
        return toQString(entry.job.destination.location) == path;
    };
    for (int number = 2; QFileInfo::exists(path) || std::ranges::any_of(queue.entries(), isQueued); ++number)
        path = stem + "-" + QString::number(number) + suffix;
    return path;
}

} // namespace

DestinationField::DestinationField(const JobSpec& job, const QString& nameSuffix, const JobQueue& queue)
    : baseDirectory_(getSourceFileInfo(job).absolutePath()),
      path_(new QLineEdit(suggestDestination(job, nameSuffix, queue))),
      overwrite_(new QCheckBox),
      reload_(new QCheckBox(tr("Empty and reload existing tables"))),
      keychainBanner_(new Banner("destinationNotice", false)),
      isDirectory_(path_->text().endsWith('/')) {
    path_->setObjectName("destination");
    path_->setAccessibleName(tr("Destination"));
    path_->setMinimumWidth(80 * fontMetrics().averageCharWidth());
    overwrite_->setObjectName("overwrite");
    reload_->setObjectName("reload");
    setFocusProxy(path_);
    QPushButton* browse = makeButton("browseDestination", tr("Browse…"), [this] {
        chooseFiles(this, isDirectory_ ? FileDialogMode::Directory : FileDialogMode::NewFile, tr("Destination"),
                    path_->text(), {}, [this](const QStringList& paths) {
                        path_->setText(paths.value(0));
                        overwrite_->setChecked(!isDirectory_ && QFileInfo::exists(paths.value(0)));
                    });
    });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(path_, 0, 0);
    layout->addWidget(browse, 0, 1);
    layout->addWidget(makeButton("chooseServer", tr("Database…"), [this] { chooseServer(); }), 0, 2);
    layout->addWidget(overwrite_, 1, 0);
    layout->addWidget(reload_, 2, 0);
    layout->addWidget(keychainBanner_, 3, 0, 1, 3);

    connect(path_, &QLineEdit::textChanged, this, &DestinationField::updateOptions);
    for (const auto& [box, other] : {std::pair{overwrite_, reload_}, {reload_, overwrite_}}) {
        connect(box, &QCheckBox::toggled, this, [this, other](bool isOn) {
            if (isOn)
                other->setChecked(false);
            emit changed();
        });
    }
    updateOptions();
}

void DestinationField::updateOptions() {
    const std::string location = toNativePath(path());
    const bool exists = db::isServer(location) || QFileInfo::exists(path());
    overwrite_->setChecked(false);
    overwrite_->setEnabled(exists);
    overwrite_->setText(QFileInfo(path()).isFile() ? tr("Overwrite the existing file")
                                                   : tr("Overwrite existing tables or files"));
    reload_->setChecked(false);
    reload_->setVisible(exists && db::Address::parseDestination(location));
    emit changed();
}

void DestinationField::chooseServer() {
    JobSpec job;
    applyTo(job);
    auto* dialog = new ConnectionDialog(db::isServer(job.destination.location) ? job.destination.location : "",
                                        std::nullopt, *keychainBanner_, this);
    connect(dialog, &ConnectionDialog::connectionSelected, this, &DestinationField::setServer);
    dialog->open();
}

void DestinationField::setServer(const std::string& location) {
    server_ = location;
    path_->setText(toQString(db::removeSecrets(location)));
}

void DestinationField::setLocation(const std::string& location) {
    path_->setText(toQString(location));
    if (db::isServer(location))
        loadSavedLogin(location, this, [this](const std::string& login) { setServer(login); });
}

QString DestinationField::path() const {
    return db::isServer(toNativePath(path_->text().trimmed())) ? path_->text().trimmed()
                                                               : resolveTypedPath(path_->text(), baseDirectory_);
}

bool DestinationField::isReady() const {
    return !path_->text().trimmed().isEmpty() &&
           (!QFileInfo(path()).isFile() || overwrite_->isChecked() || reload_->isChecked());
}

void DestinationField::applyTo(JobSpec& job) const {
    job.destination.location = toNativePath(path()) == db::removeSecrets(server_) ? server_ : toNativePath(path());
    job.destination.overwrite = overwrite_->isChecked();
    job.destination.reload = reload_->isChecked();
}

} // namespace mw::ui

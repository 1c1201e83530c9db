#include "ui/jobs/run_dialog.h"

#include "ui/jobs/destination_field.h"
#include "ui/jobs/vault_field.h"
#include "ui/jobs/watch_manager.h"
#include "ui/text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace mw::ui {

RunDialog::RunDialog(JobQueue::Entry entry, const QString& summary, const QString& buttonText, QWidget* parent,
                     std::function<void(JobQueue::Entry)> start)
    : QDialog(parent), entry_(std::move(entry)), form_(new QFormLayout) {
    setWindowTitle(entry_.title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    runButton_ = buttons->addButton(buttonText, QDialogButtonBox::AcceptRole);
    runButton_->setObjectName("startJob");
    form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form_->addRow(makeHeadingLabel("runSummary", summary));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, start = std::move(start)] {
        if (applyOptions(entry_.job))
            start(std::move(entry_));
    });
}

RunDialog::RunDialog(JobQueue& queue, JobQueue::Entry entry, const QString& summary, const QString& nameSuffix,
                     QWidget* parent)
    : RunDialog(std::move(entry), summary, tr("Run"), parent,
                [&queue](JobQueue::Entry ready) { queue.enqueue(std::move(ready)); }) {
    destination_ = new DestinationField(entry_.job, nameSuffix, queue);
    connect(destination_, &DestinationField::changed, this, &RunDialog::updateState);
    addOption(destination_->isDirectory() ? tr("&Write the copies to this directory, or all into one .csv file:")
                                          : tr("&Write the copy to:"),
              destination_, [this](JobSpec& job) {
                  destination_->applyTo(job);
                  return destination_->isReady();
              });
    destination_->setFocus();
}

RunDialog::RunDialog(WatchManager& watches, JobQueue::Entry entry, const QString& summary, QWidget* parent)
    : RunDialog(std::move(entry), summary, tr("Start watching"), parent,
                [&watches](const JobQueue::Entry& ready) { watches.startWatch(ready); }) {
    addDirectoryOption("inputDirectory", tr("Mask the files that arrive in this &directory while the window is open:"),
                       [](JobSpec& job, std::string path) {
                           job.source.locations = {std::move(path)};
                           job.source.selection = {};
                       });
    addDirectoryOption("outputDirectory", tr("&Write them to the same relative paths in this directory:"),
                       [](JobSpec& job, std::string path) { job.destination.location = std::move(path); });
    findChild<QLineEdit*>("inputDirectory")->setFocus();
}

void RunDialog::addDirectoryOption(const char* name, const QString& label,
                                   std::function<void(JobSpec&, std::string)> callback) {
    auto* path = new QLineEdit;
    path->setObjectName(name);
    path->setAccessibleName(QString(label).remove('&'));
    path->setMinimumWidth(80 * fontMetrics().averageCharWidth());
    connect(path, &QLineEdit::textChanged, this, &RunDialog::updateState);
    auto* field = new QWidget;
    field->setFocusProxy(path);
    auto* layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    layout->addWidget(path, 1);
    layout->addWidget(makeButton("browseDirectory", tr("Browse…"), [this, path] {
        chooseFiles(this, FileDialogMode::Directory, tr("Directory"), path->text(), {},
                    [path](const QStringList& paths) { path->setText(paths.value(0)); });
    }));
    addOption(label, field, [path, callback = std::move(callback)](JobSpec& job) {
        callback(job, toNativePath(resolveTypedPath(path->text(), QDir::homePath())));
        return !path->text().trimmed().isEmpty();
    });
}

void RunDialog::addOption(const QString& label, QWidget* field, std::function<bool(JobSpec&)> apply) {
    if (label.isEmpty())
        form_->addRow(field);
    else
        form_->addRow(label, field);
    options_.push_back(std::move(apply));
    updateState();
}

void RunDialog::addFlagOption(const char* flag, const QString& text, std::function<void(JobSpec&)> enable) {
    auto* box = new QCheckBox(text);
    box->setObjectName(flag);
    addOption({}, box, [box, enable = std::move(enable)](JobSpec& job) {
        if (box->isChecked())
            enable(job);
        return true;
    });
}

void RunDialog::addColumnsOption(const Schema& schema, const std::vector<bool>& isChecked,
                                 std::function<void(JobSpec&, std::vector<std::string>)> callback) {
    auto* list = new QListWidget;
    list->setObjectName("jobColumns");
    list->setAccessibleName(tr("Columns"));
    for (std::size_t column = 0; column < schema.size(); ++column) {
        auto* item = new QListWidgetItem(formatColumnName(schema[column].name), list);
        item->setData(Qt::UserRole, toQString(schema[column].name));
        item->setCheckState(isChecked[column] ? Qt::Checked : Qt::Unchecked);
    }
    list->setCurrentRow(static_cast<int>(std::ranges::find(isChecked, true) - isChecked.begin()));
    connect(list, &QListWidget::itemChanged, this, &RunDialog::updateState);
    addOption(tr("&Columns:"), list, [list, schema, callback = std::move(callback)](JobSpec& job) {
        std::vector<std::string> names;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                names.push_back(schema[row].name);
        }
        callback(job, names);
        return !names.empty();
    });
}

void RunDialog::addVaultOption(KeyStore& keyStore) {
    auto* vault = new VaultField(keyStore, entry_.job.kind() != JobKind::Restore);
    connect(vault, &VaultField::changed, this, &RunDialog::updateState);
    addOption(entry_.job.kind() == JobKind::Restore
                  ? tr("&Vault with the original values:")
                  : tr("Store the original values in this &vault (never share it with the copy):"),
              vault, [vault](JobSpec& job) {
                  job.vaultPath = vault->path();
                  return !job.vaultPath.empty();
              });
}

void RunDialog::addNote(const char* name, const QString& text) {
    form_->addRow(text.startsWith("⚠") ? makeHeadingLabel(name, text) : makeMutedLabel(name, text));
}

void RunDialog::restoreOptions(const JobRecord& previousJob) {
    const auto hadArgument = [&](const QString& argument) {
        return std::ranges::contains(previousJob.arguments, argument.toStdString());
    };
    for (QCheckBox* box : findChildren<QCheckBox*>(Qt::FindDirectChildrenOnly))
        box->setChecked(hadArgument(box->objectName()));
    for (const QListWidget* list : findChildren<QListWidget*>(Qt::FindDirectChildrenOnly)) {
        for (int row = 0; row < list->count(); ++row)
            list->item(row)->setCheckState(hadArgument("--column=" + list->item(row)->data(Qt::UserRole).toString())
                                               ? Qt::Checked
                                               : Qt::Unchecked);
    }
    if (auto* threshold = findChild<QSpinBox*>("threshold"))
        threshold->setValue(qRound(100 * toQString(previousJob.getOption("--threshold")).toDouble()));
    if (auto* vault = findChild<QLineEdit*>("vault"); vault != nullptr && !previousJob.getOption("--vault").empty())
        vault->setText(fromNativePath(previousJob.getOption("--vault")));
    if (destination_ != nullptr) {
        destination_->setLocation(previousJob.getOption("--output"));
    } else {
        findChild<QLineEdit*>("inputDirectory")->setText(fromNativePath(previousJob.arguments.at(1)));
        findChild<QLineEdit*>("outputDirectory")->setText(fromNativePath(previousJob.getOption("--output")));
    }
}

void RunDialog::updateState() {
    JobSpec withoutPlan{.operation = entry_.job.operation};
    runButton_->setEnabled(applyOptions(withoutPlan));
}

bool RunDialog::applyOptions(JobSpec& job) const {
    return std::ranges::all_of(options_, [&](const auto& apply) { return apply(job); });
}

} // namespace mw::ui

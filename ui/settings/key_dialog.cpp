#include "ui/settings/key_dialog.h"

#include "core/io/key_file.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace mw::ui {

KeyDialog::KeyDialog(const KeyStore& keyStore, QWidget* parent)
    : QDialog(parent),
      keyStore_(&keyStore),
      fingerprint_(makeHeadingLabel("fingerprint", {}, 1.3)),
      backUpButton_(makeButton("backUpKey", tr("Back up…"), [this] { backUpKey(); })),
      previousKeys_(new QComboBox),
      banner_(new Banner("keyBanner", false)) {
    setWindowTitle(tr("Secret key"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(90 * fontMetrics().averageCharWidth());
    const bool isDefaultKey = keyStore.keyFile().empty();
    QLabel* file = makePlainLabel("keyFile", fromNativePath(isDefaultKey ? getDefaultKeyPath() : keyStore.keyFile()));
    for (QLabel* label : {fingerprint_, file})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* import = makeButton("importKey", tr("Import a team key…"), [this] {
        chooseFiles(this, FileDialogMode::File, tr("Import a key"), QDir::homePath(), {},
                    [this](const QStringList& paths) { confirmKeyImport(toNativePath(paths.value(0))); });
    });
    import->setEnabled(isDefaultKey);
    previousKeys_->setObjectName("previousKeys");
    previousKeys_->setAccessibleName(tr("Previous keys"));
    previousKeys_->setPlaceholderText(tr("Restore a previous key"));

    auto* actions = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{backUpButton_, import, previousKeys_})
        actions->addWidget(widget);
    actions->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* form = new QFormLayout(this);
    form->addRow(makePlainLabel(
        "keyExplanation", tr("Copies that are masked with the same key can be joined. If the key is lost, new copies "
                             "will not match existing ones, and tokens cannot be restored. Anyone who has the key "
                             "can test guesses against masked data, so never share it with a copy.")));
    form->addRow(tr("Fingerprint"), fingerprint_);
    form->addRow(tr("File"), file);
    form->addRow(actions);
    if (!isDefaultKey)
        form->addRow(
            makeMutedLabel("keyFileNotice", tr("This window uses the key that was specified with --key-file.")));
    form->addRow(banner_);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(previousKeys_, &QComboBox::activated, this,
            [this] { confirmKeyImport(toNativePath(previousKeys_->currentData().toString())); });
    connect(&keyStore, &KeyStore::keyChanged, this, &KeyDialog::showKey);
    showKey();
}

void KeyDialog::showKey() {
    const Result<SecretKey>& key = keyStore_->key();
    fingerprint_->setText(key ? toQString(key->fingerprint()) : "–");
    backUpButton_->setEnabled(key.has_value());
    if (!key)
        banner_->showWarning(key.error());
    previousKeys_->clear();
    for (const std::string& path : keyStore_->keyFile().empty() ? listPreviousKeyPaths() : std::vector<std::string>())
        previousKeys_->addItem(QFileInfo(fromNativePath(path)).suffix(), fromNativePath(path));
    previousKeys_->setVisible(previousKeys_->count() > 0);
}

void KeyDialog::backUpKey() {
    const QString start = QDir::home().filePath("maskwright-" + fingerprint_->text() + ".key");
    chooseFiles(this, FileDialogMode::NewFile, tr("Back up the key"), start, {}, [this](const QStringList& paths) {
        worker_.post([key = keyStore_->key(),
                      path = toNativePath(paths.value(0))](Progress&) -> Status { return saveKey(MW_TRY(key), path); },
                     [this, paths](const Status& saved) {
                         saved ? banner_->showInfo(tr("Saved %1. Protect it like a password.").arg(paths[0]))
                               : banner_->showWarning(saved.error());
                     });
    })->setOption(QFileDialog::DontConfirmOverwrite);
}

void KeyDialog::confirmKeyImport(const std::string& path) {
    worker_.post([path](Progress&) { return loadKeyFile(path); },
                 [this](const Result<SecretKey>& key) {
                     if (!key) {
                         banner_->showWarning(key.error());
                     } else if (toQString(key->fingerprint()) == fingerprint_->text()) {
                         banner_->showInfo(tr("That key is already in use."));
                     } else {
                         banner_->showWarning(
                             tr("That key has the fingerprint %1. If you use it, the window and maskwright-cli will "
                                "produce different masked values. Your current key is kept, so you can restore it.")
                                 .arg(toQString(key->fingerprint())));
                         banner_->setButton(tr("Use"), [this, key] { installKey(*key); });
                     }
                 });
}

void KeyDialog::installKey(const SecretKey& key) {
    worker_.post(
        [key](Progress&) {
            Status status = replaceDefaultKey(key);
            // All windows must be notified, even if this dialog has been closed.
            QMetaObject::invokeMethod(&Preferences::instance(), &Preferences::defaultKeyChanged, Qt::QueuedConnection);
            return status;
        },
        [this](const Status& status) {
            status ? banner_->showInfo(tr("The key is now in use.")) : banner_->showWarning(status.error());
        });
}

} // namespace mw::ui

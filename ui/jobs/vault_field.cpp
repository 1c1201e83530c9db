#include "ui/jobs/vault_field.h"

#include "ui/text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"

#include <QHBoxLayout>
#include <QLineEdit>

namespace mw::ui {

VaultField::VaultField(KeyStore& keyStore, bool allowsNewFile) : path_(new QLineEdit(toQString(keyStore.vaultPath()))) {
    path_->setObjectName("vault");
    path_->setAccessibleName(tr("Vault"));
    setFocusProxy(path_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(path_, 1);
    layout->addWidget(makeButton("browseVault", tr("Browse…"), [this, allowsNewFile] {
        chooseFiles(this, allowsNewFile ? FileDialogMode::AnyFile : FileDialogMode::File, tr("Vault"), path_->text(),
                    {}, [this](const QStringList& paths) { path_->setText(paths.value(0)); });
    }));
    connect(path_, &QLineEdit::textChanged, this, [this, &keyStore] {
        keyStore.setVaultPath(path());
        emit changed();
    });
}

std::string VaultField::path() const {
    return path_->text().trimmed().isEmpty() ? "" : toNativePath(resolveTypedPath(path_->text(), QDir::homePath()));
}

} // namespace mw::ui

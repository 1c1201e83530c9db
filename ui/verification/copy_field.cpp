#include "ui/verification/copy_field.h"

#include "core/connectors/sql/login.h"
#include "ui/connect/connection_dialog.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace mw::ui {

CopyField::CopyField() : path_(new QLineEdit), keychainBanner_(new Banner("copyNotice", true)) {
    path_->setObjectName("copyLocation");
    setPlaceholder(*path_, tr("The copy: a file, a directory or a database"));
    setFocusProxy(path_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(path_, 0, 0);
    layout->addWidget(makeButton("chooseCopyFile", tr("File…"), [this] { choosePath(false); }), 0, 1);
    layout->addWidget(makeButton("chooseCopyDirectory", tr("Directory…"), [this] { choosePath(true); }), 0, 2);
    layout->addWidget(makeButton("chooseCopyServer", tr("Database…"), [this] { chooseServer(); }), 0, 3);
    layout->addWidget(keychainBanner_, 1, 0, 1, 4);
    connect(path_, &QLineEdit::textChanged, this, &CopyField::changed);
    connect(path_, &QLineEdit::returnPressed, this, &CopyField::returnPressed);
}

void CopyField::setLocation(const std::string& location) {
    server_ = db::isServer(location) ? location : "";
    path_->setText(fromNativePath(db::removeSecrets(location)));
}

std::string CopyField::location() const {
    std::string typed = toNativePath(path_->text().trimmed());
    if (typed.empty())
        return typed;
    if (db::isServer(typed))
        return typed == db::removeSecrets(server_) ? server_ : typed;
    return toNativePath(resolveTypedPath(path_->text(), baseDirectory_));
}

void CopyField::choosePath(bool isDirectory) {
    chooseFiles(this, isDirectory ? FileDialogMode::Directory : FileDialogMode::File, tr("Choose the copy"),
                baseDirectory_, {}, [this](const QStringList& paths) { path_->setText(paths.value(0)); });
}

void CopyField::chooseServer() {
    auto* dialog =
        new ConnectionDialog(db::isServer(location()) ? location() : "", std::nullopt, *keychainBanner_, this);
    dialog->setWindowTitle(tr("Choose the copy"));
    connect(dialog, &ConnectionDialog::connectionSelected, this, &CopyField::setLocation);
    dialog->open();
}

} // namespace mw::ui

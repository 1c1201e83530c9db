#pragma once

#include "ui/session/key_store.h"

#include <QDialog>

namespace mw::ui {

/// Permanently erases values from a vault.
class EraseDialog : public QDialog {
    Q_OBJECT

public:
    EraseDialog(KeyStore& keyStore, QWidget* parent);

private:
    Worker worker_;
};

} // namespace mw::ui

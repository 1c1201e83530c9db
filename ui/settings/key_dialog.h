#pragma once

#include "ui/session/key_store.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace mw::ui {

class Banner;

/// Shows the key's fingerprint, backs up the key, and imports a team's key or restores a previous one.
class KeyDialog : public QDialog {
    Q_OBJECT

public:
    KeyDialog(const KeyStore& keyStore, QWidget* parent);
    ~KeyDialog() override { worker_.waitForDone(); }

private:
    void showKey();
    void backUpKey();
    void confirmKeyImport(const std::string& path);
    void installKey(const SecretKey& key);

    const KeyStore* keyStore_;
    QLabel* fingerprint_;
    QWidget* backUpButton_;
    QComboBox* previousKeys_;
    Banner* banner_;
    Worker worker_;
};

} // namespace mw::ui

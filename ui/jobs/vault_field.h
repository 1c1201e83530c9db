#pragma once

#include "ui/session/key_store.h"

#include <QWidget>

class QLineEdit;

namespace mw::ui {

/// Chooses the vault, and stores its path in `keyStore`.
class VaultField : public QWidget {
    Q_OBJECT

public:
    VaultField(KeyStore& keyStore, bool allowsNewFile);

    /// Empty if the field is blank.
    [[nodiscard]] std::string path() const;

signals:
    void changed();

private:
    QLineEdit* path_;
};

} // namespace mw::ui

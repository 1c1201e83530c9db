#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace mw::ui {

/// A form for a database location and the user's credentials.
class ConnectionForm : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionForm(bool allowsSqlite);

    /// Returns the location, including its secrets.
    [[nodiscard]] std::string location() const;
    void setLocation(const std::string& location);
    [[nodiscard]] bool usesKeychain() const;

signals:
    void changed();

private:
    QLineEdit* addField(const char* name, const QString& label, const QString& placeholder = {});
    QLineEdit* addPasswordField(const char* name, const QString& label);
    QLineEdit* addFileField(const char* name, const QString& label);
    void updateEngineFields();

    QFormLayout* form_;
    QComboBox* engine_;
    QLineEdit* file_ = nullptr;
    QLineEdit* host_ = nullptr;
    QLineEdit* port_ = nullptr;
    QLineEdit* database_ = nullptr;
    QLineEdit* options_ = nullptr;
    QLineEdit* user_ = nullptr;
    QLineEdit* password_ = nullptr;
    QCheckBox* keychain_;
    QComboBox* tls_;
    /// The CA certificate, the client certificate, the client key file and its passphrase.
    std::array<QLineEdit*, 4> tlsFields_{};
};

} // namespace mw::ui

#pragma once

#include "core/connectors/dataset.h"
#include "ui/worker.h"

#include <QDialog>

namespace mw::ui {

class Banner;
class ConnectionForm;
class TableBrowser;

/// Edits and tests a database connection. For a source, it also selects the tables or the query to read.
class ConnectionDialog : public QDialog {
    Q_OBJECT

public:
    /// If `selection` is `std::nullopt`, the connection is a destination. `keychainBanner` displays keychain errors and
    /// must outlive the dialog.
    ConnectionDialog(const std::string& location, const std::optional<TableSelection>& selection,
                     Banner& keychainBanner, QWidget* parent);

signals:
    /// `location` includes the secrets.
    void connectionSelected(const std::string& location, const mw::TableSelection& selection);

private:
    QWidget* makeSavedLoginsBox();
    void loadLogin(const std::string& location);
    void testConnection(bool acceptOnSuccess);
    void acceptConnection();

    Banner* keychainBanner_;
    ConnectionForm* form_;
    TableBrowser* browser_; ///< Null for a destination.
    Banner* status_;
    QPushButton* acceptButton_ = nullptr;
    bool isConnected_ = false;
    Worker worker_;
};

} // namespace mw::ui

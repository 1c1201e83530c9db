#pragma once

#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QComboBox;

namespace mw::ui {

class Banner;
class CustomerListPane;
class CustomerPathBar;
class CustomerSearchPane;

/// The Customers page: edits the named lists of the customer IDs whose rows PROD masks.
class CustomersPage : public QWidget {
    Q_OBJECT

public:
    explicit CustomersPage(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore);

    /// Does nothing while the page is hidden, because a refresh reads the whole table.
    void refresh();

signals:
    void rowActivated(std::uint64_t row);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void promptForName(const QString& title, const QString& name,
                       const std::function<void(CustomerSettings&, std::string)>& callback);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    Banner* environmentBanner_;
    Banner* banner_;
    QComboBox* lists_;
    QComboBox* idColumn_;
    CustomerPathBar* pathBar_;
    CustomerListPane* list_;
    CustomerSearchPane* search_;
};

} // namespace mw::ui

#pragma once

#include "ui/customers/customer_model.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace mw::ui {

class Banner;

/// Edits the current customer list: IDs can be typed, pasted, imported, removed and exported.
class CustomerListPane : public QWidget {
    Q_OBJECT

public:
    /// `banner` displays the result of each action.
    CustomerListPane(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                     Banner& banner);

    /// Updates the pane from the workspace. Requires a scanned current table.
    void refresh();
    void addIds(const IdList& ids);

signals:
    void rowActivated(std::uint64_t row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addText(const QString& text);
    void importFile(const QString& path);
    void exportFile(const QString& path);
    void removeSelected();
    void updateState();
    [[nodiscard]] QString formatSummary() const;

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    Banner* banner_;
    CustomerModel model_;
    QLineEdit* idEdit_;
    QTableView* view_;
    QLabel* summary_;
    QComboBox* nearIds_;
    QPushButton* removeButton_;
    QPushButton* removeDuplicatesButton_;
    QPushButton* exportButton_;
    Worker worker_;
};

} // namespace mw::ui

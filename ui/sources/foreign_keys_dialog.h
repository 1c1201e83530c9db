#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QDialog>

class QComboBox;
class QListWidget;

namespace mw::ui {

/// Lists the foreign keys that the current source's database declares, and edits the user-defined and the inferred
/// ones.
class ForeignKeysDialog : public QDialog {
    Q_OBJECT

public:
    ForeignKeysDialog(WorkspaceDocument& document, const NavigationModel& navigation, QWidget* parent);

private:
    struct Endpoint {
        QComboBox* table = nullptr;
        QComboBox* column = nullptr;
    };

    struct InferredKey {
        ForeignKey key;
        bool wasUsed = false; ///< When the dialog opened.
        bool isUsed = false;
    };

    Endpoint makeEndpoint(const QString& name);
    /// Returns the single-column foreign key that the combo boxes specify.
    [[nodiscard]] ForeignKey getEnteredKey() const;
    /// Returns the selected user-defined foreign key, or null.
    [[nodiscard]] ForeignKey* selectedKey();
    /// Returns the selected inferred foreign key, or null.
    [[nodiscard]] InferredKey* selectedInferredKey();
    void removeSelectedKey();
    void useSelectedKey();
    void applyChanges(SourceSettings& settings) const;
    void populateList(std::size_t current);
    void updateState();

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    std::vector<ForeignKey> customKeys_;
    std::vector<ForeignKey> declaredKeys_;
    std::vector<InferredKey> inferredKeys_; ///< Listed after `customKeys_`.
    QListWidget* list_;
    Endpoint from_;
    Endpoint to_;
    QPushButton* addButton_;
    QPushButton* extendButton_;
    QPushButton* useButton_;
    QPushButton* removeButton_;
};

} // namespace mw::ui

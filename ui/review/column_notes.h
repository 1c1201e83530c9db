#pragma once

#include "ui/session/workspace_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace mw::ui {

/// Edits a column's classification override and note, and shows the author and time of its decision.
class ColumnNotes : public QWidget {
    Q_OBJECT

public:
    explicit ColumnNotes(WorkspaceDocument& document);

    void setColumn(std::optional<ColumnRef> column);

private:
    void populateClassifications();
    void commitNote();

    WorkspaceDocument* document_;
    std::optional<ColumnRef> column_;
    std::string name_;
    std::optional<DetectionRules> populatedRules_;
    QComboBox* classification_;
    QLineEdit* note_;
    QLabel* auditLabel_;
};

} // namespace mw::ui

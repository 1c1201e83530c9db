#pragma once

#include "ui/session/workspace_document.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace mw::ui {

/// Edits the settings of a column's algorithm: date format, ID column, category, address part and gender column. Only
/// the settings that the algorithm uses are shown.
class DecisionOptions : public QWidget {
    Q_OBJECT

public:
    explicit DecisionOptions(WorkspaceDocument& document);

    void setColumn(std::optional<ColumnRef> column);

signals:
    void validationFailed(const mw::Error& error);

private:
    QComboBox* addBox(const char* name, const QString& label);
    void editDecision(const QString& title, const std::function<void(Decision&)>& change);
    void commitDateFormat();

    WorkspaceDocument* document_;
    std::optional<ColumnRef> column_;
    QFormLayout* form_;
    QComboBox* dateFormat_;
    QComboBox* idColumn_;
    QComboBox* category_;
    QComboBox* part_;
    QComboBox* sexColumn_;
};

} // namespace mw::ui

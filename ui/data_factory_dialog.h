#pragma once

#include "ui/session/navigation_model.h"

#include <QDialog>

namespace mw::ui {

/// Measures the current table and shows the snippets of a Data Factory data flow, each with a Copy button.
class DataFactoryDialog : public QDialog {
    Q_OBJECT

public:
    /// `warningText` is a warning about the assignment of `fields`, or is empty.
    DataFactoryDialog(const NavigationModel& navigation, const ColumnRules& fields, const QString& warningText,
                      QWidget* parent);

private:
    Worker worker_;
};

} // namespace mw::ui

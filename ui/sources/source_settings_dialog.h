#pragma once

#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace mw::ui {

class Banner;

/// Edits the current source's provider, and the detection settings of that source and of the current table.
class SourceSettingsDialog : public QDialog {
    Q_OBJECT

public:
    SourceSettingsDialog(WorkspaceDocument& document, const NavigationModel& navigation, QWidget* parent);

private:
    /// The detection settings of a source or a table. The combo boxes and the JSON field are kept in sync.
    struct DetectionEditor {
        DetectionSettings settings;
        QComboBox* enabled = nullptr;
        QComboBox* language = nullptr;
        QLineEdit* json = nullptr;
    };

    QWidget* makeDetectionEditor(DetectionEditor& editor, const QString& name, const QString& title,
                                 const QString& unsetText);
    void applyJson(DetectionEditor& editor, const Result<std::string>& text);
    void updateState();

    DetectionEditor source_;
    DetectionEditor table_;
    QLabel* effectiveLabel_;
    Banner* banner_;
    QPushButton* applyButton_ = nullptr;
    Worker worker_;
};

} // namespace mw::ui

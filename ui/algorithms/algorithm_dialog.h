#pragma once

#include "ui/session/key_store.h"
#include "ui/session/workspace_document.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;
class QScrollArea;

namespace mw::ui {

class Banner;
class ParameterForm;
class AlgorithmTester;

/// Edits a custom algorithm and shows its output for test values. Accepting the dialog saves it as an undoable edit.
class AlgorithmDialog : public QDialog {
    Q_OBJECT

public:
    /// `draft` supplies the initial values. If `oldName` is not empty, the result replaces that algorithm.
    AlgorithmDialog(WorkspaceDocument& document, const KeyStore& keyStore, const AlgorithmDefinition& draft,
                    std::string oldName, QWidget* parent);

    [[nodiscard]] std::string name() const;
    void accept() override;

private:
    void showFramework(const Parameters& values);
    [[nodiscard]] Result<Edit> buildEdit() const;
    void validateDraft();

    WorkspaceDocument* document_;
    const KeyStore* keyStore_;
    std::string oldName_;
    QLineEdit* name_;
    QLineEdit* description_;
    QComboBox* framework_;
    QScrollArea* scrollArea_;
    ParameterForm* form_ = nullptr;
    AlgorithmTester* tester_;
    Banner* banner_;
    QPushButton* saveButton_ = nullptr;
};

} // namespace mw::ui

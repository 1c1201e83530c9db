#pragma once

#include "core/detection/detection_rules.h"
#include "core/masking/algorithm_catalog.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace mw::ui {

class Banner;

/// Edits the custom classifiers and the allow list. The dialog can be accepted only if the rules are valid.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(DetectionRules rules, const AlgorithmCatalog& catalog, QWidget* parent);

    [[nodiscard]] const DetectionRules& rules() const { return rules_; }
    void accept() override;

private:
    QWidget* makeCategoriesTab(const AlgorithmCatalog& catalog);
    QWidget* makeForm(const AlgorithmCatalog& catalog);
    QWidget* makeAllowTab();
    void showCategory(int row);
    void commitCategory();
    void testPattern();

    DetectionRules rules_;
    QListWidget* list_;
    QWidget* form_ = nullptr;
    QLineEdit* name_;
    QPlainTextEdit* headerWords_;
    QLineEdit* pattern_;
    QPlainTextEdit* words_;
    QComboBox* algorithm_;
    QLineEdit* testValue_;
    QLabel* verdictLabel_;
    QPlainTextEdit* allowList_;
    Banner* banner_;
    bool isPopulating_ = false; ///< True while the form is filled programmatically.
};

} // namespace mw::ui

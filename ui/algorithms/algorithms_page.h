#pragma once

#include "ui/session/key_store.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace mw::ui {

class Banner;
class AlgorithmTester;

/// The Algorithms page: lists the catalog, shows each algorithm's description and test output, and edits custom
/// algorithms.
class AlgorithmsPage : public QWidget {
    Q_OBJECT

public:
    explicit AlgorithmsPage(WorkspaceDocument& document, const KeyStore& keyStore);

private:
    QWidget* makeList();
    QWidget* makeDetails();
    [[nodiscard]] const AlgorithmDefinition* currentDefinition() const;
    void populateList(const std::string& selected);
    void showCurrent();
    void openEditor(AlgorithmDefinition draft, const std::string& oldName);
    void removeCurrent();

    WorkspaceDocument* document_;
    const KeyStore* keyStore_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* name_;
    QLabel* description_;
    QLabel* traitsLabel_;
    Banner* banner_;
    AlgorithmTester* tester_;
    QPushButton* duplicateButton_;
    QPushButton* editButton_;
    QPushButton* removeButton_;
};

} // namespace mw::ui

#pragma once

#include "tests/support/fixtures.h"
#include "ui/main_window.h"
#include "ui/page_stack.h"

#include <QAbstractItemModel>

class QTableView;

namespace mw::test {

using ui::Page;

/// Drives the main window with simulated mouse and keyboard events.
class MainWindowDriver {
public:
    /// An empty `workspaceFile` creates a new workspace. `checksModels` attaches QAbstractItemModelTester to the
    /// models.
    explicit MainWindowDriver(const std::string& keyFile = {}, const std::string& workspaceFile = {},
                              bool checksModels = true);

    /// Returns the action or visible widget called `name`, or null.
    template <class T>
    [[nodiscard]] T* find(const char* name = nullptr) const {
        for (T* found : window.findChildren<T*>(name)) {
            if constexpr (std::is_base_of_v<QWidget, T>) {
                if (!found->isVisible())
                    continue;
            }
            return found;
        }
        return nullptr;
    }

    void dropFile(const std::string& path);
    /// Drops the file at `path` on the window and waits for its full scan.
    [[nodiscard]] bool open(const std::string& path);
    void click(const char* name) const;
    void pressKey(QKeyCombination key);
    void typeText(const char* name, const std::string& text) const;
    /// Selects item `index` of the combo box `name` with the keyboard.
    void selectComboItem(const char* name, int index) const;
    void showPage(Page page) const;
    void selectColumn(int row) const;
    /// Selects the first row that matches the search text `searchText`, and clears the search.
    void findColumn(const std::string& searchText);
    /// Clicks on the table in the tree, and waits until it has been scanned.
    void selectTable(const QString& name) const;
    /// Returns the tags and the remaining review work that the tree shows for the provider, source or table `name`.
    [[nodiscard]] std::string getTreeSummary(const QString& name) const;
    void triggerAction(const char* action) const;
    /// Accepts the visible file dialog with `path`.
    void chooseFile(const std::string& path) const;
    /// Clicks Run and accepts the dialog with `destination`.
    void startJob(const std::string& destination) const;

    [[nodiscard]] std::string getCellText(const char* view, int row, int column, int role = Qt::DisplayRole) const;
    /// Returns the text of the label or banner `name`, or an empty string if it is hidden.
    [[nodiscard]] std::string getLabelText(const char* name) const;
    [[nodiscard]] bool hasText(const char* name, const std::string& part) const {
        return getLabelText(name).contains(part);
    }
    /// Whether the tables under review are fully scanned, and their source is analyzed.
    [[nodiscard]] bool isAnalyzed() const {
        return hasText("reviewProgress", "fully scanned") && !hasText("reviewProgress", "for copies");
    }

    TemporaryDirectory home;
    ui::MainWindow window;
};

} // namespace mw::test

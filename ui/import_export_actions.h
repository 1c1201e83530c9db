#pragma once

#include "ui/assignment_export.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

namespace mw::ui {

class Banner;

/// Imports and exports assignments, plans, the catalog and review reports, through files and the clipboard.
class ImportExportActions : public QObject {
    Q_OBJECT

public:
    ImportExportActions(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                        Banner& banner, QWidget* window);

    // Each of these functions requires a current table.
    void chooseImportFile();
    void importFile(const QString& path);
    void importClipboard();
    void copyAssignment();
    /// Exports one file for each table while several are under review.
    void exportAssignment();
    void exportForDataFactory();
    void exportPlan();

    void exportCatalog();
    /// Exports the review report of the current source, or of all sources if the review scope is the workspace.
    void exportReview();

    /// Returns a sentence that names the current table if several are under review, and else an empty string.
    static QString describeTableScope(const NavigationModel& navigation);

private:
    struct ExportContent {
        std::string document;
        std::string dateFormats; ///< Written to a second file, unless empty.
    };

    void importText(const std::string& text, const QString& origin);
    void applyImport(Result<Edit> edit, const QString& origin);
    /// Writes the result of `text`, which is called on a worker thread, to `path`.
    void writeFile(const QString& path, std::function<std::string()> text);
    void saveExport(const QString& title, const QString& suffix, const ExportContent& texts,
                    const QString& warningText);
    void exportAllAssignments();
    void writeAssignments(const QString& directory, const std::vector<TableAssignment>& tables,
                          const QString& warningText, bool overwrite);
    /// Like `describeTableScope`, for the current source.
    [[nodiscard]] QString describeSourceScope() const;
    [[nodiscard]] ColumnRules getColumnRules(TableId id) const;
    /// Empty unless the target is Delphix and a column of table `id` has a date format.
    [[nodiscard]] std::string getDateFormats(TableId id) const;
    [[nodiscard]] QString getAssignmentWarning(TableId id) const;
    void reportSuccess(const QString& message, const QString& warningText);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    Banner* banner_;
    QWidget* window_;
    Worker worker_;
};

} // namespace mw::ui

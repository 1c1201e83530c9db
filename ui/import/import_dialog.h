#pragma once

#include "core/analysis/preview.h"
#include "core/workspace/workspace.h"
#include "ui/worker.h"

#include <QDialog>
#include <QStandardItemModel>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QTableView;

namespace mw::ui {

class Banner;

/// Edits the read options of a file, and previews its first rows with the reader that a job uses.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// If `hasOtherFiles` is true, it offers to apply the options to the source's other files.
    ImportDialog(const WorkspaceTable& table, bool hasOtherFiles, QWidget* parent);

    /// Fails if the encoding is unknown or the delimiter is invalid.
    [[nodiscard]] Result<ReadOptions> readOptions() const;
    [[nodiscard]] bool appliesToAllFiles() const;

private:
    QLayout* makeForm(const ReadOptions& readOptions);
    void updatePreview();
    void showPage(const Result<std::shared_ptr<const PreviewPage>>& page);

    TableRef table_;
    ReadOptions failedOptions_;
    std::optional<Error> failure_; ///< The full scan's error under `failedOptions_`; it may be beyond the sample.
    QComboBox* encoding_;
    QComboBox* delimiter_;
    QComboBox* header_;
    QSpinBox* skipRows_;
    QCheckBox* skipBadRows_;
    QCheckBox* applyToAllFiles_;
    Banner* banner_;
    QTableView* view_;
    QPushButton* applyButton_ = nullptr;
    QStandardItemModel rows_;
    Worker worker_;
};

} // namespace mw::ui

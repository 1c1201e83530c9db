#pragma once

#include "ui/preview/preview_row_cache.h"
#include "ui/session/index_store.h"
#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSlider;

namespace mw::ui {

/// Shows a free-text cell with its findings highlighted, beside its masked value. Hidden for other cells.
class FindingsPane : public QWidget {
    Q_OBJECT

public:
    FindingsPane(WorkspaceDocument& document, const NavigationModel& navigation, const KeyStore& keyStore,
                 IndexStore& indexStore, PreviewRowCache& rows);

    void showCell(std::uint64_t row, std::optional<std::size_t> column);

private:
    void refresh();
    void showTextPreview(const Result<FreeTextPreview>& textPreview);
    void applyThreshold(int percent);

    WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    const KeyStore* keyStore_;
    IndexStore* indexStore_;
    PreviewRowCache* rows_;
    std::uint64_t row_ = 0;
    std::optional<std::size_t> column_;
    QLabel* heading_;
    QLabel* percent_;
    QWidget* thresholdControls_;
    QSlider* threshold_;
    QPlainTextEdit* original_;
    QPlainTextEdit* masked_;
    Worker worker_;
};

} // namespace mw::ui

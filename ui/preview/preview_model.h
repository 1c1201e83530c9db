#pragma once

#include "ui/preview/preview_row_cache.h"
#include "ui/session/navigation_model.h"

#include <QAbstractTableModel>

namespace mw::ui {

/// The original or the masked side of the preview. A view allocates memory for each model row, so the model exposes at
/// most `maxWindowRows` rows at a time.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Original, Masked };
    static constexpr int changedRole = Qt::UserRole;
    static constexpr std::uint64_t maxWindowRows = 100'000;

    PreviewModel(const NavigationModel& navigation, PreviewRowCache& rows, Side side);

    void setWindowStart(std::uint64_t firstRow);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rowCount_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : columnCount_;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void onRowsChanged();
    [[nodiscard]] int countWindowRows() const;
    [[nodiscard]] QString formatSubtitle(std::size_t column) const;

    const NavigationModel* navigation_;
    PreviewRowCache* rows_;
    Side side_;
    std::uint64_t firstRow_ = 0;
    int rowCount_ = 0;
    int columnCount_ = 0;
};

} // namespace mw::ui

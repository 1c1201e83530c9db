#pragma once

#include "core/selection/customer_search.h"
#include "ui/session/navigation_model.h"
#include "ui/session/workspace_document.h"

#include <QAbstractTableModel>

namespace mw::ui {

/// Returns the customer table of the current source, as input for a search or a row count. Requires a current table.
CustomerTable getCustomerTable(const WorkspaceDocument& document, const NavigationModel& navigation);

/// The IDs of the current customer list, each with its number of matching rows, which is counted in the background.
class CustomerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Totals {
        std::uint64_t matched = 0;
        std::uint64_t nearMatched = 0; ///< IDs that match a row only after normalization.
        std::uint64_t rows = 0;
    };

    explicit CustomerModel(const WorkspaceDocument& document, const NavigationModel& navigation);

    /// Reloads the list and recounts its rows if the list, the table or the ID column changed.
    void refresh();

    /// `std::nullopt` until the rows are counted.
    [[nodiscard]] const std::optional<Totals>& totals() const { return totals_; }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] EntryMatchCounts getEntryRows(std::size_t entry) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_->ids().size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void rowsCounted();

private:
    void onRowsCounted(Result<std::vector<EntryMatchCounts>> counts);
    [[nodiscard]] QString formatMatchCount(std::size_t entry) const;

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    std::shared_ptr<const CustomerList> list_ = std::make_shared<CustomerList>();
    std::optional<std::string> idColumn_;
    bool isStale_ = true;
    std::vector<EntryMatchCounts> counts_;
    std::optional<Totals> totals_;
    std::optional<Error> error_;
    Worker worker_;
};

} // namespace mw::ui

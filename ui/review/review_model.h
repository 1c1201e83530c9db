#pragma once

#include "ui/review/sample_evaluator.h"
#include "ui/session/navigation_model.h"
#include "ui/session/scan_scheduler.h"
#include "ui/session/workspace_document.h"
#include "ui/widgets/throttle.h"

#include <QAbstractTableModel>

namespace mw::ui {

/// One row for each column under review that matches the filter and the search text. The model is reset whenever the
/// set or the order of rows changes.
class ReviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Section : std::uint8_t {
        Table,
        Name,
        Classification,
        Confidence,
        DecisionText,
        NonConformingCount,
        Example,
        SectionCount
    };
    enum Role : std::uint16_t { PercentRole = Qt::UserRole, PersonalRole };

    ReviewModel(const WorkspaceDocument& document, const NavigationModel& navigation,
                const ScanScheduler& scanScheduler, SampleEvaluator& sampleEvaluator);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// If `section` is not one of the first five, the rows are in schema order.
    void sort(int section, Qt::SortOrder order) override;

    [[nodiscard]] const ColumnFilter& filter() const { return filter_; }
    void setFilter(const ColumnFilter& filter);
    /// A row matches if each of `words` occurs in its table name, column name, classification, decision or note.
    void setSearch(const QString& words);

    [[nodiscard]] const ColumnRefs& rows() const { return rows_; }
    /// Whether the sample of a listed column has non-conforming values. Requests the evaluation of every listed table.
    [[nodiscard]] bool hasNonConformingValues() const;
    /// Counts of all columns under review, including those that are filtered out.
    [[nodiscard]] const ReviewCounts& columnCounts() const { return counts_; }
    /// False if the scan of `ref` was discarded and the model is not refreshed yet.
    [[nodiscard]] bool hasColumn(ColumnRef ref) const {
        return ref.column < document_->workspace().table(ref.table).columnCount();
    }

signals:
    /// Emitted after every refresh, even if no row changed.
    void refreshed();

private:
    void refresh();
    void emitDataChanged();
    void sortRows(ColumnRefs& rows) const;
    [[nodiscard]] bool matchesSearch(ColumnRef ref) const;
    [[nodiscard]] QString formatCell(ColumnRef ref, int section) const;
    [[nodiscard]] QString formatProposal(ColumnRef ref) const;
    [[nodiscard]] QString formatDecision(ColumnRef ref) const;
    [[nodiscard]] QString formatExample(ColumnRef ref) const;

    const WorkspaceDocument* document_;
    const NavigationModel* navigation_;
    SampleEvaluator* sampleEvaluator_;
    ColumnFilter filter_;
    QStringList searchWords_;
    int sortSection_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    ColumnRefs rows_;
    ReviewCounts counts_;
    Throttle refreshThrottle_;
};

} // namespace mw::ui

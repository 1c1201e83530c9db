#pragma once

#include "ui/review/sample_evaluator.h"

#include <QWidget>

class QLabel;
class QStackedLayout;
class QTabBar;
class QTreeWidget;

namespace mw::ui {

class BarChart;

/// Shows a column's sample before and after masking: examples, most frequent patterns or most frequent values.
class SamplePane : public QWidget {
    Q_OBJECT

public:
    explicit SamplePane(SampleEvaluator& sampleEvaluator);

    void setColumn(std::optional<ColumnRef> column);

private:
    enum Tab : std::uint8_t { Examples, Patterns, TopValues };

    void showDistribution(const ValueDistribution& distribution);

    SampleEvaluator* sampleEvaluator_;
    std::optional<ColumnRef> column_;
    QTabBar* tabs_;
    QStackedLayout* views_;
    QTreeWidget* examples_;
    QLabel* indexNotice_;
    BarChart* chart_ = nullptr; ///< Created on first use.
};

} // namespace mw::ui

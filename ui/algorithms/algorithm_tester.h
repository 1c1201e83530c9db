#pragma once

#include "core/analysis/test_values.h"
#include "ui/worker.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace mw::ui {

/// Masks the values that the user types with one algorithm, and shows each input beside its output.
class AlgorithmTester : public QWidget {
    Q_OBJECT

public:
    /// The object names of its widgets are `name` + "Values" and `name` + "Results".
    explicit AlgorithmTester(const QString& name);

    /// Selects the algorithm to run. If `maskerCache` is null, the results are cleared.
    void setAlgorithm(std::shared_ptr<MaskerCache> maskerCache, std::string algorithm);

private:
    void updateResults();
    void showResults(const std::vector<std::string>& values, const std::vector<Result<MaskedTestValue>>& results);

    QPlainTextEdit* values_;
    QTreeWidget* results_;
    std::shared_ptr<MaskerCache> maskerCache_;
    std::string algorithm_;
    Worker worker_;
};

} // namespace mw::ui

#include "ui/algorithms/algorithm_tester.h"

#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QGridLayout>
#include <QTreeWidget>

namespace mw::ui {

AlgorithmTester::AlgorithmTester(const QString& name)
    : values_(makeLinesEdit(name + "Values", tr("One value per line"))), results_(new QTreeWidget) {
    setLines(*values_, {"Mira Voss", "mira@example.org", "(713) 853-5926", "1984-03-12 14:30", "4000 1234 5678 9017",
                        "536-90-4399", "52000.00", "INV-0042"});
    values_->setAccessibleName(tr("Test values"));
    values_->setLineWrapMode(QPlainTextEdit::NoWrap);
    results_->setObjectName(name + "Results");
    results_->setAccessibleName(tr("Results"));
    results_->setHeaderLabels({tr("Before"), tr("After")});
    results_->setRootIsDecorated(false);
    results_->setSelectionMode(QAbstractItemView::NoSelection);
    results_->setColumnWidth(0, 28 * fontMetrics().horizontalAdvance('x'));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeHeadingLabel("testerHeading", tr("Test the algorithm")), 0, 0);
    layout->addWidget(values_, 1, 0);
    layout->addWidget(results_, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    connect(values_, &QPlainTextEdit::textChanged, this, &AlgorithmTester::updateResults);
}

void AlgorithmTester::setAlgorithm(std::shared_ptr<MaskerCache> maskerCache, std::string algorithm) {
    maskerCache_ = std::move(maskerCache);
    algorithm_ = std::move(algorithm);
    updateResults();
}

void AlgorithmTester::updateResults() {
    constexpr std::size_t maxValues = 200;
    worker_.cancelAll();
    if (!maskerCache_) {
        results_->clear();
        return;
    }
    std::vector<std::string> values = getLines(*values_);
    values.resize(std::min(values.size(), maxValues));
    using Results = std::vector<Result<MaskedTestValue>>;
    worker_.post([maskerCache = maskerCache_, algorithm = algorithm_,
                  values](Progress&) -> Result<Results> { return maskTestValues(algorithm, values, *maskerCache); },
                 [this, values](const Result<Results>& results) {
                     showResults(values, results ? *results : Results(values.size(), Failure(results.error())));
                 });
}

void AlgorithmTester::showResults(const std::vector<std::string>& values,
                                  const std::vector<Result<MaskedTestValue>>& results) {
    results_->clear();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Result<MaskedTestValue>& result = results[i];
        QString after = result ? toDisplayLine(result->masked) : "⚠ " + renderMessage(result.error().message);
        if (result && !result->isConforming)
            after = tr("%1   (non-conforming)").arg(after);
        auto* item = new QTreeWidgetItem(results_, {toDisplayLine(values[i]), after.isEmpty() ? tr("(null)") : after});
        item->setToolTip(1, makePlainTooltip(after));
        for (const int side : {0, 1}) {
            if (!result || !result->isConforming)
                item->setForeground(side, getMutedTextColor(palette()));
        }
    }
}

} // namespace mw::ui

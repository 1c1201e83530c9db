#pragma once

#include "ui/review/sample_evaluator.h"
#include "ui/session/workspace_document.h"

#include <QScrollArea>

class QLabel;

namespace mw::ui {

class Banner;
class ColumnNotes;
class DecisionOptions;
class SamplePane;

/// Shows the details of one column: its classification, the evidence, and the effect of its decision on the sample.
class ColumnInspector : public QWidget {
    Q_OBJECT

public:
    /// Each of `actions` gets a button.
    ColumnInspector(WorkspaceDocument& document, SampleEvaluator& sampleEvaluator, const QList<QAction*>& actions);

    void setColumn(std::optional<ColumnRef> column);

private:
    QWidget* makeDetails();
    void showFinding(ColumnRef ref);
    void showDecision(ColumnRef ref);
    void showWarnings(ColumnRef ref);

    const WorkspaceDocument* document_;
    SampleEvaluator* sampleEvaluator_;
    QLabel* name_;
    QLabel* classificationLabel_;
    QLabel* evidence_;
    QLabel* decision_;
    QLabel* description_;
    DecisionOptions* options_;
    ColumnNotes* notes_;
    Banner* warning_;
    SamplePane* sample_;
};

} // namespace mw::ui

#pragma once

#include "core/analysis/verification/verification_report.h"
#include "core/workspace/review.h"

#include <QScrollArea>

class QGridLayout;

namespace mw::ui {

/// Shows the figures, the checks and the limitations of a `VerificationReport`.
class ReportView : public QScrollArea {
    Q_OBJECT

public:
    explicit ReportView(const Workspace& workspace);

    /// `report` compares a copy with `source`.
    void setReport(std::shared_ptr<const VerificationReport> report, SourceId source);

signals:
    void reviewRequested(mw::ColumnRef column);

private:
    [[nodiscard]] QLayout* makeFigures() const;
    QWidget* makeChecks();
    /// Appends rows to `grid` for the details of the check at `checkIndex`, from `firstIndex` on.
    void addDetails(QGridLayout& grid, std::size_t checkIndex, std::size_t firstIndex);
    [[nodiscard]] QWidget* makeLimitations() const;

    const Workspace* workspace_;
    std::shared_ptr<const VerificationReport> report_;
    std::vector<VerificationReport::Check> checks_;
    SourceId source_ = 0;
};

} // namespace mw::ui

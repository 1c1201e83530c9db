#include "ui/jobs/job_progress_bar.h"

#include "ui/text.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace mw::ui {

JobProgressBar::JobProgressBar(JobQueue& queue)
    : queue_(&queue),
      title_(makePlainLabel("jobTitle")),
      bar_(new QProgressBar),
      details_(makePlainLabel("jobThroughput")) {
    setObjectName("jobBar");
    title_->setWordWrap(false);
    details_->setWordWrap(false);
    details_->setMinimumWidth(fontMetrics().horizontalAdvance("100% · 999,000 rows/s · 99 s left"));
    bar_->setAccessibleName(tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setFixedSize(200, fontMetrics().height());
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, bar_, details_, cancel})
        layout->addWidget(widget);

    timer_.setInterval(100);
    connect(&timer_, &QTimer::timeout, this, &JobProgressBar::updateProgress);
    connect(cancel, &QPushButton::clicked, &queue, [&queue] {
        if (!queue.entries().empty())
            queue.cancel(queue.entries().front().recordIndex);
    });
    connect(&queue, &JobQueue::changed, this, &JobProgressBar::onQueueChanged);
    hide();
}

void JobProgressBar::onQueueChanged() {
    const auto& entries = queue_->entries();
    setVisible(!entries.empty());
    if (entries.empty()) {
        timer_.stop();
        return;
    }
    if (progress_ != entries.front().progress) {
        progress_ = entries.front().progress;
        estimator_.emplace(*progress_);
    }
    const QString& title = entries.front().title;
    title_->setText(entries.size() > 1 ? tr("%1 (%2 queued)").arg(title).arg(entries.size() - 1) : title);
    timer_.start();
    updateProgress();
}

void JobProgressBar::updateProgress() {
    constexpr int steps = 1000;
    if (!estimator_)
        return;
    const std::optional<double> fraction = estimator_->fraction();
    bar_->setMaximum(fraction ? steps : 0);
    bar_->setValue(static_cast<int>(fraction.value_or(0) * steps));
    details_->setText(renderMessage(estimator_->formatStatus()));
}

} // namespace mw::ui

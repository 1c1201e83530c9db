#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace mw::ui {

/// Coalesces a burst of requests into one call of `work`. The delay is at least `milliseconds`, and at least
/// `delayFactor` times the duration of the previous call, which limits its share of the UI thread.
class Throttle : public QTimer {
public:
    explicit Throttle(std::function<void()> work, int milliseconds = 100, int delayFactor = 20) {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, [this, work = std::move(work), milliseconds, delayFactor] {
            QElapsedTimer clock;
            clock.start();
            work();
            setInterval(std::max(milliseconds, delayFactor * static_cast<int>(clock.elapsed())));
        });
    }

    void request() {
        if (!isActive())
            start();
    }

    /// Runs a pending request without further delay.
    void flush() {
        if (isActive())
            start(0);
    }
};

} // namespace mw::ui

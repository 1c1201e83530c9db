#pragma once

#include <QWidget>

namespace mw::ui {

/// The state that a card's stripe or a status icon shows.
enum class StatusKind : std::uint8_t { None, Neutral, Passed, Warning, Failed };

/// A rounded panel that is lighter than the window, with a stripe on the left unless its status is `None`.
class Card : public QWidget {
public:
    explicit Card(const char* name) { setObjectName(name); }

    void setStatus(StatusKind status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StatusKind status_ = StatusKind::None;
};

/// Shows a status by both shape and color. `scale` is its size in lines of text.
class StatusIcon : public QWidget {
public:
    StatusIcon(StatusKind status, double scale);

    void setStatus(StatusKind status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StatusKind status_ = StatusKind::None;
};

/// A horizontal line between the rows of a card.
class CardSeparator : public QWidget {
public:
    CardSeparator() { setFixedHeight(1); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace mw::ui

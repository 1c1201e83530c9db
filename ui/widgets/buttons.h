#pragma once

#include <QPushButton>

namespace mw::ui {

template <class Action>
QPushButton* makeButton(const char* name, const QString& text, Action action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

} // namespace mw::ui

#pragma once

#include "ui/widgets/icons.h"

#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace mw::ui {

struct ActionSpec {
    const char* name;
    QString text;
    QKeySequence shortcut;
    const char* icon = nullptr;
};

inline QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& handler) {
    auto* action = new QAction(spec.icon != nullptr ? loadIcon(spec.icon) : QIcon(), spec.text, parent);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    QObject::connect(action, &QAction::triggered, parent, handler);
    return action;
}

/// Returns a button for `action`. Its object name is that of `action`, followed by "Button".
inline QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(action);
    return button;
}

inline QToolButton* makeMenuButton(const QString& text, const QIcon& buttonIcon, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setText(text + "  ");
    button->setIcon(buttonIcon);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);
    button->menu()->addActions(actions);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace mw::ui

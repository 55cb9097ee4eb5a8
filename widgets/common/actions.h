// Actions with vector icons that follow the theme, and tooltips that name the shortcut.
#pragma once

#include <QAction>
#include <QIcon>

namespace botscope {

/// One of resources/icons, drawn in the palette's text colour at any scale.
QIcon themedIcon(const char* name);

struct ActionSpec {
    /// The object's name, by which tests find it.
    const char* id = nullptr;
    QString text;
    const char* icon = nullptr;
    QKeySequence shortcut;
};

QAction* makeAction(QObject* parent, const ActionSpec& spec);
/// Gives an existing action the spec's name, text, icon, shortcut and tooltip.
void describeAction(QAction* action, const ActionSpec& spec);

/// A flat button for the action.
QWidget* makeToolButton(QAction* action);

template <std::invocable Handler>
QAction* makeAction(QObject* parent, const ActionSpec& spec, Handler handler) {
    QAction* action = makeAction(parent, spec);
    QObject::connect(action, &QAction::triggered, parent, std::move(handler));
    return action;
}

/// An action that is on or off. The handler is called on each change, not for the first state.
template <class Handler>
QAction* makeToggle(QObject* parent, const ActionSpec& spec, bool on, Handler handler) {
    QAction* action = makeAction(parent, spec);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::toggled, parent, std::move(handler));
    return action;
}

} // namespace botscope

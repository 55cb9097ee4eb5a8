#include "app/window/workspace.h"

#include "app/window/world_page.h"

namespace botscope {

Workspace::Workspace(const Spec& spec, const WorkspaceContext& context)
    : QObject(&context.window),
      spec_(spec),
      world_(context.world),
      choice_(makeAction(this, spec.choice, [this] { bringUp(); })) {
    choice_->setCheckable(true);
}

QWidget& Workspace::page() {
    return world_.widget();
}

QList<Dock*> Workspace::defaultDocks() {
    QList<Dock*> docks;
    for (const DockPlace& place : places()) {
        docks << place.tabs;
    }
    return docks;
}

void Workspace::setActive(bool active) {
    exclusiveActions_.setVisible(active);
    if (std::exchange(active_, active) != active) {
        Q_EMIT activeChanged(active);
    }
}

} // namespace botscope

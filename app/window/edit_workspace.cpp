#include "app/window/edit_workspace.h"

#include "app/window/world_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/editor/map_panel.h"
#include "widgets/editor/object_list.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/properties_panel.h"

#include <QMenuBar>
#include <QStyle>

namespace botscope {

namespace {

/// A panel whose rows lead to objects of the map.
template <class Panel>
QWidget* makeRevealingPanel(const WorkspaceContext& context) {
    auto* panel = new Panel(context.session);
    QObject::connect(panel, &Panel::objectChosen, &context.world.canvas(), &WorldCanvas::reveal);
    return panel;
}

} // namespace

EditWorkspace::EditWorkspace(const WorkspaceContext& context, const DebugWorkspace::SharedDocks& shared)
    : Workspace({"edit", {"editWorkspace", tr("Edit"), nullptr, Qt::CTRL | Qt::Key_1}}, context),
      session_(context.session),
      shared_(shared),
      commands_(context.world.editor(), context.world.canvas(), this),
      objectsDock_({"objectsDock", tr("Objects")}, makeRevealingPanel<ObjectList>(context), context.window),
      mapDock_({"mapDock", tr("Map")}, new MapPanel(context.world.editor()), context.window),
      propertiesDock_({"propertiesDock", tr("Properties"), Qt::RightDockWidgetArea},
                      scrolled(new PropertiesPanel(context.world.editor())), context.window),
      problemsDock_({"problemsDock", tr("Problems"), Qt::RightDockWidgetArea},
                    makeRevealingPanel<ProblemsPanel>(context), context.window),
      menu_(tr("&Edit"), &context.window) {
    context.world.exclusiveActions().add({menu_.menuAction()});
    connect(this, &Workspace::activeChanged, this, [&world = context.world](bool isActive) {
        if (!isActive) {
            world.commands().putEditingToolAway();
        }
    });
    alert_.setAutoRaise(true);
    alert_.setFocusPolicy(Qt::TabFocus);
    alert_.setIcon(alert_.style()->standardIcon(QStyle::SP_MessageBoxWarning));
    alert_.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    alert_.setFixedHeight(alert_.fontMetrics().height() + 2);
    alert_.hide();
    connect(&alert_, &QToolButton::clicked, &problemsDock_, &Dock::bringUp);
    connect(&session_, &Session::problemsChanged, &alert_, [this] { countProblems(); });
    connect(&context.world.editor(), &MapEditor::refused, &context.dialogs, &FileDialogs::say);
}

void EditWorkspace::addCommands(QMenuBar& menuBar, QToolBar& toolBar) {
    menuBar.addMenu(&menu_);
    commands_.addUndo(menu_, toolBar);
    menu_.addSeparator();
    commands_.addClipboard(menu_);
    toolBar.addAction(menu_.addSeparator());
    commands_.addSnapping(menu_, toolBar);
    commands_.addSymmetry(menu_, toolBar);
}

void EditWorkspace::countProblems() {
    const std::size_t count = session_.problems().size();
    const QString title = count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count);
    problemsDock_.setWindowTitle(title);
    alert_.setText(title);
    alert_.setVisible(count > 0);
}

} // namespace botscope

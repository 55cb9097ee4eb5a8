#include "app/window/edit_workspace.h"

#include "app/window/design_bar.h"
#include "app/window/world_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/editor/map_panel.h"
#include "widgets/editor/object_list.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/properties_panel.h"
#include "widgets/editor/reference_panel.h"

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
    : Workspace({.name = "edit",
                 .choice = {"editWorkspace", tr("Edit"), nullptr, Qt::CTRL | Qt::Key_1},
                 .view = MapView::Alone,
                 .hasTransport = false},
                context),
      session_(context.session),
      world_(context.world),
      shared_(shared),
      commands_(context.world.editor(), context.world.canvas(), this),
      objectsDock_({"objectsDock", tr("Objects")}, makeRevealingPanel<ObjectList>(context), context.window),
      mapDock_({"mapDock", tr("Map")}, new MapPanel(context.world.editor()), context.window),
      reference_(new ReferencePanel(context.world.editor(), context.dialogs)),
      referenceDock_({"referenceDock", tr("Image")}, reference_, context.window),
      propertiesDock_({"propertiesDock", tr("Properties")}, scrolled(new PropertiesPanel(context.world.editor())),
                      context.window),
      problemsDock_({"problemsDock", tr("Problems")}, makeRevealingPanel<ProblemsPanel>(context), context.window),
      bar_(new DesignBar(context.world.editor(), context.world.design())),
      menu_(tr("&Edit"), &context.window),
      designMenu_(tr("&Design"), &context.window) {
    context.world.exclusiveActions().add({menu_.menuAction()});
    world_.addBar(bar_);
    bar_->hide();
    connect(this, &Workspace::activeChanged, bar_, &QWidget::setVisible);
    connect(bar_, &DesignBar::fairnessWanted, this, &EditWorkspace::fairnessWanted);
    connect(&commands_, &EditCommands::told, &context.dialogs, &FileDialogs::say);
    designMenu_.addAction(makeAction(this, {"chooseReferenceImage", tr("&Trace a reference image…")}, [this] {
        referenceDock_.bringUp();
        reference_->choose();
    }));
    designMenu_.addActions(bar_->commands());
    exclusiveActions().add({designMenu_.menuAction()});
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

QList<DockPlace> EditWorkspace::places() {
    return {{Qt::LeftDockWidgetArea, {&objectsDock_, &mapDock_, &referenceDock_, shared_.run}},
            {Qt::RightDockWidgetArea, {&propertiesDock_}},
            {Qt::RightDockWidgetArea, {&problemsDock_}}};
}

void EditWorkspace::addCommands(QMenuBar& menuBar, QToolBar& toolBar) {
    menuBar.addMenu(&menu_);
    menuBar.addMenu(&designMenu_);
    commands_.addUndo(menu_, toolBar);

    const qsizetype firstEntry = menu_.actions().size();
    const qsizetype firstButton = toolBar.actions().size();
    menu_.addSeparator();
    commands_.addClipboard(menu_);
    commands_.addArranging(menu_);
    world_.contextMenu().addActions(menu_.actions().mid(firstEntry));
    toolBar.addAction(menu_.addSeparator());
    commands_.addSnapping(menu_, toolBar);
    commands_.addSymmetry(menu_, toolBar);
    world_.contextMenu().addAction(menu_.actions().back());
    world_.editingActions().add(menu_.actions().mid(firstEntry) + toolBar.actions().mid(firstButton));
}

void EditWorkspace::countProblems() {
    const std::size_t count = session_.problems().size();
    const QString title = count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count);
    problemsDock_.setWindowTitle(title);
    alert_.setText(title);
    alert_.setVisible(count > 0);
}

} // namespace botscope

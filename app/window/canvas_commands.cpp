#include "app/window/canvas_commands.h"

#include "widgets/common/actions.h"
#include "widgets/editor/map_edits.h"
#include "widgets/editor/placing_tools.h"
#include "widgets/editor/select_tool.h"
#include "widgets/navigation/probe_tool.h"

#include <QActionGroup>

namespace botscope {

CanvasCommands::CanvasCommands(Session& session, WorldCanvas& canvas, NavCommands& navigation, QObject* parent)
    : QObject(parent), session_(session), canvas_(canvas), navigation_(navigation) {}

void CanvasCommands::addEditing(QMenu& menu, QToolBar& toolBar) {
    QUndoStack& stack = session_.document().undoStack();
    QAction* undo = makeAction(this, {"undo", tr("&Undo"), "undo", QKeySequence::Undo}, [&stack] { stack.undo(); });
    QAction* redo =
        makeAction(this, {"redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [&stack] { stack.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    QAction* remove = makeAction(this, {"delete", tr("&Delete"), "delete", QKeySequence::Delete},
                                 [this] { deleteSelection(session_); });
    const auto refresh = [=, this, &stack] {
        const bool editable = session_.recordingFile().empty();
        undo->setEnabled(editable && stack.canUndo());
        undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
        redo->setEnabled(editable && stack.canRedo());
        redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
        remove->setEnabled(editable && !session_.selection().objects().empty());
    };
    connect(&stack, &QUndoStack::indexChanged, this, refresh);
    connect(&session_, &Session::stateChanged, this, refresh);
    connect(&session_.selection(), &Selection::objectsChanged, this, refresh);
    refresh();
    menu.addActions({undo, redo, remove});
    toolBar.addActions({undo, redo, remove});
}

void CanvasCommands::addTools(QMenu& menu, QToolBar& toolBar) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const ActionSpec& spec, const std::function<std::unique_ptr<Tool>()>& make) {
        group->addAction(makeToggle(this, spec, false, [this, make](bool on) {
            if (!on) {
                return;
            }
            std::unique_ptr<Tool> tool = make();
            Q_EMIT hintChanged(tool->hint());
            canvas_.setTool(std::move(tool));
            canvas_.setFocus();
        }));
    };
    add({"selectTool", tr("&Select"), "select", Qt::Key_S}, [this] { return std::make_unique<SelectTool>(session_); });
    add({"houseTool", tr("&House"), "house", Qt::Key_H},
        [this] { return std::make_unique<BoxTool>(session_, ObjectKind::House); });
    add({"rectangleTool", tr("Re&ctangular obstacle"), "rectangle", Qt::Key_R},
        [this] { return std::make_unique<BoxTool>(session_, ObjectKind::Obstacle); });
    add({"polygonTool", tr("&Polygonal obstacle"), "polygon", Qt::Key_P},
        [this] { return std::make_unique<PolygonTool>(session_); });
    add({"pointTool", tr("D&omination point"), "flag", Qt::Key_D},
        [this] { return std::make_unique<MarkerTool>(session_, ObjectKind::DominationPoint); });
    add({"probeTool", tr("Path pro&be"), "probe", Qt::Key_N}, [this] {
        Q_EMIT navigation_.searchWanted();
        return std::make_unique<ProbeTool>(navigation_.lab());
    });
    QAction* select = group->actions().front();
    select->setChecked(true);
    connect(&session_, &Session::opened, this, [this, group, select] {
        select->setChecked(true);
        for (QAction* tool : group->actions()) {
            tool->setEnabled(tool == select || tool == group->actions().back() || session_.recordingFile().empty());
        }
    });
    menu.addActions(group->actions());
    toolBar.addActions(group->actions());
}

void CanvasCommands::addViewing(QMenu& menu, QToolBar& toolBar) {
    constexpr double zoomStep = 1.5;
    const auto overlay = [&](const ActionSpec& spec, bool Overlays::* shown) {
        return makeToggle(this, spec, canvas_.overlays().*shown, [this, shown](bool on) {
            Overlays overlays = canvas_.overlays();
            overlays.*shown = on;
            canvas_.setOverlays(overlays);
        });
    };
    const QList<QAction*> overlays{
        navigation_.meshToggle(), overlay({"showPath", tr("&Path"), "path", Qt::Key_2}, &Overlays::path),
        overlay({"showForces", tr("&Steering forces"), "forces", Qt::Key_3}, &Overlays::forces),
        overlay({"showMemory", tr("What the agent &remembers"), "memory", Qt::Key_4}, &Overlays::memory)};
    QAction* fit =
        makeAction(this, {"fit", tr("Show the &whole map"), "fit", Qt::CTRL | Qt::Key_0}, [this] { canvas_.fitMap(); });
    QAction* follow = makeToggle(this, {"follow", tr("&Follow the agent"), "follow", Qt::Key_F}, false,
                                 [this](bool on) { canvas_.setFollowing(on); });
    connect(&canvas_, &WorldCanvas::followingChanged, follow, &QAction::setChecked);
    menu.addActions(overlays);
    menu.addSeparator();
    menu.addActions({fit, follow,
                     makeAction(this, {"zoomIn", tr("Zoom &in"), nullptr, QKeySequence::ZoomIn},
                                [this] { canvas_.zoomBy(zoomStep); }),
                     makeAction(this, {"zoomOut", tr("Zoom &out"), nullptr, QKeySequence::ZoomOut},
                                [this] { canvas_.zoomBy(1 / zoomStep); })});
    toolBar.addActions(overlays);
    toolBar.addSeparator();
    toolBar.addActions({fit, follow});
}

} // namespace botscope

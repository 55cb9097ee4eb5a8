#include "app/window/canvas_commands.h"

#include "app/window/trail_commands.h"
#include "core/frame/common_layers.h"
#include "widgets/canvas/inspect_tool.h"
#include "widgets/canvas/sight_tool.h"
#include "widgets/common/actions.h"
#include "widgets/common/dynamic_menu.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/bounds_tool.h"
#include "widgets/editor/door_tool.h"
#include "widgets/editor/placing_tools.h"
#include "widgets/editor/ruler_tool.h"
#include "widgets/editor/select_tool.h"
#include "widgets/editor/vertex_tool.h"
#include "widgets/navigation/probe_tool.h"
#include "widgets/whatif/pick_tool.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

template <class Kind>
auto maker(MapEditor& editor) {
    return [&editor] { return std::make_unique<Kind>(editor); };
}

} // namespace

CanvasCommands::CanvasCommands(MapEditor& editor, WorldCanvas& canvas, NavLab& lab, QObject* parent)
    : QObject(parent), editor_(editor), canvas_(canvas), lab_(lab) {}

void CanvasCommands::addTools(QMenu& menu, QToolBar& toolBar) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const ActionSpec& spec, const std::function<std::unique_ptr<Tool>()>& make) {
        QAction* action = group->addAction(makeToggle(this, spec, false, [this, make](bool on) {
            if (on) {
                take(make());
                canvas_.setFocus();
            }
        }));
        menu.addAction(action);
        toolBar.addAction(action);
        return action;
    };
    const auto separate = [&] { toolBar.addAction(menu.addSeparator()); };
    const auto marker = [this](ObjectKind kind) {
        return [this, kind] { return std::make_unique<MarkerTool>(editor_, kind); };
    };
    select_ = add({"selectTool", tr("&Select"), "select", Qt::Key_S}, [this] { return makeSelectTool(); });
    editingTools_ << add({"vertexTool", tr("Edit c&orners"), "vertex", Qt::Key_O}, maker<VertexTool>(editor_))
                  << add({"doorTool", tr("Edit doors"), "door", Qt::Key_W}, maker<DoorTool>(editor_));
    separate();
    editingTools_ << add({"houseTool", tr("&House"), "house", Qt::Key_H},
                         [this] { return std::make_unique<BoxTool>(editor_, ObjectKind::House); })
                  << add({"rectangleTool", tr("&Rectangular obstacle"), "rectangle", Qt::Key_R},
                         [this] { return std::make_unique<BoxTool>(editor_, ObjectKind::Obstacle); })
                  << add({"polygonTool", tr("&Polygonal obstacle"), "polygon", Qt::Key_P}, maker<PolygonTool>(editor_))
                  << add({"boundsTool", tr("The world's &bounds"), "bounds", Qt::Key_X}, maker<BoundsTool>(editor_));
    separate();
    editingTools_ << add({"spawnTool", tr("Sp&awn"), "spawn", Qt::Key_A}, marker(ObjectKind::Spawn))
                  << add({"pointTool", tr("&Domination point"), "flag", Qt::Key_D}, marker(ObjectKind::DominationPoint))
                  << add({"resupplyTool", tr("Res&upply point"), "resupply", Qt::Key_U}, marker(ObjectKind::Resupply))
                  << add({"checkpointTool", tr("&Checkpoint"), "checkpoint", Qt::Key_C}, marker(ObjectKind::Checkpoint))
                  << add({"itemTool", tr("&Item"), "item", Qt::Key_I}, marker(ObjectKind::Item))
                  << add({"enemyTool", tr("&Enemy"), "enemy", Qt::Key_E}, marker(ObjectKind::Enemy))
                  << add({"markerTool", tr("Mar&ker for trees"), "marker", Qt::Key_K}, marker(ObjectKind::Marker));
    separate();
    ruler_ = add({"rulerTool", tr("&Measure"), "ruler", Qt::Key_M}, maker<RulerTool>(editor_));
    sight_ = add({"sightTool", tr("Ask what the agent sees"), "sight", Qt::Key_V},
                 [this] { return std::make_unique<SightTool>(editor_.session()); });
    probe_ = add({"probeTool", tr("Pa&th probe"), "probe", Qt::Key_N}, [this] {
        Q_EMIT probeTaken();
        return std::make_unique<ProbeTool>(lab_);
    });
    select_->setChecked(true);
    connect(&editor_.session(), &Session::opened, this, [this] {
        select_->setChecked(true);
        for (QAction* tool : std::as_const(editingTools_)) {
            tool->setEnabled(editor_.session().showsMap());
        }
    });
}

void CanvasCommands::pickPlace(const QString& hint, const std::function<void(Vec2)>& use) {
    select_->setChecked(true);
    canvas_.setTool(std::make_unique<PickTool>(hint, [this, use](std::optional<Vec2> at) {
        if (at) {
            use(*at);
        }
        // Later, since the tool is still at work; and not if the user has chosen another meanwhile.
        QTimer::singleShot(0, this, [this, tool = canvas_.tool()] {
            if (canvas_.tool() == tool) {
                take(makeSelectTool());
            }
        });
    }));
    canvas_.setFocus();
    Q_EMIT hintChanged(hint);
}

void CanvasCommands::putProbeAway() {
    if (probe_->isChecked()) {
        select_->setChecked(true);
    }
}

std::unique_ptr<Tool> CanvasCommands::makeSelectTool() const {
    if (editor_.session().view() == MapView::RunOnly) {
        return std::make_unique<InspectTool>(editor_.session());
    }
    return std::make_unique<SelectTool>(editor_);
}

void CanvasCommands::take(std::unique_ptr<Tool> tool) {
    canvas_.setTool(std::move(tool));
    Q_EMIT hintChanged(canvas_.tool()->hint());
}

void CanvasCommands::followView() {
    if (const QAction* inHand = select_->actionGroup()->checkedAction(); inHand == select_) {
        take(makeSelectTool());
    } else if (!inHand->isVisible()) {
        select_->setChecked(true);
    }
}

void CanvasCommands::showLayer(std::string_view key, bool shown) {
    Overlays changed = canvas_.overlays();
    changed.layers[std::string(key)] = shown;
    canvas_.setOverlays(changed);
}

void CanvasCommands::listOtherLayers(QMenu& menu) {
    menu.clear();
    const auto& scene = editor_.session().playback().scene();
    for (const Layer& layer : scene ? std::span(scene->layers) : std::span<const Layer>()) {
        if (layer.key == pathLayer || layer.key == forcesLayer || layer.key == memoryLayer ||
            layer.key == avoidanceLayer) {
            continue;
        }
        const std::string name = "layer-" + layer.key;
        const QString title = toQt(layer.title).replace(u'&', u"&&"_s);
        menu.addAction(makeToggle(&menu, {name.c_str(), title}, canvas_.overlays().shows(layer),
                                  [this, key = layer.key](bool on) { showLayer(key, on); }));
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("This run has no others"))->setEnabled(false);
    }
}

QList<QAction*> CanvasCommands::addViewing(QMenu& menu, QToolBar& toolBar, QMenu& contextMenu) {
    constexpr double zoomStep = 1.5;
    const auto layer = [&](const ActionSpec& spec, std::string_view key, bool shown) {
        showLayer(key, shown);
        return makeToggle(this, spec, shown, [this, key](bool on) { showLayer(key, on); });
    };
    QAction* mesh = makeToggle(this, {"showQuadtree", tr("&Navmesh"), "quadtree", Qt::Key_1}, false,
                               [this](bool on) { lab_.set(&NavLab::Setup::showsMesh, on); });
    connect(&lab_, &NavLab::pictureChanged, mesh, [this, mesh] { mesh->setChecked(lab_.setup().showsMesh); });
    const QList<QAction*> overlays{
        mesh, layer({"showPath", tr("&Path"), "path", Qt::Key_2}, pathLayer, true),
        layer({"showForces", tr("&Steering forces"), "forces", Qt::Key_3}, forcesLayer, false),
        layer({"showAvoidance", tr("Ruled-out &velocities"), "avoidance", Qt::SHIFT | Qt::Key_V}, avoidanceLayer,
              false),
        layer({"showMemory", tr("What the agent &remembers"), "memory", Qt::Key_4}, memoryLayer, true)};
    auto* others = new DynamicMenu(tr("Other &layers"), &menu);
    others->setObjectName("layers");
    connect(others, &DynamicMenu::refreshWanted, this, [this, others] { listOtherLayers(*others); });
    const auto overlay = [&](const ActionSpec& spec, bool Overlays::* shown) {
        return makeToggle(this, spec, canvas_.overlays().*shown, [this, shown](bool on) {
            Overlays changed = canvas_.overlays();
            changed.*shown = on;
            canvas_.setOverlays(changed);
        });
    };
    QAction* grid = overlay({"showGrid", tr("&Grid"), "grid", Qt::Key_G}, &Overlays::grid);
    QAction* candidates =
        overlay({"showCandidates", tr("&Candidates of choices"), nullptr, Qt::Key_5}, &Overlays::candidates);
    QAction* names = overlay({"showNames", tr("Na&mes of agents"), nullptr, Qt::Key_9}, &Overlays::names);
    auto* trails = new TrailCommands(canvas_.trails(), &menu);
    QAction* fit =
        makeAction(this, {"fit", tr("Show the &whole map"), "fit", Qt::CTRL | Qt::Key_0}, [this] { canvas_.fitMap(); });
    QAction* follow = makeToggle(this, {"follow", tr("&Follow the agent"), "follow", Qt::Key_F}, false,
                                 [this](bool on) { canvas_.setFollowing(on); });
    connect(&canvas_, &WorldCanvas::followingChanged, follow, &QAction::setChecked);
    menu.addActions(overlays);
    menu.addActions({candidates, names, trails->toggle(), trails->options()});
    menu.addMenu(others);
    menu.addAction(grid);
    menu.addSeparator();
    menu.addActions({fit, follow,
                     makeAction(this, {"zoomIn", tr("Zoom &in"), nullptr, QKeySequence::ZoomIn},
                                [this] { canvas_.zoomBy(zoomStep); }),
                     makeAction(this, {"zoomOut", tr("Zoom &out"), nullptr, QKeySequence::ZoomOut},
                                [this] { canvas_.zoomBy(1 / zoomStep); })});
    toolBar.addActions(overlays);
    QAction* trailButton = toolBar.addWidget(trails->makeButton());
    toolBar.addSeparator();
    toolBar.addActions({fit, follow});
    contextMenu.addSeparator();
    contextMenu.addActions({follow, trails->toggle(), fit});
    return overlays.mid(1) << candidates << names << trails->toggle() << trails->options() << trailButton
                           << others->menuAction() << follow;
}

} // namespace botscope

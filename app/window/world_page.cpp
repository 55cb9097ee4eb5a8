#include "app/window/world_page.h"

#include "widgets/navigation/rival_view.h"
#include "widgets/session/notice_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPointer>
#include <QTimer>

namespace botscope {
namespace {

/// During a drag, the navmesh of a small map is ready sooner than the canvas could paint the old one. So the canvas
/// skips a paint to wait for it, but never two in a row.
class MeshWait : public QObject {
public:
    MeshWait(WorldCanvas& canvas, NavLab& lab) : QObject(&lab), canvas_(&canvas), lab_(lab) {
        canvas.installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*canvas*/, QEvent* event) override {
        constexpr int longestWaitMilliseconds = 10;
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
            maySkip_ = false;
        }
        if (event->type() != QEvent::Paint) {
            return false;
        }
        const NavLab::Outcome& last = lab_.outcome(NavLab::Main);
        const bool skips = maySkip_ && lab_.busy() && last.mesh && last.buildMilliseconds < longestWaitMilliseconds;
        maySkip_ = !skips;
        if (skips) {
            QTimer::singleShot(longestWaitMilliseconds, Qt::PreciseTimer, this, [this] {
                if (!maySkip_ && canvas_) {
                    canvas_->update();
                }
            });
        }
        return skips;
    }

    QPointer<WorldCanvas> canvas_;
    const NavLab& lab_;
    bool maySkip_ = false;
};

} // namespace

WorldPage::WorldPage(Session& session, QMainWindow& window)
    : editor_(session, &window),
      lab_(session),
      design_(session),
      canvas_(new WorldCanvas(session)),
      transport_(new TransportBar(session)),
      commands_(editor_, *canvas_, lab_, &window),
      toolMenu_(tr("&Tools"), &window),
      contextMenu_(&window),
      toolPalette_("toolPalette", tr("Tools"), Qt::LeftToolBarArea, window) {
    layOut(session);
    const auto showLayers = [this] { canvas_->setLayers(design_.layers().beneath(lab_.backdrop(NavLab::Main))); };
    QObject::connect(&lab_, &NavLab::pictureChanged, canvas_, showLayers);
    new MeshWait(*canvas_, lab_);
    QObject::connect(&design_, &DesignLayers::changed, canvas_, showLayers);
    canvas_->setPointerLayer([this](Sketch& sketch, Vec2 point) { design_.survey().paintSightFrom(sketch, point); });
    contextMenu_.setObjectName("canvasMenu");
    QObject::connect(canvas_, &WorldCanvas::menuWanted, &contextMenu_,
                     [this](QPoint position) { contextMenu_.popup(position); });
    canvas_->setHoverText([this](Vec2 point, double reach) {
        QString text = canvas_->describe(point, reach);
        if (text.isEmpty()) {
            text = design_.describe(point, reach);
        }
        return text.isEmpty() ? lab_.describe(NavLab::Main, point, reach) : text;
    });
    hint_.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QObject::connect(&commands_, &CanvasCommands::hintChanged, &hint_, &QLabel::setText);
    commands_.addTools(toolMenu_, toolPalette_);
    exclusiveActions_.add({toolMenu_.menuAction()});
    editingActions_.add(commands_.editingTools());
    runActions_.add({commands_.sightTool()});
}

void WorldPage::layOut(Session& session) {
    auto* views = new QHBoxLayout;
    views->setSpacing(4);
    for (QWidget* view : std::initializer_list<QWidget*>{canvas_, new RivalView(lab_, *canvas_)}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        views->addWidget(view, 1);
    }
    auto* layout = new QVBoxLayout(&widget_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(views, 1);
    layout->addWidget(new NoticeBar(session));
    widget_.setFocusProxy(canvas_);
}

void WorldPage::setOnShow(bool onShow, MapView view) {
    const bool edits = onShow && view != MapView::RunOnly;
    editor_.session().setView(view);
    toolPalette_.setVisible(edits);
    hint_.setVisible(onShow);
    if (std::exchange(onShow_, onShow) != onShow) {
        exclusiveActions_.setVisible(onShow);
    }
    editingActions_.setVisible(edits);
    watchingActions_.setVisible(onShow && !edits);
    runActions_.setVisible(onShow && view != MapView::Alone);
    commands_.followView();
}

} // namespace botscope

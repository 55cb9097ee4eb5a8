#include "app/window/world_page.h"

#include "widgets/navigation/rival_view.h"
#include "widgets/session/notice_bar.h"

#include <QBoxLayout>

namespace botscope {

WorldPage::WorldPage(Session& session, QMainWindow& window)
    : editor_(session, &window),
      lab_(session),
      canvas_(new WorldCanvas(session)),
      transport_(new TransportBar(session)),
      commands_(editor_, *canvas_, lab_, &window),
      toolMenu_(tr("&Tools"), &window),
      toolPalette_("toolPalette", tr("Tools"), Qt::LeftToolBarArea, window) {
    layOut(session);
    QObject::connect(&lab_, &NavLab::pictureChanged, canvas_,
                     [this] { canvas_->setLayers(lab_.backdrop(NavLab::Main)); });
    canvas_->setHoverText([this](Vec2 point, double reach) {
        const QString candidate = canvas_->describeCandidate();
        return candidate.isEmpty() ? lab_.describe(NavLab::Main, point, reach) : candidate;
    });
    hint_.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QObject::connect(&commands_, &CanvasCommands::hintChanged, &hint_, &QLabel::setText);
    commands_.addTools(toolMenu_, toolPalette_);
    exclusiveActions_.add({toolMenu_.menuAction()});
}

void WorldPage::layOut(Session& session) {
    // The notice floats over the canvas, so that its coming and going never moves the map under the pointer.
    auto* floating = new QVBoxLayout(canvas_);
    floating->setContentsMargins(8, 8, 8, 28);
    floating->addStretch();
    floating->addWidget(new NoticeBar(session));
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
    layout->addWidget(transport_);
    widget_.setFocusProxy(canvas_);
}

void WorldPage::setOnShow(bool onShow) {
    // Where the world is on show, the palette is as the workspace's layout has it.
    if (!onShow) {
        toolPalette_.hide();
    }
    hint_.setVisible(onShow);
    if (std::exchange(onShow_, onShow) != onShow) {
        exclusiveActions_.setVisible(onShow);
    }
}

} // namespace botscope

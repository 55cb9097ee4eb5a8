#include "widgets/navigation/rival_view.h"

namespace botscope {

RivalView::RivalView(NavLab& lab, WorldCanvas& canvas, QWidget* parent)
    : PanZoomView(parent), lab_(lab), canvas_(canvas) {
    setObjectName("rivalView");
    setAccessibleName(tr("The compared search"));
    setFocusPolicy(Qt::NoFocus);
    setPanButtons(Qt::AllButtons);
    setHoverText([this](Vec2 point, double reach) { return lab_.describe(NavLab::Rival, point, reach); });
    hide();
    const auto lead = [this] { canvas_.lookThrough(viewport()); };
    connect(this, &PanZoomView::panned, this, lead);
    connect(this, &PanZoomView::zoomed, this, lead);
    connect(&canvas, &PanZoomView::viewportChanged, this, [this] { setViewport(canvas_.viewport()); });
    connect(&lab, &NavLab::pictureChanged, this, [this] {
        setVisible(lab_.setup().comparing);
        update();
    });
}

void RivalView::paintEvent(QPaintEvent* /*event*/) {
    WorldPicture picture = canvas_.picture();
    picture.trails = {};
    picture.layers = lab_.backdrop(NavLab::Rival);
    QPainter painter(this);
    paintBackdrop(painter, viewport(), picture);
    paintMargins(painter, viewport(), picture);
    paintHover(painter);
}

} // namespace botscope

// The second search of a comparison, beside the canvas and panned and zoomed with it.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/navigation/nav_lab.h"

namespace botscope {

/// It shows itself while two searches are compared.
class RivalView : public PanZoomView {
    Q_OBJECT

public:
    RivalView(NavLab& lab, WorldCanvas& canvas, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    NavLab& lab_;
    WorldCanvas& canvas_;
};

} // namespace botscope

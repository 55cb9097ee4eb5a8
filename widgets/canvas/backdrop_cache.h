// Keeps what does not change from frame to frame as pixels. After a pan it draws only what has come into view.
#pragma once

#include "widgets/common/viewport.h"

#include <QPixmap>

#include <functional>

namespace botscope {

class BackdropCache {
public:
    /// Draws the part of the plane that the viewport shows, from (0, 0).
    using Painter = std::function<void(QPainter&, const Viewport&)>;

    void invalidate() { view_ = {}; }
    const QPixmap& pixmap(const Viewport& view, double pixelRatio, const Painter& paint);

private:
    QPixmap pixmap_;
    /// What the pixels show, which after a pan may be up to half a pixel off what was asked for.
    Viewport view_;
};

} // namespace botscope

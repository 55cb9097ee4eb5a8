// Polygons with thousands of long edges. Qt takes seconds to fill one, during which the window would not answer.
#pragma once

#include "core/geometry/polygon.h"
#include "widgets/common/viewport.h"

#include <QImage>

namespace botscope {

bool isIntricate(const Polygon& shape, const Viewport& view);

/// A picture of the whole view, with `density` pixels for each of the view's. A pixel has the colour if its middle is
/// inside the shape, and is transparent otherwise.
QImage filledPicture(const Polygon& shape, const Viewport& view, double density, const QColor& colour);

} // namespace botscope

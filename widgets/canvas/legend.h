// Says what the marks and colours on the map mean.
#pragma once

#include "widgets/canvas/sketch.h"

namespace botscope {

struct LegendEntry {
    enum class Mark : std::uint8_t { None, Line, DashedLine, Square, Circle, Diamond, Patch };

    Mark mark = Mark::None;
    QColor colour;
    QString text;
};

using Legend = std::vector<LegendEntry>;

/// In the bottom left corner, above the scale. Entries that would take over half of the view's height are left out.
void paintLegend(Sketch& sketch, const Legend& legend);

} // namespace botscope

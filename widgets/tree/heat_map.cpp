#include "widgets/tree/heat_map.h"

#include "widgets/common/gap_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace botscope {

QString showCounts(TreePicture& picture, std::span<const NodeCount> counts, TickRange range,
                   const Recording& recording) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const NodeCount& own = counts[i];
        const double ran = std::max(own.ran, 1);
        // Most nodes run rarely, and on a linear scale they would all look cold.
        picture.looks[i] = {.heat = NodeLook::Heat{std::sqrt(static_cast<double>(own.ran) / range.count()),
                                                   own.succeeded / ran, own.failed / ran},
                            .badge = QLocale().toString(own.ran)};
    }
    const QString caption = QCoreApplication::translate("HeatMap", "Ticks %1 to %2. Nodes that never ran: %3")
                                .arg(range.from.value)
                                .arg(range.to.value)
                                .arg(std::ranges::count(counts, 0, &NodeCount::ran));
    return withGaps(withCaveat(caption, caveatOnDecisions(recording), u' '), recording, range, u' ');
}

} // namespace botscope

// The strips above the charts: what was marked and found, the agent's states and actions, and the events.
#pragma once

#include "core/analysis/search.h"
#include "core/analysis/story.h"
#include "widgets/common/action_colours.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/marks.h"

#include <QRectF>

class QPainter;

namespace botscope {

struct Lanes {
    /// Nothing is drawn without these two.
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Story> story;
    /// Of the run that it is compared with; null if there is none.
    std::shared_ptr<const Story> rivalStory;
    std::shared_ptr<const Matches> matches;
    std::vector<Mark> marks;
    AgentId agent;
    ActionColours actionColours;
    Clock clock;

    int height() const;
    /// The time axis runs from the left of the area to its right.
    void paint(QPainter& painter, const QRectF& area, TickRange shown, const Colours& colours) const;
    /// What is at a point of the area; empty if there is nothing.
    QString describe(QPointF point, const QRectF& area, TickRange shown) const;
    /// The tick of the event or mark at that point, if there is one.
    std::optional<Tick> snap(QPointF point, const QRectF& area, TickRange shown) const;
    /// A row of signs and colours with their meanings, for an export. Gives the height that it takes.
    double paintLegend(QPainter& painter, const QRectF& area, const Colours& colours) const;
};

} // namespace botscope

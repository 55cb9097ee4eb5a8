#include "widgets/canvas/sight_tool.h"

#include "widgets/canvas/spotlight_painter.h"
#include "widgets/common/qt_text.h"

namespace botscope {

QString SightTool::hint() const {
    return tr("Point at an agent, an enemy or an item to learn why the selected agent does or does not see it. Click "
              "to keep the question in Why.");
}

void SightTool::move(const Pointer& pointer) {
    const FramePtr frame = session_.shownFrame();
    pointedAt_ = {};
    double reach = 2 * pointer.reach;
    for (std::size_t place = 0; frame && place < frame->entities.size(); ++place) {
        const Entity& entity = frame->entities[place];
        const Member& member = frame->members()[place];
        // A body comes before the point or the item that it stands on.
        const double handicap = frame->scene->kind(entity.kind).glyph == Glyph::Body ? 0 : pointer.reach;
        const double gap = std::max(0.0, distance(pointer.at, entity.position) - entity.radius) + handicap;
        if (gap < reach && entity.placed && (entity.present || member.isAgent()) &&
            member.id != entityOf(session_.selection().agent())) {
            reach = gap;
            pointedAt_ = member.id;
        }
    }
}

void SightTool::press(const Pointer& pointer) {
    move(pointer);
    session_.spotlight().askAbout(pointedAt_);
}

void SightTool::paint(Sketch& sketch) const {
    const FramePtr frame = session_.shownFrame();
    const AgentId agent = session_.selection().agent();
    if (!frame || frame->bodyOf(agent) == nullptr || frame->find(pointedAt_) == nullptr) {
        return;
    }
    const SightReport sight = explainSight(*session_.playback().recording(), frame, agent, pointedAt_);
    paintSight(sketch, sight);
    // One clause a line keeps the plate narrow.
    const QString text = toQt(sight.text())
                             .replace(QStringLiteral(": "), QStringLiteral(":\n"))
                             .replace(QStringLiteral("; "), QStringLiteral(";\n"));
    const QPointF at = sketch.view.toScreen(frame->find(pointedAt_)->position);
    const QSizeF size = sketch.painter.fontMetrics().size(0, text) + QSizeF(16, 8);
    // It goes to the side that faces away from the agent, where it covers none of the ray.
    const QPointF eye = sketch.view.toScreen(frame->bodyOf(agent)->position);
    const auto place = [](double thing, double agentAt, double extent, double room) {
        constexpr double gap = 14;
        const double wanted = thing < agentAt ? thing - gap - extent : thing + gap;
        return std::max(0.0, std::min(wanted, room - extent));
    };
    const double left = place(at.x(), eye.x(), size.width(), sketch.view.size.width());
    const double top = place(at.y(), eye.y(), size.height(), sketch.view.size.height());
    sketch.badge({left, top}, Qt::AlignLeft, text, sketch.colours.text);
}

} // namespace botscope

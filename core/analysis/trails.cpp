#include "core/analysis/trails.h"

#include <map>

namespace botscope {
namespace {

class TrailWriter {
public:
    TrailWriter(TrailPiece& piece, AgentId only) : piece_(piece), only_(only) {}

    void see(const Frame& frame) {
        for (const std::uint32_t place : frame.agents()) {
            const AgentId agent = frame.members()[place].agent();
            const Entity& body = frame.entities[place];
            if ((!only_.valid() || agent == only_) && body.present && body.placed) {
                extend(frame, place, agent);
            }
        }
        scene_ = frame.scene;
    }

private:
    /// The stroke that an agent is drawing. Its last point follows the agent, until it is time to leave one behind.
    struct Pen {
        std::size_t stroke = 0;
        double secondsOfLastKept = 0;
    };

    bool wasMoved(const Frame& frame, AgentId agent) const {
        return frame.scene != scene_ &&
               std::ranges::any_of(frame.scene->interventions, [&](const Intervention& change) {
                   return change.kind == Intervention::Kind::Move && change.agent == agent;
               });
    }

    void extend(const Frame& frame, std::size_t place, AgentId agent) {
        constexpr double secondsApart = 0.099;
        const TrailPiece::Point here{frame.entities[place].position, frame.tick};
        const std::string action = frame.actionOf(agent);

        const auto pen = pens_.find(agent);
        TrailPiece::Stroke* stroke = pen != pens_.end() ? &piece_.strokes[pen->second.stroke] : nullptr;
        const bool goesOn =
            stroke != nullptr && stroke->points.back().tick + 1 == frame.tick && !wasMoved(frame, agent);
        if (!goesOn || stroke->action != action) {
            const TrailPiece::Point start = goesOn ? stroke->points.back() : here;
            pens_[agent] = {piece_.strokes.size(), frame.seconds};
            piece_.strokes.push_back({agent, action, {start, here}});
            return;
        }
        std::vector<TrailPiece::Point>& points = stroke->points;
        const bool standsStill = points[points.size() - 2].at == here.at && points.back().at == here.at;
        if (standsStill || frame.seconds - pen->second.secondsOfLastKept < secondsApart) {
            points.back() = here;
        } else {
            points.push_back(here);
            pen->second.secondsOfLastKept = frame.seconds;
        }
    }

    TrailPiece& piece_;
    AgentId only_;
    std::map<AgentId, Pen> pens_;
    /// That of the frame before.
    std::shared_ptr<const Scene> scene_;
};

} // namespace

std::vector<Vec2> TrailPiece::Stroke::within(TickRange range) const {
    const Tick from = std::max(range.from, ticks().from);
    const Tick to = std::min(range.to, ticks().to);
    if (from >= to) {
        return {};
    }
    const auto between = [](const Point& before, const Point& after, Tick tick) {
        return lerp(before.at, after.at, static_cast<double>(tick - before.tick) / (after.tick - before.tick));
    };
    auto next = std::ranges::upper_bound(points, from, {}, &Point::tick);
    std::vector<Vec2> way{between(next[-1], *next, from)};
    for (; next->tick < to; ++next) {
        way.push_back(next->at);
    }
    way.push_back(between(next[-1], *next, to));
    return way;
}

TrailPiece TrailPiece::read(const Recording& recording, Sweep sweep, AgentId only) {
    TrailPiece piece{sweep.range};
    TrailWriter writer(piece, only);
    sweep.parts = FrameParts::least();
    sweep.parts.entities = true;
    forEachFrame(recording, sweep, [&](const Frame& frame) { writer.see(frame); });
    return piece;
}

AgentId trailedAgentOf(const Frame& frame, AgentId selected) {
    return frame.agents().size() > mostAgentsWithTrails ? selected : AgentId();
}

} // namespace botscope

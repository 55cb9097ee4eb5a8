#include "core/analysis/perception.h"

#include "core/frame/common_layers.h"
#include "core/frame/naming.h"
#include "core/geometry/walls.h"

#include <set>

namespace botscope {
namespace {

/// A frame has positions in hundredths of a metre and headings in whole degrees. Margins below these tell nothing.
constexpr double finestMetres = 0.015;
constexpr double finestDegrees = 0.6;
/// How far to the side it looks for a place that is in sight.
constexpr double widestSidestep = 20;

struct SightCone {
    double range = 0;
    /// Its whole width.
    double degrees = 0;
};

std::optional<SightCone> coneOf(const Scene& scene, const Entity& body) {
    const ShapeList& standing = scene.kind(body.kind).shapes;
    std::optional<SightCone> cone;
    forEachShape(standing.shapes, standing.numbers, [&](const DebugShape& shape, std::span<const double> numbers) {
        if (shape.form == Form::Cone && shape.layer == scene.findLayer(sightLayer) && numbers[2] > 0) {
            cone = {numbers[2], numbers[4]};
        }
    });
    return cone;
}

/// The walls near a line of sight, each with the object that it belongs to.
class NearWalls {
public:
    NearWalls(const Map& map, const Segment& ray) : ray_(ray), walls_(map.bounds, gather(map)) {}

    bool blocks(Vec2 end) const { return !walls_.lineOfSight(ray_.from, end); }

    /// Fills in the wall and how far sight gets, and gives its object. Null for the bounds.
    const MapObject* describe(SightReport& sight) const {
        const MapObject* owner = nullptr;
        double least = infinity;
        for (const Walls::Edge& edge : walls_.edges()) {
            if (const auto share = crossing(ray_, edge); share && *share < least) {
                least = *share;
                owner = owners_[edge.solid];
                sight.wall = Segment{edge.from, edge.to};
                sight.reach = distance(ray_.from, sight.reach) < *share * distance(ray_.from, ray_.to)
                                  ? sight.reach
                                  : lerp(ray_.from, ray_.to, *share);
            }
        }
        return owner;
    }

    Vec2 sideways() const { return normalised(perpendicular(ray_.to - ray_.from)); }

    /// The shortest step across the ray that takes its end into sight.
    std::optional<double> sidestep() const {
        for (int step = 1; step <= widestSidestep * tenths; ++step) {
            for (const double side : {-1, 1}) {
                if (!blocks(ray_.to + sideways() * (side * step / tenths))) {
                    return step / tenths;
                }
            }
        }
        return std::nullopt;
    }

    /// Whether the rounding of its ends could change the answer.
    bool isGrazed() const {
        const Vec2 nudge = sideways() * finestMetres;
        return walls_.lineOfSight(ray_.from + nudge, ray_.to + nudge) !=
               walls_.lineOfSight(ray_.from - nudge, ray_.to - nudge);
    }

private:
    std::vector<Polygon> gather(const Map& map) {
        const Rect around = Rect::spanning(ray_.from, ray_.to).grown(widestSidestep);
        std::vector<Polygon> solids;
        for (const MapObject& object : map.objects) {
            for (Polygon& solid : object.bounds().touches(around) ? object.solids() : std::vector<Polygon>()) {
                solids.push_back(std::move(solid));
                owners_.push_back(&object);
            }
        }
        return solids;
    }

    Segment ray_;
    std::vector<const MapObject*> owners_;
    Walls walls_;
};

Message joined(Message first, Message second) {
    return first.empty() ? second : Message::tr("%1; %2").arg(std::move(first)).arg(std::move(second));
}

Message describeWall(const NearWalls& walls, SightReport& sight) {
    const MapObject* owner = walls.describe(sight);
    if (owner == nullptr) {
        return Message::tr("it is outside the map");
    }
    Message fact =
        (owner->kind() == ObjectKind::House ? Message::tr("it is behind a wall of %1") : Message::tr("it is behind %1"))
            .arg(Message::link(owner->title(), Thing::object(owner->id.value).value));
    const auto sidestep = walls.sidestep();
    return sidestep
               ? Message::tr("%1, and would be clear of walls %2 m to the side").arg(std::move(fact)).arg(*sidestep)
               : fact;
}

/// Decides by range, cone and walls. It gives whether the answer is too close to be sure of.
bool judgeByGeometry(const Map& map, const SightCone& cone, double heading, const Segment& ray, SightReport& sight) {
    const double metres = distance(ray.from, ray.to);
    const double spareMetres = cone.range - metres;
    const double degrees = std::abs(angleBetween(direction(heading), ray.to - ray.from));
    const bool hasCone = cone.degrees < fullTurn && metres > 0;
    const double spareDegrees = hasCone ? cone.degrees / 2 - degrees : infinity;
    const auto shown = [](double number) { return rounded(number, std::abs(number) < 1 ? hundredths : tenths); };
    const NearWalls walls(map, ray);
    sight.reach = spareDegrees < 0 ? ray.from : ray.from + limited(ray.to - ray.from, cone.range);
    Message obstacles;
    if (spareMetres < 0) {
        obstacles = Message::tr("it is too far: %1 m away, %2 m beyond the range of %3")
                        .arg(shown(metres))
                        .arg(shown(-spareMetres))
                        .arg(cone.range);
    }
    if (spareDegrees < 0) {
        obstacles =
            joined(std::move(obstacles),
                   Message::tr("it is outside the cone: %1° from where the agent faces, %2° beyond the edge at %3°")
                       .arg(shown(degrees))
                       .arg(shown(-spareDegrees))
                       .arg(cone.degrees / 2));
    }
    const bool isBlocked = walls.blocks(ray.to);
    if (isBlocked) {
        obstacles = joined(std::move(obstacles), describeWall(walls, sight));
    }
    sight.seen = obstacles.empty();
    sight.reason = std::move(obstacles);
    if (*sight.seen) {
        sight.reason =
            (hasCone ? Message::tr("it is %1 m away, %2 m within the range of %3 and %4° within the cone, and no wall "
                                   "is in the way")
                     : Message::tr("it is %1 m away, %2 m within the range of %3, and no wall is in the way"))
                .arg(shown(metres))
                .arg(shown(spareMetres))
                .arg(cone.range)
                .arg(shown(spareDegrees));
    }
    const double degreesOfRounding = finestDegrees + angleOf({metres, finestMetres});
    const bool isGrazed = walls.isGrazed();
    const bool isSurelyHidden =
        spareMetres < -finestMetres || spareDegrees < -degreesOfRounding || (isBlocked && !isGrazed);
    return !isSurelyHidden && (spareMetres < finestMetres || spareDegrees < degreesOfRounding || isGrazed);
}

/// What the agent's own mind says, if its kind lists such things.
std::optional<bool> listedAsSeen(const Frame& frame, AgentId agent, const Entity& other, EntityId entity) {
    const Mind* mind = frame.mindOf(agent);
    const std::vector<std::string>& listed = frame.scene->kind(frame.bodyOf(agent)->kind).listsSighted;
    if (mind == nullptr || std::ranges::count(listed, frame.scene->kind(other.kind).key) == 0) {
        return std::nullopt;
    }
    return std::ranges::count(frame.sighted[mind->sighted], entity) > 0;
}

/// Why sight is out of the question; empty if it is not.
Message whyNoSight(const Frame& sensed, AgentId agent, EntityId entity) {
    const Entity* own = sensed.bodyOf(agent);
    const Entity* other = sensed.find(entity);
    if (own == nullptr || !own->present) {
        return Message::tr("the agent is dead, or not there yet");
    }
    if (other == nullptr) {
        return Message::tr("it is not in the world");
    }
    if (other->present) {
        return {};
    }
    return sensed.scene->kind(other->kind).glyph == Glyph::Body ? Message::tr("it is dead")
                                                                : Message::tr("it is carried, or used up");
}

/// The entities that the leaves which ran in that tick spoke of, or were given the place of.
std::set<EntityId> entitiesInMind(const Recording& recording, const FramePtr& frame, AgentId agent) {
    std::set<EntityId> entities;
    const auto thought = recording.thoughtOf(frame, agent);
    if (!thought) {
        return entities;
    }
    const auto add = [&](Thing thing) {
        if (thing.kind() == Thing::Kind::Entity) {
            entities.emplace(thing.id());
        }
    };
    const auto ran = [&](std::size_t step) {
        return step < thought->steps.size() && ranIn({&thought->steps[step], 1}, thought->steps[step].node);
    };
    for (const NoteValue& noted : thought->noteValues) {
        add(ran(noted.step) ? noted.value.asThing() : Thing());
    }
    const Tree& tree = *frame->treeOf(agent);
    for (std::size_t step = 0; step < thought->steps.size() && !thought->values.empty(); ++step) {
        const Node& node = tree[thought->steps[step].node];
        for (const Binding& port :
             ran(step) && node.role == NodeRole::Action ? std::span(node.ports) : std::span<const Binding>()) {
            const Value& value = port.read(thought->values);
            add(value.type == ValueType::Point ? thought->namer->thingAt(value.asPoint()) : Thing());
        }
    }
    return entities;
}

} // namespace

Message SightReport::text() const {
    if (!seen) {
        return Message::tr("Whether it sees %1 cannot be told: %2").arg(name).arg(reason);
    }
    return (*seen ? Message::tr("It sees %1: %2") : Message::tr("It does not see %1: %2")).arg(name).arg(reason);
}

SightReport explainSight(const Recording& recording, const FramePtr& frame, AgentId agent, EntityId entity) {
    const Thing thing = Thing::entity(entity.value);
    SightReport sight{.entity = entity, .tick = frame->tick, .name = Message::link(nameOf(thing, *frame), thing.value)};
    const auto cone = coneOf(*frame->scene, *frame->bodyOf(agent));
    const FramePtr sensed = frame->tick == Tick() ? frame : recording.frame(frame->tick - 1);
    if (!cone || !sensed || entity == entityOf(agent)) {
        sight.reason = !cone     ? Message::tr("this run does not say how far the agent sees")
                       : !sensed ? Message::tr("the tick before is not on record")
                                 : Message::tr("that is the agent itself");
        return sight;
    }
    const auto isUnplaced = [&](EntityId id) { return sensed->find(id) != nullptr && !sensed->find(id)->placed; };
    if (isUnplaced(entity) || isUnplaced(entityOf(agent))) {
        sight.reason = Message::tr("the log gives one of the two no position");
        return sight;
    }
    if (Message absence = whyNoSight(*sensed, agent, entity); !absence.empty()) {
        sight.seen = false;
        sight.reason = std::move(absence);
        return sight;
    }
    const Entity& own = *sensed->bodyOf(agent);
    const Entity& other = *sensed->find(entity);
    const Segment ray{own.position, other.position};
    sight.ray = ray;
    const bool isTooClose = judgeByGeometry(frame->scene->map, *cone, own.heading, ray, sight);
    const auto listed = sensed->scene == frame->scene ? listedAsSeen(*frame, agent, other, entity) : std::nullopt;
    if (listed && listed != sight.seen) {
        sight.seen = listed;
        sight.reason = Message::tr("it is at the very edge of its sight, closer than the recording can measure");
    } else if (!listed && (isTooClose || !frame->scene->holds().exactPositions)) {
        sight.reason =
            (isTooClose ? Message::tr("%1. This is too close to be sure of, since the recording rounds positions")
                        : Message::tr("%1. This rests on positions that were rounded for the network"))
                .arg(std::move(sight.reason));
    }
    return sight;
}

std::vector<SightReport> findLostSight(const Recording& recording, const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    std::vector<SightReport> lost;
    if (mind == nullptr || !frame.scene->holds().positions) {
        return lost;
    }
    // A tree may need a tick without any action to get from one to the next.
    const int ticksBack = mind->decision.previous.valid() ? 0 : 1;
    const FramePtr after = recording.frame(mind->decision.since - ticksBack);
    const FramePtr before = after ? recording.frame(after->tick - 1) : nullptr;
    if (!before || after->bodyOf(agent) == nullptr || before->bodyOf(agent) == nullptr ||
        after->stepsOf(agent).empty() || !after->bodyOf(agent)->present) {
        return lost;
    }
    for (const EntityId entity : entitiesInMind(recording, before, agent)) {
        const Entity* other = before->find(entity);
        if (other == nullptr || before->scene->kind(other->kind).glyph != Glyph::Body) {
            continue;
        }
        SightReport now = explainSight(recording, after, agent, entity);
        if (now.seen == false && explainSight(recording, before, agent, entity).seen == true) {
            lost.push_back(std::move(now));
        }
    }
    return lost;
}

} // namespace botscope

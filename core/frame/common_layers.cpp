#include "core/frame/common_layers.h"

#include "core/geometry/maths.h"

namespace botscope {
namespace {

/// From the entity's own coordinates, in which it stands at the origin and faces along x. A box does not turn.
void addAround(const Entity& body, const DebugShape& shape, std::span<const double> numbers, ShapeList& into) {
    into.shapes.push_back(shape);
    into.numbers.insert(into.numbers.end(), numbers.begin(), numbers.end());
    const std::span<double> placed = std::span(into.numbers).last(numbers.size());
    const bool isRound = shape.form == Form::Circle || shape.form == Form::Cone;
    const Vec2 facing = shape.form == Form::Box ? Vec2{1, 0} : direction(body.heading);
    const Vec2 origin = shape.form == Form::Vector ? Vec2() : body.position;
    for (std::size_t i = 0; i < (isRound ? 2 : placed.size()); i += 2) {
        const Vec2 point = origin + rotated({placed[i], placed[i + 1]}, facing);
        placed[i] = point.x;
        placed[i + 1] = point.y;
    }
    if (shape.form == Form::Cone) {
        placed[3] += body.heading;
    }
}

void addAim(const Entity& body, const Entity& target, LayerId layer, double share, ShapeList& into) {
    const Vec2 reached = lerp(body.position, target.position, share);
    addOutline(into, {.form = Form::Line, .layer = layer}, std::array{body.position, target.position});
    addOutline(into, {.form = Form::Line, .layer = layer, .filled = true}, std::array{body.position, reached});
}

void addPath(Vec2 from, std::span<const Vec2> waypoints, LayerId layer, ShapeList& into) {
    std::vector<Vec2> line{from};
    line.insert(line.end(), waypoints.begin(), waypoints.end());
    addOutline(into, {.form = Form::Line, .layer = layer, .filled = true}, line);
    for (const Vec2 waypoint : waypoints) {
        addShape(into, {.form = Form::Point, .layer = layer, .filled = true}, {waypoint.x, waypoint.y});
    }
}

Message wantedLabel() {
    return Message::tr("wanted");
}

Message takenLabel() {
    return Message::tr("taken");
}

/// A velocity is drawn as the place to which it leads in a second. Each hindrance cuts a piece off the circle of those.
void addAvoidance(const Frame& frame, Vec2 from, const Mind& mind, LayerId layer, ShapeList& into) {
    constexpr double beyondTheArrows = 3;
    constexpr int corners = 24;
    const std::span<const Vec2> velocities = frame.velocities[mind.velocities];
    const double nearestLimit = frame.hindrances[mind.hindrances].front().limit;
    const double radius =
        std::max({length(velocities.front()), length(velocities.back()), nearestLimit}) + beyondTheArrows;
    for (const Hindrance& hindrance : frame.hindrances[mind.hindrances]) {
        const double limit = std::clamp(hindrance.limit, -radius, radius);
        const double halfAngle = angleOf({limit, std::sqrt(square(radius) - square(limit))});
        std::vector<Vec2> piece;
        for (int i = 0; i <= corners; ++i) {
            piece.push_back(from + direction(hindrance.heading + halfAngle * (2.0 * i / corners - 1)) * radius);
        }
        addOutline(into, {.form = Form::Polygon, .layer = layer, .filled = true}, piece);
        if (const Entity* other = frame.find(hindrance.by)) {
            addShape(into, {.form = Form::Circle, .layer = layer},
                     {other->position.x, other->position.y, other->radius * 3 / 2});
        }
    }
    const std::array looks{std::pair(Colour::Faint, wantedLabel()), std::pair(Colour::Green, takenLabel())};
    for (std::size_t i = 0; i < looks.size(); ++i) {
        const Vec2 tip = from + velocities[i];
        addShape(into, {.form = Form::Arrow, .layer = layer, .filled = true, .colour = looks[i].first},
                 {from.x, from.y, tip.x, tip.y});
        addShape(into,
                 {.form = Form::Text,
                  .layer = layer,
                  .label = frame.scene->findLabel(looks[i].second),
                  .colour = looks[i].first},
                 {tip.x, tip.y});
    }
}

Message unknownLabel() {
    return Message::tr("unknown");
}

Message searchedLabel() {
    return Message::tr("searched");
}

Message toSearchLabel() {
    return Message::tr("to search");
}

} // namespace

ShapeList declareSight(Tables& tables, double range, double angle) {
    const LayerId layer = tables.addLayer(
        {.key = std::string(sightLayer), .title = Message::tr("Sight"), .beneath = true, .stopsAtWalls = true});
    ShapeList cone;
    addShape(cone, {.form = Form::Cone, .layer = layer, .filled = true}, {0, 0, range, 0, angle});
    return cone;
}

LayerId declareAim(Tables& tables) {
    return tables.addLayer(
        {.key = std::string(aimLayer), .title = Message::tr("Aim"), .forAllAgents = true, .beneath = true});
}

void declareMemory(Tables& tables) {
    tables.addLayer(
        {.key = std::string(memoryLayer), .title = Message::tr("What the agent remembers"), .colour = Colour::Violet});
    for (const Message& label : {unknownLabel(), searchedLabel(), toSearchLabel()}) {
        tables.addLabel(label);
    }
}

void declareSteering(Tables& tables) {
    tables.addLayer(
        {.key = std::string(pathLayer), .title = Message::tr("Path"), .colour = Colour::Teal, .beneath = true});
    tables.addLayer({.key = std::string(forcesLayer),
                     .title = Message::tr("Steering forces"),
                     .shown = false,
                     .legend = Message::tr("%1: %2 m/s²"),
                     .scale = ForceShapes::scale});
    for (std::size_t behaviour = 0; behaviour < behaviourCount; ++behaviour) {
        tables.addLabel(nameOf(static_cast<Behaviour>(behaviour)));
    }
}

void declareAvoidance(Tables& tables) {
    tables.addLayer({.key = std::string(avoidanceLayer),
                     .title = Message::tr("Ruled-out velocities"),
                     .colour = Colour::Orange,
                     .shown = false});
    tables.addLabel(wantedLabel());
    tables.addLabel(takenLabel());
}

MemoryShapes::MemoryShapes(const Tables& tables)
    : layer_(tables.findLayer(memoryLayer)),
      unknown_(tables.findLabel(unknownLabel())),
      searched_(tables.findLabel(searchedLabel())),
      toSearch_(tables.findLabel(toSearchLabel())) {}

void MemoryShapes::addThing(MindDraft& draft, Vec2 at, Label label) const {
    constexpr double radius = 0.9;
    addShape(draft, {.form = Form::Circle, .layer = layer_, .label = label != 0 ? label : unknown_},
             {at.x, at.y, radius});
}

void MemoryShapes::addThreat(MindDraft& draft, Vec2 at, Label label) const {
    constexpr double radius = 1.1;
    addShape(draft, {.form = Form::Circle, .layer = layer_, .label = label}, {at.x, at.y, radius});
}

void MemoryShapes::addGoal(MindDraft& draft, Vec2 at, int number) const {
    const TextKey text = draft.texts.add(std::to_string(number));
    addShape(draft, {.form = Form::Point, .layer = layer_, .text = text}, {at.x, at.y});
}

void MemoryShapes::addPlace(MindDraft& draft, Vec2 at, bool searched) const {
    const TextKey text = draft.texts.add(searched ? "✓" : "?");
    addShape(draft, {.form = Form::Text, .layer = layer_, .label = searched ? searched_ : toSearch_, .text = text},
             {at.x, at.y});
}

ForceShapes::ForceShapes(const Tables& tables) : layer_(tables.findLayer(forcesLayer)) {
    for (std::size_t behaviour = 0; behaviour < behaviourCount; ++behaviour) {
        labels_[behaviour] = tables.findLabel(nameOf(static_cast<Behaviour>(behaviour)));
    }
}

void ForceShapes::add(MindDraft& draft, Behaviour behaviour, Vec2 acceleration) const {
    addShape(draft, shapeOf(behaviour), {acceleration.x / scale, acceleration.y / scale});
}

std::optional<Behaviour> ForceShapes::behaviourOf(const DebugShape& shape) const {
    for (std::size_t behaviour = 0; behaviour < behaviourCount; ++behaviour) {
        if (shape == shapeOf(static_cast<Behaviour>(behaviour))) {
            return static_cast<Behaviour>(behaviour);
        }
    }
    return std::nullopt;
}

void collectShapes(const Frame& frame, std::size_t place, bool onlyForAll, ShapeList& into) {
    const Scene& scene = *frame.scene;
    const Entity& body = frame.entities[place];
    const auto isWanted = [&](LayerId layer) {
        return layer.valid() && (!onlyForAll || scene.layers[layer.index()].forAllAgents);
    };
    if (body.present && body.placed) {
        const ShapeList& standing = scene.kind(body.kind).shapes;
        forEachShape(standing.shapes, standing.numbers, [&](const DebugShape& shape, std::span<const double> numbers) {
            if (isWanted(shape.layer)) {
                addAround(body, shape, numbers, into);
            }
        });
        const Entity* target = frame.members()[place].isAgent() ? frame.find(body.target) : nullptr;
        for (std::size_t meter = 0; meter < scene.meters.size() && target != nullptr; ++meter) {
            if (isWanted(scene.meters[meter].layer) && target->placed) {
                addAim(body, *target, scene.meters[meter].layer, std::max(body.meters[meter], 0.0), into);
            }
        }
    }
    const Mind* mind = frame.mindAt(place);
    if (mind == nullptr) {
        return;
    }
    if (mind->path.count > 0 && isWanted(scene.findLayer(pathLayer))) {
        addPath(body.position, frame.path[mind->path], scene.findLayer(pathLayer), into);
    }
    if (mind->velocities.count == 2 && mind->hindrances.count > 0 && isWanted(scene.findLayer(avoidanceLayer))) {
        addAvoidance(frame, body.position, *mind, scene.findLayer(avoidanceLayer), into);
    }
    forEachShape(frame.shapes[mind->shapes], frame.numbers[mind->numbers],
                 [&](const DebugShape& shape, std::span<const double> numbers) {
                     if (isWanted(shape.layer)) {
                         into.shapes.push_back(shape);
                         into.numbers.insert(into.numbers.end(), numbers.begin(), numbers.end());
                     }
                 });
}

} // namespace botscope

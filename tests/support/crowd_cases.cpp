#include "tests/support/crowd_cases.h"

#include "core/run/catalog.h"
#include "core/tree_xml/tree_xml.h"

namespace botscope::test {
namespace {

std::string pointText(Vec2 point) {
    return "point(" + formatNumber(point.x) + ", " + formatNumber(point.y) + ")";
}

std::string walkToScripted(const std::string& goal) {
    return "<Sequence><Script code='goal := " + goal + "'/><MoveTo target='{goal}'/>" + standForEver() + "</Sequence>";
}

/// Two rooms, with a wall between them that has one opening in its middle.
CrowdCase twoRooms(double width, double length, int botsASide) {
    constexpr double room = 50;
    constexpr double spacing = 2.5;
    constexpr int inARow = 8;
    CrowdCase course({2 * room + length, 2 * room + length});
    const Vec2 middle = course.map.bounds.centre();
    // It reaches out of the map, so that it still divides it when it is turned.
    course.addWall({{room, -middle.y}, {room + length, middle.y - width / 2}});
    course.addWall({{room, middle.y + width / 2}, {room + length, 3 * middle.y}});
    for (int i = 0; i < botsASide; ++i) {
        const int row = i / inARow;
        const Vec2 offset{length / 2 + 15 + spacing * row,
                          spacing * (i % inARow - (std::min(botsASide, inARow) - 1) / 2.0)};
        course.addBot(Team::Red, middle - offset);
        course.addBot(Team::Blue, middle + offset);
    }
    return course;
}

} // namespace

CrowdCase::CrowdCase(Vec2 size) : map{.bounds = {{0, 0}, size}} {
    trees.fill(crossOver(map.bounds));
}

void CrowdCase::addBot(Team team, Vec2 at) {
    map.add(Marker{ObjectKind::Spawn, at, team});
    ++sizes[static_cast<std::size_t>(team)];
}

void CrowdCase::turnBy(double degrees) {
    const Vec2 middle = map.bounds.centre();
    const auto turn = [&](Vec2& point) { point = middle + rotated(point - middle, direction(degrees)); };
    for (MapObject& object : map.objects) {
        if (auto* marker = std::get_if<Marker>(&object.shape)) {
            turn(marker->at);
        } else {
            std::get<Polygon>(object.shape).forEachPoint(turn);
        }
    }
}

RunOptions CrowdCase::options() const {
    Diagnostics warnings;
    RunOptions options{.game = findGame("domination").value(), .rules = rules};
    for (std::size_t team = 0; team < trees.size(); ++team) {
        const std::string text =
            "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + trees[team] + "</BehaviorTree></root>";
        options.squads.push_back({"", sizes[team], parseTreeXml(text, "crowd.xml", warnings).value()});
    }
    return options;
}

Scenario CrowdCase::scenario() const {
    Diagnostics warnings;
    return prepareScenario(map, options(), warnings).value();
}

std::string crossOver(const Rect& bounds) {
    return walkToScripted(pointText(bounds.min + bounds.max) + " - position");
}

std::string walkTo(Vec2 goal) {
    return walkToScripted(pointText(goal));
}

std::string standForEver() {
    return "<Sleep msec='100000000'/>";
}

CrowdCase corridor(double width, double length, int botsASide) {
    return twoRooms(width, length, botsASide);
}

CrowdCase gate(double width, int botsASide) {
    return twoRooms(width, 2, botsASide);
}

CrowdCase circle(int bots) {
    const double radius = std::max(10.0, 0.35 * bots);
    CrowdCase course({2 * radius + 40, 2 * radius + 40});
    for (int i = 0; i < bots; ++i) {
        course.addBot(2 * i < bots ? Team::Red : Team::Blue,
                      course.map.bounds.centre() + direction(fullTurn * i / bots) * radius);
    }
    return course;
}

CrowdCase parkedInADoor(double width, double depth) {
    CrowdCase course = twoRooms(width, depth, 0);
    const Vec2 middle = course.map.bounds.centre();
    course.addBot(Team::Red, middle - Vec2{depth / 2 + 20, 0});
    course.addBot(Team::Blue, middle);
    course.trees[1] = standForEver();
    return course;
}

double deepestOverlap(std::span<const Body> bodies) {
    std::vector<Body> sorted(bodies.begin(), bodies.end());
    std::ranges::sort(sorted, {}, [](const Body& body) { return body.position.x - body.radius; });
    double deepest = 0;
    for (auto one = sorted.begin(); one != sorted.end(); ++one) {
        const double right = one->position.x + one->radius;
        for (auto other = one + 1; other != sorted.end() && other->position.x - other->radius < right; ++other) {
            const double depth = one->radius + other->radius - distance(one->position, other->position);
            deepest = std::max(deepest, depth / (2 * std::min(one->radius, other->radius)));
        }
    }
    return deepest;
}

CrowdOutcome watchCrowd(Simulation& simulation, double mostSeconds) {
    const World& world = simulation.world();
    CrowdOutcome outcome;
    std::vector<Body> bodies;
    while (outcome.seconds == infinity && simulation.tick().seconds() < mostSeconds) {
        bodies.clear();
        for (const Agent& agent : world.agents) {
            const Body& body = bodies.emplace_back(agent.body);
            if (const auto wall = world.walls().nearestWall(body.position, body.radius)) {
                outcome.inWall = std::max(outcome.inWall, body.radius - distance(*wall, body.position));
            }
        }
        outcome.overlap = std::max(outcome.overlap, deepestOverlap(bodies));
        simulation.step();
        bool anyWalks = simulation.tick() < Tick(ticksPerSecond);
        for (const Agent& agent : world.agents) {
            const Tree& tree = *simulation.scene().squad(agent.squad).tree;
            const NodeId action = agent.decision.action;
            const bool sleeps = action.valid() && tree.label(action).type == "Sleep";
            const bool hasArrived = !agent.trace.steps.empty() && agent.trace.steps.back().status == Status::Success;
            anyWalks = anyWalks || !(sleeps || hasArrived);
        }
        outcome.seconds = anyWalks ? infinity : simulation.tick().seconds();
    }
    return outcome;
}

} // namespace botscope::test

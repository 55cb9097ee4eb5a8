// Our solid bodies against DetourCrowd, in one process and on one thread; and how long jams take to clear.

#include "core/base/stopwatch.h"
#include "core/level/reachable_area.h"
#include "core/steering/behaviours.h"
#include "core/steering/crowd.h"
#include "tests/bench/bench.h"
#include "tests/bench/detour_peer.h"
#include "tests/support/crowd_cases.h"

#include <fmt/core.h>

using namespace botscope;
using namespace botscope::bench;
using namespace botscope::test;

namespace {

constexpr double arrivalMetres = 1;

/// The engine's own steps for bots that run MoveTo, without their trees.
class OwnCrowd {
public:
    OwnCrowd(const Terrain& terrain, std::vector<Body> bodies, std::vector<Vec2> goals)
        : walls_(terrain.walls()),
          finder_(terrain.mesh),
          crowd_(walls_),
          bodies_(std::move(bodies)),
          goals_(std::move(goals)),
          routes_(bodies_.size()) {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            travel(i);
        }
    }

    void step() {
        now_ = now_ + 1;
        crowd_.begin(bodies_.size(), now_);
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            Body& body = bodies_[i];
            const Travel state = travel(i);
            const bool moves = state == Travel::Moving;
            const Vec2 wanted = moves ? followPath(body, routes_[i].ahead(now_)) : brake(body);
            crowd_.set(WalkerId(i), {&body, limited(wanted + avoidWalls(body, walls_), body.acceleration), moves,
                                     Destination{goals_[i], arrivalMetres, state == Travel::Arrived}});
        }
        crowd_.move(oneThread_);
    }

    const std::vector<Body>& bodies() const { return bodies_; }

private:
    Travel travel(std::size_t i) {
        const Travel state = routes_[i].pursue(bodies_[i], walls_, goals_[i], arrivalMetres, now_);
        if (const auto request = routes_[i].takeRequest(AgentId(i), bodies_[i])) {
            finder_.find(request->from, request->to, path_);
            routes_[i].receive(*request, path_, now_);
        }
        return state;
    }

    const Walls& walls_;
    Pathfinder finder_;
    NavPath path_;
    Crowd crowd_;
    ThreadPool oneThread_{0};
    Tick now_;
    std::vector<Body> bodies_;
    std::vector<Vec2> goals_;
    std::vector<Route> routes_;
};

/// What one crowd did.
struct Tally {
    /// Of each tick.
    std::vector<double> microseconds;
    /// Of each body; infinite until it has arrived.
    std::vector<double> arrivals;
    double deepest = 0;
    int ticksTooDeep = 0;

    void watch(auto& crowd, std::span<const Vec2> goals, Tick now) {
        Stopwatch stopwatch;
        crowd.step();
        microseconds.push_back(stopwatch.lap());
        const std::vector<Body> bodies = crowd.bodies();
        arrivals.resize(bodies.size(), infinity);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (distance(bodies[i].position, goals[i]) <= arrivalMetres) {
                arrivals[i] = std::min(arrivals[i], now.seconds());
            }
        }
        const double overlap = deepestOverlap(bodies);
        deepest = std::max(deepest, overlap);
        ticksTooDeep += overlap > 0.1 ? 1 : 0;
    }

    /// For each body and tick, in the first ten seconds, while most are under way.
    double cost() const {
        return median({microseconds.begin(), microseconds.begin() + std::ptrdiff_t{10} * ticksPerSecond}) /
               static_cast<double>(arrivals.size());
    }

    void print(const char* name) const {
        std::vector<double> sorted = arrivals;
        std::ranges::sort(sorted);
        fmt::print("  {:<12} {:.2f} us | arrived after {:.1f} s (median), {:.1f} s (95%), never {} | deepest overlap "
                   "{:.0f}%, over a tenth in {} ticks\n",
                   name, cost(), sorted[sorted.size() / 2], sorted[sorted.size() * 95 / 100],
                   std::ranges::count(sorted, infinity), 100 * deepest, ticksTooDeep);
    }
};

/// 1,000 bodies walk from random places to others on a generated map of Domination. The two crowds take turns.
void detourCrowd(benchmark::State& state, double size, Body body) {
    constexpr std::size_t count = 1000;
    const Terrain terrain = generated("domination", 1, {}, size, {{"radius", body.radius}}).terrain;
    const ReachableArea area(terrain.mesh, std::nullopt);
    Random random({1}, "crowd");
    const auto scatter = [&] {
        std::vector<Vec2> places;
        while (places.size() < count) {
            const Vec2 place = area.anywhere(random);
            if (std::ranges::none_of(places, [&](Vec2 other) { return distance(place, other) < 3 * body.radius; })) {
                places.push_back(place);
            }
        }
        return places;
    };
    std::vector<Body> bodies;
    for (const Vec2 start : scatter()) {
        bodies.emplace_back(body).position = start;
    }
    const std::vector<Vec2> goals = scatter();

    OwnCrowd ours(terrain, bodies, goals);
    DetourCrowdPeer theirs(*terrain.mesh, bodies, goals);
    std::array<Tally, 2> tallies;
    const int seconds = static_cast<int>(30 + 1.5 * size / body.topSpeed);
    while (state.KeepRunning()) {
        for (int second = 0; second < seconds; ++second) {
            for (int tick = 1; tick <= ticksPerSecond; ++tick) {
                tallies[0].watch(ours, goals, Tick(second * ticksPerSecond + tick));
            }
            for (int tick = 1; tick <= ticksPerSecond; ++tick) {
                tallies[1].watch(theirs, goals, Tick(second * ticksPerSecond + tick));
            }
        }
    }
    tallies[0].print("Botscope");
    tallies[1].print("DetourCrowd");
    state.counters["speedup"] = tallies[1].cost() / tallies[0].cost();
}

void jams(benchmark::State& state) {
    const std::vector<std::pair<const char*, CrowdCase>> courses{{"head-on, 4 m", corridor(4, 30, 1)},
                                                                 {"head-on, 1.76 m", corridor(1.76, 30, 1)},
                                                                 {"40 v 40, 6 m gate", gate(6, 40)},
                                                                 {"250 on a circle", circle(250)},
                                                                 {"parked, 2 m door", parkedInADoor(2, 2)}};
    while (state.KeepRunning()) {
        for (const auto& [name, course] : courses) {
            const auto secondsAt = [&](double degrees, double solid) {
                CrowdCase turned = course;
                turned.turnBy(degrees);
                turned.rules = {{"solid_bodies", solid}};
                Simulation simulation(turned.scenario());
                return watchCrowd(simulation, 300).seconds;
            };
            const auto seconds =
                onAllCores(9, [&](std::size_t i) { return secondsAt(10 * static_cast<double>(i), 1); });
            fmt::print("{:<20} {:.1f} s (median), {:.1f} s (longest); {:.1f} s if not solid\n", name, median(seconds),
                       std::ranges::max(seconds), secondsAt(0, 0));
        }
    }
}

constexpr Body heavyBot{.radius = 0.8, .topSpeed = 10, .acceleration = 6};
constexpr Body nimbleBot{.radius = 0.5, .topSpeed = 5, .acceleration = 20};

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK_CAPTURE(detourCrowd, heavy_sparse, 1000, heavyBot)->Apply(once);
BENCHMARK_CAPTURE(detourCrowd, heavy_crowded, 200, heavyBot)->Apply(once);
BENCHMARK_CAPTURE(detourCrowd, nimble_sparse, 1000, nimbleBot)->Apply(once);
BENCHMARK_CAPTURE(detourCrowd, nimble_crowded, 200, nimbleBot)->Apply(once);
BENCHMARK(jams)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

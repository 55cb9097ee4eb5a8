// Our navmesh against Recast and Detour, in one process.

#include "core/base/files.h"
#include "core/base/stopwatch.h"
#include "tests/bench/bench.h"
#include "tests/bench/detour_peer.h"
#include "tests/support/nav_cases.h"

#include <fmt/core.h>

using namespace botscope;
using namespace botscope::bench;
using namespace botscope::test;

namespace {

/// The median microseconds of each, timed in turns so that a noisy spell hits both alike.
std::pair<double, double> race(const std::function<void()>& ours, const std::function<void()>& theirs) {
    constexpr int rounds = 9;
    std::vector<double> first(rounds);
    std::vector<double> second(rounds);
    Stopwatch watch;
    for (int round = 0; round < rounds; ++round) {
        ours();
        first[round] = watch.lap();
        theirs();
        second[round] = watch.lap();
    }
    return {median(first), median(second)};
}

struct Speedups {
    double query = 0;
    double build = 0;
};

/// Ours is built from the polygons. Detour is handed the blocked cells, and so the same free space.
Speedups compareOn(const std::string& name, const NavCase& course) {
    const auto mesh = course.build();
    const CellSpace space = mesh->space();
    const auto [ourBuild, theirBuild] = race([&] { benchmark::DoNotOptimize(course.build()); },
                                             [&] { benchmark::DoNotOptimize(DetourPeer(mesh->blocked())); });

    Pathfinder finder(mesh);
    DetourPeer peer(mesh->blocked());
    NavPath path;
    const auto ask = [&](const NavQuery& query) { finder.find(query.from, query.to, path); };
    const auto askPeer = [&](const NavQuery& query) {
        return peer.find(space.toCells(query.from), space.toCells(query.to));
    };
    const auto [ourTime, theirTime] = race([&] { std::ranges::for_each(course.queries, ask); },
                                           [&] { std::ranges::for_each(course.queries, askPeer); });

    const PathQuality ours = PathQuality::of(course, [&](const NavQuery& query) {
        ask(query);
        return path.status() == PathStatus::Complete ? path.points : std::vector<Vec2>();
    });
    const PathQuality theirs = PathQuality::of(course, [&](const NavQuery& query) {
        std::vector<Vec2> points = peer.points(askPeer(query));
        std::ranges::transform(points, points.begin(), [&](Vec2 point) { return space.toMetres(point); });
        return points;
    });
    const auto count = static_cast<double>(course.queries.size());
    fmt::print("{:<12} query {:6.2f} us against {:6.1f}, {:4.1f}x | build {:5.2f} ms against {:5.1f}, {:4.1f}x | "
               "length {:.4f}, "
               "worst {:.3f} ({:.3f} of the roomy way), against {:.3f}, {:.2f} | failed {} against {} | through walls "
               "{} against {}\n",
               name, ourTime / count, theirTime / count, theirTime / ourTime, ourBuild / 1000, theirBuild / 1000,
               theirBuild / ourBuild, ours.mean, ours.worst, ours.worstAgainstRoomy, theirs.mean, theirs.worst,
               ours.failed, theirs.failed, ours.throughWalls, theirs.throughWalls);
    return {theirTime / ourTime, theirBuild / ourBuild};
}

NavCase generatedCase(std::uint64_t seed, double radius) {
    NavCase course = rotatedHouses(seed, 300, {radius, 0.5});
    addQueries(course, 500);
    return course;
}

void report(benchmark::State& state, const std::vector<Speedups>& all) {
    double queries = 1;
    double builds = 1;
    for (const Speedups& one : all) {
        queries *= one.query;
        builds *= one.build;
    }
    state.counters["query_speedup"] = std::pow(queries, 1.0 / static_cast<double>(all.size()));
    state.counters["least_query_speedup"] = std::ranges::min(all, {}, &Speedups::query).query;
    state.counters["build_speedup"] = std::pow(builds, 1.0 / static_cast<double>(all.size()));
}

void detourPointAgent(benchmark::State& state) {
    std::vector<Speedups> all;
    while (state.KeepRunning()) {
        for (const char* name : movingAiMaps) {
            const auto course = movingAiCase(name);
            all.push_back(
                course ? compareOn(name, *course)
                       : compareOn(fmt::format("generated {}", all.size() + 1), generatedCase(all.size() + 1, 0)));
        }
    }
    report(state, all);
}

void detourWithRadius(benchmark::State& state) {
    std::vector<Speedups> all;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            all.push_back(compareOn(fmt::format("generated {}", seed), generatedCase(seed, 0.5)));
        }
    }
    report(state, all);
}

void detourAmongRocks(benchmark::State& state) {
    while (state.KeepRunning()) {
        report(state, {compareOn("rocks", scatteredRocks(1, 512, 200))});
    }
}

void navmeshGrowth(benchmark::State& state) {
    const NavCase small = rotatedHouses(1, 600, {});
    const NavCase large = rotatedHouses(1, 600 * std::sqrt(10), {});
    while (state.KeepRunning()) {
        const auto [smallTime, largeTime] =
            race([&] { benchmark::DoNotOptimize(small.build()); }, [&] { benchmark::DoNotOptimize(large.build()); });
        state.counters["small_ms"] = smallTime / 1000;
        state.counters["large_ms"] = largeTime / 1000;
    }
    state.counters["small_MiB"] = static_cast<double>(small.build()->bytes()) / mebibyte;
    state.counters["large_MiB"] = static_cast<double>(large.build()->bytes()) / mebibyte;
    state.counters["walls_ratio"] = static_cast<double>(large.solids.size()) / static_cast<double>(small.solids.size());
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(detourPointAgent)->Apply(once);
BENCHMARK(detourWithRadius)->Apply(once);
BENCHMARK(detourAmongRocks)->Apply(once);
BENCHMARK(navmeshGrowth)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

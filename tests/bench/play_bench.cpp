// How well the shipped trees play.

#include "core/sim/simulation.h"
#include "tests/bench/bench.h"

#include <set>

using namespace botscope;
using namespace botscope::bench;

namespace {

void survivalLifetime(benchmark::State& state, const char* treeName) {
    struct Life {
        double seconds = 0;
        double score = 0;
        std::set<NodeId> actions;
    };
    std::vector<Life> lives;
    while (state.KeepRunning()) {
        lives = onAllCores(100, [&](std::size_t index) {
            Simulation simulation(generated("survival", index + 1, {{treeName}}));
            Life life;
            while (!simulation.finished()) {
                simulation.step();
                life.actions.insert(simulation.world().agents.front().decision.action);
            }
            life.seconds = simulation.tick().seconds();
            life.score = simulation.totals().front();
            return life;
        });
    }
    std::vector<double> seconds;
    std::vector<double> scores;
    std::set<NodeId> used;
    for (const Life& life : lives) {
        seconds.push_back(life.seconds);
        scores.push_back(life.score);
        used.insert(life.actions.begin(), life.actions.end());
    }
    state.counters["median_lifetime_s"] = median(seconds);
    state.counters["median_score"] = median(scores);
    const auto tree = generated("survival", 1, {{treeName}}).scene->squads.front().tree;
    std::string unused;
    for (std::size_t i = 0; i < tree->nodes.size(); ++i) {
        if (tree->nodes[i].role != NodeRole::Action) {
            continue;
        }
        state.counters["actions"] += 1;
        state.counters["actions_used"] += used.contains(NodeId(i)) ? 1 : 0;
        unused += used.contains(NodeId(i)) ? "" : " never: " + tree->pathName(NodeId(i));
    }
    state.SetLabel(unused);
}

/// Counts the times that a bot wants to move for five seconds on end and gets less than a metre from where it was.
class StuckWatch {
public:
    explicit StuckWatch(std::size_t agents) : anchors_(agents) {}

    int check(const Simulation& simulation, std::size_t index) {
        const Agent& agent = simulation.world().agents[index];
        const Tree& tree = *simulation.scene().squad(agent.squad).tree;
        const std::string_view leaf =
            agent.decision.action.valid() ? std::string_view(tree.label(agent.decision.action).type) : "";
        const bool wantsToMove =
            agent.decision.running && (leaf == "MoveTo" || leaf == "Pursue" || leaf == "WalkBySight");
        auto& [place, since] = anchors_[index];
        const bool stuck = simulation.tick() - since >= 5 * ticksPerSecond;
        if (stuck || !wantsToMove || distance(place, agent.body.position) >= 1) {
            anchors_[index] = {agent.body.position, simulation.tick()};
        }
        return stuck ? 1 : 0;
    }

private:
    std::vector<std::pair<Vec2, Tick>> anchors_;
};

struct Match {
    /// For the first tree, then the second.
    std::array<double, 2> scores{};
    std::array<int, 2> stuck{};
    std::array<int, 2> kills{};
};

Match playMatch(std::uint64_t seed, const char* first, const char* second, bool swapped) {
    Simulation simulation(generated("domination", seed, {{swapped ? second : first}, {swapped ? first : second}}));
    const World& world = simulation.world();
    const auto sideOf = [&](std::size_t agent) { return (world.agents[agent].team == TeamId(0)) == swapped ? 1 : 0; };
    StuckWatch watch(world.agents.size());
    const EventKindId death = simulation.scene().findEventKind("death");
    Match match;
    while (simulation.tick() < Tick(18'000)) {
        simulation.step();
        for (std::size_t i = 0; i < world.agents.size(); ++i) {
            match.stuck[sideOf(i)] += watch.check(simulation, i);
        }
        for (const Event& event : world.events) {
            match.kills[1 - sideOf(event.actor.index())] += event.kind == death ? 1 : 0;
        }
    }
    match.scores = {simulation.totals()[swapped ? 1 : 0], simulation.totals()[swapped ? 0 : 1]};
    return match;
}

void matches(benchmark::State& state, const char* first, const char* second, bool swapSides) {
    constexpr std::size_t count = 200;
    std::vector<Match> played;
    while (state.KeepRunning()) {
        played = onAllCores(
            count, [&](std::size_t index) { return playMatch(index + 1, first, second, swapSides && index % 2 == 1); });
    }
    for (const Match& match : played) {
        for (const int side : {0, 1}) {
            const std::string prefix = side == 0 ? "first_" : "second_";
            state.counters[prefix + "wins_%"] += match.scores[side] > match.scores[1 - side] ? 100.0 / count : 0;
            state.counters[prefix + "score"] += match.scores[side] / count;
            state.counters[prefix + "kills"] += static_cast<double>(match.kills[side]) / count;
            state.counters[prefix + "stuck"] += match.stuck[side];
        }
    }
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK_CAPTURE(survivalLifetime, classic, "classic")->Apply(once);
BENCHMARK_CAPTURE(survivalLifetime, wanderer, "wanderer")->Apply(once);
BENCHMARK_CAPTURE(matches, classic_rookie, "classic", "rookie", true)->Apply(once);
BENCHMARK_CAPTURE(matches, classic_classic, "classic", "classic", false)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

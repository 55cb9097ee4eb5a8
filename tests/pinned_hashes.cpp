// Pins a state hash for each game, with solid bodies and without. They hold under GCC and Clang, optimised or not. A
// change of the rules or the trees moves them; nothing else may.

#include "core/run/catalog.h"
#include "core/run/setup.h"
#include "core/sim/simulation.h"

#include <iostream>

using namespace botscope;

namespace {

struct Pin {
    std::string_view game;
    double solidBodies = 0;
    std::string_view hash;
};

constexpr Seed pinnedSeed{1};
constexpr Tick pinnedTick{7200};
/// Those without solid bodies are the first release's.
constexpr std::array pins{Pin{"survival", 0, "ad27a743e989842d"}, Pin{"domination", 0, "59e54446f75eaa56"},
                          Pin{"survival", 1, "5a9dad85f4c11dc1"}, Pin{"domination", 1, "e1af4f78ad72159e"}};

/// Of a run on the map that the seed generates.
Result<Hash> hashOfRun(const Pin& pin) {
    const auto game = findGame(pin.game);
    RETURN_IF_FAILED(game);
    const auto map = generateMap(**game, pinnedSeed);
    RETURN_IF_FAILED(map);
    Diagnostics warnings;
    const auto scenario = prepareScenario(
        *map, {.game = *game, .seed = pinnedSeed, .rules = {{"solid_bodies", pin.solidBodies}}}, warnings);
    RETURN_IF_FAILED(scenario);
    Simulation simulation(*scenario);
    while (simulation.tick() < pinnedTick) {
        simulation.step();
    }
    return simulation.hash();
}

} // namespace

int main() {
    int status = 0;
    for (const Pin& pin : pins) {
        const auto hash = hashOfRun(pin);
        const std::string found = hash ? hash->hex() : hash.error().front().message().text();
        if (found == pin.hash) {
            std::cout << pin.game << ": " << found << ", as pinned\n";
        } else {
            std::cout << pin.game << ": " << found << ", but " << pin.hash << " is pinned\n";
            status = 1;
        }
    }
    return status;
}

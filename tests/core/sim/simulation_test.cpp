#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

Hash hashAt(Simulation& simulation, int tick) {
    while (simulation.tick() < Tick(tick)) {
        simulation.step();
    }
    return simulation.hash();
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSameSeedGivesTheSameHash() {
        for (const GameType* type : games()) {
            const Map map = must(generateMap(*type, {1}));
            const auto hashOfSeed = [&](std::uint64_t seed) {
                Simulation simulation(scenario(map, {.game = type, .seed = {seed}}));
                return hashAt(simulation, 3000).hex();
            };
            QCOMPARE(hashOfSeed(4), hashOfSeed(4));
            QVERIFY(hashOfSeed(4) != hashOfSeed(5));
        }
    }

    void goingOnFromAKeyframeEqualsNeverStopping() {
        for (const GameType* type : games()) {
            const Scenario shared = generatedScenario(type->id.c_str(), 8);
            Simulation straight(shared);
            auto hopping = std::make_unique<Simulation>(shared);
            for (int tick = 1; tick < 6000; tick += 37) {
                QCOMPARE(hashAt(*hopping, tick).hex(), hashAt(straight, tick).hex());
                const Bytes keyframe = hopping->save();
                hopping = std::make_unique<Simulation>(shared);
                must(hopping->restore(keyframe));
            }
        }
    }

    void anyNumberOfWorkersGivesTheSameHashAlsoAcrossPendingRequests() {
        const Map map = must(generateMap(game("domination"), {3}, 400));
        const Scenario crowd = scenario(map, {.game = &game("domination"),
                                              .squads = {{"classic", 300}, {"classic", 300}},
                                              .rules = {{"path_budget", 20}}});
        Simulation alone(crowd, 0);
        hashAt(alone, 10);
        const auto served = std::ranges::count_if(alone.world().agents, &Agent::steered);
        QVERIFY(served > 0 && served < 600);
        const Bytes keyframe = alone.save();
        const std::string expected = hashAt(alone, 900).hex();
        for (const int workers : {0, 1, 4}) {
            Simulation threaded(crowd, workers);
            QCOMPARE(hashAt(threaded, 900).hex(), expected);
            must(threaded.restore(keyframe));
            QCOMPARE(hashAt(threaded, 900).hex(), expected);
        }
    }

    void aCrowdThatTheWorkersShareGivesTheSameHash() {
        const Map map = must(generateMap(game("domination"), {3}, 500));
        const Scenario crowd =
            scenario(map, {.game = &game("domination"),
                           .squads = {{"classic", crowdWorthSharing / 2}, {"rookie", crowdWorthSharing / 2}}});
        Simulation alone(crowd, 0);
        const std::string expected = hashAt(alone, 600).hex();
        const auto isDead = [](const Agent& agent) { return !agent.alive; };
        QVERIFY(std::ranges::any_of(alone.world().agents, isDead));
        for (const int workers : {1, 4}) {
            Simulation shared(crowd, workers);
            QCOMPARE(hashAt(shared, 600).hex(), expected);
        }
    }

    void aBadKeyframeLeavesTheStateAsItWas() {
        Simulation simulation(generatedScenario("survival", 2));
        const Bytes early = simulation.save();
        const Hash before = hashAt(simulation, 500);
        for (std::size_t size = 0; size < early.size(); size += 97) {
            VERIFY_CONTAINS(simulation.restore(early.substr(0, size)), "the keyframe is damaged");
            QCOMPARE(simulation.hash().hex(), before.hex());
        }
    }

    void noBodyIsEverInsideAWall() {
        for (const GameType* type : games()) {
            for (std::uint64_t seed = 0; seed < 50; ++seed) {
                Simulation simulation(generatedScenario(type->id.c_str(), seed));
                const Walls& walls = simulation.world().walls();
                const auto isClear = [&](const Entity& entity) {
                    // Frames round positions to centimetres.
                    return !isBody(entity, simulation.scene()) || !entity.present ||
                           walls.fits(entity.position, entity.radius - 0.01);
                };
                while (simulation.tick() < Tick(2400) && !simulation.finished()) {
                    simulation.step();
                    QVERIFY2(std::ranges::all_of(simulation.frame().entities, isClear),
                             qPrintable(QString("seed %1").arg(seed)));
                }
            }
        }
    }
};

BOTSCOPE_SUITE(simulation, SimulationTest)
#include "simulation_test.moc"

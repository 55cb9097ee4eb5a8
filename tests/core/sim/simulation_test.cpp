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
                while (simulation.tick() < Tick(2400) && !simulation.finished()) {
                    simulation.step();
                    for (const Entity& entity : simulation.frame().entities) {
                        const bool isBody = entity.kind == EntityKind::Agent || entity.kind == EntityKind::Enemy;
                        // Frames round positions to centimetres.
                        if (isBody && entity.present && !walls.fits(entity.position, entity.radius - 0.01)) {
                            QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(simulation.tick().value)));
                        }
                    }
                }
            }
        }
    }
};

BOTSCOPE_SUITE(simulation, SimulationTest)
#include "simulation_test.moc"

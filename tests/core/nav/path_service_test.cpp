#include "core/nav/path_service.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class PathServiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersComeInOrderAtTheScheduledTicksWithAnyWorkers() {
        const Rect bounds{{0, 0}, {120, 120}};
        Random random({1}, "service");
        const auto mesh = must(NavMesh::build(std::make_shared<Walls>(bounds, randomSolids(random, bounds, 40)), {}));
        Pathfinder direct(mesh);
        for (const int workers : {0, 1, 4}) {
            PathService service(mesh, {.delay = 2, .budget = 3}, workers);
            const std::map<int, int> askedAt{{1, 7}, {2, 3}, {9, 1}};
            std::vector<int> answeredAt;
            int asked = 0;
            for (int tick = 1; tick < 15; ++tick) {
                std::vector<PathRequest> requests(askedAt.contains(tick) ? askedAt.at(tick) : 0);
                std::ranges::generate(requests, [&] {
                    return PathRequest{AgentId(asked++), randomPointIn(random, bounds), randomPointIn(random, bounds)};
                });
                service.submit(requests, Tick(tick));
                service.deliver(Tick(tick), [&](const PathRequest& request, const NavPath& path) {
                    QCOMPARE(request.agent.index(), answeredAt.size());
                    QVERIFY(path.points == direct.find(request.from, request.to).points);
                    answeredAt.push_back(tick);
                });
                service.restore(service.pending()); // As at a keyframe, while the workers are busy.
            }
            QCOMPARE(answeredAt, std::vector({3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 11}));
        }
    }

    void theTeamsTakeTurnsAtTheBudget() {
        const Map map = must(generateMap(game("domination"), {2}));
        Simulation simulation(scenario(map, {.game = &game("domination"),
                                             .squads = {{"classic", 20}, {"classic", 20}},
                                             .rules = {{"path_budget", 4}}}));
        for (int tick = 1; tick <= 13; ++tick) {
            simulation.step();
            std::array<int, 2> served{};
            for (const Agent& agent : simulation.world().agents) {
                served[agent.team.index()] += agent.steered ? 1 : 0;
            }
            QCOMPARE(served[0], std::max(0, tick - 3) * 2);
            QCOMPARE(served[1], served[0]);
        }
    }

    void withoutABudgetEveryoneIsServedAtOnce() {
        const Map map = must(generateMap(game("domination"), {2}));
        Simulation simulation(scenario(map, {.game = &game("domination"),
                                             .squads = {{"classic", 90}, {"classic", 90}},
                                             .rules = {{"path_budget", 0}}}),
                              2);
        simulation.step();
        simulation.step();
        QVERIFY(std::ranges::all_of(simulation.world().agents, &Agent::steered));
    }
};

BOTSCOPE_SUITE(path_service, PathServiceTest)
#include "path_service_test.moc"

#include "core/steering/behaviours.h"
#include "tests/support/random_shapes.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr Rect yard{{0, 0}, {100, 100}};
constexpr Body heavy{.position = {50, 50}, .radius = 0.8, .topSpeed = 10, .acceleration = 6};

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seekAndFleePullOppositeWays() {
        QVERIFY(seek(heavy, {60, 50}) == Vec2(6, 0));
        QVERIFY(flee(heavy, {60, 50}) == Vec2(-6, 0));
    }

    void pursueAndEvadeLookAhead() {
        QVERIFY(pursue(heavy, {60, 50}, {0, 5}).y > 1);
        QVERIFY(evade(heavy, {60, 50}, {0, 5}).y < -1);
        QVERIFY(evade(heavy, {52, 50}, {-50, 0}).x < 0);
    }

    void arriveStopsOnTheTargetWithoutOvershooting() {
        const Walls walls(yard, {});
        Body body = heavy;
        for (int i = 0; i < 600; ++i) {
            advance(body, arrive(body, {90, 50}), walls);
            QVERIFY(body.position.x < 90.05);
        }
        QVERIFY(distance(body.position, {90, 50}) < 0.02);
    }

    void avoidanceActsOnlyOnAWallWithinBrakingDistance() {
        const Walls walls(yard, {});
        Body body = heavy;
        body.velocity = {10, 0};
        QVERIFY(avoidWalls(body, walls) == Vec2());
        body.position.x = 93;
        QVERIFY(avoidWalls(body, walls).x < -5);
    }

    void separationPartsBodiesOnOneSpot() {
        const std::vector<PointIndex::Entry> entries{{heavy.position, 0}, {heavy.position, 1}};
        PointIndex index;
        index.rebuild(yard, 3, entries);
        QVERIFY(distance(separate(heavy, 0, index), separate(heavy, 1, index)) > 6);
    }

    void theBlendKeepsItsPartsAndClampsTheSum() {
        Blend blend;
        blend.add(Behaviour::Seek, {6, 0});
        blend.add(Behaviour::Separation, {0, 4}, 2);
        QVERIFY(blend.part(Behaviour::Separation) == Vec2(0, 8));
        QVERIFY(distance(blend.total(heavy), {3.6, 4.8}) < 1e-12);
    }

    void aBodySlidesAlongAWall() {
        const Walls walls(yard, {});
        Body body = heavy;
        body.position = {20, 1};
        for (int i = 0; i < 240; ++i) {
            advance(body, {4, -4}, walls);
        }
        QVERIFY(body.position.x > 40);
        VERIFY_NEAR(body.position.y, 0.8, 0.001);
    }

    void noSpeedTakesABodyIntoOrThroughAWall() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random({seed}, "tunnel");
            const Walls walls(yard, randomSolids(random, yard, 40));
            Body body{.radius = 0.3, .topSpeed = seed % 2 == 0 ? 900.0 : 9.0, .acceleration = 1e5};
            while (!walls.fits(body.position, body.radius)) {
                body.position = randomPointIn(random, yard);
            }
            Vec2 push;
            for (int i = 0; i < 1500; ++i) {
                if (i % 50 == 0) {
                    push = direction(random.between(0, 360)) * body.acceleration;
                }
                advance(body, push, walls);
                QVERIFY(walls.fits(body.position, body.radius - 1e-6));
            }
        }
    }

    void aHeavyBodyFollowsAPathThroughADoorAndStops() {
        const House house{{50, 50}, {24, 18}, 20, 2, {{Side::East, 0, 4}}};
        const auto mesh = must(NavMesh::build(std::make_shared<Walls>(yard, house.walls()), {0.8, 0.5}));
        Body body = heavy;
        body.position = {5, 45};
        PathProgress path{Pathfinder(mesh).find(body.position, {45, 50}).points, 1};
        const double length = NavPath{.points = path.points}.length();
        double travelled = 0;
        for (int i = 0; i < 25 * ticksPerSecond; ++i) {
            const Vec2 before = body.position;
            passWaypoints(body, mesh->walls(), path);
            advance(body, limited(followPath(body, path.ahead()) + avoidWalls(body, mesh->walls()), body.acceleration),
                    mesh->walls());
            travelled += distance(before, body.position);
        }
        QVERIFY(distance(body.position, {45, 50}) < 0.05);
        QVERIFY2(travelled < length * 1.1, qPrintable(QString::number(travelled / length)));
    }
};

BOTSCOPE_SUITE(steering, SteeringTest)
#include "steering_test.moc"

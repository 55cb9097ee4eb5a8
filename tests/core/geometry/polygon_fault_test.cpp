#include "core/geometry/clipping.h"
#include "core/geometry/grid_outlines.h"
#include "core/geometry/maths.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// On so coarse a grid that edges often touch and overlap.
Ring randomRing(Random& random, int least, int most, int corners) {
    Ring ring;
    while (std::ssize(ring) < corners) {
        ring.push_back({random.integer(least, most) * 1.0, random.integer(least, most) * 1.0});
    }
    return ring;
}

std::string textOf(const Polygon& polygon) {
    std::string text;
    for (std::size_t i = 0; i <= polygon.holes.size(); ++i) {
        for (const Vec2 point : i == 0 ? polygon.outline : polygon.holes[i - 1]) {
            text += formatNumber(point.x) + "," + formatNumber(point.y) + " ";
        }
        text += "| ";
    }
    return text;
}

/// Whether any point of a fine grid lies in a hole where there is nothing left to take away.
bool hasMisplacedHole(const Polygon& polygon) {
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 80; ++column) {
            const Vec2 point{0.0137 + column * 0.1, 0.0071 + row * 0.1};
            const auto holes =
                std::ranges::count_if(polygon.holes, [&](const Ring& hole) { return contains(Polygon{hole}, point); });
            if (holes > (contains(Polygon{polygon.outline}, point) ? 1 : 0)) {
                return true;
            }
        }
    }
    return false;
}

Polygon star(int corners) {
    Polygon polygon;
    for (int i = 0; i < corners; ++i) {
        polygon.outline.push_back(Vec2{500, 500} + direction(fullTurn * i / corners) * (i % 2 == 0 ? 400 : 200));
    }
    return polygon;
}

} // namespace

class PolygonFaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// For polygons this small, faultOf asks Boost. That can overlook a misplaced hole which touches another ring.
    void theSweepAgreesWithBoost() {
        Random random({1}, "polygons");
        std::array<int, 2> verdicts{};
        for (int i = 0; i < 60'000; ++i) {
            Polygon polygon =
                i % 2 == 0 ? Polygon::of({{0, 0}, {8, 8}}) : Polygon{randomRing(random, 0, 8, random.integer(3, 7))};
            for (int holes = random.integer(0, 3); holes > 0; --holes) {
                const int corner = random.integer(0, 5);
                polygon.holes.push_back(randomRing(random, corner, corner + 3, random.integer(3, 4)));
            }
            const bool valid = faultOf(polygon) == PolygonFault::None;
            if ((faultBySweep(polygon) == PolygonFault::None) != valid) {
                QVERIFY2(valid && hasMisplacedHole(polygon), textOf(polygon).c_str());
            }
            ++verdicts[valid ? 1 : 0];
        }
        QVERIFY(verdicts[0] > 10'000 && verdicts[1] > 10'000);
    }

    void theOutlinesOfAGridAreValidAtAnyAngle() {
        Random random({2}, "cells");
        for (int i = 0; i < 60; ++i) {
            CellGrid grid{40, 40};
            while (grid.solid.size() < 1600) {
                grid.solid.push_back(random.chance(0.7));
            }
            const Vec2 turn = direction(i * 7.5);
            for (Polygon& polygon : outlinesOf(grid, 0.3)) {
                polygon.forEachPoint([&](Vec2& point) { point = Vec2{1000.1, -70.7} + rotated(point, turn); });
                QVERIFY2(faultBySweep(polygon) == PolygonFault::None, qPrintable(QString::number(i)));
            }
        }
    }

    void eachFaultIsFoundInALargePolygon() {
        const Polygon sound = star(5000);
        QVERIFY(faultOf(sound) == PolygonFault::None);
        Polygon crossed = sound;
        std::swap(crossed.outline[3000], crossed.outline[3002]);
        QVERIFY(faultOf(crossed) == PolygonFault::CrossesItself);
        const auto withHoles = [&](const std::vector<Rect>& holes) {
            Polygon polygon = sound;
            for (const Rect& hole : holes) {
                polygon.holes.push_back(Polygon::of(hole).outline);
            }
            return faultOf(polygon);
        };
        QVERIFY(withHoles({{{450, 450}, {500, 500}}, {{500, 500}, {550, 550}}}) == PolygonFault::None);
        QVERIFY(withHoles({{{450, 450}, {550, 550}}, {{490, 490}, {510, 510}}}) == PolygonFault::BadHole);
        QVERIFY(withHoles({{{0, 0}, {10, 10}}}) == PolygonFault::BadHole);
        QVERIFY(withHoles({{{450, 450}, {800, 550}}}) == PolygonFault::CrossesItself);
        QVERIFY(faultOf({Ring(1000, Vec2{1, 2})}) == PolygonFault::NoArea);
    }
};

BOTSCOPE_SUITE(polygon_fault, PolygonFaultTest)
#include "polygon_fault_test.moc"

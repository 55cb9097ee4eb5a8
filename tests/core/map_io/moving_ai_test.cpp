#include "core/geometry/clipping.h"
#include "core/map_io/moving_ai.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class MovingAiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGridBecomesOutlinesWithHoles() {
        const Map map = must(mapOfGrid(
            must(parseGrid("type octile\r\nheight 3\r\nWidth 5\r\nmap\r\n@@@.G\r\n@.T.W\r\n@@O.S\r\n\r\n")), 2));
        QVERIFY(map.bounds == Rect({0, 0}, {10, 6}));
        QCOMPARE(map.objects.size(), 2U);
        const auto& ring = std::get<Polygon>(map.objects[0].shape);
        QVERIFY(ring.outline.size() == 4 && ring.holes.size() == 1 && boundsOf(ring.holes[0]) == Rect({2, 2}, {4, 4}));
        QVERIFY(map.objects[1].bounds() == Rect({8, 2}, {10, 4}));
    }

    void outlinesAreValidAndCoverExactlyTheSolidCells() {
        Random random({1}, "grids");
        for (int round = 0; round < 150; ++round) {
            CellGrid grid{random.integer(1, 14), random.integer(1, 14)};
            const double density = random.between(0.2, 0.9);
            while (std::ssize(grid.solid) < static_cast<std::ptrdiff_t>(grid.width) * grid.height) {
                grid.solid.push_back(random.chance(density));
            }
            const std::vector<Polygon> outlines = outlinesOf(grid, 1);
            for (const Polygon& outline : outlines) {
                QCOMPARE(faultOf(outline), PolygonFault::None);
            }
            for (int cell = 0; cell < std::ssize(grid.solid); ++cell) {
                const auto [y, x] = std::div(cell, grid.width);
                const Vec2 centre{x + 0.5, y + 0.5};
                QCOMPARE(std::ranges::count_if(outlines, [&](const Polygon& one) { return contains(one, centre); }),
                         grid.solid[cell] ? 1 : 0);
            }
        }
    }

    void badGridsNameTheLineAndTheCause() {
        const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
        const std::map<std::string, std::string> cases{
            {header + "...\n", "line 5: the file is cut off: it has 1 of its 2 rows"},
            {header + "...\n..", "line 6: this row has 2 cells, but the width is 3"},
            {header + "...\n.x.", "line 6, column 2: a cell must be one of"},
            {header + "...\n...\n...", "line 7: there are more rows"},
            {"type octile\nheight 99999999", "line 2: the height must be a whole number from 1 to 8192"},
            {"type octile\nheight 2", "cut off before the line \"map\""},
            {"{}", "line 1: this is not a Moving AI grid"}};
        for (const auto& [text, expected] : cases) {
            VERIFY_CONTAINS(parseGrid(text), expected);
        }
    }

    void scenariosReadWithTabsOrSpaces() {
        for (const char* text : {"version 1\r\n0\tmy maps/a.map\t9\t9\t1\t2\t3\t4\t2.83\r\n\r\n",
                                 "version 1.0\n0 a.map 9 9 1 2 3 4 2.83"}) {
            const std::vector<GridQuery> queries = must(parseGridQueries(text));
            QVERIFY(queries.size() == 1 && queries[0].from == Vec2(1.5, 2.5) && queries[0].to == Vec2(3.5, 4.5) &&
                    queries[0].line == 2);
        }
        VERIFY_CONTAINS(parseGridQueries("version 1\n0 a.map 9 9 1 2"), "line 2: a row needs 9 columns");
        VERIFY_CONTAINS(parseGridQueries("version 1\n0 a.map 9 9 1 x 3 4 5"),
                        "line 2: \"x\" is not the number of a cell");
    }
};

BOTSCOPE_SUITE(moving_ai, MovingAiTest)
#include "moving_ai_test.moc"

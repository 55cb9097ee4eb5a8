#include "core/map/validation.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "core/map_io/moving_ai.h"
#include "core/map_io/object_count.h"
#include "core/tree_xml/tree_markup.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

namespace {

std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void objectsInJsonAreCountedAcrossLayers() {
        const std::string half =
            "[" + repeated("{},", mostMapObjects / 2 - 1) + "{\"name\": \"\\\",]\", \"at\": [1, 2]}]";
        const std::string full = "{\"layers\": [{\"objects\": " + half + "}, {\"objects\": [ ]}, {\"Objects\": " + half;
        QVERIFY(!listsTooManyObjects(full + "}, {\"name\": \"objects\", \"data\": [1, 2]}]}"));
        QVERIFY(listsTooManyObjects(full + "}, {\"objects\": [{}]}]}"));

        Diagnostics warnings;
        const Scratch scratch;
        VERIFY_CONTAINS(loadMap(scratch.write("many.tmj", full + "}, {\"objects\": [{}]}]}"), warnings),
                        "many.tmj: a map may have 1000000 objects at most");
        VERIFY_CONTAINS(parseBotmap("{\"objects\": [" + repeated("0,", mostMapObjects), warnings), "1000000 objects");
    }

    void objectsInXmlAreCountedByTheirWholeTag() {
        const std::string full = "<map><objectgroup>" + repeated("<object/>", mostMapObjects);
        QVERIFY(!tagsTooManyObjects(full + "<object"));

        Diagnostics warnings;
        const Scratch scratch;
        VERIFY_CONTAINS(loadMap(scratch.write("many.tmx", full + "<object\n/>"), warnings), "1000000 objects at most");
    }

    void holesCountAsOutlines() {
        const CellGrid grid = must(parseGrid("height 3\nwidth 7\nmap\n@@@@@.@\n@.@.@..\n@@@@@.."));
        QCOMPARE(outlinesWithin(4, grid, 1).value().size(), 2U);
        QVERIFY(!outlinesWithin(3, grid, 1));
    }

    void aTreeFileHasALimitOfElements() {
        QVERIFY(parseMarkup("<root>" + repeated("<A/>", 199'999) + "</root>"));
        VERIFY_CONTAINS(parseMarkup("<root>" + repeated("<A/>", 200'000) + "</root>"), "200000 elements at most");
    }

    void aMapIsRecognisedWhereverItsFormatStands() {
        const Scratch scratch;
        for (std::size_t padding = 65'500; padding < 65'540; ++padding) {
            Diagnostics warnings;
            const std::string text =
                "{" + std::string(padding, ' ') +
                "\"format\": \"Botscope-Map\", \"version\": 1, \"bounds\": [0, 0, 9, 9], \"objects\": []}";
            QCOMPARE(must(loadMap(scratch.write("late.json", text), warnings)).bounds.width(), 9.0);
        }
    }
};

BOTSCOPE_SUITE(limits, LimitsTest)
#include "limits_test.moc"

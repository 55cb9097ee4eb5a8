#include "core/analysis/difference.h"
#include "core/analysis/node_counts.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;
using Kind = Intervention::Kind;

namespace {

std::shared_ptr<const TreeSource> treeFrom(const std::string& root) {
    Diagnostics warnings;
    return must(parseTreeXml(treeXml(root), "test.xml", warnings));
}

std::string refusal(const Recording& recording, const Intervention& change) {
    Diagnostics warnings;
    return plain(startBranch(recording, {Tick(50), {change}}, warnings));
}

} // namespace

class BranchTest : public QObject {
    Q_OBJECT

    Recorded survival_{generatedScenario("survival", 3), 1300};
    Recorded domination_{generatedScenario("domination", 3), 1300};

private Q_SLOTS:
    void aBranchWithNoChangeEndsOnTheOriginalsHash() {
        const Scratch scratch;
        Random random({1}, "forks");
        for (const Recorded* original : {&survival_, &domination_}) {
            Diagnostics warnings;
            must(original->recording->saveCopy(scratch.path("run.botrec")));
            const auto file = must(Recording::open(scratch.path("run.botrec"), warnings));
            for (const int tick : {0, 239, 240, 600, 1300, random.integer(1, 1299), random.integer(1, 1299)}) {
                const Recorded branch(*file, tick, {});
                QCOMPARE(branch.hash.hex(), original->hash.hex());
                QCOMPARE(plain(branch.warnings), "");
                QVERIFY(!firstDifference(*file, *branch.recording));
            }
        }
    }

    void interventionsAreStoredAndRepeated() {
        const Scratch scratch;
        const Vec2 here = survival_.at(300).entities[0].position;
        const Recorded first(*survival_.recording, 300,
                             {{.kind = Kind::Item, .name = "food", .at = here},
                              {.kind = Kind::Enemy, .name = "heavy", .at = here + Vec2{3, 0}},
                              {.kind = Kind::Rule, .name = "speed", .value = 3}});
        Diagnostics warnings;
        const Recorded second(*first.recording, 700,
                              {{.kind = Kind::Tree, .tree = must(loadTree(game("survival"), "wanderer", warnings))}});
        must(second.recording->saveCopy(scratch.path("b.botrec")));
        const auto file = must(Recording::open(scratch.path("b.botrec"), warnings));
        QCOMPARE(file->segments().size(), 3U);
        VERIFY_CONTAINS(file->frame(Tick(301))->scene->describeInterventions(), "an enemy (heavy) is placed at");
        QCOMPARE(file->frame(Tick(700))->treeOf(AgentId(0))->source->origin, "classic");
        QCOMPARE(file->frame(Tick(701))->treeOf(AgentId(0))->source->origin, "wanderer");
        for (const int tick : {10, 300, 301, 700, 705}) {
            QCOMPARE(Recorded(*file, tick, {}).hash.hex(), second.hash.hex());
        }
        const Recorded third(*file, 500, {{Kind::Stat, AgentId(0), "energy", 4}});
        VERIFY_CONTAINS(third.warnings, "change after tick 700 is not repeated: Agent 0 runs wanderer");
    }

    void eachKindOfChangeShowsInTheNextFrame() {
        const Vec2 place = survival_.at(1200).entities[0].position;
        Recorded changed(*survival_.recording, 100,
                         {{Kind::Stat, AgentId(0), "Health", 4},
                          {.kind = Kind::Move, .at = place},
                          {.kind = Kind::Item, .name = "pistol", .at = place + Vec2{0.3, 0}},
                          {.kind = Kind::Enemy, .name = "runner", .at = survival_.at(900).entities[0].position},
                          {.kind = Kind::Rule, .name = "survival.hunger_rate", .value = 0}});
        QCOMPARE(changed.number(100, "health"), 10.0);
        QCOMPARE(changed.number(101, "health"), 4.0);
        QCOMPARE(changed.number(150, "energy"), changed.number(101, "energy"));
        const Frame& next = changed.at(101);
        QVERIFY(distance(next.entities[0].position, place) < 1);
        QCOMPARE(next.entities.size(), survival_.at(101).entities.size() + 2);
        QCOMPARE(plain(next.scene->labels[next.entities.back().label]), "runner");

        Recorded moved(*domination_.recording, 100,
                       {{.kind = Kind::Move, .agent = AgentId(7), .at = domination_.at(100).entities[0].position},
                        {Kind::Stat, AgentId(7), "ammo", 1}});
        QVERIFY(moved.number(101, "enemy_distance", 7) < 2);
        QCOMPARE(moved.number(101, "ammo", 7), 1.0);
    }

    void aNewTreeStartsAfreshAndKeepsTheBlackboardButANewRuleDoesNot() {
        const std::string wait = R"(<Sleep msec="5000"/><Script code="woke := 1"/><Sleep msec="99000"/></Sequence>)";
        const Recorded counting(
            *survival_.recording, 0,
            {{.kind = Kind::Tree, .tree = treeFrom(R"(<Sequence><Script code="n := 7; t := 'a' .. n"/>)" + wait)}});
        Recorded ruled(*counting.recording, 200, {{.kind = Kind::Rule, .name = "speed", .value = 2}});
        QCOMPARE(ruled.number(310, "woke"), 1.0);
        Recorded reloaded(
            *counting.recording, 200,
            {{.kind = Kind::Tree,
              .tree = treeFrom(R"(<Sequence><Script code="m := t == 'a7'; n := n + 1; t := t"/>)" + wait)}});
        QCOMPARE(reloaded.number(201, "n"), 8.0);
        QCOMPARE(reloaded.number(201, "m"), 1.0);
        QCOMPARE(reloaded.number(310, "woke"), 0.0);
        QCOMPARE(reloaded.number(510, "woke"), 1.0);

        const Tree& tree = *reloaded.at(510).treeOf(AgentId(0));
        const auto counts = countNodes(*reloaded.recording, {{Tick(), Tick(400)}}, AgentId(0), tree);
        QVERIFY(counts[0] == NodeCount({400, 0, 0}));
        QVERIFY(counts[1] == NodeCount({2, 2, 0}));
        QVERIFY(counts[3] == NodeCount());
    }

    void aChangeThatCannotBeMadeSaysWhy() {
        const Recording& alone = *survival_.recording;
        VERIFY_CONTAINS(refusal(alone, {Kind::Stat, AgentId(0), "helth", 1}), "health");
        VERIFY_CONTAINS(refusal(alone, {Kind::Stat, AgentId(0), "health", 11}), "from 0 to 10, not 11");
        VERIFY_CONTAINS(refusal(alone, {Kind::Stat, AgentId(0), "ammo", 3}), "carries no pistol");
        VERIFY_CONTAINS(refusal(alone, {Kind::Stat, AgentId(1), "health", 1}), "agent");
        VERIFY_CONTAINS(refusal(alone, {.kind = Kind::Move, .at = {-5, 0}}), "outside the map");
        VERIFY_CONTAINS(refusal(alone, {.kind = Kind::Rule, .name = "speed", .value = -1}), "speed");
        VERIFY_CONTAINS(refusal(alone, {.kind = Kind::Tree, .tree = treeFrom("<Fly/>")}), "Fly");
        VERIFY_CONTAINS(refusal(*domination_.recording, {.kind = Kind::Item, .name = "food", .at = {5, 5}}),
                        "no items");
    }

    void theFirstDifferenceNamesItsTickAgentAndCause() {
        const Recorded hungry(*survival_.recording, 500, {{.kind = Kind::Rule, .name = "hunger_rate", .value = 1}});
        auto found = firstDifference(*survival_.recording, *hungry.recording).value_or(Difference());
        QCOMPARE(found.tick.value, 502);
        VERIFY_CONTAINS(found.what, "Agent 0, energy");
        VERIFY_CONTAINS(found.cause, "survival.hunger_rate");

        const Recorded idle(*domination_.recording, 90,
                            {{.kind = Kind::Tree, .agent = AgentId(5), .tree = treeFrom(R"(<Sleep msec="99000"/>)")}});
        found = firstDifference(*domination_.recording, *idle.recording).value_or(Difference());
        QVERIFY(found.tick > Tick(90) && found.tick < Tick(95) && found.agent >= AgentId(5));
        QVERIFY(found.decidedAt == Tick(91));

        // Another tree or rule is no difference while the world is the same.
        const Recorded unused(*survival_.recording, 5, {{.kind = Kind::Rule, .name = "time_limit", .value = 999}});
        QVERIFY(!firstDifference(*survival_.recording, *unused.recording));
    }

    void aRecordingOfABuildThatSimulatesDifferentlySaysSo() {
        // The rules that it ran are not those that it records, as if the code had changed since.
        Scenario other = generatedScenario("survival", 3);
        must(other.rules.set({"hunger_rate", 0.5}));
        const Recorded old(other, 400);
        VERIFY_CONTAINS(Recorded(*old.recording, 0, {}).warnings, "a build that simulates differently");
        VERIFY_CONTAINS(Recorded(*old.recording, 300, {}).warnings, "departs from it at tick 2");

        Recording unfit;
        unfit.add(old.recording->frame(Tick()), "another layout");
        Diagnostics warnings;
        VERIFY_CONTAINS(resume(unfit, Tick(), 0, warnings), "cannot be continued");
    }

    void bookmarksAreKeptInTheFileInCopiesAndInBranches() {
        const Scratch scratch;
        Diagnostics warnings;
        const auto open = [&](const char* name) { return must(Recording::open(scratch.path(name), warnings)); };
        const Bookmarks notes{{Tick(5), {"früh, \"so\"", AgentId(0)}}, {Tick(900), {}}};
        must(survival_.recording->saveCopy(scratch.path("a.botrec")));
        must(open("a.botrec")->setBookmarks({{Tick(1), {"replaced"}}}));
        must(open("a.botrec")->setBookmarks(notes));
        must(open("a.botrec")->saveCopy(scratch.path("b.botrec")));
        QVERIFY(open("b.botrec")->bookmarks() == notes);
        QCOMPARE(plain(warnings), "");
        QCOMPARE(Recorded(*open("a.botrec"), 500, {}).recording->bookmarks().size(), 1U);

        const auto stale = open("a.botrec");
        const std::string cut = scratch.read("a.botrec").substr(0, scratch.read("a.botrec").size() / 2);
        scratch.write("a.botrec", cut);
        VERIFY_CONTAINS(stale->setBookmarks({}), "has changed");
        VERIFY_CONTAINS(open("a.botrec")->setBookmarks(notes), "cut short");
        QVERIFY(scratch.read("a.botrec") == cut);
    }

    void damageAnywhereCostsAtMostOneChunkAndShowsNothingFalse() {
        const Scratch scratch;
        Diagnostics none;
        const Recorded branch(*survival_.recording, 500,
                              {{.kind = Kind::Tree, .tree = must(loadTree(game("survival"), "wanderer", none))}});
        must(branch.recording->saveCopy(scratch.path("whole.botrec")));
        const std::string whole = scratch.read("whole.botrec");
        for (std::size_t at = botrecHeader().size(); at < whole.size(); at += whole.size() / 61) {
            std::string bytes = whole;
            bytes[at] = static_cast<char>(~bytes[at]);
            Diagnostics warnings;
            const auto opened = must(Recording::open(scratch.write("damaged.botrec", bytes), warnings));
            VERIFY_CONTAINS(warnings, "damaged");
            int frames = 0;
            for (const auto& block : opened->stretch(Tick(), lastPossibleTick).blocks) {
                frames += block.frames.count;
                QCOMPARE(block.scene->squads[0].tree->source->origin,
                         block.frames.first > Tick(500) ? "wanderer" : "classic");
            }
            QVERIFY(frames >= 1301 - 240);
        }
    }
};

BOTSCOPE_SUITE(branch, BranchTest)
#include "branch_test.moc"

// A log takes what a game has, in the form in which the game has it.

#include "core/analysis/agent_lookup.h"
#include "core/analysis/difference.h"
#include "core/analysis/findings.h"
#include "core/analysis/search.h"
#include "core/logs/json_log_writer.h"
#include "tests/support/imported.h"

#include <fstream>

using namespace botscope;
using namespace botscope::test;

namespace {

std::string headerWith(const std::string& keys = {}) {
    return R"({"format":"botscope-log","version":2)" + (keys.empty() ? "" : "," + keys) + "}\n";
}

const std::string hunterTree = R"("tree":{"type":"selector","name":"Top","children":[)"
                               R"({"type":"sequence","name":"Attack","children":[)"
                               R"({"type":"condition","name":"Near"},{"type":"action","name":"Chase"}]},)"
                               R"({"type":"action","name":"Patrol"}]})";

std::string line(const QString& text) {
    return text.toStdString() + "\n";
}

std::string findingsText(const Recording& recording) {
    std::string text;
    for (const Finding& finding : findingsOf(recording)) {
        text += finding.text.text() + "\n";
    }
    return text;
}

std::vector<TickRange> matchesOf(const Recording& recording, const char* condition) {
    std::vector<TickRange> ranges;
    for (const Match& match : must(findMatches(recording, {condition})).all) {
        ranges.push_back(match.ticks);
    }
    return ranges;
}

/// Guards who come and go at uneven times, with all that a line can have.
std::string busyLog(std::uint64_t seed) {
    Random random({seed}, "log");
    std::string text = headerWith(R"("units_per_metre":32,"y_up":true,"trees":{"hunter")" + hunterTree.substr(6) + "}");
    const std::array<QString, 7> extras{
        R"("state":{"name":"S%1","because":"noise %1"})",
        R"("tree":"hunter","nodes":[["Near","failure",["d",%1,"<",0]],["Patrol","running","round %1"]])",
        R"("choices":[{"name":"Needs","options":[{"name":"Eat","score":%1},{"name":"Nap","score":1.5,"parts":{"tired":1.5}}]}])",
        R"("draw":[{"layer":"l%1","circle":[1,2,3],"seconds":0.1},{"text":"hi","at":[%1,0]}])",
        R"("values":{"k%1":[1,"two"],"n":%1},"team":"t%1")",
        R"("events":["e%1"],"things":[{"id":"crate%1","kind":"crate","position":[%1,9]}])",
        R"("gone":true,"totals":{"gold":%1})"};
    double time = 0;
    for (int i = 0; i < 150; ++i) {
        time += random.between(0, 1) < 0.5 ? 0 : random.between(0.01, 0.05);
        const auto pick = [&](int count) { return static_cast<int>(random.between(0, count)); };
        text += line(QString(R"({"time":%1,"agent":"g%2","position":[%3,%4],%5})")
                         .arg(time)
                         .arg(pick(4))
                         .arg(pick(500))
                         .arg(pick(500))
                         .arg(extras[pick(extras.size())].arg(pick(4))));
    }
    return text;
}

/// Empty if both have the same ticks, times, worlds and explanations.
std::string howTheyDiffer(const Recording& one, const Recording& other) {
    if (one.firstTick() != other.firstTick() || one.lastTick() != other.lastTick()) {
        return "in their ticks";
    }
    if (const auto difference = firstDifference(one, other)) {
        return difference->what.text();
    }
    for (int tick = one.firstTick().value; tick <= one.lastTick().value; ++tick) {
        const FramePtr frame = one.frame(Tick(tick));
        if (std::abs(frame->seconds - other.clock().secondsAt(Tick(tick))) > 1e-5) {
            return "in the time of tick " + std::to_string(tick);
        }
        for (const std::uint32_t place : frame->agents()) {
            const int agent = frame->members()[place].agent().value;
            if (whyAt(one, tick, agent) != whyAt(other, tick, agent)) {
                return whyAt(one, tick, agent) + "\nagainst\n" + whyAt(other, tick, agent);
            }
        }
    }
    return {};
}

} // namespace

class AnyGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agentsComeAndGoUnderTheirOwnIds() {
        const Imported log("a.jsonl", headerWith() + R"({"time":0.1,"agent":"guard_17","team":"castle","position":[1,2]}
{"time":0.2,"agent":9007199254740993,"team":"wolves","name":"Alpha"}
{"time":0.2,"agent":7,"team":"sheep"}
{"time":0.3,"agent":"guard_17","gone":true}
{"time":0.4}
{"time":0.5,"agent":"guard_17"}
)");
        QCOMPARE(log.complaints(), "");
        const AgentId guard = must(findAgent(log.recording(), "guard_17"));
        QCOMPARE(must(findAgent(log.recording(), "9007199254740993")), must(findAgent(log.recording(), "alpha")));
        QCOMPARE(must(findAgent(log.recording(), "7")), AgentId(7));
        QCOMPARE(countAgents(log.recording()), 3U);
        QCOMPARE(log.at(1)->agents().size(), 1U);
        QCOMPARE(log.at(5)->scene->teams.size(), 3U);
        QVERIFY(log.at(4)->memberOf(guard) == nullptr && log.at(5)->memberOf(guard) != nullptr);
        VERIFY_CONTAINS(findAgentAt(log.recording(), *log.at(1), "7"), "it is there from tick 2 to 5");
    }

    void nothingIsShownThatWasNotLogged() {
        const Imported log("a.jsonl", headerWith(R"("agents":3)") + R"({"tick":1,"values":{"d":1}}
{"tick":9,"agent":1,"position":[4,4]}
)");
        const FramePtr frame = log.at(5);
        QCOMPARE(frame->agents().size(), 1U);
        QVERIFY(!frame->entities[0].placed && frame->ownPlaceOf(AgentId(0)).empty() && frame->timings.empty());
        QVERIFY(std::ranges::all_of(log.at(9)->entities[1].meters, [](double share) { return share <= 0; }));
        QVERIFY(!log.at(9)->entities[1].headed);
        QVERIFY(frame->scene->meters.empty() && frame->scene->phases.empty());
        QCOMPARE(matchesOf(log.recording(), "tick > 0").back().from, Tick(9));
    }

    void placesKeepTheGamesOwnNumbers() {
        const Imported log(
            "a.jsonl", headerWith(R"("units_per_metre":32,"y_up":true,"ground":"xz")") +
                           R"({"tick":1,"position":[64,5,32],"values":{"goal":{"x":1,"y":2},"scan":[1.5,2,3.5,4]}})");
        QCOMPARE(log.complaints(), "");
        const FramePtr frame = log.at(1);
        QVERIFY((frame->entities[0].position == Vec2{2, -1}));
        QCOMPARE(frame->ownPlaceOf(AgentId(0)), (std::vector<double>{64, 5, 32}));
        QCOMPARE(*frame->lexiconOf(AgentId(0)).spell(frame->valueOf(AgentId(0), "scan")), "[1.5,2,3.5,4]");
    }

    void theClockIsTheGamesOwnAlsoAfterSaving() {
        const Scratch scratch;
        const Path file = scratch.write(
            "a.jsonl", headerWith() + "{\"time\":0.016}\n{\"time\":0.5}\n{\"time\":0.51}\n{\"time\":9}\n");
        LogImport log(file, [&] { return Recording::create(scratch.path("a.botrec")); });
        must(log.run());
        Diagnostics warnings;
        const Clock clock = must(Recording::open(scratch.path("a.botrec"), warnings))->clock();
        VERIFY_NEAR(clock.secondsAt(Tick(2)), 0.5, 1e-6);
        VERIFY_NEAR(clock.secondsAt(Tick(4)), 9.0, 1e-6);
        QCOMPARE(clock.tickAt(2), Tick(3));
    }

    void anAgentThatDidNotThinkKeepsItsReasons() {
        const Imported log("a.jsonl",
                           headerWith(hunterTree) +
                               R"({"tick":1,"nodes":[["Near","failure",["d",5.2,"<",5]],["Patrol","running"]]}
{"tick":2,"position":[1,1],"values":{"d":4}}
{"tick":7,"nodes":{"Near":"success","Chase":{"status":"failure","reason":"no <b>path</b>"},"Patrol":"running"}}
)");
        QCOMPARE(log.complaints(), "");
        QCOMPARE(whyAt(log.recording(), 6, 0, "Chase"), whyAt(log.recording(), 1, 0, "Chase"));
        VERIFY_CONTAINS(whyAt(log.recording(), 6, 0, "Chase"), "d is 5.2, needs to be below 5: 0.2 too high");
        VERIFY_CONTAINS(whyAt(log.recording(), 6), "These are its reasons of tick 1");
        VERIFY_CONTAINS(whyAt(log.recording(), 7), "Attack  no <b>path</b>");
    }

    void aStateOrAWinningOptionIsTheAction() {
        const Imported log("a.jsonl", headerWith() + R"({"tick":1,"state":"Idle"}
{"tick":1,"agent":1,"choices":[{"name":"Needs","options":[{"name":"Eat","score":0.35},{"name":"Sleep","score":0.5},{"name":"Flee","score":9,"rejected":"no exit"}]}]}
{"tick":4,"state":{"name":"Alert","because":"heard a noise"}}
{"tick":6,"agent":1,"choices":[{"name":"Needs","chosen":"Eat","options":[{"name":"Eat","score":0.4},{"name":"Sleep","score":0.5}]}]}
)");
        QCOMPARE(log.complaints(), "");
        VERIFY_CONTAINS(whyAt(log.recording(), 5), "In Alert since tick 4, from Idle: heard a noise");
        VERIFY_CONTAINS(whyAt(log.recording(), 5, 1), "no exit");
        QCOMPARE(log.at(5)->actionOf(AgentId(1)), "Sleep");
        QCOMPARE(log.at(6)->actionOf(AgentId(1)), "Eat");
        QCOMPARE(matchesOf(log.recording(), "started(Alert)"), (std::vector<TickRange>{{Tick(4), Tick(4)}}));
        QCOMPARE(matchesOf(log.recording(), "state == 'Idle'"), (std::vector<TickRange>{{Tick(1), Tick(3)}}));
        QCOMPARE(matchesOf(log.recording(), "score(Eat) > 0.38"), (std::vector<TickRange>{{Tick(6), Tick(6)}}));
    }

    void aShapeLastsItsSecondsOrUntilItsLayerIsDrawnAgain() {
        const Imported log(
            "a.jsonl",
            headerWith() +
                R"({"time":1,"agent":0,"draw":[{"layer":"a","circle":[0,0,1]},{"layer":"a","box":[0,0,1,1]},{"layer":"b","point":[1,1],"seconds":2}]}
{"time":2,"draw":[{"layer":"b","arrow":[[0,0],[1,1]]}]}
{"time":4}
{"time":5,"draw":[{"layer":"a"}]}
)");
        QCOMPARE(log.complaints(), "");
        std::vector<std::size_t> counts;
        for (int tick = 1; tick <= 4; ++tick) {
            counts.push_back(log.at(tick)->mindOf(AgentId(0))->shapes.count);
        }
        QCOMPARE(counts, (std::vector<std::size_t>{3, 4, 3, 1}));
    }

    void droppedTicksAreAGapAndEachUnknownKeyIsNamedOnce() {
        const Imported log("a.jsonl",
                           headerWith(R"("tick_per_second":10,"colour":1)") + R"({"tick":1,"pos":[1,2],"hp":3}
{"tick":2,"pos":[1,2]}
{"tick":8,"gap":5}
)");
        QCOMPARE(log.recording().gapsIn(), (std::vector<TickRange>{{Tick(3), Tick(7)}}));
        const QString told = QString::fromStdString(log.complaints());
        for (const char* key : {"\"tick_per_second\"", "\"colour\"", "\"pos\"", "\"hp\""}) {
            QVERIFY2(told.count(key) == 1, qPrintable(told));
        }
    }

    void aPositionThatIsNoNumberIsAFinding() {
        const Imported log("a.jsonl", headerWith() + "{\"tick\":1,\"position\":[1,2]}\r{\"tick\":2,\"position\":[-nan("
                                                     "ind),2]}\r{\"tick\":3,\"position\":[1,3]}\r");
        QCOMPARE(findingsText(log.recording()), "Agent 0 has a position that is not a number: (nan, 2)\n");
        QCOMPARE(log.recording().lastTick(), Tick(3));
    }

    void twoLogsAreComparedByTheirDecisions() {
        const auto hunting = [](const char* fifth) {
            return headerWith(hunterTree) +
                   R"({"tick":1,"position":[0,0],"nodes":{"Near":"failure","Patrol":"running"}})" +
                   "\n{\"tick\":5,\"nodes\":" + fifth + "}\n{\"tick\":8}\n";
        };
        const Imported one("a.jsonl", hunting(R"({"Near":"failure","Patrol":"running"})"));
        const Imported other("b.jsonl", hunting(R"({"Near":"success","Chase":"running"})"));
        const Difference difference = firstDifference(one.recording(), other.recording()).value();
        QCOMPARE(difference.tick, Tick(5));
        VERIFY_CONTAINS(difference.what, "Patrol against Chase");
        QVERIFY(!difference.cause.text().contains("map"));
    }

    void twoLogsArePairedByIdsAndAChangedOfferIsTheCause() {
        const std::string a = R"({"tick":1,"agent":"a","position":[1,1],"target":"b","state":"Idle","events":["hi"]})"
                              "\n";
        const std::string b = R"({"tick":1,"agent":"b","position":[2,2],"state":"Walk","events":["ho"]})"
                              "\n";
        const Imported one("a.jsonl", headerWith() + a + b + "{\"tick\":9}\n");
        const auto differenceAfter = [&](const std::string& more) {
            return firstDifference(one.recording(),
                                   Imported("b.jsonl", headerWith() + b + a + more + "\n").recording());
        };
        QVERIFY(!differenceAfter(R"({"tick":9})"));
        VERIFY_CONTAINS(differenceAfter(R"({"tick":3,"agent":"c"})")->what, "c is in only one of them");
        VERIFY_CONTAINS(differenceAfter(R"({"tick":3,"events":["door"]})")->what, "an event differs: door");
        const auto changed = differenceAfter("{\"tick\":2,\"events\":[\"set sight\"]}\n"
                                             R"({"tick":4,"agent":"a","state":"Flee"})");
        QCOMPARE(changed->what.text(), "a, state: Idle against Flee");
        QCOMPARE(changed->cause.text(), "set sight, at tick 2");
        const Imported swapped("b.jsonl", headerWith() + b + a);
        QCOMPARE(findCounterpart(swapped.recording(), *one.at(1)->memberOf(AgentId(0))), AgentId(1));
    }

    void aSearchHoldsOnlyWhileTheLogSaysSo_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        const QString eats = R"({"tick":2,"agent":"a","choices":[{"name":"N","options":[{"name":"Eat","score":1}]}]})"
                             "\n";
        QTest::newRow("the game's event") << R"({"tick":3,"events":["wave"]})" << "event(wave)" << 3 << 3;
        QTest::newRow("a labelled event") << R"({"tick":3,"agent":"a","events":[{"kind":"noise","label":"step"}]})"
                                             "\n"
                                             R"({"tick":4,"agent":"a","events":["noise"]})"
                                          << "event(noise)" << 3 << 4;
        QTest::newRow("a late total") << R"({"tick":5,"totals":{"lives":3}})" << "lives < 9" << 5 << 9;
        QTest::newRow("an ended choice") << eats + R"({"tick":4,"agent":"a","choices":[]})" << "score(Eat) > 0" << 2
                                         << 3;
        QTest::newRow("a change of team") << eats + R"({"tick":4,"agent":"a","team":"x"})" << "running(Eat)" << 2 << 9;
        QTest::newRow("a reused id") << R"({"tick":4,"agent":"a","gone":true})"
                                        "\n"
                                        R"({"tick":4,"agent":"a","position":[0,0]})"
                                     << "hp == 7" << 1 << 3;
        QTest::newRow("a further header")
            << "{\"tick\":3}\n" + QString::fromStdString(headerWith(hunterTree)) + "{\"tick\":4}"
            << "hp == 7 && gold == 2" << 1 << 9;
    }

    void aSearchHoldsOnlyWhileTheLogSaysSo() {
        QFETCH(QString, lines);
        QFETCH(QString, condition);
        QFETCH(int, from);
        QFETCH(int, to);
        const Imported log("a.jsonl", headerWith() +
                                          line(R"({"tick":1,"agent":"a","values":{"hp":7},"totals":{"gold":2}})") +
                                          line(lines) + "{\"tick\":9}\n");
        QCOMPARE(log.complaints(), "");
        QCOMPARE(matchesOf(log.recording(), qPrintable(condition)), (std::vector<TickRange>{{Tick(from), Tick(to)}}));
    }

    void whyNamesTheLimitThatChangedAndTheFirstReasonForAState() {
        const Imported log(
            "a.jsonl",
            headerWith(hunterTree) +
                R"({"tick":1,"state":{"name":"S","because":"early"},"nodes":[["Near","failure",["d",20,"<",10]],["Patrol","running"]]}
{"tick":2,"state":{"name":"S","because":"late"},"nodes":[["Near","success",["d",25,"<",100]],["Chase","running"]]}
)");
        VERIFY_CONTAINS(whyAt(log.recording(), 2), "the limit of d went from 10 to 100");
        VERIFY_CONTAINS(whyAt(log.recording(), 2), "In S since tick 1: early");
    }

    void aTreeThatIsDefinedAgainCountsFromThere() {
        const QString form =
            R"({"tick":%1,"tree":"g","trees":{"g":{"type":"action","name":"%2"}},"nodes":[[0,"running"]]})";
        const Imported log("a.jsonl", headerWith(R"("trees":{"g":{"type":"action","name":"Patrol"}})") +
                                          line(R"({"tick":1,"tree":"g","nodes":[[0,"running"]]})") +
                                          line(form.arg(3).arg("Flee")));
        QCOMPARE(log.at(2)->actionOf(AgentId(0)) + log.at(3)->actionOf(AgentId(0)), "PatrolFlee");
    }

    void endlessLabelsLeaveRoomForAgentsAndALateLineLeavesTheClockRight() {
        LogRecorder recorder([] { return std::make_shared<Recording>(); });
        JsonLogReader reader({}, "live", LogFeed::Live, [&](FramePtr frame) { return recorder.add(std::move(frame)); });
        must(reader.read(headerWith(), false));
        for (int time = 1; time <= 1100; ++time) {
            must(reader.read(line(QString(R"({"time":%1,"agent":"a","events":["hit %1"]})").arg(time)), false));
            if (time == 5) {
                must(reader.flush());
                must(reader.read(line(R"({"time":5,"agent":"b"})"), false));
            }
        }
        must(reader.read(line(R"({"time":1100,"agent":"boss","kind":"dragon","state":"Angry"})"), false));
        must(reader.flush());
        must(recorder.finish());
        QCOMPARE(recorder.recording()->frame(Tick(6))->seconds, 6.0);
        QCOMPARE(recorder.recording()->frame(Tick(1100))->actionOf(AgentId(2)), "Angry");
    }

    void findingsAreTheSameInAnyUnitsAndAtAnyRate_data() {
        QTest::addColumn<double>("unit");
        QTest::addColumn<int>("rate");
        QTest::newRow("metres at 60 Hz") << 1.0 << 60;
        QTest::newRow("pixels at 10 Hz") << 32.0 << 10;
        QTest::newRow("kilometres at 240 Hz") << 0.001 << 240;
    }

    void findingsAreTheSameInAnyUnitsAndAtAnyRate() {
        QFETCH(double, unit);
        QFETCH(int, rate);
        std::string text = headerWith(QString(R"("units_per_metre":%1)").arg(unit).toStdString());
        for (int tick = 0; tick <= 10 * rate; ++tick) {
            const double time = static_cast<double>(tick) / rate;
            const QString form = R"({"time":%1,"agent":"%2","position":[%3,0],"state":"%4"})";
            const auto add = [&](const char* agent, double metres, const char* state) {
                text += line(form.arg(time, 0, 'g', 12).arg(agent).arg(metres * unit).arg(state));
            };
            add("walker", 3 * time, "Walk");
            add("jammed", 3 * std::min(time, 5.0), "Walk");
            add("torn", 0, tick * 2 / rate % 2 == 0 ? "Eat" : "Flee");
        }
        const std::vector<Finding> found = findingsOf(Imported("a.jsonl", text).recording());
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].text.text(), "torn switches between Eat and Flee, 20 times in 9.5 s");
        VERIFY_CONTAINS(found[1].text, "jammed gets nowhere for 5.");
    }

    void anActionThatIsAlwaysCutShortIsAFinding() {
        std::string text = headerWith(
            R"("ticks_per_second":10,"tree":{"type":"selector","children":[{"type":"action","name":"Charge"},)"
            R"({"type":"action","name":"Drive"},{"type":"action","name":"Patrol"}]})");
        for (int tick = 1; tick <= 600; ++tick) {
            const int phase = tick % 30;
            const char* action = phase < 14 ? "Patrol" : phase < 28 ? "Drive" : "Charge";
            text += line(QString(R"({"tick":%1,"position":[%2,0],"nodes":{"%3":"running"}})")
                             .arg(tick)
                             .arg(phase * 0.1)
                             .arg(action));
        }
        QCOMPARE(findingsText(Imported("a.jsonl", text).recording()),
                 "Agent 0: Charge starts 20 times in 57 s, and is cut short each time\n");
    }

    void anExportOfALogImportsAsTheSame() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Imported log("a.jsonl", busyLog(seed));
            QCOMPARE(log.complaints(), "");
            must(writeJsonLog(log.recording(), {}, log.scratch.path("b.jsonl")));
            const Imported again("b.jsonl", log.scratch.read("b.jsonl"));
            QCOMPARE(again.complaints(), "");
            QCOMPARE(howTheyDiffer(log.recording(), again.recording()), "");
        }
    }

    void aLogThatComesInPiecesIsReadAsOneThatIsWhole() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const std::string text = busyLog(seed);
            LogRecorder recorder([] { return std::make_shared<Recording>(); });
            JsonLogReader reader({}, "live", LogFeed::Live,
                                 [&](FramePtr frame) { return recorder.add(std::move(frame)); });
            Random random({seed}, "pieces");
            std::string waiting;
            for (std::size_t sent = 0; sent < text.size();) {
                const std::string piece = text.substr(sent, static_cast<std::size_t>(random.between(1, 300)));
                sent += piece.size();
                waiting += piece;
                waiting.erase(0, must(reader.read(waiting, false)));
            }
            must(reader.flush());
            must(recorder.finish());
            QCOMPARE(howTheyDiffer(Imported("a.jsonl", text).recording(), *recorder.recording()), "");
        }
    }

    void aFollowedLogThatIsWrittenAnewIsAnotherRun() {
        const auto walk = [](int ticks, int x) {
            std::string text = headerWith();
            for (int tick = 1; tick <= ticks; ++tick) {
                text += line(QString(R"({"tick":%1,"position":[%2,0]})").arg(tick).arg(x));
            }
            return text;
        };
        const Scratch scratch;
        const Path file = scratch.path("a.jsonl");
        const auto rewrite = [&](const std::string& text) { std::ofstream(file, std::ios::binary) << text; };
        rewrite(walk(20, 1));
        LogImport log(file, [] { return std::make_shared<Recording>(); }, LogFeed::Followed);
        int x = 1;
        // Longer, as long and shorter than before, each between two looks.
        for (const int ticks : {20, 50, 50, 10}) {
            rewrite(walk(ticks, x));
            while (must(log.advance())) {
            }
            must(log.settle());
            QCOMPARE(log.takeBegun().size(), 1U);
            QCOMPARE(log.recording()->lastTick().value, ticks);
            QCOMPARE(log.recording()->frame(Tick(1))->entities[0].position.x, x);
            ++x;
        }
    }

    void theLogsOfRealUseImportWhole() {
        const Path folder = sharedData("../cases/logs");
        if (folder.empty()) {
            QSKIP("The test data is absent.");
        }
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            const Imported log(toUtf8(file.path().filename()), must(readBytes(file.path(), mebibyte)));
            QCOMPARE(plain(log.result), "(no error)");
            if (file.path().stem() == "robot-dither") {
                VERIFY_CONTAINS(findingsText(log.recording()), "Charge starts 39 times in 58 s");
            }
        }
    }
};

BOTSCOPE_SUITE(any_game, AnyGameTest)
#include "any_game_test.moc"

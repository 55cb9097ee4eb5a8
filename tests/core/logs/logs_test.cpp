#include "core/analysis/difference.h"
#include "core/analysis/findings.h"
#include "core/logs/json_log_writer.h"
#include "tests/support/imported.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

namespace {

const std::string header =
    "{\"format\":\"botscope-log\",\"version\":1,\"tree\":\"<root BTCPP_format='4'><BehaviorTree ID='T'>"
    "<Sequence name='Job'><Walk/><Dig/><Dig/></Sequence></BehaviorTree></root>\"}\n";

struct Change {
    std::uint64_t microseconds;
    std::uint16_t uid;
    Status status;
};

Bytes btlog(const std::string& trees, const std::vector<Change>& changes) {
    const std::string xml = "<root BTCPP_format=\"4\">" + trees + "</root>";
    ByteWriter out;
    out.raw("BTCPP4-FileLogger2\x01");
    out.fixed(static_cast<std::uint32_t>(xml.size()));
    out.raw(xml);
    out.fixed(std::uint64_t{0});
    for (const Change& one : changes) {
        out.fixed(one.microseconds | std::uint64_t{one.uid} << 48U);
        out.fixed(static_cast<std::uint8_t>(one.status));
    }
    return out.take();
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExportedRunGivesTheSameExplanations() {
        for (const char* id : {"survival", "domination"}) {
            const Recorded first(generatedScenario(id, 3), 1500);
            const Recorded run(*first.recording, 700,
                               {{.kind = Intervention::Kind::Rule, .name = "speed", .value = 7}});
            const Scratch scratch;
            must(writeJsonLog(*run.recording, {}, scratch.path("run.jsonl")));
            const Imported copy("run.jsonl", scratch.read("run.jsonl"));
            QCOMPARE(plain(copy.result) + plain(copy.log.warnings()), "(no error)");
            const Recording& again = *copy.log.recording();
            QCOMPARE(plain(again.verify()), "");
            const auto difference = firstDifference(*run.recording, again);
            QVERIFY2(!difference, difference.value_or(Difference()).what.text().c_str());
            const auto agents = static_cast<int>(again.frame(Tick())->agents().size());
            for (int tick = 0; tick <= 1500; tick += 7) {
                QCOMPARE(whyAt(again, tick, tick % agents), whyAt(*run.recording, tick, tick % agents));
            }
        }
    }

    void whatALineLeavesOutIsInferredOrStays() {
        const Imported log(
            "Größe.JSONL",
            "\xEF\xBB\xBF" + header +
                R"({"tick":1,"frame_ms":2,"position":[3,4],"nodes":{"walk":"RUNNING"},"values":{"goal":"the far end of the north field"}})" +
                "\r\n\r\n" + R"({"tick":10,"nodes":[["Walk","success"],[2,"running"]],"frame_ms":40,"hp":3})" + "\n" +
                R"({"tick":12,"nodes":[[2,"failure"]],"totals":{"gold":5}})");
        must(log.result);
        const Recording& recording = *log.log.recording();
        VERIFY_CONTAINS(whyAt(recording, 9), "Walk, since tick 1");
        VERIFY_CONTAINS(whyAt(recording, 11), "Dig, since tick 10 (after Walk)");
        VERIFY_CONTAINS(whyAt(recording, 12, 0, "Job"), "Dig failed");
        const FramePtr last = recording.frame(Tick(12));
        QVERIFY((last->entities[0].position == Vec2{3, 4}) && last->totals == std::vector{5.0});
        QCOMPARE(*last->lexiconOf(AgentId(0)).spell(last->valueOf(AgentId(0), "goal")),
                 "the far end of the north field");
        VERIFY_CONTAINS(log.log.warnings(), "line 4: \"hp\" is no key");
        QVERIFY(findingsOf(recording).at(0).kind == FindingKind::FrameSpike);
    }

    void aKeyMayFirstAppearLateInALongLog() {
        std::string text = header;
        for (int tick = 1; tick <= 70000; ++tick) {
            text += R"({"tick":)" + std::to_string(tick) + R"(,"position":[)" + std::to_string(std::min(tick, 69000)) +
                    R"(,0],"nodes":{"Walk":"running"},"values":{)" + (tick < 69990 ? "\"early\"" : "\"late\"") +
                    ":1}}\n";
        }
        const Imported log("long.jsonl", text);
        must(log.result);
        const FramePtr last = log.log.recording()->frame(Tick(70000));
        QVERIFY(last->valueOf(AgentId(0), "early").x == 1 && last->valueOf(AgentId(0), "late").x == 1);
        QVERIFY(findingsOf(*log.log.recording()).at(0).kind == FindingKind::Stuck);
    }

    void aFaultNamesItsLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("endsIt");
        QTest::newRow("syntax") << R"({"tick":6,)" << "it is not one JSON object" << false;
        QTest::newRow("print") << "Loading level 2..." << "it is not one JSON object" << false;
        QTest::newRow("no tick") << R"({"agent":0})" << "\"tick\"" << false;
        QTest::newRow("name") << R"({"tick":6,"nodes":{"Wolk":"running"}})" << "there is no node \"Wolk\"" << false;
        QTest::newRow("number") << R"({"tick":6,"nodes":[[4,"running"]]})" << "the tree has no node 4" << false;
        QTest::newRow("ambiguous") << R"({"tick":6,"nodes":{"Dig":"running"}})" << R"(write one of "2", "3")" << false;
        QTest::newRow("status") << R"({"tick":6,"nodes":{"Walk":"fine"}})" << "\"fine\"" << false;
        QTest::newRow("position") << R"({"tick":6,"position":"here"})" << "\"position\"" << false;
        QTest::newRow("backward") << R"({"tick":4})" << "time runs backward, from tick 5 to 4" << true;
        QTest::newRow("version") << R"({"format":"botscope-log","version":3})" << "it has version 3" << true;
    }

    void aFaultNamesItsLine() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        QFETCH(bool, endsIt);
        const Imported log("bad.jsonl", header + "{\"tick\":5}\n" + line.toStdString() + "\n{\"tick\":9}\n");
        const std::string told = endsIt ? plain(log.result) : plain(log.log.warnings());
        VERIFY_CONTAINS(told, "bad.jsonl: line 3: ");
        VERIFY_CONTAINS(told, cause);
        QCOMPARE(log.log.recording()->lastTick().value, endsIt ? 5 : 9);
        QCOMPARE(plain(log.log.recording()->verify()), "");
    }

    void numbersThatJsonLacksAreReadAsProgramsPrintThem() {
        const Imported log(
            "odd.jsonl", header + R"({"tick":1,"values":{"far":inf,"low":-Infinity,"odd":-nan,"word":"an inf here"}})");
        must(log.result);
        const FramePtr frame = log.log.recording()->frame(Tick(1));
        const auto value = [&](const char* key) { return frame->valueOf(AgentId(0), key); };
        QVERIFY(value("far").x == infinity && value("low").x == -infinity && std::isnan(value("odd").x));
        QCOMPARE(*frame->lexiconOf(AgentId(0)).spell(value("word")), "an inf here");
    }

    void labelsPastTheLimitAreLeftOutWithOneWarning() {
        std::string lines = header;
        for (int tick = 1; tick <= 110; ++tick) {
            lines += "{\"tick\":" + std::to_string(tick) + R"(,"events":["shot")";
            for (int i = 0; i < 100; ++i) {
                lines += ",\"e" + std::to_string(100 * tick + i) + "\"";
            }
            lines += "]}\n";
        }
        const Imported log("many.jsonl", lines);
        must(log.result);
        QCOMPARE(log.log.warnings().size(), 1U);
        VERIFY_CONTAINS(log.log.warnings(), "line 101: there are too many different");
    }

    void aCutOffEndIsAWarning() {
        const Imported log("cut.jsonl", header + "{\"tick\":5}\n{\"tick\":6,\"values\":{\"a\":1}");
        must(log.result);
        VERIFY_CONTAINS(log.log.warnings(), "line 3: its last entry is cut off");
        VERIFY_CONTAINS(Imported("empty.jsonl", header).result, "holds no tick");
        VERIFY_CONTAINS(Imported("other.jsonl", "{\"a\":1}\n").result, "line 1: a log starts with a header");
    }

    void aBtLogTellsWhatFailedWhatHaltedWhatAndForHowLong() {
        using enum Status;
        const std::string trees = R"(<BehaviorTree ID="M" _fullpath=""><ReactiveFallback name="Top" _uid="1">
              <SubTree ID="S" _fullpath="S::2" _uid="2"/><Work name="Work" _uid="4"/><SubTree ID="S" _fullpath="S::5" _uid="5"/></ReactiveFallback></BehaviorTree>
            <BehaviorTree ID="S" _fullpath="S::2"><ScriptCondition name="Alarm" code="noise > 3" _uid="3"/></BehaviorTree>
            <BehaviorTree ID="S" _fullpath="S::5"><ScriptCondition name="Alarm" code="noise > 3" _uid="6"/></BehaviorTree>)";
        std::vector<Change> changes{{0, 1, Running}};
        for (std::uint64_t time = 0; time < 1000000; time += 50000) {
            changes.insert(
                changes.end(),
                {{time, 2, Running}, {time, 3, Failure}, {time, 3, Idle}, {time, 2, Failure}, {time, 2, Idle}});
            if (time == 0) {
                changes.push_back({0, 4, Running});
            }
        }
        changes.insert(changes.end(), {{1000000, 2, Running},
                                       {1000000, 3, Success},
                                       {1000000, 2, Success},
                                       {1000000, 4, Idle},
                                       {1000000, 1, Success}});
        const Bytes bytes = btlog(trees, changes);
        const Imported log("robot.btlog", bytes + "\x01\x02");
        must(log.result);
        VERIFY_CONTAINS(log.log.warnings(), "cut off");
        const Recording& recording = *log.log.recording();
        QCOMPARE(recording.lastTick().value, 21);
        QCOMPARE(recording.frame(Tick(1))->scene->rate.perSecond, 20.0);
        VERIFY_CONTAINS(whyAt(recording, 10), "Work, since tick 1");
        VERIFY_CONTAINS(whyAt(recording, 10), "Alarm failed");
        VERIFY_CONTAINS(whyAt(recording, 21, 0, "Work"), "it was halted by Top");
        const NodeTimes work = log.log.nodeTimes().at(3);
        QVERIFY(work.node == "Top/Work" && work.halts == 1 && work.seconds == 1);

        const std::string where = "byte " + std::to_string(bytes.size());
        changes.push_back({1000001, 9, Running});
        VERIFY_CONTAINS(Imported("a.btlog", btlog(trees, changes)).result,
                        where + ": the tree has no node with the UID 9");
        changes.back() = {5, 1, Idle};
        VERIFY_CONTAINS(Imported("a.btlog", btlog(trees, changes)).complaints(), "its clock was set back by 1 s");
        for (std::size_t size = 1; size < bytes.size(); size += 13) {
            const Imported cut("a.btlog", bytes.substr(0, size));
            QCOMPARE(cut.result.has_value(), size >= bytes.size() - 9 * (changes.size() - 2));
        }
    }

    void aBtLogOfThousandsOfNodesOpens() {
        std::string leaves;
        std::vector<Change> changes{{0, 1, Status::Running}};
        for (std::uint16_t uid = 2; uid < 5000; ++uid) {
            leaves += "<Step _uid=\"" + std::to_string(uid) + "\"/>";
            changes.push_back({uid, uid, uid < 4999 ? Status::Success : Status::Running});
        }
        const Imported log("big.btlog", btlog(R"(<BehaviorTree ID="M" _fullpath=""><Sequence _uid="1">)" + leaves +
                                                  "</Sequence></BehaviorTree>",
                                              changes));
        must(log.result);
        QCOMPARE(log.log.recording()->frame(Tick(1))->minds[0].decision.action.value, 4998);
    }

    void theLibrarysOwnLogHasItsFiveHundredTicks() {
        const Path file = sharedData("btlog/guard.btlog");
        if (file.empty()) {
            QSKIP("The test data is absent.");
        }
        const Imported log("guard.btlog", must(readBytes(file, mebibyte)));
        must(log.result);
        const Recording& recording = *log.log.recording();
        VERIFY_NEAR(recording.lastTick().value, 500, 2);
        VERIFY_NEAR(recording.frame(Tick(1))->scene->rate.secondsAt(recording.lastTick()), 5.079, 0.03);
        VERIFY_CONTAINS(whyAt(recording, 5), "BatteryLow failed");
    }
};

BOTSCOPE_SUITE(logs, LogsTest)
#include "logs_test.moc"

// Logs as BehaviorTree.CPP really writes them, as .btlog and as .db3.
#include "core/analysis/difference.h"
#include "tests/support/foreign_files.h"
#include "tests/support/imported.h"

#include <thread>

using namespace botscope;
using namespace botscope::test;

namespace {

/// It gives each element its UID, in the order of the text.
std::string logged(std::string root, const std::string& subtrees = {}) {
    root = "<root BTCPP_format='4'><BehaviorTree ID='Main' _fullpath=''>" + root + "</BehaviorTree>" + subtrees +
           "</root>";
    int uid = 0;
    for (std::size_t at = root.find('#'); at != std::string::npos; at = root.find('#')) {
        ++uid;
        root.replace(at, 1, " _uid='" + std::to_string(uid) + "'");
    }
    return root;
}

/// Each text is one tick, without times: "1R 2S". Its changes are 10 microseconds apart.
std::vector<StatusChange> ticksOf(const std::vector<std::string>& ticks, std::int64_t period = 20'000) {
    std::string text;
    for (std::int64_t tick = 0; tick < std::ssize(ticks); ++tick) {
        std::int64_t time = tick * period;
        for (const std::string_view word : split(ticks[tick], ' ')) {
            time += 10;
            text += word.empty() ? "" : " " + std::to_string(time) + ":" + std::string(word);
        }
    }
    return changesOf(text);
}

const std::string twoLeaves = logged("<Sequence#><A#/><B#/></Sequence>");
const std::string bothSucceed = "1R 2S 3S 2I 3I 1S 1I";

} // namespace

class LibraryLogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ticksAreFoundAtAnyPace() {
        for (const std::int64_t period : {80, 600, 20'000, 3'000'000}) {
            const Imported log("a.btlog", btlogOf(twoLeaves, ticksOf(std::vector(50, bothSucceed), period)));
            QCOMPARE(log.complaints(), "");
            QCOMPARE(log.recording().lastTick().value, 50);
            VERIFY_NEAR(log.recording().clock().secondsAt(Tick(50)), static_cast<double>(49 * period + 70) / 1e6, 1e-5);
        }
    }

    void aSlowLeafDoesNotEndItsTick() {
        const Imported log("a.btlog",
                           btlogOf(twoLeaves, changesOf("0:1R 5:2S 2005:3S 2006:2I 2007:3I 2008:1S 2009:1I "
                                                        "20000:1R 20005:2S 22005:3S 22006:2I 22007:3I 22008:1S")));
        QCOMPARE(log.recording().lastTick().value, 2);
        VERIFY_NEAR(log.log.nodeTimes().at(2).longest, 0.002, 1e-9);
    }

    void ticksThatLeaveNoTraceAreFilledIn() {
        // Work is asked for in each tick until Rest has begun, which halts it. Then nothing changes for six ticks.
        const std::string xml = logged("<ReactiveFallback#><Sequence#><Tired#/><Rest#/></Sequence><Sequence#><Work#/></"
                                       "Sequence></ReactiveFallback>");
        const std::string again = "2R 3F 3I 2F 2I";
        const Imported log("a.btlog",
                           btlogOf(xml, ticksOf({"1R 2R 3F 3I 2F 5R 6R 2I", again, again, again, "2R 3S 4R 6I 5I", "",
                                                 "", "", "", "", "4S 3I 4I 2S 2I 1S 1I"})));
        QCOMPARE(log.recording().lastTick().value, 11);
        QCOMPARE(log.at(8)->actionOf(AgentId(0)), "Rest");
    }

    void threadsMayLogOutOfOrder() {
        const std::string xml = logged("<Parallel#><A#/><B#/></Parallel>");
        const Imported log("a.btlog",
                           btlogOf(xml, changesOf("0:1R 10:2R 20:3R 900:3S 700:2S 20000:2I 20001:3I 20002:1S")));
        QCOMPARE(log.complaints(), "");
        QCOMPARE(log.log.nodeTimes().at(1).runs, 1);
    }

    void aControlThatResetsItselfOrIsSkippedIsNotHalted() {
        const Imported recovery("a.btlog", btlogOf(logged("<RecoveryNode#><A#/><B#/></RecoveryNode>"),
                                                   ticksOf({"1R 2S 2I 1I 1S 1I", "1R 2F 2I 3S 3I 2F 2I 1I 1F 1I"})));
        const NodeTimes times = recovery.log.nodeTimes().front();
        QVERIFY(times.runs == 2 && times.failures == 1 && times.halts == 0);
        QCOMPARE(recovery.recording().lastTick().value, 2);

        const std::string xml =
            logged("<Sequence#><Sequence# name='Inner'><A# _skipIf='true'/></Sequence><B#/></Sequence>");
        const Imported skipped("a.btlog", btlogOf(xml, ticksOf(std::vector<std::string>(3, "1R 2R 4S 2I 4I 1S 1I"))));
        QCOMPARE(skipped.log.nodeTimes().at(1).halts, 0);
        VERIFY_CONTAINS(whyAt(skipped.recording(), 2, 0, "Inner"), "skipped");
    }

    void aTimeoutIsBlamedForTheHaltOfItsTimer() {
        const std::string xml = logged("<ReactiveFallback# name='Top'><Danger#/><Fallback#><Timeout# name='Limit' "
                                       "msec='50'><Dock#/></Timeout><Beep#/></Fallback></ReactiveFallback>");
        const std::vector<std::string> start{"1R 2F 3R 4R 5R 2I", "2F 2I", "2F 2I"};
        std::vector<StatusChange> late = ticksOf(start);
        std::vector<StatusChange> inTime = late;
        std::ranges::copy(changesOf("50100:5I 60000:2F 60010:4F 60020:6R 60030:2I"), std::back_inserter(late));
        std::ranges::copy(changesOf("60000:2F 60030:2I"), std::back_inserter(inTime));
        const Imported one("a.btlog", btlogOf(xml, late));
        const Imported other("b.btlog", btlogOf(xml, inTime));
        QCOMPARE(one.recording().lastTick().value, 4);
        VERIFY_CONTAINS(whyAt(one.recording(), 4, 0, "Dock"), "Limit ran out of time");
        const auto difference = firstDifference(one.recording(), other.recording());
        QVERIFY(difference && difference->tick == Tick(4));
    }

    void callsArePairedWithTheirTreesByOrder() {
        // A call's path need not be its tree's, and two calls may have one name.
        const std::string xml = "<root BTCPP_format='4'><BehaviorTree ID='Main' _fullpath=''><Sequence _uid='1'>"
                                "<SubTree ID='Dock' _fullpath='Dock::2' _uid='2'/><SubTree ID='Dock' _fullpath='Left' "
                                "_uid='4'/></Sequence></BehaviorTree>"
                                "<BehaviorTree ID='Dock' _fullpath='Dock'><Park _uid='3'/></BehaviorTree>"
                                "<BehaviorTree ID='Dock' _fullpath='Left'><Park _uid='5'/></BehaviorTree></root>";
        const Imported log("a.btlog", btlogOf(xml, ticksOf({"1R 2R 3S 3I 2S 4R 5F 5I 4F 2I 4I 1F 1I"})));
        QCOMPARE(log.complaints(), "");
        VERIFY_CONTAINS(whyAt(log.recording(), 1, 0, "Left"), "Park failed");
    }

    void aScriptThatCannotBeReadCostsOnlyItsExplanation() {
        const std::string xml = logged("<Sequence#><ScriptCondition# name='Odd' code='a ?? b'/><B#/></Sequence>");
        const Imported log("a.btlog", btlogOf(xml, ticksOf({bothSucceed, "1R 2F 2I 1F 1I"})));
        QVERIFY(log.result);
        VERIFY_CONTAINS(log.complaints(), "the script of Odd cannot be read");
        VERIFY_CONTAINS(whyAt(log.recording(), 2, 0, "B"), "Odd failed");
    }

    void anyChangesGiveASoundRecording() {
        const std::string xml =
            logged("<ReactiveFallback#><Timeout# "
                   "msec='5'><A#/></Timeout><Parallel#><Own#><B#/></Own><C#/></Parallel></ReactiveFallback>");
        Random random({7}, "changes");
        for (int round = 0; round < 40; ++round) {
            std::vector<StatusChange> changes{{0, 1, 1}};
            for (int i = 0; i < 60; ++i) {
                changes.push_back({changes.back().microseconds + (random.chance(0.25) ? 9000 : 5), random.integer(1, 7),
                                   random.integer(0, 4)});
            }
            const Imported log("a.btlog", btlogOf(xml, changes));
            QCOMPARE(log.complaints() + plain(log.recording().verify()), "");
            QVERIFY(!whyAt(log.recording(), log.recording().lastTick().value).empty());
        }
    }

    void aDatabaseGivesItsNewestSessionOrTheChosenOne() {
        const Scratch folder;
        const Path file = folder.path("Läufe.DB3");
        appendSession(file, 1, twoLeaves, ticksOf(std::vector(3, bothSucceed)));
        appendSession(file, 2, twoLeaves, ticksOf(std::vector(7, bothSucceed)));
        appendSession(file, 3, twoLeaves, {});
        const auto read = [&](std::optional<std::int64_t> session) {
            LogImport log(file, [] { return std::make_shared<Recording>(); }, LogFeed::Whole, {.session = session});
            const auto done = log.run();
            return done ? "ticks: " + std::to_string(log.recording()->lastTick().value) + plain(log.warnings())
                        : plain(done);
        };
        const std::string before = folder.read("Läufe.DB3");
        VERIFY_CONTAINS(read({}), "ticks: 7");
        VERIFY_CONTAINS(read({}), "it holds 2 sessions");
        QCOMPARE(read(1), "ticks: 3");
        VERIFY_CONTAINS(read(9), "no transition of a session 9");
        QVERIFY(folder.read("Läufe.DB3") == before);

        executeSql(file, "UPDATE Transitions SET node_uid = 77 WHERE session_id = 1");
        VERIFY_CONTAINS(read(1), "the tree has no node with the UID 77");
        executeSql(file, "DROP TABLE Transitions");
        VERIFY_CONTAINS(read({}), "no such table: Transitions");
    }

    void readingADatabaseNeverLocksOutItsWriter() {
        const Scratch folder;
        const Path file = folder.path("100% #1?.db3");
        appendSession(file, 1, twoLeaves, ticksOf(std::vector(500, bothSucceed)));
        std::atomic<int> refusedWrites = 0;
        std::jthread writer([&](const std::stop_token& stop) {
            for (int i = 0; !stop.stop_requested(); ++i) {
                try {
                    executeSql(file, "PRAGMA synchronous = OFF; UPDATE Definitions SET date = " + std::to_string(i));
                } catch (const std::runtime_error&) {
                    ++refusedWrites;
                }
            }
        });
        for (int round = 0; round < 20; ++round) {
            LogImport log(file, [] { return std::make_shared<Recording>(); });
            QCOMPARE(plain(log.run()), "(no error)");
            QCOMPARE(log.recording()->lastTick().value, 500);
        }
        writer = {};
        QCOMPARE(refusedWrites.load(), 0);
    }

    void theLogsOfRealProgramsHaveTheirTicks() {
        for (const auto& [name, ticks] : {std::pair{"btlog/guard.btlog", 500}, {"groot/courier.btlog", 400}}) {
            if (sharedData(name).empty()) {
                QSKIP("The shared data is absent.");
            }
            const Imported log("a.btlog", must(readBytes(sharedData(name), mebibyte)));
            QCOMPARE(log.recording().lastTick().value, ticks);
        }
        // Its logger had not written the last transitions when the program ended.
        const Imported database("a.db3", must(readBytes(sharedData("groot/courier.db3"), mebibyte)));
        QCOMPARE(database.complaints(), "");
        QCOMPARE(database.at(170)->actionOf(AgentId(0)), "Charge");
    }
};

BOTSCOPE_SUITE(library_logs, LibraryLogsTest)
#include "library_logs_test.moc"

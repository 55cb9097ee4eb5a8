// Attaching to a program through its Groot2 port, on loopback.
#include "core/groot/groot_source.h"
#include "tests/support/imported.h"
#include "tests/support/robot.h"

#include <QTcpServer>

#include <fstream>

using namespace botscope;
using namespace botscope::groot;
using namespace botscope::test;
using namespace std::chrono_literals;

namespace {

constexpr int patientMilliseconds = 30'000;
constexpr NodeId lowNode{2};
constexpr NodeId chargeNode{3};

class Debugger {
public:
    explicit Debugger(const std::string& address, groot::Patience patience = {2s, 20s})
        : source({must(Address::parse(address)), [] { return std::make_shared<Recording>(); }, {}, patience}) {}

    bool waitFor(const std::function<bool()>& condition) {
        return QTest::qWaitFor(
            [&] {
                source.poll();
                return condition();
            },
            patientMilliseconds);
    }
    bool waitForRun() {
        return waitFor([&] { return source.recording() != nullptr; });
    }
    bool waitToSay(const char* words) {
        return waitFor([&] { return source.status().text().contains(words); });
    }
    bool hook(NodeId node, NodeHook hook) {
        source.wish([&](AttachWishes& wishes) { wishes.hooks[node] = hook; });
        return waitFor([&] { return source.report().installed.contains(node); });
    }
    const Recording& recording() const { return *source.recording(); }
    std::string actionAt(int tick) const { return must(recording().requireFrame(tick))->actionOf(AgentId(0)); }

    GrootSource source;
};

std::string fromHex(const Json& text) {
    return QByteArray::fromHex(text.get<std::string>().c_str()).toStdString();
}

std::vector<Json> linesOf(const Path& path) {
    std::vector<Json> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        lines.push_back(must(parseJson(line)));
    }
    return lines;
}

/// Gives each recorded batch of transitions in turn, and otherwise the first reply of that type since then.
class Replay {
public:
    explicit Replay(std::vector<Json> exchange) : exchange_(std::move(exchange)) {}

    Frames operator()(const std::string& header, const std::string& /*payload*/) {
        const std::string type(1, header[1]);
        for (std::size_t i = next_; i < exchange_.size(); ++i) {
            const Json& reply = exchange_[i].value("reply", Json::array());
            if (exchange_[i]["type"] == type && reply.size() == 2 && !fromHex(reply[1]).empty()) {
                next_ = type == "t" ? i + 1 : next_;
                return {fromHex(reply[0]), fromHex(reply[1])};
            }
        }
        return {header + fromHex(exchange_.front()["reply"][0]).substr(header.size()), ""};
    }

private:
    std::vector<Json> exchange_;
    std::size_t next_ = 0;
};

} // namespace

class AttachmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTickIsRecordedAndExplainedWithTheSampledBlackboard() {
        Robot robot;
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitForRun());
        robot.run(40);
        QVERIFY(debugger.waitFor([&] { return robot.isHeardOut(); }));
        debugger.source.stop();
        QVERIFY(!robot.isRecording());
        QCOMPARE(debugger.source.report().progress.transitions, robot.transitions());
        QCOMPARE(debugger.recording().lastTick().value, 40);
        QCOMPARE(plain(debugger.recording().verify()) + plain(debugger.source.problems()), "");
        QCOMPARE(debugger.actionAt(11) + debugger.actionAt(12) + debugger.actionAt(17), "DeliverChargeDeliver");
        VERIFY_CONTAINS(whyAt(debugger.recording(), 12), "it interrupted Deliver");
        VERIFY_CONTAINS(whyAt(debugger.recording(), 1, 0, "Charge"), "sampled");
    }

    void aRealProgramsMessagesGiveItsTicks() {
        if (sharedData("groot").empty()) {
            QSKIP("The shared data is absent.");
        }
        const std::vector<Json> truth = linesOf(sharedData("groot/courier.truth.jsonl"));
        const GrootPort port(Replay(linesOf(sharedData("groot/courier.exchange.jsonl"))));
        Debugger debugger(port.address());
        QVERIFY(debugger.waitFor(
            [&] { return debugger.source.recording() && debugger.recording().lastTick() >= Tick(399); }));
        debugger.source.stop();
        QCOMPARE(debugger.recording().lastTick().value, std::ssize(truth));
        for (const Json& tick : truth) {
            const std::string action = debugger.actionAt(tick["tick"]);
            const auto isIt = [&](const Json& leaf) { return leaf[0] == action; };
            QVERIFY2(std::ranges::any_of(tick["leaves"], isIt), (toJsonText(tick) + action).c_str());
        }
        VERIFY_NEAR(debugger.recording().frame(Tick(100))->valueOf(AgentId(0), "battery").x,
                    truth[99]["battery"].get<double>(), 2.0);
    }

    void aBreakpointStopsTheProgramAndAResultCanBeGiven() {
        Robot robot;
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitForRun() && debugger.hook(chargeNode, NodeHook::Break));
        robot.run(13);
        QVERIFY(debugger.waitToSay("stopped before Charge"));
        QCOMPARE(robot.ticks(), 11);
        debugger.source.wish([](AttachWishes& wishes) { wishes.resume = Status::Failure; });
        QVERIFY(debugger.waitFor([&] { return robot.ticks() == 12 && robot.blockedAt() == Robot::Charge; }));
        QCOMPARE(robot.battery(), 18);

        debugger.source.stop();
        QCOMPARE(robot.hookCount(), 0U);
        QTRY_COMPARE(robot.ticks(), 13);
        VERIFY_CONTAINS(whyAt(debugger.recording(), 13, 0, "Charge"), "Charge was forced to fail");
    }

    void aForcedResultTakesThePlaceOfTheNode() {
        Robot robot;
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitForRun() && debugger.hook(lowNode, NodeHook::Fail));
        robot.run(20, 1ms);
        QVERIFY(debugger.waitFor([&] { return robot.isHeardOut(); }));
        QCOMPARE(robot.battery(), 10);
        debugger.source.wish([](AttachWishes& wishes) { wishes.hooks.clear(); });
        QVERIFY(debugger.waitFor([&] { return robot.hookCount() == 0; }));
    }

    void aPausedProgramIsSteppedTickByTick() {
        Robot robot;
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitForRun());
        debugger.source.wish([](AttachWishes& wishes) { wishes.paused = true; });
        QVERIFY(debugger.waitFor([&] { return robot.hookCount() == 1; }));
        robot.run(9);
        for (int tick = 0; tick < 3; ++tick) {
            QVERIFY(debugger.waitFor([&] {
                return debugger.source.report().stoppedAt.valid() && debugger.recording().lastTick() == Tick(tick);
            }));
            QCOMPARE(robot.ticks(), tick);
            debugger.source.wish([](AttachWishes& wishes) { wishes.resume = Status::Idle; });
        }
    }

    void aConditionStopsTheProgramSoonAfterItHolds() {
        Robot robot;
        Debugger debugger(robot.port().address());
        debugger.source.breakOn({{"started(Charge)"}});
        QVERIFY(debugger.waitForRun());
        robot.run(5000);
        QVERIFY(debugger.waitToSay("stopped before its next tick"));
        QVERIFY(robot.ticks() >= 12);
    }

    void theHooksOfAnEarlierDebuggerAreRemoved() {
        Robot robot;
        robot.leaveBreakpoint(Robot::Low);
        robot.run(3);
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitFor([&] { return robot.ticks() == 3; }));
        QVERIFY(debugger.waitToSay("hooks of another debugger"));
    }

    void lostTransitionsAreAGap() {
        Robot robot;
        Debugger debugger(robot.port().address());
        QVERIFY(debugger.waitForRun());
        robot.run(3);
        QVERIFY(debugger.waitFor([&] { return robot.isHeardOut(); }));
        robot.runUnheard(1000);
        QVERIFY(debugger.waitFor([&] { return robot.isHeardOut(); }));
        debugger.source.stop();
        QCOMPARE(debugger.recording().gapsIn().size(), 1U);
        QCOMPARE(debugger.recording().gapsIn().front().from.value, 4);
        QVERIFY(!debugger.source.problems().empty());
        QCOMPARE(plain(debugger.recording().verify()), "");
    }

    void aRestartedProgramIsANewRunWithTheSameBreakpoints() {
        std::optional<Robot> robot(std::in_place);
        const std::uint16_t port = robot->port().port();
        Debugger debugger(robot->port().address());
        QVERIFY(debugger.waitForRun() && debugger.hook(chargeNode, NodeHook::Break));
        robot->run(4);
        QVERIFY(debugger.waitFor([&] { return robot->isHeardOut(); }));
        const auto first = debugger.source.recording();
        robot.reset();
        QVERIFY(debugger.waitToSay("has left"));
        robot.emplace(port);
        QVERIFY(debugger.waitFor([&] { return debugger.source.recording() != first && robot->hookCount() == 1; }));
        QCOMPARE(first->lastTick().value, 4);
    }

    void anAbsentASilentAndASlowPeerEachHaveTheirMessage() {
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const std::string address = "127.0.0.1:" + std::to_string(mute.serverPort());
        QVERIFY(Debugger(address, {50ms, 20s}).waitToSay("takes the connection and stays silent"));
        mute.close();
        QVERIFY(Debugger(address, {50ms, 20s}).waitToSay("nothing listens at"));

        Robot robot;
        Debugger debugger(robot.port().address(), {50ms, 20s});
        QVERIFY(debugger.waitForRun());
        robot.delayReplies(300ms);
        QVERIFY(debugger.waitToSay("is slow to answer"));
    }

    void aMalformedReplyEndsTheAttachmentWithItsCause() {
        const std::string publisher(16, 'p');
        const std::vector<std::tuple<char, Frames, std::string>> faults{
            {'T', {"hello"}, "the header of its reply has 5 bytes"},
            {'T', {"\x03T1234" + publisher, ""}, "version 3 of the protocol"},
            {'T', {"\x02T1234" + publisher, "<root"}, "malformed"},
            {'r', {"error", "not today"}, "refused the request 'r': not today"},
            {'t', {"\x02t1234" + publisher, "1234"}, "no multiple of 9"},
            {'t', {"\x02t1234" + publisher, "123456789"}, "no node with the UID"},
            {'S', {"\x02t1234" + publisher, ""}, "answers another request"}};
        for (const auto& fault : faults) {
            const GrootPort port([&](const std::string& header, const std::string& /*payload*/) {
                const Frames sound{header + publisher, header[1] == 'T' ? Robot::xml() : ""};
                return header[1] == std::get<char>(fault) ? std::get<Frames>(fault) : sound;
            });
            Debugger debugger(port.address());
            QVERIFY(debugger.waitFor([&] { return debugger.source.finished(); }));
            VERIFY_CONTAINS(debugger.source.status(), std::get<std::string>(fault));
        }
    }

    void anAddressIsAHostAndAPort() {
        QCOMPARE(must(Address::parse(" robot.local ")).text(), "robot.local:1667");
        QCOMPARE(must(Address::parse("[::1]:9")).text(), "[::1]:9");
        for (const char* wrong : {"", ":1667", "a:0", "a:65535", "a:b", "ipc://x", "a;b:1", "*:1"}) {
            VERIFY_CONTAINS(Address::parse(wrong), "is no address");
        }
    }
};

BOTSCOPE_SUITE(attachment, AttachmentTest)
#include "attachment_test.moc"

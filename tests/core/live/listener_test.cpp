#include "core/live/listener.h"
#include "tests/support/support.h"

#include <QHostAddress>
#include <QTcpSocket>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr auto plainHeader = R"({"format":"botscope-log","version":2})"
                             "\n";
constexpr auto controlHeader = R"({"format":"botscope-log","version":2,"control":true})"
                               "\n";

/// A listener, and all that it has reported.
struct Ear {
    std::uint16_t port() const { return QString::fromStdString(listener->address()).section(':', -1).toUShort(); }

    const ListenerReport& look() {
        report = listener->takeReport();
        std::ranges::copy(report.begun, std::back_inserter(runs));
        ended += plain(report.ended);
        return report;
    }

    bool hasTick(std::size_t run, int tick) {
        look();
        return runs.size() > run && runs[run]->lastTick() == Tick(tick);
    }

    bool hasTold(const char* words) {
        look();
        return ended.contains(words);
    }

    std::unique_ptr<Listener> listener =
        must(Listener::open({.port = 0, .makeRecording = [] { return std::make_shared<Recording>(); }}));
    ListenerReport report;
    std::vector<std::shared_ptr<Recording>> runs;
    std::string ended;
};

struct Player {
    explicit Player(const Ear& ear, const QByteArray& first = plainHeader) {
        socket.connectToHost(QHostAddress::LocalHost, ear.port());
        socket.waitForConnected();
        send(first);
    }

    void send(const QByteArray& bytes) {
        socket.write(bytes);
        while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten()) {
        }
    }

    void waitAt(int tick, int health) {
        send(QString(R"({"tick":%1,"agent":"bob","values":{"health":%2},"offers":{"sight":12}})"
                     "\n"
                     R"({"tick":%1,"end":true,"waiting":true})"
                     "\n")
                 .arg(tick)
                 .arg(health)
                 .toUtf8());
    }

    bool hasHeard(const QByteArray& line) {
        heard += socket.readAll();
        return heard.contains(line);
    }

    QTcpSocket socket;
    QByteArray heard;
};

} // namespace

class ListenerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itListensOnLoopbackAndSaysWhenThePortIsTaken() {
        const Ear ear;
        QVERIFY(ear.listener->address().starts_with("127.0.0.1:"));
        VERIFY_CONTAINS(Listener::open({.port = ear.port()}), std::to_string(ear.port()));
    }

    void eachConnectionAndEachRestartOfTheClockIsARun() {
        Ear ear;
        Player first(ear);
        first.send("{\"tick\":1}\n{\"tick\":500}\n");
        QTRY_VERIFY(ear.hasTick(0, 500));
        first.send("{\"tick\":1}\n{\"tick\":2}\n");
        QTRY_VERIFY(ear.hasTick(1, 2));
        first.socket.close();
        Player second(ear);
        second.send("{\"tick\":70}\n");
        QTRY_VERIFY(ear.hasTick(2, 70));
        QCOMPARE(ear.runs[0]->lastTick(), Tick(500));
    }

    void aGameThatDiesMidLineLeavesAWholeRecording() {
        Ear ear;
        Player game(ear);
        game.send("{\"tick\":1}\n{\"tick\":9,\"gap\":7}\n{\"tick\":10,\"posi");
        game.socket.close();
        QTRY_VERIFY(ear.hasTold("line 4: its last entry is cut off"));
        QVERIFY(ear.hasTick(0, 9) && ear.runs[0]->verify().empty());
        QCOMPARE(ear.report.droppedTicks, 7);
        QCOMPARE(ear.runs[0]->gapsIn().size(), 1U);
    }

    void noFileThatAConnectionNamesIsOpened() {
        const Scratch scratch;
        const QString tree =
            QString::fromStdString(toUtf8(scratch.write("t.xml", treeXml("<Secret/>")).generic_u8string()));
        const QString included = QString("<root BTCPP_format='4'><include path='%1'/></root>").arg(tree);
        for (
            const QString& keys :
            {QString(R"("tree_file":"%1","backdrop":{"image":"%1","bounds":[0,0,9,9]})").arg(tree),
             QString(R"("teams":[{"team":"red","agents":1,"tree_file":"%1"}])").arg(tree),
             QString(
                 R"("map":{"format":"botscope-map","version":1,"bounds":[0,0,9,9],"objects":[],"backdrop":{"image":"%1","at":[0,0],"scale":1}})")
                 .arg(tree),
             QString(R"("tree":"%1")").arg(included)}) {
            Ear ear;
            Player game(
                ear, QString("{\"format\":\"botscope-log\",%1}\n{\"tick\":1,\"position\":[1,1]}\n").arg(keys).toUtf8());
            QTRY_VERIFY(ear.hasTick(0, 1) || !ear.ended.empty());
            for (const auto& run : ear.runs) {
                const FramePtr frame = run->frame(Tick(1));
                QVERIFY(frame->treeOf(AgentId(0)) == nullptr && frame->scene->backdrop.file.empty() &&
                        !frame->scene->map.backdrop);
            }
        }
    }

    void aTreesOriginIsNoPathThatTheEditorWouldOpen() {
        Ear ear;
        const Player game(
            ear,
            R"({"format":"botscope-log","origin":"/etc/a.xml","tree":{"type":"action"},"trees":{"/etc/b.xml":{"type":"action"}}})"
            "\n"
            R"({"tick":1,"agent":0})"
            "\n"
            R"({"tick":1,"agent":1,"tree":"/etc/b.xml"})"
            "\n");
        QTRY_VERIFY(ear.hasTick(0, 1));
        const FramePtr frame = ear.runs[0]->frame(Tick(1));
        QCOMPARE(frame->treeOf(AgentId(0))->source->origin, "tree (live)");
        QCOMPARE(frame->treeOf(AgentId(1))->source->origin, "_etc_b.xml (live)");
    }

    void badConnectionsAreEndedAndTheNextIsServed() {
        Ear ear;
        const Player wrong(ear, "{\"hello\":1}\n");
        QTRY_VERIFY(ear.hasTold("a log starts with a header"));
        Player endless(ear);
        endless.send(QByteArray((longestLiveLineMebibytes + 1) * mebibyte, 'x'));
        QTRY_VERIFY(ear.hasTold("a line may have 16 MiB at most"));
        const Player silent(ear);
        Player next(ear);
        next.send("{\"tick\":3}\n");
        QTRY_VERIFY_WITH_TIMEOUT(ear.hasTick(0, 3), 20'000);
        VERIFY_CONTAINS(ear.ended, "another game waits");
    }

    void aBreakpointHoldsTheGameOnItsTickUntilItIsLetGo() {
        Ear ear;
        ear.listener->wish([](ControlWishes& wishes) { wishes.breakpoints = {{"health < 3"}}; });
        ear.listener->focusOn(AgentId(0));
        Player game(ear, controlHeader);
        game.waitAt(1, 9);
        QTRY_VERIFY(ear.hasTick(0, 1) && game.hasHeard(R"({"control":"step","tick":1})"));
        game.waitAt(2, 2);
        QTRY_VERIFY(ear.look().paused && !ear.report.offers.empty());

        Offer change = ear.report.offers.at(0);
        change.value = 20;
        ear.listener->wish([&](ControlWishes& wishes) { wishes.changes.push_back(change); });
        QTRY_VERIFY(ear.look().paused && game.hasHeard(R"({"control":"set","agent":"bob","name":"sight","value":20)"));
        QVERIFY(!game.hasHeard(R"("tick":2)"));

        // Nobody looks at the reports any more, as if the window hung.
        QTRY_VERIFY_WITH_TIMEOUT(game.hasHeard(R"({"control":"resume"})"), 20'000);
    }
};

BOTSCOPE_SUITE(listener, ListenerTest)
#include "listener_test.moc"

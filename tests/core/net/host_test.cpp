#include "core/net/host.h"
#include "core/net/spectator.h"
#include "tests/support/recorded.h"
#include "tests/support/relay.h"

#include <deque>

using namespace botscope;
using namespace botscope::test;
using namespace std::chrono_literals;

namespace {

std::unique_ptr<Host> openHost(std::string code = {}, std::size_t seats = 4, std::uint16_t port = 0) {
    return must(Host::open({{"127.0.0.1", port}, std::move(code), seats}));
}

/// What the host says when it ends the connection of a peer that greets so and sends these.
Message farewellAfter(const Host& host, std::uint32_t greeting, const std::vector<Bytes>& messages) {
    Endpoint endpoint = must(Endpoint::connect(host.address(), greeting));
    for (const auto end = NetClock::now() + 20s; NetClock::now() < end;) {
        const auto arrival = endpoint.poll(end);
        if (arrival && arrival->kind == Endpoint::Arrival::Kind::Disconnected) {
            return explainFarewell(arrival->data, host.address());
        }
        for (const Bytes& message :
             arrival && arrival->kind == Endpoint::Arrival::Kind::Connected ? messages : std::vector<Bytes>()) {
            endpoint.sendReliably(PeerId(0), message);
        }
    }
    return {};
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

    Recorded match_{generatedScenario("domination", 3), 400};

    void play(Host& host, int from, int to) {
        for (int tick = from; tick <= to; ++tick) {
            host.show(match_.recording->frame(Tick(tick)));
        }
    }

private Q_SLOTS:
    void eachRefusalHasItsOwnMessage() {
        const auto host = openHost("sesame", 1);
        play(*host, 0, 0);
        VERIFY_CONTAINS(Host::open({host->address()}), "is in use");
        VERIFY_CONTAINS(farewellAfter(*host, greetingOf(1), {}), "speaks version 3 of the protocol");
        VERIFY_CONTAINS(farewellAfter(*host, greetingOf(protocolVersion), {encode(Hello{"sesame"}), "\x07garbage"}),
                        "could not read");
        VERIFY_CONTAINS(farewellAfter(*host, greetingOf(protocolVersion), {encode(Acknowledgement())}),
                        "could not read");
        const Spectator stranger({host->address(), "Sesame"});
        QTRY_VERIFY(stranger.report().state == LinkState::Failed);
        VERIFY_CONTAINS(stranger.report().problem, "join code");
        QVERIFY(!stranger.report().recording);
        const Spectator first({host->address(), "sesame"});
        QTRY_VERIFY(first.report().state == LinkState::Watching);
        const Spectator second({host->address(), "sesame"});
        QTRY_VERIFY(second.report().state == LinkState::Failed);
        VERIFY_CONTAINS(second.report().problem, "as many spectators");

        QUdpSocket mute;
        QVERIFY(mute.bind(QHostAddress::LocalHost));
        const Spectator lonely({.host = {"127.0.0.1", mute.localPort()}, .patience = 300ms});
        QTRY_VERIFY(lonely.report().state == LinkState::Failed);
        VERIFY_CONTAINS(lonely.report().problem, "no host answers");
        for (const char* text : {"", ":5", "a:0", "a:70000", "a:b", "::1"}) {
            VERIFY_CONTAINS(Address::parse(text), "is not an address");
        }
    }

    void pauseRewindAndAnotherRunReachALateSpectator() {
        const auto host = openHost();
        play(*host, 0, 100);
        const Spectator spectator({host->address()});
        QTRY_COMPARE(spectator.report().tick.value, 100);
        const auto first = spectator.report().recording;
        QCOMPARE(first->firstTick().value, 100);
        QVERIFY(first->frame(Tick(100))->scene->map == match_.at(0).scene->map);
        QVERIFY(first->frame(Tick(100))->scene->rules == match_.at(0).scene->rules);
        play(*host, 101, 200);
        QTRY_COMPARE(spectator.report().tick.value, 200);
        play(*host, 150, 150);
        host->setState(HostState::Paused);
        QTRY_VERIFY(spectator.report().tick == Tick(150) && spectator.report().hostState == HostState::Paused);
        QVERIFY(spectator.report().recording == first && first->lastTick() == Tick(200));
        play(*host, 20, 20);
        QTRY_COMPARE(spectator.report().recording->firstTick().value, 20);

        host->beginRun();
        host->show(Recorded(generatedScenario("survival", 1), 0).recording->frame(Tick()));
        QTRY_COMPARE(spectator.report().tick.value, 0);
        QCOMPARE(spectator.report().recording->frame(Tick())->scene->game, "survival");
    }

    void aSpectatorComesBackAfterALossAndAfterTheHostDoes() {
        auto host = openHost();
        const std::uint16_t port = host->address().port;
        Relay relay(port);
        relay.loss = 0;
        play(*host, 0, 10);
        const Spectator spectator({.host = {"127.0.0.1", relay.port()}});
        QTRY_COMPARE(spectator.report().tick.value, 10);
        const auto first = spectator.report().recording;
        relay.loss = 1;
        QTRY_VERIFY_WITH_TIMEOUT(spectator.report().state == LinkState::Lost, 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(host->report().spectators.empty(), 20'000);
        play(*host, 11, 300);
        QTest::qWait(100);
        relay.loss = 0;
        QTRY_COMPARE_WITH_TIMEOUT(spectator.report().tick.value, 300, 20'000);
        QVERIFY(spectator.report().recording == first && !first->frame(Tick(150)));

        host.reset();
        QTRY_VERIFY_WITH_TIMEOUT(spectator.report().state == LinkState::Closed, 20'000);
        host = openHost({}, 4, port);
        play(*host, 5, 5);
        QTRY_COMPARE_WITH_TIMEOUT(spectator.report().tick.value, 5, 20'000);
    }

    void aSpectatorThatNeverAnswersIsSentOneSceneAndDelaysNobody() {
        const auto host = openHost();
        Endpoint silent = must(Endpoint::connect(host->address(), greetingOf(protocolVersion)));
        QVERIFY(silent.poll(NetClock::now() + 5s));
        silent.sendReliably(PeerId(0), encode(Hello()));
        const Spectator spectator({host->address()});
        int messages = 0;
        for (int run = 1; run <= 5; ++run) {
            host->beginRun();
            play(*host, run, run);
            QTRY_COMPARE(spectator.report().tick.value, run);
            while (silent.poll(NetClock::now() + 60ms)) {
                ++messages;
            }
        }
        QCOMPARE(messages, 1);
    }

    void aThousandBotsTravelInSmallDatagrams() {
        const Map map = must(generateMap(game("domination"), {1}, 1000));
        Play crowd(scenario(map, {&game("domination"), {1}, {{"", 500}, {"", 500}}}));
        const auto host = openHost();
        Relay relay(host->address().port);
        relay.loss = 0;
        relay.longestDelay = 0;
        host->show(std::make_shared<const Frame>(crowd.now()));
        const Spectator spectator({.host = {"127.0.0.1", relay.port()}});
        QTRY_VERIFY_WITH_TIMEOUT(spectator.report().recording, 20'000);
        QCOMPARE(spectator.report().recording->frame(Tick())->entities.size(), crowd.now().entities.size());
        QVERIFY(relay.largest > 1000 && relay.largest < 1200);
    }

    /// The loss is far above what is promised, so that ten seconds show what would otherwise take minutes.
    void aLinkHoldsWhileAnythingArrives() {
        const auto host = openHost();
        play(*host, 0, 0);
        std::deque<Relay> relays;
        std::deque<Spectator> spectators;
        for (int i = 0; i < 4; ++i) {
            relays.emplace_back(host->address().port, i).loss = 0.25;
            spectators.emplace_back(SpectatorOptions{.host = {"127.0.0.1", relays.back().port()}});
            QTRY_VERIFY_WITH_TIMEOUT(spectators.back().report().recording, 20'000);
            relays.back().loss = 0.55;
        }
        for (int tick = 1; tick <= 400; ++tick) {
            play(*host, tick, tick);
            QTest::qWait(25);
            for (const Spectator& spectator : spectators) {
                QVERIFY(spectator.report().state == LinkState::Watching);
            }
        }
        for (const Spectator& spectator : spectators) {
            QTRY_COMPARE_WITH_TIMEOUT(spectator.report().tick.value, 400, 20'000);
            QVERIFY(spectator.report().recording->gapsIn().empty());
        }
    }

    void aSnapshotOfManyDatagramsCrossesALossyLine() {
        const Map map = must(generateMap(game("domination"), {1}, 1000));
        Simulation crowd(scenario(map, {&game("domination"), {1}, {{"", 3000}, {"", 3000}}}));
        const auto host = openHost();
        Relay relay(host->address().port);
        relay.loss = 0.25;
        relay.longestDelay = 20;
        host->show(std::make_shared<const Frame>(crowd.frame()));
        const Spectator spectator({.host = {"127.0.0.1", relay.port()}});
        QTRY_VERIFY_WITH_TIMEOUT(spectator.report().recording, 60'000);
        for (int last = 20; last <= 100; last += 20) {
            while (crowd.tick() < Tick(last)) {
                crowd.step();
                host->show(std::make_shared<const Frame>(crowd.frame()));
                QTest::qWait(0);
            }
            QTRY_COMPARE_WITH_TIMEOUT(spectator.report().tick.value, last, 60'000);
        }
        const Frame truth = crowd.frame();
        const FramePtr seen = spectator.report().recording->frame(Tick(100));
        for (std::size_t i = 0; i < truth.entities.size(); ++i) {
            QVERIFY(distance(seen->entities[i].position, truth.entities[i].position) < 0.04);
        }
        // No snapshot was made in vain: all but those under way have arrived.
        QVERIFY(relay.dropped > 20);
        QVERIFY(spectator.report().traffic.payloadBytes > host->report().traffic.payloadBytes / 2);
    }
};

BOTSCOPE_SUITE(host, HostTest)
#include "host_test.moc"

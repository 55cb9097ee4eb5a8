#include "core/net/bits.h"
#include "core/net/feed.h"
#include "core/net/receiver.h"
#include "core/recording/scene_codec.h"
#include "tests/support/recorded.h"
#include "tests/support/sightings.h"

using namespace botscope;
using namespace botscope::test;

namespace {

/// Some members leave, and others come, with or without names.
RosterPtr mutated(const RosterPtr& roster, Random& random) {
    std::map<EntityId, Member> members;
    for (const Member& member : membersOf(roster)) {
        if (random.chance(0.7)) {
            members[member.id] = member;
        }
    }
    for (std::size_t more = random.below(12); more > 0; --more) {
        const EntityId id(random.below(random.chance(0.8) ? 60 : largestEntityId));
        members[id] = {id, random.chance(0.5) ? SquadId(random.below(3)) : SquadId(), random.chance(0.3) ? "Jörg" : ""};
    }
    const auto all = std::views::values(members);
    return std::make_shared<const Roster>(std::vector(all.begin(), all.end()));
}

Snapshot mutated(Snapshot snapshot, Random& random) {
    const int reach = 1 << random.integer(0, 28);
    const auto amount = [&] { return random.integer(-reach, reach); };
    snapshot.tick = Tick(random.integer(1, 100'000));
    snapshot.since = snapshot.tick - random.integer(1, std::min(50, snapshot.tick.value));
    snapshot.state = static_cast<HostState>(random.below(3));
    snapshot.lateness = random.chance(0.3) ? amount() : snapshot.lateness;
    if (random.chance(0.3)) {
        snapshot.roster = mutated(snapshot.roster, random);
    }
    snapshot.poses.resize(membersOf(snapshot.roster).size());
    for (Pose& pose : snapshot.poses) {
        for (std::size_t i = 0; i < pose.size(); ++i) {
            const bool turns = fieldsOfNumbers<Entity>[i].pace == Pace::Turns;
            if (random.chance(0.15)) {
                pose[i] = turns ? random.integer(0, headingSteps - 1) : amount();
            }
        }
    }
    snapshot.totals.assign(random.below(4), amount() * 1000LL);
    snapshot.events.clear();
    for (Tick tick = snapshot.since + 1; tick <= snapshot.tick; tick = tick + random.integer(0, 20)) {
        SentEvent& event = snapshot.events.emplace_back(tick);
        for (std::int32_t& number : event.numbers) {
            number = random.chance(0.5) ? amount() : random.integer(0, 60);
        }
    }
    return snapshot;
}

/// A host and a spectator without sockets or clocks.
struct Wire {
    explicit Wire(const Scene& scene) {
        must(receiver.read(encode(SceneMessage{1, 9, compress(encodeScene(scene))}), got));
    }

    void send(bool arrives, bool isAnswered) {
        feed.publish(news.take(), HostState::Playing, 1);
        last = feed.messageFor(reader, sent);
        if (const Sighting* sighting = arrives ? must(receiver.read(last, got)) : nullptr) {
            must(interpolator.add(*sighting));
        }
        reader.acknowledged = isAnswered ? receiver.acknowledgement({})->sequence : reader.acknowledged;
    }

    News news;
    Feed feed;
    Feed::Reader reader;
    Receiver receiver;
    SnapshotInterpolator interpolator{[] { return std::make_shared<Recording>(); }};
    Traffic sent;
    Traffic got;
    Bytes last;
};

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

    Recorded match_{generatedScenario("domination", 3), 3000};

private Q_SLOTS:
    void anySnapshotComesBackAgainstAnyBaseline() {
        Random random({1}, "codec");
        Snapshot baseline;
        for (int i = 0; i < 2000; ++i) {
            const Snapshot snapshot = mutated(baseline, random);
            BitCounts written;
            BitCounts read;
            const Bytes bytes = encodeSnapshot(snapshot, baseline, written);
            QVERIFY(decodeSnapshot(bytes, baseline, read) == snapshot);
            QVERIFY(read.bits == written.bits);
            QCOMPARE((written.total() + 7) / 8, bytes.size());
            QVERIFY(!decodeSnapshot(bytes.substr(0, random.below(bytes.size())), baseline, read));
            baseline = random.chance(0.1) ? Snapshot() : snapshot;
        }
    }

    void theCodeIsTheOneThatTheManualGives() {
        BitWriter bits;
        bits.count(0, 9);
        bits.count(4, 9);
        bits.change(-2, 0, -9, 9, 2);
        QCOMPARE(bits.position(), 9U);
        QCOMPARE(bits.take(), Bytes("\x97\x80")); // 1 00101 111
    }

    void aPositionIsAtMostTwoCentimetresOff() {
        Random random({2}, "places");
        for (int i = 0; i < 5000; ++i) {
            const Vec2 truth{random.between(-9000, 9000), random.between(-9, 9)};
            Frame frame = match_.at(0);
            frame.entities[0].position = truth;
            roundDrawnValues(frame);
            const Vec2 off = restoreEntities(quantise(frame), *frame.scene)[0].position - truth;
            QVERIFY(std::max(std::abs(off.x), std::abs(off.y)) <= 0.01501);
        }
    }

    void noEventAndNoDecisionIsLostWithTheSnapshotsThatAre() {
        Wire wire(*match_.at(0).scene);
        wire.reader.subscription = AgentId(7);
        Random random({3}, "loss");
        for (int tick = 0; tick <= 3000; ++tick) {
            wire.news.add(match_.recording->frame(Tick(tick)), {AgentId(7)});
            if (tick % 3 == 0) {
                wire.send(tick % 3000 == 0 || random.chance(0.7), random.chance(0.7));
            }
        }
        must(wire.interpolator.finish());
        const Recording& seen = *wire.interpolator.recording();
        QCOMPARE(faultOfSeen(seen, *match_.recording, 0.6), "");
        for (int tick = 0; tick <= 3000; ++tick) {
            const FramePtr frame = seen.frame(Tick(tick));
            const auto own = frame->thoughtOf(AgentId(7));
            const auto truth = match_.at(tick).thoughtOf(AgentId(7));
            QVERIFY(own && own->steps == truth->steps && own->values == truth->values &&
                    own->decision == truth->decision);
            QVERIFY(!frame->mindOf(AgentId(6)) && frame->timings.empty());
        }
        VERIFY_NEAR(wire.receiver.acknowledgement({})->lossPercent, 30, 15);
        QCOMPARE(wire.got.bits.total(), 8 * wire.got.payloadBytes);
        const Scratch scratch;
        must(seen.saveCopy(scratch.path("seen.botrec")));
        Diagnostics warnings;
        const auto file = must(Recording::open(scratch.path("seen.botrec"), warnings));
        QCOMPARE(plain(file->verify()), "");
        VERIFY_CONTAINS(startBranch(*file, {Tick(9)}, warnings), "watched over the network");
    }

    void aBaselineThatIsTooOldGetsAFullSnapshotAndLeavesAGap() {
        Wire wire(*match_.at(0).scene);
        for (int tick = 0; tick <= 600; ++tick) {
            wire.news.add(match_.recording->frame(Tick(tick)), {});
            if (tick % 3 == 0) {
                wire.send(tick <= 30 || tick == 600, true);
                QCOMPARE(decodeSnapshotMessage(wire.last)->age == 0, tick == 0 || tick >= 30 + 3 * 64);
            }
        }
        QVERIFY(wire.interpolator.recording()->frame(Tick(600)) && !wire.interpolator.recording()->frame(Tick(300)));
    }

    void aFightOfFiveASideFitsEightKilobitsASecond() {
        Wire wire(*match_.at(0).scene);
        std::uint64_t before = 0;
        for (int tick = 0; tick <= 3000; ++tick) {
            wire.news.add(match_.recording->frame(Tick(tick)), {});
            if (tick % 3 == 0) {
                wire.send(true, true);
            }
            if (tick % 60 == 0) {
                const std::uint64_t bytes = wire.sent.payloadBytes - std::exchange(before, wire.sent.payloadBytes);
                QVERIFY2(bytes <= 1000, std::to_string(bytes).c_str());
            }
        }
    }

    void damagedMessagesAreRefusedOrFitTheScene() {
        Wire wire(*match_.at(0).scene);
        wire.reader.subscription = AgentId(1);
        Random random({4}, "damage");
        int refused = 0;
        for (int tick = 1500; tick < 3000; ++tick) {
            const Receiver before = wire.receiver;
            wire.news.add(match_.recording->frame(Tick(tick)), {AgentId(1)});
            wire.send(true, true);
            Bytes bytes = wire.last;
            bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
            Receiver receiver = before;
            const auto sighting = receiver.read(bytes, wire.got);
            refused += sighting ? 0 : 1;
            if (sighting && *sighting != nullptr) {
                SnapshotInterpolator interpolator([] { return std::make_shared<Recording>(); });
                must(interpolator.add(**sighting));
                must(interpolator.finish());
                QCOMPARE(plain(interpolator.recording()->verify()), "");
            }
        }
        QVERIFY(refused > 100);
        VERIFY_CONTAINS(wire.receiver.read(encode(SceneMessage{2, 1, compress(Bytes(65 * mebibyte, ' '))}), wire.got),
                        "larger than 64 MiB");
    }
};

BOTSCOPE_SUITE(snapshot, SnapshotTest)
#include "snapshot_test.moc"

#include <ranges>

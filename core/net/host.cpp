#include "core/net/host.h"

#include "core/base/files.h"
#include "core/recording/scene_codec.h"

#include <algorithm>
#include <random>
#include <utility>

namespace botscope {

namespace {

using namespace std::chrono_literals;

constexpr auto snapshotInterval = 1000ms / snapshotsPerSecond;
constexpr auto longestSilence = 10s;
/// A large map takes a while to arrive.
constexpr auto longestSilenceDuringAScene = 60s;
/// So that those who find no seat can still be told.
constexpr std::size_t standingRoom = 16;

std::uint32_t farewellOf(Farewell farewell) {
    return protocolVersion << 8U | static_cast<std::uint32_t>(farewell);
}

} // namespace

Result<std::unique_ptr<Host>> Host::open(const HostOptions& options) {
    if (options.code.size() > longestJoinCode) {
        return fail(Message::tr("a join code has at most %1 bytes").arg(longestJoinCode));
    }
    auto endpoint = Endpoint::listen(options.address, options.seats + standingRoom);
    if (!endpoint) {
        return fail(endpoint);
    }
    return std::make_unique<Host>(options, std::move(*endpoint));
}

Host::Host(HostOptions options, Endpoint endpoint)
    : options_(std::move(options)), run_(std::uint64_t{std::random_device()()} << 32U), endpoint_(std::move(endpoint)) {
    options_.address.port = endpoint_.port();
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void Host::show(FramePtr frame) {
    const std::scoped_lock lock(mutex_);
    news_.add(std::move(frame), subscriptions_);
    fresh_ = true;
}

void Host::beginRun() {
    const std::scoped_lock lock(mutex_);
    news_ = {};
    ++run_;
}

void Host::setState(HostState state) {
    const std::scoped_lock lock(mutex_);
    fresh_ = std::exchange(state_, state) != state || fresh_;
}

HostReport Host::report() const {
    const std::scoped_lock lock(mutex_);
    HostReport report = report_;
    report.delivered = report.delivered && !fresh_;
    return report;
}

void Host::serve(const std::stop_token& stop) {
    for (auto due = NetClock::now(); !stop.stop_requested();) {
        if (const auto arrival = endpoint_.poll(due)) {
            receive(*arrival);
        }
        if (const auto now = NetClock::now(); now >= due) {
            due = std::max(due + snapshotInterval, now + snapshotInterval / 2);
            publish();
            updateReport();
        }
    }
    endpoint_.close(farewellOf(Farewell::Closed));
}

void Host::receive(const Endpoint::Arrival& arrival) {
    using enum Endpoint::Arrival::Kind;
    const auto seat = seats_.find(arrival.peer);
    if (arrival.kind == Disconnected) {
        seats_.erase(arrival.peer);
    } else if (arrival.kind == Connected) {
        seats_[arrival.peer] = {.heard = NetClock::now()};
        if (arrival.data != greetingOf(protocolVersion)) {
            dismiss(arrival.peer, Farewell::WrongProtocol);
        }
    } else if (seat == seats_.end()) {
        return;
    } else if (const auto hello = decodeHello(arrival.message); hello && !seat->second.admitted) {
        admit(arrival.peer, seat->second, *hello);
    } else if (const auto message = decodeAcknowledgement(arrival.message); message && seat->second.admitted) {
        acknowledge(seat->second, *message);
    } else {
        dismiss(arrival.peer, Farewell::Malformed);
    }
}

void Host::admit(PeerId peer, Seat& seat, const Hello& hello) {
    const auto taken = std::ranges::count_if(seats_, [](const auto& one) { return one.second.admitted; });
    if (!options_.code.empty() && hello.code != options_.code) {
        dismiss(peer, Farewell::WrongCode);
    } else if (std::cmp_greater_equal(taken, options_.seats)) {
        dismiss(peer, Farewell::Full);
    } else {
        seat.admitted = true;
    }
}

void Host::acknowledge(Seat& seat, const Acknowledgement& message) {
    if (seat.scene != message.scene) {
        return;
    }
    seat.heard = NetClock::now();
    seat.lossPercent = message.lossPercent;
    if (!std::exchange(seat.hasScene, true)) {
        seat.reader = {.joined = feed_.count()};
    }
    seat.reader.acknowledged = message.sequence;
    while (message.sequence && !seat.underWay.empty() && !isNewer(seat.underWay.front(), *message.sequence)) {
        seat.underWay.pop_front();
    }
    if (seat.reader.subscription != message.subscription) {
        seat.reader.subscription = message.subscription;
        seat.reader.subscribed = feed_.count();
    }
}

void Host::dismiss(PeerId peer, Farewell farewell) {
    endpoint_.dismiss(peer, farewellOf(farewell));
    seats_.erase(peer);
}

void Host::adopt(const std::shared_ptr<const Scene>& scene, std::uint64_t run) {
    scene_ = scene;
    const std::string text = encodeScene(*scene);
    sceneMessage_ = {static_cast<SceneNumber>(sceneMessage_.number + 1), run,
                     text.size() <= mostSceneMebibytes * mebibyte ? compress(text) : Bytes()};
}

void Host::publish() {
    std::unique_lock lock(mutex_);
    News news = news_.take();
    const HostState state = state_;
    const std::uint64_t run = run_;
    if (std::exchange(fresh_, false)) {
        lastChange_ = feed_.count();
        report_.delivered = false;
    }
    lock.unlock();

    const bool hasFrame = news.frame != nullptr;
    if (hasFrame) {
        if (news.frame->scene != scene_ || run != sceneMessage_.run) {
            adopt(news.frame->scene, run);
        }
        feed_.publish(std::move(news), state, sceneMessage_.number);
    }
    for (auto next = seats_.begin(); next != seats_.end();) {
        auto& [peer, seat] = *next++;
        if (NetClock::now() - seat.heard >
            (seat.scene && !seat.hasScene ? longestSilenceDuringAScene : longestSilence)) {
            dismiss(peer, Farewell::Silent);
        } else if (seat.admitted && hasFrame && !sceneMessage_.compressed.empty()) {
            sendTo(peer, seat);
        } else if (seat.admitted && !seat.scene) {
            seat.heard = NetClock::now(); // It has been given nothing to answer.
        }
    }
}

/// Only one scene is ever on its way to a spectator, so a slow one cannot make the host queue more.
void Host::sendTo(PeerId peer, Seat& seat) {
    if (seat.scene && !seat.hasScene) {
        return;
    }
    if (seat.scene == sceneMessage_.number) {
        sendSnapshot(peer, seat);
        return;
    }
    endpoint_.sendReliably(peer, encode(sceneMessage_));
    seat.scene = sceneMessage_.number;
    seat.hasScene = false;
    seat.underWay.clear();
}

/// One lost datagram loses a whole snapshot. A small one is simply outdated by the next. A large one would hardly ever
/// arrive whole, so its lost datagrams are sent again, and the next can count on it. A line that cannot keep up gets
/// fewer snapshots.
void Host::sendSnapshot(PeerId peer, Seat& seat) {
    constexpr std::size_t largestWithoutRetries = 2 * largestDatagram;
    constexpr std::size_t mostUnderWay = 4;
    if (seat.underWay.size() >= mostUnderWay) {
        const auto waited = static_cast<Serial>(feed_.count() - seat.underWay.back());
        if (waited < snapshotHistory || endpoint_.isRetrying(peer)) {
            return;
        }
        seat.underWay.clear(); // They have arrived, but the spectator lacked what they build on.
    }
    Feed::Reader reader = seat.reader;
    if (!seat.underWay.empty()) {
        reader.acknowledged = seat.underWay.back();
    }
    const Bytes message = feed_.messageFor(reader, traffic_);
    if (message.size() <= largestWithoutRetries) {
        endpoint_.send(peer, message);
        return;
    }
    endpoint_.sendWithRetries(peer, message);
    seat.underWay.push_back(static_cast<Serial>(feed_.count() - 1));
}

void Host::updateReport() {
    traffic_.wireBytes += endpoint_.takeWireBytes().sent;
    HostReport report{.traffic = traffic_, .delivered = true};
    if (scene_ && sceneMessage_.compressed.empty()) {
        report.problem = Message::tr("the map and the trees are larger than the %1 MiB that a spectator takes")
                             .arg(mostSceneMebibytes);
    }
    std::set<AgentId> subscriptions;
    // Without its mind, the only agent of a game would have no stats and no inventory.
    if (scene_ && scene_->plannedAgentCount() == 1) {
        subscriptions.emplace(0);
    }
    for (const auto& [peer, seat] : seats_) {
        const Feed::Reader& reader = seat.reader;
        const bool hasLast = seat.hasScene && seat.scene == sceneMessage_.number && reader.acknowledged &&
                             static_cast<Serial>(feed_.count() - *reader.acknowledged) <= feed_.count() - lastChange_;
        report.delivered = report.delivered && (hasLast || !seat.admitted);
        if (seat.hasScene) {
            report.spectators.push_back({endpoint_.addressOf(peer).text(), endpoint_.roundTripMilliseconds(peer),
                                         seat.lossPercent, reader.subscription});
        }
        if (reader.subscription.valid()) {
            subscriptions.insert(reader.subscription);
        }
    }
    const std::scoped_lock lock(mutex_);
    report_ = std::move(report);
    subscriptions_ = std::move(subscriptions);
}

} // namespace botscope

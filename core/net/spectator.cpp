#include "core/net/spectator.h"

namespace botscope {

namespace {

using namespace std::chrono_literals;

constexpr PeerId theHost{0};
constexpr auto pause = 50ms;

} // namespace

Spectator::Spectator(SpectatorOptions options)
    : options_(std::move(options)),
      interpolator_(options_.makeRecording),
      thread_([this](const std::stop_token& stop) { watch(stop); }) {}

SpectatorReport Spectator::report() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

void Spectator::stop() {
    thread_ = {};
}

void Spectator::publish() {
    const std::scoped_lock lock(mutex_);
    published_ = report_;
}

void Spectator::watch(const std::stop_token& stop) {
    Result<std::uint32_t> farewell;
    while (farewell && !stop.stop_requested()) {
        auto endpoint = Endpoint::connect(options_.host, greetingOf(protocolVersion));
        farewell = endpoint ? attend(*endpoint, stop) : fail(endpoint);
        if (endpoint) {
            endpoint->close(0);
        }
        if (!farewell || stop.stop_requested()) {
            break;
        }
        const auto reason = static_cast<Farewell>(*farewell & 0xFFU);
        if (reason != Farewell::Lost && reason != Farewell::Closed && reason != Farewell::Silent) {
            farewell = fail(explainFarewell(*farewell, options_.host));
        } else if (report_.state == LinkState::Connecting) {
            farewell = fail(Message::tr("no host answers at %1; check the address, and that the host binds to one that "
                                        "this machine can reach")
                                .arg(options_.host.text()));
        } else if (report_.state == LinkState::Watching) {
            report_.state = reason == Farewell::Closed ? LinkState::Closed : LinkState::Lost;
            report_.problem = {error(explainFarewell(*farewell, options_.host))};
            publish();
        }
        std::this_thread::sleep_for(pause);
    }
    if (const auto finished = interpolator_.finish(); !farewell || !finished) {
        report_.state = LinkState::Failed;
        report_.problem = farewell ? finished.error() : farewell.error();
    }
    publish();
}

Result<std::uint32_t> Spectator::attend(Endpoint& endpoint, const std::stop_token& stop) {
    using enum Endpoint::Arrival::Kind;
    Receiver receiver;
    bool connected = false;
    for (const auto end = NetClock::now() + options_.patience;
         !stop.stop_requested() && (connected || NetClock::now() < end);) {
        const auto arrival = endpoint.poll(NetClock::now() + 2 * pause);
        if (arrival && arrival->kind == Disconnected) {
            return arrival->data;
        }
        if (arrival && arrival->kind == Connected) {
            connected = true;
            endpoint.sendReliably(theHost, encode(Hello{options_.code}));
        } else if (const auto taken = arrival ? take(arrival->message, receiver) : Result<void>(); !taken) {
            return fail(taken);
        }
        if (const auto answer = receiver.acknowledgement(subscription_)) {
            endpoint.send(theHost, encode(*answer));
            report_.link = {options_.host.text(), endpoint.roundTripMilliseconds(theHost), answer->lossPercent,
                            answer->subscription};
        }
        report_.traffic.wireBytes += endpoint.takeWireBytes().received;
        publish();
    }
    return static_cast<std::uint32_t>(Farewell::Lost);
}

Result<void> Spectator::take(std::string_view message, Receiver& receiver) {
    const auto sighting = receiver.read(message, report_.traffic);
    if (!sighting) {
        return Errors(inFile(sighting.error(), options_.host.text()));
    }
    if (*sighting == nullptr) {
        return {};
    }
    auto added = interpolator_.add(**sighting);
    if (added) {
        report_.state = LinkState::Watching;
        report_.problem.clear();
        report_.recording = interpolator_.recording();
        report_.tick = (*sighting)->snapshot.tick;
        report_.hostState = (*sighting)->snapshot.state;
    }
    return added;
}

} // namespace botscope

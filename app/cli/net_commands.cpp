#include "app/cli/interruption.h"
#include "app/cli/running.h"
#include "core/json/json.h"
#include "core/net/host.h"
#include "core/net/spectator.h"
#include "core/recording/gaps.h"

#include <fmt/format.h>

#include <iostream>
#include <utility>

namespace botscope::cli {

namespace {

using namespace std::chrono_literals;

NetClock::duration durationOf(double seconds) {
    return std::chrono::duration_cast<NetClock::duration>(std::chrono::duration<double>(seconds));
}

void waitUntil(const std::function<bool()>& done, NetClock::time_point end = NetClock::time_point::max()) {
    while (!done() && !Interruption::asked() && NetClock::now() < end) {
        std::this_thread::sleep_for(10ms);
    }
}

void report(const SpectatorReport& seen, double seconds, Console& console) {
    const Traffic& traffic = seen.traffic;
    const auto kilobits = [&](std::uint64_t bytes) {
        return rounded(static_cast<double>(bytes) / 125 / seconds, tenths);
    };
    Json bits;
    for (std::size_t i = 0; i < bitUseCount; ++i) {
        bits[std::string(bitUseNames.words[i])] = traffic.bits.bits[i];
    }
    console.result({{"snapshots", traffic.snapshots},
                    {"payload_bytes", traffic.payloadBytes},
                    {"wire_bytes", traffic.wireBytes},
                    {"last_tick", seen.tick.value},
                    {"seconds", rounded(seconds, thousandths)},
                    {"round_trip_ms", seen.link.roundTripMilliseconds},
                    {"loss_percent", seen.link.lossPercent},
                    {"bits", bits}},
                   fmt::format("Snapshots   {} in {:.1f} s\nLast tick   {}\nPayload     {} bytes, {} kbit/s\n"
                               "On the wire {} bytes, {} kbit/s\n",
                               traffic.snapshots, seconds, seen.tick.value, traffic.payloadBytes,
                               kilobits(traffic.payloadBytes), traffic.wireBytes, kilobits(traffic.wireBytes)));
}

} // namespace

Result<void> execute(const HostArguments& arguments, Console& console) {
    const auto scenario = scenarioFrom(arguments, console);
    RETURN_IF_FAILED(scenario);
    const auto opened = Host::open({{arguments.bind, arguments.port}, arguments.code, arguments.seats});
    RETURN_IF_FAILED(opened);
    auto recorder = recorderFor(arguments);
    RETURN_IF_FAILED(recorder);
    Host& host = **opened;
    const Interruption interruption;
    std::cerr << "botscope: hosting on " << host.address().text() << " (port " << host.address().port << ")\n";

    Simulation simulation(*scenario, arguments.threads.value_or(defaultWorkers()));
    const auto show = [&] { host.show(std::make_shared<const Frame>(simulation.frame())); };
    host.setState(HostState::Paused);
    show();
    // Those who wait for the first frame should have it, and have asked for their decisions, before the second.
    waitUntil([&] {
        const HostReport now = host.report();
        return arguments.wait == 0 || (now.spectators.size() >= arguments.wait && now.delivered);
    });
    host.setState(HostState::Playing);

    auto due = NetClock::now();
    const auto result = runToEnd(
        simulation, lastTickOf(arguments, *scenario->type), recorder->get(),
        [&](Tick tick) {
            // After a stall it goes on from there, rather than hurry.
            due = std::max(due + durationOf(tickSeconds / arguments.speed), NetClock::now() - 250ms);
            std::this_thread::sleep_until(due);
            show();
            showProgress(tick);
        },
        interruption.token());
    Console::progress({});
    host.setState(HostState::Ended);
    waitUntil([&] { return host.report().delivered; }, NetClock::now() + 10s);
    RETURN_IF_FAILED(result);
    if (const Message problem = host.report().problem; !problem.empty()) {
        console.warnings.push_back(warning(problem));
    }
    report(*result, simulation.scene(), console);
    return {};
}

Result<void> execute(const SpectateArguments& arguments, Console& console) {
    constexpr auto longestRetry = 10s;
    const auto address = Address::parse(arguments.address);
    RETURN_IF_FAILED(address);
    std::vector<std::pair<std::string, std::shared_ptr<Recording>>> recordings;
    const auto makeRecording = [&] {
        const std::string file = arguments.record.empty() ? "" : numberedRun(arguments.record, recordings.size() + 1);
        // A spectator that only counts keeps nothing. In memory it would grow without end.
        auto made = Recording::create(file.empty() ? nullDevice : pathFromUtf8(file));
        if (made && !file.empty()) {
            recordings.emplace_back(file, *made);
        }
        return made;
    };
    const Interruption interruption;
    Spectator spectator({*address, arguments.code, makeRecording});
    spectator.subscribe(arguments.agent ? AgentId(*arguments.agent) : AgentId());
    waitUntil([&] { return spectator.report().state != LinkState::Connecting; });

    const auto start = NetClock::now();
    auto lastSeen = start;
    LinkState state = LinkState::Watching;
    const auto isOver = [&] {
        const SpectatorReport now = spectator.report();
        const bool justLost = now.state == LinkState::Lost && state != LinkState::Lost;
        state = now.state;
        if (justLost) {
            console.warnings.push_back(warning(Message::tr("%1; trying again").arg(now.problem.front().cause)));
            console.flushWarnings();
        }
        if (state == LinkState::Watching) {
            lastSeen = NetClock::now();
        }
        Console::progress(fmt::format("tick {}", now.tick.value));
        return state == LinkState::Failed || state == LinkState::Closed || NetClock::now() - lastSeen > longestRetry ||
               (state == LinkState::Lost && now.hostState == HostState::Ended);
    };
    waitUntil(isOver, arguments.seconds ? start + durationOf(*arguments.seconds) : NetClock::time_point::max());
    const std::chrono::duration<double> watched = std::max(lastSeen, start + 1ms) - start;
    spectator.stop();
    Console::progress({});

    for (const auto& [file, recording] : recordings) {
        append(console.warnings, inFile(warningsOf(recording->gapsIn()), file));
    }
    const SpectatorReport seen = spectator.report();
    if (seen.recording) {
        report(seen, watched.count(), console);
    }
    const bool lost = seen.state == LinkState::Lost && seen.hostState != HostState::Ended;
    if (lost || seen.state == LinkState::Failed) {
        return Errors(seen.problem);
    }
    return {};
}

} // namespace botscope::cli

#include "app/cli/interruption.h"
#include "app/cli/running.h"
#include "core/analysis/agent_lookup.h"
#include "core/base/printable.h"
#include "core/json/json.h"
#include "core/live/listener.h"
#include "core/recording/gaps.h"

#include <fmt/format.h>

#include <iostream>

namespace botscope::cli {

namespace {

/// The runs so far. Only the newest is kept open, since a game may restart for days.
class HeardRuns {
public:
    explicit HeardRuns(Console& console) : console_(console) {}

    void take(const ListenerReport& report) {
        for (const std::shared_ptr<Recording>& recording : report.begun) {
            completeNewest();
            newest_ = recording;
            std::cerr << "botscope: recording " << printableName(toUtf8(recording->file())) << "\n";
        }
        append(console_.warnings, inFile(report.ended, "the game"));
        console_.flushWarnings();
        if (newest_ && report.connected) {
            Console::progress(fmt::format("tick {}", newest_->lastTick().value));
        }
    }

    Result<void> report(std::int64_t droppedTicks) {
        Console::progress({});
        completeNewest();
        if (runs_.empty()) {
            return fail(Message::tr("no game has sent a tick, so nothing was recorded"));
        }
        Json document = runs_.back();
        document.update({{"dropped_ticks", droppedTicks}, {"runs", runs_}});
        console_.result(document,
                        text_ + (droppedTicks > 0 ? fmt::format("The game dropped {} ticks.\n", droppedTicks) : ""));
        return {};
    }

private:
    void completeNewest() {
        const std::shared_ptr<Recording> recording = std::exchange(newest_, nullptr);
        if (!recording) {
            return;
        }
        const std::string file = toUtf8(recording->file());
        const Tick last = recording->lastTick();
        const double seconds = rounded(recording->clock().secondsAt(last), thousandths);
        const std::size_t agents = countAgents(*recording);
        runs_.push_back({{"file", file}, {"ticks", last.value}, {"seconds", seconds}, {"agents", agents}});
        text_ +=
            fmt::format("Wrote {}: ticks: {} ({} s), agents: {}\n", file, last.value, formatNumber(seconds), agents);
        append(console_.warnings, inFile(warningsOf(recording->gapsIn()), file));
    }

    Console& console_;
    std::shared_ptr<Recording> newest_;
    Json runs_ = Json::array();
    std::string text_;
};

} // namespace

Result<void> execute(const ListenArguments& arguments, Console& console) {
    constexpr std::chrono::milliseconds betweenLooks{20};
    std::size_t begun = 0;
    const auto makeRecording = [&] {
        ++begun;
        const bool isOneFile = isStream(pathFromUtf8(arguments.record));
        return Recording::create(pathFromUtf8(numberedRun(arguments.record, isOneFile ? 1 : begun)));
    };
    const Interruption interruption;
    const auto opened = Listener::open({arguments.bind, arguments.port, makeRecording, arguments.once});
    RETURN_IF_FAILED(opened);
    Listener& listener = **opened;
    std::cerr << "botscope: listening on " << listener.address() << " (port "
              << listener.address().substr(listener.address().rfind(':') + 1) << ")\n";

    HeardRuns runs(console);
    ListenerReport report;
    while (!report.finished) {
        std::this_thread::sleep_for(betweenLooks);
        if (Interruption::asked()) {
            listener.stop();
        }
        report = listener.takeReport();
        runs.take(report);
    }
    const auto reported = runs.report(report.droppedTicks);
    return report.errors.empty() ? reported : Errors(report.errors);
}

} // namespace botscope::cli

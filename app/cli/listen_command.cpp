#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/recorded_runs.h"
#include "core/live/listener.h"

#include <fmt/format.h>

#include <iostream>

namespace botscope::cli {

Result<void> execute(const ListenArguments& arguments, Console& console) {
    constexpr std::chrono::milliseconds betweenLooks{20};
    const Interruption interruption;
    const auto opened =
        Listener::open({arguments.bind, arguments.port, numberedRecordings(arguments.record), arguments.once});
    RETURN_IF_FAILED(opened);
    Listener& listener = **opened;
    std::cerr << "botscope: listening on " << listener.address() << " (port "
              << listener.address().substr(listener.address().rfind(':') + 1) << ")\n";

    RecordedRuns runs(console);
    ListenerReport report;
    while (!report.finished) {
        std::this_thread::sleep_for(betweenLooks);
        if (Interruption::asked()) {
            listener.stop();
        }
        report = listener.takeReport();
        append(console.warnings, inFile(report.ended, "the game"));
        runs.take(report.begun, report.connected);
    }
    if (!runs.empty()) {
        const std::int64_t dropped = report.droppedTicks;
        runs.report({{"dropped_ticks", dropped}},
                    dropped > 0 ? fmt::format("The game dropped {} ticks.\n", dropped) : "");
    }
    if (!report.errors.empty()) {
        return Errors(report.errors);
    }
    if (runs.empty()) {
        return fail(Message::tr("no game has sent a tick, so nothing was recorded"));
    }
    return {};
}

} // namespace botscope::cli

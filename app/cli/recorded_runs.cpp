#include "app/cli/recorded_runs.h"

#include "app/cli/running.h"
#include "core/analysis/agent_lookup.h"
#include "core/base/printable.h"
#include "core/recording/gaps.h"

#include <fmt/format.h>

#include <iostream>

namespace botscope::cli {

MakeRecording numberedRecordings(const std::string& file) {
    // All copies of the function count together.
    return [file, begun = std::make_shared<std::size_t>(0)] {
        ++*begun;
        const bool isOneFile = isStream(pathFromUtf8(file));
        return Recording::create(pathFromUtf8(numberedRun(file, isOneFile ? 1 : *begun)));
    };
}

void RecordedRuns::take(std::span<const std::shared_ptr<Recording>> begun, bool isGrowing) {
    for (const std::shared_ptr<Recording>& recording : begun) {
        completeNewest();
        newest_ = recording;
        std::cerr << "botscope: recording " << printableName(toUtf8(recording->file())) << "\n";
    }
    console_.flushWarnings();
    if (newest_ && isGrowing) {
        Console::progress(fmt::format("tick {}", newest_->lastTick().value));
    }
}

void RecordedRuns::report(const Json& more, const std::string& remark) {
    assert(!empty());
    Console::progress({});
    completeNewest();
    Json document = runs_.back();
    document.update(more);
    document["runs"] = runs_;
    console_.result(document, text_ + remark);
}

void RecordedRuns::completeNewest() {
    const std::shared_ptr<Recording> recording = std::exchange(newest_, nullptr);
    if (!recording) {
        return;
    }
    const std::string file = toUtf8(recording->file());
    const Tick last = recording->lastTick();
    const double seconds = rounded(recording->clock().secondsAt(last), thousandths);
    const std::size_t agents = countAgents(*recording);
    const std::vector<TickRange> gaps = recording->gapsIn();
    runs_.push_back(
        {{"file", file}, {"ticks", last.value}, {"seconds", seconds}, {"agents", agents}, {"gaps", gaps.size()}});
    text_ += fmt::format("Wrote {}: ticks: {} ({} s), agents: {}\n", file, last.value, formatNumber(seconds), agents);
    append(console_.warnings, inFile(warningsOf(gaps), file));
}

} // namespace botscope::cli

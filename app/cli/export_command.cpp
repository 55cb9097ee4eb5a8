#include "app/cli/export_subject.h"
#include "app/cli/graphics.h"
#include "core/analysis/agent_lookup.h"
#include "core/analysis/series_table.h"
#include "core/json/json.h"
#include "core/logs/json_log_writer.h"

namespace botscope::cli {
namespace {

Result<void> exportTable(const ExportSubject& subject, const Path& output) {
    const ExportArguments& arguments = subject.arguments;
    std::vector<Series> series;
    for (const std::string& name : arguments.series.empty() ? gaugeNames(subject.scene()) : arguments.series) {
        for (const Member& member : subject.agents) {
            const AgentId agent = member.agent();
            const auto found = findSeries(subject.scene(), name, agent);
            RETURN_IF_FAILED(found);
            if (agent == subject.agent() || found->front().source == Series::Source::Blackboard) {
                series.insert(series.end(), found->begin(), found->end());
            }
        }
    }
    return writeCsv(*subject.recording, series, subject.shownTicks(), output);
}

void warnOfUnusedOptions(const ExportArguments& arguments, Diagnostics& warnings) {
    const std::string& what = arguments.what;
    const std::string extension = extensionOf(pathFromUtf8(arguments.output));
    const bool isData = what == "data" || extension == ".csv";
    const auto warnIf = [&](bool unused, const char* option) {
        if (unused) {
            warnings.push_back(warning(Message::tr("%1 has no effect on this kind of export").arg(option)));
        }
    };
    warnIf(!arguments.compare.empty() && (isData || what == "tree" || what == "report"), "--compare");
    warnIf(arguments.every.value_or(1) != 1 && !arguments.animates(), "--every");
    warnIf(arguments.speed && !arguments.writesFilm(), "--speed");
    warnIf(arguments.trail && what != "world" && what != "report", "--trail");
    warnIf(arguments.why && what != "world", "--why");
    warnIf(!arguments.series.empty() && (what == "world" || what == "tree" || extension == ".jsonl"), "--series");
    warnIf(arguments.heat && what != "tree", "--heat");
    warnIf(arguments.topDown && what != "tree", "--top-down");
    warnIf(arguments.size && (isData || what == "report"), "--size");
}

std::vector<std::string> agentsNamedIn(const ExportArguments& arguments) {
    return !arguments.agents.empty() || arguments.agent.empty() ? arguments.agents : std::vector{arguments.agent};
}

/// It may be there at any time.
Result<Member> findMember(const ExportSubject& subject, const std::string& words) {
    auto agent = findAgentAt(*subject.recording, *subject.frame, words);
    if (agent) {
        return *subject.frame->memberOf(*agent);
    }
    agent = findAgent(*subject.recording, words);
    RETURN_IF_FAILED(agent);
    const auto frame = lastFrameWithAgent(*subject.recording, agent->value);
    RETURN_IF_FAILED(frame);
    return *(*frame)->memberOf(*agent);
}

/// The frame's first, or else agent 0. A run without any still has its world and its totals to show.
Member anyAgentOf(const ExportSubject& subject) {
    if (const Member* first = subject.frame->memberOf(subject.frame->firstAgent())) {
        return *first;
    }
    return findMember(subject, "0").value_or(Member{EntityId(0)});
}

/// Makes sure that the subject's frame has the agent's tree. For a heat map, its last frame will do.
Result<void> findTree(ExportSubject& subject) {
    const std::int64_t number = subject.agent().value;
    if (subject.arguments.heat && !subject.arguments.tick && !subject.frame->hasAgent(number)) {
        const auto last = lastFrameWithAgent(*subject.recording, number);
        RETURN_IF_FAILED(last);
        subject.frame = *last;
    }
    RETURN_IF_FAILED(requireAgentAt(*subject.recording, *subject.frame, subject.agent()));
    if (subject.frame->treeOf(subject.agent()) == nullptr) {
        return fail(Message::tr("%1 has no tree").arg(subject.frame->nameOf(subject.agent())));
    }
    return {};
}

Result<ExportSubject> lookUp(const ExportArguments& arguments, Diagnostics& warnings) {
    const auto opened = Recording::open(pathFromUtf8(arguments.recording), warnings);
    RETURN_IF_FAILED(opened);
    const Recording& recording = **opened;
    const TickRange range{Tick(arguments.from.value_or(recording.firstTick().value)),
                          Tick(arguments.to.value_or(recording.lastTick().value))};
    Tick lastRecorded = range.to;
    if (const auto gaps = recording.gapsIn(range);
        !gaps.empty() && gaps.back().to == range.to && gaps.back().from > range.from) {
        lastRecorded = gaps.back().from - 1;
    }
    const auto frame = recording.requireFrame(arguments.tick.value_or(lastRecorded.value));
    RETURN_IF_FAILED(frame);
    if (range.from > range.to || range.from < recording.firstTick() || range.to > recording.lastTick()) {
        return fail(Message::tr("there are no ticks from %1 to %2; the recording runs from %3 to %4")
                        .arg(range.from.value)
                        .arg(range.to.value)
                        .arg(recording.firstTick().value)
                        .arg(recording.lastTick().value));
    }
    ExportSubject subject{arguments, *opened, *frame, {}, range};
    for (const std::string& words : agentsNamedIn(arguments)) {
        const auto agent = findMember(subject, words);
        RETURN_IF_FAILED(agent);
        subject.agents.push_back(*agent);
    }
    if (subject.agents.empty()) {
        subject.agents.push_back(anyAgentOf(subject));
    }
    if (arguments.what == "tree") {
        RETURN_IF_FAILED(findTree(subject));
    }
    if (!arguments.compare.empty()) {
        auto rival = Recording::open(pathFromUtf8(arguments.compare), warnings);
        RETURN_IF_FAILED(rival);
        subject.rival = std::move(*rival);
    }
    return subject;
}

/// A chart goes into a CSV file as its numbers, and the rest of what is not data is drawn.
bool needsDrawing(const ExportArguments& arguments) {
    const bool chartAsTable = arguments.what == "chart" && extensionOf(pathFromUtf8(arguments.output)) == ".csv";
    return arguments.what != "data" && !chartAsTable;
}

Result<std::vector<Path>> exportData(const ExportSubject& subject, const Path& output) {
    if (extensionOf(output) == ".csv") {
        RETURN_IF_FAILED(exportTable(subject, output));
    } else if (extensionOf(output) == ".jsonl") {
        RETURN_IF_FAILED(writeJsonLog(*subject.recording, subject.shownTicks(), output));
    } else {
        return failIn(output, Message::tr("the name of a file of data must end in .csv or .jsonl"));
    }
    return std::vector{output};
}

} // namespace

Result<void> execute(const ExportArguments& arguments, Console& console, const Graphics* graphics) {
    const Path output = pathFromUtf8(arguments.output);
    const bool draws = needsDrawing(arguments);
    if (draws && graphics == nullptr) {
        return failIn(output, Message::tr("this botscope was built without Qt, so it cannot draw; use the full "
                                          "program, or \"export data\" for the numbers"));
    }
    const auto subject = inFile(lookUp(arguments, console.warnings), arguments.recording);
    RETURN_IF_FAILED(subject);
    warnOfUnusedOptions(arguments, console.warnings);
    const auto files =
        draws ? graphics->drawRecording(*subject, output, console.warnings) : exportData(*subject, output);
    RETURN_IF_FAILED(files);
    const std::string first = toUtf8(files->front());
    return answer({{"file", first}, {"files", files->size()}},
                  "Wrote " + first + (files->size() > 1 ? " to " + toUtf8(files->back()) : "") + "\n",
                  subject->evidence(), console);
}

} // namespace botscope::cli

#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "core/analysis/series_table.h"
#include "core/json/json.h"
#include "core/logs/json_log_writer.h"
#include "widgets/canvas/frame_export.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/heat_map.h"

#include <QApplication>
#include <QLocale>

namespace botscope::cli {
namespace {

/// What is to be exported, looked up and checked.
struct Subject {
    const ExportArguments& arguments;
    std::shared_ptr<Recording> recording;
    FramePtr frame;
    /// At least one.
    std::vector<AgentId> agents;
    TickRange range;
    /// Null if there is none.
    std::shared_ptr<Recording> rival;

    AgentId agent() const { return agents.front(); }
    const Scene& scene() const { return *frame->scene; }
    /// The ticks that the export shows.
    TickRange shownTicks() const {
        const bool showsOneFrame = (arguments.what == "data" && arguments.tick) ||
                                   (arguments.what == "tree" && !arguments.heat) ||
                                   (arguments.what == "world" && !arguments.writesFrames());
        if (showsOneFrame) {
            return {frame->tick, frame->tick};
        }
        // Damage may have taken ticks at either end.
        return {Tick(arguments.from.value_or(0)), Tick(arguments.to.value_or(lastPossibleTick.value))};
    }
    std::vector<Evidence> evidence() const {
        std::vector<Evidence> all{{*recording, shownTicks(), arguments.what == "tree"}};
        if (rival) {
            all.push_back({*rival, shownTicks()});
        }
        return all;
    }
    std::optional<QSize> size() const {
        return arguments.size ? std::optional(QSize(arguments.size->first, arguments.size->second)) : std::nullopt;
    }
};

Result<std::vector<Path>> oneFile(const Result<void>& written, const Path& output) {
    return written ? Result<std::vector<Path>>(std::vector{output}) : fail(written);
}

Result<std::vector<Path>> exportPicture(const Subject& subject, const Drawing& drawing, const Path& output) {
    for (const Evidence& source : subject.evidence()) {
        RETURN_IF_FAILED(source.recording.checkReads());
    }
    return oneFile(exportDrawing(drawing, output), output);
}

Result<void> exportTable(const Subject& subject, const Path& output) {
    const ExportArguments& arguments = subject.arguments;
    std::vector<Series> series;
    for (const std::string& name : arguments.series.empty() ? gaugeNames(subject.scene()) : arguments.series) {
        for (const AgentId agent : subject.agents) {
            const auto found = findSeries(subject.scene(), name, agent);
            if (!found) {
                return fail(found);
            }
            if (agent == subject.agent() || found->front().source == Series::Source::Blackboard) {
                series.insert(series.end(), found->begin(), found->end());
            }
        }
    }
    return writeCsv(*subject.recording, series, subject.shownTicks(), output);
}

void warnOfEmptyRows(const ChartData& data, Diagnostics& warnings) {
    const auto isEmpty = [](const ChartLine& line) { return std::ranges::all_of(line.buckets, &Bucket::empty); };
    for (const ChartRow& row : data.rows) {
        if (std::ranges::all_of(row.lines, isEmpty)) {
            warnings.push_back(warning(Message::tr("%1 is no number in any of these ticks, so its chart is empty; "
                                                   "\"export data\" writes points and texts too")
                                           .arg(row.lines.front().series.key)));
        }
    }
}

Result<Drawing> drawChart(const Subject& subject, Diagnostics& warnings) {
    const ExportArguments& arguments = subject.arguments;
    auto data = ChartData::plan(subject.scene(),
                                arguments.series.empty() ? defaultSeriesNames(subject.scene()) : arguments.series,
                                subject.agents, subject.rival != nullptr);
    if (!data) {
        return fail(data);
    }
    const QSize size = subject.size().value_or(QSize(1200, 700));
    SeriesReader reader(subject.recording);
    SeriesReader rivalReader(subject.rival);
    data->fill(reader, subject.rival ? &rivalReader : nullptr, subject.range, std::min(size.width(), largestImageSide));
    if (!arguments.series.empty()) {
        warnOfEmptyRows(*data, warnings);
    }
    const auto storyOf = [&](const std::shared_ptr<Recording>& recording) {
        return recording ? std::make_shared<const Story>(Story::read(*recording, {subject.range}, subject.agent()))
                         : nullptr;
    };
    ChartPicture picture{std::move(*data),
                         {subject.frame->scene, storyOf(subject.recording), storyOf(subject.rival), nullptr,
                          marksOf(*subject.recording), subject.agent()},
                         subject.range};
    if (arguments.tick) {
        picture.frame = subject.frame;
        picture.rivalFrame = subject.rival ? subject.rival->frame(subject.frame->tick) : nullptr;
    }
    return Chart::drawing(std::move(picture), chartTitle(subject.scene(), subject.agent()), size);
}

Drawing drawTree(const Subject& subject) {
    const Tree& tree = subject.scene().treeOf(subject.agent());
    QString title = treeTitle(*subject.frame, subject.agent());
    TreePicture picture;
    picture.colours = Colours::of(Theme::Light);
    picture.detailed = subject.arguments.topDown;
    picture.layout.direction = subject.arguments.topDown ? TreeDirection::TopDown : TreeDirection::LeftToRight;
    picture.setOutline(TreeOutline::of(tree));
    if (subject.arguments.heat) {
        title += ". " + showCounts(picture, countNodes(*subject.recording, {subject.range}, subject.agent(), tree),
                                   subject.range, *subject.recording);
    } else if (const Mind* mind = subject.frame->mindOf(subject.agent())) {
        picture.showSteps(subject.frame->steps[mind->steps]);
        picture.action = mind->decision.action;
    }
    return picture.drawing(title, subject.size());
}

Result<std::vector<Path>> exportWorld(const Subject& subject, const Path& output) {
    constexpr double margin = 36;
    Viewport view{.size = subject.size().value_or(QSize(1200, 1200))};
    view.fit(subject.scene().map.bounds, std::min({margin, view.size.width() / 20, view.size.height() / 20}));
    const WorldPicture picture{
        .shapes = std::make_shared<const MapShapes>(MapPtr(subject.frame->scene, &subject.scene().map)),
        .frame = subject.frame,
        .rival = subject.rival ? subject.rival->frame(subject.frame->tick) : nullptr,
        .events = recentEvents(*subject.recording, *subject.frame),
        .agent = subject.agent(),
        .colours = Colours::of(Theme::Light)};
    if (subject.arguments.writesFrames()) {
        return exportFrames(
            {subject.recording, subject.rival, picture, view, view.size.toSize(), subject.arguments.every, output},
            {subject.range});
    }
    return exportPicture(subject, worldDrawing(picture, view), output);
}

Result<std::vector<Path>> exportImage(const Subject& subject, const Path& output, Diagnostics& warnings) {
    const auto application = startWithoutDisplay();

    const std::string& what = subject.arguments.what;
    if (what == "world") {
        return exportWorld(subject, output);
    }
    const auto drawing = what == "chart" ? drawChart(subject, warnings) : drawTree(subject);
    RETURN_IF_FAILED(drawing);
    return exportPicture(subject, *drawing, output);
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
    warnIf(!arguments.compare.empty() && (isData || what == "tree"), "--compare");
    warnIf(arguments.every != 1 && !arguments.writesFrames(), "--every");
    warnIf(!arguments.series.empty() && (what == "world" || what == "tree" || extension == ".jsonl"), "--series");
    warnIf(arguments.heat && what != "tree", "--heat");
    warnIf(arguments.topDown && what != "tree", "--top-down");
    warnIf(arguments.size && isData, "--size");
}

Result<Subject> lookUp(const ExportArguments& arguments, Diagnostics& warnings) {
    const auto opened = Recording::open(pathFromUtf8(arguments.recording), warnings);
    if (!opened) {
        return fail(opened);
    }
    const Recording& recording = **opened;
    const TickRange range{Tick(arguments.from.value_or(recording.firstTick().value)),
                          Tick(arguments.to.value_or(recording.lastTick().value))};
    Tick lastRecorded = range.to;
    if (const auto gaps = recording.gapsIn(range);
        !gaps.empty() && gaps.back().to == range.to && gaps.back().from > range.from) {
        lastRecorded = gaps.back().from - 1;
    }
    const auto frame = recording.requireFrame(arguments.tick.value_or(lastRecorded.value));
    if (!frame) {
        return fail(frame);
    }
    if (range.from > range.to || range.from < recording.firstTick() || range.to > recording.lastTick()) {
        return fail(Message::tr("there are no ticks from %1 to %2; the recording runs from %3 to %4")
                        .arg(range.from.value)
                        .arg(range.to.value)
                        .arg(recording.firstTick().value)
                        .arg(recording.lastTick().value));
    }
    Subject subject{arguments, *opened, *frame, {}, range};
    for (const std::int64_t number : arguments.agents.empty() ? std::vector{arguments.agent} : arguments.agents) {
        const auto agent = subject.scene().findAgent(number);
        if (!agent) {
            return fail(agent);
        }
        subject.agents.push_back(*agent);
    }
    if (!arguments.compare.empty()) {
        auto rival = Recording::open(pathFromUtf8(arguments.compare), warnings);
        if (!rival) {
            return fail(rival);
        }
        subject.rival = std::move(*rival);
    }
    return subject;
}

} // namespace

Result<void> execute(const ExportArguments& arguments, Console& console) {
    const auto subject = lookUp(arguments, console.warnings);
    if (!subject) {
        return Errors(inFile(subject.error(), arguments.recording));
    }
    warnOfUnusedOptions(arguments, console.warnings);
    const Path output = pathFromUtf8(arguments.output);
    const bool isTable = extensionOf(output) == ".csv" && (arguments.what == "data" || arguments.what == "chart");
    Result<std::vector<Path>> files;
    if (isTable) {
        files = oneFile(exportTable(*subject, output), output);
    } else if (arguments.what != "data") {
        files = exportImage(*subject, output, console.warnings);
    } else if (extensionOf(output) == ".jsonl") {
        files = oneFile(writeJsonLog(*subject->recording, subject->shownTicks(), output), output);
    } else {
        files = Errors(
            inFile({error(Message::tr("the name of a file of data must end in .csv or .jsonl"))}, arguments.output));
    }
    if (!files) {
        return fail(files);
    }
    const std::string first = toUtf8(files->front());
    return answer({{"file", first}, {"files", files->size()}},
                  "Wrote " + first + (files->size() > 1 ? " to " + toUtf8(files->back()) : "") + "\n",
                  subject->evidence(), console);
}

} // namespace botscope::cli

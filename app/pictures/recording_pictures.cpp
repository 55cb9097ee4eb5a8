#include "app/cli/export_subject.h"
#include "app/pictures/offscreen.h"
#include "app/pictures/pictures.h"
#include "widgets/canvas/frame_export.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/heat_map.h"

namespace botscope::cli {
namespace {

std::optional<QSize> sizeOf(const ExportSubject& subject) {
    const auto& size = subject.arguments.size;
    return size ? std::optional(QSize(size->first, size->second)) : std::nullopt;
}

Result<std::vector<Path>> exportPicture(const ExportSubject& subject, const Drawing& drawing, const Path& output) {
    for (const Evidence& source : subject.evidence()) {
        RETURN_IF_FAILED(source.recording.checkReads());
    }
    RETURN_IF_FAILED(exportDrawing(drawing, output));
    return std::vector{output};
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

Result<Drawing> drawChart(const ExportSubject& subject, Diagnostics& warnings) {
    const ExportArguments& arguments = subject.arguments;
    auto data = ChartData::plan(subject.scene(),
                                arguments.series.empty() ? defaultSeriesNames(subject.scene()) : arguments.series,
                                subject.agents, subject.rival != nullptr);
    RETURN_IF_FAILED(data);
    const QSize size = sizeOf(subject).value_or(QSize(1200, 700));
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
    return Chart::drawing(std::move(picture), chartTitle(subject.scene(), subject.agents.front()), size);
}

Drawing drawTree(const ExportSubject& subject) {
    const Tree& tree = *subject.frame->treeOf(subject.agent());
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
    return picture.drawing(title, sizeOf(subject));
}

Result<std::vector<Path>> exportWorld(const ExportSubject& subject, const Path& output) {
    constexpr double margin = 36;
    Viewport view{.size = sizeOf(subject).value_or(QSize(1200, 1200))};
    view.fit(subject.scene().map.bounds, std::min({margin, view.size.width() / 20, view.size.height() / 20}));
    WorldPicture picture;
    picture.shapes = std::make_shared<const MapShapes>(MapPtr(subject.frame->scene, &subject.scene().map));
    picture.frame = subject.frame;
    picture.rival = subject.rival ? subject.rival->frame(subject.frame->tick) : nullptr;
    picture.events = recentEvents(*subject.recording, *subject.frame);
    picture.agent = subject.agent();
    picture.colours = Colours::of(Theme::Light);
    if (subject.arguments.writesFrames()) {
        return exportFrames(
            {subject.recording, subject.rival, picture, view, view.size.toSize(), subject.arguments.every, output},
            {subject.range});
    }
    return exportPicture(subject, worldDrawing(picture, view), output);
}

} // namespace

Result<std::vector<Path>> drawRecording(const ExportSubject& subject, const Path& output, Diagnostics& warnings) {
    const auto application = startWithoutDisplay();

    const std::string& what = subject.arguments.what;
    if (what == "world") {
        return exportWorld(subject, output);
    }
    const auto drawing = what == "chart" ? drawChart(subject, warnings) : drawTree(subject);
    RETURN_IF_FAILED(drawing);
    return exportPicture(subject, *drawing, output);
}

} // namespace botscope::cli

#include "app/cli/export_subject.h"
#include "app/cli/graphics.h"
#include "app/pictures/offscreen.h"
#include "app/pictures/pictures.h"
#include "core/base/output_files.h"
#include "widgets/canvas/frame_export.h"
#include "widgets/common/qt_text.h"
#include "widgets/exporting/animation.h"
#include "widgets/report/run_report.h"
#include "widgets/session/reference_picture.h"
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
        if (!row.lines.empty() && std::ranges::all_of(row.lines, isEmpty)) {
            warnings.push_back(warning(Message::tr("%1 is no number in any of these ticks, so its chart is empty; "
                                                   "\"export data\" writes points and texts too")
                                           .arg(row.lines.front().series.key)));
        }
    }
}

std::vector<std::string> seriesOf(const ExportSubject& subject) {
    return subject.arguments.series.empty() ? defaultSeriesNames(subject.scene(), subject.agents.front().squad)
                                            : subject.arguments.series;
}

Result<Drawing> drawChart(const ExportSubject& subject, Diagnostics& warnings) {
    const QSize size = sizeOf(subject).value_or(QSize(1200, 700));
    auto picture = ChartPicture::read({subject.recording, subject.rival, subject.frame->scene, seriesOf(subject),
                                       subject.agents, subject.range, size.width()});
    RETURN_IF_FAILED(picture);
    if (!subject.arguments.series.empty()) {
        warnOfEmptyRows(picture->data, warnings);
    }
    if (subject.arguments.tick) {
        picture->frame = subject.frame;
        picture->rivalFrame = subject.rival ? subject.rival->frame(subject.frame->tick) : nullptr;
    }
    return Chart::drawing(std::move(*picture), chartTitle(subject.scene(), subject.agents.front()), size);
}

Drawing drawTree(const ExportSubject& subject) {
    const Tree& tree = *subject.frame->treeOf(subject.agent());
    QString title = treeTitle(*subject.frame, subject.agent());
    TreePicture picture =
        TreePicture::of(*subject.recording->lastThinking(subject.frame, subject.agent()), subject.agent());
    picture.detailed = subject.arguments.topDown;
    picture.layout.direction = subject.arguments.topDown ? TreeDirection::TopDown : TreeDirection::LeftToRight;
    if (subject.arguments.heat) {
        picture.setOutline(TreeOutline::of(tree));
        title += ". " + showCounts(picture, countNodes(*subject.recording, {subject.range}, subject.agent(), tree),
                                   subject.range, *subject.recording);
    }
    return picture.drawing(title, sizeOf(subject));
}

Result<std::vector<Path>> exportWorld(const ExportSubject& subject, const Path& output) {
    const ExportArguments& arguments = subject.arguments;
    const QSize size = sizeOf(subject).value_or(arguments.writesFilm() ? QSize(800, 800) : QSize(1200, 1200));
    const QSize ofWorld = (size - QSize(0, arguments.why ? captionHeight : 0)).expandedTo({1, 1});
    FrameExport world{.recording = subject.recording,
                      .rival = subject.rival,

                      .view = viewOfWhole(subject.scene().map.bounds, ofWorld),
                      .withWhy = arguments.why};
    world.picture.agent = subject.agent();
    world.picture.colours = Colours::of(Theme::Light);
    if (arguments.trail) {
        world.trailTicks = [seconds = *arguments.trail, clock = subject.recording->clock()](const Frame& frame) {
            return ticksBefore(frame, seconds, clock);
        };
        world.trailed = trailedAgentOf(*subject.frame, subject.agent());
    }
    if (!arguments.animates()) {
        const auto drawing = world.draw(subject.frame->tick.value);
        RETURN_IF_FAILED(drawing);
        return exportPicture(subject, fitted(*drawing, size), output);
    }
    const bool isStill = arguments.tick && !arguments.from && !arguments.to;
    const TickRange ticks = isStill ? TickRange{subject.frame->tick, subject.frame->tick} : subject.range;
    return exportAnimation({.drawStep = [&world](int tick) { return world.draw(tick); },
                            .size = size,
                            .from = ticks.from.value,
                            .to = ticks.to.value,
                            .stepsASecond = subject.recording->clock().rate().perSecond * arguments.speed.value_or(1),
                            .every = arguments.every},
                           output);
}

Result<std::vector<Path>> exportReport(const ExportSubject& subject, const Path& output) {
    RETURN_IF_FAILED(checkReportName(output));
    const std::string& map = subject.scene().map.name;
    const QString title = map.empty() ? displayPath(pathFromUtf8(subject.arguments.recording).filename()) : toQt(map);
    // At the very end the agent may be dead, and have no decision to explain.
    FramePtr moment = subject.frame;
    if (!subject.arguments.tick) {
        const Spans actions = Story::read(*subject.recording, {subject.range}, subject.agent()).actions;
        moment = actions.all().empty()
                     ? moment
                     : subject.recording->requireFrame(actions.all().back().ticks.to.value).value_or(moment);
    }
    const auto report = RunReport::read({subject.recording, title, moment, subject.agents.front(), subject.range,
                                         seriesOf(subject), subject.arguments.trail});
    RETURN_IF_FAILED(report);
    RETURN_IF_FAILED(writeAtomically(output, report->bytes()));
    return std::vector{output};
}

} // namespace

Result<std::vector<Path>> drawRecording(const ExportSubject& subject, const Path& output, Diagnostics& warnings) {
    const auto application = startWithoutDisplay();

    const std::string& what = subject.arguments.what;
    if (const std::string& image = subject.scene().backdrop.file;
        !image.empty() && (what == "world" || what == "report")) {
        if (const auto size = sizeOfReferenceImage(pathFromUtf8(image)); !size) {
            warnings.push_back(
                warning(Message::tr("the backdrop is not shown: %1").arg(size.error().front().message())));
        }
    }
    if (what == "world") {
        return exportWorld(subject, output);
    }
    if (what == "report") {
        return exportReport(subject, output);
    }
    const auto drawing = what == "chart" ? drawChart(subject, warnings) : drawTree(subject);
    RETURN_IF_FAILED(drawing);
    return exportPicture(subject, *drawing, output);
}

} // namespace botscope::cli

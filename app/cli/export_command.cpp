#include "app/cli/commands.h"
#include "core/formats/json.h"
#include "widgets/canvas/world_picture.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_picture.h"

#include <QApplication>
#include <QLocale>

namespace botscope::cli {
namespace {

/// What is to be exported, looked up and checked.
struct Subject {
    const ExportArguments& arguments;
    std::shared_ptr<Recording> recording;
    FramePtr frame;
    AgentId agent;

    const Scene& scene() const { return *frame->scene; }
    std::optional<QSize> size() const {
        return arguments.size ? std::optional(QSize(arguments.size->first, arguments.size->second)) : std::nullopt;
    }
};

Result<void> exportTable(const Subject& subject, const Path& output) {
    const ExportArguments& arguments = subject.arguments;
    std::vector<Series> series;
    for (const std::string& name : arguments.series.empty() ? gaugeNames(subject.scene()) : arguments.series) {
        const auto found = findSeries(subject.scene(), name, subject.agent);
        if (!found) {
            return fail(found);
        }
        series.insert(series.end(), found->begin(), found->end());
    }
    const bool oneRow = arguments.tick && arguments.what == "data";
    return writeCsv(*subject.recording, series, oneRow ? subject.frame->tick : Tick(),
                    oneRow ? subject.frame->tick : lastPossibleTick, output);
}

Result<Drawing> drawChart(const Subject& subject) {
    const ExportArguments& arguments = subject.arguments;
    auto data = ChartData::plan(subject.scene(),
                                arguments.series.empty() ? defaultSeriesNames(subject.scene()) : arguments.series,
                                subject.agent);
    if (!data) {
        return fail(data);
    }
    const QSize size = subject.size().value_or(QSize(1200, 700));
    const Tick from = subject.recording->firstTick();
    const Tick to = subject.recording->lastTick();
    SeriesReader reader(subject.recording);
    data->fill(reader, from, to, std::min(size.width(), largestImageSide));
    return Chart::drawing(*data, from, to, arguments.tick ? subject.frame : nullptr,
                          chartTitle(subject.scene(), subject.agent), size);
}

Drawing drawWorld(const Subject& subject) {
    constexpr double margin = 36;
    Viewport view{.size = subject.size().value_or(QSize(1200, 1200))};
    view.fit(subject.scene().map.bounds, std::min({margin, view.size.width() / 20, view.size.height() / 20}));
    return worldDrawing(
        {.shapes = std::make_shared<const MapShapes>(MapPtr(subject.frame->scene, &subject.scene().map)),
         .frame = subject.frame,
         .events = recentEvents(*subject.recording, *subject.frame),
         .agent = subject.agent,
         .colours = Colours::of(Theme::Light)},
        view);
}

Result<void> exportImage(const Subject& subject, const Path& output) {
    // Fonts and QCustomPlot need an application object, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_SCALE_FACTOR");
    std::string program = "botscope";
    std::array<char*, 2> argv{program.data(), nullptr};
    int argc = 1;
    qInstallMessageHandler(
        [](QtMsgType, const QMessageLogContext&, const QString&) {}); // It remarks on runtime folders.
    const QApplication application(argc, argv.data());
    QLocale::setDefault(QLocale::c());

    const std::string& what = subject.arguments.what;
    Result<Drawing> drawing;
    if (what == "chart") {
        drawing = drawChart(subject);
    } else {
        drawing = what == "world"
                      ? drawWorld(subject)
                      : treeDrawing(*subject.frame, subject.agent, Colours::of(Theme::Light), subject.size());
    }
    return drawing ? exportDrawing(*drawing, output) : fail(drawing);
}

} // namespace

Result<void> execute(const ExportArguments& arguments, Console& console) {
    const auto recording = Recording::open(pathFromUtf8(arguments.recording), console.warnings);
    const auto frame = recording ? (*recording)->requireFrame(arguments.tick.value_or((*recording)->lastTick().value))
                                 : fail(recording);
    const auto agent = frame ? (*frame)->scene->findAgent(arguments.agent) : fail(frame);
    if (!agent) {
        return Errors(inFile(agent.error(), arguments.recording));
    }

    const Subject subject{arguments, *recording, *frame, *agent};
    const Path output = pathFromUtf8(arguments.output);
    const bool isTable = extensionOf(output) == ".csv" && (arguments.what == "data" || arguments.what == "chart");
    if (arguments.what == "data" && !isTable) {
        return Errors(inFile({error(Message::tr("the name of a table must end in .csv"))}, arguments.output));
    }
    if (auto written = isTable ? exportTable(subject, output) : exportImage(subject, output); !written) {
        return written;
    }
    console.result({{"file", arguments.output}}, "Wrote " + arguments.output + "\n");
    return {};
}

} // namespace botscope::cli

#include "tests/fuzz/targets.h"

#include "core/analysis/account.h"
#include "core/analysis/findings.h"
#include "core/analysis/story.h"
#include "core/explain/dry_run.h"
#include "core/file_type/file_type.h"
#include "core/groot/program_recorder.h"
#include "core/json/json.h"
#include "core/logs/json_log_writer.h"
#include "core/logs/log_import.h"
#include "core/map/validation.h"
#include "core/map_io/botmap.h"
#include "core/map_io/gppl.h"
#include "core/map_io/map_file.h"
#include "core/map_io/moving_ai.h"
#include "core/net/feed.h"
#include "core/net/receiver.h"
#include "core/portability/differences.h"
#include "core/recording/frame_codec.h"
#include "core/recording/scene_codec.h"
#include "core/run/runner.h"
#include "core/run/setup.h"
#include "core/tree_edit/tree_text.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/foreign_files.h"

#include <fstream>
#include <random>
#include <ranges>

namespace botscope::fuzz {

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// In a folder of this process's own, which goes with it.
Path scratch(const char* name, std::string_view bytes = {}) {
    static const struct Folder {
        Path path =
            std::filesystem::temp_directory_path() / ("botscope-fuzz-" + std::to_string(std::random_device()()));
        Folder() { std::filesystem::create_directory(path); }
        ~Folder() { std::filesystem::remove_all(path); }
    } folder;
    std::ofstream(folder.path / name, std::ios::binary) << bytes;
    return folder.path / name;
}

Bytes contentOf(const Path& file) {
    return readBytes(file, largestMapFile).value();
}

const Recording& match() {
    static const auto recording = [] {
        Diagnostics warnings;
        const GameType* game = games().back();
        Simulation simulation(
            prepareScenario(generateMap(*game, {1}, 40).value(), {game, {1}, {{"", 1}, {"", 1}}}, warnings).value());
        auto made = std::make_shared<Recording>();
        Recorder recorder(made, false);
        require(runToEnd(simulation, Tick(200), &recorder).has_value());
        return made;
    }();
    return *recording;
}

void explainAll(const Frame& frame, const History& history) {
    for (const std::uint32_t place : frame.agents() | std::views::take(2)) {
        const AgentId agent = frame.members()[place].agent();
        if (const auto thought = frame.thoughtOf(agent)) {
            const Tree& tree = *frame.treeOf(agent);
            toText(explain(tree, *thought, agent == frame.firstAgent() ? history : History()), tree);
            for (std::size_t node = 0; node < std::min<std::size_t>(tree.nodes.size(), 24); ++node) {
                explainWhyNot(tree, *thought, {}, NodeId(node)).dated().text();
            }
        }
    }
}

bool lookInto(const Recording& recording) {
    const TickRange start{recording.firstTick(), recording.firstTick() + 300};
    findingsOf(recording, {start});
    if (const FramePtr frame = recording.frame(std::min(recording.lastTick(), start.to))) {
        explainAll(*frame, recording.historyOf(*frame, frame->firstAgent()));
        if (const auto account = accountFor(recording, frame, frame->firstAgent())) {
            toText(account->explanation, *account->tree);
        }
    }
    return true;
}

/// What is read must be written, and read again as the same.
bool survivesSaving(const Result<Map>& map) {
    if (map && !hasErrors(checkShapes(*map))) {
        Diagnostics warnings;
        const std::string text = formatBotmap(*map);
        require(formatBotmap(parseBotmap(text, warnings).value()) == text);
    }
    return map.has_value();
}

bool map(std::string_view input) {
    Diagnostics warnings;
    return survivesSaving(loadMap(scratch("input.botmap", input), warnings));
}

bool tiled(std::string_view input) {
    Diagnostics warnings;
    return survivesSaving(loadMap(scratch(input.starts_with('{') ? "input.tmj" : "input.tmx", input), warnings));
}

bool ldtk(std::string_view input) {
    Diagnostics warnings;
    return survivesSaving(loadMap(scratch("input.ldtk", input), warnings));
}

bool image(std::string_view input) {
    Diagnostics warnings;
    return survivesSaving(loadMap(scratch("input.png", input), warnings));
}

bool rosMap(std::string_view input) {
    Diagnostics warnings;
    scratch("floor.pgm", "P2 3 2 255 0 254 254 254 254 205");
    return survivesSaving(loadMap(scratch("input.yaml", input), warnings));
}

bool fileType(std::string_view input) {
    recogniseBytes(input, "input.json");
    return recogniseBytes(input, "input").kind < FileKind::Accessory;
}

bool movingAi(std::string_view input) {
    const auto grid = parseGrid(input);
    return grid ? survivesSaving(mapOfGrid(*grid, 2)) : parseGridQueries(input).has_value();
}

bool gppl(std::string_view input) {
    Diagnostics warnings;
    return survivesSaving(parseGppl(input, warnings));
}

/// What does not start as XML is a script.
bool tree(std::string_view input) {
    const std::string own(input);
    const std::string text = input.starts_with('<')
                                 ? own
                                 : "<root><BehaviorTree><ScriptCondition code=\"" + own + "\"/></BehaviorTree></root>";
    if (const auto edited = TreeText::parse(text)) {
        require(edited->text() == text);
    }
    Diagnostics warnings;
    const auto source = parseTreeXml(text, "input.xml", warnings);
    auto run = source ? DryRun::start(*source, {}) : fail(source);
    if (run) {
        findSpellingDifferences(**source);
        findRunningDifferences(*run->tree());
    }
    for (int tick = 0; run && tick < 3; ++tick) {
        toText(explain(*run->tree(), run->tick(), run->history()), *run->tree());
    }
    return run.has_value();
}

/// Checksums would stop nearly every mutation of a file, so the first byte can also choose one chunk's payload.
bool recording(std::string_view input) {
    Diagnostics warnings;
    if (input.starts_with('{')) {
        return decodeScene(input).has_value();
    }
    if (input.starts_with('F')) {
        const auto frames = decodeFrames(input.substr(1), match().frame(Tick())->scene, Tick(100), 3);
        for (const FramePtr& frame : frames.value_or(std::vector<FramePtr>())) {
            explainAll(*frame, {});
        }
        return frames.has_value();
    }
    const auto opened = Recording::open(scratch("input.botrec", input), warnings);
    return opened && (*opened)->verify().empty() && lookInto(**opened);
}

/// Messages of a host, each with its length before it, after a sound scene.
bool snapshot(std::string_view input) {
    static const Receiver ready = [] {
        Receiver receiver;
        Traffic traffic;
        require(receiver.read(encode(SceneMessage{1, 1, compress(encodeScene(*match().frame(Tick())->scene))}), traffic)
                    .has_value());
        return receiver;
    }();
    Receiver receiver = ready;
    SnapshotInterpolator interpolator([] { return std::make_shared<Recording>(); });
    Traffic traffic;
    for (ByteReader in(input); in.remaining() > 0 && !in.failed();) {
        const std::string_view message = in.block();
        decodeHello(message);
        decodeAcknowledgement(message);
        if (const Sighting* sighting = receiver.read(message, traffic).value_or(nullptr)) {
            require(interpolator.add(*sighting).has_value());
        }
    }
    require(interpolator.finish() && (!interpolator.recording() || interpolator.recording()->verify().empty()));
    return interpolator.recording() && lookInto(*interpolator.recording());
}

/// A live game's lines are read without a look ahead, and may begin further runs.
void readAsLive(std::string_view input) {
    LogRecorder recorder([] { return std::make_shared<Recording>(); });
    JsonLogReader reader({}, "live", LogFeed::Live, [&](FramePtr frame) { return recorder.add(std::move(frame)); });
    std::ignore = reader.read(input, true);
    std::ignore = reader.flush();
    require(recorder.finish() && (!recorder.recording() || recorder.recording()->verify().empty()));
}

bool logs(std::string_view input) {
    LogImport log(scratch("input.jsonl", input), [] { return std::make_shared<Recording>(); });
    const bool whole = log.run().has_value();
    require(!log.recording() || log.recording()->verify().empty());
    readAsLive(input);
    return log.recording() && lookInto(*log.recording()) && whole;
}

bool database(std::string_view input) {
    LogImport log(scratch("input.db3", input), [] { return std::make_shared<Recording>(); });
    const bool whole = log.run().has_value();
    require(!log.recording() || log.recording()->verify().empty());
    return log.recording() && lookInto(*log.recording()) && whole;
}

/// The payloads of a program's replies, each with its length before it: the tree, and then in turn its transitions,
/// its statuses and its blackboards.
bool grootReplies(std::string_view input) {
    ByteReader in(input);
    const std::string first(in.block());
    std::ignore = groot::parseReply({first, first}, groot::headerOf(groot::Request::Tree, 1));
    groot::parseHooks(first);
    const auto tree = readBtLogTree(first, "program", {});
    if (!tree) {
        return false;
    }
    groot::ProgramRecorder recorder([] { return std::make_shared<Recording>(); });
    recorder.beginRun(*tree);
    while (in.remaining() > 0 && !in.failed()) {
        groot::Batch batch{.changes = groot::parseChanges(in.block()).value_or(std::vector<StatusChange>())};
        if (auto running = groot::parseRunning(in.block()); running && !running->empty()) {
            batch.followsLoss = true;
            batch.running = std::move(*running);
        }
        batch.blackboards = in.block();
        recorder.add(std::move(batch));
    }
    recorder.finish();
    const groot::RecordingProgress progress = recorder.takeProgress();
    require(progress.begun.empty() || progress.begun.front()->verify().empty());
    return !progress.begun.empty() && lookInto(*progress.begun.front()) && progress.errors.empty();
}

Map smallMap() {
    return generateMap(*games().front(), {1}, 60, std::vector<RuleSetting>{{"items", 2}, {"checkpoints", 2}}).value();
}

std::vector<Bytes> mapSamples() {
    return {formatBotmap(smallMap()), formatBotmap(match().frame(Tick())->scene->map)};
}

std::vector<Bytes> tiledSamples() {
    require(exportTmj(scratch("sample.tmj"), smallMap()).has_value());
    return {
        contentOf(scratch("other").parent_path() / "sample.tmj"),
        R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">
<tile id="1"><objectgroup><object x="0" y="0" width="8" height="9"><ellipse/></object></objectgroup></tile></tileset>
<group offsetx="2"><layer name="Walls" width="3" height="2"><data encoding="csv">1,0,2,0,0,1</data></layer></group>
<objectgroup name="Collision"><object x="3" y="4" rotation="30"><polyline points="0,0 9,3 4,8"/></object><object name="player" x="20" y="20"/></objectgroup></map>)"};
}

std::vector<Bytes> ldtkSamples() {
    return {test::ldtkProject()};
}

std::vector<Bytes> imageSamples() {
    return {test::pngOf(3, 2, std::array<std::uint8_t, 6>{0, 255, 255, 255, 9, 255}),
            "P2\n# plan\n3 2 9\n0 9 9 9 1 9\n", "P5 3 1 65535\n\xFF\xFF\x10\xFF\xF0\x01"};
}

std::vector<Bytes> rosMapSamples() {
    return {
        "image: floor.pgm\nmode: trinary\nresolution: 0.5\norigin: [-1.0, 2.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\n"
        "free_thresh: 0.196\n"};
}

std::vector<Bytes> fileTypeSamples() {
    return {test::ldtkProject(), rosMapSamples().front(), "<?xml version='1.0'?><!-- a --><root/>", "P2 1 1 1 0"};
}

constexpr const char* loggedTree =
    R"(<root BTCPP_format="4"><BehaviorTree ID="M" _fullpath=""><ReactiveSequence _uid="1"><SubTree ID="S" _fullpath="S::2" _uid="2"/><Run _uid="4"/></ReactiveSequence></BehaviorTree><BehaviorTree ID="S" _fullpath="S::2"><ScriptCondition code="a &lt; 2" _uid="3"/></BehaviorTree></root>)";
constexpr const char* loggedChanges = "700:1R 1400:2R 2100:3S 2800:2S 3500:4R 90000:4I 90010:1F";

std::vector<Bytes> databaseSamples() {
    const Path file = scratch("sample.db3");
    test::appendSession(file, 1, loggedTree, test::changesOf(loggedChanges));
    return {contentOf(file)};
}

std::vector<Bytes> grootSamples() {
    std::string blackboards;
    Json::to_msgpack({{"M", {{"goal", {{"x", 1}, {"y", 2}}}, {"bag", {1, "a"}}}}, {"S::2", {{"a", 1.5}}}}, blackboards);
    ByteWriter out;
    out.block(loggedTree);
    for (const std::string_view statuses : {std::string_view(), std::string_view("\x01\0\x01", 3)}) {
        out.block(test::recordsOf(test::changesOf(loggedChanges)));
        out.block(statuses);
        out.block(blackboards);
    }
    return {out.take()};
}

std::vector<Bytes> movingAiSamples() {
    return {"type octile\nheight 3\nwidth 4\nmap\n.@@.\n.T..\n@..W\n", "version 1\n0\ta.map\t4\t3\t0\t0\t3\t1\t4.2\n"};
}

std::vector<Bytes> gpplSamples() {
    ByteWriter out;
    const auto put = [&](std::initializer_list<float> reals, std::initializer_list<std::uint32_t> counts) {
        std::ranges::for_each(reals, [&](float real) { out.fixed(std::bit_cast<std::uint32_t>(real)); });
        std::ranges::for_each(counts, [&](std::uint32_t count) { out.fixed(count); });
    };
    put({100, 100}, {1});
    put({0, 0, 20, 20}, {2, 4});
    put({-10, -10, 10, -10, 10, -8, -10, -8}, {4});
    put({-10, -10, -8, -10, -8, 2, -10, 2}, {0});
    return {out.take()};
}

std::vector<Bytes> treeSamples() {
    std::vector<Bytes> samples{
        "a := 1 + 2 * 3; b := 'x' .. a; a > 2 ? b == 'x7' : !(a & 1 | ~4)",
        R"(<root BTCPP_format="4"><BehaviorTree ID="A"><Parallel success_count="1"><Repeat num_cycles="2"><Work _post="n:=1"/></Repeat>
<LoopInt queue="1;2" value="{i}"><Switch2 variable="{i}" case_1="1" case_2="2"><Sleep msec="20"/><AlwaysFailure/><Work/></Switch2></LoopInt></Parallel></BehaviorTree></root>)",
        R"(<root BTCPP_format="4" project_name="P"><ScriptEnum name="CALM" value="1"/><ActsLike ID="Own" like="Fallback"/><BehaviorTree ID="B"><Own><Script code="m := CALM"/></Own></BehaviorTree>
<BehaviorTree ID="A"><PipelineSequence><RateController hz="2"><SubTree ID="B"/></RateController><RecoveryNode number_of_retries="2"><Work/><RoundRobin><Work/></RoundRobin></RecoveryNode></PipelineSequence></BehaviorTree></root>)"};
    for (const ShippedFile& file : shippedTrees(*games().back())) {
        samples.emplace_back(file.text);
    }
    return samples;
}

std::vector<Bytes> recordingSamples() {
    const Path file = scratch("sample.botrec");
    require(match().saveCopy(file).has_value());
    const std::array frames{match().frame(Tick(100)), match().frame(Tick(101)), match().frame(Tick(102))};
    return {contentOf(file), encodeScene(*frames[0]->scene), "F" + encodeFrames(frames)};
}

std::vector<Bytes> snapshotSamples() {
    std::vector<Bytes> samples;
    for (const AgentId subscription : {AgentId(), AgentId(1)}) {
        News news;
        Feed feed;
        Traffic traffic;
        ByteWriter out;
        for (int tick = 150; tick <= 190; ++tick) {
            news.add(match().frame(Tick(tick)), {AgentId(1)});
            if (tick % 10 == 0) {
                feed.publish(news.take(), HostState::Playing, 1);
                out.block(feed.messageFor({static_cast<Serial>(feed.count() - 2), subscription}, traffic));
            }
        }
        samples.push_back(out.take());
    }
    return samples;
}

std::vector<Bytes> logSamples() {
    const Path file = scratch("sample.jsonl");
    require(writeJsonLog(match(), {Tick(150), Tick(152)}, file).has_value());
    return {
        contentOf(file), test::btlogOf(loggedTree, test::changesOf(loggedChanges)),
        R"({"format":"botscope-log","agents":2,"tree":"<root><BehaviorTree><Fallback><ScriptCondition name='C' code='a'/><B/></Fallback></BehaviorTree></root>"}
{"tick":1,"agent":1,"position":[1,2],"nodes":{"C":"failure","B":"running"},"values":{"a":false,"s":"a text that is rather long"},"events":["jump"]}
{"tick":4,"nodes":[[1,"success"],[0,"success"]],"totals":{"gold":1},"frame_ms":2,"things":[{"id":2,"kind":"item","position":[0,0]}]}
)",
        R"({"format":"botscope-log","version":2,"units_per_metre":32,"y_up":true,"ground":"xz","control":true,"kinds":{"guard":{"color":"#3366cc","shape":"square","radius":12}},"teams":{"castle":{"color":"red"}},"walls":[[[0,0],[9,0],[9,9]]],"backdrop":{"image":"a.png","bounds":[0,0,9,9]},"trees":{"t":{"type":"selector","name":"Top","children":[{"type":"condition","name":"Near"},{"type":"inverter","children":[{"type":"action","name":"Go"}]}]}}}
{"time":0.016,"agent":"g","name":"Guard","kind":"guard","team":"castle","position":[3,1,9],"state":"Idle","offers":{"sight":1}}
{"time":0.05,"agent":5,"tree":"t","position":{"x":NaN,"y":2},"values":{"bag":["a",{"b":1}]},"nodes":[["Near","failure",["d",9,"<",5]],["Go","running","why"]]}
{"time":0.05,"end":true,"waiting":true}
{"time":0.08,"agent":"g","state":{"name":"Alert","because":"noise"},"draw":[{"layer":"s","cone":[3,9,3,0,90],"seconds":1,"fill":true},{"text":"t","at":[1,1]},{"polygon":[[0,0],[1,1],[1,0]],"color":"red"}]}
{"time":0.5,"gap":3,"reset":true,"agent":5,"choices":[{"name":"N","node":"Go","chosen":0,"options":[{"name":"Eat","at":[1,2],"score":1,"parts":{"a":1}},{"name":"Nap","rejected":"no"}]}]}
{"time":9.5,"agent":5,"gone":true,"things":[{"id":"c","kind":"crate","gone":true}]}
)"};
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{Target{"map", map, mapSamples},
                                    Target{"tree", tree, treeSamples},
                                    Target{"tiled", tiled, tiledSamples},
                                    Target{"movingai", movingAi, movingAiSamples},
                                    Target{"gppl", gppl, gpplSamples},
                                    Target{"recording", recording, recordingSamples},
                                    Target{"snapshot", snapshot, snapshotSamples},
                                    Target{"logs", logs, logSamples},
                                    Target{"db3", database, databaseSamples},
                                    Target{"groot", grootReplies, grootSamples},
                                    Target{"ldtk", ldtk, ldtkSamples},
                                    Target{"image", image, imageSamples},
                                    Target{"ros", rosMap, rosMapSamples},
                                    Target{"filetype", fileType, fileTypeSamples}};
    return all;
}

} // namespace botscope::fuzz

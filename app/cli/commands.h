// The subcommands, each with the plain arguments that it takes. CLI11 is slow to compile, so none of them sees it.
#pragma once

#include "app/cli/console.h"
#include "core/map_io/map_file.h"
#include "core/nav/search.h"
#include "core/tree_xml/tree_xml.h"

#include <optional>

namespace botscope::cli {

struct Graphics;

struct GenerateArguments {
    std::string game;
    std::uint64_t seed = 0;
    std::optional<double> size;
    std::vector<std::string> settings;
    std::string output;
};

struct PathsArguments {
    std::string map;
    ImportOptions import;
    std::optional<Vec2> from;
    std::optional<Vec2> to;
    std::string scenario;
    double radius = 0;
    std::optional<double> smallestCell;
    GraphKind graph = GraphKind::Fast;
    SearchMethod method;
    std::string trace;
};

struct ImportArguments {
    std::string file;
    ImportOptions import;
    Declarations declarations;
    std::optional<std::int64_t> session;
    std::string output;
};

struct CheckArguments {
    std::string file;
    std::string game;
    std::vector<std::string> plugins;
    TreeChoices tree;
};

struct TreeFormatArguments {
    std::string file;
    std::string output;
};

struct TreeModelArguments {
    std::string game;
    std::vector<std::string> plugins;
    std::string output;
};

struct ReferenceArguments {
    std::string output;
};

struct RulesArguments {
    std::string game;
};

struct RunArguments {
    std::string map;
    std::string game;
    std::uint64_t seed = 1;
    std::optional<std::int32_t> ticks;
    std::string tree;
    std::string red;
    std::string blue;
    std::optional<std::int64_t> bots;
    std::optional<std::int64_t> redBots;
    std::optional<std::int64_t> blueBots;
    std::vector<std::string> settings;
    std::optional<int> threads;
    std::string record;
    std::vector<std::string> plugins;
};

/// What is made of a batch's results.
struct ResultArguments {
    std::string output;
    std::string table;
    std::string plot;
    std::string heat;
    std::string report;
    std::vector<std::string> requirements;
};

struct BatchArguments : RunArguments, ResultArguments {
    std::string seeds;
    std::optional<double> size;
    std::string versus;
    std::string sweep;
    bool swapSides = false;
    bool selfPlay = false;
    bool untilSure = false;
    std::optional<int> jobs;
    std::string shard = "1/1";
    /// The user's own game, in place of a map and one of ours.
    std::string exec;
    std::string score;
    double timeout = 600;
};

struct TuneArguments : RunArguments {
    std::string seeds;
    std::optional<double> size;
    /// Each is "NAME=LOW..HIGH".
    std::vector<std::string> ranges;
    std::optional<std::size_t> runs;
    std::optional<std::size_t> testSeeds;
    std::optional<int> jobs;
    std::string output;
    std::string plot;
};

/// How `avert` and `blame` search.
struct SearchArguments {
    std::string outcome;
    double effort = 1;
    std::optional<int> jobs;
    std::vector<std::string> plugins;
};

struct AvertArguments : SearchArguments {
    std::string recording;
    std::string agent;
    std::optional<std::int64_t> tick;
    std::optional<double> seconds;
    bool isOfTeam = false;
    std::string record;
};

struct BlameArguments : SearchArguments {
    std::string results;
    std::optional<std::size_t> runs;
    std::string variant;
    std::string plot;
};

struct MergeArguments : ResultArguments {
    std::vector<std::string> files;
};

struct FindingsArguments {
    std::string recording;
};

struct HostArguments : RunArguments {
    std::uint16_t port = 0;
    std::string bind = "127.0.0.1";
    std::string code;
    double speed = 1;
    std::size_t wait = 0;
    std::size_t seats = 0;
};

struct SpectateArguments {
    std::string address;
    std::string code;
    std::optional<double> seconds;
    std::optional<std::uint32_t> agent;
    std::string record;
};

struct ListenArguments {
    std::uint16_t port = 0;
    std::string bind = "127.0.0.1";
    std::string record;
    bool once = false;
};

struct AttachArguments {
    std::string address;
    std::string record;
    std::optional<double> seconds;
    bool waits = false;
    /// A node's name, and whether it is to succeed.
    std::vector<std::pair<std::string, bool>> forced;
    Declarations declarations;
};

struct BranchArguments {
    std::string recording;
    std::int32_t tick = 0;
    std::optional<std::int32_t> ticks;
    std::string tree;
    std::string red;
    std::string blue;
    std::vector<std::string> settings;
    /// Each is "AGENT:STAT=VALUE", "AGENT:X,Y" or "KIND:X,Y".
    std::vector<std::string> stats;
    std::vector<std::string> moves;
    std::vector<std::string> placings;
    /// Each is "AGENT:NODE=SECONDS".
    std::vector<std::string> held;
    std::vector<std::string> forced;
    std::vector<std::string> runnersUp;
    std::optional<int> threads;
    std::string record;
    std::vector<std::string> plugins;
};

struct FindArguments {
    std::string recording;
    std::string expression;
    std::string agent;
};

struct DiffArguments {
    std::string first;
    std::string second;
};

struct WhyArguments {
    std::string recording;
    std::string agent;
    std::int64_t tick = 0;
    std::string notNode;
    std::string about;
};

struct TreeTraceArguments {
    std::string file;
    TreeChoices tree;
    std::string mocks;
    std::int32_t ticks = 1;
    bool why = false;
    std::string notNode;
};

struct ExportArguments {
    std::string recording;
    std::string what;
    std::optional<std::int64_t> tick;
    std::string agent;
    std::optional<std::int32_t> from;
    std::optional<std::int32_t> to;
    std::optional<int> every;
    std::optional<double> speed;
    std::optional<double> trail;
    bool why = false;
    std::vector<std::string> agents;
    std::string compare;
    bool topDown = false;
    bool heat = false;
    std::vector<std::string> series;
    std::optional<std::pair<int, int>> size;
    std::string output;

    /// Whether the output is a file that moves: a GIF or a video.
    bool writesFilm() const {
        const std::string extension = extensionOf(pathFromUtf8(output));
        return what == "world" && (extension == ".gif" || extension == ".mp4" || extension == ".webm");
    }
    bool writesNumberedFrames() const { return what == "world" && (from || to) && !writesFilm(); }
    bool animates() const { return writesFilm() || writesNumberedFrames(); }
};

Result<void> execute(const GenerateArguments& arguments, Console& console);
Result<void> execute(const ImportArguments& arguments, Console& console);
Result<void> execute(const CheckArguments& arguments, Console& console);
Result<void> execute(const TreeFormatArguments& arguments, Console& console);
Result<void> execute(const TreeModelArguments& arguments, Console& console);
Result<void> execute(const ReferenceArguments& arguments, Console& console);
Result<void> execute(const RulesArguments& arguments, Console& console);
Result<void> execute(const PathsArguments& arguments, Console& console);
Result<void> execute(const RunArguments& arguments, Console& console);
Result<void> execute(const FindingsArguments& arguments, Console& console);
/// The part of `import` that makes a recording.
Result<void> importLog(const ImportArguments& arguments, Console& console);
Result<void> execute(const HostArguments& arguments, Console& console);
Result<void> execute(const SpectateArguments& arguments, Console& console);
Result<void> execute(const ListenArguments& arguments, Console& console);
Result<void> execute(const AttachArguments& arguments, Console& console);
Result<void> execute(const BranchArguments& arguments, Console& console);
Result<void> execute(const AvertArguments& arguments, Console& console);
Result<void> execute(const FindArguments& arguments, Console& console);
Result<void> execute(const DiffArguments& arguments, Console& console);
Result<void> execute(const WhyArguments& arguments, Console& console);
Result<void> execute(const TreeTraceArguments& arguments, Console& console);

// These can draw. `graphics` is null in a program without Qt.
Result<void> execute(const BatchArguments& arguments, Console& console, const Graphics* graphics);
Result<void> execute(const MergeArguments& arguments, Console& console, const Graphics* graphics);
Result<void> execute(const TuneArguments& arguments, Console& console, const Graphics* graphics);
Result<void> execute(const BlameArguments& arguments, Console& console, const Graphics* graphics);
Result<void> execute(const ExportArguments& arguments, Console& console, const Graphics* graphics);

} // namespace botscope::cli

// The first line of a JSON Lines log, and the scene that it stands for. Both spell most things alike.
#pragma once

#include "core/base/files.h"
#include "core/logs/log_line_parser.h"

namespace botscope {

constexpr int jsonLogVersion = 2;
constexpr std::string_view jsonLogFormat = "botscope-log";
constexpr std::size_t mostLogAgents = 100'000;
constexpr std::size_t mostLogWalls = 100'000;
/// Metres. It leaves a margin to the limit of a map.
constexpr double largestLogCoordinate = 5e6;

/// Where a log comes from.
struct LogOrigin {
    /// It names the run, and is what the paths in the header are relative to.
    Path file;
    /// False for a connection, whose paths must never be opened.
    bool mayNameFiles = true;
};

struct LogHeader {
    /// How a kind or a team looks, as far as the header says.
    struct Look {
        Colour colour = Colour::Inherit;
        Outline outline = Outline::ByTeam;
        /// Metres.
        std::optional<double> radius;
    };
    using Looks = std::map<std::string, Look, std::less<>>;

    /// Its squads are those that the header plans, with the numbers of their agents. Unless the header has tables of
    /// its own, the scene has those of version 1.
    std::shared_ptr<const Scene> scene;
    /// The key of each squad's team; empty for none.
    std::vector<std::string> teams;
    /// Whether the lines give every step, so that none is to be inferred.
    bool exact = false;
    LogDialect dialect;
    /// By their keys in lower case.
    Looks kindLooks;
    Looks teamLooks;
    /// Each name with the tree's JSON.
    std::vector<std::pair<std::string, std::string>> trees;
    /// Whether it says how large the world is, and how fast its ticks come.
    bool hasBounds = false;
    bool hasRate = false;
    /// As its origin says.
    bool mayNameFiles = true;
    /// Whether a line that says nothing of any agent still means that agent 0 is there, as it did in version 1.
    bool impliesAgent = false;
    bool allowsControl = false;

    static Result<LogHeader> read(std::string_view line, const LogOrigin& origin, LogWarnings& warnings);
};

std::string formatLogHeader(const Scene& scene);

} // namespace botscope

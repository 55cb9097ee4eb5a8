// The first line of a JSON Lines log, and the scene that it stands for. Both spell most things alike.
#pragma once

#include "core/base/files.h"
#include "core/frame/frame.h"

#include <map>
#include <set>

namespace botscope {

constexpr int jsonLogVersion = 1;
constexpr std::size_t mostLogAgents = 100'000;

/// What the lines of a log have shown, and its header need not say.
struct Discoveries {
    std::size_t agents = 1;
    Rect positions;
    /// In the order of first use, with whether they held a number.
    std::vector<std::pair<std::string, bool>> keys;
    /// They become labels, unless the scene has such a kind of event.
    std::vector<std::string> events;
    std::vector<std::string> labels;
    std::vector<std::string> totals;
};

struct LogHeader {
    std::shared_ptr<const Scene> scene;
    /// Whether the lines give every step, so that none is to be inferred.
    bool exact = false;
    /// Whether it declares its own tables, as an export does. Only then do lines say who comes and goes, and hold the
    /// rest of a frame. In any other log those keys may be a game's own, and mean something else.
    bool hasTables = false;

    /// `log` names the run, and is what the path of a tree file is relative to.
    static Result<LogHeader> read(std::string_view line, const Discoveries& seen, const Path& log,
                                  Diagnostics& warnings);
};

/// With the keys, labels and totals that it lacks, after those that it has.
Result<std::shared_ptr<const Scene>> extended(const Scene& scene, const Discoveries& seen);

std::string formatLogHeader(const Scene& scene);

} // namespace botscope

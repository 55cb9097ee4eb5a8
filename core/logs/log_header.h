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
    /// Texts that are too long for a value to carry.
    std::set<std::string> words;
    std::vector<std::string> labels;
    std::vector<std::string> totals;
};

struct LogHeader {
    std::shared_ptr<const Scene> scene;
    /// Whether the lines give every step, so that none is to be inferred.
    bool exact = false;

    /// `log` names the run, and is what the path of a tree file is relative to.
    static Result<LogHeader> read(std::string_view line, const Discoveries& seen, const Path& log,
                                  Diagnostics& warnings);
};

/// With the keys, words, labels and totals that it lacks, after those that it has.
Result<std::shared_ptr<const Scene>> extended(const Scene& scene, const Discoveries& seen);

std::string formatLogHeader(const Scene& scene);

} // namespace botscope

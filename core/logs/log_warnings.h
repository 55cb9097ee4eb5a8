// What a log's reader has skipped or guessed. A log repeats its faults in every tick, so they are counted by kind.
#pragma once

#include "core/base/diagnostic.h"

#include <map>

namespace botscope {

class LogWarnings {
public:
    static constexpr std::size_t mostKinds = 200;

    /// The line that further warnings are about, counted from 1.
    std::uint64_t line = 1;

    /// Warnings with the same pattern and the same subject are of one kind.
    void add(Message cause, std::string_view subject = {});
    /// For an entry under that key which cannot be used. `detail` may be empty.
    void addSkipped(std::string_view key, std::string_view json, const Message& detail = {});
    /// The first of each kind, with how often it came.
    Diagnostics all() const;

private:
    struct Kind {
        Message cause;
        std::uint64_t firstLine = 0;
        std::uint64_t count = 0;
    };

    std::vector<Kind> kinds_;
    std::map<std::string, std::size_t> places_;
    /// Those of further kinds.
    std::uint64_t unlisted_ = 0;
};

/// The first of them, and how many more there are. There is at least one.
Message summaryOf(const Diagnostics& warnings);

} // namespace botscope

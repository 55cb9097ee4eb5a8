// What BehaviorTree.CPP tells of a run, in a .btlog, in a .db3 and on its Groot2 port: that a node has a new status.
#pragma once

#include "core/base/bytes.h"

#include <vector>

namespace botscope {

constexpr double microsecondsPerSecond = 1e6;

struct StatusChange {
    /// What one takes in a .btlog and on the port.
    static constexpr std::size_t bytes = 9;

    /// Since the logging began.
    std::int64_t microseconds = 0;
    std::int64_t uid = 0;
    std::int64_t status = 0;

    /// Of those that the bytes hold whole.
    static std::vector<StatusChange> readAll(std::string_view records) {
        // A change that another thread timed just before the logging began has wrapped around its 48 bits.
        constexpr std::int64_t wrap = std::int64_t{1} << 48U;
        std::vector<StatusChange> changes(records.size() / bytes);
        ByteReader in(records);
        for (StatusChange& change : changes) {
            const auto word = in.fixed<std::uint64_t>();
            const auto time = static_cast<std::int64_t>(word % wrap);
            change = {time < wrap / 2 ? time : time - wrap, static_cast<std::int64_t>(word / wrap),
                      in.fixed<std::uint8_t>()};
        }
        return changes;
    }
};

} // namespace botscope

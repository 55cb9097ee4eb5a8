// What a dry run puts in the place of leaves and senses, tick by tick.
#pragma once

#include "core/base/tick.h"
#include "core/behavior/trace.h"

#include <array>
#include <variant>

namespace botscope {

/// Nothing leaves the key as it is.
using MockValue = std::variant<std::monostate, bool, double, std::string, Vec2>;

/// Each list has an entry for each tick from 1, and its last repeats.
struct Mocks {
    static constexpr std::string_view letters = "SFR-";

    /// By a leaf's name or type: S, F or R, or "-" where it is not mocked.
    std::map<std::string, std::string, std::less<>> leaves;
    std::map<std::string, std::vector<MockValue>, std::less<>> blackboard;

    bool operator==(const Mocks&) const = default;
};

/// Idle for "-".
constexpr Status statusOfLetter(char letter) {
    constexpr std::array statuses{Status::Success, Status::Failure, Status::Running, Status::Idle};
    return statuses[std::min(Mocks::letters.find(letter), statuses.size() - 1)];
}

/// The entry for a tick, from a list that is not empty.
const auto& entryAt(const auto& list, Tick tick) {
    return list[std::min<std::size_t>(std::max(tick.value, 1), list.size()) - 1];
}

/// Makes `entry` hold from the tick on. An empty list is taken to have held `blank` until then.
template <class List>
void setFrom(List& list, Tick tick, const typename List::value_type& entry, const typename List::value_type& blank) {
    const typename List::value_type last = list.empty() ? blank : list.back();
    list.resize(tick.value - 1, last);
    list.push_back(entry);
}

} // namespace botscope

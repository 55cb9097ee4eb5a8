// Makes the frames of a program that runs BehaviorTree.CPP: one agent, with its tree, its times and any blackboard.
#pragma once

#include "core/logs/btlog_tree.h"
#include "core/logs/tick_finder.h"

#include <variant>

namespace botscope {

/// The keys of a program's blackboards, named as a compiled tree names them.
using BlackboardSample = std::vector<std::pair<std::string, std::variant<Value, std::string>>>;

class LibraryFrames {
public:
    static constexpr std::size_t mostSampledKeys = 2000;

    /// The keys of `first` stand first on the blackboard.
    static Result<LibraryFrames> of(const BtLogTree& tree, Origin origin, TickRate rate, const BlackboardSample& first);

    /// The values for the frames that follow. False if some were left out, since there are too many keys.
    bool setSample(const BlackboardSample& sample);
    /// Ticks must ascend.
    FramePtr make(Tick tick, std::int64_t microseconds, const std::vector<Step>& steps, const TickFinder& times);

private:
    LibraryFrames() = default;
    const Tree& tree() const { return *scene_->squads.front().tree; }
    Result<void> useKeys(const std::vector<std::string>& keys, Scene scene);

    std::shared_ptr<const TreeSource> source_;
    std::shared_ptr<const Scene> scene_;
    RosterPtr roster_ = std::make_shared<const Roster>(std::vector{Member{EntityId(0), SquadId(0)}});
    std::map<std::string, Slot, std::less<>> slots_;
    /// The slot of the first node's seconds.
    std::size_t firstTimed_ = 0;
    std::size_t sampledKeys_ = 0;
    int timesGrown_ = 0;
    std::vector<std::pair<Slot, Value>> sample_;
    std::shared_ptr<const Texts> texts_;
    Decision decision_;
};

} // namespace botscope

// The leaves that every game offers, and the pieces that a game's own leaves are built from.
#pragma once

#include "core/sim/agent_host.h"

namespace botscope {

/// MoveTo, Seek, Arrive, FleeFrom, Face, Nearest and Choose. `places` are the words that Nearest takes. Choose takes
/// those and `moreKinds`.
std::vector<LeafType> sharedLeaves(std::vector<std::string> places, const std::vector<std::string>& moreKinds = {});

/// The notes that a leaf which travels starts with.
enum class TravelNote : std::uint8_t { NoTarget, WaitingForPath, NoPath, UnderWay, FirstOwn };

/// What those notes read, as Note::reads takes it.
struct TravelReads {
    /// The port that says where to go.
    std::string port = "target";
    std::string goal = "target";
    std::string within = "within";
    /// By default the distance from the agent to the goal.
    std::string gap;
};

/// Those notes, followed by the leaf's own.
std::vector<Note> travelNotes(const TravelReads& reads = {}, std::vector<Note> own = {});

/// Running while under way, success on arrival, failure without a path. The note carries the values.
Status reportTravel(LeafCall& call, Travel travel, const std::same_as<Value> auto&... values) {
    switch (travel) {
    case Travel::WaitingForPath:
        return call.report(Status::Running, TravelNote::WaitingForPath, values...);
    case Travel::NoPath:
        return call.report(Status::Failure, TravelNote::NoPath, values...);
    case Travel::Arrived:
        return Status::Success;
    case Travel::Moving:
        break;
    }
    return call.report(Status::Running, TravelNote::UnderWay, values...);
}

/// If a sense that is the nearest of its kind feeds the port, this notes how that one stood among the others.
void noteNearestSense(LeafCall& call, std::size_t port);

/// For a leaf that chooses through AgentHost::settleNearest.
LeafType withRunnerUp(LeafType leaf);

} // namespace botscope

// The leaves that every game offers, and the pieces that a game's own leaves are built from.
#pragma once

#include "core/sim/game.h"

namespace botscope {

/// MoveTo, Seek, Arrive, FleeFrom, Face and Nearest. `places` are the words that Nearest takes.
std::vector<LeafType> sharedLeaves(std::vector<std::string> places);

/// The notes that a leaf which travels starts with.
enum class TravelNote : std::uint8_t { NoTarget, WaitingForPath, NoPath, FirstOwn };

/// Those notes, followed by the leaf's own.
std::vector<Message> travelNotes(std::vector<Message> own = {});
/// Running while under way, success on arrival, failure without a path.
Status reportTravel(LeafCall& call, Travel travel);

} // namespace botscope

// Reads the choices that leaves have stored, and finds those that an action rests on.
#pragma once

#include "core/explain/inquiry.h"

namespace botscope {

/// What the step's node has weighed, in this tick or in the one that the step points to.
std::vector<Ranking> rankingsOf(const Tree& tree, const Moment& moment);

/// The choices that a log has given, and that still stand in this tick.
std::vector<Ranking> standingRankings(const Tree& tree, const Thought& thought);

/// "-distance(position, it)".
Message nameOfAddend(const Script& score, const Addend& addend);

/// Puts the winner first, then the others by score, then those that are ruled out. It gives each its standing.
void sortOptions(Ranking& ranking);

/// The steps of the leaves that found the values which an action reads, however long ago, and through scripts too.
/// `known` are steps that led to the action, and are looked at first.
std::vector<Moment> findSources(Inquiry& inquiry, const Moment& action, std::span<const Moment> known);

} // namespace botscope

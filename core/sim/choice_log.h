// Decides when an agent's choices are stored, and stores them small.
//
// A choice is stored when its winner changes, and again when its scores are stale. In between, its step only points to
// the tick that has it. None of this is part of the simulation's state.
#pragma once

#include "core/behavior/leaf.h"
#include "core/frame/mind.h"
#include "core/sim/place_query.h"

namespace botscope {

/// From this many agents a run is a crowd, whose choices are stored more seldom and with fewer options.
constexpr std::size_t smallestCrowd = 33;

/// All that a node has weighed. The options' parts follow one another.
struct Weighing {
    /// Its node, its count of options and its ticks are filled in when it is stored.
    Choice choice;
    Candidates options;
    std::vector<ScorePart> parts;

    /// Makes the option at that spot the winner, if there is one.
    void choose(const std::optional<Spot>& winner);
    std::optional<Spot> winner() const;
};

class ChoiceLog {
public:
    /// Whether the node must store its choice in this tick. If not, its step is pointed to the stored one. A winner
    /// that has a name is known by that.
    bool isDue(LeafCall& call, Phrase topic, const std::optional<Spot>& winner, TextKey name = {});
    /// Points the step to the node's last choice, for a leaf that acts on one for a long time.
    void recall(LeafCall& call, Phrase topic) const;
    /// To be called after `isDue`.
    void store(const LeafCall& call, const Weighing& weighing, bool inCrowd, MindDraft& into);

    /// For a run that goes on from a keyframe, or from another run.
    void forget() {
        entries_.clear();
        past_ = Choice::unknownPast;
    }

private:
    struct Entry {
        NodeId node;
        Phrase topic = 0;
        std::optional<Spot> winner;
        TextKey name;
        Tick since;
        Tick earlier;
        Tick storedAt;
        Tick staleAt;
    };

    std::size_t placeOf(NodeId node, Phrase topic) const;

    std::vector<Entry> entries_;
    /// What a first choice gives as its `earlier`.
    Tick past_;
};

} // namespace botscope

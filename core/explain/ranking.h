// A choice as people read it: its options from the best down, each with its score or what ruled it out.
#pragma once

#include "core/behavior/choices.h"

namespace botscope {

struct RankedOption {
    struct Part {
        Message name;
        double value = 0;
    };

    Message name;
    Thing thing;
    std::optional<Vec2> at;
    /// Of an option of a Utility.
    NodeId node;
    /// Nothing if it was ruled out before it got one.
    std::optional<double> score;
    std::vector<Part> parts;
    /// "117.2 m: 75.3 farther".
    Message standing;
    /// Why it is out of the running; empty if it is not.
    Message rejected;
    bool chosen = false;

    /// Its standing, or that it is ruled out and why.
    Message verdict() const { return rejected.empty() ? standing : Message::tr("ruled out: %1").arg(rejected); }
    /// Each as "-distance(position, it): -12". There are none if the score has only one part.
    std::vector<Message> describeParts() const;
};

struct Ranking {
    /// A log's choice may have none.
    NodeId node;
    Phrase topic = 0;
    /// The node's name, with the topic if it has one.
    Message title;
    Measure measure = Measure::Score;
    /// The tick whose values the scores have.
    Tick tick;
    /// From when it has had this winner, if that is known; and the winner before, or else empty.
    std::optional<Tick> since;
    Message before;
    /// Why the winner won, if its score does not tell.
    Message remark;
    /// Also those that are not on record one by one.
    std::size_t total = 0;
    /// The winner, then the others by score, then those that are ruled out.
    std::vector<RankedOption> options;
    /// "12 (sees(enemy, it) is true)": one for each test that has ruled any out.
    std::vector<Message> tallies;

    /// Null if all were ruled out.
    const RankedOption* winner() const {
        return !options.empty() && options.front().chosen ? &options.front() : nullptr;
    }
    /// "chose Town hall among 3", or how many each test has removed.
    Message summary() const;
    /// For each option, from 0 for the lowest score to 1 for the highest. Nothing for one that is ruled out.
    std::vector<std::optional<double>> shares() const;
    /// What a table has room for: all of a small choice; of a large one the best, and the first few that are ruled out.
    std::vector<const RankedOption*> shortlist() const;
    /// What a table with so many rows leaves out. Empty if it has all.
    Message describeRest(std::size_t rows) const;
    /// Its title and its summary, with the tick if that is not `now`.
    Message heading(Tick now) const;
};

} // namespace botscope

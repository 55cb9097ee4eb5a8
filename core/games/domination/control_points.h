// The domination points: who owns each, and the score that they bring.
#pragma once

#include "core/games/domination/domination_rules.h"
#include "core/games/domination/lookout.h"
#include "core/sim/places.h"

namespace botscope::domination {

class ControlPoints {
public:
    /// The world and the rules must outlive it.
    ControlPoints(World& world, const DominationRules& rules, std::vector<Spot> spots);

    /// Captures and scores for one tick.
    void advance(const Lookout& lookout);

    const Places& all() const { return all_; }
    const Places& ownedBy(Team team) const { return owned_[indexOf(team)]; }
    const Places& openTo(Team team) const { return open_[indexOf(team)]; }
    /// Which points a query is for.
    enum class Wanted : std::uint8_t { All, Owned, Open };
    /// In the order of the map. Those that are not wanted are ruled out by their owner.
    void list(const PlaceQuery& query, Team team, Wanted wanted, Candidates& into) const;
    /// Nothing if the thing is no point.
    std::optional<std::size_t> find(Thing thing) const;
    Vec2 positionOf(std::size_t point) const { return spots_[point].at; }
    Team ownerOf(std::size_t point) const { return owners_[point]; }
    /// In whole points.
    double score(Team team) const;

    /// Their entities follow the agents'.
    void describe(FrameBuilder& frame) const;
    /// They come last in a keyframe.
    void save(ArchiveWriter& archive) const;
    bool restore(ArchiveReader& archive);
    /// Takes the owners and the scores of points that were played for under other rules.
    void takeOver(const ControlPoints& before);

private:
    bool captures(Team team, std::size_t point, const Lookout& lookout) const;
    double exactScore(std::size_t team) const;
    void index();

    World& world_;
    const DominationRules& rules_;
    std::vector<Spot> spots_;
    std::vector<Team> owners_;
    /// For each team, the sum of the points that it owned, over all ticks since the score for a point last changed.
    std::array<std::int64_t, 2> pointTicks_{};
    /// What each team had scored by then.
    std::array<double, 2> earlierScores_{};

    Places all_;
    std::array<Places, 2> owned_;
    std::array<Places, 2> open_;
};

} // namespace botscope::domination

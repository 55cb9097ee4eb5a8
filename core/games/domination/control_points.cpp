#include "core/games/domination/control_points.h"

namespace botscope::domination {

ControlPoints::ControlPoints(World& world, const DominationRules& rules, std::vector<Spot> spots)
    : world_(world), rules_(rules), spots_(std::move(spots)), owners_(spots_.size(), Team::None) {
    all_.assign(world.walls().bounds(), spots_);
    index();
}

void ControlPoints::index() {
    for (const Team team : {Team::Red, Team::Blue}) {
        std::vector<Spot> owned;
        std::vector<Spot> open;
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            (owners_[i] == team ? owned : open).push_back(spots_[i]);
        }
        owned_[indexOf(team)].assign(world_.walls().bounds(), owned);
        open_[indexOf(team)].assign(world_.walls().bounds(), open);
    }
}

void ControlPoints::list(const PlaceQuery& query, Team team, Wanted wanted, Candidates& into) const {
    constexpr std::array ownerPhrases{phrases::redOwnsIt, phrases::blueOwnsIt, phrases::nobodyOwnsIt};
    into.reserve(spots_.size());
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const bool counts = wanted == Wanted::All || (wanted == Wanted::Owned) == (owners_[i] == team);
        if (distanceSquared(query.from, positionOf(i)) <= square(query.radius)) {
            into.push_back(candidateAt(spots_[i], distance(query.from, positionOf(i)),
                                       counts ? Phrase{0} : ownerPhrases[indexOf(owners_[i])]));
        }
    }
}

std::optional<std::size_t> ControlPoints::find(Thing thing) const {
    const auto found = std::ranges::find(spots_, thing, &Spot::thing);
    return found == spots_.end() ? std::nullopt : std::optional<std::size_t>(found - spots_.begin());
}

bool ControlPoints::captures(Team team, std::size_t point, const Lookout& lookout) const {
    const Team other = opponentOf(team);
    const double keepAway =
        owners_[point] == other ? std::max(rules_.contestRange, rules_.guardRange) : rules_.contestRange;
    return owners_[point] != team && lookout.anyOf(team, positionOf(point), rules_.captureRange).valid() &&
           !lookout.anyOf(other, positionOf(point), keepAway).valid();
}

void ControlPoints::advance(const Lookout& lookout) {
    bool changed = false;
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const bool red = captures(Team::Red, i, lookout);
        if (red == captures(Team::Blue, i, lookout)) {
            continue;
        }
        owners_[i] = red ? Team::Red : Team::Blue;
        changed = true;
        world_.events.push_back({.kind = events::capture,
                                 .actor = EntityId(lookout.anyOf(owners_[i], positionOf(i), rules_.captureRange).value),
                                 .target = EntityId(world_.agents.size() + i),
                                 .from = positionOf(i),
                                 .at = positionOf(i)});
    }
    if (changed) {
        index();
    }
    for (std::size_t team = 0; team < pointTicks_.size(); ++team) {
        pointTicks_[team] += static_cast<std::int64_t>(owned_[team].size());
    }
}

double ControlPoints::exactScore(std::size_t team) const {
    return earlierScores_[team] + static_cast<double>(pointTicks_[team]) * rules_.pointScore / ticksPerSecond;
}

double ControlPoints::score(Team team) const {
    return std::floor(exactScore(indexOf(team)));
}

void ControlPoints::describe(FrameBuilder& frame) const {
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        frame.add(
            EntityId(world_.agents.size() + i),
            {.kind = kinds::point, .team = idOf(owners_[i]), .position = positionOf(i), .radius = rules_.captureRange});
    }
}

void ControlPoints::takeOver(const ControlPoints& before) {
    owners_ = before.owners_;
    if (rules_.pointScore == before.rules_.pointScore) {
        pointTicks_ = before.pointTicks_;
        earlierScores_ = before.earlierScores_;
    } else {
        earlierScores_ = {before.exactScore(0), before.exactScore(1)};
    }
    index();
}

void ControlPoints::save(ArchiveWriter& archive) const {
    archive(std::span(owners_), pointTicks_);
    // Only where there are any, so that the keyframes and hashes of all other runs are those of every release.
    if (earlierScores_ != std::array<double, 2>()) {
        archive(earlierScores_);
    }
}

bool ControlPoints::restore(ArchiveReader& archive) {
    std::span owners(owners_);
    archive(owners, pointTicks_);
    earlierScores_ = {};
    if (!archive.complete()) {
        archive(earlierScores_);
    }
    index();
    return std::ranges::all_of(owners_, [](Team owner) { return owner <= Team::None; });
}

} // namespace botscope::domination

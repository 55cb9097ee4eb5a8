// Moves solid bodies together: each avoids the others, and those that touch even so are parted.
//
// Each body chooses from how all stood at the start of the tick, so the number of threads changes nothing.
#pragma once

#include "core/base/thread_pool.h"
#include "core/steering/arrival.h"
#include "core/steering/contacts.h"
#include "core/steering/course_index.h"
#include "core/steering/patience.h"
#include "core/steering/placement.h"

namespace botscope {

class Crowd {
public:
    /// The walls must outlive it.
    explicit Crowd(const Walls& walls) : walls_(&walls), placement_(walls) {}

    /// Starts a tick. Each of so many walkers must then be set, from any thread.
    void begin(std::size_t walkers, Tick now);
    void set(WalkerId id, const Walker& walker);
    /// Advances all bodies by the tick.
    void move(ThreadPool& pool);

    /// Of the last move. Null if the body met nobody.
    const Encounter* encounterOf(WalkerId id) const;
    std::uint32_t entityOf(WalkerId id) const { return walkers_[id.index()].entity; }
    /// Whether those with the same destination keep it from getting any nearer.
    bool isAsNearAsItGets(WalkerId id, const Destination& destination, Tick now) const;

    /// The place for a body that appears: clear of those of the last move, and of those that have appeared since.
    Vec2 admit(Vec2 wanted, double radius);
    /// The first place at which a body was admitted although there was no room for it.
    std::optional<Vec2> overfullPlace() const { return overfullPlace_; }
    /// Forgets the last move, and who has appeared since.
    void forgetBodies();

    static void fields(auto& self, auto& archive) { archive(self.patience_, self.arrivals_); }

private:
    void step(WalkerId id);
    bool isSettledAhead(WalkerId id, WalkerId of) const;
    void settle(WalkerId id);
    WalkerId bodyToSettleBehind(WalkerId id) const;
    void finish(WalkerId id);

    const Walls* walls_;
    std::vector<Patience> patience_;
    std::vector<Arrival> arrivals_;

    // Working memory.
    Tick now_;
    std::vector<Walker> walkers_;
    std::vector<Neighbour> starts_;
    /// As they were at the start of the tick.
    std::vector<Arrival> earlierArrivals_;
    /// How far each can get in a tick.
    std::vector<double> steps_;
    std::vector<Contacts::Move> moves_;
    std::vector<Encounter> encounters_;
    std::vector<PointIndex::Entry> present_;
    CourseIndex index_;
    double largestRadius_ = 0;
    double longestStep_ = 0;
    Contacts contacts_;
    Placement placement_;
    /// Whether the placement knows the bodies of the last move.
    bool isPlacing_ = false;
    std::optional<Vec2> overfullPlace_;
};

} // namespace botscope

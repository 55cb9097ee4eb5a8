// How long a solid body has been held up.
//
// One that has been held up for a moment pushes through those that have waited less. If it gets nowhere even so, it
// starts to wait anew and lets another try. So in any jam one body has the right of way, and none has it for ever.
#pragma once

#include "core/base/tick.h"
#include "core/steering/walker.h"

namespace botscope {

class Patience {
public:
    /// As Neighbour::seniority, for the tick after the last update.
    double seniority(const Walker& walker, Tick now) const;
    void update(WalkerId id, const Walker& walker, Reaction reaction, Tick now);

    bool isHeld(Tick now) const { return now <= hinderedAt_ + ticksPerSecond; }
    /// Without a break, however often it has started to wait anew.
    int ticksHeld(Tick now) const { return isHeld(now) ? now - firstHeldAt_ : 0; }

    static void fields(auto& self, auto& archive) {
        archive(self.firstHeldAt_, self.waitsSince_, self.hinderedAt_, self.isPushing_, self.tieBreak_, self.reviewAt_,
                self.reviewFrom_);
    }

private:
    Tick firstHeldAt_ = longAgo;
    Tick waitsSince_ = longAgo;
    Tick hinderedAt_ = longAgo;
    bool isPushing_ = false;
    /// From 0 to 1, between bodies that were held up in the same tick.
    double tieBreak_ = 0;
    /// By then it must have got away from that place, or it starts to wait anew.
    Tick reviewAt_;
    Vec2 reviewFrom_;
};

/// Whether it goes so slowly that one in its way holds it up.
bool isCrawling(const Body& body);

} // namespace botscope

// How long a solid body has been held up or has stood at its destination. This is all that a crowd remembers.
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
    void update(WalkerId id, const Walker& walker, bool isHindered, Tick now);

    /// To be called in each tick in which it is at its destination, or behind a settled body with the same one.
    void settle(Vec2 destination, Tick now);
    bool wasSettled(Tick now) const { return settledAt_ + 1 == now; }
    /// Whether it has been settled at that destination for long enough to count as having arrived.
    bool restsAt(Vec2 destination, Tick now) const;

    static void fields(auto& self, auto& archive) {
        archive(self.heldSince_, self.hinderedAt_, self.tieBreak_, self.reviewAt_, self.reviewFrom_, self.settledSince_,
                self.settledAt_, self.destination_);
    }

private:
    bool isHeld(Tick now) const;

    Tick heldSince_ = longAgo;
    Tick hinderedAt_ = longAgo;
    /// From 0 to 1, between bodies that were held up in the same tick.
    double tieBreak_ = 0;
    /// By then it must have got away from that place, or it starts to wait anew.
    Tick reviewAt_;
    Vec2 reviewFrom_;

    Tick settledSince_ = longAgo;
    Tick settledAt_ = longAgo;
    Vec2 destination_;
};

} // namespace botscope

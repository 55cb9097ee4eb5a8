// Puts into words how a Utility ranked its options. The scores are worked out anew from the values of the tick.
#pragma once

#include "core/explain/inquiry.h"

namespace botscope {

/// Nothing if the trace has no values, or the Utility did not do its own work in that step.
std::optional<Ranking> rankUtility(Inquiry& inquiry, const Moment& utility);

/// Why it tried no option at all.
Message describeIdleUtility(const Tree& tree, const Moment& utility);

/// The value of one key at which an option would have been tried before the winner, all else being equal.
struct TippingPoint {
    Slot key;
    Value value;
};

/// Of the keys that would do it, the one that needs the smallest change for its size.
std::optional<TippingPoint> findTippingPoint(const Tree& tree, const Moment& utility, NodeId option);

/// "Eat lost by 0.15: it scores 0.35, and Hide 0.5; it would win at energy 4.9".
Reason whyNotOption(const Tree& tree, const Moment& utility, NodeId option);

} // namespace botscope

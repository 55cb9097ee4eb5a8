#include "core/logs/tick_pace.h"

#include <algorithm>
#include <numeric>

namespace botscope {
namespace {

constexpr std::int64_t shortestPeriod = 100;
constexpr std::int64_t fastGuess = 1000;

/// The mean of the pauses that are about as long as the one that has this share of them below it.
std::int64_t usualPause(std::vector<std::int64_t> pauses, double share) {
    const auto usual = pauses.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(pauses.size()));
    std::ranges::nth_element(pauses, usual);
    std::erase_if(pauses, [length = *usual](std::int64_t one) { return 4 * std::abs(one - length) > length; });
    return std::accumulate(pauses.begin(), pauses.end(), std::int64_t{0}) / std::ssize(pauses);
}

} // namespace

void TickPace::add(std::int64_t pause, bool isOnePeriod) {
    constexpr std::size_t mostKept = 128;
    constexpr std::size_t betweenEstimates = 16;
    std::vector<std::int64_t>& kept = isOnePeriod ? periods_ : otherPauses_;
    if (kept.size() == mostKept) {
        kept.erase(kept.begin(), kept.begin() + mostKept / 2);
    }
    kept.push_back(pause);
    if (kept.size() > betweenEstimates && kept.size() % betweenEstimates != 0) {
        return;
    }
    // A tree that is not reactive logs nothing in most ticks, so of the other pauses the short ones tell the most.
    period_ = periods_.empty() ? std::clamp(usualPause(otherPauses_, 0.1), fastGuess, slowGuess)
                               : std::max(usualPause(periods_, 0.5), shortestPeriod);
}

std::int64_t TickPace::tellingPause() const {
    constexpr std::int64_t longest = 5000;
    return periods_.empty() ? fastGuess : std::clamp(period_ / 2, shortestPeriod, longest);
}

} // namespace botscope

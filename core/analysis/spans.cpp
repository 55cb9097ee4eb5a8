#include "core/analysis/spans.h"

namespace botscope {

void Spans::add(TickRange ticks, const std::string& name, bool joins) {
    if (joins && !spans_.empty() && spans_.back().ticks.to + 1 == ticks.from && names_[spans_.back().name] == name) {
        spans_.back().ticks.to = ticks.to;
        return;
    }
    if (spans_.empty()) {
        beginsMidway_ = joins;
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    if (index == names_.size()) {
        names_.push_back(name);
    }
    spans_.push_back({ticks, static_cast<std::uint32_t>(index)});
}

void Spans::append(const Spans& later) {
    for (const Span& span : later.spans_) {
        add(span.ticks, later.names_[span.name], later.beginsMidway_ && &span == later.spans_.data());
    }
}

const Spans::Span* Spans::at(Tick tick) const {
    const auto span = std::ranges::lower_bound(spans_, tick, {}, [](const Span& one) { return one.ticks.to; });
    return span != spans_.end() && span->ticks.contains(tick) ? &*span : nullptr;
}

std::optional<Tick> Spans::changeNear(Tick tick, bool forward) const {
    const auto start = [](const Span& span) { return span.ticks.from; };
    if (forward) {
        const auto next = std::ranges::upper_bound(spans_, tick, {}, start);
        return next == spans_.end() ? std::nullopt : std::optional(next->ticks.from);
    }
    const auto next = std::ranges::lower_bound(spans_, tick, {}, start);
    return next == spans_.begin() ? std::nullopt : std::optional(std::prev(next)->ticks.from);
}

} // namespace botscope

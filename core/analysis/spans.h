// What one agent was doing, as named spans of time: its actions, or its states.
#pragma once

#include "core/recording/recording.h"

namespace botscope {

class Spans {
public:
    struct Span {
        TickRange ticks;
        /// An index into the names.
        std::uint32_t name = 0;
    };

    /// In the order of first use.
    const std::vector<std::string>& names() const { return names_; }
    /// Ticks without a name lie between them.
    const std::vector<Span>& all() const { return spans_; }
    /// Null if there is none then.
    const Span* at(Tick tick) const;
    /// The nearest tick after or before this one at which a span begins.
    std::optional<Tick> changeNear(Tick tick, bool forward) const;

    /// With `joins`, it goes on from the tick before, if that had the same name.
    void add(TickRange ticks, const std::string& name, bool joins);
    /// Takes in what follows it.
    void append(const Spans& later);

private:
    std::vector<std::string> names_;
    std::vector<Span> spans_;
    /// Whether the first span had begun before the first tick.
    bool beginsMidway_ = false;
};

} // namespace botscope

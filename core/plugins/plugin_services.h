// What a plugin's leaf can ask of Botscope while it is ticked.
#pragma once

#include "core/sim/agent_host.h"
#include "include/botscope/plugin.h"

namespace botscope {

/// In one call of one leaf.
constexpr std::size_t mostDrawnNumbers = 10'000;

/// The topics of a plugin's choices lie beyond those of the game's leaves that it calls.
constexpr Phrase firstPluginTopic = 128;

/// What the `call` of a plugin's context points to.
struct PluginCall {
    LeafCall& leaf;
    /// The last reason that it has given: one of its notes, or a text. The text is not set unless that came last.
    std::optional<std::uint32_t> note;
    Value reason;
    /// The topic of its next choice.
    Phrase nextTopic = firstPluginTopic;
    /// How many it has drawn in this call.
    std::size_t drawnNumbers = 0;

    static PluginCall& of(void* call) { return *static_cast<PluginCall*>(call); }
    AgentHost& host() const { return leaf.host<AgentHost>(); }
    const Tree& tree() const { return host().tree; }

    /// A text that the trace can spell. A very long one is cut short, and null counts as empty.
    Value text(const char* letters) const;
    /// Puts a fault on the step, with a name or a message.
    void warn(NoteRole fault, const char* letters) const { leaf.board().note(text(letters), fault); }
};

inline Vec2 vectorOf(const plugin::Point& point) {
    return {point.x, point.y};
}

inline plugin::Value exported(const Value& value) {
    return {static_cast<plugin::Type>(value.type), value.x, value.y};
}

// In plugin_world.cpp.
namespace plugin_world {

using Services = plugin::Services;

void castRay(void* call, const plugin::Point* from, const plugin::Point* to, Services::Hit* hit);
double pathLength(void* call, const plugin::Point* from, const plugin::Point* to);
std::uint32_t nearby(void* call, const char* kind, double radius, Services::Thing* things, std::uint32_t room);
void fact(void* call, std::uint64_t thing, const char* name, plugin::Value* value);
void draw(void* call, Services::Form form, const double* numbers, std::uint32_t count, const Services::Style* style);
std::int32_t choose(void* call, const char* name, const Services::OptionRecord* options, std::uint32_t count);

} // namespace plugin_world

} // namespace botscope

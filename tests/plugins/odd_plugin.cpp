// Plugins that are wrong in one way each, as chosen by a definition; and one that tries the rest of the interface.

#include <botscope/plugin.h>

using namespace botscope::plugin;

#if defined(FROM_THE_FUTURE)
BOTSCOPE_PLUGIN_EXPORT const PluginRecord* botscopePlugin() {
    static constexpr PluginRecord record{interfaceVersion + 1, "future", nullptr, 0};
    return &record;
}
#elif defined(WITHOUT_ENTRY)
BOTSCOPE_PLUGIN_EXPORT void somethingElse() {}
#else
namespace {

Status charge(const Context& leaf) {
    leaf.output(0, Value::of(leaf.random()));
    leaf.write("mood", leaf.text(leaf.write("health", Value::of(1.0)) ? "cheating" : "bold"));
    if (leaf.read("enemy_distance").number() > leaf.read("engage_range").number()) {
        return leaf.moveTo(leaf.input(1).point());
    }
    return leaf.aim(0.3) == Status::Success ? leaf.fire() : Status::Running;
}

} // namespace

BOTSCOPE_PLUGIN("odd",
                Leaf{"Charge", Kind::Action, "", charge, {{"luck", Type::Number, "", "", true}, {"goal", Type::Point}}},
                Leaf{"Throw", Kind::Action, "", [](const Context&) -> Status { throw 1; }})
#endif

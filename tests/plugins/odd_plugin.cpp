// Plugins that are wrong in one way each, as chosen by a definition; and one that tries the rest of the interface.

#include <botscope/plugin.h>

#include <stdexcept>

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

/// Heads for the point with the shortest path, and tells all that it has learnt on the way.
Status scout(const Context& leaf) {
    const Point here = leaf.read("position").point();
    std::vector<Context::Option> options;
    for (const Context::Thing& point : leaf.nearby("point", 1000)) {
        const bool isOwned = leaf.fact(point, "owned").number() != 0;
        options.push_back({point, {{"walk", -leaf.pathLength(here, point.at)}, {"worth", 100}}, isOwned ? "ours" : ""});
    }
    const int best = leaf.choose("Next point", options);
    if (best < 0) {
        return leaf.explain("all points are ours", Status::Failure);
    }
    const Context::Hit hit = leaf.castRay(here, {here.x, here.y + 500});
    leaf.output(0, Value::of(hit.at));
    leaf.draw(Context::Form::Circle, {hit.at.x, hit.at.y, 3});
    leaf.moveTo(options[best].thing.at);
    return leaf.explain("scouting with " + std::to_string(leaf.nearby("allies", 10).size()) + " <b>ally</b>",
                        Status::Running);
}

Status misread(const Context& leaf) {
    leaf.read("helth");
    throw std::runtime_error("out of ideas");
}

} // namespace

BOTSCOPE_PLUGIN("odd",
                Leaf{"Charge", Kind::Action, "", charge, {{"luck", Type::Number, "", "", true}, {"goal", Type::Point}}},
                Leaf{"Scout", Kind::Action, "", scout, {{"wall", Type::Point, "", "", true}}},
                Leaf{"Misread", Kind::Action, "", misread},
                Leaf{"Throw", Kind::Action, "", [](const Context&) -> Status { throw 1; }})
#endif

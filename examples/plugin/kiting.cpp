// Two leaves for Survival. kiting.xml uses them.

#include <botscope/plugin.h>

namespace {

using namespace botscope::plugin;

/// Backs away from an enemy, and shoots at it meanwhile.
Status kite(const Context& leaf) {
    const Value enemy = leaf.input(0);
    if (!enemy.isSet()) {
        return leaf.because(0, Status::Failure);
    }
    if (leaf.read("ammo").number() == 0) {
        return leaf.because(1, Status::Failure);
    }
    leaf.fleeFrom(enemy.point(), leaf.input(1).number());
    double& shots = leaf.state[0];
    if (leaf.face(enemy.point()) == Status::Success && leaf.fire() == Status::Success) {
        leaf.output(2, Value::of(++shots));
    }
    return Status::Running;
}

/// Succeeds once in so many seconds.
Status every(const Context& leaf) {
    double& due = leaf.state[0];
    if (leaf.tick < due) {
        return leaf.because(0, Status::Failure);
    }
    due = leaf.tick + 60 * leaf.input(0).number();
    return Status::Success;
}

} // namespace

BOTSCOPE_PLUGIN("kiting",
                Leaf{"Kite",
                     Kind::Action,
                     "Backs away from an enemy while shooting at it.",
                     kite,
                     {{"target", Type::Point, "The enemy.", "{enemy}"},
                      {"distance", Type::Number, "Metres to keep from it.", "8"},
                      {"shots", Type::Number, "Gets the number of its shots so far.", "", true}},
                     {"it sees no enemy", "it has no ammunition"},
                     1},
                Leaf{"Every",
                     Kind::Condition,
                     "Succeeds once in so many seconds.",
                     every,
                     {{"seconds", Type::Number, "From one success to the next."}},
                     {"%1 s have not passed yet"},
                     1})

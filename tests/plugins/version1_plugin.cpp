// A plugin of the first release, with a leaf whose name Botscope has since taken for a node of its own.

#include <botscope/plugin.h>

using namespace botscope::plugin;

static_assert(interfaceVersion == 1);

namespace {

Status choose(const Context& leaf) {
    leaf.output(0, Value::of(leaf.read("health").number() + 1));
    leaf.moveTo({60, 20});
    return leaf.because(0, Status::Running);
}

} // namespace

BOTSCOPE_PLUGIN("old", Leaf{"Choose", Kind::Action, "", choose, {{"result", Type::Number, "", "", true}}, {"as ever"}})

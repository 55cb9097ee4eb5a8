#include "core/behavior/node_types.h"

namespace botscope {

std::span<const BuiltIn> builtIns() {
    using enum NodeType;
    const auto milliseconds = [] { return Port{"msec", ValueType::Number, Message::tr("Simulated milliseconds.")}; };
    static const std::vector<BuiltIn> all{
        {Sequence,
         "Sequence",
         NodeRole::Control,
         Message::tr("Runs its children in turn until one fails, and resumes at the one that is running."),
         {},
         1},
        {ReactiveSequence, "ReactiveSequence", NodeRole::Control,
         Message::tr("Runs its children in turn until one fails, from the first in every tick.")},
        {Fallback,
         "Fallback",
         NodeRole::Control,
         Message::tr("Tries its children in turn until one succeeds, and resumes at the one that is running."),
         {},
         1},
        {ReactiveFallback, "ReactiveFallback", NodeRole::Control,
         Message::tr("Tries its children from the first in every tick, so an earlier one interrupts a later one.")},
        {Parallel,
         "Parallel",
         NodeRole::Control,
         Message::tr("Runs all its children until enough succeed or fail."),
         {{"success_count", ValueType::Number, Message::tr("Successes needed; -1 means all."), "-1"},
          {"failure_count", ValueType::Number, Message::tr("Failures that end it; -1 means all."), "1"}}},
        {Inverter, "Inverter", NodeRole::Decorator, Message::tr("Exchanges success and failure.")},
        {ForceSuccess, "ForceSuccess", NodeRole::Decorator, Message::tr("Succeeds however its child ends.")},
        {ForceFailure, "ForceFailure", NodeRole::Decorator, Message::tr("Fails however its child ends.")},
        {KeepRunningUntilFailure, "KeepRunningUntilFailure", NodeRole::Decorator,
         Message::tr("Starts its child again after each success.")},
        {Timeout,
         "Timeout",
         NodeRole::Decorator,
         Message::tr("Halts its child and fails when the time is up."),
         {milliseconds()},
         1},
        {SubTree, "SubTree", NodeRole::SubTree, Message::tr("Runs another tree of the file, with keys of its own.")},
        {AlwaysSuccess, "AlwaysSuccess", NodeRole::Condition, Message::tr("Succeeds.")},
        {AlwaysFailure, "AlwaysFailure", NodeRole::Condition, Message::tr("Fails.")},
        {Sleep, "Sleep", NodeRole::Action, Message::tr("Runs for a while and does nothing."), {milliseconds()}, 1},
        {NodeType::Script, "Script", NodeRole::Condition, Message::tr("Runs its code and succeeds.")},
        {ScriptCondition, "ScriptCondition", NodeRole::Condition, Message::tr("Succeeds if its code is true.")},
    };
    return all;
}

const BuiltIn* findBuiltIn(std::string_view name) {
    const auto found = std::ranges::find(builtIns(), name, &BuiltIn::name);
    return found == builtIns().end() ? nullptr : &*found;
}

} // namespace botscope

#include "core/behavior/node_types.h"

#include <algorithm>

namespace botscope {
namespace {

using enum NodeType;
using enum ValueType;

/// The count of writes, and the three parts of the value, as the node last saw them.
constexpr int watcherCells = 4;

Port milliseconds(const char* name) {
    return {name, Number, Message::tr("Simulated milliseconds.")};
}

Port resultPort(const char* name, Message description, const char* fallback) {
    return {name, Text, std::move(description), fallback, {"SUCCESS", "FAILURE", "RUNNING", "SKIPPED"}};
}

Port keyPort(const char* name, Message description, Access access) {
    return {.name = name, .type = Unset, .description = std::move(description), .access = access, .namesKey = true};
}

Port watchedKey() {
    return keyPort("entry", Message::tr("The key to watch."), Access::Read);
}

BuiltIn withChildren(BuiltIn control, std::size_t fewest, std::size_t most) {
    control.fewestChildren = fewest;
    control.mostChildren = most;
    return control;
}

BuiltIn withScript(BuiltIn node, const char* port, Message description) {
    node.script = Port{port, Text, std::move(description)};
    return node;
}

BuiltIn ofFormat3(BuiltIn node) {
    node.legacy = true;
    return node;
}

BuiltIn switchOf(std::string_view name, std::size_t cases) {
    BuiltIn node{Switch,
                 name,
                 NodeRole::Control,
                 Message::tr("Runs the child whose case matches the variable, or else the last."),
                 {{"variable", Unset, Message::tr("What is compared with the cases."), ""}}};
    for (std::size_t i = 1; i <= cases; ++i) {
        node.ports.push_back(
            {"case_" + std::to_string(i), Unset, Message::tr("The value on which child %1 runs.").arg(i), ""});
    }
    return withChildren(std::move(node), cases + 1, cases + 1);
}

BuiltIn loopOf(std::string_view name, ValueType item) {
    return {Loop,
            name,
            NodeRole::Decorator,
            Message::tr("Runs its child once for each item of a list, until it fails."),
            {{"queue", Text, Message::tr("The items, with ; between them.")},
             resultPort("if_empty", Message::tr("The result when no item is left."), "SUCCESS"),
             {"value", item, Message::tr("Gets each item."), "", {}, Access::Write}},
            1};
}

BuiltIn checkOf(std::string_view name) {
    return ofFormat3({BlackboardCheck,
                      name,
                      NodeRole::Decorator,
                      Message::tr("Runs its child while two values are equal."),
                      {{"value_A", Unset, Message::tr("One value."), ""},
                       {"value_B", Unset, Message::tr("The other."), ""},
                       resultPort("return_on_mismatch", Message::tr("The result if they differ."), "FAILURE")}});
}

BuiltIn retryOf(std::string_view name) {
    return {Retry,
            name,
            NodeRole::Decorator,
            Message::tr("Starts its child again after a failure, so many times."),
            {{"num_attempts", Number, Message::tr("Attempts in all; -1 means no end.")}},
            1};
}

std::vector<BuiltIn> controls() {
    return {
        {Sequence,
         "Sequence",
         NodeRole::Control,
         Message::tr("Runs its children in turn until one fails, and resumes at the one that is running."),
         {},
         1},
        {ReactiveSequence, "ReactiveSequence", NodeRole::Control,
         Message::tr("Runs its children in turn until one fails, from the first in every tick.")},
        {AsyncSequence,
         "AsyncSequence",
         NodeRole::Control,
         Message::tr("A Sequence that waits a tick after each child that succeeds at once."),
         {},
         1},
        {SequenceWithMemory,
         "SequenceWithMemory",
         NodeRole::Control,
         Message::tr("An AsyncSequence that keeps its place when it fails or is halted."),
         {},
         2},
        ofFormat3({SequenceStar,
                   "SequenceStar",
                   NodeRole::Control,
                   Message::tr("A Sequence that keeps its place when it fails."),
                   {},
                   2}),
        {Fallback,
         "Fallback",
         NodeRole::Control,
         Message::tr("Tries its children in turn until one succeeds, and resumes at the one that is running."),
         {},
         1},
        {ReactiveFallback, "ReactiveFallback", NodeRole::Control,
         Message::tr("Tries its children from the first in every tick, so an earlier one interrupts a later one.")},
        {AsyncFallback,
         "AsyncFallback",
         NodeRole::Control,
         Message::tr("A Fallback that waits a tick after each child that fails at once."),
         {},
         1},
        {Parallel,
         "Parallel",
         NodeRole::Control,
         Message::tr("Runs all its children until enough succeed or fail."),
         {{"success_count", Number, Message::tr("Successes needed; -1 means all."), "-1"},
          {"failure_count", Number, Message::tr("Failures that end it; -1 means all."), "1"}}},
        {ParallelAll,
         "ParallelAll",
         NodeRole::Control,
         Message::tr("Runs all its children to their end."),
         {{"max_failures", Number, Message::tr("Failures that make it fail; -1 means all."), "1"}}},
        withChildren({IfThenElse,
                      "IfThenElse",
                      NodeRole::Control,
                      Message::tr("Runs its second child if the first succeeds, or else the third."),
                      {},
                      1},
                     2, 3),
        withChildren({WhileDoElse, "WhileDoElse", NodeRole::Control,
                      Message::tr("An IfThenElse that checks its first child in every tick.")},
                     2, 3),
        switchOf("Switch2", 2),
        switchOf("Switch3", 3),
        switchOf("Switch4", 4),
        switchOf("Switch5", 5),
        switchOf("Switch6", 6),
        withChildren({TryCatch,
                      "TryCatch",
                      NodeRole::Control,
                      Message::tr("Runs its children in turn. If one fails, it runs the last to clean up, and fails."),
                      {{"catch_on_halt", Bool, Message::tr("Whether a halt ticks the last child once."), "false"}},
                      1},
                     2, std::numeric_limits<std::size_t>::max()),
    };
}

std::vector<BuiltIn> decorators() {
    return {
        {Inverter, "Inverter", NodeRole::Decorator, Message::tr("Exchanges success and failure.")},
        {ForceSuccess, "ForceSuccess", NodeRole::Decorator, Message::tr("Succeeds however its child ends.")},
        {ForceFailure, "ForceFailure", NodeRole::Decorator, Message::tr("Fails however its child ends.")},
        {KeepRunningUntilFailure, "KeepRunningUntilFailure", NodeRole::Decorator,
         Message::tr("Starts its child again after each success.")},
        {Repeat,
         "Repeat",
         NodeRole::Decorator,
         Message::tr("Starts its child again after a success, so many times."),
         {{"num_cycles", Number, Message::tr("Successes needed; -1 means no end.")}},
         1},
        retryOf("RetryUntilSuccessful"),
        ofFormat3(retryOf("RetryUntilSuccesful")),
        {Timeout,
         "Timeout",
         NodeRole::Decorator,
         Message::tr("Halts its child and fails when the time is up."),
         {milliseconds("msec")},
         1},
        {Delay,
         "Delay",
         NodeRole::Decorator,
         Message::tr("Waits, and then runs its child."),
         {milliseconds("delay_msec")},
         1},
        {RunOnce,
         "RunOnce",
         NodeRole::Decorator,
         Message::tr("Runs its child to its end once, and never again."),
         {{"then_skip", Bool, Message::tr("Whether it is skipped afterwards, or repeats the result."), "true"}},
         1},
        withScript({Precondition,
                    "Precondition",
                    NodeRole::Decorator,
                    Message::tr("Starts its child only if a script is true."),
                    {resultPort("else", Message::tr("The result if it is false."), "FAILURE")}},
                   "if", Message::tr("The condition.")),
        loopOf("LoopInt", Number),
        loopOf("LoopDouble", Number),
        loopOf("LoopBool", Bool),
        loopOf("LoopString", Text),
        {SkipUnlessUpdated,
         "SkipUnlessUpdated",
         NodeRole::Decorator,
         Message::tr("Is skipped unless a key has been written since it last looked."),
         {watchedKey()},
         watcherCells},
        {WaitValueUpdate,
         "WaitValueUpdate",
         NodeRole::Decorator,
         Message::tr("Waits until a key is written, and then runs its child."),
         {watchedKey()},
         watcherCells},
        checkOf("BlackboardCheckInt"),
        checkOf("BlackboardCheckDouble"),
        checkOf("BlackboardCheckString"),
        checkOf("BlackboardCheckBool"),
    };
}

std::vector<BuiltIn> leaves() {
    return {
        {NodeType::SubTree, "SubTree", NodeRole::SubTree,
         Message::tr("Runs another tree of the file, with keys of its own.")},
        {AlwaysSuccess, "AlwaysSuccess", NodeRole::Condition, Message::tr("Succeeds.")},
        {AlwaysFailure, "AlwaysFailure", NodeRole::Condition, Message::tr("Fails.")},
        {Sleep,
         "Sleep",
         NodeRole::Action,
         Message::tr("Runs for a while and does nothing."),
         {milliseconds("msec")},
         1},
        withScript({NodeType::Script, "Script", NodeRole::Condition, Message::tr("Runs its code and succeeds.")},
                   "code", Message::tr("The statements.")),
        withScript(
            {ScriptCondition, "ScriptCondition", NodeRole::Condition, Message::tr("Succeeds if its code is true.")},
            "code", Message::tr("The condition.")),
        {SetBlackboard,
         "SetBlackboard",
         NodeRole::Condition,
         Message::tr("Writes a value to a key."),
         {{"value", Unset, Message::tr("What to write.")},
          keyPort("output_key", Message::tr("The key to write."), Access::Write)}},
        {UnsetBlackboard,
         "UnsetBlackboard",
         NodeRole::Condition,
         Message::tr("Clears a key."),
         {keyPort("key", Message::tr("The key to clear."), Access::Write)}},
        {WasEntryUpdated,
         "WasEntryUpdated",
         NodeRole::Condition,
         Message::tr("Succeeds if a key has been written since it last looked."),
         {watchedKey()},
         watcherCells},
    };
}

std::vector<BuiltIn> extensions() {
    constexpr int machineCells = 5;
    constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();
    const std::vector<std::string> ends{"success", "failure", "end"};
    return {
        {Cooldown,
         "Cooldown",
         NodeRole::Decorator,
         Message::tr("Runs its child, and then does not start it again for a while."),
         {milliseconds("msec"),
          {"after", Text, Message::tr("The child's result that starts the wait; end means either."), "success", ends},
          resultPort("else", Message::tr("The result during the wait."), "FAILURE")},
         1},
        {StateMachine,
         "StateMachine",
         NodeRole::Control,
         Message::tr("Runs one of its states, starting with the first, and never ends. Its own transitions apply in "
                     "every state."),
         {},
         machineCells},
        withChildren(
            {State,
             "State",
             NodeRole::Control,
             Message::tr("A state of a StateMachine. It holds its transitions, and one child that does its work."),
             {},
             1},
            0, anyNumber),
        {Transition,
         "Transition",
         NodeRole::Condition,
         Message::tr("Leads to another state when its condition holds, or when the state's work ends."),
         {{"to", Text, Message::tr("The name of the state that it leads to.")},
          {"on", Text, Message::tr("The result of the state's work that it waits for; end means either."), "", ends}},
         0,
         Port{"if", Text, Message::tr("The condition."), ""}},
        withChildren(
            {Utility,
             "Utility",
             NodeRole::Control,
             Message::tr("Scores its options in every tick, and tries them from the highest down."),
             {{"keep", Number, Message::tr("Added to the score of the running option, against dithering."), "0"}}},
            1, mostUtilityOptions),
        withScript({Option, "Option", NodeRole::Decorator, Message::tr("An option of a Utility."), {}, 1}, "score",
                   Message::tr("How much it is wanted. 0 or less rules it out.")),
    };
}

std::vector<BuiltIn> nodesOfNav2() {
    return {
        {PipelineSequence,
         "PipelineSequence",
         NodeRole::Control,
         Message::tr("Of Nav2. A Sequence that goes on ticking the children before the one that it has reached."),
         {},
         1},
        withChildren({Recovery,
                      "RecoveryNode",
                      NodeRole::Control,
                      Message::tr("Of Nav2. When its first child fails, it runs the second and then the first again."),
                      {{"number_of_retries", Number, Message::tr("How often it may recover."), "1"}},
                      2},
                     2, 2),
        {RoundRobin,
         "RoundRobin",
         NodeRole::Control,
         Message::tr("Of Nav2. Tries its children in turn, and after a success starts from the next one."),
         {{"wrap_around", Bool, Message::tr("Whether the first child follows the last. If not, it fails there."),
           "false"}},
         2},
        {RateController,
         "RateController",
         NodeRole::Decorator,
         Message::tr("Of Nav2. Starts its child so many times a second, and is running in between."),
         {{"hz", Number, Message::tr("Starts in a simulated second."), "10"}},
         1},
    };
}

} // namespace

std::span<const BuiltIn> builtIns() {
    static const std::vector<BuiltIn> all = [] {
        std::vector<BuiltIn> nodes = controls();
        std::ranges::move(decorators(), std::back_inserter(nodes));
        std::ranges::move(leaves(), std::back_inserter(nodes));
        std::ranges::move(extensions(), std::back_inserter(nodes));
        std::ranges::move(nodesOfNav2(), std::back_inserter(nodes));
        return nodes;
    }();
    return all;
}

std::vector<std::string> imitableNodes() {
    std::vector<std::string> names;
    for (const BuiltIn& one : builtIns()) {
        const bool isParent = one.role == NodeRole::Control || one.role == NodeRole::Decorator;
        if (isParent && !one.legacy && !one.script && !isExtension(one.type)) {
            names.emplace_back(one.name);
        }
    }
    return names;
}

const BuiltIn* findBuiltIn(std::string_view name) {
    const auto found = std::ranges::find(builtIns(), name, &BuiltIn::name);
    return found == builtIns().end() ? nullptr : &*found;
}

} // namespace botscope

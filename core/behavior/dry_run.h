// Runs any tree with mocked leaves and blackboard values, and keeps its thoughts for explanations.
//
// A leaf that has no mock succeeds. A control that Botscope does not know runs as a Sequence, and such a decorator
// passes its child's result on.
#pragma once

#include "core/behavior/explanation.h"
#include "core/behavior/mocks.h"

namespace botscope {

constexpr int longestDryRun = 100'000;

class DryRun {
public:
    /// With a game's vocabulary, its rules have their values and its senses are seen in every subtree.
    static Result<DryRun> start(std::shared_ptr<const TreeSource> source, Mocks mocks, Vocabulary vocabulary = {});

    const std::shared_ptr<const Tree>& tree() const { return tree_; }
    const Mocks& mocks() const { return mocks_; }
    /// What it assumes, what in the tree cannot run, and the mocks that fit nothing.
    Diagnostics warnings() const;
    /// The name under which the node's results stand in the mocks; empty if they do not.
    const std::string& mockNameOf(NodeId node) const { return mockNames_[node.index()]; }
    /// What the node would return in that tick, in place of running. Idle if it would run.
    Status mockOf(NodeId node, Tick tick) const;

    const Thought& tick();
    /// That of tick 0 until it has been ticked.
    const Thought& thought() const { return thoughts_.back(); }
    /// It refers to this run, which must not move meanwhile.
    History history() const;
    /// Drops all thoughts but the last, for a long run that needs no explanations.
    void forget();

    /// The root's result in the last tick.
    Status status() const;
    /// The mocked leaves in the order that the last tick touched them: "w3" was ticked, "!w3" was halted.
    std::vector<std::string> touchedLeaves() const;

private:
    DryRun(std::shared_ptr<const Tree> tree, Mocks mocks);

    std::shared_ptr<const Tree> tree_;
    Mocks mocks_;
    std::vector<std::string> mockNames_;
    std::vector<Status> statuses_;
    std::vector<double> cells_;
    std::vector<Thought> thoughts_;
};

} // namespace botscope

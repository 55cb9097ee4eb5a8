// Runs any tree with mocked leaves and blackboard values, and keeps its thoughts for explanations.
//
// A leaf that has no mock succeeds. A control that Botscope does not know runs as a Sequence, and such a decorator
// passes its child's result on, unless it is declared to act like another.
#pragma once

#include "core/explain/explanation.h"
#include "core/explain/mocks.h"

#include <set>

namespace botscope {

constexpr int longestDryRun = 100'000;

class DryRun {
public:
    /// With a game's vocabulary, its rules have their values and its senses are seen in every subtree.
    static Result<DryRun> start(std::shared_ptr<const TreeSource> source, Mocks mocks, Vocabulary vocabulary = {});

    const std::shared_ptr<const Tree>& tree() const { return tree_; }
    const Mocks& mocks() const { return mocks_; }
    /// The nodes that it has to guess at or cannot run, and the mocks that fit nothing.
    Diagnostics warnings() const;
    /// A warning of the leaves that have no mock, and one of such keys.
    Diagnostics omissions() const;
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

    /// A warning for each node that failed in the last tick where BehaviorTree.CPP throws, and is not yet in `told`.
    Diagnostics faults(std::set<NodeId>& told) const;
    /// The root's result in the last tick.
    Status status() const;
    /// The mocked leaves in the order that the last tick touched them: "w3" was ticked, "!w3" was halted.
    std::vector<std::string> touchedLeaves() const;

private:
    DryRun(std::shared_ptr<const Tree> tree, Mocks mocks);
    std::set<std::string> unmockedLeaves() const;

    std::shared_ptr<const Tree> tree_;
    Mocks mocks_;
    std::vector<std::string> mockNames_;
    std::vector<Status> statuses_;
    std::vector<double> cells_;
    std::vector<Thought> thoughts_;
};

/// For each slot, how the parts of the tree that a dry run really runs use it. The ports of mocked nodes do not count.
std::vector<KeyUse> mocklessKeyUses(const Tree& tree);

} // namespace botscope

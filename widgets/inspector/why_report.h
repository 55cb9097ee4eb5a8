// All that a Why view shows.
#pragma once

#include "core/analysis/account.h"

namespace botscope {

/// What the user asks besides "why this action?". Either may be none.
struct WhyQuestions {
    NodeId notNode;
    EntityId about;
};

struct WhyReport {
    /// It has no nodes if the agent has none.
    std::shared_ptr<const Tree> tree;
    Explanation explanation;
    /// Empty in a dry run.
    Message agent;
    /// About the node that the user has picked, and the choices that this answer rests on.
    std::optional<Reason> whyNot;
    std::vector<Ranking> whyNotChoices;
    std::optional<SightReport> about;
    /// Whom it lost sight of as its action began.
    std::vector<SightReport> lost;
    /// What its source cannot tell.
    std::vector<Message> caveats;

    /// For a dry run. `node` may be none.
    static WhyReport of(std::shared_ptr<const Tree> tree, const Thought& thought, const History& history, NodeId node);
    /// Nothing unless the agent's mind is in the frame.
    static std::optional<WhyReport> of(const Recording& recording, const FramePtr& frame, AgentId agent,
                                       const WhyQuestions& questions, const ReadLimit& mayRead);

    /// Those behind the action, and then those behind the answer to "why not?".
    std::vector<Ranking> allChoices() const;
    /// Whether there is a node of which it matters when it last ran.
    bool wantsLastRun() const { return whyNot && whyNot->verdict != Verdict::Ran; }

private:
    void answerWhyNot(const Thought& thought, const History& history, NodeId node);
};

} // namespace botscope

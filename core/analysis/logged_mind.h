// Explains what a log gives beside a tree, or in place of one: a state, and choices that stand.
#pragma once

#include "core/recording/recording.h"

namespace botscope {

/// It has no node. It stands in for the tree of an agent that has none.
std::shared_ptr<const Tree> emptyTree();

/// Adds the agent's state and its standing choices. Without a tree, it also gives the explanation its action.
void addLoggedMind(const Frame& frame, AgentId agent, Explanation& explanation);

/// Why the agent is not in a state, or has not taken an option.
struct WhyNotActivity {
    /// As the log spells it.
    std::string name;
    Message text;
    Verdict verdict = Verdict::NotChosen;
    /// Nothing for an option that is never the agent's action.
    std::optional<LastRun> lastRun;
};

/// Nothing if the name is neither a state of the agent's kind nor an option of its choices.
std::optional<WhyNotActivity> explainWhyNotActivity(const Recording& recording, const Frame& frame, AgentId agent,
                                                    const Explanation& explanation, std::string_view name);

StateStay stayOf(const Frame& frame, const Activity& state);

/// All states and options that the run shows of the agent's squad, also after that frame. The frame has the agent.
Repertoire repertoireOf(const Recording& recording, const Frame& frame, AgentId agent);

/// The states and the changes that a log has shown, as a tree with one StateMachine. It is only for drawing.
std::shared_ptr<const Tree> machineOf(const Repertoire& repertoire);

} // namespace botscope

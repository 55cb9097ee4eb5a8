// An explanation as the command line gives it, for a recording and for a dry run alike.
#pragma once

#include "core/analysis/logged_mind.h"
#include "core/json/json.h"

namespace botscope::cli {

struct ExplanationReport {
    Json document;
    std::string text;
};

using LastRunFinder = std::function<std::vector<LastRun>(std::span<const NodeId>)>;

/// With `notNode`, it also says why each node of that name is not running.
Result<ExplanationReport> reportExplanation(const Tree& tree, const Thought& thought, const History& history,
                                            Explanation explanation, const std::string& notNode,
                                            const LastRunFinder& findLastRuns);

/// Adds why the agent is not in a state, or has not taken an option.
void addWhyNot(const WhyNotActivity& answer, ExplanationReport& report);

/// The nodes whose path of names ends so. None for an empty name; any other that fits no node is an error.
Result<std::vector<NodeId>> findNamedNodes(const Tree& tree, const std::string& name);

} // namespace botscope::cli

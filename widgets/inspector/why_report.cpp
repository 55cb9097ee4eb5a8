#include "widgets/inspector/why_report.h"

namespace botscope {

void WhyReport::answerWhyNot(const Thought& thought, const History& history, NodeId node) {
    if (node.valid() && node.index() < tree->nodes.size()) {
        whyNot = explainWhyNot(*tree, thought, history, node);
        whyNotChoices = findChoicesBehind(*tree, thought, history, *whyNot, explanation.choices);
    }
}

WhyReport WhyReport::of(std::shared_ptr<const Tree> tree, const Thought& thought, const History& history, NodeId node) {
    WhyReport report{std::move(tree)};
    report.explanation = explain(*report.tree, thought, history);
    report.answerWhyNot(thought, history, node);
    return report;
}

std::optional<WhyReport> WhyReport::of(const Recording& recording, const FramePtr& frame, AgentId agent,
                                       const WhyQuestions& questions, const ReadLimit& mayRead) {
    auto account = accountFor(recording, frame, agent, mayRead);
    if (!account) {
        return std::nullopt;
    }
    WhyReport report{.tree = account->tree,
                     .explanation = std::move(account->explanation),
                     .agent = frame->nameOf(agent),
                     .lost = std::move(account->lost)};
    report.answerWhyNot(account->thought, account->thought.stored, questions.notNode);
    if (questions.about.valid() && questions.about != entityOf(agent)) {
        report.about = explainSight(recording, frame, agent, questions.about);
    }
    return report;
}

std::vector<Ranking> WhyReport::allChoices() const {
    std::vector<Ranking> all = explanation.choices;
    all.insert(all.end(), whyNotChoices.begin(), whyNotChoices.end());
    return all;
}

} // namespace botscope

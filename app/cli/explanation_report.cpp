#include "app/cli/explanation_report.h"

#include "core/base/printable.h"

namespace botscope::cli {
namespace {

constexpr Names<Verdict, 9> verdictNames{
    {"ran", "failed", "outranked", "held", "not_chosen", "skipped", "switched_off", "halted", "unknown"}};

Json toJson(const Reason& reason, const Tree& tree) {
    Json json{{"node", tree.label(reason.node).name},
              {"reason", reason.dated().text()},
              {"path", tree.pathName(reason.node)},
              {"cause", tree.label(reason.cause).name}};
    if (reason.remembered) {
        json["tick"] = reason.remembered->value;
    }
    return json;
}

Json toJson(std::span<const Reason> reasons, const Tree& tree) {
    Json list = Json::array();
    for (const Reason& reason : reasons) {
        list.push_back(toJson(reason, tree));
    }
    return list;
}

Json toJson(const Reason& answer, const LastRun& lastRun, const Tree& tree) {
    Json json = toJson(answer, tree);
    json["kind"] = verdictNames[answer.verdict];
    json["last_ran"] = lastRun.tick ? Json(lastRun.tick->value) : Json();
    if (answer.haltedBy.valid()) {
        json["halted_by"] = tree.label(answer.haltedBy).name;
    }
    return json;
}

Result<std::vector<NodeId>> findNodes(const Tree& tree, const std::string& name) {
    std::vector<NodeId> nodes = name.empty() ? std::vector<NodeId>() : tree.findNodes(name);
    if (!nodes.empty() || name.empty()) {
        return nodes;
    }
    std::vector<std::string> names;
    names.reserve(tree.labels.size());
    for (const NodeLabel& label : tree.labels) {
        names.push_back(label.name);
    }
    return fail(
        withSuggestion(Message::tr("the tree %1 has no node \"%2\"").arg(tree.source->origin).arg(name), name, names));
}

} // namespace

Result<ExplanationReport> reportExplanation(const Tree& tree, const Thought& thought, const History& history,
                                            const std::string& notNode, const LastRunFinder& findLastRuns) {
    const auto nodes = findNodes(tree, notNode);
    RETURN_IF_FAILED(nodes);
    Explanation explanation = explain(tree, thought, history);
    std::string text = toText(explanation, tree);
    const std::vector<LastRun> lastRuns = nodes->empty() ? std::vector<LastRun>() : findLastRuns(*nodes);
    Json asked = Json::array();
    for (std::size_t i = 0; i < nodes->size(); ++i) {
        const NodeId node = (*nodes)[i];
        const Reason answer = explainWhyNot(tree, thought, history, node);
        asked.push_back(toJson(answer, lastRuns[i], tree));
        const std::string name = nodes->size() > 1 ? tree.pathName(node) : tree.label(node).name;
        text += "Why not " + printableName(name) + "?\n  " + answer.dated().text() + "\n";
        if (answer.verdict != Verdict::Ran) {
            text += "  " + lastRuns[i].text().text() + "\n";
        }
        if (std::ranges::find(explanation.passedOver, node, &Reason::node) == explanation.passedOver.end() &&
            !tree.isWithin(explanation.decision.action, node)) {
            explanation.passedOver.push_back(answer);
        }
    }
    Json path = Json::array();
    for (const NodeId node : explanation.path) {
        path.push_back(tree.label(node).name);
    }
    Json document{{"tick", thought.tick.value},
                  {"action", path.empty() ? Json() : path.back()},
                  {"since", explanation.decision.since.value},
                  {"note", explanation.note.text()},
                  {"path", path},
                  {"because", toJson(explanation.because, tree)},
                  {"rejected", toJson(explanation.passedOver, tree)},
                  {"changed", toJson(explanation.changed, tree)},
                  {"text", text}};
    if (!asked.empty()) {
        document["not"] = std::move(asked);
    }
    return ExplanationReport{std::move(document), std::move(text)};
}

} // namespace botscope::cli

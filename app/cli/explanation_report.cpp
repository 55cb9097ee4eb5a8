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

Json toJson(const Reason& answer, const LastRun& lastRun, const Tree& tree) {
    Json json = toJson(answer, tree);
    json["kind"] = verdictNames[answer.verdict];
    json["last_ran"] = lastRun.tick ? Json(lastRun.tick->value) : Json();
    if (answer.haltedBy.valid()) {
        json["halted_by"] = tree.label(answer.haltedBy).name;
    }
    return json;
}

Json textOrNull(const Message& message) {
    return message.empty() ? Json() : Json(message.text());
}

Json nameOrNull(NodeId node, const Tree& tree) {
    return node.valid() ? Json(tree.label(node).name) : Json();
}

Json finiteOrNull(std::optional<double> number) {
    return number && std::isfinite(*number) ? jsonNumber(*number) : Json();
}

Json toJson(const RankedOption& option) {
    Json parts = Json::array();
    for (const RankedOption::Part& part : option.parts) {
        parts.push_back({{"name", part.name.text()}, {"value", finiteOrNull(part.value)}});
    }
    return {{"name", option.name.text()},
            {"score", finiteOrNull(option.score)},
            {"rejected", textOrNull(option.rejected)},
            {"at", option.at ? Json::array({jsonNumber(option.at->x), jsonNumber(option.at->y)}) : Json()},
            {"parts", std::move(parts)}};
}

Json toJson(const Ranking& ranking, const Tree& tree) {
    Json options = Json::array();
    for (const RankedOption& option : ranking.options) {
        options.push_back(toJson(option));
    }
    return {{"node", ranking.node.valid() ? tree.label(ranking.node).name : ranking.title.text()},
            {"title", ranking.title.text()},
            {"chosen", ranking.winner() != nullptr ? Json(ranking.winner()->name.text()) : Json()},
            {"tick", ranking.tick.value},
            {"since", ranking.since ? Json(ranking.since->value) : Json()},
            {"before", textOrNull(ranking.before)},
            {"candidates", ranking.total},
            {"options", std::move(options)}};
}

Json toJson(const StateStay& stay, const Tree& tree) {
    return {{"machine", nameOrNull(stay.machine, tree)},
            {"state", stay.name},
            {"since", stay.since.value},
            {"from", textOrNull(Message::verbatim(stay.before))},
            {"text", stay.text.text()}};
}

template <class T>
Json listOf(const std::vector<T>& all, const Tree& tree) {
    Json list = Json::array();
    for (const T& one : all) {
        list.push_back(toJson(one, tree));
    }
    return list;
}

} // namespace

Result<std::vector<NodeId>> findNamedNodes(const Tree& tree, const std::string& name) {
    std::vector<NodeId> nodes = name.empty() ? std::vector<NodeId>() : tree.findNodes(name);
    if (!nodes.empty() || name.empty()) {
        return nodes;
    }
    if (tree.nodes.empty()) {
        return fail(Message::tr("the agent has no tree, and no state or option \"%1\"").arg(name));
    }
    std::vector<std::string> names;
    names.reserve(tree.labels.size());
    for (const NodeLabel& label : tree.labels) {
        names.push_back(label.name);
    }
    return fail(
        withSuggestion(Message::tr("the tree %1 has no node \"%2\"").arg(tree.source->origin).arg(name), name, names));
}

Result<ExplanationReport> reportExplanation(const Tree& tree, const Thought& thought, const History& history,
                                            Explanation explanation, const std::string& notNode,
                                            const LastRunFinder& findLastRuns) {
    const auto nodes = findNamedNodes(tree, notNode);
    RETURN_IF_FAILED(nodes);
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
        const std::vector<Ranking> behind = findChoicesBehind(tree, thought, history, answer, explanation.choices);
        asked.back()["choices"] = listOf(behind, tree);
        for (const Ranking& ranking : behind) {
            text += toText(ranking, thought.tick);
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
    if (path.empty() && !explanation.action.empty()) {
        path.push_back(explanation.action);
    }
    const bool hasLoggedState = !explanation.states.empty() && !explanation.states.back().state.valid();
    Json document{
        {"tick", explanation.tick.value},
        {"thought_at", thought.tick.value},
        {"action", path.empty() ? Json() : path.back()},
        {"since", explanation.decision.since.value},
        {"note", explanation.note.text()},
        {"movement", explanation.movement.text()},
        {"path", path},
        {"because", listOf(explanation.because, tree)},
        {"rejected", listOf(explanation.passedOver, tree)},
        {"changed", listOf(explanation.changed, tree)},
        {"state", hasLoggedState ? Json(explanation.states.back().name) : nameOrNull(explanation.state, tree)},
        {"states", listOf(explanation.states, tree)},
        {"choices", listOf(explanation.choices, tree)},
        {"faults", listOf(explanation.faults, tree)},
        {"guesses", listOf(explanation.guesses, tree)},
        {"text", text}};
    if (!asked.empty()) {
        document["not"] = std::move(asked);
    }
    return ExplanationReport{std::move(document), std::move(text)};
}

void addWhyNot(const WhyNotActivity& answer, ExplanationReport& report) {
    Json json{{"node", answer.name}, {"reason", answer.text.text()}};
    if (answer.verdict != Verdict::Ran) {
        report.document["rejected"].push_back(json);
    }
    json["kind"] = verdictNames[answer.verdict];
    json["last_ran"] = answer.lastRun && answer.lastRun->tick ? Json(answer.lastRun->tick->value) : Json();
    report.document["not"].push_back(std::move(json));
    report.text += "Why not " + printableName(answer.name) + "?\n  " + answer.text.text() + "\n";
    if (answer.lastRun && answer.verdict != Verdict::Ran) {
        report.text += "  " + answer.lastRun->text().text() + "\n";
    }
}

} // namespace botscope::cli

#include "app/cli/commands.h"
#include "core/formats/json.h"
#include "core/recording/recording.h"

namespace botscope::cli {
namespace {

Json toJson(std::span<const Reason> reasons, const Tree& tree) {
    Json list = Json::array();
    for (const Reason& reason : reasons) {
        list.push_back({{"node", tree.label(reason.node).name},
                        {"reason", reason.dated().text()},
                        {"path", tree.pathName(reason.node)},
                        {"cause", tree.label(reason.cause).name}});
        if (reason.remembered) {
            list.back()["tick"] = reason.remembered->value;
        }
    }
    return list;
}

Result<std::vector<NodeId>> findNodes(const Tree& tree, const std::string& name) {
    std::vector<NodeId> nodes = tree.findNodes(name);
    if (!nodes.empty()) {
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

Result<void> execute(const WhyArguments& arguments, Console& console) {
    const auto recording = Recording::open(pathFromUtf8(arguments.recording), console.warnings);
    const auto frame = recording ? (*recording)->requireFrame(arguments.tick) : fail(recording);
    const auto agent = frame ? (*frame)->scene->findAgent(arguments.agent) : fail(frame);
    if (!agent) {
        return Errors(inFile(agent.error(), arguments.recording));
    }
    const auto thought = (*frame)->thoughtOf(*agent);
    if (!thought) {
        return fail(Message::tr("%1 does not hold this agent's decisions").arg(arguments.recording));
    }
    const Tree& tree = (*frame)->scene->treeOf(*agent);
    const History history = (*recording)->historyOf(**frame, *agent);
    Explanation explanation = explain(tree, *thought, history);
    std::string text = toText(explanation, tree);

    std::vector<Reason> asked;
    if (!arguments.notNode.empty()) {
        const auto nodes = findNodes(tree, arguments.notNode);
        if (!nodes) {
            return Errors(inFile(nodes.error(), arguments.recording));
        }
        for (const NodeId node : *nodes) {
            asked.push_back(explainWhyNot(tree, *thought, history, node));
            const std::string name = nodes->size() > 1 ? tree.pathName(node) : tree.label(node).name;
            text += "Why not " + name + "?\n  " + asked.back().dated().text() + "\n";
            if (std::ranges::find(explanation.passedOver, node, &Reason::node) == explanation.passedOver.end() &&
                !tree.isWithin(explanation.decision.action, node)) {
                explanation.passedOver.push_back(asked.back());
            }
        }
    }
    Json path = Json::array();
    for (const NodeId node : explanation.path) {
        path.push_back(tree.label(node).name);
    }
    Json document{{"agent", agent->value},
                  {"tick", arguments.tick},
                  {"action", path.empty() ? Json() : path.back()},
                  {"since", explanation.decision.since.value},
                  {"note", explanation.note.text()},
                  {"path", path},
                  {"because", toJson(explanation.because, tree)},
                  {"rejected", toJson(explanation.passedOver, tree)},
                  {"text", text}};
    if (!asked.empty()) {
        document["not"] = toJson(asked, tree);
    }
    console.result(document, text);
    return {};
}

} // namespace botscope::cli

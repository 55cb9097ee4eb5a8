#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "app/cli/explanation_report.h"
#include "core/analysis/account.h"
#include "core/analysis/agent_lookup.h"
#include "core/analysis/last_run.h"
#include "core/frame/naming.h"

namespace botscope::cli {

Result<void> execute(const WhyArguments& arguments, Console& console) {
    const auto recording =
        inFile(Recording::open(pathFromUtf8(arguments.recording), console.warnings), arguments.recording);
    RETURN_IF_FAILED(recording);
    const auto frame = inFile((*recording)->requireFrame(arguments.tick), arguments.recording);
    RETURN_IF_FAILED(frame);
    const auto agent = inFile(findAgentAt(**recording, **frame, arguments.agent), arguments.recording);
    RETURN_IF_FAILED(agent);
    const auto account = accountFor(**recording, *frame, *agent);
    if (!account) {
        return fail(Message::tr("%1 does not hold this agent's decisions").arg(arguments.recording));
    }
    const Tree& tree = *account->tree;
    const Tick tick = (*frame)->tick;
    const Thought& thought = account->thought;
    const Scene& scene = *(*frame)->scene;
    const auto lastRuns = [&](std::span<const NodeId> nodes) {
        return findLastRuns(**recording, tree, *agent, nodes, {Tick(), thought.tick});
    };
    const auto ofLog =
        arguments.notNode.empty() || !tree.findNodes(arguments.notNode).empty()
            ? std::nullopt
            : explainWhyNotActivity(**recording, **frame, *agent, account->explanation, arguments.notNode);
    auto report = reportExplanation(tree, thought, thought.stored, account->explanation, ofLog ? "" : arguments.notNode,
                                    lastRuns);
    if (!report) {
        return Errors(inFile(report.error(), arguments.recording));
    }
    if (ofLog) {
        addWhyNot(*ofLog, *report);
    }
    const Message name = (*frame)->nameOf(*agent);
    Json document{{"agent", agent->value}, {"name", name.text()}, {"position", nullptr}};
    for (const double number : scene.holds().positions ? (*frame)->ownPlaceOf(*agent) : std::vector<double>()) {
        document["position"].push_back(std::isfinite(number) ? jsonNumber(number) : Json());
    }
    document.update(report->document);
    std::string text = Message::tr("%1 at tick %2").arg(name).arg(tick.value).text() + "\n" + report->text;
    if (!arguments.about.empty()) {
        const auto entity = inFile(findEntity(**frame, arguments.about), arguments.recording);
        RETURN_IF_FAILED(entity);
        const SightReport sight = explainSight(**recording, *frame, *agent, *entity);
        document["about"] = {{"entity", entity->value},
                             {"name", sight.name.text()},
                             {"seen", sight.seen ? Json(*sight.seen) : Json()},
                             {"reason", sight.reason.text()}};
        text += sight.text().text() + "\n";
    }
    document["text"] = text;
    const std::string caveat = blindSpotsOf(scene.origin).text();
    if (!caveat.empty()) {
        document["caveat"] = caveat;
    }
    // An explanation may reach back to any earlier tick.
    return answer(document, text + caveat + (caveat.empty() ? "" : "\n"), {{**recording, {Tick(), tick}}}, console);
}

} // namespace botscope::cli

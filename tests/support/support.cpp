#include "tests/support/support.h"

#include <fstream>

namespace botscope::test {

std::string plain(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += diagnostic.message().text() + "\n";
    }
    return text;
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path(name), std::ios::binary);
    file << bytes << std::flush;
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return readBytes(path(name), 256 * mebibyte).value_or("");
}

Path sourceFile(const std::string& name) {
    return pathFromUtf8(SOURCE_ROOT "/" + name);
}

const GameType& game(const char* id) {
    return *must(findGame(id));
}

std::string treeXml(const std::string& root, const std::string& moreTrees) {
    return "<root BTCPP_format='4' main_tree_to_execute='Main'>\n<BehaviorTree ID='Main'>\n" + root +
           "\n</BehaviorTree>" + moreTrees + "</root>";
}

Scenario scenario(const Map& map, const RunOptions& options) {
    Diagnostics warnings;
    return must(prepareScenario(map, options, warnings));
}

Scenario generatedScenario(const char* gameId, std::uint64_t seed) {
    return scenario(must(generateMap(game(gameId), {seed})), {.game = &game(gameId), .seed = {seed}});
}

Play::Play(Scenario scenario) : simulation(std::move(scenario)), frames{simulation.frame()} {}

bool Play::until(const std::function<bool(const Frame&)>& condition, double seconds) {
    for (int i = 0; i < ticksIn(seconds) && !simulation.finished(); ++i) {
        simulation.step();
        frames.push_back(simulation.frame());
        if (condition(now())) {
            return true;
        }
    }
    return false;
}

bool Play::untilEvent(std::string_view kind, double seconds) {
    return until([&](const Frame& frame) { return !eventsOf(frame, kind).empty(); }, seconds);
}

bool Play::untilAction(const std::string& name, double seconds, int agent) {
    return until([&](const Frame&) { return action(agent) == name; }, seconds);
}

void Play::forSeconds(double seconds) {
    until([](const Frame&) { return false; }, seconds);
}

std::string Play::action(int agent) const {
    const NodeId node = now().minds[agent].decision.action;
    return node.valid() ? now().treeOf(AgentId(agent))->label(node).name : "";
}

std::string Play::actionPath(int agent) const {
    return now().treeOf(AgentId(agent))->pathName(now().minds[agent].decision.action);
}

std::vector<Event> Play::events(std::string_view kind) const {
    std::vector<Event> found;
    for (const Frame& frame : frames) {
        std::ranges::copy(eventsOf(frame, kind), std::back_inserter(found));
    }
    return found;
}

} // namespace botscope::test

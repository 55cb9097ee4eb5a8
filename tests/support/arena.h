// A small Domination map with names, for tests of what bots choose and see.
#pragma once

#include "core/analysis/account.h"
#include "tests/support/recorded.h"

namespace botscope::test {

inline const std::string standStill = "<Sleep msec='100000000'/>";

struct Arena {
    /// The house Shed spans (90, 70) to (110, 90). The bots of a team stand on its spawns.
    Arena(const std::vector<Vec2>& reds, const std::vector<Vec2>& blues) {
        map.add(Marker{ObjectKind::DominationPoint, {20, 20}}, "Mill");
        map.add(Marker{ObjectKind::DominationPoint, {60, 20}}, "Town hall");
        map.add(Marker{ObjectKind::DominationPoint, {140, 20}}, "Granary");
        map.add(Marker{ObjectKind::Resupply, {100, 10}}, "Depot");
        map.add(House{.centre = {100, 80}, .size = {20, 20}, .doors = {{Side::South}}}, "Shed");
        for (const auto& [team, spawns] : {std::pair{Team::Red, reds}, std::pair{Team::Blue, blues}}) {
            for (const Vec2 spawn : spawns) {
                map.add(Marker{ObjectKind::Spawn, spawn, team});
            }
            options.squads.push_back({"", spawns.size()});
        }
    }

    /// Each tree is a shipped one's name, or a root node. `more` stands beside red's tree in its file.
    Scenario with(const std::string& red, const std::string& blue = standStill, const std::string& more = {}) {
        options.squads[0].tree = red.starts_with('<') ? toUtf8(scratch.write("red.xml", treeXml(red, more))) : red;
        options.squads[1].tree = blue.starts_with('<') ? toUtf8(scratch.write("blue.xml", treeXml(blue))) : blue;
        return scenario(map, options);
    }

    Scratch scratch;
    Map map{.bounds = {{0, 0}, {200, 100}}};
    RunOptions options{.game = &game("domination")};
};

inline Account accountAt(const Recorded& run, int tick, int agent = 0) {
    return accountFor(*run.recording, run.recording->frame(Tick(tick)), AgentId(agent)).value();
}

inline const Tree& treeAt(const Recorded& run, int tick, int agent = 0) {
    return *run.recording->frame(Tick(tick))->treeOf(AgentId(agent));
}

inline std::string whyAt(const Recorded& run, int tick, int agent = 0) {
    return toText(accountAt(run, tick, agent).explanation, treeAt(run, tick, agent));
}

inline std::string whyNotAt(const Recorded& run, int tick, const char* node) {
    const Tree& tree = treeAt(run, tick);
    const History history = run.recording->historyOf(*run.recording->frame(Tick(tick)), AgentId(0));
    return explainWhyNot(tree, accountAt(run, tick).thought, history, tree.findNodes(node).at(0)).dated().text();
}

} // namespace botscope::test

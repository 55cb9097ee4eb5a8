// Small runs that go wrong for one known reason, and a tree whose best parameters are known.
#pragma once

#include "tests/support/arena.h"

namespace botscope::test {

/// The survivor starts at (10, 50). One item of food lies beside it. Without that it starves after 60 s, and with it
/// after 100 s. Three heavy enemies stand round the marker Lair; the marker Meadow is farther, and safe.
inline Map lairMap() {
    Map map{.bounds = {{0, 0}, {200, 100}}};
    map.add(Marker{ObjectKind::Spawn, {10, 50}});
    map.add(Marker{ObjectKind::Checkpoint, {190, 10}});
    map.add(Marker{ObjectKind::Checkpoint, {190, 90}});
    map.add(Marker{.kind = ObjectKind::Item, .at = {12, 50}, .item = ItemKind::Food});
    map.add(Marker{ObjectKind::Marker, {40, 50}}, "Lair");
    map.add(Marker{ObjectKind::Marker, {10, 95}}, "Meadow");
    for (const double y : {48, 50, 52}) {
        map.add(Marker{.kind = ObjectKind::Enemy, .at = {42, y}, .enemy = EnemyKind::Heavy});
    }
    map.rules = {{"survival.enemy_growth", 0},  {"survival.enemy_wander_pace", 0}, {"survival.item_respawn", 1000},
                 {"survival.hunger_rate", 0.5}, {"survival.starvation_rate", 20},  {"survival.max_energy", 30},
                 {"survival.food_least", 20},   {"survival.food_most", 20},        {"survival.bite_damage", 4}};
    map.game = "survival";
    return map;
}

inline const std::string takeFood =
    "<Sequence name='Take'><Nearest what='item' found='{place}'/><PickUp name='Pick up' target='{place}'/></Sequence>";
inline const std::string eatFood =
    "<Sequence name='Eat'><ScriptCondition code='food > 0 &amp;&amp; energy &lt; 5'/><Use item='food'/></Sequence>";

/// A guard that holds for a second.
inline std::string forASecondAt(int seconds) {
    return "<ScriptCondition code='time > " + std::to_string(seconds) + " &amp;&amp; time &lt; " +
           std::to_string(seconds + 1) + "'/>";
}

/// It would live, but for the branch Tidy up, which throws its food away.
inline std::string wastefulTree(int seconds = 45) {
    return "<ReactiveFallback name='Live'>" + eatFood + "<Sequence name='Tidy up'>" + forASecondAt(seconds) +
           "<Remove item='food'/></Sequence>" + takeFood +
           "<Sequence name='Stroll'><MoveTo target='10;40'/><Sleep msec='2000'/><MoveTo target='10;60'/></Sequence>"
           "</ReactiveFallback>";
}

struct Lair {
    Scenario with(const std::string& root, std::uint64_t seed = 1, std::vector<RuleSetting> rules = {}) const {
        const std::string tree = root.starts_with('<') ? toUtf8(scratch.write("tree.xml", treeXml(root))) : root;
        return scenario(map, {.seed = {seed}, .squads = {{tree}}, .rules = std::move(rules)});
    }

    Scratch scratch;
    Map map = lairMap();
};

/// For an Arena with red at (20, 25) and blue at (20, 60). Red guards the Mill, until Wander off leaves it to blue.
inline const std::string restlessGuard = "<ReactiveFallback name='Play'><Sequence name='Wander off'>" +
                                         forASecondAt(12) + "<MoveTo target='60;50'/>" + standStill +
                                         "</Sequence><Sequence name='Guard'><MoveTo target='20;20'/>" + standStill +
                                         "</Sequence></ReactiveFallback>";
inline const std::string millThief = "<Sequence><MoveTo target='20;21'/>" + standStill + "</Sequence>";

/// The text of a tree file for Survival that walks from checkpoint to checkpoint, and rests at each. It rests least,
/// and scores most, with aim = 7, gear = 3 and lazy = false. The parameter idle has no effect.
inline std::string tunableTree() {
    const std::string ports = "<input_port name='aim' type='double' default='2'/><!-- kept -->"
                              "<input_port name='gear' type='int' default='1'/>"
                              "<input_port name='lazy' type='bool' default='true'/>"
                              "<input_port name='idle' type='double' default='0.50'/>";
    return treeXml("<Sequence><Script code='rest := 1 + 500 * (abs(aim - 7) + abs(gear - 3) + (lazy ? 2 : 0))'/>"
                   "<Script code='goal := checkpoint'/>"
                   "<MoveTo target='{goal}'/><Sleep msec='{rest}'/></Sequence>",
                   "<TreeNodesModel><SubTree ID='Main'>" + ports + "</SubTree></TreeNodesModel>");
}

/// Small, and without dangers. The seed places its checkpoints.
inline Map strollMap() {
    return {.bounds = {{0, 0}, {30, 30}},
            .rules = {{"survival.enemies", 0}, {"survival.enemy_growth", 0}, {"survival.speed", 20}},
            .game = "survival"};
}

} // namespace botscope::test

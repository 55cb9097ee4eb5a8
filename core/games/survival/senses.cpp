#include "core/games/survival/senses.h"

namespace botscope::survival {
namespace {

struct View {
    const Survivor& self;
    const Body& body;
    Tick now;

    std::optional<Vec2> enemy() const {
        return self.enemiesInView.empty() ? std::nullopt : std::optional(self.enemiesInView.front().at);
    }
    Value distanceTo(std::string_view place) const {
        return sensedDistance(body.position, self.nearest({Value::text(place), body.position}, now));
    }
    Value count(ItemKind kind) const { return sensed(self.inventory.count(kind)); }
    Value smallest(ItemKind kind) const {
        const Carried* thing = self.inventory.smallest(kind);
        return sensed(thing != nullptr ? thing->amount : 0);
    }
};

struct Reading {
    Sense sense;
    Value (*read)(const View&);
};

std::span<const Reading> readings() {
    static const std::vector<Reading> all{
        {{"health", Message::tr("Its health.")}, [](const View& v) { return sensed(v.self.health); }},
        {{"energy", Message::tr("Its energy.")}, [](const View& v) { return sensed(v.self.energy); }},
        {{"stamina", Message::tr("Its stamina.")}, [](const View& v) { return sensed(v.self.stamina); }},
        {{"ammo", Message::tr("The rounds in all its pistols.")},
         [](const View& v) { return sensed(v.self.inventory.rounds()); }},
        {{"position", Message::tr("Where it is.")}, [](const View& v) { return sensed(v.body.position); }},
        {{"behind", Message::tr("A point behind its back, to turn round to.")},
         [](const View& v) { return sensed(v.body.position - v.body.facing); }},
        {{"since_bite", Message::tr("Seconds since it was bitten; infinite if never.")},
         [](const View& v) {
             return sensed(v.self.bittenAt == longAgo ? infinity : (v.now - v.self.bittenAt) * tickSeconds);
         }},
        {{"enemy", Message::tr("Where the nearest enemy in view is.")},
         [](const View& v) { return sensed(v.enemy()); }},
        {{"enemy_distance", Message::tr("How far that enemy is; infinite if there is none.")},
         [](const View& v) { return sensedDistance(v.body.position, v.enemy()); }},
        {{"enemy_kind", Message::tr("'normal', 'runner' or 'heavy'.")},
         [](const View& v) {
             return v.enemy() ? Value::text(enemyNames[v.self.enemiesInView.front().kind]) : Value();
         }},
        {{"enemies_in_view", Message::tr("How many enemies it sees.")},
         [](const View& v) { return sensed(static_cast<double>(v.self.enemiesInView.size())); }},
        {{"item_distance", Message::tr("How far the nearest unidentified item in view is.")},
         [](const View& v) { return v.distanceTo("item_in_view"); }},
        {{"house_distance", Message::tr("How far the nearest known house worth searching is; 0 inside it.")},
         [](const View& v) {
             const KnownHouse* house = v.self.houseToSearch(v.body.position, v.now);
             return sensed(house != nullptr ? house->distanceFrom(v.body.position) : infinity);
         }},
        {{"checkpoint", Message::tr("Where the active checkpoint is.")},
         [](const View& v) { return sensed(v.self.checkpoint); }},
        {{"checkpoint_distance", Message::tr("How far it is.")},
         [](const View& v) { return sensedDistance(v.body.position, v.self.checkpoint); }},
        {{"food", Message::tr("How much food it carries.")}, [](const View& v) { return v.count(ItemKind::Food); }},
        {{"food_value", Message::tr("The energy in the smallest of it.")},
         [](const View& v) { return v.smallest(ItemKind::Food); }},
        {{"medkits", Message::tr("How many medkits it carries.")},
         [](const View& v) { return v.count(ItemKind::Medkit); }},
        {{"medkit_value", Message::tr("The health in the smallest of them.")},
         [](const View& v) { return v.smallest(ItemKind::Medkit); }},
        {{"pistols", Message::tr("How many loaded pistols it carries.")},
         [](const View& v) { return v.count(ItemKind::Pistol); }},
        {{"empty_pistols", Message::tr("How many empty pistols it carries.")},
         [](const View& v) { return sensed(v.self.inventory.emptyPistols()); }},
        {{"garbage", Message::tr("How much garbage it carries.")},
         [](const View& v) { return v.count(ItemKind::Garbage); }},
        {{"surplus", Message::tr("How many items it carries beyond what it aims to.")},
         [](const View& v) { return sensed(v.self.inventory.surplus(v.self.rules)); }},
        {{"free_slots", Message::tr("How many inventory slots are empty.")},
         [](const View& v) {
             // A change of the rules can leave it with more things than slots.
             return sensed(std::max(0.0, v.self.rules.slots - static_cast<double>(v.self.inventory.things.size())));
         }},
    };
    return all;
}

} // namespace

std::vector<Sense> senseList() {
    std::vector<Sense> senses;
    for (const Reading& reading : readings()) {
        senses.push_back(reading.sense);
    }
    return senses;
}

void writeSenses(const Survivor& survivor, const Body& body, Tick now, std::span<Value> senses) {
    const View view{survivor, body, now};
    std::ranges::transform(readings(), senses.begin(), [&](const Reading& reading) { return reading.read(view); });
}

} // namespace botscope::survival

#include "core/games/survival/senses.h"

namespace botscope::survival {
namespace {

struct View {
    const Survivor& self;
    const Body& body;
    Tick now;
    const Recollection& recollection;

    std::optional<Vec2> enemy() const {
        return self.enemiesInView.empty() ? std::nullopt : std::optional(self.enemiesInView.front().at);
    }
    Value distanceTo(std::string_view place) const {
        const auto spot = self.nearest({Value::text(place), body.position}, now);
        return sensed(spot ? distance(body.position, spot->at) : infinity);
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
    using enum ValueType;
    static const std::vector<Reading> all{
        {{"health", Message::tr("Its health."), Number}, [](const View& v) { return sensed(v.self.health); }},
        {{"energy", Message::tr("Its energy."), Number}, [](const View& v) { return sensed(v.self.energy); }},
        {{"stamina", Message::tr("Its stamina."), Number}, [](const View& v) { return sensed(v.self.stamina); }},
        {Sense::counting("ammo", Message::tr("The rounds in all its pistols.")),
         [](const View& v) { return sensed(v.self.inventory.rounds()); }},
        {{"position", Message::tr("Where it is."), Point}, [](const View& v) { return sensed(v.body.position); }},
        {{"behind", Message::tr("A point behind its back, to turn round to."), Point},
         [](const View& v) { return sensed(v.body.position - v.body.facing); }},
        {{"since_bite", Message::tr("Seconds since it was bitten; infinite if never."), Number},
         [](const View& v) {
             return sensed(v.self.bittenAt == longAgo ? infinity : (v.now - v.self.bittenAt) * tickSeconds);
         }},
        {{.name = "enemy",
          .description = Message::tr("Where the nearest enemy in view is."),
          .type = Point,
          .nearestOf = "enemy"},
         [](const View& v) { return sensed(v.enemy()); }},
        {{"enemy_distance", Message::tr("How far that enemy is; infinite if there is none."), Number},
         [](const View& v) { return sensedDistance(v.body.position, v.enemy()); }},
        {{"enemy_kind", Message::tr("'normal', 'runner' or 'heavy'."), Text},
         [](const View& v) {
             return v.enemy() ? Value::text(enemyNames[v.self.enemiesInView.front().kind]) : Value();
         }},
        {Sense::counting("enemies_in_view", Message::tr("How many enemies it sees.")),
         [](const View& v) { return sensed(static_cast<double>(v.self.enemiesInView.size())); }},
        {{"item_distance", Message::tr("How far the nearest unidentified item in view is."), Number},
         [](const View& v) { return v.distanceTo("item_in_view"); }},
        {{"house_distance", Message::tr("How far the nearest known house worth searching is; 0 inside it."), Number},
         [](const View& v) {
             const KnownHouse* house = v.self.houseToSearch(v.body.position, v.now);
             return sensed(house != nullptr ? house->distanceFrom(v.body.position) : infinity);
         }},
        {{"checkpoint", Message::tr("Where the active checkpoint is."), Point},
         [](const View& v) { return sensed(v.self.checkpoint); }},
        {{"checkpoint_distance", Message::tr("How far it is."), Number},
         [](const View& v) { return sensedDistance(v.body.position, v.self.checkpoint); }},
        {Sense::counting("food", Message::tr("How much food it carries.")),
         [](const View& v) { return v.count(ItemKind::Food); }},
        {{"food_value", Message::tr("The energy in the smallest of it."), Number},
         [](const View& v) { return v.smallest(ItemKind::Food); }},
        {Sense::counting("medkits", Message::tr("How many medkits it carries.")),
         [](const View& v) { return v.count(ItemKind::Medkit); }},
        {{"medkit_value", Message::tr("The health in the smallest of them."), Number},
         [](const View& v) { return v.smallest(ItemKind::Medkit); }},
        {Sense::counting("pistols", Message::tr("How many loaded pistols it carries.")),
         [](const View& v) { return v.count(ItemKind::Pistol); }},
        {Sense::counting("empty_pistols", Message::tr("How many empty pistols it carries.")),
         [](const View& v) { return sensed(v.self.inventory.emptyPistols()); }},
        {Sense::counting("garbage", Message::tr("How much garbage it carries.")),
         [](const View& v) { return v.count(ItemKind::Garbage); }},
        {Sense::counting("surplus", Message::tr("How many items it carries beyond what it aims to.")),
         [](const View& v) { return sensed(v.self.inventory.surplus(v.self.rules)); }},
        {Sense::counting("free_slots", Message::tr("How many inventory slots are empty.")),
         [](const View& v) {
             // A change of the rules can leave it with more things than slots.
             return sensed(std::max(0.0, v.self.rules.slots - static_cast<double>(v.self.inventory.things.size())));
         }},
    };
    return all;
}

std::span<const Reading> optionalReadings() {
    using enum ValueType;
    static const std::vector<Reading> all{
        {{"velocity", Message::tr("Its metres a second along x and y."), Point},
         [](const View& v) { return sensed(v.body.velocity); }},
        {{"facing", Message::tr("A step of one metre the way that it faces."), Point},
         [](const View& v) { return sensed(v.body.facing); }},
        {Sense::counting("enemy_health", Message::tr("The hits that it takes to kill the nearest enemy in view.")),
         [](const View& v) { return v.enemy() ? sensed(v.self.enemiesInView.front().hitsLeft) : Value(); }},
        {Sense::recalling("last_enemy", Message::tr("Where it last saw an enemy."), Point),
         [](const View& v) { return sensed(v.recollection.sighting.place()); }},
        {Sense::recalling("since_enemy", Message::tr("Seconds since it saw an enemy; infinite if never."), Number),
         [](const View& v) { return sensed(v.recollection.sighting.secondsUpTo(v.now)); }},
    };
    return all;
}

std::vector<Sense> sensesOf(std::span<const Reading> all) {
    std::vector<Sense> senses;
    std::ranges::transform(all, std::back_inserter(senses), &Reading::sense);
    return senses;
}

} // namespace

std::vector<Sense> senseList() {
    return sensesOf(readings());
}

std::vector<Sense> optionalSenseList() {
    return sensesOf(optionalReadings());
}

Value readOptionalSense(const Survivor& survivor, const Agent& agent, Tick now, std::size_t sense) {
    return optionalReadings()[sense].read({survivor, agent.body, now, agent.recollection});
}

void writeSenses(const Survivor& survivor, const Agent& agent, Tick now, std::span<Value> senses) {
    const View view{survivor, agent.body, now, agent.recollection};
    std::ranges::transform(readings(), senses.begin(), [&](const Reading& reading) { return reading.read(view); });
}

} // namespace botscope::survival

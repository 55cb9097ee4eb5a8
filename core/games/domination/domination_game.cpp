#include "core/games/domination/domination_game.h"

#include "core/steering/behaviours.h"

#include <utility>

namespace botscope::domination {
namespace {

/// The markers of a kind, moved out of walls.
std::vector<Spot> spotsOf(ObjectKind kind, const Map& map, const World& world, std::optional<Team> team = {}) {
    std::vector<Spot> spots;
    for (const MapObject& object : map.objects) {
        const auto* marker = std::get_if<Marker>(&object.shape);
        if (marker != nullptr && marker->kind == kind && (!team || marker->team == *team)) {
            spots.push_back({world.terrain.mesh->nearestFree(marker->at), Thing::object(object.id.value)});
        }
    }
    return spots;
}

} // namespace

DominationGame::DominationGame(const Scene& scene, const Rules& rules, World& world)
    : world_(world),
      rules_(DominationRules::from(rules)),
      aimGain_(1 - decay(tickSeconds / rules_.aimTime)),
      lookout_(world, rules_.sightRange),
      bots_(world.agents.size()),
      points_(world, rules_, spotsOf(ObjectKind::DominationPoint, scene.map, world)) {
    resupplies_.assign(scene.map.bounds, spotsOf(ObjectKind::Resupply, scene.map, world));
    assignHomes(scene);
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        revive(i);
    }
    lookout_.update();
}

void DominationGame::assignHomes(const Scene& scene) {
    const Map& map = scene.map;
    constexpr double spiralPitch = 0.6;
    constexpr double shortOfWall = 0.9;
    const std::array spawns{spotsOf(ObjectKind::Spawn, map, world_, Team::Red),
                            spotsOf(ObjectKind::Spawn, map, world_, Team::Blue)};
    std::size_t placeInLine = 0;
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        const Agent& agent = world_.agents[i];
        const std::vector<Spot>& own = spawns[indexOf(sideOf(agent.team))];
        // Bots with neighbouring numbers share a spawn, so a pass over all of them stays in one part of the map at a
        // time.
        const std::size_t teamSize = std::max(scene.squad(agent.squad).size, own.size());
        const Vec2 spawn = own[agent.rank * own.size() / teamSize].at;
        placeInLine = agent.rank > 0 && spawn == bots_[i - 1].spawn ? placeInLine + 1 : 0;
        // A sunflower's spiral around the spawn. Blue's is red's, mirrored like the map.

        const auto turn = static_cast<double>(placeInLine);
        Vec2 offset = direction(goldenAngle * turn) * (spiralPitch * personalSpace(agent.body) * std::sqrt(turn));
        if (sideOf(agent.team) == Team::Blue) {
            offset.x *= map.symmetry == Symmetry::TopBottom ? 1 : -1;
            offset.y *= map.symmetry == Symmetry::LeftRight ? 1 : -1;
        }
        const auto wall = world_.walls().sweep(spawn, spawn + offset, agent.body.radius);
        bots_[i].spawn = spawn;
        bots_[i].home = spawn + offset * (wall ? wall->share * shortOfWall : 1);
    }
}

void DominationGame::revive(std::size_t index) {
    Bot& bot = bots_[index];
    bot = {.health = rules_.maxHealth, .ammo = static_cast<int>(rules_.rounds), .spawn = bot.spawn, .home = bot.home};
    Agent& agent = world_.agents[index];
    agent.alive = true;
    agent.recollection = {};
    agent.body.position = world_.admit(bot.home, agent.body.radius);
    agent.body.velocity = {};
    agent.body.facing = normalised(world_.walls().bounds().centre() - bot.home, {1, 0});
}

void DominationGame::report(EventKindId kind, std::size_t actor, EntityId target) {
    world_.events.push_back(
        {.kind = kind, .actor = EntityId(actor), .target = target, .from = positionOf(actor), .at = positionOf(actor)});
}

void DominationGame::aim(std::size_t index) {
    Bot& bot = bots_[index];
    if (bot.target != bot.aimAt) {
        bot.accuracy = 0;
    }
    bot.target = bot.aimAt;
    const Body& body = world_.agents[index].body;
    if (!bot.fire && bot.target.valid() &&
        lengthSquared(body.velocity) < square(rules_.aimSpeedShare * body.topSpeed)) {
        bot.accuracy +=
            (rules_.bestAccuracy(distance(body.position, positionOf(bot.target.index()))) - bot.accuracy) * aimGain_;
    }
}

void DominationGame::fire(std::size_t index) {
    Bot& bot = bots_[index];
    Random random = world_.random("shot", index);
    shots_.push_back({index, bot.target.index(), rules_.rollDamage(bot.accuracy, random)});
    --bot.ammo;
    bot.accuracy *= rules_.aimKept;
    bot.nextShot = world_.tick + ticksIn(rules_.shotInterval);
}

/// Every shot of the tick has been rolled by now, so a bot that is killed has still fired its own.
void DominationGame::landShots() {
    for (const Shot& shot : shots_) {
        Bot& victim = bots_[shot.target];
        victim.accuracy *= shot.damage > 0 ? 0 : rules_.aimKept;
        victim.health = std::max(0.0, victim.health - shot.damage);
        if (world_.recalls) {
            world_.agents[shot.target].recollection.attack = {positionOf(shot.shooter), world_.tick};
        }
        world_.events.push_back({events::shot, 0, EntityId(shot.shooter), EntityId(shot.target),
                                 positionOf(shot.shooter), positionOf(shot.target), shot.damage});
        if (victim.health == 0 && std::exchange(world_.agents[shot.target].alive, false)) {
            victim.target = {};
            victim.respawnAt = world_.tick + ticksIn(rules_.respawnTime);
            report(events::death, shot.target, EntityId(shot.shooter));
        }
    }
    shots_.clear();
}

void DominationGame::applyRules() {
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        Bot& bot = bots_[i];
        if (!world_.agents[i].alive) {
            continue;
        }
        aim(i);
        if (bot.fire) {
            fire(i);
        }
        bot.aimAt = {};
        bot.fire = false;
        if (bot.ammo < rules_.rounds && resupplies_.anyWithin(positionOf(i), rules_.resupplyRange)) {
            bot.ammo = static_cast<int>(rules_.rounds);
            report(events::resupply, i);
        }
    }
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        if (!world_.agents[i].alive && world_.tick >= bots_[i].respawnAt) {
            revive(i);
            report(events::respawn, i);
        }
    }
    landShots();
    lookout_.update();
    points_.advance(lookout_);
}

Result<void> DominationGame::intervene(const Intervention& change) {
    Bot& changed = bot(change.agent);
    if (change.kind == Intervention::Kind::Move) {
        lookout_.update();
    } else if (change.kind != Intervention::Kind::Stat) {
        return fail(Message::tr("Domination has no items, and no enemies but the other team; move a bot instead"));
    } else if (change.name == "ammo") {
        changed.ammo = static_cast<int>(change.value);
    } else if (change.name == "accuracy") {
        changed.accuracy = change.value;
    } else if (change.value > 0) {
        changed.health = change.value;
    } else {
        return fail(Message::tr("a bot dies only by a shot, so its health must be above 0"));
    }
    return {};
}

void DominationGame::describeAgent(AgentId id, Entity& entity) const {
    const Bot& self = bots_[id.index()];
    entity.kind = kinds::bot;
    entity.meters = {self.health / rules_.maxHealth, self.ammo / rules_.rounds, self.accuracy};
    entity.target = entityOf(self.target);
}

std::vector<double> DominationGame::totals() const {
    const auto owned = [&](Team team) { return static_cast<double>(points_.ownedBy(team).size()); };
    return {points_.score(Team::Red), points_.score(Team::Blue), owned(Team::Red), owned(Team::Blue)};
}

void DominationGame::save(ArchiveWriter& archive) const {
    archive(std::span(bots_));
    points_.save(archive);
}

bool DominationGame::restore(ArchiveReader& archive) {
    std::span bots(bots_);
    archive(bots);
    lookout_.update();
    return points_.restore(archive) && std::ranges::all_of(bots_, [&](const Bot& bot) {
               return !bot.target.valid() || bot.target.index() < bots_.size();
           });
}

void DominationGame::takeOver(const Game& before) {
    const auto& old = static_cast<const DominationGame&>(before);
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        Bot& bot = bots_[i];
        copyFields(old.bots_[i], bot);
        bot.health = std::min(bot.health, rules_.maxHealth);
        bot.ammo = std::min(bot.ammo, static_cast<int>(rules_.rounds));
    }
    lookout_.update();
    points_.takeOver(old.points_);
}

} // namespace botscope::domination

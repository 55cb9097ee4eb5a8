#include "core/games/survival/horde.h"

#include "core/games/survival/tables.h"
#include "core/steering/behaviours.h"
#include "core/steering/crowd.h"

#include <utility>

namespace botscope::survival {

Horde::Horde(World& world, const SurvivalRules& rules, const ReachableArea& area, std::span<const Marker> markers,
             std::size_t firstEntity)
    : world_(world), rules_(rules), area_(area), firstEntity_(firstEntity) {
    for (const Marker& marker : markers) {
        add(marker.at, marker.enemy);
    }
    while (markers.empty() && static_cast<double>(enemies_.size()) < rules.enemies) {
        add(std::nullopt, std::nullopt);
    }
}

int Horde::fullHits(EnemyKind kind) const {
    const std::array hits{rules_.normalHits, rules_.runnerHits, rules_.heavyHits};
    return static_cast<int>(hits[static_cast<std::size_t>(kind)]);
}

void Horde::add(std::optional<Vec2> place, std::optional<EnemyKind> kind) {
    const std::array shares{rules_.normalShare, rules_.runnerShare, rules_.heavyShare};
    const auto drawn = static_cast<EnemyKind>(world_.random("enemy kind", enemies_.size()).weighted(shares));
    enemies_.push_back({.kind = kind.value_or(drawn)});
    spawn(enemies_.size() - 1, place);
}

/// The navmesh is for the survivor's radius, and an enemy's may be larger.
Vec2 Horde::clearOfWalls(Vec2 position) const {
    constexpr double margin = 1.01;
    const auto wall = world_.walls().nearestWall(position, rules_.enemyRadius);
    return wall ? *wall + normalised(position - *wall) * (rules_.enemyRadius * margin) : position;
}

void Horde::takeOver(const Horde& before) {
    enemies_ = before.enemies_;
    for (Enemy& enemy : enemies_) {
        if (!enemy.alive()) {
            continue;
        }
        const int hitsTaken = before.fullHits(enemy.kind) - enemy.hitsLeft;
        enemy.hitsLeft = std::max(1, fullHits(enemy.kind) - hitsTaken);
        if (std::exchange(enemy.body.radius, rules_.enemyRadius) >= rules_.enemyRadius) {
            continue;
        }
        enemy.body.position = clearOfWalls(enemy.body.position);
        if (!world_.walls().fits(enemy.body.position, enemy.body.radius)) {
            // It has outgrown its place, and comes back elsewhere.
            enemy.hitsLeft = 0;
            enemy.respawnAt = world_.tick;
        }
    }
}

void Horde::spawn(std::size_t index, std::optional<Vec2> place) {
    const Walls& walls = world_.walls();
    const auto fits = [&](Vec2 point) { return walls.fits(point, rules_.enemyRadius); };
    const auto outOfSight = [&](Vec2 point) {
        return distance(point, prey().position) > std::max(rules_.sightRange, rules_.enemySight) * 2;
    };
    Random random = world_.random("enemy place", index);
    Vec2 position = place && !fits(*place) ? world_.terrain.mesh->nearestFree(*place) : place.value_or(Vec2());
    if (!place) {
        position = area_.preferably(random, [&](Vec2 point) { return outOfSight(point) && fits(point); });
    }
    position = clearOfWalls(position);
    Enemy& enemy = enemies_[index];
    const bool seen = !place && world_.tick > Tick() && distance(position, prey().position) <= rules_.sightRange &&
                      walls.lineOfSight(prey().position, position);
    if (seen || !fits(position)) {
        enemy.respawnAt = world_.tick + ticksPerSecond;
        return;
    }
    enemy = {.body = {.position = world_.admit(position, rules_.enemyRadius), .radius = rules_.enemyRadius},
             .kind = enemy.kind,
             .hitsLeft = fullHits(enemy.kind)};
}

Vec2 Horde::steer(std::size_t index) {
    constexpr double strollMetres = 20;
    constexpr double strollSeconds = 8;
    Enemy& enemy = enemies_[index];
    Body& body = enemy.body;
    const Tick now = world_.tick;
    const bool sees = distanceSquared(body.position, prey().position) <= square(rules_.enemySight) &&
                      world_.walls().lineOfSight(body.position, prey().position);
    if (sees) {
        enemy.goal = prey().position;
        enemy.chaseUntil = now + 1 + ticksIn(rules_.enemyPatience);
    }
    const bool chasing = now < enemy.chaseUntil;
    const std::array speeds{rules_.normalSpeed, rules_.runnerSpeed, rules_.heavySpeed};
    body.topSpeed = speeds[static_cast<std::size_t>(enemy.kind)] * (chasing ? 1 : rules_.enemyWanderPace);
    if (now < enemy.nextBite) {
        return brake(body);
    }
    if (chasing) {
        return sees ? pursue(body, prey().position, prey().velocity) : arrive(body, enemy.goal);
    }

    if (now >= enemy.wanderUntil) {
        Random random = world_.random("wander", index);
        const Vec2 stroll = direction(random.between(0, fullTurn)) * strollMetres;
        const auto wall = world_.walls().sweep(body.position, body.position + stroll, body.radius);
        enemy.goal = body.position + stroll * (wall ? wall->share : 1);
        enemy.wanderUntil = now + ticksIn(random.between(strollSeconds / 2, strollSeconds));
    }
    return arrive(body, enemy.goal);
}

bool Horde::tryToBite(std::size_t index) {
    Enemy& enemy = enemies_[index];
    const Vec2 position = enemy.body.position;
    const double reach = enemy.body.radius + prey().radius + rules_.biteReach;
    if (world_.tick < enemy.nextBite || distanceSquared(position, prey().position) > square(reach) ||
        !world_.walls().lineOfSight(position, prey().position)) {
        return false;
    }
    enemy.nextBite = world_.tick + ticksIn(rules_.biteInterval);
    world_.events.push_back({events::bite, labelOf(enemy.kind), entityOf(index), survivorEntity, position,
                             prey().position, rules_.biteDamage});
    return true;
}

int Horde::advance() {
    const int growth = ticksIn(rules_.enemyGrowth);
    if (growth > 0 && world_.tick.value % growth == 0 && static_cast<double>(enemies_.size()) < rules_.maxEnemies) {
        add(std::nullopt, std::nullopt);
    }
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        if (!enemies_[i].alive() && world_.tick >= enemies_[i].respawnAt) {
            spawn(i, std::nullopt);
        }
    }
    if (!world_.crowd) {
        moveApart();
    }
    int bites = 0;
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        if (enemies_[i].alive()) {
            enemies_[i].body.facing = enemies_[i].body.heading();
            bites += tryToBite(i) ? 1 : 0;
        }
    }
    return bites;
}

/// Moves bodies that are not solid, and so keep apart only by separation.
void Horde::moveApart() {
    positions_.clear();
    for (std::uint32_t i = 0; i < enemies_.size(); ++i) {
        if (enemies_[i].alive()) {
            positions_.push_back({enemies_[i].body.position, i});
        }
    }
    const Walls& walls = world_.walls();
    neighbours_.rebuild(walls.bounds(), personalSpace({.radius = rules_.enemyRadius}), positions_);
    for (const PointIndex::Entry& entry : positions_) {
        Body& body = enemies_[entry.number].body;
        const Vec2 wanted = steer(entry.number);
        const Vec2 blended = wanted + avoidWalls(body, walls) * world_.rules.avoidWeight +
                             separate(body, entry.number, neighbours_) * world_.rules.separationWeight;
        botscope::advance(body, limited(blended, body.acceleration), walls);
    }
}

void Horde::joinCrowd() {
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        Enemy& enemy = enemies_[i];
        Body& body = enemy.body;
        Walker walker{.entity = entityOf(i).value};
        if (enemy.alive()) {
            const Vec2 wanted = steer(i);
            const bool chases = world_.tick < enemy.chaseUntil;
            walker.body = &body;
            walker.acceleration =
                limited(wanted + avoidWalls(body, world_.walls()) * world_.rules.avoidWeight, body.acceleration);
            walker.wantsToMove =
                world_.tick >= enemy.nextBite && distanceSquared(body.position, enemy.goal) > square(body.radius);
            walker.quarry = chases ? WalkerId(survivorEntity.value) : WalkerId();
        }
        world_.crowd->set(WalkerId(world_.agents.size() + i), walker);
    }
}

void Horde::makeRoom() {
    for (Enemy& enemy : enemies_) {
        if (enemy.alive()) {
            enemy.body.position = world_.admit(enemy.body.position, enemy.body.radius);
        }
    }
}

bool Horde::shoot(Segment shot) {
    std::optional<std::size_t> victim;
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        const auto contact =
            enemies_[i].alive() ? enterDisc(shot, enemies_[i].body.position, enemies_[i].body.radius) : std::nullopt;
        if (contact && (!victim || shot.from != shot.to)) {
            shot.to = lerp(shot.from, shot.to, contact->share);
            victim = i;
        }
    }
    world_.events.push_back({events::shot, 0, survivorEntity, victim ? entityOf(*victim) : EntityId(), shot.from,
                             shot.to, victim ? 1.0 : 0.0});
    if (!victim || --enemies_[*victim].hitsLeft > 0) {
        return false;
    }
    Enemy& enemy = enemies_[*victim];
    enemy.respawnAt = world_.tick + ticksIn(rules_.enemyRespawn);
    world_.events.push_back(
        {events::death, labelOf(enemy.kind), entityOf(*victim), survivorEntity, shot.from, enemy.body.position});
    return true;
}

void Horde::describe(FrameBuilder& frame, std::span<const std::string> names) const {
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        const Enemy& enemy = enemies_[i];
        frame.add(entityOf(i),
                  {.kind = kinds::enemy,
                   .label = labelOf(enemy.kind),
                   .present = enemy.alive(),
                   .target = world_.tick < enemy.chaseUntil ? survivorEntity : EntityId(),
                   .position = enemy.body.position,
                   .heading = angleOf(enemy.body.facing),
                   .radius = enemy.body.radius,
                   .meters = {static_cast<double>(enemy.hitsLeft) / fullHits(enemy.kind)}},
                  i < names.size() ? std::string_view(names[i]) : "");
    }
}

bool Horde::isSound() const {
    return std::ranges::all_of(enemies_, [](const Enemy& enemy) { return enemy.kind <= EnemyKind::Heavy; });
}

} // namespace botscope::survival

#include "core/games/survival/survival_game.h"

#include "core/games/survival/senses.h"
#include "core/games/survival/tables.h"

#include <utility>

namespace botscope::survival {
namespace {

/// Puts the survivor on its spawn, and gives that place.
Vec2 placeSurvivor(const Map& map, World& world) {
    const NavMesh& mesh = *world.terrain.mesh;
    const Vec2 spawn = *survivorSpawn(map);
    const auto anchor = mesh.anchor(spawn);
    Body& body = world.agents.front().body;
    body.position = anchor->exact ? spawn : mesh.space().toMetres(anchor->at);
    return body.position;
}

} // namespace

std::optional<Vec2> survivorSpawn(const Map& map) {
    const std::vector<Marker> spawns = map.markers(ObjectKind::Spawn);
    const auto own = std::ranges::find(spawns, Team::None, &Marker::team);
    return own == spawns.end() ? std::nullopt : std::optional(own->at);
}

SurvivalGame::SurvivalGame(const Scene& scene, const Rules& rules, World& world)
    : world_(world),
      survivor_(SurvivalRules::from(rules), scene.map.bounds),
      area_(world.terrain.mesh, placeSurvivor(scene.map, world)),
      itemMarkers_(scene.map.markers(ObjectKind::Item)),
      sightCosine_(direction(survivor_.rules.sightAngle / 2).x),
      items_(itemMarkers_.size()),
      horde_(world, survivor_.rules, area_, scene.map.markers(ObjectKind::Enemy), firstItemEntity + items_.size()),
      memory_(scene) {
    for (const MapObject& object : scene.map.objects) {
        if (const auto* house = std::get_if<House>(&object.shape)) {
            houses_.push_back({object.id, {house->centre, house->size, house->rotation, house->wall}});
        } else if (object.kind() == ObjectKind::Item) {
            itemTitles_.push_back(object.name);
        } else if (object.kind() == ObjectKind::Enemy) {
            enemyTitles_.push_back(object.name);
        }
    }
    for (Marker& marker : itemMarkers_) {
        marker.at = world.terrain.mesh->nearestFree(marker.at);
    }
    for (const Marker& marker : scene.map.markers(ObjectKind::Checkpoint)) {
        checkpoints_.push_back(area_.nearestTo(marker.at));
    }
    survivor_.checkpoint = checkpoints_.front();
    agent().body.facing = normalised(survivor_.checkpoint - agent().body.position, {1, 0});
    respawnItems();
}

bool SurvivalGame::sees(Vec2 point) const {
    const Body& body = agent().body;
    const Vec2 offset = point - body.position;
    return lengthSquared(offset) <= square(rules().sightRange) &&
           dot(offset, body.facing) >= sightCosine_ * length(offset) &&
           world_.walls().lineOfSight(body.position, point);
}

void SurvivalGame::perceive() {
    over_ = !agent().alive || world_.tick.seconds() >= rules().timeLimit;
    survivor_.visited[survivor_.districts.bucket(agent().body.position)] = world_.tick;
    perceiveEnemies();
    perceiveItems();
    perceiveHouses();
}

void SurvivalGame::perceiveEnemies() {
    const Vec2 position = agent().body.position;
    std::vector<SeenEnemy>& seen = survivor_.enemiesInView;
    seen.clear();
    for (std::size_t i = 0; i < horde_.enemies().size(); ++i) {
        if (const Enemy& enemy = horde_.enemies()[i]; enemy.alive() && sees(enemy.body.position)) {
            seen.push_back(
                {enemy.body.position, enemy.kind, horde_.entityOf(i), enemy.hitsLeft, world_.tick <= enemy.chaseUntil});
        }
    }
    if (seen.size() > 1) { // Sorting allocates, even for one.
        std::ranges::stable_sort(seen, {}, [&](const SeenEnemy& enemy) { return distanceSquared(position, enemy.at); });
    }
    if (world_.recalls && !seen.empty()) {
        agent().recollection.sighting = {seen.front().at, world_.tick};
    }
}

void SurvivalGame::perceiveItems() {
    std::vector<KnownItem>& notes = survivor_.items;
    noteOfItem_.assign(items_.size(), std::nullopt);
    for (std::size_t note = 0; note < notes.size(); ++note) {
        notes[note].inView = false;
        noteOfItem_[notes[note].item.index()] = note;
    }
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (items_[i].state != Item::State::Lying || !sees(items_[i].at)) {
            continue;
        }
        if (const auto note = noteOfItem_[i]) {
            notes[*note].inView = true;
        } else {
            notes.push_back({.item = ItemId(i), .at = items_[i].at, .inView = true});
        }
    }
}

void SurvivalGame::perceiveHouses() {
    constexpr double degreesBetweenRays = 10;
    const Body& body = agent().body;
    knownHouses_.clear();
    std::ranges::transform(survivor_.houses, std::back_inserter(knownHouses_), &KnownHouse::id);
    std::ranges::sort(knownHouses_);
    for (const KnownHouse& house : houses_) {
        const double reach = rules().sightRange + house.shape.size.x / 2 + house.shape.size.y / 2;
        if (distanceSquared(body.position, house.shape.centre) > square(reach) ||
            std::ranges::binary_search(knownHouses_, house.id)) {
            continue;
        }
        const double gap = house.distanceFrom(body.position);
        const int rays = static_cast<int>(std::ceil(rules().sightAngle / degreesBetweenRays));
        bool seen = gap == 0;
        for (int ray = 0; ray <= rays && !seen && gap <= rules().sightRange; ++ray) {
            const Vec2 look = rotated(body.facing, direction(rules().sightAngle * (2.0 * ray / rays - 1) / 2));
            const auto hit = world_.walls().castRay(body.position, body.position + look * rules().sightRange);
            seen = hit && world_.terrain.ownerOf(*hit) == house.id;
        }
        if (seen) {
            survivor_.houses.push_back(house);
        }
    }
}

void SurvivalGame::sense(AgentId /*agent*/, std::span<Value> senses) {
    writeSenses(survivor_, agent(), world_.tick, senses);
}

Value SurvivalGame::senseOptional(AgentId /*agent*/, std::size_t sense) const {
    return readOptionalSense(survivor_, agent(), world_.tick, sense);
}

void SurvivalGame::listCandidates(AgentId /*agent*/, const PlaceQuery& query, Candidates& into) const {
    survivor_.listCandidates(query, world_.tick, into);
}

Value SurvivalGame::factOf(AgentId /*agent*/, Thing thing, std::size_t fact) const {
    return survivor_.factOf(thing, fact, world_.tick);
}

bool SurvivalGame::knowsHouse(AgentId /*agent*/, ObjectId house) const {
    return std::ranges::count(survivor_.houses, house, &KnownHouse::id) > 0;
}

std::optional<Spot> SurvivalGame::nearest(AgentId /*agent*/, const PlaceQuery& query) const {
    return survivor_.nearest(query, world_.tick);
}

void SurvivalGame::applyRules() {
    if (!agent().alive) {
        return;
    }
    Orders& orders = survivor_.orders;
    for (const Orders::Disposal& order : orders.disposals) {
        dispose(order);
    }
    if (orders.pickUp.valid()) {
        pickUp(orders.pickUp);
    }
    if (orders.fire) {
        fire();
    }
    reachCheckpoint();
    tire();
    orders = {};
    respawnItems();

    if (const int bites = horde_.advance(); bites > 0) {
        survivor_.health -= bites * rules().biteDamage;
        survivor_.bittenAt = world_.tick;
    }
    if (survivor_.health <= 0) {
        survivor_.health = 0;
        agent().alive = false;
        world_.events.push_back({.kind = events::death,
                                 .actor = survivorEntity,
                                 .from = agent().body.position,
                                 .at = agent().body.position});
    }
}

void SurvivalGame::respawnItems() {
    const SurvivalRules& r = rules();
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (items_[i].state != Item::State::Gone || world_.tick < items_[i].respawnAt) {
            continue;
        }
        Random random = world_.random("item", i);
        const auto drawn = static_cast<ItemKind>(
            random.weighted(std::array{r.medkitShare, r.foodShare, r.pistolShare, r.garbageShare}));
        const ItemKind kind = itemMarkers_[i].item.value_or(drawn);
        const std::array ranges{std::pair(r.medkitLeast, r.medkitMost), std::pair(r.foodLeast, r.foodMost),
                                std::pair(r.roundsLeast, r.roundsMost), std::pair(0.0, 0.0)};
        const auto [least, most] = ranges[static_cast<std::size_t>(kind)];
        items_[i] = {Item::State::Lying, itemMarkers_[i].at, kind,
                     random.integer(static_cast<int>(least), static_cast<int>(most))};
    }
}

void SurvivalGame::report(EventKindId kind, const Carried& thing) {
    const Vec2 position = agent().body.position;
    world_.events.push_back({kind, labelOf(thing.kind), survivorEntity, EntityId(firstItemEntity + thing.item.index()),
                             position, position, static_cast<double>(thing.amount)});
}

void SurvivalGame::pickUp(ItemId id) {
    Item& item = items_[id.index()];
    survivor_.score += item.scored ? 0 : rules().itemScore;
    item.scored = true;
    item.state = Item::State::Carried;
    std::erase_if(survivor_.items, [&](const KnownItem& known) { return known.item == id; });
    survivor_.inventory.things.push_back({id, item.kind, item.amount});
    report(events::pickUp, survivor_.inventory.things.back());
}

void SurvivalGame::dispose(const Orders::Disposal& order) {
    std::vector<Carried>& things = survivor_.inventory.things;
    const auto found = std::ranges::find(things, order.item, &Carried::item);
    if (found == things.end()) {
        return; // Two leaves asked for the same item in one tick.
    }
    const Carried thing = *found;
    things.erase(found);
    report(order.how, thing);
    Item& item = items_[thing.item.index()];
    if (order.how == events::drop) {
        item = {Item::State::Lying, agent().body.position, thing.kind, thing.amount, true};
        survivor_.items.push_back({thing.item, item.at, true, thing.kind});
        return;
    }
    item.state = Item::State::Gone;
    item.respawnAt = world_.tick + ticksIn(rules().itemRespawn);
    if (order.how == events::use && thing.kind == ItemKind::Food) {
        survivor_.energy = std::min(rules().maxEnergy, survivor_.energy + thing.amount);
    }
    if (order.how == events::use && thing.kind == ItemKind::Medkit) {
        survivor_.health = std::min(rules().maxHealth, survivor_.health + thing.amount);
    }
}

void SurvivalGame::fire() {
    const Carried* pistol = survivor_.inventory.smallest(ItemKind::Pistol);
    if (pistol == nullptr) {
        return;
    }
    --std::ranges::find(survivor_.inventory.things, pistol->item, &Carried::item)->amount;
    survivor_.nextShot = world_.tick + ticksIn(rules().shotInterval);
    const Body& body = agent().body;
    const Vec2 reach = body.facing * rules().pistolRange;
    const auto wall = world_.walls().castRay(body.position, body.position + reach);
    if (horde_.shoot({body.position, body.position + reach * (wall ? wall->share : 1)})) {
        survivor_.score += rules().killScore;
    }
}

void SurvivalGame::reachCheckpoint() {
    const Vec2 position = agent().body.position;
    const auto isHere = [&](Vec2 point) {
        return distance(position, point) <= rules().checkpointRange && world_.walls().lineOfSight(position, point);
    };
    if (!isHere(survivor_.checkpoint)) {
        return;
    }
    survivor_.score += rules().checkpointScore;
    world_.events.push_back({events::checkpoint, 0, survivorEntity, checkpointEntity, position, survivor_.checkpoint,
                             rules().checkpointScore});
    checkpoint_ = (checkpoint_ + 1) % static_cast<std::uint32_t>(checkpoints_.size());
    survivor_.checkpoint = checkpoints_[checkpoint_];
    // A map's only checkpoint would score in every tick that the agent stood on it.
    if (isHere(survivor_.checkpoint)) {
        Random random = world_.random("checkpoint", 0);
        survivor_.checkpoint = area_.preferably(random, [&](Vec2 point) { return !isHere(point); });
    }
}

void SurvivalGame::tire() {
    const SurvivalRules& r = rules();
    const bool sprinting = survivor_.orders.sprint;
    agent().body.topSpeed = world_.rules.speed * (sprinting ? r.sprintFactor : 1);
    survivor_.stamina = std::clamp(survivor_.stamina + (sprinting ? -r.staminaDrain : r.staminaRecovery) * tickSeconds,
                                   0.0, r.maxStamina);
    if (survivor_.energy == 0) {
        survivor_.health -= r.starvationRate * tickSeconds;
    }
    survivor_.energy = std::max(0.0, survivor_.energy - r.hungerRate * tickSeconds);
}

Result<void> SurvivalGame::setRounds(int rounds) {
    bool armed = false;
    for (Carried& thing : survivor_.inventory.things) {
        if (thing.kind == ItemKind::Pistol) {
            thing.amount = std::exchange(armed, true) ? 0 : rounds;
        }
    }
    if (!armed && rounds > 0) {
        return fail(Message::tr("the survivor carries no pistol at this tick; place one beside it instead"));
    }
    return {};
}

Result<void> SurvivalGame::intervene(const Intervention& change) {
    if (change.kind == Intervention::Kind::Enemy) {
        horde_.add(change.at, enemyNames.find(change.name));
    } else if (change.kind == Intervention::Kind::Item) {
        respawnItems(); // The scene's map has a marker for it.
    } else if (change.kind == Intervention::Kind::Stat && change.name == "ammo") {
        return setRounds(static_cast<int>(change.value));
    } else if (change.kind == Intervention::Kind::Stat) {
        double& other = change.name == "energy" ? survivor_.energy : survivor_.stamina;
        (change.name == "health" ? survivor_.health : other) = change.value;
    }
    return {};
}

void SurvivalGame::describeAgent(AgentId /*agent*/, Entity& entity) const {
    entity.kind = kinds::survivor;
    entity.meters = {survivor_.health / rules().maxHealth};
}

void SurvivalGame::describeThings(FrameBuilder& frame) const {
    constexpr double itemRadius = 0.4;
    frame.add(checkpointEntity,
              {.kind = kinds::checkpoint, .position = survivor_.checkpoint, .radius = rules().checkpointRange});
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const Item& item = items_[i];
        frame.add(EntityId(firstItemEntity + i),
                  {.kind = kinds::item,
                   .label = labelOf(item.kind),
                   .present = item.state == Item::State::Lying,
                   .position = item.at,
                   .radius = itemRadius},
                  itemTitles_[i]);
    }
    horde_.describe(frame, enemyTitles_);
}

void SurvivalGame::describeMind(AgentId /*agent*/, MindDraft& mind) const {
    for (const KnownHouse& house : survivor_.houses) {
        memory_.addPlace(mind, house.shape.centre, !survivor_.worthSearching(house, world_.tick));
    }
    for (const KnownItem& item : survivor_.items) {
        memory_.addThing(mind, item.at, item.identified ? labelOf(item.kind) : Label{0});
        if (item.inView) {
            mind.sighted.push_back(item.entity());
        }
    }
    int goals = 0;
    for (const KnownHouse& house : survivor_.houses) {
        for (const Vec2 corner : house.cornersLeft) {
            ++goals;
            memory_.addGoal(mind, corner, goals);
        }
    }
    for (const SeenEnemy& enemy : survivor_.enemiesInView) {
        memory_.addThreat(mind, enemy.at, labelOf(enemy.kind));
        mind.sighted.push_back(enemy.entity);
    }
    for (const Carried& thing : survivor_.inventory.things) {
        mind.inventory.push_back({labelOf(thing.kind), static_cast<double>(thing.amount)});
    }
    mind.inventory.resize(std::max(mind.inventory.size(), static_cast<std::size_t>(rules().slots)));
}

void SurvivalGame::save(ArchiveWriter& archive) const {
    archive(survivor_, std::span(items_), horde_, checkpoint_, over_);
}

bool SurvivalGame::restore(ArchiveReader& archive) {
    std::span items(items_);
    archive(survivor_, items, horde_, checkpoint_, over_);
    survivor_.enemiesInView.clear();
    const auto isSound = [&](const auto& thing) {
        return thing.item.index() < items_.size() && thing.kind <= ItemKind::Garbage;
    };
    return std::ranges::all_of(survivor_.items, isSound) && std::ranges::all_of(survivor_.inventory.things, isSound) &&
           std::ranges::all_of(items_, [](const Item& item) { return item.kind <= ItemKind::Garbage; }) &&
           survivor_.visited.size() == survivor_.districts.size() && horde_.isSound();
}

void SurvivalGame::takeOver(const Game& before) {
    const auto& old = static_cast<const SurvivalGame&>(before);
    survivor_.takeOver(old.survivor_);
    // There are more markers than items when one has just been placed.
    items_ = old.items_;
    items_.resize(itemMarkers_.size());
    horde_.takeOver(old.horde_);
    checkpoint_ = old.checkpoint_;
    over_ = old.over_;
}

} // namespace botscope::survival

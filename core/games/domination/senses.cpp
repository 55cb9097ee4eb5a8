// What a bot knows: its senses, the candidates that it can choose among, and its facts about them.
#include "core/games/domination/domination_game.h"

namespace botscope::domination {
namespace {

Value counted(std::size_t number) {
    return Value::number(static_cast<double>(number));
}

/// One bot's view of the match.
struct View {
    const DominationGame& game;
    const World& world;
    AgentId id;

    const Agent& agent() const { return world.agents[id.index()]; }
    Team side() const { return sideOf(agent().team); }
    Vec2 position() const { return agent().body.position; }
    std::optional<Vec2> positionOf(AgentId bot) const {
        return bot.valid() ? std::optional(world.agents[bot.index()].body.position) : std::nullopt;
    }
    Value healthOf(AgentId bot) const { return bot.valid() ? sensed(game.bot(bot).health) : Value(); }

    /// Of the other living bots of its team within that range of the point, those that `counts` is true of.
    std::size_t countAllies(Vec2 point, double range, const auto& counts) const {
        std::size_t count = 0;
        game.lookout().forEachOf(side(), point, range,
                                 [&](AgentId ally, Vec2) { count += ally != id && counts(ally) ? 1 : 0; });
        return count;
    }
    std::size_t countAllies(Vec2 point, double range) const {
        return countAllies(point, range, [](AgentId) { return true; });
    }

    /// Within the range of sight, walls or not.
    AgentId nearestAlly() const {
        std::pair best(infinity, AgentId());
        game.lookout().forEachOf(side(), position(), game.lookout().range(), [&](AgentId ally, Vec2 at) {
            best = ally != id ? std::min(best, {distanceSquared(position(), at), ally}) : best;
        });
        return best.second;
    }

    void forEachEnemyInSight(const auto& visit) const {
        if (game.bot(id).nearestEnemy.valid()) {
            game.lookout().forEachEnemyInSight(agent(), visit);
        }
    }
    std::size_t countEnemiesInSight() const {
        std::size_t count = 0;
        forEachEnemyInSight([&](AgentId, Vec2) { ++count; });
        return count;
    }
    /// Of equally weak ones, the nearest.
    AgentId weakestEnemy() const {
        std::tuple best(infinity, infinity, AgentId());
        forEachEnemyInSight([&](AgentId enemy, Vec2 at) {
            best = std::min(best, {game.bot(enemy).health, distanceSquared(position(), at), enemy});
        });
        return std::get<AgentId>(best);
    }
    /// A bot keeps only a target that it sees, and sight is mutual.
    std::size_t countAiming() const {
        std::size_t count = 0;
        game.lookout().forEachOf(opponentOf(side()), position(), game.lookout().range(),
                                 [&](AgentId enemy, Vec2) { count += game.bot(enemy).target == id ? 1 : 0; });
        return count;
    }
};

struct OptionalReading {
    Sense sense;
    Value (*read)(const View&);
};

std::span<const OptionalReading> optionalReadings() {
    using enum ValueType;
    constexpr double underFireSeconds = 2;
    static const std::vector<OptionalReading> all{
        {{"velocity", Message::tr("Its metres a second along x and y."), Point},
         [](const View& v) { return sensed(v.agent().body.velocity); }},
        {{"ally", Message::tr("Where the nearest ally within the range of sight is, walls or not."), Point},
         [](const View& v) { return sensed(v.positionOf(v.nearestAlly())); }},
        {{"ally_distance", Message::tr("How far that ally is; infinite if there is none."), Number},
         [](const View& v) { return sensedDistance(v.position(), v.positionOf(v.nearestAlly())); }},
        {Sense::counting("allies_near", Message::tr("How many allies are within the range of sight, walls or not.")),
         [](const View& v) { return counted(v.countAllies(v.position(), v.game.lookout().range())); }},
        {Sense::counting("enemies_in_view", Message::tr("How many enemies it sees.")),
         [](const View& v) { return counted(v.countEnemiesInSight()); }},
        {{"enemy_health", Message::tr("The health of the nearest enemy in sight."), Number},
         [](const View& v) { return v.healthOf(v.game.bot(v.id).nearestEnemy); }},
        {{"weakest_enemy", Message::tr("Where the enemy in sight with the least health is."), Point},
         [](const View& v) { return sensed(v.positionOf(v.weakestEnemy())); }},
        {{"weakest_health", Message::tr("That enemy's health."), Number},
         [](const View& v) { return v.healthOf(v.weakestEnemy()); }},
        {Sense::counting("aimed_at", Message::tr("How many enemies aim at it.")),
         [](const View& v) { return counted(v.countAiming()); }},
        {Sense::recalling("under_fire", Message::tr("Whether it was shot at in the last 2 seconds, hit or not."), Bool),
         [](const View& v) {
             return Value::boolean(v.agent().recollection.attack.secondsUpTo(v.world.tick) <= underFireSeconds);
         }},
        {Sense::recalling("since_shot_at", Message::tr("Seconds since it was shot at; infinite if never in this life."),
                          Number),
         [](const View& v) { return sensed(v.agent().recollection.attack.secondsUpTo(v.world.tick)); }},
        {Sense::recalling("attacker", Message::tr("Where that shot came from."), Point),
         [](const View& v) { return sensed(v.agent().recollection.attack.place()); }},
        {Sense::recalling("last_enemy", Message::tr("Where it last saw an enemy."), Point),
         [](const View& v) { return sensed(v.agent().recollection.sighting.place()); }},
        {Sense::recalling("since_enemy", Message::tr("Seconds since it saw an enemy; infinite if never."), Number),
         [](const View& v) { return sensed(v.agent().recollection.sighting.secondsUpTo(v.world.tick)); }},
    };
    return all;
}

/// In the order of `factList`.
enum FactName : std::uint8_t { Health, Ammo, Accuracy, Index, Fighting, AimsAtMe, Attackers, Owned, Lost, Guards };

Value factOfBot(const View& view, AgentId other, std::size_t fact) {
    const Agent& agent = view.world.agents[other.index()];
    const Bot& bot = view.game.bot(other);
    const bool isAlly = agent.team == view.agent().team;
    switch (fact) {
    case Health:
        return sensed(bot.health);
    case Ammo:
        return isAlly ? counted(bot.ammo) : Value();
    case Accuracy:
        return isAlly ? sensed(bot.accuracy) : Value();
    case Index:
        return isAlly ? counted(agent.rank) : Value();
    case Fighting:
        return Value::boolean(bot.target.valid());
    case AimsAtMe:
        return Value::boolean(bot.target == view.id);
    case Attackers:
        return counted(view.countAllies(agent.body.position, view.game.lookout().range(),
                                        [&](AgentId ally) { return view.game.bot(ally).target == other; }));
    default:
        return {};
    }
}

Value factOfPoint(const View& view, std::size_t point, std::size_t fact) {
    const ControlPoints& points = view.game.points();
    switch (fact) {
    case Owned:
        return Value::boolean(points.ownerOf(point) == view.side());
    case Lost:
        return Value::boolean(points.ownerOf(point) == opponentOf(view.side()));
    case Guards:
        return counted(view.countAllies(points.positionOf(point), view.game.rules().guardRange));
    default:
        return {};
    }
}

constexpr Value openPointWord = Value::text("open_point");
constexpr Value ownPointWord = Value::text("own_point");
constexpr Value pointWord = Value::text("point");
constexpr Value resupplyWord = Value::text("resupply");
constexpr Value enemyWord = Value::text("enemy");

} // namespace

std::vector<Sense> DominationGame::senseList() {
    using enum ValueType;
    return {{"health", Message::tr("Its health."), Number},
            Sense::counting("ammo", Message::tr("Its rounds.")),
            {"accuracy", Message::tr("Its chance to hit its target, from 0 to 1."), Number},
            {"position", Message::tr("Where it is."), Point},
            {.name = "enemy",
             .description = Message::tr("Where the nearest enemy in sight is."),
             .type = Point,
             .nearestOf = "enemy"},
            {"enemy_distance", Message::tr("How far that enemy is; infinite if there is none."), Number},
            Sense::counting("index", Message::tr("Its number within its team, from 0.")),
            {"spawn", Message::tr("Where its spawn is."), Point},
            Sense::counting("points_owned", Message::tr("How many points its team owns.")),
            Sense::counting("points_open", Message::tr("How many points its team does not own."))};
}

void DominationGame::sense(AgentId id, std::span<Value> senses) {
    Agent& agent = world_.agents[id.index()];
    Bot& self = bot(id);
    const Vec2 position = agent.body.position;
    self.nearestEnemy = agent.alive ? lookout_.nearestEnemy(agent, position) : AgentId();
    if (self.target.valid() && self.target != self.nearestEnemy &&
        !lookout_.sees(agent, world_.agents[self.target.index()])) {
        self.target = {};
        self.accuracy = 0;
    }
    const auto enemy = self.nearestEnemy.valid() ? std::optional(positionOf(self.nearestEnemy.index())) : std::nullopt;
    if (enemy && world_.recalls) {
        agent.recollection.sighting = {*enemy, world_.tick};
    }
    std::ranges::copy(std::array{sensed(self.health), counted(self.ammo), sensed(self.accuracy), sensed(position),
                                 sensed(enemy), sensedDistance(position, enemy), counted(agent.rank),
                                 sensed(self.spawn), counted(points_.ownedBy(sideOf(agent.team)).size()),
                                 counted(points_.openTo(sideOf(agent.team)).size())},
                      senses.begin());
}

std::vector<Sense> DominationGame::optionalSenseList() {
    std::vector<Sense> senses;
    std::ranges::transform(optionalReadings(), std::back_inserter(senses), &OptionalReading::sense);
    return senses;
}

Value DominationGame::senseOptional(AgentId id, std::size_t sense) const {
    return optionalReadings()[sense].read({*this, world_, id});
}

std::vector<std::string> DominationGame::places() {
    return {"point", "open_point", "own_point", "resupply", "enemy"};
}

std::optional<Spot> DominationGame::nearest(AgentId id, const PlaceQuery& query) const {
    static constexpr std::array words{openPointWord, ownPointWord, pointWord, resupplyWord};
    const Agent& agent = world_.agents[id.index()];
    const std::array sets{&points_.openTo(sideOf(agent.team)), &points_.ownedBy(sideOf(agent.team)), &points_.all(),
                          &resupplies_};
    if (const auto word = std::ranges::find(words, query.what); word != words.end()) {
        return sets[word - words.begin()]->nearest(query);
    }
    NearestPlace best(query);
    if (query.what == enemyWord) {
        lookout_.forEachEnemyInSight(agent,
                                     [&](AgentId enemy, Vec2 at) { best.offer({at, Thing::entity(enemy.value)}); });
    }
    return best.result();
}

void DominationGame::listCandidates(AgentId id, const PlaceQuery& query, Candidates& into) const {
    using Wanted = ControlPoints::Wanted;
    const View view{*this, world_, id};
    const auto add = [&](AgentId bot, Vec2 at, Phrase ruledOut) {
        into.push_back(candidateAt({at, Thing::entity(bot.value)}, distance(query.from, at), ruledOut));
    };
    if (query.what == resupplyWord) {
        resupplies_.list(query, 0, into);
    } else if (query.what == pointWord) {
        points_.list(query, view.side(), Wanted::All, into);
    } else if (query.what == openPointWord || query.what == ownPointWord) {
        points_.list(query, view.side(), query.what == ownPointWord ? Wanted::Owned : Wanted::Open, into);
    } else if (query.what == enemyWord || query.what == Value::text("enemies")) {
        lookout_.forEachOf(opponentOf(view.side()), view.position(), lookout_.range(), [&](AgentId enemy, Vec2 at) {
            add(enemy, at, world_.walls().lineOfSight(view.position(), at) ? Phrase{0} : phrases::behindWall);
        });
        std::ranges::sort(into, {}, &ChoiceOption::thing);
    } else if (query.what == Value::text("allies")) {
        lookout_.forEachOf(view.side(), query.from, query.radius, [&](AgentId ally, Vec2 at) {
            if (ally != id) {
                add(ally, at, 0);
            }
        });
        std::ranges::sort(into, {}, &ChoiceOption::thing);
    }
}

std::vector<Fact> DominationGame::factList() {
    using enum ValueType;
    const std::vector<std::string> bots{"allies", "enemies", "enemy"};
    const std::vector<std::string> allies{"allies"};
    const std::vector<std::string> enemies{"enemies", "enemy"};
    const std::vector<std::string> points{"point", "open_point", "own_point"};
    return {{"health", Message::tr("Its health."), Number, bots},
            {"ammo", Message::tr("Its rounds."), Number, allies},
            {"accuracy", Message::tr("Its chance to hit its target, from 0 to 1."), Number, allies},
            {"index", Message::tr("Its number within its team, from 0."), Number, allies},
            {"fighting", Message::tr("Whether it aims at anyone."), Bool, bots},
            {"aims_at_me", Message::tr("Whether it aims at the agent that chooses."), Bool, enemies},
            {"attackers", Message::tr("How many allies aim at it."), Number, enemies},
            {"owned", Message::tr("Whether the agent's team owns it."), Bool, points},
            {"lost", Message::tr("Whether the other team owns it."), Bool, points},
            {"guards", Message::tr("How many allies stand within guard_range of it."), Number, points}};
}

Value DominationGame::factOf(AgentId id, Thing thing, std::size_t fact) const {
    const View view{*this, world_, id};
    if (thing.kind() == Thing::Kind::Entity && thing.id() < bots_.size()) {
        return factOfBot(view, AgentId(thing.id()), fact);
    }
    const auto point = points_.find(thing);
    return point ? factOfPoint(view, *point, fact) : Value();
}

} // namespace botscope::domination

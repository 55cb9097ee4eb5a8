#include "tests/third_game/harvest.h"

#include "core/geometry/maths.h"
#include "core/sim/shared_leaves.h"

namespace botscope::harvest {
namespace {

constexpr std::size_t hiveCount = 3;
constexpr std::size_t flowerCount = 4;
/// A hive hatches a bee every so many ticks, and each stays for a lifetime.
constexpr int hatchingTicks = 120;
constexpr int lifetime = 900;
constexpr double usualSize = 60;
constexpr double reach = 1;
constexpr double scentRange = 45;

// Ids need not follow one another.
constexpr std::size_t firstHiveId = 1000;
constexpr std::size_t firstFlowerId = 500'000'000;

// In the order in which `declare` lists them.
constexpr KindId beeKind{0};
constexpr KindId hiveKind{1};
constexpr KindId flowerKind{2};
constexpr EventKindId hatchEvent{0};
constexpr EventKindId pickEvent{1};
constexpr EventKindId retireEvent{2};
constexpr LayerId scentLayer{0};
constexpr LayerId planLayer{1};
constexpr Label cloverLabel = 1;

Message words(const char* text) {
    return Message::tr(text);
}

void declare(const Rules& /*rules*/, Tables& tables) {
    tables.labels.push_back(words("clover"));
    tables.layers = {
        {.key = "scent", .title = words("Scent"), .colour = Colour::Yellow, .forAllAgents = true, .beneath = true},
        {.key = "plan", .title = words("Plan"), .colour = rgb(0xFF00FF)}};
    ShapeList scent;
    addShape(scent, {.form = Form::Circle, .layer = scentLayer, .filled = true}, {0, 0, 3});
    tables.kinds = {{"bee"}, {"hive", Glyph::Flag}, {"flower", Glyph::Beacon, Colour::Teal, "", scent}};
    tables.eventKinds = {{.key = "hatch",
                          .title = words("Hatching"),
                          .sign = "h",
                          .sentence = words("%1 hatches"),
                          .effect = Effect::Appears},
                         {"pick", words("Picking"), "p", Colour::Yellow, words("%1 picks %2 for %3")},
                         {.key = "retire",
                          .title = words("Retirement"),
                          .sign = "r",
                          .sentence = words("%1 retires"),
                          .concernsAll = true}};
    tables.meters = {{words("share of a load"), "load", true, Colour::Yellow}};
    tables.stats = {{.key = "load", .title = words("Load"), .most = 1, .charted = true}};
    for (std::size_t team = 0; team < hiveCount; ++team) {
        tables.totals.push_back({.key = "score", .title = words("Honey"), .team = TeamId(team), .charted = true});
    }
}

struct Flower {
    std::uint32_t number = 0;
    Vec2 at;

    static void fields(auto& self, auto& archive) { archive(self.number, self.at); }
};

class Harvest final : public Game {
public:
    Harvest(const Scene& scene, World& world) : world_(world), bounds_(scene.map.bounds), loads_(world.agents.size()) {
        for (Agent& bee : world.agents) {
            bee.alive = false;
            bee.body.position = hiveOf(bee.team);
            names_.push_back(scene.teams[bee.team.index()].key + " bee " + static_cast<char>('A' + bee.rank));
        }
        while (flowers_.size() < flowerCount) {
            bloom();
        }
    }

    const std::vector<Flower>& flowers() const { return flowers_; }

    void perceive() override { picked_.clear(); }

    void sense(AgentId agent, std::span<Value> senses) override {
        senses[0] = sensed(loads_[agent.index()]);
        senses[1] = sensed(hiveOf(world_.agents[agent.index()].team));
        senses[2] = sensed(ageOf(agent));
    }

    std::optional<Spot> nearest(AgentId /*agent*/, const PlaceQuery& /*query*/) const override { return {}; }

    void applyRules() override {
        for (std::size_t i = 0; i < world_.agents.size(); ++i) {
            const AgentId id(i);
            Agent& bee = world_.agents[i];
            const Vec2 at = bee.body.position;
            if (ageOf(id) == 0) {
                bee.body.position = world_.admit(at, bee.body.radius);
            }
            bee.alive = isInWorld(id);
            if (ageOf(id) == 0 || ageOf(id) == lifetime) {
                world_.events.push_back({ageOf(id) == 0 ? hatchEvent : retireEvent, 0, entityOf(id), {}, at, at});
            }
            if (bee.alive) {
                work(id);
            }
        }
    }

    bool finished() const override { return false; }
    Result<void> intervene(const Intervention& /*change*/) override { return {}; }

    bool isInWorld(AgentId agent) const override { return ageOf(agent) >= 0 && ageOf(agent) <= lifetime; }
    std::string_view nameOf(AgentId agent) const override { return names_[agent.index()]; }

    void describeAgent(AgentId agent, Entity& entity) const override {
        entity.kind = beeKind;
        entity.meters[0] = loads_[agent.index()];
    }

    void describeThings(FrameBuilder& frame) const override {
        for (std::size_t team = 0; team < hiveCount; ++team) {
            frame.add(EntityId(firstHiveId + team),
                      {.kind = hiveKind, .team = TeamId(team), .position = hiveOf(TeamId(team))});
        }
        std::vector<Flower> shown = flowers_;
        shown.insert(shown.end(), picked_.begin(), picked_.end());
        std::ranges::sort(shown, {}, &Flower::number);
        for (const Flower& flower : shown) {
            frame.add(EntityId(firstFlowerId + flower.number),
                      {.kind = flowerKind, .label = cloverLabel, .position = flower.at, .radius = reach},
                      "flower " + std::to_string(flower.number));
        }
    }

    std::vector<double> totals() const override { return {honey_.begin(), honey_.end()}; }

    void save(ArchiveWriter& archive) const override { archive(loads_, flowers_, picked_, bloomed_, honey_); }

    bool restore(ArchiveReader& archive) override {
        archive(loads_, flowers_, picked_, bloomed_, honey_);
        return loads_.size() == world_.agents.size();
    }

    void takeOver(const Game& before) override {
        const auto& old = static_cast<const Harvest&>(before);
        loads_ = old.loads_;
        flowers_ = old.flowers_;
        picked_ = old.picked_;
        bloomed_ = old.bloomed_;
        honey_ = old.honey_;
    }

private:
    /// In ticks; negative before it hatches.
    int ageOf(AgentId agent) const {
        return world_.tick.value - hatchingTicks * static_cast<int>(world_.agents[agent.index()].rank + 1);
    }

    Vec2 hiveOf(TeamId team) const { return bounds_.centre() + direction(120.0 * team.value) * (bounds_.size().x / 3); }

    void bloom() {
        Random random = world_.random("bloom", bloomed_);
        const double x = random.between(bounds_.min.x + 3, bounds_.max.x - 3);
        const double y = random.between(bounds_.min.y + 3, bounds_.max.y - 3);
        flowers_.push_back({bloomed_, {x, y}});
        ++bloomed_;
    }

    void work(AgentId id) {
        const Agent& bee = world_.agents[id.index()];
        double& load = loads_[id.index()];
        const auto isNear = [&](Vec2 place) { return distance(bee.body.position, place) <= reach; };
        const auto flower = std::ranges::find_if(flowers_, isNear, &Flower::at);
        if (load > 0 && isNear(hiveOf(bee.team))) {
            honey_[bee.team.index()] += load;
            load = 0;
        } else if (load == 0 && flower != flowers_.end()) {
            load = 1;
            world_.events.push_back(
                {pickEvent, 0, entityOf(id), EntityId(firstFlowerId + flower->number), flower->at, flower->at, load});
            picked_.push_back(*flower);
            flowers_.erase(flower);
            bloom();
        }
    }

    World& world_;
    Rect bounds_;
    std::vector<std::string> names_;
    std::vector<double> loads_;
    std::vector<Flower> flowers_;
    /// In this tick. They stay in its frame, so that their events can name them.
    std::vector<Flower> picked_;
    std::uint32_t bloomed_ = 0;
    std::array<double, hiveCount> honey_{};
};

/// Weighs each flower by its distance, draws its plan, and flies to the best.
Status forage(LeafCall& call) {
    auto& host = call.host<AgentHost>();
    const std::vector<Flower>& flowers = static_cast<const Harvest&>(host.game).flowers();
    const Vec2 from = host.agent.body.position;
    const auto gapTo = [&](const Flower& flower) { return rounded(distance(from, flower.at), tenths); };
    const auto best = std::ranges::min_element(flowers, {}, gapTo);
    const bool smellsOne = gapTo(*best) <= scentRange;

    MindDraft& draft = host.draw();
    Choice choice{call.node(), draft.texts.add("which flower"), static_cast<std::uint32_t>(flowers.size())};
    for (const Flower& flower : flowers) {
        const TextKey rejected = draft.texts.add(gapTo(flower) > scentRange ? "out of scent" : "");
        const TextKey name = draft.texts.add("flower " + std::to_string(flower.number));
        draft.options.push_back({name, true, flower.at, -gapTo(flower), rejected, 1});
        draft.scoreParts.push_back({draft.texts.add("distance"), -gapTo(flower)});
    }
    if (smellsOne) {
        choice.chosen = decltype(choice.chosen)(best - flowers.begin());
    }
    draft.choices.push_back(choice);
    if (!smellsOne) {
        return call.report(Status::Failure, 1, Value::number(gapTo(*best)));
    }
    const Vec2 to = best->at;
    addShape(draft, {.form = Form::Arrow, .layer = planLayer, .filled = true, .node = call.node()},
             {from.x, from.y, to.x, to.y});
    addShape(draft, {.form = Form::Box, .layer = planLayer, .text = draft.texts.add("the sweetest of all")},
             {to.x - 2, to.y - 2, to.x + 2, to.y + 2});
    host.travel(to, reach / 2);
    return call.report(Status::Running, 0, Value::number(gapTo(*best)));
}

Vocabulary vocabulary() {
    Vocabulary all{.senses = {{"load", words("The nectar that it carries.")},
                              {"hive", words("Where its hive is.")},
                              {"age", words("In ticks.")}},
                   .leaves = sharedLeaves({})};
    all.leaves.push_back(
        {.name = "Forage",
         .description = words("Flies to the nearest flower that it can smell."),
         .notes = {words("the flower is %1 m away"), words("the nearest flower is %1 m away, out of scent")},
         .tick = forage});
    return all;
}

GameType describeGame() {
    GameType type{.id = "harvest",
                  .title = words("Harvest"),
                  .teams = {{"amber", words("Amber"), rgb(0xE08000)},
                            {"jade", words("Jade"), rgb(0x00A060)},
                            {"plum", words("Plum"), rgb(0x800080)}},
                  .defaultLastTick = Tick(1500),
                  .vocabulary = vocabulary,
                  .declare = declare};
    addSpecs(type.rules, EngineRules::table(), EngineRules{.speed = 12});
    for (std::size_t team = 0; team < hiveCount; ++team) {
        type.squads.push_back({TeamId(team), SOURCE_ROOT "/tests/third_game/forager.xml", 3, 26});
    }
    type.layOut = [](const Rules&, Seed, std::optional<double> size) {
        return Map{.bounds = {{0, 0}, {size.value_or(usualSize), size.value_or(usualSize)}}};
    };
    type.furnish = [](Map&, const Terrain&, const Rules&, Seed) {};
    type.start = [](const Scene& scene, const Rules&, World& world) -> std::unique_ptr<Game> {
        return std::make_unique<Harvest>(scene, world);
    };
    return type;
}

} // namespace

const GameType& gameType() {
    static const GameType type = describeGame();
    return type;
}

} // namespace botscope::harvest

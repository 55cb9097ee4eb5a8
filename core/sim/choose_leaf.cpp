#include "core/sim/choose_leaf.h"

#include "core/sim/agent_host.h"

#include <numbers>

namespace botscope {
namespace {

enum ChoosePort : std::uint8_t {
    AmongPort,
    FoundPort,
    WherePort,
    ScorePort,
    AroundPort,
    RadiusPort,
    SpacingPort,
    TagPort,
    KeepPort
};
enum ChooseNote : std::uint8_t { NoneToChoose, NoneLeft, NoCentre, NoneWithTag };

constexpr Value pointsWord = Value::text("points");
constexpr double usualRadius = 10;

Message tooManyPoints(double radius, double spacing) {
    return Message::tr("a radius of %1 with a spacing of %2 gives more than the %3 candidates that a Choose may have")
        .arg(radius)
        .arg(spacing)
        .arg(mostCandidates);
}

bool areTooMany(double radius, double spacing) {
    return std::numbers::pi * square(radius / spacing) > mostCandidates;
}

Message checkChooseLiterals(std::span<const Binding> ports) {
    const Value& radius = ports[RadiusPort].constant;
    const Value& spacing = ports[SpacingPort].constant;
    if (radius.isNumeric() && radius.x < 0) {
        return Message::tr("the radius of a Choose cannot be below 0");
    }
    if (spacing.isNumeric() && spacing.x <= 0) {
        return Message::tr("the spacing of a Choose must be above 0");
    }
    const double metres = radius.isNumeric() ? radius.x : usualRadius;
    const bool areKnown =
        ports[AmongPort].constant == pointsWord && !ports[RadiusPort].slot.valid() && spacing.isNumeric();
    return areKnown && areTooMany(metres, spacing.x) ? tooManyPoints(metres, spacing.x) : Message();
}

/// The grid is fixed to the world, so that a point stays a candidate while the centre moves.
void listPoints(const AgentHost& host, const PlaceQuery& query, double spacing, Candidates& into) {
    const NavMesh& mesh = *host.world.terrain.mesh;
    const Rect& bounds = mesh.walls().bounds();
    const Vec2 reach{query.radius, query.radius};
    const Vec2 low = bounds.nearestTo(query.from - reach) / spacing;
    const Vec2 high = bounds.nearestTo(query.from + reach) / spacing;
    const Vec2 first{std::ceil(low.x), std::ceil(low.y)};
    const auto columns = static_cast<int>(std::floor(high.x) - first.x) + 1;
    const auto rows = static_cast<int>(std::floor(high.y) - first.y) + 1;
    const ComponentId reachable = mesh.componentAt(host.agent.body.position);
    into.reserve(static_cast<std::size_t>(columns) * rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 at{(first.x + column) * spacing, (first.y + row) * spacing};
            if (distanceSquared(query.from, at) > square(query.radius)) {
                continue;
            }
            const RegionId region = mesh.regions().at(mesh.space().toCells(at));
            if (region.valid() && (!reachable.valid() || mesh.regions().component(region) == reachable)) {
                into.push_back({.hasPlace = true, .at = at});
            }
        }
    }
}

/// One tick of one Choose.
class Chooser {
public:
    explicit Chooser(LeafCall& call)
        : call_(call),
          host_(call.host<AgentHost>()),
          where_(host_.tree[call.node()].formulas[0]),
          score_(host_.tree[call.node()].formulas[1]) {}

    Status run() {
        if (call_.isGiven(AroundPort) && !call_.point(AroundPort)) {
            return call_.report(Status::Failure, NoCentre);
        }
        if (!list()) {
            return Status::Failure;
        }
        const std::optional<Spot> winner = weighAll();
        if (host_.isOutOfPaths() && asksForPaths()) {
            call_.board().note(Value::number(mostPathsInTick), NoteRole::TooManyPaths);
            return Status::Failure;
        }
        if (host_.mustStore(call_, 0, winner)) {
            host_.store(call_, weighing_);
        }
        if (weighing_.options.empty() && call_.isGiven(TagPort)) {
            return call_.report(Status::Failure, NoneWithTag);
        }
        if (!winner) {
            return call_.report(Status::Failure, weighing_.options.empty() ? NoneToChoose : NoneLeft);
        }
        const Vec2 place = rounded(winner->at, thousandths);
        call_.cell(HasWinner) = 1;
        call_.cell(WinnerX) = place.x;
        call_.cell(WinnerY) = place.y;
        call_.cell(WinnerThing) = static_cast<double>(winner->thing.value);
        call_.output(FoundPort, Value::point(place));
        return Status::Success;
    }

private:
    bool refuse(NoteRole fault, double value) {
        call_.board().note(Value::number(value), fault);
        return false;
    }

    bool isKnownKind(const Value& word) const {
        return !call_.slotOf(AmongPort).valid() ||
               std::ranges::any_of(call_.type().ports[AmongPort].choices,
                                   [&](const std::string& kind) { return host_.tree.lexicon.make(kind) == word; });
    }

    /// False, with a fault on the step, if the ports ask for what cannot be had.
    bool list() {
        // A long script makes each candidate count several times.
        constexpr std::size_t termsOfUsualScripts = 50;
        constexpr double finestSpacing = 0.001;
        if (!isKnownKind(call_.input(AmongPort))) {
            return refuse(NoteRole::UnusablePort, AmongPort);
        }
        const Value among = textIn(AmongPort);
        const bool wantsPoints = among == pointsWord;
        const double radius =
            call_.isGiven(RadiusPort) ? call_.number(RadiusPort, -1) : (wantsPoints ? usualRadius : infinity);
        const double spacing = call_.number(SpacingPort);
        if (radius < 0 || (wantsPoints && !(spacing >= finestSpacing && spacing < infinity))) {
            return refuse(NoteRole::UnusablePort, radius < 0 ? RadiusPort : SpacingPort);
        }
        if (call_.isGiven(TagPort) && call_.input(TagPort).type == ValueType::Unset) {
            return refuse(NoteRole::UnusablePort, TagPort);
        }
        if (wantsPoints && areTooMany(radius, spacing)) {
            return refuse(NoteRole::TooManyCandidates, mostCandidates);
        }
        if (!host_.affordCandidates(0)) {
            return false;
        }
        const PlaceQuery query{among, call_.point(AroundPort).value_or(host_.agent.body.position), 0, radius};
        if (wantsPoints) {
            listPoints(host_, query, spacing, weighing_.options);
        } else {
            host_.listCandidates(query, textIn(TagPort), weighing_.options);
        }
        if (!wantsPoints && weighing_.options.size() > mostCandidates) {
            return refuse(NoteRole::TooManyCandidates, mostCandidates);
        }
        const std::size_t terms = where_.terms().size() + score_.terms().size();
        return host_.affordCandidates(weighing_.options.size() * (1 + terms / termsOfUsualScripts));
    }

    /// As the hash of its letters, whichever way a script has made it.
    Value textIn(std::size_t port) const {
        const auto letters = call_.slotOf(port).valid() ? host_.tree.lexicon.spell(call_.input(port)) : std::nullopt;
        return letters ? Value::text(*letters) : call_.input(port);
    }

    bool asksForPaths() const {
        const auto isPath = [](const Term& term) {
            return term.op == Op::Ask && term.function == Function::PathLength;
        };
        return std::ranges::any_of(where_.terms(), isPath) || std::ranges::any_of(score_.terms(), isPath);
    }

    std::optional<Spot> weighAll() {
        conjuncts_ = where_.conjuncts();
        addends_ = score_.addends();
        weighing_.parts.reserve(weighing_.options.size() * std::max<std::size_t>(addends_.size(), 2));
        const ChoiceOption* best = nullptr;
        bool hasFault = false;
        for (std::size_t i = 0; i < weighing_.options.size(); ++i) {
            ChoiceOption& option = weighing_.options[i];
            const Subject it{rounded(option.at, thousandths), option.thing, i};
            option.score = 0;
            if (!option.isRuledOut() && passes(it, option)) {
                score(it, option);
            }
            hasFault = hasFault || option.ruling == Ruling::NoNumber;
            if (!option.isRuledOut() && (best == nullptr || option.score > best->score)) {
                best = &option;
            }
        }
        if (hasFault && !host_.isOutOfPaths()) {
            call_.board().note(Value::number(call_.node().value), NoteRole::ScoreIsNoNumber);
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        weighing_.choice.chosen = decltype(Choice::chosen)(best - weighing_.options.data());
        host_.takeRunnerUp(call_, weighing_);
        return weighing_.winner();
    }

    void addPart(ChoiceOption& option, double value) {
        weighing_.parts.push_back({{}, value});
        ++option.partCount;
    }

    bool passes(const Subject& it, ChoiceOption& option) {
        for (std::size_t test = 0; test < conjuncts_.size(); ++test) {
            if (!holds(conjuncts_[test], it, option)) {
                option.ruling = Ruling::Condition;
                option.test = static_cast<std::uint16_t>(test);
                return false;
            }
        }
        return true;
    }

    /// If two numbers fail a comparison, they become the option's parts.
    bool holds(TermId id, const Subject& it, ChoiceOption& option) {
        const Term& term = where_.term(id);
        if (!isComparison(term.op)) {
            return where_.evaluate(id, call_.board(), &it).isTrue();
        }
        const Value left = where_.evaluate(term.first, call_.board(), &it);
        const Value right = where_.evaluate(term.second, call_.board(), &it);
        if (left.type != ValueType::Number || right.type != ValueType::Number) {
            return compareValues(term.op, left, right, where_.lexicon());
        }
        if (compareNumbers(term.op, left.x, right.x)) {
            return true;
        }
        addPart(option, left.x);
        addPart(option, right.x);
        return false;
    }

    void score(const Subject& it, ChoiceOption& option) {
        double sum = 0;
        for (const Addend& addend : addends_) {
            const Value value = score_.evaluate(addend.term, call_.board(), &it);
            if (!value.isNumeric()) {
                option.ruling = Ruling::NoNumber;
                option.test = static_cast<std::uint16_t>(option.partCount);
                return;
            }
            addPart(option, addend.subtracted ? 0 - value.x : value.x);
            sum += weighing_.parts.back().value;
        }
        const double keep = call_.number(KeepPort);
        const Spot last{{call_.cell(WinnerX), call_.cell(WinnerY)}, Thing::fromNumber(call_.cell(WinnerThing))};
        if (keep != 0 && call_.cell(HasWinner) != 0 && last.isSameAs({it.at, it.thing})) {
            addPart(option, keep);
            sum += keep;
        }
        if (std::isnan(sum)) {
            option.ruling = Ruling::NoNumber;
            option.test = static_cast<std::uint16_t>(addends_.size());
        } else if (sum == -infinity) {
            option.ruling = Ruling::Hopeless;
        } else {
            option.score = sum;
        }
    }

    LeafCall& call_;
    AgentHost& host_;
    const Script& where_;
    const Script& score_;
    std::vector<TermId> conjuncts_;
    std::vector<Addend> addends_;
    Weighing weighing_;
};

Status tickChoose(LeafCall& call) {
    return Chooser(call).run();
}

Port formulaPort(const char* name, ValueType type, Message description) {
    return {.name = name, .type = type, .description = std::move(description), .fallback = "", .isFormula = true};
}

} // namespace

LeafType chooseLeaf(std::vector<std::string> kinds) {
    using enum ValueType;
    kinds.insert(kinds.begin(), {"points", "markers", "doors"});
    return {.name = "Choose",
            .kind = LeafType::Kind::Condition,
            .description =
                Message::tr("Finds the candidate with the highest score. In its scripts, \"it\" is the candidate."),
            .ports = {{"among", Text, Message::tr("The kind of candidate."), std::nullopt, std::move(kinds)},
                      {"found", Point, Message::tr("Gets the winner's place."), "", {}, Access::Write},
                      formulaPort("where", Bool, Message::tr("A script that a candidate must make true.")),
                      formulaPort("score", Number,
                                  Message::tr("A script that gives a candidate's score. Ties go to the first.")),
                      {"around", Point, Message::tr("The centre of the search; by default the agent."), ""},
                      {"radius", Number,
                       Message::tr("Metres from the centre; by default 10 for points, and no limit for the rest."), ""},
                      {"spacing", Number, Message::tr("Metres between points."), "2"},
                      {"tag", Text, Message::tr("Only markers with this tag count."), ""},
                      {"keep", Number, Message::tr("Added to the score of the last winner, against dithering."), "0"}},
            .notes = {{Message::tr("it finds no candidate among %1"), {"among"}},
                      {Message::tr("no candidate is left")},
                      {Message::tr("it has no centre: %1 is %2"), {"&around", "around"}},
                      {Message::tr("it finds no candidate among %1 with the tag %2"), {"among", "tag"}}},
            .cells = ChooserCellCount,
            .tick = tickChoose,
            .remembers = true,
            .isExtension = true,
            .checkLiterals = checkChooseLiterals,
            .hasRunnerUp = true};
}

} // namespace botscope

#include "core/logs/log_scene.h"

#include "core/base/text.h"
#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/logs/log_tree.h"
#include "core/recording/series.h"

namespace botscope {

namespace {

constexpr std::size_t aimKey = 2;

LogHeader::Look lookIn(const LogHeader::Looks& looks, std::string_view key) {
    const auto found = looks.find(lowerCase(key));
    return found != looks.end() ? found->second : LogHeader::Look();
}

Result<std::shared_ptr<const Tree>> compileLiveTree(std::string_view json, std::string_view name) {
    RETURN_IF_FAILED(checkLiveTree(json));
    return compileLogTree(json, liveOriginOf(name));
}

Colour colourInTurn(std::size_t place) {
    constexpr std::array colours{Colour::Green, Colour::Orange, Colour::Violet, Colour::Teal,
                                 Colour::Red,   Colour::Blue,   Colour::Yellow};
    return colours[place % colours.size()];
}

} // namespace

LogScene::LogScene(LogHeader header, LogWarnings& warnings)
    : header_(std::move(header)), warnings_(&warnings), draft_(*header_.scene) {
    std::vector<Squad> planned = std::exchange(draft_.squads, {});
    if (header_.exact) {
        for (Squad& squad : planned) {
            addSquad(std::move(squad));
        }
        meters_ = {0, 1, 2};
    } else {
        startTables();
    }
    for (std::size_t i = 0; i < draft_.labels.size(); ++i) {
        labels_.emplace(draft_.labels[i].pattern(), i);
    }
    for (std::size_t i = 0; i < draft_.totals.size(); ++i) {
        totals_.emplace(Series::ofTotal(draft_.totals[i], draft_).name(), i);
    }
    for (const auto& [name, json] : header_.trees) {
        addTree(name, json);
    }
    for (const MapObject& wall : draft_.map.objects) {
        include(wall.bounds().min);
        include(wall.bounds().max);
    }
    if (!draft_.backdrop.file.empty() && !header_.hasBounds) {
        const Rect& image = draft_.backdrop.bounds;
        draft_.map.bounds = image.including(image.min + Vec2{1, 1});
        header_.hasBounds = true;
    }
}

/// Only what a line uses is declared, so that no view shows what the log does not have.
void LogScene::startTables() {
    const Scene& usual = *header_.scene;
    Tables tables{.stats = usual.stats, .totals = usual.totals};
    for (std::vector<Gauge>* gauges : {&tables.stats, &tables.totals}) {
        for (Gauge& gauge : *gauges) {
            gauge.team = {};
        }
    }
    std::ranges::transform(usual.eventKinds, std::back_inserter(tables.absentEvents), &EventKind::key);
    draft_.setTables(std::move(tables));
    kindOf({"agent"}, false);
    const ShapeList& sight = usual.kinds.front().shapes;
    if (!sight.shapes.empty()) {
        draft_.kinds.front().shapes = declareSight(draft_, sight.numbers[2], sight.numbers[4]);
    }
}

void LogScene::addSquad(Squad squad) {
    SquadIndex& index = squads_.emplace_back(SquadIndex{squad.keys()});
    index.numeric.resize(index.keys.size());
    for (std::size_t slot = 0; slot < index.keys.size(); ++slot) {
        index.slotsByKey.emplace(index.keys[slot], Slot(slot));
    }
    draft_.squads.push_back(std::move(squad));
}

bool LogScene::grows(std::size_t size, std::size_t most) {
    if (size >= most || (!changed_ && growths_ >= mostGrowths)) {
        warnings_->add(Message::tr("there are too many different keys or labels; further ones are left out"));
        return false;
    }
    changed_ = true;
    return true;
}

void LogScene::include(Vec2 place) {
    if (header_.hasBounds) {
        return;
    }
    place = Rect{{}, {}}.grown(largestLogCoordinate).nearestTo(place);
    extent_ = extent_.value_or(Rect{place, place}).including(place);
    changed_ = changed_ || (!draft_.map.bounds.contains(place) && growths_ < mostGrowths);
}

/// A world that has outgrown its first bounds gets room to spare, since it will probably go on.
void LogScene::fitBounds() {
    constexpr double leastMargin = 5;
    constexpr double spareShare = 0.25;
    const Rect extent = extent_.value_or(Rect{{}, {}});
    Rect& bounds = draft_.map.bounds;
    if (header_.hasBounds || (current_ && bounds.contains(extent.min) && bounds.contains(extent.max))) {
        return;
    }
    const double spare = current_ ? spareShare * std::max(extent.width(), extent.height()) : 0;
    const Rect wanted = extent.grown(std::max(spare, draft_.map.objects.empty() ? leastMargin : 1));
    bounds = {rounded(wanted.min, 1), rounded(wanted.max, 1)};
}

const std::shared_ptr<const Scene>& LogScene::current() {
    if (!std::exchange(changed_, false)) {
        return current_;
    }
    ++growths_;
    fitBounds();
    for (std::size_t i = 0; i < squads_.size(); ++i) {
        Squad& squad = draft_.squads[i];
        if (!squad.tree) {
            squad.keysWithoutTree = squads_[i].keys;
        } else if (squad.tree->keys.size() < squads_[i].keys.size()) {
            // No node reads the further keys, so the tree need not be compiled again.
            Tree grown = *squad.tree;
            grown.keys = squads_[i].keys;
            squad.tree = std::make_shared<const Tree>(std::move(grown));
        }
    }
    Scene scene = draft_;
    if (scene.squads.empty()) {
        scene.squads.push_back({.size = 0}); // A stored scene has at least one.
    }
    current_ = std::make_shared<const Scene>(std::move(scene));
    return current_;
}

KindId LogScene::kindOf(const LogLine::Entry& entry, bool isOfThing) {
    if (entry.number && header_.exact && *entry.number < draft_.kinds.size()) {
        return KindId(*entry.number);
    }
    const std::string key = entry.number ? std::to_string(*entry.number) : std::string(trimmed(entry.key));
    if (const KindId known = draft_.findKind(key); known.valid() || !grows(draft_.kinds.size(), mostSquads)) {
        return known.valid() ? known : KindId(0);
    }
    constexpr std::array outlinesOfThings{Outline::Square, Outline::Diamond, Outline::Triangle};
    const std::size_t place = draft_.kinds.size();
    EntityKind kind{.key = key, .colour = colourInTurn(place)};
    if (const KindId usual = header_.scene->findKind(key); usual.valid() && isOfThing) {
        kind = header_.scene->kind(usual);
        kind.shapes = {};
    } else if (isOfThing) {
        kind.outline = outlinesOfThings[place % outlinesOfThings.size()];
    }
    const LogHeader::Look look = lookIn(header_.kindLooks, key);
    if (look.colour != Colour::Inherit) {
        kind.colour = look.colour;
        kind.overridesTeam = true;
    }
    if (look.outline != Outline::ByTeam) {
        kind.outline = look.outline;
        kind.glyph = Glyph::Body;
    }
    draft_.kinds.push_back(std::move(kind));
    return KindId(place);
}

TeamId LogScene::teamOf(std::string_view key) {
    key = trimmed(key);
    const TeamId known = draft_.findTeam(key);
    if (key.empty() || known.valid() || !grows(draft_.teams.size(), mostSquads)) {
        return known;
    }
    const TeamId usual = header_.scene->findTeam(key);
    TeamSpec team =
        usual.valid() ? header_.scene->teams[usual.index()] : TeamSpec{std::string(key), Message::verbatim(key)};
    const LogHeader::Look look = lookIn(header_.teamLooks, key);
    if (look.colour != Colour::Inherit) {
        team.colour = look.colour;
    } else if (!usual.valid() && !key.starts_with('#')) {
        team.colour = parseColour(key).value_or(Colour::Inherit);
    }
    team.outline = look.outline;
    if (EntityKind& plain = draft_.kinds.front(); !header_.exact && !plain.overridesTeam) {
        plain.colour = Colour::Faint; // So that an agent without a team is not taken for one of the first.
    }
    draft_.teams.push_back(std::move(team));
    return TeamId(draft_.teams.size() - 1);
}

double LogScene::radiusOf(KindId kind, TeamId team) const {
    const double ofTeam = lookIn(header_.teamLooks, draft_.keyOf(team)).radius.value_or(draft_.nav.radius);
    return lookIn(header_.kindLooks, draft_.kind(kind).key).radius.value_or(ofTeam);
}

bool LogScene::classify(std::string_view name, Event& event) {
    const Scene& usual = *header_.scene;
    const bool isOwn = !usual.findEventKind(name).valid();
    const bool isNamedByLabel = isOwn && event.label == 0;
    if (isNamedByLabel) {
        event.label = labelOf(name);
    }
    // The kind "other" comes before those that a log names, since a search takes the first for all that lack a label.
    const std::string_view model = isOwn ? "other" : name;
    if (!draft_.findEventKind(model).valid() && usual.findEventKind(model).valid() && grows()) {
        draft_.eventKinds.push_back(usual.eventKind(usual.findEventKind(model)));
    }
    event.kind = draft_.findEventKind(model);
    if (isOwn && !isNamedByLabel && event.kind.valid()) {
        if (!draft_.findEventKind(name).valid() && grows(draft_.eventKinds.size())) {
            EventKind own = draft_.eventKind(event.kind);
            own.key = name;
            own.title = Message::verbatim(name);
            draft_.eventKinds.push_back(std::move(own));
        }
        event.kind = draft_.findEventKind(name);
    }
    return event.kind.valid() && (!isOwn || event.label != 0);
}

Label LogScene::labelOf(std::string_view text) {
    // A game may put a number into each label. That must not use up the growth that agents and keys need, nor store a
    // large map again and again.
    constexpr int mostGrowthsForLabels = mostGrowths / 2;
    constexpr int fewestGrowthsForLabels = 50;
    constexpr std::size_t wallsOfOneGrowth = 500;
    if (const auto known = labels_.find(text); known != labels_.end()) {
        return known->second;
    }
    const auto weight = static_cast<int>(1 + draft_.map.objects.size() / wallsOfOneGrowth);
    const bool isSpent =
        !changed_ && growthsForLabels_ >= std::max(mostGrowthsForLabels / weight, fewestGrowthsForLabels);
    growthsForLabels_ += changed_ || isSpent ? 0 : 1;
    if (!grows(draft_.labels.size(), isSpent ? 0 : mostTableEntries)) {
        return 0;
    }
    draft_.labels.push_back(Message::verbatim(text));
    return labels_.emplace(text, draft_.labels.size() - 1).first->second;
}

LayerId LogScene::layerOf(std::string_view key) {
    constexpr std::size_t roomForOurs = 8;
    const LayerId known = draft_.findLayer(key);
    if (known.valid() || !grows(draft_.layers.size(), LayerId::none - roomForOurs)) {
        return known;
    }
    return draft_.addLayer({.key = std::string(trimmed(key)), .title = Message::verbatim(key), .forAllAgents = true});
}

std::optional<std::size_t> LogScene::totalOf(std::string_view name) {
    if (const auto known = totals_.find(name); known != totals_.end()) {
        return known->second;
    }
    if (!grows(draft_.totals.size(), mostKeys)) {
        return std::nullopt;
    }
    draft_.totals.push_back(
        {.key = std::string(name), .title = Message::verbatim(name), .charted = draft_.totals.empty()});
    return totals_.emplace(name, draft_.totals.size() - 1).first->second;
}

std::optional<std::size_t> LogScene::meterOf(std::size_t key) {
    if (!meters_[key] && grows()) {
        meters_[key] = draft_.meters.size();
        Meter meter = header_.scene->meters[key];
        meter.layer = key == aimKey ? declareAim(draft_) : LayerId();
        draft_.meters.push_back(std::move(meter));
    }
    return meters_[key];
}

void LogScene::needSteering() {
    if (!header_.exact && !draft_.findLayer(forcesLayer).valid() && grows(draft_.labels.size() + behaviourCount)) {
        declareSteering(draft_);
    }
}

void LogScene::needPhases(bool ofEngine) {
    if (!header_.exact && draft_.phases.empty() && grows()) {
        draft_.phases = ofEngine ? enginePhases() : std::vector<Phase>{{"frame", Message::tr("Frame time")}};
    }
}

void LogScene::addTree(std::string_view name, std::string_view json) {
    const std::pair<std::string, std::string> key(name, json);
    auto known = compiled_.find(key);
    if (known == compiled_.end() && compiled_.size() >= mostSquads) {
        warnings_->add(Message::tr("a log may have %1 trees; further ones are left out").arg(mostSquads));
        return;
    }
    if (known == compiled_.end()) {
        auto tree = header_.mayNameFiles ? compileLogTree(json, key.first) : compileLiveTree(json, name);
        known = compiled_.emplace(key, std::move(tree)).first;
    }
    if (const auto& tree = known->second) {
        trees_[std::string(name)] = *tree;
    } else {
        warnings_->add(Message::tr("the tree \"%1\" is left out: %2").arg(name).arg(tree.error().front().message()),
                       name);
    }
}

void LogScene::forgetLaterTrees() {
    trees_.clear();
    for (const auto& [name, json] : header_.trees) {
        addTree(name, json);
    }
}

std::shared_ptr<const Tree> LogScene::treeCalled(std::string_view name) const {
    if (const auto found = trees_.find(name); found != trees_.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(trees_.size());
    for (const auto& [known, tree] : trees_) {
        names.push_back(known);
    }
    warnings_->add(withSuggestion(Message::tr("\"trees\" has no tree \"%1\"").arg(name), name, names), "tree");
    return nullptr;
}

LogScene::Role LogScene::plannedRoleOf(EntityId agent) {
    const Scene& planned = *header_.scene;
    const SquadId squad = planned.plannedSquadOf(AgentId(agent.value));
    if (header_.exact) {
        return {planned.squad(squad).tree, planned.squad(squad).team};
    }
    const bool isPlanned = agent.index() < planned.plannedAgentCount() || planned.squads.size() == 1;
    return {planned.squad(squad).tree, isPlanned ? teamOf(header_.teams[squad.index()]) : TeamId()};
}

SquadId LogScene::squadOf(const Role& role) {
    if (const auto known = roles_.find(role); known != roles_.end()) {
        return known->second;
    }
    if (!grows(squads_.size(), mostSquads)) {
        return {};
    }
    addSquad({.team = role.team, .size = 0, .tree = role.tree});
    return roles_[role] = SquadId(squads_.size() - 1);
}

Slot LogScene::slotOf(SquadId squad, std::string_view key, ValueType type) {
    constexpr std::size_t mostStats = 8;
    constexpr std::size_t mostCharted = 2;
    SquadIndex& index = squads_[squad.index()];
    auto known = index.slotsByKey.find(key);
    if (known == index.slotsByKey.end()) {
        if (!grows(index.keys.size(), mostKeys)) {
            return {};
        }
        known = index.slotsByKey.emplace(key, Slot(index.keys.size())).first;
        index.keys.emplace_back(key);
        index.numeric.push_back(false);
    }
    const Slot slot = known->second;
    if (type == ValueType::Number && !index.numeric[slot.index()]) {
        index.numeric[slot.index()] = true;
        std::vector<Gauge>& stats = draft_.stats;
        const bool takesStats = !header_.exact && header_.scene->stats.empty() && stats.size() < mostStats;
        if (takesStats && std::ranges::count(stats, key, &Gauge::key) == 0 && grows()) {
            stats.push_back(
                {.key = std::string(key), .title = Message::verbatim(key), .charted = stats.size() < mostCharted});
        }
    }
    return slot;
}

bool LogScene::takesScore(SquadId squad, std::string_view key) const {
    constexpr int mostScores = 64;
    const SquadIndex& index = squads_[squad.index()];
    return index.slotsByKey.contains(key) || std::ranges::count_if(index.keys, isScoreKey) < mostScores;
}

Result<NodeId> LogScene::findNode(const Tree& tree, const LogLine::Entry& node) const {
    const std::vector<NodeId> named = node.number ? std::vector<NodeId>() : tree.findNodes(node.key);
    if (named.size() == 1) {
        return named.front();
    }
    if (named.size() > 1) {
        std::vector<Message> ways;
        for (const NodeId one : std::span(named).first(std::min<std::size_t>(named.size(), 3))) {
            const std::string path = tree.pathName(one);
            ways.push_back(
                Message::verbatim('"' + (tree.findNodes(path).size() == 1 ? path : std::to_string(one.value)) + '"'));
        }
        return fail(
            Message::tr("several nodes are called \"%1\", so it is skipped; in place of the name, write one of %2")
                .arg(node.key)
                .arg(Message::list(ways)));
    }
    const auto number = node.number ? std::optional(static_cast<std::int64_t>(*node.number)) : parseInteger(node.key);
    if (!number) {
        std::vector<std::string> names;
        std::ranges::transform(tree.labels, std::back_inserter(names), &NodeLabel::name);
        return fail(withSuggestion(Message::tr("there is no node \"%1\"").arg(node.key), node.key, names));
    }
    if (*number < 0 || *number >= std::ssize(tree.nodes)) {
        return fail(Message::tr("the tree has no node %1; they are numbered from 0 to %2")
                        .arg(*number)
                        .arg(tree.nodes.size() - 1));
    }
    return NodeId(*number);
}

NodeId LogScene::nodeOf(SquadId squad, const LogLine::Entry& node) {
    constexpr std::size_t mostNames = 200'000;
    const Tree* tree = draft_.squad(squad).tree.get();
    if (tree == nullptr) {
        warnings_->add(Message::tr("a node is named, but the agent has no tree; give one with \"tree\" in the header"));
        return {};
    }
    if (node.number && *node.number < tree->nodes.size()) {
        return NodeId(*node.number);
    }
    // A name that is wrong is remembered too, since looking for it takes long. It is told of once.
    ByName<NodeId>& known = squads_[squad.index()].nodes;
    if (const auto found = node.number ? known.end() : known.find(node.key); found != known.end()) {
        return found->second;
    }
    const Result<NodeId> found = findNode(*tree, node);
    if (!found) {
        warnings_->add(found.error().front().cause, node.key);
    }
    if (!node.number && known.size() < mostNames) {
        known.emplace(node.key, found.value_or(NodeId()));
    }
    return found.value_or(NodeId());
}

void LogScene::forgetWrongNames() {
    for (SquadIndex& squad : squads_) {
        std::erase_if(squad.nodes, [](const auto& entry) { return !entry.second.valid(); });
    }
}

void LogScene::noteState(SquadId squad, std::string_view from, std::string_view to) {
    Repertoire& seen = draft_.squads[squad.index()].repertoire;
    const auto placeOf = [&](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(seen.states, name) - seen.states.begin());
    };
    if (placeOf(to) == seen.states.size() && !seen.isFull() && grows()) {
        seen.states.emplace_back(to);
    }
    const std::pair change(placeOf(from), placeOf(to));
    const bool isBetweenListed = std::max(change.first, change.second) < seen.states.size() && from != to;
    if (isBetweenListed && std::ranges::count(seen.changes, change) == 0 && grows()) {
        seen.changes.push_back(change);
    }
}

void LogScene::noteOption(SquadId squad, std::string_view name) {
    Repertoire& seen = draft_.squads[squad.index()].repertoire;
    if (std::ranges::count(seen.options, name) == 0 && !seen.isFull() && grows()) {
        seen.options.emplace_back(name);
    }
}

} // namespace botscope

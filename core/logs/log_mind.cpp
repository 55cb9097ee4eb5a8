#include "core/logs/log_mind.h"

#include "core/frame/common_layers.h"
#include "core/frame/frame_building.h"
#include "core/logs/step_order.h"

#include <ranges>

namespace botscope {

Value LogMind::valueOf(const LogLine::Datum& datum) {
    if (!datum.letters) {
        return datum.value;
    }
    const Value text = (tree() != nullptr ? tree()->lexicon : scene_.plainLexicon()).make(*datum.letters, lists_.texts);
    textsChanged_ = textsChanged_ || !keyOfText(text).empty();
    return text;
}

TextKey LogMind::keyOf(std::string_view text) {
    const TextKey key = lists_.texts.add(text);
    textsChanged_ = textsChanged_ || key.isHash();
    return key;
}

void LogMind::setValue(std::string_view key, const LogLine::Datum& datum) {
    const Slot slot = scene_.slotOf(squad_, key, datum.value.type);
    if (slot.valid()) {
        lists_.values.resize(std::max(lists_.values.size(), slot.index() + 1));
        lists_.values[slot.index()] = valueOf(datum);
    }
}

void LogMind::takeValues(const LogScene& scene, SquadId squad, const MindDraft& lists) {
    const std::shared_ptr<const Tree> oldTree = scene.draft().squad(squad).tree;
    const Lexicon lexicon =
        (oldTree ? oldTree->lexicon : scene.plainLexicon()).with(std::make_shared<const Texts>(lists.texts));
    lists_.values.clear();
    for (std::size_t slot = 0; slot < lists.values.size(); ++slot) {
        const Value& value = lists.values[slot];
        if (value.type != ValueType::Unset) {
            setValue(scene.keysOf(squad)[slot],
                     {value, value.type == ValueType::Text ? lexicon.spell(value) : std::nullopt});
        }
    }
    for (const Activity& activity : lists.activities) {
        if (activity.isState) {
            scene_.noteState(squad_, {}, lists.texts.lettersOf(activity.name));
        } else {
            scene_.noteOption(squad_, lists.texts.lettersOf(activity.name));
        }
    }
}

void LogMind::takeOver(const LogMind& earlier) {
    lists_.texts = earlier.lists_.texts;
    textsChanged_ = true;
    lists_.ownPlace = earlier.lists_.ownPlace;
    lists_.activities = earlier.lists_.activities;
    takeValues(earlier.scene_, earlier.squad_, earlier.lists_);
}

void LogMind::moveTo(SquadId squad) {
    const SquadId old = std::exchange(squad_, squad);
    const std::shared_ptr<const Tree> oldTree = scene_.draft().squad(old).tree;
    takeValues(scene_, old, MindDraft(lists_));
    lists_.writes.clear();
    if (oldTree && tree() != nullptr && oldTree->source == tree()->source) {
        return;
    }
    lists_.steps.clear();
    notes_.clear();
    running_.clear();
    decision_ = {};
    reported_ = false;
    thoughtAt_.reset();
    for (StandingChoice& choice : choices_) {
        choice.head.node = {};
    }
    for (StandingShape& shape : shapes_) {
        shape.look.node = {};
    }
    choicesChanged_ = true;
    shapesChanged_ = true;
}

void LogMind::applyNodes(const LogLine& line) {
    for (const LogLine::Result& result : line.nodes) {
        const NodeId node = scene_.nodeOf(squad_, result.node);
        if (!node.valid() || (result.status == Status::Idle && result.note == 0)) {
            continue;
        }
        if (lists_.steps.size() == mostSteps) {
            scene_.warnings().add(
                Message::tr("a tick may have %1 results of one agent's nodes; further ones are left out")
                    .arg(mostSteps));
            break;
        }
        const Step step{node, result.status, result.note};
        const std::size_t place = lists_.steps.size();
        lists_.steps.push_back(step);
        if (!result.reason.empty()) {
            notes_.push_back({step, place, valueOf({{}, result.reason})});
        }
        for (std::size_t i = 0; result.test && i < LogLine::testSize; ++i) {
            notes_.push_back({step, place, valueOf(line.tests[*result.test + i]), NoteRole::Compared});
        }
    }
    unordered_ = unordered_ || !line.ordered;
    reported_ = true;
}

void LogMind::applyExported(const LogLine& line) {
    for (const LogLine::Change& write : line.writes) {
        const Slot slot = scene_.slotOf(squad_, write.key, ValueType::Unset);
        if (slot.valid() && lists_.writes.size() < mostSteps) {
            lists_.writes.push_back({write.step, slot, valueOf(write.before)});
        }
    }
    if (line.inventory) {
        lists_.inventory.clear();
        for (const auto& [label, amount] : *line.inventory) {
            lists_.inventory.push_back({scene_.labelOf(label), amount});
        }
    }
    const auto takeIfGiven = [&](const ListField& list, auto& own, const auto& given) {
        if (line.givenLists[static_cast<std::size_t>(list.group)]) {
            own = given;
        }
    };
    if (line.givenLists.any()) {
        forEachMindList(takeIfGiven, lists_, line.lists);
    }
    for (const std::string_view text : line.texts) {
        lists_.texts.addByHash(text);
    }
    if (line.intent) {
        intent_ = line.intent;
    }
    if (!line.forces.empty()) {
        scene_.needSteering();
    }
    forces_ = line.forces;
    available_ = line.hasMind;
    statedSinceThought_ = line.sinceThought;
    stated_ = line.decision;
    const auto exists = [&](NodeId node) {
        return !node.valid() || (tree() != nullptr && node.index() < tree()->nodes.size());
    };
    if (stated_ && (!exists(stated_->action) || !exists(stated_->previous))) {
        stated_.reset();
        scene_.warnings().add(Message::tr("\"decision\" names a node that the tree lacks"));
    }
}

void LogMind::beginActivity(std::string_view name, bool isState, Tick tick) {
    const Activity old = lists_.activities.empty() ? Activity() : lists_.activities.front();
    const TextKey key = keyOf(name);
    if ((old.isState && !isState) || (old.name == key && old.isState == isState)) {
        return;
    }
    const TextKey before = old.isState == isState ? old.name : TextKey();
    lists_.activities = {{.name = key, .before = before, .since = tick, .isState = isState}};
    if (isState) {
        scene_.noteState(squad_, lists_.texts.lettersOf(before), name);
    } else {
        scene_.noteOption(squad_, name);
    }
}

void LogMind::forgetScores(const StandingChoice& choice) {
    for (const ChoiceOption& option : choice.options) {
        const std::string key = option.hasPlace ? "" : scoreKeyOf(lists_.texts.lettersOf(option.name));
        if (!key.empty() && scene_.takesScore(squad_, key)) {
            setValue(key, {});
        }
    }
}

void LogMind::applyChoice(const LogLine::Choice& said, Tick tick) {
    const bool hasNode = said.node.number || !said.node.key.empty();
    StandingChoice choice{{.node = hasNode ? scene_.nodeOf(squad_, said.node) : NodeId(),
                           .name = keyOf(said.name.empty() && !hasNode ? "choice" : said.name),
                           .optionCount = static_cast<std::uint32_t>(said.options.size()),
                           .since = tick,
                           .weighed = tick}};
    auto old = std::ranges::find_if(choices_, [&](const StandingChoice& one) {
        return one.head.name == choice.head.name && one.head.node == choice.head.node;
    });
    if (old != choices_.end()) {
        forgetScores(*old);
    }
    for (const LogLine::Option& option : said.options) {
        choice.options.push_back({.name = keyOf(option.name),
                                  .hasPlace = option.at.has_value(),
                                  .at = option.at.value_or(Vec2()),
                                  .score = option.score,
                                  .rejected = keyOf(option.rejected.value_or("")),
                                  .partCount = static_cast<std::uint32_t>(option.parts.size()),
                                  .ruling = option.rejected ? Ruling::Game : Ruling::None});
        for (const auto& [name, value] : option.parts) {
            choice.parts.push_back({keyOf(name), value});
        }
        if (const std::string key = option.at ? "" : scoreKeyOf(option.name);
            !key.empty() && scene_.takesScore(squad_, key)) {
            setValue(key, {std::isnan(option.score) ? Value() : Value::number(option.score)});
        }
    }
    const auto winnerOf = [](const StandingChoice& one) {
        return one.head.chosen.valid() ? one.options[one.head.chosen.index()].name : TextKey();
    };
    if (said.chosen) {
        choice.head.chosen = decltype(choice.head.chosen)(*said.chosen);
    }
    if (old == choices_.end()) {
        if (choices_.size() == mostChoices) {
            scene_.warnings().add(
                Message::tr("an agent may have %1 choices of different names; the oldest ones end").arg(mostChoices));
            choices_.erase(
                std::ranges::min_element(choices_, {}, [](const StandingChoice& one) { return one.head.weighed; }));
        }
        old = choices_.emplace(choices_.end());
    } else if (winnerOf(*old) == winnerOf(choice)) {
        choice.head.since = old->head.since;
    }
    *old = std::move(choice);
    if (old != choices_.begin() || tree() != nullptr) {
        return;
    }
    if (said.chosen) {
        beginActivity(said.options[*said.chosen].name, false, tick);
    } else {
        std::erase_if(lists_.activities, [](const Activity& one) { return !one.isState; });
    }
}

void LogMind::applyDrawings(std::span<const LogLine::Drawing> drawings, Tick tick) {
    shapesChanged_ = true;
    if (drawings.empty()) {
        shapes_.clear();
    }
    std::bitset<LayerId::none + 1> emptied;
    for (const LogLine::Drawing& drawing : drawings) {
        DebugShape look = drawing.look;
        look.layer = scene_.layerOf(drawing.layer);
        if (!look.layer.valid()) {
            continue;
        }
        if (!emptied[look.layer.index()]) {
            emptied.set(look.layer.index());
            std::erase_if(shapes_, [&](const StandingShape& old) {
                return old.look.layer == look.layer && !old.seconds && old.drawnAt != tick;
            });
        }
        if (drawing.numbers.empty()) {
            continue;
        }
        if (shapes_.size() == mostShapes) {
            scene_.warnings().add(
                Message::tr("an agent may have %1 shapes at a time; further ones are left out").arg(mostShapes));
            return;
        }
        look.text = keyOf(drawing.text);
        look.node = drawing.node.number || !drawing.node.key.empty() ? scene_.nodeOf(squad_, drawing.node) : NodeId();
        shapes_.push_back({look, drawing.numbers, tick, drawing.seconds});
    }
}

void LogMind::apply(const LogLine& line, Tick tick) {
    if (line.hasNodes) {
        applyNodes(line);
    }
    for (const auto& [key, datum] : line.values) {
        setValue(key, datum);
    }
    if (line.state && !line.state->name.empty()) {
        beginActivity(line.state->name, true, tick);
        // It is the reason for entering the state, so the first one stands.
        if (TextKey& because = lists_.activities.front().because; because.empty() && !line.state->because.empty()) {
            because = keyOf(line.state->because);
        }
    }
    if (line.choices) {
        choicesChanged_ = true;
        if (line.choices->empty()) {
            std::ranges::for_each(choices_, [this](const StandingChoice& ended) { forgetScores(ended); });
            choices_.clear();
            std::erase_if(lists_.activities, [](const Activity& one) { return !one.isState; });
        }
        for (const LogLine::Choice& choice : *line.choices) {
            applyChoice(choice, tick);
        }
    }
    if (line.drawings) {
        applyDrawings(*line.drawings, tick);
    }
    if (line.path) {
        scene_.needSteering();
        lists_.path = *line.path;
    }
    if (line.body.has("position") && !scene_.header().exact) {
        const auto numbers = std::span(line.body.ownPlace.numbers).first(line.body.ownPlace.count);
        const bool isPlain =
            numbers.size() == 2 && scene_.draft().axes == Axes() && std::isfinite(numbers[0] + numbers[1]);
        lists_.ownPlace.assign(numbers.begin(), isPlain ? numbers.begin() : numbers.end());
    }
    applyExported(line);
}

/// Of a node that has given the same result several times, the last ones get the notes.
void LogMind::attachNotes() {
    lists_.noteValues.clear();
    std::ranges::stable_sort(notes_, {},
                             [](const PendingNote& note) { return std::pair(note.step.node, note.step.status); });
    for (std::size_t step = notes_.empty() ? 0 : lists_.steps.size(); step > 0; --step) {
        const Step& own = lists_.steps[step - 1];
        const auto alike =
            std::ranges::equal_range(notes_, std::pair(own.node, own.status), {}, [](const PendingNote& note) {
                return std::pair(note.step.node, note.step.status);
            });
        // Those that are taken come last, and no longer count as the node's.
        const auto end = std::ranges::partition_point(alike, [](const PendingNote& note) { return !note.isTaken; });
        for (auto note = end; note != alike.begin() && std::prev(note)->result == std::prev(end)->result; --note) {
            PendingNote& taken = *std::prev(note);
            taken.isTaken = true;
            lists_.noteValues.push_back({static_cast<std::uint32_t>(step - 1), taken.value, taken.role});
        }
    }
    std::ranges::reverse(lists_.noteValues);
}

void LogMind::decide(Tick tick) {
    const bool exact = scene_.header().exact;
    if (tree() != nullptr && unordered_) {
        sortSteps(*tree(), lists_.steps);
    }
    if (tree() != nullptr && !exact) {
        completeSteps(*tree(), lists_.steps, running_, reported_);
    }
    if (!scene_.header().dialect.hasTables) {
        attachNotes();
    }
    if (tree() != nullptr && (reported_ || exact)) {
        decision_.update(*tree(), lists_.steps, tick);
        thoughtAt_ = tick;
    } else if (tree() == nullptr && !exact && !lists_.activities.empty()) {
        const Tick since = lists_.activities.front().since;
        decision_ = {.since = since, .started = since, .running = true};
    }
    decision_ = stated_.value_or(decision_);
}

void LogMind::listChoices() {
    lists_.choices.clear();
    lists_.options.clear();
    lists_.scoreParts.clear();
    for (const StandingChoice& choice : choices_) {
        lists_.choices.push_back(choice.head);
        lists_.options.insert(lists_.options.end(), choice.options.begin(), choice.options.end());
        lists_.scoreParts.insert(lists_.scoreParts.end(), choice.parts.begin(), choice.parts.end());
    }
}

void LogMind::listShapes(double seconds) {
    const auto isOver = [&](const StandingShape& shape) { return shape.until && seconds > *shape.until; };
    if (std::erase_if(shapes_, isOver) == 0 && !shapesChanged_) {
        return;
    }
    shapesChanged_ = false;
    lists_.shapes.clear();
    lists_.numbers.clear();
    for (StandingShape& shape : shapes_) {
        if (shape.seconds && !shape.until) {
            shape.until = seconds + *shape.seconds;
        }
        lists_.shapes.push_back(shape.look);
        lists_.numbers.insert(lists_.numbers.end(), shape.numbers.begin(), shape.numbers.end());
    }
}

void LogMind::addTo(Frame& frame, bool logHasForces) {
    decide(frame.tick);
    if (std::exchange(choicesChanged_, false)) {
        listChoices();
    }
    listShapes(frame.seconds);
    lists_.values.resize(frame.scene->squad(squad_).keys().size());
    if (std::exchange(textsChanged_, false) || scene_.header().exact) {
        dropUnusedTexts(lists_);
    }
    if (available_) {
        frame.minds.resize(frame.entities.size());
        Mind& mind = frame.minds.back();
        mind.available = true;
        mind.decision = decision_;
        mind.sinceThought = scene_.header().exact ? statedSinceThought_ : frame.tick - thoughtAt_.value_or(frame.tick);
        storeLists(lists_, mind, frame);
        const bool isPushed = addForces(frame, mind);
        const Intent bySteering = isPushed || !lists_.path.empty() ? Intent::Moves : Intent::Stays;
        mind.intent = intent_.value_or(logHasForces ? bySteering : Intent::Unknown);
    }
    endTick();
}

void LogMind::endTick() {
    stated_.reset();
    lists_.steps.clear();
    lists_.writes.clear();
    notes_.clear();
    forces_.clear();
    reported_ = false;
    unordered_ = false;
}

bool LogMind::addForces(Frame& frame, Mind& mind) const {
    if (forces_.empty()) {
        return false;
    }
    const ForceShapes shapes(*frame.scene);
    bool moves = false;
    for (const LogLine::Force& force : shapes.isDeclared() ? std::span(forces_) : std::span<const LogLine::Force>()) {
        const Vec2 scaled = force.acceleration / ForceShapes::scale;
        frame.shapes.extend(mind.shapes, 1);
        frame.shapes[mind.shapes].back() = shapes.shapeOf(force.behaviour);
        frame.numbers.extend(mind.numbers, 2);
        std::ranges::copy(std::array{scaled.x, scaled.y}, frame.numbers[mind.numbers].last(2).begin());
        moves = moves || drives(force.behaviour);
    }
    return moves;
}

} // namespace botscope

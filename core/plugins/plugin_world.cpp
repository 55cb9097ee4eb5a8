// What a plugin asks about the world, draws into it, and weighs.
#include "core/plugins/plugin_services.h"

namespace botscope::plugin_world {
namespace {

std::string_view lettersIn(const char* letters) {
    return letters != nullptr ? letters : "";
}

bool isUsable(Vec2 point) {
    return checkedPoint(point).type == ValueType::Point;
}

bool isKind(const Tree& tree, std::string_view kind) {
    const auto choose = std::ranges::find(tree.vocabulary->leaves, true, &LeafType::isExtension);
    // A plugin may have replaced Choose with a leaf of its own, and then there is no list to hold the word against.
    return choose == tree.vocabulary->leaves.end() ||
           (kind != "points" && std::ranges::count(choose->ports.front().choices, kind) > 0);
}

/// Texts go into `texts`, which may be null if only the scores are wanted.
Weighing weigh(std::span<const Services::OptionRecord> options, Texts* texts) {
    const auto keyOf = [&](const char* letters) {
        return texts != nullptr ? texts->add(lettersIn(letters)) : TextKey();
    };
    Weighing weighing;
    double highest = -infinity;
    for (const Services::OptionRecord& record : options) {
        const Vec2 at = vectorOf(record.thing.at);
        ChoiceOption option{.name = keyOf(record.name),
                            .hasPlace = record.hasPlace && isUsable(at),
                            .rejected = keyOf(record.rejected),
                            .partCount = record.partCount,
                            .thing = {record.thing.id}};
        option.at = option.hasPlace ? at : Vec2();
        for (const Services::Part& part : std::span(record.parts, record.partCount)) {
            option.score += part.value;
            weighing.parts.push_back({keyOf(part.name), std::isnan(part.value) ? 0 : part.value});
        }
        const bool isRejected = !lettersIn(record.rejected).empty();
        if (std::isnan(option.score) || option.score == -infinity) {
            option.ruling = std::isnan(option.score) ? Ruling::NoNumber : Ruling::Hopeless;
            option.score = 0;
        } else if (!isRejected && option.score > highest) {
            highest = option.score;
            weighing.choice.chosen = decltype(Choice::chosen)(weighing.options.size());
        }
        weighing.options.push_back(option);
    }
    return weighing;
}

} // namespace

void castRay(void* call, const plugin::Point* from, const plugin::Point* to, Services::Hit* hit) {
    const Walls& walls = PluginCall::of(call).host().world.walls();
    if (!walls.bounds().contains(vectorOf(*from)) || !isUsable(vectorOf(*to))) {
        *hit = {true, *from};
        return;
    }
    // The bounds are a wall, so no ray is longer than their diagonal.
    const Vec2 end = vectorOf(*from) + limited(vectorOf(*to) - vectorOf(*from), 2 * length(walls.bounds().size()));
    const auto wall = walls.castRay(vectorOf(*from), end);
    *hit = {false, *to};
    if (wall) {
        const Vec2 at = lerp(vectorOf(*from), end, wall->share);
        *hit = {true, {at.x, at.y}, {wall->normal.x, wall->normal.y}};
    }
}

double pathLength(void* call, const plugin::Point* from, const plugin::Point* to) {
    const Value metres = PluginCall::of(call).host().pathLength(vectorOf(*from), vectorOf(*to));
    return metres.isNumeric() ? metres.x : infinity;
}

std::uint32_t nearby(void* call, const char* kind, double radius, Services::Thing* things, std::uint32_t room) {
    const PluginCall& own = PluginCall::of(call);
    if (!isKind(own.tree(), lettersIn(kind))) {
        own.warn(NoteRole::UnknownKind, kind);
        return 0;
    }
    Candidates all;
    own.host().listCandidates(
        {Value::text(lettersIn(kind)), own.host().agent.body.position, 0, radius >= 0 ? radius : 0}, {}, all);
    std::erase_if(all, [](const ChoiceOption& option) { return option.isRuledOut(); });
    std::ranges::stable_sort(all, std::greater(), &ChoiceOption::score);
    for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), room); ++i) {
        things[i] = {all[i].thing.value, {all[i].at.x, all[i].at.y}};
    }
    return static_cast<std::uint32_t>(all.size());
}

void fact(void* call, std::uint64_t thing, const char* name, plugin::Value* value) {
    const PluginCall& own = PluginCall::of(call);
    const std::vector<Fact>& facts = own.tree().vocabulary->facts;
    const auto found = std::ranges::find(facts, lettersIn(name), &Fact::name);
    if (found == facts.end()) {
        own.warn(NoteRole::UnknownKind, name);
    }
    *value = exported(found != facts.end() ? own.host().factOf({thing}, found - facts.begin()) : Value());
}

void draw(void* call, Services::Form form, const double* numbers, std::uint32_t count, const Services::Style* style) {
    constexpr std::uint32_t colourBits = 0xFFFFFF;
    PluginCall& own = PluginCall::of(call);
    const std::span given(numbers, count);
    const auto isUsableNumber = [](double number) { return isUsable({number, 0}); };
    own.drawnNumbers += count;
    if (form > Services::Form::Text || !isDrawable(static_cast<Form>(form), count) ||
        !std::ranges::all_of(given, isUsableNumber) || own.drawnNumbers > mostDrawnNumbers) {
        own.leaf.board().note(Value::number(mostDrawnNumbers), NoteRole::BadShape);
        return;
    }
    const World& world = own.host().world;
    if (!world.isWatched) {
        return;
    }
    MindDraft& draft = own.host().draw();
    const Colour colour =
        style->colour < 0 ? Colour::Inherit : rgb(static_cast<std::uint32_t>(style->colour) & colourBits);
    draft.shapes.push_back({.form = static_cast<Form>(form),
                            .layer = world.pluginLayer,
                            .filled = style->filled,
                            .node = own.leaf.node(),
                            .colour = colour,
                            .count = count,
                            .text = draft.texts.add(lettersIn(style->text))});
    draft.numbers.insert(draft.numbers.end(), given.begin(), given.end());
}

std::int32_t choose(void* call, const char* name, const Services::OptionRecord* options, std::uint32_t count) {
    PluginCall& own = PluginCall::of(call);
    if (count > mostCandidates) {
        own.leaf.board().note(Value::number(mostCandidates), NoteRole::TooManyCandidates);
        return -1;
    }
    const std::span records(options, count);
    const Weighing scored = weigh(records, nullptr);
    const auto chosen = scored.choice.chosen;
    if (std::ranges::count(scored.options, Ruling::NoNumber, &ChoiceOption::ruling) > 0) {
        own.leaf.board().note(Value::number(own.leaf.node().value), NoteRole::ScoreIsNoNumber);
    }
    std::optional<Spot> winner;
    TextKey winnerName;
    if (chosen.valid()) {
        winner = {scored.options[chosen.index()].at, scored.options[chosen.index()].thing};
        winnerName = Texts().add(lettersIn(records[chosen.index()].name));
    }
    const Phrase topic = own.nextTopic;
    ++own.nextTopic;
    if (own.host().mustStore(own.leaf, topic, winner, winnerName)) {
        Texts& texts = own.host().draw().texts;
        Weighing weighing = weigh(records, &texts);
        weighing.choice.topic = topic;
        weighing.choice.name = texts.add(lettersIn(name).empty() ? std::to_string(topic - firstPluginTopic + 1)
                                                                 : std::string(lettersIn(name)));
        own.host().store(own.leaf, weighing);
    }
    return chosen.valid() ? static_cast<std::int32_t>(chosen.value) : -1;
}

} // namespace botscope::plugin_world

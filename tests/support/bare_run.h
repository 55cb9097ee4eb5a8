// A run with as little as a source can give, and all that is unusual: no tree, no team, no meter, no timings, an uneven
// clock, ids that are far apart, agents that come and go at random, and texts of any length.
#pragma once

#include "core/recording/recorder.h"
#include "tests/support/support.h"

namespace botscope::test {

/// It is in every frame, at x = 10, and its key "mood" has `moodAt`.
constexpr AgentId steadyAgent{4711};

inline std::string moodAt(int tick) {
    return "mood " + std::to_string(tick / 10) + std::string(tick % 50 == 0 ? 9000 : tick % 20, 'o');
}

inline std::shared_ptr<const Scene> bareScene() {
    Scene scene{.game = "bare", .map = {.bounds = {{0, 0}, {50, 50}}}, .origin = Origin::JsonLog};
    scene.squads = {{.size = 0, .keysWithoutTree = {"mood", "tempo"}}, {.size = 0}};
    scene.kinds = {{"robot"}, {"box", Glyph::Crate}};
    scene.eventKinds = {{"beep", Message::verbatim("Beep"), "b", Colour::Teal, Message::fromPattern("%1 beeps")}};
    scene.layers = {{"marks", Message::verbatim("Marks")}};
    return std::make_shared<const Scene>(std::move(scene));
}

inline void addBareMind(Frame& frame, const Member& member, Random& random, Texts& texts) {
    constexpr std::array<std::uint32_t, 9> numbersOfForm{2, 6, 4, 3, 5, 4, 8, 2, 2};
    Mind& mind = frame.minds.emplace_back();
    mind.available = member.agent() == steadyAgent || (member.isAgent() && random.chance(0.8));
    if (!mind.available) {
        return;
    }
    MindDraft draft;
    if (member.squad == SquadId(0)) {
        draft.values = {Lexicon().make(moodAt(frame.tick.value), texts), Value::number(frame.tick.value % 7)};
    }
    for (std::size_t more = random.below(3); more > 0; --more) {
        const std::size_t form = random.below(numbersOfForm.size());
        const TextKey text = texts.add(std::string(random.below(12), 't'));
        draft.shapes.push_back({static_cast<Form>(form),
                                LayerId(0),
                                random.chance(0.5),
                                0,
                                {},
                                Colour::Violet,
                                numbersOfForm[form],
                                text});
        for (std::uint32_t i = 0; i < numbersOfForm[form]; ++i) {
            draft.numbers.push_back(random.between(0, 50));
        }
    }
    storeLists(draft, mind, frame);
}

inline std::vector<FramePtr> bareFrames(int lastTick, Seed seed = {1}) {
    Random random(seed, "bare");
    const auto scene = bareScene();
    std::map<EntityId, Member> members{{entityOf(steadyAgent), {entityOf(steadyAgent), SquadId(0), "Rosie <b>"}}};
    std::vector<FramePtr> frames;
    for (int tick = 0; tick <= lastTick; ++tick) {
        std::erase_if(members,
                      [&](const auto& entry) { return entry.second.agent() != steadyAgent && random.chance(0.02); });
        if (random.chance(0.2)) {
            const EntityId id(steadyAgent.value + 1 + random.below(largestEntityId / 2));
            members[id] = {id, random.chance(0.6) ? SquadId(random.below(2)) : SquadId(),
                           random.chance(0.5) ? "Jörg" : ""};
        }
        Frame frame = Frame::at(scene, Tick(tick));
        frame.seconds = rounded(tick * 0.1 + (tick % 3) * 0.02, thousandths);
        FrameBuilder builder(frame, frames.empty() ? nullptr : frames.back()->roster);
        Texts texts;
        for (const auto& [id, member] : members) {
            const Vec2 at{member.agent() == steadyAgent ? 10 : random.between(20, 50), tick * 0.05};
            builder.add(id, {.kind = KindId(member.isAgent() ? 0 : 1), .position = at, .radius = 0.5}, member.name,
                        member.squad);
            addBareMind(frame, member, random, texts);
        }
        builder.finish();
        frame.texts = Texts::gather({texts.entries().begin(), texts.entries().end()});
        if (tick % 100 == 1) {
            frame.events.push_back({.actor = entityOf(steadyAgent)});
        }
        roundDrawnValues(frame);
        frames.push_back(std::make_shared<const Frame>(std::move(frame)));
    }
    return frames;
}

inline std::shared_ptr<Recording> recordingOf(const std::vector<FramePtr>& frames) {
    auto recording = std::make_shared<Recording>();
    Recorder recorder(recording, false);
    for (const FramePtr& frame : frames) {
        must(recorder.add(frame));
    }
    must(recorder.finish());
    return recording;
}

} // namespace botscope::test

#include "core/analysis/account.h"

#include "core/analysis/logged_mind.h"
#include "core/frame/naming.h"

namespace botscope {

namespace {

/// A history that passes its limit on to the thoughts that it gives.
struct LimitedHistory {
    History whole;
    ReadLimit mayRead;

    std::optional<Thought> operator()(Tick tick) const {
        auto thought = mayRead(tick) ? whole(tick) : std::nullopt;
        if (thought) {
            thought->stored = *this;
        }
        return thought;
    }
};

Message wordsFor(Reaction reaction) {
    switch (reaction) {
    case Reaction::Slows:
        return Message::tr("slowed for %1");
    case Reaction::StepsAside:
        return Message::tr("stepped aside for %1");
    case Reaction::GivesWay:
        return Message::tr("gave way to %1");
    case Reaction::PushesPast:
        return Message::tr("is pushing past %1, after being held up");
    case Reaction::IsPushed:
        return Message::tr("was pushed by %1");
    case Reaction::StaysBehind:
        return Message::tr("stopped behind %1, as near to their common goal as it can get");
    case Reaction::None:
        break;
    }
    return Message::tr("kept clear of %1");
}

Message describeMovement(const Frame& frame, const Mind& mind) {
    if (mind.hindrances.count == 0) {
        return {};
    }
    const Hindrance& first = frame.hindrances[mind.hindrances].front();
    const Thing other = Thing::entity(first.by.value);
    return wordsFor(first.reaction).arg(Message::link(nameOf(other, frame), other.value));
}

} // namespace

std::optional<Account> accountFor(const Recording& recording, const FramePtr& frame, AgentId agent,
                                  const ReadLimit& mayRead) {
    if (frame->mindOf(agent) == nullptr) {
        return std::nullopt;
    }
    auto thought = recording.thoughtOf(frame, agent);
    if (!thought) {
        Account account{emptyTree(), {frame->tick}, {.tick = frame->tick}};
        addLoggedMind(*frame, agent, account.explanation);
        return account;
    }
    if (mayRead) {
        thought->stored = LimitedHistory{thought->stored, mayRead};
    }
    Explanation explanation = explain(*frame->treeOf(agent), *thought, thought->stored);
    if (thought->tick != frame->tick) {
        explanation.thoughtAt = thought->tick;
        explanation.tick = frame->tick;
    }
    addLoggedMind(*frame, agent, explanation);
    explanation.movement = describeMovement(*frame, *frame->mindOf(agent));
    const Tick since = thought->decision.since;
    const bool mayLookBack = !mayRead || (mayRead(since) && mayRead(since - 2));
    std::vector<SightReport> lost = mayLookBack ? findLostSight(recording, *frame, agent) : std::vector<SightReport>();
    for (const SightReport& sight : lost) {
        const auto then = thought->stored(sight.tick - 1);
        const NodeId node = then && then->decision.action.valid() ? then->decision.action : Tree::root;
        Message text = (sight.ray ? Message::tr("it lost sight of %1: %2") : Message::tr("it lost %1: %2"))
                           .arg(sight.name)
                           .arg(sight.reason);
        const auto remembered = sight.tick != thought->decision.since ? std::optional(sight.tick) : std::nullopt;
        explanation.changed.insert(explanation.changed.begin(), {node, node, std::move(text), remembered});
    }
    return Account{frame->sharedTreeOf(agent), std::move(*thought), std::move(explanation), std::move(lost)};
}

} // namespace botscope

#include "core/sim/overrider.h"

#include <ranges>

namespace botscope {
namespace {

bool isInForce(const Override& change, AgentId agent, Tick now) {
    return change.agent == agent && change.ticks.contains(now);
}

} // namespace

Overrider::Overrider(std::span<const Override> ofScene) : recorded_(ofScene.size()) {
    for (const Override& change : ofScene) {
        entries_.push_back({change});
    }
}

std::span<const Order> Overrider::ordersFor(AgentId agent, const Tree& tree, const TreeState& state, Tick now) {
    std::span<Order> orders;
    for (Entry& entry : entries_) {
        if (!isInForce(entry.change, agent, now)) {
            continue;
        }
        if (orders.empty()) {
            entry.orders.assign(tree.nodes.size(), {});
            orders = entry.orders;
        }
        addOrders(tree, entry.change, now, state.statuses, orders);
    }
    return orders;
}

void Overrider::review(AgentId agent, const Trace& trace, Tick now) {
    for (Entry& entry : entries_) {
        const Override& change = entry.change;
        if (!isInForce(change, agent, now) || entry.hasActed) {
            continue;
        }
        entry.hasActed = std::ranges::any_of(trace.noteValues, [&](const NoteValue& noted) {
            if (noted.role != NoteRole::Overridden || noted.value.asPoint().x != change.node.value) {
                return false;
            }
            const Step& step = trace.steps[noted.step];
            return change.kind == Override::Kind::Hold || (step.node == change.node && step.status != Status::Failure);
        });
    }
}

Overrider::Entry* Overrider::runnerUpAt(AgentId agent, NodeId node, Tick now) {
    for (Entry& entry : std::views::reverse(entries_)) {
        const Override& change = entry.change;
        if (isInForce(change, agent, now) && change.kind == Override::Kind::RunnerUp && change.node == node) {
            return &entry;
        }
    }
    return nullptr;
}

void Overrider::save(ArchiveWriter& archive) const {
    for (const Entry& entry : std::span(entries_).first(recorded_)) {
        if (entry.change.kind == Override::Kind::RunnerUp) {
            const Spot spot = entry.ruledOut.value_or(Spot());
            archive(entry.ruledOut.has_value(), spot.at, spot.thing.value);
        }
    }
}

void Overrider::restore(ArchiveReader& archive) {
    entries_.resize(recorded_);
    for (Entry& entry : entries_) {
        entry.hasActed = false;
        if (entry.change.kind == Override::Kind::RunnerUp) {
            bool hasChosen = false;
            Spot spot;
            archive(hasChosen, spot.at, spot.thing.value);
            entry.ruledOut = hasChosen ? std::optional(spot) : std::nullopt;
        }
    }
}

void Overrider::takeOver(const Overrider& before) {
    for (Entry& entry : entries_) {
        if (const auto old = std::ranges::find(before.entries_, entry.change, &Entry::change);
            old != before.entries_.end()) {
            entry = *old;
        }
    }
}

} // namespace botscope

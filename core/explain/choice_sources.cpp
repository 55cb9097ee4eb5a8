// Follows the values that an action reads back to the leaves that found them.
#include "core/explain/choice_facts.h"

#include <ranges>
#include <set>

namespace botscope {
namespace {

class SourceFinder {
public:
    SourceFinder(Inquiry& inquiry, std::span<const Moment> known)
        : inquiry_(inquiry), tree_(inquiry.tree()), known_(known) {
        markFoundKeys();
    }

    void follow(const Moment& reader, int depth) {
        for (const KeyUse& use : tree_.keysUsedBy(reader.node())) {
            if (!use.reads || !mayBeFound_[use.slot.index()] || !followed_.insert(use.slot).second) {
                continue;
            }
            const auto writer = lastWriter(use.slot, reader);
            if (writer && tree_[writer->node()].type == NodeType::Leaf) {
                sources_.push_back(*writer);
            } else if (writer && depth < deepest) {
                follow(*writer, depth + 1);
            }
        }
    }

    std::vector<Moment> take() { return std::move(sources_); }

private:
    /// How many scripts may lie between a leaf and the action.
    static constexpr int deepest = 3;

    /// Those that a leaf writes, or a script that reads such a key. No other is worth a search through the past.
    void markFoundKeys() {
        mayBeFound_.assign(tree_.keys.size(), false);
        const auto isFound = [&](const KeyUse& use) { return use.reads && mayBeFound_[use.slot.index()]; };
        for (int round = 0; round <= deepest; ++round) {
            for (std::size_t i = 0; i < tree_.nodes.size(); ++i) {
                const std::span<const KeyUse> uses = tree_.keysUsedBy(NodeId(i));
                if (tree_.nodes[i].type != NodeType::Leaf && std::ranges::none_of(uses, isFound)) {
                    continue;
                }
                for (const KeyUse& use : uses) {
                    mayBeFound_[use.slot.index()] = mayBeFound_[use.slot.index()] || use.writes;
                }
            }
        }
    }

    bool writes(const Step& step, Slot slot) const {
        const std::span<const KeyUse> uses = tree_.keysUsedBy(step.node);
        const auto use = std::ranges::find(uses, slot, &KeyUse::slot);
        return step.status == Status::Success && !isOverruled(step) && use != uses.end() && use->writes;
    }

    /// Among the first `count` steps of that tick.
    std::optional<Moment> writerIn(const VisitsPtr& visits, std::size_t count, Slot slot) const {
        const Thought& thought = visits->thought();
        for (std::size_t i = count; i > 0; --i) {
            const auto isOwn = [&](const Write& write) { return write.slot == slot && write.step == i - 1; };
            if (writes(thought.steps[i - 1], slot) || std::ranges::any_of(thought.writes, isOwn)) {
                return Moment::at(visits, i - 1);
            }
        }
        return std::nullopt;
    }

    std::optional<Moment> writerAt(Tick tick, Slot slot) {
        const VisitsPtr visits = inquiry_.recall(tick);
        return visits ? writerIn(visits, visits->thought().steps.size(), slot) : std::nullopt;
    }

    bool holds(Tick tick, Slot slot, const Value& value) {
        const VisitsPtr visits = tick > Tick() ? inquiry_.recall(tick) : nullptr;
        return visits && !visits->thought().values.empty() && visits->thought().values[slot.index()] == value;
    }

    /// A tick in which the key took the value, found by doubling and halving. It has the value at `having`.
    Tick whenTaken(Tick having, Slot slot, const Value& value) {
        int leap = 1;
        for (; holds(having - leap, slot, value); leap *= 2) {
            having = having - leap;
        }
        for (Tick lacking = having - leap; having - lacking > 1;) {
            const Tick middle = lacking + (having - lacking) / 2;
            (holds(middle, slot, value) ? having : lacking) = middle;
        }
        return having;
    }

    std::optional<Moment> lastWriter(Slot slot, const Moment& reader) {
        constexpr int nearPast = 2 * ticksPerSecond;
        if (auto writer = writerIn(reader.visits(), reader.index(), slot); writer || !reader.hasValues()) {
            return writer;
        }
        const Value value = reader.valuesAtStart()[slot.index()];
        if (value.type == ValueType::Unset) {
            return std::nullopt;
        }
        for (const Moment& moment : std::views::reverse(known_)) {
            if (writes(moment.step(), slot) && moment.hasValues() && moment.valuesAtEnd()[slot.index()] == value) {
                return moment;
            }
        }
        Tick tick = reader.tick() - 1;
        for (; reader.tick() - tick <= nearPast && holds(tick, slot, value); tick = tick - 1) {
            if (auto writer = writerAt(tick, slot)) {
                return writer;
            }
        }
        return holds(tick, slot, value) ? writerAt(whenTaken(tick, slot, value), slot) : std::nullopt;
    }

    Inquiry& inquiry_;
    const Tree& tree_;
    std::span<const Moment> known_;
    std::vector<bool> mayBeFound_;
    std::set<Slot> followed_;
    std::vector<Moment> sources_;
};

} // namespace

std::vector<Moment> findSources(Inquiry& inquiry, const Moment& action, std::span<const Moment> known) {
    SourceFinder finder(inquiry, known);
    finder.follow(action, 0);
    return finder.take();
}

} // namespace botscope

// What the user has picked: an agent, a node of its tree, a range of ticks, and objects of the map. All views share it.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tick_range.h"
#include "core/behavior/trace.h"

#include <QObject>

#include <optional>
#include <set>

namespace botscope {

class Selection : public QObject {
    Q_OBJECT

public:
    using Objects = std::set<ObjectId>;
    using QObject::QObject;

    AgentId agent() const { return agent_; }
    /// None unless the user asks about one.
    NodeId node() const { return node_; }
    /// Inside the shown tick, the index of the last step that has happened. Nothing stands for the whole tick.
    std::optional<std::size_t> step() const { return step_; }
    /// The blackboard key whose readers and writers are marked.
    Slot key() const { return key_; }
    const std::optional<TickRange>& range() const { return range_; }
    const Objects& objects() const { return objects_; }

    /// Hidden and locked objects cannot be picked on the canvas. That is the editor's affair: a run has them all.
    const Objects& hidden() const { return hidden_; }
    const Objects& locked() const { return locked_; }
    bool canPick(ObjectId object) const { return !hidden_.contains(object) && !locked_.contains(object); }

    /// It grows with each change of the three sets.
    std::uint64_t revision() const { return revision_; }

    void setHiddenAndLocked(Objects hidden, Objects locked) {
        if (hidden != hidden_ || locked != locked_) {
            hidden_ = std::move(hidden);
            locked_ = std::move(locked);
            ++revision_;
            Q_EMIT hiddenOrLockedChanged();
        }
    }

    void setAgent(AgentId agent) {
        if (std::exchange(agent_, agent) == agent) {
            return;
        }
        leaveTree();
        Q_EMIT agentChanged();
    }

    /// Drops all that refers to one particular tree.
    void leaveTree() {
        const bool hadNode = std::exchange(node_, {}).valid();
        step_.reset();
        key_ = {};
        if (hadNode) {
            Q_EMIT nodeChanged();
        }
    }

    void setStep(std::optional<std::size_t> step) {
        if (std::exchange(step_, step) != step) {
            Q_EMIT stepChanged();
        }
    }

    void setKey(Slot key) {
        if (std::exchange(key_, key) != key) {
            Q_EMIT keyChanged();
        }
    }

    void setRange(std::optional<TickRange> range) {
        if (std::exchange(range_, range) != range) {
            Q_EMIT rangeChanged();
        }
    }

    void setNode(NodeId node) {
        if (std::exchange(node_, node) != node) {
            Q_EMIT nodeChanged();
        }
    }

    void setObjects(Objects objects) {
        if (objects == objects_) {
            return;
        }
        objects_ = std::move(objects);
        ++revision_;
        Q_EMIT objectsChanged();
    }

Q_SIGNALS:
    void agentChanged();
    void nodeChanged();
    void stepChanged();
    void keyChanged();
    void rangeChanged();
    void objectsChanged();
    void hiddenOrLockedChanged();

private:
    AgentId agent_{0};
    NodeId node_;
    std::optional<std::size_t> step_;
    Slot key_;
    std::optional<TickRange> range_;
    Objects objects_;
    Objects hidden_;
    Objects locked_;
    std::uint64_t revision_ = 0;
};

} // namespace botscope

// What the user has picked: an agent, a node of its tree, and objects of the map. All views share it.
#pragma once

#include "core/base/diagnostic.h"
#include "core/behavior/trace.h"

#include <QObject>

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
    const Objects& objects() const { return objects_; }

    void setAgent(AgentId agent) {
        if (std::exchange(agent_, agent) == agent) {
            return;
        }
        setNode({});
        Q_EMIT agentChanged();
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
        Q_EMIT objectsChanged();
    }

Q_SIGNALS:
    void agentChanged();
    void nodeChanged();
    void objectsChanged();

private:
    AgentId agent_{0};
    NodeId node_;
    Objects objects_;
};

} // namespace botscope

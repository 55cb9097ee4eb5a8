#include "core/behavior/overrides.h"

#include "core/base/text.h"

#include <cassert>
#include <ranges>

namespace botscope {
namespace {

std::span<const Node> branchAt(const Tree& tree, NodeId node) {
    return std::span(tree.nodes).subspan(node.index(), tree[node].end.index() - node.index());
}

bool onlyWritesKeys(const Node& node) {
    return node.type == NodeType::Script || node.type == NodeType::SetBlackboard ||
           node.type == NodeType::UnsetBlackboard;
}

/// Whether it only tests. One that finds something for later nodes, as Nearest does, cannot be taken as true.
bool isGuard(const Tree& tree, NodeId id) {
    const auto finds = [](const Node& node) {
        return std::ranges::count(node.declaredPorts(), Access::Write, &Port::access) > 0;
    };
    return !acts(tree, id) && std::ranges::none_of(branchAt(tree, id), finds);
}

class OrderWriter {
public:
    OrderWriter(const Tree& tree, const Override& change, std::span<Order> orders)
        : tree_(tree), change_(change), orders_(orders) {}

    void hold() {
        order(change_.node, Order::Kind::Hold);
        if (tree_[change_.node].type != NodeType::State) {
            return;
        }
        const NodeId machine = tree_[change_.node].parent;
        for (NodeId node = machine; node < tree_[machine].end; node = NodeId(node.value + 1)) {
            if (tree_[node].type == NodeType::Transition && tree_[node].target == change_.node) {
                order(node, Order::Kind::Hold);
            }
        }
    }

    /// `statuses` are given only in the first tick.
    void force(std::span<const Status> statuses) {
        if (isGuard(tree_, change_.node) && std::ranges::none_of(branchAt(tree_, change_.node), onlyWritesKeys)) {
            order(change_.node, Order::Kind::Pass);
            return;
        }
        order(change_.node, Order::Kind::Take);
        passGuardsIn(change_.node);
        for (NodeId child = change_.node; child != Tree::root; child = tree_[child].parent) {
            const NodeId parent = tree_[child].parent;
            const bool remembers = isFallback(tree_[parent].type) && !isReactive(tree_[parent].type);
            const bool isElsewhere = !statuses.empty() && statuses[child.index()] != Status::Running;
            order(parent, remembers && isElsewhere ? Order::Kind::Restart : Order::Kind::Take);
            clearWayTo(child);
        }
    }

private:
    void order(NodeId node, Order::Kind kind) { orders_[node.index()] = {kind, change_.node, change_.ticks.to}; }

    /// The conditions that stand before the branch's first action.
    void passGuardsIn(NodeId branch) {
        const Node& node = tree_[branch];
        const bool hasOneWay = isSequence(node.type) || node.role == NodeRole::Decorator ||
                               node.role == NodeRole::SubTree || node.type == NodeType::State;
        if (!hasOneWay) {
            return;
        }
        for (const NodeId child : tree_.childrenOf(branch)) {
            if (acts(tree_, child)) {
                order(child, Order::Kind::Take);
                passGuardsIn(child);
                return;
            }
            if (tree_[child].type != NodeType::Transition && isGuard(tree_, child)) {
                order(child, Order::Kind::Pass);
            }
        }
    }

    void clearWayTo(NodeId child) {
        const NodeId parent = tree_[child].parent;
        const NodeType type = tree_[parent].type;
        if (type == NodeType::StateMachine) {
            withholdTransitionsOf(parent);
            withholdTransitionsOf(child);
            return;
        }
        const std::vector<NodeId> siblings = tree_.childrenOf(parent);
        if (isBranching(type) && child != siblings.front()) {
            order(siblings.front(), child == siblings[1] ? Order::Kind::Pass : Order::Kind::GiveWay);
            return;
        }
        for (const NodeId sibling : siblings) {
            const bool isEarlier = sibling < child;
            if ((isFallback(type) && isEarlier) || (type == NodeType::Utility && sibling != child)) {
                order(sibling, Order::Kind::GiveWay);
            } else if (isSequence(type) && isEarlier && acts(tree_, sibling)) {
                order(sibling, Order::Kind::Skip);
            } else if (isSequence(type) && isEarlier && isGuard(tree_, sibling)) {
                order(sibling, Order::Kind::Pass);
            }
        }
    }

    void withholdTransitionsOf(NodeId owner) {
        for (const NodeId transition : tree_.childrenOf(owner, NodeType::Transition)) {
            order(transition, Order::Kind::GiveWay);
        }
    }

    const Tree& tree_;
    const Override& change_;
    std::span<Order> orders_;
};

} // namespace

void addOrders(const Tree& tree, const Override& change, Tick now, std::span<const Status> statuses,
               std::span<Order> orders) {
    assert(change.ticks.contains(now) && orders.size() == tree.nodes.size() && statuses.size() == orders.size());
    OrderWriter writer(tree, change, orders);
    if (change.kind == Override::Kind::Hold) {
        writer.hold();
    } else if (change.kind == Override::Kind::Force) {
        writer.force(now == change.ticks.from ? statuses : std::span<const Status>());
    }
}

bool acts(const Tree& tree, NodeId node) {
    return std::ranges::any_of(branchAt(tree, node),
                               [](const Node& one) { return one.role == NodeRole::Action && !onlyWritesKeys(one); });
}

Result<void> checkOverride(const Tree& tree, NodeId node, Override::Kind kind) {
    const Node& overridden = tree[node];
    const std::string& name = tree.label(node).name;
    if (kind != Override::Kind::RunnerUp || (overridden.leaf != nullptr && overridden.leaf->hasRunnerUp)) {
        return {};
    }
    if (overridden.type == NodeType::Utility) {
        return fail(Message::tr("to make %1 take its runner-up, hold back the option that wins").arg(name));
    }
    return fail(Message::tr("%1 makes no choice, so it has no runner-up").arg(name));
}

Result<NodeId> findOneNode(const Tree& tree, std::string_view spelling) {
    constexpr std::size_t mostListed = 8;
    const auto number = spelling.starts_with('#') ? parseInteger(spelling.substr(1)) : std::nullopt;
    if (number && *number >= 0 && static_cast<std::size_t>(*number) < tree.nodes.size()) {
        return NodeId(static_cast<std::size_t>(*number));
    }
    const std::vector<NodeId> found = tree.findNodes(spelling);
    if (found.size() == 1) {
        return found.front();
    }
    std::vector<std::string> names;
    if (found.empty()) {
        std::ranges::transform(tree.labels, std::back_inserter(names), &NodeLabel::name);
        return fail(withSuggestion(Message::tr("there is no node \"%1\"").arg(spelling), spelling, names));
    }
    for (const NodeId node : found | std::views::take(mostListed)) {
        names.push_back(spellingOf(tree, node));
    }
    return fail(Message::tr("%1 nodes are called \"%2\"; name one of them, such as %3")
                    .arg(found.size())
                    .arg(spelling)
                    .arg(Message::list(names)));
}

std::string spellingOf(const Tree& tree, NodeId node) {
    std::string ending = tree.label(node).name;
    for (NodeId above = node; above.valid();) {
        if (!ending.starts_with('#') && ending == trimmed(ending) && tree.findNodes(ending) == std::vector{node}) {
            return ending;
        }
        above = tree[above].parent;
        if (above.valid()) {
            ending.insert(0, tree.label(above).name + "/");
        }
    }
    return "#" + std::to_string(node.value);
}

} // namespace botscope

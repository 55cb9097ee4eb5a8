// Records a tree of BehaviorTree.CPP 4 for Botscope: each node's result in each tick, and the blackboards as the tree
// read them. docs/writer-c.md has the guide.
//
//     botscope::TreeRecorder recorder(scope, tree, agentId);
//
// It needs C++17, and record.h with BOTSCOPE_IMPLEMENTATION in one file of the program.
#pragma once

#include "record.h"

#include <behaviortree_cpp/bt_factory.h>
#include <behaviortree_cpp/decorators/subtree_node.h>
#include <behaviortree_cpp/json_export.h>
#include <behaviortree_cpp/xml_parsing.h>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace botscope {

/// Who calls botscope_frame.
enum class Frames : std::uint8_t {
    ByGame,
    /// The recorder does, after each tick of the root, with the steady clock's time.
    EachTick
};

/// Not for games to use.
namespace recorder_impl {

/// A blackboard, and what Botscope puts before its keys.
struct Board {
    std::weak_ptr<BT::Blackboard> blackboard;
    std::string prefix;
};

inline std::vector<const BT::TreeNode*> childrenOf(const BT::TreeNode& node) {
    if (const auto* control = dynamic_cast<const BT::ControlNode*>(&node)) {
        return {control->children().begin(), control->children().end()};
    }
    const auto* decorator = dynamic_cast<const BT::DecoratorNode*>(&node);
    if (decorator != nullptr && decorator->child() != nullptr) {
        return {decorator->child()};
    }
    return {};
}

inline std::string attribute(const std::string& name, const std::string& value) {
    std::string xml = " " + name + "=\"";
    for (const char character : value) {
        const bool isMarkup = character == '&' || character == '<' || character == '>' || character == '"';
        if (isMarkup || character == '\n') {
            xml += "&#" + std::to_string(character) + ";";
        } else {
            xml += character;
        }
    }
    return xml + "\"";
}

/// The library forgets a subtree's _autoremap, so this looks where a new key lands.
inline bool remapsAll(const BT::Blackboard::Ptr& blackboard) {
    const std::string probe = "botscope_probe";
    blackboard->set(probe, 0);
    const bool reachedParent = blackboard->parent() && blackboard->parent()->getEntry(probe);
    for (BT::Blackboard::Ptr owner = blackboard; owner; owner = owner->parent()) {
        owner->unset(probe);
    }
    return reachedParent;
}

/// A tree as Botscope sees it. The library's own XML will not do: it loses the subtrees' names and remapping.
class Outline {
public:
    struct Node {
        const BT::TreeNode* node;
        /// The number after that of its last descendant.
        std::size_t end;
    };

    std::string xml;
    /// Depth first, with the subtrees expanded.
    std::vector<Node> nodes;
    std::vector<Board> boards;

    explicit Outline(const BT::Tree& tree) {
        const BT::Tree::Subtree& main = *tree.subtrees.front();
        // The blackboards above the tree's own hold the keys that it reads as "@key".
        for (BT::Blackboard::Ptr board = main.blackboard; board; board = board->parent()) {
            boards.insert(boards.begin(), {board, ""});
        }
        const std::string mainId = define(main.tree_ID, element(*tree.rootNode(), ""));
        xml = "<root BTCPP_format=\"4\"" + attribute("main_tree_to_execute", mainId) + ">";
        for (const auto& [id, body] : definitions_) {
            xml += "<BehaviorTree" + attribute("ID", id) + ">" + body + "</BehaviorTree>";
        }
        const std::string written = BT::WriteTreeToXML(tree, false, false);
        const std::size_t model = written.find("<TreeNodesModel");
        xml += model == std::string::npos ? "</root>" : written.substr(model);
    }

private:
    /// Gives the ID to call it by. Substitution rules can make two instances of one subtree differ.
    std::string define(std::string id, const std::string& body) {
        while (definitions_.try_emplace(id, body).first->second != body) {
            id += "_";
        }
        return id;
    }

    static std::string portsOf(const BT::NodeConfig& config) {
        std::map<std::string, std::string> ports(config.input_ports.begin(), config.input_ports.end());
        ports.insert(config.output_ports.begin(), config.output_ports.end());
        ports.erase("_autoremap");
        for (const auto& [when, script] : config.pre_conditions) {
            ports[BT::toStr(when)] = script;
        }
        for (const auto& [when, script] : config.post_conditions) {
            ports[BT::toStr(when)] = script;
        }
        std::string text;
        for (const auto& [name, value] : ports) {
            text += attribute(name, value);
        }
        return text;
    }

    /// The attributes that call a subtree.
    std::string call(const BT::SubTreeNode& node, std::size_t number, const std::string& outerPrefix) {
        std::string prefix = outerPrefix + node.name() + "/";
        if (!prefixes_.insert(prefix).second) {
            // As Botscope tells two calls of one name apart.
            prefix = outerPrefix + node.name() + "#" + std::to_string(number) + "/";
        }
        const BT::Blackboard::Ptr& blackboard = node.child()->config().blackboard;
        boards.push_back({blackboard, prefix});
        std::string text = attribute("ID", define(node.subtreeID(), element(*node.child(), prefix)));
        if (node.name() != node.subtreeID()) {
            text += attribute("name", node.name());
        }
        return remapsAll(blackboard) ? text + attribute("_autoremap", "true") : text;
    }

    std::string element(const BT::TreeNode& node, const std::string& prefix) {
        const std::size_t number = nodes.size();
        nodes.push_back({&node, 0});
        const std::string& tag = node.registrationName();
        std::string text = "<" + tag + portsOf(node.config());
        if (const auto* subtree = dynamic_cast<const BT::SubTreeNode*>(&node)) {
            text += call(*subtree, number, prefix) + ">";
        } else {
            text += node.name() == tag ? ">" : attribute("name", node.name()) + ">";
            for (const BT::TreeNode* child : childrenOf(node)) {
                text += element(*child, prefix);
            }
        }
        nodes[number].end = nodes.size();
        return text + "</" + tag + ">";
    }

    std::map<std::string, std::string> definitions_;
    std::set<std::string> prefixes_;
};

inline void recordJson(botscope_log* log, const std::string& key, const nlohmann::json& value) {
    nlohmann::json values;
    values[key] = value;
    botscope_json(log, "values", values.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str());
}

inline void recordValue(botscope_log* log, const std::string& key, const BT::Any& value) {
    nlohmann::json json;
    if (value.empty()) {
        recordJson(log, key, nullptr);
    } else if (value.type() == typeid(bool)) {
        recordJson(log, key, value.cast<bool>());
    } else if (value.castedType() == typeid(double)) {
        botscope_value(log, key.c_str(), value.cast<double>());
    } else if (value.castedType() == typeid(std::int64_t)) {
        botscope_value(log, key.c_str(), static_cast<double>(value.cast<std::int64_t>()));
    } else if (value.isString()) {
        botscope_text(log, key.c_str(), value.cast<std::string>().c_str());
    } else if (BT::JsonExporter::get().toJson(value, json)) {
        if (json.is_object()) {
            json.erase("__type"); // Without it, an x and a y are a point.
        }
        recordJson(log, key, json);
    } else {
        botscope_text(log, key.c_str(), ("(" + BT::demangle(value.type()) + ")").c_str());
    }
}

/// From the first use on, so that the time does not go down when one recorder follows another.
inline double steadySeconds() {
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline botscope_status statusOf(BT::NodeStatus status) {
    switch (status) {
    case BT::NodeStatus::RUNNING:
        return BOTSCOPE_RUNNING;
    case BT::NodeStatus::SUCCESS:
        return BOTSCOPE_SUCCESS;
    case BT::NodeStatus::FAILURE:
        return BOTSCOPE_FAILURE;
    case BT::NodeStatus::SKIPPED:
        return BOTSCOPE_SKIPPED;
    default:
        return BOTSCOPE_HALTED;
    }
}

/// Turns what the library's callbacks tell into calls of the writer.
class Trace {
public:
    Trace(botscope_log* log, const BT::Tree& tree, long long agent, Frames frames)
        : log_(log), agent_(agent), frames_(frames), outline_(tree), running_(outline_.nodes.size()) {
        // Two agents may have different trees of one ID.
        constexpr std::size_t fingerprints = 1000000;
        const std::size_t fingerprint = std::hash<std::string>()(outline_.xml) % fingerprints;
        name_ = tree.subtrees.front()->tree_ID + " #" + std::to_string(fingerprint);
    }

    const Outline& outline() const { return outline_; }

    void beginTick() {
        ticking_ = true;
        for (auto& [number, reported] : background_) {
            reported = false;
        }
        botscope_select(log_, agent_);
        botscope_tree(log_, name_.c_str(), defined_ ? nullptr : outline_.xml.c_str());
        defined_ = true;
        recordBlackboards();
    }

    void returned(std::size_t number, BT::NodeStatus status) {
        if (!ticking_) {
            beginTick(); // The root's own precondition has answered, ahead of its pre-tick callback.
        }
        background_.erase(number);
        recordBackgroundBefore(number, status);
        record(number, status);
        if (number == 0) {
            endTick();
        }
    }

    /// For a ThreadedAction or a CoroActionNode, whose ticks the library does not tell.
    void startedInBackground(std::size_t number) {
        recordBackgroundBefore(number, BT::NodeStatus::RUNNING);
        record(number, BT::NodeStatus::RUNNING);
        background_[number] = true;
    }

    void wasReset(std::size_t number, BT::NodeStatus before) {
        const bool wasInBackground = background_.erase(number) > 0;
        if (wasInBackground && BT::isStatusCompleted(before)) {
            record(number, before);
        } else if (running_[number]) {
            record(number, BT::NodeStatus::IDLE);
            if (number == 0 && !ticking_) {
                endTick(); // The whole tree has been halted, and no tick may follow.
            }
        }
    }

private:
    void record(std::size_t number, BT::NodeStatus status) {
        assert(number < running_.size());
        running_[number] = status == BT::NodeStatus::RUNNING;
        botscope_select(log_, agent_); // A leaf may have recorded something of another agent's.
        botscope_node(log_, std::to_string(number).c_str(), statusOf(status), nullptr);
    }

    /// An action in the background has been ticked once a node that comes after it has returned.
    void recordBackgroundBefore(std::size_t later, BT::NodeStatus laterStatus) {
        auto entry = background_.begin();
        while (entry != background_.end() && entry->first < outline_.nodes[later].end) {
            auto& [number, reported] = *entry;
            // Its thread may have finished just now, after a parent that still runs has looked.
            const bool parentRuns = later < number && laterStatus == BT::NodeStatus::RUNNING;
            const BT::NodeStatus status = parentRuns ? laterStatus : outline_.nodes[number].node->status();
            const bool finished = BT::isStatusCompleted(status);
            if (finished || !reported) {
                record(number, status);
            }
            reported = true;
            entry = finished ? background_.erase(entry) : std::next(entry);
        }
    }

    void recordBlackboards() {
        std::set<std::string> keys;
        for (const Board& board : outline_.boards) {
            const BT::Blackboard::Ptr blackboard = board.blackboard.lock();
            if (!blackboard) {
                continue;
            }
            // These are only its own keys: one that is remapped is stored by the parent.
            for (const BT::StringView key : blackboard->getKeys()) {
                const std::string name(key);
                if (const BT::AnyPtrLocked value = blackboard->getAnyLocked(name)) {
                    recordValue(log_, *keys.insert(board.prefix + name).first, *value.get());
                }
            }
        }
        std::vector<std::string> removed;
        std::set_difference(keys_.begin(), keys_.end(), keys.begin(), keys.end(), std::back_inserter(removed));
        for (const std::string& key : removed) {
            recordJson(log_, key, nullptr);
        }
        keys_ = std::move(keys);
    }

    void endTick() {
        ticking_ = false;
        if (frames_ == Frames::EachTick) {
            botscope_frame(log_, steadySeconds());
        }
    }

    botscope_log* log_;
    long long agent_;
    Frames frames_;
    Outline outline_;
    std::string name_;
    bool defined_ = false;
    bool ticking_ = false;
    /// By node: whether its last result was RUNNING, which tells a halt from a mere reset.
    std::vector<bool> running_;
    /// The actions that run in the background, and whether this tick has their result yet.
    std::map<std::size_t, bool> background_;
    std::set<std::string> keys_;
};

} // namespace recorder_impl

/// Records a tree as that agent's for as long as it lives. Destroy it before the log is closed; the tree may go first.
///
/// It takes every node's post-tick callback and the root's pre-tick callback, of which the library has only one each.
/// With a log that is null it does nothing.
class TreeRecorder {
public:
    TreeRecorder(botscope_log* log, BT::Tree& tree, long long agent = 0, Frames frames = Frames::ByGame) {
        if (log == nullptr || tree.rootNode() == nullptr) {
            return;
        }
        trace_ = std::make_shared<Trace>(log, tree, agent, frames);
        std::map<const BT::TreeNode*, BT::TreeNode::Ptr> owners;
        for (const BT::Tree::Subtree::Ptr& subtree : tree.subtrees) {
            for (const BT::TreeNode::Ptr& node : subtree->nodes) {
                owners[node.get()] = node;
            }
        }
        for (const recorder_impl::Outline::Node& entry : trace_->outline().nodes) {
            attach(owners.at(entry.node));
        }
    }

    TreeRecorder(const TreeRecorder&) = delete;
    TreeRecorder& operator=(const TreeRecorder&) = delete;

    /// The callbacks stay, and do nothing from here on. Clearing them might clear those of a recorder that has
    /// followed.
    ~TreeRecorder() = default;

private:
    using Trace = recorder_impl::Trace;

    /// The callbacks hold the trace weakly, since the tree and its sleeping coroutines may outlive it.
    void attach(const BT::TreeNode::Ptr& node) {
        const std::size_t number = subscriptions_.size();
        const std::weak_ptr<Trace> weak = trace_;
        if (number == 0) {
            node->setPreTickFunction([weak](BT::TreeNode&) {
                if (const auto trace = weak.lock()) {
                    trace->beginTick();
                }
                return BT::NodeStatus::IDLE; // It overrides nothing.
            });
        }
        node->setPostTickFunction([weak, number](BT::TreeNode&, BT::NodeStatus status) {
            if (const auto trace = weak.lock()) {
                trace->returned(number, status);
            }
            return BT::NodeStatus::IDLE;
        });
        const bool inBackground = dynamic_cast<const BT::ThreadedAction*>(node.get()) != nullptr ||
                                  dynamic_cast<const BT::CoroActionNode*>(node.get()) != nullptr;
        // Only the ticking thread starts and resets nodes. An action's own thread makes other changes.
        subscriptions_.push_back(node->subscribeToStatusChange(
            [weak, number, inBackground](BT::TimePoint, const BT::TreeNode&, BT::NodeStatus from, BT::NodeStatus to) {
                const auto trace = weak.lock();
                if (trace && to == BT::NodeStatus::IDLE) {
                    trace->wasReset(number, from);
                } else if (trace && inBackground && from == BT::NodeStatus::IDLE && to == BT::NodeStatus::RUNNING) {
                    trace->startedInBackground(number);
                }
            }));
    }

    std::shared_ptr<Trace> trace_;
    std::vector<BT::TreeNode::StatusChangeSubscriber> subscriptions_;
};

} // namespace botscope

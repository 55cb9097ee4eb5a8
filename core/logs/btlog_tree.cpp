#include "core/logs/btlog_tree.h"

#include "core/base/text.h"
#include "core/behavior/compiler.h"
#include "core/tree_xml/tree_declarations.h"
#include "core/tree_xml/tree_xml.h"

#include <pugixml.hpp>

#include <deque>
#include <map>
#include <set>
#include <sstream>

namespace botscope {

namespace {

/// Goes depth first through each call into its own copy of the subtree. The library writes the copies in that order,
/// while their paths may repeat, or differ from those of the calls.
class InstanceWalk {
public:
    std::vector<pugi::xml_node> nodes;
    /// The place of each call among the nodes, and the path of its copy.
    std::vector<std::pair<NodeId, std::string>> calls;

    explicit InstanceWalk(pugi::xml_node main) {
        for (pugi::xml_node tree = main.next_sibling("BehaviorTree"); !tree.empty();
             tree = tree.next_sibling("BehaviorTree")) {
            unused_[tree.attribute("ID").value()].push_back(tree);
        }
    }

    /// False if that passes the limits of a tree. `path` is that of the copy which the parent stands in.
    bool enter(pugi::xml_node parent, const std::string& path, int depth) {
        for (const pugi::xml_node node : parent.children()) {
            if (node.type() != pugi::node_element) {
                continue;
            }
            if (depth > deepestTree || nodes.size() == mostTreeNodes) {
                return false;
            }
            nodes.push_back(node);
            const bool fits =
                std::string_view(node.name()) == "SubTree" ? call(node, path, depth) : enter(node, path, depth + 1);
            if (!fits) {
                return false;
            }
        }
        return true;
    }

private:
    bool call(pugi::xml_node node, const std::string& outerPath, int depth) {
        nameCall(node, outerPath);
        std::deque<pugi::xml_node>& copies = unused_[node.attribute("ID").value()];
        if (copies.empty()) {
            return true;
        }
        const pugi::xml_node copy = copies.front();
        copies.pop_front();
        const std::string path = copy.attribute("_fullpath").value();
        calls.emplace_back(NodeId(nodes.size() - 1), path);
        return enter(copy, path, depth + 1);
    }

    /// The name of a call stands only in its path. One without a name has "ID::UID" there.
    static void nameCall(pugi::xml_node node, const std::string& outerPath) {
        std::string_view name = node.attribute("_fullpath").value();
        name.remove_prefix(name.starts_with(outerPath + "/") ? outerPath.size() + 1 : name.rfind('/') + 1);
        const bool isUnnamed = name.empty() || name.ends_with(std::string("::") + node.attribute("_uid").value());
        if (!isUnnamed && node.attribute("name").empty()) {
            node.prepend_attribute("name") = std::string(name).c_str();
        }
    }

    std::map<std::string, std::deque<pugi::xml_node>> unused_;
};

Errors unreadableTree(const Message& cause) {
    return fail(Message::tr("its tree cannot be read: %1").arg(cause));
}

void removeRepeats(pugi::xml_node root) {
    std::set<std::string> ids;
    std::vector<pugi::xml_node> needless;
    for (pugi::xml_node tree : root.children("BehaviorTree")) {
        tree.remove_attribute("_fullpath");
        if (!ids.insert(tree.attribute("ID").value()).second) {
            needless.push_back(tree);
        }
    }
    for (const pugi::xml_node model : root.child("TreeNodesModel").children()) {
        const BuiltIn* builtIn = findBuiltIn(model.attribute("ID").value());
        if (builtIn != nullptr && !isAddedToLibrary(builtIn->type)) {
            needless.push_back(model);
        }
    }
    for (const pugi::xml_node node : needless) {
        node.parent().remove_child(node);
    }
}

} // namespace

Result<BtLogTree> readBtLogTree(std::string_view xml, const std::string& name, const Declarations& declarations) {
    // This checks the nesting too, before anything walks down it.
    if (const auto markup = parseTreeMarkup(xml); !markup) {
        return unreadableTree(markup.error().front().message());
    }
    pugi::xml_document document;
    document.load_buffer(xml.data(), xml.size());
    pugi::xml_node root = document.document_element();
    const pugi::xml_node main = root.child("BehaviorTree");
    if (main.empty()) {
        return fail(Message::tr("the file has no <BehaviorTree>"));
    }
    InstanceWalk walk(main);
    if (!walk.enter(main, "", 1)) {
        return fail(Message::tr("with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most")
                        .arg(deepestTree)
                        .arg(mostTreeNodes));
    }
    BtLogTree logged{.blackboards = {{main.attribute("ID").value(), ""}}};
    for (pugi::xml_node node : walk.nodes) {
        if (node.attribute("_uid").empty()) {
            return unreadableTree(Message::tr("<%1> has no _uid").arg(node.name()));
        }
        logged.uids.push_back(static_cast<std::uint16_t>(node.attribute("_uid").as_uint()));
        node.remove_attribute("_uid");
        node.remove_attribute("_fullpath");
    }
    root.remove_attribute("main_tree_to_execute");
    root.append_attribute("main_tree_to_execute") = main.attribute("ID").value();
    removeRepeats(root);
    const std::string declared = formatDeclarations(declarations);
    root.append_buffer(declared.data(), declared.size(), pugi::parse_default | pugi::parse_fragment);
    std::ostringstream text;
    document.save(text, "  ");

    Diagnostics ofAnotherProgram;
    const auto source = parseTreeXml(text.str(), name, ofAnotherProgram);
    if (!source) {
        return unreadableTree(source.error().front().cause);
    }
    const auto tree = compileLoggedTree(*source);
    if (!tree) {
        return unreadableTree(tree.error().front().cause);
    }
    if ((*tree)->nodes.size() != logged.uids.size()) {
        return unreadableTree(Message::tr("two copies of a subtree differ"));
    }
    logged.tree = *tree;
    for (const auto& [call, path] : walk.calls) {
        logged.blackboards.push_back({path, logged.tree->label(call).keyPrefix});
    }
    return logged;
}

Result<std::shared_ptr<const Tree>> compileLoggedTree(std::shared_ptr<const TreeSource> source,
                                                      std::span<const std::string> layout) {
    return compileTree(std::move(source), std::make_shared<const Vocabulary>(Vocabulary{.extensions = false}), layout);
}

} // namespace botscope

#include "core/logs/btlog_tree.h"

#include "core/base/text.h"
#include "core/behavior/compiler.h"
#include "core/tree_xml/tree_markup.h"
#include "core/tree_xml/tree_xml.h"

#include <pugixml.hpp>

#include <map>
#include <set>
#include <sstream>

namespace botscope {

namespace {

using Instances = std::map<std::string, pugi::xml_node>;

/// Depth first, through each call into its own instance. False if that passes the limits of a tree.
bool collect(pugi::xml_node parent, const Instances& instances, int depth, std::vector<pugi::xml_node>& nodes) {
    for (const pugi::xml_node node : parent.children()) {
        if (node.type() != pugi::node_element) {
            continue;
        }
        if (depth > deepestTree || nodes.size() == mostTreeNodes) {
            return false;
        }
        nodes.push_back(node);
        const pugi::xml_attribute path = node.attribute("_fullpath");
        const auto called =
            path && std::string_view(node.name()) == "SubTree" ? instances.find(path.value()) : instances.end();
        if (!collect(called != instances.end() ? called->second : node, instances, depth + 1, nodes)) {
            return false;
        }
    }
    return true;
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
        if (findBuiltIn(model.attribute("ID").value()) != nullptr) {
            needless.push_back(model);
        }
    }
    for (const pugi::xml_node node : needless) {
        node.parent().remove_child(node);
    }
}

} // namespace

Result<BtLogTree> readBtLogTree(std::string_view xml, const std::string& name) {
    // This checks the nesting too, before anything walks down it.
    if (const auto markup = parseTreeMarkup(xml); !markup) {
        return fail(Message::tr("its tree cannot be read: %1").arg(markup.error().front().message()));
    }
    pugi::xml_document document;
    document.load_buffer(xml.data(), xml.size());
    pugi::xml_node root = document.document_element();
    Instances instances;
    for (const pugi::xml_node tree : root.children("BehaviorTree")) {
        instances.emplace(tree.attribute("_fullpath").value(), tree);
    }
    std::vector<pugi::xml_node> nodes;
    if (!instances.contains("")) {
        return fail(Message::tr("the file has no <BehaviorTree>"));
    }
    if (!collect(instances[""], instances, 1, nodes)) {
        return fail(Message::tr("with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most")
                        .arg(deepestTree)
                        .arg(mostTreeNodes));
    }
    BtLogTree tree;
    for (const pugi::xml_node node : nodes) {
        tree.uids.push_back(static_cast<std::uint16_t>(node.attribute("_uid").as_uint()));
    }
    for (pugi::xml_node node : nodes) {
        node.remove_attribute("_uid");
        node.remove_attribute("_fullpath");
    }
    root.remove_attribute("main_tree_to_execute");
    root.append_attribute("main_tree_to_execute") = instances[""].attribute("ID").value();
    removeRepeats(root);
    std::ostringstream text;
    document.save(text, "  ");
    Diagnostics ofAnotherProgram;
    const auto source = parseTreeXml(text.str(), name, ofAnotherProgram);
    if (!source) {
        return fail(Message::tr("its tree cannot be read: %1").arg(source.error().front().cause));
    }
    tree.source = *source;
    return tree;
}

} // namespace botscope

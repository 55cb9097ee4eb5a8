#include "core/logs/log_tree.h"

#include "core/base/text.h"
#include "core/json/json.h"
#include "core/logs/btlog_tree.h"
#include "core/tree_xml/tree_xml.h"

#include <pugixml.hpp>

#include <sstream>

namespace botscope {

namespace {

/// The built-in node that a type stands for in other libraries' words, if that takes so many children. Else null.
const BuiltIn* builtInMeantBy(const std::string& type, std::size_t children) {
    const std::string word = lowerCase(type);
    const std::span<const BuiltIn> all = builtIns();
    const auto found = std::ranges::find_if(
        all, [&](const BuiltIn& one) { return equalsIgnoringCase(one.name, word == "selector" ? "fallback" : word); });
    if (found == all.end() || isAddedToLibrary(found->type) || found->type == NodeType::SubTree) {
        return nullptr;
    }
    const bool fits =
        found->role == NodeRole::Control ? children > 0 : children == (found->role == NodeRole::Decorator ? 1 : 0);
    return fits ? &*found : nullptr;
}

bool isPortName(const std::string& key) {
    const auto isLetter = [](char one) { return std::isalnum(static_cast<unsigned char>(one)) != 0 || one == '_'; };
    return !key.empty() && std::isdigit(static_cast<unsigned char>(key.front())) == 0 && key != "ID" &&
           std::ranges::all_of(key, isLetter);
}

Result<void> addNode(const Json& json, pugi::xml_node parent) {
    JsonFields fields(json);
    const std::string type = fields.text("type", "action");
    const std::string name = fields.text("name", type);
    const Json::array_t& children = fields.list("children");
    if (fields.failed()) {
        return fail(Message::tr("a node of the tree cannot be read: %1").arg(fields.fault()));
    }
    pugi::xml_node node;
    if (const BuiltIn* builtIn = builtInMeantBy(type, children.size())) {
        node = parent.append_child(std::string(builtIn->name).c_str());
    } else {
        const bool isCondition = equalsIgnoringCase(type, "condition");
        const char* leafTag = isCondition ? "Condition" : "Action";
        node = parent.append_child(children.empty() ? leafTag : (children.size() == 1 ? "Decorator" : "Control"));
        // It must not be taken for a built-in node of that name, nor for the tree itself.
        const BuiltIn* namesake = findBuiltIn(type);
        const bool isTaken = namesake != nullptr && !isOfNav2(namesake->type);
        const std::string id = isTaken || type.empty() ? "Other" + type : type;
        node.append_attribute("ID") = id.c_str();
    }
    node.append_attribute("name") = name.c_str();
    for (const auto& [key, text] : fields.unknownKeys()) {
        if (isPortName(key)) {
            node.append_attribute(key.c_str()) =
                json[key].is_string() ? json[key].get_ref<const std::string&>().c_str() : text.c_str();
        }
    }
    for (const Json& child : children) {
        RETURN_IF_FAILED(addNode(child, node));
    }
    return {};
}

} // namespace

Result<std::string> treeXmlOf(const Json& tree) {
    if (tree.is_string() && trimmed(tree.get_ref<const std::string&>()).starts_with('{')) {
        const auto nested = parseJson(tree.get_ref<const std::string&>());
        RETURN_IF_FAILED(nested);
        return treeXmlOf(*nested);
    }
    if (tree.is_string()) {
        return tree.get<std::string>();
    }
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("root");
    root.append_attribute("BTCPP_format") = 4;
    pugi::xml_node main = root.append_child("BehaviorTree");
    main.append_attribute("ID") = "LoggedTree";
    RETURN_IF_FAILED(addNode(tree, main));
    std::ostringstream xml;
    document.save(xml, "  ", pugi::format_indent | pugi::format_no_declaration);
    return xml.str();
}

Result<std::shared_ptr<const Tree>> compileLogTree(std::string_view json, const std::string& name) {
    const auto tree = parseJson(json);
    RETURN_IF_FAILED(tree);
    auto xml = treeXmlOf(*tree);
    RETURN_IF_FAILED(xml);
    Diagnostics ofAnotherProgram;
    const auto source = parseTreeXml(std::move(*xml), name, ofAnotherProgram);
    RETURN_IF_FAILED(source);
    return compileLoggedTree(*source);
}

Result<void> checkLiveTree(std::string_view json) {
    const Json parsed = Json::parse(json, nullptr, false);
    if (parsed.is_string() && lowerCase(parsed.get<std::string>()).contains("<include")) {
        return fail(Message::tr("a tree that comes over a connection cannot include files"));
    }
    return {};
}

std::string liveOriginOf(std::string_view name) {
    std::string origin(name);
    std::ranges::replace_if(
        origin, [](char letter) { return letter == '/' || letter == '\\' || letter == ':' || letter == '\0'; }, '_');
    return origin + " (live)";
}

} // namespace botscope

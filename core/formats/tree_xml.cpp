#include "core/formats/tree_xml.h"

#include "core/base/text.h"

#include <pugixml.hpp>

#include <algorithm>

namespace botscope {
namespace {

bool isElement(const pugi::xml_node& node) {
    return node.type() == pugi::node_element;
}

/// <Action ID="Foo"/> and its like spell out the kind, and give the type as the ID.
bool isExplicitSpelling(std::string_view tag) {
    return tag == "Action" || tag == "Condition" || tag == "Control" || tag == "Decorator";
}

class TreeReader {
public:
    TreeReader(TreeSource& source, Diagnostics& warnings) : source_(source), warnings_(warnings), lines_(source.text) {}

    Result<void> read() {
        pugi::xml_document document;
        const auto parsed =
            document.load_buffer(source_.text.data(), source_.text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            return fail(Message::tr("this is not valid XML: %1").arg(lowerCase(parsed.description())),
                        lines_.place(parsed.offset));
        }
        const pugi::xml_node root = document.document_element();
        if (std::string_view(root.name()) != "root") {
            return fail(Message::tr("this is not a behavior tree: its outermost element must be <root>"),
                        placeOf(root));
        }

        for (const pugi::xml_node& child : root.children()) {
            if (std::string_view(child.name()) == "BehaviorTree") {
                readTree(child);
            } else if (std::string_view(child.name()) == "include") {
                warnings_.push_back(
                    warning(Message::tr("the included file \"%1\" is not read").arg(child.attribute("path").value()),
                            placeOf(child)));
            }
        }
        if (!errors_.empty()) {
            return Errors(std::move(errors_));
        }
        return chooseMain(root);
    }

private:
    Message placeOf(const pugi::xml_node& node) const { return atLine(lines_.line(node.offset_debug())); }

    void readTree(const pugi::xml_node& element) {
        const std::string id = element.attribute("ID").value();
        if (std::count_if(element.begin(), element.end(), isElement) != 1) {
            errors_.push_back(
                error(Message::tr("the tree \"%1\" needs exactly one node at its top").arg(id), placeOf(element)));
            return;
        }
        if (std::erase_if(source_.trees, [&](const SourceTree& tree) { return tree.id == id; }) > 0) {
            warnings_.push_back(
                warning(Message::tr("this tree replaces an earlier one with the ID \"%1\"").arg(id), placeOf(element)));
        }
        source_.trees.push_back({id, readNode(element.find_child(isElement), 1)});
    }

    SourceNode readNode(const pugi::xml_node& element, int depth) {
        SourceNode node{.type = element.name(), .line = lines_.line(element.offset_debug())};
        ++source_.nodeCount;
        const bool spelledOut = isExplicitSpelling(node.type);
        const bool callsTree = node.type == "SubTree";
        if ((spelledOut || callsTree) && element.attribute("ID").empty()) {
            errors_.push_back(error(Message::tr("<%1> needs an ID").arg(node.type), placeOf(element)));
        }
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            if (name == "name") {
                node.name = attribute.value();
            } else if (name == "ID" && (spelledOut || callsTree)) {
                (callsTree ? node.subtree : node.type) = attribute.value();
            } else {
                node.attributes.push_back({attribute.name(), attribute.value()});
            }
        }
        for (const pugi::xml_node& child : element.children()) {
            if (!isElement(child) || !errors_.empty()) {
                continue;
            }
            if (depth == deepestTree) {
                errors_.push_back(
                    error(Message::tr("a tree may be %1 nodes deep at most").arg(deepestTree), placeOf(child)));
            } else {
                node.children.push_back(readNode(child, depth + 1));
            }
        }
        return node;
    }

    Result<void> chooseMain(const pugi::xml_node& root) {
        if (source_.trees.empty()) {
            return fail(Message::tr("the file has no <BehaviorTree>"), placeOf(root));
        }
        const std::string wanted = root.attribute("main_tree_to_execute").value();
        const auto main = std::ranges::find(source_.trees, wanted, &SourceTree::id);
        if (main != source_.trees.end()) {
            source_.main = main - source_.trees.begin();
        } else if (!wanted.empty()) {
            return fail(Message::tr("main_tree_to_execute names \"%1\", but no tree has that ID").arg(wanted),
                        placeOf(root));
        } else if (source_.trees.size() > 1) {
            warnings_.push_back(
                warning(Message::tr("main_tree_to_execute is missing, so the first tree, \"%1\", is taken")
                            .arg(source_.trees.front().id),
                        placeOf(root)));
        }
        return {};
    }

    TreeSource& source_;
    Diagnostics& warnings_;
    LineIndex lines_;
    Diagnostics errors_;
};

} // namespace

Result<std::shared_ptr<const TreeSource>> parseTreeXml(std::string text, const std::string& origin,
                                                       Diagnostics& warnings) {
    auto source = std::make_shared<TreeSource>(TreeSource{origin, std::move(text)});
    const auto read = namingFile(origin, warnings, [&](Diagnostics& own) { return TreeReader(*source, own).read(); });
    if (!read) {
        return fail(read);
    }
    return source;
}

Result<std::shared_ptr<const TreeSource>> loadTreeXml(const Path& path, Diagnostics& warnings) {
    auto text = readText(path, largestTreeFile);
    if (!text) {
        return fail(text);
    }
    return parseTreeXml(std::move(*text), toUtf8(path), warnings);
}

} // namespace botscope

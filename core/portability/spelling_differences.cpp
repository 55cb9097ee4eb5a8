// The differences that show in the text of one element.
#include "core/behavior/extensions.h"
#include "core/behavior/port_text.h"
#include "core/portability/difference_list.h"
#include "core/portability/differences.h"
#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_spelling.h"
#include "core/tree_xml/tree_xml.h"

namespace botscope {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

class SpellingCheck {
public:
    SpellingCheck(const TreeSource& source, std::string_view text, const MarkupElement& root, DifferenceList& list)
        : source_(source),
          text_(text),
          list_(list),
          format_(formatOf(root, text, source.format)),
          isFormatGuessed_(formatOf(root, text, 0) == 0) {}

    void checkFile(const MarkupElement& root) {
        for (const MarkupElement& part : root.children) {
            for (const MarkupElement& child : part.children) {
                if (part.tag == "BehaviorTree") {
                    checkNode(child);
                } else if (part.tag == "TreeNodesModel" && child.tag == "SubTree" && format_ == 4) {
                    checkSubtreeModel(child);
                }
            }
        }
    }

private:
    static Place placeOf(const MarkupElement& node, const MarkupAttribute& attribute) {
        return node.place().inAttribute(attribute.name);
    }

    void checkNode(const MarkupElement& node) {
        const std::string type = writtenTypeOf(node);
        const BuiltIn* builtIn = findBuiltIn(type);
        if (declaredKindOf(node) == DeclaredKind::SubTree) {
            checkCall(node);
        } else if (builtIn != nullptr && !isAddedToLibrary(builtIn->type)) {
            checkBuiltIn(node, *builtIn);
        }
        for (const MarkupAttribute& attribute : node.attributes) {
            if (std::ranges::count(hookAttributes, attribute.name) == 0) {
                continue;
            }
            if (format_ == 3) {
                list_.differs(placeOf(node, attribute), Message::tr("version 3 has no %1").arg(attribute.name));
            } else if (trimmed(attribute.value).empty()) {
                list_.throws(placeOf(node, attribute), Message::tr("%1 is empty").arg(attribute.name));
            }
        }
        for (const MarkupElement& child : node.children) {
            checkNode(child);
        }
    }

    void checkBuiltIn(const MarkupElement& node, const BuiltIn& builtIn) {
        if (!formatHasNode(format_, builtIn.name)) {
            list_.mayThrow(node.place(), Message::tr("version %1 has no %2").arg(format_).arg(builtIn.name));
        }
        if (isFormatGuessed_ && (builtIn.type == NodeType::Retry || builtIn.type == NodeType::Repeat)) {
            list_.differs(node.place(),
                          Message::tr("version 3 repeats within one tick, and version 4 does not. The file has no "
                                      "BTCPP_format, so it is taken to be of version 4"));
        }
        if (builtIn.type == NodeType::ReactiveSequence && format_ == 4) {
            checkReactiveSequence(node);
        }
        const std::vector<Port> ports = allPortsOf(builtIn);
        for (const Attribute& attribute : normalisedNode(node, text_, format_).attributes) {
            const Place place = node.place().inAttribute(attribute.name);
            const auto port = std::ranges::find(ports, attribute.name, &Port::name);
            if (port != ports.end()) {
                checkPort(place, builtIn, *port, attribute);
            } else if (!attribute.name.starts_with('_')) {
                list_.throws(place, Message::tr("%1 has no port \"%2\"").arg(builtIn.name).arg(attribute.name));
            }
        }
    }

    void checkReactiveSequence(const MarkupElement& node) {
        if (std::ranges::count(node.children, "AsyncSequence", &MarkupElement::tag) > 1) {
            list_.throws(node.place(), Message::tr("a ReactiveSequence may have one AsyncSequence at most"));
        }
        for (const MarkupElement& child : node.children) {
            if (const DeclaredKind kind = declaredKindOf(child);
                kind != DeclaredKind::None && kind != DeclaredKind::SubTree) {
                list_.mayThrow(child.place(),
                               Message::tr("under a ReactiveSequence, version 4.10 takes <%1/> but not <%2 ID=\"%1\"/>")
                                   .arg(writtenTypeOf(child))
                                   .arg(child.tag));
            }
        }
    }

    void checkPort(const Place& place, const BuiltIn& builtIn, const Port& port, const Attribute& given) {
        const std::string& value = given.value;
        const bool isKey = keyIn(given).has_value();
        if (value == "=") {
            list_.differs(place, Message::tr("it may take \"=\" for the key %1; write {=}").arg(port.name));
        } else if (isKey && port.namesKey && port.access == Access::Write && format_ == 4) {
            list_.differs(
                place,
                Message::tr("it takes the value of %1 for the name of the key; leave out the braces").arg(value));
        } else if (isKey || builtIn.script.value_or(Port()).name == port.name) {
            return;
        } else if (port.access == Access::Write && !port.namesKey) {
            list_.throws(place, Message::tr("%1 needs a key in braces").arg(port.name));
        } else if (port.type == ValueType::Number) {
            checkCount(place, port, value);
        } else if (!port.choices.empty() && std::ranges::count(port.choices, value) == 0) {
            list_.differs(place, Message::tr("it does not read \"%1\" as Botscope does; write one of %2")
                                     .arg(value)
                                     .arg(Message::list(port.choices)));
        } else if (port.type == ValueType::Bool &&
                   !isOneOf(value, {"0", "1", "true", "True", "TRUE", "false", "False", "FALSE"})) {
            list_.throws(place, Message::tr("\"%1\" is not true or false").arg(value));
        } else if (builtIn.type == NodeType::Switch && value.empty()) {
            list_.differs(place, Message::tr("an empty case matches an empty text, and in Botscope nothing"));
        } else if (value != trimmed(value) || (builtIn.type == NodeType::Loop && hasPaddedItem(value))) {
            list_.differs(place, Message::tr("it keeps the spaces in \"%1\", and Botscope drops them").arg(value));
        } else if (builtIn.name == "LoopInt" && port.name == "queue" && value.contains('.')) {
            list_.differs(place, Message::tr("it takes whole numbers only, and not %1").arg(value));
        }
    }

    static bool hasPaddedItem(std::string_view list) {
        return std::ranges::any_of(split(list, ';'), [](std::string_view item) { return item != trimmed(item); });
    }

    /// Every number that a built-in node takes is a whole one.
    void checkCount(const Place& place, const Port& port, const std::string& value) {
        const auto number = parseNumber(value);
        if (number && !parseInteger(value)) {
            list_.differs(place, Message::tr("it takes whole numbers only, and not %1").arg(value));
        } else if (number.value_or(0) < 0 && port.name.ends_with("msec")) {
            list_.throws(place, Message::tr("%1 cannot be below 0").arg(port.name));
        } else if (value != trimmed(value)) {
            list_.differs(place, Message::tr("it keeps the spaces in \"%1\", and Botscope drops them").arg(value));
        }
    }

    void checkCall(const MarkupElement& node) {
        for (const MarkupAttribute& attribute : node.attributes) {
            const Place place = placeOf(node, attribute);
            const bool isOwn = attribute.name.ends_with("autoremap") || attribute.name == "__shared_blackboard" ||
                               std::ranges::count(hookAttributes, attribute.name) > 0;
            if (attribute.name == "__shared_blackboard" && format_ == 3 && text_.contains("{_")) {
                list_.differs(place, Message::tr("it also shares the keys that start with _, and Botscope does not"));
            } else if (attribute.name.starts_with('_') && !isOwn && isUsedInside(node, attribute.name)) {
                list_.differs(
                    place, Message::tr("it passes no port whose name starts with _, such as %1").arg(attribute.name));
            } else if (format_ == 3 && node.tag == "SubTree" && attribute.value.starts_with('{')) {
                list_.differs(place,
                              Message::tr("in a SubTree, version 3 takes the braces of %1 for a part of the key's name")
                                  .arg(attribute.value));
            } else if (attribute.value == "=") {
                list_.differs(place, Message::tr("it may take \"=\" for the key %1; write {=}").arg(attribute.name));
            }
        }
    }

    bool isUsedInside(const MarkupElement& call, const std::string& key) const {
        const auto called = std::ranges::find(source_.trees, call.valueOf("ID"), &SourceTree::id);
        bool isUsed = false;
        if (called != source_.trees.end() && !isOneOf(key, {"_collapsed", "_description", "_uid", "_fullpath"})) {
            forEachNode(called->root, [&](const SourceNode& node) {
                isUsed = isUsed || std::ranges::any_of(node.attributes,
                                                       [&](const Attribute& one) { return one.value.contains(key); });
            });
        }
        return isUsed;
    }

    void checkSubtreeModel(const MarkupElement& model) {
        for (const MarkupElement& port : model.children) {
            if (directionOf(port) && port.valueOf("default") == "{=}") {
                list_.differs(port.place(),
                              Message::tr("as a default, {=} does not stand for the key %1").arg(port.valueOf("name")));
            }
        }
    }

    const TreeSource& source_;
    std::string_view text_;
    DifferenceList& list_;
    int format_;
    bool isFormatGuessed_;
};

} // namespace

Diagnostics findSpellingDifferences(const TreeSource& source) {
    DifferenceList list;
    const auto check = [&](const std::string& file, std::string_view text) {
        if (const auto root = parseTreeMarkup(text)) {
            list.file = file;
            SpellingCheck(source, text, *root, list).checkFile(*root);
        }
    };
    check(source.origin, source.text);
    for (const IncludedFile& file : source.included) {
        check(file.path, file.text);
    }
    return list.all();
}

} // namespace botscope

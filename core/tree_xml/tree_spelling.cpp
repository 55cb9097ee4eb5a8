#include "core/tree_xml/tree_spelling.h"

#include "core/behavior/node_types.h"

#include <algorithm>
#include <set>
#include <utility>

namespace botscope {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;
constexpr std::array parallelPorts{Renaming{"success_threshold", "success_count"},
                                   Renaming{"failure_threshold", "failure_count"},
                                   Renaming{"threshold", "success_count"}};

bool isOnlyInFormat3(std::string_view type) {
    return type == "SequenceStar" || type == "SubTreePlus" || type == "RetryUntilSuccesful" ||
           type == "ManualSelector" || type.starts_with("BlackboardCheck");
}

bool isDollarKey(std::string_view value) {
    return value.starts_with("${") && value.ends_with('}');
}

/// An attribute of a <SubTree> that format 3 takes for a key, though it has no braces.
bool isBareKey(std::string_view name, std::string_view value) {
    return name != "ID" && name != "name" && !name.starts_with('_') && isXmlName(value);
}

struct FormatEvidence {
    bool ofFormat3 = false;
    bool ofFormat4 = false;
    std::set<std::string> bareValues;
    std::set<std::string> keys;

    void gather(const MarkupElement& node) {
        const bool parallel = writtenTypeOf(node) == "Parallel";
        ofFormat3 = ofFormat3 || isOnlyInFormat3(node.tag) || isOnlyInFormat3(node.valueOf("ID"));
        for (const MarkupAttribute& one : node.attributes) {
            const bool braced = one.value.starts_with('{') && one.value.ends_with('}');
            ofFormat3 = ofFormat3 || isDollarKey(one.value) || one.name == "__shared_blackboard" ||
                        (parallel && one.name.ends_with("threshold"));
            ofFormat4 = ofFormat4 || one.name == "_autoremap" || (node.tag == "SubTree" && braced);
            if (braced || one.name == "output_key") {
                keys.insert(braced ? one.value.substr(1, one.value.size() - 2) : one.value);
            } else if (node.tag == "SubTree" && isBareKey(one.name, one.value)) {
                bareValues.insert(one.value);
            }
        }
        for (const MarkupElement& child : node.children) {
            gather(child);
        }
    }
};

void modernise(SourceNode& node, std::string_view tag) {
    const Attribute* shared = node.attribute("__shared_blackboard");
    if (shared != nullptr && (equalsIgnoringCase(shared->value, "true") || shared->value == "1")) {
        // With one blackboard for both, format 3 passes over the remapping.
        std::erase_if(node.attributes, [](const Attribute& one) { return !one.name.starts_with('_'); });
    }
    const bool failsOnlyWhenHopeless = node.type == "Parallel" && node.attribute("threshold") != nullptr;
    for (Attribute& one : node.attributes) {
        const auto renamed = std::ranges::find(parallelPorts, one.name, &Renaming::first);
        if (node.type == "Parallel" && renamed != parallelPorts.end()) {
            one.name = renamed->second;
        } else if (isDollarKey(one.value)) {
            one.value.erase(0, 1);
        } else if (tag == "SubTree" && isBareKey(one.name, one.value)) {
            one.value = "{" + one.value + "}";
        } else if (one.name == "__shared_blackboard") {
            one.name = "_autoremap";
        }
    }
    if (failsOnlyWhenHopeless && node.attribute("failure_count") == nullptr) {
        node.attributes.push_back({"failure_count", "-1", node.line, node.column});
    }
}

} // namespace

DeclaredKind declaredKindOf(const MarkupElement& node) {
    const auto found = std::ranges::find(kindTags.words, node.tag == "SubTreePlus" ? "SubTree" : node.tag);
    return found == kindTags.words.end() ? DeclaredKind::None
                                         : static_cast<DeclaredKind>(found - kindTags.words.begin());
}

std::string writtenTypeOf(const MarkupElement& node) {
    return declaredKindOf(node) == DeclaredKind::None ? node.tag : node.valueOf("ID");
}

std::string titleOf(const MarkupElement& node) {
    const std::string name = node.valueOf("name");
    return name.empty() ? writtenTypeOf(node) : name;
}

bool formatHasNode(int format, std::string_view type) {
    constexpr std::array newInFormat4{"Script",          "ScriptCondition", "Precondition",    "SequenceWithMemory",
                                      "ParallelAll",     "RunOnce",         "Sleep",           "AsyncSequence",
                                      "AsyncFallback",   "TryCatch",        "UnsetBlackboard", "SkipUnlessUpdated",
                                      "WaitValueUpdate", "WasEntryUpdated"};
    if (format != 3) {
        return !isOnlyInFormat3(type);
    }
    return std::ranges::find(newInFormat4, type) == newInFormat4.end() && !type.starts_with("Loop") &&
           type != "RetryUntilSuccesful";
}

int formatOf(const MarkupElement& root, std::string_view text, int otherwise) {
    if (const MarkupAttribute* stated = root.attribute("BTCPP_format")) {
        return trimmed(stated->value).starts_with('3') ? 3 : 4;
    }
    FormatEvidence evidence;
    evidence.gather(root);
    const bool passesKeysBare =
        std::ranges::any_of(evidence.bareValues, [&](const std::string& word) { return evidence.keys.contains(word); });
    const bool savedByGroot1 = text.contains("<!-- ////////// -->");
    if (evidence.ofFormat3 || (!evidence.ofFormat4 && (passesKeysBare || savedByGroot1))) {
        return 3;
    }
    return evidence.ofFormat4 ? 4 : otherwise;
}

std::string portNameInFormat3(std::string_view type, std::string_view port) {
    const auto renamed = std::ranges::find(parallelPorts, port, &Renaming::second);
    return std::string(type == "Parallel" && renamed != parallelPorts.end() ? renamed->first : port);
}

Message misspeltCondition(const SourceNode& node, std::string_view attribute) {
    // Editors keep such things in attributes that start with an underscore. The first is Botscope's.
    constexpr std::array ofEditors{"_skipIfWhenOn", "_autoremap",  "__shared_blackboard", "_description",
                                   "_uid",          "_fullpath",   "_collapsed",          "_favorite",
                                   "_hardcoded",    "_subtreeOnly"};
    if (std::ranges::count(hookAttributes, attribute) > 0 || std::ranges::count(ofEditors, attribute) > 0) {
        return {};
    }
    const auto lacksUnderscore = [&](std::string_view hook) {
        return hook.ends_with("If") && hook.substr(1) == attribute;
    };
    if (!attribute.starts_with('_') && std::ranges::none_of(hookAttributes, lacksUnderscore)) {
        return {};
    }
    std::vector<std::string> known(hookAttributes.begin(), hookAttributes.end());
    if (!node.subtree.empty()) {
        known.emplace_back("_autoremap");
        if (!likelyMeant(attribute, known) && !attribute.ends_with("If")) {
            return {}; // It is a port of the subtree.
        }
    }
    return withSuggestion(Message::tr("\"%1\" is no pre- or post-condition, so it has no effect").arg(attribute),
                          attribute, known);
}

SourceNode normalisedNode(const MarkupElement& node, std::string_view text, int format) {
    SourceNode source{.type = writtenTypeOf(node),
                      .name = node.valueOf("name"),
                      .line = node.line,
                      .column = node.column,
                      .declared = declaredKindOf(node)};
    if (source.declared == DeclaredKind::SubTree) {
        source.subtree = std::exchange(source.type, "SubTree");
    }
    for (const MarkupAttribute& one : node.attributes) {
        if (one.name != "name" && (one.name != "ID" || source.declared == DeclaredKind::None)) {
            const std::string_view written = text.substr(one.valueBegin, one.valueEnd - one.valueBegin);
            source.attributes.push_back({one.name == "__autoremap" ? "_autoremap" : one.name, one.value, one.line,
                                         one.column, std::string(written == one.value ? "" : written)});
        }
    }
    if (format == 3) {
        modernise(source, node.tag);
    }
    return source;
}

} // namespace botscope

#include "core/tree_xml/tree_models.h"

#include "core/behavior/extensions.h"
#include "core/tree_xml/tree_spelling.h"

namespace botscope {
namespace {

std::string attributeText(std::string_view name, std::string_view value) {
    return " " + std::string(name) + "=\"" + escapeXml(value) + "\"";
}

std::string indented(const std::string& lines, std::string_view indentation) {
    std::string result;
    for (const std::string_view line : split(lines, '\n')) {
        result.append(indentation).append(line).append("\n");
    }
    return result;
}

std::string typeNameOf(ValueType type) {
    switch (type) {
    case ValueType::Bool:
        return "bool";
    case ValueType::Number:
        return "double";
    case ValueType::Point:
        return "Point";
    case ValueType::Text:
        return "std::string";
    default:
        return "";
    }
}

} // namespace

std::optional<PortDirection> directionOf(const MarkupElement& port) {
    return port.tag == "bidirectional_port" ? PortDirection::InOut : portTags.find(port.tag);
}

NodeModel readModel(const MarkupElement& entry) {
    NodeModel model{.id = entry.valueOf("ID"), .kind = declaredKindOf(entry)};
    for (const MarkupElement& child : entry.children) {
        if (const auto direction = directionOf(child)) {
            const MarkupAttribute* fallback = child.attribute("default");
            model.ports.push_back({child.valueOf("name"), *direction, child.valueOf("type"),
                                   fallback != nullptr ? std::optional(fallback->value) : std::nullopt,
                                   std::string(trimmed(child.words))});
        } else if (child.tag == "description") {
            model.description = trimmed(child.words);
        }
        for (const MarkupElement& metadata : child.children) {
            if (const MarkupAttribute* description = metadata.attribute("description")) {
                model.description = description->value;
            }
        }
    }
    return model;
}

PortModel modelOf(const Port& port) {
    std::string description = port.description.text();
    if (!port.choices.empty()) {
        description += " " + Message::tr("One of: %1.").arg(Message::list(port.choices)).text();
    }
    return {port.name, port.access == Access::Write ? PortDirection::Output : PortDirection::Input,
            typeNameOf(port.isFormula ? ValueType::Text : port.type), port.fallback, description};
}

NodeModel modelOf(const LeafType& leaf) {
    NodeModel model{.id = leaf.name,
                    .kind = leaf.kind == LeafType::Kind::Action ? DeclaredKind::Action : DeclaredKind::Condition,
                    .description = leaf.description.text()};
    for (const Port& port : leaf.ports) {
        model.ports.push_back(modelOf(port));
    }
    return model;
}

std::string formatPort(const PortModel& port) {
    const std::string tag(portTags[port.direction]);
    return "<" + tag + attributeText("name", port.name) + (port.type.empty() ? "" : attributeText("type", port.type)) +
           (port.fallback ? attributeText("default", *port.fallback) : "") +
           (port.description.empty() ? "/>" : ">" + escapeXml(port.description, '\0') + "</" + tag + ">");
}

std::string formatModel(const NodeModel& model, std::string_view indentation) {
    std::string content;
    for (const PortModel& port : model.ports) {
        content += indented(formatPort(port), indentation);
    }
    if (!model.description.empty()) {
        const std::string entry = "<Metadata" + attributeText("description", model.description) + "/>";
        content += indented("<MetadataFields>\n" + indented(entry, indentation) + "</MetadataFields>", indentation);
    }
    const std::string tag(kindTags[model.kind]);
    return "<" + tag + attributeText("ID", model.id) + (content.empty() ? "/>" : ">\n" + content + "</" + tag + ">");
}

std::string formatModelFile(const Vocabulary& vocabulary) {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<root BTCPP_format=\"4\">\n  <TreeNodesModel>\n";
    for (const LeafType& leaf : vocabulary.leaves) {
        text += indented(formatModel(modelOf(leaf), "  "), "    ");
    }
    for (const BuiltIn& builtIn : builtIns()) {
        if (isExtension(builtIn.type) && std::ranges::count(vocabulary.leaves, builtIn.name, &LeafType::name) == 0) {
            NodeModel model{.id = std::string(builtIn.name),
                            .kind = kindOf(builtIn.role),
                            .description = builtIn.description.text()};
            std::ranges::transform(allPortsOf(builtIn), std::back_inserter(model.ports),
                                   [](const Port& port) { return modelOf(port); });
            text += indented(formatModel(model, "  "), "    ");
        }
    }
    return text + "  </TreeNodesModel>\n</root>\n";
}

} // namespace botscope

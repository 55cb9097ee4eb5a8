#include "core/tree_xml/tree_declarations.h"

#include "core/base/text.h"
#include "core/behavior/node_types.h"

#include <utility>

namespace botscope {

bool isDeclaration(const MarkupElement& element) {
    return element.tag == "ScriptEnum" || element.tag == "ActsLike";
}

Result<void> readDeclaration(const MarkupElement& element, Declarations& declarations) {
    if (element.tag == "ScriptEnum") {
        return declareEnum(element.valueOf("name"), element.valueOf("value"), declarations);
    }
    return declareLikeness(element.valueOf("ID"), element.valueOf("like"), declarations);
}

std::string formatDeclarations(const Declarations& declarations) {
    std::string text;
    for (const auto& [name, number] : declarations.enums) {
        text += "<ScriptEnum name=\"" + escapeXml(name) + "\" value=\"" + std::to_string(number) + "\"/>\n";
    }
    for (const auto& [type, like] : declarations.actsLike) {
        text += "<ActsLike ID=\"" + escapeXml(type) + "\" like=\"" + escapeXml(like) + "\"/>\n";
    }
    return text;
}

Result<void> declareEnum(std::string_view name, std::string_view number, Declarations& declarations) {
    name = trimmed(name);
    if (!isXmlName(name) || name.find_first_of("-.:") != std::string_view::npos) {
        return fail(Message::tr("\"%1\" cannot be the name of an enum").arg(name));
    }
    const auto value = parseInteger(number);
    if (!value || !std::in_range<int>(*value)) {
        return fail(Message::tr("the enum %1 needs a whole number, and not \"%2\"").arg(name).arg(number));
    }
    declarations.enums[std::string(name)] = static_cast<int>(*value);
    return {};
}

Result<void> declareLikeness(std::string_view type, std::string_view like, Declarations& declarations) {
    type = trimmed(type);
    const BuiltIn* namesake = findBuiltIn(type);
    if (type.empty() || (namesake != nullptr && !isAddedToLibrary(namesake->type))) {
        return fail(Message::tr("only an unknown type of node can act like another, and not \"%1\"").arg(type));
    }
    const std::vector<std::string> known = imitableNodes();
    const auto found =
        std::ranges::find_if(known, [&](const std::string& one) { return equalsIgnoringCase(one, trimmed(like)); });
    if (found == known.end()) {
        Message cause =
            Message::tr("\"%1\" is no built-in control or decorator that %2 can act like").arg(like).arg(type);
        return fail(withSuggestion(std::move(cause), like, known));
    }
    declarations.actsLike[std::string(type)] = *found;
    return {};
}

} // namespace botscope

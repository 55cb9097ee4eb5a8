// The ways in which BehaviorTree.CPP's XML spells nodes, in format 3 and in format 4.
#pragma once

#include "core/base/names.h"
#include "core/behavior/tree_source.h"
#include "core/tree_xml/tree_markup.h"

namespace botscope {

/// The tags of the explicit spelling and of models.
constexpr Names<DeclaredKind, 6> kindTags{{"", "Action", "Condition", "Control", "Decorator", "SubTree"}};

/// None for the compact spelling.
DeclaredKind declaredKindOf(const MarkupElement& node);
/// In whichever spelling it stands; of a <SubTree>, the tree that it calls.
std::string writtenTypeOf(const MarkupElement& node);
/// Its name, or else its type.
std::string titleOf(const MarkupElement& node);

/// Whether a file of this format can have the built-in node.
bool formatHasNode(int format, std::string_view type);
/// What <root> states; else 3 if the file has a spelling of that format only; else `otherwise`.
int formatOf(const MarkupElement& root, std::string_view text, int otherwise = 4);
/// What format 3 calls a port of a built-in node.
std::string portNameInFormat3(std::string_view type, std::string_view port);

/// A remark if the attribute seems meant as a pre- or post-condition, but is none. Otherwise it is empty.
Message misspeltCondition(const SourceNode& node, std::string_view attribute);

/// The node without its children, as format 4 would spell it.
SourceNode normalisedNode(const MarkupElement& node, std::string_view text, int format);

} // namespace botscope

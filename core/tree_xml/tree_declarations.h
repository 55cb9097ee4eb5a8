// Declarations as they stand in a tree file, among the children of <root>, where BehaviorTree.CPP passes over them:
//
//     <ScriptEnum name="CALM" value="1"/>
//     <ActsLike ID="Selector" like="ReactiveFallback"/>
#pragma once

#include "core/behavior/tree_source.h"
#include "core/tree_xml/tree_markup.h"

namespace botscope {

bool isDeclaration(const MarkupElement& element);
Result<void> readDeclaration(const MarkupElement& element, Declarations& declarations);
/// One element a line.
std::string formatDeclarations(const Declarations& declarations);

/// Each checks what the user has written before it adds it.
Result<void> declareEnum(std::string_view name, std::string_view number, Declarations& declarations);
Result<void> declareLikeness(std::string_view type, std::string_view like, Declarations& declarations);

} // namespace botscope

// The edits of a tree file that need to know what its elements mean. One that is refused says why in the text's errors.
#pragma once

#include "core/tree_edit/tree_catalog.h"
#include "core/tree_edit/tree_text.h"

namespace botscope {

/// A file with one empty tree.
TreeText newTreeText();
/// The paths of the <BehaviorTree> elements.
std::vector<NodePath> treesIn(const TreeText& text);
/// The path of the last tree with that ID; empty if there is none.
NodePath findTree(const TreeText& text, std::string_view id);

/// Whether a tree or a node has room for another child.
bool hasRoom(const TreeText& text, const NodeCatalog& catalog, const NodePath& parent);
/// The nearest place before or after the node where there is room: beside it, or else beside the decorators above it.
std::optional<NodePath> placeBeside(const TreeText& text, const NodeCatalog& catalog, NodePath node, bool after);
/// Adds nodes inside `near` if it has room, else after it. A lone top node is put into a Sequence to make room.
/// Gives the path of the first.
NodePath addNear(TreeText& text, const NodeCatalog& catalog, NodePath near, const NodeFragment& fragment, bool inside);

/// Keeps its name, its conditions, its children, and the ports that the new type has too.
void changeType(TreeText& text, const NodePath& node, const NodeEntry& old, const NodeEntry& wanted);

bool isSwitchedOff(const MarkupElement& node);
/// Writes _skipIf="true". An earlier condition is kept under another name, and switching on puts it back.
void switchBranch(TreeText& text, const NodePath& node, bool on);
/// The attribute in which a branch that is switched off keeps its condition.
constexpr std::string_view keptSkipIf = "_skipIfWhenOn";

/// Each gives the path of the new tree. The tree that was run before still is.
NodePath addTree(TreeText& text, const NodeCatalog& catalog, const std::string& id, std::string_view content = {});
/// The call that takes the node's place shares all keys with its caller.
NodePath extractSubtree(TreeText& text, const NodeCatalog& catalog, const NodePath& node, const std::string& id);
/// Renames a tree, and with it its calls, its model and main_tree_to_execute.
void renameTree(TreeText& text, const NodeCatalog& catalog, const NodePath& tree, const std::string& id);
/// Removes a tree and its model.
void removeTree(TreeText& text, const NodePath& tree);

/// Adds the model, or brings the file's entry for `oldId` in line with it and renames the nodes of that type.
void setModel(TreeText& text, const std::string& oldId, const NodeModel& model);

/// What the file itself declares. A declaration that cannot be read is left out.
Declarations declarationsIn(const TreeText& text);
void setDeclarations(TreeText& text, const Declarations& declarations);

} // namespace botscope

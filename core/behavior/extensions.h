// Botscope's own nodes, such as StateMachine and Choose, and those of Nav2. A file may already use their names for
// nodes of its own, and then its own win.
#pragma once

#include "core/behavior/node_types.h"
#include "core/behavior/tree_source.h"

namespace botscope {

/// The ports of a built-in node, with its script first.
std::vector<Port> allPortsOf(const BuiltIn& builtIn);

/// Whether the file has a tree of that name, or a model of a node that has other ports or is of another kind than ours.
bool hasOwnNode(const TreeSource& source, std::string_view type, NodeRole role, std::span<const Port> ports);

/// Why a node cannot be the extension whose name it has: it lacks a port or a child, or stands in the wrong place.
/// Empty if it can. `parent` is Foreign for the root.
Message misfitOf(const SourceNode& node, NodeType type, std::span<const Port> ports, NodeType parent);

DeclaredKind kindOf(NodeRole role);

} // namespace botscope

// The words that a port or a script of the selected node can be completed with.
#pragma once

#include "widgets/tree_editor/tree_editing.h"
#include "widgets/tree_editor/value_field.h"

namespace botscope {

QList<ValueField::Completion> completionsFor(const TreeEditing& editing, const PortEntry& port);

} // namespace botscope

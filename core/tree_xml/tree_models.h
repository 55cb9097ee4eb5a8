// <TreeNodesModel>: the kinds, ports and descriptions of node types, as Groot2 reads and writes them.
#pragma once

#include "core/base/names.h"
#include "core/behavior/tree_source.h"
#include "core/behavior/vocabulary.h"
#include "core/tree_xml/tree_markup.h"

namespace botscope {

constexpr Names<PortDirection, 3> portTags{{"input_port", "output_port", "inout_port"}};

/// None for an element that is no port.
std::optional<PortDirection> directionOf(const MarkupElement& port);
/// Of one child of <TreeNodesModel>.
NodeModel readModel(const MarkupElement& entry);

PortModel modelOf(const Port& port);
NodeModel modelOf(const LeafType& leaf);

/// Lines end in "\n", and the first has no indentation.
std::string formatModel(const NodeModel& model, std::string_view indentation);
std::string formatPort(const PortModel& port);
/// A whole file that describes a game's leaves.
std::string formatModelFile(const Vocabulary& vocabulary);

} // namespace botscope

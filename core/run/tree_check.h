// The problems of a tree file that is being edited, each with the node and the attribute at which it lies.
#pragma once

#include "core/sim/game_type.h"
#include "core/tree_edit/tree_catalog.h"
#include "core/tree_edit/tree_text.h"
#include "core/tree_xml/tree_xml.h"

namespace botscope {

/// An element of the edited file, or of one that it includes.
struct TreePlace {
    /// Empty for the edited file.
    std::string file;
    NodePath path;

    auto operator<=>(const TreePlace&) const = default;
};

/// One state of an edited file, with all that can be read from it.
struct TreeDraft {
    TreeText text;
    TreeReading reading;
    std::map<std::string, TreeText> included;

    static std::shared_ptr<const TreeDraft> of(TreeText text, const std::string& origin);

    /// The edited file's for any name that is not an included one.
    const TreeText& textOf(const std::string& file) const;
    /// Its path is empty if no tree has that ID.
    TreePlace placeOfTree(std::string_view id) const;
};

struct TreeProblem {
    Diagnostic diagnostic;
    TreePlace place;
};

/// The game whose leaves the file uses, and `preferred` if that fits as well as any. Null if most of them belong to
/// another program.
const GameType* likelyGame(const TreeSource& source, const GameType* preferred);

/// What the compiler finds in the main tree and in those that no tree calls, and where BehaviorTree.CPP would differ.
/// `game` may be null, as below.
Diagnostics compilerProblems(const TreeSource& original, const GameType* game, const PluginLeaves& plugins = {});

/// Errors first. Without a game, leaves are held against their
/// models, and keys are taken on trust.
std::vector<TreeProblem> findProblems(const TreeDraft& draft, const GameType* game, const NodeCatalog& catalog,
                                      const PluginLeaves& plugins = {});

} // namespace botscope

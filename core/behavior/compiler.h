// Turns a tree file into a tree that can be run: expands subtrees, binds ports and compiles scripts.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

// The limits on a tree with its subtrees expanded.
constexpr std::size_t mostTreeNodes = 50'000;
constexpr std::size_t mostTreeTerms = 500'000;
constexpr std::size_t mostTreeMebibytes = 32;

/// Unknown nodes and keys do not fail it; they are the tree's `obstacles`. `layout` fixes the order of the keys.
Result<std::shared_ptr<const Tree>> compileTree(std::shared_ptr<const TreeSource> source,
                                                std::shared_ptr<const Vocabulary> vocabulary,
                                                std::span<const std::string> layout = {});

/// Compiles a tree for a game to run, so every obstacle is an error.
Result<std::shared_ptr<const Tree>> compileRunnableTree(std::shared_ptr<const TreeSource> source,
                                                        std::shared_ptr<const Vocabulary> vocabulary);

} // namespace botscope

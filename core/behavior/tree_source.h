// A tree file as it was written, before any name in it is looked up.
#pragma once

#include <string>
#include <vector>

namespace botscope {

constexpr int deepestTree = 256;

struct Attribute {
    std::string name;
    std::string value;
};

struct SourceNode {
    /// "Sequence" or "MoveTo", in whichever spelling it stood.
    std::string type;
    /// Empty if it has none.
    std::string name;
    /// The tree that a SubTree calls.
    std::string subtree;
    /// All but `name` and `ID`.
    std::vector<Attribute> attributes;
    std::vector<SourceNode> children;
    int line = 0;

    const Attribute* attribute(std::string_view wanted) const {
        for (const Attribute& one : attributes) {
            if (one.name == wanted) {
                return &one;
            }
        }
        return nullptr;
    }
};

struct SourceTree {
    std::string id;
    SourceNode root;
};

struct TreeSource {
    /// The name of a shipped tree, or the path of a file.
    std::string origin;
    /// The whole file. A recording stores this.
    std::string text;
    std::vector<SourceTree> trees;
    /// The index of the tree to run.
    std::size_t main = 0;
    /// The nodes written in all of its trees.
    int nodeCount = 0;
};

} // namespace botscope

// A tree file as it was written, before any name in it is looked up. What format 3 spells differently is given in the
// spelling of format 4, apart from the names of types.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace botscope {

constexpr int deepestTree = 256;

/// What a file says a node is, by the tag of an explicit spelling or of a model.
enum class DeclaredKind : std::uint8_t { None, Action, Condition, Control, Decorator, SubTree };

struct Attribute {
    std::string name;
    std::string value;
    /// Of the value's first character, both counted from 1; 0 if it stands in no file.
    int line = 0;
    int column = 0;
    /// The value as it stands between its quotes, if an entity or a line break makes that differ from `value`.
    std::string written;

    /// The line and the column at which the byte `offset` of `value` stands in the file.
    std::pair<int, int> placeOf(std::size_t offset) const;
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
    /// Of its "<".
    int line = 0;
    int column = 0;
    /// None in the compact spelling.
    DeclaredKind declared = DeclaredKind::None;

    const Attribute* attribute(std::string_view wanted) const {
        for (const Attribute& one : attributes) {
            if (one.name == wanted) {
                return &one;
            }
        }
        return nullptr;
    }
};

/// Calls `visit` with the node, and then with all that stand below it.
void forEachNode(const SourceNode& node, const auto& visit) {
    visit(node);
    for (const SourceNode& child : node.children) {
        forEachNode(child, visit);
    }
}

struct SourceTree {
    std::string id;
    SourceNode root;
    /// The included file that it stands in, to which its lines refer. Empty if it stands in the source's own text.
    std::string file;
};

enum class PortDirection : std::uint8_t { Input, Output, InOut };

struct PortModel {
    std::string name;
    PortDirection direction = PortDirection::Input;
    /// As written: "double", "chrono::milliseconds". It may be empty.
    std::string type;
    std::optional<std::string> fallback;
    std::string description;
};

/// An entry of <TreeNodesModel>.
struct NodeModel {
    /// A node's type, or a subtree's ID.
    std::string id;
    DeclaredKind kind = DeclaredKind::None;
    std::vector<PortModel> ports;
    std::string description;
};

struct IncludedFile {
    /// The including file's folder joined with the include's path, as in `SourceTree::file`.
    std::string path;
    std::string text;
};

/// What another program registers in its C++, and its tree files therefore do not tell.
struct Declarations {
    /// The names that scripts use for numbers.
    std::map<std::string, int, std::less<>> enums;
    /// For the type of a control or a decorator that Botscope does not know, the built-in one that it acts like.
    std::map<std::string, std::string, std::less<>> actsLike;

    bool operator==(const Declarations&) const = default;
};

struct TreeSource {
    /// The name of a shipped tree, or the path of a file.
    std::string origin;
    /// The whole file. A recording stores this.
    std::string text;
    /// The file's own trees, then the included ones. Empty in a file that holds only models.
    std::vector<SourceTree> trees;
    /// The index of the tree to run.
    std::size_t main = 0;
    /// The nodes written in the trees of the file itself.
    int nodeCount = 0;
    /// 3 or 4: the file's BTCPP_format, or else 3 if it has a spelling that only format 3 knows.
    int format = 4;
    /// The file's own, then the included ones.
    std::vector<NodeModel> models;
    /// All that was read through <include>, at any depth. A recording stores these too.
    std::vector<IncludedFile> included;
    Declarations declarations;

    const NodeModel* model(std::string_view id) const {
        for (const NodeModel& one : models) {
            if (one.id == id) {
                return &one;
            }
        }
        return nullptr;
    }

    /// The indices of the trees that no other calls. Included ones count only if the file has none of its own, as in a
    /// project of Groot2.
    std::vector<std::size_t> uncalledTrees() const;
};

} // namespace botscope

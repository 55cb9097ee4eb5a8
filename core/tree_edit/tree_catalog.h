// The node types that a tree file can use, from all places that describe one.
#pragma once

#include "core/behavior/extensions.h"
#include "core/behavior/tree_source.h"
#include "core/behavior/vocabulary.h"
#include "core/tree_xml/tree_markup.h"

#include <map>

namespace botscope {

struct PortEntry {
    std::string name;
    PortDirection direction = PortDirection::Input;
    std::string type;
    Message description;
    std::optional<std::string> fallback;
    std::vector<std::string> choices;
    bool required = false;
    bool isScript = false;
    /// Whether it takes a key without braces.
    bool namesKey = false;
};

struct NodeEntry {
    /// Of several that describe a type, the earliest here counts.
    enum class Origin : std::uint8_t { BuiltIn, Game, Subtree, Model, Use };

    /// Of a subtree, its ID.
    std::string type;
    NodeRole role = NodeRole::Action;
    Origin origin = Origin::Use;
    Message description;
    std::vector<PortEntry> ports;

    bool isParent() const { return role == NodeRole::Control || role == NodeRole::Decorator; }
    const PortEntry* port(std::string_view name) const;
    /// A new node of the type, in the compact spelling where that can hold its name.
    std::string xml() const;
};

class NodeCatalog {
public:
    NodeCatalog() = default;
    /// `vocabulary` is null for a file whose leaves belong to another program. `library` has models from other files.
    NodeCatalog(const TreeSource& source, const Vocabulary* vocabulary, std::span<const NodeModel> library);

    /// Those that the file's format can have.
    std::vector<const NodeEntry*> offered() const;
    /// Null if there is none. A subtree and another node may have the same name.
    const NodeEntry* find(const std::string& type, bool subtree) const;
    NodeEntry describe(const MarkupElement& node) const;
    NodeRole roleOf(const MarkupElement& node) const;
    /// Those that its trees name in braces or assign to, in order.
    const std::vector<std::string>& keys() const { return keys_; }

private:
    const NodeEntry* entryFor(const MarkupElement& node) const;
    NodeEntry& add(NodeEntry entry);
    void addBuiltIns(const TreeSource& source, std::span<const LeafType> leaves);
    void addModel(const NodeModel& model);
    void addUses(const SourceNode& node);
    void addKeys(const Attribute& attribute);

    int format_ = 4;
    std::vector<NodeEntry> entries_;
    std::map<std::pair<std::string, bool>, std::size_t> indices_;
    std::vector<std::string> keys_;
};

} // namespace botscope

// A tree file's text, edited by splices so that all that an edit does not touch stays as it was written.
#pragma once

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/tree_xml/tree_markup.h"

namespace botscope {

/// Which child element to take at each level below <root>. Its first step leads to a tree, its second to the top node.
using NodePath = std::vector<std::size_t>;

NodePath parentOf(NodePath path);
NodePath childOf(NodePath path, std::size_t index);
bool isWithin(const NodePath& path, const NodePath& ancestor);

/// It is always well-formed. An edit that cannot be made leaves its cause in `errors`, and later edits do nothing, so a
/// series of them is made on a copy and checked once.
class TreeText {
public:
    static Result<TreeText> parse(std::string text);

    const std::string& text() const { return text_; }
    const MarkupElement& root() const { return root_; }
    const Diagnostics& errors() const { return errors_; }
    /// Null if there is none.
    const MarkupElement* find(const NodePath& path) const;
    /// An empty element if there is none.
    const MarkupElement& operator[](const NodePath& path) const;
    /// The innermost element at that place. With column 0, the first that starts in the line, if one does.
    NodePath pathAt(int line, int column) const;
    /// One level of the file's indentation.
    std::string indentation() const;
    /// The element's XML, moved to the left margin.
    std::string copy(const NodePath& path) const;

    void refuse(Message cause);
    void setAttribute(const NodePath& path, std::string_view name, std::string_view value);
    void removeAttribute(const NodePath& path, std::string_view name);
    void renameAttribute(const NodePath& path, std::string_view name, std::string_view replacement);
    void setTag(const NodePath& path, std::string_view tag);
    /// Sets the character data of an element that has no children.
    void setWords(const NodePath& path, std::string_view words);
    /// Gives every element for which `applies` holds another ID, or if it has none another tag.
    void retypeAll(const std::function<bool(const MarkupElement&)>& applies, std::string_view type);

    /// `xml` is one or more elements at the left margin. They get the file's indentation and line ends.
    void insert(const NodePath& place, std::string_view xml);
    /// Comments around it stay.
    void remove(const NodePath& path);
    void replace(const NodePath& path, std::string_view xml);
    /// `place` is counted before the move. The comments right above the element, and after it in its line, go with it.
    /// Gives its new path.
    NodePath move(const NodePath& path, NodePath place);
    /// Puts it into `xml`, an element without children.
    void wrap(const NodePath& path, std::string_view xml);
    /// Puts all that is inside it in its place.
    void unwrap(const NodePath& path);

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
    };

    static std::vector<Splice> retagging(const MarkupElement& element, std::string_view tag);
    /// Makes the splices, which must not overlap, and parses the text again.
    void apply(std::vector<Splice> splices);
    /// The element at the path. Null if an edit has failed, and a path that leads nowhere is such a failure.
    const MarkupElement* editable(const NodePath& path);
    bool checkName(std::string_view name);
    /// `xml` with the indentation `from` replaced by `to` in all lines but the first, and the file's line ends.
    std::string fitted(std::string_view xml, std::string_view from, std::string_view to) const;
    std::string lineEnd() const;
    /// The element with the comments that belong to it.
    Splice commented(const NodePath& path) const;
    /// Takes whole lines where nothing else is in them.
    Splice removal(std::size_t begin, std::size_t end) const;
    Splice firstChild(const MarkupElement& parent, std::string_view xml) const;

    std::string text_;
    MarkupElement root_;
    Diagnostics errors_;
};

/// The nodes in a text from the clipboard, at the left margin. Of a whole file, those of its first tree.
struct NodeFragment {
    std::string xml;
    std::vector<MarkupElement> nodes;

    static Result<NodeFragment> parse(std::string_view text);
};

struct TreeFile {
    TreeText text;
    TextEncoding encoding;

    /// It only has to be XML with a <root>, so that a half-made tree can be opened and mended.
    static Result<TreeFile> load(const Path& path);
};

/// What the encoding lacks is written as character references.
std::string encodeTreeText(std::string_view text, const TextEncoding& encoding);
Result<void> saveTreeText(const Path& path, std::string_view text, const TextEncoding& encoding);

} // namespace botscope

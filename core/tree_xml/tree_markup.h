// The elements of a tree file's XML, each with the stretch of the text that it takes.
#pragma once

#include "core/base/diagnostic.h"

namespace botscope {

struct MarkupAttribute {
    std::string name;
    std::string value;
    /// Where its name starts, and what lies between its quotes.
    std::size_t begin = 0;
    std::size_t valueBegin = 0;
    std::size_t valueEnd = 0;
    /// Where its value starts. Columns count characters.
    int line = 0;
    int column = 0;
};

struct MarkupElement {
    std::string tag;
    std::vector<MarkupAttribute> attributes;
    std::vector<MarkupElement> children;
    /// Its first stretch of character data.
    std::string words;
    /// In order: its "<", the end of its last attribute, after its start tag, its end tag, and after that.
    std::size_t begin = 0;
    std::size_t attributesEnd = 0;
    std::size_t contentBegin = 0;
    std::size_t contentEnd = 0;
    std::size_t end = 0;
    int line = 0;
    int column = 0;
    /// Of the outermost element: the line of another that follows it, and so is not read. 0 if none does.
    int lineOfStray = 0;

    bool closesItself() const { return contentBegin == end; }
    Place place() const { return atLine(line, column); }
    /// Null if it has none.
    const MarkupAttribute* attribute(std::string_view name) const;
    /// Empty if it has none.
    std::string valueOf(std::string_view name) const;
};

/// The outermost element. As BehaviorTree.CPP's parser does, it accepts a raw "&" or "<" in a value, attributes
/// without a space between them, and further elements after the outermost.
Result<MarkupElement> parseMarkup(std::string_view text);

/// Whether it can be a tag or the name of an attribute.
bool isXmlName(std::string_view name);
/// The text as it must stand between these quotes.
std::string escapeXml(std::string_view text, char quote = '"');

} // namespace botscope

#include "core/tree_edit/tree_text.h"

#include "core/base/output_files.h"
#include "core/file_type/file_type.h"
#include "core/tree_xml/tree_spelling.h"
#include "core/tree_xml/tree_xml.h"

#include <algorithm>
#include <cassert>

namespace botscope {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view blanks = " \t";
constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view fragmentStart = "<_>";

/// Gives the elements of a piece of XML as the children of one.
Result<MarkupElement> parseFragment(std::string_view xml) {
    return parseMarkup(std::string(fragmentStart).append(xml).append("</_>"));
}

bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

/// The blanks before the offset, if nothing else stands before it in its line.
std::optional<std::string_view> marginAt(std::string_view text, std::size_t offset) {
    const std::size_t before = text.substr(0, offset).find_last_not_of(blanks);
    if (before != nowhere && !isLineEnd(text[before])) {
        return std::nullopt;
    }
    return text.substr(before + 1, offset - (before + 1));
}

/// The indentation of the line that holds the offset.
std::string indentationAt(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).find_last_of("\r\n") + 1;
    return std::string(text.substr(start, std::min(offset, text.find_first_not_of(blanks, start)) - start));
}

void markValues(const MarkupElement& element, std::vector<bool>& inValue) {
    for (const MarkupAttribute& one : element.attributes) {
        std::fill_n(inValue.begin() + static_cast<std::ptrdiff_t>(one.valueBegin - fragmentStart.size()),
                    one.valueEnd - one.valueBegin, true);
    }
    for (const MarkupElement& child : element.children) {
        markValues(child, inValue);
    }
}

/// Lines that start inside a value stay, since moving them would change the value.
std::string shifted(std::string_view xml, std::string_view from, std::string_view to, std::string_view lineEnd) {
    std::vector<bool> inValue(xml.size());
    if (const auto fragment = parseFragment(xml)) {
        markValues(*fragment, inValue);
    }
    std::string result;
    for (std::size_t at = 0; at < xml.size();) {
        if (!isLineEnd(xml[at]) || inValue[at]) {
            result += xml[at++];
            continue;
        }
        at += xml.substr(at).starts_with("\r\n") ? 2 : 1;
        at += std::ranges::mismatch(from, xml.substr(at)).in1 - from.begin();
        result.append(lineEnd).append(at < xml.size() && isLineEnd(xml[at]) ? "" : to);
    }
    return result;
}

/// All that is inside the element, at the left margin.
std::string contentOf(std::string_view text, const MarkupElement& element) {
    const std::string_view content = text.substr(element.contentBegin, element.contentEnd - element.contentBegin);
    const std::size_t first = content.find_first_not_of(spaces);
    if (first == nowhere || element.children.empty()) {
        return std::string(trimmed(content));
    }
    // A selection in a text editor often lacks the indentation of its first line, so the last element tells.
    const MarkupElement& last = element.children.back();
    const std::string_view margin = marginAt(text, last.closesItself() ? last.begin : last.contentEnd)
                                        .value_or(marginAt(text, last.begin).value_or(""));
    return shifted(content.substr(first, content.find_last_not_of(spaces) + 1 - first), margin, "", "\n");
}

void forEachElement(const MarkupElement& element, const std::function<void(const MarkupElement&)>& visit) {
    visit(element);
    for (const MarkupElement& child : element.children) {
        forEachElement(child, visit);
    }
}

} // namespace

NodePath parentOf(NodePath path) {
    path.resize(path.empty() ? 0 : path.size() - 1);
    return path;
}

NodePath childOf(NodePath path, std::size_t index) {
    path.push_back(index);
    return path;
}

bool isWithin(const NodePath& path, const NodePath& ancestor) {
    return std::ranges::mismatch(ancestor, path).in1 == ancestor.end();
}

Result<TreeText> TreeText::parse(std::string text) {
    if (text.size() > largestTreeFile) {
        return fail(Message::tr("a tree file may have %1 MiB at most").arg(largestTreeFile / mebibyte));
    }
    auto root = parseTreeMarkup(text);
    RETURN_IF_FAILED(root);
    TreeText parsed;
    parsed.text_ = std::move(text);
    parsed.root_ = std::move(*root);
    return parsed;
}

const MarkupElement* TreeText::find(const NodePath& path) const {
    const MarkupElement* element = &root_;
    for (const std::size_t index : path) {
        if (index >= element->children.size()) {
            return nullptr;
        }
        element = &element->children[index];
    }
    return element;
}

const MarkupElement& TreeText::operator[](const NodePath& path) const {
    static const MarkupElement none;
    const MarkupElement* found = find(path);
    return found != nullptr ? *found : none;
}

NodePath TreeText::pathAt(int line, int column) const {
    const std::pair wanted(line, column == 0 ? std::numeric_limits<int>::max() : column);
    const auto startOf = [](const MarkupElement& one) { return std::pair(one.line, one.column); };
    NodePath path;
    for (const MarkupElement* element = &root_; column != 0 || element->line != line || path.size() < 2;) {
        const auto& children = element->children;
        auto next = std::ranges::lower_bound(children, line, {}, &MarkupElement::line);
        if (column != 0 || next == children.end() || next->line != line) {
            next = std::ranges::upper_bound(children, wanted, {}, startOf);
            if (next == children.begin()) {
                break;
            }
            --next;
        }
        path.push_back(next - children.begin());
        element = &*next;
    }
    return path;
}

std::string TreeText::indentation() const {
    for (const MarkupElement& child : root_.children) {
        const auto outer = marginAt(text_, child.begin);
        const auto inner = child.children.empty() ? std::nullopt : marginAt(text_, child.children.front().begin);
        if (outer && inner && inner->size() > outer->size()) {
            return std::string(inner->substr(outer->size()));
        }
        if (outer && !outer->empty()) {
            return std::string(*outer);
        }
    }
    return "  ";
}

std::string TreeText::lineEnd() const {
    const std::size_t first = text_.find_first_of("\r\n");
    if (first == nowhere) {
        return "\n";
    }
    return text_.substr(first, text_.compare(first, 2, "\r\n") == 0 ? 2 : 1);
}

std::string TreeText::fitted(std::string_view xml, std::string_view from, std::string_view to) const {
    return shifted(xml, from, to, lineEnd());
}

std::string TreeText::copy(const NodePath& path) const {
    const MarkupElement& element = (*this)[path];
    return shifted(std::string_view(text_).substr(element.begin, element.end - element.begin),
                   indentationAt(text_, element.begin), "", "\n");
}

void TreeText::refuse(Message cause) {
    if (errors_.empty()) {
        errors_.push_back(error(std::move(cause)));
    }
}

const MarkupElement* TreeText::editable(const NodePath& path) {
    if (find(path) == nullptr) {
        refuse(Message::tr("there is no such node"));
    }
    return errors_.empty() ? find(path) : nullptr;
}

bool TreeText::checkName(std::string_view name) {
    if (!isXmlName(name)) {
        refuse(Message::tr("\"%1\" cannot be a name here: start with a letter, and go on with letters, digits, _ and -")
                   .arg(name));
    }
    return errors_.empty();
}

void TreeText::apply(std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    std::string text;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        assert(copied <= splice.begin && splice.begin <= splice.end && splice.end <= text_.size());
        text.append(text_, copied, splice.begin - copied).append(splice.text);
        copied = splice.end;
    }
    if (auto parsed = parse(std::move(text.append(text_, copied)))) {
        *this = std::move(*parsed);
    } else {
        refuse(parsed.error().front().cause);
    }
}

void TreeText::setAttribute(const NodePath& path, std::string_view name, std::string_view value) {
    const MarkupElement* element = editable(path);
    if (element == nullptr) {
        return;
    }
    if (const MarkupAttribute* old = element->attribute(name)) {
        if (old->value != value) {
            apply({{old->valueBegin, old->valueEnd, escapeXml(value, text_[old->valueEnd])}});
        }
        return;
    }
    if (!checkName(name)) {
        return;
    }
    std::size_t at = element->attributesEnd;
    if (name == "ID" || name == "name") {
        const MarkupAttribute* id = element->attribute("ID");
        at = id != nullptr ? id->valueEnd + 1 : element->begin + 1 + element->tag.size();
    }
    // Where each attribute has a line, so does the new one.
    const auto margin = element->attributes.empty() ? std::nullopt : marginAt(text_, element->attributes.back().begin);
    const std::string gap = margin ? lineEnd().append(*margin) : " ";
    apply({{at, at, gap + std::string(name) + "=\"" + escapeXml(value) + "\""}});
}

void TreeText::removeAttribute(const NodePath& path, std::string_view name) {
    const MarkupElement* element = editable(path);
    if (const MarkupAttribute* old = element != nullptr ? element->attribute(name) : nullptr) {
        apply({{text_.find_last_not_of(spaces, old->begin - 1) + 1, old->valueEnd + 1}});
    }
}

void TreeText::renameAttribute(const NodePath& path, std::string_view name, std::string_view replacement) {
    const MarkupElement* element = editable(path);
    const MarkupAttribute* old = element != nullptr ? element->attribute(name) : nullptr;
    if (old != nullptr && checkName(replacement)) {
        apply({{old->begin, old->begin + name.size(), std::string(replacement)}});
    }
}

void TreeText::setTag(const NodePath& path, std::string_view tag) {
    const MarkupElement* element = editable(path);
    if (element != nullptr && checkName(tag)) {
        apply(retagging(*element, tag));
    }
}

std::vector<TreeText::Splice> TreeText::retagging(const MarkupElement& element, std::string_view tag) {
    std::vector<Splice> splices{{element.begin + 1, element.begin + 1 + element.tag.size(), std::string(tag)}};
    if (!element.closesItself()) {
        splices.push_back({element.contentEnd + 2, element.contentEnd + 2 + element.tag.size(), std::string(tag)});
    }
    return splices;
}

void TreeText::setWords(const NodePath& path, std::string_view words) {
    const MarkupElement* element = editable(path);
    if (element == nullptr || trimmed(element->words) == words) {
        return;
    }
    const std::string escaped = escapeXml(words, '\0');
    if (element->closesItself()) {
        apply({{element->attributesEnd, element->end, ">" + escaped + "</" + element->tag + ">"}});
    } else {
        apply({{element->contentBegin, element->contentEnd, escaped}});
    }
}

void TreeText::retypeAll(const std::function<bool(const MarkupElement&)>& applies, std::string_view type) {
    std::vector<Splice> splices;
    forEachElement(root_, [&](const MarkupElement& element) {
        if (!applies(element)) {
            return;
        }
        if (const MarkupAttribute* id = element.attribute("ID")) {
            splices.push_back({id->valueBegin, id->valueEnd, escapeXml(type, text_[id->valueEnd])});
        } else if (checkName(type)) {
            std::ranges::move(retagging(element, type), std::back_inserter(splices));
        }
    });
    if (errors_.empty()) {
        apply(std::move(splices));
    }
}

TreeText::Splice TreeText::commented(const NodePath& path) const {
    const MarkupElement& parent = (*this)[parentOf(path)];
    const std::size_t index = path.back();
    const std::size_t earliest = index == 0 ? parent.contentBegin : parent.children[index - 1].end;
    const std::string_view text = text_;
    Splice span{parent.children[index].begin, parent.children[index].end};
    while (marginAt(text, span.begin)) {
        const std::string_view before = text.substr(earliest, span.begin - earliest);
        const std::size_t last = before.find_last_not_of(spaces) + 1;
        const std::size_t open = before.rfind("<!--");
        const bool adjoins = std::ranges::count(before.substr(last), lineEnd().back()) == 1;
        // A comment may hold "<!--" itself. Then what stands before that is no complete piece of XML.
        if (!before.substr(0, last).ends_with("-->") || open == nowhere || !adjoins ||
            !marginAt(text, earliest + open) || !parseFragment(before.substr(0, open))) {
            break;
        }
        span.begin = earliest + open;
    }
    const std::size_t after = text.find_first_not_of(blanks, span.end);
    if (text.substr(after).starts_with("<!--")) {
        span.end = text.find("-->", after + 4) + 3;
    }
    return span;
}

TreeText::Splice TreeText::removal(std::size_t begin, std::size_t end) const {
    const auto margin = marginAt(text_, begin);
    const std::size_t after = text_.find_first_not_of(blanks, end);
    if (margin && isLineEnd(text_[after])) {
        return {begin - margin->size(), after + (text_.compare(after, 2, "\r\n") == 0 ? 2 : 1)};
    }
    return {begin, margin ? after : end};
}

TreeText::Splice TreeText::firstChild(const MarkupElement& parent, std::string_view xml) const {
    const std::string outer = indentationAt(text_, parent.begin);
    const std::string inner = outer + indentation();
    const std::string line = lineEnd() + inner + fitted(xml, "", inner);
    if (parent.closesItself()) {
        return {parent.attributesEnd, parent.end, ">" + line + lineEnd() + outer + "</" + parent.tag + ">"};
    }
    const std::size_t at = text_.find_last_not_of(spaces, parent.contentEnd - 1) + 1;
    return {at, at, line + (marginAt(text_, parent.contentEnd) ? "" : lineEnd() + outer)};
}

void TreeText::insert(const NodePath& place, std::string_view xml) {
    const MarkupElement* parent = editable(parentOf(place));
    if (parent == nullptr) {
        return;
    }
    if (parent->children.empty()) {
        return apply({firstChild(*parent, xml)});
    }
    const bool atEnd = place.back() >= parent->children.size();
    const NodePath neighbour = atEnd ? childOf(parentOf(place), parent->children.size() - 1) : place;
    const Splice span = commented(neighbour);
    const std::string margin = indentationAt(text_, (*this)[neighbour].begin);
    const std::string gap = marginAt(text_, span.begin) ? lineEnd() + margin : "";
    const std::string lines = fitted(xml, "", margin);
    // Trees are parted by an empty line, as they usually are.
    const std::string parting = place.size() == 1 && !gap.empty() ? lineEnd() : "";
    apply({atEnd ? Splice{span.end, span.end, parting + gap + lines}
                 : Splice{span.begin, span.begin, lines + parting + gap}});
}

void TreeText::remove(const NodePath& path) {
    if (const MarkupElement* element = editable(path)) {
        apply({removal(element->begin, element->end)});
    }
}

void TreeText::replace(const NodePath& path, std::string_view xml) {
    if (const MarkupElement* element = editable(path)) {
        apply({{element->begin, element->end, fitted(xml, "", indentationAt(text_, element->begin))}});
    }
}

NodePath TreeText::move(const NodePath& path, NodePath place) {
    if (isWithin(parentOf(place), path)) {
        refuse(Message::tr("a node cannot be moved into itself"));
    }
    if (editable(path) == nullptr || editable(parentOf(place)) == nullptr) {
        return path;
    }
    const std::size_t level = path.size() - 1;
    if (place.size() > level && isWithin(place, parentOf(path)) && place[level] > path[level]) {
        --place[level];
    }
    if (place != path) {
        const Splice span = commented(path);
        const std::string xml = shifted(std::string_view(text_).substr(span.begin, span.end - span.begin),
                                        indentationAt(text_, span.begin), "", "\n");
        apply({removal(span.begin, span.end)});
        insert(place, xml);
    }
    return place;
}

void TreeText::wrap(const NodePath& path, std::string_view xml) {
    const std::string inner = copy(path);
    replace(path, xml);
    insert(childOf(path, 0), inner);
}

void TreeText::unwrap(const NodePath& path) {
    const std::string content = contentOf(text_, (*this)[path]);
    if (content.empty()) {
        remove(path);
    } else {
        replace(path, content);
    }
}

Result<NodeFragment> NodeFragment::parse(std::string_view text) {
    if (text.size() > largestTreeFile) {
        return fail(Message::tr("it is too long"));
    }
    const std::string whole = std::string(fragmentStart).append(text).append("</_>");
    const auto outer = parseMarkup(whole);
    if (!outer && trimmed(text).starts_with("<?")) { // A declaration cannot stand inside an element.
        const std::size_t end = text.find("?>");
        if (end != nowhere && !trimmed(text.substr(end + 2)).starts_with("<?")) {
            return parse(text.substr(end + 2));
        }
    }
    RETURN_IF_FAILED(outer);
    const MarkupElement* holder = &*outer;
    for (const char* tag : {"root", "BehaviorTree"}) {
        const auto inner = std::ranges::find(holder->children, tag, &MarkupElement::tag);
        if (inner != holder->children.end()) {
            holder = &*inner;
        }
    }
    if (holder->children.empty() || holder->tag == "root" || !trimmed(holder->words).empty()) {
        return fail(Message::tr("this is not the XML of a node"));
    }
    return NodeFragment{contentOf(whole, *holder), holder->children};
}

Result<TreeFile> TreeFile::load(const Path& path) {
    RETURN_IF_FAILED(requireKind(path, FileKind::Tree));
    const auto bytes = readBytes(path, largestTreeFile);
    RETURN_IF_FAILED(bytes);
    const TextEncoding encoding = TextEncoding::of(*bytes);
    auto text = inFile(TreeText::parse(decodeText(*bytes)), toUtf8(path));
    RETURN_IF_FAILED(text);
    if (encodeTreeText(text->text(), encoding) != *bytes) {
        return failIn(path, Message::tr("its UTF-16 is damaged, so saving it would lose something"));
    }
    return TreeFile{std::move(*text), encoding};
}

std::string encodeTreeText(std::string_view text, const TextEncoding& encoding) {
    return encoding.encode(text, [](char32_t code) { return "&#" + std::to_string(code) + ";"; });
}

Result<void> saveTreeText(const Path& path, std::string_view text, const TextEncoding& encoding) {
    const std::string bytes = encodeTreeText(text, encoding);
    if (encoding.kind == TextEncoding::Kind::Windows1252 && !parseMarkup(bytes)) {
        return failIn(
            path, Message::tr(
                      "the name of a node type or a port has a letter that Windows-1252, the file's encoding, lacks"));
    }
    return writeAtomically(path, bytes);
}

} // namespace botscope

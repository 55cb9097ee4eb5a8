#include "core/tree_xml/tree_markup.h"

#include "core/base/encoding.h"
#include "core/base/text.h"
#include "core/behavior/tree_source.h"

#include <pugixml.hpp>

#include <algorithm>
#include <set>

namespace botscope {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t mostElements = 200'000;

bool isElement(const pugi::xml_node& node) {
    return node.type() == pugi::node_element;
}

/// Where the next tag starts, past comments, CDATA and processing instructions.
std::size_t nextTag(std::string_view text, std::size_t at) {
    using Brackets = std::pair<std::string_view, std::string_view>;
    constexpr std::array asides{Brackets{"<!--", "-->"}, Brackets{"<![CDATA[", "]]>"}, Brackets{"<?", "?>"}};
    while ((at = text.find('<', at)) != nowhere) {
        const auto aside =
            std::ranges::find_if(asides, [&](const Brackets& one) { return text.substr(at).starts_with(one.first); });
        if (aside == asides.end()) {
            break;
        }
        at = text.find(aside->second, at + aside->first.size());
    }
    return at;
}

/// A text with a space put before each attribute that lacks one, since pugixml insists on it.
class SpacedText {
public:
    explicit SpacedText(std::string_view original) {
        std::size_t copied = 0;
        std::size_t at = nextTag(original, 0);
        while ((at = original.find_first_of("\"'>", at)) != nowhere) {
            if (original[at] == '>') {
                at = nextTag(original, at);
                continue;
            }
            const std::size_t closingQuote = original.find(original[at], at + 1);
            if (closingQuote == nowhere) {
                break;
            }
            at = closingQuote + 1;
            if (isXmlName(original.substr(at, 1))) {
                text_ += original.substr(copied, at - copied);
                spaces_.push_back(text_.size());
                text_ += ' ';
                copied = at;
            }
        }
        text_ += original.substr(copied);
    }

    const std::string& text() const { return text_; }
    std::size_t originalOffset(std::ptrdiff_t offset) const {
        const auto spaced = static_cast<std::size_t>(offset);
        return spaced - (std::ranges::lower_bound(spaces_, spaced) - spaces_.begin());
    }

private:
    std::string text_;
    std::vector<std::size_t> spaces_;
};

/// pugixml knows where an element starts and no more, so the rest is measured here, in text that it has accepted.
class MarkupScanner {
public:
    MarkupScanner(std::string_view text, const SpacedText& parsed) : text_(text), parsed_(parsed) {}

    Result<MarkupElement> scan(const pugi::xml_node& node, int depth) {
        MarkupElement element{.tag = node.name(), .words = node.child_value()};
        element.begin = parsed_.originalOffset(node.offset_debug()) - 1;
        std::tie(element.line, element.column) = placeOf(element.begin);
        // <root> and <BehaviorTree> stand above the first node.
        if (depth > deepestTree + 2) {
            return fail(Message::tr("a tree may be %1 nodes deep at most").arg(deepestTree), element.place());
        }
        if (++elements_ > mostElements) {
            return fail(Message::tr("a tree file may have %1 elements at most").arg(mostElements), element.place());
        }
        RETURN_IF_FAILED(readStartTag(node, element));
        if (text_[element.contentBegin - 2] == '/') {
            element.contentEnd = element.end = element.contentBegin;
            return element;
        }
        for (const pugi::xml_node& child : node.children()) {
            if (isElement(child)) {
                auto inner = scan(child, depth + 1);
                RETURN_IF_FAILED(inner);
                element.children.push_back(std::move(*inner));
            }
        }
        RETURN_IF_FAILED(readEndTag(element));
        return element;
    }

    /// Offsets must not decrease, which keeps a file of one long line from costing its square.
    std::pair<int, int> placeOf(std::size_t offset) {
        for (; counted_ < std::min(offset, text_.size()); ++counted_) {
            const char byte = text_[counted_];
            if (byte == '\n' || (byte == '\r' && !text_.substr(counted_).starts_with("\r\n"))) {
                place_ = {place_.first + 1, 1};
            } else if (!continuesCharacter(byte)) {
                ++place_.second;
            }
        }
        return place_;
    }

    Errors invalid(Message cause, std::size_t offset) {
        const auto [line, column] = placeOf(offset);
        return fail(Message::tr("this is not valid XML: %1").arg(std::move(cause)), atLine(line, column));
    }

private:
    Result<void> readStartTag(const pugi::xml_node& node, MarkupElement& element) {
        std::size_t at = element.begin + 1 + element.tag.size();
        std::set<std::string_view> seen;
        for (const pugi::xml_attribute& one : node.attributes()) {
            MarkupAttribute attribute{one.name(), one.value(), text_.find_first_not_of(" \t\r\n", at)};
            if (!seen.insert(one.name()).second) {
                return invalid(Message::tr("the attribute \"%1\" is given twice").arg(attribute.name), attribute.begin);
            }
            attribute.valueBegin = text_.find_first_of("\"'", attribute.begin) + 1;
            attribute.valueEnd = text_.find(text_[attribute.valueBegin - 1], attribute.valueBegin);
            std::tie(attribute.line, attribute.column) = placeOf(attribute.valueBegin);
            at = attribute.valueEnd + 1;
            element.attributes.push_back(std::move(attribute));
        }
        element.attributesEnd = at;
        const std::size_t close = text_.find('>', at);
        if (close == nowhere) {
            return invalid(Message::tr("the file ends inside a tag"), text_.size());
        }
        element.contentBegin = close + 1;
        return {};
    }

    Result<void> readEndTag(MarkupElement& element) {
        const std::size_t at =
            nextTag(text_, element.children.empty() ? element.contentBegin : element.children.back().end);
        const std::size_t close = text_.find('>', at);
        if (close == nowhere) {
            return invalid(Message::tr("<%1> of line %2 is never closed").arg(element.tag).arg(element.line), at);
        }
        const std::string_view found = trimmed(text_.substr(at + 1, close - at - 1));
        if (found != "/" + element.tag) {
            constexpr std::size_t longestQuote = 60;
            return invalid(Message::tr("<%1> of line %2 is still open at <%3>")
                               .arg(element.tag)
                               .arg(element.line)
                               .arg(found.size() < longestQuote ? found : "…"),
                           at);
        }
        element.contentEnd = at;
        element.end = close + 1;
        return {};
    }

    std::string_view text_;
    const SpacedText& parsed_;
    std::size_t elements_ = 0;
    std::size_t counted_ = 0;
    std::pair<int, int> place_{1, 1};
};

} // namespace

const MarkupAttribute* MarkupElement::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &MarkupAttribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string MarkupElement::valueOf(std::string_view name) const {
    const MarkupAttribute* found = attribute(name);
    return found != nullptr ? found->value : "";
}

Result<MarkupElement> parseMarkup(std::string_view text) {
    const SpacedText spaced(text);
    MarkupScanner scanner(text, spaced);
    if (const std::size_t zero = text.find('\0'); zero != nowhere) {
        return scanner.invalid(Message::tr("it holds a zero byte"), zero);
    }
    pugi::xml_document document;
    const auto parsed =
        document.load_buffer(spaced.text().data(), spaced.text().size(), pugi::parse_default, pugi::encoding_utf8);
    const pugi::xml_node root = document.document_element();
    // Of tags that do not match, the scan can say which one is open.
    if (!root.empty() && (parsed || parsed.status == pugi::status_end_element_mismatch)) {
        auto element = scanner.scan(root, 1);
        if (const std::size_t stray = element ? nextTag(text, element->end) : nowhere; parsed && stray != nowhere) {
            element->lineOfStray = scanner.placeOf(stray).first;
        }
        if (!element || parsed) {
            return element;
        }
    }
    return scanner.invalid(Message::verbatim(lowerCase(parsed.description())), spaced.originalOffset(parsed.offset));
}

bool isXmlName(std::string_view name) {
    const auto starts = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<signed char>(c) < 0;
    };
    const auto continues = [&](char c) {
        return starts(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ':';
    };
    return !name.empty() && starts(name.front()) && std::ranges::all_of(name, continues);
}

std::string escapeXml(std::string_view text, char quote) {
    std::string escaped;
    for (const char c : text) {
        if (c == '&' || c == '<') {
            escaped += c == '&' ? "&amp;" : "&lt;";
        } else if (c == quote) {
            escaped += c == '"' ? "&quot;" : "&apos;";
        } else if (c == '\n' || c == '\r' || c == '\t') {
            escaped += "&#" + std::to_string(c) + ";";
        } else if (static_cast<unsigned char>(c) >= ' ') { // XML has no way to hold the other control characters.
            escaped += c;
        }
    }
    return escaped;
}

} // namespace botscope

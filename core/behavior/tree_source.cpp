#include "core/behavior/tree_source.h"

#include "core/base/encoding.h"

#include <algorithm>
#include <set>

namespace botscope {
namespace {

/// The length of the entity that `text` starts with; 1 if it starts with none.
std::size_t entityLength(std::string_view text) {
    for (const std::string_view name : {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;"}) {
        if (text.starts_with(name)) {
            return name.size();
        }
    }
    const std::size_t end = text.starts_with("&#") ? text.find_first_not_of("x0123456789abcdefABCDEF", 2) : 0;
    return end > 2 && end < text.size() && text[end] == ';' ? end + 1 : 1;
}

} // namespace

std::pair<int, int> Attribute::placeOf(std::size_t offset) const {
    const std::string_view before = std::string_view(value).substr(0, offset);
    auto characters = std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
    std::string_view rest = written.empty() ? value : written;
    std::pair place{line, column};
    for (; characters > 0 && !rest.empty(); --characters) {
        std::size_t length = written.empty() ? 1 : entityLength(rest);
        if (rest.front() == '\n' || rest.front() == '\r') {
            length = rest.starts_with("\r\n") ? 2 : 1;
            place = {place.first + 1, 1};
        } else {
            place.second += static_cast<int>(length);
        }
        rest.remove_prefix(length);
        while (!rest.empty() && continuesCharacter(rest.front())) {
            rest.remove_prefix(1);
        }
    }
    return place;
}

std::vector<std::size_t> TreeSource::uncalledTrees() const {
    std::set<std::string_view> called;
    for (const SourceTree& tree : trees) {
        forEachNode(tree.root, [&](const SourceNode& node) {
            if (const std::string& id = node.subtree.empty() ? node.type : node.subtree; id != tree.id) {
                called.insert(id);
            }
        });
    }
    const bool hasOwn = !trees.empty() && trees.front().file.empty();
    std::vector<std::size_t> uncalled;
    for (std::size_t index = 0; index < trees.size(); ++index) {
        if (trees[index].file.empty() == hasOwn && !called.contains(trees[index].id)) {
            uncalled.push_back(index);
        }
    }
    return uncalled;
}

} // namespace botscope

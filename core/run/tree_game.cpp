#include "core/run/tree_game.h"

#include "core/behavior/compiler.h"
#include "core/run/catalog.h"

namespace botscope {

Vocabulary likelyVocabulary(const std::shared_ptr<const TreeSource>& source) {
    Vocabulary likeliest;
    std::size_t fewestObstacles = std::numeric_limits<std::size_t>::max();
    for (const GameType* game : games()) {
        const auto tree = compileTree(source, vocabularyOf(*game, game->defaultRules()));
        if (!tree) {
            continue;
        }
        const auto count = [&](NodeType type) { return std::ranges::count((*tree)->nodes, type, &Node::type); };
        if (count(NodeType::Leaf) > count(NodeType::Foreign) && (*tree)->obstacles.size() < fewestObstacles) {
            fewestObstacles = (*tree)->obstacles.size();
            likeliest = *(*tree)->vocabulary;
        }
    }
    return likeliest;
}

} // namespace botscope

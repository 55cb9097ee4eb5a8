// The games, and the trees and maps that ship with them.
#pragma once

#include "core/sim/game_type.h"

namespace botscope {

std::span<const GameType* const> games();
/// In any letter case.
Result<const GameType*> findGame(std::string_view id);
/// The game that the map names, or else the one whose teams have spawns on it, or else the first.
const GameType& likelyGame(const Map& map);

struct ShippedFile {
    std::string name;
    std::string_view text;
};

std::vector<ShippedFile> shippedTrees(const GameType& game);
std::vector<ShippedFile> sampleMaps(const GameType& game);

/// The name of one of the game's shipped trees, or else the path of a file.
Result<std::shared_ptr<const TreeSource>> loadTree(const GameType& game, const std::string& nameOrPath,
                                                   Diagnostics& warnings);

/// The game's vocabulary, with the rules as its constants.
std::shared_ptr<const Vocabulary> vocabularyOf(const GameType& game, const Rules& rules,
                                               const PluginLeaves& plugins = {});

} // namespace botscope

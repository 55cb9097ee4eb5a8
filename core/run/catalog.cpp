#include "core/run/catalog.h"

#include "core/tree_xml/tree_xml.h"

namespace botscope {
namespace {

std::vector<ShippedFile> shippedIn(const std::string& folder) {
    static const std::vector<std::pair<std::string_view, std::string_view>> files{
#include <shipped_files.inc>
    };
    std::vector<ShippedFile> found;
    for (const auto& [path, text] : files) {
        if (path.starts_with(folder)) {
            found.push_back({toUtf8(pathFromUtf8(path).stem()), text});
        }
    }
    return found;
}

} // namespace

Result<const GameType*> findGame(std::string_view id) {
    std::vector<std::string> known;
    for (const GameType* game : games()) {
        if (equalsIgnoringCase(game->id, id)) {
            return game;
        }
        known.push_back(game->id);
    }
    return fail(withSuggestion(Message::tr("there is no game \"%1\"").arg(id), id, known));
}

const GameType& likelyGame(const Map& map) {
    if (const auto named = findGame(map.game)) {
        return **named;
    }
    const std::vector<Marker> spawns = map.markers(ObjectKind::Spawn);
    for (const GameType* game : games()) {
        for (const SquadSpec& squad : game->squads) {
            const auto isOwn = [&](const Marker& spawn) {
                return squad.team.valid() ? teamNames[spawn.team] == game->teamOf(squad) : spawn.team == Team::None;
            };
            if (std::ranges::any_of(spawns, isOwn)) {
                return *game;
            }
        }
    }
    return *games().front();
}

std::vector<ShippedFile> shippedTrees(const GameType& game) {
    return shippedIn("trees/" + game.id + "/");
}

std::vector<ShippedFile> sampleMaps(const GameType& game) {
    return shippedIn("maps/" + game.id + "/");
}

Result<std::shared_ptr<const TreeSource>> loadTree(const GameType& game, const std::string& nameOrPath,
                                                   Diagnostics& warnings) {
    std::vector<std::string> names;
    for (const ShippedFile& tree : shippedTrees(game)) {
        if (equalsIgnoringCase(tree.name, nameOrPath)) {
            return parseTreeXml(std::string(tree.text), tree.name, warnings);
        }
        names.push_back(tree.name);
    }
    const Path path = pathFromUtf8(nameOrPath);
    std::error_code ignored;
    if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::exists(path, ignored)) {
        return fail(
            withSuggestion(Message::tr("\"%1\" is no file and no shipped tree of %2").arg(nameOrPath).arg(game.title),
                           nameOrPath, names));
    }
    return loadTreeXml(path, warnings);
}

std::shared_ptr<const Vocabulary> vocabularyOf(const GameType& game, const Rules& rules, const PluginLeaves& plugins) {
    Vocabulary vocabulary = game.vocabulary();
    std::ranges::copy(MapPlaces::facts(), std::inserter(vocabulary.facts, vocabulary.facts.begin()));
    for (const auto& leaf : plugins) {
        std::erase_if(vocabulary.leaves,
                      [&](const LeafType& own) { return own.isExtension && own.name == leaf->name; });
        vocabulary.leaves.push_back(*leaf);
    }
    for (const RuleSpec& spec : rules.specs()) {
        vocabulary.constants.push_back({spec.name, rules[spec.name]});
    }
    return std::make_shared<const Vocabulary>(std::move(vocabulary));
}

} // namespace botscope

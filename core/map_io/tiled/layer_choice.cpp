#include "core/map_io/tiled/layer_choice.h"

#include "core/map_io/tiled/tiled_import.h"

namespace botscope::tiled {
namespace {

std::vector<std::string> namesOf(const std::vector<TiledLayer>& layers) {
    std::vector<std::string> names;
    std::ranges::transform(layers, std::back_inserter(names), &TiledLayer::name);
    return names;
}

Message listOf(const std::vector<TiledLayer>& layers) {
    return layers.empty() ? Message::tr("it has no layers")
                          : Message::tr("its layers are %1").arg(Message::list(namesOf(layers)));
}

/// A name means the layers with just that path; else those that have it as their own or a group's name, in any case.
Result<void> assign(const std::string& name, LayerRole role, const std::vector<TiledLayer>& layers,
                    TiledChoices& choices) {
    const bool isExact = std::ranges::count(layers, name, &TiledLayer::name) > 0;
    bool found = false;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (isExact ? layers[i].name == name
                    : lowerCase("/" + layers[i].name + "/").contains(lowerCase("/" + name + "/"))) {
            choices.roles[i] = role;
            found = true;
        }
    }
    if (found) {
        return {};
    }
    if (const auto meant = likelyMeant(name, namesOf(layers))) {
        return fail(Message::tr("there is no layer \"%1\"; did you mean \"%2\"?").arg(name).arg(*meant));
    }
    return fail(Message::tr("there is no layer \"%1\"; %2").arg(name).arg(listOf(layers)));
}

Result<TiledChoices> namedChoices(const std::vector<TiledLayer>& layers, const ImportOptions& options) {
    TiledChoices choices{std::vector(layers.size(), LayerRole::Ignored)};
    for (const auto& [names, role] : {std::pair{&options.solidLayers, LayerRole::Solid},
                                      {&options.markedLayers, LayerRole::Marked},
                                      {&options.walkableLayers, LayerRole::Walkable}}) {
        for (const std::string& name : *names) {
            RETURN_IF_FAILED(assign(name, role, layers, choices));
        }
    }
    return choices;
}

void reportGuesses(const std::vector<TiledLayer>& layers, Diagnostics& warnings) {
    std::vector<std::string> ignored;
    for (const TiledLayer& layer : layers) {
        if (layer.guess == LayerRole::Ignored) {
            ignored.push_back(layer.name);
            continue;
        }
        Message said = Message::tr("guessed to be solid: %1");
        if (layer.guess != LayerRole::Solid) {
            said = layer.guess == LayerRole::Marked ? Message::tr("guessed to be solid where marked: %1")
                                                    : Message::tr("guessed to be walkable, and all else solid: %1");
        }
        warnings.push_back(warning(std::move(said).arg(layer.reason), Message::tr("layer \"%1\"").arg(layer.name)));
    }
    if (!ignored.empty()) {
        warnings.push_back(
            warning(Message::tr("guessed not to be solid: %1; choose otherwise with import --solid LAYER")
                        .arg(Message::list(ignored))));
    }
}

} // namespace

Result<Map> importWithOptions(std::string text, const Path& path, const ImportOptions& options, Diagnostics& warnings) {
    const auto loaded = TiledMap::parse(std::move(text), path, warnings);
    RETURN_IF_FAILED(loaded);
    const TiledMap& map = **loaded;
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<Map> {
        auto choices = options.namesLayers() ? namedChoices(map.layers(), options) : map.guesses();
        RETURN_IF_FAILED(choices);
        // The two layers of our own export need no guessing.
        if (!options.namesLayers() && !(map.wasExported() && map.layers().size() <= 2)) {
            reportGuesses(map.layers(), own);
        }
        choices->cellSize = options.cellSize;
        choices->markers = options.markers;
        return map.convert(*choices, own);
    });
}

} // namespace botscope::tiled

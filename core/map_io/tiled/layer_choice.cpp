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
Result<std::vector<std::size_t>> findLayers(const std::string& name, const std::vector<TiledLayer>& layers) {
    const bool isExact = std::ranges::count(layers, name, &TiledLayer::name) > 0;
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (isExact ? layers[i].name == name
                    : lowerCase("/" + layers[i].name + "/").contains(lowerCase("/" + name + "/"))) {
            found.push_back(i);
        }
    }
    if (!found.empty()) {
        return found;
    }
    if (const auto meant = likelyMeant(name, namesOf(layers))) {
        return fail(Message::tr("there is no layer \"%1\"; did you mean \"%2\"?").arg(name).arg(*meant));
    }
    return fail(Message::tr("there is no layer \"%1\"; %2").arg(name).arg(listOf(layers)));
}

Result<TiledChoices> choicesFor(const TiledMap& map, const ImportOptions& options) {
    const std::vector<TiledLayer>& layers = map.layers();
    TiledChoices choices =
        options.namesLayers() ? TiledChoices{std::vector(layers.size(), LayerRole::Ignored)} : map.guesses();
    for (const auto& [names, role] : {std::pair{&options.solidLayers, LayerRole::Solid},
                                      {&options.markedLayers, LayerRole::Marked},
                                      {&options.walkableLayers, LayerRole::Walkable}}) {
        for (const std::string& name : *names) {
            const auto found = findLayers(name, layers);
            RETURN_IF_FAILED(found);
            for (const std::size_t index : *found) {
                choices.roles[index] = role;
            }
        }
    }
    for (const std::string& name : options.layersWithoutMarkers) {
        const auto found = findLayers(name, layers);
        RETURN_IF_FAILED(found);
        choices.withoutMarkers.insert(found->begin(), found->end());
    }
    choices.cellSize = options.cellSize.value_or(usualCellSize);
    choices.markers = options.markers;
    choices.isVoidSolid = options.isVoidSolid.value_or(choices.isVoidSolid);
    return choices;
}

/// As it is typed in a shell.
std::string flagFor(std::string_view flag, const std::string& layer) {
    const bool isPlain = !layer.empty() && layer.find_first_of(" \t()[]{}<>&|;*?$#!'\"`\\~") == std::string::npos;
    std::string quoted;
    for (const char letter : layer) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return std::string(flag) + " " + (isPlain ? layer : "'" + quoted + "'");
}

/// Naming a layer replaces the guess, so the offer names those that were guessed too.
void offerProps(const std::vector<TiledLayer>& layers, Diagnostics& warnings) {
    constexpr std::array flags{"", "--solid", "--marked", "--walkable"};
    std::string guessed;
    for (const TiledLayer& layer : layers) {
        if (layer.guess != LayerRole::Ignored) {
            guessed += flagFor(flags[static_cast<std::size_t>(layer.guess)], layer.name) + " ";
        }
    }
    for (const TiledLayer& layer : layers) {
        if (layer.guess == LayerRole::Ignored && layer.props > 0) {
            warnings.push_back(
                warning(Message::tr("agents walk through its tile objects (%1); to make them solid, import with %2")
                            .arg(layer.props)
                            .arg(guessed + flagFor("--solid", layer.name)),
                        Message::tr("layer \"%1\"").arg(layer.name)));
        }
    }
}

void reportMarkers(const ImportReport& report, Diagnostics& warnings) {
    for (const LayerOutcome& layer : report.layers) {
        if (!layer.markers.empty()) {
            warnings.push_back(warning(Message::tr("by their names or the layer's, %1; %2 makes no markers of them")
                                           .arg(layer.describe())
                                           .arg(flagFor("--no-markers-from", layer.name)),
                                       layer.place()));
        }
    }
}

void reportVoid(const TiledMap& map, const TiledChoices& choices, const ImportOptions& options, Diagnostics& warnings) {
    if (options.isVoidSolid) {
        return;
    }
    if (choices.isVoidSolid) {
        warnings.push_back(warning(Message::tr("the cells with no tile in any layer are guessed to be no ground, and "
                                               "so are solid; --void free keeps them")));
    } else if (options.namesLayers() && map.isVoidNoGround(choices.roles)) {
        warnings.push_back(
            warning(Message::tr("agents can walk on cells with no tile in any layer; --void solid prevents that")));
    }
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

Result<Map> importWithOptions(std::string text, const Path& path, const ImportOptions& options, Diagnostics& warnings,
                              ImportReport& report) {
    const auto loaded = TiledMap::parse(std::move(text), path, warnings, options.level);
    RETURN_IF_FAILED(loaded);
    const TiledMap& map = **loaded;
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<Map> {
        const auto choices = choicesFor(map, options);
        RETURN_IF_FAILED(choices);
        if (map.levels().size() > 1 && options.level.empty()) {
            constexpr std::size_t mostListed = 20;
            std::vector<std::string> others(map.levels().begin() + 1, map.levels().end());
            if (others.size() > mostListed) {
                others.resize(mostListed);
                others.emplace_back("…");
            }
            own.push_back(
                warning(Message::tr("its first level, \"%1\", is taken; import --level NAME takes another: %2")
                            .arg(map.levels().front())
                            .arg(Message::list(others))));
        }
        // The two layers of our own export need no guessing.
        const bool isOurs = map.wasExported() && map.layers().size() <= 2;
        if (!options.namesLayers() && !isOurs) {
            reportGuesses(map.layers(), own);
            offerProps(map.layers(), own);
        }
        reportVoid(map, *choices, options, own);
        auto converted = map.convert(*choices, own, &report);
        if (!isOurs) {
            reportMarkers(report, own);
        }
        return converted;
    });
}

} // namespace botscope::tiled

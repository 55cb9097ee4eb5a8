#include "core/map_io/tiled/tiled_import.h"

#include "core/map_io/image_path.h"
#include "core/map_io/map_file.h"
#include "core/map_io/tiled/conversion.h"
#include "core/map_io/tiled/guessing.h"
#include "core/map_io/tiled/map_reader.h"
#include "core/map_io/tiled/reimport.h"

namespace botscope {

Result<std::shared_ptr<const TiledMap>> TiledMap::load(const Path& path, Diagnostics& warnings) {
    auto text = readText(path, largestMapFile);
    RETURN_IF_FAILED(text);
    return parse(std::move(*text), path, warnings);
}

Result<std::shared_ptr<const TiledMap>> TiledMap::parse(std::string text, const Path& path, Diagnostics& warnings) {
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<std::shared_ptr<const TiledMap>> {
        auto document = tiled::readDocument(std::move(text), path, own);
        RETURN_IF_FAILED(document);
        auto map = std::make_shared<TiledMap>();
        map->path_ = path;
        map->source_ = tiled::sourceOf(*document, own);
        map->layers_ = tiled::guessRoles(*document, map->wasExported());
        map->document_ = std::move(*document);
        return map;
    });
}

const std::vector<TiledLayer>& TiledMap::layers() const {
    return layers_;
}

TiledChoices TiledMap::guesses() const {
    TiledChoices choices;
    std::ranges::transform(layers_, std::back_inserter(choices.roles), &TiledLayer::guess);
    return choices;
}

Result<Map> TiledMap::convert(const TiledChoices& choices, Diagnostics& warnings) const {
    auto map = namingFile(toUtf8(path_), warnings, [&](Diagnostics& own) {
        return tiled::convertDocument(document_, source_, toUtf8(path_.stem()), choices, own);
    });
    if (map) {
        resolveImagePath(*map, path_);
    }
    return map;
}

} // namespace botscope

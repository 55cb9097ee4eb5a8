#include "core/map_io/tiled/tiled_import.h"

#include "core/file_type/file_type.h"
#include "core/map_io/image_path.h"
#include "core/map_io/map_file.h"
#include "core/map_io/tiled/conversion.h"
#include "core/map_io/tiled/guessing.h"
#include "core/map_io/tiled/ldtk_reader.h"
#include "core/map_io/tiled/map_reader.h"
#include "core/map_io/tiled/reimport.h"
#include "core/map_io/tiled/void_cells.h"

namespace botscope {

Result<std::shared_ptr<const TiledMap>> TiledMap::load(const Path& path, Diagnostics& warnings,
                                                       const std::string& level) {
    auto text = readText(path, largestMapFile);
    RETURN_IF_FAILED(text);
    return parse(std::move(*text), path, warnings, level);
}

Result<std::shared_ptr<const TiledMap>> TiledMap::parse(std::string text, const Path& path, Diagnostics& warnings,
                                                        const std::string& level) {
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<std::shared_ptr<const TiledMap>> {
        const bool isLdtk = recogniseBytes(text, path).kind == FileKind::Ldtk;
        auto document = isLdtk ? tiled::readLdtk(text, path, level) : tiled::readDocument(std::move(text), path, own);
        RETURN_IF_FAILED(document);
        auto map = std::make_shared<TiledMap>();
        map->path_ = path;
        map->source_ = tiled::sourceOf(*document, own);
        map->layers_ = tiled::guessRoles(*document, map->wasExported());
        map->document_ = std::move(*document);
        std::ranges::transform(map->layers_, std::back_inserter(map->guesses_.roles), &TiledLayer::guess);
        map->guesses_.isVoidSolid = map->isVoidNoGround(map->guesses_.roles);
        return map;
    });
}

const std::vector<TiledLayer>& TiledMap::layers() const {
    return layers_;
}

bool TiledMap::isVoidNoGround(std::span<const LayerRole> roles) const {
    return !wasExported() && tiled::findVoid(document_, roles).seemsSolid;
}

Result<Map> TiledMap::convert(const TiledChoices& choices, Diagnostics& warnings, ImportReport* report) const {
    ImportReport unwanted;
    const std::string name = levels().empty() ? toUtf8(path_.stem()) : levels()[level()];
    auto map = namingFile(toUtf8(path_), warnings, [&](Diagnostics& own) {
        return tiled::convertDocument(document_, source_, name, choices, own, report != nullptr ? *report : unwanted);
    });
    if (map) {
        resolveImagePath(*map, path_);
    }
    return map;
}

} // namespace botscope

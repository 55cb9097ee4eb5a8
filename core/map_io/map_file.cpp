#include "core/map_io/map_file.h"

#include "core/base/encoding.h"
#include "core/base/output_files.h"
#include "core/file_type/file_type.h"
#include "core/map_io/botmap.h"
#include "core/map_io/gppl.h"
#include "core/map_io/image_map.h"
#include "core/map_io/image_path.h"
#include "core/map_io/moving_ai.h"
#include "core/map_io/tiled/layer_choice.h"
#include "core/map_io/tiled/tiled_import.h"
#include "core/map_io/tiled/tmj_export.h"

namespace botscope {

namespace {

bool hasLayers(FileKind kind) {
    return kind == FileKind::Tiled || kind == FileKind::Ldtk;
}

Result<void> checkCanBeMap(const Path& path, const FileType& type) {
    if (!isMap(type.kind) && !type.name.empty()) {
        return wrongType(path, type, Message::tr("a map"));
    }
    return {};
}

Result<void> checkOptionsApply(const ImportOptions& options, FileKind kind) {
    const bool concernsLayers = options.namesLayers() || !options.layersWithoutMarkers.empty() || options.isVoidSolid;
    if (concernsLayers && !hasLayers(kind)) {
        return fail(Message::tr("only a map of Tiled or LDtk has layers to choose from"));
    }
    if (!options.level.empty() && kind != FileKind::Ldtk) {
        return fail(Message::tr("only an LDtk project has levels to choose from"));
    }
    if (options.isLightSolid && kind != FileKind::Image) {
        return fail(Message::tr("only a plain image can be inverted"));
    }
    return {};
}

Result<Map> parseMap(std::string bytes, const Path& path, FileKind kind, const ImportOptions& options,
                     Diagnostics& warnings, ImportReport& report) {
    RETURN_IF_FAILED(checkOptionsApply(options, kind));
    if (kind == FileKind::Gppl) {
        return parseGppl(bytes, warnings);
    }
    if (kind == FileKind::Image) {
        return importImage(bytes, path, options, warnings, report);
    }
    std::string text = decodeText(std::exchange(bytes, {}));
    if (hasLayers(kind)) {
        return tiled::importWithOptions(std::move(text), path, options, warnings, report);
    }
    if (kind == FileKind::RosMap) {
        const auto ros = parseRosMap(text, path, warnings);
        RETURN_IF_FAILED(ros);
        return importRosMap(*ros, options, report);
    }
    if (kind == FileKind::Grid) {
        const auto grid = parseGrid(text);
        RETURN_IF_FAILED(grid);
        return mapOfGrid(*grid, options.cellSize.value_or(usualCellSize));
    }
    auto map = parseBotmap(text, warnings);
    if (map) {
        resolveImagePath(*map, path);
    }
    return map;
}

} // namespace

bool isImported(const Path& path) {
    const auto isOfOthers = [](FileKind kind) { return isMap(kind) && kind != FileKind::Map; };
    return isOfOthers(kindByExtension(path)) || isOfOthers(recogniseFile(path).kind);
}

Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options, ImportReport* report) {
    // A large file of another kind is refused before it is read. A pipe shows its kind only afterwards.
    RETURN_IF_FAILED(checkCanBeMap(path, recogniseFile(path)));
    auto bytes = readBytes(path, largestMapFile);
    RETURN_IF_FAILED(bytes);
    const FileType type = recogniseBytes(*bytes, path);
    RETURN_IF_FAILED(checkCanBeMap(path, type));
    ImportReport unwanted;
    auto map = namingFile(toUtf8(path), warnings, [&](Diagnostics& own) {
        return parseMap(std::move(*bytes), path, type.kind, options, own, report != nullptr ? *report : unwanted);
    });
    if (map && isMap(type.kind) && type.kind != FileKind::Map && !hasLayers(type.kind)) {
        map->name = toUtf8(path.stem());
    }
    return map;
}

std::vector<Path> filesNamedByMap(const Path& path) {
    Diagnostics ignored;
    const FileKind kind = recogniseFile(path).kind;
    if (hasLayers(kind)) {
        const auto map = TiledMap::load(path, ignored);
        return map ? (*map)->otherFiles() : std::vector<Path>();
    }
    if (kind == FileKind::RosMap) {
        const auto ros = parseRosMap(readText(path, largestRosMapFile).value_or(""), path, ignored);
        return ros ? std::vector{ros->image} : std::vector<Path>();
    }
    const auto map = kind == FileKind::Map ? loadMap(path, ignored) : Map();
    return map && map->backdrop ? std::vector{pathFromUtf8(map->backdrop->file)} : std::vector<Path>();
}

Result<void> saveMap(const Path& path, const Map& map) {
    for (const Path& name : {path, destinationOf(path)}) {
        if (isImported(name) || extensionOf(name) == ".botrec") {
            return failIn(name, Message::tr("maps are written as .botmap files; choose a name that ends so"));
        }
    }
    return writeAtomically(path, map.backdrop ? formatBotmap(withRelativeImagePath(map, path)) : formatBotmap(map));
}

Result<void> exportTmj(const Path& path, const Map& map) {
    RETURN_IF_FAILED(tiled::checkReplaceable(path));
    return writeAtomically(path, tiled::formatTmj(withRelativeImagePath(map, path)));
}

} // namespace botscope

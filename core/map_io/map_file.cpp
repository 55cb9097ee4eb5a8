#include "core/map_io/map_file.h"

#include "core/base/output_files.h"
#include "core/map_io/botmap.h"
#include "core/map_io/gppl.h"
#include "core/map_io/image_path.h"
#include "core/map_io/moving_ai.h"
#include "core/map_io/tiled/layer_choice.h"
#include "core/map_io/tiled/tmj_export.h"

namespace botscope {

namespace {

bool isGppl(const Path& path) {
    return extensionOf(path) == ".gppl";
}

/// In any letter case. `word` is in lower case.
bool mentions(std::string_view text, std::string_view word) {
    constexpr std::size_t piece = 65'536;
    const std::boyer_moore_horspool_searcher searcher(word.begin(), word.end());
    for (std::size_t start = 0; start < text.size(); start += piece) {
        const std::string lowered = lowerCase(text.substr(start, piece + word.size()));
        if (std::search(lowered.begin(), lowered.end(), searcher) != lowered.end()) {
            return true;
        }
    }
    return false;
}

/// The map inside an exported file does not count, since its quotes are escaped.
bool saysBotmap(std::string_view text) {
    return mentions(text, "\"botscope-map\"") && !mentions(text, "\"tilewidth\"");
}

} // namespace

bool isImported(const Path& path) {
    return isGppl(path) || isGridFile(path) || isTiledFile(path);
}

bool isTiledFile(const Path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

bool holdsTiledMap(const Path& path) {
    if (!isTiledFile(path) || isStream(path)) {
        return false;
    }
    const std::string text = readText(path, largestMapFile).value_or("");
    return trimmed(text).starts_with('<') ? mentions(text, "<map") : mentions(text, "\"layers\"") && !saysBotmap(text);
}

bool isGridFile(const Path& path) {
    return extensionOf(path) == ".map";
}

Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options) {
    auto content = isGppl(path) ? readBytes(path, largestMapFile) : readText(path, largestMapFile);
    RETURN_IF_FAILED(content);
    if (isTiledFile(path) && !saysBotmap(*content)) {
        return tiled::importWithOptions(std::move(*content), path, options, warnings);
    }
    auto map = namingFile(toUtf8(path), warnings, [&](Diagnostics& own) -> Result<Map> {
        if (options.namesLayers()) {
            return fail(Message::tr("only a Tiled map has layers to choose from"));
        }
        if (isGridFile(path)) {
            const auto grid = parseGrid(*content);
            RETURN_IF_FAILED(grid);
            return mapOfGrid(*grid, options.cellSize);
        }
        return isGppl(path) ? parseGppl(*content, own) : parseBotmap(*content, own);
    });
    if (map && (isGppl(path) || isGridFile(path))) {
        map->name = toUtf8(path.stem());
    }
    if (map) {
        resolveImagePath(*map, path);
    }
    return map;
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

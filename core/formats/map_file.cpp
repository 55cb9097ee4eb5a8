#include "core/formats/map_file.h"

#include "core/formats/botmap.h"
#include "core/formats/gppl.h"
#include "core/formats/moving_ai.h"

namespace botscope {

namespace {

bool isGppl(const Path& path) {
    return extensionOf(path) == ".gppl";
}

} // namespace

bool isImported(const Path& path) {
    return isGppl(path) || isGridFile(path);
}

bool isGridFile(const Path& path) {
    return extensionOf(path) == ".map";
}

Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options) {
    const auto content = isGppl(path) ? readBytes(path, largestMapFile) : readText(path, largestMapFile);
    if (!content) {
        return fail(content);
    }
    auto map = namingFile(toUtf8(path), warnings, [&](Diagnostics& own) {
        if (isGridFile(path)) {
            const auto grid = parseGrid(*content);
            return grid ? mapOfGrid(*grid, options.cellSize) : fail(grid);
        }
        return isGppl(path) ? parseGppl(*content, own) : parseBotmap(*content, own);
    });
    if (map && isImported(path)) {
        map->name = toUtf8(path.stem());
    }
    return map;
}

Result<void> saveMap(const Path& path, const Map& map) {
    if (isImported(path) || extensionOf(path) == ".botrec") {
        return Errors(inFile({error(Message::tr("maps are written as .botmap files; choose a name that ends so"))},
                             toUtf8(path)));
    }
    return writeAtomically(path, formatBotmap(map));
}

} // namespace botscope

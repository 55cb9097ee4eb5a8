#include "core/formats/map_file.h"

#include "core/formats/botmap.h"
#include "core/formats/gppl.h"

namespace botscope {

bool isImported(const Path& path) {
    return extensionOf(path) == ".gppl";
}

Result<Map> loadMap(const Path& path, Diagnostics& warnings) {
    const bool imported = isImported(path);
    const auto content = imported ? readBytes(path, largestMapFile) : readText(path, largestMapFile);
    if (!content) {
        return fail(content);
    }
    auto map = namingFile(toUtf8(path), warnings, [&](Diagnostics& own) {
        return imported ? parseGppl(*content, own) : parseBotmap(*content, own);
    });
    if (map && imported) {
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

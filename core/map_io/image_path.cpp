#include "core/map_io/image_path.h"

namespace botscope {
namespace {

/// Through all links, so that ".." leads where the system would take it.
Path realFolderOf(const Path& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored).parent_path(), ignored);
}

} // namespace

void resolveImagePath(Map& map, const Path& mapFile) {
    if (map.backdrop) {
        map.backdrop->file = toUtf8((realFolderOf(mapFile) / pathFromUtf8(map.backdrop->file)).lexically_normal());
    }
}

Map withRelativeImagePath(Map map, const Path& mapFile) {
    if (map.backdrop) {
        const std::u8string relative =
            pathFromUtf8(map.backdrop->file).lexically_proximate(realFolderOf(mapFile)).generic_u8string();
        map.backdrop->file.assign(relative.begin(), relative.end());
    }
    return map;
}

std::string imagePathOf(const Path& image) {
    return toUtf8(realFolderOf(image) / image.filename());
}

Diagnostics checkImagePath(const Map& map) {
    std::error_code ignored;
    if (!map.backdrop || std::filesystem::is_regular_file(pathFromUtf8(map.backdrop->file), ignored)) {
        return {};
    }
    return {warning(Message::tr("the reference image %1 is missing").arg(map.backdrop->file))};
}

} // namespace botscope

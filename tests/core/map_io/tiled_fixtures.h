// Small Tiled maps written in place. Their tiles are 10 pixels wide and imported as 10 m, so pixels are metres.
#pragma once

#include "core/file_type/file_type.h"
#include "core/map/validation.h"
#include "core/map_io/map_file.h"
#include "tests/support/support.h"

namespace botscope::test {

/// Ten by ten tiles.
inline std::string tmx(const std::string& content, const std::string& attributes = "") {
    return "<map orientation='orthogonal' width='10' height='10' tilewidth='10' tileheight='10' " + attributes + ">\n" +
           content + "</map>";
}

/// From JSON with single quotes, since raw strings confuse moc.
inline std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline std::string tmj(const std::string& layers, const std::string& more = "") {
    return json("{'width': 10, 'height': 10, 'tilewidth': 10, 'tileheight': 10, " + more + "'layers': [" + layers +
                "]}");
}

inline std::string objects(const std::string& name, const std::string& content) {
    return "<objectgroup name='" + name + "'>" + content + "</objectgroup>";
}

/// A layer of one row, at the top left.
inline std::string row(const std::string& name, const std::string& csv) {
    return "<layer name='" + name + "' height='1' width='" + std::to_string(std::ranges::count(csv, ',') + 1) +
           "'><data encoding='csv'>" + csv + "</data></layer>";
}

inline std::string withProperty(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

inline bool isSolidAt(const Map& map, Vec2 point) {
    return std::ranges::any_of(map.objects, [&](const MapObject& object) {
        return std::ranges::any_of(object.solids(), [&](const Polygon& solid) { return contains(solid, point); });
    });
}

/// "left,top,right,bottom" of each object.
inline std::string boxesOf(const Map& map) {
    std::string text;
    for (const MapObject& object : map.objects) {
        const Rect box = object.bounds();
        text += (text.empty() ? "" : " ") + formatNumber(box.min.x) + "," + formatNumber(box.min.y) + "," +
                formatNumber(box.max.x) + "," + formatNumber(box.max.y);
    }
    return text;
}

struct TiledFolder : Scratch {
    Result<Map> load(const std::string& text, ImportOptions options = {}) {
        warnings.clear();
        options.cellSize = 10;
        auto map = loadMap(write(text.starts_with('{') ? "m.tmj" : "m.tmx", text), warnings, options);
        if (map && !checkShapes(*map).empty()) {
            return Errors(checkShapes(*map));
        }
        return map;
    }

    /// Or the error.
    std::string boxes(const std::string& text, const ImportOptions& options = {}) {
        const auto map = load(text, options);
        return map ? boxesOf(*map) : plain(map);
    }

    Diagnostics warnings;
};

} // namespace botscope::test

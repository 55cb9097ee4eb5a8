#include "core/map_io/tiled/map_reader.h"

#include "core/map_io/tiled/object_reader.h"
#include "core/map_io/tiled/tile_data.h"

namespace botscope::tiled {
namespace {

constexpr std::int64_t largestTile = 1'000'000;
/// Each layer repeats the names of its groups, so they must not be huge.
constexpr std::size_t longestLayerName = 1024;

Result<std::vector<Gid>> gidsOfList(const Json& list, std::size_t count) {
    if (list.size() != count) {
        return fail(wrongCellCount(list.size(), count));
    }
    std::vector<Gid> gids;
    gids.reserve(count);
    for (const Json& cell : list) {
        const double gid = numberOf(cell).value_or(-1);
        if (gid < 0 || gid > std::numeric_limits<Gid>::max() || gid != std::floor(gid)) {
            return fail(notAGid(textOf(cell), gids.size()));
        }
        gids.push_back(static_cast<Gid>(gid));
    }
    return gids;
}

Result<std::vector<Gid>> gidsOf(const Json* data, const Element& layer, std::size_t count) {
    if (data != nullptr && data->is_array()) {
        return gidsOfList(*data, count);
    }
    if (data == nullptr || !data->is_string()) {
        return fail(Message::tr("\"%1\" is missing").arg("data"));
    }
    const auto& text = data->get_ref<const std::string&>();
    const std::string encoding = lowerCase(trimmed(layer.text("encoding")));
    if (encoding == "base64") {
        return decodeBase64(text, lowerCase(trimmed(layer.text("compression"))), count);
    }
    if (encoding.empty() || encoding == "csv") {
        return decodeCsv(text, count);
    }
    return fail(Message::tr("the encoding \"%1\" is not known; the choices are csv, base64").arg(encoding));
}

class MapReader {
public:
    MapReader(const Path& path, Diagnostics& warnings)
        : warnings_(warnings), classes_(path, warnings), objects_(classes_, warnings) {}

    Document read(const Element& map) {
        readHeader(map);
        for (const Json& entry : map.list("tilesets")) {
            objects_.addTileset(document_.tilesets, map.inner(entry));
        }
        readLayers(map, {});
        document_.otherFiles = objects_.files();
        if (!classes_.project().empty()) {
            document_.otherFiles.push_back(classes_.project());
        }
        return std::move(document_);
    }

private:
    void readHeader(const Element& map) {
        const std::string type = lowerCase(trimmed(map.text("type")));
        if (type == "tileset" || type == "template") {
            map.reject(Message::tr("this is a Tiled %1, not a map; open the map that uses it").arg(type));
        } else if (type != "map" && !map.has("layers")) {
            map.reject(Message::tr("this is not a Tiled map: it has no layers"));
        }
        const std::string orientation = lowerCase(trimmed(map.text("orientation")));
        if (!orientation.empty() && orientation != "orthogonal") {
            map.reject(Message::tr("this map is %1, and only orthogonal maps can be imported").arg(orientation));
        }
        document_.infinite = map.flag("infinite");
        const auto side = [&](std::string_view key) {
            return static_cast<double>(document_.infinite ? map.whole(key, 0, longestSide, 0)
                                                          : map.whole(key, 1, longestSide));
        };
        document_.size = {side("width"), side("height")};
        document_.tileSize = {static_cast<double>(map.whole("tilewidth", 1, largestTile)),
                              static_cast<double>(map.whole("tileheight", 1, largestTile))};
        document_.properties = map.properties();
    }

    /// `group` holds what the layers inherit.
    void readLayers(const Element& parent, const Layer& group) {
        for (const Json& json : parent.list("layers")) {
            const Element unnamed = parent.inner(json);
            const std::string name = unnamed.text("name").substr(0, longestLayerName);
            Layer layer = group;
            layer.path += group.headings.empty() ? name : "/" + name;
            const Element element = unnamed.named(layer.place());
            layer.offset += element.pair("offsetx", "offsety");
            Heading heading{name, element.text("class"), element.properties()};
            if (const auto defaults = classes_.defaultsOf(heading.className)) {
                heading.properties.insert(defaults->begin(), defaults->end());
            }
            layer.headings.insert(layer.headings.begin(), std::make_shared<Heading>(std::move(heading)));
            if (++layerCount_ > mostLayers) {
                element.reject(Message::tr("a map may have %1 layers at most").arg(mostLayers));
            }
            if (element.failed()) {
                return;
            }
            readContent(element, std::move(layer));
        }
    }

    void readContent(const Element& element, Layer layer) {
        const std::string type = lowerCase(trimmed(element.text("type")));
        if (type == "group" && std::ssize(layer.headings) > deepestGroups) {
            element.reject(Message::tr("groups may be nested %1 deep at most").arg(deepestGroups));
        } else if (type == "group") {
            readLayers(element, layer);
        } else if (type == "objectgroup") {
            readObjects(element, layer);
            document_.layers.push_back(std::move(layer));
        } else if (type == "tilelayer") {
            readCells(element, layer);
            document_.layers.push_back(std::move(layer));
        } else if (type.empty()) {
            element.reject(Message::tr("\"%1\" is missing").arg("type"));
        } else if (type == "imagelayer") {
            document_.hasOtherPictures = true;
        } else {
            warnings_.push_back(element.remark(
                Severity::Warning, Message::tr("its type \"%1\" is not known, so it was left out").arg(type)));
        }
    }

    void readObjects(const Element& element, Layer& layer) {
        layer.holdsObjects = true;
        for (const Json& json : element.list("objects")) {
            const Element object = element.inner(json);
            const Message place = layer.placeOf({.id = object.whole("id", 0, std::numeric_limits<Gid>::max(), 0)});
            layer.objects.push_back(objects_.readObject(object.named(place), document_.tilesets));
        }
    }

    void readCells(const Element& element, Layer& layer) {
        layer.offset += scaled(element.pair("x", "y"), document_.tileSize);
        for (const Json& json : element.list("chunks")) {
            const Element chunk = element.inner(json);
            layer.chunks.push_back(readChunk(chunk, element,
                                             static_cast<int>(chunk.whole("x", -longestSide, longestSide)),
                                             static_cast<int>(chunk.whole("y", -longestSide, longestSide))));
        }
        // An empty layer of an infinite map has neither chunks nor cells.
        const Json* data = element.find("data");
        const bool isBlank = data == nullptr || data->empty() ||
                             (data->is_string() && trimmed(data->get_ref<const std::string&>()).empty());
        if (!element.has("chunks") && !(document_.infinite && isBlank)) {
            layer.chunks.push_back(readChunk(element, element, 0, 0));
        }
    }

    Chunk readChunk(const Element& element, const Element& layer, int x, int y) {
        const auto width = element.whole("width", 0, longestSide, static_cast<std::int64_t>(document_.size.x));
        const auto height = element.whole("height", 0, longestSide, static_cast<std::int64_t>(document_.size.y));
        if (width * height > mostCells - cellCount_) {
            element.reject(Message::tr("with these %1 by %2 cells, the layers have more than the limit of %3")
                               .arg(width)
                               .arg(height)
                               .arg(mostCells));
        }
        if (element.failed()) {
            return {};
        }
        cellCount_ += width * height;
        auto gids = gidsOf(element.find("data"), layer, static_cast<std::size_t>(width * height));
        if (!gids) {
            element.reject(gids.error().front().cause);
            return {};
        }
        return gids->empty() ? Chunk()
                             : Chunk{x, y, static_cast<int>(width), static_cast<int>(height), std::move(*gids)};
    }

    Diagnostics& warnings_;
    ProjectClasses classes_;
    ObjectReader objects_;
    Document document_;
    std::size_t layerCount_ = 0;
    std::int64_t cellCount_ = 0;
};

} // namespace

Result<Document> readDocument(std::string text, const Path& path, Diagnostics& warnings) {
    const auto json = parseFile(text, path);
    std::string().swap(text); // It can be large.
    RETURN_IF_FAILED(json);
    Diagnostics errors;
    Document document = MapReader(path, warnings).read(Element(*json, path, errors));
    if (!errors.empty()) {
        return Errors(std::move(errors));
    }
    return document;
}

} // namespace botscope::tiled

#include "core/map_io/tiled/object_reader.h"

#include "core/map_io/grey_image.h"

namespace botscope::tiled {
namespace {

/// A template leads to its tileset, whose shapes may have templates. Anything deeper is a loop.
constexpr int deepestTemplates = 4;
/// Every instance copies these, so they must not be huge.
constexpr std::size_t longestInheritedName = 256;
constexpr std::int64_t largestGid = std::numeric_limits<Gid>::max();

Vec2 anchorOf(std::string_view alignment) {
    constexpr double middle = 0.5;
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto share = [&](std::string_view low, std::string_view high) {
        if (alignment.contains(low)) {
            return 0.0;
        }
        return alignment.contains(high) ? 1 : middle;
    };
    return {share("left", "right"), share("top", "bottom")};
}

/// A pipe or a device counts as missing, since reading it might never end.
bool isPresent(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

void readForm(const Element& element, Object& object) {
    if (element.has("polygon") || element.has("polyline")) {
        object.form = element.has("polygon") ? Form::Polygon : Form::Polyline;
        object.points = std::make_shared<Ring>(element.points(element.has("polygon") ? "polygon" : "polyline"));
    } else if (element.flag("ellipse")) {
        object.form = Form::Ellipse;
    } else if (element.flag("capsule")) {
        object.form = Form::Capsule;
    } else if (element.flag("point")) {
        object.form = Form::Point;
    } else if (element.has("text")) {
        object.form = Form::Text;
    }
}

Object instanceOf(const std::shared_ptr<const Object>& base) {
    return {.name = base->name.substr(0, longestInheritedName),
            .className = base->className.substr(0, longestInheritedName),
            .form = base->form,
            .size = base->size,
            .rotation = base->rotation,
            .points = base->points,
            .tile = base->tile,
            .fromTemplate = base};
}

/// Before Tiled 1.2, JSON kept the tiles and their properties in objects whose keys are the ids.
void forEachById(const Element& tileset, std::string_view key, const auto& visit) {
    if (const Json* byId = tileset.find(key); byId != nullptr && byId->is_object()) {
        for (const auto& [name, value] : byId->get_ref<const Json::object_t&>()) {
            if (const auto id = parseInteger(name)) {
                visit(static_cast<Gid>(*id), value);
            }
        }
    }
}

} // namespace

std::string classOf(const Element& element) {
    const std::string name = element.text("class");
    return name.empty() ? element.text("type") : name;
}

void ObjectReader::addTileset(Tilesets& tilesets, const Element& entry) {
    const auto first = static_cast<Gid>(entry.whole("firstgid", 0, withoutFlips, 1));
    tilesets[first] = entry.text("source").empty() ? readTileset(entry) : tilesetIn(entry);
}

Object ObjectReader::readObject(const Element& element, const Tilesets& tilesets) {
    const auto base = element.text("template").empty() ? nullptr : templateOf(element);
    Object object = base ? instanceOf(base) : Object();
    object.id = element.whole("id", 0, largestGid, 0);
    object.at = element.pair("x", "y");
    object.rotation = element.number("rotation", object.rotation);
    object.properties = element.properties();
    if (const Vec2 size = element.pair("width", "height"); !base || (size.x > 0 && size.y > 0)) {
        object.size = size;
    }
    if (std::string name = element.text("name"); !name.empty()) {
        object.name = std::move(name);
    }
    if (std::string name = classOf(element); !name.empty()) {
        object.className = std::move(name);
    }
    readForm(element, object);
    if (const auto gid = static_cast<Gid>(element.whole("gid", 0, largestGid, 0)); gid != 0) {
        object.form = Form::Tile;
        object.tile = findTile(tilesets, gid);
    }
    if (object.className.empty() && object.tile.tile != nullptr) {
        object.className = object.tile.tile->className.substr(0, longestInheritedName);
    }
    object.ofClass = classes_.defaultsOf(object.className);
    return object;
}

Tile ObjectReader::readTile(const Element& element) {
    Tile tile{element.pair("width", "height"), classOf(element), element.properties()};
    if (tile.size.x < 1 || tile.size.y < 1) {
        tile.size = element.pair("imagewidth", "imageheight");
    }
    if (const Json* group = element.find("objectgroup")) {
        for (const Json& shape : element.inner(*group).list("objects")) {
            tile.shapes.push_back(readObject(element.inner(shape), {}));
        }
    }
    if ((tile.size.x < 1 || tile.size.y < 1) && !element.text("image").empty()) {
        tile.size = sizeOfImage(element, !tile.shapes.empty());
    }
    tile.ofClass = classes_.defaultsOf(tile.className);
    return tile;
}

Vec2 ObjectReader::sizeOfImage(const Element& tile, bool isNeeded) {
    const Path image = tile.path("image");
    const auto size = sizeOfPng(image);
    files_.push_back(image);
    if (!size && isNeeded) {
        warnings_.push_back(tile.remark(
            Severity::Warning,
            Message::tr(
                "its size is not written, and \"%1\" is missing or no PNG, so its shapes may have the wrong size")
                .arg(tile.text("image"))));
    }
    return size.value_or(Vec2());
}

std::shared_ptr<const Tileset> ObjectReader::readTileset(const Element& element) {
    const auto tileset = std::make_shared<Tileset>();
    tileset->tileSize = element.pair("tilewidth", "tileheight");
    tileset->anchor = anchorOf(lowerCase(element.text("objectalignment")));
    tileset->scalesToGrid = equalsIgnoringCase(element.text("tilerendersize"), "grid");
    tileset->keepsAspect = equalsIgnoringCase(element.text("fillmode"), "preserve-aspect-fit");
    if (const Json* offset = element.find("tileoffset")) {
        tileset->offset = element.inner(*offset).pair("x", "y");
    }
    const auto add = [&](Gid id, const Json& json) {
        tileset->tiles[id] = readTile(element.inner(json).named(Message::tr("tile %1").arg(id)));
    };
    if (const Json* tiles = element.find("tiles"); tiles != nullptr && !tiles->is_object()) {
        for (const Json& json : element.list("tiles")) {
            add(static_cast<Gid>(element.inner(json).whole("id", 0, withoutFlips)), json);
        }
    }
    forEachById(element, "tiles", add);
    forEachById(element, "tileproperties",
                [&](Gid id, const Json& json) { tileset->tiles[id].properties = propertiesOf(json); });
    return tileset;
}

std::shared_ptr<const Tileset> ObjectReader::tilesetIn(const Element& entry) {
    const Path path = entry.path("source");
    auto& known = tilesets_[path.lexically_normal()];
    if (known || entry.failed()) {
        return known ? known : std::make_shared<Tileset>();
    }
    known = std::make_shared<Tileset>();
    files_.push_back(path);
    if (!isPresent(path)) {
        warnings_.push_back(entry.remark(
            Severity::Warning, Message::tr("the tileset \"%1\" is missing, so its tiles have no properties or shapes")
                                   .arg(entry.text("source"))));
        return known;
    }
    const auto json = parseFile(path);
    Diagnostics errors = json ? Diagnostics() : json.error();
    if (json) {
        const Element root(*json, path, errors);
        if (root.has("layers") || root.has("source") || !(root.has("tilewidth") || root.has("tiles"))) {
            root.reject(Message::tr("this is used as a tileset, but is not one"));
        }
        known = readTileset(root);
    }
    entry.adopt(errors);
    return known;
}

std::shared_ptr<const Object> ObjectReader::templateOf(const Element& instance) {
    const Path path = instance.path("template");
    if (const auto known = templates_.find(path.lexically_normal()); known != templates_.end()) {
        return known->second;
    }
    if (openTemplates_ >= deepestTemplates) {
        instance.reject(
            Message::tr("the template \"%1\" is part of a loop of templates").arg(instance.text("template")));
    }
    if (instance.failed()) {
        return nullptr;
    }
    files_.push_back(path);
    std::shared_ptr<const Object> object;
    if (!isPresent(path)) {
        warnings_.push_back(instance.remark(
            Severity::Warning, Message::tr("the template \"%1\" is missing, so its objects have only what the map says")
                                   .arg(instance.text("template"))));
    } else if (const auto json = parseFile(path); !json) {
        instance.adopt(json.error());
    } else {
        Diagnostics errors;
        const Element root(*json, path, errors);
        Tilesets tilesets;
        ++openTemplates_;
        if (const Json* tileset = root.find("tileset")) {
            addTileset(tilesets, root.inner(*tileset));
        }
        if (const Json* own = root.find("object")) {
            object = std::make_shared<Object>(readObject(root.inner(*own), tilesets));
        } else {
            root.reject(Message::tr("this is used as a template, but holds no object"));
        }
        --openTemplates_;
        instance.adopt(errors);
    }
    return templates_[path.lexically_normal()] = object;
}

} // namespace botscope::tiled

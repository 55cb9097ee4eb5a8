#include "core/map_io/tiled/ldtk_reader.h"

#include "core/map_io/map_file.h"
#include "core/map_io/tiled/element.h"
#include "core/map_io/tiled/meanings.h"
#include "core/map_io/tiled/tile_data.h"

namespace botscope::tiled {
namespace {

constexpr std::int64_t largestLdtkGrid = 1'000'000;
constexpr std::size_t longestLdtkName = 256;

/// LDtk writes a pair as a list of two.
Vec2 pairIn(const Element& element, std::string_view key) {
    const Json::array_t& pair = element.list(key);
    const auto part = [&](std::size_t index) {
        return pair.size() == 2 ? numberOf(pair[index]).value_or(infinity) : infinity;
    };
    if (std::abs(part(0)) > mostPixels || std::abs(part(1)) > mostPixels) {
        element.reject(Message::tr("\"%1\" must be a list of two numbers").arg(key));
        return {};
    }
    return {part(0), part(1)};
}

/// Cells in the grid of their own layer, which may not be that of the map.
struct LayerCells {
    double side = 1;
    int columns = 0;
    int rows = 0;

    std::size_t count() const { return static_cast<std::size_t>(columns) * rows; }
};

class LevelReader {
public:
    explicit LevelReader(const Element& project) : project_(project) {
        if (const Json* definitions = project.find("defs")) {
            for (const Json& layer : project.inner(*definitions).list("layers")) {
                definitions_.emplace(project.inner(layer).text("uid"), &layer);
            }
        }
    }

    Document read(const Element& level) {
        const Json::array_t& layers = level.list("layerInstances");
        const double side = mainGridOf(level);
        document_.tileSize = {side, side};
        document_.size = Vec2{static_cast<double>(level.whole("pxWid", 1, longestSide)),
                              static_cast<double>(level.whole("pxHei", 1, longestSide))} /
                         side;
        document_.hasOtherPictures = level.has("bgRelPath");
        // LDtk lists them from the top down.
        for (const Json& json : std::views::reverse(layers)) {
            const std::string name = level.inner(json).text("__identifier").substr(0, longestLdtkName);
            const Layer blank{.path = name, .headings = {std::make_shared<Heading>(Heading{name})}};
            readLayer(level.inner(json).named(blank.place()), blank);
        }
        return std::move(document_);
    }

private:
    /// The finest of the IntGrids, which are what a level is usually built of.
    double mainGridOf(const Element& level) const {
        std::optional<std::int64_t> finest;
        for (const Json& json : level.list("layerInstances")) {
            if (const Element layer = level.inner(json); layer.text("__type") == "IntGrid") {
                finest = std::min(finest.value_or(largestLdtkGrid), layer.whole("__gridSize", 1, largestLdtkGrid));
            }
        }
        constexpr std::int64_t usualGrid = 16;
        return static_cast<double>(std::max<std::int64_t>(
            1, finest.value_or(project_.whole("defaultGridSize", 1, largestLdtkGrid, usualGrid))));
    }

    void readLayer(const Element& element, Layer layer) {
        layer.offset = element.pair("__pxTotalOffsetX", "__pxTotalOffsetY");
        const std::string type = element.text("__type");
        const LayerCells cells{static_cast<double>(element.whole("__gridSize", 1, largestLdtkGrid)),
                               static_cast<int>(element.whole("__cWid", 0, longestSide)),
                               static_cast<int>(element.whole("__cHei", 0, longestSide))};
        if (element.failed()) {
            return;
        }
        if (type == "Entities") {
            readEntities(element, std::move(layer));
        } else if (type == "Tiles") {
            readTiles(element, "gridTiles", cells, std::move(layer));
        } else if (type == "IntGrid" || type == "AutoLayer") {
            if (type == "IntGrid") {
                readValues(element, cells, layer);
                layer.path += " (tiles)";
            }
            layer.purpose = Purpose::Picture;
            if (type == "AutoLayer" || !element.list("autoLayerTiles").empty()) {
                readTiles(element, "autoLayerTiles", cells, std::move(layer));
            }
        } else {
            element.reject(Message::tr("its type \"%1\" is none of IntGrid, Entities, Tiles and AutoLayer").arg(type));
        }
    }

    /// False, with a fault, past the limits.
    bool makeRoomFor(const Element& element, const LayerCells& cells) {
        cellCount_ += static_cast<std::int64_t>(cells.count());
        if (cellCount_ > mostCells) {
            element.reject(Message::tr("with these %1 by %2 cells, the layers have more than the limit of %3")
                               .arg(cells.columns)
                               .arg(cells.rows)
                               .arg(mostCells));
        } else if (document_.layers.size() >= mostLayers) {
            element.reject(Message::tr("a map may have %1 layers at most").arg(mostLayers));
        }
        return !element.failed();
    }

    void addCells(Layer layer, const LayerCells& cells, std::vector<Gid> gids) {
        if (cells.side == document_.tileSize.x) {
            layer.chunks.push_back({0, 0, cells.columns, cells.rows, std::move(gids)});
            document_.layers.push_back(std::move(layer));
            return;
        }
        // A map has one grid, so the cells of another become a rectangle for each run in a row.
        layer.holdsObjects = true;
        document_.hasOtherPictures = true;
        auto gid = gids.begin();
        for (int y = 0; y < cells.rows; ++y) {
            for (int x = 0; x < cells.columns; ++x, ++gid) {
                if (*gid != 0 && x > 0 && *(gid - 1) != 0) {
                    layer.objects.back().size.x += cells.side;
                } else if (*gid != 0) {
                    layer.objects.push_back({.at = {x * cells.side, y * cells.side}, .size = {cells.side, cells.side}});
                }
            }
        }
        document_.layers.push_back(std::move(layer));
    }

    std::map<std::int64_t, std::string> namesOfValues(const Element& layer) const {
        std::map<std::int64_t, std::string> names;
        const auto definition = definitions_.find(layer.text("layerDefUid"));
        if (definition == definitions_.end()) {
            return names;
        }
        for (const Json& json : layer.inner(*definition->second).list("intGridValues")) {
            // Early versions number them by their places.
            const Element value = layer.inner(json);
            names.emplace(value.whole("value", 0, withoutFlips, std::ssize(names) + 1),
                          value.text("identifier").substr(0, longestLdtkName));
        }
        return names;
    }

    void readValues(const Element& element, const LayerCells& cells, const Layer& group) {
        const Json::array_t& list = element.list("intGridCsv");
        if (list.size() != cells.count()) {
            element.reject(element.has("intGridCsv") ? wrongCellCount(list.size(), cells.count())
                                                     : Message::tr("\"%1\" is missing").arg("intGridCsv"));
            return;
        }
        std::map<std::int64_t, std::vector<std::size_t>> places;
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (!list[i].is_number_unsigned()) {
                element.reject(Message::tr("cell %1 holds \"%2\", which is no value of an IntGrid")
                                   .arg(i + 1)
                                   .arg(textOf(list[i]).substr(0, longestLdtkName)));
                return;
            }
            if (list[i] != 0) {
                places[list[i].get<std::int64_t>()].push_back(i);
            }
        }
        std::map<std::int64_t, std::string> names = namesOfValues(element);
        const std::int64_t firstValue = names.empty() ? 1 : names.begin()->first;
        const bool namesWalls = std::ranges::any_of(
            std::views::values(names), [](const std::string& name) { return topicOf(name) == Topic::Walls; });
        for (const auto& [value, own] : places) {
            if (!makeRoomFor(element, cells)) {
                return;
            }
            const std::string name = names[value].empty() ? std::to_string(value) : names[value];
            Layer layer = group;
            layer.path += "/" + name;
            // Beside the walls, the floor of an IntGrid named "Collisions" is not one of them.
            if (namesWalls && namesOpenGround(name)) {
                layer.headings.clear();
            }
            layer.headings.insert(layer.headings.begin(), std::make_shared<Heading>(Heading{name}));
            layer.purpose = value == firstValue ? Purpose::FirstValue : Purpose::OtherValue;
            std::vector<Gid> gids(cells.count());
            for (const std::size_t place : own) {
                gids[place] = 1;
            }
            addCells(std::move(layer), cells, std::move(gids));
        }
    }

    void readTiles(const Element& element, std::string_view key, const LayerCells& cells, Layer layer) {
        if (!makeRoomFor(element, cells)) {
            return;
        }
        std::vector<Gid> gids(cells.count());
        for (const Json& tile : element.list(key)) {
            const Vec2 corner = pairIn(element.inner(tile), "px") / cells.side;
            const Vec2 cell{nearestWhole(corner.x), nearestWhole(corner.y)};
            if (cell.x >= 0 && cell.y >= 0 && cell.x < cells.columns && cell.y < cells.rows) {
                gids[static_cast<std::size_t>(cell.y * cells.columns + cell.x)] = 1;
            }
        }
        addCells(std::move(layer), cells, std::move(gids));
    }

    void readEntities(const Element& element, Layer layer) {
        if (!makeRoomFor(element, {})) {
            return;
        }
        layer.holdsObjects = true;
        for (const Json& json : element.list("entityInstances")) {
            Object object{.id = std::ssize(layer.objects) + 1};
            readEntity(element.inner(json).named(layer.placeOf(object)), object);
            layer.objects.push_back(std::move(object));
        }
        document_.layers.push_back(std::move(layer));
    }

    static void readEntity(const Element& entity, Object& object) {
        object.className = entity.text("__identifier");
        object.size = entity.pair("width", "height");
        object.at =
            pairIn(entity, "px") - scaled(entity.has("__pivot") ? pairIn(entity, "__pivot") : Vec2(), object.size);
        for (const Json& tag : entity.list("__tags")) {
            object.tags += " " + textOf(tag);
        }
        for (const Json& json : entity.list("fieldInstances")) {
            const Element field = entity.inner(json);
            const std::string name = lowerCase(field.text("__identifier"));
            if (const Json* value = field.find("__value"); value != nullptr && value->is_primitive()) {
                object.properties.emplace(name, textOf(*value));
                object.tags += name == "type" || name == "kind" ? " " + textOf(*value) : "";
            }
        }
        object.name = object.property("name");
    }

    const Element& project_;
    std::map<std::string, const Json*> definitions_;
    Document document_;
    std::int64_t cellCount_ = 0;
};

struct ListedLevel {
    /// With its world's name before it, if the project has several worlds.
    std::string name;
    const Json* json = nullptr;
};

std::vector<ListedLevel> listLevels(const Element& project) {
    std::vector<ListedLevel> levels;
    const auto add = [&](const Element& world, const std::string& prefix) {
        for (const Json& level : world.list("levels")) {
            levels.push_back({prefix + world.inner(level).text("identifier").substr(0, longestLdtkName), &level});
        }
    };
    add(project, "");
    for (const Json& json : project.list("worlds")) {
        const Element world = project.inner(json);
        add(world, project.list("worlds").size() > 1 ? world.text("identifier").substr(0, longestLdtkName) + "/" : "");
    }
    return levels;
}

Result<std::size_t> findLevel(const std::vector<std::string>& names, const std::string& wanted) {
    std::vector<std::string> matching;
    for (const std::string& name : names) {
        if (equalsIgnoringCase(name, wanted) || lowerCase(name).ends_with("/" + lowerCase(wanted))) {
            matching.push_back(name);
        }
    }
    if (names.empty()) {
        return fail(Message::tr("the project has no level"));
    }
    if (wanted.empty()) {
        return 0;
    }
    if (matching.empty()) {
        return fail(withSuggestion(Message::tr("there is no level \"%1\"").arg(wanted), wanted, names));
    }
    const auto exact = std::ranges::find(names, wanted);
    if (matching.size() > 1 && exact == names.end()) {
        return fail(
            Message::tr("several levels are named \"%1\"; choose one of %2").arg(wanted).arg(Message::list(matching)));
    }
    return (exact != names.end() ? exact : std::ranges::find(names, matching.front())) - names.begin();
}

Result<Json> parseLevelFile(const Path& file) {
    if (isStream(file)) {
        return failIn(file, Message::tr("there is no such file"));
    }
    const auto text = readText(file, largestMapFile);
    RETURN_IF_FAILED(text);
    return inFile(parseJson(*text), toUtf8(file));
}

} // namespace

Result<Document> readLdtk(std::string_view text, const Path& path, const std::string& level) {
    const auto json = parseJson(text);
    RETURN_IF_FAILED(json);
    Diagnostics errors;
    const Element project(*json, path, errors);
    const std::vector<ListedLevel> levels = listLevels(project);
    if (!errors.empty()) {
        return Errors(std::move(errors));
    }
    std::vector<std::string> names;
    std::ranges::transform(levels, std::back_inserter(names), &ListedLevel::name);
    const auto chosen = findLevel(names, level);
    RETURN_IF_FAILED(chosen);

    const Element listed = project.inner(*levels[*chosen].json).named(Message::tr("level \"%1\"").arg(names[*chosen]));
    const bool isApart = !listed.has("layerInstances") && listed.has("externalRelPath");
    const Path ownFile = listed.path("externalRelPath");
    const auto apart = isApart ? parseLevelFile(ownFile) : Json();
    RETURN_IF_FAILED(apart);
    Document document = LevelReader(project).read(isApart ? Element(*apart, ownFile, errors) : listed);
    if (!errors.empty()) {
        return Errors(std::move(errors));
    }
    for (const ListedLevel& one : levels) {
        if (const Element other = project.inner(*one.json); other.has("externalRelPath")) {
            document.otherFiles.push_back(other.path("externalRelPath"));
        }
    }
    document.levels = std::move(names);
    document.level = *chosen;
    return document;
}

} // namespace botscope::tiled

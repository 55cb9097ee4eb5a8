#include "core/map_io/image_map.h"

#include "core/base/text.h"
#include "core/file_type/file_type.h"
#include "core/map/validation.h"
#include "core/map_io/grey_image.h"
#include "core/map_io/image_path.h"
#include "core/map_io/moving_ai.h"

#include <yaml-cpp/yaml.h>

namespace botscope {
namespace {

/// After a fault it gives defaults, so that a caller reads all and checks once.
class YamlFields {
public:
    Diagnostics errors;

    explicit YamlFields(const YAML::Node& root) : root_(root) {}

    YAML::Node find(std::string_view key) const {
        for (const auto& entry : root_) {
            if (equalsIgnoringCase(entry.first.Scalar(), key) && !entry.second.IsNull()) {
                return entry.second;
            }
        }
        return {};
    }
    bool has(std::string_view key) const { return !find(key).IsNull(); }

    double numberIn(const YAML::Node& node, std::string_view key, double least, double most) {
        const auto number = parseNumber(node.Scalar());
        if (!number || *number < least || *number > most) {
            reject(node, node.IsNull()
                             ? Message::tr("\"%1\" is missing").arg(key)
                             : Message::tr("\"%1\" must be a number from %2 to %3").arg(key).arg(least).arg(most));
        }
        return std::clamp(number.value_or(least), least, most);
    }

    void reject(const YAML::Node& node, Message cause) {
        if (errors.empty()) {
            errors.push_back(error(std::move(cause), atLine(node.Mark().line + 1)));
        }
    }

private:
    YAML::Node root_;
};

void readOrigin(YamlFields& fields, RosMap& ros, Diagnostics& warnings) {
    const YAML::Node origin = fields.find("origin");
    if (!origin.IsSequence() || origin.size() < 2) {
        fields.reject(origin, Message::tr("\"origin\" must be a list such as [-10.0, -10.0, 0.0]"));
        return;
    }
    const auto part = [&](std::size_t index) {
        return fields.numberIn(origin[index], "origin", -largestCoordinate, largestCoordinate);
    };
    ros.origin = {part(0), part(1)};
    // Some tools write "nan" for the yaw.
    if (origin.size() > 2 && parseNumber(origin[2].Scalar()).value_or(0) != 0) {
        warnings.push_back(warning(Message::tr("the yaw of its origin is left out, so the map is not turned"),
                                   atLine(origin.Mark().line + 1)));
    }
}

Result<RosMap> rosMapIn(const YAML::Node& root, const Path& path, Diagnostics& warnings) {
    constexpr double finest = 1e-6;
    if (!root.IsMap()) {
        return fail(Message::tr("a ROS map needs the keys \"image\", \"resolution\" and \"origin\""));
    }
    YamlFields fields(root);
    std::string image = fields.find("image").Scalar();
    std::ranges::replace(image, '\\', '/');
    if (image.empty()) {
        fields.reject(fields.find("image"), Message::tr("\"%1\" is missing").arg("image"));
    }
    RosMap ros{.image = path.parent_path() / pathFromUtf8(image),
               .resolution = fields.numberIn(fields.find("resolution"), "resolution", finest, largestCoordinate)};
    readOrigin(fields, ros, warnings);
    const std::string negate = lowerCase(fields.find("negate").Scalar());
    ros.negates = negate == "1" || negate == "true";
    if (!ros.negates && !negate.empty() && negate != "0" && negate != "false") {
        fields.reject(fields.find("negate"), Message::tr("\"negate\" must be 0 or 1"));
    }
    ros.isRaw = equalsIgnoringCase(fields.find("mode").Scalar(), "raw");
    for (const auto& [key, threshold] :
         {std::pair{"occupied_thresh", &ros.occupiedAbove}, {"free_thresh", &ros.freeBelow}}) {
        if (fields.has(key)) {
            *threshold = fields.numberIn(fields.find(key), key, 0, 1);
        } else {
            warnings.push_back(
                warning(Message::tr("\"%1\" is missing, so it is taken to be %2").arg(key).arg(*threshold)));
        }
    }
    if (!fields.errors.empty()) {
        return Errors(fields.errors);
    }
    // A map that was saved on a robot often names its image by a path on that robot.
    std::error_code ignored;
    if (const Path beside = path.parent_path() / ros.image.filename();
        !std::filesystem::exists(ros.image, ignored) && std::filesystem::exists(beside, ignored)) {
        warnings.push_back(warning(
            Message::tr("the image \"%1\" is missing, so the one of that name beside this file is taken").arg(image)));
        ros.image = beside;
    }
    return ros;
}

Result<Map> mapOfPixels(const CellGrid& grid, const Path& image, double pixelSize, Vec2 topLeft) {
    constexpr double nanometres = 1e9;
    if (std::ranges::find(grid.solid, false) == grid.solid.end()) {
        return fail(Message::tr("the whole map would be solid"));
    }
    auto map = mapOfGrid(grid, pixelSize);
    RETURN_IF_FAILED(map);
    const auto place = [&](Vec2& point) { point = rounded(point + topLeft, nanometres); };
    place(map->bounds.min);
    place(map->bounds.max);
    for (MapObject& object : map->objects) {
        std::get<Polygon>(object.shape).forEachPoint(place);
    }
    if (!isStream(image)) {
        map->backdrop = ReferenceImage{imagePathOf(image), map->bounds.min, pixelSize};
    }
    return map;
}

} // namespace

Result<RosMap> parseRosMap(const std::string& text, const Path& path, Diagnostics& warnings) {
    if (text.size() > largestRosMapFile) {
        return fail(Message::tr("the file is larger than the limit of %1 MiB").arg(largestRosMapFile / mebibyte));
    }
    try {
        return rosMapIn(YAML::Load(text), path, warnings);
    } catch (const YAML::Exception& problem) {
        return fail(Message::tr("this is not valid YAML: %1").arg(problem.msg),
                    atLine(problem.mark.line + 1, problem.mark.column + 1));
    }
}

Result<Map> importImage(std::string_view bytes, const Path& path, const ImportOptions& options, Diagnostics& warnings,
                        ImportReport& report) {
    constexpr int middleGrey = 128;
    const auto image = parseGreyImage(bytes);
    RETURN_IF_FAILED(image);
    CellGrid grid{image->width, image->height, std::vector<bool>(image->pixels.size())};
    std::size_t solid = 0;
    for (std::size_t i = 0; i < image->pixels.size(); ++i) {
        const auto [grey, opacity] = image->pixels[i];
        if (opacity >= middleGrey && (grey < middleGrey) != options.isLightSolid) {
            grid.solid[i] = true;
            ++solid;
        }
    }
    const double pixelSize = options.cellSize.value_or(usualCellSize);
    report.remarks.push_back((options.isLightSolid ? Message::tr("light pixels became walls: %1 of %2; a pixel is %3 m")
                                                   : Message::tr("dark pixels became walls: %1 of %2; a pixel is %3 m"))
                                 .arg(solid)
                                 .arg(image->pixels.size())
                                 .arg(pixelSize));
    if (solid == 0) {
        warnings.push_back(warning(Message::tr("nothing is solid, so the map has no obstacle")));
    }
    std::error_code ignored;
    if (const Path yaml = Path(path).replace_extension(".yaml"); std::filesystem::is_regular_file(yaml, ignored)) {
        warnings.push_back(warning(
            Message::tr(
                "%1 lies beside it; if that is its ROS map, import that for the right scale and the unknown cells")
                .arg(toUtf8(yaml.filename()))));
    }
    return mapOfPixels(grid, path, pixelSize, {});
}

Result<Map> importRosMap(const RosMap& ros, const ImportOptions& options, ImportReport& report) {
    constexpr double perCent = 100;
    if (isStream(ros.image)) {
        return failIn(ros.image, Message::tr("a reference image must be an ordinary file"));
    }
    RETURN_IF_FAILED(requireKind(ros.image, FileKind::Image));
    const auto bytes = readBytes(ros.image, largestMapFile);
    RETURN_IF_FAILED(bytes);
    const auto image = inFile(parseGreyImage(*bytes), toUtf8(ros.image));
    RETURN_IF_FAILED(image);

    enum Cell : std::uint8_t { Free, Occupied, NotKnown };
    std::array<Cell, GreyImage::white + 1> byGrey{};
    for (int grey = 0; grey <= GreyImage::white; ++grey) {
        const double shade = static_cast<double>(ros.negates ? grey : GreyImage::white - grey) / GreyImage::white;
        const double occupancy = ros.isRaw ? grey / perCent : shade;
        const Cell unlessOccupied = occupancy < ros.freeBelow ? Free : NotKnown;
        byGrey[grey] = occupancy > ros.occupiedAbove && occupancy <= 1 ? Occupied : unlessOccupied;
    }
    CellGrid grid{image->width, image->height, std::vector<bool>(image->pixels.size())};
    std::array<std::size_t, 3> counts{};
    for (std::size_t i = 0; i < image->pixels.size(); ++i) {
        const Cell cell = image->pixels[i].opacity < GreyImage::white ? NotKnown : byGrey[image->pixels[i].grey];
        grid.solid[i] = cell != Free;
        ++counts[cell];
    }
    const double pixelSize = options.cellSize.value_or(ros.resolution);
    report.remarks.push_back(Message::tr("occupied pixels (%1) and unknown ones (%2) became walls, and %3 are free; a "
                                         "pixel is %4 m, and y is negated")
                                 .arg(counts[Occupied])
                                 .arg(counts[NotKnown])
                                 .arg(counts[Free])
                                 .arg(pixelSize));
    const Vec2 topLeft =
        Vec2{ros.origin.x, 0 - ros.origin.y} * (pixelSize / ros.resolution) - Vec2{0, image->height * pixelSize};
    return mapOfPixels(grid, ros.image, pixelSize, topLeft);
}

} // namespace botscope

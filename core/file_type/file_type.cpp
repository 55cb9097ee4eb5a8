#include "core/file_type/file_type.h"

#include "core/base/encoding.h"
#include "core/json/json.h"

namespace botscope {
namespace {

using enum FileKind;
using namespace std::string_view_literals;

constexpr std::size_t lookedAt = 65'536;

/// Of a kind that is read.
FileType typeOf(FileKind kind) {
    const std::array names{Message::tr("a Botscope map"),
                           Message::tr("a Tiled map"),
                           Message::tr("an LDtk project"),
                           Message::tr("a Moving AI grid"),
                           Message::tr("a .gppl level"),
                           Message::tr("an image"),
                           Message::tr("a ROS map"),
                           Message::tr("a game's log"),
                           Message::tr("a log of BehaviorTree.CPP"),
                           Message::tr("an SQLite database"),
                           Message::tr("a behavior tree"),
                           Message::tr("a recording"),
                           Message::tr("the results of a batch")};
    assert(static_cast<std::size_t>(kind) < names.size());
    return {kind, names[static_cast<std::size_t>(kind)]};
}

FileType foreignFile(std::string_view format) {
    return {Foreign, Message::tr("a file of the type \"%1\"").arg(format)};
}

FileType foreignImage(std::string_view format) {
    return {Foreign, Message::tr("an image of the format %1 (save it as PNG)").arg(format)};
}

bool startsNetpbm(std::string_view bytes, std::string_view digits) {
    return bytes.size() > 2 && bytes[0] == 'P' && digits.contains(bytes[1]) && " \t\r\n"sv.contains(bytes[2]);
}

std::optional<FileType> byFirstBytes(std::string_view bytes) {
    if (bytes.starts_with("SQLite format 3")) {
        const bool isBag = bytes.contains("CREATE TABLE topics") && !bytes.contains("Transitions");
        return isBag ? foreignFile("ROS bag") : typeOf(SqliteLog);
    }
    if (startsNetpbm(bytes, "25")) {
        return typeOf(Image);
    }
    if (startsNetpbm(bytes, "1346")) {
        return foreignImage("PBM/PPM");
    }
    constexpr std::array ours{std::pair{recordingMark, FileKind::Recording}, std::pair{btlogMark, BtLog},
                              std::pair{"\x89PNG"sv, Image}};
    using Mark = std::pair<std::string_view, std::string_view>;
    constexpr std::array images{Mark{"\xFF\xD8\xFF", "JPEG"}, Mark{"GIF8", "GIF"}, Mark{"II*\0"sv, "TIFF"},
                                Mark{"MM\0*"sv, "TIFF"}};
    constexpr std::array others{
        Mark{"PK\x03\x04", "ZIP"},  Mark{"\x1F\x8B\x08", "gzip"}, Mark{"\x28\xB5\x2F\xFD", "Zstandard"},
        Mark{"%PDF", "PDF"},        Mark{"\177ELF", "ELF"},       Mark{"\xC1\x83\x2A\x9E", "Unreal asset"},
        Mark{"\x89MCAP", "MCAP"},   Mark{"#ROSBAG", "ROS bag"},   Mark{"RSRC", "Godot resource"},
        Mark{"BLENDER", "Blender"}, Mark{"glTF", "glTF"}};
    for (const auto& [mark, kind] : ours) {
        if (bytes.starts_with(mark)) {
            return typeOf(kind);
        }
    }
    const auto starts = [&](const Mark& one) { return bytes.starts_with(one.first); };
    if (const auto image = std::ranges::find_if(images, starts); image != images.end()) {
        return foreignImage(image->second);
    }
    if (bytes.starts_with("RIFF") && bytes.substr(0, 16).contains("WEBP")) {
        return foreignImage("WebP");
    }
    if (bytes.starts_with("BM") && bytes.substr(0, 10).ends_with("\0\0\0\0"sv)) {
        return foreignImage("BMP");
    }
    const auto other = std::ranges::find_if(others, starts);
    return other != others.end() ? std::optional(foreignFile(other->second)) : std::nullopt;
}

/// Past the declaration and any comments. Empty if there is none.
std::string_view outermostTag(std::string_view xml) {
    while (xml.starts_with("<?") || xml.starts_with("<!")) {
        const std::size_t end = xml.find(xml.starts_with("<!--") ? "-->" : ">");
        xml = xml.substr(std::min(xml.find('<', end), xml.size()));
    }
    return xml.empty() ? xml : xml.substr(1, xml.find_first_of(" \t\r\n/>") - 1);
}

std::optional<FileType> byOutermostTag(const std::string& tag) {
    if (tag == "root") {
        return typeOf(FileKind::Tree);
    }
    if (tag == "map") {
        return typeOf(Tiled);
    }
    if (tag == "tileset" || tag == "template") {
        return FileType{Accessory, Message::tr("a Tiled %1 (open the map that uses it)").arg(tag)};
    }
    using Format = std::pair<std::string_view, std::string_view>;
    constexpr std::array formats{Format{"svg", "SVG"},           Format{"html", "HTML"},
                                 Format{"robot", "URDF"},        Format{"sdf", "SDFormat"},
                                 Format{"launch", "ROS launch"}, Format{"package", "ROS package"},
                                 Format{"scxml", "SCXML"},       Format{"behavior", "behaviac"}};
    const auto known = std::ranges::find(formats, tag, &Format::first);
    return known != formats.end() ? std::optional(foreignFile(known->second)) : std::nullopt;
}

/// The keys of the outermost object in lower case, as far as the text goes, each with its value if that is a text.
std::map<std::string, std::string> outermostKeys(std::string_view text) {
    std::map<std::string, std::string> keys;
    std::string* value = nullptr;
    const auto look = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth == 1 && event == Json::parse_event_t::key) {
            value = &keys[lowerCase(parsed.get<std::string>())];
        } else if (depth == 1 && value != nullptr && parsed.is_string()) {
            *value = lowerCase(trimmed(parsed.get<std::string>()));
        }
        return depth <= 1;
    };
    std::ignore = Json::parse(text, look, false);
    return keys;
}

std::optional<FileType> byKeys(std::map<std::string, std::string> keys, FileKind hint) {
    const auto has = [&](const char* key) { return keys.contains(key); };
    constexpr std::array formats{std::pair{"botscope-map", FileKind::Map}, std::pair{"botscope-log", JsonLog},
                                 std::pair{"botscope-batch", BatchResults}};
    for (const auto& [format, kind] : formats) {
        if (has("format") && keys["format"] == format) {
            return typeOf(kind);
        }
    }
    if (has("ogmoversion")) {
        return foreignFile("Ogmo Editor");
    }
    if (has("layerinstances")) {
        return FileType{Accessory, Message::tr("one level of an LDtk project (open the project)")};
    }
    if (has("__header__") || has("jsonversion") || has("defs")) {
        return typeOf(Ldtk);
    }
    if (const std::string type = has("type") ? keys["type"] : "";
        type == "tileset" || type == "template" || type == "world") {
        return FileType{Accessory, Message::tr("a Tiled %1 (open the map that uses it)").arg(type)};
    }
    if (has("propertytypes") && has("folders")) {
        return FileType{Accessory, Message::tr("a Tiled project (open one of its maps)")};
    }
    if (has("bounds") && has("objects")) {
        return typeOf(FileKind::Map);
    }
    if (has("tilewidth") || has("tiledversion") || (has("layers") && hint != FileKind::Map)) {
        return typeOf(Tiled);
    }
    if (has("leaves") || has("blackboard")) {
        return FileType{Accessory, Message::tr("the mocks of a dry run")};
    }
    if (has("trees") || (has("root") && has("nodes"))) {
        return foreignFile("Behavior3");
    }
    return std::nullopt;
}

std::optional<FileType> byFirstLines(std::string_view text) {
    const std::string lines = "\n" + lowerCase(text);
    const auto hasLine = [&](const std::string& start) {
        return lines.contains("\n" + start) || lines.contains("\r" + start);
    };
    if (text.starts_with("[gd_")) {
        return foreignFile(text.starts_with("[gd_scene") ? "Godot scene" : "Godot resource");
    }
    if (text.starts_with("%YAML") && lines.contains("unity3d.com")) {
        return foreignFile("Unity asset");
    }
    if (text.starts_with("version https://git-lfs")) {
        return FileType{Foreign, Message::tr("only the pointer of Git LFS to a file (run git lfs pull)")};
    }
    if (hasLine("\"classname\" \"worldspawn\"")) {
        return foreignFile("Quake map");
    }
    if (hasLine("image:") && hasLine("resolution:")) {
        return typeOf(RosMap);
    }
    if (lines.starts_with("\ntype ") && hasLine("height") && hasLine("width")) {
        return typeOf(Grid);
    }
    if (lines.starts_with("\nversion 1")) {
        return FileType{Accessory, Message::tr("a Moving AI scenario (give it to paths --scen)")};
    }
    return std::nullopt;
}

std::optional<FileType> byText(std::string_view text, FileKind hint) {
    if (text.starts_with('<')) {
        const std::string tag(outermostTag(text).substr(0, 100));
        auto known = byOutermostTag(lowerCase(tag));
        if (known || hint != Unknown || tag.empty()) {
            return known;
        }
        return FileType{Foreign, Message::tr("XML whose outermost element is <%1>").arg(tag)};
    }
    if (auto known = text.starts_with('{') ? byKeys(outermostKeys(text), hint) : std::nullopt) {
        return known;
    }
    return byFirstLines(text);
}

} // namespace

FileKind kindByExtension(const Path& path) {
    using Entry = std::pair<std::string_view, FileKind>;
    constexpr std::array kinds{Entry{".botmap", FileKind::Map},
                               Entry{".tmx", Tiled},
                               Entry{".tmj", Tiled},
                               Entry{".json", Tiled},
                               Entry{".ldtk", Ldtk},
                               Entry{".map", Grid},
                               Entry{".gppl", Gppl},
                               Entry{".png", Image},
                               Entry{".pgm", Image},
                               Entry{".jsonl", JsonLog},
                               Entry{".ndjson", JsonLog},
                               Entry{".btlog", BtLog},
                               Entry{".db3", SqliteLog},
                               Entry{".xml", FileKind::Tree},
                               Entry{".btproj", FileKind::Tree},
                               Entry{".botrec", FileKind::Recording}};
    const auto found = std::ranges::find(kinds, extensionOf(path), &Entry::first);
    return found != kinds.end() ? found->second : Unknown;
}

FileType recogniseBytes(std::string_view all, const Path& path) {
    const FileKind hint = kindByExtension(path);
    const std::string_view bytes = all.substr(0, lookedAt);
    if (const auto known = byFirstBytes(bytes)) {
        return *known;
    }
    const std::string decoded = decodeText(bytes);
    const std::string_view text = trimmed(decoded);
    // A .gppl has no mark, and may start with any byte.
    if (const auto known = hint == Gppl && decoded.contains('\0') ? std::nullopt : byText(text, hint)) {
        return *known;
    }
    const bool isYaml = extensionOf(path) == ".yaml" || extensionOf(path) == ".yml";
    if (isYaml && lowerCase(text).contains("image") && lowerCase(text).contains("resolution")) {
        return typeOf(RosMap);
    }
    // The keys that tell may stand after a long one.
    if (const auto known = text.starts_with('{') && all.size() > lookedAt ? byKeys(outermostKeys(decodeText(all)), hint)
                                                                          : std::nullopt) {
        return *known;
    }
    const bool isJson = (text.starts_with('{') || text.starts_with('[')) && Json::accept(text);
    if (isJson && (hint == Unknown || extensionOf(path) == ".json")) {
        return {Foreign, Message::tr("JSON of another program")};
    }
    if (hint != Unknown || text.empty()) {
        return {hint};
    }
    // A map that is damaged, or tells its format late, is still best told of by the reader of maps.
    if (text.starts_with('{')) {
        return {};
    }
    if (isYaml) {
        return {Foreign, Message::tr("YAML without the \"image\" and the \"resolution\" of a ROS map")};
    }
    return {Foreign, decoded.contains('\0') ? Message::tr("a binary file of no known format")
                                            : Message::tr("a text of no known format")};
}

FileType recogniseFile(const Path& path) {
    return recogniseBytes(peek(path, lookedAt), path);
}

Errors wrongType(const Path& path, const FileType& type, Message wanted) {
    const Message name = type.name.empty() && type.kind < Accessory ? typeOf(type.kind).name : type.name;
    if (type.kind == Foreign) {
        return failIn(path, Message::tr("it seems to be %1, which Botscope does not read").arg(name));
    }
    return failIn(path, Message::tr("it seems to be %1, and not %2").arg(name).arg(std::move(wanted)));
}

Result<void> requireKind(const Path& path, FileKind kind) {
    const FileType type = recogniseFile(path);
    if (type.kind == kind || type.name.empty()) {
        return {};
    }
    return wrongType(path, type, typeOf(kind).name);
}

} // namespace botscope

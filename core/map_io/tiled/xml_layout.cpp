#include "core/map_io/tiled/xml_layout.h"

#include <pugixml.hpp>

namespace botscope::tiled {
namespace {

constexpr int deepestXml = 64;
constexpr std::size_t mostAttributes = 256;
/// Room for the keys that children add, since an ordered object copies its values when it grows.
constexpr std::size_t spareKeys = 8;

/// The JSON list that gathers the children with this tag.
std::string_view listFor(std::string_view parent, std::string_view tag) {
    const bool holdsLayers = parent == "map" || parent == "group";
    if (holdsLayers && (tag == "layer" || tag == "objectgroup" || tag == "group")) {
        return "layers";
    }
    if (parent == "map" && tag == "tileset") {
        return "tilesets";
    }
    if (parent == "tileset" && tag == "tile") {
        return "tiles";
    }
    return parent == "objectgroup" && tag == "object" ? "objects" : "";
}

/// All of it, even where comments interrupt it.
std::string textOf(const pugi::xml_node& element) {
    std::string text;
    for (const pugi::xml_node& child : element.children()) {
        text += child.value();
    }
    return text;
}

/// Cells that are written as an element each become CSV.
std::string cellsOf(const pugi::xml_node& element) {
    std::string csv;
    for (const pugi::xml_node& cell : element.children("tile")) {
        csv += cell.attribute("gid").as_string("0");
        csv += ',';
    }
    return csv.empty() ? textOf(element) : csv;
}

class Rewriter {
public:
    explicit Rewriter(const LineIndex& lines) : lines_(lines) {}

    Result<Json> rewriteRoot(const pugi::xml_node& root) {
        Json json = rewrite(root, 1);
        json["type"] = root.name();
        if (!errors_.empty()) {
            return Errors(std::move(errors_));
        }
        return json;
    }

private:
    Json rewrite(const pugi::xml_node& element, int depth) {
        Json json = Json::object();
        const int line = lines_.line(element.offset_debug());
        const auto count =
            static_cast<std::size_t>(std::distance(element.attributes_begin(), element.attributes_end()));
        if (errors_.empty() && depth > deepestXml) {
            errors_.push_back(
                error(Message::tr("elements may be nested %1 deep at most").arg(deepestXml), atLine(line)));
        } else if (errors_.empty() && count > mostAttributes) {
            errors_.push_back(
                error(Message::tr("an element may have %1 attributes at most").arg(mostAttributes), atLine(line)));
        }
        if (!errors_.empty()) {
            return json;
        }
        json.get_ref<Json::object_t&>().reserve(count + spareKeys);
        json[lineKey] = line;
        for (const pugi::xml_node& child : element.children()) {
            addChild(json, element.name(), child, depth + 1);
        }
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            json.emplace(attribute.name(), attribute.value());
        }
        return json;
    }

    void addChild(Json& json, std::string_view parent, const pugi::xml_node& child, int depth) {
        const std::string_view tag = child.name();
        if (const std::string_view list = listFor(parent, tag); !list.empty()) {
            Json entry = rewrite(child, depth);
            if (list == "layers") {
                entry["type"] = tag == "layer" ? "tilelayer" : tag;
            }
            json[list].push_back(std::move(entry));
        } else if (tag == "properties") {
            addProperties(json, child, depth);
        } else if (tag == "data") {
            addData(json, child, depth);
        } else if (tag == "image") {
            json["image"] = child.attribute("source").value();
            json["imagewidth"] = child.attribute("width").as_string("0");
            json["imageheight"] = child.attribute("height").as_string("0");
        } else if (tag == "polygon" || tag == "polyline") {
            json[tag] = child.attribute("points").value();
        } else if (tag == "ellipse" || tag == "capsule" || tag == "point" || tag == "text") {
            json[tag] = true;
        } else if (tag == "tileoffset" || tag == "objectgroup" || tag == "tileset" || tag == "object") {
            json[tag] = rewrite(child, depth);
        }
    }

    void addProperties(Json& json, const pugi::xml_node& properties, int depth) {
        for (const pugi::xml_node& property : properties.children("property")) {
            Json entry = rewrite(property, depth);
            if (!entry.contains("value")) {
                entry["value"] = entry.contains("properties") ? Json(entry["properties"]) : Json(textOf(property));
            }
            entry.erase("properties");
            json["properties"].push_back(std::move(entry));
        }
    }

    void addData(Json& json, const pugi::xml_node& data, int depth) {
        json["encoding"] = data.attribute("encoding").value();
        json["compression"] = data.attribute("compression").value();
        json["data"] = cellsOf(data);
        for (const pugi::xml_node& chunk : data.children("chunk")) {
            Json entry = rewrite(chunk, depth);
            entry["data"] = cellsOf(chunk);
            json["chunks"].push_back(std::move(entry));
        }
    }

    const LineIndex& lines_;
    Diagnostics errors_;
};

} // namespace

Result<Json> jsonOfXml(std::string_view text) {
    const LineIndex lines(text);
    pugi::xml_document document;
    const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        return fail(offset + 1 >= trimmed(text).size()
                        ? Message::tr("the file is cut off: it ends in the middle of its XML")
                        : Message::tr("this is not valid XML: %1").arg(lowerCase(parsed.description())),
                    lines.place(offset));
    }
    return Rewriter(lines).rewriteRoot(document.document_element());
}

} // namespace botscope::tiled

#include "tests/support/foreign_files.h"

#include "core/base/text.h"
#include "core/file_type/file_type.h"

#include <png.h>
#include <sqlite3.h>

namespace botscope::test {

std::vector<StatusChange> changesOf(std::string_view text) {
    std::vector<StatusChange> changes;
    for (const std::string_view word : split(trimmed(text), ' ')) {
        const auto parts = split(word.substr(0, word.size() - 1), ':');
        changes.push_back({parseInteger(parts.at(0)).value(), parseInteger(parts.at(1)).value(),
                           static_cast<std::int64_t>(std::string_view("IRSF").find(word.back()))});
    }
    return changes;
}

Bytes recordsOf(std::span<const StatusChange> changes) {
    ByteWriter out;
    for (const StatusChange& change : changes) {
        out.fixed(static_cast<std::uint64_t>(change.microseconds) | static_cast<std::uint64_t>(change.uid) << 48U);
        out.fixed(static_cast<std::uint8_t>(change.status));
    }
    return out.take();
}

Bytes btlogOf(std::string_view xml, std::span<const StatusChange> changes) {
    ByteWriter out;
    out.raw(btlogMark);
    out.fixed(std::uint8_t{1});
    out.fixed(static_cast<std::uint32_t>(xml.size()));
    out.raw(xml);
    out.fixed(std::uint64_t{0});
    out.raw(recordsOf(changes));
    return out.take();
}

void executeSql(const Path& file, const std::string& statements) {
    sqlite3* opened = nullptr;
    sqlite3_open(toUtf8(file).c_str(), &opened);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, sqlite3_close);
    if (sqlite3_exec(opened, statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw std::runtime_error(sqlite3_errmsg(opened));
    }
}

void appendSession(const Path& file, int session, const std::string& xml, std::span<const StatusChange> changes) {
    constexpr std::int64_t microsecondsPerDay = 86'400'000'000;
    const std::unique_ptr<char, void (*)(void*)> quoted(sqlite3_mprintf("%Q", xml.c_str()), sqlite3_free);
    const std::string id = std::to_string(session);
    std::string statements =
        "PRAGMA page_size = 512; BEGIN;"
        "CREATE TABLE IF NOT EXISTS Definitions(session_id INTEGER PRIMARY KEY, date TEXT, xml_tree TEXT);"
        "CREATE TABLE IF NOT EXISTS Transitions(timestamp INTEGER PRIMARY KEY, session_id INTEGER, node_uid INTEGER, "
        "duration INTEGER, state INTEGER, extra_data VARCHAR);"
        "INSERT INTO Definitions VALUES(" +
        id + ", '', " + quoted.get() + ");";
    for (const StatusChange& change : changes) {
        statements += "INSERT INTO Transitions VALUES(" +
                      std::to_string(session * microsecondsPerDay + change.microseconds) + ", " + id + ", " +
                      std::to_string(change.uid) + ", 0, " + std::to_string(change.status) + ", '');";
    }
    executeSql(file, statements + "COMMIT;");
}

Bytes pngOf(int width, int height, std::span<const std::uint8_t> pixels) {
    constexpr std::array<png_uint_32, 4> formats{PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(height),
                    .format = formats.at(pixels.size() / width / height - 1)};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    Bytes bytes(size, '\0');
    png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr);
    bytes.resize(size);
    return bytes;
}

std::string ldtkProject() {
    return R"({"jsonVersion": "1.5.3", "defaultGridSize": 10,
"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 2, "identifier": "water"}, {"value": 1, "identifier": "walls"}]}]},
"levels": [
{"identifier": "Cave", "pxWid": 40, "pxHei": 30, "layerInstances": [
 {"__identifier": "Things", "__type": "Entities", "__gridSize": 10, "__cWid": 4, "__cHei": 3, "entityInstances": [
  {"__identifier": "Player", "px": [15, 30], "__pivot": [0.5, 1], "width": 10, "height": 10, "__tags": [], "fieldInstances": []},
  {"__identifier": "Gem", "px": [20, 20], "__pivot": [0, 0], "width": 10, "height": 10, "__tags": ["item"], "fieldInstances": []}]},
 {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 10, "__cWid": 4, "__cHei": 3,
  "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "intGridCsv": [1,1,1,1, 0,0,0,2, 0,0,0,0]}]},
{"identifier": "Yard", "pxWid": 40, "pxHei": 30, "layerInstances": [
 {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 10, "__cWid": 4, "__cHei": 3,
  "__pxTotalOffsetX": 5, "__pxTotalOffsetY": 0, "intGridCsv": [0,0,0,0, 0,0,0,0, 1,0,0,0]}]}]})";
}

} // namespace botscope::test

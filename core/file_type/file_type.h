// Tells what a file is, by its content. Every command and the window ask here.
//
// The extension counts only where the content tells nothing, as in a damaged file. That file then goes to the reader
// which can say what is wrong with it.
#pragma once

#include "core/base/files.h"

namespace botscope {

/// What these files start with.
constexpr std::string_view recordingMark = "BOTREC\r\n\x1A\n";
constexpr std::string_view btlogMark = "BTCPP4-FileLogger2";

enum class FileKind : std::uint8_t {
    Map,
    Tiled,
    Ldtk,
    Grid,
    Gppl,
    Image,
    RosMap,
    JsonLog,
    BtLog,
    SqliteLog,
    Tree,
    Recording,
    BatchResults,
    /// One that only an option takes, such as mocks, or that only another file names.
    Accessory,
    /// One that Botscope does not read.
    Foreign,
    /// It is missing or empty, or a pipe, and its extension tells nothing.
    Unknown,
};

constexpr bool isMap(FileKind kind) {
    return kind <= FileKind::RosMap;
}

constexpr bool isLog(FileKind kind) {
    return kind >= FileKind::JsonLog && kind <= FileKind::SqliteLog;
}

struct FileType {
    FileKind kind = FileKind::Unknown;
    /// "a Godot resource". It is empty if only the extension has told the kind.
    Message name;
};

/// It reads no more than the first 64 KiB, and nothing of a pipe.
FileType recogniseFile(const Path& path);
/// For a file whose bytes, or the first of them, are at hand.
FileType recogniseBytes(std::string_view all, const Path& path);
FileKind kindByExtension(const Path& path);

/// Says what the file seems to be, and that it is not the `wanted`: "a map".
Errors wrongType(const Path& path, const FileType& type, Message wanted);
/// Fails if the content shows the file to be of another kind.
Result<void> requireKind(const Path& path, FileKind kind);

} // namespace botscope

// Writes small files in other programs' formats, for the tests, the fuzzers and the benchmarks.
#pragma once

#include "core/base/files.h"
#include "core/logs/status_change.h"

#include <span>

namespace botscope::test {

/// From "0:1R 5:2F 900:1I": microseconds, the node's UID, and Idle, Running, Success or Failure.
std::vector<StatusChange> changesOf(std::string_view text);
/// As a .btlog and the Groot2 port have them.
Bytes recordsOf(std::span<const StatusChange> changes);
Bytes btlogOf(std::string_view xml, std::span<const StatusChange> changes);

/// Runs statements on a database, which it makes if need be.
void executeSql(const Path& file, const std::string& statements);
/// Adds a session to a .db3, as BehaviorTree.CPP's SqliteLogger does.
void appendSession(const Path& file, int session, const std::string& xml, std::span<const StatusChange> changes);

/// A pixel has 1 byte (grey), 2 (and opacity), 3 (red, green and blue) or 4 (and opacity).
Bytes pngOf(int width, int height, std::span<const std::uint8_t> pixels);

/// A project with the levels Cave and Yard, of 4 by 3 cells of 10 pixels. Cave has walls in its top row, water in the
/// middle row's last cell, a player and a gem. Yard has one wall, at its bottom left.
std::string ldtkProject();

} // namespace botscope::test

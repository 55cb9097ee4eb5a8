// The files that live runs are written to as they go, so that memory stays bounded and a kill loses only seconds.
#pragma once

#include "core/recording/recording.h"

#include <QFileInfo>

namespace botscope {

QString runFolder();

/// Its file is removed with it. Where no file can be made, it is held in memory.
std::shared_ptr<Recording> makeTemporaryRecording();

/// The runs that killed programs left, the newest first. It removes those that are empty or old, and all but a few.
QFileInfoList interruptedRuns();

} // namespace botscope

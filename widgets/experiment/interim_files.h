// Where the window keeps an experiment or a tuning while it runs, so that it can be resumed even after a crash.
#pragma once

#include "core/base/files.h"
#include "core/base/hash.h"

#include <QString>

namespace botscope {

/// Empty if there is no folder for it. Those of that kind that were abandoned long ago are removed.
Path interimFileOf(const QString& kind, Hash fingerprint);

} // namespace botscope

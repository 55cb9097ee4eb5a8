// Gives an answer that was drawn from recordings, together with what it cannot cover.
#pragma once

#include "app/cli/console.h"
#include "core/recording/recording.h"

namespace botscope::cli {

/// The ticks of a recording that an answer rests on.
struct Evidence {
    const Recording& recording;
    TickRange ticks;
    /// Whether it rests on what agents decided, and not only on what their bodies show.
    bool decisions = false;
};

/// Fails if any of it could not be read. Otherwise it prints the answer, and in both forms says what that lacks.
Result<void> answer(nlohmann::ordered_json document, std::string text, const std::vector<Evidence>& evidence,
                    Console& console);

} // namespace botscope::cli

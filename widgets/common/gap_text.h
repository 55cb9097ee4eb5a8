// The sentence that goes with a view's answer when that spans ticks which the recording lacks.
#pragma once

#include "core/recording/gaps.h"
#include "core/recording/recording.h"
#include "widgets/common/qt_text.h"

namespace botscope {

/// `text`, followed by the sentence if it is due.
inline QString withGaps(const QString& text, const Recording& recording, TickRange ticks = {},
                        QChar separator = u'\n') {
    const Message caveat = caveatOf(recording.gapsIn(ticks));
    return caveat.empty() ? text : text + separator + toQt(caveat);
}

} // namespace botscope

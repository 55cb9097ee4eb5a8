// The sentences that go with a view's answer when the recording lacks some of what that rests on.
#pragma once

#include "core/recording/gaps.h"
#include "widgets/common/qt_text.h"

namespace botscope {

inline QString withCaveat(const QString& text, const Message& caveat, QChar separator = u'\n') {
    return caveat.empty() ? text : text + separator + toQt(caveat);
}

/// `text`, followed by the ticks that are missing, if any are.
inline QString withGaps(const QString& text, const Recording& recording, TickRange ticks = {},
                        QChar separator = u'\n') {
    return withCaveat(text, caveatOf(recording.gapsIn(ticks)), separator);
}

} // namespace botscope

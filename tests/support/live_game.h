// The tutorial's game, played for a window.
#pragma once

#include "tests/support/window_driver.h"

#include <QSpinBox>

namespace botscope::test {

/// The tick at which the thief is first caught.
constexpr int firstCatch = 668;

/// Leaves the game waiting at the first tick for which the condition holds.
inline bool playExampleUntil(const WindowDriver& user, const QString& condition, int tick) {
    user.find<QSpinBox>("gamePort")->setValue(0);
    user.trigger("listen");
    user.press("startExample");
    if (!QTest::qWaitFor([&] { return user.playback().scene()->origin == Origin::JsonLog; }, 20'000)) {
        return false;
    }
    user.trigger("find");
    user.type("condition", condition);
    user.trigger("addBreakpoint");
    user.press("startExample");
    const auto hasStopped = [&] {
        return user.playback().cursor() == Tick(tick) && user.playback().source()->isOtherSidePaused();
    };
    return QTest::qWaitFor(hasStopped, 120'000);
}

} // namespace botscope::test

// A window that is attached to a robot.
#pragma once

#include "tests/support/robot.h"
#include "tests/support/window_driver.h"

#include <QComboBox>

namespace botscope::test {

inline bool attach(const WindowDriver& user, const Robot& robot) {
    user.trigger("attach");
    user.type("programAddress", QString::fromStdString(robot.port().address()));
    const auto isShown = [&] {
        return user.playback().scene()->origin == Origin::GrootPort && user.find<QWidget>("nodeHook")->isVisible();
    };
    return QTest::qWaitFor(isShown, 30'000);
}

/// Attaches, and runs the robot into a breakpoint at Charge, in the twelfth of 20 ticks.
inline bool stopBeforeCharging(const WindowDriver& user, Robot& robot) {
    constexpr int breakpointChoice = 1;
    if (!attach(user, robot)) {
        return false;
    }
    user.session().selection().setNode(NodeId(3));
    user.choose("nodeHook", user.find<QComboBox>("nodeHook")->itemText(breakpointChoice));
    if (!QTest::qWaitFor([&] { return robot.hookCount() == 1; }, 30'000)) {
        return false;
    }
    robot.run(20);
    return QTest::qWaitFor(
        [&] { return user.playback().cursor() == Tick(12) && user.find<QWidget>("failOnce")->isEnabled(); }, 30'000);
}

} // namespace botscope::test

// The selected agent's blackboard in the shown frame, or at the selected step of it. A click selects a key.
#pragma once

#include "widgets/session/session.h"

#include <QWidget>

namespace botscope {

QWidget* makeBlackboardTable(Session& session, const char* name);

} // namespace botscope

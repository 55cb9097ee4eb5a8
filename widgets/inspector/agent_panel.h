// The selected agent in the shown frame: its card, and its blackboard below.
#pragma once

#include "widgets/session/session.h"

#include <QWidget>

namespace botscope {

QWidget* makeAgentPanel(Session& session);

} // namespace botscope

// The edits that tools and menus make. Each is one undo step.
#pragma once

#include "widgets/session/session.h"

namespace botscope {

/// Selects it too.
void addObject(Session& session, Shape shape);
void deleteSelection(Session& session);
/// The document's map with the selected objects moved.
Map withSelectionMoved(Session& session, Vec2 offset);
void moveSelection(Session& session, Vec2 offset);

} // namespace botscope

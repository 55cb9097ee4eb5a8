#include "widgets/editor/map_edits.h"

#include "core/map/validation.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

int selectedCount(Session& session) {
    return static_cast<int>(session.selection().objects().size());
}

/// What lies beyond could be saved, but not opened again.
bool withinLimits(const MapObject& object) {
    const Rect allowed = Rect::around({}, {largestCoordinate, largestCoordinate});
    return allowed.grown(largestCoordinate / 2).contains(object.bounds().min) &&
           allowed.grown(largestCoordinate / 2).contains(object.bounds().max) &&
           std::max(object.bounds().width(), object.bounds().height()) <= largestCoordinate;
}

} // namespace

void addObject(Session& session, Shape shape) {
    Map map = *session.document().map();
    const MapObject object{map.unusedId(), std::move(shape)};
    if (!withinLimits(object) || !session.beginEditing()) {
        return;
    }
    map.objects.push_back(object);
    session.document().commit(QCoreApplication::translate("MapEdits", "Add %1").arg(toQt(nameOf(object.kind()))),
                              std::move(map));
    session.selection().setObjects({object.id});
}

void deleteSelection(Session& session) {
    if (!session.beginEditing()) {
        return;
    }
    Map map = *session.document().map();
    std::erase_if(map.objects,
                  [&](const MapObject& object) { return session.selection().objects().contains(object.id); });
    session.document().commit(
        QCoreApplication::translate("MapEdits", "Delete %n object(s)", nullptr, selectedCount(session)),
        std::move(map));
}

Map withSelectionMoved(Session& session, Vec2 offset) {
    Map map = *session.document().map();
    for (MapObject& object : map.objects) {
        if (!session.selection().objects().contains(object.id)) {
            continue;
        }
        object.moveBy(offset);
        if (!withinLimits(object)) {
            return *session.document().map();
        }
    }
    return map;
}

void moveSelection(Session& session, Vec2 offset) {
    if (session.beginEditing()) {
        session.document().commit(
            QCoreApplication::translate("MapEdits", "Move %n object(s)", nullptr, selectedCount(session)),
            withSelectionMoved(session, offset));
    }
}

} // namespace botscope

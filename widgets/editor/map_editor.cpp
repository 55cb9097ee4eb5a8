#include "widgets/editor/map_editor.h"

#include "core/map/symmetry.h"
#include "core/map/validation.h"
#include "core/map_io/botmap.h"
#include "widgets/common/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace botscope {
namespace {

std::vector<MapObject> selectedIn(const Map& map, const Selection& selection) {
    std::vector<MapObject> copies;
    std::ranges::copy_if(map.objects, std::back_inserter(copies),
                         [&](const MapObject& object) { return selection.objects().contains(object.id); });
    return copies;
}

} // namespace

MapEditor::MapEditor(Session& session, QObject* parent) : QObject(parent), session_(session) {}

std::vector<const MapObject*> MapEditor::editable(const Map& map) const {
    std::vector<const MapObject*> objects;
    for (const MapObject& object : map.objects) {
        if (selection().objects().contains(object.id) && !selection().locked().contains(object.id)) {
            objects.push_back(&object);
        }
    }
    return objects;
}

void MapEditor::setSnapping(const Snapping& snapping) {
    snapping_ = snapping;
    Q_EMIT settingsChanged();
}

void MapEditor::setSymmetry(Symmetry symmetry) {
    edit(tr("Set the symmetry"), [symmetry](Map& edited) { edited.symmetry = symmetry; });
}

std::optional<Map> MapEditor::changed(const Change& change) const {
    Map edited = map();
    change(edited);
    mirrorEdit(map(), edited);
    return withinLimits(edited) ? std::optional(std::move(edited)) : std::nullopt;
}

void MapEditor::preview(const Change& change) {
    if (auto edited = session_.beginEditing() ? changed(change) : std::nullopt) {
        session_.document().preview(std::move(*edited));
    }
}

bool MapEditor::edit(const QString& description, const Change& change) {
    return commit(description, changed(change));
}

bool MapEditor::commit(const QString& description, std::optional<Map> edited) {
    if (!session_.beginEditing()) {
        Q_EMIT refused(session_.showsMap() ? tr("Not changed: the map is edited in Edit.")
                                           : tr("A recording cannot be edited."));
        return false;
    }
    if (!edited) {
        cancelPreview();
        Q_EMIT refused(tr("Not changed: a map is at least %L1 m wide and high, lies within %L2 m of the origin, and "
                          "has at most %L3 objects and %L4 doors to a house.")
                           .arg(smallestMapSide)
                           .arg(static_cast<int>(largestCoordinate))
                           .arg(mostMapObjects)
                           .arg(mostDoors));
        return false;
    }
    session_.document().commit(description, std::move(*edited));
    return true;
}

MapEditor::Change MapEditor::toEach(std::function<void(MapObject&)> change) const {
    return [this, change = std::move(change)](Map& edited) {
        for (const MapObject* object : editable(edited)) {
            change(edited.objects[object - edited.objects.data()]);
        }
    };
}

void MapEditor::add(const QString& description, std::vector<MapObject> objects) {
    std::vector<ObjectId> ids;
    if (edit(description, [&](Map& edited) { ids = edited.append(std::move(objects)); })) {
        // An id may have been that of a deleted object.
        Selection::Objects hidden = selection().hidden();
        Selection::Objects locked = selection().locked();
        for (const ObjectId id : ids) {
            hidden.erase(id);
            locked.erase(id);
        }
        selection().setHiddenAndLocked(std::move(hidden), std::move(locked));
        selection().setObjects({ids.begin(), ids.end()});
    }
}

void MapEditor::add(Shape shape) {
    const MapObject object{{}, std::move(shape)};
    add(tr("Add %1").arg(toQt(nameOf(object.kind()))), {object});
}

void MapEditor::deleteSelection() {
    edit(tr("Delete"), [this](Map& edited) {
        std::erase_if(edited.objects, [this](const MapObject& object) {
            return selection().objects().contains(object.id) && !selection().locked().contains(object.id);
        });
    });
}

void MapEditor::duplicateSelection() {
    constexpr double leastShift = 2;
    const double shift = std::ceil(leastShift / snapping_.step) * snapping_.step;
    std::vector<MapObject> copies = selectedIn(map(), selection());
    for (MapObject& object : copies) {
        object.moveBy({shift, shift});
    }
    add(tr("Duplicate"), std::move(copies));
}

void MapEditor::mirrorSelection() {
    // The twins that this adds or mends must not lead in turn, so it is not mirrored as other edits are.
    Map mended = map();
    addTwins(mended, selection().objects());
    commit(tr("Mirror"), withinLimits(mended) ? std::optional(std::move(mended)) : std::nullopt);
}

void MapEditor::arrange(const QString& description, const std::function<void(std::span<MapObject* const>)>& change) {
    // Twins cannot be moved towards one another, so of two that are selected only the first is arranged.
    const MapPtr before = session_.document().map();
    const std::vector<const MapObject*> selected = editable(*before);
    const std::vector<const MapObject*> leaders = leadersAmong(*before, selected);
    if (leaders.size() == 1 && selected.size() > 1) {
        refuse(tr("These two are twins, and follow one another. Select objects of one half."));
        return;
    }
    edit(description, [&](Map& edited) {
        std::vector<MapObject*> objects;
        objects.reserve(leaders.size());
        for (const MapObject* object : leaders) {
            objects.push_back(&edited.objects[object - before->objects.data()]);
        }
        change(objects);
    });
}

void MapEditor::adoptSeeded(std::optional<ObjectKind> kind) {
    if (session_.busy() || !session_.seeded()) {
        refuse(tr("The preview is not up to date yet. Try again in a moment."));
        return;
    }
    std::vector<MapObject> objects;
    for (const Marker& marker : *session_.seeded()) {
        if (!kind || marker.kind == kind) {
            objects.push_back({{}, marker});
        }
    }
    add(tr("Make the preview real"), std::move(objects));
}

void MapEditor::reorder(ObjectId id, std::size_t index) {
    edit(tr("Reorder"), [&](Map& edited) {
        const MapObject* object = edited.find(id);
        std::vector<MapObject*> peers;
        for (MapObject& other : edited.objects) {
            if (object != nullptr && other.kind() == object->kind()) {
                peers.push_back(&other);
            }
        }
        auto place = static_cast<std::size_t>(std::ranges::find(peers, object) - peers.begin());
        for (; place > index && place < peers.size(); --place) {
            std::swap(*peers[place], *peers[place - 1]);
        }
        for (; place < index && place + 1 < peers.size(); ++place) {
            std::swap(*peers[place], *peers[place + 1]);
        }
    });
}

void MapEditor::selectAll() {
    Selection::Objects all;
    for (const MapObject& object : map().objects) {
        if (selection().canPick(object.id)) {
            all.insert(all.end(), object.id);
        }
    }
    if (session_.beginEditing()) {
        selection().setObjects(std::move(all));
    }
}

void MapEditor::copy() const {
    const Map part{.bounds = map().bounds, .objects = selectedIn(map(), selection())};
    QGuiApplication::clipboard()->setText(toQtExactly(formatBotmap(part)));
}

void MapEditor::cut() {
    copy();
    deleteSelection();
}

void MapEditor::paste(Vec2 centre) {
    Diagnostics ignored;
    auto part = parseBotmap(QGuiApplication::clipboard()->text().toStdString(), ignored);
    if (!part || part->objects.empty()) {
        Q_EMIT refused(tr("The clipboard holds no objects of a map."));
        return;
    }
    std::vector<const MapObject*> all(part->objects.size());
    std::ranges::transform(part->objects, all.begin(), [](const MapObject& object) { return &object; });
    const Vec2 offset = snapping_.snap(centre - boundsOf(all).centre(), {});
    for (MapObject& object : part->objects) {
        object.moveBy(offset);
    }
    add(tr("Paste"), std::move(part->objects));
}

} // namespace botscope

#include "widgets/editor/vertex_tool.h"

#include "widgets/editor/handles.h"

namespace botscope {
namespace {

double toStart(const Segment& edge, Vec2 point) {
    return distance(edge.from, point);
}

double toEdge(const Segment& edge, Vec2 point) {
    return distance(edge.nearestTo(point), point);
}

} // namespace

QString VertexTool::hint() const {
    return tr(
        "Click an obstacle, and drag its corners. Double-click an edge to split it; Delete removes the chosen corner.");
}

void VertexTool::forEachEdge(const auto& visit) const {
    for (const MapObject* object :
         documentIsShown() ? editor().editable(shownMap()) : std::vector<const MapObject*>()) {
        const auto* polygon = std::get_if<Polygon>(&object->shape);
        for (std::size_t number = 0; polygon != nullptr && number <= polygon->holes.size(); ++number) {
            const Ring& ring = number == 0 ? polygon->outline : polygon->holes[number - 1];
            for (std::size_t i = 0; i < ring.size(); ++i) {
                visit(Vertex{object->id, number, i}, Segment{ring[i], ring[(i + 1) % ring.size()]});
            }
        }
    }
}

std::optional<VertexTool::Vertex> VertexTool::nearest(const Pointer& pointer,
                                                      double (*measure)(const Segment&, Vec2)) const {
    std::optional<Vertex> found;
    double least = pointer.reach;
    forEachEdge([&](const Vertex& vertex, const Segment& edge) {
        if (const double away = measure(edge, pointer.at); away <= least) {
            least = away;
            found = vertex;
        }
    });
    return found;
}

Ring* VertexTool::ringOf(Map& map, const Vertex& vertex) {
    MapObject* object = map.find(vertex.object);
    auto* polygon = object != nullptr ? std::get_if<Polygon>(&object->shape) : nullptr;
    if (polygon == nullptr || vertex.ring > polygon->holes.size()) {
        return nullptr;
    }
    Ring& ring = vertex.ring == 0 ? polygon->outline : polygon->holes[vertex.ring - 1];
    return vertex.index < ring.size() ? &ring : nullptr;
}

void VertexTool::press(const Pointer& pointer) {
    if (!editor().session().beginEditing()) {
        return;
    }
    chosen_ = nearest(pointer, toStart);
    grip_ = chosen_ ? std::optional(pointer.at) : std::nullopt;
    if (!chosen_ && !nearest(pointer, toEdge)) {
        const std::vector<ObjectId> under = objectsAt(pointer);
        selection().setObjects(under.empty() ? Selection::Objects() : Selection::Objects{under.front()});
    }
}

void VertexTool::move(const Pointer& pointer) {
    if (grip_ && chosen_ && (proposing() || distance(*grip_, pointer.at) > pointer.reach / 2)) {
        propose([vertex = *chosen_, place = snapped(pointer)](Map& map) {
            if (Ring* ring = ringOf(map, vertex)) {
                (*ring)[vertex.index] = place;
            }
        });
    }
}

void VertexTool::release(const Pointer& /*pointer*/) {
    grip_.reset();
    commit(tr("Move a corner"));
}

void VertexTool::doubleClick(const Pointer& pointer) {
    const auto start = nearest(pointer, toStart) ? std::nullopt : nearest(pointer, toEdge);
    if (!start) {
        press(pointer);
        return;
    }

    editor().edit(tr("Add a corner"), [&](Map& map) {
        if (Ring* ring = ringOf(map, *start)) {
            const Segment edge{(*ring)[start->index], (*ring)[(start->index + 1) % ring->size()]};
            ring->insert(ring->begin() + static_cast<std::ptrdiff_t>(start->index + 1),
                         rounded(edge.nearestTo(snapped(pointer)), thousandths));
        }
    });
    chosen_ = {start->object, start->ring, start->index + 1};
}

bool VertexTool::key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) {
    if (!chosen_ || !selection().objects().contains(chosen_->object) ||
        (key != Qt::Key_Delete && key != Qt::Key_Backspace)) {
        return false;
    }
    const Vertex vertex = *chosen_;
    cancel();
    editor().edit(tr("Remove a corner"), [&](Map& map) {
        Ring* ring = ringOf(map, vertex);
        if (ring != nullptr && ring->size() > 3) {
            ring->erase(ring->begin() + static_cast<std::ptrdiff_t>(vertex.index));
        } else if (ring != nullptr && vertex.ring > 0) {
            std::vector<Ring>& holes = std::get<Polygon>(map.find(vertex.object)->shape).holes;
            holes.erase(holes.begin() + static_cast<std::ptrdiff_t>(vertex.ring - 1));
        } else {
            editor().refuse(tr("An obstacle keeps three corners at least."));
        }
    });
    return true;
}

void VertexTool::cancel() {
    grip_.reset();
    chosen_.reset();
    EditingTool::cancel();
}

void VertexTool::paint(Sketch& sketch) const {
    forEachEdge([&](const Vertex& vertex, const Segment& edge) { paintGrip(sketch, edge.from, vertex == chosen_); });
}

} // namespace botscope

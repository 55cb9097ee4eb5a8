#include "core/map/arrangement.h"

#include "core/map/mirror.h"

#include <algorithm>

namespace botscope {
namespace {

void shiftAlong(MapObject& object, Coordinate coordinate, double metres) {
    Vec2 offset;
    offset.*coordinate = rounded(metres, thousandths);
    object.moveBy(offset);
}

} // namespace

Rect boundsOf(std::span<const MapObject* const> objects) {
    Rect all;
    for (const MapObject* object : objects) {
        const Rect own = object->bounds();
        all = all.including(own.min).including(own.max);
    }
    return all;
}

void alignObjects(std::span<MapObject* const> objects, Coordinate coordinate, double share) {
    const auto lineOf = [&](const Rect& box) { return lerp(box.min, box.max, share).*coordinate; };
    const double line = lineOf(boundsOf(objects));
    for (MapObject* object : objects) {
        shiftAlong(*object, coordinate, line - lineOf(object->bounds()));
    }
}

void distributeObjects(std::span<MapObject* const> objects, Coordinate coordinate) {
    if (objects.size() < 3) {
        return;
    }
    std::vector<std::pair<Rect, MapObject*>> row;
    double taken = 0;
    for (MapObject* object : objects) {
        row.emplace_back(object->bounds(), object);
        taken += row.back().first.size().*coordinate;
    }
    std::ranges::stable_sort(row, {}, [&](const auto& one) { return one.first.centre().*coordinate; });
    double next = row.front().first.min.*coordinate;
    const double gap = (row.back().first.max.*coordinate - next - taken) / static_cast<double>(row.size() - 1);
    for (const auto& [box, object] : row) {
        shiftAlong(*object, coordinate, next - box.min.*coordinate);
        next += box.size().*coordinate + gap;
    }
}

void flipObjects(std::span<MapObject* const> objects, Coordinate coordinate) {
    const Mirror mirror{coordinate == &Vec2::x ? Symmetry::LeftRight : Symmetry::TopBottom, boundsOf(objects).centre()};
    for (MapObject* object : objects) {
        object->shape = mirror.imageOf(std::move(object->shape));
    }
}

} // namespace botscope

#include "core/map_io/tiled/placement.h"

#include "core/geometry/maths.h"
#include "core/map_io/tiled/meanings.h"

namespace botscope::tiled {
namespace {

constexpr int segmentsAQuarter = 8;

Ring boxOf(Vec2 size) {
    return Polygon::of(Rect::spanning({}, size)).outline;
}

/// A box with quarter ellipses for corners. With half its size for `radii` it is an ellipse.
Ring roundedBox(const Rect& box, Vec2 radii) {
    const auto centres = Rect{box.min + radii, box.max - radii}.corners();
    Ring ring;
    for (int corner = 0; corner < std::ssize(centres); ++corner) {
        for (int step = 0; step <= segmentsAQuarter; ++step) {
            const double angle = halfTurn + quarterTurn * (corner + static_cast<double>(step) / segmentsAQuarter);
            ring.push_back(centres[corner] + scaled(direction(angle), radii));
        }
    }
    return ring;
}

bool isSize(Vec2 size) {
    return size.x >= 1 && size.y >= 1;
}

/// Carries points of a tile's image into the box that it is drawn in.
class TileFrame {
public:
    /// A side of `wanted` that is zero takes the image's.
    TileFrame(const TileRef& tile, Vec2 wanted, Vec2 grid) : gid_(tile.gid), image_(grid) {
        if (tile.tile != nullptr && isSize(tile.tile->size)) {
            image_ = tile.tile->size;
        } else if (tile.tileset && isSize(tile.tileset->tileSize)) {
            image_ = tile.tileset->tileSize;
        }
        box_ = {wanted.x > 0 ? wanted.x : image_.x, wanted.y > 0 ? wanted.y : image_.y};
        scale_ = {box_.x / image_.x, box_.y / image_.y};
        if (tile.tileset && tile.tileset->keepsAspect) {
            scale_.x = scale_.y = std::min(scale_.x, scale_.y);
        }
        offset_ = tile.tileset ? scaled(tile.tileset->offset, scale_) : Vec2();
    }

    Vec2 image() const { return image_; }
    /// Before any flip.
    Vec2 box() const { return box_; }

    /// From the top left of the box. A diagonal flip swaps its sides, and keeps its bottom left corner.
    Vec2 place(Vec2 point) const {
        point = swapped(scaled(point, scale_) + (box_ - scaled(image_, scale_)) / 2);
        const Vec2 flipped = swapped(box_);
        if ((gid_ & flippedHorizontally) != 0) {
            point.x = flipped.x - point.x;
        }
        if ((gid_ & flippedVertically) != 0) {
            point.y = flipped.y - point.y;
        }
        return point + offset_ + Vec2{0, box_.y - flipped.y};
    }

private:
    Vec2 swapped(Vec2 v) const { return (gid_ & flippedDiagonally) != 0 ? Vec2{v.y, v.x} : v; }

    Gid gid_;
    Vec2 image_;
    Vec2 box_;
    Vec2 scale_;
    Vec2 offset_;
};

void transform(std::vector<Figure>& figures, const auto& move) {
    for (Figure& figure : figures) {
        std::ranges::transform(figure.points, figure.points.begin(), move);
    }
}

void turnAndMove(std::vector<Figure>& figures, const Object& object) {
    const Vec2 turn = direction(std::fmod(object.rotation, fullTurn));
    transform(figures, [&](Vec2 point) { return object.at + rotated(point, turn); });
}

bool isCollisionShape(const Object& shape) {
    return shape.form != Form::Tile && hasFigure(shape) && verdictOn(shape).solidity != Solidity::Passable;
}

/// Of anything but a tile object, before it is turned and moved.
Figure localFigure(const Object& object) {
    const Rect box = Rect::spanning({}, object.size);
    const double radius = std::min(box.width(), box.height()) / 2;
    switch (object.form) {
    case Form::Polygon:
    case Form::Polyline:
        return {*object.points, object.form == Form::Polyline};
    case Form::Ellipse:
        return {roundedBox(box, box.size() / 2)};
    case Form::Capsule:
        return {roundedBox(box, {radius, radius})};
    case Form::Point:
        return {Ring(1)};
    default:
        return {boxOf(object.size)};
    }
}

std::vector<Figure> collisionShapes(const Tile& tile) {
    std::vector<Figure> figures;
    for (const Object& shape : tile.shapes) {
        if (isCollisionShape(shape)) {
            std::vector<Figure> one{localFigure(shape)};
            turnAndMove(one, shape);
            figures.push_back(std::move(one.front()));
        }
    }
    return figures;
}

std::vector<Figure> placed(const Object& object, Vec2 grid, bool withShapes) {
    std::vector<Figure> figures;
    if (object.form == Form::Tile) {
        const TileFrame frame(object.tile, object.size, grid);
        const Vec2 anchor = scaled(frame.box(), object.tile.tileset ? object.tile.tileset->anchor : Tileset().anchor);
        figures = withShapes ? collisionShapes(*object.tile.tile) : std::vector<Figure>{{boxOf(frame.image())}};
        transform(figures, [&](Vec2 point) { return frame.place(point) - anchor; });
    } else {
        figures = {localFigure(object)};
    }
    turnAndMove(figures, object);
    return figures;
}

void weldAxis(std::vector<double*> values) {
    // A position and a size are each off by up to half a unit of the sixth digit.
    constexpr double leastTolerance = 0.002;
    constexpr double relativeTolerance = 1.1e-5;
    constexpr double mostTolerance = 0.11;
    std::ranges::sort(values, {}, [](const double* value) { return *value; });
    for (auto first = values.begin(); first != values.end();) {
        const double start = **first;
        const double tolerance = std::clamp(std::abs(start) * relativeTolerance, leastTolerance, mostTolerance);
        const double shared = std::abs(nearestWhole(start) - start) <= tolerance ? nearestWhole(start) : start;
        for (; first != values.end() && **first <= std::max(start, shared) + tolerance; ++first) {
            **first = shared;
        }
    }
}

} // namespace

void Figure::moveBy(Vec2 offset) {
    for (Vec2& point : points) {
        point += offset;
    }
}

bool hasFigure(const Object& object) {
    if (object.form == Form::Point || object.form == Form::Text) {
        return false;
    }
    return object.form == Form::Tile || object.form == Form::Polygon || object.form == Form::Polyline ||
           object.size != Vec2();
}

bool hasCollisionShapes(const Tile* tile) {
    return tile != nullptr && std::ranges::any_of(tile->shapes, isCollisionShape);
}

std::vector<Figure> figuresOf(const Object& object, Vec2 grid) {
    return hasFigure(object) ? placed(object, grid, hasCollisionShapes(object.tile.tile)) : std::vector<Figure>();
}

Rect boundsOf(const Object& object, Vec2 grid) {
    const std::vector<Figure> figures = placed(object, grid, false);
    return figures.front().points.empty() ? Rect{object.at, object.at} : botscope::boundsOf(figures.front().points);
}

std::vector<Figure> figuresInCell(const TileRef& tile, Vec2 grid) {
    if (tile.tile == nullptr) {
        return {};
    }
    const TileFrame frame(tile, tile.tileset->scalesToGrid ? grid : Vec2(), grid);
    std::vector<Figure> figures = collisionShapes(*tile.tile);
    transform(figures, [&](Vec2 point) { return frame.place(point) + Vec2{0, grid.y - frame.box().y}; });
    return figures;
}

Rect boundsOf(const Document& document) {
    Rect bounds;
    const auto include = [&](const Rect& part, Vec2 offset) {
        if (part.width() >= 0) {
            bounds = bounds.including(part.min + offset).including(part.max + offset);
        }
    };
    const Vec2 grid = document.tileSize;
    for (const Layer& layer : document.infinite ? std::span(document.layers) : std::span<const Layer>()) {
        const Rect cells = layer.cellBounds();
        include({scaled(cells.min, grid), scaled(cells.max, grid)}, layer.offset);
        for (const Object& object : layer.objects) {
            // A marker at the very edge would stand in the wall that the bounds are.
            include(boundsOf(object, grid).grown(hasFigure(object) ? 0 : grid.x / 2), layer.offset);
        }
    }
    if (bounds.width() <= 0 || bounds.height() <= 0) {
        include({{}, scaled(document.size, grid)}, {});
    }
    return bounds;
}

void weld(std::span<Figure> figures) {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        std::vector<double*> values;
        for (Figure& figure : figures) {
            for (Vec2& point : figure.points) {
                values.push_back(&(point.*axis));
            }
        }
        weldAxis(std::move(values));
    }
}

std::vector<Polygon> thickened(const Ring& line, double thickness) {
    std::vector<Polygon> pieces;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 along = normalised(line[i] - line[i - 1]) * (thickness / 2);
        const Vec2 across = perpendicular(along);
        const Vec2 from = line[i - 1] - along;
        const Vec2 to = line[i] + along;
        if (along != Vec2()) {
            pieces.push_back({{from - across, to - across, to + across, from + across}});
        }
    }
    return pieces;
}

} // namespace botscope::tiled

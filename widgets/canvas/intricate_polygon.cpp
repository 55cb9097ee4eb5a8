#include "widgets/canvas/intricate_polygon.h"

#include <numeric>

namespace botscope {
namespace {

void forEachEdge(const Polygon& shape, const auto& visit) {
    const auto walk = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            visit(ring[i], ring[(i + 1) % ring.size()]);
        }
    };
    walk(shape.outline);
    std::ranges::for_each(shape.holes, walk);
}

/// The first of `count` pixels whose middle is not before the coordinate, or `count` if there is none.
int pixelFrom(double coordinate, int count) {
    return static_cast<int>(std::clamp<double>(std::ceil(coordinate - 0.5), 0, count));
}

} // namespace

bool isIntricate(const Polygon& shape, const Viewport& view) {
    constexpr std::size_t manyEdges = 1000;
    constexpr double manyPixels = 100'000;
    std::size_t edges = 0;
    double metres = 0;
    forEachEdge(shape, [&](Vec2 from, Vec2 to) {
        ++edges;
        metres += distance(from, to);
    });
    return edges > manyEdges && metres * view.scale > manyPixels;
}

QImage filledPicture(const Polygon& shape, const Viewport& view, double density, const QColor& colour) {
    QImage picture((view.size * density).toSize().expandedTo({1, 1}), QImage::Format_Indexed8);
    picture.setColorTable({qRgba(0, 0, 0, 0), colour.rgba()});
    picture.fill(0);
    const int width = picture.width();
    const int height = picture.height();
    const qsizetype stride = picture.bytesPerLine();
    uchar* pixels = picture.bits();

    // Each edge marks the pixel of each row at which inside and outside change places.
    forEachEdge(shape, [&](Vec2 from, Vec2 to) {
        const QLineF edge(view.toScreen(from) * density, view.toScreen(to) * density);
        const int endRow = pixelFrom(std::max(edge.y1(), edge.y2()), height);
        for (int row = pixelFrom(std::min(edge.y1(), edge.y2()), height); row < endRow; ++row) {
            const double x = edge.x1() + (row + 0.5 - edge.y1()) / edge.dy() * edge.dx();
            if (const int column = pixelFrom(x, width); column < width) {
                pixels[row * stride + column] ^= 1U;
            }
        }
    });
    for (int row = 0; row < height; ++row) {
        uchar* line = pixels + row * stride;
        std::partial_sum(line, line + width, line, std::bit_xor<>());
    }
    return picture;
}

} // namespace botscope

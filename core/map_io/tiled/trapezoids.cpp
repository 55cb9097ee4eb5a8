#include "core/map_io/tiled/trapezoids.h"

#include "core/geometry/clipping.h"

#include <tuple>

namespace botscope::tiled {
namespace {

/// Lengths below this are rounding errors.
constexpr double hair = 1e-7;
constexpr std::size_t mostStepsAnEdge = 8192;
constexpr std::size_t mostPiecesAnEdge = 16;

struct Edge {
    Vec2 top;
    Vec2 bottom;
    /// What crossing it from the left adds to the number of covers.
    int weight = 0;
    /// The newest piece that has this edge on its left, and the edge on that piece's right.
    std::size_t piece = 0;
    const Edge* partner = nullptr;

    double xAt(double y) const {
        return y == bottom.y ? bottom.x : lerp(top, bottom, (y - top.y) / (bottom.y - top.y)).x;
    }
};

class Sweep {
public:
    explicit Sweep(Fill fill) : fill_(fill) {}

    void add(const Polygon& polygon, int weight) {
        addRing(polygon.outline, weight);
        for (const Ring& hole : polygon.holes) {
            addRing(hole, -weight);
        }
    }

    std::optional<std::vector<Polygon>> run() {
        std::ranges::sort(edges_, {}, [](const Edge& edge) {
            return std::tuple(edge.top.y, edge.top.x, edge.bottom.y, edge.bottom.x, edge.weight);
        });
        auto waiting = edges_.begin();
        double y = -infinity;
        while (waiting != edges_.end() || !active_.empty()) {
            if (active_.empty()) {
                y = waiting->top.y;
            }
            for (; waiting != edges_.end() && waiting->top.y <= y; ++waiting) {
                active_.push_back(&*waiting);
            }
            double next = waiting == edges_.end() ? infinity : waiting->top.y;
            for (const Edge* edge : active_) {
                next = std::min(next, edge->bottom.y);
            }
            next = endBeforeCrossings(y, next);
            fillBand(y, next);
            if (steps_ > mostStepsAnEdge * edges_.size() || pieces_.size() > mostPiecesAnEdge * edges_.size()) {
                return std::nullopt;
            }
            y = next;
            std::erase_if(active_, [&](const Edge* edge) { return edge->bottom.y <= y; });
        }
        return finish();
    }

private:
    void addRing(const Ring& ring, int weight) {
        const int upward = signedArea(ring) > 0 ? weight : -weight;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            if (from.y != to.y) {
                edges_.push_back(from.y < to.y ? Edge{from, to, -upward} : Edge{to, from, upward});
            }
        }
    }

    /// Shortens the band until no edges cross in it, and leaves them in order from the left.
    double endBeforeCrossings(double top, double bottom) {
        for (double tried = infinity; bottom < tried;) {
            tried = bottom;
            steps_ += active_.size();
            std::ranges::sort(active_, {}, [&](const Edge* edge) {
                return std::pair(edge->xAt((top + tried) / 2), edge - edges_.data());
            });
            for (std::size_t i = 1; i < active_.size(); ++i) {
                const double above = active_[i]->xAt(top) - active_[i - 1]->xAt(top);
                const double below = active_[i]->xAt(tried) - active_[i - 1]->xAt(tried);
                if (std::min(above, below) < -hair && std::max(above, below) > hair) {
                    const double crossing = top + (tried - top) * above / (above - below);
                    bottom = std::min(bottom, std::max(crossing, top + hair));
                }
            }
        }
        return bottom;
    }

    void fillBand(double top, double bottom) {
        Edge* left = nullptr;
        int covers = 0;
        for (Edge* edge : active_) {
            covers += edge->weight;
            const bool inside = fill_ == Fill::Odd ? covers % 2 != 0 : covers > 0;
            if (inside && left == nullptr) {
                left = edge;
            } else if (!inside && left != nullptr) {
                fillBetween(*left, *edge, top, bottom);
                left = nullptr;
            }
        }
    }

    void fillBetween(Edge& left, const Edge& right, double top, double bottom) {
        if (right.xAt((top + bottom) / 2) - left.xAt((top + bottom) / 2) < hair) {
            return;
        }
        if (left.partner != &right || pieces_[left.piece].outline.back().y != top) {
            left.partner = &right;
            left.piece = pieces_.size();
            pieces_.push_back({{{left.xAt(top), top}, {right.xAt(top), top}, {}, {}}});
        }
        pieces_[left.piece].outline[2] = {right.xAt(bottom), bottom};
        pieces_[left.piece].outline[3] = {left.xAt(bottom), bottom};
    }

    /// A trapezoid that ends in a point becomes a triangle.
    std::vector<Polygon> finish() {
        for (Polygon& piece : pieces_) {
            Ring& ring = piece.outline;
            if (ring[2].x - ring[3].x < hair) {
                ring.pop_back();
            }
            if (ring[1].x - ring[0].x < hair) {
                ring.erase(ring.begin());
            }
        }
        std::erase_if(pieces_, [](const Polygon& piece) {
            return piece.outline.size() < 3 || boundsOf(piece.outline).height() < hair;
        });
        return std::move(pieces_);
    }

    Fill fill_;
    std::vector<Edge> edges_;
    std::vector<Edge*> active_;
    std::vector<Polygon> pieces_;
    std::size_t steps_ = 0;
};

bool isFaulty(const Polygon& polygon) {
    return faultOf(polygon) != PolygonFault::None;
}

/// Whether `cover` leaves nothing of `shapes` free but slivers that rounding explains. Neither may overlap itself.
bool covers(std::span<const Polygon> cover, std::span<const Polygon> shapes) {
    const auto isSliver = [](const Polygon& piece) {
        return std::abs(signedArea(piece.outline)) <= 10 * hair * length(boundsOf(piece.outline).size());
    };
    const auto free = trapezoidsOf(shapes, Fill::Covered, cover);
    return free && std::ranges::all_of(*free, isSliver);
}

} // namespace

std::optional<std::vector<Polygon>> trapezoidsOf(std::span<const Polygon> shapes, Fill fill,
                                                 std::span<const Polygon> cuts) {
    Sweep sweep(fill);
    for (const Polygon& shape : shapes) {
        sweep.add(shape, 1);
    }
    for (const Polygon& cut : cuts) {
        sweep.add(cut, -1);
    }
    return sweep.run();
}

std::vector<Polygon> joined(std::vector<Polygon> pieces) {
    std::erase_if(pieces, isFaulty);
    const auto covered = pieces.size() > 1 ? trapezoidsOf(pieces, Fill::Covered) : std::nullopt;
    if (!covered) {
        return pieces;
    }
    std::vector<Polygon> whole = unite(pieces);
    // Equal areas would not do: a lost wall can be a millionth of a large map.
    if (std::ranges::any_of(whole, isFaulty) || !covers(whole, *covered) || !covers(*covered, whole)) {
        return pieces;
    }
    return whole;
}

std::vector<Polygon> mended(const Polygon& polygon) {
    return joined(trapezoidsOf({&polygon, 1}, Fill::Odd).value_or(std::vector<Polygon>()));
}

double areaOf(std::span<const Polygon> polygons) {
    double area = 0;
    for (const Polygon& polygon : polygons) {
        area += std::abs(signedArea(polygon.outline));
        for (const Ring& hole : polygon.holes) {
            area -= std::abs(signedArea(hole));
        }
    }
    return area;
}

} // namespace botscope::tiled

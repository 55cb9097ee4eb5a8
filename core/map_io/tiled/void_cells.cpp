#include "core/map_io/tiled/void_cells.h"

#include "core/map_io/tiled/placement.h"
#include "core/map_io/tiled/survey.h"

namespace botscope::tiled {
namespace {

/// Of two that apply to a cell, the later one counts.
enum class Cover : std::uint8_t { Nothing, Thing, Floor, Wall };

class CoverGrid {
public:
    CoverGrid(const Rect& bounds, Vec2 grid)
        : grid_(grid), first_(cellAt(bounds.min)), size_(-cellAt(-bounds.max) - first_) {
        covers_.resize(size_.x * size_.y <= mostCells ? static_cast<std::size_t>(size_.x * size_.y) : 0);
    }

    bool empty() const { return covers_.empty(); }

    void paintTiles(const Document& document, const Layer& layer, LayerRole role) {
        constexpr double middle = 0.5;
        std::map<Gid, Cover> ofGids;
        layer.forEachCell([&](int x, int y, Gid gid) {
            const auto [known, isNew] = ofGids.try_emplace(gid, role == LayerRole::Solid ? Cover::Wall : Cover::Floor);
            if (isNew && role == LayerRole::Marked &&
                verdictOn(findTile(document.tilesets, gid).tile).solidity == Solidity::Solid) {
                known->second = Cover::Wall;
            }
            paint(cellAt(scaled({x + middle, y + middle}, grid_) + layer.offset), known->second);
        });
    }

    /// A wall hides the floor, and a small thing such as a door may stand where no floor was painted.
    void paintObjects(const Layer& layer, LayerRole role) {
        constexpr double cellsOfLargestThing = 4;
        for (const Object& object : layer.objects) {
            const bool isWall = role == LayerRole::Solid ||
                                (role == LayerRole::Marked && verdictOn(object).solidity == Solidity::Solid);
            const Rect box = boundsOf(object, grid_);
            const Vec2 from = cellAt(box.min + layer.offset + grid_ / 4);
            const Vec2 to = cellAt(box.max + layer.offset - grid_ / 4);
            const double cells = std::max(to.x - from.x + 1, 1.0) * std::max(to.y - from.y + 1, 1.0);
            if ((!isWall && cells > cellsOfLargestThing) || paintedForObjects_ + cells > mostCells ||
                markerOf(object, layer)) {
                continue;
            }
            paintedForObjects_ += cells;
            for (int y = 0; y <= to.y - from.y; ++y) {
                for (int x = 0; x <= to.x - from.x; ++x) {
                    const Vec2 cell = from + Vec2{static_cast<double>(x), static_cast<double>(y)};
                    if (!isWall || at(cell) != Cover::Nothing) {
                        paint(cell, isWall ? Cover::Wall : Cover::Thing);
                    }
                }
            }
        }
    }

    bool isVoidAt(Vec2 point) const { return at(cellAt(point)) == Cover::Nothing; }

    /// A floor lies in broad stretches or between walls, while scattered decorations border on the void all round.
    bool hasFloor() const {
        std::size_t floors = 0;
        std::size_t borders = 0;
        for (std::size_t i = 0; i < covers_.size(); ++i) {
            if (covers_[i] != Cover::Floor) {
                continue;
            }
            ++floors;
            const std::size_t row = i / columns();
            const Vec2 cell = first_ + Vec2{static_cast<double>(i % columns()), static_cast<double>(row)};
            for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
                borders += at(cell + step) == Cover::Nothing ? 1 : 0;
            }
        }
        // What lies behind the walls of a side view is less than they are.
        const auto walls = static_cast<std::size_t>(std::ranges::count(covers_, Cover::Wall));
        return floors > 0 && 2 * borders <= floors && 4 * floors >= walls;
    }

    /// Whether the tiles are only a rug in a room: the void is larger than the floor, and lies wholly within walls.
    bool isRoomWithRug() const {
        for (std::size_t i = 0; i < covers_.size(); ++i) {
            const bool isAtEdge = i < columns() || i + columns() >= covers_.size() || (i + 1) % columns() <= 1;
            if (isAtEdge && covers_[i] != Cover::Wall) {
                return false;
            }
        }
        const auto count = [&](Cover cover) { return std::ranges::count(covers_, cover); };
        return count(Cover::Nothing) > count(Cover::Floor);
    }

    Chunk voidChunk() const {
        Chunk chunk{static_cast<int>(first_.x), static_cast<int>(first_.y), static_cast<int>(size_.x),
                    static_cast<int>(size_.y)};
        // No tileset has so high a number, so the tile fills its cell.
        std::ranges::transform(covers_, std::back_inserter(chunk.gids),
                               [](Cover cover) { return cover == Cover::Nothing ? withoutFlips : 0; });
        return chunk;
    }

private:
    std::size_t columns() const { return static_cast<std::size_t>(size_.x); }
    Vec2 cellAt(Vec2 point) const { return {std::floor(point.x / grid_.x), std::floor(point.y / grid_.y)}; }

    std::optional<std::size_t> indexOf(Vec2 cell) const {
        const Vec2 own = cell - first_;
        const bool isInside = own.x >= 0 && own.y >= 0 && own.x < size_.x && own.y < size_.y;
        return isInside ? std::optional(static_cast<std::size_t>(own.y * size_.x + own.x)) : std::nullopt;
    }

    /// The map's edge is a wall.
    Cover at(Vec2 cell) const {
        const auto index = indexOf(cell);
        return index ? covers_[*index] : Cover::Wall;
    }

    void paint(Vec2 cell, Cover cover) {
        if (const auto index = indexOf(cell)) {
            covers_[*index] = std::max(covers_[*index], cover);
        }
    }

    Vec2 grid_;
    Vec2 first_;
    Vec2 size_;
    std::vector<Cover> covers_;
    double paintedForObjects_ = 0;
};

} // namespace

VoidCells findVoid(const Document& document, std::span<const LayerRole> roles) {
    const Rect bounds = boundsOf(document);
    const bool isWithinReach = Rect{{}, {}}.grown(longestSide * document.tileSize.x).contains(bounds.min);
    if (std::ranges::all_of(document.layers, &Layer::holdsObjects) || !isWithinReach) {
        return {};
    }
    CoverGrid covers(bounds, document.tileSize);
    if (covers.empty()) {
        return {};
    }
    for (std::size_t i = 0; i < roles.size(); ++i) {
        covers.paintTiles(document, document.layers[i], roles[i]);
    }
    for (std::size_t i = 0; i < roles.size(); ++i) {
        covers.paintObjects(document.layers[i], roles[i]);
    }
    VoidCells cells{{.chunks = {covers.voidChunk()}}};
    cells.layer.forEachCell([&](int, int, Gid) { ++cells.count; });
    const auto [spawns, others] = findStandpoints(document);
    const auto isVoid = [&](Vec2 point) { return covers.isVoidAt(point); };
    const bool standInVoid =
        std::ranges::any_of(spawns, isVoid) || 2 * std::ranges::count_if(others, isVoid) > std::ssize(others);
    cells.seemsSolid = cells.count > 0 && !document.hasOtherPictures && !standInVoid &&
                       std::ranges::count(roles, LayerRole::Walkable) == 0 && covers.hasFloor() &&
                       !covers.isRoomWithRug();
    return cells;
}

} // namespace botscope::tiled

#include "core/map_io/gppl.h"

#include "core/base/bytes.h"
#include "core/map/validation.h"

#include <span>

namespace botscope {
namespace {

/// Metres. The file's numbers have single precision.
constexpr double tolerance = 0.01;
constexpr double tenthMillimetres = 10'000;

/// After the first fault it gives zeros.
class LevelReader {
public:
    explicit LevelReader(std::string_view bytes) : in_(bytes) {}

    double real() {
        const std::size_t at = in_.offset();
        const double value = std::bit_cast<float>(word());
        if (!(std::abs(value) <= largestCoordinate)) {
            reject(Message::tr("%1 is no usable coordinate; this is not a gppl level, or it is damaged").arg(value),
                   at);
        }
        return failed() ? 0 : rounded(value, tenthMillimetres);
    }

    Vec2 pair() {
        const double x = real();
        return {x, real()};
    }

    Vec2 point() {
        const Vec2 upward = pair();
        return {upward.x, 0 - upward.y};
    }

    /// Of things that take at least `bytesEach`.
    std::size_t count(std::size_t bytesEach) {
        const std::size_t at = in_.offset();
        const auto value = static_cast<std::int32_t>(word());
        if (value < 0 || static_cast<std::size_t>(value) > mostMapObjects) {
            reject(Message::tr("%1 is no usable count; this is not a gppl level, or it is damaged").arg(value), at);
        } else if (value * bytesEach > in_.remaining()) {
            reject(Message::tr("the file is cut off: %1 entries should follow").arg(value), at);
        }
        return failed() ? 0 : value;
    }

    std::vector<Ring> polygons() {
        std::vector<Ring> rings(count(sizeof(std::int32_t)));
        for (Ring& ring : rings) {
            ring.resize(count(2 * sizeof(float)));
            std::ranges::generate(ring, [&] { return point(); });
        }
        return rings;
    }

    void reject(Message cause, std::size_t at) {
        if (!failed()) {
            faults_.push_back(error(std::move(cause), atByte(at)));
        }
    }
    bool failed() const { return !faults_.empty(); }
    const Diagnostics& faults() const { return faults_; }
    std::size_t offset() const { return in_.offset(); }

private:
    std::uint32_t word() {
        const auto value = in_.fixed<std::uint32_t>();
        if (in_.failed()) {
            reject(Message::tr("the file is cut off"), in_.offset());
        }
        return value;
    }

    ByteReader in_;
    Diagnostics faults_;
};

bool encloses(const Rect& outer, const Rect& inner) {
    return outer.grown(tolerance).contains(inner.min) && outer.grown(tolerance).contains(inner.max);
}

/// The stretches of a side that no wall covers. `walls` are in the house's own frame.
void addDoors(House& house, Side side, std::span<const Rect> walls) {
    const auto along = isHorizontal(side) ? &Vec2::x : &Vec2::y;
    const auto across = isHorizontal(side) ? &Vec2::y : &Vec2::x;
    const Rect band = house.wallOf(side);
    std::vector<std::pair<double, double>> covered{{band.max.*along, band.max.*along}};
    for (const Rect& wall : walls) {
        if (wall.min.*across <= band.min.*across + tolerance && wall.max.*across >= band.max.*across - tolerance) {
            covered.emplace_back(wall.min.*along, wall.max.*along);
        }
    }
    std::ranges::sort(covered);
    double reached = band.min.*along;
    for (const auto& [from, to] : covered) {
        if (from > reached + tolerance) {
            house.doors.push_back(
                {side, rounded((reached + from) / 2, tenthMillimetres), rounded(from - reached, tenthMillimetres)});
        }
        reached = std::max(reached, to);
    }
}

void addHouse(Map& map, House house, const std::vector<Ring>& walls) {
    std::vector<Rect> regular;
    std::vector<Ring> others;
    for (const Ring& ring : walls) {
        const Rect box = boundsOf(ring);
        const Rect local{box.min - house.centre, box.max - house.centre};
        const bool isRectangle = std::abs(std::abs(signedArea(ring)) - box.area()) < tolerance;
        if (isRectangle &&
            std::ranges::any_of(allSides, [&](Side side) { return encloses(house.wallOf(side), local); }) &&
            std::min(local.width(), local.height()) > house.wall - tolerance) {
            regular.push_back(local);
        } else if (ring.size() >= 3) {
            others.push_back(ring);
        }
    }
    for (const Side side : allSides) {
        addDoors(house, side, regular);
    }
    map.add(std::move(house));
    for (Ring& ring : others) {
        map.add(Polygon{std::move(ring)});
    }
}

} // namespace

Result<Map> parseGppl(std::string_view bytes, Diagnostics& warnings) {
    constexpr std::size_t smallestHouse = 24;
    LevelReader in(bytes);
    const Vec2 size = in.pair();
    if (std::min(size.x, size.y) < smallestMapSide) {
        in.reject(Message::tr("a world of %1 by %2 is too small; this is not a gppl level, or it is damaged")
                      .arg(size.x)
                      .arg(size.y),
                  0);
    }
    Map map{.bounds = Rect::around({}, size)};
    for (std::size_t left = in.count(smallestHouse); left > 0 && !in.failed(); --left) {
        const std::size_t at = in.offset();
        House house;
        house.centre = in.point();
        house.size = in.pair();
        if (std::min(house.size.x, house.size.y) <= 0) {
            in.reject(Message::tr("a house's size must be above zero"), at);
        }
        const std::vector<Ring> walls = in.polygons();
        in.polygons(); // The outlines are the union of the walls.
        if (walls.size() > mostDoors - allSides.size()) {
            in.reject(Message::tr("a house may have %1 walls at most").arg(mostDoors - allSides.size()), at);
        }
        if (!in.failed()) {
            addHouse(map, std::move(house), walls);
        }
    }
    if (in.failed()) {
        return Errors(in.faults());
    }
    if (in.offset() < bytes.size()) {
        warnings.push_back(warning(Message::tr("what follows the last house is ignored"), atByte(in.offset())));
    }
    return map;
}

} // namespace botscope

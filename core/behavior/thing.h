// A reference to something in the world, for notes and choices. Its name is looked up only when someone reads it.
#pragma once

#include "core/base/message.h"
#include "core/geometry/vec2.h"

namespace botscope {

struct Thing {
    /// Recordings store these numbers. An object is one of the map's. Doors and corners are parts of a house.
    enum class Kind : std::uint8_t { None, Entity, Object, Door, Corner };

    /// It stays below 2^52, so that a double holds it exactly.
    std::uint64_t value = 0;

    static constexpr Thing of(Kind kind, std::uint32_t id, std::size_t part = 0) {
        return {std::uint64_t{id} << idShift | (part & partMask) << partShift | static_cast<std::uint64_t>(kind)};
    }
    static constexpr Thing entity(std::uint32_t id) { return of(Kind::Entity, id); }
    static constexpr Thing object(std::uint32_t id) { return of(Kind::Object, id); }
    /// Empty for a number that no thing has.
    static constexpr Thing fromNumber(double number) {
        constexpr double largest = 0x1p52;
        return {number >= 0 && number < largest ? static_cast<std::uint64_t>(number) : 0};
    }

    constexpr Kind kind() const { return static_cast<Kind>(value & kindMask); }
    constexpr std::uint32_t id() const { return static_cast<std::uint32_t>(value >> idShift); }
    /// Which door or corner.
    constexpr std::size_t part() const { return value >> partShift & partMask; }
    constexpr bool empty() const { return value == 0; }
    constexpr auto operator<=>(const Thing&) const = default;

private:
    static constexpr unsigned partShift = 4;
    static constexpr unsigned idShift = 20;
    static constexpr std::uint64_t kindMask = 0xF;
    static constexpr std::uint64_t partMask = 0xFFFF;
};

/// Knows what things are called in one tick.
class Namer {
public:
    virtual ~Namer() = default;
    /// As a link to the thing.
    virtual Message nameOf(Thing thing) const = 0;
    /// What stands exactly there. It is empty if nothing does.
    virtual Thing thingAt(Vec2 place) const = 0;
};

} // namespace botscope

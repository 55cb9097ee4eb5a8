// The map's markers and doors, as candidates that any game's trees can choose among.
#pragma once

#include "core/behavior/vocabulary.h"
#include "core/map/map.h"
#include "core/sim/place_query.h"

namespace botscope {

class MapPlaces {
public:
    struct Entry {
        Spot spot;
        /// Texts. A door has its house's name.
        Value name;
        Value tag;
        double width = 0;
    };

    /// The facts that a vocabulary starts with.
    static std::vector<Fact> facts();
    static constexpr std::size_t factCount = 3;

    MapPlaces() = default;
    explicit MapPlaces(const Map& map);

    // Both are in the order of the map.
    std::span<const Entry> markers() const { return markers_; }
    std::span<const Entry> doors() const { return doors_; }
    /// Not set for a thing that is neither.
    Value factOf(Thing thing, std::size_t fact) const;

private:
    std::vector<Entry> markers_;
    std::vector<Entry> doors_;
    /// Both together, in the order of their things.
    std::vector<Entry> sorted_;
};

} // namespace botscope

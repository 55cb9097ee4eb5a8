// What the parts of another program's map became when it was imported, and what was left out.
#pragma once

#include "core/map/map.h"

#include <map>

namespace botscope {

struct LayerOutcome {
    /// With the names of its groups: "Level/Walls".
    std::string name;
    bool holdsObjects = false;
    /// Its tiles or objects, by what they became.
    std::size_t solid = 0;
    std::size_t walkable = 0;
    std::map<ObjectKind, std::size_t> markers;
    std::size_t leftOut = 0;

    Message place() const;
    /// "its objects became walls: 58, enemies: 30; left out: 4".
    Message describe() const;
};

struct ImportReport {
    std::vector<LayerOutcome> layers;
    /// The cells or pixels that became walls without any layer, each kind as a sentence.
    std::vector<Message> remarks;

    /// One for each layer that holds anything, and one for each remark.
    std::vector<Message> lines() const;
};

} // namespace botscope

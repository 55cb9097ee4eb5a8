#include "core/logs/log_ids.h"

#include "core/base/text.h"

namespace botscope {

EntityId LogIds::findAgent(std::string_view id) const {
    const auto found = agents_.find(id);
    return found != agents_.end() ? found->second : EntityId();
}

EntityId LogIds::agentOf(std::string_view id) {
    if (const EntityId known = findAgent(id); known.valid() || agents_.size() >= mostAgents) {
        return known;
    }
    const std::int64_t number = parseInteger(id).value_or(-1);
    const bool isPlainNumber = number >= 0 && number < firstThing && std::to_string(number) == id;
    const auto own = static_cast<std::uint32_t>(number);
    if (isPlainNumber && (own >= nextFree_ || reserved_.contains(own))) {
        ownNumbers_.insert(own);
        return agents_.emplace(id, EntityId(own)).first->second;
    }
    while (ownNumbers_.contains(nextFree_) || reserved_.contains(nextFree_)) {
        ++nextFree_;
    }
    const EntityId given(nextFree_);
    ++nextFree_;
    return agents_.emplace(id, given).first->second;
}

EntityId LogIds::findThing(std::string_view id) const {
    const auto found = things_.find(id);
    return found != things_.end() ? found->second : EntityId();
}

EntityId LogIds::thingOf(std::string_view id) {
    if (const EntityId known = findThing(id); known.valid() || nextThing_ > largestEntityId) {
        return known;
    }
    const EntityId given(nextThing_);
    ++nextThing_;
    return things_.emplace(id, given).first->second;
}

void LogIds::forgetThing(std::string_view id) {
    if (const auto found = things_.find(id); found != things_.end()) {
        things_.erase(found);
    }
}

} // namespace botscope

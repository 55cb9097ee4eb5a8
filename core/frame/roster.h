// Who is in a frame. Frames share one roster until an entity comes or goes.
#pragma once

#include "core/base/id.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace botscope {

/// Stands for the same entity throughout a run. An agent's is its number. Ids need not follow one another.
using EntityId = Id<struct EntityTag>;
/// An index into the scene's squads.
using SquadId = Id<struct SquadTag, std::uint16_t>;

constexpr std::uint32_t largestEntityId = 999'999'999;

constexpr EntityId entityOf(AgentId agent) {
    return EntityId(agent.value);
}

struct Member {
    EntityId id;
    /// None unless it is an agent.
    SquadId squad;
    /// Empty if it has none of its own.
    std::string name;
    /// Its id in a log, where that is not its number.
    std::string key;

    bool isAgent() const { return squad.valid(); }
    /// None unless it is one.
    AgentId agent() const { return isAgent() ? AgentId(id.value) : AgentId(); }
    /// What it is known by in every run of its game. A log's ids get their numbers in the order of their coming.
    std::string identity() const { return key.empty() ? std::to_string(id.value) : key; }
    bool operator==(const Member&) const = default;
};

class Roster {
public:
    /// Their ids must ascend.
    explicit Roster(std::vector<Member> members);

    std::span<const Member> members() const { return members_; }
    /// The places of those who are agents.
    std::span<const std::uint32_t> agents() const { return agents_; }

    std::optional<std::size_t> placeOf(EntityId id) const {
        // Where ids are counted from 0 and nobody has left, the id is the place.
        if (id.index() < members_.size() && members_[id.index()].id == id) {
            return id.index();
        }
        return search(id);
    }

    /// What it takes in memory.
    std::size_t bytes() const { return bytes_; }
    bool operator==(const Roster& other) const { return members_ == other.members_; }

private:
    std::optional<std::size_t> search(EntityId id) const;

    std::vector<Member> members_;
    std::vector<std::uint32_t> agents_;
    std::size_t bytes_ = 0;
};

using RosterPtr = std::shared_ptr<const Roster>;

// For these, null stands for an empty roster.
inline std::span<const Member> membersOf(const RosterPtr& roster) {
    return roster ? roster->members() : std::span<const Member>();
}
inline std::optional<std::size_t> placeIn(const RosterPtr& roster, EntityId id) {
    return roster ? roster->placeOf(id) : std::nullopt;
}
bool haveSameMembers(const RosterPtr& one, const RosterPtr& other);

/// Lists a frame's members, and gives the roster of the frame before if they are the same.
class RosterBuilder {
public:
    /// `last` may be null.
    explicit RosterBuilder(RosterPtr last);

    /// In the order of the ids.
    void add(EntityId id, SquadId squad = {}, std::string_view name = {}, std::string_view key = {}) {
        if (members_.empty() && matched_ < old_.size()) {
            const Member& old = old_[matched_];
            if (old.id == id && old.squad == squad && old.name == name && old.key == key) {
                ++matched_;
                return;
            }
        }
        addAnew({id, squad, std::string(name), std::string(key)});
    }

    RosterPtr finish();

private:
    void addAnew(Member member);

    RosterPtr last_;
    std::span<const Member> old_;
    /// How many of the old members came before the first difference.
    std::size_t matched_ = 0;
    /// Empty up to the first difference.
    std::vector<Member> members_;
};

} // namespace botscope

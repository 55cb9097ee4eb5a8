#include "core/frame/roster.h"

#include <algorithm>
#include <cassert>

namespace botscope {

Roster::Roster(std::vector<Member> members) : members_(std::move(members)) {
    for (std::uint32_t place = 0; place < members_.size(); ++place) {
        assert(members_[place].id.value <= largestEntityId);
        assert(place == 0 || members_[place - 1].id < members_[place].id);
        bytes_ += sizeof(Member) + members_[place].name.size() + members_[place].key.size();
        if (members_[place].isAgent()) {
            agents_.push_back(place);
        }
    }
}

std::optional<std::size_t> Roster::search(EntityId id) const {
    const auto found = std::ranges::lower_bound(members_, id, {}, &Member::id);
    if (found == members_.end() || found->id != id) {
        return std::nullopt;
    }
    return found - members_.begin();
}

bool haveSameMembers(const RosterPtr& one, const RosterPtr& other) {
    if (one && other) {
        return one == other || *one == *other;
    }
    return (!one || one->members().empty()) && (!other || other->members().empty());
}

RosterBuilder::RosterBuilder(RosterPtr last) : last_(std::move(last)) {
    if (last_) {
        old_ = last_->members();
    }
}

void RosterBuilder::addAnew(Member member) {
    if (members_.empty()) {
        members_.assign(old_.begin(), old_.begin() + static_cast<std::ptrdiff_t>(matched_));
    }
    members_.push_back(std::move(member));
}

RosterPtr RosterBuilder::finish() {
    if (members_.empty()) {
        if (last_ && matched_ == old_.size()) {
            return last_;
        }
        members_.assign(old_.begin(), old_.begin() + static_cast<std::ptrdiff_t>(matched_));
    }
    return std::make_shared<const Roster>(std::move(members_));
}

} // namespace botscope

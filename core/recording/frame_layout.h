// The groups of columns that hold a run of frames. One description serves for writing and for reading.
//
// A list's group starts with the column of its length, and then has a column for each number that fields.h names.
#pragma once

#include "core/frame/fields.h"
#include "core/frame/frame_parts.h"
#include "core/recording/changes.h"
#include "core/recording/columns.h"

namespace botscope {

/// Each of the first keys of a blackboard has columns of its own; the rest share the last ones.
constexpr std::size_t keysWithOwnColumns = 64;

inline std::size_t columnCountOf(Group group) {
    std::size_t count = group == Group::Minds ? 1 + numberCount<Mind> : 1;
    const auto look = [&]<class T>(const ListField& list, const std::vector<T>&) {
        if (list.group == group) {
            count = 1 + numberCount<T> * (group == Group::Values ? keysWithOwnColumns : 1);
        }
    };
    const Frame frame;
    const MindDraft mind;
    forEachFrameList(look, frame);
    forEachMindList(look, mind);
    return count;
}

constexpr bool isWanted(Group group, FrameParts parts) {
    if (group == Group::Entities) {
        return parts.entities;
    }
    if (group == Group::Values) {
        return parts.values;
    }
    if (group == Group::Steps) {
        return parts.steps;
    }
    return group < Group::Values || group == Group::Activities || parts.rest;
}

/// A group that is absent holds nothing: its lists are empty.
template <class Coder>
class Groups {
public:
    std::optional<Coder>& operator[](Group group) { return coders_[static_cast<std::size_t>(group)]; }
    auto begin() { return coders_.begin(); }
    auto end() { return coders_.end(); }

private:
    std::array<std::optional<Coder>, groupCount> coders_;
};

/// `now` is const when writing.
template <class Coder>
class FrameLayout {
public:
    FrameLayout(Groups<Coder>& groups, std::size_t budget) : groups_(groups), budget_(budget) {}

    /// Whether something was read that is malformed, or that the budget cannot hold.
    bool refused() const { return malformed_ || budget_.exceeded(); }

    void frame(auto& now, const Frame& before) {
        clock(now, before);
        shared(Group::Roster, now.roster, before.roster);
        shared(Group::Texts, now.texts, before.texts);
        // Each entity and each mind is predicted by its own earlier self, wherever that stood in the roster.
        const bool sameMembers = haveSameMembers(now.roster, before.roster);
        const auto ofFrame = [&]<class T>(const ListField& list, const std::vector<T>& earlier, auto& elements) {
            if constexpr (std::is_same_v<T, Entity>) {
                if (!sameMembers && groups_[list.group] && !earlier.empty()) {
                    wholeList(list, elements, inOrderOf(now.members(), earlier, before));
                    return;
                }
            }
            wholeList(list, elements, earlier);
        };
        forEachFrameList(ofFrame, before, now);
        if (sameMembers) {
            minds(now, before, before.minds);
        } else {
            minds(now, before, inOrderOf(now.members(), before.minds, before));
        }
    }

private:
    /// Blank for those who are new.
    template <class T>
    std::vector<T> inOrderOf(std::span<const Member> members, const std::vector<T>& earlier, const Frame& before) {
        std::vector<T> ordered(earlier.empty() ? 0 : budget_.afford(members.size(), sizeof(T)));
        for (std::size_t i = 0; i < ordered.size(); ++i) {
            const auto place = before.placeOf(members[i].id);
            if (place && *place < earlier.size()) {
                ordered[i] = earlier[*place];
            }
        }
        return ordered;
    }

    void clock(auto& now, const Frame& before) {
        constexpr double microseconds = 1e6;
        if (auto& coder = groups_[Group::Clock]) {
            const TickRate rate = now.scene->rate;
            const bool keptRate = before.seconds == rate.secondsAt(before.tick);
            coder->number(0, now.seconds, keptRate ? rate.secondsAt(now.tick) : before.seconds, microseconds);
        }
    }

    /// For what frames share until it changes.
    void shared(Group group, auto& now, const auto& before) {
        auto& coder = groups_[group];
        if (!coder) {
            return;
        }
        if constexpr (Coder::writing) {
            coder->block(0, encodeChange(now, before));
        } else if (auto changed = decodeChange(coder->block(0), before)) {
            now = std::move(*changed);
            budget_.afford(now && now != before ? now->bytes() : 0, 1);
        } else {
            malformed_ = true;
        }
    }

    void minds(auto& now, const Frame& before, std::span<const Mind> earlier) {
        auto& coder = groups_[Group::Minds];
        if (!coder) {
            return;
        }
        std::uint64_t count = now.minds.size();
        coder->integer(0, count, before.minds.size());
        if constexpr (!Coder::writing) {
            malformed_ = malformed_ || count > now.members().size();
            now.minds.resize(malformed_ ? 0 : budget_.afford(count, sizeof(Mind)));
        }
        const Mind blank;
        const auto earlierMind = [&](std::size_t i) -> const Mind& { return i < earlier.size() ? earlier[i] : blank; };
        for (std::size_t i = 0; i < now.minds.size(); ++i) {
            element(*coder, 1, {}, now.minds[i], earlierMind(i));
        }
        forEachMindListMember([&](const ListField& list, auto listOf) {
            auto& own = groups_[list.group];
            if (!own) {
                return;
            }
            if constexpr (!Coder::writing) {
                listOf(now).elements.reserve(listOf(before).elements.size());
            }
            for (std::size_t i = 0; i < now.minds.size(); ++i) {
                slice(*own, list.field, listOf(now).elements, listOf(now.minds[i]),
                      listOf(before)[listOf(earlierMind(i))]);
            }
        });
    }

    template <class T>
    void wholeList(const ListField& list, auto& elements, const std::vector<T>& before) {
        if (auto& coder = groups_[list.group]) {
            Slice<T> all{0, static_cast<std::uint32_t>(elements.size())};
            slice(*coder, list.field, elements, all, std::span(before));
        }
    }

    /// The length column holds 0 for a list that has not changed, and else its length plus one.
    template <class T>
    void slice(Coder& coder, const Field& field, auto& pool, auto& own, std::span<const T> before) {
        std::uint64_t code = 0;
        if constexpr (Coder::writing) {
            code = std::ranges::equal(std::span(pool).subspan(own.first, own.count), before) ? 0 : own.count + 1;
        }
        coder.integer(0, code, 0);
        if constexpr (!Coder::writing) {
            const std::size_t count = budget_.afford(code == 0 ? before.size() : code - 1, sizeof(T));
            own = {static_cast<std::uint32_t>(pool.size()), static_cast<std::uint32_t>(count)};
            if (code == 0) {
                pool.insert(pool.end(), before.begin(), before.begin() + own.count);
            } else {
                pool.resize(pool.size() + count);
            }
        }
        if (code == 0) {
            return;
        }
        const T blank{};
        for (std::size_t i = 0; i < own.count; ++i) {
            std::size_t column = 1;
            const T* predicted = &blank;
            if constexpr (std::is_same_v<T, Value>) {
                column += numberCount<Value> * std::min(i, keysWithOwnColumns - 1);
            } else if constexpr (HasFields<T>) {
                predicted = i > 0 ? &pool[own.first + i - 1] : &blank;
            }
            element(coder, column, field, pool[own.first + i], i < before.size() ? before[i] : *predicted);
        }
    }

    [[gnu::flatten]] static void element(Coder& coder, std::size_t column, const Field& field, auto& now,
                                         const auto& before) {
        const auto code = [&]<class T>(const Field& own, auto& number, const T& earlier) {
            if constexpr (std::is_same_v<T, double>) {
                coder.number(column, number, earlier, own.precision.steps);
            } else if constexpr (std::is_same_v<T, TextKey>) {
                coder.bits(column, number.value, earlier.value);
            } else {
                std::uint64_t whole = wholeOf(number);
                coder.integer(column, whole, wholeOf(earlier));
                if constexpr (!Coder::writing) {
                    setWhole(number, whole);
                }
            }
            ++column;
        };
        forEachNumber(code, field, now, before);
    }

    Groups<Coder>& groups_;
    Budget budget_;
    bool malformed_ = false;
};

} // namespace botscope

// A change lists the places of those that have gone, and then those that have come. One that differs does both.
#include "core/recording/changes.h"

#include "core/frame/fields.h"

#include <algorithm>

namespace botscope {

namespace {

/// Keeps a few bytes of a file from asking for gigabytes.
constexpr std::size_t mostArrivals = 4'000'000;

/// Added to a member's squad if its key follows its name.
constexpr std::uint64_t hasKeyMark = std::uint64_t{1} << 16U;

std::span<const Texts::Entry> entriesOf(const TextsPtr& texts) {
    return texts ? texts->entries() : std::span<const Texts::Entry>();
}

/// Both lists ascend by `key`.
template <class T>
Bytes encodeDifference(std::span<const T> now, std::span<const T> before, auto key, const auto& writeArrival) {
    std::vector<std::size_t> gone;
    std::vector<const T*> arrivals;
    auto next = now.begin();
    for (std::size_t place = 0; place < before.size(); ++place) {
        for (; next != now.end() && (*next).*key < before[place].*key; ++next) {
            arrivals.push_back(&*next);
        }
        if (next != now.end() && *next == before[place]) {
            ++next;
        } else {
            gone.push_back(place);
        }
    }
    for (; next != now.end(); ++next) {
        arrivals.push_back(&*next);
    }
    if (gone.empty() && arrivals.empty()) {
        return {};
    }
    ByteWriter out;
    out.varint(gone.size());
    std::size_t first = 0;
    for (const std::size_t place : gone) {
        out.varint(place - first);
        first = place + 1;
    }
    out.varint(arrivals.size());
    for (const T* arrival : arrivals) {
        writeArrival(out, *arrival);
    }
    return out.take();
}

/// Gives a list that ascends by `key`, with no key twice.
template <class T>
std::optional<std::vector<T>> decodeDifference(std::string_view bytes, std::span<const T> before, auto key,
                                               const auto& readArrival) {
    ByteReader in(bytes);
    std::vector<T> all;
    for (std::uint64_t gone = in.varint(); gone > 0; --gone) {
        const std::uint64_t kept = in.varint();
        if (in.failed() || kept >= before.size()) {
            return std::nullopt;
        }
        std::ranges::copy(before.first(kept), std::back_inserter(all));
        before = before.subspan(kept + 1);
    }
    std::ranges::copy(before, std::back_inserter(all));
    const std::uint64_t arrivals = in.varint();
    if (arrivals > std::min(in.remaining(), mostArrivals)) {
        return std::nullopt;
    }
    const std::ptrdiff_t stayed = std::ssize(all);
    for (std::uint64_t i = 0; i < arrivals; ++i) {
        all.push_back(readArrival(in));
    }
    if (in.failed() || !std::ranges::is_sorted(all.begin() + stayed, all.end(), {}, key)) {
        return std::nullopt;
    }
    std::ranges::inplace_merge(all, all.begin() + stayed, {}, key);
    if (std::ranges::adjacent_find(all, {}, key) != all.end()) {
        return std::nullopt;
    }
    return all;
}

} // namespace

Bytes encodeChange(const RosterPtr& now, const RosterPtr& before) {
    if (now == before) {
        return {};
    }
    std::uint32_t lastId = 0;
    return encodeDifference(membersOf(now), membersOf(before), &Member::id, [&](ByteWriter& out, const Member& member) {
        out.varint(member.id.value - lastId);
        out.varint(wholeOf(member.squad) + (member.key.empty() ? 0 : hasKeyMark));
        out.block(member.name);
        if (!member.key.empty()) {
            out.block(member.key);
        }
        lastId = member.id.value;
    });
}

Bytes encodeChange(const TextsPtr& now, const TextsPtr& before) {
    if (now == before) {
        return {};
    }
    return encodeDifference(entriesOf(now), entriesOf(before), &Texts::Entry::key,
                            [](ByteWriter& out, const Texts::Entry& entry) { out.block(entry.letters); });
}

std::optional<RosterPtr> decodeChange(std::string_view bytes, const RosterPtr& before) {
    if (bytes.empty()) {
        return before;
    }
    std::uint64_t id = 0;
    auto members = decodeDifference(bytes, membersOf(before), &Member::id, [&](ByteReader& in) {
        id += in.varint();
        if (id > largestEntityId) {
            in.markFailed();
        }
        Member member{EntityId(id)};
        const std::uint64_t squad = in.varint();
        setWhole(member.squad, squad % hasKeyMark);
        member.name = in.block();
        if (squad >= hasKeyMark) {
            member.key = in.block();
        }
        return member;
    });
    if (!members) {
        return std::nullopt;
    }
    return std::make_shared<const Roster>(std::move(*members));
}

std::optional<TextsPtr> decodeChange(std::string_view bytes, const TextsPtr& before) {
    if (bytes.empty()) {
        return before;
    }
    auto entries = decodeDifference(bytes, entriesOf(before), &Texts::Entry::key, [](ByteReader& in) {
        const std::string_view letters = in.block();
        return Texts::Entry{TextKey::ofHash(hashOfLetters(letters)), std::string(letters)};
    });
    if (!entries) {
        return std::nullopt;
    }
    return entries->empty() ? nullptr : std::make_shared<const Texts>(std::move(*entries));
}

} // namespace botscope

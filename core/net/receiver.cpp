#include "core/net/receiver.h"

#include "core/recording/scene_codec.h"

#include <algorithm>

namespace botscope {

Result<const Sighting*> Receiver::read(std::string_view message, Traffic& traffic) {
    if (const auto scene = decodeSceneMessage(message)) {
        const auto done = readScene(*scene);
        return done ? Result<const Sighting*>(nullptr) : fail(done);
    }
    const auto snapshot = decodeSnapshotMessage(message);
    if (!snapshot) {
        return fail(Message::tr("it sent a message that is neither a scene nor a snapshot"));
    }
    BitCounts counts;
    auto sighting = readSnapshot(*snapshot, counts);
    if (sighting.value_or(nullptr) != nullptr) {
        traffic.add(message.size(), counts, snapshot->decisions.size());
    }
    return sighting;
}

Result<void> Receiver::readScene(const SceneMessage& message) {
    const auto text = expand(message.compressed, mostSceneMebibytes * mebibyte);
    if (!text) {
        return fail(Message::tr("its map is damaged, or larger than %1 MiB").arg(mostSceneMebibytes));
    }
    const auto scene = decodeScene(*text);
    if (!scene) {
        return fail(scene);
    }
    *this = {};
    number_ = message.number;
    run_ = message.run;
    Scene seen = **scene;
    seen.backdrop = {}; // No file that a peer names is opened.
    if (seen.origin == Origin::Simulation) {
        seen.origin = Origin::Network;
    }
    scene_ = std::make_shared<const Scene>(std::move(seen));
    return {};
}

Result<const Sighting*> Receiver::readSnapshot(const SnapshotMessage& message, BitCounts& counts) {
    const int ahead = history_.empty() ? 1 : static_cast<std::int16_t>(message.sequence - history_.front().first);
    const auto baseline = std::ranges::find(history_, static_cast<Serial>(message.sequence - message.age),
                                            [](const auto& one) { return one.first; });
    if (!scene_ || message.scene != number_ || ahead <= 0 || (message.age > 0 && baseline == history_.end())) {
        return nullptr;
    }
    const Sighting none;
    const Sighting& before = message.age > 0 ? baseline->second : none;
    auto snapshot = decodeSnapshot(message.bits, before.snapshot, counts);
    if (!snapshot || !fits(*snapshot, *scene_)) {
        return fail(Message::tr("snapshot %1 is malformed").arg(message.sequence));
    }
    Sighting sighting{scene_, run_, std::move(*snapshot), message.agent};
    if (message.agent.valid()) {
        const bool hasBefore = before.agent == message.agent;
        sighting.minds = decodeDecisions(message.decisions, scene_, message.agent,
                                         hasBefore ? before.minds.back() : nullptr, sighting.snapshot.tick);
        if (sighting.minds.empty()) {
            return fail(Message::tr("the decisions in snapshot %1 are malformed").arg(message.sequence));
        }
    }

    for (int i = std::min<int>(ahead, snapshotHistory) - 1; i >= 0; --i) {
        (missing_ <<= 1)[0] = i > 0;
    }
    expected_ = std::min(expected_ + ahead, snapshotHistory);
    // No later snapshot can refer to one before this one's baseline.
    history_.erase(message.age > 0 ? baseline + 1 : history_.end(), history_.end());
    history_.resize(std::min(history_.size(), snapshotHistory - 1));
    return &history_.emplace_front(message.sequence, std::move(sighting)).second;
}

std::optional<Acknowledgement> Receiver::acknowledgement(AgentId subscription) const {
    if (!scene_) {
        return std::nullopt;
    }
    return Acknowledgement{number_, history_.empty() ? std::nullopt : std::optional(history_.front().first),
                           scene_->plannedAgentCount() == 1 ? AgentId(0) : subscription,
                           static_cast<std::uint8_t>(100 * missing_.count() / std::max<std::size_t>(expected_, 1))};
}

} // namespace botscope

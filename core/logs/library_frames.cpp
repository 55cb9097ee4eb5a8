#include "core/logs/library_frames.h"

#include "core/behavior/compiler.h"
#include "core/logs/status_change.h"
#include "core/recording/version1.h"

namespace botscope {
namespace {

/// So many nodes have a key for the length of their run.
constexpr std::size_t mostTimedNodes = 500;
enum TimeSlot : std::uint8_t { TimeSinceStart, RunningFor };

Value inSeconds(std::int64_t microseconds) {
    return Value::number(rounded(static_cast<double>(microseconds) / microsecondsPerSecond, thousandths));
}

} // namespace

Result<LibraryFrames> LibraryFrames::of(const BtLogTree& tree, Origin origin, TickRate rate,
                                        const BlackboardSample& first) {
    std::vector<std::string> keys{"time", "running_for"};
    std::set<std::string> taken(keys.begin(), keys.end());
    for (const auto& [key, value] : std::span(first).first(std::min(first.size(), mostSampledKeys))) {
        if (taken.insert(key).second) {
            keys.push_back(key);
        }
    }
    LibraryFrames frames;
    frames.source_ = tree.tree->source;
    frames.sampledKeys_ = keys.size() - 2;
    frames.firstTimed_ = keys.size();
    for (std::size_t i = 0; i < std::min(tree.uids.size(), mostTimedNodes); ++i) {
        keys.push_back("seconds/" + std::to_string(i) + " " + tree.tree->labels[i].name);
    }
    Scene scene{.game = "btlog",
                .map = {.name = frames.source_->origin, .bounds = {{-10, -10}, {10, 10}}},
                .squads = {{}},
                .origin = origin,
                .rate = rate};
    version1::addTables(scene);
    scene.stats = {{.key = "running_for", .title = Message::tr("Seconds in this action"), .charted = true}};
    RETURN_IF_FAILED(frames.useKeys(keys, std::move(scene)));
    frames.setSample(first);
    return frames;
}

Result<void> LibraryFrames::useKeys(const std::vector<std::string>& keys, Scene scene) {
    const auto compiled = compileLoggedTree(source_, keys);
    RETURN_IF_FAILED(compiled);
    scene.squads.front().tree = *compiled;
    scene_ = std::make_shared<const Scene>(std::move(scene));
    for (std::size_t slot = 0; slot < tree().keys.size(); ++slot) {
        slots_.emplace(tree().keys[slot], Slot(slot));
    }
    return {};
}

bool LibraryFrames::setSample(const BlackboardSample& sample) {
    // Each new set of keys stores the tree again.
    constexpr int mostGrowths = 200;
    std::vector<std::string> fresh;
    for (const auto& [key, value] : sample) {
        if (!slots_.contains(key) && sampledKeys_ + fresh.size() < mostSampledKeys && timesGrown_ < mostGrowths) {
            fresh.push_back(key);
        }
    }
    if (!fresh.empty()) {
        sampledKeys_ += fresh.size();
        ++timesGrown_;
        fresh.insert(fresh.begin(), tree().keys.begin(), tree().keys.end());
        std::ignore = useKeys(fresh, *scene_); // The keys are then left out, which is told below.
    }
    sample_.clear();
    Texts texts;
    for (const auto& [key, value] : sample) {
        if (const auto slot = slots_.find(key); slot != slots_.end()) {
            const auto* letters = std::get_if<std::string>(&value);
            sample_.emplace_back(slot->second,
                                 letters != nullptr ? tree().lexicon.make(*letters, texts) : std::get<Value>(value));
        }
    }
    texts_ = texts.empty() ? nullptr : std::make_shared<const Texts>(std::move(texts));
    return sample_.size() == sample.size();
}

FramePtr LibraryFrames::make(Tick tick, std::int64_t microseconds, const std::vector<Step>& steps,
                             const TickFinder& times) {
    decision_.update(tree(), steps, tick);
    Frame frame = Frame::at(scene_, tick);
    frame.seconds = static_cast<double>(microseconds) / microsecondsPerSecond;
    frame.roster = roster_;
    frame.entities = {{.radius = 1, .meters = {1}}};
    frame.texts = texts_;
    std::vector<Value>& values = frame.values.elements;
    values.resize(tree().keys.size());
    values[TimeSinceStart] = inSeconds(microseconds);
    values[RunningFor] = inSeconds(decision_.action.valid() ? times.lengthOfRun(decision_.action, microseconds) : 0);
    for (std::size_t i = 0; i < std::min({tree().nodes.size(), mostTimedNodes, values.size() - firstTimed_}); ++i) {
        values[firstTimed_ + i] = inSeconds(times.lengthOfRun(NodeId(i), microseconds));
    }
    for (const auto& [slot, value] : sample_) {
        values[slot.index()] = value;
    }
    Mind& mind = frame.minds.emplace_back();
    mind.available = true;
    mind.decision = decision_;
    mind.values = mind.values.followedBy(values.size());
    mind.steps = frame.steps.append(steps);
    return std::make_shared<const Frame>(std::move(frame));
}

} // namespace botscope

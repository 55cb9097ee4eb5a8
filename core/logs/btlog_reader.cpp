#include "core/logs/btlog_reader.h"

#include "core/base/bytes.h"
#include "core/behavior/compiler.h"
#include "core/logs/btlog_tree.h"
#include "core/logs/step_order.h"
#include "core/recording/version1.h"
#include "core/tree_xml/tree_xml.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

namespace botscope {

namespace {

constexpr std::size_t recordBytes = 9;
constexpr double microsecondsPerSecond = 1e6;
/// Changes that lie further apart belong to different ticks.
constexpr std::uint64_t pauseMicroseconds = 1000;
/// So many nodes have a key for the length of their run.
constexpr std::size_t mostTimedNodes = 500;
enum Key : std::uint8_t { Time, RunningFor, FirstNode };

struct Record {
    std::uint64_t microseconds = 0;
    std::uint16_t uid = 0;
    std::uint8_t status = 0;

    static Record read(ByteReader& in) {
        const auto low = in.fixed<std::uint32_t>();
        return {std::uint64_t{in.fixed<std::uint16_t>()} << 32U | low, in.fixed<std::uint16_t>(),
                in.fixed<std::uint8_t>()};
    }
};

/// From the usual time between two bursts of changes.
TickRate rateOf(std::string_view records) {
    constexpr double slowest = 10;
    std::vector<double> intervals;
    std::optional<std::uint64_t> burst;
    std::uint64_t last = 0;
    for (ByteReader in(records); in.remaining() >= recordBytes;) {
        const std::uint64_t time = Record::read(in).microseconds;
        if (burst && time >= last + pauseMicroseconds) {
            intervals.push_back(static_cast<double>(time - std::min(time, *burst)));
        }
        if (!burst || time >= last + pauseMicroseconds) {
            burst = time;
        }
        last = time;
    }
    if (intervals.empty()) {
        return {microsecondsPerSecond / pauseMicroseconds};
    }
    // A tree that is not reactive logs nothing in most ticks, so the short intervals are the telling ones.
    std::ranges::sort(intervals);
    const double usual = intervals[intervals.size() / 10];
    std::erase_if(intervals, [&](double one) { return one < usual / 1.5 || one > usual * 1.5; });
    const double mean =
        std::accumulate(intervals.begin(), intervals.end(), 0.0) / static_cast<double>(intervals.size());
    return {std::clamp(rounded(microsecondsPerSecond / mean, thousandths), slowest, thousandths)};
}

bool loops(NodeType type) {
    return type == NodeType::Retry || type == NodeType::Repeat || type == NodeType::Loop;
}

class BtLogReader : public LogReader {
public:
    BtLogReader(std::shared_ptr<const Scene> scene, std::span<const std::uint16_t> uids, std::uint64_t offset,
                FrameSink sink)
        : scene_(std::move(scene)),
          tree_(*scene_->squads.front().tree),
          sink_(std::move(sink)),
          offset_(offset),
          nodes_(uids.size()) {
        for (std::size_t i = 0; i < uids.size(); ++i) {
            byUid_[uids[i]] = NodeId(i);
        }
    }

    Result<std::size_t> read(std::string_view bytes, bool /*atEnd*/) override {
        ByteReader in(bytes);
        for (; in.remaining() >= recordBytes; offset_ += recordBytes) {
            if (const auto taken = take(Record::read(in)); !taken) {
                return fail(taken);
            }
        }
        return in.offset();
    }

    Result<void> flush() override {
        if (!burst_) {
            return {};
        }
        const Tick tick = tickAt(*std::exchange(burst_, {}));
        furthest_ = {};
        auto sent = send(tick, secondsOf(now_), std::exchange(steps_, {}));
        next_ = tick + 1;
        return sent;
    }

    Message place() const override { return atByte(offset_); }

    std::vector<NodeTimes> nodeTimes() const override {
        std::vector<NodeTimes> all;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            all.push_back(nodes_[i].times);
            all.back().node = tree_.pathName(NodeId(i));
            if (running_.contains(NodeId(i))) {
                addRun(all.back(), secondsOf(now_) - nodes_[i].started);
            }
        }
        return all;
    }

private:
    struct NodeState {
        double started = 0;
        double lastRun = 0;
        NodeTimes times;
    };

    static double secondsOf(std::uint64_t microseconds) {
        return static_cast<double>(microseconds) / microsecondsPerSecond;
    }

    static void addRun(NodeTimes& times, double seconds) {
        ++times.runs;
        times.seconds += seconds;
        times.longest = std::max(times.longest, seconds);
    }

    /// Tick 0 is before the first change. Each tick of the tree has a frame, however fast they come.
    Tick tickAt(std::uint64_t microseconds) const {
        return std::max({next_, Tick(1), Tick(static_cast<int>(secondsOf(microseconds) * scene_->rate.perSecond))});
    }

    /// Within a tick, control goes back to an earlier node only in a loop.
    bool beginsTick(NodeId node, Status status) const {
        const NodeId parent = tree_[node].parent;
        const bool returns = status == Status::Idle || (running_.contains(node) && status != Status::Running);
        return !returns && furthest_.valid() && node <= furthest_ && !(parent.valid() && loops(tree_[parent].type)) &&
               (status == Status::Running || tree_[node].end.index() == node.index() + 1);
    }

    Result<void> take(const Record& record) {
        const NodeId node = byUid_[record.uid];
        if (!node.valid()) {
            return fail(Message::tr("the tree has no node with the UID %1").arg(record.uid), place());
        }
        if (record.status > static_cast<std::uint8_t>(Status::Skipped)) {
            return fail(Message::tr("%1 is no status").arg(record.status), place());
        }
        if (record.microseconds < now_) {
            return fail(Message::tr("time runs backward, from %1 to %2 s")
                            .arg(secondsOf(now_))
                            .arg(secondsOf(record.microseconds)),
                        place());
        }
        if (secondsOf(record.microseconds) * scene_->rate.perSecond >= lastPossibleTick.value) {
            return fail(Message::tr("%1 s is later than a recording can last").arg(secondsOf(record.microseconds)),
                        place());
        }
        const auto status = static_cast<Status>(record.status);
        Result<void> sent;
        if (!burst_ || record.microseconds - now_ >= pauseMicroseconds || beginsTick(node, status)) {
            sent = flush();
            if (sent) {
                sent = fillUpTo(tickAt(record.microseconds));
            }
            burst_ = record.microseconds;
        }
        now_ = record.microseconds;
        change(node, status);
        return sent;
    }

    void change(NodeId node, Status status) {
        NodeState& state = nodes_[node.index()];
        const bool wasRunning = running_.contains(node);
        if (!wasRunning && status != Status::Idle) {
            state.started = secondsOf(now_);
            furthest_ = node;
        }
        if (status == Status::Running) {
            running_.insert(node);
        } else if (wasRunning || status != Status::Idle) {
            running_.erase(node);
            steps_.push_back({node, status == Status::Idle ? Status::Halted : status});
            state.lastRun = secondsOf(now_) - state.started;
            addRun(state.times, state.lastRun);
            state.times.failures += status == Status::Failure ? 1 : 0;
            state.times.halts += status == Status::Idle ? 1 : 0;
        }
    }

    Result<void> fillUpTo(Tick end) {
        Result<void> sent;
        for (const Tick last = std::min(end, next_ + longestSilence); sent && next_ < last; next_ = next_ + 1) {
            sent = send(next_, std::max(scene_->rate.secondsAt(next_), secondsOf(now_)), {});
        }
        return sent;
    }

    Result<void> send(Tick tick, double seconds, std::vector<Step> steps) {
        for (const NodeId node : std::views::reverse(running_)) {
            insertStep(tree_, steps, {node, Status::Running});
        }
        decision_.update(tree_, steps, tick);
        const auto lengthOf = [&](NodeId node) {
            const NodeState& state = nodes_[node.index()];
            return Value::number(
                rounded(running_.contains(node) ? seconds - state.started : state.lastRun, thousandths));
        };
        Frame frame = Frame::at(scene_, tick);
        frame.roster = roster_;
        frame.entities = {{.radius = 1, .meters = {1}}};
        std::vector<Value>& values = frame.values.elements;
        values.resize(tree_.keys.size());
        values[Time] = Value::number(rounded(seconds, thousandths));
        values[RunningFor] = decision_.action.valid() ? lengthOf(decision_.action) : Value::number(0);
        for (std::size_t i = 0; i < std::min(nodes_.size(), mostTimedNodes); ++i) {
            values[FirstNode + i] = lengthOf(NodeId(i));
        }
        Mind& mind = frame.minds.emplace_back();
        mind.available = true;
        mind.decision = decision_;
        mind.values = mind.values.followedBy(values.size());
        mind.steps = frame.steps.append(steps);
        return sink_(std::make_shared<const Frame>(std::move(frame)));
    }

    std::shared_ptr<const Scene> scene_;
    const Tree& tree_;
    RosterPtr roster_ = std::make_shared<const Roster>(std::vector{Member{EntityId(0), SquadId(0)}});
    FrameSink sink_;
    std::uint64_t offset_;
    std::vector<NodeId> byUid_ = std::vector<NodeId>(std::size_t{1} << 16U);
    std::vector<NodeState> nodes_;
    std::set<NodeId> running_;
    std::uint64_t now_ = 0;
    /// When the tick began that is being gathered.
    std::optional<std::uint64_t> burst_;
    std::vector<Step> steps_;
    /// The node that was started last in it.
    NodeId furthest_;
    Decision decision_;
    Tick next_;
};

Result<Scene> sceneOf(const BtLogTree& logged, const std::string& name, TickRate rate) {
    const auto vocabulary = std::make_shared<const Vocabulary>(Vocabulary{.extensions = false});
    const auto plain = compileTree(logged.source, vocabulary);
    if (!plain || (*plain)->nodes.size() != logged.uids.size()) {
        return fail(Message::tr("its tree cannot be read: %1")
                        .arg(plain ? Message::tr("two copies of a subtree differ") : plain.error().front().cause));
    }
    std::vector<std::string> keys{"time", "running_for"};
    for (std::size_t i = 0; i < std::min(logged.uids.size(), mostTimedNodes); ++i) {
        keys.push_back("seconds/" + std::to_string(i) + " " + (*plain)->labels[i].name);
    }
    const auto tree = compileTree(logged.source, vocabulary, keys);
    if (!tree) {
        return fail(tree);
    }
    Scene scene{.game = "btlog",
                .map = {.name = name, .bounds = {{-10, -10}, {10, 10}}},
                .squads = {{.tree = *tree}},
                .origin = Origin::BtLog,
                .rate = rate};
    version1::addTables(scene);
    scene.stats = {{.key = "running_for", .title = Message::tr("Seconds in this action"), .charted = true}};
    return scene;
}

} // namespace

Result<std::unique_ptr<LogReader>> openBtLog(std::string_view start, std::size_t& used, const std::string& name,
                                             FrameSink sink) {
    ByteReader in(start);
    if (in.raw(btlogMark.size()) != btlogMark) {
        return fail(Message::tr("it does not start with %1, as the logs of BehaviorTree.CPP 4 do").arg(btlogMark),
                    atByte(0));
    }
    if (const auto version = in.fixed<std::uint8_t>(); !in.failed() && version != 1) {
        return fail(Message::tr("it has version %1 of the format, and this program reads up to %2").arg(version).arg(1),
                    atByte(btlogMark.size()));
    }
    const auto size = in.fixed<std::uint32_t>();
    if (size > largestTreeFile) {
        return fail(Message::tr("its tree is said to be larger than %1 MiB").arg(largestTreeFile / mebibyte),
                    atByte(btlogMark.size() + 1));
    }
    const std::string_view xml = in.raw(size);
    in.fixed<std::uint64_t>(); // The date.
    if (in.failed()) {
        return fail(Message::tr("it is cut off before its first record"), atByte(start.size()));
    }
    used = in.offset();
    const auto tree = readBtLogTree(xml, name);
    auto scene = tree ? sceneOf(*tree, name, rateOf(start.substr(used))) : fail(tree);
    if (!scene) {
        return fail(scene);
    }
    return std::make_unique<BtLogReader>(std::make_shared<const Scene>(std::move(*scene)), tree->uids, used,
                                         std::move(sink));
}

} // namespace botscope

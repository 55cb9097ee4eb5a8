// What deserves a look in a run, found without being asked.
#pragma once

#include "core/analysis/sweep.h"

#include <map>

namespace botscope {

enum class FindingKind : std::uint8_t { Stuck, Dithering, FailingPath, UnusedItem, NeverRuns, FrameSpike, Fault };
constexpr std::size_t findingKindCount = 7;
constexpr Names<FindingKind, findingKindCount> findingNames{
    {"stuck", "dithering", "failing_path", "unused_item", "never_runs", "frame_spike", "fault"}};

Message nameOf(FindingKind kind);

struct Finding {
    FindingKind kind = FindingKind::Stuck;
    /// None for a frame spike. Of a node that never runs, the first agent with that tree.
    AgentId agent;
    TickRange ticks;
    /// Of that agent's tree, if the finding is about one.
    NodeId node;
    Message text;
    /// The tree that has the node.
    std::shared_ptr<const Tree> tree;
    /// Whose tree that is. Empty if the text names an agent, or the run has only one team.
    Message team;

    Message textWithTeam() const { return team.empty() ? text : Message::tr("%1 (%2)").arg(text).arg(team); }
};

constexpr std::size_t mostFindings = 100'000;

/// The order in which lists show the kinds: what is surely a mistake first, and what the machine may have caused last.
constexpr std::array<FindingKind, findingKindCount> findingKindsByWeight{
    FindingKind::Fault,       FindingKind::UnusedItem, FindingKind::Stuck,     FindingKind::Dithering,
    FindingKind::FailingPath, FindingKind::NeverRuns,  FindingKind::FrameSpike};

/// Takes in frames as they come. It is a value, so a copy can go on while the original is read.
class Detector {
public:
    void see(const Frame& frame);
    /// So far, by first tick. Nodes that never run come last.
    std::vector<Finding> findings() const;

private:
    /// What is being watched of one agent. Each stretch becomes a finding if it lasts.
    struct Case {
        struct Standstill {
            Vec2 at;
            TickRange ticks{longAgo, longAgo};
            NodeId action;
            /// Where the action leads, if it has said so.
            Message goal;
        };
        struct Dithering {
            std::array<NodeId, 2> between;
            TickRange ticks{longAgo, longAgo};
            Vec2 from;
            Vec2 to;
            int switches = 0;
            int interruptions = 0;
        };
        struct DeadEnd {
            NodeId node;
            TickRange ticks{longAgo, longAgo};
            int failures = 0;
            Message goal;
        };

        Standstill standstill;
        Dithering dithering;
        DeadEnd deadEnd;
        Vec2 position;
        /// The agent, as of the last frame that had it.
        Member member;
    };

    struct Coverage {
        std::shared_ptr<const Tree> tree;
        SquadId squad;
        /// The first that was seen with it.
        AgentId agent;
        TickRange ticks;
        std::vector<bool> ticked;
        /// The actions that have been seen to move an agent: for minds whose intent is not known.
        std::vector<bool> moves;
        /// The note with which each node says that there is no path; 0 if it has none.
        std::vector<std::uint8_t> noPathNote;
        /// A spectator was not sent all that the squad decided, so a node that was never seen may have run.
        bool partial = false;
    };

    void enter(const std::shared_ptr<const Scene>& scene, Tick tick);
    void seat(const Frame& frame);
    void watch(const Frame& frame, std::size_t place, Case& own, Coverage& coverage);
    void watchStandstill(const Frame& frame, std::size_t place, Case& own, Coverage& coverage);
    void watchDithering(const Frame& frame, std::size_t place, Case& own);
    void watchFaults(const Frame& frame, std::size_t place, const Case& own);
    void watchDeaths(const Frame& frame);
    void watchTime(const Frame& frame);
    void closeStandstill(const Case& own);
    void closeDithering(const Case& own);
    void closeDeadEnd(const Case& own);
    void close(const Case& own);
    void closeAll();
    void add(Finding finding, std::shared_ptr<const Tree> tree = nullptr);

    std::shared_ptr<const Scene> scene_;
    Tick last_ = longAgo;
    RosterPtr roster_;
    /// One for each agent of that roster, in its order.
    std::vector<Case> cases_;
    std::vector<Coverage> coverages_;
    /// For each squad of the scene, its place among the coverages; nothing if it has no tree.
    std::vector<std::optional<std::size_t>> current_;
    double usualMicroseconds_ = 0;
    /// The index of the last frame spike, and its height.
    std::optional<std::pair<std::size_t, double>> spike_;
    /// The index of the finding for each kind of fault in each node of each tree.
    std::map<std::tuple<const Tree*, NodeId, NoteRole>, std::size_t> faults_;
    std::vector<Finding> found_;
};

std::vector<Finding> findingsOf(const Recording& recording, const Sweep& sweep = {});

} // namespace botscope

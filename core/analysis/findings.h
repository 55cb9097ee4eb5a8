// What deserves a look in a run, found without being asked.
#pragma once

#include "core/analysis/jams.h"
#include "core/analysis/sweep.h"

#include <map>
#include <set>

namespace botscope {

enum class FindingKind : std::uint8_t { Stuck, Dithering, FailingPath, UnusedItem, NeverRuns, FrameSpike, Fault, Jam };
constexpr std::size_t findingKindCount = 8;
constexpr Names<FindingKind, findingKindCount> findingNames{
    {"stuck", "dithering", "failing_path", "unused_item", "never_runs", "frame_spike", "fault", "jam"}};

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
    /// The agent's; empty without one.
    Message name;

    Message textWithTeam() const { return team.empty() ? text : Message::tr("%1 (%2)").arg(text).arg(team); }
};

constexpr std::size_t mostFindings = 100'000;

/// The order in which lists show the kinds: what is surely a mistake first, and what the machine may have caused last.
constexpr std::array<FindingKind, findingKindCount> findingKindsByWeight{
    FindingKind::Fault,     FindingKind::UnusedItem,  FindingKind::Stuck,     FindingKind::Jam,
    FindingKind::Dithering, FindingKind::FailingPath, FindingKind::NeverRuns, FindingKind::FrameSpike};

/// Takes in frames as they come. It is a value, so a copy can go on while the original is read.
class Detector {
public:
    void see(const Frame& frame);
    /// So far, by first tick. Nodes that never run come last.
    std::vector<Finding> findings() const;

private:
    /// A stretch of ticks, with its times.
    struct Span {
        TickRange ticks{longAgo, longAgo};
        double from = -infinity;
        double to = -infinity;

        static Span at(const Frame& frame) { return {{frame.tick, frame.tick}, frame.seconds, frame.seconds}; }
        void extendTo(const Frame& frame);
        /// 0 for one that has not begun.
        double seconds() const;
        /// From its end to a later time.
        double secondsUntil(double later) const;
    };

    /// An action of a tree, or else a state or an option that a log gives.
    struct Act {
        NodeId node;
        TextKey activity;

        bool valid() const { return node.valid() || !activity.empty(); }
        auto operator<=>(const Act&) const = default;
    };

    /// What is being watched of one agent. Each stretch becomes a finding if it lasts.
    struct Case {
        struct Standstill {
            Vec2 at;
            Span span;
            Act action;
            /// That of an activity.
            std::string name;
            /// Where the action leads, if it has said so.
            std::optional<Message> goal;
            int ticksHeldUp = 0;
        };
        struct Dithering {
            std::array<Act, 2> between;
            /// Those of two activities.
            std::array<std::string, 2> names;
            Span span;
            Vec2 from;
            Vec2 to;
            int switches = 0;
            int interruptions = 0;
        };
        /// An action that is begun and cut short again and again, whatever comes in between.
        struct FalseStarts {
            NodeId node;
            Span span;
            Vec2 from;
            Vec2 to;
            int count = 0;
            /// How long it ran in all.
            double seconds = 0;
        };
        struct DeadEnd {
            NodeId node;
            Span span;
            int failures = 0;
            Message goal;
        };

        Standstill standstill;
        Wait wait;
        /// Between actions, and between a log's states or options.
        std::array<Dithering, 2> dithering;
        std::vector<FalseStarts> falseStarts;
        DeadEnd deadEnd;
        /// While its position is not a number.
        Span lost;
        Message lostAt;
        Vec2 position;
        /// Since when it has had its action.
        Span action;
        /// Its last thought, and how long that came after the one before.
        Span thought;
        double thinkingSeconds = 0;
        /// The agent, as of the last frame that had it.
        Member member;
    };

    struct Coverage {
        std::shared_ptr<const Tree> tree;
        SquadId squad;
        /// Empty if the run has only one team, or the tree is not a team's.
        Message team;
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
        Message nameOfAgent;
    };

    void enter(const std::shared_ptr<const Scene>& scene, Tick tick);
    void seat(const Frame& frame);
    /// `coverage` is null if the agent has no tree.
    void watch(const Frame& frame, std::size_t place, Case& own, Coverage* coverage);
    void watchSteps(const Frame& frame, std::size_t place, Case& own, Coverage& coverage);
    void watchPosition(const Frame& frame, std::size_t place, Case& own);
    bool wantsToMove(const Frame& frame, std::size_t place, const Case& own, Act action, Coverage* coverage);
    void watchStandstill(const Frame& frame, std::size_t place, Case& own, Coverage* coverage);
    void watchDithering(const Frame& frame, std::size_t place, Case& own);
    void noteSwitch(const Frame& frame, std::size_t place, Case& own, std::array<Act, 2> between, bool interrupted);
    void watchFalseStarts(const Frame& frame, std::size_t place, Case& own);
    void watchFaults(const Frame& frame, std::size_t place, const Case& own);
    void watchDeaths(const Frame& frame);
    void watchTime(const Frame& frame);
    void closeStandstill(const Case& own);
    void closeDithering(const Case& own, const Case::Dithering& stretch);
    void closeFalseStarts(const Case& own, const Case::FalseStarts& stretch);
    void closeLost(const Case& own);
    void addFalseStarts();
    void closeDeadEnd(const Case& own);
    void close(const Case& own);
    void closeAll();
    void add(Finding finding);
    /// For one about that agent. It gets the agent's name and tree.
    Finding findingOn(const Member& agent, FindingKind kind, TickRange ticks, NodeId node, Message text) const;

    std::shared_ptr<const Scene> scene_;
    Tick last_ = longAgo;
    double lastSeconds_ = 0;
    RosterPtr roster_;
    /// One for each agent of that roster, in its order.
    std::vector<Case> cases_;
    std::vector<Coverage> coverages_;
    /// For each squad of the scene, its place among the coverages; nothing if it has no tree.
    std::vector<std::optional<std::size_t>> current_;
    /// The activities that have been seen to move an agent.
    std::set<TextKey> movingActivities_;
    double usualMicroseconds_ = 0;
    /// The index of the last frame spike, and its height.
    std::optional<std::pair<std::size_t, double>> spike_;
    Span spikeSpan_;
    /// They become findings unless another tells of the same, each with how long its action ran on average.
    std::vector<std::pair<Finding, double>> falseStarts_;
    /// The index of the finding for each kind of fault in each node of each tree.
    std::map<std::tuple<const Tree*, NodeId, NoteRole>, std::size_t> faults_;
    JamWatch jams_;
    std::vector<Finding> found_;
};

std::vector<Finding> findingsOf(const Recording& recording, const Sweep& sweep = {});

} // namespace botscope

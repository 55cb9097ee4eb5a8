// The fixed-step loop: sense, tick the trees, find paths, steer and move, apply the game's rules.
//
// The same scenario gives the same state at every tick, with any number of workers.
#pragma once

#include "core/base/hash.h"
#include "core/base/thread_pool.h"
#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/geometry/point_index.h"
#include "core/sim/brains.h"
#include "core/sim/game_type.h"
#include "core/sim/overrider.h"

#include <atomic>
#include <set>

namespace botscope {

constexpr int mostWorkers = 256;
/// From this many agents, the workers also share each pass over the agents. With fewer, a pass is too
/// short to be worth waking them for.
constexpr std::size_t crowdWorthSharing = 2000;

/// One for each core besides the simulation's own, up to a few.
int defaultWorkers();

/// Wall-clock microseconds. They are recorded beside the state, never in it.
struct Timings {
    std::array<double, enginePhaseCount> microseconds{};

    double& operator[](EnginePhase phase) { return microseconds[static_cast<std::size_t>(phase)]; }
};

class Simulation {
public:
    /// `workers` are threads besides the caller's; with 0 it does everything itself.
    explicit Simulation(Scenario scenario, int workers = 0);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    void step();

    Tick tick() const { return world_.tick; }
    bool finished() const { return game_->finished() || world_.tick == lastPossibleTick; }
    const Scene& scene() const { return *scenario_.scene; }
    const Scenario& scenario() const { return scenario_; }
    const World& world() const { return world_; }
    std::vector<double> totals() const { return game_->totals(); }
    /// Of the last step.
    const Timings& timings() const { return timings_; }

    /// A warning for the first fault of each kind in each node, such as a score that was not a number. Also one if
    /// solid bodies found no room.
    const Diagnostics& faults() const { return faults_; }
    /// For a run whose frames nobody will look at. They then lack choices and the shapes of plugins, which saves time.
    void runUnwatched() { world_.isWatched = false; }

    // For trying what might have been. Both last until the next `restore`, and no recording can hold them.
    /// Draws all random numbers from another seed.
    void reseed(Seed seed) { world_.seed = seed; }
    void suppose(const Override& change) { overrider_.suppose(change); }
    std::span<const Overrider::Entry> overrides() const { return overrider_.entries(); }

    /// What the last step did. Building it costs time, so it is built only for those who ask.
    Frame frame() const;

    /// The whole state: a keyframe.
    Bytes save() const;
    /// Takes a keyframe of the same scenario. After a failure the simulation is as it was.
    Result<void> restore(std::string_view keyframe);
    /// Goes on from where `before` stands, and carries out the interventions of its own scene. After a failure it is
    /// of no use.
    Result<void> takeOver(const Simulation& before);
    /// A keyframe knows long texts only by their hashes. This gives it their letters, from the frame of its tick.
    void learnTexts(const Frame& frame);
    Hash hash() const { return hashOf(save()); }

private:
    void sense();
    void think(AgentId id);
    void collectFaults();
    void servePaths();
    /// All but the game's part.
    void saveEngine(ArchiveWriter& archive) const;
    bool readEngine(ArchiveReader& archive, Brains& brains);
    bool read(std::string_view keyframe);
    void putAgent(Agent& agent, Vec2 at) const;
    // In simulation_motion.cpp.
    void moveAgents();
    void moveSolidBodies();
    void makeRoom();
    void warnIfOverfull();
    // In simulation_frame.cpp.
    const Encounter* encounterOf(AgentId id) const;
    void layOutAgents(Frame& frame, FrameBuilder& builder) const;
    void addDrawings(AgentId id, Mind& mind, Frame& frame, std::vector<Texts::Entry>& texts) const;
    void describeAgent(AgentId id, std::size_t place, Frame& frame) const;

    Scenario scenario_;
    World world_;
    Brains brains_;
    Overrider overrider_;
    PathService paths_;
    mutable ThreadPool pool_;
    std::unique_ptr<Game> game_;
    Timings timings_;
    ForceShapes forceShapes_;
    bool hasOptionalSenses_ = false;
    /// Whether an agent has met a fault in this tick.
    std::atomic<bool> hasFault_ = false;
    bool hasToldOfOverfull_ = false;
    Diagnostics faults_;
    std::set<std::tuple<SquadId, NodeId, NoteRole>> toldFaults_;

    // Working memory, kept so that a steady tick allocates nothing.
    std::vector<PathRequest> requests_;
    std::vector<std::pair<std::size_t, PathRequest>> turns_;
    std::vector<PointIndex::Entry> positions_;
    std::vector<std::size_t> asked_;
    PointIndex neighbours_;
    mutable MindDraft draft_;
    /// That of the last frame, which the next one shares if nobody has come or gone.
    mutable RosterPtr roster_;
};

} // namespace botscope

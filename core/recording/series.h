// A number that can be followed through a run.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"

namespace botscope {

struct Series {
    enum class Source : std::uint8_t { Blackboard, Total, Time };

    Source source = Source::Blackboard;
    /// A blackboard key, a total's key, a phase's name, or "frame_time" for all phases together.
    std::string key;
    /// Whose blackboard.
    AgentId agent;
    /// The key of the team whose total it is; empty for none.
    std::string team;

    static Series ofTotal(const Gauge& total, const Tables& tables);

    auto operator<=>(const Series&) const = default;

    /// "health", "red_score", "paths_time": its name on the command line and in a CSV header.
    std::string name() const;
    /// "Red score".
    Message title(const Scene& scene) const;
};

constexpr std::string_view frameTimeKey = "frame_time";
/// Stands for the scores of all options of an agent's utilities.
constexpr std::string_view allScoresName = "scores";

/// What a name stands for. The name of a total that each team has gives one series a team.
Result<std::vector<Series>> findSeries(const Scene& scene, std::string_view name, AgentId agent);
/// The names of the stats, the totals and the frame time.
std::vector<std::string> gaugeNames(const Scene& scene);
/// Those of them that are charted unless the user chooses others. A log's agents differ in what they have, so of a log
/// they are chosen for one squad. That may be none.
std::vector<std::string> defaultSeriesNames(const Scene& scene, SquadId squad);

/// For an agent whose blackboard was not sent: a stat as the body's meter shows it. NaN if no meter does.
double statShownBy(const Entity& body, const Gauge& stat, const Tables& tables);
/// From the agent's blackboard or, if that was not sent, from its body. `stat` is null if the key is no stat.
Value valueOfKey(const Frame& frame, AgentId agent, Slot key, const Gauge* stat);
/// Of a phase, or of the whole tick if `phase` is the number of phases. NaN if the frame has no timings.
double millisecondsOf(const Frame& frame, std::size_t phase);

/// Reads one series from the frames of one scene. Times are in milliseconds.
class Sampler {
public:
    Sampler(const Scene& scene, const Series& series);

    /// Not set where the frame lacks it.
    Value valueIn(const Frame& frame) const;
    /// NaN where it is not a number.
    double operator()(const Frame& frame) const;

    const Scene& scene() const { return *scene_; }
    const Series& series() const { return series_; }
    /// Of its phase or its total; nothing if it is neither, or the scene has no such series.
    std::optional<std::size_t> index() const { return index_; }
    /// Its key in that squad, or none.
    Slot slotIn(SquadId squad) const { return squad.index() < slots_.size() ? slots_[squad.index()] : Slot(); }

private:
    const Scene* scene_;
    Series series_;
    std::optional<std::size_t> index_;
    std::vector<Slot> slots_;
    /// The stat that the key is, if it is one.
    const Gauge* stat_ = nullptr;
};

} // namespace botscope

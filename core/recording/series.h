// A number that can be followed through a run, and the least and greatest values of all such numbers in a chunk.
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
    /// Whose total.
    Team team = Team::None;

    auto operator<=>(const Series&) const = default;

    /// "health", "red_score", "paths_time": its name on the command line and in a CSV header.
    std::string name() const;
    /// "Red score".
    Message title(const Scene& scene) const;
};

constexpr std::string_view frameTimeKey = "frame_time";

/// What a name stands for. The name of a total that each team has gives one series a team.
Result<std::vector<Series>> findSeries(const Scene& scene, std::string_view name, AgentId agent);
/// The names of the stats, the totals and the frame time.
std::vector<std::string> gaugeNames(const Scene& scene);
/// Those of them that are charted unless the user chooses others.
std::vector<std::string> defaultSeriesNames(const Scene& scene);

bool isShownByBody(const Gauge& stat);
/// For an agent whose blackboard was not sent: its health or ammunition as its body shows them. NaN for other stats.
double statShownBy(const Entity& body, const Gauge& stat);
/// From the agent's blackboard or, if that was not sent, from its body. `stat` is null if the key is no stat.
Value valueOfKey(const Frame& frame, AgentId agent, std::size_t key, const Gauge* stat);

/// Reads one series from the frames of one scene. Times are in milliseconds.
class Sampler {
public:
    Sampler(const Scene& scene, const Series& series);

    /// Not set where the frame lacks it.
    Value valueIn(const Frame& frame) const;
    /// NaN where it is not a number.
    double operator()(const Frame& frame) const;
    /// Its place in a summary; nothing if the scene has no such series.
    std::optional<std::size_t> summaryIndex() const { return summaryIndex_; }

private:
    Series::Source source_;
    AgentId agent_;
    std::size_t index_ = 0;
    /// The stat that the key is, if it is one.
    const Gauge* stat_ = nullptr;
    std::optional<std::size_t> summaryIndex_;
};

/// Of finite values. Empty if there was none.
struct Extent {
    double least = infinity;
    double most = -infinity;

    bool empty() const { return least > most; }
    void include(double value) {
        if (std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
};

/// The extent of every series over these frames, so that a chart of hours need not decode them.
Bytes summarise(std::span<const FramePtr> frames);
Extent extentIn(std::string_view summary, const Sampler& sampler);

} // namespace botscope

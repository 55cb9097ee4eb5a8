#include "core/recording/series.h"

namespace botscope {
namespace {

constexpr double millisecondsPerMicrosecond = 1e-3;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
/// A summary holds the phases, their sum, the totals, and then each agent's keys.
constexpr std::size_t timeCount = phaseCount + 1;

double timeOf(const Frame& frame, std::size_t index) {
    constexpr double tenthMicroseconds = 10'000;
    return rounded((index < phaseCount ? frame.timings.microseconds[index] : frame.timings.total()) *
                       millisecondsPerMicrosecond,
                   tenthMicroseconds);
}

std::size_t firstKeyInSummary(const Scene& scene, std::size_t agent) {
    std::size_t index = timeCount + scene.totals.size();
    for (const Squad& squad : scene.squads) {
        const std::size_t before = std::min(agent, squad.size);
        index += before * squad.tree->keys.size();
        agent -= before;
    }
    return index;
}

void includeShownStats(const Frame& frame, AgentId agent, std::span<Extent> keys) {
    for (const Gauge& stat : frame.scene->stats) {
        if (const Slot slot = frame.scene->treeOf(agent).findKey(stat.key); slot.valid()) {
            keys[slot.index()].include(statShownBy(frame.entities[agent.index()], stat));
        }
    }
}

std::vector<Series> allSeries(const Scene& scene, AgentId agent) {
    std::vector<Series> all;
    all.reserve(scene.totals.size() + scene.treeOf(agent).keys.size() + timeCount);
    for (const Gauge& total : scene.totals) {
        all.push_back({.source = Series::Source::Total, .key = total.key, .team = total.team});
    }
    for (const std::string& key : scene.treeOf(agent).keys) {
        all.push_back({Series::Source::Blackboard, key, agent});
    }
    all.push_back({Series::Source::Time, std::string(frameTimeKey)});
    for (const std::string& phase : phaseNames.all()) {
        all.push_back({Series::Source::Time, phase});
    }
    return all;
}

std::vector<std::string> namesOfGauges(const Scene& scene, bool chartedOnly) {
    std::vector<std::string> names;
    for (const auto* gauges : {&scene.stats, &scene.totals}) {
        for (const Gauge& gauge : *gauges) {
            if ((gauge.charted || !chartedOnly) && std::ranges::find(names, gauge.key) == names.end()) {
                names.push_back(gauge.key);
            }
        }
    }
    names.emplace_back(frameTimeKey);
    return names;
}

} // namespace

std::string Series::name() const {
    if (source == Source::Time && key != frameTimeKey) {
        return key + "_time";
    }
    return team == Team::None ? key : std::string(teamNames[team]) + "_" + key;
}

Message Series::title(const Scene& scene) const {
    if (source == Source::Time) {
        return key == frameTimeKey ? Message::tr("Frame time") : nameOf(phaseNames.find(key).value_or(Phase::Senses));
    }
    const std::vector<Gauge>& gauges = source == Source::Total ? scene.totals : scene.stats;
    const auto gauge = std::ranges::find(gauges, key, &Gauge::key);
    return gauge == gauges.end() ? Message::verbatim(key) : gauge->title;
}

Result<std::vector<Series>> findSeries(const Scene& scene, std::string_view name, AgentId agent) {
    name = trimmed(name);
    std::vector<Series> found;
    std::vector<std::string> known;
    const std::vector<Series> all = allSeries(scene, agent);
    // Two keys may differ only in their letter case.
    const bool isExact = std::ranges::count(all, name, &Series::name) > 0;
    const auto isMeant = [&](const std::string& own) { return isExact ? own == name : equalsIgnoringCase(own, name); };
    for (const Series& series : all) {
        known.push_back(series.name());
        const bool isTeamTotal = series.source == Series::Source::Total && isMeant(series.key);
        if (isTeamTotal || (found.empty() && isMeant(series.name()))) {
            found.push_back(series);
        }
    }
    if (!found.empty()) {
        return found;
    }
    if (const auto meant = likelyMeant(name, known)) {
        return fail(withSuggestion(Message::tr("there is no series \"%1\"").arg(name), name, {*meant}));
    }
    return fail(Message::tr("there is no series \"%1\"; there are %2, and every key of the blackboard")
                    .arg(name)
                    .arg(Message::list(gaugeNames(scene))));
}

std::vector<std::string> gaugeNames(const Scene& scene) {
    return namesOfGauges(scene, false);
}

std::vector<std::string> defaultSeriesNames(const Scene& scene) {
    return namesOfGauges(scene, true);
}

bool isShownByBody(const Gauge& stat) {
    return stat.most > 0 && (stat.key == "health" || stat.key == "ammo");
}

double statShownBy(const Entity& body, const Gauge& stat) {
    if (!isShownByBody(stat)) {
        return notANumber;
    }
    return stat.key == "health" ? rounded(body.health * stat.most, hundredths) : nearestWhole(body.ammo * stat.most);
}

Value valueOfKey(const Frame& frame, AgentId agent, std::size_t key, const Gauge* stat) {
    if (const Mind* mind = frame.mindOf(agent)) {
        return frame.values[mind->values][key];
    }
    if (stat != nullptr && agent.index() < frame.entities.size()) {
        return Value::number(statShownBy(frame.entities[agent.index()], *stat));
    }
    return {};
}

Sampler::Sampler(const Scene& scene, const Series& series) : source_(series.source), agent_(series.agent) {
    if (source_ == Series::Source::Time) {
        const auto phase = phaseNames.find(series.key);
        index_ = phase ? static_cast<std::size_t>(*phase) : phaseCount;
        summaryIndex_ = index_;
    } else if (source_ == Series::Source::Total) {
        const auto total = std::ranges::find_if(
            scene.totals, [&](const Gauge& one) { return one.key == series.key && one.team == series.team; });
        index_ = total - scene.totals.begin();
        if (total != scene.totals.end()) {
            summaryIndex_ = timeCount + index_;
        }
    } else if (const Slot slot = scene.treeOf(agent_).findKey(series.key);
               slot.valid() && agent_.index() < scene.agentCount()) {
        index_ = slot.index();
        const auto stat = std::ranges::find(scene.stats, series.key, &Gauge::key);
        stat_ = stat != scene.stats.end() ? &*stat : nullptr;
        summaryIndex_ = firstKeyInSummary(scene, agent_.index()) + index_;
    }
}

Value Sampler::valueIn(const Frame& frame) const {
    if (!summaryIndex_) {
        return {};
    }
    if (source_ != Series::Source::Blackboard) {
        return Value::number(source_ == Series::Source::Time ? timeOf(frame, index_) : frame.totals[index_]);
    }
    return valueOfKey(frame, agent_, index_, stat_);
}

double Sampler::operator()(const Frame& frame) const {
    const Value value = valueIn(frame);
    return value.isNumeric() ? value.x : notANumber;
}

Bytes summarise(std::span<const FramePtr> frames) {
    const Scene& scene = *frames.front()->scene;
    const std::size_t agents = scene.agentCount();
    std::vector<Extent> extents(firstKeyInSummary(scene, agents));
    for (const FramePtr& frame : frames) {
        for (std::size_t i = 0; i < timeCount; ++i) {
            extents[i].include(timeOf(*frame, i));
        }
        for (std::size_t i = 0; i < frame->totals.size(); ++i) {
            extents[timeCount + i].include(frame->totals[i]);
        }
        for (std::size_t agent = 0; agent < agents; ++agent) {
            std::size_t index = firstKeyInSummary(scene, agent);
            const Mind* mind = frame->mindOf(AgentId(agent));
            if (mind == nullptr) {
                includeShownStats(*frame, AgentId(agent), std::span(extents).subspan(index));
                continue;
            }
            for (const Value& value : frame->values[mind->values]) {
                extents[index++].include(value.isNumeric() ? value.x : notANumber);
            }
        }
    }
    ByteWriter out;
    for (const Extent& extent : extents) {
        out.fixed(std::bit_cast<std::uint32_t>(static_cast<float>(extent.least)));
        out.fixed(std::bit_cast<std::uint32_t>(static_cast<float>(extent.most)));
    }
    return out.take();
}

Extent extentIn(std::string_view summary, const Sampler& sampler) {
    if (!sampler.summaryIndex()) {
        return {};
    }
    ByteReader in(summary);
    in.raw(*sampler.summaryIndex() * 2 * sizeof(float));
    Extent extent;
    extent.include(std::bit_cast<float>(in.fixed<std::uint32_t>()));
    extent.include(std::bit_cast<float>(in.fixed<std::uint32_t>()));
    return in.failed() ? Extent() : extent;
}

} // namespace botscope

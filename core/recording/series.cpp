#include "core/recording/series.h"

#include <set>
namespace botscope {
namespace {

constexpr double millisecondsPerMicrosecond = 1e-3;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// Those of the agent's squad if the scene knows which that is, and else those of all squads.
std::vector<std::string> keysFor(const Scene& scene, AgentId agent) {
    if (agent.index() < scene.plannedAgentCount()) {
        return scene.squad(scene.plannedSquadOf(agent)).keys();
    }
    std::set<std::string> keys;
    for (const Squad& squad : scene.squads) {
        keys.insert(squad.keys().begin(), squad.keys().end());
    }
    return {keys.begin(), keys.end()};
}

std::vector<Series> allSeries(const Scene& scene, AgentId agent) {
    std::vector<Series> all;
    std::ranges::transform(scene.totals, std::back_inserter(all),
                           [&](const Gauge& total) { return Series::ofTotal(total, scene); });
    for (const std::string& key : keysFor(scene, agent)) {
        all.push_back({Series::Source::Blackboard, key, agent});
    }
    all.push_back({Series::Source::Time, std::string(frameTimeKey)});
    for (const Phase& phase : scene.phases) {
        all.push_back({Series::Source::Time, phase.key});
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
    if (!chartedOnly || !scene.phases.empty()) {
        names.emplace_back(frameTimeKey);
    }
    return names;
}

} // namespace

Series Series::ofTotal(const Gauge& total, const Tables& tables) {
    return {.source = Source::Total, .key = total.key, .team = std::string(tables.keyOf(total.team))};
}

std::string Series::name() const {
    if (source == Source::Time && key != frameTimeKey) {
        return key + "_time";
    }
    return team.empty() ? key : team + "_" + key;
}

Message Series::title(const Scene& scene) const {
    if (source == Source::Time) {
        const auto phase = std::ranges::find(scene.phases, key, &Phase::key);
        return phase == scene.phases.end() ? Message::tr("Frame time") : phase->title;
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
    if (found.empty() && isMeant(std::string(allScoresName))) {
        std::ranges::copy_if(all, std::back_inserter(found),
                             [](const Series& series) { return isScoreKey(series.key); });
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

std::vector<std::string> defaultSeriesNames(const Scene& scene, SquadId squad) {
    constexpr std::size_t mostOfAgent = 2;
    if (scene.origin != Origin::JsonLog || scene.plannedAgentCount() > 0 || squad.index() >= scene.squads.size()) {
        return namesOfGauges(scene, true);
    }
    const Squad& own = scene.squad(squad);
    std::vector<std::string> names;
    if (std::ranges::any_of(own.keys(), isScoreKey)) {
        names.emplace_back(allScoresName);
    }
    for (const Gauge& stat : scene.stats) {
        if (names.size() < mostOfAgent && !isScoreKey(stat.key) && own.findKey(stat.key).valid()) {
            names.push_back(stat.key);
        }
    }
    if (!scene.totals.empty()) {
        names.push_back(scene.totals.front().key);
    }
    if (!scene.phases.empty()) {
        names.emplace_back(frameTimeKey);
    }
    return names;
}

double statShownBy(const Entity& body, const Gauge& stat, const Tables& tables) {
    const auto meter = tables.meterOf(stat);
    if (!meter || body.meters[*meter] < 0) {
        return notANumber;
    }
    return rounded(body.meters[*meter] * stat.most, tables.meters[*meter].whole ? 1 : hundredths);
}

Value valueOfKey(const Frame& frame, AgentId agent, Slot key, const Gauge* stat) {
    if (const Mind* mind = frame.mindOf(agent)) {
        return key.index() < mind->values.count ? frame.values[mind->values][key.index()] : Value();
    }
    const Entity* body = frame.bodyOf(agent);
    if (stat != nullptr && body != nullptr) {
        return Value::number(statShownBy(*body, *stat, *frame.scene));
    }
    return {};
}

double millisecondsOf(const Frame& frame, std::size_t phase) {
    constexpr double tenthMicroseconds = 10'000;
    const double microseconds = phase < frame.timings.size() ? frame.timings[phase] : frame.totalMicroseconds();
    return rounded(microseconds * millisecondsPerMicrosecond, tenthMicroseconds);
}

Sampler::Sampler(const Scene& scene, const Series& series) : scene_(&scene), series_(series) {
    if (series.source == Series::Source::Time) {
        const auto phase = std::ranges::find(scene.phases, series.key, &Phase::key);
        if (phase != scene.phases.end() || series.key == frameTimeKey) {
            index_ = phase - scene.phases.begin();
        }
    } else if (series.source == Series::Source::Total) {
        const auto total = std::ranges::find_if(scene.totals, [&](const Gauge& one) {
            return one.key == series.key && scene.keyOf(one.team) == series.team;
        });
        if (total != scene.totals.end()) {
            index_ = total - scene.totals.begin();
        }
    } else {
        for (const Squad& squad : scene.squads) {
            slots_.push_back(squad.findKey(series.key));
        }
        const auto stat = std::ranges::find(scene.stats, series.key, &Gauge::key);
        stat_ = stat != scene.stats.end() ? &*stat : nullptr;
    }
}

Value Sampler::valueIn(const Frame& frame) const {
    if (index_) {
        const bool isTime = series_.source == Series::Source::Time;
        return Value::number(isTime ? millisecondsOf(frame, *index_) : frame.totals[*index_]);
    }
    const Member* member = frame.memberOf(series_.agent);
    const Slot slot = member != nullptr ? slotIn(member->squad) : Slot();
    return slot.valid() ? valueOfKey(frame, series_.agent, slot, stat_) : Value();
}

double Sampler::operator()(const Frame& frame) const {
    const Value value = valueIn(frame);
    return value.isNumeric() ? value.x : notANumber;
}

} // namespace botscope

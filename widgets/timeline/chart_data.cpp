#include "widgets/timeline/chart_data.h"

#include "core/analysis/agent_lookup.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace botscope {
namespace {

std::vector<Series> seriesOf(const ChartData& data, bool ofRival) {
    std::vector<Series> series;
    for (const ChartRow& row : data.rows) {
        for (const ChartLine& line : row.lines) {
            if (line.ofRival == ofRival) {
                series.push_back(line.series);
            }
        }
    }
    return series;
}

/// They share one chart, and are the first agent's alone.
bool areScores(std::span<const Series> found) {
    return found.size() > 1 && found.front().source == Series::Source::Blackboard;
}

void addLines(ChartRow& row, const Scene& scene, std::span<const Series> found, std::span<const Member> agents) {
    if (areScores(found)) {
        for (const Series& series : found) {
            // Of "score(Eat)", the option's name.
            const QString option = toQt(series.key).section(u'(', 1).chopped(1);
            row.lines.push_back({series, option, row.lines.size()});
        }
        return;
    }
    if (found.front().source != Series::Source::Blackboard || agents.size() == 1) {
        for (const Series& series : found) {
            const TeamId team = series.team.empty() ? TeamId() : scene.findTeam(series.team);
            const Colour colour = team.valid() ? scene.teams[team.index()].colour : Colour::Inherit;
            row.lines.push_back({.series = series,
                                 .title = toQt(scene.titleOf(team)),
                                 .shade = team.valid() ? std::optional(team.index()) : std::nullopt,
                                 .colour = colour});
        }
        return;
    }
    for (const Member& agent : agents) {
        row.lines.push_back({{Series::Source::Blackboard, found.front().key, AgentId(agent.id.value)},
                             toQt(scene.nameOf(agent)),
                             row.lines.size()});
    }
}

} // namespace

Result<ChartData> ChartData::plan(const Scene& scene, std::span<const std::string> names,
                                  std::span<const Member> agents, bool withRival) {
    ChartData data{.agents = {agents.begin(), agents.end()}};
    for (const std::string& name : names) {
        const auto found = findSeries(scene, name, AgentId(agents.front().id.value));
        if (!found) {
            return fail(found);
        }
        const Series& first = found->front();
        const bool isTime = first.source == Series::Source::Time;
        ChartRow row{toQt(isTime ? Message::tr("%1 (ms)").arg(first.title(scene)) : first.title(scene))};
        if (areScores(*found)) {
            row = {.title = toQt(Message::tr("Scores")), .isContest = true};
        }
        if (const auto stat = std::ranges::find(scene.stats, first.key, &Gauge::key); stat != scene.stats.end()) {
            row.most = stat->most;
        }
        addLines(row, scene, *found, agents);
        for (ChartLine line : withRival ? row.lines : std::vector<ChartLine>()) {
            line.ofRival = true;
            line.title = line.title.isEmpty() ? QCoreApplication::translate("ChartData", "other")
                                              : QCoreApplication::translate("ChartData", "%1, other").arg(line.title);
            row.lines.push_back(std::move(line));
        }
        for (std::size_t phase = 0;
             isTime && first.key == frameTimeKey && scene.phases.size() > 1 && phase < scene.phases.size(); ++phase) {
            const Series part{Series::Source::Time, scene.phases[phase].key};
            row.lines.push_back({part, toQt(part.title(scene)), phase});
        }
        data.rows.push_back(std::move(row));
    }
    if (data.rows.empty()) {
        data.rows.emplace_back();
    }
    return data;
}

void ChartData::fill(SeriesReader& reader, SeriesReader* rival, TickRange range, int resolution) {
    clock = reader.recording()->clock();
    std::map<AgentId, AgentId> twins;
    for (const Member& agent : rival != nullptr ? std::span(agents) : std::span<Member>()) {
        twins[agent.agent()] = findCounterpart(*rival->recording(), agent);
    }
    for (ChartRow& row : rows) {
        for (ChartLine& line : row.lines) {
            if (const auto twin = twins.find(line.series.agent); line.ofRival && twin != twins.end()) {
                line.series.agent = twin->second;
            }
        }
    }
    for (SeriesReader* source : {&reader, rival}) {
        if (source == nullptr) {
            continue;
        }
        auto buckets = source->read(seriesOf(*this, source == rival), range.from, range.to, resolution);
        auto next = buckets.begin();
        for (ChartRow& row : rows) {
            for (ChartLine& line : row.lines) {
                if (line.ofRival == (source == rival)) {
                    line.buckets = std::move(*next++);
                }
            }
        }
    }
}

std::vector<Series> ChartData::series() const {
    return seriesOf(*this, false);
}

QString formatReading(const Series& series, double value) {
    return series.source == Series::Source::Time ? QLocale().toString(value, 'f', 3) : shortNumber(value);
}

} // namespace botscope

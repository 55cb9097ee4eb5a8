#include "widgets/timeline/chart_data.h"

#include "widgets/common/qt_text.h"

namespace botscope {

Result<ChartData> ChartData::plan(const Scene& scene, std::span<const std::string> names, AgentId agent) {
    ChartData data;
    for (const std::string& name : names) {
        const auto found = findSeries(scene, name, agent);
        if (!found) {
            return fail(found);
        }
        const Series& first = found->front();
        const bool isTime = first.source == Series::Source::Time;
        ChartRow row{toQt(isTime ? Message::tr("%1 (ms)").arg(first.title(scene)) : first.title(scene))};
        if (const auto stat = std::ranges::find(scene.stats, first.key, &Gauge::key); stat != scene.stats.end()) {
            row.most = stat->most;
        }
        for (const Series& series : *found) {
            row.lines.push_back({series, toQt(nameOf(series.team))});
        }
        if (isTime && first.key == frameTimeKey) {
            for (const std::string& phase : phaseNames.all()) {
                const Series part{Series::Source::Time, phase};
                row.lines.push_back({part, toQt(part.title(scene))});
            }
        }
        data.rows.push_back(std::move(row));
    }
    return data;
}

void ChartData::fill(SeriesReader& reader, Tick from, Tick to, int resolution) {
    std::vector<Series> series;
    for (const ChartRow& row : rows) {
        for (const ChartLine& line : row.lines) {
            series.push_back(line.series);
        }
    }
    auto buckets = reader.read(series, from, to, resolution);
    auto next = buckets.begin();
    for (ChartRow& row : rows) {
        for (ChartLine& line : row.lines) {
            line.buckets = std::move(*next++);
        }
    }
}

} // namespace botscope

// What a chart shows: rows on one time axis, each with its lines.
#pragma once

#include "core/recording/series_reader.h"

#include <QString>

namespace botscope {

struct ChartLine {
    Series series;
    /// Empty for the only line of its row.
    QString title;
    std::vector<Bucket> buckets;
};

struct ChartRow {
    QString title;
    /// What counts as full; 0 if the axis should follow the data.
    double most = 0;
    std::vector<ChartLine> lines;
};

struct ChartData {
    std::vector<ChartRow> rows;

    /// A row for each name, without values yet. The frame time comes with a line for each phase of a tick.
    static Result<ChartData> plan(const Scene& scene, std::span<const std::string> names, AgentId agent);

    void fill(SeriesReader& reader, Tick from, Tick to, int resolution);
};

} // namespace botscope

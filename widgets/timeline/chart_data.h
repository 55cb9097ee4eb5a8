// What a chart shows: rows on one time axis, each with its lines.
#pragma once

#include "core/analysis/series_reader.h"
#include "core/base/tick_range.h"

#include <QString>

namespace botscope {

struct ChartLine {
    Series series;
    /// Empty for the only line of its row.
    QString title;
    /// Which of the numbered colours it has. Nothing for the only line of its row.
    std::optional<std::size_t> shade;
    /// It is of the run that this one is compared with.
    bool ofRival = false;
    /// If given, it counts in place of the shade.
    Colour colour = Colour::Inherit;
    std::vector<Bucket> buckets;
};

struct ChartRow {
    QString title;
    /// What counts as full; 0 if the axis should follow the data.
    double most = 0;
    /// There are none in the row that only carries the time axis, where there is nothing to chart.
    std::vector<ChartLine> lines;
    /// Whether its lines compete, as scores do. It then gets more room, and its legend begins with the highest.
    bool isContest = false;
};

struct ChartData {
    std::vector<ChartRow> rows;
    Clock clock;
    /// Those whom the lines are about. The rival may have them under other numbers.
    std::vector<Member> agents;

    /// A row for each name, without values yet. A key has a line for each agent, and the frame time one for each phase
    /// of a tick. `withRival` doubles the lines, but for the phases.
    static Result<ChartData> plan(const Scene& scene, std::span<const std::string> names,
                                  std::span<const Member> agents, bool withRival);

    /// `rival` may be null.
    void fill(SeriesReader& reader, SeriesReader* rival, TickRange range, int resolution);
    /// Of this run.
    std::vector<Series> series() const;
};

/// With the digits that suit the series.
QString formatReading(const Series& series, double value);

} // namespace botscope

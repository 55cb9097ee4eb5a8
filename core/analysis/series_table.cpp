#include "core/analysis/series_table.h"

#include "core/analysis/series_statistics.h"
#include "core/base/csv.h"
#include "core/base/output_files.h"

namespace botscope {
namespace {

struct Column {
    enum class Part : std::uint8_t { Whole, X, Y };

    Series series;
    Part part = Part::Whole;
};

/// What each key holds in any of the ticks, for any of the agents.
using KeyTypes = std::set<std::pair<std::string, ValueType>>;

KeyTypes typesOf(const Recording& recording, std::span<const Series> series, TickRange range) {
    // Stats are numbers, so the usual table needs no pass for this.
    const auto segments = recording.segments();
    const auto isStat = [&](const Series& one) {
        return std::ranges::all_of(segments, [&](const Recording::Segment& segment) {
            const Scene& scene = *segment.scene;
            return scene.holds().numericStats && std::ranges::count(scene.stats, one.key, &Gauge::key) > 0;
        });
    };
    std::vector<Series> keys;
    std::ranges::copy_if(series, std::back_inserter(keys),
                         [&](const Series& one) { return one.source == Series::Source::Blackboard && !isStat(one); });
    KeyTypes all;
    if (keys.empty()) {
        return all;
    }
    const auto look = [&](FrameRun frames) {
        KeyTypes found;
        for (const Series& key : keys) {
            const Sampler sampler(*frames.front()->scene, key);
            for (const FramePtr& frame : frames) {
                found.emplace(key.key, sampler.valueIn(*frame).type);
            }
        }
        return found;
    };
    sweepFrames(recording, {.range = range, .parts = partsFor(keys)}, look, [&](KeyTypes found) {
        all.merge(found);
        return true;
    });
    return all;
}

std::vector<Column> columnsOf(std::span<const Series> series, const KeyTypes& types) {
    using enum ValueType;
    std::vector<Column> columns;
    for (const Series& one : series) {
        const auto holds = [&](ValueType type) {
            return one.source == Series::Source::Blackboard && types.contains({one.key, type});
        };
        if (!holds(Point) || holds(Bool) || holds(Number) || holds(Text)) {
            columns.push_back({one});
        }
        if (holds(Point)) {
            columns.push_back({one, Column::Part::X});
            columns.push_back({one, Column::Part::Y});
        }
    }
    return columns;
}

std::string headerOf(std::span<const Column> columns) {
    std::string header = "tick,seconds";
    for (const Column& column : columns) {
        const Series& own = column.series;
        std::string name = own.name();
        if (column.part != Column::Part::Whole) {
            name += column.part == Column::Part::X ? "_x" : "_y";
        }
        const auto isOfAnotherAgent = [&](const Column& other) {
            return other.series.source == own.source && other.series.agent != own.agent;
        };
        if (own.source == Series::Source::Blackboard && std::ranges::any_of(columns, isOfAnotherAgent)) {
            name += "_" + std::to_string(own.agent.value);
        }
        header += "," + csvCell(name);
    }
    return header + "\n";
}

std::string cellOf(const Column& column, const Value& value, const Frame& frame) {
    const auto digits = [](double number) { return std::isnan(number) ? "" : formatNumber(number); };
    if (column.part != Column::Part::Whole) {
        const double coordinate = column.part == Column::Part::X ? value.x : value.y;
        return value.type == ValueType::Point ? digits(coordinate) : "";
    }
    if (value.type == ValueType::Text) {
        const Lexicon lexicon = frame.lexiconOf(column.series.agent);
        const auto letters = lexicon.spell(value);
        return csvCell(letters ? *letters : "(" + lexicon.describe(value).text() + ")");
    }
    return value.isNumeric() ? digits(value.x) : "";
}

std::string rowsOf(FrameRun frames, std::span<const Column> columns) {
    constexpr double tenThousandths = 10'000;
    const Scene& scene = *frames.front()->scene;
    std::vector<Sampler> samplers;
    for (const Column& column : columns) {
        samplers.emplace_back(scene, column.series);
    }
    std::string rows;
    for (const FramePtr& frame : frames) {
        rows += std::to_string(frame->tick.value) + ",";
        rows += formatNumber(rounded(frame->seconds, tenThousandths));
        for (std::size_t i = 0; i < columns.size(); ++i) {
            rows += "," + cellOf(columns[i], samplers[i].valueIn(*frame), *frame);
        }
        rows += "\n";
    }
    return rows;
}

} // namespace

Result<void> writeCsv(const Recording& recording, std::span<const Series> series, TickRange range, const Path& path) {
    const std::vector<Column> columns = columnsOf(series, typesOf(recording, series, range));
    return writeAtomically(path, [&](File& file) -> Result<void> {
        Result<void> written = file.write(headerOf(columns));
        RETURN_IF_FAILED(written);
        const auto format = [&](FrameRun frames) { return rowsOf(frames, columns); };
        sweepFrames(recording, {.range = range, .parts = partsFor(series)}, format, [&](const std::string& rows) {
            written = file.write(rows);
            return written.has_value();
        });
        RETURN_IF_FAILED(written);
        return recording.checkReads();
    });
}

} // namespace botscope

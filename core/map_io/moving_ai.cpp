#include "core/map_io/moving_ai.h"

#include "core/map/validation.h"
#include "core/map_io/object_count.h"

namespace botscope {
namespace {

enum class Ground : std::uint8_t { Unknown, Free, Solid };

/// By a cell's letter.
constexpr auto grounds = [] {
    std::array<Ground, 256> table{};
    for (const unsigned char letter : std::string_view(".GSgs")) {
        table[letter] = Ground::Free;
    }
    for (const unsigned char letter : std::string_view("@OTWotw")) {
        table[letter] = Ground::Solid;
    }
    return table;
}();

/// Hands out a text's lines one at a time, whatever they end in.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// The next line that is not blank, trimmed. Empty at the end.
    std::string_view next() {
        while (!rest_.empty()) {
            const auto endsLine = [](char letter) { return letter == '\r' || letter == '\n'; };
            const auto end = static_cast<std::size_t>(std::ranges::find_if(rest_, endsLine) - rest_.begin());
            const std::string_view line = trimmed(rest_.substr(0, end));
            rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
            ++number_;
            if (!line.empty()) {
                return line;
            }
        }
        return {};
    }

    int number() const { return number_; }
    Errors fault(Message cause) const { return fail(std::move(cause), atLine(std::max(1, number_))); }

private:
    std::string_view rest_;
    int number_ = 0;
};

std::vector<std::string_view> wordsOf(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
        words.push_back(line.substr(0, line.find_first_of(" \t")));
    }
    return words;
}

Result<CellGrid> readHeader(Lines& lines) {
    CellGrid grid;
    for (std::string_view line = lines.next(); !equalsIgnoringCase(line, "map"); line = lines.next()) {
        if (line.empty()) {
            return lines.fault(Message::tr("the file is cut off before the line \"map\""));
        }
        const std::vector<std::string_view> words = wordsOf(line);
        const std::string key = words.size() == 2 ? lowerCase(words[0]) : "";
        if (key == "type") {
            continue;
        }
        if (key != "width" && key != "height") {
            return lines.fault(
                Message::tr("this is not a Moving AI grid: \"type\", \"height\", \"width\" or \"map\" was expected"));
        }
        const std::int64_t side = parseInteger(words[1]).value_or(0);
        if (side < 1 || side > longestGridSide) {
            return lines.fault(Message::tr("the %1 must be a whole number from 1 to %2, not %3")
                                   .arg(key)
                                   .arg(longestGridSide)
                                   .arg(words[1]));
        }
        (key == "width" ? grid.width : grid.height) = static_cast<int>(side);
    }
    if (grid.width == 0 || grid.height == 0) {
        return lines.fault(Message::tr("\"width\" and \"height\" must come before \"map\""));
    }
    return grid;
}

} // namespace

Result<CellGrid> parseGrid(std::string_view text) {
    Lines lines(text);
    auto grid = readHeader(lines);
    for (int y = 0; grid && y < grid->height; ++y) {
        const std::string_view row = lines.next();
        if (row.empty()) {
            return lines.fault(Message::tr("the file is cut off: it has %1 of its %2 rows").arg(y).arg(grid->height));
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Ground ground = grounds[static_cast<unsigned char>(row[x])];
            if (ground == Ground::Unknown) {
                return fail(Message::tr("a cell must be one of . G S @ O T W"),
                            atLine(lines.number(), static_cast<int>(x) + 1));
            }
            grid->solid.push_back(ground == Ground::Solid);
        }
        if (std::ssize(row) != grid->width) {
            return lines.fault(
                Message::tr("this row has %1 cells, but the width is %2").arg(row.size()).arg(grid->width));
        }
    }
    if (grid && !lines.next().empty()) {
        return lines.fault(Message::tr("there are more rows than the height of %1").arg(grid->height));
    }
    return grid;
}

Result<Map> mapOfGrid(const CellGrid& grid, double cellSize) {
    const Vec2 size = Vec2{static_cast<double>(grid.width), static_cast<double>(grid.height)} * cellSize;
    if (!(std::min(size.x, size.y) >= smallestMapSide && std::max(size.x, size.y) <= largestCoordinate)) {
        return fail(Message::tr("with cells of %1 m, the map's sides would not be from %2 to %3 m")
                        .arg(cellSize)
                        .arg(smallestMapSide)
                        .arg(largestCoordinate));
    }
    auto outlines = outlinesWithin(mostMapObjects, grid, cellSize);
    if (!outlines) {
        return fail(tooManyOutlines());
    }
    Map map{.bounds = {{}, size}};
    for (Polygon& outline : *outlines) {
        map.add(std::move(outline));
    }
    return map;
}

Result<std::vector<GridQuery>> parseGridQueries(std::string_view text) {
    constexpr std::size_t columns = 9;
    constexpr double middle = 0.5;
    Lines lines(text);
    if (!lowerCase(lines.next()).starts_with("version")) {
        return lines.fault(Message::tr("this is not a Moving AI scenario: it must start with \"version 1\""));
    }
    std::vector<GridQuery> queries;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::vector<std::string_view> words = wordsOf(line);
        if (words.size() < columns) {
            return lines.fault(Message::tr("a row needs %1 columns, but this has %2").arg(columns).arg(words.size()));
        }
        // Counted from the end, since the map's name may hold spaces. The very last is the grid's own path length.
        std::array<double, 4> ends{};
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const std::string_view word = words[words.size() - 1 - ends.size() + i];
            const auto cell = parseInteger(word);
            if (!cell || *cell < -longestGridSide || *cell > longestGridSide) {
                return lines.fault(Message::tr("\"%1\" is not the number of a cell").arg(word));
            }
            ends[i] = static_cast<double>(*cell) + middle;
        }
        queries.push_back({{ends[0], ends[1]}, {ends[2], ends[3]}, lines.number()});
    }
    return queries;
}

} // namespace botscope

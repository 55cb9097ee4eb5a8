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

constexpr std::size_t columnsOfVersion0 = 7;

Result<GridQuery> readQuery(std::string_view line, bool hasSize, const Lines& lines) {
    constexpr double middle = 0.5;
    const std::vector<std::string_view> words = wordsOf(line);
    const std::size_t columns = hasSize ? columnsOfVersion0 + 2 : columnsOfVersion0;
    if (words.size() < columns) {
        return lines.fault(Message::tr("a row needs %1 columns, but this has %2").arg(columns).arg(words.size()));
    }
    // Counted from the end, since the map's name may hold spaces. The very last is the grid's own path length.
    const std::size_t firstNumber = words.size() - (columns - 2);
    std::vector<double> numbers(hasSize ? 0 : 2);
    for (const std::string_view word : std::span(words).subspan(firstNumber, columns - 3)) {
        const auto cell = parseInteger(word);
        if (!cell || *cell < -longestGridSide || *cell > longestGridSide) {
            return lines.fault(Message::tr("\"%1\" is not the number of a cell").arg(word));
        }
        numbers.push_back(static_cast<double>(*cell));
    }
    std::string_view map(words[1].begin(), words[firstNumber - 1].end());
    map.remove_prefix(map.find_last_of("/\\") + 1);
    return GridQuery{{numbers[2] + middle, numbers[3] + middle},
                     {numbers[4] + middle, numbers[5] + middle},
                     lines.number(),
                     std::string(map),
                     {numbers[0], numbers[1]}};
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
    Lines lines(text);
    std::string_view line = lines.next();
    std::vector<std::string_view> words = wordsOf(line);
    const bool hasHeader = lowerCase(line).starts_with("version");
    if (!hasHeader && (words.size() < columnsOfVersion0 || !parseInteger(words.front()))) {
        return lines.fault(
            Message::tr("this is not a Moving AI scenario: it must start with \"version 1\", or with a row"));
    }
    // Version 0 has no header, and does not give the map's size.
    const bool hasSizes = hasHeader && parseNumber(words.back()) != 0;
    std::vector<GridQuery> queries;
    for (line = hasHeader ? lines.next() : line; !line.empty(); line = lines.next()) {
        auto query = readQuery(line, hasSizes, lines);
        RETURN_IF_FAILED(query);
        queries.push_back(std::move(*query));
    }
    return queries;
}

void fitMapToQueries(Map& map, const Path& mapFile, bool isGrid, double cellSize, std::span<const GridQuery> queries,
                     Diagnostics& warnings) {
    const auto namesOther = [&](const GridQuery& one) {
        return !equalsIgnoringCase(toUtf8(pathFromUtf8(one.map).stem()), toUtf8(mapFile.stem()));
    };
    if (const auto other = std::ranges::find_if(queries, namesOther); other != queries.end()) {
        warnings.push_back(warning(Message::tr("it names the map \"%1\", and is run on \"%2\"")
                                       .arg(other->map)
                                       .arg(toUtf8(mapFile.filename())),
                                   atLine(other->line)));
    }
    if (queries.empty() || std::min(queries.front().size.x, queries.front().size.y) < 1) {
        return;
    }
    const Vec2 wanted = queries.front().size;
    if (const auto odd = std::ranges::find_if(queries, [&](const GridQuery& one) { return one.size != wanted; });
        odd != queries.end()) {
        warnings.push_back(warning(
            Message::tr("this row gives the map another size than the first does, which is the one that counts"),
            atLine(odd->line)));
    }
    const Vec2 own = rounded(map.bounds.size() / cellSize, thousandths);
    if (own == wanted) {
        return;
    }
    Message remark = isGrid ? Message::tr("it is meant for %1 by %2 cells, so the map of %3 by %4 is scaled to that")
                            : Message::tr("it is meant for %1 by %2 cells, but the map has %3 by %4; see --cell-size");
    warnings.push_back(
        warning(std::move(remark).arg(wanted.x).arg(wanted.y).arg(own.x).arg(own.y), atLine(queries.front().line)));
    if (isGrid) {
        const auto scale = [&](Vec2& point) { point = {point.x * wanted.x / own.x, point.y * wanted.y / own.y}; };
        scale(map.bounds.max);
        for (MapObject& object : map.objects) {
            std::get<Polygon>(object.shape).forEachPoint(scale);
        }
    }
}

} // namespace botscope

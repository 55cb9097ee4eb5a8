#include "core/map_io/tiled/survey.h"

#include "core/map_io/tiled/placement.h"

#include <unordered_map>

namespace botscope::tiled {
namespace {

void readHeadings(const Layer& layer, Survey& survey) {
    // "Collisions/stone" is solid, whatever stone is elsewhere.
    std::optional<Survey> ofScenery;
    for (const auto& heading : layer.headings) {
        if (const Verdict verdict = verdictOn(heading->properties); verdict.solidity != Solidity::Unknown) {
            survey.topic = verdict.solidity == Solidity::Solid ? Topic::Collision : Topic::Passable;
            survey.topicReason = Message::tr("its property \"%1\"").arg(verdict.word);
        } else if (const Topic byClass = topicOf(heading->className); byClass != Topic::None) {
            survey.topic = byClass;
            survey.topicReason = Message::tr("its class \"%1\"").arg(heading->className);
        } else if (const Topic byName = topicOf(heading->name); byName != Topic::None) {
            survey.topic = byName;
            survey.topicReason = heading == layer.headings.front() ? Message::tr("its name")
                                                                   : Message::tr("its group \"%1\"").arg(heading->name);
        }
        if (survey.topic == Topic::Scenery) {
            ofScenery = ofScenery.value_or(survey);
        } else if (survey.topic != Topic::None) {
            break;
        }
    }
    if (ofScenery && survey.topic != Topic::Collision && survey.topic != Topic::Walls) {
        survey = *ofScenery;
    }
}

bool hasCellAt(const Layer& layer, Vec2 point, Vec2 grid) {
    const Vec2 local = point - layer.offset;
    return std::ranges::any_of(layer.chunks, [&](const Chunk& chunk) {
        const double x = std::floor(local.x / grid.x) - chunk.x;
        const double y = std::floor(local.y / grid.y) - chunk.y;
        return x >= 0 && y >= 0 && x < chunk.width && y < chunk.height &&
               chunk.gids[static_cast<std::size_t>(y * chunk.width + x)] != 0;
    });
}

} // namespace

Survey surveyOf(const Layer& layer, const Document& document, const Rect& bounds) {
    Survey survey;
    readHeadings(layer, survey);
    std::map<Verdict, std::size_t> verdicts;
    std::unordered_map<Gid, std::size_t> uses;
    layer.forEachCell([&](int, int, Gid gid) { ++uses[gid & withoutFlips]; });
    for (const auto& [gid, count] : uses) {
        verdicts[verdictOn(findTile(document.tilesets, gid).tile)] += count;
        survey.count += count;
    }
    survey.fillsMap = static_cast<double>(survey.count) * document.tileSize.x * document.tileSize.y >= bounds.area();

    for (const Object& object : layer.objects) {
        ++survey.count;
        if (markerOf(object, layer)) {
            ++survey.markers;
        } else if (hasFigure(object)) {
            const Verdict verdict = verdictOn(object);
            ++verdicts[verdict];
            survey.props += object.form == Form::Tile && verdict.solidity == Solidity::Unknown ? 1 : 0;
            survey.plain += object.form != Form::Tile && object.name.empty() && object.className.empty() ? 1 : 0;
            const Rect box = boundsOf(object, document.tileSize);
            survey.fillsMap |= object.form == Form::Rectangle && box.contains(bounds.min - layer.offset) &&
                               box.contains(bounds.max - layer.offset);
        }
    }
    for (const auto& [verdict, count] : verdicts) {
        survey.candidates += count;
        survey.solid += verdict.solidity == Solidity::Solid ? count : 0;
        survey.passable += verdict.solidity == Solidity::Passable ? count : 0;
        if (verdict.solidity == Solidity::Solid && count > survey.commonestCount) {
            survey.commonest = verdict;
            survey.commonestCount = count;
        }
    }
    return survey;
}

Standpoints findStandpoints(const Document& document) {
    constexpr std::size_t mostOfEach = 200;
    Standpoints points;
    for (const Layer& layer : document.layers) {
        for (const Object& object : layer.objects) {
            const auto marker = object.form != Form::Polyline ? markerOf(object, layer) : std::nullopt;
            std::vector<Vec2>& list = marker && marker->kind == ObjectKind::Spawn ? points.spawns : points.others;
            if (marker && list.size() < mostOfEach) {
                list.push_back(boundsOf(object, document.tileSize).centre() + layer.offset);
            }
        }
    }
    return points;
}

std::size_t countOn(const Layer& layer, std::span<const Vec2> points, Vec2 grid) {
    // Somebody who stands on the edge of a tile is not in it.
    const double margin = grid.x / 100;
    std::vector<Vec2> off(points.begin(), points.end());
    std::erase_if(off, [&](Vec2 point) {
        return std::ranges::all_of(Rect{point, point}.grown(margin).corners(),
                                   [&](Vec2 corner) { return hasCellAt(layer, corner, grid); });
    });
    for (auto object = layer.objects.begin(); object != layer.objects.end() && !off.empty(); ++object) {
        const Rect box = boundsOf(*object, grid);
        const auto isInBox = [&](Vec2 point) { return box.contains(point - layer.offset); };
        if (std::ranges::any_of(off, isInBox) && hasFigure(*object) && !markerOf(*object, layer)) {
            std::erase_if(off, isInBox);
        }
    }
    return points.size() - off.size();
}

double shareOfEdge(const Layer& layer, const Rect& bounds, Vec2 grid) {
    constexpr int samplesASide = 25;
    const auto corners = Rect{bounds.min + grid / 2, bounds.max - grid / 2}.corners();
    int covered = 0;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 along = corners[(side + 1) % corners.size()] - corners[side];
        for (int i = 0; i < samplesASide; ++i) {
            covered += hasCellAt(layer, corners[side] + along * i / samplesASide, grid) ? 1 : 0;
        }
    }
    return covered / static_cast<double>(samplesASide * corners.size());
}

double shareCovered(const Layer& layer, std::size_t cellCount, const std::vector<const Layer*>& others, Vec2 grid) {
    constexpr std::size_t mostSamples = 100;
    constexpr double middle = 0.5;
    std::vector<Vec2> samples;
    std::size_t seen = 0;
    layer.forEachCell([&](int x, int y, Gid) {
        if (seen++ % (cellCount / mostSamples + 1) == 0) {
            samples.push_back(scaled({x + middle, y + middle}, grid) + layer.offset);
        }
    });
    const auto total = static_cast<double>(samples.size());
    for (const Layer* other : others) {
        std::erase_if(samples, [&](Vec2 point) { return hasCellAt(*other, point, grid); });
        for (const Object& object : other->objects) {
            // Shapes are often drawn tighter than the tiles that they stand for.
            const Rect box = boundsOf(object, grid).grown(grid.x / 4);
            std::erase_if(samples, [&](Vec2 point) { return box.contains(point - other->offset); });
        }
    }
    return 1 - static_cast<double>(samples.size()) / total;
}

} // namespace botscope::tiled

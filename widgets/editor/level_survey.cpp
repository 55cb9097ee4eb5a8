#include "widgets/editor/level_survey.h"

#include "widgets/common/qt_text.h"

namespace botscope {
namespace {

constexpr std::string_view sightRule = "sight_range";
/// A lead of so many metres gets the strongest colour.
constexpr double clearLead = 60;

/// One hue from faint to strong, which reads the same for every eye.
QColor colourOfExposure(double share, const Colours& colours) {
    return withAlpha(colours.violet, 0.02 + 0.7 * share);
}

/// Positive where red is first. NaN where neither gets there.
double leadOfRed(const std::array<double, 2>& metres) {
    return metres[1] - metres[0];
}

QColor colourOfLead(double lead, const Colours& colours) {
    if (std::isnan(lead)) {
        return Qt::transparent;
    }
    return withAlpha(lead > 0 ? colours.red : colours.blue, 0.06 + 0.3 * std::min(std::abs(lead) / clearLead, 1.0));
}

/// The line along which both teams arrive together, by marching squares.
void paintFront(Sketch& sketch, const SampleGrid& grid, const std::vector<std::array<double, 2>>& arrivals) {
    const auto columns = static_cast<std::size_t>(grid.columns);
    sketch.style(sketch.colours.text, {}, 1.5);
    for (std::size_t cell = 0; cell + columns + 1 < arrivals.size(); ++cell) {
        const std::array corners{cell, cell + 1, cell + columns + 1, cell + columns};
        std::vector<Vec2> crossings;
        for (std::size_t side = 0; side < corners.size() && (cell + 1) % columns != 0; ++side) {
            const std::size_t next = corners[(side + 1) % corners.size()];
            const double from = leadOfRed(arrivals[corners[side]]);
            const double to = leadOfRed(arrivals[next]);
            if (std::isfinite(from - to) && (from > 0) != (to > 0)) {
                crossings.push_back(lerp(grid.placeOf(corners[side]), grid.placeOf(next), from / (from - to)));
            }
        }
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            sketch.line(crossings[i], crossings[i + 1]);
        }
    }
}

} // namespace

LevelSurvey::Results LevelSurvey::Results::of(Kind kind, const Map& map, const RunOptions& options,
                                              const std::stop_token& stop) {
    Diagnostics shownInProblems;
    const auto scenario = prepareScenario(map, withoutStaleParameters(options), shownInProblems, {}, stop);
    if (!scenario) {
        return {kind, Message::tr("Mend the map's errors first")};
    }
    const bool hasRange = scenario->rules.find(sightRule) != nullptr;
    Results results{.kind = kind,
                    .mesh = scenario->terrain.mesh,
                    .sightRange = hasRange ? scenario->rules[sightRule] : length(map.bounds.size()),
                    .grid = SampleGrid::over(map.bounds)};
    if (kind == Kind::Exposure) {
        results.exposure = exposureOf(results.grid, scenario->terrain, results.sightRange, stop);
    } else if (kind == Kind::Arrival) {
        results.arrivals = arrivalsOf(results.grid, scenario->scene->map, scenario->terrain, stop);
        if (results.arrivals.empty()) {
            results.fault = Message::tr("This takes a game with red and blue spawns");
        }
    }
    return results;
}

void LevelSurvey::Results::paint(Sketch& sketch) const {
    if (exposure.empty() && arrivals.empty()) {
        return;
    }
    QImage cells(grid.columns, grid.rows, QImage::Format_ARGB32);
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        const auto [row, column] = std::div(static_cast<int>(cell), grid.columns);
        cells.setPixelColor(column, row,
                            kind == Kind::Exposure ? colourOfExposure(exposure[cell], sketch.colours)
                                                   : colourOfLead(leadOfRed(arrivals[cell]), sketch.colours));
    }
    sketch.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    sketch.painter.drawImage(sketch.view.toScreen(grid.bounds), cells);
    paintFront(sketch, grid, arrivals);
}

Legend LevelSurvey::Results::legend(const Colours& colours) const {
    using enum LegendEntry::Mark;
    if (!fault.empty()) {
        return {{.text = toQt(fault)}};
    }
    if (kind == Kind::Sight) {
        return {{Patch, withAlpha(colours.yellow, 0.4),
                 tr("In sight of the pointer, within %1 m").arg(shortNumber(sightRange))}};
    }
    if (kind == Kind::Exposure) {
        return {
            {Patch, colourOfExposure(1, colours), tr("Seen from all around, up to %1 m").arg(shortNumber(sightRange))},
            {Patch, colourOfExposure(0.5, colours), tr("Seen from half of that area")},
            {Patch, colourOfExposure(0, colours), tr("Sheltered")}};
    }
    return {{Patch, colourOfLead(clearLead, colours), tr("Red gets there first")},
            {Patch, colourOfLead(-clearLead, colours), tr("Blue gets there first")},
            {Line, colours.text, tr("They meet here")}};
}

LevelSurvey::LevelSurvey(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session.document(), &MapDocument::shownChanged, this, &LevelSurvey::refresh);
    connect(&session, &Session::optionsChanged, this, &LevelSurvey::refresh);
    connect(&session.document(), &Document::replaced, this, [this] { show(kind_); });
}

void LevelSurvey::show(Kind kind) {
    kind_ = kind;
    task_.cancel();
    results_.reset();
    refresh();
    Q_EMIT changed();
}

void LevelSurvey::refresh() {
    // During a drag each survey is let finish, so that the picture follows rather than starves.
    outdated_ = task_.busy();
    if (kind_ == Kind::None || outdated_) {
        return;
    }
    const auto work = [kind = kind_, map = session_.document().shown(),
                       options = session_.options()](const std::stop_token& stop) {
        return std::make_shared<const Results>(Results::of(kind, *map, options, stop));
    };
    task_.startStoppable(work, [this](std::shared_ptr<const Results> results) {
        results_ = std::move(results);
        Q_EMIT changed();
        if (outdated_) {
            refresh();
        }
    });
}

BackdropLayers LevelSurvey::layers() const {
    if (!results_) {
        return {};
    }
    return {.under = [results = results_](Sketch& sketch) { results->paint(sketch); },
            .legend = [results = results_](const Colours& colours) { return results->legend(colours); }};
}

void LevelSurvey::paintSightFrom(Sketch& sketch, Vec2 eye) const {
    constexpr int rays = 720;
    if (results_ && results_->kind == Kind::Sight && results_->mesh && !results_->mesh->walls().solidAt(eye)) {
        sketch.style(withAlpha(sketch.colours.orange, 0.8), withAlpha(sketch.colours.yellow, 0.3));
        sketch.polygon({outlineOfSight(results_->mesh->walls(), eye, results_->sightRange, rays)});
    }
}

QString LevelSurvey::describe(Vec2 place) const {
    const auto cell = results_ && results_->fault.empty() ? results_->grid.cellAt(place) : std::nullopt;
    if (!cell || results_->kind == Kind::Sight || results_->mesh->walls().solidAt(place)) {
        return {};
    }
    if (results_->kind == Kind::Exposure) {
        return tr("Seen from %1% of the area within sight").arg(qRound(100 * results_->exposure[*cell]));
    }
    const auto walk = [&](Team team) {
        const double metres = results_->arrivals[*cell][static_cast<std::size_t>(team)];
        return metres < infinity ? tr("%L1 m").arg(metres, 0, 'f', 0) : tr("no way");
    };
    return tr("Red: %1\nBlue: %2").arg(walk(Team::Red), walk(Team::Blue));
}

} // namespace botscope

#include "widgets/editor/design_layers.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"

namespace botscope {
namespace {

void paintNarrowGap(Sketch& sketch, const Segment& across) {
    constexpr double elbowRoom = 8;
    const Vec2 middle = lerp(across.from, across.to, 0.5);
    const double width = distance(across.from, across.to);
    const double ring = sketch.pixels(width / 2, 2) + elbowRoom;
    if (!sketch.shows(middle, ring)) {
        return;
    }
    sketch.style(sketch.colours.red, {}, 2);
    sketch.line(across.from, across.to);
    sketch.disc(middle, ring);
    sketch.caption(middle, -ring - elbowRoom - 2,
                   DesignLayers::tr("Too narrow: %1 m").arg(shortNumber(rounded(width, thousandths))),
                   sketch.colours.red);
}

} // namespace

DesignLayers::DesignLayers(Session& session, QObject* parent) : QObject(parent), session_(session), survey_(session) {
    connect(&survey_, &LevelSurvey::changed, this, &DesignLayers::changed);
    connect(&session, &Session::problemsChanged, this, &DesignLayers::changed);
    connect(&session, &Session::shownChanged, this, &DesignLayers::followView);
}

void DesignLayers::followView() {
    if (std::exchange(wasDesigning_, isDesigning()) != isDesigning()) {
        chooseSurvey(chosen_);
    }
    Q_EMIT changed();
}

void DesignLayers::chooseSurvey(LevelSurvey::Kind kind) {
    chosen_ = kind;
    survey_.show(isDesigning() ? kind : LevelSurvey::Kind::None);
}

void DesignLayers::showPreview(bool shown) {
    showsPreview_ = shown;
    Q_EMIT changed();
}

BackdropLayers DesignLayers::layers() const {
    const MapPtr& map = session_.document().shown();
    if (session_.shownMap() != map) {
        return {};
    }
    BackdropLayers own;
    if (const QList<QImage>& levels = session_.reference().levels();
        map->backdrop && !levels.empty() && isDesigning()) {
        own.under = [placing = *map->backdrop, levels](Sketch& sketch) {
            const QSizeF pixels = levels.front().size();
            const Rect bounds{placing.at, placing.at + Vec2{pixels.width(), pixels.height()} * placing.scale};
            paintImage(sketch, bounds, levels, placing.opacity);
        };
    }
    if (session_.seeded() && (showsPreview_ || !isDesigning())) {
        // Beside a run, the frame shows where the items and the enemies are now.
        std::vector<Marker> markers = *session_.seeded();
        std::erase_if(markers, [this](const Marker& marker) {
            return !isDesigning() && (marker.kind == ObjectKind::Item || marker.kind == ObjectKind::Enemy);
        });
        own.over = [markers = std::make_shared<const std::vector<Marker>>(std::move(markers))](Sketch& sketch) {
            paintFaintly(sketch, *markers);
        };
    }
    if (isDesigning()) {
        std::set<std::array<double, 4>> gaps;
        for (const Diagnostic& problem : session_.problems()) {
            if (problem.gap) {
                gaps.insert(*problem.gap);
            }
        }
        own.labels = [gaps](Sketch& sketch) {
            for (const auto& [x1, y1, x2, y2] : gaps) {
                paintNarrowGap(sketch, {{x1, y1}, {x2, y2}});
            }
        };
    }
    return own.beneath(survey_.layers());
}

QString DesignLayers::describe(Vec2 place, double reach) const {
    if (isDesigning() && showsPreview_ && session_.seeded()) {
        for (const Marker& marker : *session_.seeded()) {
            if (distance(marker.at, place) <= reach) {
                return tr("Preview: %1\nThe seed places it, because the map has none.").arg(toQt(nameOf(marker.kind)));
            }
        }
    }
    return survey_.describe(place);
}

} // namespace botscope

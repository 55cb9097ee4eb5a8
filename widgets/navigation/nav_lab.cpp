#include "widgets/navigation/nav_lab.h"

#include "core/base/stopwatch.h"
#include "widgets/common/qt_text.h"

namespace botscope {

NavLab::NavLab(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::shownChanged, this, [this] {
        followScene();
        if (busy() || session_.shownMap() != built_.map) {
            rebuild();
        }
    });
    connect(&session.document(), &MapDocument::shownChanged, this, [this] { explained_.reset(); });
    connect(&session, &Session::opened, this, [this] {
        task_.cancel();
        adopt({});
        set(&Setup::probe, std::nullopt);
        rebuild();
    });
}

/// The run's settings replace the user's only when they change.
void NavLab::followScene() {
    const auto& scene = session_.playback().scene();
    if (!scene || std::exchange(sceneSettings_, scene->nav) == scene->nav) {
        return;
    }
    Setup changed = setup_;
    changed.radius = scene->nav.radius;
    changed.smallestCell = scene->nav.smallestCell;
    changed.choices[Main].graph = scene->nav.graph;
    setSetup(changed);
}

void NavLab::setSetup(const Setup& setup) {
    if (setup == setup_) {
        return;
    }
    if (setup.probe != setup_.probe || setup.choices[Main] != setup_.choices[Main] || setup.radius != setup_.radius ||
        setup.smallestCell != setup_.smallestCell) {
        explained_.reset();
    }
    setup_ = setup;
    rebuild();
    Q_EMIT setupChanged();
    Q_EMIT pictureChanged();
}

void NavLab::setLayers(const MeshLayers& layers) {
    layers_ = layers;
    set(&Setup::showsMesh, true);
    Q_EMIT setupChanged();
    Q_EMIT pictureChanged();
}

NavLab::Built NavLab::build(const MapPtr& map, const Setup& setup, const Built& earlier, const std::stop_token& stop) {
    Built built{map};
    for (const Side side : std::span(sides).first(setup.comparing ? 2 : 1)) {
        const NavSettings settings{setup.radius, setup.smallestCell, setup.choices[side].graph};
        Outcome outcome;
        for (const Built* source : {&earlier, &std::as_const(built)}) {
            for (const Outcome& other : source->outcomes) {
                if (source->map == map && other.mesh && other.mesh->settings() == settings) {
                    outcome = {other.mesh, other.buildMilliseconds};
                }
            }
        }
        if (!outcome.mesh) {
            Stopwatch watch;
            const auto terrain = Terrain::build(*map, settings, stop);
            if (!terrain) {
                return {map, {}, terrain.error()};
            }
            outcome = {terrain->mesh, watch.lap() / 1000};
        }
        if (setup.probe) {
            outcome.study = std::make_shared<const SearchStudy>(outcome.mesh, setup.choices[side].method,
                                                                setup.probe->from, setup.probe->to);
        }
        built.outcomes[side] = outcome;
    }
    return built;
}

void NavLab::rebuild() {
    if (!setup_.showsMesh && !setup_.probe) {
        task_.cancel();
        if (built_.map) {
            adopt({});
        }
        return;
    }
    // During a drag each build is let finish, so that the picture follows rather than starves.
    outdated_ = task_.busy();
    if (outdated_) {
        return;
    }
    const auto work = [map = session_.shownMap(), setup = setup_, earlier = built_](const std::stop_token& stop) {
        return build(map, setup, earlier, stop);
    };
    task_.startStoppable(work, [this](Built built) {
        adopt(std::move(built));
        if (outdated_) {
            rebuild();
        }
    });
}

void NavLab::adopt(Built built) {
    built_ = std::move(built);
    marked_ = {};
    setStep(lastStep());
    Q_EMIT rebuilt();
}

std::size_t NavLab::lastStep() const {
    std::size_t last = 0;
    for (const Outcome& one : built_.outcomes) {
        last = std::max(last, one.study ? one.study->expansions() : 0);
    }
    return last;
}

void NavLab::setStep(std::size_t step) {
    step_ = std::min(step, lastStep());
    for (const Side side : sides) {
        const auto& study = outcome(side).study;
        moments_[side] = study ? std::make_shared<const SearchMoment>(study, step_) : nullptr;
    }
    Q_EMIT pictureChanged();
}

void NavLab::mark(NavNodeId node) {
    if (std::exchange(marked_, node) != node) {
        Q_EMIT pictureChanged();
    }
}

bool NavLab::canExplainPath() const {
    const FramePtr& frame = session_.playback().frame();
    const Mind* mind = frame ? frame->mindOf(session_.selection().agent()) : nullptr;
    return mind != nullptr && mind->query.count == 2;
}

void NavLab::explainPath() {
    if (!canExplainPath()) {
        return;
    }
    Playback& playback = session_.playback();
    playback.pause();
    playback.seek(playback.cursor()); // Brings the run's own map on show.
    const Frame& frame = *playback.frame();
    const AgentId agent = session_.selection().agent();
    const Mind& mind = *frame.mindOf(agent);
    Setup changed = setup_;
    changed.radius = frame.scene->nav.radius;
    changed.smallestCell = frame.scene->nav.smallestCell;
    changed.choices[Main] = {frame.scene->nav.graph};
    changed.probe = {frame.query[mind.query].front(), frame.query[mind.query].back()};
    setSetup(changed);
    explained_ = {frame.nameOf(agent), frame.tick, {frame.path[mind.path].begin(), frame.path[mind.path].end()}};
    Q_EMIT rebuilt();
}

QString NavLab::origin() const {
    const auto& study = outcome(Main).study;
    if (!explained_ || !study || study->query() != setup_.probe) {
        return {};
    }
    const bool same = !std::ranges::search(study->path().points, explained_->ahead).empty();
    return (same ? tr("The search behind the path of %1 at tick %2.")
                 : tr("This is the query of %1 at tick %2, but the recorded path differs: another version of Botscope "
                      "found it."))
        .arg(toQt(explained_->agent), QString::number(explained_->tick.value));
}

BackdropLayers NavLab::Picture::layersOf(Side side, const std::shared_ptr<const SearchMoment>& moment,
                                         NavNodeId marked) const {
    BackdropLayers drawn;
    if (const auto& mesh = outcomes[side].mesh; mesh && setup.showsMesh) {
        drawn.under = [mesh, shown = layers](Sketch& sketch) { paintMesh(sketch, *mesh, shown); };
    }
    if (setup.probe) {
        drawn.over = [moment, probe = *setup.probe, marked](Sketch& sketch) {
            if (moment) {
                paintSearch(sketch, *moment, marked);
            }
            paintProbeEnds(sketch, probe);
        };
    }
    if (!moment || !setup.probe) {
        return drawn;
    }
    if (showsCosts) {
        drawn.labels = [moment](Sketch& sketch) { paintCosts(sketch, *moment); };
    }
    if (side == Main && moment->study->expansions() > 0) {
        drawn.legend = [moment, withCosts = showsCosts](const Colours& colours) {
            return searchLegend(*moment, withCosts, colours);
        };
    }
    if (setup.comparing) {
        drawn.caption = searchTitle(*moment->study);
    }
    return drawn;
}

BackdropLayers NavLab::backdrop(Side side) const {
    return picture().layersOf(side, moments_[side], side == Main ? marked_ : NavNodeId());
}

void NavLab::showCosts(bool shown) {
    showsCosts_ = shown;
    Q_EMIT pictureChanged();
}

QString NavLab::describe(Side side, Vec2 point, double reach) const {
    QString text = moments_[side] ? describeNodeNear(*moments_[side], point, reach) : QString();
    if (text.isEmpty() && setup_.showsMesh && outcome(side).mesh) {
        text = describeCell(*outcome(side).mesh, layers_, point);
    }
    return text;
}

} // namespace botscope

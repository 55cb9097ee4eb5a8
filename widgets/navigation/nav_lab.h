// What the navigation views show: the navmesh of the map on show, and up to two searches between the probe's ends.
//
// It rebuilds them in the background whenever the map or a choice changes, and only while they are shown.
#pragma once

#include "widgets/canvas/world_picture.h"
#include "widgets/navigation/mesh_painter.h"
#include "widgets/navigation/search_painter.h"
#include "widgets/session/session.h"

namespace botscope {

class NavLab : public QObject {
    Q_OBJECT

public:
    /// The search on the canvas, and the one that it is compared with.
    enum Side : std::uint8_t { Main, Rival };
    static constexpr std::array sides{Main, Rival};

    struct Choice {
        GraphKind graph = GraphKind::Fast;
        SearchMethod method;

        bool operator==(const Choice&) const = default;
    };

    struct Setup {
        bool showsMesh = false;
        double radius = NavSettings().radius;
        double smallestCell = NavSettings().smallestCell;
        std::optional<Segment> probe;
        std::array<Choice, 2> choices{Choice(), Choice{GraphKind::Classic, {SearchMethod::Kind::AStar, 1}}};
        bool comparing = false;

        bool operator==(const Setup&) const = default;
    };

    struct Outcome {
        /// Null if it is not wanted, or cannot be built.
        std::shared_ptr<const NavMesh> mesh;
        double buildMilliseconds = 0;
        /// Null without a probe.
        std::shared_ptr<const SearchStudy> study;
    };

    /// All that is drawn of the mesh and the searches, at any step. It is a value, so an export can take it along.
    struct Picture {
        Setup setup;
        MeshLayers layers;
        bool showsCosts = false;
        std::array<Outcome, 2> outcomes;

        /// `moment` is null without a search. `marked` is a node to point out, or none.
        BackdropLayers layersOf(Side side, const std::shared_ptr<const SearchMoment>& moment,
                                NavNodeId marked = {}) const;
    };

    explicit NavLab(Session& session, QObject* parent = nullptr);

    const Setup& setup() const { return setup_; }
    void setSetup(const Setup& setup);
    template <class T>
    void set(T Setup::* member, const std::type_identity_t<T>& value) {
        Setup changed = setup_;
        changed.*member = value;
        setSetup(changed);
    }
    const MeshLayers& layers() const { return layers_; }
    void setLayers(const MeshLayers& layers);

    /// Whether f, g and h are written on the map.
    bool showsCosts() const { return showsCosts_; }
    void showCosts(bool shown);

    bool busy() const { return task_.busy(); }
    const Outcome& outcome(Side side) const { return built_.outcomes[side]; }
    /// Why there is no navmesh.
    const Diagnostics& errors() const { return built_.errors; }

    /// Both searches are shown after the same number of expansions. A new search is shown at its end.
    std::size_t step() const { return step_; }
    std::size_t lastStep() const;
    void setStep(std::size_t step);
    /// Null without a search.
    const std::shared_ptr<const SearchMoment>& moment(Side side) const { return moments_[side]; }
    void mark(NavNodeId node);

    /// Whether the selected agent has a path in the shown frame.
    bool canExplainPath() const;
    /// Repeats the search that gave that path.
    void explainPath();
    /// Says whose search is shown, if it is an agent's.
    QString origin() const;

    Picture picture() const { return {setup_, layers_, showsCosts_, built_.outcomes}; }
    BackdropLayers backdrop(Side side) const;
    QString describe(Side side, Vec2 point, double reach) const;

Q_SIGNALS:
    void setupChanged();
    void rebuilt();
    /// After all of the above, and after each step.
    void pictureChanged();

private:
    struct Built {
        MapPtr map;
        std::array<Outcome, 2> outcomes;
        Diagnostics errors;
    };

    struct AgentPath {
        Message agent;
        Tick tick;
        std::vector<Vec2> ahead;
    };

    static Built build(const MapPtr& map, const Setup& setup, const Built& earlier, const std::stop_token& stop);
    void followScene();
    void rebuild();
    void adopt(Built built);

    Session& session_;
    Setup setup_;
    MeshLayers layers_;
    bool showsCosts_ = true;
    NavSettings sceneSettings_;
    Built built_;
    std::size_t step_ = 0;
    std::array<std::shared_ptr<const SearchMoment>, 2> moments_;
    NavNodeId marked_;
    std::optional<AgentPath> explained_;
    bool outdated_ = false;
    BackgroundTask task_;
};

} // namespace botscope

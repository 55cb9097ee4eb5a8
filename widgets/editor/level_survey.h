// Shows what can be seen from the pointer, how exposed each place is, or which team gets there first.
//
// It is worked out in the background, whenever the map changes and only while it is shown.
#pragma once

#include "core/level/sightlines.h"
#include "widgets/canvas/world_picture.h"
#include "widgets/session/session.h"

namespace botscope {

class LevelSurvey : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { None, Sight, Exposure, Arrival };

    explicit LevelSurvey(Session& session, QObject* parent = nullptr);

    void show(Kind kind);
    bool busy() const { return task_.busy(); }

    BackdropLayers layers() const;
    /// What can be seen from there, if that is what is shown.
    void paintSightFrom(Sketch& sketch, Vec2 eye) const;
    /// The figures for that place; empty if there are none.
    QString describe(Vec2 place) const;

Q_SIGNALS:
    void changed();

private:
    struct Results {
        Kind kind = Kind::None;
        /// Why there are none.
        Message fault;
        std::shared_ptr<const NavMesh> mesh;
        double sightRange = 0;
        SampleGrid grid;
        std::vector<double> exposure;
        std::vector<std::array<double, 2>> arrivals;

        static Results of(Kind kind, const Map& map, const RunOptions& options, const std::stop_token& stop);
        void paint(Sketch& sketch) const;
        Legend legend(const Colours& colours) const;
    };

    void refresh();

    Session& session_;
    Kind kind_ = Kind::None;
    /// Null while nothing is shown.
    std::shared_ptr<const Results> results_;
    bool outdated_ = false;
    BackgroundTask task_;
};

} // namespace botscope

// What an explanation points at on the map. Why sets it, the canvas draws it, and both follow the pointer through it.
#pragma once

#include "core/analysis/perception.h"

#include <QObject>

namespace botscope {

/// An option of one of the choices on show.
struct OptionPlace {
    std::size_t choice = 0;
    std::size_t option = 0;

    bool operator==(const OptionPlace&) const = default;
};

class Spotlight : public QObject {
    Q_OBJECT

public:
    struct Marks {
        std::vector<Ranking> choices;
        std::vector<SightReport> rays;
    };

    using QObject::QObject;

    const Marks& marks() const { return marks_; }
    /// The one under the pointer, in the table or on the map. Nothing if it is not among the marks.
    std::optional<OptionPlace> hovered() const;
    /// Those whose names the user has followed.
    const std::vector<Thing>& things() const { return things_; }
    /// The entity of which the user asks why the selected agent does or does not see it. None if there is none.
    EntityId about() const { return about_; }

    void setMarks(Marks marks);
    void hover(std::optional<OptionPlace> option);
    /// Marks the things, and asks for the last to be brought into view.
    void show(std::vector<Thing> things);
    void showPlace(Vec2 place) { Q_EMIT placeWanted(place); }
    void askAbout(EntityId entity);
    /// Drops all that the user has pointed at.
    void clear();

Q_SIGNALS:
    /// The marks or the things have changed.
    void changed();
    void hoverChanged();
    void aboutChanged();
    void thingWanted(botscope::Thing thing);
    void placeWanted(botscope::Vec2 place);

private:
    Marks marks_;
    std::optional<OptionPlace> hovered_;
    std::vector<Thing> things_;
    EntityId about_;
};

/// The things that a message names, in order.
std::vector<Thing> thingsIn(const Message& message);

} // namespace botscope

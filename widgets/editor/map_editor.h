// The one way into the map for tools, menus and panels. It snaps, mirrors, keeps to the limits, and makes each edit one
// undo step.
#pragma once

#include "core/map/arrangement.h"
#include "widgets/session/session.h"

namespace botscope {

struct Snapping {
    bool on = true;
    /// Metres.
    double step = 1;

    /// Ctrl inverts it. What is not snapped is still rounded to centimetres.
    bool appliesWith(Qt::KeyboardModifiers modifiers) const { return on != modifiers.testFlag(Qt::ControlModifier); }
    double snap(double metres, Qt::KeyboardModifiers modifiers) const {
        return appliesWith(modifiers) ? rounded(nearestWhole(metres / step) * step, nanometres)
                                      : rounded(metres, hundredths);
    }
    Vec2 snap(Vec2 point, Qt::KeyboardModifiers modifiers) const {
        return {snap(point.x, modifiers), snap(point.y, modifiers)};
    }
};

class MapEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Map&)>;

    explicit MapEditor(Session& session, QObject* parent = nullptr);

    Session& session() const { return session_; }
    Selection& selection() const { return session_.selection(); }
    /// Without the gesture that is under way.
    const Map& map() const { return *session_.document().map(); }
    /// The selected objects that are not locked, in the order of that map.
    std::vector<const MapObject*> editable(const Map& map) const;

    const Snapping& snapping() const { return snapping_; }
    void setSnapping(const Snapping& snapping);
    void setSymmetry(Symmetry symmetry);

    /// Each starts from the map as it was before the gesture.
    void preview(const Change& change);
    void cancelPreview() { session_.document().cancelPreview(); }
    /// Tells whether the edit could be made.
    bool edit(const QString& description, const Change& change);
    /// A change that does this to each editable object.
    Change toEach(std::function<void(MapObject&)> change) const;

    /// Selects them too.
    void add(const QString& description, std::vector<MapObject> objects);
    void add(Shape shape);
    void deleteSelection();
    void duplicateSelection();
    void mirrorSelection();
    /// Does this to the editable objects together.
    void arrange(const QString& description, const std::function<void(std::span<MapObject* const>)>& change);
    /// Adds to the map what the seed would: all of it, or that of one kind.
    void adoptSeeded(std::optional<ObjectKind> kind = {});
    /// Makes an object the one with that index among those of its kind.
    void reorder(ObjectId id, std::size_t index);
    void selectAll();

    /// The clipboard holds a map file's text, so that it also passes between programs.
    void copy() const;
    void cut();
    void paste(Vec2 centre);
    /// Tells the user why a change was not made.
    void refuse(const QString& reason) { Q_EMIT refused(reason); }

Q_SIGNALS:
    void settingsChanged();
    void refused(const QString& reason);

private:
    /// Nothing if it would be past the limits.
    std::optional<Map> changed(const Change& change) const;
    bool commit(const QString& description, std::optional<Map> edited);

    Session& session_;
    Snapping snapping_;
};

} // namespace botscope

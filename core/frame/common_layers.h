// The layers that many games have: sight, path, aim, memory, steering forces and avoidance.
#pragma once

#include "core/frame/frame.h"
#include "core/steering/blend.h"

namespace botscope {

// Their keys. The window has a shortcut for some, and draws a mind's path in the layer with that key.
constexpr std::string_view sightLayer = "sight";
constexpr std::string_view pathLayer = "path";
constexpr std::string_view aimLayer = "aim";
constexpr std::string_view memoryLayer = "memory";
constexpr std::string_view forcesLayer = "forces";
constexpr std::string_view avoidanceLayer = "avoidance";
constexpr std::string_view pluginLayer = "plugins";

/// Declares the layer, and gives the cone for a kind of entity. `angle` is its whole width in degrees.
ShapeList declareSight(Tables& tables, double range, double angle = fullTurn);
LayerId declareAim(Tables& tables);
/// Declares the layer, and the labels that MemoryShapes needs.
void declareMemory(Tables& tables);
/// Declares the layers of paths and of forces, and a label for each steering behaviour.
void declareSteering(Tables& tables);
/// Declares the layer of the velocities that solid bodies rule out, and its labels.
void declareAvoidance(Tables& tables);

/// Draws what an agent sees, remembers or plans to visit.
class MemoryShapes {
public:
    /// The tables should have `declareMemory`'s entries.
    explicit MemoryShapes(const Tables& tables);

    /// Without a label, the agent does not know yet what it is.
    void addThing(MindDraft& draft, Vec2 at, Label label) const;
    void addThreat(MindDraft& draft, Vec2 at, Label label) const;
    /// `number` is its place among the goals, counted from 1.
    void addGoal(MindDraft& draft, Vec2 at, int number) const;
    /// A tick once it is searched, and a question mark while it is worth a look.
    void addPlace(MindDraft& draft, Vec2 at, bool searched) const;

private:
    LayerId layer_;
    Label unknown_;
    Label searched_;
    Label toSearch_;
};

/// Turns the parts of an agent's steering into shapes, and back.
class ForceShapes {
public:
    /// A vector's numbers are tenths of the acceleration, which at hundredths is as fine as a force needs to be drawn.
    static constexpr double scale = 10;

    /// The tables should have `declareSteering`'s entries.
    explicit ForceShapes(const Tables& tables);

    bool isDeclared() const { return layer_.valid(); }
    DebugShape shapeOf(Behaviour behaviour) const {
        return {
            .form = Form::Vector, .layer = layer_, .label = labels_[static_cast<std::size_t>(behaviour)], .count = 2};
    }
    void add(MindDraft& draft, Behaviour behaviour, Vec2 acceleration) const;
    /// Nothing if the shape is not a force.
    std::optional<Behaviour> behaviourOf(const DebugShape& shape) const;

private:
    LayerId layer_;
    std::array<Label, behaviourCount> labels_{};
};

/// All that is to be drawn for the entity at that place of the roster, in the world's coordinates: the shapes of its
/// kind, its aim, its path, its velocities and what it has drawn itself. With `onlyForAll`, only layers that show for
/// all agents.
void collectShapes(const Frame& frame, std::size_t place, bool onlyForAll, ShapeList& into);

} // namespace botscope

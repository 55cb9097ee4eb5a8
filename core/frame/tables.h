// What a source declares about its frames: teams, kinds of entity and of event, layers, meters and timing phases.
//
// Frames hold only indices into these tables. Painters, the event log, findings and codecs read the tables, and so need
// to know no game. Recordings store the numbers of the enumerations here: add to their ends only.
#pragma once

#include "core/frame/shapes.h"

namespace botscope {

using TeamId = Id<struct TeamTag, std::uint16_t>;
using KindId = Id<struct KindTag, std::uint16_t>;
using EventKindId = Id<struct EventKindTag, std::uint16_t>;

/// What a body looks like. ByTeam leaves it to the team, and then to the team's place in the table.
enum class Outline : std::uint8_t { ByTeam, Disc, Hoop, Square, Diamond, Triangle };

struct TeamSpec {
    /// Its spelling in files and on the command line.
    std::string key;
    Message title;
    Colour colour = Colour::Inherit;
    Outline outline = Outline::ByTeam;
};

/// How an entity is drawn. Only a Body moves smoothly, shows its heading and has meters.
enum class Glyph : std::uint8_t { Body, Dot, Beacon, Flag, Crate };

struct EntityKind {
    std::string key;
    Glyph glyph = Glyph::Body;
    /// For those that belong to no team.
    Colour colour = Colour::Inherit;
    /// Written above one that has a target, such as "!".
    std::string alert;
    /// What each of them has around it, such as a cone of sight. It moves and turns with the entity.
    ShapeList shapes;
    /// The keys of the kinds of entity that its mind lists when it sees them. For all others, only its cone can tell.
    std::vector<std::string> listsSighted;
    /// Whether each of them has, from the start of the run, a place on the map that an object of the map names.
    bool standsOnMarker = false;
    Outline outline = Outline::ByTeam;
    /// Whether its colour also counts in a team that has none of its own.
    bool overridesTeam = false;
};

/// How much an event stands out. The event log hides routine ones at first; where signs crowd, the highest is drawn.
enum class Prominence : std::uint8_t { Routine, Usual, Grave };

/// What an event does to its actor.
enum class Effect : std::uint8_t { None, Dies, Appears };

struct EventKind {
    /// As in the condition `event(key)`.
    std::string key;
    Message title;
    /// One character for the timeline, so that no kind rests on its colour alone.
    std::string sign;
    Colour colour = Colour::Teal;
    /// %1 is the actor, %2 the target, %3 the amount, %4 the event's label and %5 its marker.
    Message sentence;
    /// If given, it is used when the amount is not above zero.
    Message withoutAmount;
    /// If given, it is used when there is no target, unless an amount says that something was hit all the same.
    Message withoutTarget;
    Prominence prominence = Prominence::Usual;
    Effect effect = Effect::None;
    /// It is shown on every agent's timeline.
    bool concernsAll = false;
    /// It is drawn as a line from its start to its end, in the colour of the actor's team.
    bool isRay = false;
    /// Its label is what the source called it, so a condition can ask for the label as for a kind.
    bool namedByLabel = false;
    /// The kind of the map's marker at which it happens, if any, and how far from that marker it can.
    std::string marker;
    double markerReach = 0;

    const Message& sentenceFor(bool hasTarget, double amount) const;
};

constexpr std::size_t mostMeters = 3;
/// Of teams, of kinds of entity, of kinds of event, of phases, and of labels.
constexpr std::size_t mostTableEntries = 10'000;

/// A share from 0 to 1 that every body shows. Spectators get it for all agents.
struct Meter {
    /// As in "Red 3, share of health: 0.5 against 0.75".
    Message title;
    /// The key of the stat that it is a share of; empty if there is none.
    std::string stat;
    /// Whether that stat is a whole number.
    bool whole = false;
    Colour colour = Colour::Green;
    /// Without a layer it is a bar above the body. With one, it is the solid part of a line to the agent's target.
    LayerId layer;
    /// Spectators get multiples of this.
    double sentStep = 0.01;
};

/// A part of a tick whose time is measured.
struct Phase {
    std::string key;
    Message title;
};

/// A number worth showing and charting.
struct Gauge {
    /// A blackboard key, or the name of a total such as "score".
    std::string key;
    Message title;
    /// What counts as full; 0 if it has no upper end.
    double most = 0;
    /// Whose total it is.
    TeamId team;
    /// Whether the timeline shows it until told otherwise.
    bool charted = false;
};

/// Something in an inventory that could have kept its owner alive. Dying with it is a finding.
struct Remedy {
    Label label = 0;
    /// If given, it helps only when this key is at zero.
    std::string emptyKey;
    /// If given, it helps only when such an event happens in the tick of the death.
    EventKindId event;
};

struct Tables {
    std::vector<TeamSpec> teams;
    std::vector<EntityKind> kinds;
    std::vector<EventKind> eventKinds;
    std::vector<Layer> layers;
    /// What an entity's meters mean. The list of agents shows the first.
    std::vector<Meter> meters;
    /// What a frame's timings mean.
    std::vector<Phase> phases;
    /// Translatable words for entities, events, shapes and possessions. The first is empty.
    std::vector<Message> labels{Message()};
    /// Keys of each agent's blackboard.
    std::vector<Gauge> stats;
    /// What a frame's totals mean.
    std::vector<Gauge> totals;
    std::vector<Remedy> remedies;
    /// Events that never happen here, but that a condition may ask for all the same.
    std::vector<std::string> absentEvents;
    /// What a sentence calls an entity that has no name and no label. %1 is its id.
    Message stranger = Message::tr("something");
    /// The note with which a leaf says that it found no path; empty if there is none.
    Message noPathNote;

    const EntityKind& kind(KindId id) const { return kinds[id.index()]; }
    const EventKind& eventKind(EventKindId id) const { return eventKinds[id.index()]; }
    /// Both are empty for none.
    std::string_view keyOf(TeamId team) const;
    Message titleOf(TeamId team) const;

    // Each gives none if there is no such entry. Letter case does not matter.
    TeamId findTeam(std::string_view key) const;
    KindId findKind(std::string_view key) const;
    EventKindId findEventKind(std::string_view key) const;
    LayerId findLayer(std::string_view key) const;
    /// The empty label if there is none with that pattern.
    Label findLabel(const Message& label) const;
    /// The meter that shows a share of the stat, if there is one.
    std::optional<std::size_t> meterOf(const Gauge& stat) const;

    // Each gives the entry's index, and adds nothing that is there already.
    LayerId addLayer(Layer layer);
    Label addLabel(const Message& label);

    /// Whether every index in them is in range.
    bool isSound() const;
};

} // namespace botscope

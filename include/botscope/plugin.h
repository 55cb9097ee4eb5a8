// The interface between Botscope and a plugin that adds leaves to its behavior trees. docs/your-own-game.md has the
// guide.
//
// It needs C++17 and links nothing. Only plain structs and function pointers cross it, so a plugin may come from any
// compiler. Structs only ever grow at their ends, and a plugin built against one release works with every later one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace botscope::plugin {

constexpr std::uint32_t interfaceVersion = 2;

// These have a fixed width, whatever the number of their values.
// NOLINTBEGIN(performance-enum-size)
enum class Status : std::uint32_t { Running = 1, Success, Failure };
enum class Type : std::uint32_t { Any, Bool, Number, Point, Text };
/// An action is something that the agent does; a condition only looks.
enum class Kind : std::uint32_t { Action, Condition };
enum class Intent : std::uint32_t { MoveTo, Seek, Flee, Face, Sprint, Aim, Fire, AimAt, Pursue };
// NOLINTEND(performance-enum-size)

/// Metres; x to the right and y downward.
struct Point {
    double x = 0;
    double y = 0;
};

/// What a port or a key holds. One of type Any is not set.
struct Value {
    Type type = Type::Any;
    double x = 0;
    double y = 0;

    static constexpr Value of(bool truth) { return {Type::Bool, truth ? 1.0 : 0.0}; }
    static constexpr Value of(double number) { return {Type::Number, number}; }
    static constexpr Value of(Point point) { return {Type::Point, point.x, point.y}; }

    constexpr bool isSet() const { return type != Type::Any; }
    constexpr double number(double otherwise = 0) const {
        return type == Type::Number || type == Type::Bool ? x : otherwise;
    }
    constexpr Point point() const { return {x, y}; }
    constexpr bool operator==(const Value& other) const { return type == other.type && x == other.x && y == other.y; }
};

/// Botscope's side of a call. Use it through Context.
struct Services {
    /// Where a ray meets a wall.
    struct Hit {
        bool blocked = false;
        /// The ray's end, if it is not blocked.
        Point at;
        /// A step of one metre away from the wall.
        Point normal;
    };

    /// Something that the agent knows of.
    struct Thing {
        /// The same for the same thing throughout a run.
        std::uint64_t id = 0;
        Point at;
    };

    /// Each takes these numbers, in metres and degrees. A Point and a Text: x, y. A Line and a Polygon: x, y for each
    /// point. An Arrow: x, y of its start and of its tip. A Circle: x, y, radius. A Cone: x, y, radius, heading, whole
    /// width. A Box: left, top, right, bottom.
    // NOLINTNEXTLINE(performance-enum-size)
    enum class Form : std::uint32_t { Point, Line, Arrow, Circle, Cone, Box, Polygon, Text };

    struct Style {
        /// As in 0x3366CC. Below zero it is the agent's own.
        std::int32_t colour = -1;
        bool filled = false;
        /// Written beside the shape. It may be null.
        const char* text = nullptr;
    };

    /// One term of an option's score.
    struct Part {
        const char* name = "";
        double value = 0;
    };

    struct OptionRecord {
        const char* name;
        Thing thing;
        bool hasPlace;
        const char* rejected;
        const Part* parts;
        std::uint32_t partCount;
    };

    void (*input)(void* call, std::uint32_t port, Value* value);
    void (*output)(void* call, std::uint32_t port, const Value* value);
    void (*read)(void* call, const char* key, Value* value);
    bool (*write)(void* call, const char* key, const Value* value);
    void (*text)(void* call, const char* letters, Value* value);
    Status (*intend)(void* call, Intent intent, const Point* target, double amount);
    void (*note)(void* call, std::uint32_t note);
    double (*random)(void* call, std::uint32_t draw);
    // From version 2.
    void (*castRay)(void* call, const Point* from, const Point* to, Hit* hit);
    double (*pathLength)(void* call, const Point* from, const Point* to);
    std::uint32_t (*nearby)(void* call, const char* kind, double radius, Thing* things, std::uint32_t room);
    void (*fact)(void* call, std::uint64_t thing, const char* name, Value* value);
    void (*explain)(void* call, const char* reason);
    void (*draw)(void* call, Form form, const double* numbers, std::uint32_t count, const Style* style);
    std::int32_t (*choose)(void* call, const char* name, const OptionRecord* options, std::uint32_t count);
};

/// One tick of one leaf of one agent. Leaves of several agents may run at once, and any tick may be run again after a
/// rewind, so a leaf must keep nothing outside `state`, and read no clock.
struct Context {
    using Hit = Services::Hit;
    using Thing = Services::Thing;
    using Form = Services::Form;
    using Style = Services::Style;
    using Part = Services::Part;

    struct Option {
        /// Something that `nearby` gave, or a place with the id 0.
        Thing thing;
        /// Its score is their sum.
        std::vector<Part> parts = {};
        /// Why it is out of the running. Empty if it is not.
        std::string rejected = {};
        /// Without a name, it is called after its thing or its place.
        std::string name = {};
        /// False for an option that is nowhere, such as a weapon.
        bool hasPlace = true;
    };

    const Services* services;
    void* call;
    /// The numbers that the leaf asked for, each 0 at first. They are this node's and this agent's own, last through
    /// the whole run, and are saved in keyframes.
    double* state;
    /// There are 60 in a second.
    std::int32_t tick;
    /// Whether the leaf was not running before this tick.
    bool starting;

    /// Ports are numbered in the order of their declaration.
    Value input(std::uint32_t port) const {
        Value value;
        services->input(call, port, &value);
        return value;
    }
    void output(std::uint32_t port, const Value& value) const { services->output(call, port, &value); }

    /// A sense such as "health", a rule, a parameter, or a key of the main tree. Any other name gives a warning.
    Value read(const char* key) const {
        Value value;
        services->read(call, key, &value);
        return value;
    }
    /// False, with a warning, for a sense and for a key that no node of the tree names.
    bool write(const char* key, const Value& value) const { return services->write(call, key, &value); }
    /// For comparing with a text, or writing one.
    Value text(const char* letters) const {
        Value value;
        services->text(call, letters, &value);
        return value;
    }

    // An intent holds for this tick. Each gives what the leaf of that name would, and fails in a game that lacks it.
    Status moveTo(Point target, double within = 1) const {
        return services->intend(call, Intent::MoveTo, &target, within);
    }
    Status seek(Point target, double within = 1) const { return services->intend(call, Intent::Seek, &target, within); }
    Status fleeFrom(Point threat, double distance = 15) const {
        return services->intend(call, Intent::Flee, &threat, distance);
    }
    Status face(Point target, double degrees = 2) const {
        return services->intend(call, Intent::Face, &target, degrees);
    }
    Status sprint() const { return services->intend(call, Intent::Sprint, nullptr, 0); }
    Status aim(double accuracy = 0.5) const { return services->intend(call, Intent::Aim, nullptr, accuracy); }
    /// These two take the enemy in sight that is nearest to the place.
    Status aimAt(Point enemy, double accuracy = 0.5) const {
        return services->intend(call, Intent::AimAt, &enemy, accuracy);
    }
    Status pursue(Point enemy, double within = 20) const {
        return services->intend(call, Intent::Pursue, &enemy, within);
    }
    Status fire() const { return services->intend(call, Intent::Fire, nullptr, 0); }

    /// Gives the reason that Why shows, by its place among the leaf's notes: `return c.because(0, Status::Failure)`.
    Status because(std::uint32_t note, Status status) const {
        services->note(call, note);
        return status;
    }
    /// Gives any text as the reason: `return c.explain("waiting for " + name, Status::Running)`.
    Status explain(const std::string& reason, Status status) const {
        services->explain(call, reason.c_str());
        return status;
    }

    Hit castRay(Point from, Point to) const {
        Hit hit;
        services->castRay(call, &from, &to, &hit);
        return hit;
    }
    bool sees(Point from, Point to) const { return !castRay(from, to).blocked; }
    /// In metres. It is infinite if no path leads there.
    double pathLength(Point from, Point to) const { return services->pathLength(call, &from, &to); }
    /// What the agent knows of within so many metres, the nearest first. `kind` is a word that Choose takes, such as
    /// "allies", "enemies" or "markers", but not "points".
    std::vector<Thing> nearby(const char* kind, double radius) const {
        constexpr std::uint32_t usualCount = 32;
        std::vector<Thing> things(usualCount);
        const std::uint32_t count = services->nearby(call, kind, radius, things.data(), usualCount);
        things.resize(count);
        if (count > usualCount) {
            things.resize(services->nearby(call, kind, radius, things.data(), count));
        }
        return things;
    }
    /// What a script calls `it.health` and the like.
    Value fact(const Thing& thing, const char* name) const {
        Value value;
        services->fact(call, thing.id, name, &value);
        return value;
    }

    /// Draws a shape for this tick: `c.draw(Context::Form::Circle, {x, y, 5})`.
    void draw(Form form, const std::vector<double>& numbers, const Style& style = {}) const {
        services->draw(call, form, numbers.data(), static_cast<std::uint32_t>(numbers.size()), &style);
    }
    /// Gives the place in the list of the option with the highest score, or -1 if all are rejected. Ties go to the
    /// first. Why shows the options as a table, and on the map.
    int choose(const char* name, const std::vector<Option>& options) const {
        std::vector<Services::OptionRecord> records;
        records.reserve(options.size());
        for (const Option& option : options) {
            records.push_back({option.name.c_str(), option.thing, option.hasPlace, option.rejected.c_str(),
                               option.parts.data(), static_cast<std::uint32_t>(option.parts.size())});
        }
        return services->choose(call, name, records.data(), static_cast<std::uint32_t>(records.size()));
    }

    /// In [0, 1), and the same for the same seed, agent, leaf, tick and `draw`.
    double random(std::uint32_t draw = 0) const { return services->random(call, draw); }
};

struct Port {
    const char* name = nullptr;
    Type type = Type::Any;
    const char* description = "";
    /// As it would stand in a tree file: "5", "{enemy}". Null if the port must be given; empty leaves it unset.
    const char* fallback = nullptr;
    bool isOutput = false;
};

struct LeafRecord {
    const char* name;
    Kind kind;
    const char* description;
    Status (*tick)(const Context&);
    const Port* ports;
    std::uint32_t portCount;
    const char* const* notes;
    std::uint32_t noteCount;
    std::uint32_t stateSize;
};

struct PluginRecord {
    std::uint32_t version;
    const char* name;
    const LeafRecord* leaves;
    std::uint32_t leafCount;
};

struct Leaf {
    const char* name = nullptr;
    Kind kind = Kind::Action;
    const char* description = "";
    Status (*tick)(const Context&) = nullptr;
    std::vector<Port> ports = {};
    /// In these, %1, %2 and so on stand for the values of the ports.
    std::vector<const char*> notes = {};
    /// How many numbers it keeps.
    std::uint32_t stateSize = 0;
};

/// Lays leaves out as the plain records that Botscope reads.
class Plugin {
public:
    Plugin(const char* name, std::initializer_list<Leaf> leaves) : leaves_(leaves) {
        for (const Leaf& leaf : leaves_) {
            records_.push_back({leaf.name, leaf.kind, leaf.description, leaf.tick, leaf.ports.data(), count(leaf.ports),
                                leaf.notes.data(), count(leaf.notes), leaf.stateSize});
        }
        record_ = {interfaceVersion, name, records_.data(), count(records_)};
    }
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;

    const PluginRecord* record() const { return &record_; }

private:
    template <class T>
    static std::uint32_t count(const std::vector<T>& list) {
        return static_cast<std::uint32_t>(list.size());
    }

    std::vector<Leaf> leaves_;
    std::vector<LeafRecord> records_;
    PluginRecord record_{};
};

} // namespace botscope::plugin

#ifdef _WIN32
#define BOTSCOPE_PLUGIN_EXPORT extern "C" __declspec(dllexport)
#else
#define BOTSCOPE_PLUGIN_EXPORT extern "C" __attribute__((visibility("default")))
#endif

/// Once in a plugin: its name, then its leaves.
#define BOTSCOPE_PLUGIN(name, ...)                                                                                     \
    BOTSCOPE_PLUGIN_EXPORT const botscope::plugin::PluginRecord* botscopePlugin() {                                    \
        static const botscope::plugin::Plugin plugin(name, {__VA_ARGS__});                                             \
        return plugin.record();                                                                                        \
    }

// One line of a JSON Lines log, parsed but not yet looked up in a scene. docs/log-format.md gives the format.
#pragma once

#include "core/frame/fields.h"
#include "core/steering/blend.h"

#include <bitset>

namespace botscope {

constexpr Names<Status, 6> statusNames{{"idle", "running", "success", "failure", "skipped", "halted"}};

/// A log's keys for the meters of a body. A scene whose meters show other stats uses those of fields.h.
struct MeterKey {
    std::string_view key;
    std::string_view field;
    std::string_view stat;
};
constexpr std::array<MeterKey, mostMeters> meterKeys{
    {{"health_share", "meter_0", "health"}, {"ammo_share", "meter_1", "ammo"}, {"aim", "meter_2", ""}}};

/// Whether a mind's list is written as its plain numbers. The others have a form that people can read and write.
constexpr bool isLoggedAsNumbers(Group group) {
    return group != Group::Values && group != Group::Steps && group != Group::Writes && group != Group::Waypoints &&
           group != Group::Inventory;
}

/// Its texts hold until the parser reads the next line. Its places are in metres with y downward, unless they say
/// otherwise.
struct LogLine {
    struct Datum {
        Value value;
        /// If given, it is this text.
        std::optional<std::string_view> letters;
    };
    /// An entry of one of the scene's tables, by its key or else by its number. With neither, it is none.
    struct Entry {
        std::string_view key;
        std::optional<std::size_t> number;
    };
    /// Of an agent or a thing. Without letters it is none.
    struct Id {
        /// A number has its digits.
        std::string_view letters;
        bool isNumber = false;
    };

    /// An entity or an event, as far as a line gives it. Its kind, team, label and ids are yet to be looked up.
    template <class T>
    struct Partial {
        T known;
        /// A bit for each of T's fields, in their order.
        std::uint32_t given = 0;
        Entry kind;
        Entry team;
        std::string_view label;
        Id actor;
        Id target;

        static consteval std::uint32_t bitOf(std::string_view name) {
            std::uint32_t bit = 1;
            std::uint32_t found = 0;
            const T blank;
            Fields<T>::each(
                [&](const Field& field, const auto&) {
                    found |= field.name == name ? bit : 0;
                    bit <<= 1U;
                },
                blank);
            return found;
        }
        /// The name of one of T's fields.
        struct FieldName {
            consteval FieldName(const char* name) : bit(bitOf(name)) {}

            std::uint32_t bit;
        };

        bool has(FieldName name) const { return (given & name.bit) != 0; }
    };

    /// Two or three numbers, as the game has them.
    struct OwnPlace {
        std::array<double, 3> numbers{};
        std::size_t count = 0;
    };

    /// An agent or a thing.
    struct Body : Partial<Entity> {
        /// Beside the position, which means nothing unless this is finite.
        OwnPlace ownPlace;
        std::optional<std::string_view> name;
        /// Of an export: its id in the log that it first came from.
        std::string_view key;
        /// It has left the run.
        bool gone = false;
    };

    struct Force {
        Behaviour behaviour = Behaviour::Seek;
        Vec2 acceleration;
    };
    struct Result {
        /// By its name or the end of its path, or else by its number.
        Entry node;
        Status status = Status::Idle;
        std::uint8_t note = 0;
        std::string_view reason;
        /// If it has a test, where that starts in the line's `tests`.
        std::optional<std::uint32_t> test;
    };
    struct Change {
        std::uint32_t step = 0;
        std::string_view key;
        Datum before;
    };
    struct Thing : Body {
        Id id;
    };
    struct State {
        std::string_view name;
        std::string_view because;
    };
    struct Option {
        std::string_view name;
        std::optional<Vec2> at;
        /// NaN if it has none.
        double score = 0;
        std::vector<std::pair<std::string_view, double>> parts;
        /// Empty if it is rejected without a reason.
        std::optional<std::string_view> rejected;
    };
    struct Choice {
        std::string_view name;
        Entry node;
        /// Nothing if none has won.
        std::optional<std::size_t> chosen;
        std::vector<Option> options;
    };
    /// Without numbers, it only empties its layer.
    struct Drawing {
        std::string_view layer = "drawn";
        DebugShape look;
        std::vector<double> numbers;
        std::string_view text;
        Entry node;
        std::optional<double> seconds;
    };
    using Numbers = std::vector<std::pair<std::string_view, double>>;

    /// A name, its value, a sign and a limit.
    static constexpr std::size_t testSize = 4;

    bool isHeader = false;
    /// Its agent cannot be read, so nothing of it counts.
    bool isLost = false;
    std::optional<Tick> tick;
    std::optional<double> seconds;
    /// Ticks that the writer has dropped.
    int gap = 0;
    bool reset = false;
    bool endsTick = false;
    bool waits = false;

    Id agent;
    /// Whether it has any key that needs an agent.
    bool describesAgent = false;
    std::optional<std::size_t> squad;
    std::optional<std::string_view> tree;
    Body body;
    bool hasNodes = false;
    /// Whether they are in the order in which they returned.
    bool ordered = false;
    std::vector<Result> nodes;
    std::vector<Datum> tests;
    std::vector<std::pair<std::string_view, Datum>> values;
    std::vector<Change> writes;
    std::optional<State> state;
    std::optional<std::vector<Choice>> choices;
    std::optional<std::vector<Drawing>> drawings;
    std::optional<std::vector<Vec2>> path;
    std::vector<Force> forces;
    std::optional<Numbers> inventory;
    std::optional<Decision> decision;
    std::optional<Intent> intent;
    std::int32_t sinceThought = 0;
    /// The lists that are logged as numbers, and which of them the line gives.
    MindLists<OwnList> lists;
    std::bitset<groupCount> givenLists;
    /// The long texts that those refer to.
    std::vector<std::string_view> texts;
    /// False says that the agent's mind is not available.
    bool hasMind = true;

    Numbers offers;
    std::vector<Partial<Event>> events;
    std::vector<Thing> things;
    Numbers totals;
    /// Each name with the tree's JSON.
    std::vector<std::pair<std::string_view, std::string_view>> trees;
    /// Microseconds for each phase, or for the whole tick.
    std::optional<std::vector<double>> phaseTimes;
    std::optional<double> tickTime;
};

/// "#3366cc", "#36c" or "blue".
std::optional<Colour> parseColour(std::string_view text);

} // namespace botscope

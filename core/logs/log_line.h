// One line of a JSON Lines log, parsed but not yet looked up in a scene. docs/your-own-game.md gives the format.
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

/// Its texts hold until the parser reads the next line.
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

    /// An entity or an event, as far as a line gives it. Its kind, team and label are yet to be looked up.
    template <class T>
    struct Partial {
        T known;
        /// A bit for each of T's fields, in their order.
        std::uint32_t given = 0;
        Entry kind;
        Entry team;
        std::string_view label;

        bool has(std::string_view name) const {
            std::uint32_t bit = 1;
            bool found = false;
            Fields<T>::each(
                [&](const Field& field, const auto&) {
                    found = found || (field.name == name && (given & bit) != 0);
                    bit <<= 1U;
                },
                known);
            return found;
        }
    };

    /// An agent or a thing.
    struct Body : Partial<Entity> {
        std::optional<std::string_view> name;
        /// It has left the run.
        bool gone = false;
    };

    struct Force {
        Behaviour behaviour = Behaviour::Seek;
        Vec2 acceleration;
    };
    struct Result {
        /// By its name or the end of its path, or else by its number.
        std::string_view name;
        std::size_t number = 0;
        Status status = Status::Idle;
        std::uint8_t note = 0;
    };
    struct Change {
        std::uint32_t step = 0;
        std::string_view key;
        Datum before;
    };
    struct Thing : Body {
        EntityId id;
    };

    bool isHeader = false;
    std::optional<Tick> tick;
    std::optional<double> seconds;
    std::optional<std::size_t> agent;
    std::optional<std::size_t> squad;
    Body body;
    bool hasNodes = false;
    /// Whether they are in the order in which they returned.
    bool ordered = false;
    std::vector<Result> nodes;
    std::vector<std::pair<std::string_view, Datum>> values;
    std::vector<Change> writes;
    std::vector<Partial<Event>> events;
    std::optional<std::vector<Vec2>> path;
    std::vector<Force> forces;
    std::optional<std::vector<std::pair<std::string_view, double>>> inventory;
    std::optional<Decision> decision;
    std::optional<Intent> intent;
    /// The lists that are logged as numbers, and which of them the line gives.
    MindLists<OwnList> lists;
    std::bitset<groupCount> givenLists;
    /// The long texts that those refer to.
    std::vector<std::string_view> texts;
    /// False says that the agent's mind is not available.
    bool hasMind = true;
    std::vector<Thing> things;
    std::vector<std::pair<std::string_view, double>> totals;
    /// Microseconds for each phase, or for the whole tick.
    std::optional<std::vector<double>> phaseTimes;
    std::optional<double> tickTime;
    /// One that the format does not have.
    std::string_view strangeKey;
};

class LogLineParser {
public:
    LogLineParser();
    ~LogLineParser();

    /// The line holds until the next call. `hasTables` is that of the log's header.
    Result<const LogLine*> parse(std::string_view text, bool hasTables = false);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace botscope

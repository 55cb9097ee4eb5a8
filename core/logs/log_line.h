// One line of a JSON Lines log, parsed but not yet looked up in a scene. docs/your-own-game.md gives the format.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

constexpr Names<Status, 6> statusNames{{"idle", "running", "success", "failure", "skipped", "halted"}};
constexpr Names<EntityKind, 6> entityNames{{"agent", "enemy", "item", "checkpoint", "domination_point", "resupply"}};

/// Its texts hold until the parser reads the next line.
struct LogLine {
    struct Datum {
        Value value;
        /// If given, it is this text.
        std::optional<std::string_view> letters;
    };
    struct Body {
        std::optional<Vec2> position;
        std::optional<double> heading;
        std::optional<double> radius;
        std::optional<double> health;
        std::optional<double> ammo;
        std::optional<double> aim;
        std::optional<bool> alive;
        std::optional<EntityId> target;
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
    struct Happening {
        Event event;
        std::string_view label;
        bool placed = false;
    };
    struct Thing {
        std::size_t id = 0;
        std::optional<EntityKind> kind;
        std::optional<Team> team;
        std::optional<std::string_view> label;
        Body body;
    };

    bool isHeader = false;
    std::optional<Tick> tick;
    std::optional<std::size_t> agent;
    Body body;
    bool hasNodes = false;
    /// Whether they are in the order in which they returned.
    bool ordered = false;
    std::vector<Result> nodes;
    std::vector<std::pair<std::string_view, Datum>> values;
    std::vector<Change> writes;
    std::vector<Happening> events;
    std::optional<std::vector<Vec2>> path;
    std::vector<Force> forces;
    std::optional<std::vector<std::pair<std::string_view, double>>> inventory;
    std::optional<Decision> decision;
    /// False says that the agent's mind is not available.
    bool hasMind = true;
    std::vector<Thing> things;
    std::vector<std::pair<std::string_view, double>> totals;
    std::optional<Timings> timings;
    /// One that the format does not have.
    std::string_view strangeKey;
};

class LogLineParser {
public:
    LogLineParser();
    ~LogLineParser();

    /// The line holds until the next call.
    Result<const LogLine*> parse(std::string_view text);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace botscope

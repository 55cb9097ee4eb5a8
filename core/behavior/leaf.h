// Leaves: how one describes itself, and what it is given when it is ticked.
#pragma once

#include "core/base/tick.h"
#include "core/behavior/script_parser.h"

#include <optional>

namespace botscope {

struct Port {
    std::string name;
    /// Unset if it takes any.
    ValueType type = ValueType::Number;
    Message description;
    /// As it would stand in a tree file. A port without one must be given; an empty one leaves it unset.
    std::optional<std::string> fallback;
    /// The words that a text port takes; any if there are none.
    std::vector<std::string> choices;
    Access access = Access::Read;
    /// Whether it always names a key, so that the braces may be left out.
    bool namesKey = false;
    /// Whether it takes a script about `it`, the candidate. Its type is then that of the script's result.
    bool isFormula = false;
};

/// A remark that a leaf can attach to its result, such as "no path leads to %1".
struct Note {
    Message text;
    /// Scripts for %1, %2 and so on. They are worked out only when someone reads the note, so they cost a tick nothing.
    /// They name the leaf's ports, the senses and rules with @ before them, and the values that the leaf reports as _1,
    /// _2 and so on. "&port" gives the key that feeds the port.
    ///
    /// Without any, %1, %2 and so on stand for the ports' values, and then for the values that the leaf reports.
    std::vector<std::string> reads;

    Note(Message words, std::vector<std::string> scripts = {}) : text(std::move(words)), reads(std::move(scripts)) {}
};

class LeafCall;

struct LeafType {
    /// An action is something that the agent does; a condition only looks.
    enum class Kind : std::uint8_t { Action, Condition };

    std::string name;
    Kind kind = Kind::Action;
    Message description;
    std::vector<Port> ports;
    std::vector<Note> notes;
    /// How many numbers the leaf keeps for each agent while it runs.
    int cells = 0;
    /// Absent in a leaf that is only described, as in a recording.
    Status (*tick)(LeafCall&) = nullptr;
    /// The name of the plugin that it comes from, if any.
    std::string plugin;
    /// What `tick` needs in order to call the plugin. It keeps that loaded.
    std::shared_ptr<const void> code;
    /// Whether it keeps its cells from one start to the next.
    bool remembers = false;
    /// Whether it is one of the extensions, whose names a tree file or a plugin may have in use.
    bool isExtension = false;
    /// If given, it says what is wrong with the ports that are literals. It gives an empty message if nothing is.
    Message (*checkLiterals)(std::span<const Binding> ports) = nullptr;
    /// Whether it makes a choice in which an override can have it take the runner-up.
    bool hasRunnerUp = false;
};

class LeafCall {
public:
    LeafCall(const LeafType& type, std::span<const Binding> ports, Blackboard& board, std::span<double> cells,
             LeafHost& host, Tick now, bool starting, NodeId node)
        : type_(type),
          ports_(ports),
          board_(board),
          cells_(cells),
          host_(host),
          now_(now),
          starting_(starting),
          node_(node) {}

    const LeafType& type() const { return type_; }
    NodeId node() const { return node_; }
    Blackboard& board() { return board_; }

    /// Ports are numbered in the order of their declaration.
    const Value& input(std::size_t port) const { return ports_[port].read(board_.values()); }
    /// The key that feeds the port. It is none for a literal, and for a port that is left out.
    Slot slotOf(std::size_t port) const { return ports_[port].slot; }
    bool isGiven(std::size_t port) const { return slotOf(port).valid() || input(port).type != ValueType::Unset; }
    /// `fallback` stands in for a value that is not a number.
    double number(std::size_t port, double fallback = 0) const {
        return input(port).isNumeric() ? input(port).x : fallback;
    }
    std::optional<Vec2> point(std::size_t port) const {
        return input(port).type == ValueType::Point ? std::optional(input(port).asPoint()) : std::nullopt;
    }
    void output(std::size_t port, const Value& value) {
        if (ports_[port].slot.valid()) {
            board_.set(ports_[port].slot, value);
        }
    }

    /// Whether the leaf was not running before this call. Its cells are then zero, unless it remembers.
    bool starting() const { return starting_; }
    double& cell(std::size_t index) { return cells_[index]; }
    Tick now() const { return now_; }
    template <std::derived_from<LeafHost> Host>
    Host& host() const {
        return static_cast<Host&>(host_);
    }

    /// Attaches one of the leaf's notes, by its index, and passes the status on: `return call.report(Failure, NoPath)`.
    /// The values are recorded with it.
    Status report(Status status, auto note, const std::same_as<Value> auto&... values) {
        (board_.note(values), ...);
        note_ = static_cast<std::uint8_t>(static_cast<int>(note) + 1);
        return status;
    }
    std::uint8_t note() const { return note_; }

private:
    const LeafType& type_;
    std::span<const Binding> ports_;
    Blackboard& board_;
    std::span<double> cells_;
    LeafHost& host_;
    Tick now_;
    bool starting_;
    NodeId node_;
    std::uint8_t note_ = 0;
};

} // namespace botscope

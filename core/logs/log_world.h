// All that a JSON Lines log has said so far. What a line leaves out stays as it was.
#pragma once

#include "core/frame/common_layers.h"
#include "core/logs/log_header.h"
#include "core/logs/log_line.h"

#include <unordered_map>

namespace botscope {

/// Adds what the line shows.
void discover(const LogLine& line, Discoveries& seen);

class LogWorld {
public:
    explicit LogWorld(LogHeader header);

    const Scene& scene() const { return *header_.scene; }
    bool hasTables() const { return header_.hasTables; }
    /// Whether the scene has every key, label and total of the line.
    bool knows(const LogLine& line) const;
    /// Takes a scene that `extended` has made of its own.
    void grow(std::shared_ptr<const Scene> scene);
    /// What the scene has no place for is left out.
    Result<void> apply(const LogLine& line);
    /// Ends the tick.
    Result<FramePtr> frame(Tick tick);

private:
    struct Brain : MindDraft {
        std::vector<LogLine::Force> forces;
        std::optional<Intent> intent;
        /// As the last tick left them.
        std::vector<NodeId> running;
        Decision decision;
        std::optional<Decision> stated;
        bool reported = false;
        bool available = true;
    };

    struct Occupant {
        Member member;
        Entity entity;
        /// Null unless it is an agent.
        std::unique_ptr<Brain> brain;
    };

    struct Index {
        /// They refer to the scene's own strings.
        std::unordered_map<std::string_view, Slot> slots;
        std::map<std::string, NodeId, std::less<>> nodes;
    };

    void index();
    Label labelOf(std::string_view text) const;
    Result<NodeId> nodeOf(const LogLine::Result& result, std::size_t squad);
    Occupant& addAgent(EntityId id, SquadId squad);
    Result<Occupant*> agentOf(const LogLine& line);
    Result<void> applyBody(const LogLine::Body& body, Occupant& occupant) const;
    Result<void> applyMind(const LogLine& line, Occupant& agent);
    Result<void> applyThings(const LogLine& line);
    Result<void> applyEvents(const LogLine& line);
    Result<void> applyTimes(const LogLine& line);
    void addMind(Occupant& agent, bool logHasForces, Frame& frame) const;

    LogHeader header_;
    std::vector<Index> indices_;
    std::map<std::string, Label, std::less<>> labels_;
    std::map<std::string, std::size_t, std::less<>> totalPlaces_;
    ForceShapes forceShapes_;
    std::map<EntityId, Occupant> occupants_;
    RosterPtr roster_;
    std::vector<double> totals_;
    std::vector<Event> events_;
    std::vector<double> timings_;
    std::optional<double> seconds_;
};

} // namespace botscope

// All that a JSON Lines log has said so far. What a line leaves out stays as it was.
#pragma once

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
    /// Whether the scene has every key, text, label and total of the line.
    bool knows(const LogLine& line) const;
    /// Takes a scene that `extended` has made of its own.
    void grow(std::shared_ptr<const Scene> scene);
    /// What the scene has no place for is left out.
    Result<void> apply(const LogLine& line);
    /// Ends the tick.
    FramePtr frame(Tick tick);

private:
    struct Brain {
        std::size_t squad = 0;
        std::vector<Value> values;
        std::vector<Step> steps;
        std::vector<Write> writes;
        std::vector<Force> forces;
        std::vector<Vec2> path;
        std::vector<Possession> inventory;
        /// As the last tick left them.
        std::vector<NodeId> running;
        Decision decision;
        std::optional<Decision> stated;
        bool reported = false;
        bool available = true;
    };

    struct Index {
        /// They refer to the tree's own strings.
        std::unordered_map<std::string_view, Slot> slots;
        std::map<std::string, NodeId, std::less<>> nodes;
    };

    void index();
    Label labelOf(std::string_view text) const;
    Result<NodeId> nodeOf(const LogLine::Result& result, std::size_t squad);
    Result<void> applyMind(const LogLine& line, Brain& brain);
    Result<void> applyThings(const LogLine& line);
    void complete(Brain& brain) const;

    LogHeader header_;
    std::vector<Index> indices_;
    std::map<std::string, Label, std::less<>> labels_;
    std::map<std::string, std::size_t, std::less<>> totalPlaces_;
    std::vector<Brain> brains_;
    std::vector<Entity> entities_;
    std::vector<double> totals_;
    std::vector<Event> events_;
    std::optional<Timings> timings_;
};

} // namespace botscope

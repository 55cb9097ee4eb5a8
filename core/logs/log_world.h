// All that a JSON Lines log has said so far. What a line leaves out stays as it was.
#pragma once

#include "core/logs/log_ids.h"
#include "core/logs/log_mind.h"

namespace botscope {

/// A number that a live game lets the user change.
struct Offer {
    /// The agent's id as JSON; empty for a number of the whole game.
    std::string owner;
    std::string name;
    double value = 0;

    bool operator==(const Offer&) const = default;
};

class LogWorld {
public:
    static constexpr std::size_t mostEntities = 2 * mostLogAgents + 1;
    static constexpr std::size_t mostEvents = 200'000;
    /// Of the game, and of each agent.
    static constexpr std::size_t mostOffers = 100;

    /// Both must outlive it.
    LogWorld(LogScene& scene, LogIds& ids) : scene_(scene), ids_(ids) {}

    /// Says that the log names its agents, so that a line without one does not make an agent 0.
    void noteNamedAgents() { namesAgents_ = true; }
    bool namesAgents() const { return namesAgents_; }

    /// After a further header, all that was there stays. Neither world may be of an export.
    void takeOver(const LogWorld& earlier);
    void apply(const LogLine& line, Tick tick);
    /// Ends the tick.
    Result<FramePtr> frame(Tick tick, double seconds);
    /// Ends it without a frame.
    void skipFrame(Tick tick);

    /// The game's own, and then the agent's.
    std::vector<Offer> offersOf(AgentId agent) const;

private:
    struct Occupant {
        Member member;
        Entity entity;
        LogScene::Role role;
        /// Null unless it is an agent.
        std::unique_ptr<LogMind> mind;
        /// As the log spells them. The target may not have come yet.
        std::string id;
        std::string target;
        bool hasOwnRadius = false;
        bool hasOwnName = false;
        /// The last tick in which a line was about it, or in which it acted.
        Tick mentioned;
        /// It is in this tick's frame, and in no later one.
        bool leaves = false;
        std::vector<Offer> offers;
    };

    struct PendingEvent {
        Event event;
        std::string actor;
        std::string target;
        bool hasFrom = false;
        bool hasAt = false;
    };

    bool exact() const { return scene_.header().exact; }
    /// For a total that has not been logged yet.
    double unknownTotal() const { return exact() ? 0 : std::numeric_limits<double>::quiet_NaN(); }
    void setTotal(std::string_view name, double value);
    /// In an export, each id is the entity's number.
    EntityId numberOf(std::string_view id, bool isThing);
    EntityId find(std::string_view id) const;
    Occupant* occupantOf(std::string_view id, bool isThing, bool comes);
    std::string_view agentIdOf(const LogLine& line) const;
    void applyAgent(const LogLine& line, std::string_view id, Tick tick);
    void assignSquad(const LogLine& line, Occupant& agent);
    void applyBody(const LogLine::Body& body, Occupant& occupant, bool isThing);
    void applyMeters(const LogLine::Body& body, Occupant& occupant, bool isThing);
    void applyThing(const LogLine::Thing& said, Tick tick);
    void applyEvents(const LogLine& line, std::string_view speaker);
    void applyTimes(const LogLine& line);
    void applyOffers(const LogLine& line, const std::string& owner, std::vector<Offer>& offers);
    void removeWhoHasLeft(Tick tick);
    std::vector<Event> takeEvents();

    LogScene& scene_;
    LogIds& ids_;
    bool namesAgents_ = false;
    std::map<EntityId, Occupant> occupants_;
    RosterPtr roster_;
    std::vector<double> totals_;
    std::vector<Offer> offers_;

    // Of the tick that is being gathered.
    std::vector<PendingEvent> events_;
    std::vector<double> timings_;
    bool reset_ = false;
};

} // namespace botscope

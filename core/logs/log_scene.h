// The scene of a log, which grows as lines name new kinds, teams, keys, layers and states.
//
// Each lookup adds what is not there yet. Past a limit it warns, and gives none.
#pragma once

#include "core/logs/log_header.h"

#include <unordered_map>

namespace botscope {

/// Lets a map with strings for its keys be asked with a view.
struct TextHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the library looks for this name.
};
template <class T>
using ByName = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

class LogScene {
public:
    /// Each scene is stored whole, so a log may have only so many.
    static constexpr int mostGrowths = 1000;
    static constexpr std::size_t mostKeys = 4000;
    static constexpr std::size_t mostSquads = 1000;

    /// What the agents of a squad have in common.
    struct Role {
        /// Null if they have none.
        std::shared_ptr<const Tree> tree;
        TeamId team;
        KindId kind{0};

        auto operator<=>(const Role&) const = default;
    };

    /// The warnings must outlive it.
    LogScene(LogHeader header, LogWarnings& warnings);

    const LogHeader& header() const { return header_; }
    LogWarnings& warnings() const { return *warnings_; }
    /// Its trees lack the keys that only lines have named.
    const Scene& draft() const { return draft_; }
    /// For a frame. It is the same object until something is added.
    const std::shared_ptr<const Scene>& current();

    void setRate(TickRate rate) { draft_.rate = rate; }
    /// Makes the world large enough, unless the header has given its size.
    void include(Vec2 place);

    KindId kindOf(const LogLine::Entry& entry, bool isOfThing);
    TeamId teamOf(std::string_view key);
    /// Metres.
    double radiusOf(KindId kind, TeamId team) const;
    /// Gives the event its kind, and its label if that is what names it. False if there is no room for it.
    bool classify(std::string_view name, Event& event);
    Label labelOf(std::string_view text);
    LayerId layerOf(std::string_view key);
    std::optional<std::size_t> totalOf(std::string_view name);
    /// The scene's meter for one of `meterKeys`.
    std::optional<std::size_t> meterOf(std::size_t key);
    /// Each declares what a line needs that has a path or forces, the time of its tick, or the times of its phases.
    void needSteering();
    void needPhases(bool ofEngine);

    /// A tree that cannot be read is a warning. `json` is the tree's.
    void addTree(std::string_view name, std::string_view json);
    /// After a look ahead, only the header's have their names.
    void forgetLaterTrees();
    /// Null, with a warning, if there is none of that name.
    std::shared_ptr<const Tree> treeCalled(std::string_view name) const;
    /// For an agent that reports nodes without naming its tree. Null unless there is just one.
    std::shared_ptr<const Tree> onlyTree() const { return trees_.size() == 1 ? trees_.begin()->second : nullptr; }
    /// What the header says of the agent with that number.
    Role plannedRoleOf(EntityId agent);
    SquadId squadOf(const Role& role);

    const std::vector<std::string>& keysOf(SquadId squad) const { return squads_[squad.index()].keys; }
    Slot slotOf(SquadId squad, std::string_view key, ValueType type);
    /// Whether the squad has that key for an option's score, or has room for it.
    bool takesScore(SquadId squad, std::string_view key) const;
    /// For the texts of agents without a tree.
    const Lexicon& plainLexicon() const { return plainLexicon_; }
    /// None, with a warning, unless it is exactly one node of the squad's tree.
    NodeId nodeOf(SquadId squad, const LogLine::Entry& node);
    /// So that each is told of again.
    void forgetWrongNames();
    /// `from` is empty for an agent's first state.
    void noteState(SquadId squad, std::string_view from, std::string_view to);
    void noteOption(SquadId squad, std::string_view name);

private:
    struct SquadIndex {
        std::vector<std::string> keys;
        ByName<Slot> slotsByKey;
        /// Those that have held a number.
        std::vector<bool> numeric;
        ByName<NodeId> nodes;
    };

    void startTables();
    void addSquad(Squad squad);
    /// Whether a table of that size can take another entry. If so, the scene counts as changed.
    bool grows(std::size_t size = 0, std::size_t most = mostTableEntries);
    Result<NodeId> findNode(const Tree& tree, const LogLine::Entry& node) const;
    void fitBounds();

    LogHeader header_;
    LogWarnings* warnings_;
    Scene draft_;
    std::shared_ptr<const Scene> current_;
    bool changed_ = true;
    int growths_ = 0;
    int growthsForLabels_ = 0;
    /// Of all places so far.
    std::optional<Rect> extent_;

    std::vector<SquadIndex> squads_;
    std::map<Role, SquadId> roles_;
    std::map<std::string, std::shared_ptr<const Tree>, std::less<>> trees_;
    /// By name and JSON.
    std::map<std::pair<std::string, std::string>, Result<std::shared_ptr<const Tree>>> compiled_;
    Lexicon plainLexicon_;
    ByName<Label> labels_;
    ByName<std::size_t> totals_;
    std::array<std::optional<std::size_t>, mostMeters> meters_;
};

} // namespace botscope

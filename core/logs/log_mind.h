// All that a log has said of one agent's mind. What a line leaves out stays as it was.
#pragma once

#include "core/logs/log_scene.h"

namespace botscope {

class LogMind {
public:
    /// Of one agent's results in a tick.
    static constexpr std::size_t mostSteps = 200'000;
    /// That stand at a time.
    static constexpr std::size_t mostShapes = 10'000;
    static constexpr std::size_t mostChoices = 64;

    /// The scene must outlive it.
    LogMind(LogScene& scene, SquadId squad) : scene_(scene), squad_(squad) {}

    /// It keeps its values. If the tree is another, it forgets all that refers to nodes.
    void moveTo(SquadId squad);
    /// Takes the values and the state that the agent had before a further header.
    void takeOver(const LogMind& earlier);
    void apply(const LogLine& line, Tick tick);
    bool hasForces() const { return !forces_.empty(); }

    /// Adds the mind of the frame's last entity, and gets ready for the next tick. The frame's texts are left to the
    /// caller.
    void addTo(Frame& frame, bool logHasForces);
    /// In place of that, forgets what only this tick has.
    void endTick();
    const Texts& texts() const { return lists_.texts; }

private:
    /// A value that a node gives with its result. It waits here until the order of the steps is settled.
    struct PendingNote {
        Step step;
        /// Those of one result have the same.
        std::size_t result = 0;
        Value value;
        NoteRole role = NoteRole::Carried;
        bool isTaken = false;
    };
    struct StandingChoice {
        Choice head;
        std::vector<ChoiceOption> options;
        std::vector<ScorePart> parts;
    };
    struct StandingShape {
        DebugShape look;
        std::vector<double> numbers;
        Tick drawnAt;
        /// How long it stays, and from its first frame on, until when.
        std::optional<double> seconds;
        std::optional<double> until;
    };

    const Tree* tree() const { return scene_.draft().squad(squad_).tree.get(); }
    Value valueOf(const LogLine::Datum& datum);
    TextKey keyOf(std::string_view text);
    void setValue(std::string_view key, const LogLine::Datum& datum);
    /// `lists` are those of an agent of that squad of that scene.
    void takeValues(const LogScene& scene, SquadId squad, const MindDraft& lists);
    void forgetScores(const StandingChoice& choice);
    void applyNodes(const LogLine& line);
    void applyExported(const LogLine& line);
    void applyChoice(const LogLine::Choice& said, Tick tick);
    void applyDrawings(std::span<const LogLine::Drawing> drawings, Tick tick);
    void beginActivity(std::string_view name, bool isState, Tick tick);

    void decide(Tick tick);
    void attachNotes();
    void listChoices();
    void listShapes(double seconds);
    /// Tells whether any of them takes the agent somewhere.
    bool addForces(Frame& frame, Mind& mind) const;

    LogScene& scene_;
    SquadId squad_;
    MindDraft lists_;
    bool textsChanged_ = false;

    std::vector<PendingNote> notes_;
    std::vector<StandingChoice> choices_;
    bool choicesChanged_ = false;
    std::vector<StandingShape> shapes_;
    bool shapesChanged_ = false;

    std::vector<LogLine::Force> forces_;
    std::optional<Intent> intent_;
    /// As the last tick left them.
    std::vector<NodeId> running_;
    Decision decision_;
    /// What an export says, in place of what would be inferred.
    std::optional<Decision> stated_;
    std::int32_t statedSinceThought_ = 0;
    /// Whether a line of this tick has had nodes, and the last tick in which one did.
    bool reported_ = false;
    std::optional<Tick> thoughtAt_;
    bool unordered_ = false;
    bool available_ = true;
};

} // namespace botscope

// What a breakpoint waits for and a search looks for: an expression about one agent in one frame.
//
// It is a script without assignments. Besides keys and rules it can name `tick`, totals and times, and can ask
// started(NODE), running(NODE), succeeded(NODE), failed(NODE), halted(NODE), event(KIND), actor_of(KIND) and
// target_of(KIND).
// lost(POINT) holds when another team takes that point.
// score(OPTION) is the score of an option of a Utility. Of a log, `state` is the name of the state, and `started` and
// `running` also take a state or an option.
#pragma once

#include "core/frame/frame_parts.h"
#include "core/recording/series.h"

namespace botscope {

enum class Question : std::uint8_t {
    Started,
    Running,
    Succeeded,
    Failed,
    Halted,
    Event,
    ActorOf,
    TargetOf,
    Lost,
    Score
};
constexpr Names<Question, 10> questionNames{
    {"started", "running", "succeeded", "failed", "halted", "event", "actor_of", "target_of", "lost", "score"}};

/// "started('Run away')".
std::string conditionText(Question question, std::string_view subject);

/// The map's point that is taken in that event, if it is of such a kind. Else null.
const MapObject* pointTakenIn(const Event& event, const Scene& scene);

/// Compiled for one scene. It keeps working memory, so each thread needs its own.
class Condition {
public:
    /// A name that the scene lacks is no error here: it reads as not set, and is listed in `unknown`.
    static Result<Condition> compile(std::string_view text, const Scene& scene);
    /// Fails also for a name that none of the scenes has.
    static Result<void> check(std::string_view text, std::span<const std::shared_ptr<const Scene>> scenes);

    /// `before` is the frame of the tick before; null if there is none. What rests on decisions that a spectator was
    /// not sent never holds.
    bool holds(const Frame& frame, const Frame* before, AgentId agent);
    FrameParts partsRead() const { return parts_; }
    /// Whether it asks more of an agent than its body shows.
    bool readsDecisions() const;
    /// Whether it can hold only in a tick that has an event.
    bool needsEvent() const;
    /// The points whose loss it asks about. One may be listed more than once.
    std::vector<ObjectId> pointsAsked() const;

private:
    struct Input {
        enum class Source : std::uint8_t { Unknown, Key, Tick, Time, State, Series, Question };

        Source source = Source::Unknown;
        Slot key;
        std::optional<Sampler> series;
        Question question = Question::Started;
        std::vector<NodeId> nodes;
        /// The state or the option that the question may be about as well; empty if the agents have none.
        std::string activity;
        /// None for one that never happens here.
        EventKindId event;
        /// An event that another program has named may also be of this kind, with its name as its label.
        EventKindId labelledKind;
        Label label = 0;
        /// The points that `lost` is about.
        std::vector<ObjectId> points;
        /// Of a key that the agent's body shows too, such as its health.
        std::optional<Gauge> shown;

        bool isDecision() const;
    };

    struct Program {
        Script script;
        std::vector<Input> inputs;
    };

    struct Compiler;

    static Value read(const Input& input, const Frame& frame, const Frame* before, AgentId agent);

    /// One for each squad.
    std::vector<Program> programs_;
    /// The names that no squad has, each with its complaint.
    std::map<std::string, Message> unknown_;
    FrameParts parts_ = FrameParts::least();
    std::vector<Value> values_;
};

} // namespace botscope

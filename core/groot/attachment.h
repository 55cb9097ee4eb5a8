// Records a running BehaviorTree.CPP program through its Groot2 port, and stops and forces its nodes. It works on a
// thread of its own. Each start of the program is a run.
#pragma once

#include "core/groot/hooks.h"
#include "core/groot/program_recorder.h"

#include <thread>

namespace botscope::groot {

struct AttachOptions {
    Address address;
    /// It is called on another thread.
    MakeRecording makeRecording;
    Declarations declarations;
    Patience patience;
};

struct AttachWishes {
    /// Breakpoints outlast a restart with the same tree. Forced results do not.
    NodeHooks hooks;
    /// Whether the program stops before each tick.
    bool paused = false;
    /// Lets it go on once from where it stands. With Idle, that node is ticked as usual.
    std::optional<Status> resume;
};

struct AttachReport {
    enum class State : std::uint8_t { Calling, Attached, Slow, Lost };

    State state = State::Calling;
    /// Why it is not attached. It may be empty in the first moments.
    Message trouble;
    /// That of the latest run. Null before the first.
    std::shared_ptr<const Tree> tree;
    AttachWishes wishes;
    /// Those that the program has.
    NodeHooks installed;
    /// The node before which the program stands, if it does.
    NodeId stoppedAt;
    /// Its errors are what has ended the attachment.
    RecordingProgress progress;
    bool finished = false;
};

/// Any thread may use it.
class Attachment {
public:
    explicit Attachment(AttachOptions options);

    const Address& address() const { return options_.address; }
    AttachReport takeReport();
    void wish(const std::function<void(AttachWishes&)>& change);
    /// The program is paused as soon as can be after one of these begins to hold.
    void breakOn(std::vector<Watch> breakpoints) { recorder_.breakOn(std::move(breakpoints)); }

    /// Removes the hooks and completes the recording, without waiting. The last report says so.
    void leave() { thread_.request_stop(); }
    /// Leaves, and waits for that.
    void stop() { thread_ = {}; }

private:
    using Time = std::chrono::steady_clock::time_point;

    /// One start of the program.
    struct Program {
        std::string publisher;
        std::string xml;
        Hooks hooks;
        std::string blackboardNames;
        /// A time of the program's clock that had passed at a moment of ours.
        std::int64_t knownTime = 0;
        Time knownAt;
        Time nextSample;
        /// When it last had all the hooks that are wanted.
        Time hookedAt;
        bool areStatusesKnown = false;
        bool hasLostChanges = false;
    };

    void run(const std::stop_token& stop);
    /// Until there is trouble.
    Answer<void> converse(Conversation& conversation, const std::stop_token& stop);
    Answer<void> greet(Conversation& conversation);
    Answer<void> beginProgram(Conversation& conversation, const std::string& xml);
    Answer<void> obey(Conversation& conversation);
    /// Tells how many changes have come.
    Answer<std::size_t> fetch(Conversation& conversation);
    Answer<Batch> askForChanges(Conversation& conversation);
    Answer<void> addSample(Conversation& conversation, Batch& batch);
    void part(Conversation& conversation, bool isAnswering);

    void publish(AttachReport::State state, Message trouble = {});
    void warnOnce(Message cause);

    AttachOptions options_;
    ProgramRecorder recorder_;
    /// Only the thread uses it.
    std::optional<Program> program_;

    std::mutex mutex_;
    AttachReport report_;
    Diagnostics warnings_;

    std::jthread thread_;
};

} // namespace botscope::groot

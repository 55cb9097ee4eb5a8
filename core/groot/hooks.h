// Keeps the hooks in a program as the user wants them, and knows at which of them the program stands.
#pragma once

#include "core/groot/conversation.h"
#include "core/logs/library_run.h"

namespace botscope::groot {

using NodeHooks = std::map<NodeId, NodeHook>;

class Hooks {
public:
    explicit Hooks(std::vector<std::uint16_t> uids) : uids_(std::move(uids)) {}

    /// Removes the hooks that an earlier debugger has left. The library switches them on again for whoever attaches, so
    /// they would block the program unseen. Tells how many there were.
    Answer<std::size_t> removeLeftovers(Conversation& conversation);
    /// Inserts and removes hooks. A breakpoint waits until its announcement would be heard.
    Answer<void> update(Conversation& conversation, const NodeHooks& wanted);
    /// Lets the program go on from its breakpoint. With Idle, the node is ticked as usual.
    Answer<void> resume(Conversation& conversation, Status forced);
    /// Sends the removal of each, without waiting.
    void removeAll(Conversation& conversation);

    /// The results that have been forced throughout the time since the last call, or once in it.
    std::vector<ForcedResult> takeForced();

    const NodeHooks& installed() const { return installed_; }
    /// None while the program runs.
    NodeId stoppedAt() const { return stoppedAt_; }

private:
    std::vector<std::uint16_t> uids_;
    /// Each counts from the moment that it is asked for, since the program may have it even if its reply is lost.
    NodeHooks installed_;
    NodeHooks installedAtLastCall_;
    std::vector<ForcedResult> givenOnce_;
    NodeId stoppedAt_;
};

} // namespace botscope::groot

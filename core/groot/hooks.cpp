#include "core/groot/hooks.h"

namespace botscope::groot {

Answer<std::size_t> Hooks::removeLeftovers(Conversation& conversation) {
    const auto listed = conversation.ask(Request::ListHooks);
    RETURN_IF_TROUBLED(listed);
    const std::vector<ListedHook> hooks = parseHooks(listed->payload);
    for (const ListedHook& hook : hooks) {
        RETURN_IF_TROUBLED(conversation.ask(Request::RemoveHook, removalOf(hook.uid, hook.position)));
    }
    installed_.clear();
    stoppedAt_ = {};
    return hooks.size();
}

Answer<void> Hooks::update(Conversation& conversation, const NodeHooks& wanted) {
    // A hook that forces a result is announced too, and stops nothing.
    for (const std::uint16_t uid : conversation.link().takeArrivals()) {
        for (const auto& [node, hook] : installed_) {
            if (hook == NodeHook::Break && uids_[node.index()] == uid) {
                stoppedAt_ = node;
            }
        }
    }
    for (const auto& [node, hook] : NodeHooks(installed_)) {
        if (const auto kept = wanted.find(node); kept == wanted.end() || kept->second != hook) {
            RETURN_IF_TROUBLED(conversation.ask(Request::RemoveHook, removalOf(uids_[node.index()], 0)));
            installed_.erase(node);
            stoppedAt_ = stoppedAt_ == node ? NodeId() : stoppedAt_;
        }
    }
    for (const auto& [node, hook] : wanted) {
        const bool canInsert =
            node.index() < uids_.size() && (hook != NodeHook::Break || conversation.link().subscribe());
        if (canInsert && installed_.emplace(node, hook).second) {
            RETURN_IF_TROUBLED(conversation.require(Request::InsertHook, insertionOf(uids_[node.index()], hook)));
        }
    }
    return {};
}

/// The library would remember an unlocking that comes too early, and pass the next stop.
Answer<void> Hooks::resume(Conversation& conversation, Status forced) {
    if (const NodeId node = std::exchange(stoppedAt_, {}); node.valid()) {
        RETURN_IF_TROUBLED(conversation.ask(Request::Unlock, unlockingOf(uids_[node.index()], forced)));
        if (isFinished(forced)) {
            givenOnce_.push_back({node, forced, true});
        }
    }
    return {};
}

std::vector<ForcedResult> Hooks::takeForced() {
    std::vector<ForcedResult> results = std::exchange(givenOnce_, {});
    for (const auto& [node, hook] : std::exchange(installedAtLastCall_, installed_)) {
        if (const auto still = installed_.find(node);
            hook != NodeHook::Break && still != installed_.end() && still->second == hook) {
            results.push_back({node, hook == NodeHook::Succeed ? Status::Success : Status::Failure});
        }
    }
    return results;
}

void Hooks::removeAll(Conversation& conversation) {
    for (const auto& [node, hook] : std::exchange(installed_, {})) {
        conversation.tell(Request::RemoveHook, removalOf(uids_[node.index()], 0));
    }
    stoppedAt_ = {};
}

} // namespace botscope::groot

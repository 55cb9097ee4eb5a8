// The messages of BehaviorTree.CPP's Groot2 port. docs/behaviortree-cpp.md says which of them Botscope uses.
#pragma once

#include "core/logs/library_frames.h"
#include "core/logs/status_change.h"

namespace botscope::groot {

constexpr std::uint16_t usualPort = 1667;
/// The library keeps no more between two requests, so a reply of so many has probably lost some.
constexpr std::size_t keptChanges = 1000;
constexpr std::size_t largestReplyMebibytes = 32;

enum class Request : char {
    Tree = 'T',
    Statuses = 'S',
    Blackboards = 'B',
    Recording = 'r',
    Changes = 't',
    InsertHook = 'I',
    RemoveHook = 'R',
    ListHooks = 'D',
    Unlock = 'U',
};

/// What happens just before a node would be ticked.
enum class NodeHook : std::uint8_t { Break, Succeed, Fail };

struct Address {
    std::string host;
    std::uint16_t port = usualPort;

    /// "robot:1667", "[::1]:1667", or a host alone.
    static Result<Address> parse(std::string_view text);
    std::string text() const { return host + ":" + std::to_string(port); }
};

struct Reply {
    /// It is new whenever the program has started again, or has loaded another tree.
    std::string publisher;
    std::string payload;
    /// Set in place of both, if the program has refused the request: its reason.
    std::optional<std::string> refusal;
};

std::string headerOf(Request request, std::uint32_t id);
/// `header` is that of the request which it must answer.
Result<Reply> parseReply(std::vector<std::string> frames, std::string_view header);

Result<std::vector<StatusChange>> parseChanges(std::string_view payload);
/// The UIDs of the nodes that are running.
Result<std::vector<std::uint16_t>> parseRunning(std::string_view payload);
/// A list, and an object other than a point, is kept as text.
Result<BlackboardSample> parseBlackboards(std::string_view payload, std::span<const BtLogTree::Blackboard> boards);
/// The UID of the node at whose hook the program has arrived.
std::optional<std::uint16_t> parseArrival(std::span<const std::string> frames);

struct ListedHook {
    std::uint16_t uid = 0;
    /// 0 before the node is ticked, and 1 after.
    int position = 0;
};

/// What cannot be read is left out.
std::vector<ListedHook> parseHooks(std::string_view payload);

std::string insertionOf(std::uint16_t uid, NodeHook hook);
std::string removalOf(std::uint16_t uid, int position);
/// With Idle, the node is ticked as usual.
std::string unlockingOf(std::uint16_t uid, Status forced);

} // namespace botscope::groot

// What sources need for making frames, and readers for trusting them.
#pragma once

#include "core/frame/frame.h"
#include "core/frame/frame_parts.h"

namespace botscope {

/// Puts the entities into a frame, with their ids and names.
class FrameBuilder {
public:
    /// `last` is the roster of the frame before, or null.
    FrameBuilder(Frame& frame, RosterPtr last) : frame_(frame), roster_(std::move(last)) {}

    /// Entities must be added in the order of their ids.
    void add(EntityId id, const Entity& entity, std::string_view name = {}, SquadId squad = {}) {
        roster_.add(id, squad, name);
        frame_.entities.push_back(entity);
    }
    void add(const Member& member, const Entity& entity) {
        roster_.add(member.id, member.squad, member.name, member.key);
        frame_.entities.push_back(entity);
    }
    /// Gives the frame its roster.
    void finish() { frame_.roster = roster_.finish(); }

private:
    Frame& frame_;
    RosterBuilder roster_;
};

/// Puts the draft's lists into the frame's pools, for that mind. The draft's texts are left to the caller.
void storeLists(const MindDraft& draft, Mind& mind, Frame& frame);
/// Copies a mind's lists, and the texts that they use.
MindDraft draftOf(const Frame& frame, const Mind& mind);
/// Forgets the texts that none of its lists refers to.
void dropUnusedTexts(MindDraft& draft);

void roundDrawnValues(Frame& frame);
/// The bytes that its lists, its roster and its texts take in memory.
std::size_t unfoldedBytes(const Frame& frame);

/// Whether every index in the roster and the minds is in range. A frame from a file or a peer must pass this.
bool mindsFitScene(const Frame& frame);
/// The same for all of a frame that has those parts.
bool fitsScene(const Frame& frame, FrameParts parts = {});
bool fitsScene(const Entity& entity, const Scene& scene);
bool fitsScene(const Event& event, const Scene& scene);
bool fitsScene(const Roster& roster, const Scene& scene);

} // namespace botscope

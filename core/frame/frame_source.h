// Where the frames of a run come from: a simulation, a file, another program's log, a live game, or a host.
//
// Views ask the source what it is doing and what it can do. One thread owns a source and makes all calls to it; a
// source that works in the background has a thread of its own, which only adds to the recording.
//
// The defaults describe a run that is over, so a source overrides only what it has to add.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/tick.h"
#include "core/frame/frame.h"
#include "core/frame/watch.h"

#include <functional>
#include <memory>
#include <optional>

namespace botscope {

class Recording;

class FrameSource {
public:
    FrameSource() = default;
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    virtual ~FrameSource() = default;

    /// Takes over what has happened in the background. The owner calls it several times a second.
    virtual void poll() {}

    /// Null until the first frame has come. It changes when the other side begins another run.
    virtual std::shared_ptr<Recording> recording() const = 0;
    /// Whether no more frames can follow.
    virtual bool finished() const { return true; }
    /// The tick that the other side stands at, while the recording grows without being asked to. It may lie past the
    /// recording's end.
    virtual std::optional<Tick> edge() const { return std::nullopt; }
    /// Whether the user has come to see what happens now, so that playback should begin at the edge.
    virtual bool startsAtEdge() const { return false; }
    /// Whether frames come in bursts, which playback evens out by staying a moment behind the edge.
    virtual bool comesInBursts() const { return true; }

    /// Whether the user starts each of its runs, and so wants to see it even while another is on show.
    virtual bool showsEachRun() const { return false; }
    /// Whether the other side begins a run with each edit of its map, so that a brief one is not worth keeping.
    virtual bool beginsRunsOnEdits() const { return false; }

    /// A sentence for the user; empty if there is nothing to say.
    virtual Message status() const = 0;
    /// The warnings and errors so far. Of a source that has finished without a recording, they tell why.
    virtual Diagnostics problems() const { return {}; }

    /// Empty if the run can be branched.
    virtual Message whyNoBranch() const = 0;
    /// Whether it makes frames on request, through `runUpTo`.
    virtual bool canGoOn() const { return false; }
    /// Asks for frames up to a tick, in place of any earlier request. `reached` may be called on any thread, when they
    /// are there or the run has ended.
    virtual void runUpTo(Tick /*tick*/, const std::function<void()>& /*reached*/) {}
    /// Tells which agent the user looks at, for a source that can afford the details of only one.
    virtual void focusOn(AgentId /*agent*/) {}

    // For another program that allows control. While it is paused, `runUpTo` steps it.
    virtual void pauseOtherSide() {}
    virtual void resumeOtherSide() {}
    virtual bool isOtherSidePaused() const { return false; }
    /// It pauses on the tick at which one of these begins to hold.
    virtual void breakOn(const std::vector<Watch>& /*breakpoints*/) {}

    /// Stops listening to the other side. The recording keeps what has come.
    virtual void stop() {}

    /// The user's file that it reads; empty if there is none.
    virtual Path file() const { return {}; }
    /// Whether closing the run would lose frames that no file of the user's holds.
    virtual bool holdsOnlyCopy() const { return true; }
    /// The label of a command that opens the file again, if that has something new; otherwise empty.
    virtual Message reopenLabel() const { return {}; }
};

} // namespace botscope

// One entry of the window's list of runs.
#pragma once

#include "core/frame/frame_source.h"
#include "core/recording/recording.h"
#include "core/run/setup.h"
#include "widgets/session/map_document.h"

namespace botscope {

/// It stays with its run while others come and go, and is never used again.
using RunId = Id<struct RunTag>;

/// What the window simulated a run from.
struct RunSetup {
    MapPtr map;
    RunOptions options;
    /// The session's count of opened maps and changes to the options, at that time.
    std::uint64_t revision = 0;

    bool operator==(const RunSetup&) const = default;
};

struct Run {
    /// The source must have a recording.
    static Run of(std::shared_ptr<FrameSource> source, const QString& title);

    /// Whether a file of the user's holds it, with the bookmarks that it has now.
    bool isSaved() const;
    /// Whether playing it gives the other's frames again.
    bool repeats(const Run& other) const;
    /// What the names of files that are made from it start with.
    QString baseName() const;

    std::shared_ptr<FrameSource> source;
    std::shared_ptr<Recording> recording;
    /// What the list calls it. No two runs have the same.
    QString title;
    /// What the window's title and exported files call it: the title that its family began with.
    QString name;
    /// Nothing for a run that comes from elsewhere. A branch has that of the run that it was made of.
    std::optional<RunSetup> setup;

    RunId id;
    /// The first of the runs that show one world: an original and its branches, or all that one source has given.
    RunId family;
    /// Of a branch, the run that it was made of, which may have been closed since.
    RunId parent;
    /// Of a branch, the last tick that it shares with that run.
    std::optional<Tick> fork;
    /// Of a branch that was changed again at its end, its title before that. `fork` is then the tick of the last
    /// change.
    QString earlierTitle;

    /// The run that it is compared with while it is on show.
    RunId rival;
    /// Where the cursor stood when the user turned to another run.
    Tick cursor;
    /// The greater, the more recently it was on show.
    std::uint64_t lastShown = 0;

    /// The bookmarks of the last copy that the user saved; nothing if there is no such copy.
    std::optional<Bookmarks> savedBookmarks;
    /// Whether the last change of its bookmarks could not be written to the recording's own file.
    bool hasUnwrittenBookmarks = false;
};

} // namespace botscope

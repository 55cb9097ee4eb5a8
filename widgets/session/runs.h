// Every run that the window has opened, with the one on show and the one that it is compared with.
//
// A run stays until the user closes it. A new one replaces only what is no loss: a simulation that was never played,
// one that the new run repeats exactly, and an earlier reading of a file that still holds it. Of the runs that one
// source begins, the oldest go too, and a host's brief ones. None of this touches a branch, or a run that the user has
// worked on.
#pragma once

#include "core/frame/intervention.h"
#include "widgets/session/playback.h"
#include "widgets/session/run.h"

namespace botscope {

class Runs : public QObject {
    Q_OBJECT

public:
    /// How many of the earlier runs of one followed source are kept, besides those that the user has worked on. Each
    /// takes a file, and a host can begin new ones for as long as the window is left alone.
    static constexpr std::size_t mostEarlierRuns = 32;

    explicit Runs(Playback& playback, QObject* parent = nullptr);

    /// Each family stands together, the oldest first. Pointers and references to runs last until the list changes.
    const std::vector<Run>& all() const { return runs_; }
    /// Null if it has been closed.
    const Run* find(RunId id) const;
    /// Null if there is none.
    const Run* shown() const { return find(shown_); }
    /// Of the runs that pass the test, the one that was last on show; null if none passes.
    const Run* lastShown(const std::function<bool(const Run&)>& passes) const;
    /// Whether there is any besides the one on show.
    bool hasOthers() const { return runs_.size() > (shown() != nullptr ? 1U : 0U); }
    bool hasBranches(RunId id) const;

    /// Shows a new run.
    void add(Run run, Tick cursor = {});
    /// Shows the source's run as soon as it has a frame, and lists each further run that it begins.
    void follow(std::shared_ptr<FrameSource> source, const QString& title);
    /// Stops a source that is followed. Its runs stay.
    void stop(FrameSource& source);
    /// Within a family, and between rivals, the cursor stays. Any other run is shown as it was left.
    void show(RunId id);
    void showNothing();
    /// Without a question. Its branches stay, and a source that still adds to it is stopped.
    void close(RunId id);
    /// Tells the sources which agent the user looks at.
    void focusOn(AgentId agent);
    /// Tells them where to stop, if they can.
    void breakOn(std::vector<Watch> breakpoints);

    /// The bookmarks are kept even if they cannot be written to the run's file.
    Result<void> setBookmarks(RunId id, Bookmarks bookmarks);
    /// The user has saved a copy of the run, which had these bookmarks then.
    void markSaved(RunId id, Bookmarks bookmarks);

    /// Goes on from the cursor with these changes, and shows the first frame that has them. The original is kept.
    /// The branch is simulated up to `ahead` before it is shown.
    void branch(std::vector<Intervention> changes, Tick ahead = {});
    /// As `branch`, of any run and from any tick. If the run has that branch already, that one is shown.
    void showBranch(RunId original, Tick fork, std::vector<Intervention> changes, Tick ahead);
    void cancelBranch() { branching_.cancel(); }
    bool busy() const { return branching_.busy(); }
    /// For the branches that are made from now on.
    void usePlugins(PluginLeaves plugins) { plugins_ = std::move(plugins); }
    const PluginLeaves& plugins() const { return plugins_; }

    /// Null if there is none.
    const Run* rival() const;
    /// An invalid id ends the comparison.
    void compareWith(RunId id);
    /// Lists a run without showing it, and compares the one on show with it.
    void addRival(Run run);
    /// At the cursor; null if there is none, or not yet.
    FramePtr rivalFrame() const;

Q_SIGNALS:
    /// The list, the run on show or its rival has changed.
    void changed();
    /// Before `changed`, when another run is on show for any reason but branching.
    void switched();
    /// The last run has been closed.
    void emptied();
    /// A run has been added whose source reads this file.
    void fileOpened(const botscope::Path& file);
    void bookmarksChanged();
    /// The source of the run on show has something else to say.
    void statusChanged();
    /// A source that was followed has ended without a frame.
    void failed(const QString& title, const botscope::Diagnostics& errors);
    /// The rival's frame at the cursor may have come.
    void rivalAdvanced();
    void busyChanged();
    /// With the warnings, if any.
    void branched(const botscope::Diagnostics& warnings);
    void refused(const botscope::Diagnostics& errors);

private:
    /// A source that can still begin a run.
    struct Followed {
        std::shared_ptr<FrameSource> source;
        QString title;
        /// Its newest run; invalid before its first frame.
        RunId run;
    };

    /// What the views last heard of the source on show.
    struct Reading {
        Tick lastTick;
        bool finished = true;
        Message status;
        std::size_t problems = 0;
    };

    Run& at(RunId id);
    RunId insert(Run run);
    QString unusedTitle(const QString& wanted) const;
    /// Whether the user has put nothing into it: it is no branch, and has neither bookmarks nor branches.
    bool isPlain(const Run& run) const;
    void dropWhere(const std::function<bool(const Run&)>& test);
    void dropUnplayed();
    void retireReadersOfSameFile(const Run& successor);
    void putOnShow(RunId id, Tick cursor);
    void switchTo(RunId id, Tick cursor);

    // Keeping up with the sources, in runs_following.cpp.
    void poll();
    void takeNewRun(Followed& followed);
    void thinOutEarlierRuns(const Followed& followed);
    Reading readShown() const;

    // Branches and rivals, in runs_branching.cpp.
    void takeBranch(Run branch, bool replacesShown);
    void driveRival();
    void announceRival() { Q_EMIT rivalAdvanced(); }

    Playback& playback_;
    std::vector<Run> runs_;
    RunId shown_;
    std::uint32_t runsAdded_ = 0;
    std::uint64_t timesShown_ = 0;

    std::vector<Followed> followed_;
    AgentId focus_{0};
    std::vector<Watch> breakpoints_;
    Reading reading_;
    QTimer polling_;

    /// The changes of the branch that is being made.
    std::vector<Intervention> waiting_;
    PluginLeaves plugins_;
    bool playAfterwards_ = false;
    BackgroundTask branching_;
};

} // namespace botscope

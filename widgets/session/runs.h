// The run on show, the branches that were made of it, and the one that it is compared with.
#pragma once

#include "core/frame/intervention.h"
#include "widgets/session/playback.h"

namespace botscope {

struct Run {
    std::shared_ptr<Recording> recording;
    /// Null for a file.
    std::shared_ptr<LiveRun> live;
    QString title;
    /// Of a branch, the last tick that it shares with the run that it was made of.
    std::optional<Tick> fork;
};

class Runs : public QObject {
    Q_OBJECT

public:
    explicit Runs(Playback& playback, QObject* parent = nullptr);

    /// Drops all others. One without a recording shows nothing.
    void reset(Run run);
    /// Shows a run that comes after these. Of them, the last few that are longer than a moment are kept.
    void succeed(Run run, Tick cursor = {});
    void retitle(const Recording& recording, const QString& title);
    /// Takes a run off the list. `succeed` must follow.
    void forget(const Recording& recording);
    const std::vector<Run>& all() const { return runs_; }
    std::size_t shown() const { return shown_; }
    /// The cursor stays, as far as that run has it.
    void show(std::size_t index);
    /// Any but the first.
    void drop(std::size_t index);

    /// Goes on from the cursor with these changes, and shows the first frame that has them. The original is kept.
    void branch(std::vector<Intervention> changes);
    bool busy() const { return branching_.busy(); }
    /// For the branches that are made from now on.
    void usePlugins(PluginLeaves plugins) { plugins_ = std::move(plugins); }

    /// Null if there is none.
    const Run* rival() const { return rival_ ? &runs_[*rival_] : nullptr; }
    void compareWith(std::optional<std::size_t> index);
    void addRival(Run run);
    /// At the cursor; null if there is none, or not yet.
    FramePtr rivalFrame() const;

Q_SIGNALS:
    void changed();
    /// The rival's frame at the cursor may have come.
    void rivalAdvanced();
    void busyChanged();
    /// With the warnings, if any.
    void branched(const botscope::Diagnostics& warnings);
    void refused(const botscope::Diagnostics& errors);

private:
    void driveRival();
    void takeBranch(Run run, bool replacesShown);

    Playback& playback_;
    std::vector<Run> runs_;
    std::size_t shown_ = 0;
    std::optional<std::size_t> rival_;
    /// Of the branch that is being made.
    std::vector<Intervention> waiting_;
    PluginLeaves plugins_;
    bool playAfterwards_ = false;
    BackgroundTask branching_;
};

} // namespace botscope

// One window's work: a map, the options for running it, the run or recording on show, and the selection.
//
// A run keeps its own copy of the map. An edit restarts it only while nothing has been simulated; after that the run
// is marked as outdated and left for the user to restart.
#pragma once

#include "core/run/setup.h"
#include "widgets/session/map_document.h"
#include "widgets/session/runs.h"
#include "widgets/session/selection.h"

namespace botscope {

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    MapDocument& document() { return document_; }
    Playback& playback() { return playback_; }
    Runs& runs() { return runs_; }
    Selection& selection() { return selection_; }

    const RunOptions& options() const { return options_; }
    void setOptions(RunOptions options);

    /// Reads a map or a recording in the background. After a failure all is as it was.
    void open(const Path& path);
    /// Shows the run that the recording's file holds now, at the same tick. The runs that can still be read are kept.
    void reopenRecording();
    /// Reads an autosaved copy of the map that belongs at `origin`.
    void recover(const Path& copy, const Path& origin, const std::function<void()>& done);
    /// Shows a run that comes from elsewhere, as if it were a file of that name. Earlier ones of the same name are
    /// kept beside it.
    void showForeign(Run run, const QString& name);
    /// What the notice says of it. Empty unless such a run is on show.
    const QString& banner() const { return banner_; }
    void setBanner(const QString& banner);
    void openSample(const ShippedFile& sample);
    void openMap(Map map, const Path& path, Diagnostics warnings = {}, MapLoader importer = {});

    /// `work` runs in the background, takes a list for its warnings and a stop token, and gives a result. `use` gets
    /// its value and the warnings. An error is reported as `failure`.
    template <class Load, class Use>
    void load(const QString& failure, const Load& work, const Use& use) {
        const auto withWarnings = [work](const std::stop_token& stop) {
            Diagnostics warnings;
            auto result = work(warnings, stop);
            return std::pair(std::move(result), std::move(warnings));
        };
        opening_.startStoppable(withWarnings, [this, failure, use](auto outcome) {
            if (outcome.first) {
                use(std::move(*outcome.first), std::move(outcome.second));
            } else {
                Q_EMIT failed(failure, outcome.first.error());
            }
            Q_EMIT stateChanged();
        });
        Q_EMIT stateChanged();
    }
    /// Drops what is being loaded. Tells whether there was anything.
    bool cancelLoading();

    /// A new run of the map as it is now.
    void restart();
    /// As soon as the run that is being prepared is ready.
    void play();

    /// A team's tree has been edited. The run goes on with it from the cursor, and a restart uses it too.
    void reloadTree(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile);
    /// Only the second part of that. Tells whether the options are those of the run on show.
    bool useTreeOnRestart(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile);
    /// Something that the user should know, but that is no reason to interrupt. Empty takes it away.
    void setRemark(const QString& remark);
    const QString& remark() const { return remark_; }

    /// Whether the map or the options have changed since the run began.
    bool outdated() const { return outdated_; }
    /// The file of the recording on show; empty for a live run.
    const Path& recordingFile() const { return recordingFile_; }
    /// What other programs have done to that file since it was opened.
    FileChange fileChange() const { return recordingFile_.empty() ? FileChange::None : fileChange_; }
    bool busy() const { return opening_.busy() || preparing_.busy() || checking_.busy() || runs_.busy(); }
    /// Of the file that was opened, and of setting a run up with the map as it is now.
    Diagnostics problems() const;
    const std::vector<TeamDistances>& distances() const { return distances_; }

    /// What the canvas shows: the document, unless the user is watching a run of another map.
    MapPtr shownMap() const;
    /// Null while the document on show is not the run's map.
    FramePtr shownFrame() const;
    /// Brings the document on show, unless a recording is open. Tells whether it can be edited.
    bool beginEditing();

Q_SIGNALS:
    void optionsChanged();
    /// Outdated, busy, the recording's file or the problems.
    void stateChanged();
    /// Or the distances.
    void problemsChanged();
    void shownChanged();
    /// Another map or recording is on show, so views should start afresh.
    void opened();
    void fileOpened(const botscope::Path& path);
    void failed(const QString& what, const botscope::Diagnostics& errors);

private:
    struct Prepared;

    static Prepared prepare(const Map& map, const RunOptions& options, bool toRun, const std::stop_token& stop);
    void showRecording(Run run, const Path& path, Diagnostics warnings);
    void checkRecordingFile();
    void takeFindings(Prepared& prepared);
    void invalidateRun();
    void setWatching(bool watching);
    void keepSelectionValid();

    MapDocument document_;
    Playback playback_;
    Runs runs_{playback_};
    Selection selection_;
    QString remark_;
    QString banner_;
    RunOptions options_;
    /// The document's map that the run was made from.
    MapPtr runMap_;
    Path recordingFile_;
    /// What was read from that file. The runs own it.
    std::weak_ptr<Recording> openedRecording_;
    FileChange fileChange_ = FileChange::None;
    QTimer fileCheck_;
    Diagnostics fileProblems_;
    Diagnostics runProblems_;
    std::vector<TeamDistances> distances_;
    bool outdated_ = false;
    bool watching_ = false;
    bool playWhenReady_ = false;
    BackgroundTask opening_;
    BackgroundTask preparing_;
    BackgroundTask checking_;
};

} // namespace botscope

// One window's work: a map, the options for running it, the runs, the playback cursor and the selection.
//
// A run keeps its own copy of the map. An edit restarts it only while nothing has been simulated; after that the run
// is marked as outdated and left for the user to restart. While a run of anything else is on show, such as a file or an
// earlier map, the map cannot be edited.
#pragma once

#include "core/run/setup.h"
#include "widgets/session/avert_search.h"
#include "widgets/session/map_document.h"
#include "widgets/session/reference_picture.h"
#include "widgets/session/runs.h"
#include "widgets/session/selection.h"
#include "widgets/session/spotlight.h"

namespace botscope {

/// What the canvas is for, which decides what it shows and whether it edits.
enum class MapView : std::uint8_t {
    /// The map that is being edited, without any run.
    Alone,
    /// The run, until the user edits the map.
    WithRun,
    /// The run on its own map. Nothing can be edited.
    RunOnly,
};

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    MapDocument& document() { return document_; }
    Playback& playback() { return playback_; }
    Runs& runs() { return runs_; }
    Selection& selection() { return selection_; }
    Spotlight& spotlight() { return spotlight_; }
    AvertSearch& avertSearch() { return avertSearch_; }
    ReferencePicture& reference() { return reference_; }
    /// That of the log on show.
    const ReferencePicture& backdrop() const { return backdrop_; }

    const RunOptions& options() const { return options_; }
    void setOptions(RunOptions options);

    /// Reads a map, a recording or a log in the background. After a failure all is as it was.
    void open(const Path& path);
    /// Those of the tree file that is being edited. They hold for the logs and the programs that are opened later.
    const Declarations& declarations() const { return declarations_; }
    void useDeclarations(Declarations declarations) { declarations_ = std::move(declarations); }
    /// Shows the run that the recording's file holds now, at the same tick. The earlier run is kept if it differs.
    void reopenRecording();
    /// Reads a recording in the background, and compares the run on show with it.
    void openRival(const Path& path);
    /// Reads an autosaved copy of the map that belongs at `origin`.
    void recover(const Path& copy, const Path& origin, const std::function<void()>& done);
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
            auto& [result, warnings] = outcome;
            if (result) {
                use(std::move(*result), std::move(warnings));
            } else {
                Q_EMIT failed(failure, result.error());
            }
            Q_EMIT stateChanged();
        });
        Q_EMIT stateChanged();
    }
    /// Drops what is being loaded. Tells whether there was anything.
    bool cancelLoading();

    /// A new run of the map as it is now.
    void restart();
    /// Shows the run of the map that was last on show, or a new one if there is none.
    void backToMap();
    /// Plays now, or as soon as the run that is being prepared is ready. Where the map is shown alone, it is the map as
    /// it is now that is played.
    void play();

    /// A team's tree has been edited. The run goes on with it from the cursor, and a restart uses it too.
    void reloadTree(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile);
    /// Puts a team's tree into the options, if those belong to the run on show. Tells whether they do.
    bool useTreeOnRestart(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile);
    /// Something that the user should know, but that is no reason to interrupt. Empty takes it away.
    void setRemark(const QString& remark);
    const QString& remark() const { return remark_; }

    /// Whether the run on show is one of the open map, or there is none. Only then can the map be edited.
    bool showsMap() const;
    MapView view() const { return view_; }
    void setView(MapView view);
    bool canEdit() const { return showsMap() && view_ != MapView::RunOnly; }
    /// Whether the map or the options differ from those that the run began with.
    bool outdated() const;
    bool busy() const {
        return opening_.busy() || preparing_.busy() || checking_.busy() || runs_.busy() || reference_.busy() ||
               backdrop_.busy();
    }
    /// The problems of the map's file and of setting a run up with it; or those of the source on show.
    Diagnostics problems() const;
    /// Empty unless the map is on show.
    std::vector<TeamDistances> distances() const;

    /// What the seed adds to the map, as of the last time that it was checked. Null while there is no such list.
    const std::shared_ptr<const std::vector<Marker>>& seeded() const { return seeded_; }

    /// What the canvas shows: the document, unless the user is watching a run of another map.
    MapPtr shownMap() const;
    /// Null where the map is shown alone, and while the document on show is not the run's map.
    FramePtr shownFrame() const;
    /// Brings the document on show, unless a run of something else is. Tells whether it can be edited.
    bool beginEditing();

Q_SIGNALS:
    void optionsChanged();
    /// Any of `showsMap`, `outdated`, `busy`, `remark` and the source's status may have changed.
    void stateChanged();
    /// The problems, the distances or what the seed adds have changed.
    void problemsChanged();
    /// `shownMap` or `shownFrame` may have changed.
    void shownChanged();
    /// Another map or recording is on show, so views should start afresh.
    void opened();
    void fileOpened(const botscope::Path& path);
    void failed(const QString& what, const botscope::Diagnostics& errors);

private:
    struct Prepared;

    static Prepared prepare(const Map& map, const RunOptions& options, bool toRun, const std::stop_token& stop);
    void showPictures();
    void loadRecording(const Path& path, const std::function<void(Run)>& use);
    bool isOfMap(const Run& run) const;
    bool showsPresentMap() const;
    void adoptShownRun();
    void remarkOnRefusal(const Diagnostics& errors);
    void takeRun(Prepared prepared, const RunSetup& setup);
    void takeFindings(Prepared& prepared);
    /// Looks for the map's problems, without making a run.
    void checkMap();
    void invalidateRun();
    void takeEdit();
    void useGame(const GameType& game);
    void setWatching(bool watching);
    void keepAgentValid();
    void keepSelectionValid();

    MapDocument document_;
    ReferencePicture reference_;
    ReferencePicture backdrop_;
    Playback playback_;
    Runs runs_{playback_};
    Selection selection_;
    Spotlight spotlight_;
    AvertSearch avertSearch_{runs_};
    /// Whether the selected agent has been chosen or seen since the run came on show.
    bool agentIsOfRun_ = false;
    /// Whose tree the selected node and key belong to.
    SquadId selectedSquad_;
    QString remark_;
    Declarations declarations_;
    RunOptions options_;
    /// What the map said its game was when that was last looked at.
    std::string gameOfMap_;
    MapView view_ = MapView::WithRun;
    /// The run's map and the document's when they were last compared, and whether they play alike.
    struct Likeness {
        std::weak_ptr<const Map> ofRun;
        std::weak_ptr<const Map> edited;
        bool holds = false;
    };
    mutable Likeness likeness_;
    /// Counts the maps that were opened and the changes of the options.
    std::uint64_t revision_ = 0;
    /// That count when the map was opened. Runs of an earlier revision are of another map.
    std::uint64_t firstRevision_ = 0;
    /// The family of the run on show; invalid while the map is on show.
    RunId shownFamily_;
    Diagnostics fileProblems_;
    Diagnostics runProblems_;
    std::vector<TeamDistances> distances_;
    std::shared_ptr<const std::vector<Marker>> seeded_;
    /// Whether the user has turned to the run since the last edit, so that the canvas shows the run's own map.
    bool watching_ = false;
    bool playWhenReady_ = false;
    BackgroundTask opening_;
    BackgroundTask preparing_;
    BackgroundTask checking_;
};

} // namespace botscope

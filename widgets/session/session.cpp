#include "widgets/session/session.h"

#include "core/behavior/compiler.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "widgets/common/qt_text.h"

#include <QLocale>
#include <QTime>

namespace botscope {

struct Session::Prepared {
    std::shared_ptr<LiveRun> run;
    Diagnostics problems;
    std::vector<TeamDistances> distances;
};

Session::Session(QObject* parent) : QObject(parent) {
    connect(&document_, &MapDocument::edited, this, [this] {
        watching_ = false;
        keepSelectionValid();
        invalidateRun();
    });
    connect(&document_, &MapDocument::shownChanged, this, &Session::shownChanged);
    connect(&playback_, &Playback::used, this, [this] { setWatching(true); });
    connect(&playback_, &Playback::sceneChanged, this, [this] {
        keepSelectionValid();
        selection_.leaveTree();
        Q_EMIT shownChanged();
    });
    connect(&playback_, &Playback::frameChanged, this, [this] { selection_.setStep({}); });
    connect(&playback_, &Playback::recordingChanged, this, [this] { selection_.setRange({}); });
    connect(&runs_, &Runs::busyChanged, this, &Session::stateChanged);
    connect(&runs_, &Runs::changed, this, &Session::stateChanged);
    connect(&runs_, &Runs::branched, this,
            [this](const Diagnostics& warnings) { setRemark(capitalised(toQt(warnings))); });
    connect(&runs_, &Runs::refused, this,
            [this](const Diagnostics& errors) { setRemark(tr("The run goes on unchanged: %1").arg(toQt(errors))); });
    connect(&playback_, &Playback::failed, this,
            [this](const Diagnostics& errors) { Q_EMIT failed(tr("The run could not be recorded."), errors); });
    // Asking the file itself also works on network drives, which tell of no changes.
    constexpr int fileCheckMilliseconds = 400;
    connect(&fileCheck_, &QTimer::timeout, this, &Session::checkRecordingFile);
    fileCheck_.start(fileCheckMilliseconds);
}

void Session::keepSelectionValid() {
    if (playback_.scene() && selection_.agent().index() >= playback_.scene()->agentCount()) {
        selection_.setAgent(AgentId(0));
    }
    if (selection_.objects().empty()) {
        return;
    }
    Selection::Objects left;
    for (const MapObject& object : document_.map()->objects) {
        if (selection_.objects().contains(object.id)) {
            left.insert(left.end(), object.id);
        }
    }
    selection_.setObjects(std::move(left));
}

void Session::setOptions(RunOptions options) {
    if (options == options_) {
        return;
    }
    options_ = std::move(options);
    runs_.usePlugins(options_.plugins);
    Q_EMIT optionsChanged();
    invalidateRun();
}

bool Session::useTreeOnRestart(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile) {
    const auto& scene = playback_.scene();
    if (!recordingFile_.empty() || (scene && scene->game != options_.game->id) ||
        squad >= options_.game->squads.size()) {
        return false;
    }
    options_.squads.resize(options_.game->squads.size());
    SquadChoice& choice = options_.squads[squad];
    choice.edited = fromItsFile ? nullptr : source;
    if (fromItsFile) {
        choice.tree = source->origin;
    }
    Q_EMIT optionsChanged();
    return true;
}

void Session::reloadTree(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile) {
    const auto scene = playback_.scene();
    // A tree that is being edited is often unfinished, and must not take the run away.
    const GameType* game = scene ? findGame(scene->game).value_or(nullptr) : nullptr;
    if (const auto tree = game != nullptr
                              ? compileRunnableTree(source, vocabularyOf(*game, game->defaultRules(), options_.plugins))
                              : nullptr;
        !tree) {
        Q_EMIT runs_.refused(tree.error());
        return;
    }
    if (useTreeOnRestart(squad, source, fromItsFile) && playback_.lastTick() == Tick()) {
        restart();
        return;
    }
    if (!scene || squad >= scene->squads.size()) {
        return;
    }
    std::size_t firstAgent = 0;
    for (const Squad& earlier : std::span(scene->squads).first(squad)) {
        firstAgent += earlier.size;
    }
    runs_.branch({{.kind = Intervention::Kind::Tree, .agent = AgentId(firstAgent), .tree = source}});
}

void Session::setRemark(const QString& remark) {
    remark_ = remark;
    Q_EMIT stateChanged();
}

void Session::open(const Path& path) {
    const QString failure = tr("%1 could not be opened.").arg(displayPath(path.filename()));
    if (!isRecordingFile(path)) {
        load(
            failure, [path](Diagnostics& warnings, const std::stop_token&) { return loadMap(path, warnings); },
            [this, path](Map map, Diagnostics warnings) { openMap(std::move(map), path, std::move(warnings)); });
        return;
    }
    load(
        failure, [path](Diagnostics& warnings, const std::stop_token&) { return Recording::open(path, warnings); },
        [this, path](std::shared_ptr<Recording> recording, Diagnostics warnings) {
            openedRecording_ = recording;
            showRecording({std::move(recording), nullptr, displayPath(path.filename())}, path, std::move(warnings));
            Q_EMIT fileOpened(path);
        });
}

bool Session::cancelLoading() {
    if (!opening_.busy()) {
        return false;
    }
    opening_.cancel();
    Q_EMIT stateChanged();
    return true;
}

void Session::checkRecordingFile() {
    const auto opened = openedRecording_.lock();
    const bool isOnShow = opened && opened->file() == recordingFile_;
    const FileChange change = isOnShow ? opened->fileChange() : FileChange::None;
    if (std::exchange(fileChange_, change) != change) {
        remark_.clear(); // It would hide the news.
        Q_EMIT stateChanged();
    }
}

void Session::reopenRecording() {
    const Path path = recordingFile_;
    const QString name = displayPath(path.filename());
    const auto show = [this, path, name](std::shared_ptr<Recording> recording, Diagnostics warnings) {
        const auto earlier = openedRecording_.lock();
        if (!earlier || recordingFile_ != path) {
            return;
        }
        // Only the window still has the run that was replaced, and the user may want to compare the two.
        if (earlier->fileChange() == FileChange::Replaced) {
            runs_.retitle(*earlier,
                          tr("%1, until %2").arg(name, QLocale().toString(QTime::currentTime(), u"HH:mm:ss")));
        } else {
            runs_.forget(*earlier);
        }
        openedRecording_ = recording;
        fileChange_ = FileChange::None;
        runProblems_ = std::move(warnings);
        remark_.clear();
        runs_.succeed({std::move(recording), nullptr, name}, playback_.cursor());
        Q_EMIT problemsChanged();
    };
    load(
        tr("%1 could not be opened.").arg(name),
        [path](Diagnostics& warnings, const std::stop_token&) { return Recording::open(path, warnings); }, show);
}

void Session::showRecording(Run run, const Path& path, Diagnostics warnings) {
    preparing_.cancel();
    checking_.cancel();
    recordingFile_ = path;
    fileChange_ = FileChange::None;
    runMap_.reset();
    runProblems_ = std::move(warnings);
    outdated_ = false;
    watching_ = true;
    selection_.setObjects({});
    distances_.clear();
    remark_.clear();
    banner_.clear();
    runs_.reset(std::move(run));
    Q_EMIT problemsChanged();
    Q_EMIT opened();
}

void Session::showForeign(Run run, const QString& name) {
    if (recordingFile_ == toPath(name) && !banner_.isEmpty()) {
        runs_.succeed(std::move(run));
    } else {
        showRecording(std::move(run), toPath(name), {});
    }
}

void Session::setBanner(const QString& banner) {
    if (std::exchange(banner_, banner) != banner) {
        Q_EMIT stateChanged();
    }
}

void Session::recover(const Path& copy, const Path& origin, const std::function<void()>& done) {
    load(
        tr("The work could not be recovered."),
        [copy](Diagnostics& warnings, const std::stop_token&) { return loadMap(copy, warnings); },
        [this, origin, done](Map map, Diagnostics warnings) {
            openMap(std::move(map), origin, std::move(warnings));
            done();
        });
}

void Session::openSample(const ShippedFile& sample) {
    // Samples are small, so whatever follows can count on it being open.
    Diagnostics warnings;
    opening_.cancel();
    Map map = parseBotmap(sample.text, warnings).value_or(Map());
    if (!options_.squads.empty() && options_.squads.front().tree == "tutorial") {
        options_.squads.clear();
    }
    openMap(std::move(map), {}, std::move(warnings));
}

void Session::openMap(Map map, const Path& path, Diagnostics warnings, MapLoader importer) {
    if (const GameType& game = likelyGame(map); &game != options_.game) {
        options_ = {.game = &game, .seed = options_.seed, .plugins = options_.plugins};
    }
    fileProblems_ = std::move(warnings);
    recordingFile_.clear();
    banner_.clear();
    selection_.setObjects({});
    runs_.reset({});
    selection_.setHiddenAndLocked({}, {});
    document_.replace(std::move(map), path, std::move(importer));
    Q_EMIT optionsChanged();
    restart();
    Q_EMIT opened();
    if (!path.empty()) {
        Q_EMIT fileOpened(path);
    }
}

void Session::invalidateRun() {
    if (recordingFile_.empty() && playback_.lastTick() == Tick()) {
        restart();
        return;
    }
    playback_.pause();
    if (preparing_.busy()) {
        restart();
    } else if (recordingFile_.empty()) {
        outdated_ = true;
        const auto work = [map = document_.map(), options = options_](const std::stop_token& stop) {
            return prepare(*map, options, false, stop);
        };
        checking_.startStoppable(work, [this](Prepared prepared) {
            takeFindings(prepared);
            Q_EMIT stateChanged();
        });
    }
    Q_EMIT stateChanged();
}

Session::Prepared Session::prepare(const Map& map, const RunOptions& options, bool toRun, const std::stop_token& stop) {
    Prepared prepared;
    auto scenario = prepareScenario(map, options, prepared.problems, {}, stop);
    if (!scenario) {
        prepared.problems.insert(prepared.problems.begin(), scenario.error().begin(), scenario.error().end());
        return prepared;
    }
    prepared.distances = teamDistances(scenario->scene->map, scenario->terrain, stop);
    prepared.run = toRun && !stop.stop_requested() ? std::make_shared<LiveRun>(std::move(*scenario)) : nullptr;
    return prepared;
}

void Session::takeFindings(Prepared& prepared) {
    runProblems_ = std::move(prepared.problems);
    distances_ = std::move(prepared.distances);
    Q_EMIT problemsChanged();
}

void Session::restart() {
    checking_.cancel();
    playWhenReady_ = playback_.playing();
    playback_.pause();
    const auto work = [map = document_.map(), options = options_](const std::stop_token& stop) {
        return prepare(*map, options, true, stop);
    };
    preparing_.startStoppable(work, [this, map = document_.map()](Prepared prepared) {
        const bool leavesRecording = !std::exchange(recordingFile_, {}).empty();
        banner_.clear();
        runMap_ = map;
        takeFindings(prepared);
        outdated_ = false;
        remark_.clear();
        runs_.reset({prepared.run ? prepared.run->recording() : nullptr, prepared.run, tr("The original")});
        Q_EMIT shownChanged();
        if (leavesRecording) {
            Q_EMIT opened();
        }
        if (std::exchange(playWhenReady_, false)) {
            play();
        }
        Q_EMIT stateChanged();
    });
    Q_EMIT stateChanged();
}

void Session::play() {
    if (preparing_.busy()) {
        playWhenReady_ = true;
    } else if (playback_.recording()) {
        playback_.play();
    } else {
        Q_EMIT failed(tr("This map cannot be run."), runProblems_);
    }
}

Diagnostics Session::problems() const {
    Diagnostics all = runProblems_;
    if (recordingFile_.empty()) {
        append(all, fileProblems_);
    }
    return all;
}

MapPtr Session::shownMap() const {
    const auto& scene = playback_.scene();
    const bool ofAnotherMap = scene && runMap_ != document_.map();
    return ofAnotherMap && watching_ ? MapPtr(scene, &scene->map) : document_.shown();
}

FramePtr Session::shownFrame() const {
    return watching_ || runMap_ == document_.map() || preparing_.busy() ? playback_.frame() : nullptr;
}

bool Session::beginEditing() {
    if (!recordingFile_.empty()) {
        return false;
    }
    setWatching(false);
    return true;
}

void Session::setWatching(bool watching) {
    if (std::exchange(watching_, watching) != watching) {
        Q_EMIT shownChanged();
    }
}

} // namespace botscope

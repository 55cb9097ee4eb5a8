#include "widgets/session/session.h"

#include "core/formats/botmap.h"
#include "core/formats/map_file.h"
#include "widgets/common/qt_text.h"

namespace botscope {

Session::Session(QObject* parent) : QObject(parent) {
    connect(&document_, &MapDocument::edited, this, [this] {
        watching_ = false;
        keepSelectionValid();
        invalidateRun();
    });
    connect(&document_, &MapDocument::shownChanged, this, &Session::shownChanged);
    connect(&playback_, &Playback::used, this, [this] { setWatching(true); });
    connect(&playback_, &Playback::sceneChanged, this, [this] {
        selection_.setNode({});
        keepSelectionValid();
        Q_EMIT shownChanged();
    });
    connect(&playback_, &Playback::failed, this,
            [this](const Diagnostics& errors) { Q_EMIT failed(tr("The run could not be recorded."), errors); });
}

void Session::keepSelectionValid() {
    if (playback_.scene() && selection_.agent().index() >= playback_.scene()->agentCount()) {
        selection_.setAgent(AgentId(0));
    }
    Selection::Objects left;
    for (const MapObject& object : document_.map()->objects) {
        if (selection_.objects().contains(object.id)) {
            left.insert(object.id);
        }
    }
    selection_.setObjects(std::move(left));
}

void Session::setOptions(RunOptions options) {
    if (options == options_) {
        return;
    }
    options_ = std::move(options);
    Q_EMIT optionsChanged();
    invalidateRun();
}

/// `work` takes a list for its warnings and gives a result. `use` gets its value and the warnings.
template <class Load, class Use>
void Session::load(const QString& failure, const Load& work, const Use& use) {
    const auto withWarnings = [work] {
        Diagnostics warnings;
        auto result = work(warnings);
        return std::pair(std::move(result), std::move(warnings));
    };
    opening_.start(withWarnings, [this, failure, use](auto outcome) {
        if (outcome.first) {
            use(std::move(*outcome.first), std::move(outcome.second));
        } else {
            Q_EMIT failed(failure, outcome.first.error());
        }
        Q_EMIT stateChanged();
    });
    Q_EMIT stateChanged();
}

void Session::open(const Path& path) {
    const QString failure = tr("%1 could not be opened.").arg(displayPath(path.filename()));
    if (!isRecordingFile(path)) {
        load(
            failure, [path](Diagnostics& warnings) { return loadMap(path, warnings); },
            [this, path](Map map, Diagnostics warnings) { openMap(std::move(map), path, std::move(warnings)); });
        return;
    }
    load(
        failure, [path](Diagnostics& warnings) { return Recording::open(path, warnings); },
        [this, path](std::shared_ptr<Recording> recording, Diagnostics warnings) {
            preparing_.cancel();
            recordingFile_ = path;
            runMap_.reset();
            runProblems_ = std::move(warnings);
            outdated_ = false;
            watching_ = true;
            selection_.setObjects({});
            playback_.show(std::move(recording));
            Q_EMIT opened();
        });
}

void Session::generate(const GameType& game, Seed seed, std::optional<double> size) {
    load(
        tr("The world could not be generated."),
        [&game, seed, size](Diagnostics&) { return generateMap(game, seed, size); },
        [this](Map map, const Diagnostics&) { openMap(std::move(map), {}); });
}

void Session::openSample(const ShippedFile& sample) {
    load(
        tr("The sample could not be opened."),
        [text = sample.text](Diagnostics& warnings) { return parseBotmap(text, warnings); },
        [this](Map map, Diagnostics warnings) { openMap(std::move(map), {}, std::move(warnings)); });
}

void Session::openMap(Map map, const Path& path, Diagnostics warnings) {
    if (const GameType& game = likelyGame(map); &game != options_.game) {
        options_ = {.game = &game, .seed = options_.seed};
    }
    fileProblems_ = std::move(warnings);
    recordingFile_.clear();
    selection_.setObjects({});
    playback_.show(std::shared_ptr<Recording>());
    document_.replace(std::move(map), path);
    Q_EMIT optionsChanged();
    restart();
    Q_EMIT opened();
}

void Session::invalidateRun() {
    if (recordingFile_.empty() && playback_.lastTick() == Tick()) {
        restart();
        return;
    }
    playback_.pause();
    if (preparing_.busy()) {
        restart();
    } else {
        outdated_ = recordingFile_.empty();
    }
    Q_EMIT stateChanged();
}

void Session::restart() {
    struct Prepared {
        std::shared_ptr<LiveRun> run;
        Diagnostics problems;
    };
    const auto prepare = [map = document_.map(), options = options_] {
        Prepared prepared;
        auto scenario = prepareScenario(*map, options, prepared.problems);
        if (scenario) {
            prepared.run = std::make_shared<LiveRun>(std::move(*scenario));
        } else {
            prepared.problems.insert(prepared.problems.begin(), scenario.error().begin(), scenario.error().end());
        }
        return prepared;
    };
    playWhenReady_ = playback_.playing();
    playback_.pause();
    preparing_.start(prepare, [this, map = document_.map()](Prepared prepared) {
        const bool leavesRecording = !std::exchange(recordingFile_, {}).empty();
        runMap_ = map;
        runProblems_ = std::move(prepared.problems);
        outdated_ = false;
        if (prepared.run) {
            playback_.show(std::move(prepared.run));
        } else {
            playback_.show(std::shared_ptr<Recording>());
        }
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

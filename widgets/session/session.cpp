#include "widgets/session/session.h"

#include "core/behavior/compiler.h"
#include "core/file_type/file_type.h"
#include "core/logs/log_source.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "core/recording/file_source.h"
#include "core/run/simulation_source.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

namespace botscope {

struct Session::Prepared {
    /// Null if the map cannot be run, or was only to be checked.
    std::shared_ptr<FrameSource> source;
    Diagnostics problems;
    std::vector<TeamDistances> distances;
    std::vector<Marker> seeded;
};

Session::Session(QObject* parent) : QObject(parent) {
    connect(this, &Session::opened, &spotlight_, &Spotlight::clear);
    connect(&avertSearch_, &AvertSearch::agentWanted, &selection_, &Selection::setAgent);
    showPictures();
    connect(&document_, &MapDocument::edited, this, &Session::takeEdit);
    connect(&document_, &MapDocument::shownChanged, this, &Session::shownChanged);
    connect(&playback_, &Playback::used, this, [this] { setWatching(true); });
    connect(&playback_, &Playback::sceneChanged, this, [this] {
        keepAgentValid();
        keepSelectionValid();
        selection_.leaveTree();
        const auto& scene = playback_.scene();
        const GameType* game = scene ? findGame(scene->game).value_or(nullptr) : nullptr;
        playback_.setMatchEnd(game != nullptr && scene->origin == Origin::Simulation ? game->defaultLastTick
                                                                                     : std::nullopt);
        Q_EMIT shownChanged();
    });
    connect(&playback_, &Playback::frameChanged, this, [this] {
        keepAgentValid();
        selection_.setStep({});
    });
    connect(&playback_, &Playback::recordingChanged, this, [this] {
        agentIsOfRun_ = false;
        keepAgentValid();
        selection_.setRange({});
    });
    connect(&runs_, &Runs::busyChanged, this, &Session::stateChanged);
    connect(&runs_, &Runs::changed, this, &Session::stateChanged);
    connect(&runs_, &Runs::branched, this,
            [this](const Diagnostics& warnings) { setRemark(capitalised(toQt(warnings))); });
    connect(&runs_, &Runs::refused, this, &Session::remarkOnRefusal);
    connect(&runs_, &Runs::switched, this, &Session::adoptShownRun);
    connect(&runs_, &Runs::emptied, this, &Session::restart);
    connect(&runs_, &Runs::fileOpened, this, &Session::fileOpened);
    connect(&runs_, &Runs::failed, this, [this](const QString& title, const Diagnostics& errors) {
        Q_EMIT failed(tr("%1 could not be opened.").arg(title), errors);
    });
    connect(&runs_, &Runs::statusChanged, this, [this] {
        remark_.clear(); // It would hide the news.
        Q_EMIT problemsChanged();
        Q_EMIT stateChanged();
    });
    connect(&selection_, &Selection::agentChanged, this, [this] {
        agentIsOfRun_ = true;
        selectedSquad_ = playback_.memberOf(selection_.agent()).squad;
        runs_.focusOn(selection_.agent());
    });
}

void Session::showPictures() {
    const auto showReference = [this] { reference_.show(document_.map()->backdrop.value_or(ReferenceImage()).file); };
    connect(&document_, &Document::edited, this, showReference);
    connect(&document_, &Document::replaced, this, [this, showReference] {
        reference_.show({}); // The file of the same name may have changed.
        showReference();
    });
    connect(&playback_, &Playback::sceneChanged, this,
            [this] { backdrop_.show(playback_.scene() ? playback_.scene()->backdrop.file : ""); });
    for (const ReferencePicture* picture : {&reference_, &backdrop_}) {
        connect(picture, &ReferencePicture::changed, this, &Session::problemsChanged);
        connect(picture, &ReferencePicture::changed, this, &Session::stateChanged);
    }
}

bool Session::isOfMap(const Run& run) const {
    return run.setup && run.setup->revision >= firstRevision_;
}

bool Session::showsMap() const {
    return runs_.shown() == nullptr || isOfMap(*runs_.shown());
}

bool Session::showsPresentMap() const {
    const Run* run = runs_.shown();
    if (run == nullptr || !run->setup) {
        return false;
    }
    const MapPtr& ofRun = run->setup->map;
    const MapPtr& edited = document_.map();
    if (likeness_.ofRun.lock() != ofRun || likeness_.edited.lock() != edited) {
        const auto whatPlays = [](const Map& map) {
            return std::tie(map.bounds, map.objects, map.rules, map.symmetry);
        };
        likeness_ = {ofRun, edited, ofRun == edited || whatPlays(*ofRun) == whatPlays(*edited)};
    }
    return likeness_.holds;
}

bool Session::outdated() const {
    const Run* run = runs_.shown();
    // While its successor is being prepared, there is nothing that the user has to do about it.
    if (run == nullptr || !isOfMap(*run) || preparing_.busy()) {
        return false;
    }
    // A hot reload changes the options without a revision, since the run has that change too.
    const bool hasOptions =
        run->setup->revision == revision_ || spelledOut(run->setup->options) == spelledOut(options_);
    return !hasOptions || !showsPresentMap();
}

void Session::setView(MapView view) {
    if (std::exchange(view_, view) == view) {
        return;
    }
    if (view == MapView::Alone) {
        playback_.pause();
    }
    Q_EMIT shownChanged();
    Q_EMIT stateChanged();
}

void Session::useGame(const GameType& game) {
    if (&game != options_.game) {
        options_ = {.game = &game, .seed = options_.seed, .plugins = options_.plugins};
        ++revision_;
    }
}

void Session::takeEdit() {
    watching_ = false;
    keepSelectionValid();
    if (const Map& map = *document_.map(); std::exchange(gameOfMap_, map.game) != map.game) {
        useGame(likelyGame(map));
        Q_EMIT optionsChanged();
    }
    invalidateRun();
}

void Session::adoptShownRun() {
    // A restart that is still being prepared would take the user away from the run that they have turned to.
    if (preparing_.busy()) {
        preparing_.cancel();
        playWhenReady_ = false;
        checkMap();
    }
    watching_ = true;
    remark_.clear();
    const RunId family = showsMap() ? RunId() : runs_.shown()->family;
    const bool isOtherWorld = std::exchange(shownFamily_, family) != family;
    if (isOtherWorld) {
        selection_.setObjects({});
    }
    Q_EMIT shownChanged();
    Q_EMIT problemsChanged();
    if (isOtherWorld) {
        Q_EMIT opened();
    }
}

/// An agent that was chosen or seen in this run stays selected while it is away, so that scrubbing does not lose it.
void Session::keepAgentValid() {
    const FramePtr& frame = playback_.frame();
    if (!frame || frame->agents().empty()) {
        return;
    }
    if (!agentIsOfRun_ && frame->memberOf(selection_.agent()) == nullptr) {
        selection_.setAgent(frame->firstAgent());
    }
    agentIsOfRun_ = true;
    const Member* member = frame->memberOf(selection_.agent());
    if (member != nullptr && member->squad != selectedSquad_) {
        if (selectedSquad_.valid()) {
            selection_.leaveTree();
        }
        selectedSquad_ = member->squad;
    }
}

void Session::keepSelectionValid() {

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
    ++revision_;
    runs_.usePlugins(options_.plugins);
    Q_EMIT optionsChanged();
    invalidateRun();
}

bool Session::useTreeOnRestart(std::size_t squad, const std::shared_ptr<const TreeSource>& source, bool fromItsFile) {
    const auto& scene = playback_.scene();
    if (!showsMap() || (scene && scene->game != options_.game->id) || squad >= options_.game->squads.size()) {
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
    if (const GameType* game = scene ? findGame(scene->game).value_or(nullptr) : nullptr) {
        const auto tree = compileRunnableTree(source, vocabularyOf(*game, game->defaultRules(), options_.plugins));
        if (!tree) {
            remarkOnRefusal(tree.error());
            return;
        }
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

void Session::remarkOnRefusal(const Diagnostics& errors) {
    setRemark(tr("The run goes on unchanged: %1").arg(toQt(errors)));
}

void Session::open(const Path& path) {
    const FileKind kind = recogniseFile(path).kind;
    if (isLog(kind)) {
        runs_.follow(std::make_shared<LogSource>(path, makeTemporaryRecording, declarations_),
                     displayPath(path.filename()));
        return;
    }
    if (kind == FileKind::Recording) {
        loadRecording(path, [this](Run run) { runs_.add(std::move(run)); });
        return;
    }
    load(
        tr("%1 could not be opened.").arg(displayPath(path.filename())),
        [path](Diagnostics& warnings, const std::stop_token&) { return loadMap(path, warnings); },
        [this, path](Map map, Diagnostics warnings) { openMap(std::move(map), path, std::move(warnings)); });
}

void Session::loadRecording(const Path& path, const std::function<void(Run)>& use) {
    const QString name = displayPath(path.filename());
    load(
        tr("%1 could not be opened.").arg(name),
        [path](Diagnostics&, const std::stop_token&) { return FileSource::open(path); },
        [name, use](std::shared_ptr<FileSource> source, const Diagnostics&) { use(Run::of(std::move(source), name)); });
}

void Session::reopenRecording() {
    const Run* earlier = runs_.shown();
    if (earlier == nullptr || earlier->source->file().empty()) {
        return;
    }
    loadRecording(earlier->source->file(), [this, family = earlier->family](Run run) {
        run.family = family;
        runs_.add(std::move(run), playback_.cursor());
    });
}

void Session::openRival(const Path& path) {
    loadRecording(path, [this](Run run) {
        if (runs_.shown() == nullptr) {
            return;
        }
        const Diagnostics warnings = run.source->problems();
        runs_.addRival(std::move(run));
        setRemark(toQt(warnings));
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
    useGame(likelyGame(map));
    gameOfMap_ = map.game;
    seeded_.reset();
    fileProblems_ = std::move(warnings);
    firstRevision_ = ++revision_;
    // This function prepares the next run and tells the views itself, once the map is there.
    preparing_.cancel();
    shownFamily_ = {};
    selection_.setObjects({});
    runs_.showNothing();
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
    if (preparing_.busy() || (showsMap() && playback_.lastTick() == Tick())) {
        restart();
        return;
    }
    playback_.pause();
    checkMap();
}

void Session::checkMap() {
    const auto work = [map = document_.map(), options = options_](const std::stop_token& stop) {
        return prepare(*map, options, false, stop);
    };
    checking_.startStoppable(work, [this](Prepared prepared) {
        takeFindings(prepared);
        Q_EMIT stateChanged();
    });
    Q_EMIT stateChanged();
}

Session::Prepared Session::prepare(const Map& map, const RunOptions& options, bool toRun, const std::stop_token& stop) {
    Prepared prepared;
    auto scenario = prepareScenario(map, withoutStaleParameters(options), prepared.problems, {}, stop);
    if (!scenario) {
        prepared.problems.insert(prepared.problems.begin(), scenario.error().begin(), scenario.error().end());
        return prepared;
    }
    prepared.distances = teamDistances(scenario->scene->map, scenario->terrain, stop);
    prepared.seeded = seededMarkers(map, *scenario);
    if (toRun && !stop.stop_requested()) {
        prepared.source = std::make_shared<SimulationSource>(std::move(*scenario), makeTemporaryRecording());
    }
    return prepared;
}

void Session::takeFindings(Prepared& prepared) {
    runProblems_ = std::move(prepared.problems);
    distances_ = std::move(prepared.distances);
    seeded_ = std::make_shared<const std::vector<Marker>>(std::move(prepared.seeded));
    Q_EMIT problemsChanged();
}

void Session::restart() {
    checking_.cancel();
    runs_.cancelBranch();
    playWhenReady_ = playback_.playing();
    playback_.pause();
    const RunSetup setup{document_.map(), options_, revision_};
    const auto work = [setup](const std::stop_token& stop) { return prepare(*setup.map, setup.options, true, stop); };
    preparing_.startStoppable(work, [this, setup](Prepared prepared) { takeRun(std::move(prepared), setup); });
    Q_EMIT stateChanged();
}

void Session::takeRun(Prepared prepared, const RunSetup& setup) {
    takeFindings(prepared);
    if (prepared.source) {
        const QString title = tr("%1, seed %2").arg(document_.title(), QString::number(setup.options.seed.value));
        Run run = Run::of(std::move(prepared.source), title);
        run.setup = setup;
        runs_.add(std::move(run));
    } else {
        runs_.showNothing();
    }
    if (std::exchange(playWhenReady_, false)) {
        play();
    }
}

void Session::backToMap() {
    if (const Run* run = runs_.lastShown([this](const Run& one) { return isOfMap(one); })) {
        runs_.show(run->id);
    } else {
        restart();
    }
}

void Session::play() {
    if (view_ == MapView::Alone && outdated()) {
        restart();
    }
    if (preparing_.busy()) {
        playWhenReady_ = true;
    } else if (playback_.recording()) {
        playback_.play();
    } else {
        Q_EMIT failed(tr("This map cannot be run."), runProblems_);
    }
}

Diagnostics Session::problems() const {
    if (!showsMap()) {
        Diagnostics ofSource = runs_.shown()->source->problems();
        append(ofSource, backdrop_.warnings());
        return ofSource;
    }
    Diagnostics all = runProblems_;
    append(all, fileProblems_);
    append(all, reference_.warnings());
    return all;
}

std::vector<TeamDistances> Session::distances() const {
    return showsMap() ? distances_ : std::vector<TeamDistances>();
}

MapPtr Session::shownMap() const {
    const auto& scene = playback_.scene();
    const bool watchesOtherMap = view_ == MapView::WithRun && watching_ && !showsPresentMap();
    if (scene && (!canEdit() || watchesOtherMap)) {
        return {scene, &scene->map};
    }
    return document_.shown();
}

FramePtr Session::shownFrame() const {
    if (view_ == MapView::Alone && showsMap()) {
        return nullptr;
    }
    // While the next run is being prepared the old frame stays, so that the agents do not flicker with each edit.
    const bool fitsShownMap = !canEdit() || watching_ || showsPresentMap() || preparing_.busy();
    return fitsShownMap ? playback_.frame() : nullptr;
}

bool Session::beginEditing() {
    if (!canEdit()) {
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

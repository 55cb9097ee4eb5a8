#include "widgets/session/tree_watch.h"

#include "core/tree_xml/tree_xml.h"
#include "widgets/common/qt_text.h"

#include <QFile>

namespace botscope {
namespace {

std::filesystem::file_time_type stampOf(const Path& file) {
    std::error_code ignored;
    return std::filesystem::last_write_time(file, ignored);
}

} // namespace

TreeWatch::TreeWatch(Session& session, QObject* parent) : QObject(parent), session_(session) {
    constexpr int savingMilliseconds = 150; // An editor may save in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(savingMilliseconds);
    connect(&settling_, &QTimer::timeout, this, &TreeWatch::check);
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&watcher_, changed, &settling_, qOverload<>(&QTimer::start));
    }
    connect(&session.playback(), &Playback::sceneChanged, this, &TreeWatch::follow);
    connect(&session.playback(), &Playback::recordingChanged, this, &TreeWatch::follow);
}

std::vector<Path> TreeWatch::files() const {
    std::vector<std::string> origins;
    const Playback& playback = session_.playback();
    if (playback.source() && playback.source()->canGoOn()) {
        const auto newest = playback.recording()->segments().back().scene;
        for (const Squad& squad : newest->squads) {
            origins.push_back(squad.tree->source->origin);
        }
    } else if (!playback.recording()) {
        for (const SquadChoice& choice : session_.options().squads) {
            origins.push_back(choice.tree);
        }
    }
    std::vector<Path> found;
    for (const std::string& origin : origins) {
        std::error_code ignored;
        const Path path = pathFromUtf8(origin);
        const bool isFile = path.has_extension() || path.has_parent_path();
        found.push_back(isFile ? std::filesystem::absolute(path, ignored) : Path());
    }
    return found;
}

void TreeWatch::follow() {
    std::map<Path, std::filesystem::file_time_type> known;
    QStringList wanted;
    for (const Path& file : files()) {
        if (!file.empty()) {
            known[file] = known_.contains(file) ? known_[file] : stampOf(file);
            wanted << exactPath(file) << exactPath(file.parent_path()); // Saving may replace the file.
        }
    }
    known_ = std::move(known);
    const QStringList watched = watcher_.files() + watcher_.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        if (!watched.contains(path) && QFile::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void TreeWatch::check() {
    const std::vector<Path> current = files();
    const auto before = known_;
    for (std::size_t squad = 0; squad < current.size(); ++squad) {
        const auto old = before.find(current[squad]);
        if (old != before.end() && old->second != stampOf(old->first)) {
            known_[old->first] = stampOf(old->first);
            reload(squad, old->first);
        }
    }
    follow();
}

void TreeWatch::reload(std::size_t squad, const Path& file) {
    Diagnostics warnings;
    const auto source = loadTreeXml(file, warnings);
    const auto& scene = session_.playback().scene();
    if (!source) {
        session_.setRemark(tr("The run goes on unchanged: %1").arg(toQt(source.error())));
    } else if (!scene || scene->squads[squad].tree->source->text != (*source)->text) {
        session_.reloadTree(squad, *source, true);
    } else {
        session_.setRemark({});
    }
}

} // namespace botscope

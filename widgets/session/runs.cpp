#include "widgets/session/runs.h"

#include "core/recording/finished_source.h"

#include <QLocale>
#include <QTime>

#include <cassert>
#include <set>

namespace botscope {

Runs::Runs(Playback& playback, QObject* parent) : QObject(parent), playback_(playback) {
    connect(&playback, &Playback::frameChanged, this, &Runs::driveRival);
    connect(&polling_, &QTimer::timeout, this, &Runs::poll);
    poll();
}

const Run* Runs::find(RunId id) const {
    const auto found = std::ranges::find(runs_, id, &Run::id);
    return found != runs_.end() ? &*found : nullptr;
}

Run& Runs::at(RunId id) {
    const auto found = std::ranges::find(runs_, id, &Run::id);
    assert(found != runs_.end());
    return *found;
}

const Run* Runs::lastShown(const std::function<bool(const Run&)>& passes) const {
    const Run* latest = nullptr;
    for (const Run& run : runs_) {
        if (passes(run) && (latest == nullptr || run.lastShown > latest->lastShown)) {
            latest = &run;
        }
    }
    return latest;
}

bool Runs::hasBranches(RunId id) const {
    return std::ranges::find(runs_, id, &Run::parent) != runs_.end();
}

bool Runs::isPlain(const Run& run) const {
    return !run.fork && run.recording->bookmarks().empty() && !hasBranches(run.id);
}

QString Runs::unusedTitle(const QString& wanted) const {
    QString title = wanted;
    for (int number = 2; std::ranges::find(runs_, title, &Run::title) != runs_.end(); ++number) {
        title = tr("%1 (%2)").arg(wanted, QString::number(number));
    }
    return title;
}

RunId Runs::insert(Run run) {
    assert(run.source && run.recording);
    const RunId id(runsAdded_++);
    run.id = id;
    run.title = unusedTitle(run.title);
    if (!run.family.valid()) {
        run.family = id;
    }
    const auto lastRelative = std::ranges::find(runs_.rbegin(), runs_.rend(), run.family, &Run::family);
    const auto place = lastRelative != runs_.rend() ? lastRelative.base() : runs_.end();
    runs_.insert(place, std::move(run));
    return id;
}

void Runs::dropWhere(const std::function<bool(const Run&)>& test) {
    // The test may look at the other runs, so none moves until all are judged.
    std::set<RunId> dropped;
    for (const Run& run : runs_) {
        if (test(run)) {
            dropped.insert(run.id);
        }
    }
    std::erase_if(runs_, [&](const Run& run) { return dropped.contains(run.id); });
}

void Runs::dropUnplayed() {
    dropWhere([this](const Run& run) { return run.setup && run.recording->lastTick() == Tick() && isPlain(run); });
}

/// Only the window may still have what the file held before, and the user may want to compare the two.
void Runs::retireReadersOfSameFile(const Run& successor) {
    const auto readsFile = [file = successor.source->file()](const Run& run) {
        std::error_code ignored;
        return run.source->file() == file || std::filesystem::equivalent(run.source->file(), file, ignored);
    };
    dropWhere([&](const Run& run) {
        const Bookmarks bookmarks = run.recording->bookmarks();
        const bool losesBookmarks = !bookmarks.empty() && bookmarks != successor.recording->bookmarks();
        return readsFile(run) && !run.source->holdsOnlyCopy() && !losesBookmarks && !hasBranches(run.id);
    });
    for (Run& run : runs_) {
        if (readsFile(run)) {
            const QString now = QLocale().toString(QTime::currentTime(), u"HH:mm:ss");
            run.source->stop();
            run.source = std::make_shared<FinishedSource>(run.recording, Message());
            run.title = unusedTitle(tr("%1, until %2").arg(run.name, now));
        }
    }
}

void Runs::add(Run run, Tick cursor) {
    const Path file = run.source->file();
    dropUnplayed();
    dropWhere([&](const Run& old) { return old.id == shown_ && isPlain(old) && run.repeats(old); });
    if (!file.empty()) {
        retireReadersOfSameFile(run);
    }
    switchTo(insert(std::move(run)), cursor);
    if (!file.empty()) {
        Q_EMIT fileOpened(file);
    }
}

void Runs::putOnShow(RunId id, Tick cursor) {
    if (shown() != nullptr) {
        at(shown_).cursor = playback_.cursor();
    }
    shown_ = id;
    std::shared_ptr<FrameSource> source;
    if (id.valid()) {
        Run& run = at(id);
        run.lastShown = ++timesShown_;
        source = run.source;
    }
    reading_ = readShown();
    playback_.show(std::move(source), cursor);
}

void Runs::switchTo(RunId id, Tick cursor) {
    branching_.cancel();
    putOnShow(id, cursor);
    Q_EMIT switched();
    Q_EMIT changed();
}

void Runs::show(RunId id) {
    if (id == shown_ || find(id) == nullptr) {
        return;
    }
    Run& wanted = at(id);
    const Run* left = shown();
    if (left == nullptr || (left->family != wanted.family && left->rival != id)) {
        switchTo(id, wanted.cursor);
        return;
    }
    wanted.rival = left->rival == id ? left->id : left->rival;
    switchTo(id, playback_.cursor());
}

void Runs::showNothing() {
    dropUnplayed();
    switchTo({}, {});
}

void Runs::close(RunId id) {
    if (find(id) == nullptr) {
        return;
    }
    at(id).source->stop();
    std::erase_if(followed_, [id](const Followed& followed) { return followed.run == id; });
    const bool wasShown = id == shown_;
    const Run* next = lastShown([id](const Run& run) { return run.id != id; });
    if (wasShown && next != nullptr) {
        show(next->id);
    }
    std::erase_if(runs_, [id](const Run& run) { return run.id == id; });
    if (wasShown && runs_.empty()) {
        showNothing();
        Q_EMIT emptied();
    } else {
        Q_EMIT changed();
    }
}

Result<void> Runs::setBookmarks(RunId id, Bookmarks bookmarks) {
    if (find(id) == nullptr) {
        return {};
    }
    Run& run = at(id);
    Result<void> written = run.recording->setBookmarks(std::move(bookmarks));
    run.hasUnwrittenBookmarks = !written;
    Q_EMIT bookmarksChanged();
    return written;
}

void Runs::markSaved(RunId id, Bookmarks bookmarks) {
    if (find(id) != nullptr) {
        at(id).savedBookmarks = std::move(bookmarks);
    }
}

} // namespace botscope

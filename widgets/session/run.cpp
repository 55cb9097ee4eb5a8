#include "widgets/session/run.h"

#include "core/recording/scene_codec.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cassert>

using namespace Qt::StringLiterals;

namespace botscope {

Run Run::of(std::shared_ptr<FrameSource> source, const QString& title) {
    assert(source && source->recording());
    Run run;
    run.recording = source->recording();
    run.source = std::move(source);
    run.title = title;
    run.name = title;
    return run;
}

bool Run::isSaved() const {
    if (savedBookmarks == recording->bookmarks()) {
        return true;
    }
    return !source->holdsOnlyCopy() && !hasUnwrittenBookmarks;
}

bool Run::repeats(const Run& other) const {
    if (!setup || setup != other.setup || fork || other.fork) {
        return false;
    }
    // The options only name a tree's file, which may have changed in between.
    const auto own = recording->segments();
    const auto others = other.recording->segments();
    return !own.empty() && !others.empty() && encodeScene(*own.front().scene) == encodeScene(*others.front().scene);
}

QString Run::baseName() const {
    const QRegularExpression extension(uR"(\.[A-Za-z]+$)"_s);
    const QRegularExpression forbidden(uR"([/\\:*?"<>|])"_s);
    const QString base = QString(name).remove(extension).replace(forbidden, u"-"_s);
    return fork ? QCoreApplication::translate("Run", "%1, branch at %2").arg(base, QString::number(fork->value)) : base;
}

} // namespace botscope

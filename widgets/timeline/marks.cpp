#include "widgets/timeline/marks.h"

#include "core/avert/avert.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace botscope {

QString Mark::glyph() const {
    constexpr std::array glyphs{u'★', u'✎', u'⚠', u'✚'};
    return QChar(glyphs[static_cast<std::size_t>(kind)]);
}

std::vector<Mark> marksOf(const Recording& recording) {
    std::vector<Mark> marks;
    for (const auto& [first, scene] : recording.segments()) {
        if (!scene->interventions.empty()) {
            marks.push_back(
                {first, Mark::Kind::Change,
                 QCoreApplication::translate("Marks", "Changed: %1").arg(toQt(scene->describeInterventions()))});
        }
    }
    for (const auto& [tick, bookmark] : recording.bookmarks()) {
        const QString text =
            bookmark.note.empty() ? QCoreApplication::translate("Marks", "Bookmark") : toQt(bookmark.note);
        marks.push_back({tick, Mark::Kind::Bookmark, text, bookmark.agent});
    }
    for (const TickRange gap : recording.gapsIn()) {
        const QString text = QCoreApplication::translate("Marks", "Ticks %1 to %2 are missing");
        marks.push_back({gap.from, Mark::Kind::Gap, text.arg(gap.from.value).arg(gap.to.value)});
    }
    for (Mark& mark : marks) {
        mark.seconds = recording.clock().secondsAt(mark.tick);
    }
    std::ranges::stable_sort(marks, {}, &Mark::tick);
    return marks;
}

std::vector<Mark> marksOf(Session& session) {
    const auto& recording = session.playback().recording();
    std::vector<Mark> marks = recording ? marksOf(*recording) : std::vector<Mark>();
    const AvertSearch& search = session.avertSearch();
    if (!search.report() || search.run() == nullptr || search.run()->recording != recording) {
        return marks;
    }
    for (const Answer& answer : search.report()->answers) {
        const Tick tick = answer.change.ticks.from;
        marks.push_back({tick, Mark::Kind::Answer, toQt(search.report()->describe(answer)), answer.change.agent,
                         recording->clock().secondsAt(tick)});
    }
    std::ranges::stable_sort(marks, {}, &Mark::tick);
    return marks;
}

} // namespace botscope

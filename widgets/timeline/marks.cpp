#include "widgets/timeline/marks.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {

std::vector<Mark> marksOf(const Recording& recording) {
    std::vector<Mark> marks;
    for (const auto& [first, scene] : recording.segments()) {
        if (!scene->interventions.empty()) {
            marks.push_back(
                {first, false,
                 QCoreApplication::translate("Marks", "Changed: %1").arg(toQt(scene->describeInterventions()))});
        }
    }
    for (const auto& [tick, note] : recording.bookmarks()) {
        marks.push_back({tick, true, note.empty() ? QCoreApplication::translate("Marks", "Bookmark") : toQt(note)});
    }
    std::ranges::stable_sort(marks, {}, &Mark::tick);
    return marks;
}

} // namespace botscope

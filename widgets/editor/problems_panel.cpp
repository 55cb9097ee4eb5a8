#include "widgets/editor/problems_panel.h"

#include "widgets/common/qt_text.h"

#include <QStyle>

namespace botscope {

ProblemsPanel::ProblemsPanel(Session& session, QWidget* parent) : QListWidget(parent), session_(session) {
    setObjectName("problems");
    setWordWrap(true);
    setSpacing(2);
    setIconSize({16, 16});
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    connect(&session, &Session::stateChanged, this, &ProblemsPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, this, &ProblemsPanel::choose);
    refresh();
}

void ProblemsPanel::refresh() {
    constexpr std::size_t mostShown = 500;
    const QSignalBlocker quiet(this);
    problems_ = session_.problems();
    problems_.resize(std::min(problems_.size(), mostShown));
    clear();
    for (const Diagnostic& problem : problems_) {
        const auto icon =
            problem.severity == Severity::Error ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning;
        addItem(new QListWidgetItem(style()->standardIcon(icon), toQt(problem.message())));
    }
    if (problems_.empty()) {
        addItem(tr("No problems. The map is checked whenever a run is set up."));
        item(0)->setFlags(Qt::NoItemFlags);
    }
}

void ProblemsPanel::choose(int row) {
    if (row < 0 || static_cast<std::size_t>(row) >= problems_.size()) {
        return;
    }
    const MapPtr map = session_.document().map();
    if (const MapObject* object = map->find(problems_[row].object); object != nullptr && session_.beginEditing()) {
        session_.selection().setObjects({object->id});
        Q_EMIT objectChosen(object->bounds());
    }
}

} // namespace botscope

#include "widgets/editor/problems_panel.h"

#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace botscope {
namespace {

constexpr int gapRole = Qt::UserRole + 1;

} // namespace

ProblemsPanel::ProblemsPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), problems_(new QListWidget), distances_(new QTreeWidget) {
    problems_->setObjectName("problems");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setWordWrap(true);
    problems_->setAlternatingRowColors(true); // With spacing instead, Qt would cut off the last word of some rows.
    problems_->setIconSize({16, 16});
    problems_->setFrameShape(QFrame::NoFrame);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problems_->setResizeMode(QListView::Adjust);
    distances_->setObjectName("distances");
    distances_->setAccessibleName(tr("Distances"));
    distances_->setHeaderLabels({tr("Walk to"), tr("Red"), tr("Blue")});
    distances_->setToolTip(
        tr("Metres along the shortest path from each team's nearest spawn. A clearly shorter way is bold."));
    distances_->setRootIsDecorated(false);
    distances_->setFrameShape(QFrame::NoFrame);
    distances_->header()->setStretchLastSection(false);
    distances_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    distances_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(problems_, 1);
    layout->addWidget(distances_, 1);

    const auto refresh = [this] {
        showProblems();
        showDistances();
    };
    connect(&session, &Session::problemsChanged, this, refresh);
    const auto chooseProblem = [this](const QListWidgetItem* row) {
        if (row != nullptr) {
            choose(row->data(Qt::UserRole), row->data(gapRole));
        }
    };
    connect(problems_, &QListWidget::currentItemChanged, this, chooseProblem);
    connect(problems_, &QListWidget::itemClicked, this, chooseProblem);
    connect(distances_, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* row) { choose(row->data(0, Qt::UserRole)); });
    refresh();
}

void ProblemsPanel::showProblems() {
    constexpr std::size_t mostShown = 200;
    const QSignalBlocker quiet(problems_);
    const Diagnostics all = session_.problems();
    problems_->clear();
    for (const Diagnostic& problem : std::span(all).first(std::min(all.size(), mostShown))) {
        const auto icon =
            problem.severity == Severity::Error ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning;
        auto* row = new QListWidgetItem(style()->standardIcon(icon), capitalised(toQt(problem.message())), problems_);
        row->setData(Qt::UserRole, problem.object.value);
        if (const auto& gap = problem.gap) {
            row->setData(gapRole, QLineF((*gap)[0], (*gap)[1], (*gap)[2], (*gap)[3]));
        }
    }
    if (all.empty() || all.size() > mostShown) {
        (new QListWidgetItem(all.empty() ? tr("No problems.") : tr("And %L1 more.").arg(all.size() - mostShown),
                             problems_))
            ->setFlags(Qt::NoItemFlags);
    }
}

void ProblemsPanel::showDistances() {
    constexpr double clearlyShorter = 0.95;
    distances_->clear();
    distances_->setVisible(!session_.distances().empty());
    QFont bold = font();
    bold.setBold(true);
    QList<QTreeWidgetItem*> rows;
    for (const TeamDistances& point : session_.distances()) {
        auto* row = new QTreeWidgetItem({toQt(point.label)});
        row->setData(0, Qt::UserRole, point.point.value);
        for (int team = 0; team < 2; ++team) {
            const double metres = point.metres[team];
            row->setText(team + 1, metres < infinity ? tr("%L1 m").arg(metres, 0, 'f', 0) : tr("no way"));
            row->setTextAlignment(team + 1, Qt::AlignRight | Qt::AlignVCenter);
            row->setFont(team + 1, metres < clearlyShorter * point.metres[1 - team] ? bold : font());
        }
        rows << row;
    }
    distances_->addTopLevelItems(rows);
}

void ProblemsPanel::choose(const QVariant& object, const QVariant& gap) {
    const MapPtr map = session_.document().map();
    const MapObject* found = object.isValid() ? map->find(ObjectId(object.toUInt())) : nullptr;
    if (found != nullptr && session_.beginEditing()) {
        session_.selection().setObjects({found->id});
        const QLineF across = gap.toLineF();
        Q_EMIT objectChosen(gap.isValid() ? Rect::spanning({across.x1(), across.y1()}, {across.x2(), across.y2()})
                                          : found->bounds());
    }
}

} // namespace botscope

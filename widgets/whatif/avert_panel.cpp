#include "widgets/whatif/avert_panel.h"

#include "core/avert/avert.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace botscope {

AvertPanel::AvertPanel(AvertSearch& search, QWidget* parent)
    : QWidget(parent),
      search_(search),
      outcome_(makeNote("avertOutcome")),
      progress_(new QProgressBar),
      button_(makeButton("avertButton", {})),
      answers_(new QListWidget),
      verdict_(makeNote("avertVerdict")),
      tried_(makeNote("avertTried")) {
    progress_->setObjectName("avertProgress");
    progress_->setAccessibleName(tr("Progress"));
    answers_->setObjectName("avertAnswers");
    answers_->setAccessibleName(tr("Answers"));
    answers_->setWordWrap(true);
    answers_->setTextElideMode(Qt::ElideNone);
    answers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    answers_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    answers_->setResizeMode(QListView::Adjust);
    answers_->setAlternatingRowColors(true);
    answers_->setSpacing(fontMetrics().height() / 3);
    auto* row = new QHBoxLayout;
    row->addWidget(progress_, 1);
    row->addWidget(button_, 0, Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(outcome_);
    layout->addWidget(answers_, 1);
    layout->addWidget(verdict_);
    layout->addWidget(tried_);
    layout->addLayout(row);
    layout->addStretch();

    connect(button_, &QPushButton::clicked, this, [this] {
        if (search_.searching()) {
            search_.stop();
        } else {
            search_.searchLonger();
        }
    });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(answers_, chosen, this, [this](const QListWidgetItem* item) {
            const Answer answer = search_.report()->answers[answers_->row(item)];
            search_.openBranch(answer);
        });
    }
    connect(&search, &AvertSearch::changed, this, &AvertPanel::showState);
    connect(&search, &AvertSearch::answersChanged, this, &AvertPanel::showAnswers);
    showAnswers();
    showState();
}

void AvertPanel::showAnswers() {
    answers_->clear();
    const auto& report = search_.report();
    for (const Answer& answer : report ? std::span(report->answers) : std::span<const Answer>()) {
        auto* item = new QListWidgetItem(toQt(report->describe(answer)), answers_);
        const Message change = report->outcome.scene->describe(report->planFor(answer).changes.front());
        item->setToolTip(plainTooltip(tr("From tick %1: %2").arg(QString::number(answer.fork().value), toQt(change))));
    }
    answers_->setVisible(answers_->count() > 0);
}

void AvertPanel::showState() {
    constexpr int percent = 100;
    const auto& report = search_.report();
    const bool isSearching = search_.searching();
    if (report && search_.isOfShownRun()) {
        outcome_->setText(toQt(report->describeOutcome()));
    } else if (report && search_.run() != nullptr) {
        outcome_->setText(tr("In the run \"%1\": %2").arg(search_.run()->title, toQt(report->describeOutcome())));
    } else if (isSearching) {
        outcome_->setText(tr("Going back…"));
    } else if (search_.problems().empty()) {
        outcome_->setText(
            tr("Right-click a death, a lost point or a match of a search, on the timeline or in its list, "
               "and choose \"What would have prevented this?\""));
    } else {
        outcome_->setText(tr("This cannot be answered."));
    }
    QStringList lines{capitalised(toQt(search_.problems()))};
    if (report && !report->answers.empty()) {
        lines << tr("Click an answer to see its branch beside the original.");
    }
    if (report && !isSearching) {
        lines << toQt(report->verdict());
    }
    lines.removeAll(QString());
    verdict_->setText(lines.join(u'\n'));
    verdict_->setVisible(!lines.isEmpty());
    tried_->setText(report && (report->triedInAll() > 0 || !isSearching) ? toQt(report->describeTried()) : QString());
    progress_->setVisible(isSearching);
    progress_->setValue(report ? qRound(percent * report->progress) : 0);
    button_->setText(isSearching ? tr("Stop") : tr("Search longer"));
    button_->setVisible(isSearching || (report && (report->untried > 0 || report->wasStopped)));
}

} // namespace botscope

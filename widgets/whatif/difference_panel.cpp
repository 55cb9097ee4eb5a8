#include "widgets/whatif/difference_panel.h"

#include "core/recording/gaps.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/inspector/why_view.h"

#include <QGridLayout>
#include <QPushButton>

namespace botscope {

DifferencePanel::DifferencePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      summary_(makeNote("difference")),
      jump_(new QPushButton(tr("Go to the first difference"))),
      shown_{makeHeading({}), new WhyView},
      rival_{makeHeading({}), new WhyView} {
    jump_->setObjectName("goToDifference");
    shown_.why->setObjectName("whyShown");
    rival_.why->setObjectName("whyRival");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->addWidget(summary_, 0, 0, 1, 2);
    grid->addWidget(jump_, 1, 0, 1, 2, Qt::AlignLeft);
    int column = 0;
    for (const Side& side : {shown_, rival_}) {
        side.title->setTextFormat(Qt::PlainText);
        side.title->setWordWrap(true);
        grid->addWidget(side.title, 2, column, Qt::AlignBottom);
        grid->addWidget(side.why, 3, column);
        grid->setColumnStretch(column, 1);
        connect(side.why, &WhyView::tickChosen, &session.playback(), &Playback::seek);
        ++column;
    }
    grid->setRowStretch(3, 1);
    connect(jump_, &QPushButton::clicked, this, &DifferencePanel::goToDifference);
    connect(&session.runs(), &Runs::changed, this, &DifferencePanel::restart);
    const auto refresh = [this] {
        search();
        showExplanations();
    };
    connect(&session.playback(), &Playback::frameSettled, this, refresh);
    connect(&session.selection(), &Selection::agentChanged, this, refresh);
    connect(&session.runs(), &Runs::rivalAdvanced, this, [this, refresh] {
        if (!session_.playback().playing()) {
            refresh();
        }
    });
    restart();
}

void DifferencePanel::showEvent(QShowEvent* /*event*/) {
    search();
    showExplanations();
}

void DifferencePanel::restart() {
    searching_.cancel();
    difference_.reset();
    end_ = Tick();
    goWhenFound_ = false;
    search();
    showSummary();
    showExplanations();
}

void DifferencePanel::search() {
    const Run* rival = session_.runs().rival();
    if (rival == nullptr || difference_ || searching_.busy() || !(isVisible() || goWhenFound_)) {
        return;
    }
    const TickRange range{end_, std::min(session_.playback().lastTick(), rival->recording->lastTick())};
    if (range.count() <= 0) {
        goWhenFound_ = false;
        return;
    }
    const auto work = [own = session_.playback().recording(), other = rival->recording,
                       range](const std::stop_token& stop) { return firstDifference(*own, *other, {range, stop}); };
    searching_.startStoppable(work, [this, range](std::optional<Difference> found) {
        difference_ = std::move(found);
        end_ = range.to + 1;
        showSummary();
        if (std::exchange(goWhenFound_, false) && difference_) {
            goToDifference();
        } else if (!session_.playback().playing()) {
            search();
        }
    });
}

void DifferencePanel::goToDifference() {
    session_.playback().pause();
    if (!difference_) {
        goWhenFound_ = true;
        search();
        return;
    }
    if (difference_->agent.valid()) {
        session_.selection().setAgent(difference_->agent);
    }
    session_.playback().seek(difference_->decidedAt.value_or(difference_->tick));
}

void DifferencePanel::showSummary() {
    jump_->setEnabled(difference_.has_value());
    if (session_.runs().rival() == nullptr) {
        summary_->setText(tr("Make a change in What if, or open a recording there, to compare two runs."));
        return;
    }
    if (!difference_ && end_ == Tick()) {
        summary_->setText(tr("Comparing…"));
        return;
    }
    const Runs& runs = session_.runs();
    QStringList missing;
    for (const Run* run : {runs.shown(), runs.rival()}) {
        const auto gaps = run->recording->gapsIn({Tick(), difference_ ? difference_->tick : lastPossibleTick});
        if (!gaps.empty()) {
            missing << tr("%1: %2").arg(run->title, toQt(caveatOf(gaps)));
        }
    }
    QStringList lines;
    if (!difference_) {
        lines << (missing.empty() ? tr("The two worlds are alike up to tick %1. Play on to see more.")
                                  : tr("Up to tick %1, the two worlds are alike where both runs have ticks."))
                     .arg(end_.value - 1);
    } else {
        lines << tr("They first differ at tick %1. %2")
                     .arg(QString::number(difference_->tick.value), toQt(difference_->what));
        if (difference_->decidedAt) {
            lines << tr("The agent decides differently from tick %1.").arg(difference_->decidedAt->value);
        }
        if (!difference_->cause.empty()) {
            lines << tr("Cause: %1").arg(toQt(difference_->cause));
        }
    }
    summary_->setText((lines + missing).join(u'\n'));
}

void DifferencePanel::showExplanations() {
    if (!isVisible()) {
        return;
    }
    const Runs& runs = session_.runs();
    explain(shown_, runs.shown(), session_.playback().frame());
    explain(rival_, runs.rival(), runs.rivalFrame());
}

void DifferencePanel::explain(const Side& side, const Run* run, const FramePtr& frame) {
    if (run == nullptr) {
        side.title->clear();
        side.why->showNotice({});
        return;
    }
    side.title->setText(run->title);
    const FramePtr& shown = session_.playback().frame();
    const Member* member = shown ? shown->memberOf(session_.selection().agent()) : nullptr;
    const AgentId agent = member != nullptr && frame ? frame->counterpartOf(*member) : session_.selection().agent();
    // Only so far back that the window does not wait. The Why panel goes further.
    const auto isRecent = [&](Tick tick) { return tick >= frame->tick - ticksBetweenKeyframes; };
    if (auto report =
            frame && frame->tick > Tick() ? WhyReport::of(*run->recording, frame, agent, {}, isRecent) : std::nullopt) {
        side.why->showReport(std::move(*report), {});
    } else {
        side.why->showNotice(tr("It has no decision at this tick."));
    }
}

} // namespace botscope

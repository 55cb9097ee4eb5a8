#include "widgets/navigation/search_player.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolBar>

namespace botscope {
namespace {

constexpr int mostFramesASecond = 30;

} // namespace

SearchPlayer::SearchPlayer(NavLab& lab, QWidget* parent)
    : QWidget(parent),
      lab_(lab),
      play_(makeAction(this, {"searchPlay"}, [this] { setPlaying(!timer_.isActive()); })),
      speed_(new QComboBox),
      slider_(makeSeekSlider("searchStep", tr("Expansion"))),
      position_(new QLabel) {
    commands_ = {
        makeAction(this, {"searchStart", tr("To the search's start"), "to-start"}, [this] { stopAt(0); }),
        makeAction(this, {"searchBack", tr("One expansion back"), "step-back", Qt::Key_BracketLeft},
                   [this] { stopAt(std::max<std::size_t>(lab_.step(), 1) - 1); }),
        play_,
        makeAction(this, {"searchForward", tr("One expansion forward"), "step-forward", Qt::Key_BracketRight},
                   [this] { stopAt(lab_.step() + 1); }),
        makeAction(this, {"searchEnd", tr("To the search's end"), "to-end"}, [this] { stopAt(lab_.lastStep()); })};
    speed_->setObjectName("searchSpeed");
    speed_->setToolTip(tr("Expansions a second"));
    for (const int speed : {2, 10, 30, 300, 3000}) {
        speed_->addItem(tr("%L1 / s").arg(speed), speed);
    }
    speed_->setCurrentIndex(1);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->addActions(commands_);
    bar->addWidget(speed_);
    position_->setObjectName("searchPosition");
    auto* row = new QHBoxLayout;
    row->addWidget(slider_, 1);
    row->addWidget(position_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addLayout(row);

    connect(&timer_, &QTimer::timeout, this, [this] {
        lab_.setStep(lab_.step() + std::max(1, speed_->currentData().toInt() / mostFramesASecond));
        setPlaying(lab_.step() < lab_.lastStep());
    });
    connect(slider_, &QSlider::valueChanged, this, &SearchPlayer::stopAt);
    connect(&lab, &NavLab::pictureChanged, this, &SearchPlayer::refresh);
    connect(&lab, &NavLab::rebuilt, this, [this] { setPlaying(false); });
    setPlaying(false);
    refresh();
}

void SearchPlayer::setPlaying(bool playing) {
    if (playing && lab_.step() == lab_.lastStep()) {
        lab_.setStep(0);
    }
    if (playing) {
        timer_.start(1000 / std::min(mostFramesASecond, speed_->currentData().toInt()));
    } else {
        timer_.stop();
    }
    describeAction(play_, {"searchPlay", playing ? tr("Pause the search") : tr("Play the search"),
                           playing ? "pause" : "play", Qt::SHIFT | Qt::Key_Space});
}

void SearchPlayer::stopAt(std::size_t step) {
    setPlaying(false);
    lab_.setStep(step);
}

void SearchPlayer::refresh() {
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(lab_.lastStep()));
    slider_->setValue(static_cast<int>(lab_.step()));
    const QString pattern = tr("%L1 of %L2");
    position_->setText(pattern.arg(slider_->value()).arg(slider_->maximum()));
    position_->setMinimumWidth(
        fontMetrics().horizontalAdvance(pattern.arg(slider_->maximum()).arg(slider_->maximum())));
    setEnabled(lab_.lastStep() > 0);
    for (QAction* action : std::as_const(commands_)) {
        action->setEnabled(lab_.lastStep() > 0);
    }
}

} // namespace botscope

#include "widgets/timeline/timeline_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace botscope {
namespace {

constexpr int liveReloadMilliseconds = 250;
constexpr int shortestRange = ticksPerSecond / 2;

} // namespace

QString chartTitle(const Scene& scene, AgentId agent) {
    const QString run = TimelinePanel::tr("%1, seed %2").arg(toQt(scene.nameOf(agent))).arg(scene.seed.value);
    return scene.map.name.empty() ? run : TimelinePanel::tr("%1: %2").arg(toQt(scene.map.name), run);
}

TimelinePanel::TimelinePanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), chart_(new Chart), menu_(new QMenu(this)) {
    setObjectName("timeline");
    chart_->setToolTip(tr("Click to go there. The wheel zooms, the right button pans, a double click shows all."));
    auto* choose = new QToolButton;
    choose->setIcon(themedIcon("chart"));
    choose->setText(tr("Choose the charts"));
    choose->setToolTip(choose->text());
    choose->setAutoRaise(true);
    choose->setPopupMode(QToolButton::InstantPopup);
    choose->setMenu(menu_);
    menu_->setObjectName("seriesMenu");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(chart_, 1);
    layout->addWidget(choose, 0, Qt::AlignTop);

    Playback& playback = session.playback();
    reloadTimer_.setSingleShot(true);
    connect(&reloadTimer_, &QTimer::timeout, this, &TimelinePanel::reload);
    connect(&playback, &Playback::recordingChanged, this, &TimelinePanel::adoptScene);
    connect(&playback, &Playback::frameChanged, this, &TimelinePanel::followCursor);
    connect(&playback, &Playback::stateChanged, this, &TimelinePanel::invalidate);
    connect(&session.selection(), &Selection::agentChanged, this, &TimelinePanel::invalidate);
    connect(chart_, &Chart::sought, &playback, &Playback::seek);
    connect(chart_, &Chart::rangeWanted, this, &TimelinePanel::zoomTo);
    connect(chart_, &Chart::resetWanted, this, [this] { zoomTo(0, infinity); });
}

QSize TimelinePanel::sizeHint() const {
    return {600, 200};
}

void TimelinePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

void TimelinePanel::adoptScene() {
    const Playback& playback = session_.playback();
    loading_.cancel();
    zoom_.reset();
    reader_ = playback.recording() ? std::make_shared<SeriesReader>(playback.recording()) : nullptr;
    if (playback.scene() && playback.scene()->game != game_) {
        game_ = playback.scene()->game;
        names_ = defaultSeriesNames(*playback.scene());
        fillMenu();
    }
    invalidate();
}

void TimelinePanel::fillMenu() {
    const Scene& scene = *session_.playback().scene();
    menu_->clear();
    for (const std::string& name : gaugeNames(scene)) {
        const auto series = findSeries(scene, name, AgentId(0));
        if (!series) {
            continue;
        }
        QAction* action = menu_->addAction(toQt(series->front().title(scene)));
        action->setData(toQt(name));
        action->setCheckable(true);
        action->setChecked(std::ranges::find(names_, name) != names_.end());
        connect(action, &QAction::toggled, this, [this] {
            names_.clear();
            for (const QAction* one : menu_->actions()) {
                if (one->isChecked()) {
                    names_.push_back(one->data().toString().toStdString());
                }
            }
            invalidate();
        });
    }
}

std::pair<Tick, Tick> TimelinePanel::wholeRange() const {
    constexpr int firstSpan = 30 * ticksPerSecond;
    const Playback& playback = session_.playback();
    if (playback.complete()) {
        return {playback.firstTick(), std::max(playback.lastTick(), playback.firstTick() + shortestRange)};
    }
    // It grows in steps, so that the curves stand still most of the time.
    int span = firstSpan;
    while (span < playback.lastTick() - playback.firstTick()) {
        span += span / 2;
    }
    return {playback.firstTick(), playback.firstTick() + span};
}

void TimelinePanel::zoomTo(double fromSeconds, double toSeconds) {
    const auto [first, last] = wholeRange();
    const int span = std::max(ticksIn(toSeconds - fromSeconds), shortestRange);
    zoom_.reset();
    if (span < last - first) {
        const Tick from = std::clamp(Tick(ticksIn(fromSeconds)), first, last - span);
        zoom_ = {from, from + span};
    }
    chart_->setRange(range().first, range().second);
    invalidate();
}

void TimelinePanel::followCursor() {
    const Playback& playback = session_.playback();
    chart_->setFrame(playback.frame().get());
    if (zoom_ && (playback.cursor() < zoom_->first || playback.cursor() > zoom_->second)) {
        const double span = zoom_->second.seconds() - zoom_->first.seconds();
        zoomTo(playback.cursor().seconds() - span / 4, playback.cursor().seconds() + 3 * span / 4);
    }
    if (playback.lastTick() != loadedUpTo_ && !reloadTimer_.isActive()) {
        reloadTimer_.start(playback.playing() ? liveReloadMilliseconds : 0);
    }
}

void TimelinePanel::invalidate() {
    reloadTimer_.start(0);
}

void TimelinePanel::reload() {
    const Playback& playback = session_.playback();
    stale_ = loading_.busy();
    if (stale_) {
        return;
    }
    if (!reader_ || !playback.scene()) {
        chart_->setData({}, Colours::of(palette()));
        return;
    }
    loadedUpTo_ = playback.lastTick();
    const auto load =
        [planned = ChartData::plan(*playback.scene(), names_, session_.selection().agent()).value_or(ChartData()),
         reader = reader_, shown = range(), width = chart_->width()] {
            ChartData filled = planned;
            filled.fill(*reader, shown.first, shown.second, width);
            return filled;
        };
    loading_.start(load, [this](ChartData filled) {
        chart_->setData(std::move(filled), Colours::of(palette()));
        chart_->setRange(range().first, range().second);
        chart_->setFrame(session_.playback().frame().get());
        if (stale_) {
            invalidate();
        }
    });
}

std::vector<Series> TimelinePanel::shownSeries() const {
    std::vector<Series> shown;
    for (const ChartRow& row : chart_->chartData().rows) {
        for (const ChartLine& line : row.lines) {
            shown.push_back(line.series);
        }
    }
    return shown;
}

Drawing TimelinePanel::drawing() const {
    constexpr int width = 1200;
    constexpr int rowHeight = 190;
    const Playback& playback = session_.playback();
    const ChartData& shown = chart_->chartData();
    const QSize size(width, rowHeight * (static_cast<int>(shown.rows.size()) + 1) - rowHeight / 2);
    return Chart::drawing(shown, range().first, std::min(range().second, playback.lastTick()), playback.frame(),
                          chartTitle(*playback.scene(), session_.selection().agent()), size);
}

} // namespace botscope

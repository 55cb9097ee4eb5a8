#include "widgets/timeline/timeline_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/timeline/avert_menu.h"
#include "widgets/timeline/range_table.h"
#include "widgets/timeline/series_menu.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

#include <ranges>

namespace botscope {
namespace {

constexpr int liveReloadMilliseconds = 250;
constexpr int shortestRange = ticksPerSecond / 2;

} // namespace

QString chartTitle(const Scene& scene, const Member& agent) {
    const QString name = toQt(scene.nameOf(agent));
    const bool hasSeed = scene.seed.value != 0 || scene.origin == Origin::Simulation;
    const QString run = hasSeed ? TimelinePanel::tr("%1, seed %2").arg(name, QString::number(scene.seed.value)) : name;
    return scene.map.name.empty() ? run : TimelinePanel::tr("%1: %2").arg(toQt(scene.map.name), run);
}

TimelinePanel::TimelinePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      watches_(session),
      chart_(new Chart),
      menu_(new SeriesMenu(session, this)),
      statistics_(new RangeTable(session)) {
    setObjectName("timeline");
    chart_->setAccessibleName(tr("Charts"));
    chart_->setToolTip(tr("Click to go there, or drag along the actions. Drag across a chart to select a range.\n"
                          "The wheel zooms, the right button pans, a double click shows all.\n"
                          "Right-click an event or a match to ask what would have prevented it."));
    auto* choose = new QToolButton;
    choose->setIcon(themedIcon("chart"));
    choose->setText(tr("Choose the charts"));
    choose->setToolTip(choose->text());
    choose->setAutoRaise(true);
    choose->setPopupMode(QToolButton::InstantPopup);
    choose->setMenu(menu_);
    buttons_ = new QVBoxLayout;
    buttons_->setAlignment(Qt::AlignTop);
    buttons_->addWidget(choose);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(chart_, 1);
    layout->addLayout(buttons_);
    layout->addWidget(statistics_);
    listen();
}

void TimelinePanel::listen() {
    Playback& playback = session_.playback();
    Selection& selection = session_.selection();
    reloadTimer_.setSingleShot(true);
    connect(&reloadTimer_, &QTimer::timeout, this, &TimelinePanel::reload);
    connect(&session_.runs(), &Runs::changed, this, &TimelinePanel::adoptRecordings);
    connect(&selection, &Selection::agentChanged, this, &TimelinePanel::adoptRecordings);
    connect(&session_, &Session::opened, this, [this] { zoom_.reset(); });
    connect(&playback, &Playback::frameChanged, this, &TimelinePanel::followCursor);
    connect(&playback, &Playback::grown, this, &TimelinePanel::followGrowth);
    connect(&session_.runs(), &Runs::rivalAdvanced, this, &TimelinePanel::followCursor);
    connect(&playback, &Playback::stateChanged, this, &TimelinePanel::invalidate);
    connect(&playback, &Playback::sceneChanged, this, &TimelinePanel::invalidate);
    connect(menu_, &SeriesMenu::choiceChanged, this, &TimelinePanel::invalidate);
    connect(menu_, &SeriesMenu::choiceChanged, this, [this] {
        constexpr int lanesAndAxis = 50;
        constexpr int legibleRow = 72;
        if (session_.playback().scene()) {
            Q_EMIT heightWanted(lanesAndAxis + legibleRow * static_cast<int>(menu_->names().size()));
        }
    });
    for (const Chronicle* chronicle : {&chronicle_, &rivalChronicle_}) {
        connect(chronicle, &Chronicle::grown, this, &TimelinePanel::showLanes);
    }
    connect(&watches_, &Watches::searchChanged, this, &TimelinePanel::showLanes);
    connect(&session_.runs(), &Runs::bookmarksChanged, this, &TimelinePanel::showLanes);
    connect(&selection, &Selection::rangeChanged, this, [this] { chart_->setSelection(session_.selection().range()); });
    connect(chart_, &Chart::sought, &playback, &Playback::seek);
    connect(chart_, &Chart::selectionWanted, this, [this, &playback, &selection](TickRange wanted) {
        const TickRange recorded{std::max(wanted.from, playback.firstTick()), std::min(wanted.to, playback.lastTick())};
        selection.setRange(recorded.count() > 1 ? std::optional(recorded) : std::nullopt);
        chart_->setSelection(selection.range());
    });
    connect(&session_.avertSearch(), &AvertSearch::answersChanged, this, &TimelinePanel::showLanes);
    connect(chart_, &Chart::menuWanted, this, &TimelinePanel::showMenu);
    connect(chart_, &Chart::rangeWanted, this, &TimelinePanel::zoomTo);
    connect(chart_, &Chart::resetWanted, this, [this] { zoomTo(0, infinity); });
}

void TimelinePanel::addButton(QAction* action) {
    buttons_->addWidget(makeToolButton(action));
}

QSize TimelinePanel::sizeHint() const {
    return {600, 200};
}

void TimelinePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

void TimelinePanel::adoptRecordings() {
    const auto& recording = session_.playback().recording();
    const Run* rival = session_.runs().rival();
    const auto keepOrMake = [](std::shared_ptr<SeriesReader>& reader, const std::shared_ptr<Recording>& wanted) {
        if (!wanted || !reader || reader->recording() != wanted) {
            reader = wanted ? std::make_shared<SeriesReader>(wanted) : nullptr;
        }
    };
    loading_.cancel();
    if (zoom_ && zoom_->from > session_.playback().lastTick()) {
        zoom_.reset();
    }
    keepOrMake(reader_, recording);
    keepOrMake(rivalReader_, rival != nullptr ? rival->recording : nullptr);
    chronicle_.follow(recording, session_.selection().agent());
    followRivalsAgent();
    showLanes();
    invalidate();
}

void TimelinePanel::addChart(std::string_view name) {
    menu_->choose(std::string(name), true);
}

std::vector<std::string> TimelinePanel::chartNames() const {
    return menu_->names();
}

void TimelinePanel::showLanes() {
    const Playback& playback = session_.playback();
    if (playback.recording()) {
        ActionColours colours;
        colours.add(*playback.recording());
        if (rivalReader_) {
            colours.add(*rivalReader_->recording());
        }
        chart_->setLanes({playback.scene(), chronicle_.story(), rivalReader_ ? rivalChronicle_.story() : nullptr,
                          watches_.matches(), marksOf(session_), session_.selection().agent(), std::move(colours),
                          playback.clock()});
    }
}

void TimelinePanel::showMenu(TickRange near, QPoint onScreen) {
    constexpr std::size_t mostOfEach = 3;
    const AgentId agent = session_.selection().agent();
    std::vector<const Story::Entry*> events;
    for (const Story::Entry& event :
         chronicle_.story() ? std::span(chronicle_.story()->events) : std::span<const Story::Entry>()) {
        if (near.contains(event.tick) && event.isShownFor(agent)) {
            events.push_back(&event);
        }
    }
    std::ranges::stable_sort(events, std::greater(),
                             [](const Story::Entry* event) { return event->kind().prominence; });
    auto* menu = new AvertMenu(session_, this);
    menu->addAnswers(near);
    for (const Story::Entry* event : events | std::views::take(mostOfEach)) {
        menu->addEvent(*event);
    }
    const auto isNear = [&](const Match& match) { return match.ticks.from <= near.to && match.ticks.to >= near.from; };
    const auto matches = watches_.matches() ? std::span(watches_.matches()->all) : std::span<const Match>();
    for (const Match& match : matches | std::views::filter(isNear) | std::views::take(mostOfEach)) {
        menu->addMatch(match, watches_.searchedCondition());
    }
    menu->showAt(onScreen);
}

void TimelinePanel::avertDeath() {
    OutcomeQuery query{session_.selection().agent()};
    for (const Story::Entry& event :
         chronicle_.story() ? std::span(chronicle_.story()->events) : std::span<const Story::Entry>()) {
        if (event.kind().effect == Effect::Dies && event.actor == entityOf(query.agent) &&
            event.tick <= session_.playback().cursor()) {
            query.tick = event.tick;
        }
    }
    session_.playback().pause();
    session_.avertSearch().start(query);
}

std::pair<Tick, Tick> TimelinePanel::ends() const {
    return {session_.playback().lastTick(), rivalReader_ ? rivalReader_->recording()->lastTick() : Tick()};
}

TickRange TimelinePanel::wholeRange() const {
    constexpr double firstSeconds = 30;
    const Playback& playback = session_.playback();
    const Tick last = std::max(ends().first, ends().second);
    if (playback.complete()) {
        return {playback.firstTick(), std::max(last, playback.firstTick() + shortestRange)};
    }
    // It grows in steps, so that the curves stand still most of the time.
    int span = std::max(playback.scene() ? playback.scene()->rate.ticksOf(firstSeconds) : ticksIn(firstSeconds),
                        shortestRange);
    while (span < last - playback.firstTick()) {
        span += span / 2;
    }
    return {playback.firstTick(), playback.firstTick() + span};
}

void TimelinePanel::zoomTo(double fromSeconds, double toSeconds) {
    const auto [first, last] = wholeRange();
    const Clock clock = session_.playback().clock();
    // A range that would start before the run is moved, and keeps its length.
    const double early = std::max(clock.secondsAt(first) - fromSeconds, 0.0);
    const Tick start = clock.tickAt(fromSeconds + early);
    const int span = std::max(clock.tickAt(toSeconds + early) - start, shortestRange);
    zoom_.reset();
    if (span < last - first) {
        const Tick from = std::clamp(start, first, last - span);
        zoom_ = TickRange{from, from + span};
    }
    chart_->setRange(range());
    invalidate();
}

void TimelinePanel::followGrowth() {
    chronicle_.catchUp();
    if (ends() != loadedUpTo_ && !reloadTimer_.isActive()) {
        reloadTimer_.start(liveReloadMilliseconds);
    }
}

/// Between two logs, its number is known only at a tick in which both have it.
void TimelinePanel::followRivalsAgent() {
    const FramePtr& frame = session_.playback().frame();
    const FramePtr other = session_.runs().rivalFrame();
    const AgentId selected = session_.selection().agent();
    const Member* member = frame ? frame->memberOf(selected) : nullptr;
    const bool hasOwnId = member != nullptr && !member->key.empty();
    const AgentId twin = !hasOwnId ? selected : other ? other->counterpartOf(*member) : AgentId(largestEntityId);
    rivalChronicle_.follow(rivalReader_ ? rivalReader_->recording() : nullptr, twin);
}

void TimelinePanel::followCursor() {
    const Playback& playback = session_.playback();
    chart_->setFrames(playback.frame(), session_.runs().rivalFrame());
    chronicle_.catchUp();
    followRivalsAgent();
    rivalChronicle_.catchUp();
    if (zoom_ && !zoom_->contains(playback.cursor())) {
        const double span = playback.clock().secondsOf({zoom_->from + 1, zoom_->to});
        const double from =
            playback.clock().secondsAt(playback.cursor()) - span * (playback.playingBackward() ? 0.75 : 0.25);
        zoomTo(from, from + span);
    }
    if (ends() != loadedUpTo_ && !reloadTimer_.isActive()) {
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
    loadedUpTo_ = ends();
    const auto planned = ChartData::plan(*playback.scene(), menu_->names(), menu_->agents(), rivalReader_ != nullptr);
    const auto load = [planned, reader = reader_, rival = rivalReader_, shown = range(), width = chart_->width()] {
        ChartData filled = planned.value_or(ChartData());
        filled.fill(*reader, rival.get(), shown, width);
        return filled;
    };
    loading_.start(load, [this](ChartData filled) {
        statistics_->setLines(filled);
        chart_->setData(std::move(filled), Colours::of(palette()));
        chart_->setRange(range());
        chart_->setFrames(session_.playback().frame(), session_.runs().rivalFrame());
        if (stale_) {
            invalidate();
        }
    });
}

Drawing TimelinePanel::drawing(std::optional<QSize> size) const {
    constexpr int width = 1200;
    constexpr int rowHeight = 190;
    ChartPicture picture = chart_->picture();
    picture.shown.to = std::min(picture.shown.to, std::max(ends().first, ends().second));
    const QSize usual(width, rowHeight * (static_cast<int>(picture.data.rows.size()) + 1));
    return Chart::drawing(
        std::move(picture),
        chartTitle(*session_.playback().scene(), session_.playback().memberOf(session_.selection().agent())),
        size.value_or(usual));
}

} // namespace botscope

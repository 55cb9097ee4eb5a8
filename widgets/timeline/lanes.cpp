#include "widgets/timeline/lanes.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>
#include <QPainter>

#include <set>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr int eventHeight = 13;
constexpr int actionHeight = 16;
constexpr double reach = 5;
constexpr double shortestSeconds = 1e-6;

struct Axis {
    QRectF area;
    TickRange shown;
    const Clock& clock;
    double start = clock.secondsAt(shown.from);
    double pixelsPerSecond =
        area.width() / std::max(clock.secondsAt(std::max(shown.to, shown.from + 1)) - start, shortestSeconds);

    double x(Tick tick) const { return area.left() + (clock.secondsAt(tick) - start) * pixelsPerSecond; }
    Tick tick(double x) const { return clock.tickAt(start + (x - area.left()) / pixelsPerSecond); }
    /// At least a pixel wide.
    QRectF box(TickRange ticks, double top, double height) const {
        const double left = std::max(x(ticks.from), area.left());
        return {left, top, std::max(std::min(x(ticks.to + 1), area.right()) - left, 1.0), height};
    }
};

QColor colourOfMatches(const Colours& colours) {
    return mixed(colours.paper, colours.yellow, 0.75);
}

QColor colourOfEvent(const EventKind& kind, const Colours& colours) {
    return colours.named(kind.colour, colours.teal);
}

struct SpanLane {
    const Spans* spans = nullptr;
    /// Stands to its left.
    QString caption;
    /// One for each of the spans' names.
    std::vector<QColor> fills;
};

void paintSpans(QPainter& painter, const SpanLane& lane, const Axis& axis, double top) {
    constexpr double narrowestLabelled = 28;
    const Spans& spans = *lane.spans;
    int covered = -1;
    auto span =
        std::ranges::lower_bound(spans.all(), axis.shown.from, {}, [](const auto& one) { return one.ticks.to; });
    for (; span != spans.all().end() && span->ticks.from <= axis.shown.to; ++span) {
        const QRectF box = axis.box(span->ticks, top, actionHeight - 1);
        if (std::exchange(covered, static_cast<int>(box.right())) == static_cast<int>(box.right())) {
            continue;
        }
        painter.fillRect(box.adjusted(0, 0, box.width() > 3 ? -1 : 0, 0), lane.fills[span->name]);
        painter.setPen(inkOn(lane.fills[span->name]));
        if (box.width() >= narrowestLabelled) {
            painter.drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(toQt(spans.names()[span->name]), Qt::ElideRight,
                                                              static_cast<int>(box.width()) - 4));
        }
    }
}

std::span<const Story::Entry> eventsIn(const Story& story, TickRange range) {
    return {std::ranges::lower_bound(story.events, range.from, {}, &Story::Entry::tick),
            std::ranges::upper_bound(story.events, range.to, {}, &Story::Entry::tick)};
}

/// From the top down. A lane of states is there only for an agent that has been in one.
std::vector<SpanLane> spanLanesOf(const Lanes& lanes) {
    std::vector<SpanLane> all;
    // States take the colours from the far end, so that few share one with the actions below them.
    std::map<std::string, std::size_t> states;
    const auto colourOfState = [&](const std::string& name) {
        const std::size_t number = states.try_emplace(name, states.size()).first->second;
        return distinctColour(distinctColourCount - 1 - number % distinctColourCount);
    };
    const auto addLane = [&](const Spans& spans, const QString& caption, const auto& colourOf) {
        SpanLane& lane = all.emplace_back(&spans, caption);
        std::ranges::transform(spans.names(), std::back_inserter(lane.fills), colourOf);
    };
    const auto add = [&](const std::shared_ptr<const Story>& story, const QString& ofStates, const QString& ofActions) {
        if (story && !story->states.all().empty()) {
            addLane(story->states, ofStates, colourOfState);
        }
        if (story) {
            addLane(story->actions, ofActions, [&](const std::string& name) { return lanes.actionColours.of(name); });
        }
    };
    const QString other = QCoreApplication::translate("Lanes", "other");
    add(lanes.story, QCoreApplication::translate("Lanes", "state"), {});
    add(lanes.rivalStory, other, other);
    return all;
}

} // namespace

int Lanes::height() const {
    return eventHeight + actionHeight * std::max(1, static_cast<int>(spanLanesOf(*this).size()));
}

void Lanes::paint(QPainter& painter, const QRectF& area, TickRange shown, const Colours& colours) const {
    if (!scene || !story) {
        return;
    }
    const Axis axis{area, shown, clock};
    double top = area.top() + eventHeight;
    for (const SpanLane& lane : spanLanesOf(*this)) {
        paintSpans(painter, lane, axis, top);
        painter.setPen(colours.faint);
        const QRectF margin(0, top, area.left() - 3, actionHeight);
        painter.drawText(margin, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(lane.caption, Qt::ElideRight, qRound(margin.width())));
        top += actionHeight;
    }
    int covered = -1;
    for (const Match& match : matches ? std::span(matches->all) : std::span<const Match>()) {
        const QRectF box = axis.box(match.ticks, area.top(), eventHeight - 1);
        if (match.ticks.to >= shown.from && match.ticks.from <= shown.to && static_cast<int>(box.right()) > covered) {
            covered = static_cast<int>(box.right());
            painter.fillRect(box.adjusted(-0.5, 0, 0.5, 0), colourOfMatches(colours));
        }
    }
    constexpr double slotWidth = 6;
    std::map<int, const Story::Entry*> drawn;
    for (const Story::Entry& event : eventsIn(*story, shown)) {
        if (event.isShownFor(agent)) {
            const Story::Entry*& best = drawn[static_cast<int>(axis.x(event.tick) / slotWidth)];
            if (best == nullptr || event.kind().prominence > best->kind().prominence) {
                best = &event;
            }
        }
    }
    const auto put = [&](Tick tick, const QString& sign, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QRectF(axis.x(tick) - eventHeight, area.top(), 2 * eventHeight, eventHeight), Qt::AlignCenter,
                         sign);
    };
    for (const auto& [slot, event] : drawn) {
        put(event->tick, toQt(event->kind().sign), colourOfEvent(event->kind(), colours));
    }
    for (const Mark& mark : marks) {
        if (shown.contains(mark.tick)) {
            // It covers the signs of events, among which it would be lost.
            painter.fillRect(QRectF(axis.x(mark.tick) - eventHeight / 2.0, area.top(), eventHeight, eventHeight),
                             colours.accent);
            put(mark.tick, mark.glyph(), colours.paper);
            painter.setPen(colours.accent);
            painter.drawLine(QPointF(axis.x(mark.tick), area.top() + eventHeight),
                             QPointF(axis.x(mark.tick), area.bottom()));
        }
    }
}

QString Lanes::describe(QPointF point, const QRectF& area, TickRange shown) const {
    constexpr int mostLines = 8;
    if (!scene || !story || !area.contains(point)) {
        return {};
    }
    const Axis axis{area, shown, clock};
    if (const double below = point.y() - area.top() - eventHeight; below >= 0) {
        const std::vector<SpanLane> lanes = spanLanesOf(*this);
        const Spans& spans = *lanes[std::min(static_cast<std::size_t>(below / actionHeight), lanes.size() - 1)].spans;
        const Spans::Span* span = spans.at(axis.tick(point.x()));
        return span == nullptr ? QString()
                               : QCoreApplication::translate("Lanes", "%1, ticks %2 to %3")
                                     .arg(toQt(spans.names()[span->name]), QString::number(span->ticks.from.value),
                                          QString::number(span->ticks.to.value));
    }
    const TickRange near{axis.tick(point.x() - reach), axis.tick(point.x() + reach)};
    QStringList lines;
    for (const Mark& mark : marks) {
        if (near.contains(mark.tick)) {
            lines << clockTime(clock.secondsAt(mark.tick)) + u"  "_s + mark.text;
        }
    }
    for (const Story::Entry& event : eventsIn(*story, near)) {
        if (event.isShownFor(agent) && lines.size() < mostLines) {
            lines << clockTime(event.seconds) + u"  "_s + toQt(event.describe());
        }
    }
    return lines.join(u'\n');
}

std::optional<Tick> Lanes::snap(QPointF point, const QRectF& area, TickRange shown) const {
    if (!story || !area.contains(point) || point.y() >= area.top() + eventHeight) {
        return std::nullopt;
    }
    const Axis axis{area, shown, clock};
    std::optional<Tick> nearest;
    double least = reach;
    const auto offer = [&](Tick tick) {
        if (const double away = std::abs(axis.x(tick) - point.x()); away < least) {
            least = away;
            nearest = tick;
        }
    };
    for (const Mark& mark : marks) {
        offer(mark.tick);
    }
    for (const Story::Entry& event : eventsIn(*story, {axis.tick(point.x() - reach), axis.tick(point.x() + reach)})) {
        if (event.isShownFor(agent)) {
            offer(event.tick);
        }
    }
    return nearest;
}

double Lanes::paintLegend(QPainter& painter, const QRectF& area, const Colours& colours) const {
    if (!story) {
        return 0;
    }
    const double line = painter.fontMetrics().height() + 2;
    QPointF at = area.topLeft();
    const auto add = [&](const QString& sign, const QColor& colour, const QString& meaning) {
        const double width = painter.fontMetrics().horizontalAdvance(meaning) + 2 * line;
        if (at.x() > area.left() && at.x() + width > area.right()) {
            at = {area.left(), at.y() + line};
        }
        painter.setPen(colour);
        painter.drawText(QRectF(at, QSizeF(line, line)), Qt::AlignCenter, sign);
        painter.setPen(colours.text);
        painter.drawText(QRectF(at + QPointF(line, 0), QSizeF(width, line)), Qt::AlignVCenter, meaning);
        at.rx() += width;
    };
    std::set<std::pair<std::string, QRgb>> names;
    for (const SpanLane& lane : spanLanesOf(*this)) {
        for (std::size_t i = 0; i < lane.fills.size(); ++i) {
            names.emplace(lane.spans->names()[i], lane.fills[i].rgb());
        }
    }
    for (const auto& [name, fill] : names) {
        add(u"█"_s, fill, toQt(name));
    }
    std::set<std::string> kinds;
    for (const Story::Entry& event : story->events) {
        if (event.isShownFor(agent) && kinds.insert(event.kind().key).second) {
            add(toQt(event.kind().sign), colourOfEvent(event.kind(), colours), toQt(event.kind().title));
        }
    }
    if (matches && !matches->all.empty()) {
        add(u"█"_s, colourOfMatches(colours), QCoreApplication::translate("Lanes", "Matches of the search"));
    }
    for (const Mark& mark : marks) {
        add(mark.glyph(), colours.accent, clockTime(clock.secondsAt(mark.tick)) + u' ' + mark.text);
    }
    return at.y() + line - area.top();
}

} // namespace botscope

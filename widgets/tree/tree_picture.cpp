#include "widgets/tree/tree_picture.h"

#include "widgets/common/qt_text.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr double padding = 6;
constexpr double glyphWidth = 12;
constexpr double longestName = 220;
constexpr double longestSubtitle = 170;
constexpr double lineHeight = 22;
constexpr double subtitleHeight = 13;
/// Below this zoom the letters could not be read, and drawing them is most of the cost.
constexpr double leastScaleForText = 0.35;

QFont nodeFont(int pixels = 12) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting); // So that widths hold at every zoom.
    return font;
}

QFont smallFont() {
    return nodeFont(10);
}

/// The usual marks of the literature: an arrow for a sequence, a question mark for a fallback.
QString markOf(const TreeOutline::Entry& entry) {
    if (entry.role == NodeRole::Control) {
        const QString reactive = entry.type.starts_with("Reactive") ? u"↻"_s : QString();
        for (const auto& [word, mark] : {std::pair{"Sequence", u'→'}, {"Fallback", u'?'}, {"Parallel", u'⇉'}}) {
            if (entry.type.contains(word)) {
                return reactive + QChar(mark) + u' ';
            }
        }
        return u"⇅ "_s;
    }
    if (entry.role == NodeRole::Decorator) {
        return u"◇ "_s;
    }
    return entry.role == NodeRole::SubTree ? u"▣ "_s : QString();
}

QRectF toQRect(const Rect& rect) {
    return {rect.min.x, rect.min.y, rect.width(), rect.height()};
}

void addLink(QList<QLineF>& lines, const Rect& from, const Rect& to, TreeDirection direction) {
    const auto addElbow = [&](QPointF start, QPointF first, QPointF second, QPointF end) {
        lines << QLineF(start, first) << QLineF(first, second) << QLineF(second, end);
    };
    const Vec2 start = from.centre();
    const Vec2 end = to.centre();
    if (direction == TreeDirection::TopDown) {
        const double bend = (from.max.y + to.min.y) / 2;
        addElbow({start.x, from.max.y}, {start.x, bend}, {end.x, bend}, {end.x, to.min.y});
    } else if (to.min.x < from.max.x) {
        const double x = from.min.x + padding + 2;
        lines << QLineF(x, from.max.y, x, end.y) << QLineF(x, end.y, to.min.x, end.y);
    } else {
        const double bend = to.min.x - 1.5 * padding;
        addElbow({from.max.x, start.y}, {bend, start.y}, {bend, end.y}, {to.min.x, end.y});
    }
}

/// From the left: succeeded, failed, and the rest, which is mostly running.
void paintShares(QPainter& painter, const QRectF& box, const NodeLook::Heat& heat, const Colours& colours) {
    const QRectF bar(box.left() + padding, box.bottom() - 4, box.width() - 2 * padding, 2.5);
    painter.fillRect(bar, colours.ofStatus(Status::Running));
    painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - heat.succeeded - heat.failed), 0),
                     colours.ofStatus(Status::Failure));
    painter.fillRect(bar.adjusted(0, 0, -bar.width() * (1 - heat.succeeded), 0), colours.ofStatus(Status::Success));
}

void paintBadge(QPainter& painter, const QRectF& box, const QString& text, const Colours& colours) {
    painter.setFont(nodeFont(9));
    const double width = painter.fontMetrics().horizontalAdvance(text) + padding;
    const QRectF plate(box.right() - width + 4, box.top() - 6, width, 11);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(colours.paper, colours.text, 0.75));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(colours.paper);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

QString signOf(Status status) {
    constexpr std::array signs{u'·', u'▶', u'✓', u'✗', u'»', u'■'};
    return {QChar(signs[static_cast<std::size_t>(status)])};
}

TreePicture TreePicture::of(const Frame& frame, AgentId agent) {
    TreePicture picture;
    picture.colours = Colours::of(Theme::Light);
    picture.setOutline(TreeOutline::of(*frame.treeOf(agent)));
    if (const Mind* mind = frame.mindOf(agent)) {
        picture.showSteps(frame.steps[mind->steps]);
        picture.action = mind->decision.action;
    }
    return picture;
}

void TreePicture::setOutline(TreeOutline replacement) {
    outline = std::move(replacement);
    layout = {layout.direction};
    looks.assign(outline.entries.size(), {});
    action = selected = NodeId();
}

void TreePicture::showSteps(std::span<const Step> steps) {
    looks.assign(outline.entries.size(), {});
    for (const Step& step : steps) {
        looks[step.node.index()].status = step.status;
    }
}

void TreePicture::layOut(const std::vector<bool>& expanded, TreeDirection direction) {
    const QFontMetricsF metrics(nodeFont());
    const QFontMetricsF small(smallFont());
    captions_.assign(outline.entries.size(), {});
    layout =
        TreeLayout::of(outline, expanded, direction, lineHeight + (detailed ? subtitleHeight : 0), [&](NodeId node) {
            const TreeOutline::Entry& entry = outline[node];
            auto& [title, subtitle] = captions_[node.index()];
            title = markOf(entry) + metrics.elidedText(entry.title, Qt::ElideRight, longestName);
            if (detailed) {
                const QString type = entry.title == toQt(entry.type) ? QString() : toQt(entry.type);
                subtitle = small.elidedText(entry.subtitle.isEmpty() ? type : entry.subtitle, Qt::ElideRight,
                                            std::max(longestSubtitle, metrics.horizontalAdvance(title)));
            }
            return std::ceil(std::max(metrics.horizontalAdvance(title), small.horizontalAdvance(subtitle))) +
                   glyphWidth + 2.5 * padding;
        });
}

void TreePicture::paint(QPainter& painter, const Viewport& view) const {
    painter.save();
    painter.fillRect(QRectF({}, view.size), colours.paper);
    painter.translate(view.toScreen(Vec2()));
    painter.scale(view.scale, view.scale);
    const Rect visible = view.visible().grown(padding);
    std::array<QList<QLineF>, 2> links;
    for (std::size_t i = 1; i < layout.boxes.size(); ++i) {
        const TreeLayout::Box& box = layout.boxes[i];
        const Rect& from = layout.boxes[box.parent].rect;
        if (visible.touches(box.rect.including(from.centre()))) {
            addLink(links[action.valid() && outline.isWithin(action, box.node) ? 1 : 0], from, box.rect,
                    layout.direction);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false); // The links are level or upright.
    painter.setPen(QPen(mixed(colours.paper, colours.faint, 0.55), 0));
    painter.drawLines(links[0]);
    // An export can be magnified afterwards.
    const bool withText = view.scale >= leastScaleForText || dynamic_cast<QWidget*>(painter.device()) == nullptr;
    painter.setRenderHint(QPainter::Antialiasing, withText);
    painter.setPen(QPen(colours.accent, std::max(2.0, 1.5 / view.scale)));
    painter.drawLines(links[1]);

    NodeId offUntil(0);
    for (std::size_t i = 0; i < layout.boxes.size(); ++i) {
        const TreeLayout::Box& box = layout.boxes[i];
        if (outline[box.node].switchedOff) {
            offUntil = std::max(offUntil, outline[box.node].end);
        }
        if (visible.touches(box.rect)) {
            painter.setOpacity(box.node < offUntil ? 0.5 : 1);
            paintBox(painter, i, withText);
        }
    }
    painter.restore();
}

void TreePicture::paintBox(QPainter& painter, std::size_t index, bool withText) const {
    const TreeLayout::Box& box = layout.boxes[index];
    const TreeOutline::Entry& entry = outline[box.node];
    const NodeLook& look = looks[box.node.index()];
    const bool idle = look.status == Status::Idle;
    const bool neverRan = look.heat && look.heat->ran == 0;
    const QColor colour = look.faulty ? colours.red : colours.ofStatus(look.status);
    const QColor echo = mixed(colour, colours.ofStatus(look.earlier), idle ? look.freshness : 0);
    QColor fill = mixed(colours.paper, echo, idle ? 0.03 + 0.1 * look.freshness : 0.13);
    if (look.heat) {
        fill = mixed(colours.paper, colours.orange, neverRan ? 0 : 0.08 + 0.5 * look.heat->ran);
    } else if (look.blame > 0) {
        fill = mixed(colours.paper, colours.red, 0.15 + 0.4 * look.blame);
    } else if (box.node == action) {
        fill = mixed(colours.paper, colour, 0.3);
    }
    if (look.found) {
        fill = mixed(colours.paper, colours.yellow, 0.55);
    }
    const QRectF rect = toQRect(box.rect);
    if (!withText) {
        painter.fillRect(rect, box.node == selected ? colours.text : mixed(fill, echo, 0.35));
        return;
    }

    const double rounding = entry.role == NodeRole::Condition ? lineHeight / 2 : 3;
    const bool active = action.valid() && outline.isWithin(action, box.node);
    painter.setPen(QPen(mixed(colours.paper, colour, active || look.faulty ? 1 : 0.55), 1,
                        entry.switchedOff || neverRan ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(fill);
    if (box.collapsed) {
        painter.drawRoundedRect(rect.translated(3, 2), rounding, rounding); // A stack of cards: more lies behind.
    }
    if (box.node == selected) {
        painter.setPen(QPen(colours.text, 2));
    }
    painter.drawRoundedRect(rect, rounding, rounding);
    if (look.heat && !neverRan) {
        paintShares(painter, rect, *look.heat, colours);
    }

    const auto& [title, subtitle] = captions_[box.node.index()];
    const bool twoLines = !subtitle.isEmpty();
    QRectF line(rect.left() + padding, rect.top(), glyphWidth, twoLines ? lineHeight : rect.height());
    const bool echoes = idle && look.freshness > 0;
    QFont font = nodeFont();
    painter.setFont(font);
    painter.setPen(echoes ? mixed(fill, colours.ofStatus(look.earlier), 0.2 + 0.5 * look.freshness) : colour);
    painter.drawText(line, Qt::AlignCenter, look.faulty ? u"!"_s : signOf(echoes ? look.earlier : look.status));
    line = QRectF(line.right() + padding / 2, line.top(), rect.width(), line.height());
    font.setStrikeOut(entry.switchedOff);
    painter.setFont(font);
    const bool dimmed = look.heat ? neverRan : idle && action.valid() && !look.found;
    painter.setPen(dimmed ? colours.faint : colours.text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, title);
    if (twoLines) {
        painter.setFont(smallFont());
        painter.setPen(colours.faint);
        painter.drawText(line.translated(0, subtitleHeight), Qt::AlignVCenter | Qt::TextSingleLine, subtitle);
    }
    if (!look.badge.isEmpty()) {
        paintBadge(painter, rect, look.badge, colours);
    }
}

QStringList TreePicture::legend() const {
    if (std::ranges::any_of(looks, [](const NodeLook& look) { return look.heat.has_value(); })) {
        return {QCoreApplication::translate("TreePicture", "Number: ticks in which it ran"),
                QCoreApplication::translate("TreePicture", "Bar: succeeded, failed, running"),
                QCoreApplication::translate("TreePicture", "Dashed: never ran")};
    }
    QStringList entries;
    if (std::ranges::any_of(looks, [](const NodeLook& look) { return look.status != Status::Idle; })) {
        using enum Status;
        for (const Status status : {Running, Success, Failure, Skipped, Halted, Idle}) {
            entries << u"%1 %2"_s.arg(signOf(status), toQt(nameOf(status)));
        }
    }
    return entries;
}

Drawing TreePicture::drawing(const QString& title, std::optional<QSize> size) const {
    constexpr int margin = 40;
    constexpr int narrowest = 600;
    TreePicture whole = *this;
    whole.selected = NodeId();
    for (NodeLook& look : whole.looks) {
        look.freshness = 0; // On paper, a fading result would pass for one of this tick.
    }
    whole.layOut(std::vector<bool>(looks.size(), true), layout.direction);
    const Rect bounds = whole.layout.bounds;
    const QSize natural(std::max(narrowest, static_cast<int>(bounds.width()) + 2 * margin),
                        static_cast<int>(bounds.height()) + 2 * margin);
    Viewport view{.size = size.value_or(natural.boundedTo({largestImageSide / 2, largestImageSide / 2}))};
    view.fit(bounds, margin);
    const auto paint = [whole = std::move(whole), view, title](QPainter& painter) {
        whole.paint(painter, view);
        painter.setFont(nodeFont());
        painter.setPen(whole.colours.text);
        painter.drawText(QPointF(margin / 2.0, margin / 2.0), title);
        QPointF at(margin / 2.0, view.size.height() - margin / 3.0);
        for (const QString& entry : whole.legend()) {
            painter.drawText(at, entry);
            at.rx() += QFontMetricsF(nodeFont()).horizontalAdvance(entry) + margin / 2.0;
        }
    };
    return {title, view.size.toSize(), paint};
}

QString treeTitle(const Frame& frame, AgentId agent) {
    const Tree* tree = frame.treeOf(agent);
    if (tree == nullptr) {
        return toQt(frame.nameOf(agent));
    }
    return QCoreApplication::translate("TreePicture", "%1, tree %2, tick %3")
        .arg(toQt(frame.nameOf(agent)), displayPath(pathFromUtf8(tree->source->origin).filename()),
             QString::number(frame.tick.value));
}

} // namespace botscope

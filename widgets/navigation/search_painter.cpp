#include "widgets/navigation/search_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

struct SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)
};

/// With more nodes than this in view, they are drawn small and plain.
constexpr std::size_t crowd = 1500;
/// Of the discs at the start and the goal, in pixels.
constexpr double endRadius = 9;

void paintSets(Sketch& sketch, const SearchMoment& moment) {
    const Colours& colours = sketch.colours;
    QList<QLineF> links;
    std::vector<const StudiedNode*> shown;
    for (const StudiedNode& node : moment.nodes) {
        if (sketch.shows(Rect::spanning(node.at, node.parentAt))) {
            links << QLineF(sketch.view.toScreen(node.parentAt), sketch.view.toScreen(node.at));
            shown.push_back(&node);
        }
    }
    const bool crowded = shown.size() > crowd;
    sketch.painter.setRenderHint(QPainter::Antialiasing, !crowded);
    sketch.style(mixed(colours.paper, colours.faint, 0.55));
    sketch.painter.drawLines(links);
    sketch.style(colours.green, colours.paper, 1.5);
    for (const StudiedNode* node : shown) {
        if (node->closed()) {
            sketch.dot(node->at, crowded ? 2 : 5, colours.blue);
        } else if (crowded) {
            sketch.dot(node->at, 3, colours.green);
        } else {
            sketch.disc(node->at, 2.75);
        }
    }
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

QString tenthsText(double metres) {
    return QLocale().toString(metres, 'f', 1);
}

/// "f 41.2 = g 12.0 + h 29.2", as the method works it out.
QString sumOf(const StudiedNode& node, SearchMethod method) {
    const QString g = u"g "_s + tenthsText(node.g);
    QString h = u"h "_s + tenthsText(node.h);
    if (SearchMethod::isWeighted(method.kind) && method.weight != 1) {
        h = shortNumber(method.weight) + u" × "_s + h;
    }
    QString terms = g + u" + "_s + h;
    if (!SearchMethod::isWeighted(method.kind)) {
        terms = method.kind == SearchMethod::Kind::Dijkstra ? g : h;
    }
    return u"f %1 = %2"_s.arg(tenthsText(node.f), terms);
}

QString outcomeOf(const SearchStep& step) {
    const QString opens = SearchText::tr("opens %Ln node(s)", nullptr, step.opened);
    const QString improves = SearchText::tr("finds a shorter way to %Ln node(s)", nullptr, step.improved);
    if (step.opened > 0 && step.improved > 0) {
        return SearchText::tr("%1 and %2").arg(opens, improves);
    }
    if (step.opened == 0 && step.improved == 0) {
        return SearchText::tr("finds nothing new there");
    }
    return step.opened > 0 ? opens : improves;
}

} // namespace

void paintCosts(Sketch& sketch, const SearchMoment& moment) {
    constexpr std::size_t mostTried = 400;
    const NavNodeId expanded = moment.chain.empty() ? NavNodeId() : moment.chain.front().node;
    std::vector<const StudiedNode*> nodes;
    for (const StudiedNode& node : moment.nodes) {
        if (sketch.shows(node.at, 0)) {
            nodes.push_back(&node);
        }
    }
    std::ranges::sort(nodes, {}, [&](const StudiedNode* node) {
        return std::tuple(node->node != expanded, node->closed(), node->f, node->node);
    });
    nodes.resize(std::min(nodes.size(), mostTried));

    const QFont usual = sketch.painter.font();
    QFont small = usual;
    small.setPixelSize(10);
    sketch.painter.setFont(small);
    const QFontMetricsF metrics(small);
    for (const Vec2 end : {moment.study->query().from, moment.study->query().to}) {
        sketch.claim({sketch.view.toScreen(end) - QPointF(endRadius, endRadius), QSizeF(2 * endRadius, 2 * endRadius)});
    }
    // The smaller a search is on screen, the fewer labels it gets, so that they do not hide it.
    constexpr double coveredShare = 0.08;
    const double span = distance(moment.study->query().from, moment.study->query().to) * sketch.view.scale;
    double squarePixelsLeft = coveredShare * span * span;
    const auto textOf = [&](const StudiedNode& node) {
        const QString text = u"f %1\ng %2"_s.arg(tenthsText(node.f), tenthsText(node.g));
        const bool hasGuess = moment.study->method().kind != SearchMethod::Kind::Dijkstra;
        return hasGuess ? text + u"  h "_s + tenthsText(node.h) : text;
    };
    // Most labels find no room, and laying each one out to learn that would take milliseconds. Digits are equally wide.
    std::map<std::pair<qsizetype, qsizetype>, QSizeF> sizeByLength;
    for (const StudiedNode* node : nodes) {
        const QString text = textOf(*node);
        const auto [size, isNew] = sizeByLength.try_emplace({text.indexOf(u'\n'), text.size()});
        if (isNew) {
            size->second = metrics.size(0, text);
        }
        const QPointF at = sketch.view.toScreen(node->at);
        const QPointF away(endRadius + 3, endRadius + 3);
        QRectF box(at + away, size->second + QSizeF(4, 0));
        const bool goesLeft = box.right() > sketch.view.size.width();
        if (goesLeft) {
            box.moveRight(at.x() - away.x());
        }
        if (!sketch.claim(box.adjusted(-2, -2, 2, 2))) {
            continue;
        }
        const QColor ofSet = node->closed() ? sketch.colours.blue : sketch.colours.green;
        sketch.style(node->node == expanded ? sketch.colours.text : ofSet, withAlpha(sketch.colours.paper, 0.9), 0.8);
        const QLineF leader(at, goesLeft ? box.topRight() : box.topLeft());
        sketch.painter.drawLine(leader.pointAt(0.2), leader.p2());
        sketch.painter.drawRect(box);
        sketch.painter.drawText(box.translated(2, 0), text);
        squarePixelsLeft -= box.width() * box.height();
        if (squarePixelsLeft <= 0) {
            break;
        }
    }
    sketch.painter.setFont(usual);
}

Legend searchLegend(const SearchMoment& moment, bool withCosts, const Colours& colours) {
    using enum LegendEntry::Mark;
    Legend legend{{Circle, colours.green, SearchText::tr("Open: reached, and waiting")},
                  {Square, colours.blue, SearchText::tr("Closed: expanded")},
                  {Line, mixed(colours.paper, colours.faint, 0.55), SearchText::tr("Where a node was reached from")}};
    if (moment.finished()) {
        legend.push_back({DashedLine, colours.orange, SearchText::tr("The path through the nodes")});
        legend.push_back({Line, colours.text, SearchText::tr("The smoothed path")});
    } else {
        legend.push_back({Diamond, colours.orange, SearchText::tr("Being expanded")});
        legend.push_back({Line, colours.orange, SearchText::tr("The best way to it")});
    }
    if (withCosts) {
        legend.push_back({.text = SearchText::tr("g: metres so far; h: guess of the rest")});
        legend.push_back({.text = SearchText::tr("f: priority; the lowest goes next")});
    }
    return legend;
}

QString describeStep(const SearchMoment& moment) {
    const SearchStudy& study = *moment.study;
    if (study.expansions() == 0) {
        return SearchText::tr("There was no need to search.");
    }
    if (moment.step == 0) {
        return SearchText::tr("Before the first step, only the start is open.");
    }
    const SearchStep step = study.stepAt(moment.step);
    const QString number = QLocale().toString(static_cast<qulonglong>(moment.step));
    const QString sum = sumOf(step.expanded, study.method());
    if (study.isGoal(step.expanded.node)) {
        return SearchText::tr("Step %1: the goal now has the lowest f (%2), so the search ends.").arg(number, sum);
    }
    if (study.isStart(step.expanded.node)) {
        return SearchText::tr("Step %1 expands the start (%2), and %3.").arg(number, sum, outcomeOf(step));
    }
    return SearchText::tr("Step %1 expands node %2, which has the lowest f of the open ones (%3), and %4.")
        .arg(number, nodeName(study, step.expanded.node), sum, outcomeOf(step));
}

void paintSearch(Sketch& sketch, const SearchMoment& moment, NavNodeId marked) {
    const Colours& colours = sketch.colours;
    paintSets(sketch, moment);
    std::vector<Vec2> raw(moment.chain.size());
    std::ranges::transform(moment.chain, raw.begin(), &StudiedNode::at);
    sketch.style(colours.orange, {}, 2, moment.finished() ? Qt::DashLine : Qt::SolidLine);
    sketch.polyline(raw);
    if (moment.finished()) {
        sketch.style(colours.text, {}, 2.5);
        sketch.polyline(moment.study->path().points);
    } else if (!raw.empty()) {
        sketch.style(colours.paper, colours.orange, 1.5);
        sketch.diamond(raw.front(), 8);
    }
    if (const auto node = std::ranges::find(moment.nodes, marked, &StudiedNode::node); node != moment.nodes.end()) {
        sketch.style(colours.accent, {}, 2);
        sketch.disc(node->at, 10);
    }
}

void paintProbeEnds(Sketch& sketch, const Segment& probe) {
    const auto end = [&](Vec2 at, const QColor& colour, const QString& letter) {
        sketch.style(sketch.colours.paper, colour, 1.5);
        sketch.disc(at, endRadius);
        sketch.label(at, 0, letter, sketch.colours.paper);
    };
    end(probe.from, sketch.colours.green, SearchText::tr("S", "the start of a path"));
    end(probe.to, sketch.colours.red, SearchText::tr("G", "the goal of a path"));
}

QString nodeName(const SearchStudy& study, NavNodeId node) {
    if (study.isStart(node)) {
        return SearchText::tr("Start");
    }
    if (study.isGoal(node)) {
        return SearchText::tr("Goal");
    }
    return node.valid() ? QString::number(node.value) : QString();
}

QString describeNodeNear(const SearchMoment& moment, Vec2 point, double reach) {
    const auto node = std::ranges::min_element(moment.nodes, {},
                                               [&](const StudiedNode& one) { return distanceSquared(one.at, point); });
    if (node == moment.nodes.end() || distance(node->at, point) > reach) {
        return {};
    }
    QStringList lines{
        (node->closed() ? SearchText::tr("Node %1, closed") : SearchText::tr("Node %1, open"))
            .arg(nodeName(*moment.study, node->node)),
        SearchText::tr("f %1   g %2   h %3").arg(shortNumber(node->f), shortNumber(node->g), shortNumber(node->h))};
    if (node->parent.valid()) {
        lines << SearchText::tr("Reached from %1").arg(nodeName(*moment.study, node->parent));
    }
    return lines.join(u'\n');
}

QString nameOf(SearchMethod::Kind kind) {
    const std::array names{SearchText::tr("Dijkstra"), SearchText::tr("Greedy"), SearchText::tr("A*"),
                           SearchText::tr("Landmarks")};
    return names[static_cast<std::size_t>(kind)];
}

QString searchTitle(const SearchStudy& study) {
    const auto [kind, weight] = study.method();
    const QString method = SearchMethod::isWeighted(kind) && weight != 1
                               ? SearchText::tr("%1 × %2").arg(nameOf(kind), shortNumber(weight))
                               : nameOf(kind);
    return (study.mesh().graph().kind() == GraphKind::Fast ? SearchText::tr("Fast graph, %1")
                                                           : SearchText::tr("Classic graph, %1"))
        .arg(method);
}

} // namespace botscope

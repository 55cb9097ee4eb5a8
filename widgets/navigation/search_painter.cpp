#include "widgets/navigation/search_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

struct SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)
};

/// With more nodes than this in view, they are drawn small and plain.
constexpr std::size_t crowd = 1500;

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

} // namespace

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
        sketch.disc(at, 9);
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
    const QString method = SearchMethod::isWeighted(kind)
                               ? SearchText::tr("%1 × %2").arg(nameOf(kind), shortNumber(weight))
                               : nameOf(kind);
    return (study.mesh().graph().kind() == GraphKind::Fast ? SearchText::tr("Fast graph, %1")
                                                           : SearchText::tr("Classic graph, %1"))
        .arg(method);
}

} // namespace botscope

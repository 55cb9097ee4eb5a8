#include "widgets/navigation/mesh_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

struct MeshText {
    Q_DECLARE_TR_FUNCTIONS(MeshText)
};

constexpr double smallestPixels = 3;

/// The leaf's ancestor of that level, unless it is as large itself.
QuadLeaf coarsened(QuadLeaf leaf, int level) {
    if (leaf.level >= level) {
        return leaf;
    }
    return {leaf.x >> level << level, leaf.y >> level << level, static_cast<std::uint8_t>(level)};
}

int finestLevel(const NavMesh& mesh, const MeshLayers& layers) {
    const Quadtree& quadtree = mesh.quadtree();
    return layers.depth && *layers.depth < quadtree.depth() ? quadtree.rootLevel() - *layers.depth : 0;
}

/// By filling whole pixels, which is many times faster than a pen. Either colour may be invalid.
void paintBoxes(Sketch& sketch, const QList<QRectF>& boxes, const QColor& line, const QColor& fill) {
    const QRectF visible = QRectF({}, sketch.view.size).adjusted(-2, -2, 2, 2);
    const auto pixelNear = [&](QPointF point) {
        return QPoint(qRound(std::clamp(point.x(), visible.left(), visible.right())),
                      qRound(std::clamp(point.y(), visible.top(), visible.bottom())));
    };
    for (const QRectF& exact : boxes) {
        const QRect box(pixelNear(exact.topLeft()), pixelNear(exact.bottomRight()));
        if (fill.isValid()) {
            sketch.painter.fillRect(box, line.isValid() ? line : fill);
            if (line.isValid() && std::min(box.width(), box.height()) > 2) {
                sketch.painter.fillRect(box.adjusted(1, 1, -1, -1), fill);
            }
            continue;
        }
        for (const QRect& side :
             {QRect(box.topLeft(), box.topRight()), QRect(box.topLeft(), box.bottomLeft()),
              QRect(box.topRight(), box.bottomRight()), QRect(box.bottomLeft(), box.bottomRight())}) {
            sketch.painter.fillRect(side, line);
        }
    }
}

void paintLeaves(Sketch& sketch, const NavMesh& mesh, const MeshLayers& layers) {
    const Colours& colours = sketch.colours;
    const int root = mesh.quadtree().rootLevel();
    const int replayed = finestLevel(mesh, layers);
    // Squares too small to make out are drawn as their ancestor, which bounds the work by the pixels in view.
    int finest = replayed;
    while (finest < root && std::ldexp(mesh.space().side * sketch.view.scale, finest - cellLevel) < smallestPixels) {
        ++finest;
    }
    const Rect& bounds = mesh.walls().bounds();
    std::vector<QList<QRectF>> free(root + 1);
    QList<QRectF> blocked;
    QList<QRectF> undecided;
    for (const QuadLeaf& leaf : mesh.quadtree().leaves()) {
        const QuadLeaf shown = coarsened(leaf, finest);
        if (shown.x != leaf.x || shown.y != leaf.y) {
            continue;
        }
        const Rect whole = mesh.space().toMetres(shown.area());
        if (sketch.shows(whole) && whole.min.x < bounds.max.x && whole.min.y < bounds.max.y) {
            QList<QRectF>& decided = leaf.blocked ? blocked : free[std::max<int>(leaf.level, cellLevel)];
            (leaf.level < finest ? undecided : decided)
                << sketch.view.toScreen({whole.min, bounds.nearestTo(whole.max)});
        }
    }
    const auto tint = [&](const QColor& colour, double share) { return mixed(colours.paper, colour, share); };
    if (layers.blocked) {
        paintBoxes(sketch, blocked, tint(colours.red, 0.35), tint(colours.red, 0.2));
    }
    const bool filled = !layers.regions && !layers.components;
    for (int level = root; level >= cellLevel && layers.leaves; --level) {
        paintBoxes(sketch, free[level], tint(colours.teal, 0.45),
                   filled ? tint(colours.teal, 0.34 * square(1 - (level - cellLevel) / (root - cellLevel + 1.0)))
                          : QColor());
    }
    if (finest == replayed) {
        paintBoxes(sketch, undecided, tint(colours.orange, 0.7), tint(colours.orange, 0.2));
    } else if (layers.leaves) {
        paintBoxes(sketch, undecided, {}, tint(colours.teal, 0.4));
    }
}

/// They are drawn however small they are, since they tell which gaps are open.
void paintPassages(Sketch& sketch, const NavMesh& mesh) {
    const double least = smallestPixels / 2;
    QList<QRectF> boxes;
    for (const QuadLeaf& leaf : mesh.quadtree().leaves()) {
        if (leaf.level >= cellLevel || leaf.blocked) {
            continue;
        }
        if (const Rect area = mesh.space().toMetres(leaf.area()); sketch.shows(area)) {
            const QRectF box = sketch.view.toScreen(area);
            boxes << QRectF(box.topLeft(), box.size().expandedTo({least, least}));
        }
    }
    const Colours& colours = sketch.colours;
    paintBoxes(sketch, boxes, colours.blue, mixed(colours.paper, colours.blue, 0.45));
}

void paintRegions(Sketch& sketch, const NavMesh& mesh, const MeshLayers& layers) {
    const Regions& regions = mesh.regions();
    const Colours& colours = sketch.colours;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const RegionId region(i);
        const Rect area = mesh.space().toMetres(regions.area(region));
        if (!sketch.shows(area) || area.area() * square(sketch.view.scale) < 1) {
            continue;
        }
        QColor colour = colours.numbered(layers.components ? regions.component(region).index() : i);
        if (!layers.components && mesh.pockets().contains(region)) {
            colour = colours.faint;
        }
        const QRectF box = sketch.view.toScreen(area);
        sketch.painter.fillRect(box, mixed(colours.paper, colour, 0.2));
        if (layers.regions && std::min(box.width(), box.height()) >= smallestPixels) {
            sketch.style(mixed(colours.paper, colour, 0.55));
            sketch.painter.drawRect(box);
        }
    }
}

void paintEdges(Sketch& sketch, const NavMesh& mesh) {
    QList<QLineF> lines;
    const auto add = [&](Vec2 fromCells, Vec2 toCells) {
        const Vec2 from = mesh.space().toMetres(fromCells);
        const Vec2 to = mesh.space().toMetres(toCells);
        if (sketch.shows(Rect::spanning(from, to)) && distance(from, to) * sketch.view.scale >= smallestPixels) {
            lines << QLineF(sketch.view.toScreen(from), sketch.view.toScreen(to));
        }
    };
    const SearchGraph& graph = mesh.graph();
    if (graph.kind() == GraphKind::Fast) {
        for (const Portal& portal : mesh.regions().portals()) {
            if (!mesh.pockets().contains(portal.first) && !mesh.pockets().contains(portal.second)) {
                const Segment border = mesh.regions().border(portal.first, portal.second);
                add(border.from, border.to);
            }
        }
        sketch.style(sketch.colours.violet);
    } else {
        for (std::size_t i = 0; i < graph.size(); ++i) {
            for (const SearchGraph::Link& link : graph.links(graph.fansOf(NavNodeId(i)).front())) {
                if (link.node.index() > i) {
                    add(graph.placeOf(NavNodeId(i)).wide(), link.at.wide());
                }
            }
        }
        sketch.style(mixed(sketch.colours.paper, sketch.colours.violet, 0.4));
    }
    sketch.painter.drawLines(lines);
}

void paintNodes(Sketch& sketch, const NavMesh& mesh) {
    const auto placeOf = [&](NavNodeId node) { return mesh.space().toMetres(mesh.graph().placeOf(node).wide()); };
    for (std::size_t i = 0; i < mesh.graph().size(); ++i) {
        sketch.dot(placeOf(NavNodeId(i)), 3, sketch.colours.violet);
    }
    sketch.painter.setRenderHint(QPainter::Antialiasing);
    sketch.style(sketch.colours.violet, {}, 1.5);
    for (const NavNodeId landmark : mesh.landmarks().nodes()) {
        if (sketch.shows(placeOf(landmark), 6)) {
            sketch.diamond(placeOf(landmark), 6);
        }
    }
}

} // namespace

void paintMesh(Sketch& sketch, const NavMesh& mesh, const MeshLayers& layers) {
    const bool whole = finestLevel(mesh, layers) == 0;
    sketch.painter.setRenderHint(QPainter::Antialiasing, false);
    if (whole && (layers.regions || layers.components)) {
        paintRegions(sketch, mesh, layers);
    }
    if (!whole) {
        paintLeaves(sketch, mesh, {.depth = layers.depth});
    } else if (layers.leaves || layers.blocked) {
        paintLeaves(sketch, mesh, layers);
    }
    if (whole && layers.passages) {
        paintPassages(sketch, mesh);
    }
    if (whole && layers.edges) {
        paintEdges(sketch, mesh);
    }
    if (whole && layers.nodes) {
        paintNodes(sketch, mesh);
    }
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

QString describeCell(const NavMesh& mesh, const MeshLayers& layers, Vec2 point) {
    const Vec2 cells = mesh.space().toCells(point);
    const auto index = mesh.walls().bounds().contains(point) ? mesh.quadtree().leafAt(cells) : std::nullopt;
    if (!index) {
        return {};
    }
    const QuadLeaf leaf = mesh.quadtree().leaves()[*index];
    const QuadLeaf shown = coarsened(leaf, finestLevel(mesh, layers));
    const auto about = [&](const QString& pattern) {
        return pattern.arg(shortNumber(shown.area().width() * mesh.space().side))
            .arg(mesh.quadtree().rootLevel() - shown.level);
    };
    if (shown.level != leaf.level) {
        return about(MeshText::tr("Square of %1 m at depth %2\nPartly blocked, so it splits next"));
    }
    if (leaf.blocked && leaf.level < cellLevel) {
        return about(MeshText::tr("Unused leaf of %1 m at depth %2\nBeside the middle line of a narrow passage"));
    }
    if (leaf.blocked) {
        return about(mesh.walls().solidAt(point)
                         ? MeshText::tr("Blocked leaf of %1 m at depth %2\nInside a wall")
                         : MeshText::tr("Blocked leaf of %1 m at depth %2\nToo near a wall for the agent"));
    }
    const Regions& regions = mesh.regions();
    const RegionId region = regions.at(cells);
    const Vec2 size = mesh.space().toMetres(regions.area(region)).size();
    QStringList lines{
        about(MeshText::tr("Free leaf of %1 m at depth %2")),
        MeshText::tr("Region %1, %3 × %4 m; portals: %2")
            .arg(region.value)
            .arg(regions.neighbours(region).size())
            .arg(shortNumber(size.x), shortNumber(size.y)),
        MeshText::tr("Component %1 of %2").arg(regions.component(region).value + 1).arg(regions.componentCount())};
    if (regions.isFine(region)) {
        lines << MeshText::tr("In a narrow passage, where cells are split further");
    }
    if (mesh.pockets().contains(region)) {
        lines << MeshText::tr("A pocket, which the fast graph leaves out");
    }
    return lines.join(u'\n');
}

} // namespace botscope

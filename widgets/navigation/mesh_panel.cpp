#include "widgets/navigation/mesh_panel.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>

namespace botscope {

MeshPanel::MeshPanel(NavLab& lab, QWidget* parent)
    : QWidget(parent),
      lab_(lab),
      radius_(makeNumberField("navRadius", {0, 50, 0.1}, tr(" m"))),
      smallestCell_(makeNumberField("navSmallestCell", {0.01, 100, 0.1}, tr(" m"))),
      depthTitle_(new QLabel),
      depth_(makeSeekSlider("navDepth", tr("Subdivision"))),
      figures_(makeNote("navFigures")) {
    auto* form = new QFormLayout(this);
    form->addRow(tr("Agent radius"), radius_);
    form->addRow(tr("Smallest cell"), smallestCell_);
    for (QDoubleSpinBox* field : {radius_, smallestCell_}) {
        field->setToolTip(tr("For this view only. The run has its own among its rules."));
    }
    connect(radius_, &QDoubleSpinBox::valueChanged, this,
            [this](double metres) { lab_.set(&NavLab::Setup::radius, metres); });
    connect(smallestCell_, &QDoubleSpinBox::valueChanged, this,
            [this](double metres) { lab_.set(&NavLab::Setup::smallestCell, metres); });

    form->addRow(makeHeading(tr("Layers")));
    form->addRow(addLayer("navLeaves", tr("Free leaves, by depth"), tr("Deeper leaves are shaded more strongly."),
                          &MeshLayers::leaves));
    form->addRow(addLayer("navBlocked", tr("Blocked leaves"), tr("Inside a wall, or nearer to one than the radius."),
                          &MeshLayers::blocked));
    form->addRow(addLayer("navPassages", tr("Narrow passages"),
                          tr("Where a gap fits the agent but not a whole cell, cells are split along its middle."),
                          &MeshLayers::passages));
    form->addRow(addLayer("navRegions", tr("Merged regions"),
                          tr("Rectangles grown from the free leaves. Grey ones are pockets."), &MeshLayers::regions));
    form->addRow(addLayer("navComponents", tr("Connected components"), tr("No path leads from one to another."),
                          &MeshLayers::components));
    form->addRow(addLayer("navNodes", tr("Nodes"), tr("Those in a diamond are landmarks."), &MeshLayers::nodes));
    edges_ = addLayer("navEdges", {}, tr("Portals in the fast graph, edges in the classic one."), &MeshLayers::edges);
    form->addRow(edges_);

    form->addRow(makeHeading(tr("Subdivision")));
    form->addRow(depth_);
    form->addRow(depthTitle_);
    depth_->setPageStep(1);
    depth_->setTickPosition(QSlider::TicksBelow);
    connect(depth_, &QSlider::valueChanged, this, [this](int depth) {
        MeshLayers changed = lab_.layers();
        changed.depth = depth < depth_->maximum() ? std::optional(depth) : std::nullopt;
        lab_.setLayers(changed);
    });
    form->addRow(makeHeading(tr("Figures")));
    form->addRow(figures_);

    connect(&lab, &NavLab::setupChanged, this, &MeshPanel::refresh);
    connect(&lab, &NavLab::rebuilt, this, &MeshPanel::refresh);
    refresh();
}

QCheckBox* MeshPanel::addLayer(const char* name, const QString& title, const QString& help, bool MeshLayers::* layer) {
    auto* box = new QCheckBox(title);
    box->setObjectName(QLatin1StringView(name));
    box->setToolTip(help);
    connect(box, &QCheckBox::clicked, this, [this, layer](bool on) {
        MeshLayers changed = lab_.layers();
        changed.*layer = on;
        lab_.setLayers(changed);
    });
    layers_.emplace_back(box, layer);
    return box;
}

void MeshPanel::refresh() {
    const NavLab::Setup& setup = lab_.setup();
    showNumber(*radius_, setup.radius);
    showNumber(*smallestCell_, setup.smallestCell);
    for (const auto& [box, layer] : layers_) {
        box->setChecked(lab_.layers().*layer);
    }
    edges_->setText(setup.choices[NavLab::Main].graph == GraphKind::Fast ? tr("Portals") : tr("Edges"));
    const auto& mesh = lab_.outcome(NavLab::Main).mesh;
    const QSignalBlocker quiet(depth_);
    depth_->setEnabled(mesh != nullptr);
    depth_->setMaximum(mesh ? mesh->quadtree().depth() : 0);
    depth_->setValue(lab_.layers().depth.value_or(depth_->maximum()));
    depthTitle_->setText(tr("Depth %1 of %2").arg(depth_->value()).arg(depth_->maximum()));
    figures_->setText(figures());
}

QString MeshPanel::figures() const {
    const NavLab::Outcome& outcome = lab_.outcome(NavLab::Main);
    if (!outcome.mesh) {
        return lab_.errors().empty() ? tr("Choose a layer, or press 1, to show the navmesh.") : toQt(lab_.errors());
    }
    const NavMesh& mesh = *outcome.mesh;
    const auto count = [](std::size_t number) { return QLocale().toString(static_cast<qulonglong>(number)); };
    return tr("Leaves: %1\nRegions: %2\nNodes: %3\nComponents: %4\nBuilt in %5 ms, into %6\nA gap of %7 m is always "
              "passable.")
        .arg(count(mesh.quadtree().leaves().size()), count(mesh.regions().size()), count(mesh.graph().size()),
             count(mesh.regions().componentCount()), shortNumber(rounded(outcome.buildMilliseconds, tenths)),
             QLocale().formattedDataSize(static_cast<qint64>(mesh.bytes()), 1), shortNumber(mesh.settings().sureGap()));
}

} // namespace botscope

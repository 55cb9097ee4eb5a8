#include "app/window/nav_commands.h"

#include "core/base/output_files.h"
#include "core/nav/posthoc.h"
#include "widgets/common/actions.h"

using namespace Qt::StringLiterals;

namespace botscope {

NavCommands::NavCommands(Session& session, WorldCanvas& canvas, FileDialogs& dialogs, QObject* parent)
    : QObject(parent),
      dialogs_(dialogs),
      lab_(session),
      showMesh_(makeToggle(this, {"showQuadtree", tr("&Navmesh"), "quadtree", Qt::Key_1}, false,
                           [this](bool on) { lab_.set(&NavLab::Setup::showsMesh, on); })) {
    QAction* explain =
        makeAction(this, {"explainPath", tr("Show the search &behind this path"), "path", Qt::Key_B}, [this] {
            Q_EMIT searchWanted();
            lab_.explainPath();
        });
    QAction* remove = makeAction(this, {"removeProbe", tr("&Remove the probe"), "delete"},
                                 [this] { lab_.set(&NavLab::Setup::probe, std::nullopt); });
    QAction* trace =
        makeAction(this, {"exportTrace", tr("Export the search for &Posthoc…"), "export"}, [this] { exportTrace(); });
    searchCommands_ = {explain, remove, trace};

    const auto enable = [=, this] {
        showMesh_->setChecked(lab_.setup().showsMesh);
        explain->setEnabled(lab_.canExplainPath());
        remove->setEnabled(lab_.setup().probe.has_value());
        trace->setEnabled(lab_.outcome(NavLab::Main).study != nullptr);
    };
    enable();
    connect(&lab_, &NavLab::pictureChanged, this, enable);
    connect(&session.playback(), &Playback::frameChanged, this, enable);
    connect(&session.selection(), &Selection::agentChanged, this, enable);
    connect(&session, &Session::opened, this, [this] { putAside_.probe.reset(); });
    connect(&lab_, &NavLab::pictureChanged, &canvas,
            [this, &canvas] { canvas.setLayers(lab_.backdrop(NavLab::Main)); });
    canvas.setHoverText([this](Vec2 point, double reach) { return lab_.describe(NavLab::Main, point, reach); });
}

void NavCommands::setActive(bool active) {
    if (std::exchange(active_, active) == active) {
        return;
    }
    NavLab::Setup setup = lab_.setup();
    std::swap(setup.showsMesh, putAside_.showsMesh);
    std::swap(setup.probe, putAside_.probe);
    std::swap(setup.comparing, putAside_.comparing);
    lab_.setSetup(setup);
}

void NavCommands::exportTrace() {
    const auto study = lab_.outcome(NavLab::Main).study;
    const Path path =
        dialogs_.askWhereToSave(tr("Export the search"), tr("search"), {{tr("Posthoc trace"), u"trace.json"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [study, path] { return writeAtomically(path, posthocTrace(*study)); });
    }
}

} // namespace botscope

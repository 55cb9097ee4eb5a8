#include "app/window/navigate_workspace.h"

#include "app/window/world_page.h"
#include "core/base/output_files.h"
#include "core/nav/posthoc.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/navigation/mesh_panel.h"
#include "widgets/navigation/search_panel.h"

using namespace Qt::StringLiterals;

namespace botscope {

NavigateWorkspace::NavigateWorkspace(const WorkspaceContext& context, const DebugWorkspace::SharedDocks& shared)
    : Workspace({.name = "navigate",
                 .choice = {"navigateWorkspace", tr("Navigate"), nullptr, Qt::CTRL | Qt::Key_2},
                 .view = MapView::WithRun},
                context),
      dialogs_(context.dialogs),
      world_(context.world),
      lab_(context.world.lab()),
      shared_(shared),
      explainPath_(makeAction(this, {"explainPath", tr("Show the search &behind this path"), "path", Qt::Key_B},
                              [this] { explainPath(); })),
      removeProbe_(makeAction(this, {"removeProbe", tr("&Remove the probe"), "delete"},
                              [this] { lab_.set(&NavLab::Setup::probe, std::nullopt); })),
      exportTrace_(makeAction(this, {"exportTrace", tr("Export the search for &Posthoc…"), "export"},
                              [this] { exportTrace(); })),
      meshDock_({"meshDock", tr("Navmesh")}, scrolled(new MeshPanel(lab_)), context.window),
      search_(new SearchPanel(lab_, {explainPath_, removeProbe_, exportTrace_})),
      searchDock_({"searchDock", tr("Search")}, search_, context.window),
      menu_(tr("&Search"), &context.window) {
    menu_.addActions({explainPath_, removeProbe_, exportTrace_});
    menu_.addSeparator();
    menu_.addActions(search_->playerCommands());
    world_.exclusiveActions().add({menu_.menuAction()});

    Session& session = context.session;
    connect(&lab_, &NavLab::pictureChanged, this, &NavigateWorkspace::enableCommands);
    connect(&session.playback(), &Playback::frameChanged, this, &NavigateWorkspace::enableCommands);
    connect(&session.selection(), &Selection::agentChanged, this, &NavigateWorkspace::enableCommands);
    connect(&session, &Session::opened, this, [this] { putAside_.probe.reset(); });
    connect(&world_.commands(), &CanvasCommands::probeTaken, &searchDock_, &Dock::bringUp);
    connect(this, &Workspace::activeChanged, this, &NavigateWorkspace::swapSetup);
    enableCommands();
}

QList<DockPlace> NavigateWorkspace::places() {
    return {{Qt::LeftDockWidgetArea, {&meshDock_, shared_.agents, shared_.run}},
            {Qt::RightDockWidgetArea, {&searchDock_}}};
}

void NavigateWorkspace::enableCommands() {
    explainPath_->setEnabled(lab_.canExplainPath());
    removeProbe_->setEnabled(lab_.setup().probe.has_value());
    exportTrace_->setEnabled(lab_.outcome(NavLab::Main).study != nullptr);
}

void NavigateWorkspace::swapSetup(bool active) {
    NavLab::Setup setup = lab_.setup();
    std::swap(setup.showsMesh, putAside_.showsMesh);
    std::swap(setup.probe, putAside_.probe);
    std::swap(setup.comparing, putAside_.comparing);
    lab_.setSetup(setup);
    if (!active) {
        world_.commands().putProbeAway();
    }
}

void NavigateWorkspace::explainPath() {
    searchDock_.bringUp();
    lab_.explainPath();
}

void NavigateWorkspace::exportTrace() {
    const auto study = lab_.outcome(NavLab::Main).study;
    const Path path =
        dialogs_.askWhereToSave(tr("Export the search"), tr("search"), {{tr("Posthoc trace"), u"trace.json"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [study, path] { return writeAtomically(path, posthocTrace(*study)); });
    }
}

} // namespace botscope

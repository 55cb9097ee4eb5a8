#include "app/window/workspace_switcher.h"

#include "app/window/world_page.h"

#include <QBoxLayout>
#include <QChildEvent>
#include <QSettings>
#include <QTabBar>

#include <cassert>
#include <ranges>

namespace botscope {

namespace {

constexpr auto currentKey = "window/workspace";

QString settingsName(const Workspace& workspace) {
    return QString::fromLatin1(workspace.spec().name);
}

QString layoutKey(const Workspace& workspace) {
    return QStringLiteral("window/layout-") + settingsName(workspace);
}

} // namespace

WorkspaceSwitcher::WorkspaceSwitcher(const WorkspaceContext& context, QList<Workspace*> all, Workspace& home,
                                     Dock& companion)
    : QObject(&context.window),
      window_(context.window),
      world_(context.world),
      all_(std::move(all)),
      companion_(companion),
      choices_(this),
      current_(&home),
      lastOnWorld_(&home) {
    assert(all_.contains(&home) && showsWorld(home));
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window_.installEventFilter(this);
    stackPages();
    for (Workspace* workspace : std::as_const(all_)) {
        choices_.addAction(workspace->choice());
        connect(workspace, &Workspace::wanted, this, [this, workspace] { show(*workspace); });
        for (Dock* dock : workspace->ownDocks()) {
            assert(!docks_.contains(dock));
            connect(dock, &Dock::wanted, this, [this, dock, workspace] { reveal(*dock, *workspace); });
            docks_ << dock;
        }
    }
    connect(&companion_, &Dock::wanted, this, [this] { showCompanion(true); });
    companion_.hide();
    placeDocks({}); // A saved layout can only be restored for docks that the window has.
}

/// Qt would cut the tabs of docks to "Ag…". Without that and without scrolling, their place is never too narrow for
/// them.
bool WorkspaceSwitcher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ChildPolished) {
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
            tabs->setElideMode(Qt::ElideNone);
            tabs->setUsesScrollButtons(false);
        }
    }
    return false;
}

void WorkspaceSwitcher::stackPages() {
    // Unlike a QStackedWidget, this is only as large as the page on show needs.
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&world_.widget(), 1);
    for (Workspace* workspace : std::as_const(all_)) {
        if (!showsWorld(*workspace)) {
            layout->addWidget(&workspace->page(), 1);
            workspace->page().hide();
        }
    }
    layout->addWidget(&world_.transport());
    window_.setCentralWidget(stack);
    world_.widget().show();
}

/// It leaves them all hidden. Those that have no place become further tabs of the first.
void WorkspaceSwitcher::placeDocks(const QList<DockPlace>& places) {
    QList<DockPlace> all = places.empty() ? QList<DockPlace>{{}} : places;
    for (Dock* dock : std::as_const(docks_)) {
        window_.removeDockWidget(dock);
        dock->setFloating(false);
        if (std::ranges::none_of(places, [dock](const DockPlace& place) { return place.tabs.contains(dock); })) {
            all.front().tabs << dock;
        }
    }
    window_.removeDockWidget(&companion_);
    companion_.setFloating(false);
    window_.addDockWidget(Qt::LeftDockWidgetArea, &companion_);
    for (const DockPlace& place : std::as_const(all)) {
        if (place.area == Qt::LeftDockWidgetArea) {
            window_.splitDockWidget(&companion_, place.tabs.front(), Qt::Horizontal);
        } else {
            window_.addDockWidget(place.area, place.tabs.front());
        }
        for (Dock* dock : place.tabs.mid(1)) {
            window_.tabifyDockWidget(place.tabs.front(), dock);
        }
    }
}

bool WorkspaceSwitcher::showsWorld(Workspace& workspace) const {
    return &workspace.page() == &world_.widget();
}

/// The number of docks, so that a layout from before a dock was added is not used.
int WorkspaceSwitcher::layoutVersion() const {
    return static_cast<int>(docks_.size());
}

void WorkspaceSwitcher::restore() {
    const QString resumed = QSettings().value(currentKey).toString();
    for (Workspace* workspace : std::as_const(all_)) {
        if (settingsName(*workspace) == resumed) {
            current_ = workspace;
        }
    }
    arrange();
}

void WorkspaceSwitcher::save() {
    QSettings settings;
    settings.setValue(currentKey, settingsName(current_->spec().isResumed ? *current_ : *lastOnWorld_));
    settings.setValue(layoutKey(*current_), window_.saveState(layoutVersion()));
}

void WorkspaceSwitcher::reset() {
    QSettings().remove(layoutKey(*current_));
    arrange();
}

void WorkspaceSwitcher::show(Workspace& workspace) {
    if (&workspace == current_) {
        return;
    }
    save();
    current_ = &workspace;
    // A wide page beside the docks, even for a moment, would make the window grow past a small screen.
    if (showsWorld(workspace)) {
        turnToCurrentPage();
        window_.centralWidget()->layout()->activate();
    }
    arrange();
}

void WorkspaceSwitcher::reveal(Dock& dock, Workspace& owner) {
    showWorld();
    if (dock.isHidden() && !current_->defaultDocks().contains(&dock) && owner.defaultDocks().contains(&dock)) {
        show(owner);
    }
    dock.show();
    dock.raise();
}

void WorkspaceSwitcher::arrange() {
    const bool hasCompanion = !companion_.isHidden();
    if (!window_.restoreState(QSettings().value(layoutKey(*current_)).toByteArray(), layoutVersion())) {
        arrangeByDefault();
    }
    showCompanion(hasCompanion);
    current_->choice()->setChecked(true);
    if (showsWorld(*current_)) {
        lastOnWorld_ = current_;
    }
    world_.setOnShow(showsWorld(*current_), current_->spec().view);
    world_.transport().setVisible(current_->spec().hasTransport);
    for (Workspace* workspace : std::as_const(all_)) {
        workspace->setActive(workspace == current_);
    }
    turnToCurrentPage();
}

void WorkspaceSwitcher::arrangeByDefault() {
    constexpr int leftWidth = 270;
    constexpr double bottomShare = 0.27;
    const QList<DockPlace> places = current_->places();
    placeDocks(places);
    QList<QDockWidget*> onTheRight;
    for (const DockPlace& place : places) {
        for (Dock* dock : place.tabs) {
            dock->show();
        }
        Dock* front = place.tabs.front();
        front->raise();
        if (place.area == Qt::BottomDockWidgetArea) {
            window_.resizeDocks({front}, {qRound(window_.height() * bottomShare)}, Qt::Vertical);
        } else if (place.area == Qt::LeftDockWidgetArea) {
            window_.resizeDocks({front}, {leftWidth}, Qt::Horizontal);
        } else {
            window_.resizeDocks({front}, {current_->spec().rightWidth}, Qt::Horizontal);
            onTheRight << front;
        }
    }
    if (onTheRight.size() > 1) {
        window_.resizeDocks(onTheRight, QList<int>(onTheRight.size(), window_.height() / 2), Qt::Vertical);
    }
}

void WorkspaceSwitcher::showCompanion(bool shown) {
    constexpr int companionWidth = 260;
    if (companion_.isHidden() != shown) {
        return;
    }
    // The panels beside it are sized with it, so that the room comes from the middle of the window.
    QList<QDockWidget*> docks{&companion_};
    QList<int> widths{companionWidth};
    for (Dock* dock : std::as_const(docks_)) {
        if (!dock->isHidden() && !dock->isFloating() && window_.dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
            docks << dock;
            widths << companionWidth;
        }
    }
    companion_.setVisible(shown);
    window_.resizeDocks(docks, widths, Qt::Horizontal);
}

void WorkspaceSwitcher::turnToCurrentPage() {
    QWidget& wanted = current_->page();
    if (!wanted.isHidden()) {
        return;
    }
    for (Workspace* workspace : std::as_const(all_)) {
        workspace->page().hide();
    }
    wanted.show();
    wanted.setFocus();
}

QList<QAction*> WorkspaceSwitcher::dockToggles() const {
    QList<QAction*> toggles;
    for (const Dock* dock : docks_) {
        toggles << dock->toggleViewAction();
    }
    return toggles;
}

} // namespace botscope

#include "app/window/workspace_switcher.h"

#include "app/window/world_page.h"

#include <QBoxLayout>
#include <QSettings>
#include <QStatusBar>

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

bool isOnLeft(const Dock* dock) {
    return dock->spec().area == Qt::LeftDockWidgetArea;
}

} // namespace

WorkspaceSwitcher::WorkspaceSwitcher(const WorkspaceContext& context, QList<Workspace*> all, Workspace& home)
    : QObject(&context.window),
      window_(context.window),
      world_(context.world),
      all_(std::move(all)),
      choices_(this),
      current_(&home),
      lastOnWorld_(&home) {
    assert(all_.contains(&home) && showsWorld(home));
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    stackPages();
    for (Workspace* workspace : std::as_const(all_)) {
        choices_.addAction(workspace->choice());
        connect(workspace, &Workspace::wanted, this, [this, workspace] { show(*workspace); });
        if (workspace != &home) {
            placeDocksOf(*workspace);
        }
    }
    // Last, so that each workspace's own tabs come before those that it borrows.
    placeDocksOf(home);
}

void WorkspaceSwitcher::stackPages() {
    // Unlike a QStackedWidget, this is only as large as the page on show needs.
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    layout->addWidget(&world_.widget());
    for (Workspace* workspace : std::as_const(all_)) {
        if (!showsWorld(*workspace)) {
            layout->addWidget(&workspace->page());
            workspace->page().hide();
        }
    }
    window_.setCentralWidget(stack);
    world_.widget().show();
}

void WorkspaceSwitcher::placeDocksOf(Workspace& owner) {
    for (Dock* dock : owner.ownDocks()) {
        assert(!docks_.contains(dock));
        Dock* behind = dock->spec().behind;
        if (const auto firstOnLeft = std::ranges::find_if(docks_, isOnLeft);
            isOnLeft(dock) && firstOnLeft != docks_.end()) {
            behind = *firstOnLeft;
        }
        // With all docks on show at once, even for a moment, the window would grow past a small screen.
        dock->hide();
        window_.addDockWidget(dock->spec().area, dock);
        if (behind != nullptr) {
            window_.tabifyDockWidget(behind, dock);
        }
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock] { makeRoomForTab(*dock); });
        connect(dock, &Dock::wanted, this, [this, dock, &owner] { reveal(*dock, owner); });
        docks_ << dock;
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
    pristine_ = window_.saveState();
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
    const bool wasHidden = dock.isHidden();
    dock.show();
    dock.raise();
    if (wasHidden) {
        makeRoomForTab(dock);
    }
}

void WorkspaceSwitcher::arrange() {
    if (!window_.restoreState(QSettings().value(layoutKey(*current_)).toByteArray(), layoutVersion())) {
        arrangeByDefault();
    }
    current_->choice()->setChecked(true);
    if (showsWorld(*current_)) {
        lastOnWorld_ = current_;
    }
    // A hint that is shown now would be printed over a passing message.
    window_.statusBar()->clearMessage();
    world_.setOnShow(showsWorld(*current_));
    for (Workspace* workspace : std::as_const(all_)) {
        workspace->setActive(workspace == current_);
    }
    turnToCurrentPage();
}

void WorkspaceSwitcher::arrangeByDefault() {
    constexpr int bottomHeight = 235;
    window_.restoreState(pristine_);
    const QList<Dock*> wanted = current_->defaultDocks();
    for (Dock* dock : std::as_const(docks_)) {
        dock->setVisible(wanted.contains(dock));
    }
    // From the last to the first, so that the first tab of each place ends up in front.
    for (Dock* dock : std::views::reverse(docks_)) {
        if (dock->isHidden()) {
            continue;
        }
        dock->raise();
        if (dock->spec().area == Qt::BottomDockWidgetArea) {
            window_.resizeDocks({dock}, {bottomHeight}, Qt::Vertical);
        } else {
            const int width = isOnLeft(dock) ? widthOfLeftTabs() : current_->spec().rightWidth;
            window_.resizeDocks({dock}, {width}, Qt::Horizontal);
        }
    }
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

void WorkspaceSwitcher::makeRoomForTab(Dock& dock) {
    if (!dock.isHidden() && !dock.isFloating() && window_.dockWidgetArea(&dock) == Qt::LeftDockWidgetArea) {
        window_.resizeDocks({&dock}, {std::max(dock.width(), widthOfLeftTabs())}, Qt::Horizontal);
    }
}

int WorkspaceSwitcher::widthOfLeftTabs() const {
    constexpr int tabPadding = 26;
    constexpr int narrowest = 270;
    constexpr int widest = 430;
    int tabs = 0;
    for (const Dock* dock : docks_) {
        if (isOnLeft(dock) && !dock->isHidden()) {
            tabs += window_.fontMetrics().horizontalAdvance(dock->spec().title) + tabPadding;
        }
    }
    return std::clamp(tabs, narrowest, widest);
}

QList<QAction*> WorkspaceSwitcher::dockToggles() const {
    QList<QAction*> toggles;
    for (const Dock* dock : docks_) {
        toggles << dock->toggleViewAction();
    }
    return toggles;
}

} // namespace botscope

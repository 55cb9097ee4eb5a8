#include "app/window/workspaces.h"

#include "core/base/names.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QAbstractItemView>
#include <QSettings>

#include <ranges>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr Names<Workspace, 7> workspaceNames{{"edit", "navigate", "debug", "trees", "compare", "experiment", "start"}};
constexpr auto currentKey = "window/workspace";

QString layoutKey(Workspace workspace) {
    return u"window/layout-"_s + toQt(workspaceNames[workspace]);
}

} // namespace

Workspaces::Workspaces(QMainWindow* window) : QObject(window), window_(window), choices_(this) {
    window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const auto addChoice = [this](const ActionSpec& spec, Workspace workspace) {
        choices_.addAction(makeAction(this, spec, [this, workspace] { show(workspace); }))->setCheckable(true);
    };
    addChoice({"editWorkspace", tr("Edit"), nullptr, Qt::CTRL | Qt::Key_1}, Workspace::Edit);
    addChoice({"navigateWorkspace", tr("Navigate"), nullptr, Qt::CTRL | Qt::Key_2}, Workspace::Navigate);
    addChoice({"debugWorkspace", tr("Debug"), nullptr, Qt::CTRL | Qt::Key_3}, Workspace::Debug);
    addChoice({"treesWorkspace", tr("Trees"), nullptr, Qt::CTRL | Qt::Key_4}, Workspace::Trees);
    addChoice({"compareWorkspace", tr("Compare"), nullptr, Qt::CTRL | Qt::Key_5}, Workspace::Compare);
    addChoice({"experimentWorkspace", tr("Experiment"), nullptr, Qt::CTRL | Qt::Key_6}, Workspace::Experiment);
    addChoice({"startWorkspace", tr("Start page"), "home", Qt::ALT | Qt::Key_Home}, Workspace::Start);
}

QDockWidget* Workspaces::add(const DockSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, window_);
    dock->setObjectName(QLatin1StringView(spec.name));
    dock->setWidget(content);
    for (QAbstractItemView* view : content->findChildren<QAbstractItemView*>()) {
        if (view->accessibleName().isEmpty()) {
            view->setAccessibleName(spec.title);
        }
    }
    window_->addDockWidget(spec.area, dock);
    if (spec.behind != nullptr) {
        window_->tabifyDockWidget(spec.behind, dock);
    }
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock] { makeRoomForTab(dock); });
    docks_.emplace_back(dock, spec);
    return dock;
}

void Workspaces::restore() {
    // With all docks on show at once, even for a moment, the window would grow past a small screen.
    for (const auto& [dock, spec] : std::as_const(docks_)) {
        dock->hide();
    }
    pristine_ = window_->saveState();
    current_ = workspaceNames.find(QSettings().value(currentKey).toString().toStdString()).value_or(current_);
    arrange();
}

void Workspaces::save() {
    QSettings settings;
    settings.setValue(currentKey, toQt(workspaceNames[current_ == Workspace::Start ? world_ : current_]));
    settings.setValue(layoutKey(current_), window_->saveState(static_cast<int>(docks_.size())));
}

void Workspaces::show(Workspace workspace) {
    if (workspace != current_) {
        save();
        current_ = workspace;
        Q_EMIT changing(workspace);
        arrange();
    }
}

void Workspaces::reveal(QDockWidget* dock) {
    showWorld();
    for (const auto& [one, spec] : std::as_const(docks_)) {
        if (one == dock && dock->isHidden() && !spec.usedIn.empty() && !spec.usedIn.contains(current_)) {
            show(spec.usedIn.front());
        }
    }
    const bool wasHidden = dock->isHidden();
    dock->show();
    dock->raise();
    if (wasHidden) {
        makeRoomForTab(dock);
    }
}

void Workspaces::makeRoomForTab(QDockWidget* dock) {
    if (!dock->isHidden() && !dock->isFloating() && window_->dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
        window_->resizeDocks({dock}, {std::max(dock->width(), widthOfLeftTabs())}, Qt::Horizontal);
    }
}

void Workspaces::reset() {
    QSettings().remove(layoutKey(current_));
    arrange();
}

int Workspaces::widthOfLeftTabs() const {
    constexpr int tabPadding = 26;
    int tabs = 0;
    for (const auto& [dock, spec] : docks_) {
        if (spec.area == Qt::LeftDockWidgetArea && !dock->isHidden()) {
            tabs += window_->fontMetrics().horizontalAdvance(spec.title) + tabPadding;
        }
    }
    return std::clamp(tabs, 270, 430);
}

void Workspaces::arrange() {
    constexpr int bottomHeight = 235;
    const int rightWidth = current_ == Workspace::Debug ? 400 : (current_ == Workspace::Compare ? 460 : 310);
    // The number of docks serves as the version, so that a layout from before a dock was added is not used.
    if (!window_->restoreState(QSettings().value(layoutKey(current_)).toByteArray(), static_cast<int>(docks_.size()))) {
        window_->restoreState(pristine_);
        for (const auto& [dock, spec] : std::as_const(docks_)) {
            dock->setVisible(spec.usedIn.contains(current_));
        }
        for (const auto& [dock, spec] : std::views::reverse(docks_)) {
            if (dock->isHidden()) {
                continue;
            }
            dock->raise();
            if (spec.area == Qt::BottomDockWidgetArea) {
                window_->resizeDocks({dock}, {bottomHeight}, Qt::Vertical);
            } else {
                window_->resizeDocks({dock}, {spec.area == Qt::LeftDockWidgetArea ? widthOfLeftTabs() : rightWidth},
                                     Qt::Horizontal);
            }
        }
    }
    choices_.actions()[static_cast<int>(current_)]->setChecked(true);
    world_ = showsWorld(current_) ? current_ : world_;
    Q_EMIT changed(current_);
}

QList<QAction*> Workspaces::dockToggles() const {
    QList<QAction*> toggles;
    for (const auto& [dock, spec] : docks_) {
        toggles << dock->toggleViewAction();
    }
    return toggles;
}

} // namespace botscope

#include "app/window/trail_commands.h"

#include "widgets/common/actions.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QToolButton>

namespace botscope {

TrailCommands::TrailCommands(TrailKeeper& trails, QWidget* parent)
    : QObject(parent),
      trails_(trails),
      toggle_(makeToggle(this, {"showTrails", tr("&Trails"), "trail", Qt::Key_T}, false,
                         [this](bool on) {
                             TrailChoice choice = trails_.choice();
                             choice.shown = on;
                             trails_.setChoice(choice);
                         })),
      menu_(new QMenu(tr("Trails reach &back"), parent)) {
    auto* spans = new QActionGroup(this);
    const auto add = [&](const ActionSpec& spec, std::optional<double> seconds) {
        QAction* action = makeAction(
            this, spec, [this, seconds] { choose([seconds](TrailChoice& choice) { choice.seconds = seconds; }); });
        action->setCheckable(true);
        action->setChecked(seconds == trails_.choice().seconds);
        menu_->addAction(spans->addAction(action));
    };
    add({"trailShort", tr("5 seconds")}, 5);
    add({"trailUsual", tr("30 seconds")}, 30);
    add({"trailLong", tr("2 minutes")}, 120);
    add({"trailWhole", tr("To the start of the run")}, infinity);
    add({"trailRange", tr("Over the range that is selected in the timeline")}, std::nullopt);
    QAction* other = makeAction(this, {"trailOther", tr("Another time…")}, [this] { askForSeconds(); });
    other->setCheckable(true);
    menu_->addAction(spans->addAction(other));
    menu_->addSeparator();
    menu_->addAction(makeToggle(this,
                                {"trailOfAll", tr("For all agents, if there are up to %1").arg(mostAgentsWithTrails)},
                                trails_.choice().ofAllAgents,
                                [this](bool on) { choose([on](TrailChoice& choice) { choice.ofAllAgents = on; }); }));
}

QWidget* TrailCommands::makeButton() const {
    auto* button = new QToolButton;
    button->setDefaultAction(toggle_);
    button->setMenu(menu_);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void TrailCommands::choose(const std::function<void(TrailChoice&)>& change) {
    toggle_->setChecked(true);
    TrailChoice choice = trails_.choice();
    change(choice);
    trails_.setChoice(choice);
}

void TrailCommands::askForSeconds() {
    constexpr double longest = 86'400;
    const double before = std::min(trails_.choice().seconds.value_or(longest), longest);
    bool accepted = false;
    const double seconds = QInputDialog::getDouble(
        menu_->parentWidget(), tr("Trails"), tr("Seconds back from the cursor"), before, 0.1, longest, 1, &accepted);
    if (accepted) {
        choose([seconds](TrailChoice& choice) { choice.seconds = seconds; });
    }
}

} // namespace botscope

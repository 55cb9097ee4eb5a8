#include "widgets/whatif/run_menu.h"

#include <QActionGroup>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace botscope {

RunMenu::RunMenu(Runs& runs, const RunCommands::Actions& actions, QWidget* parent)
    : DynamicMenu(tr("Open r&uns"), parent), runs_(runs), entries_(new QActionGroup(this)), separator_(addSeparator()) {
    setObjectName("runMenu");
    addActions({actions.close, actions.closeOthers});
    connect(this, &DynamicMenu::refreshWanted, this, &RunMenu::listRuns);
}

void RunMenu::listRuns() {
    constexpr int widestTitle = 480;
    qDeleteAll(entries_->actions());
    for (const Run& run : runs_.all()) {
        QString title = fontMetrics().elidedText(listedTitle(runs_, run), Qt::ElideRight, widestTitle);
        QAction* entry = entries_->addAction(title.replace(u'&', u"&&"_s));
        entry->setCheckable(true);
        entry->setChecked(&run == runs_.shown());
        connect(entry, &QAction::triggered, this, [this, id = run.id] { runs_.show(id); });
    }
    insertActions(separator_, entries_->actions());
}

QWidget* RunMenu::makeButton() {
    auto* button = new QToolButton;
    button->setObjectName("runMenuButton");
    button->setMenu(this);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedHeight(button->fontMetrics().height() + 2);
    const auto showCount = [this, button] {
        button->setText(tr("Runs (%1)").arg(runs_.all().size()));
        button->setVisible(runs_.hasOthers());
    };
    connect(&runs_, &Runs::changed, button, showCount);
    button->hide();
    return button;
}

} // namespace botscope

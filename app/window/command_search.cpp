#include "app/window/command_search.h"

#include "widgets/common/dynamic_menu.h"
#include "widgets/common/form_parts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace botscope {

CommandSearch::CommandSearch(QMenuBar& menus, bool onlyShortcuts, QWidget* parent)
    : QDialog(parent),
      field_(makeSearchField("commandFilter", tr("Type a command, and press Enter"))),
      list_(new QTreeWidget) {
    setWindowTitle(onlyShortcuts ? tr("Shortcuts in this workspace") : tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setObjectName("commands");
    list_->setAccessibleName(windowTitle());
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->setAlternatingRowColors(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    collect(menus.actions(), {}, onlyShortcuts);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(field_);
    layout->addWidget(list_);
    resize(760, 480);
    connect(field_, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(field_, &QLineEdit::returnPressed, this, &CommandSearch::run);
    connect(list_, &QTreeWidget::itemActivated, this, &CommandSearch::run);
    filter();
}

void CommandSearch::collect(const QList<QAction*>& actions, const QString& menu, bool onlyShortcuts) {
    for (QAction* action : actions) {
        if (!action->isVisible() || action->isSeparator()) {
            continue;
        }
        const QString name = action->iconText().section(u'\t', 0, 0);
        if (QMenu* inner = QMenu::menuInAction(action)) {
            if (auto* dynamic = qobject_cast<DynamicMenu*>(inner)) {
                dynamic->refresh();
            }
            collect(inner->actions(), menu.isEmpty() ? name : menu + u" › "_s + name, onlyShortcuts);
        } else if (!onlyShortcuts || !action->shortcut().isEmpty()) {
            auto* item = new QTreeWidgetItem(
                list_, {name, menu, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
            item->setDisabled(!action->isEnabled());
            actions_ << action;
        }
    }
}

void CommandSearch::filter() {
    const QStringList words = field_->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const QString text = item->text(0) + u' ' + item->text(1) + u' ' + item->text(2);
        item->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (first == nullptr && !item->isHidden() && !item->isDisabled()) {
            first = item;
        }
    }
    list_->setCurrentItem(first);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (!moves.contains(event->key())) {
        QDialog::keyPressEvent(event);
        return;
    }
    // Straight to the list: a key that it leaves alone would otherwise come back here.
    static_cast<QObject*>(list_)->event(event);
}

void CommandSearch::run() {
    if (QAction* action = actions_.value(list_->currentIndex().row())) {
        accept();
        QTimer::singleShot(0, action, &QAction::trigger);
    }
}

} // namespace botscope

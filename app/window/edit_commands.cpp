#include "app/window/edit_commands.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QActionGroup>
#include <QComboBox>
#include <QSettings>
#include <QToolButton>

namespace botscope {
namespace {

constexpr auto snapKey = "editor/snap";
constexpr auto stepKey = "editor/step";

} // namespace

EditCommands::EditCommands(MapEditor& editor, WorldCanvas& canvas, QObject* parent)
    : QObject(parent), editor_(editor), canvas_(canvas) {
    connect(&editor, &MapEditor::settingsChanged, this, [this] {
        Overlays overlays = canvas_.overlays();
        overlays.gridStep = editor_.snapping().step;
        overlays.mirror = editor_.symmetry();
        canvas_.setOverlays(overlays);
    });
}

QAction* EditCommands::needingSelection(QAction* action) {
    const auto enable = [this, action] { action->setEnabled(editable() && !editor_.selection().objects().empty()); };
    connect(&editor_.selection(), &Selection::objectsChanged, action, enable);
    connect(&editor_.session(), &Session::opened, action, enable);
    enable();
    return action;
}

void EditCommands::addUndo(QMenu& menu, QToolBar& toolBar) {
    QUndoStack& stack = editor_.session().document().undoStack();
    QAction* undo = makeAction(this, {"undo", tr("&Undo"), "undo", QKeySequence::Undo}, [this, &stack] {
        canvas_.cancelGesture();
        stack.undo();
    });
    QAction* redo = makeAction(this, {"redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [this, &stack] {
        canvas_.cancelGesture();
        stack.redo();
    });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto refresh = [=, this, &stack] {
        undo->setEnabled(editable() && stack.canUndo());
        undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
        redo->setEnabled(editable() && stack.canRedo());
        redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
    };
    connect(&stack, &QUndoStack::indexChanged, this, refresh);
    connect(&editor_.session(), &Session::stateChanged, this, refresh);
    refresh();
    menu.addActions({undo, redo});
    toolBar.addActions({undo, redo});
}

void EditCommands::addClipboard(QMenu& menu) {
    const auto remove = [this] {
        if (!canvas_.offerKey(Qt::Key_Delete)) {
            canvas_.cancelGesture();
            editor_.deleteSelection();
        }
    };
    menu.addActions(
        {needingSelection(makeAction(this, {"cut", tr("Cu&t"), nullptr, QKeySequence::Cut}, [this] { editor_.cut(); })),
         needingSelection(
             makeAction(this, {"copy", tr("&Copy"), nullptr, QKeySequence::Copy}, [this] { editor_.copy(); })),
         makeAction(this, {"paste", tr("&Paste"), nullptr, QKeySequence::Paste},
                    [this] { editor_.paste(canvas_.placeOfInterest()); }),
         needingSelection(makeAction(this, {"duplicate", tr("D&uplicate"), nullptr, Qt::CTRL | Qt::Key_D},
                                     [this] { editor_.duplicateSelection(); })),
         needingSelection(makeAction(this, {"delete", tr("&Delete"), "delete", QKeySequence::Delete}, remove))});
    menu.addSeparator();
    Selection& selection = editor_.selection();
    const auto withSelection = [&selection](Selection::Objects objects) {
        objects.insert(selection.objects().begin(), selection.objects().end());
        selection.setObjects({});
        return objects;
    };
    menu.addActions(
        {makeAction(this, {"selectAll", tr("Select &all"), nullptr, QKeySequence::SelectAll},
                    [this] { editor_.selectAll(); }),
         needingSelection(makeAction(this,
                                     {"selectNone", tr("Select &none"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                                     [&selection] { selection.setObjects({}); })),
         needingSelection(makeAction(
             this, {"hide", tr("&Hide"), "hidden", Qt::CTRL | Qt::Key_H},
             [=, &selection] { selection.setHiddenAndLocked(withSelection(selection.hidden()), selection.locked()); })),
         needingSelection(makeAction(
             this, {"lock", tr("&Lock"), "locked", Qt::CTRL | Qt::Key_L},
             [=, &selection] { selection.setHiddenAndLocked(selection.hidden(), withSelection(selection.locked())); })),
         makeAction(this, {"showAll", tr("Sho&w and unlock all"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                    [&selection] { selection.setHiddenAndLocked({}, {}); })});
}

void EditCommands::addSnapping(QMenu& menu, QToolBar& toolBar) {
    const QSettings settings;
    QAction* snap = makeToggle(this, {"snap", tr("&Snap to the grid"), "snap", Qt::SHIFT | Qt::Key_G},
                               settings.value(snapKey, true).toBool(), [] {});
    auto* step = new QComboBox;
    step->setObjectName("gridStep");
    step->setToolTip(tr("The grid's step"));
    step->setFocusPolicy(Qt::TabFocus);
    for (const double metres : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0}) {
        step->addItem(tr("%1 m").arg(shortNumber(metres)), metres);
    }
    const int kept = step->findData(settings.value(stepKey).toDouble());
    step->setCurrentIndex(kept >= 0 ? kept : step->findData(Snapping().step));
    const auto apply = [this, snap, step] {
        editor_.setSnapping({snap->isChecked(), step->currentData().toDouble()});
        QSettings own;
        own.setValue(snapKey, editor_.snapping().on);
        own.setValue(stepKey, editor_.snapping().step);
    };
    connect(snap, &QAction::toggled, this, apply);
    connect(step, &QComboBox::currentIndexChanged, this, apply);
    apply();
    menu.addAction(snap);
    toolBar.addAction(snap);
    toolBar.addWidget(step);
}

void EditCommands::addSymmetry(QMenu& menu, QToolBar& toolBar) {
    QMenu* modes = menu.addMenu(themedIcon("mirror-none"), tr("S&ymmetry"));
    auto* button = new QToolButton;
    button->setMenu(modes);
    button->setAccessibleName(modes->menuAction()->iconText());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    QAction* mirror = makeAction(this, {"mirrorSelection", tr("Give the selection its &twins")},
                                 [this] { editor_.mirrorSelection(); });
    auto* group = new QActionGroup(this);
    const auto add = [&](const ActionSpec& spec, Symmetry symmetry) {
        QAction* action = group->addAction(makeAction(this, spec));
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [=, this](bool on) {
            if (on) {
                editor_.setSymmetry(symmetry);
                button->setIcon(action->icon());
                button->setToolTip(tr("Symmetry: %1").arg(action->iconText()));
                mirror->setEnabled(symmetry != Symmetry::None);
            }
        });
        modes->addAction(action);
        return action;
    };
    QAction* off = add({"symmetryNone", tr("&Off"), "mirror-none"}, Symmetry::None);
    add({"symmetryCentre", tr("Through the &centre"), "mirror-centre"}, Symmetry::Centre);
    add({"symmetryLeftRight", tr("&Left and right"), "mirror-sides"}, Symmetry::LeftRight);
    add({"symmetryTopBottom", tr("Top and &bottom"), "mirror-ends"}, Symmetry::TopBottom);
    modes->addSeparator();
    modes->addAction(mirror);
    const auto turnOff = [off] { off->setChecked(true); };
    connect(&editor_.session().document(), &Document::replaced, this, turnOff);
    turnOff();
    toolBar.addWidget(button);
}

} // namespace botscope

#include "app/window/edit_commands.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/new_map_dialog.h"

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
        canvas_.setOverlays(overlays);
    });
}

QAction* EditCommands::needingSelection(QAction* action, std::size_t least) {
    const auto enable = [this, action, least] {
        action->setEnabled(editable() && editor_.selection().objects().size() >= least);
    };
    connect(&editor_.selection(), &Selection::objectsChanged, action, enable);
    connect(&editor_.session(), &Session::opened, action, enable);
    enable();
    return action;
}

void EditCommands::addUndo(QMenu& menu, QToolBar& toolBar) {
    QUndoStack& stack = editor_.session().document().undoStack();
    QAction* undo = makeAction(this, {"undo", tr("&Undo"), "undo", QKeySequence::Undo}, [this, &stack] {
        canvas_.cancelGesture();
        Q_EMIT told(tr("Undone in the map: %1").arg(stack.undoText()));
        stack.undo();
    });
    QAction* redo = makeAction(this, {"redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [this, &stack] {
        canvas_.cancelGesture();
        Q_EMIT told(tr("Redone in the map: %1").arg(stack.redoText()));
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

void EditCommands::addArranging(QMenu& menu) {
    QMenu* arranging = menu.addMenu(tr("Arran&ge"));
    const auto add = [&](const ActionSpec& spec, std::size_t least,
                         const std::function<void(std::span<MapObject* const>)>& change) {
        arranging->addAction(needingSelection(
            makeAction(this, spec, [this, text = spec.text, change] { editor_.arrange(text, change); }), least));
    };
    const auto align = [&](const ActionSpec& spec, Coordinate coordinate, double share) {
        add(spec, 2, [=](auto objects) { alignObjects(objects, coordinate, share); });
    };
    align({"alignLeft", tr("Align left edges")}, &Vec2::x, 0);
    align({"alignColumn", tr("Align middles in a column")}, &Vec2::x, 0.5);
    align({"alignRight", tr("Align right edges")}, &Vec2::x, 1);
    arranging->addSeparator();
    align({"alignTop", tr("Align top edges")}, &Vec2::y, 0);
    align({"alignRow", tr("Align middles in a row")}, &Vec2::y, 0.5);
    align({"alignBottom", tr("Align bottom edges")}, &Vec2::y, 1);
    arranging->addSeparator();
    add({"distributeAcross", tr("Distribute from left to right")}, 3,
        [](auto objects) { distributeObjects(objects, &Vec2::x); });
    add({"distributeDown", tr("Distribute from top to bottom")}, 3,
        [](auto objects) { distributeObjects(objects, &Vec2::y); });
    arranging->addSeparator();
    add({"flipAcross", tr("Flip left and right"), nullptr, Qt::SHIFT | Qt::Key_X}, 1,
        [](auto objects) { flipObjects(objects, &Vec2::x); });
    add({"flipDown", tr("Flip top and bottom"), nullptr, Qt::SHIFT | Qt::Key_Y}, 1,
        [](auto objects) { flipObjects(objects, &Vec2::y); });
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

    auto* group = new QActionGroup(this);
    const auto add = [&](const char* id, const char* icon, Symmetry symmetry) {
        const ActionSpec spec{id, symmetryTitles()[static_cast<int>(symmetry)], icon};
        QAction* action = group->addAction(makeAction(this, spec, [this, symmetry] { editor_.setSymmetry(symmetry); }));
        action->setCheckable(true);
        modes->addAction(action);
    };
    add("symmetryNone", "mirror-none", Symmetry::None);
    add("symmetryCentre", "mirror-centre", Symmetry::Centre);
    add("symmetryLeftRight", "mirror-sides", Symmetry::LeftRight);
    add("symmetryTopBottom", "mirror-ends", Symmetry::TopBottom);
    modes->addSeparator();
    QAction* mirror = makeAction(this, {"mirrorSelection", tr("Give the selection its &twins")},
                                 [this] { editor_.mirrorSelection(); });
    modes->addAction(mirror);

    const auto showSymmetry = [=, this] {
        QAction* chosen = group->actions()[static_cast<int>(editor_.map().symmetry)];
        chosen->setChecked(true);
        button->setIcon(chosen->icon());
        button->setToolTip(tr("Symmetry: %1").arg(chosen->iconText()));
        mirror->setEnabled(editor_.map().symmetry != Symmetry::None);
    };
    connect(&editor_.session().document(), &MapDocument::shownChanged, button, showSymmetry);
    connect(group, &QActionGroup::triggered, button, showSymmetry); // The change may have been refused.
    showSymmetry();
    toolBar.addWidget(button);
}

} // namespace botscope

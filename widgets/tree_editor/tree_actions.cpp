#include "widgets/tree_editor/tree_actions.h"

#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree_editor/declarations_dialog.h"
#include "widgets/tree_editor/model_dialog.h"

#include <QInputDialog>

namespace botscope {
namespace {

/// "Take a point" becomes "TakeAPoint", since BehaviorTree.CPP takes no spaces or signs in an ID.
std::string asTreeId(const std::string& title) {
    QString id;
    bool startsWord = true;
    for (const QChar letter : toQtExactly(title)) {
        if (letter.isLetterOrNumber()) {
            id += startsWord ? letter.toUpper() : letter;
        }
        startsWord = !letter.isLetterOrNumber();
    }
    return id.toStdString();
}

} // namespace

TreeActions::TreeActions(TreeEditing& editing, QWidget* owner) : QObject(owner), editing_(editing), owner_(owner) {
    makeHistory();
    makeClipboard();
    makeNodeActions();
    makeTreeActions();
    connect(&editing, &TreeEditing::selectionChanged, this, &TreeActions::enable);
    enable();
}

bool TreeActions::has(Needs needs) const {
    switch (needs) {
    case Needs::Nothing:
        break;
    case Needs::OwnFile:
        return editing_.editable();
    case Needs::Tree:
        return editing_.editable() && !editing_.shownTree().empty();
    case Needs::Node:
        return editing_.editable() && editing_.hasNode();
    case Needs::NodeToRead:
        return editing_.hasNode();
    }
    return true;
}

QAction* TreeActions::make(const ActionSpec& spec, Needs needs, std::function<void()> handler,
                           std::function<bool()> also) {
    // A field takes over what was typed into it when it loses the focus, which must be before its node moves.
    QAction* action = makeAction(this, spec, [this, handler = std::move(handler)] {
        if (QWidget* field = owner_->window()->focusWidget(); field != nullptr && field->hasFocus()) {
            field->clearFocus();
            field->setFocus();
        }
        handler();
    });
    conditions_.emplace_back(action, [this, needs, also = std::move(also)] { return has(needs) && (!also || also()); });
    return action;
}

QAction* TreeActions::separator() {
    auto* line = new QAction(this);
    line->setSeparator(true);
    return line;
}

void TreeActions::enable() {
    for (const auto& [action, condition] : std::as_const(conditions_)) {
        action->setEnabled(condition());
    }
}

void TreeActions::makeHistory() {
    QUndoStack& stack = editing_.document().undoStack();
    QAction* undo = make(
        {"undoTree", tr("&Undo"), "undo", QKeySequence::Undo}, Needs::Nothing, [&stack] { stack.undo(); },
        [&stack] { return stack.canUndo(); });
    QAction* redo = make(
        {"redoTree", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, Needs::Nothing, [&stack] { stack.redo(); },
        [&stack] { return stack.canRedo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    connect(&stack, &QUndoStack::indexChanged, this, [=, this, &stack] {
        const auto literal = [](QString text) { return text.replace(u'&', QStringLiteral("&&")); };
        undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(literal(stack.undoText())) : tr("&Undo"));
        redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(literal(stack.redoText())) : tr("&Redo"));
        enable();
    });
    history_ = {undo, redo};
}

void TreeActions::makeClipboard() {
    const auto cut = [this] {
        editing_.copy();
        editing_.remove();
    };
    buttons_.pasteNode =
        make({"pasteNode", tr("&Paste"), nullptr, QKeySequence::Paste}, Needs::Tree, [this] { editing_.paste(); });
    buttons_.deleteNode =
        make({"deleteNode", tr("&Delete"), "delete", QKeySequence::Delete}, Needs::Node, [this] { editing_.remove(); });
    clipboard_ = {make({"cutNode", tr("Cu&t"), nullptr, QKeySequence::Cut}, Needs::Node, cut),
                  make({"copyNode", tr("&Copy as XML"), nullptr, QKeySequence::Copy}, Needs::NodeToRead,
                       [this] { editing_.copy(); }),
                  buttons_.pasteNode,
                  make({"duplicateNode", tr("D&uplicate"), nullptr, Qt::CTRL | Qt::Key_D}, Needs::Node,
                       [this] { editing_.duplicate(); }),
                  buttons_.deleteNode,
                  make(
                      {"unwrapNode", tr("Delete, but &keep its children"), nullptr, Qt::CTRL | Qt::Key_Delete},
                      Needs::Node, [this] { editing_.unwrap(); },
                      [this] { return !editing_.selected().children.empty(); })};
}

void TreeActions::makeNodeActions() {
    const auto toggle = [this] {
        const bool on = isSwitchedOff(editing_.selected());
        editing_.edit((on ? tr("Switch %1 on") : tr("Switch %1 off")).arg(toQt(titleOf(editing_.selected()))),
                      [&](TreeText& text) {
                          switchBranch(text, editing_.selection().path, on);
                          return editing_.selection().path;
                      });
    };
    QAction* off =
        make({"switchBranch", tr("Switch the branch o&ff"), "power", Qt::CTRL | Qt::Key_K}, Needs::Node, toggle);
    off->setCheckable(true);
    connect(&editing_, &TreeEditing::selectionChanged, off,
            [this, off] { off->setChecked(isSwitchedOff(editing_.selected())); });
    const auto extract = [this] {
        askForTree(tr("Extract a subtree"), asTreeId(titleOf(editing_.selected())),
                   [this](TreeText& text, const std::string& id) {
                       extractSubtree(text, editing_.catalog(), editing_.selection().path, id);
                       return editing_.selection().path;
                   });
    };
    QAction* add = make({"addNode", tr("&Add a node…"), "add", Qt::Key_Insert}, Needs::Tree,
                        [this] { Q_EMIT searchWanted(false); });
    add->setShortcuts({add->shortcut(), Qt::Key_A});
    QAction* earlier = make({"moveEarlier", tr("Move &earlier"), nullptr, Qt::CTRL | Qt::Key_Up}, Needs::Node,
                            [this] { editing_.shift(false); });
    QAction* later = make({"moveLater", tr("Move &later"), nullptr, Qt::CTRL | Qt::Key_Down}, Needs::Node,
                          [this] { editing_.shift(true); });
    buttons_.addNode = add;
    buttons_.switchBranch = off;
    buttons_.wrapNode = make({"wrapNode", tr("&Put it into a new parent…"), "wrap", Qt::Key_W}, Needs::Node,
                             [this] { Q_EMIT searchWanted(true); });
    buttons_.extractSubtree =
        make({"extractSubtree", tr("E&xtract a subtree…"), "subtree", Qt::CTRL | Qt::SHIFT | Qt::Key_X}, Needs::Node,
             extract);
    buttons_.enterSubtree = make(
        {"enterSubtree", tr("&Go to the subtree"), nullptr, Qt::ALT | Qt::Key_Right}, Needs::NodeToRead,
        [this] { editing_.enterSubtree(); }, [this] { return !editing_.calledTree().path.empty(); });
    buttons_.leaveSubtree = make(
        {"leaveSubtree", tr("&Back to the caller"), "back", Qt::ALT | Qt::Key_Left}, Needs::Nothing,
        [this] { editing_.goBack(); }, [this] { return editing_.canGoBack(); });
    onNode_ = {add,
               buttons_.wrapNode,
               make({"renameNode", tr("Re&name"), nullptr, Qt::Key_F2}, Needs::Tree, [this] { Q_EMIT nameWanted(); }),
               off,
               buttons_.extractSubtree,
               separator(),
               earlier,
               later,
               make({"moveOut", tr("Move &out of its parent"), nullptr, Qt::CTRL | Qt::Key_Left}, Needs::Node,
                    [this] { editing_.outdent(); }),
               make({"moveIn", tr("Move &into the node before"), nullptr, Qt::CTRL | Qt::Key_Right}, Needs::Node,
                    [this] { editing_.indent(); }),
               separator(),
               buttons_.enterSubtree,
               buttons_.leaveSubtree};
}

void TreeActions::makeTreeActions() {
    const auto id = [this] { return editing_.text()[editing_.shownTree()].valueOf("ID"); };
    const auto add = [this] {
        editing_.select({});
        askForTree(tr("Add a tree"), "Tree",
                   [this](TreeText& text, const std::string& name) { return addTree(text, editing_.catalog(), name); });
    };
    const auto duplicate = [this, id] {
        askForTree(tr("Duplicate the tree"), id(), [this](TreeText& text, const std::string& name) {
            return addTree(text, editing_.catalog(), name, text.copy(childOf(editing_.shownTree(), 0)));
        });
    };
    const auto makeMain = [this, id] {
        editing_.editFile(tr("Make %1 the main tree").arg(toQt(id())),
                          [main = id()](TreeText& text) { text.setAttribute({}, "main_tree_to_execute", main); });
    };
    const auto remove = [this, id] {
        editing_.edit(tr("Delete the tree %1").arg(toQt(id())), [&](TreeText& text) {
            removeTree(text, editing_.shownTree());
            return NodePath();
        });
    };
    const auto named = [id] { return !id().empty(); };
    buttons_.addTree = make({"addTree", tr("Add a &tree…"), "add"}, Needs::Nothing, add);
    buttons_.makeMainTree =
        make({"makeMainTree", tr("Make this the &main tree")}, Needs::Nothing, makeMain, [this, named] {
            return named() && editing_.mainTree() != TreePlace{editing_.selection().file, editing_.shownTree()};
        });
    const auto declare = [this] {
        auto* dialog = new DeclarationsDialog(editing_, owner_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    buttons_.treePorts =
        make({"treePorts", tr("Po&rts and parameters…")}, Needs::Tree, [this, id] { editModel(id(), true); }, named);
    onTree_ = {buttons_.addTree,
               make({"duplicateTree", tr("D&uplicate this tree…")}, Needs::Tree, duplicate),
               buttons_.makeMainTree,
               buttons_.treePorts,
               make({"deleteTree", tr("&Delete this tree")}, Needs::Tree, remove),
               separator(),
               make({"newNodeType", tr("Ne&w node type…")}, Needs::OwnFile, [this] { editModel({}, false); }),
               make({"declarations", tr("&Enums and unknown controls…")}, Needs::Nothing, declare)};
}

void TreeActions::askForTree(const QString& title, const std::string& suggestion,
                             std::function<NodePath(TreeText&, const std::string&)> change) {
    std::string free = suggestion;
    const NodeCatalog& catalog = editing_.catalog();
    for (int number = 2; catalog.find(free, true) != nullptr || catalog.find(free, false) != nullptr; ++number) {
        free = suggestion + std::to_string(number);
    }
    auto* dialog = new QInputDialog(owner_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("The new tree's name:"));
    dialog->setTextValue(toQtExactly(free));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, title, change = std::move(change)](const QString& id) {
                editing_.edit(title, [&](TreeText& text) { return change(text, id.trimmed().toStdString()); });
            });
    dialog->open();
}

void TreeActions::editModel(const std::string& type, bool subtree) {
    auto* dialog = new ModelDialog(editing_, type, subtree, owner_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace botscope

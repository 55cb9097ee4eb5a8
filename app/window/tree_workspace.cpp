#include "app/window/tree_workspace.h"

#include "core/run/catalog.h"
#include "widgets/common/qt_text.h"

#include <QToolBar>

namespace botscope {

TreeWorkspace::TreeWorkspace(const WorkspaceContext& context)
    : Workspace({"trees", {"treesWorkspace", tr("Trees"), nullptr, Qt::CTRL | Qt::Key_4}}, context),
      editor_(editing_),
      commands_(context.session, editor_, context.dialogs, *this),
      link_(context.session, editor_, commands_, *this),
      shippedMenu_(tr("Open a copy of a s&hipped tree"), &context.window),
      editMenu_(tr("&Edit"), &context.window),
      nodeMenu_(tr("&Node"), &context.window),
      treeMenu_(tr("&Tree"), &context.window) {
    makeFileActions(context.dialogs);
    fillMenus();
    exclusiveActions().add({fileActions_.save, fileActions_.saveAs, fileActions_.exportPicture});
    exclusiveActions().add(menus());
    exclusiveActions().add(editor_.viewActions());
}

void TreeWorkspace::makeFileActions(FileDialogs& dialogs) {
    DocumentGuard& guard = commands_.guard();
    const auto exportPicture = [this, &dialogs, &guard] {
        dialogs.exportImage(tr("Export the tree"), guard.baseName(), editor_.graph().drawing());
    };
    fileActions_ = {
        .newTree = makeAction(this, {"newTree", tr("New tree &file"), nullptr, Qt::CTRL | Qt::Key_T},
                              [this] { commands_.openNew(); }),
        .openShipped = shippedMenu_.menuAction(),
        .recover =
            makeAction(this, {"recoverTree", tr("Recover an unsaved tree…")}, [&guard] { guard.offerRecovery(); }),
        .save =
            makeAction(this, {"saveTree", tr("&Save tree"), "save", QKeySequence::Save}, [&guard] { guard.save(); }),
        .saveAs = makeAction(this, {"saveTreeAs", tr("Save tree &as…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                             [&guard] { guard.saveAs(); }),
        .exportPicture = makeAction(
            this, {"exportTreePicture", tr("Export a &picture of this tree…"), "camera", Qt::CTRL | Qt::Key_E},
            exportPicture)};
    connect(&editing_, &TreeEditing::selectionChanged, &editor_,
            [this] { fileActions_.exportPicture->setEnabled(!editor_.graph().picture().outline.entries.empty()); });
}

void TreeWorkspace::fillMenus() {
    for (const GameType* game : games()) {
        for (const ShippedFile& tree : shippedTrees(*game)) {
            const std::string id = "tree-" + game->id + "-" + tree.name;
            const QString title = tr("%1: %2").arg(toQt(game->title), toQt(tree.name));
            shippedMenu_.addAction(makeAction(this, {id.c_str(), title},
                                              [this, game, name = tree.name] { commands_.openFor(*game, name); }));
        }
    }
    const TreeActions& actions = editor_.commands();
    editMenu_.addActions(actions.history());
    editMenu_.addSeparator();
    editMenu_.addActions(actions.clipboard());
    nodeMenu_.addActions(actions.onNode());
    treeMenu_.addActions(actions.onTree());
    treeMenu_.addAction(
        makeAction(this, {"loadModels", tr("&Load node types from a file…")}, [this] { commands_.loadModels(); }));
    treeMenu_.addAction(makeAction(this, {"exportModels", tr("Export the game's leaves for &Groot2…")},
                                   [this] { commands_.exportModels(); }));
}

void TreeWorkspace::addButtons(QToolBar& toolBar) {
    toolBar.addActions({fileActions_.save, fileActions_.exportPicture});
    exclusiveActions().add({toolBar.addSeparator()});
    toolBar.addActions(editor_.commands().history());
}

} // namespace botscope

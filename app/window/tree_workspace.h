// The workspace for editing trees. Its commands take the place of the map editor's, with the same keys.
#pragma once

#include "app/window/tree_link.h"

#include <QMenu>

namespace botscope {

class TreeWorkspace : public Workspace {
    Q_OBJECT

public:
    /// Its entries of the File menu. Those that save and export exist only while it is active.
    struct FileActions {
        QAction* newTree = nullptr;
        QAction* openShipped = nullptr;
        QAction* recover = nullptr;
        QAction* save = nullptr;
        QAction* saveAs = nullptr;
        QAction* exportPicture = nullptr;
    };

    explicit TreeWorkspace(const WorkspaceContext& context);

    TreeEditor& page() override { return editor_; }
    TreeCommands& commands() { return commands_; }
    TreeLink& link() { return link_; }

    const FileActions& fileActions() const { return fileActions_; }
    /// Edit, Node and Tree, for the menu bar.
    QList<QAction*> menus() const { return {editMenu_.menuAction(), nodeMenu_.menuAction(), treeMenu_.menuAction()}; }
    void addButtons(QToolBar& toolBar);

private:
    void makeFileActions(FileDialogs& dialogs);
    void fillMenus();

    TreeEditing editing_;
    TreeEditor editor_;
    TreeCommands commands_;
    TreeLink link_;
    FileActions fileActions_;
    QMenu shippedMenu_;
    QMenu editMenu_;
    QMenu nodeMenu_;
    QMenu treeMenu_;
};

} // namespace botscope

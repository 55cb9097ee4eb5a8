// The tree editor's commands, in the groups in which menus and tool bars show them.
#pragma once

#include "widgets/common/actions.h"
#include "widgets/tree_editor/tree_editing.h"

namespace botscope {

class TreeActions : public QObject {
    Q_OBJECT

public:
    /// Those that also stand alone, outside their group.
    struct Buttons {
        QAction* addNode = nullptr;
        QAction* wrapNode = nullptr;
        QAction* switchBranch = nullptr;
        QAction* extractSubtree = nullptr;
        QAction* enterSubtree = nullptr;
        QAction* leaveSubtree = nullptr;
        QAction* pasteNode = nullptr;
        QAction* deleteNode = nullptr;
        QAction* addTree = nullptr;
        QAction* makeMainTree = nullptr;
        QAction* treePorts = nullptr;
    };

    /// `owner` is the parent of its dialogs, too.
    TreeActions(TreeEditing& editing, QWidget* owner);

    const QList<QAction*>& history() const { return history_; }
    const QList<QAction*>& clipboard() const { return clipboard_; }
    const QList<QAction*>& onNode() const { return onNode_; }
    const QList<QAction*>& onTree() const { return onTree_; }
    const Buttons& buttons() const { return buttons_; }

    /// An empty `type` starts a new one.
    void editModel(const std::string& type, bool subtree);

Q_SIGNALS:
    void searchWanted(bool toWrap);
    void nameWanted();

private:
    enum class Needs : std::uint8_t { Nothing, OwnFile, Tree, Node, NodeToRead };

    QAction* make(const ActionSpec& spec, Needs needs, std::function<void()> handler, std::function<bool()> also = {});
    bool has(Needs needs) const;
    QAction* separator();
    void makeHistory();
    void makeClipboard();
    void makeNodeActions();
    void makeTreeActions();
    /// Asks for the ID of a new tree, and makes the edit with it.
    void askForTree(const QString& title, const std::string& suggestion,
                    std::function<NodePath(TreeText&, const std::string&)> change);
    void enable();

    TreeEditing& editing_;
    QWidget* owner_;
    QList<std::pair<QAction*, std::function<bool()>>> conditions_;
    Buttons buttons_;
    QList<QAction*> history_;
    QList<QAction*> clipboard_;
    QList<QAction*> onNode_;
    QList<QAction*> onTree_;
};

} // namespace botscope

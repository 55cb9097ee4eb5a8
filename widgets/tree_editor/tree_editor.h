// The tree editor: the trees and the palette on the left, the graph in the middle, the selected node on the right.
#pragma once

#include "widgets/tree_editor/editor_graph.h"
#include "widgets/tree_editor/tree_actions.h"

class QToolBar;

namespace botscope {

class NodeForm;
class NodePalette;

class TreeEditor : public QWidget {
    Q_OBJECT

public:
    /// `editing` must outlive it.
    explicit TreeEditor(TreeEditing& editing, QWidget* parent = nullptr);

    TreeEditing& editing() { return editing_; }
    TreeDocument& document() { return editing_.document(); }
    TreeActions& commands() { return *actions_; }
    EditorGraph& graph() { return *graph_; }
    /// Above the graph. More actions can be added to it.
    QToolBar& toolBar() { return *toolBar_; }
    /// Zooming, searching and the XML.
    const QList<QAction*>& viewActions() const { return viewActions_; }

    /// A file, or as a copy a shipped tree of the preferred game. It does not ask about unsaved work. After a failure
    /// all is as it was.
    Result<void> open(const std::string& nameOrPath);
    /// By the names from the main tree's top node down, through subtrees; an unnamed node goes by its type. Where they
    /// lead nowhere it selects the last node that they reach, and gives false.
    bool select(const std::vector<std::string>& names);

Q_SIGNALS:
    /// The user wants to edit an included file.
    void fileWanted(const botscope::Path& path);

private:
    QWidget* makeLeft();
    QWidget* makeMiddle();
    QWidget* makeGameChoice();
    QWidget* makeIncludeNotice();
    void makeViewActions(QWidget& graphBar, QAction* showXml);
    void showMenu(QPoint at);

    TreeEditing& editing_;
    TreeActions* actions_;
    EditorGraph* graph_;
    NodePalette* palette_;
    NodeForm* form_;
    QToolBar* toolBar_;
    QList<QAction*> viewActions_;
};

} // namespace botscope

// What the tree editor's views share: the document, the node types, the selection, the problems, and the edits.
#pragma once

#include "widgets/common/background_task.h"
#include "widgets/tree_editor/tree_document.h"

namespace botscope {

/// Where something that is dragged or added goes.
struct DropTarget {
    enum class Kind : std::uint8_t { Before, After, Inside, Around };

    Kind kind = Kind::Inside;
    NodePath node;
};

class TreeEditing : public QObject {
    Q_OBJECT

public:
    explicit TreeEditing(QObject* parent = nullptr);

    TreeDocument& document() { return document_; }
    const TreeDraft& draft() const { return *document_.draft(); }
    const NodeCatalog& catalog() const { return *catalog_; }

    /// Whose leaves, senses and rules the file can use. Null if they are another program's.
    const GameType* game() const { return game_; }
    const Vocabulary* vocabulary() const { return vocabulary_.get(); }
    void setGame(const GameType* game);
    void usePlugins(PluginLeaves plugins);
    /// The game of shipped trees' names, and of a file that fits several.
    const GameType& preferredGame() const { return *preferredGame_; }
    void preferGame(const GameType& game) { preferredGame_ = &game; }
    /// Node types from another file, for this one and all that are opened after it.
    void addToLibrary(std::span<const NodeModel> models);

    /// A node; or a tree, when none of its nodes is selected; or with an empty path nothing.
    const TreePlace& selection() const { return selection_; }
    void select(TreePlace place);
    /// The text that the selection is in.
    const TreeText& text() const { return draft().textOf(selection_.file); }
    const MarkupElement& selected() const { return text()[selection_.path]; }
    NodePath shownTree() const;
    /// The one that is run. Its path is empty if the file has no tree.
    TreePlace mainTree() const;
    bool hasNode() const { return selection_.path.size() >= 2; }
    /// A tree of an included file can only be looked at.
    bool editable() const { return selection_.file.empty(); }

    /// Its path is empty unless the selected node calls a tree that is known.
    TreePlace calledTree() const;
    void enterSubtree();
    bool canGoBack() const { return !callers_.empty(); }
    void goBack();

    const std::vector<TreeProblem>& problems() const { return problems_; }
    bool busy() const { return checking_.busy(); }
    /// Finds the problems that there would be with this value, which is still being typed.
    void tryAttribute(const std::string& name, const std::string& value);
    void check();

    /// One undo step. `change` gives what is to be selected. Tells whether it was made; if not, `refused` says why.
    bool edit(const QString& description, const std::function<NodePath(TreeText&)>& change);
    /// An edit of the file as a whole, which can be made while a tree of an included file is on show.
    bool editFile(const QString& description, const std::function<void(TreeText&)>& change);
    /// An empty value removes it.
    void setAttribute(const std::string& name, const std::string& value);
    /// Inside the selected node if that has room, else after it.
    bool add(std::string_view xml);
    bool wrapIn(const NodeEntry& type);
    bool addAt(const DropTarget& target, const NodeFragment& fragment);
    void moveTo(const DropTarget& target);
    /// By one place among its siblings.
    void shift(bool later);
    /// To after its parent; into the sibling before it.
    void outdent();
    void indent();
    void remove();
    void unwrap();
    void duplicate();
    void copy() const;
    void paste();
    /// Tells the user why something was not done.
    void refuse(const QString& why) { Q_EMIT refused(why); }

Q_SIGNALS:
    /// The text, the catalog or the game.
    void changed();
    void selectionChanged();
    void problemsChanged();
    void refused(const QString& why);

private:
    void startAfresh();
    void refresh(TreePlace wanted);
    TreePlace nearestExisting(TreePlace place) const;
    void startCheck(std::function<std::shared_ptr<const TreeDraft>()> draftToCheck);
    NodePath placeFor(const DropTarget& target) const;

    TreeDocument document_;
    const GameType* preferredGame_;
    const GameType* game_ = nullptr;
    std::shared_ptr<const Vocabulary> vocabulary_;
    PluginLeaves plugins_;
    std::vector<NodeModel> library_;
    std::shared_ptr<const NodeCatalog> catalog_;
    TreePlace selection_;
    /// The calls through which the tree on show was entered.
    std::vector<TreePlace> callers_;
    std::vector<TreeProblem> problems_;
    BackgroundTask checking_;
};

} // namespace botscope

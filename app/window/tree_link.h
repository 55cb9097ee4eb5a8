// Ties the tree editor to the run: hot reload, running the edited tree, editing the running one, and the dry run.
#pragma once

#include "app/window/tree_commands.h"

#include <QLabel>
#include <QPointer>

namespace botscope {

class DryRunDialog;

class TreeLink : public QObject {
    Q_OBJECT

public:
    TreeLink(Session& session, TreeEditor& editor, TreeCommands& commands, Workspace& workspace);

    /// For the status bar: whether edits reach the run, and what came of the last.
    QLabel& state() { return state_; }
    /// The selected agent's, at the selected node or else at its action.
    void editShownTree();

private:
    /// Tells whether the editor now shows the selected agent's tree.
    bool openShownTree();
    /// The squads of the run that run the editor's tree, in some version.
    std::vector<std::size_t> linkedSquads() const;
    std::size_t selectedSquad() const;
    void apply(const std::vector<std::size_t>& squads);
    void followFile();
    void openDryRun();
    void showState();

    Session& session_;
    TreeEditor& editor_;
    TreeCommands& commands_;
    QLabel state_;
    QPointer<DryRunDialog> dryRun_;
    /// The squad that was given the editor's tree, which tells even after that has been saved under another name.
    std::optional<std::pair<std::size_t, std::shared_ptr<const TreeSource>>> given_;
    QTimer typing_;
};

} // namespace botscope

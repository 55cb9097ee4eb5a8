// The selected agent's state machine in the shown frame: its diagram, and a list of its guards.
#pragma once

#include "widgets/inspector/state_diagram.h"
#include "widgets/session/session.h"

class QComboBox;
class QLabel;
class QSplitter;
class QTableWidget;

namespace botscope {

class StatePanel : public QWidget {
    Q_OBJECT

public:
    explicit StatePanel(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listMachines(const std::shared_ptr<const Tree>& tree);
    MachinePicture pictureOf(const FramePtr& frame, NodeId machine) const;
    void listGuards(const MachinePicture& picture);
    void showLoggedStates(const Frame& frame, const Activity& state);
    void refresh();

    Session& session_;
    /// The one whose machines are listed.
    std::shared_ptr<const Tree> tree_;
    /// Whether the diagram is made of the changes that a log shows. Its nodes are then none of the agent's tree.
    bool isOfLog_ = false;
    QComboBox* machines_;
    QLabel* note_;
    QSplitter* parts_;
    StateDiagram* diagram_;
    QTableWidget* guards_;
};

} // namespace botscope

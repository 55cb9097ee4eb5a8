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
    void refresh();

    Session& session_;
    /// The one whose machines are listed.
    std::shared_ptr<const Tree> tree_;
    QComboBox* machines_;
    QLabel* note_;
    QSplitter* parts_;
    StateDiagram* diagram_;
    QTableWidget* guards_;
};

} // namespace botscope

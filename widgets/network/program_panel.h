// Attaches to a BehaviorTree.CPP program, says what that is doing, and stops it or forces its nodes.
#pragma once

#include "core/groot/groot_source.h"
#include "widgets/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace botscope {

class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProgramPanel(Session& session, QWidget* parent = nullptr);

    /// It shows the field for the address.
    QAction* attachCommand() const { return attachCommand_; }
    /// Null unless it is attached, or trying to be.
    const groot::GrootSource* source() const { return source_.get(); }

Q_SIGNALS:
    /// It should be brought to the front.
    void wanted();
    /// A program has answered, so its tree deserves the room.
    void attached();
    /// What the nodes of that tree should say, and the one before which the program stands.
    void marksChanged(const std::shared_ptr<const botscope::TreeSource>& source,
                      const std::map<botscope::NodeId, QString>& words, botscope::NodeId stoppedAt);

private:
    QWidget* makeAddressForm();
    QWidget* makeControls();
    QPushButton* makeWishButton(const char* name, const QString& text,
                                const std::function<void(groot::AttachWishes&)>& change);
    void attach();
    void goLive();
    void wish(const std::function<void(groot::AttachWishes&)>& change);
    /// None unless the tree on show is the program's.
    NodeId selectedNode() const;
    void showControls(const groot::AttachReport& report);
    void showHooks(const groot::AttachReport& report);
    void refresh();

    Session& session_;
    QLabel* status_;
    QLineEdit* address_;
    QWidget* addressForm_ = nullptr;
    QWidget* controls_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* step_ = nullptr;
    QPushButton* resume_ = nullptr;
    QPushButton* succeed_ = nullptr;
    QPushButton* fail_ = nullptr;
    QLabel* nodeName_;
    QComboBox* hookChoice_;
    QListWidget* hookList_;
    QPushButton* clear_ = nullptr;
    QPushButton* live_;
    QPushButton* detach_;
    QLabel* warnings_;
    QAction* attachCommand_ = nullptr;

    /// The runs follow it.
    std::shared_ptr<groot::GrootSource> source_;
    /// Why it is not attached; empty if there is nothing to say.
    QString complaint_;
    /// What the list and the tree show.
    std::shared_ptr<const Tree> tree_;
    std::map<NodeId, QString> marks_;
    QTimer timer_;
};

} // namespace botscope

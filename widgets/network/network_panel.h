// Hosts this window's run, or watches another's.
#pragma once

#include "widgets/network/broadcast.h"
#include "widgets/network/traffic_view.h"
#include "widgets/network/viewer.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace botscope {

class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPanel(Session& session, QWidget* parent = nullptr);
    ~NetworkPanel() override;

    const QList<QAction*>& commands() const { return commands_; }
    /// Null unless it is hosting.
    const Host* host() const { return broadcast_ ? &broadcast_->host() : nullptr; }

Q_SIGNALS:
    void wanted();

private:
    QWidget* makeHostForm();
    QWidget* makeWatchForm();
    void startHosting();
    void startWatching();
    void stop();
    void showState(const QString& status);
    void refresh();

    Session& session_;
    QSpinBox* port_;
    QComboBox* bind_;
    QLineEdit* hostCode_;
    QLineEdit* address_;
    QLineEdit* code_;
    QWidget* hostForm_;
    QWidget* watchForm_;
    QLabel* status_;
    QPushButton* live_;
    QPushButton* stop_;
    TrafficView* traffic_;
    QList<QAction*> commands_;
    std::unique_ptr<Broadcast> broadcast_;
    Viewer* viewer_ = nullptr;
    QTimer timer_;
};

} // namespace botscope
